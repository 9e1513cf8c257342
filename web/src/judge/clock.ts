// The check's time. A browser tells no CPU time, so this notes when the clock cannot be believed.

/** The clock is read far more often than this, unless the device sleeps or the tab is frozen. */
const LONGEST_GAP_MS = 1000;
const TICK_MS = 50;
const PROBE_MS = 300;
/** A thread that only reads the clock sees it move by more than this when it has lost its core. */
const LOST_TURN_MS = 2.5;

/** The share of a core that a busy thread gets just now, from 0 to 1. It takes a moment. */
export function shareOfCore(): number {
  const start = performance.now();
  let [last, lost] = [start, 0];
  while (last - start < PROBE_MS) {
    const now = performance.now();
    if (now - last > LOST_TURN_MS) lost += now - last;
    last = now;
  }
  return 1 - lost / (last - start);
}

export class Clock {
  /** How often time has jumped, and how often the tab has been hidden. */
  jumps = 0;
  hidings = 0;
  hidden = false;
  #last = performance.now();
  #lost = 0;

  /** Milliseconds, without the jumps. */
  now(): number {
    const now = performance.now();
    if (now - this.#last > LONGEST_GAP_MS) {
      this.#lost += now - this.#last;
      this.jumps += 1;
    }
    this.#last = now;
    return now - this.#lost;
  }

  /** Takes back all the time since `then`. */
  rewind(then: number): void {
    const since = this.now() - then;
    this.#lost += since;
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    this.hidings += Number(hidden);
  }

  /** Gives what `event` does, unless `look` gives something at a tick before that. */
  async race<T>(event: Promise<T>, look: (now: number) => T | undefined): Promise<T> {
    let ticker;
    const looked = new Promise<T>((resolve) => {
      ticker = setInterval(() => {
        const seen = look(this.now());
        if (seen !== undefined) resolve(seen);
      }, TICK_MS);
    });
    try {
      return await Promise.race([event, looked]);
    } finally {
      clearInterval(ticker);
    }
  }
}
