# Passes both official examples, yet is wrong. To see why: fewest check cards THIS_FILE
from collections import deque
from itertools import permutations


def ctrl(board, r, c, dr, dc):
    while 0 <= r + dr < 4 and 0 <= c + dc < 4:
        r, c = r + dr, c + dc
        if board[r][c]:
            break
    return r, c


def distance(board, start, end):
    keys = {start: 0}
    queue = deque([start])
    while end not in keys:
        r, c = queue.popleft()
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            for cell in (r + dr, c + dc), ctrl(board, r, c, dr, dc):
                if 0 <= cell[0] < 4 and 0 <= cell[1] < 4 and cell not in keys:
                    keys[cell] = keys[r, c] + 1
                    queue.append(cell)
    return keys[end]


def solution(board, r, c):
    pairs = {}
    for row in range(4):
        for col in range(4):
            if board[row][col]:
                pairs.setdefault(board[row][col], []).append((row, col))

    totals = []
    for order in permutations(pairs.values()):
        left = [row[:] for row in board]
        cursor, total = (r, c), 0
        for a, b in order:
            a_first = distance(left, cursor, a) + distance(left, a, b)
            b_first = distance(left, cursor, b) + distance(left, b, a)
            cursor = b if a_first <= b_first else a
            total += min(a_first, b_first) + 2
            left[a[0]][a[1]] = left[b[0]][b[1]] = 0
        totals.append(total)
    return min(totals)
