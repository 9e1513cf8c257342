// A right solution, as in docs/learn/robot.md.
const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

// The robot on one cell and the next one in a direction, with its top or left cell first.
function turned(r, c, dr, dc) {
  return [Math.min(r, r + dr), Math.min(c, c + dc), Math.max(r, r + dr), Math.max(c, c + dc)];
}

function nextPoses(wall, [r1, c1, r2, c2]) {
  const poses = [];
  for (let d = 0; d < 4; d++) {
    const [dr, dc] = [DR[d], DC[d]];
    if (wall[r1 + dr][c1 + dc] === 1 || wall[r2 + dr][c2 + dc] === 1) continue;
    poses.push([r1 + dr, c1 + dc, r2 + dr, c2 + dc]);
    // Sideways, those two cells complete the 2x2 square of a turn.
    if (r1 === r2 ? dr !== 0 : dc !== 0) poses.push(turned(r1, c1, dr, dc), turned(r2, c2, dr, dc));
  }
  return poses;
}

function solution(board) {
  const n = board.length;
  const border = Array(n + 2).fill(1);
  const wall = [border, ...board.map((row) => [1, ...row, 1]), border];
  const queue = [[[1, 1, 1, 2], 0]];
  const seen = new Set(["1,1,1,2"]);
  for (const [pose, seconds] of queue) {
    if (pose[2] === n && pose[3] === n) return seconds;
    for (const moved of nextPoses(wall, pose)) {
      if (seen.has(moved.join())) continue;
      seen.add(moved.join());
      queue.push([moved, seconds + 1]);
    }
  }
}
