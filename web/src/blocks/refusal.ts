// Why a text is no input, with the part that is at fault marked.

import { make } from "../dom";
import type { Refusal } from "../engine/types";

/** So many characters of its line are shown on either side of the fault, and of that itself. */
const AROUND = 32;

export function refusal({ words, span }: Refusal, text: string): HTMLElement {
  const excerpt = ([from, to]: [number, number]) => {
    const end = Math.min(to, from + AROUND);
    const before = text
      .slice(Math.max(from - AROUND, 0), from)
      .split("\n")
      .pop();
    const [after] = text.slice(end, end + AROUND).split("\n");
    return make("pre", {}, before, make("mark", {}, text.slice(from, end)), after);
  };
  return make("div", { className: "refusal" }, make("p", {}, words), span && excerpt(span));
}
