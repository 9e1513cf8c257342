// The report of a check, which grows as the judge sends its parts.

import { type Actions, draw } from "../blocks";
import { copier } from "../blocks/copy";
import { announce, find, make } from "../dom";
import type { Part, Summary } from "../engine/types";
import { inEachLocale, locale, t } from "../locale";

export class Report {
  readonly element = find("report", HTMLElement);
  readonly #actions: Actions;
  #parts: Part[] = [];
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

  add(part: Part): void {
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

  #draw(part: Part): HTMLElement[] {
    return part[locale].blocks.map((block) => draw(block, this.#actions));
  }

  #footnote(): HTMLElement[] {
    if (this.#state === "empty") return [make("p", { className: "empty" }, t("web.report.empty"))];
    if (this.#state === "growing") return [];
    const markdown = this.#parts.map((part) => part[locale].markdown).join("");
    const copy = copier("web.copy_markdown", markdown, "link");
    return this.#state === "timed" ? [copy, make("small", {}, t("web.report.times"))] : [copy];
  }
}
