// Right: a pose is one cell and the direction of the other, with a 3-D array of times.
const DR = [0, 1, 0, -1];
const DC = [1, 0, -1, 0];

function solution(board) {
  const n = board.length;
  const open = (r, c) => r >= 0 && c >= 0 && r < n && c < n && board[r][c] === 0;
  const time = board.map((row) => row.map(() => [-1, -1, -1, -1]));
  const queue = [[0, 0, 0]];
  time[0][0][0] = 0;
  for (let head = 0; head < queue.length; head++) {
    const [r, c, d] = queue[head];
    const tailR = r + DR[d];
    const tailC = c + DC[d];
    if (r + c === 2 * n - 2 || tailR + tailC === 2 * n - 2) return time[r][c][d];
    const visit = (nr, nc, nd) => {
      if (time[nr][nc][nd] !== -1) return;
      time[nr][nc][nd] = time[r][c][d] + 1;
      queue.push([nr, nc, nd]);
    };
    for (let k = 0; k < 4; k++) {
      if (!open(r + DR[k], c + DC[k]) || !open(tailR + DR[k], tailC + DC[k])) continue;
      visit(r + DR[k], c + DC[k], d);
      if (k % 2 !== d % 2) {
        visit(r, c, k);
        visit(tailR, tailC, k);
      }
    }
  }
  return -1;
}
