// Calls of a JavaScript solution, for the command's harness and the web page's alike.
//
// The file becomes the body of a function, as a CommonJS module does, and that function is run
// again for each call. A new `vm` context would be as fresh, but makes every use of a global slow.

"use strict";

const FILE = "solution.js";
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const ENDING = '\n;return typeof solution === "undefined" ? undefined : solution;';
/** As V8, JavaScriptCore and SpiderMonkey word them. */
const NO_STACK = /^(Maximum call stack size exceeded\.?|too much recursion)$/;
const NO_MEMORY = /^(Array buffer allocation failed|out of memory)$/i;

/** @typedef {[kind: string, text: string]} Reply */

/**
 * What Node and a browser do differently.
 * @typedef {object} Runtime
 * @property {(body: string, parameters: string[]) => Function} compile
 * @property {unknown} require
 * @property {() => bigint} nanoseconds
 * @property {(value: unknown) => string} inspect shows a value on one line
 * @property {(error: Error) => string} trace gives the message and the solution's own frames
 */

/**
 * @param {Runtime} runtime
 * @param {string} text
 * @returns {() => unknown} a function that runs the file afresh and gives its `solution`
 */
function compile(runtime, text) {
  // Alone first, so that a syntax error cannot point at the line that is added.
  runtime.compile(text, PARAMETERS);
  const body = runtime.compile(text + ENDING, PARAMETERS);
  return () => {
    const file = { exports: /** @type {any} */ ({}) };
    const declared = body.call(file.exports, file.exports, runtime.require, file, FILE, ".");
    return declared ?? file.exports.solution ?? file.exports;
  };
}

/**
 * @param {unknown} solution
 * @param {number} integers
 * @returns {Reply}
 */
function checkSignature(solution, integers) {
  if (typeof solution !== "function") return ["missing", ""];
  // `length` leaves out parameters with a default, and those gathered by `...` or `arguments`.
  const takesMore = /^[^){]*(=[^>]|\.\.\.)|\barguments\b/.test(String(solution));
  const { length } = solution;
  if (length === 1 + integers || (length <= integers && takesMore)) return ["nothing", ""];
  return length === 0 ? ["nothing", ""] : ["signature", String(length - 1)];
}

/**
 * @param {Runtime} runtime
 * @param {unknown} value
 * @returns {Reply}
 */
function describe(runtime, value) {
  if (value === undefined || value === null) return ["nothing", ""];
  if (typeof value === "number" || typeof value === "bigint") return ["number", String(value)];
  if (typeof value === "string") return ["value", JSON.stringify(value.slice(0, 1000))];
  return ["value", runtime.inspect(value)];
}

/**
 * @param {Runtime} runtime
 * @param {unknown} error
 * @returns {Reply}
 */
function describeError(runtime, error) {
  const message = error instanceof Error ? error.message : error;
  if (typeof message === "string" && NO_MEMORY.test(message)) return ["memory", ""];
  if (!(error instanceof Error)) return ["crash", `Uncaught ${runtime.inspect(error)}`];
  return [NO_STACK.test(error.message) ? "overflow" : "crash", runtime.trace(error)];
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
 * @param {number} integers
 * @returns {(request: string) => string}
 */
function answering(runtime, text, integers) {
  const builtIn = new Set(Object.keys(globalThis));
  /** @type {(() => unknown) | undefined} */
  let load;

  /** @type {(numbers: number[]) => Reply} */
  const answer = (numbers) => {
    const side = numbers[0] ?? 0;
    const grid = Array.from({ length: side }, (_, row) =>
      numbers.slice(1 + row * side, 1 + (row + 1) * side),
    );
    try {
      load ??= compile(runtime, text);
      const solution = /** @type {Function} */ (load());
      if (side === 0) return checkSignature(solution, integers);
      return describe(runtime, solution(grid, ...numbers.slice(1 + side * side)));
    } catch (error) {
      return describeError(runtime, error);
    }
  };

  return (request) => {
    const numbers = request.split(" ").map(Number);
    const started = runtime.nanoseconds();
    const [kind, words] = answer(numbers);
    const elapsed = runtime.nanoseconds() - started;
    // Variables that were assigned without being declared.
    for (const name of Object.keys(globalThis)) {
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    return `${kind} ${elapsed} ${words}`;
  };
}

module.exports = { FILE, allowRedefinition, answering };
