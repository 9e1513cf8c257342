// Runs a JavaScript solution, in a worker that is made to look like Node.

import { parse } from "acorn";
import inspect from "object-inspect";

import calls, { type Runtime } from "../../../source/src/javascript/calls.cjs";
import { stackOf, withPlace } from "./errors";
import { now, serve } from "./serve";
import { onShortStack, sortAsV8 } from "./v8";

const { FILE, allowRedefinition, answering, trace } = calls;
/** Node has these too. A browser's other globals would swallow `location = [0, 0]` in silence. */
const SHARED_GLOBALS = ["atob", "btoa", "crypto", "fetch", "performance", "structuredClone"];
/** The command's harness never turns its event loop, so these never call back. */
const TIMERS = "setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask";

/** What test code reads its input with. As on the site, there is no input and no file. */
const MODULES: Record<string, object> = {
  fs: {
    readFileSync(file: unknown) {
      if (file === 0 || file === "/dev/stdin") return "";
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    },
  },
  readline: { createInterface: () => silentReader },
};
const silentReader: object = { on: () => silentReader, close() {} };

/** The part of Node that the running call has used, even if it caught the error. */
let missingUse: string | undefined;

/** It may be named and passed about, as sample code does, but any real use ends the check. */
function missing(name: string, present: object = {}): unknown {
  const use = () => {
    missingUse ??= stackOf(new Error(name));
    throw new Error(name);
  };
  return new Proxy(function () {}, {
    get: (_, key) => Reflect.get(present, key) ?? missing(`${name}.${String(key)}`),
    apply: use,
    construct: use,
  });
}

function requireModule(name: string): unknown {
  return missing(`require(${JSON.stringify(name)})`, MODULES[name.replace("node:", "")]);
}

const browser: Runtime = {
  compile(body, parameters) {
    try {
      new Function(...parameters, body);
    } catch (error) {
      throw withPlace(error as Error, body);
    }
    // Unlike `Function`, this adds no line above the file.
    return (0, eval)(`(function(${parameters}){${body}\n})\n//# sourceURL=${FILE}`);
  },
  parse,
  require: Object.assign(requireModule, { main: null }),
  nanoseconds: () => BigInt(Math.round(now() * 1e6)),
  inspect: (value) => inspect(value),
  trace: stackOf,
};

function imitateNode(write: (text: string) => void, isSilent: boolean): void {
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    const own = Object.keys(owner).filter((name) => !SHARED_GLOBALS.includes(name));
    for (const name of own) Reflect.deleteProperty(owner, name);
  }
  const show = (value: unknown) => (typeof value === "string" ? value : inspect(value));
  const log = isSilent
    ? () => {}
    : (...values: unknown[]) => write(`${values.map(show).join(" ")}\n`);
  const stdout = { write: (text: unknown) => (isSilent || write(String(text)), true) };
  const globals = {
    ...Object.fromEntries(TIMERS.split(" ").map((name) => [name, () => 0])),
    console: Object.fromEntries(Object.keys(console).map((name) => [name, log])),
    global: globalThis,
    process: missing("process", { stdout, stderr: stdout, env: {}, argv: [], platform: "linux" }),
    Buffer: missing("Buffer"),
  };
  Object.assign(globalThis, globals);
  sortAsV8();
}

serve(async (_, print) => {
  let answer: (request: string) => string;
  return ({ solution, request, isNewProcess }) => {
    if (solution) {
      imitateNode(print, !isNewProcess);
      if (!isNewProcess) allowRedefinition();
      answer = answering(browser, solution.text);
    }
    // A verdict rests only on calls in a new process, and the others must be quick.
    const reply = isNewProcess ? onShortStack(() => answer(request)) : answer(request);
    if (missingUse) return ["last", `lacks 0 ${trace(missingUse)}`];
    // A browser's stack is shallower than Node's.
    return ["reply", reply.replace(/^overflow/, "deep")];
  };
});
