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

DRIVERS = Path(__file__).resolve().parent / "drivers"
# These read a list of arguments as JSON on each line, and print an answer for it.
PYTHON_DRIVER = (
    "import json, runpy, sys; solution = runpy.run_path(sys.argv[1])['solution']\n"
    "for line in sys.stdin: print(solution(*json.loads(line)), flush=True)"
)
JAVASCRIPT_DRIVER = (
    "const read = (file) => fs.readFileSync(file, 'utf8');"
    "const call = new Function(read(process.argv[1]) + ';return solution')();"
    "for (const it of read(0).trim().split('\\n'))"
    "  fs.writeSync(1, call(...JSON.parse(it)) + '\\n');"
)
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


@cache
def driver(file: Path) -> list[str] | None:
    """The command that answers inputs with this solution, or None if it does not compile."""
    name, built = str(file), str(file.with_suffix(".built"))
    steps = {
        ".py": [
            [sys.executable, "-m", "ast", name],
            [sys.executable, "-c", PYTHON_DRIVER, name],
        ],
        ".js": [["node", "--check", name], ["node", "-e", JAVASCRIPT_DRIVER, name]],
        ".java": [
            ["javac", "-d", built, name],
            ["java", str(DRIVERS / "Driver.java"), built],
        ],
        ".cpp": [
            [
                "clang++",
                "-std=c++17",
                "-O2",
                "-include",
                name,
                f"{DRIVERS}/driver.cpp",
                "-o",
                built,
            ],
            [built],
        ],
    }
    build, run = steps[file.suffix]
    return run if subprocess.run(build, capture_output=True).returncode == 0 else None


def first_difference(file: Path, cases: list[Case]) -> Case | None:
    """The first case that the solution answers wrongly, crashes on or does not finish."""
    calls = [[case[key] for key in ("board", "r", "c") if key in case] for case in cases]
    try:
        output = subprocess.run(
            driver(file) or [],
            input="".join(json.dumps(call) + "\n" for call in calls).encode(),
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        ).stdout
    except subprocess.TimeoutExpired as timeout:
        output = timeout.stdout or b""
    answers = iter(output.decode().splitlines())
    return next((case for case in cases if next(answers, None) != str(case["answer"])), None)
