// Draws the blocks of a report.

import { make } from "../dom";
import type { Block, Span } from "../engine/types";
import { t } from "../words";
import { input } from "./copy";
import { film } from "./film";

/** How Python, V8 and SpiderMonkey name a line of the solution. */
const PLACE = /(solution\.(?:py", line |js:)\d+(?::\d+)?)/;

export function draw(block: Block, goToLine: (line: number) => void): HTMLElement {
  switch (block.kind) {
    case "headline":
      return make("h2", { className: block.span.tone }, block.span.text);
    case "heading":
      return make("h3", {}, block.text);
    case "paragraph":
      return make("p", {}, ...block.spans.flatMap((words) => [span(words), " "]));
    case "list":
      return make("ul", {}, ...block.items.map((item) => make("li", {}, item)));
    case "table":
      return table(block.rows);
    case "verbatim":
      return verbatim(block.text, goToLine);
    case "input":
      return input(block, true);
    case "player":
    case "picture":
      return film(block);
  }
}

function span({ tone, text }: Span): HTMLElement {
  return make("span", { className: tone }, text);
}

function table(rows: Span[][]): HTMLElement {
  const row = (cells: Span[]) => {
    const tag = cells.every((cell) => cell.tone === "strong") ? "th" : "td";
    const className = cells[0]?.tone === "bad" ? "marked" : "";
    return make("tr", { className }, ...cells.map((cell) => make(tag, {}, span(cell))));
  };
  return make("table", {}, ...rows.map(row));
}

function verbatim(text: string, goToLine: (line: number) => void): HTMLElement {
  const link = (place: string) => {
    const line = Number(/\d+/.exec(place)?.[0]);
    const title = t("web.go_to_line", { line });
    return make("button", { className: "link", title, onclick: () => goToLine(line) }, place);
  };
  return make("pre", {}, ...text.split(PLACE).map((part, at) => (at % 2 ? link(part) : part)));
}
