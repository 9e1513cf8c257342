// Fault: Ctrl is a move only when it finds a card.
const solution = (board, r, c) => {
  const first = [board.flat().join(""), r, c, "0"];
  const keys = new Map([[first.join(), 0]]);
  for (const [state, count] of keys) {
    const [text, row, col, holding] = state.split(",");
    if (!/[1-6]/.test(text)) return count;
    const visit = (...next) => keys.has(next.join()) || keys.set(next.join(), count + 1);
    for (const way of ["U", "D", "L", "R"]) {
      const line = [1, 2, 3]
        .map((n) => [+row + ({ U: -n, D: n }[way] ?? 0), +col + ({ L: -n, R: n }[way] ?? 0)])
        .filter((cell) => cell.every((i) => i >= 0 && i <= 3));
      const card = line.find(([i, j]) => text[i * 4 + j] !== "0");
      if (line.length) visit(text, ...line[0], holding);
      if (card) visit(text, ...card, holding);
    }
    const at = row * 4 + +col;
    if (text[at] === "0") continue;
    if (holding === "0") visit(text, row, col, at + 1);
    else if (holding - 1 !== at && text[holding - 1] === text[at])
      visit(text.replaceAll(text[at], "0"), row, col, 0);
  }
};
