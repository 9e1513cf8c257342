function solution(board) {
  const N = board.length;
  const can = (r, c) => r >= 0 && c >= 0 && r < N && c < N && board[r][c] === 0;
  const visited = new Set(["0,0,0,1"]);
  const queue = [[0, 0, 0, 1, 0]];
  let head = 0;

  while (head < queue.length) {
    const [r1, c1, r2, c2, time] = queue[head++];
    if (r2 === N - 1 && c2 === N - 1) return time;
    const push = (...robot) => {
      const key = robot.join(",");
      if (visited.has(key)) return;
      visited.add(key);
      queue.push([...robot, time + 1]);
    };

    if (can(r1, c1 + 1) && can(r2, c2 + 1)) push(r1, c1 + 1, r2, c2 + 1);
    if (can(r1 + 1, c1) && can(r2 + 1, c2)) push(r1 + 1, c1, r2 + 1, c2);
    if (can(r1, c1 - 1) && can(r2, c2 - 1)) push(r1, c1 - 1, r2, c2 - 1);

    if (r1 === r2) {
      if (can(r1 + 1, c1) && can(r2 + 1, c2)) push(r1, c1, r1 + 1, c1);
      if (can(r2 + 1, c2) && can(r1 + 1, c1)) push(r2, c2, r2 + 1, c2);
      if (can(r1 - 1, c1) && can(r2 - 1, c2)) push(r1 - 1, c1, r1, c1);
      if (can(r2 - 1, c2) && can(r1 - 1, c1)) push(r2 - 1, c2, r2, c2);
    } else {
      if (can(r1, c1 + 1) && can(r2, c2 + 1)) push(r1, c1, r1, c1 + 1);
      if (can(r2, c2 + 1) && can(r1, c1 - 1)) push(r2, c2, r2, c2 + 1);
      if (can(r1, c1 - 1) && can(r2, c2 - 1)) push(r1, c1 - 1, r1, c1);
      if (can(r2, c2 - 1) && can(r1, c1 - 1)) push(r2, c2 - 1, r2, c2);
    }
  }
  return -1;
}
