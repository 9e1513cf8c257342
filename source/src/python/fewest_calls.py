"""Answers one request with a Python solution, for the command's harness and the web page's alike.

protocol.rs describes the requests and the replies.
"""

from __future__ import annotations

import gc
import io
import os
import sys
from time import perf_counter_ns
from types import CodeType, FrameType, ModuleType

FILE = "solution.py"
TRACE_FRAMES = 200
STOPPED_FRAMES = 10
LINE_CHARS = 1000
# The frames of this harness, and of a runtime's own start, count towards the recursion limit too.
SPARE_FRAMES = 50
LINE_BUFFERED = 1
LONG_CALL_NS = 50_000_000
RECURSION_LIMIT = sys.getrecursionlimit()

# Compiled at the first request.
code: CodeType | None = None


def shortened(text: str) -> str:
    return text if len(text) <= LINE_CHARS else f"{text[:LINE_CHARS]}...\n"


def describe(value: object) -> tuple[str, str]:
    """The reply for a returned value. NumPy's numbers, Decimal and the like count as numbers."""
    if value is None:
        return "nothing", ""
    if not isinstance(value, bool):
        try:
            if hasattr(value, "__index__"):
                return "number", shortened(str(value.__index__()))
            if hasattr(value, "__int__") and value == value.__int__():
                return "number", str(value.__int__())
        except (ArithmeticError, TypeError, ValueError):
            pass
    return "value", shortened(repr(value))


def trace(frames: list[tuple[int, str]], words: list[str]) -> str:
    """`frames` has the line and function of each of the solution's, the outermost first."""
    # Python names the top level, lambdas and comprehensions in angle brackets.
    places = [f"{line}:{'' if '<' in name else name}" for line, name in frames[::-1]]
    return "\t".join(places[:STOPPED_FRAMES]) + "\n" + "".join(map(shortened, words))


def read_source() -> str:
    with open(FILE, encoding="utf-8") as file:
        return file.read()


def describe_error(error: BaseException) -> tuple[str, str]:
    if isinstance(error, MemoryError):
        return "memory", ""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(RECURSION_LIMIT)
    # Slow to import, and seldom needed.
    import linecache
    import traceback

    # The copy is UTF-8, whatever a `coding:` comment in it says.
    linecache.cache[FILE] = (0, None, read_source().splitlines(keepends=True), FILE)
    if code is None:
        words = traceback.format_exception_only(type(error), error)
        return "syntax", trace([(getattr(error, "lineno", 0), "")], words)
    start = error.__traceback__
    while start and start.tb_frame.f_globals is globals():
        start = start.tb_next
    stack = [(frame.f_code, line) for frame, line in traceback.walk_tb(start)]
    own = [(line, function.co_name) for function, line in stack if function.co_filename == FILE]
    words = traceback.format_exception(type(error), error, start, limit=-TRACE_FRAMES)
    text = trace(own, words[-2 * TRACE_FRAMES :])
    if not isinstance(error, RecursionError):
        return "crash", text
    # From 3.12, calls through C, such as lru_cache's, have a limit that no program can raise.
    is_deep = sys.version_info >= (3, 12) and len(stack) + SPARE_FRAMES < limit
    return "deep" if is_deep else "overflow", text


def line_of(frame: FrameType) -> int:
    """The jump that ends a loop may have no line, and is just where a thread gives way."""
    if frame.f_lineno:
        return frame.f_lineno
    lines = [line for at, _, line in frame.f_code.co_lines() if line and at <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def own_frames(frame: FrameType | None) -> list[tuple[int, str]]:
    """The solution's innermost frames from `frame` outwards, in the order that `trace` takes."""
    found: list[tuple[int, str]] = []
    while frame and len(found) < STOPPED_FRAMES:
        if frame.f_code.co_filename == FILE:
            found.insert(0, (line_of(frame), frame.f_code.co_name))
        frame = frame.f_back
    return found


def stopped_trace(frames: list[tuple[int, str]]) -> str:
    import traceback

    return trace(frames, traceback.format_list([(FILE, line, name, None) for line, name in frames]))


def describe_solution(solution: object) -> tuple[str, str]:
    import inspect  # Slow to import, and needed once.

    if not callable(solution):
        return "missing", ""
    signature, takes = inspect.signature(solution), []
    for integers in (0, 2):
        try:
            signature.bind(*range(1 + integers))
            takes.append(str(integers))
        except TypeError:
            pass
    return ("takes", " ".join(takes)) if signature.parameters else ("missing", "")


def call(module: ModuleType, numbers: list[int]) -> tuple[str, str]:
    side = numbers[0]
    grid = [numbers[1 + row * side : 1 + (row + 1) * side] for row in range(side)]
    return describe(module.solution(grid, *numbers[1 + side * side :]))


def record(module: ModuleType, numbers: list[int]) -> tuple[str, str]:
    """With no numbers, the reply is the table of sites."""
    from fewest_record import Recorder, rewrite  # Slow to import, and seldom needed.

    (logging_code, sites), recorder = rewrite(read_source(), FILE), Recorder()
    if not numbers:
        return "sites", "\n".join(sites)
    vars(module).update(recorder.hooks())
    exec(logging_code, vars(module))
    try:
        kind, text = call(module, recorder.start(numbers))
    except BaseException:
        kind = "crash"
    return "log", recorder.text(text if kind == "number" else "none")


def run(verb: str, numbers: list[int]) -> tuple[str, str]:
    global code
    # Not `__main__`: the site imports the file.
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = FILE
    try:
        if verb in ("sites", "record"):
            return record(module, numbers)
        code = code or compile(read_source(), FILE, "exec", dont_inherit=True, optimize=0)
        exec(code, vars(module))
        if verb == "load":
            return describe_solution(vars(module).get("solution"))
        return call(module, numbers)
    except BaseException as error:
        return describe_error(error)
    finally:
        # Functions and their globals form a cycle, which would hold memory into later calls.
        vars(module).clear()


def answer(request: str, sink: int, keep_prints: bool) -> tuple[str, int, str]:
    """The kind, nanoseconds and text of the reply. Prints go to the file descriptor `sink`."""
    verb, *words = request.split()
    numbers = list(map(int, words))
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    buffering = LINE_BUFFERED if keep_prints else io.DEFAULT_BUFFER_SIZE
    prints = os.fdopen(sink, "w", buffering, "utf-8", "replace", closefd=False)
    sys.stdout = sys.stderr = prints
    started = perf_counter_ns()
    kind, text = run(verb, numbers)
    elapsed = perf_counter_ns() - started
    try:
        sys.stdout.flush()
        prints.flush()
    except (AttributeError, ValueError):
        pass  # The solution has closed or replaced it.
    if elapsed > LONG_CALL_NS and not keep_prints:
        gc.collect()  # Its garbage must not count against the next call.
    return kind, elapsed, text
