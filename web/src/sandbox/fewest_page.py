"""The web page's end of the Python harness. python.ts calls it."""

from __future__ import annotations

# Imported before the memory is copied, so that no call waits for them.
import inspect  # noqa: F401
import os
import random
import re
import signal
import traceback  # noqa: F401
from types import FrameType

import fewest_calls

# What CPython has on the site, and cannot have in a browser.
LACKS = re.compile(
    r"^(ModuleNotFoundError|RuntimeError: .*(thread|stack size)|OSError: .*not "
    r"(implemented|supported))",
    re.MULTILINE,
)
NOWHERE = os.open(os.devnull, os.O_RDWR)

stopped_at: list[tuple[int, str]] = []


def stop(_: int, frame: FrameType | None) -> None:
    """Called again and again once the call is out of time, in case the solution catches it."""
    if frames := fewest_calls.own_frames(frame):
        stopped_at[:] = stopped_at or frames
        raise KeyboardInterrupt


def start(text: str) -> None:
    """Begins what stands for a new process."""
    with open(fewest_calls.FILE, "w", encoding="utf-8", errors="replace") as file:
        file.write(text)
    # The copy of the memory has one seed, and each process should have its own.
    random.seed()


def answer(request: str, keep_prints: bool) -> str:
    stopped_at.clear()
    kind, elapsed, text = fewest_calls.answer(request, 1 if keep_prints else NOWHERE, keep_prints)
    if stopped_at:
        kind, text = "stopped", fewest_calls.stopped_trace(stopped_at)
    elif kind == "crash" and LACKS.search(text):
        kind = "lacks"
    return f"{kind} {elapsed} {text}"


signal.signal(signal.SIGINT, stop)
