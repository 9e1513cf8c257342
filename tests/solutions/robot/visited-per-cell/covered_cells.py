# Fault: marks cells, not poses, and skips a pose whose cells have both been covered.
def solution(board):
    size = len(board)
    covered = [[False] * size for _ in board]
    covered[0][0] = covered[0][1] = True
    queue = [(0, 0, 0, 1, 0)]
    for ar, ac, br, bc, time in queue:
        if (size - 1, size - 1) in [(ar, ac), (br, bc)]:
            return time
        slides, turns = [], []
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            cr, cc, er, ec = ar + dr, ac + dc, br + dr, bc + dc
            if min(cr, cc, er, ec) < 0 or max(cr, cc, er, ec) >= size:
                continue
            if board[cr][cc] or board[er][ec]:
                continue
            slides.append((cr, cc, er, ec))
            if (ar == br) == (dc == 0):
                turns += [(ar, ac, cr, cc), (br, bc, er, ec)]
        for r1, c1, r2, c2 in slides + turns:
            if not (covered[r1][c1] and covered[r2][c2]):
                covered[r1][c1] = covered[r2][c2] = True
                queue.append((r1, c1, r2, c2, time + 1))
