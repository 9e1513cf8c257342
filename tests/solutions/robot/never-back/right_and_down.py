# Fault: slides only right and down, since the goal lies that way.
import math
from collections import defaultdict, deque


def solution(board):
    n = len(board)
    walls = defaultdict(lambda: 1, {(r, c): board[r][c] for r in range(n) for c in range(n)})
    best = defaultdict(lambda: math.inf, {(0, 0, "h"): 0})
    queue = deque(best)
    while queue:
        r, c, lie = pose = queue.popleft()
        options = [(r, c + 1, lie), (r + 1, c, lie)]
        if lie == "h":
            options += [
                (top, c + k, "v")
                for top in (r - 1, r)
                for k in (0, 1)
                if not walls[top, c + 1 - k] + walls[top + 1, c + 1 - k]
            ]
        else:
            options += [
                (r + k, left, "h")
                for left in (c - 1, c)
                for k in (0, 1)
                if not walls[r + 1 - k, left] + walls[r + 1 - k, left + 1]
            ]
        for i, j, way in options:
            other = (i, j + 1) if way == "h" else (i + 1, j)
            if not walls[i, j] and not walls[other] and best[pose] + 1 < best[i, j, way]:
                best[i, j, way] = best[pose] + 1
                queue.append((i, j, way))
    return min(best[n - 1, n - 2, "h"], best[n - 2, n - 1, "v"])
