import heapq

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def distance(board, src, dst):
    heap = [(0, src[0], src[1])]
    done = [[False] * 4 for _ in range(4)]
    while heap:
        cost, y, x = heapq.heappop(heap)
        if (y, x) == dst:
            return cost
        if done[y][x]:
            continue
        done[y][x] = True
        for dy, dx in DIRS:
            ny, nx, step = y, x, 0
            while 0 <= ny + dy <= 3 and 0 <= nx + dx <= 3:
                ny, nx, step = ny + dy, nx + dx, step + 1
                heapq.heappush(heap, (cost + step, ny, nx))
                if board[ny][nx]:
                    break
            heapq.heappush(heap, (cost + 1, ny, nx))
    return 99


def solution(board, r, c):
    cards = [[] for _ in range(7)]
    for y in range(4):
        for x in range(4):
            cards[board[y][x]].append((y, x))
    memo = {}

    def dfs(cur, left):
        if not left:
            return 0
        key = (cur, left)
        if key in memo:
            return memo[key]
        best = 9999
        for num in left:
            for one, two in (cards[num], cards[num][::-1]):
                board[one[0]][one[1]] = board[two[0]][two[1]] = 0
                cost = distance(board, cur, one) + distance(board, one, two)
                rest = dfs(two, tuple(k for k in left if k != num))
                board[one[0]][one[1]] = board[two[0]][two[1]] = num
                best = min(best, cost + 2 + rest)
        memo[key] = best
        return best

    return dfs((r, c), tuple(k for k in range(1, 7) if cards[k]))
