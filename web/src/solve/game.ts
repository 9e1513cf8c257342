// Playing a board, with keys or buttons.

import { film } from "../blocks/film";
import { button, make } from "../dom";
import { play } from "../engine";
import type { Game, Puzzle } from "../engine/types";
import { t } from "../words";

const ARROWS: Record<string, string> = { left: "←", up: "↑", down: "↓", right: "→" };
/** By `code`, which a Korean keyboard layout leaves as it is. */
const ACTIONS = { KeyH: "hint", KeyU: "undo", KeyR: "restart" } as const;
type Action = (typeof ACTIONS)[keyof typeof ACTIONS];
const ACTION_WORDS = { hint: "play.key.hint", undo: "play.key.undo", restart: "play.key.restart" };
const KEY_HELP = { cards: "web.game.keys.cards", robot: "web.game.keys.robot" };

export class GameView {
  readonly element = make("div", { className: "game", role: "group", tabIndex: 0 });
  readonly #puzzle: Puzzle;
  readonly #text: string;
  readonly #picture = make("div", {});
  readonly #status = make("p", { role: "status" });
  readonly #keys = make("small", { className: "keys" });
  /** The buttons stay as the moves change, so that they keep the focus. */
  readonly #moveButtons: HTMLButtonElement[];
  readonly #actionButtons: [Action, HTMLButtonElement][];
  #moves: string[] = [];
  #hints = 0;
  #isHintShown = false;
  #game: Game;

  constructor(puzzle: Puzzle, text: string) {
    [this.#puzzle, this.#text] = [puzzle, text];
    this.#game = this.#play();
    this.#moveButtons = this.#game.moves.map((_, at) =>
      button("", () => this.#move(this.#offered()[at])),
    );
    this.#actionButtons = Object.values(ACTIONS).map((it) => [
      it,
      button("", () => this.#act(it), "quiet"),
    ]);
    this.element.append(
      this.#picture,
      this.#status,
      make("div", { className: "pad" }, ...this.#moveButtons),
      make("div", { className: "row" }, ...this.#actionButtons.map(([, it]) => it)),
      this.#keys,
    );
    this.element.onkeydown = (event) => this.#press(event);
  }

  show(): void {
    const { picture, status, narration, refused, account, hint } = (this.#game = this.#play());
    // An illegal move is shown once, and then forgotten.
    if (refused) this.#moves.pop();
    this.#picture.replaceChildren(film(picture));
    const news = account.join(" ") || (this.#isHintShown ? hint?.words : narration);
    this.#status.replaceChildren(
      make("b", {}, status),
      make("span", { className: refused ? "bad" : "" }, news),
    );
    this.#offered().forEach((move, at) => {
      const className = this.#isHintShown && move === hint?.move ? "main" : "";
      Object.assign(this.#moveButtons[at] ?? {}, {
        textContent: label(move),
        ariaLabel: move,
        className,
      });
    });
    for (const [action, it] of this.#actionButtons) it.textContent = t(ACTION_WORDS[action]);
    this.element.ariaLabel = t("web.game");
    this.#keys.textContent = t(KEY_HELP[this.#puzzle]);
  }

  #play(): Game {
    return play(this.#puzzle, this.#text, this.#moves, this.#hints);
  }

  /** The four arrows, and then the jumps, or the turns in the order of the command's keys. */
  #offered(): string[] {
    const { moves } = this.#game;
    const ways = Object.keys(ARROWS);
    if (this.#puzzle === "cards") return [...ways, ...ways.map((way) => `ctrl+${way}`), "enter"];
    const pivots = moves.filter((move) => move.startsWith("cw"));
    return [...ways, ...pivots.flatMap((turn) => [`c${turn}`, turn])];
  }

  #move(move: string | undefined): void {
    if (!move || this.#game.account.length) return;
    this.#moves.push(move);
    this.#isHintShown = false;
    this.show();
  }

  #act(action: Action): void {
    if (action === "hint" && this.#isHintShown) return this.#move(this.#game.hint?.move);
    this.#isHintShown = action === "hint" && this.#game.hint !== null;
    this.#hints += Number(this.#isHintShown);
    if (action === "undo") this.#moves.pop();
    if (action === "restart") this.#moves = [];
    this.show();
  }

  #press(event: KeyboardEvent): void {
    const isHeld = event.ctrlKey || event.metaKey || event.altKey;
    const way = /^Arrow(.*)/.exec(event.key)?.[1]?.toLowerCase();
    const action = isHeld ? undefined : ACTIONS[event.code as keyof typeof ACTIONS];
    let move = way;
    if (this.#puzzle === "robot") {
      if (!isHeld && /^[1-4]$/.test(event.key)) move = this.#offered()[3 + Number(event.key)];
    } else if (way) {
      if (isHeld || event.shiftKey) move = `ctrl+${way}`;
    } else if (event.key === "Enter" && event.target === this.element) {
      move = "enter";
    }
    if (!action && !move) return;
    event.preventDefault();
    // From here on Enter is a move, and not a press of the last button.
    this.element.focus({ preventScroll: true });
    if (action) this.#act(action);
    else this.#move(move);
  }
}

function label(move: string): string {
  const [name = "", pivot] = move.split("@");
  if (pivot) return `${name === "cw" ? "↻" : "↺"} ${pivot}`;
  const [way = "", ctrl] = name.split("+").reverse();
  return (ctrl ? "Ctrl " : "") + (ARROWS[way] ?? "Enter");
}
