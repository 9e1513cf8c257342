# Right: a state is a cell, how the robot lies, and the seconds so far.
from collections import deque


def solution(board):
    n = len(board)
    wall = [[1] * (n + 2)] + [[1, *row, 1] for row in board] + [[1] * (n + 2)]
    queue, seen = deque([(1, 1, 0, 0)]), {(1, 1, 0)}
    while queue:
        r, c, upright, seconds = queue.popleft()
        r2, c2 = r + upright, c + 1 - upright
        if (r2, c2) == (n, n):
            return seconds
        poses = []
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            if wall[r + dr][c + dc] == 0 and wall[r2 + dr][c2 + dc] == 0:
                poses.append((r + dr, c + dc, upright))
        for step in -1, 1:
            if upright == 0 and wall[r + step][c] == 0 and wall[r + step][c2] == 0:
                poses.extend([(min(r, r + step), c, 1), (min(r, r + step), c2, 1)])
            if upright == 1 and wall[r][c + step] == 0 and wall[r2][c + step] == 0:
                poses.extend([(r, min(c, c + step), 0), (r2, min(c, c + step), 0)])
        for pose in poses:
            if pose not in seen:
                seen.add(pose)
                queue.append((*pose, seconds + 1))
