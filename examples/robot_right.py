# A right solution: a breadth-first search over the pairs of cells that the robot covers.
from collections import deque


def solution(board):
    n = len(board)
    free = {(r, c) for r in range(n) for c in range(n) if board[r][c] == 0}

    def after_one_second(a, b):
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            next_a, next_b = (a[0] + dr, a[1] + dc), (b[0] + dr, b[1] + dc)
            if next_a in free and next_b in free:
                yield next_a, next_b
                # Wherever it can slide sideways, it can also turn about either cell.
                if next_a != b and next_b != a:
                    yield a, next_a
                    yield b, next_b

    start = frozenset([(0, 0), (0, 1)])
    seconds = {start: 0}
    queue = deque([start])
    while queue:
        robot = queue.popleft()
        if (n - 1, n - 1) in robot:
            return seconds[robot]
        for moved in map(frozenset, after_one_second(*robot)):
            if moved not in seconds:
                seconds[moved] = seconds[robot] + 1
                queue.append(moved)
