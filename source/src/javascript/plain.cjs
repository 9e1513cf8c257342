// A plain breadth-first search for either puzzle. A report gives its time beside a slow solution's.

"use strict";

const STEPS = [-1, 1].flatMap((step) => [
  [step, 0],
  [0, step],
]);

/** @type {(start: any, after: (state: any) => any[], isEnd: (state: any) => boolean) => number} */
function fewest(start, after, isEnd) {
  const seen = new Set([String(start)]);
  const isNew = (/** @type {any} */ state) => !seen.has(String(state)) && seen.add(String(state));
  let moves = 0;
  for (let states = [start]; !states.some(isEnd); moves++) {
    states = states.flatMap(after).filter(isNew);
  }
  return moves;
}

/** Cells are numbered row by row. @type {(board: number[][], r?: number, c?: number) => number} */
function solution(board, r, c = 0) {
  const [side, cells] = [board.length, board.flat()];
  /** -1 if it is off the board. @type {(cell: number, step: number[]) => number} */
  const beside = (cell, [down = 0, right = 0]) =>
    board[Math.floor(cell / side) + down]?.[(cell % side) + right] === undefined
      ? -1
      : cell + down * side + right;

  const robotMoves = (/** @type {[number, number]} */ [a, b]) =>
    STEPS.flatMap((step) => {
      const [x, y] = [beside(a, step), beside(b, step)];
      const turns = [[a, x].sort((p, q) => p - q), [b, y].sort((p, q) => p - q)];
      return cells[x] === 0 && cells[y] === 0 ? [[x, y], ...turns] : [];
    });

  const keys = (/** @type {[number, number, number]} */ [here, removed, faceUp]) => {
    const isCard = (/** @type {number} */ at) => cells[at] && !((removed >> (cells[at] ?? 0)) & 1);
    const ends = STEPS.filter((step) => beside(here, step) >= 0).flatMap((step) => {
      let stop = beside(here, step);
      while (!isCard(stop) && beside(stop, step) >= 0) stop = beside(stop, step);
      return [beside(here, step), stop];
    });
    const next = ends.map((end) => [end, removed, faceUp]);
    if (isCard(here) && faceUp < 0) next.push([here, removed, here]);
    const matches = here !== faceUp && cells[here] === cells[faceUp];
    return matches ? [...next, [here, removed | (1 << (cells[here] ?? 0)), -1]] : next;
  };

  if (r === undefined) return fewest([0, 1], robotMoves, (pose) => pose[1] === cells.length - 1);
  const all = cells.reduce((mask, label) => (label ? mask | (1 << label) : mask), 0);
  return fewest([r * side + c, 0, -1], keys, (state) => state[1] === all);
}

module.exports = { solution };
