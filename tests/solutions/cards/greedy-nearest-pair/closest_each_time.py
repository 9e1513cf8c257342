# Fault: always takes the closest card (the first in reading order on a tie) and then its twin.
def neighbours(board, r, c):
    for dr, dc in zip((1, -1, 0, 0), (0, 0, 1, -1), strict=True):
        nr, nc = r, c
        while nr + dr in range(4) and nc + dc in range(4):
            nr, nc = nr + dr, nc + dc
            if (nr, nc) == (r + dr, c + dc):
                yield nr, nc
            if board[nr][nc]:
                break
        yield nr, nc


def presses(board, start, target):
    reached, count = {start}, 0
    while target not in reached:
        reached = {cell for r, c in reached for cell in neighbours(board, r, c)}
        count += 1
    return count


def solution(board, r, c):
    answer, cursor = 0, (r, c)
    while cards := [(i, j) for i in range(4) for j in range(4) if board[i][j]]:
        keys, (r, c) = min((presses(board, cursor, card), card) for card in cards)
        cards.remove((r, c))
        cursor = next((i, j) for i, j in cards if board[i][j] == board[r][c])
        answer += keys + presses(board, (r, c), cursor) + 2
        board[r][c] = board[cursor[0]][cursor[1]] = 0
    return answer
