# Flips whichever card its search meets first, and never compares two orders.
from collections import deque
from itertools import permutations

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
    return steps + [ctrl(b, r, c, dr, dc) for dr, dc in DIRS]


def flip(b, s, label):
    dist, q = {s: 0}, deque([s])
    while True:
        p = q.popleft()
        if b[p[0]][p[1]] == label:
            b[p[0]][p[1]] = 0
            return p, dist[p] + 1
        for n in moves(b, *p):
            if n not in dist:
                dist[n] = dist[p] + 1
                q.append(n)


def solution(board, r, c):
    best = 999
    for order in permutations({x for row in board for x in row} - {0}):
        b, at, keys = [row[:] for row in board], (r, c), 0
        for label in order:
            for _ in range(2):
                at, cost = flip(b, at, label)
                keys += cost
        best = min(best, keys)
    return best
