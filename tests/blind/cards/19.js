const dr = [-1, 0, 1, 0];
const dc = [0, 1, 0, -1];
const out = (r, c) => r < 0 || r > 3 || c < 0 || c > 3;

function jump(board, r, c, d) {
  let nr = r;
  let nc = c;
  for (let k = 0; k < 2; k++) {
    if (out(nr + dr[d], nc + dc[d])) break;
    nr += dr[d];
    nc += dc[d];
    if (board[nr][nc] !== 0) return [nr, nc];
  }
  return [nr, nc];
}

function getCount(board, from, to) {
  const visited = new Set([from[0] * 4 + from[1]]);
  const queue = [[from[0], from[1], 0]];
  while (queue.length > 0) {
    const [r, c, count] = queue.shift();
    if (r === to[0] && c === to[1]) return count + 1;
    for (let d = 0; d < 4; d++) {
      for (const [nr, nc] of [[r + dr[d], c + dc[d]], jump(board, r, c, d)]) {
        if (out(nr, nc) || visited.has(nr * 4 + nc)) continue;
        visited.add(nr * 4 + nc);
        queue.push([nr, nc, count + 1]);
      }
    }
  }
  return Infinity;
}

function solution(board, r, c) {
  const cards = new Map();
  board.forEach((row, i) =>
    row.forEach((v, j) => {
      if (v !== 0) cards.set(v, [...(cards.get(v) || []), [i, j]]);
    }),
  );
  let answer = Infinity;
  const dfs = (cursor, rest, total) => {
    if (total >= answer) return;
    if (rest.length === 0) answer = total;
    for (const num of rest) {
      const [p, q] = cards.get(num);
      for (const [a, b] of [[p, q]]) {
        const cost = getCount(board, cursor, a) + getCount(board, a, b);
        board[a[0]][a[1]] = 0;
        board[b[0]][b[1]] = 0;
        dfs(
          b,
          rest.filter((v) => v !== num),
          total + cost,
        );
        board[a[0]][a[1]] = num;
        board[b[0]][b[1]] = num;
      }
    }
  };
  dfs([r, c], [...cards.keys()], 0);
  return answer;
}
