// Fault: `r > 1` for `r > 0`, so an upright robot never slides up into the first row.
function solution(board) {
  const m = board.length - 1;
  const flat = board.map(() => []);
  const upright = board.map(() => []);
  const queue = [[flat, 0, 0, 0]];
  for (const [table, r, c, t] of queue) {
    if (table[r][c]) continue;
    table[r][c] = true;
    if (r + c === 2 * m - 1) return t;
    const go = (...pose) => queue.push([...pose, t + 1]);
    if (table === flat) {
      if (c > 0 && !board[r][c - 1]) go(flat, r, c - 1);
      if (c + 1 < m && !board[r][c + 2]) go(flat, r, c + 1);
      for (const row of [r - 1, r + 1]) {
        if (row < 0 || row > m || board[row][c] || board[row][c + 1]) continue;
        go(flat, row, c);
        go(upright, Math.min(r, row), c);
        go(upright, Math.min(r, row), c + 1);
      }
    } else {
      if (r > 1 && !board[r - 1][c]) go(upright, r - 1, c);
      if (r + 1 < m && !board[r + 2][c]) go(upright, r + 1, c);
      const left = c > 0 && !board[r][c - 1] && !board[r + 1][c - 1];
      const right = c < m && !board[r][c + 1] && !board[r + 1][c + 1];
      if (left) go(upright, r, c - 1);
      if (right) go(upright, r, c + 1);
      if (left) go(flat, r, c - 1);
      if (left) go(flat, r + 1, c - 1);
      if (right) go(flat, r, c);
      if (right) go(flat, r + 1, c);
    }
  }
  return 0;
}
