// For a language that the page cannot run: the suite, one test at a time, and the command.

import { copyable, input } from "../blocks/copy";
import { button, make } from "../dom";
import { suite } from "../engine";
import type { Puzzle } from "../engine/types";
import { t } from "../locale";

/** The test that each puzzle has got to. */
const reached = { cards: 0, robot: 0 };

export function drawSuite(puzzle: Puzzle, language: string, name: string): HTMLElement[] {
  const { command, cases } = suite(puzzle, language);
  const isOther = language === "other";
  const test = make("div", { className: "blocks", ariaLive: "polite" });
  const show = (step: number) => {
    const at = (reached[puzzle] = (reached[puzzle] + step + cases.length) % cases.length);
    const shown = cases[at];
    if (!shown) return;
    test.replaceChildren(
      make("h3", {}, t("web.suite.case", { number: at + 1, count: cases.length })),
      make("p", { className: "faint" }, shown.note),
      input(shown.input, true),
    );
  };
  show(0);
  const heading = t(isOther ? "web.suite.heading.other" : "web.suite.heading", { language: name });
  const previous = button(t("web.suite.previous"), () => show(-1));
  const next = button(t("web.suite.next"), () => show(1), "main");
  return [
    make("h2", {}, heading),
    make("p", {}, t("web.suite.lead")),
    make("div", { className: "row" }, previous, next),
    test,
    make("hr", {}),
    make("p", {}, t("web.suite.command"), isOther && ` ${t("web.suite.command.other")}`),
    copyable(t("web.command"), command),
  ];
}
