// A board as the end of an address. It has no character that Markdown or a chat would break at.
//
//     #v1/cards/1003-2000-0002-3010/1.0           rows, then the cursor
//     #v1/robot/00011-00010-01011/0.0.h/2.2       rows, then the start and the goal
//
// If a label has more than one digit, a full stop follows every cell. With `/play` after it, a link
// opens the game. Links are kept in blogs, so a later version must still read this one.

import type { Board, Puzzle } from "../engine/types";

export const PLAY = "/play";
/** A sentence may go on after a link, as with `.` or `)`. */
const END = /(?:\/play)?(?!\.?[\w/-])/.source;
const CARDS = new RegExp(/^#v1\/cards\/([\d.-]+)\/(\d+)\.(\d+)/.source + END);
const ROBOT = new RegExp(/^#v1\/robot\/([01-]+)\/(\d+)\.(\d+)\.([hv])\/(\d+)\.(\d+)/.source + END);

export function ends({ board, start, goal }: Board): Required<Pick<Board, "start" | "goal">> {
  return {
    start: start ?? [0, 0, "h"],
    goal: goal ?? [board.length - 1, (board[0]?.length ?? 1) - 1],
  };
}

export function linkTo(puzzle: Puzzle, board: Board): string {
  const stop = board.board.flat().some((label) => label > 9) ? "." : "";
  const rows = board.board.map((row) => row.join(stop) + stop).join("-");
  const places = puzzle === "cards" ? [[board.r, board.c]] : Object.values(ends(board));
  return ["#v1", puzzle, rows, ...places.map((place) => place.join("."))].join("/");
}

/** The board, or the key of the words that say why there is none. */
export function follow(link: string): { puzzle: Puzzle; board: Board } | string {
  const [, rows, ...rest] = CARDS.exec(link) ?? ROBOT.exec(link) ?? [];
  if (!rows) return /^#v1\b/.test(link) ? "web.link.broken" : "web.link.newer";
  const cell = rows.includes(".") ? /\d+/g : /\d/g;
  const board = rows.split("-").map((row) => (row.match(cell) ?? []).map(Number));
  const [r = 0, c = 0, , row = 0, col = 0] = rest.map(Number);
  if (rest.length === 2) return { puzzle: "cards", board: { board, r, c } };
  const lying = rest[2] === "v" ? "v" : "h";
  return { puzzle: "robot", board: { board, start: [r, c, lying], goal: [row, col] } };
}
