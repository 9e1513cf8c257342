# Fault: adds up the cursor's moves and forgets the two Enters of each pair.
def slide(line, i):
    """Where one key can take the cursor from index i of a row or column."""
    before = [k for k in range(i) if line[k]]
    after = [k for k in range(i + 1, 4) if line[k]]
    return {max(i - 1, 0), min(i + 1, 3), max(before, default=0), min(after, default=3)}


def travel(grid, start):
    dist, columns = {}, [[row[j] for row in grid] for j in range(4)]
    ring, keys = {start}, 0
    while ring:
        dist.update(dict.fromkeys(ring, keys))
        across = {(r, k) for r, c in ring for k in slide(grid[r], c)}
        down = {(k, c) for r, c in ring for k in slide(columns[c], r)}
        ring, keys = (across | down) - set(dist), keys + 1
    return dist


def solution(board, r, c):
    states = {(tuple(map(tuple, board)), (r, c)): 0}
    for _ in range(sum(card > 0 for row in board for card in row) // 2):
        following = {}
        for (grid, cursor), total in states.items():
            for (i, j), first in travel(grid, cursor).items():
                if label := grid[i][j]:
                    rest = tuple(tuple(v * (v != label) for v in row) for row in grid)
                    for (k, m), second in travel(grid, (i, j)).items():
                        if second and grid[k][m] == label:
                            key = rest, (k, m)
                            following[key] = min(following.get(key, 99), total + first + second)
        states = following
    return min(states.values())
