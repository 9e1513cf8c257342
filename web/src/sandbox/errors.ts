// The line of an error in a JavaScript solution, which each browser tells in its own way, or not.

import { parse } from "acorn";

import calls from "../../../source/src/javascript/calls.cjs";

const { FILE } = calls;

/** WebKit's errors have the last two. It gives no address for code that `eval` has run. */
type Thrown = Error & { place?: string; line?: number; sourceURL?: string };

/** The message, and the solution's own frames. */
export function stackOf(error: Thrown): string {
  if (error.place) return `${error.place}\n${error}`;
  const frames = String(error.stack).split("\n");
  const own = frames.filter((frame) => frame.includes(`${FILE}:`) && !frame.includes("data:"));
  if (own.length === 0 && error.line && !error.sourceURL) {
    own.push(`${frames.find((frame) => frame.endsWith("@")) ?? "@"}${FILE}:${error.line}`);
  }
  return [String(error), ...own.map((frame) => `    ${frame.trim()}`)].join("\n");
}

/** Adds its line to the error with which `Function` has refused `code`. */
export function withPlace(error: Thrown, code: string): Thrown {
  try {
    parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
  } catch (found) {
    const { pos, loc } = found as { pos: number; loc: { line: number } };
    // Where braces do not match, the browser has met those that `Function` adds.
    if (pos === code.length) error.message = "Unexpected end of input";
    if (code[pos] === "}") error.message = "Unexpected token '}'";
    error.place = `${FILE}:${loc.line}\n${code.split("\n")[loc.line - 1] ?? ""}`;
  }
  return Object.assign(error, { stack: "", line: 0 });
}
