from collections import deque

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def solution(board, r, c):
    start = "".join(str(v) for row in board for v in row)
    queue = deque([(r, c, start, -1, 0)])
    visited = set()
    while queue:
        x, y, s, picked, cnt = queue.popleft()
        if s == "0" * 16:
            return cnt
        key = (x, y, s, picked == -1)
        if key in visited:
            continue
        visited.add(key)
        idx = x * 4 + y
        if s[idx] != "0":
            if picked == -1:
                queue.append((x, y, s, idx, cnt + 1))
            elif picked != idx and s[picked] == s[idx]:
                queue.append((x, y, s.replace(s[idx], "0"), -1, cnt + 1))
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if not (0 <= nx < 4 and 0 <= ny < 4):
                continue
            queue.append((nx, ny, s, picked, cnt + 1))
            while s[nx * 4 + ny] == "0":
                if not (0 <= nx + dx[i] < 4 and 0 <= ny + dy[i] < 4):
                    break
                nx += dx[i]
                ny += dy[i]
            queue.append((nx, ny, s, picked, cnt + 1))
    return -1
