function solution(board) {
  const n = board.length;
  const wall = Array(n + 2).fill(1);
  const map = [wall, ...board.map((row) => [1, ...row, 1]), wall];
  const seen = map.map((row) => row.map(() => [false, false]));
  const queue = [{ y: 1, x: 1, dir: 0, sec: 0 }];
  seen[1][1][0] = true;

  while (queue.length) {
    const { y, x, dir, sec } = queue.pop();
    const ty = y + dir;
    const tx = x + 1 - dir;
    if (ty === n && tx === n) return sec;

    const next = [];
    for (const [dy, dx] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      if (map[y + dy][x + dx] || map[ty + dy][tx + dx]) continue;
      next.push([y + dy, x + dx, dir]);
    }
    for (const k of [1, -1]) {
      const back = Math.min(k, 0);
      if (dir === 0 && !map[y + k][x] && !map[ty + k][tx]) {
        next.push([y + back, x, 1], [y + back, tx, 1]);
      }
      if (dir === 1 && !map[y][x + k] && !map[ty][tx + k]) {
        next.push([y, x + back, 0]);
      }
    }
    for (const [ny, nx, nd] of next) {
      if (seen[ny][nx][nd]) continue;
      seen[ny][nx][nd] = true;
      queue.push({ y: ny, x: nx, dir: nd, sec: sec + 1 });
    }
  }
  return 0;
}
