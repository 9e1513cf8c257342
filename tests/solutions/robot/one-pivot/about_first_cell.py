# Fault: turns only about its top or left cell.
from itertools import count


def solution(board):
    last = len(board) - 1

    def fits(*cells):
        return all(0 <= r <= last and 0 <= c <= last and board[r][c] != 1 for r, c in cells)

    level, history = {((0, 0), (0, 1))}, set()
    for time in count():
        if not level:
            return -1
        if any(second == (last, last) for _, second in level):
            return time
        history |= level
        reached = set()
        for (r, c), (r2, c2) in level:
            for dr, dc in (-1, 0), (0, -1), (0, 1), (1, 0):
                first, second = (r + dr, c + dc), (r2 + dr, c2 + dc)
                if fits(first, second):
                    reached.add((first, second))
                    if abs(dr) != r2 - r:
                        reached.add(tuple(sorted([(r, c), first])))
        level = reached - history
