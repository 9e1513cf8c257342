# Fault: prunes as if every pair left took five keys, where four can do.
answer = 999


def keys_between(cards, start, end):
    level = [start]
    for keys in range(7):
        if end in level:
            return keys
        following = set()
        for at in level:
            top, left = at % 4, at - at % 4
            for line in (
                range(at - 4, -1, -4),
                range(at + 4, top + 13, 4),
                range(at - 1, left - 1, -1),
                range(at + 1, left + 4),
            ):
                following.update(line[:1], [i for i in line if cards[i]][:1] or line[-1:])
        level = following


def search(cards, at, pairs, keys):
    global answer
    if keys + 5 * pairs > answer:
        return
    if pairs == 0:
        answer = keys
    for a, label in enumerate(cards):
        if label:
            b = next(i for i in range(16) if i != a and cards[i] == label)
            spent = keys_between(cards, at, a) + keys_between(cards, a, b) + 2
            search([0 if v == label else v for v in cards], b, pairs - 1, keys + spent)


def solution(board, r, c):
    cards = [*board[0], *board[1], *board[2], *board[3]]
    search(cards, r * 4 + c, len(set(cards)) - 1, 0)
    return answer
