#!/usr/bin/env python3
"""Fails if a file includes a header of a layer that its own may not use. Tests may use any."""

import re
import subprocess
import sys
from pathlib import Path

# A file's layer is the longest of these that starts its path. A layer may use itself, those
# listed, and all that they may use. docs/architecture.md draws the same.
USES: dict[str, list[str]] = {
    "reference/": [],
    "candidates/": ["reference/"],
    "harness/support/": [],
    "harness/run/runner.h": ["harness/support/"],
    "harness/run/settings.h": ["harness/support/"],
    "harness/run/sandbox/": ["harness/support/"],
    "harness/run/build/": [
        "harness/run/sandbox/",
        "harness/run/runner.h",
        "harness/run/settings.h",
    ],
    "harness/run/cold/": ["harness/run/build/"],
    "harness/run/warm/": ["harness/run/build/"],
    "harness/run/languages/": ["harness/run/cold/", "harness/run/warm/"],
    "harness/run/": ["harness/run/languages/"],
    "harness/run/doctor/": ["harness/run/"],
    "harness/judge/": ["harness/run/"],
    "harness/debug/syntax/": ["harness/support/"],
    "harness/debug/edits/": ["harness/debug/syntax/"],
    "harness/debug/lab/": ["harness/debug/edits/", "harness/run/"],
    "harness/debug/diff.": [],
    "harness/debug/search/": ["harness/debug/diff.", "harness/debug/lab/", "harness/judge/"],
    "harness/debug/": ["harness/debug/search/"],
    "harness/puzzle/search/": ["reference/", "harness/support/"],
    "harness/puzzle/features/": ["harness/puzzle/search/"],
    "harness/puzzle/generate/": ["harness/puzzle/features/"],
    "harness/puzzle/shrink/": ["harness/puzzle/generate/"],
    "harness/puzzle/effort.": ["harness/puzzle/shrink/"],
    "harness/puzzle/tools/": ["harness/puzzle/effort.", "candidates/"],
    "harness/puzzle/": ["harness/puzzle/effort.", "harness/judge/", "candidates/"],
    "harness/puzzle/diagnosis/": ["harness/puzzle/"],
    "harness/puzzle/puzzle.": ["harness/puzzle/diagnosis/"],
    "harness/external/": ["harness/judge/"],
    "harness/submissions/": ["harness/judge/"],
    "harness/classroom/": ["harness/submissions/"],
    "harness/api/": ["harness/puzzle/shrink/"],
    "harness/export/": ["harness/puzzle/"],
    "harness/report/": ["harness/judge/"],
    "harness/cli/": [
        "harness/classroom/",
        "harness/debug/",
        "harness/export/",
        "harness/external/",
        "harness/puzzle/puzzle.",
        "harness/report/",
        "harness/run/doctor/",
    ],
    "harness/bench/": ["harness/cli/", "harness/puzzle/tools/"],
}
TESTS = re.compile(r"_test\.cpp$|_fixture\.cpp$|test_support\.|/end_to_end/|^packaging/")


def layer_of(path: str) -> str:
    return max((layer for layer in USES if path.startswith(layer)), key=len, default=path)


def reach(layer: str) -> set[str]:
    return {layer}.union(*map(reach, USES.get(layer, [])))


def main() -> int:
    files = subprocess.check_output(["git", "ls-files", "*.h", "*.c", "*.cpp"], text=True).split()
    public = {file.split("/include/")[1]: file for file in files if "/include/" in file}
    faults = []
    for file in files:
        text = "" if TESTS.search(file) else Path(file).read_text(errors="replace")
        for quote, name in re.findall(r'^#include (["<])(.*)[">]', text, re.MULTILINE):
            header = public.get(name, name)
            if quote == "<" and header not in files:
                continue
            if layer_of(header) not in reach(layer_of(file)):
                faults.append(f"{file}: {layer_of(file)} may not include {name}")
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
