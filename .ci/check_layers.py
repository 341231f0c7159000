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
    "harness/findings/": ["harness/support/"],
    "harness/source/": ["harness/support/"],
    "harness/source/front_ends/": ["harness/run/"],
    "harness/run/runner.h": ["harness/support/"],
    "harness/run/settings.h": ["harness/support/"],
    "harness/run/sandbox/": ["harness/support/"],
    "harness/run/build/": [
        "harness/source/",
        "harness/run/sandbox/",
        "harness/run/runner.h",
        "harness/run/settings.h",
    ],
    "harness/run/cold/": ["harness/run/build/"],
    "harness/run/warm/": ["harness/run/build/"],
    "harness/run/languages/": ["harness/run/cold/", "harness/run/warm/"],
    "harness/run/": ["harness/run/languages/"],
    "harness/run/doctor/": ["harness/source/front_ends/"],
    "harness/judge/": ["harness/run/", "harness/findings/"],
    "harness/debugger/edits/": ["harness/source/"],
    "harness/debugger/instrument/": ["harness/debugger/edits/", "harness/source/front_ends/"],
    "harness/debugger/line_changes.": [],
    "harness/debugger/search/": [
        "harness/debugger/line_changes.",
        "harness/debugger/instrument/",
        "harness/judge/",
    ],
    "harness/debugger/trace/": ["harness/debugger/search/"],
    "harness/debugger/": ["harness/debugger/trace/"],
    "harness/problems/puzzle/search/": ["reference/", "harness/support/"],
    "harness/problems/puzzle/features/": ["harness/problems/puzzle/search/"],
    "harness/problems/puzzle/generate/": ["harness/problems/puzzle/features/"],
    "harness/problems/puzzle/shrink/": ["harness/problems/puzzle/generate/"],
    "harness/problems/puzzle/effort.": ["harness/problems/puzzle/shrink/"],
    "harness/problems/puzzle/tools/": ["harness/problems/puzzle/effort.", "candidates/"],
    "harness/problems/puzzle/": [
        "harness/problems/puzzle/effort.",
        "harness/judge/",
        "candidates/",
    ],
    "harness/problems/puzzle/diagnosis/": ["harness/problems/puzzle/"],
    "harness/problems/puzzle/puzzle.": ["harness/problems/puzzle/diagnosis/"],
    "harness/problems/shapes/": ["harness/source/"],
    "harness/problems/shapes/language/": ["harness/problems/shapes/"],
    "harness/problems/shapes/make/": ["harness/problems/shapes/"],
    "harness/problems/shapes/infer/": [
        "harness/problems/shapes/language/",
        "harness/problems/shapes/make/",
    ],
    "harness/problems/programs/": ["harness/judge/", "harness/problems/shapes/infer/"],
    "harness/submissions/": ["harness/judge/"],
    "harness/classroom/": ["harness/submissions/"],
    "harness/api/": ["harness/problems/puzzle/shrink/"],
    "harness/export/": ["harness/problems/puzzle/"],
    "harness/report/": ["harness/findings/"],
    "harness/serve/": ["harness/report/", "harness/run/sandbox/", "harness/source/"],
    "harness/cli/": [
        "harness/classroom/",
        "harness/debugger/",
        "harness/export/",
        "harness/problems/programs/",
        "harness/problems/puzzle/puzzle.",
        "harness/run/doctor/",
        "harness/serve/",
    ],
    "harness/bench/": ["harness/cli/", "harness/problems/puzzle/tools/"],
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
