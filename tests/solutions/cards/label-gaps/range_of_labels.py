# Fault: takes the labels to be 1..n, and so looks up one that is not there.
from collections import defaultdict
from functools import cache


def solution(board, r, c):
    where = defaultdict(list)
    for i in range(16):
        where[board[i // 4][i % 4]].append(divmod(i, 4))
    count = len(where) - 1

    @cache
    def leg(left, start, end):
        queue, seen = [(*start, 0)], set()
        for row, col, keys in queue:
            if (row, col) == end:
                return keys + 1
            if (row, col) in seen:
                continue
            seen.add((row, col))
            for dr, dc in (0, -1), (-1, 0), (0, 1), (1, 0):
                for far in range(1, 4):
                    nr, nc = min(3, max(0, row + dr * far)), min(3, max(0, col + dc * far))
                    if far != 2 or board[nr][nc] in left:
                        queue.append((nr, nc, keys + 1))
                    if board[nr][nc] in left:
                        break

    @cache
    def go(left, cursor):
        best = float("inf") if left else 0
        for label in left:
            first, second = where[label][0], where[label][1]
            for a, b in (first, second), (second, first):
                best = min(best, leg(left, cursor, a) + leg(left, a, b) + go(left - {label}, b))
        return best

    return go(frozenset(range(1, count + 1)), (r, c))
