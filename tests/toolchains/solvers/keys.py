def fewest_keys(board, r, c):
    cells = [label for row in board for label in row]
    layer = [(r * 4 + c, sum(1 << at for at in range(16) if cells[at]), -1)]
    seen, keys = set(layer), 0
    while all(cards for _, cards, _ in layer):
        following = []
        for at, cards, up in layer:
            if cards >> at & 1 and up < 0:
                following.append((at, cards, at))
            elif cards >> at & 1 and up != at and cells[up] == cells[at]:
                following.append((at, cards ^ 1 << at ^ 1 << up, -1))
            for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                line, row, col = [], at // 4 + down, at % 4 + right
                while 0 <= row < 4 and 0 <= col < 4 and not (line and cards >> line[-1] & 1):
                    line.append(row * 4 + col)
                    row, col = row + down, col + right
                following += [(to, cards, up) for to in line[:1] + line[-1:]]
        layer = set(following) - seen
        seen |= layer
        keys += 1
    return keys
