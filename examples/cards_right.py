# A right solution, as in docs/learn/cards.md.
from collections import deque

DIRECTIONS = (-1, 0), (1, 0), (0, -1), (0, 1)


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def keys_between(board, start, end):
    queue, seen = deque([(*start, 0)]), {start}
    while True:
        r, c, keys = queue.popleft()
        if (r, c) == end:
            return keys
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if not inside(nr, nc):
                continue
            jr, jc = nr, nc
            while board[jr][jc] == 0 and inside(jr + dr, jc + dc):
                jr, jc = jr + dr, jc + dc
            for cell in (nr, nc), (jr, jc):
                if cell not in seen:
                    seen.add(cell)
                    queue.append((*cell, keys + 1))


def solution(board, r, c):
    pairs, known = {}, {}
    for row in range(4):
        for col in range(4):
            if board[row][col] != 0:
                pairs.setdefault(board[row][col], []).append((row, col))

    def clear(left, cursor):
        if (left, cursor) not in known:
            totals = []
            for label in left:
                a, b = pairs[label]
                for first, second in (a, b), (b, a):
                    keys = keys_between(board, cursor, first) + keys_between(board, first, second)
                    board[a[0]][a[1]] = board[b[0]][b[1]] = 0
                    totals.append(keys + 2 + clear(left - {label}, second))
                    board[a[0]][a[1]] = board[b[0]][b[1]] = label
            known[left, cursor] = min(totals, default=0)
        return known[left, cursor]

    return clear(frozenset(pairs), (r, c))
