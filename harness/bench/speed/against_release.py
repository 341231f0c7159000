#!/usr/bin/env python3
"""Measures waiting and throughput beside release 57c9a5d, which it builds from git history.

    ./run waiting [--solutions FOLDER] [ROW...]

FOLDER holds other people's solutions as wrong/NUMBER/FILE and right/NUMBER/FILE, where NUMBER is
that of the problem. They run only in the sandbox. Without it, their two rows are left out.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
RELEASE = "57c9a5d"
BFS = (ROOT / "candidates/programs/accepted/bfs.cpp").read_text()
COMPILE = "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ".split()
TIME_LIMIT = 2
SAVES = 5
# Linked dynamically, as in a stress test by hand.
PLAIN_CPP = f"""plain:
  extensions: [plain]
  tool: g++
  build: "{{tool}} {" ".join(COMPILE[1:])} -x c++ {{source}} -o program"
  run: "{{folder}}/program"
"""


@dataclass
class Ran:
    seconds: float
    cpu_seconds: float
    seconds_to_board: float
    result: Any


@dataclass
class Figure:
    what: str
    values: list[float]  # Now, and of the release.
    unit: str
    target: float | None = None
    is_rate: bool = False

    def __str__(self) -> str:
        cells = [f"{value:,.{2 if value < 10 else 0}f}{self.unit}" for value in self.values]
        if self.target is None:
            return f"| {self.what} | {' | '.join(cells)} | |"
        now = self.values[0]
        judgement = "met" if now == self.target or (now > self.target) == self.is_rate else "MISSED"
        return f"| {self.what} | {' | '.join(cells)} | {self.target:g}{self.unit}: {judgement} |"


def medians(rows: list[list[float]]) -> list[float]:
    return [median(row[column] for row in rows) for column in range(len(rows[0]))]


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str | Path], folder: Path) -> float:
    start = time.monotonic()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.monotonic() - start


def checkout(commit: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def changed(text: str, old: str, new: str) -> str:
    if old not in text:
        raise SystemExit(f"the program lacks {old}")
    return text.replace(old, new)


class Judge:
    """One release, with a cache of its own that has seen other programs in each language."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        folder.mkdir()
        for name in (
            "constant_answer.c",
            "eleventh_tilt.cpp",
            "NeverFlushes.java",
            "accepts_eleven.py",
        ):
            self.check(ROOT / "candidates/programs/wrong_answer" / name)

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def check(self, source: Path, options: str = "") -> Ran:
        report = self.folder / "report.json"
        report.unlink(missing_ok=True)
        variant = source.parent.name if source.parent.name.isdigit() else "count"
        words = f"--variant {variant} --seed 1 --json {report} {options}".split()
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.folder), "LC_ALL": "C.UTF-8"}
        start, cpu, to_board = time.monotonic(), children_cpu(), 0.0
        with subprocess.Popen(
            [self.program, "check", source, *words], stdout=subprocess.PIPE, env=environment
        ) as process:
            for line in process.stdout or ():
                if line.startswith(b"expected "):
                    to_board = time.monotonic() - start
        seconds = time.monotonic() - start
        result = json.loads(report.read_text())["results"][0]
        return Ran(seconds, children_cpu() - cpu, to_board, result)


class Benchmark:
    def __init__(self, program: Path, solutions: Path | None, scratch: Path) -> None:
        release = program.with_name(f"tiltjudge-{RELEASE}")
        if not release.exists():
            # Inside this checkout, the release would embed our files in place of its own.
            source = checkout(RELEASE, scratch / "release")
            timed([source / "run", "--version"], source)
            shutil.copy(source / "build/tiltjudge", release)
        self.judges = [Judge(program, scratch / "now"), Judge(release, scratch / "then")]
        self.solutions, self.scratch = solutions, scratch

    def sources(self, pattern: str) -> list[Path]:
        return sorted(self.solutions.resolve().glob(pattern)) if self.solutions else []

    def wrong(self) -> Iterator[Figure]:
        rows = []
        for source in self.sources("wrong/*/*"):
            rows.append([judge.check(source) for judge in self.judges])
            if len({ran.result["verdict"] for ran in rows[-1]}) > 1:
                raise SystemExit(f"the verdict on {source} has changed")
            lines = [each["line"] for each in rows[-1][0].result["suspects"]]
            print(source.name, *(f"{ran.seconds:.1f}" for ran in rows[-1]), lines, file=sys.stderr)
        if not rows:
            return
        waits = [[ran.seconds for ran in runs] for runs in rows]
        worst = [max(column) for column in zip(*waits)]
        boards = medians([[ran.seconds_to_board for ran in runs] for runs in rows])
        yield Figure(f"All of `check` on {len(rows)}, median", medians(waits), " s", 2.5)
        yield Figure("The worst of them", worst, " s", 15)
        yield Figure("Their board, median", boards, " s")

    def line(self) -> Iterator[Figure]:
        text = "#include <bits/stdc++.h>\n" + changed(BFS, "tilts < 10", "tilts < 11")
        line = text[: text.index("tilts < 11")].count("\n") + 1
        rows = []
        for save in range(-2, SAVES):  # The first two precompile the header.
            sources = [each.write("main.cpp", f"{text}int v{save + 2};\n") for each in self.judges]
            compiling = timed([*COMPILE, sources[0], "-o", "plain"], self.scratch)
            runs = [judge.check(source) for judge, source in zip(self.judges, sources)]
            if runs[0].result["suspects"][0]["line"] != line:
                raise SystemExit("the line was not found")
            rows += [[ran.seconds / compiling for ran in runs]] if save >= 0 else []
        yield Figure("A save to its line, in compiles", medians(rows), "", 1.5)

    def hang(self) -> Iterator[Figure]:
        text = changed(BFS, "  return -1;", "  for (volatile int spin = 0;;) spin = spin + 1;")
        runs = [judge.check(judge.write("hang.cpp", text)) for judge in self.judges]
        if any(ran.result["verdict"] != "TLE" for ran in runs):
            raise SystemExit("the hang is no TLE")
        to_board = [ran.seconds_to_board / TIME_LIMIT for ran in runs]
        yield Figure("A hang to its shrunk board, in time limits", to_board, "", 2)
        yield Figure("The same, to its line", [ran.seconds / TIME_LIMIT for ran in runs], "")

    def process_rate(self, source: Path, result: Any) -> float:
        """By the processes' own CPU time, which leaves out the sandbox and the judging."""
        judge, options = self.judges[0], "--cold --jobs 1 --time 1"
        if source.suffix == ".cpp":
            is_old = any(each["kind"] == "older-standard" for each in result["warnings"])
            language = PLAIN_CPP.replace("++17", "++14") if is_old else PLAIN_CPP
            options += f" --languages {judge.write('plain.yaml', language)} --lang plain"
        fuzzing = judge.check(source, options).result["fuzzing"]
        return float(fuzzing["boards"] / fuzzing["cpu_seconds"])

    def rates(self) -> Iterator[Figure]:
        for language, suffix, target in ("C++", "cpp", 150), ("Python", "py", 75):
            rows = []
            for source in self.sources(f"right/*/*.{suffix}"):
                runs = [each.check(source, "--jobs 1 --time 2").result for each in self.judges]
                if any(result["verdict"] != "AC" for result in runs):
                    raise SystemExit(f"{source} is not right")
                rates = [each["fuzzing"]["boards"] / each["fuzzing"]["seconds"] for each in runs]
                limit = runs[0]["fuzzing"]["boards"] / runs[0]["fuzzing"]["cpu_seconds"]
                base = self.process_rate(source, runs[0])
                rows.append([*rates, *(rate / base for rate in [*rates, limit])])
                print(source.name, *map(round, [*rates, limit, base]), file=sys.stderr)
            if rows:
                now, then, *ratios, limit = medians(rows)
                yield Figure(f"{language} boards a second, median of {len(rows)}", [now, then], "")
                yield Figure(
                    f"Against a process each (limit {limit:.0f}×)", ratios, "×", target, True
                )

    def share(self) -> Iterator[Figure]:
        whole, fuzzing = [], []
        for judge in self.judges:
            source = judge.write("right.cpp", BFS)
            judge.check(source, "--boards 100")
            ran = judge.check(source, "--jobs 1")
            worker = ran.result["fuzzing"]["cpu_seconds"]
            whole.append(100 * (1 - worker / ran.cpu_seconds))
            fuzzing.append(100 * (1 - worker / ran.result["fuzzing"]["seconds"]))
        yield Figure("The harness's share of a C++ run", whole, "%", 20)
        yield Figure("The same, while fuzzing", fuzzing, "%")

    def build(self) -> Iterator[Figure]:
        clones = [checkout(commit, self.scratch / commit) for commit in ("HEAD", RELEASE)]
        command: list[str | Path] = ["./run", "check", "candidates/programs/accepted/bfs.cpp"]
        yield Figure("The first `./run check`", [timed(command, each) for each in clones], " s", 75)


ROWS: dict[str, Callable[[Benchmark], Iterator[Figure]]] = {
    "wrong": Benchmark.wrong,
    "line": Benchmark.line,
    "hang": Benchmark.hang,
    "rates": Benchmark.rates,
    "share": Benchmark.share,
    "build": Benchmark.build,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("rows", nargs="*", help=f"of {', '.join(ROWS)}; all by default")
    parser.add_argument("--solutions", type=Path)
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments.program.resolve(), arguments.solutions, Path(scratch))
        print(f"| what | now | {RELEASE} | target |\n|---|--:|--:|---|")
        for name in arguments.rows or ROWS:
            for figure in ROWS[name](benchmark):
                print(figure, flush=True)


if __name__ == "__main__":
    main()
