// Fault: follows only the cheaper order of each pair; on a tie it starts with the second card.
function solution(board, r, c) {
  const cells = board.flat();
  const jump = (at, dr, dc, ctrl) => {
    let [row, col] = [at >> 2, at & 3];
    while (board[row + dr]?.[col + dc] !== undefined) {
      row += dr;
      col += dc;
      if (!ctrl || cells[row * 4 + col]) break;
    }
    return row * 4 + col;
  };
  const walk = (from, to) => {
    let reached = new Set([from]);
    let keys = 0;
    for (; !reached.has(to); keys++) {
      const next = new Set();
      for (const at of reached) {
        for (const d of [-1, 1]) {
          next.add(jump(at, d, 0, false)).add(jump(at, d, 0, true));
          next.add(jump(at, 0, d, false)).add(jump(at, 0, d, true));
        }
      }
      reached = next;
    }
    return keys;
  };
  const dfs = (cursor) => {
    const totals = [];
    for (let label = 1; label <= 6; label++) {
      const [a, b] = [cells.indexOf(label), cells.lastIndexOf(label)];
      if (a < 0) continue;
      const ab = walk(cursor, a) + walk(a, b);
      const ba = walk(cursor, b) + walk(b, a);
      cells[a] = cells[b] = 0;
      totals.push(2 + (ab < ba ? ab + dfs(b) : ba + dfs(a)));
      cells[a] = cells[b] = label;
    }
    return totals.length ? Math.min(...totals) : 0;
  };
  return dfs(r * 4 + c);
}
