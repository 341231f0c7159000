#!/usr/bin/env python3
"""Fails if a Korean translation is missing, stale, or has other fields than its English.

check_translations.py --missing prints the entries that are to be translated.
"""

import re
import subprocess
import sys
from pathlib import Path

CATALOGUE = Path("harness/report/catalogue")
PHRASES = ["phrase", "tr", "InputError"]
# Tests, and the programs of developers, speak English.
OURS_ALONE = re.compile(r"_test\.|/bench/|/tools/")
HELP = ["add:4", "add_text:4", "add_repeatable:4", "add_switch:3", "add_operand:3", "add_command:3"]

# From the context and the English, as they are written in the file, to the translation.
Entries = dict[tuple[str, str], str]


def output_of(*command: str) -> str:
    """Its warnings are dropped: xgettext takes C++'s digit separators for open quotes."""
    ran = subprocess.run(command, text=True, capture_output=True, check=False)
    if ran.returncode != 0:
        sys.exit(ran.stderr)
    return ran.stdout


def entries_in(text: str) -> Entries:
    entries = {}
    for block in text.split("\n\n"):
        found = re.findall(r'^(msg\w+) ((?:".*"\n?)+)', block, re.MULTILINE)
        parts = {key: "".join(re.findall(r'"(.*)"', strings)) for key, strings in found}
        if parts.get("msgid"):
            is_fuzzy = re.search(r"^#,.*fuzzy", block, re.MULTILINE)
            entries[parts.get("msgctxt", ""), parts["msgid"]] = "" if is_fuzzy else parts["msgstr"]
    return entries


def extracted(keywords: list[str], *patterns: str) -> Entries:
    files = [
        file
        for file in output_of("git", "ls-files", *patterns).split()
        if not OURS_ALONE.search(file)
    ]
    options = [f"--keyword={keyword}" for keyword in ["", *keywords]]
    return entries_in(output_of("xgettext", "--from-code=UTF-8", "--output=-", *options, *files))


def templates() -> dict[str, Entries]:
    phrases = extracted(PHRASES, "harness/*.cpp", "harness/*.h")
    phrases |= extracted(HELP, "harness/cli/flags.cpp", "harness/cli/options.cpp")
    written = {file.stem: entries_in(file.read_text()) for file in CATALOGUE.glob("*.pot")}
    return {**written, "phrases": phrases, "page": extracted(["tr"], "harness/report/html/*.js")}


def fields_of(text: str) -> set[str]:
    """With the forms that guard untrusted text, which a translation must keep."""
    return set(re.findall(r"\{(\w+(?::visible|:shell|:known)?)[:}]", text))


def faults_in(file: Path, wanted: Entries) -> list[str]:
    output_of("msgfmt", "--check-format", "--output-file=/dev/null", str(file))
    given = entries_in(file.read_text())
    faults = [f"stale: {context or english}" for context, english in given.keys() - wanted.keys()]
    for context, english in wanted:
        korean = given.get((context, english))
        has_words = re.search(r"[a-z]{2}", re.sub(r"\{[^}]*\}", "", english))
        if not korean:
            faults.append(f"missing: {context or english}")
        elif fields_of(korean) != fields_of(english):
            faults.append(f"other fields: {context or english}")
        elif has_words and not re.search("[가-힣]", korean) and context != "column.cpu":
            faults.append(f"not Korean: {context or english}")
    return [f"{file}: {fault}" for fault in sorted(faults)]


def main() -> int:
    faults = []
    for name, wanted in sorted(templates().items()):
        file = CATALOGUE / "ko" / f"{name}.po"
        if "--missing" not in sys.argv:
            faults += faults_in(file, wanted)
            continue
        for context, english in sorted(wanted.keys() - entries_in(file.read_text()).keys()):
            header = f'msgctxt "{context}"\n' if context else ""
            print(f'#: {file}\n{header}msgid "{english}"\nmsgstr ""\n')
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
