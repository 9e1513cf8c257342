// The judge's thread: it runs the engine's check, and answers what that asks of the page.

import init, { check } from "../../generated/fewest_engine";
import { failureOf } from "../failure";
import { Clock } from "./clock";
import { type ToJudge, type Solution, type Task, toPage } from "./messages";
import { Runner } from "./runner";

const STAGE_EVERY_MS = 100;

const clock = new Clock();
const runner = new Runner(clock);

/** What the engine calls during one check. web/engine/src/host.rs describes each method. */
function newHost() {
  const solutions: Solution[] = [];
  let stageShown = -Infinity;
  return {
    milliseconds: () => clock.now(),
    wantsStage: () => performance.now() - stageShown > STAGE_EVERY_MS,
    stage(words: string) {
      stageShown = performance.now();
      toPage({ kind: "stage", words: JSON.parse(words) });
    },
    addToReport: (blocks: string) => toPage({ kind: "report", part: JSON.parse(blocks) }),
    prepare: (text: string, memoryMb: number) => solutions.push({ text, memoryMb }) - 1,
    // After a failure of the page's own this never answers: the page ends this worker.
    ask: (at: number, request: string, isNewProcess: boolean, limitMs: number, cutoffMs: number) =>
      runner
        .ask(solutions[at] as Solution, { request, isNewProcess, limitMs }, cutoffMs)
        .catch((error: unknown) => new Promise(() => failed(error))),
    prints: () => runner.prints,
  };
}

async function run(task: Task, engine: WebAssembly.Module) {
  await runner.begin(task.language);
  await init({ module_or_path: engine });
  const summary = await check(newHost(), JSON.stringify(task));
  runner.end();
  toPage({ kind: "done", summary: JSON.parse(summary) });
}

onmessage = ({ data }: MessageEvent<ToJudge>) => {
  if (data.kind === "stop") return runner.stop();
  clock.setHidden(data.hidden);
  if (data.kind === "check") void run(data.task, data.engine);
};

// A failure inside the engine's `await` reaches no `catch` of ours.
const failed = (error: unknown) => toPage({ kind: "failed", failure: failureOf(error) });
addEventListener("unhandledrejection", (event) => failed(event.reason));
addEventListener("error", (event) => (event.preventDefault(), failed(event.error)));
