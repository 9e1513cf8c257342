// Answers calls of a JavaScript solution over a pipe. protocol.rs describes the protocol.

"use strict";

const { Console } = require("console");
const fs = require("fs");
const os = require("os");
const { Readable } = require("stream");
const util = require("util");
const vm = require("vm");
const { Worker } = require("worker_threads");

const { FILE, allowRedefinition, answering, trace } = require("./calls.cjs");

const MARK = "\0fewest\0";
/** Node's own copy of the parser. If a version has none there, the report only lacks its places. */
const ACORN = "internal/deps/acorn/acorn/dist/acorn";
const STOPPED_FRAMES = 10;
const WATCHER_START_MS = 2000;
const keepPrints = process.argv.pop() === "keep";

/**
 * Does one read or write. A pipe may be non-blocking, and on Windows its end is an error.
 * @param {() => number} transfer
 */
function retrying(transfer) {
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
    done += retrying(() => fs.writeSync(1, bytes, done));
  }
  return true;
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let line = "";
  for (let count; (count = retrying(() => fs.readSync(0, chunk, 0, chunk.length, null)));) {
    line += chunk.toString("latin1", 0, count);
    if (line.endsWith("\n")) {
      yield line;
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

/** @type {import("./calls.cjs").Runtime} */
const node = {
  compile: (body, parameters) => vm.compileFunction(body, parameters, { filename: FILE }),
  parse: (text, options) => require(ACORN).parse(text, options),
  require,
  nanoseconds: process.hrtime.bigint,
  inspect: (value) => util.inspect(value, { breakLength: Infinity, compact: true }),
  trace: (error) =>
    String(error.stack)
      .split("\n")
      // On Windows, the message of a missing file has this folder in it too.
      .filter((line) => /^\w*Error\b/.test(line) || !line.includes(__dirname))
      .filter((line) => !/at .*node:/.test(line))
      .join("\n"),
};

/** Replies with the solution's innermost frames. The watcher has it called on top of them. */
function replyWithPlace() {
  Error.stackTraceLimit = 10 * STOPPED_FRAMES;
  const frames = String(new Error().stack).split("\n");
  const own = frames.filter((frame) => frame.includes(`${FILE}:`)).slice(0, STOPPED_FRAMES);
  write(`${MARK}stopped 0 ${trace(own.join("\n"))}${MARK}`);
}

/** Starts the watcher and waits for it, so that its start is not counted as the solution's. */
function watch() {
  Object.defineProperty(globalThis, "fewestReplyWithPlace", { value: replyWithPlace });
  const started = new Int32Array(new SharedArrayBuffer(4));
  new Worker(`${__dirname}/watcher.cjs`, { workerData: started, stdout: true, stderr: true });
  Atomics.wait(started, 0, 0, WATCHER_START_MS);
}

replaceStreams();
if (keepPrints) watch();
else allowRedefinition();
const answer = answering(node, fs.readFileSync(FILE, "utf8"));
write(`${MARK}ready 0 ${MARK}`);
for (const request of requests()) write(MARK + answer(request) + MARK);
process.exit();
