// For a language that the page cannot run: the suite, one test at a time, and the command.

import { copyable, input, playLink } from "../blocks/copy";
import { button, make } from "../dom";
import { suite } from "../engine";
import type { Puzzle, Suite } from "../engine/types";
import { t } from "../locale";
import { load, store } from "../storage";

const REPOSITORY: string | undefined = import.meta.env.GITHUB_REPOSITORY;

export function drawSuite(puzzle: Puzzle, language: string, name: string): HTMLElement[] {
  const { command, cases } = suite(puzzle, language);
  const isOther = language === "other";
  const heading = t(isOther ? "web.suite.heading.other" : "web.suite.heading", { language: name });
  return [
    make("h2", {}, heading),
    make("p", {}, t("web.suite.lead")),
    ...tests(cases, `suite.${puzzle}`),
    make("hr", {}),
    make("p", {}, t("web.suite.command"), isOther && ` ${t("web.suite.command.other")}`),
    copyable(t("web.command"), command),
    ...installing(),
  ];
}

/** The test that the user has got to is stored under `key`. */
function tests(cases: Suite["cases"], key: string): HTMLElement[] {
  const options = cases.map(({ note }, at) => new Option(`${at + 1}. ${note}`));
  const list = make("select", { id: "test", ariaLabel: t("web.suite.choose") }, ...options);
  const test = make("div", { className: "blocks", ariaLive: "polite" });
  const show = (wanted: number) => {
    const at = (list.selectedIndex = (wanted + cases.length) % cases.length);
    const shown = cases[at];
    if (!shown) return;
    store(key, String(at));
    test.replaceChildren(
      make("h3", {}, t("web.suite.case", { number: at + 1, count: cases.length })),
      make("p", { className: "faint" }, shown.note),
      input(shown.input, playLink(shown.input)),
    );
  };
  show(Number(load(key)) || 0);
  list.onchange = () => show(list.selectedIndex);
  const previous = button(t("web.suite.previous"), () => show(list.selectedIndex - 1));
  const next = button(t("web.suite.next"), () => show(list.selectedIndex + 1), "main");
  return [make("div", { className: "row" }, previous, next, list), test];
}

function installing(): HTMLElement[] {
  const url = REPOSITORY && `https://github.com/${REPOSITORY}`;
  const source = url ? `--git ${url} fewest` : "--path .";
  return [
    make("p", {}, t(url ? "web.install.git" : "web.install.clone")),
    copyable(t("web.install"), `cargo install --locked ${source}`),
    ...(url ? [make("a", { href: `${url}#installing` }, t("web.install.other_ways"))] : []),
  ];
}
