#!/usr/bin/env python3
"""Plants the slips of each slips.tsv, and measures the suspect lines and the repairs.

Usage: measure.py TILTJUDGE [CASE...]

A case is named in full, or by its set: `puzzle` or `state`.
"""

import csv
import json
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
# The table of slips, and the folder of their programs.
SETS = {
    "puzzle": (HERE / "slips.tsv", HERE / "programs"),
    "state": (HERE / "state" / "slips.tsv", HERE / "state"),
}
FURTHER_BOARDS = 100_000
FURTHER_INPUTS = 1_000


@dataclass
class Slip:
    set: str
    program: Path
    line: int
    right: str
    wrong: str


@dataclass
class Outcome:
    has_line: bool
    check_seconds: float
    fix_seconds: float
    repair: str  # "original", "other", "false" or "none"


def read_cases() -> dict[str, list[Slip]]:
    cases: dict[str, list[Slip]] = {}
    for name, (table, folder) in SETS.items():
        lines = table.read_text(encoding="utf-8").splitlines()
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            program, wrong = folder / row["program"], row["wrong"] or ""
            slip = Slip(name, program, int(row["line"]), row["right"], wrong)
            cases.setdefault(row["case"], []).append(slip)
    return cases


def planted(text: str, slips: list[Slip]) -> str:
    lines = text.split("\n")
    for slip in slips:
        if slip.right not in lines[slip.line - 1]:
            raise ValueError(f"{slip.program}:{slip.line} does not hold {slip.right!r}")
        lines[slip.line - 1] = lines[slip.line - 1].replace(slip.right, slip.wrong, 1)
    return "\n".join(lines)


def timed(*command: object) -> tuple["subprocess.CompletedProcess[bytes]", float]:
    start = time.monotonic()
    ran = subprocess.run(list(map(str, command)), capture_output=True)
    return ran, time.monotonic() - start


def is_at(line: int, slip: Slip) -> bool:
    """A statement that is gone has no line of its own, so its neighbours stand for it."""
    return abs(line - slip.line) <= (0 if slip.wrong else 1)


def measure(tiltjudge: str, slips: list[Slip], folder: Path) -> Outcome:
    program = slips[0].program
    original = program.read_text()
    source, mended = folder / program.name, folder / "mended" / program.name
    problem = [] if slips[0].set == "puzzle" else ["--problem", program.parent]
    source.write_text(planted(original, slips))
    mended.parent.mkdir()
    fixed, fix_seconds = timed(tiltjudge, "fix", source, *problem, "--seed", 1, "--out", mended)
    checked, check_seconds = timed(tiltjudge, "check", source, *problem, "--seed", 1, "--json", "-")
    suspects = json.loads(checked.stdout)["results"][0]["suspects"]
    has_line = any(is_at(suspect["line"], slip) for suspect in suspects for slip in slips)
    if fixed.returncode != 0:
        repair = "none"
    elif mended.read_text().split() == original.split():
        repair = "original"
    else:
        further = FURTHER_INPUTS if problem else FURTHER_BOARDS
        proof, _ = timed(tiltjudge, "check", mended, *problem, "--seed", 2, "--boards", further)
        repair = "other" if proof.returncode == 0 else "false"
    return Outcome(has_line, check_seconds, fix_seconds, repair)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    cases = read_cases()
    outcomes = []
    asked = set(sys.argv[2:] or SETS)
    if unknown := asked - {*cases, *SETS}:
        sys.exit(f"no such case: {min(unknown)}")
    for name in (name for name, slips in cases.items() if {name, slips[0].set} & asked):
        with tempfile.TemporaryDirectory() as folder:
            outcome = measure(sys.argv[1], cases[name], Path(folder))
        outcomes.append(outcome)
        print(
            f"{name:<24} line: {'yes' if outcome.has_line else 'no ':<3}"
            f" {outcome.check_seconds:5.1f} s"
            f"   fix: {outcome.repair:<8} {outcome.fix_seconds:5.1f} s",
            flush=True,
        )
    mended = [each.fix_seconds for each in outcomes if each.repair in ("original", "other")]
    print(f"A wrong line among the suspects: {sum(each.has_line for each in outcomes)}")
    print(f"Mended: {len(mended)}, in a median of {statistics.median(mended or [0]):.1f} s")
    print(f"False fixes: {sum(each.repair == 'false' for each in outcomes)}")
    print(f"Cases: {len(outcomes)}")


if __name__ == "__main__":
    main()
