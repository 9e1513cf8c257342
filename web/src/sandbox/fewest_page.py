"""The web page's end of the Python harness. python.ts calls it."""

from __future__ import annotations

# Imported before the memory is copied, so that no call waits for them.
import inspect  # noqa: F401
import os
import random
import re
import signal
import traceback
from types import FrameType

import samples
from fewest_calls import call, load, places

# What CPython has on the site, and cannot have in a browser.
LACKS = re.compile(
    r"^(ModuleNotFoundError|RuntimeError: .*(thread|stack size)|OSError: .*not "
    r"(implemented|supported))",
    re.MULTILINE,
)
# Python's own limit is the same everywhere. Any other overflow is of the browser's stack.
OWN_LIMIT = "maximum recursion depth exceeded"
NOWHERE = os.open(os.devnull, os.O_RDWR)

code = compile("", samples.FILE, "exec")
stopped_at: list[tuple[str, int, str, None]] = []


def stop(_: int, frame: FrameType | None) -> None:
    """Called again and again once the call is out of time, in case the solution catches it."""
    if found := places(frame, samples.FILE):
        stopped_at[:] = stopped_at or found
        raise KeyboardInterrupt


def build(text: str) -> str:
    """Why `text` does not compile, or nothing."""
    with open(samples.FILE, "w", encoding="utf-8", errors="replace") as file:
        file.write(text)
    try:
        samples.main()
    except SystemExit as error:
        return str(error)
    return ""


def start() -> None:
    global code
    code = load()
    # The copy of the memory has one seed, and each process should have its own.
    random.seed()


def answer(request: str, integers: int, keep_prints: bool) -> str:
    stopped_at.clear()
    kind, elapsed, text = call(code, request, integers, 1 if keep_prints else NOWHERE, keep_prints)
    if stopped_at:
        kind, text = "stopped", "".join(traceback.format_list(stopped_at))
    elif kind == "overflow" and OWN_LIMIT not in text:
        kind = "deep"
    elif kind == "crash" and LACKS.search(text):
        kind = "lacks"
    return f"{kind} {elapsed} {text}"


signal.signal(signal.SIGINT, stop)
