# Takes the labels to be 1..n, and never presses Ctrl+up.
from collections import deque

DIRS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def ctrl(b, r, c, dr, dc):
    while inside(r + dr, c + dc):
        r, c = r + dr, c + dc
        if b[r][c]:
            break
    return r, c


def moves(b, r, c):
    steps = [(r + dr, c + dc) for dr, dc in DIRS if inside(r + dr, c + dc)]
    return steps + [ctrl(b, r, c, dr, dc) for dr, dc in DIRS[:3]]


def walk(b, s, t):
    dist, q = {s: 0}, deque([s])
    while t not in dist:
        p = q.popleft()
        for n in moves(b, *p):
            if n not in dist:
                dist[n] = dist[p] + 1
                q.append(n)
    return dist[t]


def solution(b, r, c):
    where, memo = {}, {}
    for i in range(16):
        if b[i // 4][i % 4]:
            where.setdefault(b[i // 4][i % 4], []).append((i // 4, i % 4))

    def go(at, left):
        if left and (at, left) not in memo:
            best = 999
            for k in left:
                p, q = where[k]
                plans = [(walk(b, at, x) + walk(b, x, y) + 2, y) for x, y in ((p, q), (q, p))]
                b[p[0]][p[1]] = b[q[0]][q[1]] = 0
                best = min([best] + [cost + go(end, left - {k}) for cost, end in plans])
                b[p[0]][p[1]] = b[q[0]][q[1]] = k
            memo[at, left] = best
        return memo.get((at, left), 0)

    return go((r, c), frozenset(range(1, len(where) + 1)))
