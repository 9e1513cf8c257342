// What the engine calls during a check. web/engine/src/host.rs describes each method.

import { failureOf } from "../failure";
import type { Clock } from "./clock";
import type { Runner } from "./runner";
import { tell } from "./tell";

const STAGE_EVERY_MS = 100;

export class Host {
  readonly #clock: Clock;
  readonly #runner: Runner;
  #stageShown = -Infinity;

  constructor(clock: Clock, runner: Runner) {
    [this.#clock, this.#runner] = [clock, runner];
  }

  now(): number {
    return this.#clock.now();
  }

  wantsStage(): boolean {
    return performance.now() - this.#stageShown > STAGE_EVERY_MS;
  }

  stage(words: string): void {
    this.#stageShown = performance.now();
    tell({ kind: "stage", words: JSON.parse(words) });
  }

  report(blocks: string): void {
    tell({ kind: "report", part: JSON.parse(blocks) });
  }

  expect(integers: number, memoryMb: number): void {
    Object.assign(this.#runner.solution, { integers, memoryMb });
  }

  /** After a failure of the page's own it never answers: the page ends this worker. */
  ask(request: string, alone: boolean, limitMs: number, cutoffMs: number): Promise<string> {
    return new Promise((resolve) => {
      this.#runner
        .ask({ request, alone, limitMs }, cutoffMs)
        .then(resolve, (error: unknown) => tell({ kind: "failed", failure: failureOf(error) }));
    });
  }

  prints(): string {
    return this.#runner.prints;
  }
}
