"""One call of a Python solution, for the command's harness and the web page's alike."""

from __future__ import annotations

import gc
import io
import marshal
import os
import sys
from time import perf_counter_ns
from types import CodeType, FrameType, ModuleType

TRACE_FRAMES = 200
STOPPED_FRAMES = 10
BY_LINE = 1
LONG_CALL_NS = 50_000_000
RECURSION_LIMIT = sys.getrecursionlimit()


def load() -> CodeType:
    """What samples.py has compiled."""
    with open("solution.marshal", "rb") as file:
        code: CodeType = marshal.load(file)
    return code


def describe(value: object) -> tuple[str, str]:
    """The reply for a returned value. NumPy's numbers, Decimal and the like count as numbers."""
    if value is None:
        return "nothing", ""
    if not isinstance(value, bool):
        try:
            if hasattr(value, "__index__"):
                return "number", str(value.__index__())
            if hasattr(value, "__int__") and value == value.__int__():
                return "number", str(value.__int__())
        except (ArithmeticError, TypeError, ValueError):
            pass
    return "value", repr(value)[:1000]


def describe_error(error: BaseException) -> tuple[str, str]:
    if isinstance(error, MemoryError):
        return "memory", ""
    sys.setrecursionlimit(RECURSION_LIMIT)
    import traceback  # Slow to import, and seldom needed.

    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames, limit=-TRACE_FRAMES)
    trace = "".join(line[:1000] for line in lines)
    return "overflow" if isinstance(error, RecursionError) else "crash", trace


def line_of(frame: FrameType) -> int:
    """The jump that ends a loop may have no line, and is just where a thread gives way."""
    if frame.f_lineno:
        return frame.f_lineno
    lines = [line for at, _, line in frame.f_code.co_lines() if line and at <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def places(frame: FrameType | None, file: str) -> list[tuple[str, int, str, None]]:
    """The innermost frames in `file`, from `frame` outwards, for `traceback.format_list`."""
    found: list[tuple[str, int, str, None]] = []
    while frame and len(found) < STOPPED_FRAMES:
        if frame.f_code.co_filename == file:
            found.insert(0, (file, line_of(frame), frame.f_code.co_name, None))
        frame = frame.f_back
    return found


def check_signature(solution: object, integers: int) -> tuple[str, str]:
    import inspect  # Slow to import, and needed once.

    if not callable(solution):
        return "missing", ""
    signature = inspect.signature(solution)
    try:
        signature.bind(*range(1 + integers))
    except TypeError:
        required = sum(each.default is each.empty for each in signature.parameters.values())
        return ("signature", str(required - 1)) if required else ("missing", "")
    return "nothing", ""


def answer(code: CodeType, numbers: list[int], integers: int) -> tuple[str, str]:
    side = numbers[0]
    grid = [numbers[1 + row * side : 1 + (row + 1) * side] for row in range(side)]
    # Not `__main__`: the site imports the file.
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = code.co_filename
    try:
        exec(code, vars(module))
        if side == 0:
            return check_signature(vars(module).get("solution"), integers)
        return describe(module.solution(grid, *numbers[1 + side * side :]))
    except BaseException as error:
        return describe_error(error)
    finally:
        # Functions and their globals form a cycle, which would hold memory into later calls.
        vars(module).clear()


def call(
    code: CodeType, request: str | bytes, integers: int, sink: int, keep_prints: bool
) -> tuple[str, int, str]:
    """The kind, nanoseconds and text of the reply. Prints go to the file descriptor `sink`."""
    numbers = list(map(int, request.split()))
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    buffering = BY_LINE if keep_prints else io.DEFAULT_BUFFER_SIZE
    prints = os.fdopen(sink, "w", buffering, "utf-8", "replace", closefd=False)
    sys.stdout = sys.stderr = prints
    started = perf_counter_ns()
    kind, text = answer(code, numbers, integers)
    elapsed = perf_counter_ns() - started
    try:
        sys.stdout.flush()
        prints.flush()
    except (AttributeError, ValueError):
        pass  # The solution has closed or replaced it.
    if elapsed > LONG_CALL_NS and not keep_prints:
        gc.collect()  # Its garbage must not count against the next call.
    return kind, elapsed, text
