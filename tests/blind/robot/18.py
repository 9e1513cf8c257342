def solution(board):
    size = len(board)
    goal = (size - 1, size - 1)

    def empty(cell):
        y, x = cell
        if y < 0 or x < 0 or y >= size or x >= size:
            return False
        return board[y][x] == 0

    def moves(a, b):
        for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            na = (a[0] + dy, a[1] + dx)
            nb = (b[0] + dy, b[1] + dx)
            if empty(na) and empty(nb):
                yield na, nb
        for pivot, tip in ((a, b), (b, a)):
            vy, vx = tip[0] - pivot[0], tip[1] - pivot[1]
            for wy, wx in ((vx, -vy), (-vx, vy)):
                target = (pivot[0] + wy, pivot[1] + wx)
                if empty(target):
                    yield pivot, target

    level = [((0, 0), (0, 1))]
    seen = set(level)
    time = 0
    while level:
        upcoming = []
        for a, b in level:
            if goal in (a, b):
                return time
            for robot in moves(a, b):
                if robot not in seen:
                    seen.add(robot)
                    upcoming.append(robot)
        level = upcoming
        time += 1
    return -1
