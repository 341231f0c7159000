#!/usr/bin/env python3
"""Fails if the source and the catalogue disagree on an id, or on the arguments of a message."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CATALOGUE = Path("harness/report/catalogue")
LITERAL = r'"((?:[^"\\\n]|\\.)*)"'
# The ids of a family that is put together in the source: "verdict." + code, "provenance.{}{}".
FAMILY = re.compile(r"([a-z-]+\.)(\{\})*")


def read_catalogue() -> dict[str, set[str]]:
    """The names of the arguments of each id."""
    whole = "".join(file.read_text() for file in CATALOGUE.glob("*.pot"))
    entries = re.findall(r'msgctxt "(.*)"\n((?:.+\n)+?)msgstr', whole)
    return {name: set(re.findall(r"\{(\w+)[:}]", text)) for name, text in entries}


def calls(source: str) -> Iterator[tuple[str, set[str]]]:
    """Each id that is written out in a call, with the arguments that are written out beside it."""
    for call in re.finditer(r'(?:\bMessage|\bsay)\(\s*"([^"]+)"\s*(\)|,\s*\{)', source):
        depth, end = int(call[2] != ")"), call.end()
        while depth > 0:
            depth += {"{": 1, "}": -1}.get(source[end], 0)
            end += 1
        yield call[1], set(re.findall(r'\{"(\w+)",', source[call.end() : end]))


def main() -> int:
    catalogue = read_catalogue()
    patterns = ["harness/*.cpp", "harness/*.h"]
    catalogue["phrase"] = set()
    files = subprocess.check_output(["git", "ls-files", *patterns], text=True).split()
    source = "".join(Path(file).read_text() for file in files if not file.endswith("_test.cpp"))
    literals = set(re.findall(LITERAL, source.replace("'\"'", "")))
    families = tuple(found[1] for text in literals if (found := FAMILY.fullmatch(text)))
    groups = {name.split(".")[0] for name in catalogue if "." in name}
    faults = {
        f"{name} is not used"
        for name in catalogue
        if name.split("@")[0] not in literals and not name.startswith(families)
    }
    for text in literals - catalogue.keys():
        found = re.fullmatch(r"([a-z-]+)\.[a-z-]{3,}", text)
        if found and found[1] in groups and not text.endswith((".pot", ".rsp", ".txt")):
            faults.add(f"{text} is missing")
    for name, given in calls(source):
        if name not in catalogue:
            faults.add(f"{name} is missing")
        elif lacking := catalogue[name] - given:
            faults.add(f"{name} is made without {', '.join(sorted(lacking))}")
    for fault in sorted(faults):
        print(f"{CATALOGUE}: {fault}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
