// Playing a board, with keys or buttons. The engine has the rules, the undo and the hints.

import { film } from "../blocks/film";
import { button, make, setWords } from "../dom";
import { newGame } from "../engine";
import type { Game, GameButton, Puzzle } from "../engine/types";
import { t } from "../locale";

const KEY_HELP = { cards: "web.game.keys.cards", robot: "web.game.keys.robot" };

export class GameView {
  readonly element = make("div", { className: "game", role: "group", tabIndex: 0 });
  readonly #onPress: (keys: string) => void;
  readonly #picture = make("div", {});
  readonly #status = make("p", { role: "status" });
  readonly #moves = make("div", { className: "pad" });
  readonly #actions = make("div", { className: "row" });
  readonly #keys = make("small", { className: "keys" });
  readonly #made = make("ol", { className: "made" });
  /** The engine's game, with its board and all the keys that it has taken. */
  #played?: { game: Game; text: string; keys: string };

  constructor(onPress: (keys: string) => void) {
    this.#onPress = onPress;
    const parts = [this.#picture, this.#status, this.#moves, this.#actions, this.#keys, this.#made];
    this.element.append(...parts);
    this.element.onkeydown = (event) => {
      // On a button, Enter presses that button. So only one reached by keyboard keeps the focus.
      if (event.key === "Enter" && event.target !== this.element) return;
      if (!this.#press(keyName(event))) return;
      event.preventDefault();
      this.element.focus({ preventScroll: true });
    };
    this.element.onclick = ({ detail }) =>
      detail > 0 && this.element.focus({ preventScroll: true });
  }

  /** `keys` are those pressed so far, each followed by a space. */
  show(puzzle: Puzzle, text: string, keys: string): void {
    if (this.#played?.text !== text || this.#played.keys !== keys) {
      this.#played = { game: newGame(puzzle, text), text, keys };
      for (const key of keys.split(" ")) this.#played.game.press(key);
    }
    const { picture, status, news, refused, made, moves, actions } = this.#played.game.view();
    this.#picture.replaceChildren(film(picture));
    this.#status.replaceChildren(
      make("b", {}, status),
      make("span", { className: refused ? "bad" : "" }, news),
    );
    this.#showButtons(this.#moves, moves, "");
    this.#showButtons(this.#actions, actions, "quiet");
    const items = made.map(({ name, narration, waste }) => {
      const remark = waste && make("span", { className: "bad" }, waste);
      return make("li", {}, make("code", {}, name), ` ${narration} `, remark);
    });
    this.#made.replaceChildren(...items);
    [this.element.ariaLabel, this.#made.ariaLabel] = [t("web.game"), t("web.game.made")];
    this.#keys.textContent = t(KEY_HELP[puzzle]);
  }

  /** The buttons are changed in place, so that they keep the focus. */
  #showButtons(row: HTMLElement, buttons: GameButton[], style: string): void {
    if (row.children.length !== buttons.length) {
      row.replaceChildren(...buttons.map(({ key }) => button("", () => this.#press(key))));
    }
    buttons.forEach(({ label, name, hinted }, at) => {
      const element = row.children[at] as Element;
      setWords(element, label);
      [element.ariaLabel, element.className] = [name ?? null, hinted ? "main" : style];
    });
  }

  #press(key: string): boolean {
    if (!this.#played?.game.press(key)) return false;
    this.#played.keys += `${key} `;
    this.#onPress(this.#played.keys);
    return true;
  }
}

/** As the engine names it: `left`, `ctrl+left`, `enter`, `1` or `h`. */
function keyName({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // A shortcut is the browser's, as Alt with an arrow is.
  if (altKey || metaKey) return "";
  const way = /^Arrow(.*)/.exec(key)?.[1]?.toLowerCase();
  if (way) return ctrlKey || shiftKey ? `ctrl+${way}` : way;
  // A letter goes by `code`, which a Korean layout leaves as it is.
  return ctrlKey && key !== "Enter" ? "" : (/^Key(.)$/.exec(code)?.[1] ?? key).toLowerCase();
}
