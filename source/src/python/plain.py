"""A plain breadth-first search for either puzzle. Its time is shown beside a slow one's."""

from __future__ import annotations

from typing import Any, Callable, Iterator

STEPS = (0, 1), (0, -1), (1, 0), (-1, 0)


def fewest(start: Any, after: Callable[[Any], Iterator[Any]], is_end: Callable[[Any], bool]) -> int:
    states, seen, moves = {start}, {start}, 0
    while not any(map(is_end, states)):
        states = {new for state in states for new in after(state)} - seen
        seen |= states
        moves += 1
    return moves


def solution(board: list[list[int]], *cursor: int) -> int:
    cells = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}

    def robot_moves(pose: Any) -> Iterator[Any]:
        for dr, dc in STEPS:
            moved = [(r + dr, c + dc) for r, c in pose]
            if all(cells.get(cell) == 0 for cell in moved):
                yield frozenset(moved)
                yield from map(frozenset, zip(pose, moved))

    def keys(state: Any) -> Iterator[Any]:
        here, cards, face_up = state
        for dr, dc in STEPS:
            line = [(here[0] + n * dr, here[1] + n * dc) for n in (1, 2, 3)]
            line = [cell for cell in line if cell in cells] or [here]
            yield line[0], cards, face_up
            yield next((cell for cell in line if cell in cards), line[-1]), cards, face_up
        if here in cards and not face_up:
            yield here, cards, here
        elif here in cards and here != face_up and cells[here] == cells[face_up]:
            yield here, cards - {here, face_up}, None

    if cursor:
        start = cursor, frozenset(cell for cell in cells if cells[cell]), None
        return fewest(start, keys, lambda state: not state[1])
    goal = max(cells)
    return fewest(frozenset([(0, 0), (0, 1)]), robot_moves, lambda pose: goal in pose)
