// Fault: the memo's key runs the mask and the cell together, so that 1,12 meets 11,2.
function solution(board, r, c) {
  const label = board.flat();
  const memo = {};

  function keys(mask, from, to) {
    const dist = Array(16).fill(null);
    const queue = [from];
    dist[from] = 0;
    while (dist[to] === null) {
      const at = queue.shift();
      const room = { 1: 3 - (at % 4), "-1": at % 4, 4: 3 - (at >> 2), "-4": at >> 2 };
      for (const step in room) {
        let far = Math.min(1, room[step]);
        const near = at + far * step;
        while (far < room[step] && !(mask & ((1 << label[at + far * step]) >> 1))) far++;
        for (const next of [near, at + far * step]) {
          if (dist[next] !== null) continue;
          dist[next] = dist[at] + 1;
          queue.push(next);
        }
      }
    }
    return dist[to] + 1;
  }

  function best(mask, at) {
    if (mask === 0) return 0;
    return (memo[`${mask}${at}`] ??= label.reduce((least, card, a) => {
      const bit = (1 << card) >> 1;
      if (!(mask & bit)) return least;
      const b = label.indexOf(card) + label.lastIndexOf(card) - a;
      return Math.min(least, keys(mask, at, a) + keys(mask, a, b) + best(mask - bit, b));
    }, Infinity));
  }

  return best(
    label.reduce((mask, card) => mask | ((1 << card) >> 1), 0),
    r * 4 + c,
  );
}
