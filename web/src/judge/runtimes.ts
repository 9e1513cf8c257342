// What each language needs in its sandbox. Nothing is downloaded until a check needs it.

import emscripten from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";

import { download } from "../failure";
import javascript from "../sandbox/javascript.ts?worker&url";
import python from "../sandbox/python.ts?worker&url";
import type { Files, Runnable } from "./messages";

export interface Runtime {
  script: string;
  files: Files;
  /** Its worker can go back to the state of a new process, and stops a call at its limit. */
  resets: boolean;
}

export async function downloadRuntime(language: Runnable): Promise<Runtime> {
  const resets = language === "python";
  const others: Record<string, string> = resets ? { loader, emscripten, wasm, library } : {};
  const named = async ([name, url]: [string, string]) => [name, await download(url)] as const;
  const [bytes, ...files] = await Promise.all([
    download(resets ? python : javascript),
    ...Object.entries(others).map(named),
  ]);
  return { script: new TextDecoder().decode(bytes), files: Object.fromEntries(files), resets };
}
