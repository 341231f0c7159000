#!/usr/bin/env python3
"""Times `grade` on a class, on the same class with one student more, and on a hang.

    harness/bench/speed/grade_class.py build/tiltjudge [--students N] [--more FOLDER]

The class is a Canvas download. Its programs are dealt in turn from candidates/programs, and the
failing ones also from FOLDER. Each copy ends in a comment of its own, so that none is built or
judged for another. The cache starts empty.
"""

import argparse
import csv
import itertools
import os
import resource
import subprocess
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[3] / "candidates/programs"
SUFFIXES = {".c", ".cpp", ".go", ".java", ".js", ".kt", ".py", ".rs"}
FAILING_SHARE = 0.77
HANG = b"input()\nwhile True:\n    pass\n"

Files = dict[str, bytes]


def sources_in(*folders: Path) -> list[Path]:
    files = (file for folder in folders for file in folder.rglob("*") if file.suffix in SUFFIXES)
    return sorted(files, key=lambda file: file.name[::-1].partition(".")[2])


def handed_in(number: int, source: Path) -> Files:
    comment = f"\n{'#' if source.suffix == '.py' else '//'} Student {number}\n"
    name = f"student{number}_{1000 + number}_{9000 + number}_{source.name}"
    return {name: source.read_bytes() + comment.encode()}


def class_of(students: int, more: list[Path]) -> Files:
    wrong = sources_in(PROGRAMS / "wrong_answer", PROGRAMS / "time_limit_exceeded", *more)
    failing = round(FAILING_SHARE * students)
    sources = [
        *itertools.islice(itertools.cycle(wrong), failing),
        *itertools.islice(itertools.cycle(sources_in(PROGRAMS / "accepted")), students - failing),
    ]
    return {name: text for each in enumerate(sources) for name, text in handed_in(*each).items()}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(what: str, target: int, binary: Path, files: Files, folder: Path) -> None:
    with zipfile.ZipFile(folder / "class.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    outputs = ["--csv", "grades.csv", "--feedback", "pages", "--html", "class.html"]
    start, used = time.time(), cpu_seconds()
    with subprocess.Popen(
        [binary, "grade", "class.zip", "--jobs", "2", *outputs],
        cwd=folder,
        env={**os.environ, "XDG_CACHE_HOME": str(folder / "cache"), "LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
    ) as process:
        first = [time.time() for line in process.stdout or [] if line.startswith(b"The scores")]
    if process.returncode != 0:
        raise SystemExit(f"{what}: grade ended with status {process.returncode}")
    seconds = time.time() - start
    if first:
        print(f"{what}, until all outputs have the scores: {first[0] - start:.1f} s")
    with open(folder / "grades.csv", encoding="utf-8-sig", newline="") as book:
        verdicts = Counter(row["verdict"] for row in csv.DictReader(book))
    print(
        f"{what}: {seconds:.1f} s, {'met' if seconds < target else 'MISSED'} (under {target} s);",
        f"{cpu_seconds() - used:.0f} s of CPU; load {os.getloadavg()[0]:.1f}; {dict(verdicts)}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Times `grade`.")
    parser.add_argument("binary", type=lambda text: Path(text).resolve())
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--more", type=Path, action="append", default=[])
    parser.add_argument("--out", type=Path, help="keep the class and the outputs there")
    options = parser.parse_args()
    files = class_of(options.students, options.more)
    print("The class:", dict(Counter(Path(name).suffix for name in files)), flush=True)
    late = handed_in(options.students, PROGRAMS / "wrong_answer/eleventh_tilt.cpp")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.out or Path(scratch)).resolve()
        (folder / "hang").mkdir(parents=True)
        measure(f"{len(files)} students", 480, options.binary, files, folder)
        measure("one student more", 20, options.binary, files | late, folder)
        measure("a Python program that hangs", 30, options.binary, {"a.py": HANG}, folder / "hang")


if __name__ == "__main__":
    main()
