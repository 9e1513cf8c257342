# A right solution, as in docs/learn/robot.md.
from collections import deque

DIRECTIONS = (-1, 0), (1, 0), (0, -1), (0, 1)


def next_poses(wall, r1, c1, r2, c2):
    poses = []
    for dr, dc in DIRECTIONS:
        if wall[r1 + dr][c1 + dc] == 0 and wall[r2 + dr][c2 + dc] == 0:
            poses.append((r1 + dr, c1 + dc, r2 + dr, c2 + dc))
            # Sideways, those two cells complete the 2x2 square of a turn.
            if (r1 == r2 and dr != 0) or (c1 == c2 and dc != 0):
                for r, c in (r1, c1), (r2, c2):
                    poses.append((min(r, r + dr), min(c, c + dc), max(r, r + dr), max(c, c + dc)))
    return poses


def solution(board):
    n = len(board)
    wall = [[1] * (n + 2)] + [[1, *row, 1] for row in board] + [[1] * (n + 2)]
    queue, seen = deque([((1, 1, 1, 2), 0)]), {(1, 1, 1, 2)}
    while queue:
        pose, seconds = queue.popleft()
        if pose[2:] == (n, n):
            return seconds
        for moved in next_poses(wall, *pose):
            if moved not in seen:
                seen.add(moved)
                queue.append((moved, seconds + 1))
