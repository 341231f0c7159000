#!/usr/bin/env python3
"""Fails if the source, the English and the Korean disagree on an id or on its arguments."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CATALOGUE = Path("harness/report/catalogue")
LITERAL = r'"((?:[^"\\\n]|\\.)*)"'
# The ids of a family that is put together in the source: "verdict." + code, "provenance.{}{}".
FAMILY = re.compile(r"([a-z-]+\.)(\{\})*")
CALL = re.compile(r"""\b(?:Message|say|InputError)\(\s*["']([^"']+)["']\s*(\)|,\s*\{)""")


def entries_in(pattern: str) -> dict[str, tuple[str, str]]:
    """The English and the translation of each id. gettext refuses a file that is malformed."""
    entries = {}
    for file in CATALOGUE.glob(pattern):
        for block in subprocess.check_output(["msgcat", file], text=True).split("\n\n")[1:]:
            found = re.findall(r'^(msg\w+) ((?:".*"\n?)+)', block, re.MULTILINE)
            parts = {key: "".join(re.findall(r'"(.*)"', strings)) for key, strings in found}
            is_fuzzy = re.search(r"^#,.*fuzzy", block, re.MULTILINE)
            if parts["msgctxt"] in entries:
                sys.exit(f"{file}: {parts['msgctxt']} is there twice")
            entries[parts["msgctxt"]] = parts["msgid"], "" if is_fuzzy else parts["msgstr"]
    return entries


def source_of(*patterns: str) -> str:
    files = subprocess.check_output(["git", "ls-files", *patterns], text=True).split()
    return "".join(Path(file).read_text() for file in files if not file.endswith("_test.cpp"))


def calls(source: str, argument: str) -> Iterator[tuple[str, set[str]]]:
    """Each id that is written out in a call, with the arguments that are written out beside it."""
    for call in CALL.finditer(source):
        depth, end = int(call[2] != ")"), call.end()
        while depth > 0:
            depth += {"{": 1, "}": -1}.get(source[end], 0)
            end += 1
        yield call[1], set(re.findall(argument, source[call.end() - 1 : end]))


def faults_of_source(english: dict[str, str]) -> Iterator[str]:
    program = source_of("harness/*.cpp", "harness/*.h")
    page = source_of("harness/report/html/*.js")
    made = [*calls(program, r'\{"(\w+)",'), *calls(page, r"[{,]\s*(\w+)(?=\s*[:,}])")]
    literals = set(re.findall(LITERAL, program.replace("'\"'", "")))
    literals |= set(re.findall(r"'(page\.[a-z-]+)'", page))
    families = tuple(found[1] for text in literals if (found := FAMILY.fullmatch(text)))
    for name in english:
        is_composed = name.startswith(families) and not name.startswith("page.")
        if name.split("@")[0] not in literals and not is_composed:
            yield f"{name} is not used"
    topics = {name.split(".")[0] for name in english if "." in name}
    for text in literals - english.keys():
        found = re.fullmatch(r"([a-z-]+)\.[a-z-]{3,}", text)
        if found and found[1] in topics and not text.endswith((".html", ".rsp", ".txt")):
            yield f"{text} is missing"
    for name, given in made:
        if name not in english:
            yield f"{name} is missing"
        elif lacking := set(re.findall(r"\{(\w+)[:}]", english[name])) - given:
            yield f"{name} is made without {', '.join(sorted(lacking))}"


def fields_of(text: str) -> set[str]:
    """With the forms that guard untrusted text, which a translation must keep."""
    return set(re.findall(r"\{(\w+(?::visible|:shell|:outside|:title)?)[:}]", text))


def faults_of_korean(english: dict[str, str]) -> Iterator[str]:
    given = entries_in("ko/*.po")
    for name in given.keys() - english.keys():
        yield f"{name} has Korean but no English"
    for name, text in english.items():
        translated, korean = given.get(name, (text, ""))
        has_words = re.search(r"[a-z]{2}", re.sub(r"\{[^}]*\}", "", text))
        if not korean or (has_words and not re.search("[가-힣]", korean) and name != "column.cpu"):
            yield f"{name} has no Korean"
        elif translated != text:
            yield f"{name} has the Korean of other English"
        elif fields_of(korean) != fields_of(text):
            yield f"{name} has other fields in Korean"


def main() -> int:
    english = {name: text for name, (text, _) in entries_in("*.pot").items()}
    faults = {*faults_of_source(english), *faults_of_korean(english)}
    for fault in sorted(faults):
        print(f"{CATALOGUE}: {fault}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
