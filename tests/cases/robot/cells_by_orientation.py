# Marks both cells, each with the orientation, and skips a pose when both are marked.
from collections import deque


def solution(board):
    n = len(board)

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    start = ((0, 0), (0, 1))
    seen = set()

    def fresh(a, b):
        marks = {(*a, a[0] == b[0]), (*b, a[0] == b[0])}
        new = not marks <= seen
        seen.update(marks)
        return new

    fresh(*start)
    todo = deque([(start, 0)])
    while todo:
        (a, b), t = todo.popleft()
        if (n - 1, n - 1) in (a, b):
            return t
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            p, q = (a[0] + dr, a[1] + dc), (b[0] + dr, b[1] + dc)
            if not (free(*p) and free(*q)):
                continue
            if fresh(p, q):
                todo.append(((p, q), t + 1))
            if (a[0] == b[0]) == (dr != 0):
                for turn in (tuple(sorted((a, p))), tuple(sorted((b, q)))):
                    if fresh(*turn):
                        todo.append((turn, t + 1))
