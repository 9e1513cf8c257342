from collections import deque
from itertools import permutations


def ctrl(board, r, c, dr, dc):
    origin = (r, c)
    while 0 <= r + dr < 4 and 0 <= c + dc < 4:
        r += dr
        c += dc
        if board[r][c] != 0:
            return r, c
    return origin


def bfs(board, start, end):
    q = deque([(start[0], start[1], 0)])
    seen = {start}
    while q:
        r, c, d = q.popleft()
        if (r, c) == end:
            return d
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            for nr, nc in ((r + dr, c + dc), ctrl(board, r, c, dr, dc)):
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    q.append((nr, nc, d + 1))


def solution(board, r, c):
    pos = {}
    for i in range(4):
        for j in range(4):
            if board[i][j]:
                pos.setdefault(board[i][j], []).append((i, j))
    answer = 10**9
    for order in permutations(range(1, len(pos) + 1)):
        temp = [row[:] for row in board]
        cur = [((r, c), 0)]
        for k in order:
            a, b = pos[k]
            to_b = min(t + bfs(temp, p, a) for p, t in cur) + bfs(temp, a, b)
            to_a = min(t + bfs(temp, p, b) for p, t in cur) + bfs(temp, b, a)
            cur = [(b, to_b + 2), (a, to_a + 2)]
            temp[a[0]][a[1]] = temp[b[0]][b[1]] = 0
        answer = min(answer, cur[0][1], cur[1][1])
    return answer
