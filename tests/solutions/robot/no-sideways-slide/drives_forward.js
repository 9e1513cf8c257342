// Fault: drives only forwards and backwards; to go sideways it has to turn.
function solution(board) {
  const size = board.length;
  const cells = [...Array(size + 1).fill(1), ...board.flatMap((row) => [...row, 1])];
  const [right, down] = [1, size + 1];
  const goal = cells.length - 2;
  const times = new Map([[`${down} ${right}`, 0]]);
  for (const [pose, time] of times) {
    const [at, along] = pose.split(" ").map(Number);
    if (at + along === goal) return time;
    const across = along === right ? down : right;
    const next = [];
    if (cells[at - along] === 0) next.push(`${at - along} ${along}`);
    if (cells[at + 2 * along] === 0) next.push(`${at + along} ${along}`);
    for (const side of [-across, across]) {
      if (cells[at + side] !== 0 || cells[at + along + side] !== 0) continue;
      const corner = Math.min(at, at + side);
      next.push(`${corner} ${across}`, `${corner + along} ${across}`);
    }
    next.filter((key) => !times.has(key)).forEach((key) => times.set(key, time + 1));
  }
  return 0;
}
