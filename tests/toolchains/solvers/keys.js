/* exported fewestKeys */
function fewestKeys(board, r, c) {
  const cells = board.flat();
  const all = cells.reduce((cards, label, at) => (label ? cards | (1 << at) : cards), 0);
  const queue = [[r * 4 + c, all, 16, 0]];
  const seen = new Set();
  const reach = (at, cards, up, keys) => {
    const state = (cards * 17 + up) * 16 + at;
    if (!seen.has(state)) queue.push([at, cards, up, keys]);
    seen.add(state);
  };
  for (const [at, cards, up, keys] of queue) {
    if (cards === 0) return keys;
    if ((cards >> at) & 1) {
      if (up === 16) reach(at, cards, at, keys + 1);
      else if (up !== at && cells[up] === cells[at])
        reach(at, cards ^ (1 << at) ^ (1 << up), 16, keys + 1);
    }
    for (const step of [1, -1, 4, -4]) {
      const canStep = (from) =>
        from + step >= 0 && from + step < 16 && Math.abs(((from + step) % 4) - (from % 4)) < 2;
      if (!canStep(at)) continue;
      let to = at + step;
      reach(to, cards, up, keys + 1);
      while (!((cards >> to) & 1) && canStep(to)) to += step;
      reach(to, cards, up, keys + 1);
    }
  }
}
