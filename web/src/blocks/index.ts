// Draws the blocks of a report.

import { button, make } from "../dom";
import type { Block, Span } from "../engine/types";
import { t } from "../locale";
import { withMarks } from "./carets";
import { input, playLink } from "./copy";
import { film } from "./film";

/** A deep stack has many lines, and the innermost tell the most. */
const MOST_LINKS = 4;

/** What a report's links do. */
export interface Actions {
  goToLine(line: number): void;
  run(input: string): void;
}

export function draw(block: Block, { goToLine, run }: Actions): HTMLElement {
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
      return verbatim(block.text, block.lines ?? [], goToLine);
    case "input": {
      const runner = button(
        t("web.one_input.this"),
        () => run(JSON.stringify(block.board)),
        "link",
      );
      return input(block, runner, playLink(block));
    }
    case "lesson":
      return make("a", { href: `#learn/${block.puzzle}/${block.part}` }, block.text);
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

function verbatim(text: string, lines: number[], goToLine: (line: number) => void): HTMLElement {
  const link = (line: number) =>
    button(t("web.go_to_line", { line }), () => goToLine(line), "link");
  const links = [...new Set(lines)].slice(0, MOST_LINKS).map(link);
  const row = links.length > 0 && make("div", { className: "row lines" }, ...links);
  return make("div", {}, make("pre", {}, ...withMarks(text, lines.length > 0)), row);
}
