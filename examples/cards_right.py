# A right solution: one breadth-first search over (cards left, face-up card, cursor).
from collections import deque


def solution(board, r, c):
    cells = [(row, col) for row in range(4) for col in range(4)]
    labels = {(row, col): board[row][col] for row, col in cells if board[row][col]}

    def after_one_key(cards, face_up, cursor):
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            ray = [(cursor[0] + dr * i, cursor[1] + dc * i) for i in (1, 2, 3)]
            ray = [(row, col) for row, col in ray if 0 <= row < 4 and 0 <= col < 4]
            if ray:
                yield cards, face_up, ray[0]
                yield cards, face_up, next((cell for cell in ray if cell in cards), ray[-1])
        if cursor in cards and cursor != face_up:
            if face_up is None:
                yield cards, cursor, cursor
            elif labels[cursor] == labels[face_up]:
                yield cards - {cursor, face_up}, None, cursor

    start = (frozenset(labels), None, (r, c))
    keys = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if not state[0]:
            return keys[state]
        for following in after_one_key(*state):
            if following not in keys:
                keys[following] = keys[state] + 1
                queue.append(following)
