# Takes a walk to cost one key for each coordinate that differs.
DIRS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def walk(b, s, t):
    return (s[0] != t[0]) + (s[1] != t[1])


def solution(b, r, c):
    where, memo = {}, {}
    for i in range(16):
        if b[i // 4][i % 4]:
            where.setdefault(b[i // 4][i % 4], []).append((i // 4, i % 4))

    def go(at, left):
        if left and (at, left) not in memo:
            best = 999
            for k in left:
                p, q = where[k]
                plans = [(walk(b, at, x) + walk(b, x, y) + 2, y) for x, y in ((p, q), (q, p))]
                b[p[0]][p[1]] = b[q[0]][q[1]] = 0
                best = min([best] + [cost + go(end, left - {k}) for cost, end in plans])
                b[p[0]][p[1]] = b[q[0]][q[1]] = k
            memo[at, left] = best
        return memo.get((at, left), 0)

    return go((r, c), frozenset(where))
