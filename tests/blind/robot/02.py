from collections import deque


def solution(board):
    n = len(board)

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    dist = {(0, 0, 0): 0}
    q = deque([(0, 0, 0)])
    while q:
        r, c, d = q.popleft()
        if (r, c, d) == (n - 1, n - 2, 0):
            return dist[r, c, d]
        cand = []
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if free(nr, nc) and free(nr + d, nc + 1 - d):
                cand.append((nr, nc, d))
        if d == 0:  # 가로
            if free(r - 1, c) and free(r - 1, c + 1):
                cand.append((r - 1, c, 1))
            if free(r + 1, c) and free(r + 1, c + 1):
                cand.append((r, c, 1))
                cand.append((r, c + 1, 1))
        else:  # 세로
            if free(r, c - 1) and free(r + 1, c - 1):
                cand.append((r, c - 1, 0))
                cand.append((r + 1, c - 1, 0))
            if free(r, c + 1) and free(r + 1, c + 1):
                cand.append((r, c, 0))
                cand.append((r + 1, c, 0))
        for state in cand:
            if state not in dist:
                dist[state] = dist[r, c, d] + 1
                q.append(state)
    return -1
