// Playing a board, with keys or buttons. The engine has the rules, the undo and the hints.

import { film } from "../blocks/film";
import { button, make } from "../dom";
import { newGame } from "../engine";
import type { Game, GameButton, Puzzle } from "../engine/types";
import { t } from "../locale";

const KEY_HELP = { cards: "web.game.keys.cards", robot: "web.game.keys.robot" };

export class GameView {
  readonly element = make("div", { className: "game", role: "group", tabIndex: 0 });
  readonly #puzzle: Puzzle;
  readonly #game: Game;
  readonly #picture = make("div", {});
  readonly #status = make("p", { role: "status" });
  readonly #moves = make("div", { className: "pad" });
  readonly #actions = make("div", { className: "row" });
  readonly #keys = make("small", { className: "keys" });

  constructor(puzzle: Puzzle, text: string) {
    [this.#puzzle, this.#game] = [puzzle, newGame(puzzle, text)];
    this.element.append(this.#picture, this.#status, this.#moves, this.#actions, this.#keys);
    this.element.onkeydown = (event) => {
      // On a button, Enter presses that button.
      if (event.key === "Enter" && event.target !== this.element) return;
      if (!this.#press(keyName(event))) return;
      event.preventDefault();
      this.element.focus({ preventScroll: true });
    };
  }

  show(): void {
    const { picture, status, news, refused, moves, actions } = this.#game.view();
    this.#picture.replaceChildren(film(picture));
    this.#status.replaceChildren(
      make("b", {}, status),
      make("span", { className: refused ? "bad" : "" }, news),
    );
    this.#showButtons(this.#moves, moves, "");
    this.#showButtons(this.#actions, actions, "quiet");
    this.element.ariaLabel = t("web.game");
    this.#keys.textContent = t(KEY_HELP[this.#puzzle]);
  }

  /** The buttons are changed in place, so that they keep the focus. */
  #showButtons(row: HTMLElement, buttons: GameButton[], style: string): void {
    buttons.forEach(({ key, label, name, hinted }, at) => {
      const element = row.children[at] ?? row.appendChild(button("", () => this.#press(key)));
      const className = hinted ? "main" : style;
      Object.assign(element, { textContent: label, ariaLabel: name ?? null, className });
    });
  }

  #press(key: string): boolean {
    const isUsed = this.#game.press(key);
    if (isUsed) this.show();
    return isUsed;
  }
}

/** As the engine names it: `left`, `ctrl+left`, `enter`, `1` or `h`. */
function keyName({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isHeld = ctrlKey || metaKey || altKey;
  const way = /^Arrow(.*)/.exec(key)?.[1]?.toLowerCase();
  if (way) return isHeld || shiftKey ? `ctrl+${way}` : way;
  // A shortcut is the browser's. A letter goes by `code`, which a Korean layout leaves as it is.
  return isHeld && key !== "Enter" ? "" : (/^Key(.)$/.exec(code)?.[1] ?? key).toLowerCase();
}
