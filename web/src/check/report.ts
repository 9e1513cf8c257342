// The report of a check, which grows as the judge sends its parts.

import { type Actions, draw } from "../blocks";
import { announce, find, make } from "../dom";
import type { Block, Summary, Translated } from "../engine/types";
import { inEachLocale, locale, t } from "../locale";

export class Report {
  readonly element = find("report", HTMLElement);
  readonly #actions: Actions;
  #parts: Translated<Block[]>[] = [];
  #state: "empty" | "growing" | "timed" | "untimed" = "empty";

  constructor(actions: Actions) {
    this.#actions = actions;
    inEachLocale(() => this.#redraw());
  }

  begin(): void {
    [this.#parts, this.#state] = [[], "growing"];
    delete this.element.dataset.verdict;
    this.#redraw();
  }

  add(part: Translated<Block[]>): void {
    this.#parts.push(part);
    this.element.append(...this.#draw(part));
  }

  /** With no summary, the page has failed. Scripts can read the summary as `data-` attributes. */
  end(summary?: Summary): void {
    this.#state = summary?.cases ? "timed" : this.#parts.length ? "untimed" : "empty";
    this.element.append(...this.#footnote());
    announce([...this.element.querySelectorAll("h2")].map((it) => it.textContent).join(" "));
    const { verdict = "none", cases = 0, causes = [], rules = [], places = [] } = summary ?? {};
    Object.assign(this.element.dataset, { verdict, cases, causes, rules });
    this.element.dataset.places = JSON.stringify(places);
  }

  #redraw(): void {
    const parts = this.#parts.flatMap((part) => this.#draw(part));
    this.element.replaceChildren(...parts, ...this.#footnote());
  }

  #draw(part: Translated<Block[]>): HTMLElement[] {
    return part[locale].map((block) => draw(block, this.#actions));
  }

  #footnote(): HTMLElement[] {
    if (this.#state === "empty") return [make("p", { className: "empty" }, t("web.report.empty"))];
    return this.#state === "timed" ? [make("small", {}, t("web.report.times"))] : [];
  }
}
