"""Runs a Python solution with hooks that log what it does. recording.rs describes the log."""

from __future__ import annotations

import ast
import sys
from collections import deque
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, Callable, Iterable, Iterator

from fewest_rewrite import Rewriter

MAX_LOG_CHARS = 4_000_000
# A container with more items is not looked into, and a part with more numbers is one hash.
MAX_ITEMS, MAX_NUMBERS = 16, 12
# Boards are logged at so many calls of each function.
CALLS_WITH_BOARDS = 400
HUGE = 10**9
BOARD_SITE = 0
# The details that a request may ask for.
QUEUES, ALL, BOARDS = range(3)


class OutOfSteps(BaseException):
    pass


@lru_cache(maxsize=1)
def rewrite(text: str, file: str) -> tuple[CodeType, list[str]]:
    """The solution with its hooks, and the table of its sites."""
    tree = ast.parse(text)
    rewriter = Rewriter(tree, text)
    tree = ast.fix_missing_locations(rewriter.visit(tree))
    return compile(tree, file, "exec", dont_inherit=True), rewriter.sites


def hashed(value: object) -> int:
    return HUGE + hash(value) % HUGE


def numbers(value: Any, depth: int = 0) -> list[int]:
    """The numbers in a value, in order. Anything else stands as its hash."""
    if isinstance(value, (int, float)):
        return [int(value) if -HUGE < value < HUGE else hashed(value)]
    if isinstance(value, dict):
        value = list(value.values()) if len(value) <= MAX_ITEMS else None
    elif isinstance(value, (set, frozenset)) and len(value) <= MAX_ITEMS:
        value = sorted(value, key=repr)
    elif hasattr(value, "__dict__") and not callable(value):
        value = list(vars(value).values())
    if not isinstance(value, (list, tuple)) or len(value) > MAX_ITEMS or depth > 3:
        return [hashed(value) if isinstance(value, str) else -1]
    found: list[int] = []
    for item in value:
        found += (item,) if type(item) is int and -HUGE < item < HUGE else numbers(item, depth + 1)
    return [hashed(tuple(found))] if depth and len(found) > MAX_NUMBERS else found


def replaced(value: Any, index: int, number: int) -> Any:
    """`value`, with `number` in the place of the one that `numbers` has at `index`."""
    if not isinstance(value, (list, tuple)):
        return number if index == 0 and isinstance(value, (int, float)) else value
    items = []
    for item in value:
        items.append(replaced(item, index, number))
        index -= len(numbers(item, 1))
    return items if isinstance(value, list) else tuple(items)


def as_board(value: Any) -> list[int] | None:
    if isinstance(value, str) and value.isdigit():
        value = [int(digit) for digit in value]
    cells = numbers(value) if isinstance(value, (list, tuple)) and len(value) in (4, 16) else []
    return cells if len(cells) == 16 else None


class Recorder:
    """Each method but `start` and `text` is a hook, which gives back the value that it is given."""

    def __init__(self) -> None:
        self.start([sys.maxsize, sys.maxsize, 0, 0])

    def start(self, request: list[int]) -> list[int]:
        """Takes the head of a `record` request, and gives the input that follows it."""
        self.first, self.last, self.detail, count = request[:4]
        changes = [request[at : at + 4] for at in range(4, 4 + 4 * count, 4)]
        self.changes: dict[tuple[int, int], dict[int, int]] = {}
        for site, nth, index, value in changes:
            self.changes.setdefault((site, nth), {})[index] = value
        self.steps, self.chars, self.is_cut = 0, 0, False
        self.lines: list[str] = []
        self.keys: list[object] = []
        self.visits: dict[int, int] = {}
        return request[4 + 4 * count :]

    def hooks(self) -> dict[str, Callable[..., Any]]:
        same = {"put": self.queue, "take": self.queue, "look": self.log}
        own = ["test", "choice", "each", "loop", "scan", "key", "read", "write", "function", "call"]
        named = {**same, **{name: getattr(self, name) for name in own}, "return": self.result}
        return {f"_fewest_{name}": hook for name, hook in named.items()}

    def text(self, answer: str) -> str:
        return "\n".join([f"{'cut' if self.is_cut else answer} {self.steps}", *self.lines])

    def log(self, site: int, value: Any = (), detail: int = ALL) -> Any:
        self.steps += 1
        if self.steps > self.first:
            if self.steps > self.last or self.chars > MAX_LOG_CHARS:
                self.is_cut = True
                raise OutOfSteps
            if detail <= self.detail:
                line = " ".join(map(str, [site, *numbers(value)]))
                self.chars += len(line) + 1
                self.lines.append(line)
        return value

    def queue(self, site: int, value: Any) -> Any:
        return self.log(site, value, QUEUES)

    def change(self, site: int) -> dict[int, int] | None:
        """Counts a visit to `site`, and gives what the request changes at it."""
        nth = self.visits[site] = self.visits.get(site, -1) + 1
        return self.changes.get((site, nth))

    def test(self, site: int, value: Any) -> Any:
        self.log(site, bool(value))
        return value if self.change(site) is None else not value

    def choice(self, site: int, function: Any) -> Any:
        """Reversed, `min` gives the second least, and a sort swaps the first two."""
        self.log(site, True)
        if self.change(site) is None:
            return function

        def other(*values: Any, **options: Any) -> Any:
            if function is min:
                items = values[0] if len(values) == 1 else values
                return sorted(items, key=options.get("key"))[:2][-1]
            result = function(*values, **options)
            items = function.__self__ if result is None else result
            items[:2] = items[1::-1]
            return result

        return other

    def each(self, site: int, values: Iterable[Any]) -> Iterator[Any]:
        return (self.queue(site, value) for value in values)

    def loop(self, site: int) -> bool:
        self.log(site)
        return True

    def scan(self, site: int, values: Any) -> Any:
        self.log(site, len(values) if isinstance(values, (list, tuple, deque)) else 0)
        return values

    def key(self, index: Any) -> Any:
        self.keys.append(index)
        return index

    def read(self, site: int, indexes: int, value: Any) -> Any:
        self.log(site, [value if isinstance(value, int) else -1, *self.keys[-indexes:]])
        del self.keys[-indexes:]
        return value

    def write(self, site: int, indexes: int, last: Any) -> Any:
        self.log(site, self.keys[-indexes:])
        del self.keys[-indexes:]
        return last

    def call(self, site: int, last_argument: Any) -> Any:
        self.log(site)
        return last_argument

    def function(self, site: int, arguments: tuple[Any, ...], names: tuple[str, ...]) -> None:
        self.log(site, arguments)
        self.change(site)
        if self.detail != BOARDS or self.visits[site] >= CALLS_WITH_BOARDS:
            return
        # A caller's variables stand in for those of an enclosing function.
        frame: FrameType | None = sys._getframe(1)
        scopes: list[dict[str, Any]] = []
        while frame and len(scopes) < 8 and "_fewest_key" in frame.f_globals:
            scopes.append(frame.f_locals)
            frame = frame.f_back
        scopes.append(sys._getframe(1).f_globals)
        for number, name in enumerate(names):
            board = as_board(next((scope[name] for scope in scopes if name in scope), None))
            if board:
                self.log(BOARD_SITE, (number, board[:8], board[8:]))

    def result(self, site: int, value: Any) -> Any:
        self.log(site, value)
        for index, number in (self.change(site) or {}).items():
            value = replaced(value, index, number)
        return value
