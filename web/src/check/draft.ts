// What survives a reload. The key holds the format's version, so that no page overwrites a draft
// that it cannot read. A later format must read this one.

import { load, store } from "../storage";

const KEY = "draft.v1";
const EMPTY = { code: "", puzzle: "cards", language: "python", counterexample: "" };

/** The counterexample is the last one found, as the command's JSON. */
export type Draft = typeof EMPTY;

export function loadDraft(): Draft {
  const stored = load(KEY);
  try {
    const { code, puzzle, language, counterexample } = { ...EMPTY, ...JSON.parse(stored ?? "{}") };
    const fields = [code, puzzle, language, counterexample];
    if (fields.every((field) => typeof field === "string")) {
      return { code, puzzle, language, counterexample };
    }
  } catch {
    // Shown below.
  }
  // Whatever it is, its owner may want it.
  return { ...EMPTY, code: stored ?? "" };
}

export function storeDraft(draft: Draft): boolean {
  return store(KEY, JSON.stringify(draft));
}
