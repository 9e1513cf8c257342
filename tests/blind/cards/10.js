function solution(board, r, c) {
  const cells = board.flat();
  const labels = [...new Set(cells)].filter((v) => v > 0);
  const full = (1 << labels.length) - 1;
  const inside = (y, x) => y >= 0 && y < 4 && x >= 0 && x < 4;

  function walk(from, to, mask) {
    const hasCard = (p) => cells[p] > 0 && !(mask & (1 << labels.indexOf(cells[p])));
    const dist = Array(16).fill(-1);
    dist[from] = 0;
    const queue = [from];
    while (queue.length) {
      const p = queue.shift();
      for (const [dy, dx] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        let y = Math.floor(p / 4) + dy;
        let x = (p % 4) + dx;
        if (!inside(y, x)) continue;
        const next = [y * 4 + x];
        while (!hasCard(y * 4 + x) && inside(y + dy, x + dx)) {
          y += dy;
          x += dx;
        }
        next.push(y * 4 + x);
        for (const q of next) {
          if (dist[q] !== -1) continue;
          dist[q] = dist[p] + 1;
          queue.push(q);
        }
      }
    }
    return dist[to];
  }

  const dp = Array.from({ length: full + 1 }, () => Array(16).fill(Infinity));
  dp[0][r * 4 + c] = 0;
  for (let mask = 0; mask < full; mask++) {
    for (let p = 0; p < 16; p++) {
      if (dp[mask][p] === Infinity) continue;
      labels.forEach((label, i) => {
        if (mask & (1 << i)) return;
        const a = cells.indexOf(label);
        const b = cells.lastIndexOf(label);
        const after = mask | (1 << i);
        const ab = walk(p, a, mask) + walk(a, b, mask) + 2;
        const ba = walk(p, b, mask) + walk(a, b, mask) + 2;
        dp[after][b] = Math.min(dp[after][b], dp[mask][p] + ab);
        dp[after][a] = Math.min(dp[after][a], dp[mask][p] + ba);
      });
    }
  }
  return Math.min(...dp[full]);
}
