// Fault: marks a pose when it leaves the queue, so the same pose is queued over and over.
function solution(board) {
  const n = board.length;
  const blocked = (r, c) => r < 0 || r >= n || c < 0 || c >= n || board[r][c] === 1;
  const visited = new Set();
  const queue = [[0, 0, 0, 1, 0]];
  const offer = (r1, c1, r2, c2, time) => {
    const pose = r1 + c1 < r2 + c2 ? [r1, c1, r2, c2] : [r2, c2, r1, c1];
    if (!visited.has(pose.join())) queue.push([...pose, time]);
  };
  while (queue.length > 0) {
    const [r1, c1, r2, c2, time] = queue.shift();
    visited.add([r1, c1, r2, c2].join());
    if (r2 === n - 1 && c2 === n - 1) return time;
    for (let way = 0; way < 4; way++) {
      const dr = (way - 1) % 2;
      const dc = (way - 2) % 2;
      if (blocked(r1 + dr, c1 + dc) || blocked(r2 + dr, c2 + dc)) continue;
      offer(r1 + dr, c1 + dc, r2 + dr, c2 + dc, time + 1);
      if (dr * (r2 - r1) + dc * (c2 - c1) !== 0) continue;
      offer(r1, c1, r1 + dr, c1 + dc, time + 1);
      offer(r2, c2, r2 + dr, c2 + dc, time + 1);
    }
  }
}
