// A check runs on three threads, and these pass between them.
//
//     page ──ToJudge──▶ judge's worker ──Call──▶ solution's worker, inside a sandboxed frame
//          ◀─FromJudge─               ◀─FromSandbox─
//
// The page only opens and closes the frames. Calls do not pass through it, so they are quick, and
// go on at full pace while its timers are slowed in a hidden tab.

import type { Part, Summary, Translated } from "../engine/types";
import type { Failure } from "../failure";

export type Runnable = "python" | "javascript";

export function isRunnable(language: string): language is Runnable {
  return language === "python" || language === "javascript";
}

export interface Task {
  puzzle: string;
  language: Runnable;
  code: string;
  /** The last one, or nothing. */
  counterexample: string;
  /** The one to run in place of a search. The engine has not refused it. */
  input?: string;
  /** In seconds, where they are not the defaults. */
  budget?: number;
  timeLimit?: number;
}

export type ToJudge =
  | { kind: "check"; task: Task; engine: WebAssembly.Module; hidden: boolean }
  | { kind: "stop" }
  | { kind: "visibility"; hidden: boolean };

export type FromJudge =
  /** A key of the catalogue, or the engine's words. */
  | { kind: "stage"; words: string | Translated<string> }
  /** How long the solution has been on one input, or 0 when that call is over. */
  | { kind: "running"; seconds: number }
  | { kind: "report"; part: Part }
  | { kind: "done"; summary: Summary }
  | { kind: "failed"; failure: Failure }
  /** It comes with the ports for the frame and for its worker. */
  | { kind: "open"; frame: number; script: string }
  | { kind: "close"; frame: number };

export function toPage(message: FromJudge, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** The files of a runtime, by name. This is the first message to a solution's worker. */
export type Files = Record<string, ArrayBuffer>;

export interface Solution {
  text: string;
  memoryMb: number;
}

export interface Call {
  /** Given when it is not the one that the last call ran. */
  solution?: Solution;
  /** A line of the harnesses' protocol. */
  request: string;
  /** The call runs as in a new process, and its prints are kept. */
  isNewProcess: boolean;
  limitMs: number;
}

/** So much of the end of a call's prints is kept, as by the command. */
export const MAX_PRINTS = 64 << 10;

/** `last` is a reply after which the worker cannot go on. The solution can forge any of these. */
export type FromSandbox = [kind: "ready" | "failed" | "prints" | "reply" | "last", text: string];
