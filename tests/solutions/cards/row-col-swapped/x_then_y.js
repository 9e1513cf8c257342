// Fault: works in x and y throughout, and takes r for x.
class Game {
  constructor(board, x, y, held) {
    Object.assign(this, { board, x, y, held });
  }

  *next() {
    const { board, x, y, held } = this;
    for (let turn = 0, dx = 1, dy = 0; turn < 4; turn++, [dx, dy] = [-dy, dx]) {
      let [nx, ny] = [x + dx, y + dy];
      if (!(ny in board && nx in board)) continue;
      yield new Game(board, nx, ny, held);
      while (board[ny][nx] === 0 && ny + dy in board && nx + dx in board)
        [nx, ny] = [nx + dx, ny + dy];
      yield new Game(board, nx, ny, held);
    }
    if (board[y][x] && (!held || held === board[y][x])) {
      const rest = board.map((row) => [...row]);
      rest[y][x] = 0;
      yield new Game(rest, x, y, held ? 0 : board[y][x]);
    }
  }
}

function solution(board, r, c) {
  const seen = new Set();
  let games = [new Game(board, r, c, 0)];
  let answer = 0;
  while (games.every((game) => game.board.some((row) => row.some((card) => card)))) {
    games = games
      .flatMap((game) => [...game.next()])
      .filter((game) => {
        const key = JSON.stringify(game);
        return !seen.has(key) && seen.add(key);
      });
    answer++;
  }
  return answer;
}
