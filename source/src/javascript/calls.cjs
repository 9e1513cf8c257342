// Answers requests with a JavaScript solution, for the command's harness and the web page's alike.
// protocol.rs describes the requests and the replies.
//
// The file becomes the body of a function, as a CommonJS module does, and that function is run
// again for each call. A new `vm` context would be as fresh, but makes every use of a global slow.

"use strict";

const { newRecorder } = require("./record.cjs");
const { notingThrows, rewrite } = require("./rewrite.cjs");

const FILE = "solution.js";
const PARAMETERS = "exports require module __filename __dirname $fewest $fewestThrows".split(" ");
const ENDING = '\n;return typeof solution === "undefined" ? undefined : solution;';
/** As V8, JavaScriptCore and SpiderMonkey word them. */
const NO_STACK = /^(Maximum call stack size exceeded\.?|too much recursion)$/;
const NO_MEMORY = /^(Array buffer allocation failed|out of memory)$/i;
/** A frame of the solution in a stack trace: its function, if that is named, and its line. */
const FRAME = /(?:(?!eval)\b([\w$]+)(?: \(|@))?solution\.js:(\d+)/g;
const MAX_TEXT = 10000;
/** Built-ins that the site's Node has, and that one from version 14 on may lack. */
const NEWER = {
  Array: "fromAsync",
  "Array.prototype": "at findLast findLastIndex toReversed toSorted toSpliced with",
  "Int32Array.prototype.__proto__": "at findLast findLastIndex toReversed toSorted with",
  "String.prototype": "at replaceAll",
  "Set.prototype":
    "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union",
  Map: "groupBy",
  Object: "groupBy hasOwn",
  "[].keys().__proto__.__proto__":
    "drop every filter find flatMap forEach map reduce some take toArray",
  globalThis: "Iterator structuredClone",
};

/** The newer built-in that the running call last looked for in vain. */
let missingBuiltIn = "";
/** It has the stack of the running call's last `throw`. @type {Error | undefined} */
let lastThrow;

/** @typedef {[kind: string, text: string]} Reply */

/**
 * What Node and a browser do differently.
 * @typedef {object} Runtime
 * @property {(body: string, parameters: string[]) => Function} compile
 * @property {(text: string, options: any) => any} parse acorn's
 * @property {unknown} require
 * @property {() => bigint} nanoseconds
 * @property {(value: unknown) => string} inspect shows a value on one line
 * @property {(error: Error) => string} trace gives the message and the solution's own frames
 */

/**
 * @param {Runtime} runtime
 * @param {string} text
 * @returns {(recorder?: object) => unknown} runs the file afresh, and gives its `solution`
 */
function compile(runtime, text) {
  // Alone first, so that a syntax error cannot point at the line that is added.
  runtime.compile(text, PARAMETERS);
  const body = runtime.compile(notingThrows(text, runtime.parse) + ENDING, PARAMETERS);
  const noteThrow = (/** @type {Error} */ error) => (lastThrow = error);
  return (recorder) => {
    const file = { exports: /** @type {any} */ ({}) };
    const given = [file.exports, runtime.require, file, FILE, ".", recorder, noteThrow];
    const declared = body.apply(file.exports, given);
    return declared ?? file.exports.solution ?? file.exports;
  };
}

/**
 * @param {unknown} solution
 * @returns {Reply}
 */
function describeSolution(solution) {
  if (typeof solution !== "function") return ["missing", ""];
  // `length` leaves out parameters with a default, and those gathered by `...` or `arguments`.
  const takesMore = /^[^){]*(=[^>]|\.\.\.)|\barguments\b/.test(String(solution));
  const { length } = solution;
  const fits = (/** @type {number} */ integers) =>
    length === 0 || length === 1 + integers || (length <= integers && takesMore);
  return ["takes", [0, 2].filter(fits).join(" ")];
}

/** @param {string} text */
function shortened(text) {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}...` : text;
}

/**
 * The protocol's trace for the text of a stack.
 * @param {string} stack
 */
function trace(stack) {
  const frames = [...shortened(stack).matchAll(FRAME)];
  const places = frames.map(([, name = "", line]) => `${line}:${name}`);
  return `${places.join("\t")}\n${shortened(stack)}`;
}

/**
 * @param {Runtime} runtime
 * @param {unknown} value
 * @returns {Reply}
 */
function describe(runtime, value) {
  if (value === undefined || value === null) return ["nothing", ""];
  if (typeof value === "number" || typeof value === "bigint") return ["number", String(value)];
  if (typeof value === "string") return ["value", JSON.stringify(shortened(value))];
  return ["value", shortened(runtime.inspect(value))];
}

/**
 * @param {Runtime} runtime
 * @param {unknown} error
 * @returns {Reply}
 */
function describeError(runtime, error) {
  const message = error instanceof Error ? error.message : error;
  if (typeof message === "string" && NO_MEMORY.test(message)) return ["memory", ""];
  if (!(error instanceof Error)) {
    const frames = lastThrow ? runtime.trace(lastThrow).split("\n").slice(1) : [];
    return ["crash", trace([`Uncaught ${runtime.inspect(error)}`, ...frames].join("\n"))];
  }
  const isOutdated =
    missingBuiltIn &&
    new RegExp(`\\b${missingBuiltIn} is not a|reading 'from'`).test(error.message);
  if (isOutdated) return ["outdated", missingBuiltIn];
  return [NO_STACK.test(error.message) ? "overflow" : "crash", trace(runtime.trace(error))];
}

/** @type {(runtime: Runtime, solution: any, numbers: number[]) => Reply} */
function call(runtime, solution, [side = 0, ...numbers]) {
  const grid = Array.from({ length: side }, () => numbers.splice(0, side));
  return describe(runtime, solution(grid, ...numbers));
}

/**
 * Gives the function that answers `record`, or with no numbers `sites`.
 * @type {(runtime: Runtime, text: string) => (numbers: number[]) => Reply}
 */
function recording(runtime, text) {
  const { code, sites } = rewrite(text, runtime.parse);
  const load = compile(runtime, code);
  return (numbers) => {
    if (numbers.length === 0) return ["sites", sites.join("\n")];
    const recorder = newRecorder();
    const solution = load(recorder);
    try {
      const [kind, words] = call(runtime, solution, recorder.start(numbers));
      return ["log", recorder.text(kind === "number" ? words : "none")];
    } catch {
      return ["log", recorder.text("none")];
    }
  };
}

/** Notes each look at a built-in that this runtime is too old for. A polyfill can still add it. */
function watchNewerBuiltIns() {
  for (const [path, names] of Object.entries(NEWER)) {
    const owner = (0, eval)(path);
    for (const name of names.split(" ").filter((name) => !(name in owner))) {
      Object.defineProperty(owner, name, {
        configurable: true,
        get: () => void (missingBuiltIn = name),
        set(value) {
          Object.defineProperty(this, name, { value, writable: true, configurable: true });
        },
      });
    }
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

/**
 * Gives the function that answers each request. Globals that exist by now are left alone.
 * @param {Runtime} runtime
 * @param {string} text
 * @returns {(request: string) => string}
 */
function answering(runtime, text) {
  watchNewerBuiltIns();
  const builtIn = new Set(Object.keys(globalThis));
  /** @type {(() => unknown) | undefined} */
  let load;
  /** @type {((numbers: number[]) => Reply) | undefined} */
  let record;

  /** @type {(verb: string | undefined, numbers: number[]) => Reply} */
  const answer = (verb, numbers) => {
    [missingBuiltIn, lastThrow] = ["", undefined];
    try {
      if (verb === "sites" || verb === "record") {
        return (record = record ?? recording(runtime, text))(numbers);
      }
      load = load ?? compile(runtime, text);
      return verb === "load" ? describeSolution(load()) : call(runtime, load(), numbers);
    } catch (error) {
      const [kind, words] = describeError(runtime, error);
      return [load ? kind : "syntax", words];
    }
  };

  return (request) => {
    const [verb, ...given] = request.trim().split(" ");
    const numbers = given.map(Number);
    const started = runtime.nanoseconds();
    const [kind, words] = answer(verb, numbers);
    const elapsed = runtime.nanoseconds() - started;
    // Variables that were assigned without being declared.
    for (const name of Object.keys(globalThis)) {
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    return `${kind} ${elapsed} ${words}`;
  };
}

module.exports = { FILE, allowRedefinition, answering, trace };
