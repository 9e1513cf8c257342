// Passes both official examples, yet is wrong. To see why: fewest check cards THIS_FILE
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const inside = (r, c) => r >= 0 && r < 4 && c >= 0 && c < 4;

function ctrl(board, r, c, dr, dc) {
  while (inside(r + dr, c + dc)) {
    [r, c] = [r + dr, c + dc];
    if (board[r][c]) break;
  }
  return [r, c];
}

function distance(board, start, end) {
  const seen = new Set([String(start)]);
  const queue = [[...start, 0]];
  for (const [r, c, keys] of queue) {
    if (r === end[0] && c === end[1]) return keys;
    for (const [dr, dc] of WAYS) {
      for (const cell of [[r + dr, c + dc], ctrl(board, r, c, dr, dc)]) {
        if (!inside(...cell) || seen.has(String(cell))) continue;
        seen.add(String(cell));
        queue.push([...cell, keys + 1]);
      }
    }
  }
}

function clear(board, cursor, pairs) {
  if (pairs.length === 0) return 0;
  const totals = pairs.map((pair) => {
    const [a, b] = pair;
    const aFirst = distance(board, cursor, a) + distance(board, a, b);
    const bFirst = distance(board, cursor, b) + distance(board, b, a);
    const left = board.map((row) => [...row]);
    left[a[0]][a[1]] = left[b[0]][b[1]] = 0;
    const others = pairs.filter((other) => other !== pair);
    return Math.min(aFirst, bFirst) + 2 + clear(left, aFirst <= bFirst ? b : a, others);
  });
  return Math.min(...totals);
}

function solution(board, r, c) {
  const pairs = {};
  board.forEach((line, row) =>
    line.forEach((label, col) => label && (pairs[label] ??= []).push([row, col])),
  );
  return clear(board, [r, c], Object.values(pairs));
}
