# The board is padded, and the goal is not moved with it.
from collections import deque


def solution(board):
    n = len(board)
    b = [[1] * (n + 2) for _ in range(n + 2)]
    for i in range(n):
        for j in range(n):
            b[i + 1][j + 1] = board[i][j]
    # (x, y, 방향) 0: 가로, 1: 세로
    visited = [[[False] * 2 for _ in range(n + 2)] for _ in range(n + 2)]
    q = deque([(1, 1, 0, 0)])
    visited[1][1][0] = True
    while q:
        x, y, d, t = q.popleft()
        x2, y2 = (x, y + 1) if d == 0 else (x + 1, y)
        if (x2, y2) == (n - 1, n - 1):
            return t
        nxt = []
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if b[x + dx][y + dy] == 0 and b[x2 + dx][y2 + dy] == 0:
                nxt.append((x + dx, y + dy, d))
        if d == 0:
            if b[x - 1][y] == 0 and b[x - 1][y + 1] == 0:
                nxt.append((x - 1, y, 1))  # R1
            if b[x - 1][y] == 0 and b[x - 1][y + 1] == 0:
                nxt.append((x - 1, y + 1, 1))  # R2
            if b[x + 1][y] == 0 and b[x + 1][y + 1] == 0:
                nxt.append((x, y, 1))  # R3
            if b[x + 1][y] == 0 and b[x + 1][y + 1] == 0:
                nxt.append((x, y + 1, 1))  # R4
        else:
            if b[x][y - 1] == 0 and b[x + 1][y - 1] == 0:
                nxt.append((x, y - 1, 0))  # R5
            if b[x][y - 1] == 0 and b[x + 1][y - 1] == 0:
                nxt.append((x + 1, y - 1, 0))  # R6
            if b[x][y + 1] == 0 and b[x + 1][y + 1] == 0:
                nxt.append((x, y, 0))  # R7
            if b[x][y + 1] == 0 and b[x + 1][y + 1] == 0:
                nxt.append((x + 1, y, 0))  # R8
        for nx, ny, nd in nxt:
            if not visited[nx][ny][nd]:
                visited[nx][ny][nd] = True
                q.append((nx, ny, nd, t + 1))
    return 0
