// What a click does to a board, and the text that comes of it. The engine says if that is legal.

import type { Board, Puzzle } from "../engine/types";
import { ends } from "./link";

export const TOOLS = { cards: ["card", "cursor"], robot: ["wall", "start", "goal"] } as const;
export type Tool = (typeof TOOLS)[Puzzle][number];

/** The label that is on one card only. */
function unpaired({ board }: Board): number | undefined {
  const labels = board.flat().filter(Boolean);
  return labels.find((label) => labels.indexOf(label) === labels.lastIndexOf(label));
}

export function withCell(board: Board, row: number, col: number, value: number): Board {
  return { ...board, board: board.board.with(row, (board.board[row] ?? []).with(col, value)) };
}

export function use(tool: Tool, board: Board, row: number, col: number): Board {
  const isTaken = Boolean(board.board[row]?.[col]);
  switch (tool) {
    case "card": {
      let unused = 1;
      while (board.board.flat().includes(unused)) unused += 1;
      return withCell(board, row, col, isTaken ? 0 : (unpaired(board) ?? unused));
    }
    case "cursor":
      return { ...board, r: row, c: col };
    case "wall":
      return withCell(board, row, col, Number(!isTaken));
    case "start": {
      const [top, left, lying] = ends(board).start;
      const turns = top === row && left === col;
      return { ...board, start: [row, col, (lying === "h") === turns ? "v" : "h"] };
    }
    case "goal":
      return { ...board, goal: [row, col] };
  }
}

/** A square of this side, with what still fits. */
export function resized(puzzle: Puzzle, old: Board, side: number): Board {
  const { board, r = 0, c = 0, start, goal } = old;
  const fit = (at: number, room = 1) => Math.min(at, side - room);
  const line = <T>(make: (at: number) => T) => Array.from({ length: side }, (_, at) => make(at));
  const rows = line((row) => line((col) => board[row]?.[col] ?? 0));
  if (puzzle === "cards") return { board: rows, r: fit(r), c: fit(c) };
  const [height, width] = start?.[2] === "v" ? [2, 1] : [1, 2];
  return {
    board: rows,
    start: start && [fit(start[0], height), fit(start[1], width), start[2]],
    goal: goal && [fit(goal[0]), fit(goal[1])],
  };
}

/** As the site writes it, unless its ends are not the contest's. */
export function write(drawn: Board): string {
  const { board, r, c, start, goal } = drawn;
  const isUsual = JSON.stringify(ends(drawn)) === JSON.stringify(ends({ board }));
  if (!isUsual) return JSON.stringify({ board, start, goal });
  return JSON.stringify(board) + (r === undefined ? "" : `, ${r}, ${c}`);
}
