// What the engine calls during a check. web/engine/src/host.rs describes each method.

import { failureOf } from "../failure";
import type { Clock } from "./clock";
import { type Solution, tell } from "./messages";
import type { Runner } from "./runner";

const STAGE_EVERY_MS = 100;

export class Host {
  readonly #clock: Clock;
  readonly #runner: Runner;
  /** The file, and its copy without test code if it has any. */
  readonly #solutions: Solution[] = [];
  #stageShown = -Infinity;

  constructor(clock: Clock, runner: Runner) {
    [this.#clock, this.#runner] = [clock, runner];
  }

  milliseconds(): number {
    return this.#clock.now();
  }

  wantsStage(): boolean {
    return performance.now() - this.#stageShown > STAGE_EVERY_MS;
  }

  stage(words: string): void {
    this.#stageShown = performance.now();
    tell({ kind: "stage", words: JSON.parse(words) });
  }

  addToReport(blocks: string): void {
    tell({ kind: "report", part: JSON.parse(blocks) });
  }

  prepare(text: string, memoryMb: number): number {
    return this.#solutions.push({ text, memoryMb }) - 1;
  }

  /** After a failure of the page's own it never answers: the page ends this worker. */
  ask(number: number, request: string, isNewProcess: boolean, limitMs: number, cutoffMs: number) {
    const solution = this.#solutions[number] as Solution;
    return new Promise<string>((resolve) => {
      this.#runner
        .ask(solution, { request, isNewProcess, limitMs }, cutoffMs)
        .then(resolve, (error: unknown) => tell({ kind: "failed", failure: failureOf(error) }));
    });
  }

  prints(): string {
    return this.#runner.prints;
  }
}
