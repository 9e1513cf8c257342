// The second screen: a board, its answer and route, and the game.

import { copyable, input } from "../blocks/copy";
import { film } from "../blocks/film";
import { find, make } from "../dom";
import { loadEngine, solve, suite } from "../engine";
import type { Board, Puzzle } from "../engine/types";
import { notify } from "../notice";
import { inEachLocale, t } from "../locale";
import { Drawing, MAX_DRAWN_SIDE } from "./drawing";
import { GameView } from "./game";
import { follow, linkTo } from "./link";
import { resized, unpaired } from "./tools";

const SIDES = { cards: 8, robot: MAX_DRAWN_SIDE };

const choice = find("board-puzzle", HTMLSelectElement);
const side = find("side", HTMLSelectElement);
const text = find("board-text", HTMLTextAreaElement);
const answer = find("answer", HTMLElement);
const route = find("route", HTMLElement);
const share = find("share", HTMLElement);
const modes = { watch: find("watch", HTMLElement), play: find("play", HTMLElement) };

const drawing = new Drawing((drawn) => set(puzzle, drawn));
/** What was last written for the puzzle that is not shown. */
const written: Partial<Record<Puzzle, string>> = {};
let puzzle: Puzzle = "cards";
/** The board that is drawn. It need not be a legal one. */
let board: Board | undefined;
let game: GameView | undefined;
let isPlaying = false;
let isStarted = false;

export async function openSolve(hash: string): Promise<void> {
  await loadEngine();
  const linked = hash === "#solve" ? undefined : follow(hash);
  if (typeof linked === "string") notify(linked);
  if (typeof linked === "object") set(linked.puzzle, linked.board);
  else if (!board) choose(puzzle);
  else show();
  if (!isStarted) start();
}

function start(): void {
  isStarted = true;
  choice.onchange = () => choose(choice.value as Puzzle);
  side.onchange = () => board && set(puzzle, resized(puzzle, board, Number(side.value)));
  find("clear", HTMLElement).onclick = () => {
    set(puzzle, resized(puzzle, { board: [] }, Math.min(board?.board.length ?? 4, SIDES[puzzle])));
  };
  text.oninput = () => {
    game = undefined;
    const solved = solve(puzzle, text.value);
    if (!("error" in solved)) return show(solved);
    // A board that only the other puzzle can read is that puzzle's.
    const other = puzzle === "cards" ? "robot" : "cards";
    const otherwise = solve(other, text.value);
    if ("error" in otherwise) return show(solved);
    puzzle = other;
    show(otherwise);
  };
  modes.watch.onclick = () => ((isPlaying = false), show());
  modes.play.onclick = () => ((isPlaying = true), show(), game?.element.focus());
  inEachLocale(show);
}

function choose(chosen: Puzzle): void {
  if (board) written[puzzle] = text.value;
  // The suite begins with the official examples.
  set(chosen, suite(chosen, "").cases[0]?.input.board ?? { board: [] }, written[chosen]);
}

function set(to: Puzzle, drawn: Board, words = write(drawn)): void {
  [puzzle, board, game, text.value] = [to, drawn, undefined, words];
  show();
}

/** As the site writes it, unless it has ends of its own. */
function write(drawn: Board): string {
  if (drawn.start || drawn.goal) return JSON.stringify(drawn);
  return [JSON.stringify(drawn.board), drawn.r, drawn.c]
    .filter((it) => it !== undefined)
    .join(", ");
}

function show(solved = solve(puzzle, text.value)): void {
  if ("input" in solved) board = solved.input.board;
  if (!board) return;
  choice.value = puzzle;
  drawing.show(puzzle, board);
  showSides(board);
  const hasRoute = "input" in solved && solved.input.answer !== null;
  find("modes", HTMLElement).hidden = !hasRoute;
  if ("error" in solved) {
    const label = puzzle === "cards" && text.value === write(board) && unpaired(board);
    answer.replaceChildren(
      label ? make("p", {}, t("web.unpaired", { label })) : make("pre", {}, solved.error),
    );
    route.replaceChildren();
    return share.replaceChildren();
  }
  answer.replaceChildren(make("h2", { className: hasRoute ? "good" : "bad" }, solved.headline));
  [modes.watch.ariaPressed, modes.play.ariaPressed] = [String(!isPlaying), String(isPlaying)];
  if (isPlaying && hasRoute) {
    (game ??= new GameView(puzzle, text.value)).show();
    route.replaceChildren(game.element);
  } else {
    route.replaceChildren(film(solved.player));
  }
  const link = new URL(linkTo(puzzle, board), location.href).href;
  const isShown = !find("solve-screen", HTMLElement).hidden;
  if (isShown && link !== location.href) history.replaceState(null, "", link);
  const fields = board.start || board.goal ? [] : [input(solved.input, false)];
  share.replaceChildren(copyable(t("web.link"), link, "wide"), ...fields);
}

function showSides({ board: rows }: Board): void {
  const sides = Array.from({ length: SIDES[puzzle] - 2 }, (_, at) => at + 3);
  const options = sides.map((it) => new Option(`${it} × ${it}`, String(it)));
  const present = `${rows.length} × ${rows[0]?.length}`;
  const chosen =
    options.find((it) => it.text === present) ?? new Option(present, String(rows.length));
  side.replaceChildren(...new Set([...options, chosen]));
  chosen.selected = true;
}
