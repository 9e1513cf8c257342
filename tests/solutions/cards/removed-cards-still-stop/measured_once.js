// Fault: measures every distance once, on the full board.
function solution(board, r, c) {
  const flat = [].concat(...board);
  const edges = flat.map((_, from) => {
    const lines = [[], [], [], []];
    for (let i = from - 4; i >= 0; i -= 4) lines[0].push(i);
    for (let i = from + 4; i < 16; i += 4) lines[1].push(i);
    for (let i = from; i % 4 > 0; i--) lines[2].push(i - 1);
    for (let i = from; i % 4 < 3; i++) lines[3].push(i + 1);
    return lines
      .filter((line) => line.length)
      .flatMap((line) => [line[0], line.find((i) => flat[i]) ?? line.at(-1)]);
  });
  const dist = flat.map((_, from) => {
    const found = new Map([[from, 0]]);
    found.forEach((keys, at) =>
      edges[at].forEach((to) => found.has(to) || found.set(to, keys + 1)),
    );
    return found;
  });

  let answer = Number.MAX_SAFE_INTEGER;
  (function dfs(cards, at, keys) {
    if (!cards.length) answer = Math.min(answer, keys);
    if (keys >= answer) return;
    for (const a of cards) {
      const b = cards.find((i) => i !== a && flat[i] === flat[a]);
      dfs(
        cards.filter((i) => i !== a && i !== b),
        b,
        keys + dist[at].get(a) + dist[a].get(b) + 2,
      );
    }
  })(
    [...flat.keys()].filter((i) => flat[i]),
    r * 4 + c,
    0,
  );
  return answer;
}
