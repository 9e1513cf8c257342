"""Measures how many one-token faults `fewest check` catches with its default settings, and locates.

Each mutant ends as one of:
  caught       check reports a fault
  equivalent   check passes it, and a separate comparison finds no changed answer either
  survivor     check passes it, but the comparison finds a changed answer
  unconfirmed  check reports a wrong answer or a crash that does not happen outside check

Mutants and results are kept in target/mutants/, in a folder for each build of the command, so a
run that was stopped goes on where it was.
"""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from compare import Case, cases, driver, first_difference
from mutants import ROOT, TOKENS, Mutant, shuffled

OUTCOMES = "caught", "equivalent", "survivor", "unconfirmed"
GOAL = 0.98


@dataclass(frozen=True)
class Trial:
    file: str
    outcome: str
    report: dict[str, Any]
    """What `check --json` printed."""
    missed: Case | None = None


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def private_copy(fewest: Path) -> Path:
    """Copies the command into its own folder, so that a rebuild cannot change it in mid-run."""
    copy = ROOT / "target" / "mutants" / digest(fewest.read_bytes()) / fewest.name
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(fewest, copy)
    return copy


def examine(fewest: Path, puzzle: str, file: Path) -> Trial:
    run = subprocess.run([fewest, "check", puzzle, file, "--json"], capture_output=True)
    if run.returncode not in (0, 1):
        sys.exit(f"check could not judge {file}:\n{run.stderr.decode()}")
    report = json.loads(run.stdout)
    if report["verdict"] == "passed":
        missed = first_difference(file, cases(fewest, puzzle))
        return Trial(file.name, "survivor" if missed else "equivalent", report, missed)
    if report["verdict"] in ("wrong", "crash"):
        counterexample = report["input"] | {"answer": report["expected"]}
        if not first_difference(file, [counterexample]):
            return Trial(file.name, "unconfirmed", report)
    return Trial(file.name, "caught", report)


def trial_of(fewest: Path, mutant: Mutant) -> Trial | None:
    """None if the mutant does not compile."""
    source = mutant.source().encode()
    file = fewest.parent / f"{mutant.puzzle}-{digest(source)}{mutant.original.suffix}"
    saved = file.with_suffix(".json")
    if not saved.exists():
        file.write_bytes(source)
        if not driver(file):
            return None
        saved.write_text(json.dumps(asdict(examine(fewest, mutant.puzzle, file))))
    return Trial(**json.loads(saved.read_text()))


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


def print_for_reading(trials: dict[Mutant, Trial]) -> None:
    """Lists the mutants that someone should read: all but those caught with no diagnosis."""
    for outcome in OUTCOMES:
        for mutant, trial in trials.items():
            diagnosis = " ".join(trial.report["causes"] + trial.report["rules"])
            if trial.outcome == outcome and (diagnosis or outcome != "caught"):
                print(f"{diagnosis or outcome}: {trial.file}, from {mutant.describe()}")
                if trial.missed:
                    print(f"    differs on {json.dumps(trial.missed, separators=(',', ':'))}")


def pointing(mutant: Mutant, report: dict[str, Any]) -> str:
    """Where the places of a report are, seen from the changed line."""
    hits = [place["line"] <= mutant.line() <= place["end_line"] for place in report["places"]]
    if not hits:
        return "with no place"
    if hits[0]:
        return "with the first place on the changed line"
    return "with a later place on it" if any(hits) else "with places elsewhere"


def summarise(trials: list[Trial]) -> bool:
    """Prints the figures, and says whether they meet the goal."""
    counts = Counter(trial.outcome for trial in trials)
    caught = [trial.report for trial in trials if trial.outcome == "caught"]
    share = len(caught) / (len(caught) + counts["survivor"])
    named = sum(bool(report["causes"] or report["rules"]) for report in caught)
    print(f"\n{len(trials)} mutants:", ", ".join(f"{counts[name]} {name}" for name in OUTCOMES))
    print(f"caught {share:.1%}:", tally(Counter(report["verdict"] for report in caught)))
    print(f"causes or rules: {named} with some, {len(caught) - named} with none")
    return share >= GOAL and not counts["unconfirmed"]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("fewest", type=Path, help="the command, such as target/release/fewest")
    parser.add_argument("--count", type=int, default=30, help="faulty mutants in each language")
    parser.add_argument("--seed", type=int, default=0, help="picks the mutants")
    args = parser.parse_args()
    if args.count < 1 or not args.fewest.is_file():
        parser.error("give the path of a built `fewest`, and a --count of at least 1")

    fewest = private_copy(args.fewest)
    print(f"Working in {fewest.parent}", file=sys.stderr)
    trials: dict[Mutant, Trial] = {}
    for suffix in TOKENS:
        changed = 0
        for mutant in shuffled(args.seed, suffix):
            if trial := trial_of(fewest, mutant):
                trials[mutant] = trial
                # A mutant that is only slow or greedy may have every answer right.
                changed += bool(trial.missed) or trial.report["verdict"] in ("wrong", "crash")
                print(f"{changed}/{args.count} {trial.file} {trial.outcome}", file=sys.stderr)
            if changed == args.count:
                break
    print_for_reading(trials)
    meets_goal = summarise(list(trials.values()))
    caught = [(mutant, it.report) for mutant, it in trials.items() if it.outcome == "caught"]
    for suffix in TOKENS:
        own = [pointing(it, report) for it, report in caught if it.original.suffix == suffix]
        print(f"places in {suffix}:", tally(Counter(own)))
    return 0 if meets_goal else 1


if __name__ == "__main__":
    sys.exit(main())
