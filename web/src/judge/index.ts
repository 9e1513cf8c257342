// The page's end of a check: it starts the judge's worker, and opens the frames that it asks for.

import { make } from "../dom";
import { loadEngine } from "../engine";
import type { Part, Summary, Translated } from "../engine/types";
import { fail } from "../failure";
import frameHtml from "../sandbox/frame.html?raw";
import type { FromJudge, ToJudge, Task } from "./messages";

interface Listener {
  stage(words: string | Translated<string>): void;
  running(seconds: number): void;
  report(part: Part): void;
}

/** It stays between checks, and keeps Python started. */
let worker: Worker | undefined;
let isStopped = false;
const frames = new Map<number, HTMLIFrameElement>();

function toJudge(message: ToJudge): void {
  worker?.postMessage(message);
}

document.addEventListener("visibilitychange", () => {
  toJudge({ kind: "visibility", hidden: document.hidden });
});

export function stop(): void {
  isStopped = true;
  toJudge({ kind: "stop" });
}

export async function check(task: Task, listener: Listener): Promise<Summary> {
  if (typeof Worker !== "function") fail("browser", "Web Workers");
  isStopped = false;
  const engine = await loadEngine();
  const judge = (worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
    type: "module",
  }));
  const checking = new Promise<Summary>((resolve, reject) => {
    judge.onerror = ({ message }) =>
      reject(new Error(message, { cause: message ? "other" : "download" }));
    judge.onmessage = ({ data, ports }: MessageEvent<FromJudge>) => {
      switch (data.kind) {
        case "stage":
          return listener.stage(data.words);
        case "running":
          return listener.running(data.seconds);
        case "report":
          return listener.report(data.part);
        case "open":
          return openFrame(data.frame, data.script, [...ports]);
        case "close":
          return closeFrame(data.frame);
        case "done":
          return resolve(data.summary);
        case "failed":
          return reject(new Error(data.failure.what, { cause: data.failure.kind }));
      }
    };
  });
  toJudge({ kind: "check", task, engine, hidden: document.hidden });
  if (isStopped) stop();
  return checking.catch((error: unknown) => {
    // The engine may have been left in any state.
    judge.terminate();
    worker = undefined;
    for (const frame of frames.keys()) closeFrame(frame);
    throw error;
  });
}

function openFrame(number: number, script: string, ports: MessagePort[]): void {
  const frame = make("iframe", { hidden: true, srcdoc: frameHtml });
  // With no `allow-same-origin` it has no origin, and so no storage and no way into the page.
  frame.sandbox.add("allow-scripts");
  frame.onload = () => frame.contentWindow?.postMessage(script, "*", ports);
  frames.set(number, frame);
  document.body.append(frame);
}

function closeFrame(number: number): void {
  frames.get(number)?.remove();
  frames.delete(number);
}
