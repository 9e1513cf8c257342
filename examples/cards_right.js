// A right solution, as in docs/learn/cards.md.
const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function inside(r, c) {
  return r >= 0 && r < 4 && c >= 0 && c < 4;
}

function keysBetween(board, start, end) {
  const queue = [[...start, 0]];
  const seen = new Set([start.join()]);
  for (const [r, c, keys] of queue) {
    if (r === end[0] && c === end[1]) return keys;
    for (let d = 0; d < 4; d++) {
      const step = [r + DR[d], c + DC[d]];
      if (!inside(...step)) continue;
      let [jr, jc] = step;
      while (board[jr][jc] === 0 && inside(jr + DR[d], jc + DC[d])) {
        jr += DR[d];
        jc += DC[d];
      }
      for (const cell of [step, [jr, jc]]) {
        if (seen.has(cell.join())) continue;
        seen.add(cell.join());
        queue.push([...cell, keys + 1]);
      }
    }
  }
}

function solution(board, r, c) {
  const pairs = new Map();
  for (let row = 0; row < 4; row++) {
    for (let col = 0; col < 4; col++) {
      const label = board[row][col];
      if (label !== 0) pairs.set(label, [...(pairs.get(label) ?? []), [row, col]]);
    }
  }
  const known = new Map();

  function clear(left, cursor) {
    if (left.length === 0) return 0;
    const state = `${left} at ${cursor}`;
    if (known.has(state)) return known.get(state);
    let best = Infinity;
    for (const label of left) {
      const rest = left.filter((other) => other !== label);
      for (let first = 0; first < 2; first++) {
        const [a, b] = [pairs.get(label)[first], pairs.get(label)[1 - first]];
        const keys = keysBetween(board, cursor, a) + keysBetween(board, a, b) + 2;
        board[a[0]][a[1]] = board[b[0]][b[1]] = 0;
        best = Math.min(best, keys + clear(rest, b));
        board[a[0]][a[1]] = board[b[0]][b[1]] = label;
      }
    }
    known.set(state, best);
    return best;
  }

  return clear([...pairs.keys()], [r, c]);
}
