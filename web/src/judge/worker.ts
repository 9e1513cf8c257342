// The judge's thread.

import init, { check } from "../../generated/fewest_engine";
import { failureOf } from "../failure";
import { Clock } from "./clock";
import { Host } from "./host";
import { type Order, type Task, tell } from "./messages";
import { Runner } from "./runner";

const clock = new Clock();
const runner = new Runner(clock);

async function run(task: Task, engine: WebAssembly.Module) {
  const { puzzle, language, code, counterexample, budget, timeLimit } = task;
  await runner.begin(language);
  await init({ module_or_path: engine });
  const summary = await check(
    new Host(clock, runner),
    puzzle,
    language,
    code,
    counterexample,
    budget,
    timeLimit,
  );
  runner.end();
  tell({ kind: "done", summary: JSON.parse(summary) });
}

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === "stop") return runner.stop();
  clock.setHidden(order.hidden);
  if (order.kind === "check") void run(order.task, order.engine);
};

// A failure inside the engine's `await` reaches no `catch` of ours.
const failed = (error: unknown) => tell({ kind: "failed", failure: failureOf(error) });
addEventListener("unhandledrejection", (event) => failed(event.reason));
addEventListener("error", (event) => (event.preventDefault(), failed(event.error)));
