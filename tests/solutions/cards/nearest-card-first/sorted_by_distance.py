# Fault: always flips the nearer card of a pair first; on a tie, the first in reading order.
def distances(cards, start):
    dist = {start: 0}
    todo = [start]
    for r, c in todo:
        lines = (
            [(i, c) for i in range(r - 1, -1, -1)],
            [(i, c) for i in range(r + 1, 4)],
            [(r, j) for j in range(c - 1, -1, -1)],
            [(r, j) for j in range(c + 1, 4)],
        )
        for line in filter(None, lines):
            stops = [cell for cell in line if cell in cards] or line[-1:]
            for cell in {line[0], stops[0]} - dist.keys():
                dist[cell] = dist[r, c] + 1
                todo.append(cell)
    return dist


def clear(cards, cursor):
    dist = distances(cards, cursor)
    totals = []
    for label in set(cards.values()):
        near, far = sorted((cell for cell in cards if cards[cell] == label), key=dist.get)
        rest = {cell: other for cell, other in cards.items() if other != label}
        totals.append(dist[near] + distances(cards, near)[far] + 2 + clear(rest, far))
    return min(totals, default=0)


def solution(board, r, c):
    return clear({(i, j): v for i, row in enumerate(board) for j, v in enumerate(row) if v}, (r, c))
