// Text with a button that copies it.

import { announce, button, make, setWords } from "../dom";
import type { Input } from "../engine/types";
import { notify } from "../notice";
import { PLAY, linkTo } from "../solve/link";
import { t } from "../locale";

const COPIED_MS = 1500;

/** If the browser refuses, `shown` is selected, to be copied by hand. */
export function copier(key: string, text: string, className = "", shown?: Node): HTMLElement {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!shown) element.after((shown = make("pre", {}, text)));
      getSelection()?.selectAllChildren(shown);
      return notify("web.not_copied");
    }
    announce(t("web.copied"));
    setWords(element, t("web.copied"));
    setTimeout(() => setWords(element, t(key)), COPIED_MS);
  };
  const element = button(t(key), () => void copy(), className);
  return element;
}

export function copyable(label: string, text: string, className = ""): HTMLElement {
  const code = make("code", {}, text);
  const copy = copier("web.copy", text, "", code);
  copy.ariaLabel = t("web.copy_field", { field: label });
  return make("div", { className: `field ${className}` }, make("b", {}, label), code, copy);
}

/** The fields of the site's test form, followed by `links`. */
export function input({ board, answer }: Input, ...links: HTMLElement[]): HTMLElement {
  const numbers = Object.entries({ r: board.r, c: board.c, Return: answer });
  return make(
    "div",
    { className: "fields" },
    copyable("board", JSON.stringify(board.board), "wide"),
    ...numbers.map(([name, value]) => typeof value === "number" && copyable(name, String(value))),
    links.length > 0 && make("span", { className: "links" }, ...links),
  );
}

export function playLink({ board }: Input): HTMLElement {
  const href = linkTo(board.r === undefined ? "robot" : "cards", board) + PLAY;
  return make("a", { href }, t("web.open_in_solve"));
}
