// Right: recursion on the board that is left, with a memo.
const DR = [-1, 0, 1, 0];
const DC = [0, 1, 0, -1];

function inside(r, c) {
  return r >= 0 && r < 4 && c >= 0 && c < 4;
}

function distances(board, sr, sc) {
  const dist = board.map((row) => row.map(() => -1));
  dist[sr][sc] = 0;
  const queue = [[sr, sc]];
  for (const [r, c] of queue) {
    for (let d = 0; d < 4; d++) {
      for (let step = 1; inside(r + DR[d] * step, c + DC[d] * step); step++) {
        const nr = r + DR[d] * step;
        const nc = c + DC[d] * step;
        const stops = board[nr][nc] !== 0 || !inside(nr + DR[d], nc + DC[d]);
        if ((step === 1 || stops) && dist[nr][nc] < 0) {
          dist[nr][nc] = dist[r][c] + 1;
          queue.push([nr, nc]);
        }
        if (stops) break;
      }
    }
  }
  return dist;
}

function solution(board, r, c, memo = new Map()) {
  const key = `${board}/${r}/${c}`;
  if (memo.has(key)) return memo.get(key);
  const cards = [];
  for (let i = 0; i < 4; i++) {
    for (let j = 0; j < 4; j++) if (board[i][j] > 0) cards.push([i, j]);
  }
  if (cards.length === 0) return 0;
  const fromCursor = distances(board, r, c);
  let best = Infinity;
  for (const [ar, ac] of cards) {
    const label = board[ar][ac];
    const [br, bc] = cards.find(([i, j]) => board[i][j] === label && (i !== ar || j !== ac));
    const keys = fromCursor[ar][ac] + distances(board, ar, ac)[br][bc] + 2;
    const rest = board.map((row) => row.map((card) => (card === label ? 0 : card)));
    best = Math.min(best, keys + solution(rest, br, bc, memo));
  }
  memo.set(key, best);
  return best;
}
