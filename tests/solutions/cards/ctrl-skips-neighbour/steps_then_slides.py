# Fault: Ctrl carries on from the arrow's cell without looking at the card there.
from functools import lru_cache

BOARD = {complex(r, c) for r in range(4) for c in range(4)}


@lru_cache(None)
def cost(cards, start, end):
    front, keys = {start}, 1
    while end not in front:
        for cell in list(front):
            for step in 1, -1, 1j, -1j:
                to = cell + step
                if to in BOARD:
                    front.add(to)
                    while to + step in BOARD:
                        to += step
                        if to in cards:
                            break
                    front.add(to)
        keys += 1
    return keys


def solution(board, r, c):
    label = {cell: board[int(cell.real)][int(cell.imag)] for cell in BOARD}

    @lru_cache(None)
    def finish(cards, cursor):
        twins = [(a, b) for a in cards for b in cards if a != b and label[a] == label[b]]
        options = (
            cost(cards, cursor, a) + cost(cards, a, b) + finish(cards - {a, b}, b) for a, b in twins
        )
        return min(options, default=0)

    return finish(frozenset(cell for cell in BOARD if label[cell]), complex(r, c))
