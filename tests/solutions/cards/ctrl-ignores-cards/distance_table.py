# Fault: counts keys along each axis from a table, as if Ctrl always ran to the edge.
from itertools import permutations

AXIS = [[0, 1, 2, 1], [1, 0, 1, 1], [1, 1, 0, 1], [1, 2, 1, 0]]


def gap(a, b):
    return AXIS[a[0]][b[0]] + AXIS[a[1]][b[1]]


def solution(board, r, c):
    pairs = [[(i, j) for i in range(4) for j in range(4) if board[i][j] == k] for k in range(1, 7)]
    answer = 10**9
    for order in permutations(filter(None, pairs)):
        ends = {(r, c): 0}
        for pair in order:
            ends = {
                b: min(keys + gap(end, a) for end, keys in ends.items()) + gap(a, b) + 2
                for a, b in permutations(pair)
            }
        answer = min(answer, *ends.values())
    return answer
