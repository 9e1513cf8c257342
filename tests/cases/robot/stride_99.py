# Its visited key makes the last column of a 100x100 map collide with the first.
from collections import deque


def solution(board):
    n = len(board)

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    start = ((0, 0), (0, 1))

    def key(pose):
        return (pose[0][0] * 99 + pose[0][1], pose[0][0] == pose[1][0])

    seen = {key(start)}
    todo = deque([(start, 0)])
    while todo:
        (a, b), t = todo.popleft()
        if (n - 1, n - 1) in (a, b):
            return t
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            p, q = (a[0] + dr, a[1] + dc), (b[0] + dr, b[1] + dc)
            if not (free(*p) and free(*q)):
                continue
            if key((p, q)) not in seen:
                seen.add(key((p, q)))
                todo.append(((p, q), t + 1))
            if (a[0] == b[0]) == (dr != 0):
                for turn in (tuple(sorted((a, p))), tuple(sorted((b, q)))):
                    if key(turn) not in seen:
                        seen.add(key(turn))
                        todo.append((turn, t + 1))
