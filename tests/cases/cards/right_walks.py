# Right: a search for each walk, and every order of the pairs.
def keys_between(board, start, end):
    queue, seen = [(start[0], start[1], 0)], {start}
    for r, c, keys in queue:
        if (r, c) == end:
            return keys
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < 4 and 0 <= nc < 4):
                continue
            jr, jc = nr, nc
            while 0 <= jr + dr < 4 and 0 <= jc + dc < 4:
                if board[jr][jc] > 0:
                    break
                jr, jc = jr + dr, jc + dc
            for cell in (nr, nc), (jr, jc):
                if cell not in seen:
                    seen.add(cell)
                    queue.append((cell[0], cell[1], keys + 1))


def clear(board, cursor):
    totals = []
    for label in {label for row in board for label in row} - {0}:
        a, b = [(r, c) for r in range(4) for c in range(4) if board[r][c] == label]
        for first, second in (a, b), (b, a):
            keys = keys_between(board, cursor, first) + keys_between(board, first, second) + 2
            board[a[0]][a[1]] = board[b[0]][b[1]] = 0
            totals.append(keys + clear(board, second))
            board[a[0]][a[1]] = board[b[0]][b[1]] = label
    return min(totals, default=0)


def solution(board, r, c):
    return clear(board, (r, c))
