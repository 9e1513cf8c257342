// Gives each call a sandbox, and believes its time only if the clock could be believed.

import { type Clock, shareOfCore } from "./clock";
import { type Call, type Runnable, type Solution, toPage } from "./messages";
import { type Runtime, Sandbox, downloadRuntime } from "./sandbox";

const INTERRUPTED = "interrupted 0 ";
const CUT_OFF = "cutoff 0 ";
/** A device on which time jumps in so many tries of one call is too busy to judge by. */
const MOST_JUMPS = 3;
const FAIR_SHARE = 0.75;

export class Runner {
  prints = "";
  readonly #clock: Clock;
  #language: Runnable = "python";
  #runtimes: Partial<Record<Runnable, Runtime>> = {};
  /** For calls that need only fresh state, and for all calls of a runtime that resets. */
  #shared?: Sandbox;
  #isStopped = false;
  #hasFilledMemory = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Nothing, if the user stopped its download. */
  get runtime(): Runtime | undefined {
    return this.#runtimes[this.#language];
  }

  async begin(language: Runnable): Promise<void> {
    if (language !== this.#language) this.#shared?.close();
    [this.#language, this.#isStopped] = [language, false];
    if (!this.runtime) await this.#download();
  }

  stop(): void {
    this.#isStopped = true;
  }

  end(): void {
    // Python stays started for the next check, but never gives memory back.
    if (this.#hasFilledMemory || !this.runtime?.resets) this.#shared?.close();
    this.#hasFilledMemory = false;
  }

  async ask(solution: Solution, call: Call, cutoffMs: number): Promise<string> {
    const clock = this.#clock;
    this.prints = "";
    const { runtime } = this;
    let [limitMs, jumped] = [call.limitMs, 0];
    while (runtime && !this.#isStopped) {
      const [started, { jumps, hidings, hidden }] = [clock.now(), clock];
      const reply = await this.#call(runtime, solution, { ...call, limitMs }, started + cutoffMs);
      const isTimeout = reply.startsWith("stopped ");
      // A hidden tab may get a small share of a slow core.
      const wasHidden = hidden || clock.hidings > hidings;
      if (clock.jumps > jumps) {
        if (++jumped === MOST_JUMPS) return CUT_OFF;
      } else if (wasHidden && (isTimeout || reply.startsWith("memory "))) {
        await this.#untilVisible();
      } else if (isTimeout && call.isNewProcess && limitMs === call.limitMs) {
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

  async #call(runtime: Runtime, solution: Solution, call: Call, deadline: number): Promise<string> {
    const isShared = runtime.resets || !call.isNewProcess;
    const open = isShared && this.#shared?.isOpen ? this.#shared : undefined;
    const sandbox = open ?? new Sandbox(runtime, this.#clock);
    if (isShared) this.#shared = sandbox;
    const reply = await sandbox.ask(solution, call, (now) =>
      this.#isStopped ? "interrupted" : now >= deadline ? "cutoff" : undefined,
    );
    this.prints = sandbox.prints;
    if (!isShared) sandbox.close();
    if (reply.startsWith("memory ")) {
      this.#hasFilledMemory = true;
      // All frames may be in the one process that has died.
      if (!isShared) this.#shared?.close();
    }
    return reply;
  }

  async #download(): Promise<void> {
    const language = this.#language;
    if (language === "python") toPage({ kind: "stage", words: "web.stage.downloading" });
    const downloading = downloadRuntime(language).then((it) => (this.#runtimes[language] = it));
    await this.#clock.race(downloading, () => (this.#isStopped ? null : undefined));
    toPage({ kind: "stage", words: "web.stage.starting" });
  }

  async #untilVisible(): Promise<void> {
    toPage({ kind: "stage", words: "web.stage.waiting" });
    const never = new Promise<true>(() => {});
    await this.#clock.race(never, () => !this.#clock.hidden || this.#isStopped || undefined);
    toPage({ kind: "stage", words: "web.stage.resumed" });
  }
}
