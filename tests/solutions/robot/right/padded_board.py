# Right: walls all round the board, and a set of the robot's two cells in order.
from collections import deque


def next_poses(grid, r1, c1, r2, c2):
    poses = []
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        if grid[r1 + dr][c1 + dc] == 0 and grid[r2 + dr][c2 + dc] == 0:
            poses.append((r1 + dr, c1 + dc, r2 + dr, c2 + dc))
    for d in [-1, 1]:
        if r1 == r2 and grid[r1 + d][c1] == 0 and grid[r2 + d][c2] == 0:
            poses.append((min(r1, r1 + d), c1, max(r1, r1 + d), c1))
            poses.append((min(r2, r2 + d), c2, max(r2, r2 + d), c2))
        if c1 == c2 and grid[r1][c1 + d] == 0 and grid[r2][c2 + d] == 0:
            poses.append((r1, min(c1, c1 + d), r1, max(c1, c1 + d)))
            poses.append((r2, min(c2, c2 + d), r2, max(c2, c2 + d)))
    return poses


def solution(board):
    n = len(board)
    grid = [[1] * (n + 2) for _ in range(n + 2)]
    for r in range(n):
        for c in range(n):
            grid[r + 1][c + 1] = board[r][c]
    queue = deque([((1, 1, 1, 2), 0)])
    visited = {(1, 1, 1, 2)}
    while queue:
        pose, time = queue.popleft()
        if pose[2] == n and pose[3] == n:
            return time
        for following in next_poses(grid, *pose):
            if following not in visited:
                visited.add(following)
                queue.append((following, time + 1))
    return 0
