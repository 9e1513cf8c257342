// Gives each call a sandbox, and believes its time only if the clock could be believed.

import { type Clock, shareOfCore } from "./clock";
import type { Call, Runnable, Solution } from "./messages";
import { type Runtime, downloadRuntime } from "./runtimes";
import { Sandbox } from "./sandbox";
import { tell } from "./tell";

const INTERRUPTED = "interrupted 0 ";
const CUT_OFF = "cutoff 0 ";
/** A device on which time jumps in so many tries of one call is too busy to judge by. */
const MOST_JUMPS = 3;
const FAIR_SHARE = 0.75;

export class Runner {
  solution: Solution = { text: "", integers: 0, memoryMb: 0 };
  prints = "";
  readonly #clock: Clock;
  #language: Runnable = "python";
  #runtimes: Partial<Record<Runnable, Runtime>> = {};
  /** For calls that need only fresh state, and for all calls of a runtime that resets. */
  #shared?: Sandbox;
  #isStopped = false;
  #isBloated = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  async begin(language: Runnable, code: string): Promise<void> {
    if (language !== this.#language) this.#shared?.close();
    [this.#language, this.#isStopped] = [language, false];
    const runtime = this.#runtimes[language] ?? (await this.#download());
    this.solution = { text: code, integers: 0, memoryMb: 0, ...runtime?.prepare?.(code) };
  }

  stop(): void {
    this.#isStopped = true;
  }

  end(): void {
    // Python stays started for the next check, but never gives memory back.
    if (this.#isBloated || !this.#runtimes[this.#language]?.resets) this.#shared?.close();
    this.#isBloated = false;
  }

  async ask(call: Call, cutoffMs: number): Promise<string> {
    const clock = this.#clock;
    this.prints = "";
    const runtime = this.#runtimes[this.#language];
    let [limitMs, jumped] = [call.limitMs, 0];
    while (runtime && !this.#isStopped) {
      const [started, { jumps, hidings, hidden }] = [clock.now(), clock];
      const reply = await this.#call(runtime, { ...call, limitMs }, started + cutoffMs);
      const isTimeout = reply.startsWith("stopped ");
      // A hidden tab may get a small share of a slow core.
      const wasHidden = hidden || clock.hidings > hidings;
      if (clock.jumps > jumps) {
        if (++jumped === MOST_JUMPS) return CUT_OFF;
      } else if (wasHidden && (isTimeout || reply.startsWith("memory "))) {
        await this.#untilVisible();
      } else if (isTimeout && call.alone && limitMs === call.limitMs) {
        // This one would accuse the solution, so a busy device must make up the time.
        const share = shareOfCore();
        if (share >= FAIR_SHARE) return reply;
        limitMs /= share;
        if (limitMs > cutoffMs) return CUT_OFF;
      } else {
        return reply;
      }
      clock.rewind(started);
    }
    return INTERRUPTED;
  }

  async #call(runtime: Runtime, call: Call, deadline: number): Promise<string> {
    const isShared = runtime.resets || !call.alone;
    const open = isShared && this.#shared?.isOpen ? this.#shared : undefined;
    const sandbox = open ?? new Sandbox(runtime, this.#clock);
    if (isShared) this.#shared = sandbox;
    const reply = await sandbox.ask(this.solution, call, (now) =>
      this.#isStopped ? INTERRUPTED : now >= deadline ? CUT_OFF : undefined,
    );
    this.prints = sandbox.prints;
    if (!isShared) sandbox.close();
    if (reply.startsWith("memory ")) {
      this.#isBloated = true;
      // All frames may be in the one process that has died.
      if (!isShared) this.#shared?.close();
    }
    return reply;
  }

  /** Nothing, if the user stops first. */
  async #download(): Promise<Runtime | null> {
    const language = this.#language;
    if (language === "python") tell({ kind: "stage", words: "web.stage.downloading" });
    const downloading = downloadRuntime(language).then((it) => (this.#runtimes[language] = it));
    const runtime = await this.#clock.race(downloading, () => (this.#isStopped ? null : undefined));
    tell({ kind: "stage", words: "web.stage.starting" });
    return runtime;
  }

  async #untilVisible(): Promise<void> {
    tell({ kind: "stage", words: "web.stage.waiting" });
    const never = new Promise<true>(() => {});
    await this.#clock.race(never, () => !this.#clock.hidden || this.#isStopped || undefined);
    tell({ kind: "stage", words: "web.stage.resumed" });
  }
}
