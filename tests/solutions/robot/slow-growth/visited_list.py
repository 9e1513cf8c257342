# Fault: keeps the visited poses in a list, and looks through all of it for every move.
from collections import deque


def moves(pose, board):
    (r1, c1), (r2, c2) = pose
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        cells = [(r1 + dr, c1 + dc), (r2 + dr, c2 + dc)]
        if all(0 <= r < len(board) and 0 <= c < len(board) and not board[r][c] for r, c in cells):
            yield set(cells)
            if pose.isdisjoint(cells):
                yield {(r1, c1), cells[0]}
                yield {(r2, c2), cells[1]}


def solution(board):
    visited = [{(0, 0), (0, 1)}]
    queue = deque([(visited[0], 0)])
    while queue:
        pose, cost = queue.popleft()
        if (len(board) - 1, len(board) - 1) in pose:
            return cost
        for moved in moves(pose, board):
            if moved not in visited:
                visited.append(moved)
                queue.append((moved, cost + 1))
    return 0
