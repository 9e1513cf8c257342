"""Decides whether a solution changes any answer, without the search or the runners of `check`."""

import json
import random
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

Case = dict[str, Any]
"""An input as `fewest gen` writes it, with its `answer`."""

# Each reads the argument lists as JSON and prints an answer a line.
DRIVERS = {
    ".py": [
        sys.executable,
        "-c",
        "import json, runpy, sys; solution = runpy.run_path(sys.argv[1])['solution']\n"
        "for arguments in json.load(sys.stdin): print(solution(*arguments), flush=True)",
    ],
    ".js": [
        "node",
        "-e",
        "const read = (file) => fs.readFileSync(file, 'utf8');"
        "const call = new Function(read(process.argv[1]) + ';return solution')();"
        "for (const args of JSON.parse(read(0))) fs.writeSync(1, call(...args) + '\\n');",
    ],
}
PATIENCE_SECONDS = 120

# How many random inputs to try, by pairs or by side. Small ones are cheap, so there are more.
BOARDS = {1: 1000, 2: 2000, 3: 300, 4: 50, 5: 10, 6: 5}
MAPS = {5: 8000, 6: 4000, 7: 2000, 10: 500, 14: 200, 30: 20}
MAP_KINDS = "open", "rooms", "maze", "serpentine", "weave"


def random_board(rng: random.Random, pairs: int, /) -> Case:
    cells = rng.sample(range(1, 7), pairs) * 2 + [0] * (16 - 2 * pairs)
    rng.shuffle(cells)
    board = [cells[start : start + 4] for start in range(0, 16, 4)]
    return {"board": board, "r": rng.randrange(4), "c": rng.randrange(4)}


def random_map(rng: random.Random, side: int, /) -> Case:
    walls = rng.uniform(0.1, 0.35)
    board = [[int(rng.random() < walls) for _ in range(side)] for _ in range(side)]
    board[0][0] = board[0][1] = board[-1][-1] = 0
    return {"board": board}


@cache
def cases(fewest: Path, puzzle: str) -> list[Case]:
    """Random inputs of our own that have an answer, then the extremes from `fewest gen`."""

    def lines(verb: str, flags: str, stdin: str = "") -> list[str]:
        command = [str(fewest), verb, puzzle, *flags.split()]
        return subprocess.check_output(command, input=stdin, text=True).splitlines()

    if puzzle == "cards":
        make, counts = random_board, BOARDS
        extremes = [f"--kind hard --pairs {pairs} --count 2" for pairs in BOARDS]
    else:
        make, counts = random_map, MAPS
        extremes = [f"--kind hard --size {side} --count 20" for side in (5, 6, 7, 8)]
        extremes += [f"--kind {kind} --size {side}" for kind in MAP_KINDS for side in (13, 100)]
    rng = random.Random(0)
    inputs = [make(rng, size) for size, count in counts.items() for _ in range(count)]
    answers = map(int, lines("solve", "--batch --answer", "\n".join(map(json.dumps, inputs))))
    solved = [case | {"answer": n} for case, n in zip(inputs, answers, strict=True) if n > 0]
    return solved + [
        json.loads(line) for ask in extremes for line in lines("gen", f"{ask} --seed 0")
    ]


def first_difference(file: Path, cases: list[Case]) -> Case | None:
    """The first case that the solution answers wrongly, crashes on or does not finish."""
    calls = [[case[key] for key in ("board", "r", "c") if key in case] for case in cases]
    try:
        output = subprocess.run(
            [*DRIVERS[file.suffix], str(file)],
            input=json.dumps(calls).encode(),
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        ).stdout
    except subprocess.TimeoutExpired as timeout:
        output = timeout.stdout or b""
    answers = iter(output.decode().splitlines())
    return next((case for case in cases if next(answers, None) != str(case["answer"])), None)
