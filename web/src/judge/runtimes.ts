// What each language needs in its sandbox. Nothing is downloaded until a check needs it.

import emscripten from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";

import { loadParser } from "../engine/parser";
import { download } from "../failure";
import javascript from "../sandbox/javascript.ts?worker&url";
import python from "../sandbox/python.ts?worker&url";
import type { Files, Runnable, Solution } from "./messages";

export interface Runtime {
  script: string;
  files: Files;
  /** Its worker can go back to the state of a new process, and stops a call at its limit. */
  resets: boolean;
  /** Rewrites `import` and `export`, and finds the line of a syntax error. */
  prepare?: (code: string) => Pick<Solution, "text" | "faultyLine">;
}

export async function downloadRuntime(language: Runnable): Promise<Runtime> {
  if (language === "python") {
    const [script, files] = await gather(python, { loader, emscripten, wasm, library });
    return { script, files, resets: true };
  }
  const [[script], { faultyLine, runnable }] = await Promise.all([
    gather(javascript, {}),
    loadParser(),
  ]);
  const prepare = (code: string) => {
    const text = runnable(code);
    return { text, faultyLine: faultyLine(text) };
  };
  return { script, files: {}, resets: false, prepare };
}

async function gather(script: string, others: Record<string, string>): Promise<[string, Files]> {
  const named = async ([name, url]: [string, string]) => [name, await download(url)] as const;
  const [bytes, ...files] = await Promise.all([
    download(script),
    ...Object.entries(others).map(named),
  ]);
  return [new TextDecoder().decode(bytes), Object.fromEntries(files)];
}
