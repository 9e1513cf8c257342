"""Answers calls of a Python solution over a pipe. protocol.rs describes the protocol."""

from __future__ import annotations

import _thread
import os
import sys
from time import sleep

from fewest_calls import answer, own_frames, stopped_trace

MARK = b"\0fewest\0"
WHERE_FILE = os.path.abspath("fewest.where")
WHERE_PAUSE_SECONDS = 0.05
# A Python call takes more stack on Windows than on Linux, whose stack has 8 MB.
WINDOWS_STACK_BYTES = 16 << 20


def trace_when_asked(thread: int) -> str:
    """Waits for WHERE_FILE, and then tells where in the solution `thread` is."""
    while not os.access(WHERE_FILE, os.F_OK):
        sleep(WHERE_PAUSE_SECONDS)
    frames = own_frames(sys._current_frames().get(thread))
    # Formatting imports modules. Each file that this opens would give the solution another 5 ms.
    sys.setswitchinterval(1e-5)
    return stopped_trace(frames)


def main() -> None:
    keep_prints = sys.argv.pop() == "keep"
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    sink = os.dup(1) if keep_prints else nowhere

    def reply(kind: str, nanoseconds: int, text: str) -> None:
        replies.write(MARK + f"{kind} {nanoseconds} {text}".encode(errors="replace") + MARK)
        replies.flush()

    def watch(thread: int) -> None:
        reply("stopped", 0, trace_when_asked(thread))

    if keep_prints:
        _thread.start_new_thread(watch, (_thread.get_ident(),))
    reply("ready", 0, "")
    for request in requests:
        reply(*answer(request, sink, keep_prints))


def main_on_larger_stack() -> None:
    """Before 3.11 every call is on the C stack, of which Python's first thread has 2 MB."""
    import threading

    threading.stack_size(WINDOWS_STACK_BYTES)
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()


if __name__ == "__main__":
    if os.name == "nt":
        main_on_larger_stack()
    else:
        main()
