// One sandboxed frame and the worker in it: the page's stand-in for a process.

import { fail } from "../failure";
import type { Clock } from "./clock";
import { type Call, type Said, type Solution, tell } from "./messages";
import type { Runtime } from "./runtimes";

/** The frame's own thread only answers pings. If it is silent for so long, its process is dead. */
const SILENCE_MS = 3000;
/** A runtime that stops a call itself is given this long to say so. */
const GRACE_MS = 1000;
const MAX_PRINTS = 64 << 10;
/** One more than the engine takes, so that it refuses a reply that was cut. */
const MAX_REPLY = (1 << 20) + 1;

let opened = 0;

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
  #heard = 0;
  #hear: (said: Said) => void = () => {};

  constructor(runtime: Runtime, clock: Clock) {
    const [frame, worker] = [new MessageChannel(), new MessageChannel()];
    [this.#clock, this.#frame, this.#worker] = [clock, frame.port1, worker.port1];
    this.#graceMs = runtime.resets ? GRACE_MS : 0;
    this.#worker.onmessage = this.#frame.onmessage = ({ data }) => this.#receive(data);
    this.#worker.postMessage(runtime.files);
    tell({ kind: "open", frame: this.#number, script: runtime.script }, [
      frame.port2,
      worker.port2,
    ]);
  }

  /** Gives the reply, or what `giveUp` gives first. A sandbox that is of no more use closes. */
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
    const started = (this.#heard = this.#clock.now());
    const [kind, reply] = await this.#wait((now) => {
      this.#frame.postMessage("ping");
      // A browser ends the whole process of a worker that has filled its heap.
      if (now - this.#heard > SILENCE_MS)
        return `memory ${Math.round((this.#heard - started) * 1e6)} `;
      const elapsed = this.#heard - started;
      const isLate = elapsed >= call.limitMs + this.#graceMs;
      return isLate ? `stopped ${Math.round(elapsed * 1e6)} ` : giveUp(now);
    });
    if (kind === "last") this.close();
    return reply;
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#frame.close();
    this.#worker.close();
    tell({ kind: "close", frame: this.#number });
  }

  #wait(giveUp: (now: number) => string | undefined): Promise<Said> {
    const said = new Promise<Said>((resolve) => (this.#hear = resolve));
    return this.#clock.race(said, (now) => {
      const reply = giveUp(now);
      if (reply === undefined) return;
      this.close();
      return ["reply", reply];
    });
  }

  #receive(data: unknown): void {
    this.#heard = this.#clock.now();
    if (!Array.isArray(data) || typeof data[1] !== "string") return;
    const [kind, text] = data as Said;
    if (kind === "prints") this.prints = text.slice(-MAX_PRINTS);
    else if ((kind === "reply" || kind === "last") === this.#isReady)
      this.#hear([kind, text.slice(0, MAX_REPLY)]);
  }
}
