# Fault: its "infinity" is half of the largest map's cells, and the longest routes take more.
from collections import deque

INF = 100 * 100 // 2
SHAPES = (0, 1), (1, 0)


def solution(board):
    n = len(board)
    rows = [[*row, 1] for row in board] + [[1] * (n + 1)]  # Index -1 is a wall too.
    dist = [[[INF] * n for _ in range(n)] for _ in SHAPES]
    dist[0][0][0] = 0
    queue = deque([(0, 0, 0)])
    while queue:
        shape, r, c = queue.popleft()
        sr, sc = SHAPES[shape]
        for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
            if rows[r + dr][c + dc] or rows[r + sr + dr][c + sc + dc]:
                continue
            poses = [(shape, r + dr, c + dc)]
            if dr * sr == dc * sc:
                top, left = min(r, r + dr), min(c, c + dc)
                poses += [(1 - shape, top, left), (1 - shape, top + sr, left + sc)]
            for s, i, j in poses:
                if dist[s][i][j] > dist[shape][r][c] + 1:
                    dist[s][i][j] = dist[shape][r][c] + 1
                    queue.append((s, i, j))
    return min(dist[0][-1][-2], dist[1][-2][-1])
