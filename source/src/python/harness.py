"""Answers calls of a Python solution. protocol.rs describes the protocol."""

from __future__ import annotations

import _thread
import gc
import io
import marshal
import os
import sys
from time import perf_counter_ns, sleep
from types import CodeType, FrameType, ModuleType

MARK = b"\0fewest\0"
TRACE_FRAMES = 200
STOPPED_FRAMES = 10
WHERE_FILE = os.path.abspath("fewest.where")
WHERE_PAUSE_SECONDS = 0.05
BY_LINE = 1
LONG_CALL_NS = 50_000_000
RECURSION_LIMIT = sys.getrecursionlimit()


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


def place_when_asked(thread: int, file: str) -> str:
    """Waits to be asked, and then gives the innermost frames that `thread` has in `file`."""
    while not os.access(WHERE_FILE, os.F_OK):
        sleep(WHERE_PAUSE_SECONDS)
    places: list[tuple[str, int, str, None]] = []
    frame = sys._current_frames().get(thread)
    while frame and len(places) < STOPPED_FRAMES:
        if frame.f_code.co_filename == file:
            places.insert(0, (file, line_of(frame), frame.f_code.co_name, None))
        frame = frame.f_back
    # Or each file that the import opens would give the solution another 5 ms.
    sys.setswitchinterval(1e-5)
    import traceback

    return "".join(traceback.format_list(places))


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


def main() -> None:
    integers, keep_prints = int(sys.argv[1]), sys.argv[2] == "keep"
    del sys.argv[1:]
    with open("solution.marshal", "rb") as file:
        code = marshal.load(file)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    sink, buffering = (os.dup(1), BY_LINE) if keep_prints else (nowhere, io.DEFAULT_BUFFER_SIZE)

    def reply(kind: str, nanoseconds: int, text: str) -> None:
        replies.write(MARK + f"{kind} {nanoseconds} {text}".encode(errors="replace") + MARK)
        replies.flush()

    def watch(thread: int) -> None:
        reply("stopped", 0, place_when_asked(thread, code.co_filename))

    if keep_prints:
        _thread.start_new_thread(watch, (_thread.get_ident(),))
    reply("ready", 0, "")
    for request in requests:
        numbers = list(map(int, request.split()))
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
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
        reply(kind, elapsed, text)


if __name__ == "__main__":
    main()
