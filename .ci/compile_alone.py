#!/usr/bin/env python3
"""compile_alone.py COMPILE_COMMANDS: checks that each C++ source and header compiles alone.

Tests are left out: they are the slowest to read, and a user need not build them. A header that
only tests include is still checked.
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

# Reading these takes most of the time, so the usual sets of them are precompiled. A file gets only
# a set that it includes anyway, and so no missing include is hidden.
SLOW_HEADERS = {
    *("algorithm", "chrono", "filesystem", "functional", "memory", "string", "vector"),
    *("fmt/format.h", "nlohmann/json.hpp"),
}
LEAST_USERS = 6


@cache
def slow_headers_of(file: Path) -> frozenset[str]:
    found: set[str] = set()
    for name in re.findall(r'^#include [<"](.*)[>"]', file.read_text(), re.MULTILINE):
        found |= slow_headers_of(Path(name)) if Path(name).is_file() else {name} & SLOW_HEADERS
    return frozenset(found)


def commands_by_file(compile_commands: Path) -> dict[Path, str]:
    entries = json.loads(compile_commands.read_text())
    flags = {Path(each["file"]): each["command"].split(" -o ")[0] + " -O0" for each in entries}
    files = subprocess.check_output(["git", "ls-files", "*.cpp", "*.h"], text=True).split()
    sources = {path: flags[path] for file in files if (path := Path(file).resolve()) in flags}
    commands = {path: sources[path] for path in sources if not path.match("*_test.cpp")}
    # A header that a checked source includes before anything else is checked already.
    texts = {path: path.read_text() for path in sources}
    first = {found[1] for path in commands if (found := re.search("#include .(.*).", texts[path]))}
    for header in (file for file in files if file.endswith(".h") and file not in first):
        name = header.split("/include/")[-1]
        users = [path for path, text in texts.items() if name in text]
        if users and name not in first:
            commands[Path(header)] = sources[users[0]]
    return commands


def count_failures(commands: list[str]) -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return sum(map(bool, pool.map(lambda line: subprocess.call(line, shell=True), commands)))


def precompile(commands: dict[Path, str], folder: Path) -> dict[frozenset[str], str]:
    """The option that includes each precompiled set."""
    options: dict[frozenset[str], str] = {frozenset(): ""}
    builds = []
    for headers, users in Counter(map(slow_headers_of, commands)).items():
        if headers and users >= LEAST_USERS:
            path = folder / f"common{len(options)}.h"
            path.write_text("".join(f"#include <{name}>\n" for name in sorted(headers)))
            user = next(file for file in commands if slow_headers_of(file) == headers)
            # GCC ignores a precompiled header that was built with a macro which its user lacks.
            command = re.sub(r" -D(?!NDEBUG)\S+", "", commands[user])
            builds.append(f"{command} -xc++-header '{path}'")
            options[headers] = f"-UFMT_SHARED -Winvalid-pch -include '{path}'"
    count_failures(builds)  # One that fails is read as text, and its users fail too.
    return options


def main() -> int:
    compile_commands = Path(sys.argv[1])
    commands = commands_by_file(compile_commands)
    options = precompile(commands, compile_commands.parent)
    checks = []
    for file, command in commands.items():
        best = max((each for each in options if each <= slow_headers_of(file)), key=len)
        target = f"'{file}'" if file.suffix == ".cpp" else f"-include '{file}' -xc++ /dev/null"
        checks.append(f"{command} -fsyntax-only {options[best]} {target}")
    failures = count_failures(checks)
    print(f"{len(checks) - failures} of {len(checks)} files compile alone")
    return 1 if failures or not checks else 0


if __name__ == "__main__":
    sys.exit(main())
