// Fault: the visited key joins row, column, row, column (counted from 1) with nothing between.
function solution(board) {
  const N = board.length;
  const wall = Array(N + 2).fill(1);
  const map = [wall, ...board.map((row) => [1, ...row, 1]), wall];
  const queue = [[[1, 1], [1, 2], 0]];
  const visited = new Set(["1112"]);
  while (queue.length) {
    const [left, right, count] = queue.shift();
    if ([left, right].some(([r, c]) => r === N && c === N)) return count;
    const candidates = [];
    for (let i = 0; i < 4; i++) {
      const shift = ([r, c]) => [r + [-1, 1, 0, 0][i], c + [0, 0, -1, 1][i]];
      const [a, b] = [shift(left), shift(right)];
      if (map[a[0]][a[1]] || map[b[0]][b[1]]) continue;
      candidates.push([a, b]);
      if (left[0] === right[0] ? i < 2 : i >= 2) candidates.push([left, a], [b, right]);
    }
    for (const [a, b] of candidates) {
      const key = a.join("") + b.join("");
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push([a, b, count + 1]);
    }
  }
  return 0;
}
