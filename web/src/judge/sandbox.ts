// One sandboxed frame and the worker in it: the page's stand-in for a process.

import emscripten from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";

import { download, fail } from "../failure";
import javascript from "../sandbox/javascript.ts?worker&url";
import python from "../sandbox/python.ts?worker&url";
import type { Clock } from "./clock";
import {
  MAX_PRINTS,
  type Call,
  type Files,
  type Runnable,
  type FromSandbox,
  type Solution,
  toPage,
} from "./messages";

/** The frame's own thread only answers pings. If it is silent for so long, its process is dead. */
const SILENCE_MS = 3000;
/** A runtime that stops a call itself is given this long to say so. */
const GRACE_MS = 1000;
/** One more than the engine takes, so that it refuses a reply that was cut. */
const MAX_REPLY = (4 << 20) + 1;

let opened = 0;

const ending = (text: string) =>
  text.length > MAX_PRINTS ? `...${text.slice(-MAX_PRINTS)}` : text;

/** What a language needs in its sandbox. Nothing is downloaded until a check needs it. */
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

export class Sandbox {
  prints = "";
  isOpen = true;
  readonly #number = opened++;
  readonly #clock: Clock;
  readonly #graceMs: number;
  readonly #frame: MessagePort;
  readonly #worker: MessagePort;
  #solution?: Solution;
  #isReady = false;
  #lastMessageAt = 0;
  #secondsShown = 0;
  #onMessage: (message: FromSandbox) => void = () => {};

  constructor(runtime: Runtime, clock: Clock) {
    const [frame, worker] = [new MessageChannel(), new MessageChannel()];
    [this.#clock, this.#frame, this.#worker] = [clock, frame.port1, worker.port1];
    this.#graceMs = runtime.resets ? GRACE_MS : 0;
    this.#worker.onmessage = this.#frame.onmessage = ({ data }) => this.#receive(data);
    this.#worker.postMessage(runtime.files);
    toPage({ kind: "open", frame: this.#number, script: runtime.script }, [
      frame.port2,
      worker.port2,
    ]);
  }

  /** Gives the reply. If `giveUp` first names a kind of reply, it gives that, and closes. */
  async ask(solution: Solution, call: Call, giveUp: (now: number) => string | undefined) {
    this.prints = "";
    if (!this.#isReady) {
      const [kind, text] = await this.#wait(giveUp);
      if (kind === "failed") fail("other", text);
      if (kind !== "ready") return text;
      this.#isReady = true;
    }
    this.#worker.postMessage(solution === this.#solution ? call : { ...call, solution });
    this.#solution = solution;
    const started = (this.#lastMessageAt = this.#clock.now());
    const elapsed = () => this.#lastMessageAt - started;
    const [kind, reply] = await this.#wait((now) => {
      this.#frame.postMessage("ping");
      if (call.request.startsWith("call ")) this.#showRunning(elapsed());
      // A browser ends the whole process of a worker that has filled its heap.
      if (now - this.#lastMessageAt > SILENCE_MS) return "memory";
      return elapsed() >= call.limitMs + this.#graceMs ? "stopped" : giveUp(now);
    }, elapsed);
    this.#showRunning(0);
    if (kind === "last") this.close();
    return reply;
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#frame.close();
    this.#worker.close();
    toPage({ kind: "close", frame: this.#number });
  }

  #showRunning(ms: number): void {
    const seconds = Math.floor(ms / 1000);
    if (seconds !== this.#secondsShown) toPage({ kind: "running", seconds });
    this.#secondsShown = seconds;
  }

  #wait(giveUp: (now: number) => string | undefined, elapsed = () => 0): Promise<FromSandbox> {
    const next = new Promise<FromSandbox>((resolve) => (this.#onMessage = resolve));
    return this.#clock.race(next, (now) => {
      const kind = giveUp(now);
      if (kind === undefined) return;
      this.close();
      return ["reply", `${kind} ${Math.round(elapsed() * 1e6)} `];
    });
  }

  #receive(data: unknown): void {
    this.#lastMessageAt = this.#clock.now();
    if (!Array.isArray(data) || typeof data[1] !== "string") return;
    const [kind, text] = data as FromSandbox;
    if (kind === "prints") this.prints = ending(this.prints + text);
    else if ((kind === "reply" || kind === "last") === this.#isReady)
      this.#onMessage([kind, text.slice(0, MAX_REPLY)]);
  }
}
