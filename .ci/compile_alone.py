#!/usr/bin/env python3
"""compile_alone.py COMPILE_COMMANDS: checks that each C++ source and header compiles alone."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def main() -> int:
    entries = json.loads(Path(sys.argv[1]).read_text())
    flags = {Path(each["file"]): each["command"].split(" -o ")[0] for each in entries}
    files = subprocess.check_output(["git", "ls-files", "*.cpp", "*.h"], text=True).split()
    sources = {path: flags[path] for file in files if (path := Path(file).resolve()) in flags}
    commands = [f"{command} -fsyntax-only '{path}'" for path, command in sources.items()]
    # A header that some source includes before anything else is checked already.
    texts = {path: path.read_text() for path in sources}
    first = {found[1] for text in texts.values() if (found := re.search("#include .(.*).", text))}
    for header in (file for file in files if file.endswith(".h") and file not in first):
        name = header.split("/include/")[-1]
        users = [path for path, text in texts.items() if name in text]
        if users and name not in first:
            commands.append(
                f"{sources[users[0]]} -fsyntax-only -include '{header}' -xc++ /dev/null"
            )
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = sum(
            map(bool, pool.map(lambda line: subprocess.call(line, shell=True), commands))
        )
    print(f"{len(commands) - failures} of {len(commands)} files compile alone")
    return 1 if failures or not commands else 0


if __name__ == "__main__":
    sys.exit(main())
