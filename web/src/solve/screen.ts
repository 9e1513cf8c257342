// The second screen: a board, its answer and route, and the game.

import { copyable, input } from "../blocks/copy";
import { film } from "../blocks/film";
import { refusal } from "../blocks/refusal";
import { find, make } from "../dom";
import { isEngineLoaded, loadEngine, puzzleOf, solve } from "../engine";
import type { Board, Puzzle, Solved } from "../engine/types";
import { failureOf } from "../failure";
import { ifChanged, inEachLocale, t } from "../locale";
import { notify, notifyFailure } from "../notice";
import { Work } from "../work";
import { DESK, newDesk } from "./desk";
import { Drawing, MAX_DRAWN_SIDE } from "./drawing";
import { GameView } from "./game";
import { PLAY, follow, linkTo } from "./link";
import { resized, write } from "./tools";

const SIDES = { cards: 8, robot: MAX_DRAWN_SIDE };
const EMPTY_SIDES = { cards: 4, robot: 5 };
/** Safari allows a hundred changes of the address in thirty seconds. */
const ADDRESS_DELAY_MS = 350;

const screen = find("solve-screen", HTMLElement);
const choice = find("board-puzzle", HTMLSelectElement);
const side = find("side", HTMLSelectElement);
const field = find("board-text", HTMLTextAreaElement);
const answer = find("answer", HTMLElement);
const route = find("route", HTMLElement);
const share = find("share", HTMLElement);
const modes = { watch: find("watch", HTMLElement), play: find("play", HTMLElement) };

const work = new Work(DESK, find("earlier-boards", HTMLElement), changed);
const drawing = new Drawing(draw);
const game = new GameView((keys) => work.edit({ keys }));

/** What the engine has made of the text. The board need not be a legal one. */
let board: Board | null = null;
let solved: Solved | undefined;
let player: HTMLElement | undefined;
/** Set while the work has not changed since a link was opened. The address is then left alone. */
let link: "followed" | "broken" | undefined;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

export function startSolve(): void {
  choice.onchange = () => {
    const puzzle = choice.value as Puzzle;
    work.replace(work.find((desk) => desk.puzzle === puzzle) ?? newDesk(puzzle));
  };
  side.onchange = () => board && draw(resized(work.now.puzzle, board, Number(side.value)), true);
  find("clear", HTMLElement).onclick = () => draw(emptyBoard(), true);
  let isAllSelected = false;
  field.onbeforeinput = () => {
    isAllSelected = field.selectionEnd - field.selectionStart === field.value.length;
  };
  field.oninput = () => {
    setText(field.value, isAllSelected);
    loadEngine().then(tellPuzzle, () => {});
  };
  modes.watch.onclick = () => work.edit({ isPlaying: false });
  modes.play.onclick = () => (work.edit({ isPlaying: true }), game.element.focus());
  inEachLocale(show);
}

/** An entry of the history that has been shown before goes back to its work, and not its link. */
export async function openSolve(hash: string): Promise<void> {
  const known = work.find((desk) => desk.id === history.state);
  const linked = known || /^#solve/.test(hash) ? undefined : follow(hash);
  if (typeof linked === "string") notify(linked);
  else if (linked) work.replace(newDesk(linked.puzzle, write(linked.board), hash.includes(PLAY)));
  else if (known && known !== work.now) work.replace(known);
  link = typeof linked === "string" ? "broken" : linked && "followed";
  if (link !== "broken") history.replaceState(work.now.id, "");
  show();
  await loadEngine();
  show();
  if (link && work.now.isPlaying) game.element.focus();
}

function tellPuzzle(): void {
  const puzzle = puzzleOf(work.now.puzzle, work.now.text);
  if (puzzle !== work.now.puzzle) work.edit({ puzzle });
}

function emptyBoard(): Board {
  const { puzzle } = work.now;
  const length = Math.min(board?.board.length ?? EMPTY_SIDES[puzzle], SIDES[puzzle]);
  return resized(puzzle, { board: [] }, length);
}

/** A drawing also loses the form of a text that was pasted. */
function draw(drawn: Board, losesCells = false): void {
  setText(write(drawn), losesCells || !board || work.now.text !== write(board));
}

function setText(text: string, losesText: boolean): void {
  if (losesText || work.now.keys) work.replace({ text, keys: "" });
  else work.edit({ text });
}

function changed(): void {
  if (link === "broken") notify();
  link = undefined;
  show();
}

function show(): void {
  const { puzzle, text, keys, isPlaying } = work.now;
  choice.value = puzzle;
  if (field.value !== text) field.value = text;
  // The answer to another board would pass for that of the link.
  find("solved", HTMLElement).hidden = link === "broken";
  if (screen.hidden || !isEngineLoaded) return;
  try {
    showBoard(puzzle, text);
  } catch (error) {
    // The last board's answer must not pass for this one's.
    solved = undefined;
    for (const part of [answer, share]) part.replaceChildren();
    notifyFailure(failureOf(error));
  }

  const hasRoute = typeof solved?.answer === "number";
  find("modes", HTMLElement).hidden = !hasRoute;
  [modes.watch.ariaPressed, modes.play.ariaPressed] = [String(!isPlaying), String(isPlaying)];
  if (isPlaying && hasRoute) game.show(puzzle, text, keys);
  const shown = isPlaying && hasRoute ? game.element : solved && (player ??= film(solved.player));
  if (route.firstChild !== shown) route.replaceChildren(shown ?? "");
  showAddress(solved ? linkTo(puzzle, solved.board) : "#solve");
}

const showBoard = ifChanged((puzzle: Puzzle, text: string) => {
  const read = solve(puzzle, text);
  [board, solved, player] = [text.trim() ? read.board : emptyBoard(), undefined, undefined];
  drawing.show(puzzle, board, "refusal" in read ? read.refusal.cell : null);
  showSides(puzzle);
  if ("refusal" in read) {
    answer.replaceChildren(refusal(read.refusal, text));
    return share.replaceChildren();
  }
  solved = read;
  const headline = make("h2", { className: read.answer === null ? "bad" : "good" }, read.headline);
  answer.replaceChildren(headline, read.remark ? make("p", {}, read.remark) : "");
  const address = new URL(linkTo(puzzle, read.board), location.href).href;
  const fields = read.board.start || read.board.goal ? [] : [input(read)];
  share.replaceChildren(copyable(t("web.link"), address, "wide"), ...fields);
});

function showSides(puzzle: Puzzle): void {
  side.disabled = !board;
  const rows = (board ?? emptyBoard()).board;
  const sides = Array.from({ length: SIDES[puzzle] - 2 }, (_, at) => at + 3);
  const options = sides.map((it) => new Option(`${it} × ${it}`, String(it)));
  const present = `${rows.length} × ${rows[0]?.length}`;
  const chosen =
    options.find((it) => it.text === present) ?? new Option(present, String(rows.length));
  side.replaceChildren(...new Set([...options, chosen]));
  chosen.selected = true;
}

function showAddress(hash: string): void {
  const { href } = location;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    if (!link && location.href === href) history.replaceState(work.now.id, "", hash);
  }, ADDRESS_DELAY_MS);
}
