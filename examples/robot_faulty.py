# Passes the official example, yet is wrong. To see why: fewest check robot THIS_FILE
from collections import deque


def solution(board):
    n = len(board)

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    queue = deque([((0, 0), (0, 1), 0)])
    visited = {((0, 0), (0, 1))}
    while queue:
        (r1, c1), (r2, c2), seconds = queue.popleft()
        if (r2, c2) == (n - 1, n - 1):
            return seconds
        moves = []
        for d in -1, 1:
            moves.append([(r1 + d, c1), (r2 + d, c2)])
            moves.append([(r1, c1 + d), (r2, c2 + d)])
            for r, c in (r1, c1), (r2, c2):
                moves.append([(r, c), (r + d, c) if r1 == r2 else (r, c + d)])
        for a, b in map(sorted, moves):
            if free(*a) and free(*b) and (a, b) not in visited:
                visited.add((a, b))
                queue.append((a, b, seconds + 1))
    return 0
