from collections import deque


def get_next(pos, board):
    (x1, y1), (x2, y2) = sorted(pos)
    result = []
    for dx, dy in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        if board[x1 + dx][y1 + dy] == 0 and board[x2 + dx][y2 + dy] == 0:
            result.append({(x1 + dx, y1 + dy), (x2 + dx, y2 + dy)})
    if x1 == x2:
        for i in [-1, 1]:
            if board[x1 + i][y1] == 0 and board[x2 + i][y2] == 0:
                result.append({(x1, y1), (x1 + i, y1)})
                result.append({(x2, y2), (x2 + i, y2)})
    else:
        for i in [-1, 1]:
            if board[x1][y1 + i] == 0 and board[x2][y2 + i] == 0:
                result.append({(x1, y1), (x1, y1 + i)})
                result.append({(x2, y2), (x2, y2 + i)})
    return result


def solution(board):
    n = len(board)
    new_board = [[1] * (n + 2) for _ in range(n + 2)]
    for i in range(n):
        for j in range(n):
            new_board[i + 1][j + 1] = board[j][i]
    start = {(1, 1), (1, 2)}
    q = deque([(start, 1)])
    visited = {frozenset(start)}
    while q:
        pos, cost = q.popleft()
        if (n, n) in pos:
            return cost
        for nxt in get_next(pos, new_board):
            if frozenset(nxt) not in visited:
                visited.add(frozenset(nxt))
                q.append((nxt, cost + 1))
    return 0
