// Answers calls of a JavaScript solution. protocol.rs describes the protocol.
//
// The file becomes the body of a function, as a CommonJS module does, and that function is run
// again for each call. A new `vm` context would be as fresh, but makes every use of a global slow.

"use strict";

const { Console } = require("console");
const fs = require("fs");
const os = require("os");
const { Readable } = require("stream");
const util = require("util");
const vm = require("vm");
const { Worker } = require("worker_threads");

const MARK = "\0fewest\0";
const FILE = "solution.js";
const STOPPED_FRAMES = 10;
const WATCHER_START_MS = 2000;
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const [integers, keepPrints] = [Number(process.argv[2]), process.argv[3] === "keep"];

/** @typedef {[kind: string, text: string]} Reply */

/**
 * Does one read or write. A pipe may be non-blocking, and on Windows its end is an error.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {{code?: string}} */ (error);
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
    }
  }
}

/**
 * Writes at once. Node's own streams may queue the text for an event loop that never turns here.
 * @param {string | Uint8Array} text
 */
function write(text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    done += patiently(() => fs.writeSync(1, bytes, done));
  }
  return true;
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let line = "";
  for (let count; (count = patiently(() => fs.readSync(0, chunk, 0, chunk.length, null)));) {
    line += chunk.toString("latin1", 0, count);
    if (line.endsWith("\n")) {
      yield line.split(" ").map(Number);
      line = "";
    }
  }
}

/** Gives the solution an empty standard input, and a standard output that cannot block. */
function replaceStreams() {
  const prints = /** @type {any} */ ({ write: keepPrints ? write : () => true });
  const streams = { stdin: Readable.from([]), stdout: prints, stderr: prints };
  for (const [name, value] of Object.entries(streams)) {
    Object.defineProperty(process, name, { value });
  }
  globalThis.console = new Console({ stdout: prints, ignoreErrors: false, colorMode: false });
  if (!keepPrints) console.log = () => {};
  const { readFileSync } = fs;
  /** @type {any} */ (fs).readFileSync = (/** @type {any} */ file, /** @type {any} */ options) =>
    readFileSync(file === 0 || file === "/dev/stdin" ? os.devNull : file, options);
}

/** @returns {() => unknown} a function that runs the file afresh and gives its `solution` */
function compile() {
  const text = fs.readFileSync(FILE, "utf8");
  // Alone first, so that a syntax error cannot point at the line that is added.
  vm.compileFunction(text, PARAMETERS, { filename: FILE });
  const ending = '\n;return typeof solution === "undefined" ? undefined : solution;';
  const body = vm.compileFunction(text + ending, PARAMETERS, { filename: FILE });
  return () => {
    const module = { exports: /** @type {any} */ ({}) };
    const declared = body.call(module.exports, module.exports, require, module, FILE, ".");
    return declared ?? module.exports.solution ?? module.exports;
  };
}

/**
 * @param {unknown} solution
 * @returns {Reply}
 */
function checkSignature(solution) {
  if (typeof solution !== "function") return ["missing", ""];
  // `length` leaves out parameters with a default, and those gathered by `...` or `arguments`.
  const takesMore = /^[^){]*(=[^>]|\.\.\.)|\barguments\b/.test(String(solution));
  const { length } = solution;
  if (length === 1 + integers || (length <= integers && takesMore)) return ["nothing", ""];
  return length === 0 ? ["nothing", ""] : ["signature", String(length - 1)];
}

/**
 * @param {unknown} value
 * @returns {Reply}
 */
function describe(value) {
  if (value === undefined || value === null) return ["nothing", ""];
  if (typeof value === "number" || typeof value === "bigint") return ["number", String(value)];
  if (typeof value === "string") return ["value", JSON.stringify(value.slice(0, 1000))];
  return ["value", util.inspect(value, { breakLength: Infinity, compact: true })];
}

/**
 * @param {unknown} error
 * @returns {Reply}
 */
function describeError(error) {
  if (!(error instanceof Error)) return ["crash", `Uncaught ${util.inspect(error)}`];
  if (error.message === "Array buffer allocation failed") return ["memory", ""];
  const lines = String(error.stack).split("\n");
  const isOurs = (/** @type {string} */ line) =>
    line.includes(__filename) || /at .*node:/.test(line);
  const trace = lines.filter((line) => !isOurs(line)).join("\n");
  return [error.message === "Maximum call stack size exceeded" ? "overflow" : "crash", trace];
}

/** @type {(() => unknown) | undefined} */
let load;

/**
 * @param {number[]} request
 * @returns {Reply}
 */
function answer(request) {
  const side = request[0] ?? 0;
  const grid = Array.from({ length: side }, (_, row) =>
    request.slice(1 + row * side, 1 + (row + 1) * side),
  );
  try {
    load ??= compile();
    const solution = /** @type {Function} */ (load());
    if (side === 0) return checkSignature(solution);
    return describe(solution(grid, ...request.slice(1 + side * side)));
  } catch (error) {
    return describeError(error);
  }
}

/** Lets a solution that defines a property on a built-in prototype do so again. */
function allowRedefinition() {
  const { defineProperty } = Object;
  Object.defineProperty = (target, name, descriptor) =>
    defineProperty(
      target,
      name,
      name in Object(target) ? descriptor : { ...descriptor, configurable: true },
    );
}

/** Replies with the solution's innermost frames. The watcher has it called on top of them. */
function tellPlace() {
  Error.stackTraceLimit = 10 * STOPPED_FRAMES;
  const frames = String(new Error().stack).split("\n");
  const own = frames.filter((frame) => frame.includes(`${FILE}:`)).slice(0, STOPPED_FRAMES);
  write(`${MARK}stopped 0 ${own.join("\n")}${MARK}`);
}

/** Starts the watcher and waits for it, so that its start is not counted as the solution's. */
function watch() {
  Object.defineProperty(globalThis, "fewestTellPlace", { value: tellPlace });
  const started = new Int32Array(new SharedArrayBuffer(4));
  new Worker(`${__dirname}/watcher.cjs`, { workerData: started, stdout: true, stderr: true });
  Atomics.wait(started, 0, 0, WATCHER_START_MS);
}

replaceStreams();
if (keepPrints) watch();
else allowRedefinition();
const builtIn = new Set(Object.keys(globalThis));
write(`${MARK}ready 0 ${MARK}`);
for (const request of requests()) {
  const started = process.hrtime.bigint();
  const [kind, text] = answer(request);
  write(`${MARK}${kind} ${process.hrtime.bigint() - started} ${text}${MARK}`);
  // Variables that were assigned without being declared.
  for (const name of Object.keys(globalThis)) {
    if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}
process.exit();
