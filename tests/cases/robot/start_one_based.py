# Starts on 1,1 and 1,2 of a board that counts from 0.
from collections import deque


def solution(board):
    n = len(board)

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    start = ((1, 1), (1, 2))
    seen = {start}
    todo = deque([(start, 0)])
    while todo:
        (a, b), t = todo.popleft()
        if (n - 1, n - 1) in (a, b):
            return t
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            p, q = (a[0] + dr, a[1] + dc), (b[0] + dr, b[1] + dc)
            if not (free(*p) and free(*q)):
                continue
            if (p, q) not in seen:
                seen.add((p, q))
                todo.append(((p, q), t + 1))
            if (a[0] == b[0]) == (dr != 0):
                for turn in (tuple(sorted((a, p))), tuple(sorted((b, q)))):
                    if turn not in seen:
                        seen.add(turn)
                        todo.append((turn, t + 1))
