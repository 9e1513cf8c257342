// Runs a JavaScript solution, in a worker that is made to look like Node.

import inspect from "object-inspect";

import calls, { type Runtime } from "../../../source/src/javascript/calls.cjs";
import { now, serve } from "./serve";

const { FILE, allowRedefinition, answering } = calls;
/** Node has these too. A browser's other globals would swallow `location = [0, 0]` in silence. */
const SHARED_GLOBALS = ["atob", "btoa", "crypto", "fetch", "performance", "structuredClone"];
/** The command's harness never turns its event loop, so these never call back. */
const TIMERS = [
  "setTimeout",
  "setInterval",
  "setImmediate",
  "clearTimeout",
  "clearInterval",
  "queueMicrotask",
];

/** The part of Node that the running call has used, even if it caught the error. */
let lacked: string | undefined;
let syntaxError: string | undefined;

/** It may be named and passed about, as sample code does, but any real use ends the check. */
function missing(name: string, present: object = {}): unknown {
  const use = () => {
    lacked ??= browser.trace(new Error(name));
    throw new Error(name);
  };
  return new Proxy(function () {}, {
    get: (_, key) => Reflect.get(present, key) ?? missing(`${name}.${String(key)}`),
    apply: use,
    construct: use,
  });
}

const browser: Runtime = {
  compile(body, parameters) {
    try {
      new Function(...parameters, body);
    } catch (error) {
      syntaxError = String(error);
      throw error;
    }
    // Unlike `Function`, this adds no line above the file.
    return (0, eval)(`(function(${parameters}){${body}\n})\n//# sourceURL=${FILE}`);
  },
  require: Object.assign((name: string) => missing(`require(${JSON.stringify(name)})`), {
    main: null,
  }),
  nanoseconds: () => BigInt(Math.round(now() * 1e6)),
  inspect: (value) => inspect(value),
  trace(error) {
    const frames = String(error.stack).split("\n");
    const own = frames.filter((frame) => frame.includes(`${FILE}:`) && !frame.includes("data:"));
    return [String(error), ...own.map((frame) => `    ${frame.trim()}`)].join("\n");
  },
};

function disguise(write: (text: string) => void, isSilent: boolean): void {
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
    ...Object.fromEntries(TIMERS.map((name) => [name, () => 0])),
    console: Object.fromEntries(Object.keys(console).map((name) => [name, log])),
    global: globalThis,
    process: missing("process", { stdout, stderr: stdout, env: {}, argv: [], platform: "linux" }),
    Buffer: missing("Buffer"),
  };
  Object.assign(globalThis, globals);
}

serve(async (_, print) => {
  let answer: (request: string) => string;
  return ({ solution, request, alone }) => {
    if (solution) {
      disguise(print, !alone);
      if (!alone) allowRedefinition();
      answer = answering(browser, solution.text, solution.integers);
    }
    const reply = answer(request);
    const place = solution?.faultyLine ? `\n    at ${FILE}:${solution.faultyLine}` : "";
    if (syntaxError) return ["last", `syntax 0 ${syntaxError}${place}`];
    return lacked ? ["last", `lacks 0 ${lacked}`] : ["reply", reply.replace(/^overflow/, "deep")];
  };
});
