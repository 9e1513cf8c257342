# Right: one search over the flattened board, the cursor and the face-up card.
from collections import deque


def solution(board, r, c):
    queue = deque([(tuple(card for row in board for card in row), r, c, -1, 0)])
    visited = set()
    while queue:
        cards, r, c, opened, count = queue.popleft()
        if (cards, r, c, opened) in visited:
            continue
        visited.add((cards, r, c, opened))
        if sum(cards) == 0:
            return count
        here = r * 4 + c
        if cards[here] != 0:
            if opened == -1:
                queue.append((cards, r, c, here, count + 1))
            elif opened != here and cards[opened] == cards[here]:
                rest = tuple(0 if card == cards[here] else card for card in cards)
                queue.append((rest, r, c, -1, count + 1))
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if nr < 0 or nr > 3 or nc < 0 or nc > 3:
                continue
            queue.append((cards, nr, nc, opened, count + 1))
            while cards[nr * 4 + nc] == 0 and 0 <= nr + dr < 4 and 0 <= nc + dc < 4:
                nr += dr
                nc += dc
            queue.append((cards, nr, nc, opened, count + 1))
