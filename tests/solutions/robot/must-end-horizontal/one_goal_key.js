// Fault: looks for one final pose, the horizontal one.
const solution = (board) => {
  const n = board.length;
  const id = (r, c, vertical) => (r * n + c) * 2 + vertical;
  const clear = (r, c, rows, cols) =>
    r >= 0 &&
    c >= 0 &&
    r + rows <= n &&
    c + cols <= n &&
    board.slice(r, r + rows).every((row) => !row.slice(c, c + cols).includes(1));
  const dist = [0];
  const todo = [[0, 0, 0]];
  for (const [r, c, v] of todo) {
    const options = [-1, 1].flatMap((d) => [
      [r + d, c, v],
      [r, c + d, v],
    ]);
    for (const [top, left] of [[r, c], v ? [r, c - 1] : [r - 1, c]]) {
      if (clear(top, left, 2, 2)) options.push([top, left, 1 - v], [top + v, left + 1 - v, 1 - v]);
    }
    for (const pose of options) {
      if (!clear(pose[0], pose[1], 1 + pose[2], 2 - pose[2]) || id(...pose) in dist) continue;
      dist[id(...pose)] = dist[id(r, c, v)] + 1;
      todo.push(pose);
    }
  }
  return dist[id(n - 1, n - 2, 0)];
};
