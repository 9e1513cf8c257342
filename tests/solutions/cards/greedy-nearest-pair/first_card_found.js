// Fault: goes to whichever card the search meets first, then to its twin, and tries nothing else.
function solution(board, r, c) {
  let answer = 0;
  const valid = (row, col) => Math.min(row, col) >= 0 && Math.max(row, col) < 4;

  function flipNearest(wanted) {
    const queue = [{ row: r, col: c, keys: 0 }];
    const push = (row, col, keys) => {
      if (!queue.some((old) => old.row === row && old.col === col)) queue.push({ row, col, keys });
    };
    for (const { row, col, keys } of queue) {
      const label = board[row][col];
      if (wanted(label)) {
        [r, c, board[row][col]] = [row, col, 0];
        answer += keys + 1;
        return label;
      }
      [0, 0, 1, -1].forEach((dr, d) => {
        const dc = [1, -1, 0, 0][d];
        let n = 1;
        if (!valid(row + dr, col + dc)) return;
        push(row + dr, col + dc, keys + 1);
        while (!board[row + dr * n][col + dc * n] && valid(row + dr * (n + 1), col + dc * (n + 1)))
          n++;
        push(row + dr * n, col + dc * n, keys + 1);
      });
    }
  }

  while (board.flat().some(Boolean)) {
    const first = flipNearest((label) => label > 0);
    flipNearest((label) => label === first);
  }
  return answer;
}
