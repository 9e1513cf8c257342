// Fault: each second is one more call, so the stack overflows on the longest routes.
function solution(board) {
  const end = board.length - 1;
  const isFree = (r, c) => board[r]?.[c] === 0;
  const visited = {};

  function tick(robots, time) {
    const next = [];
    for (const { r, c, down, right } of robots) {
      const key = `${r},${c},${down}`;
      if (visited[key] || !isFree(r, c) || !isFree(r + down, c + right)) continue;
      visited[key] = true;
      if (r + down === end && c + right === end) return time;
      for (const d of [1, -1]) {
        next.push({ r: r + d, c, down, right }, { r, c: c + d, down, right });
        const [sideR, sideC] = [r + d * right, c + d * down];
        if (!isFree(sideR, sideC) || !isFree(sideR + down, sideC + right)) continue;
        const [top, left] = [Math.min(r, sideR), Math.min(c, sideC)];
        next.push({ r: top, c: left, down: right, right: down });
        next.push({ r: top + down, c: left + right, down: right, right: down });
      }
    }
    return tick(next, time + 1);
  }

  return tick([{ r: 0, c: 0, down: 0, right: 1 }], 0);
}
