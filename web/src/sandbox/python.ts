// Runs a Python solution in Pyodide.
//
// Pyodide takes seconds to start, and a check needs many new processes. All of Python's state is in
// one block of memory, so that block is copied once, and a "new process" copies it back.

import type { PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

import fewest_calls from "../../../source/src/python/fewest_calls.py?raw";
import fewest_record from "../../../source/src/python/fewest_record.py?raw";
import fewest_rewrite from "../../../source/src/python/fewest_rewrite.py?raw";
import type { Files } from "../judge/messages";
import fewest_page from "./fewest_page.py?raw";
import { now, serve } from "./serve";

const PAGE_BYTES = 64 << 10;
const SIGINT = 2;
/** Python polls for a signal far more often than the clock is worth reading. */
const POLLS_A_LOOK = 64;

let maxBytes = Infinity;
let deadline = Infinity;

async function boot(files: Files): Promise<{ pyodide: PyodideAPI; memory: WebAssembly.Memory }> {
  // In WebKit, a worker with no origin may not import a `blob:` address.
  const script = (name: string) => {
    const text = new TextDecoder().decode(files[name]);
    return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`);
  };
  const [loader, emscripten] = await Promise.all([script("loader"), script("emscripten")]);
  // The sandbox has no network, so Pyodide's two downloads are answered here.
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? files.wasm : files.library, { headers });
  const { instantiateStreaming } = WebAssembly;
  let memory: unknown;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiateStreaming(source, imports);
    memory = made.instance.exports.memory ?? imports?.env?.memory;
    return made;
  };
  const pyodide = await (loader as typeof import("pyodide")).loadPyodide({
    indexURL: "file:///",
    createPyodideModule: emscripten.default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // A set of strings is then walked in the same order as by the command.
    env: { PYTHONHASHSEED: "0" },
  });
  if (!(memory instanceof WebAssembly.Memory)) throw new Error("Pyodide has no memory");
  return { pyodide, memory };
}

/** Python then raises MemoryError at the limit, and not at 4 GB. */
function limit(memory: WebAssembly.Memory): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * PAGE_BYTES > maxBytes) throw new RangeError();
    return grow(pages);
  };
}

/** Pyodide polls the first cell of this, as if another thread wrote signals to it. */
function alarm(): Int32Array {
  let polls = 0;
  const get = () => (++polls % POLLS_A_LOOK === 0 && now() > deadline ? SIGINT : 0);
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}

serve(async (files, print) => {
  const { pyodide, memory } = await boot(files);
  const modules = { fewest_calls, fewest_page, fewest_record, fewest_rewrite };
  for (const [name, text] of Object.entries(modules)) {
    pyodide.FS.writeFile(`${name}.py`, text);
  }
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array) => (
    print(decoder.decode(bytes, { stream: true })),
    bytes.length
  );
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setInterruptBuffer(alarm());
  limit(memory);
  // Only numbers and strings cross after this, so JavaScript holds nothing that the copy lacks.
  const page = pyodide.pyimport("fewest_page");
  const [start, answer] = [page.start.copy(), page.answer.copy()];
  const fresh = new Uint8Array(memory.buffer).slice();
  const reset = () => new Uint8Array(memory.buffer).set(fresh);

  let [text, wasNewProcess] = ["", true];
  return ({ solution, request, isNewProcess, limitMs }) => {
    try {
      if (solution) [text, maxBytes] = [solution.text, solution.memoryMb * 2 ** 20];
      if (solution || isNewProcess || wasNewProcess) {
        reset();
        start(text);
      }
      [wasNewProcess, deadline] = [isNewProcess, now() + limitMs];
      return ["reply", answer(request, isNewProcess)];
    } catch (error) {
      const kind = /call stack|recursion/.test(String(error)) ? "deep" : "lacks";
      return ["last", `${kind} 0 \n${error}`];
    } finally {
      deadline = Infinity;
    }
  };
});
