"""One-token changes to the right solutions."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Comments and strings are tokens too, so that nothing inside them is changed.
TOKENS = {
    ".py": re.compile(r'#.*|"[^"]*"|\w+|[-+<>=!/]=|//|\S'),
    ".js": re.compile(r'//.*|"[^"]*"|`[^`]*`|\w+|[=!]==|[-+<>]=|=>|&&|\|\||\+\+|\S'),
    ".java": re.compile(r'//.*|"[^"]*"|\w+|[-+<>=!]=|->|<<|&&|\|\||\+\+|\S'),
    ".cpp": re.compile(r'//.*|#.*|"[^"]*"|\w+|[-+<>=!]=|->|<<|&&|\|\||\+\+|\S'),
}

# Each pair of tokens is swapped in both directions.
OPERATORS = "< <=, > >=, == !=, === !==, + -, * +, += -=, and or, && ||, min max, break continue"
NAMES = "r c, dr dc, DR DC, nr nc, r1 r2, c1 c2, row col, i j, a b, ar br, ac bc, tailR tailC"


@dataclass(frozen=True)
class Mutant:
    """A right solution with the text from `start` to `end` replaced by `token`."""

    puzzle: str
    original: Path
    start: int
    end: int
    token: str

    def source(self) -> str:
        text = self.original.read_text(encoding="utf-8")
        return text[: self.start] + self.token + text[self.end :]

    def line(self) -> int:
        """The changed line, counted from 1."""
        return self.original.read_text(encoding="utf-8").count("\n", 0, self.start) + 1

    def describe(self) -> str:
        text, line = self.original.read_text(encoding="utf-8"), self.line() - 1
        before, after = text.splitlines()[line], self.source().splitlines()[line]
        place = f"{self.original.relative_to(ROOT).as_posix()}:{line + 1}"
        return f"{place}\n    - {before.strip()}\n    + {after.strip()}"


def swaps(token: str, pairs: str) -> list[str]:
    both = map(str.split, pairs.split(","))
    return [b if a == token else a for a, b in both if token in (a, b)]


def mutants_of(puzzle: str, original: Path) -> Iterator[Mutant]:
    matches = list(TOKENS[original.suffix].finditer(original.read_text(encoding="utf-8")))
    words = {match[0] for match in matches}
    for match in matches:
        token = match[0]
        # These are the brackets of a type, which have no space before them.
        if token in "<>" and match.string[match.start() - 1] != " ":
            continue
        changes = swaps(token, OPERATORS) + [name for name in swaps(token, NAMES) if name in words]
        if token.isdigit():
            changes += [str(int(token) - 1), str(int(token) + 1)]
        for change in changes:
            yield Mutant(puzzle, original, match.start(), match.end(), change)


def shuffled(seed: int, suffix: str) -> list[Mutant]:
    """Every mutant in one language, in an order that depends on the seed alone."""
    mutants = [
        mutant
        for puzzle in ("cards", "robot")
        for pattern in (f"examples/{puzzle}_right.*", f"tests/solutions/{puzzle}/right/*")
        for original in sorted(ROOT.glob(pattern))
        if original.suffix == suffix
        for mutant in mutants_of(puzzle, original)
    ]
    random.Random(seed).shuffle(mutants)
    return mutants
