#!/usr/bin/python3
"""make.py PROGRAM: takes the README's two pictures from real runs. Needs Selenium and Chromium."""

import html
import os
import pty
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path += [str(HERE.parents[1] / "harness" / folder) for folder in ("serve", "report/html")]
sys.argv.append("chromium")
from browser import PROGRAM, WebDriverWait, start_chromium  # type: ignore  # noqa: E402
from client import PROGRAMS, Server  # noqa: E402

SOLUTION = PROGRAMS / "wrong_answer/upward_collision.cpp"
COMMAND = "tiltjudge check main.cpp --seed 1"
INKS = {
    "1": "font-weight:700",
    "2": "opacity:.6",
    "1;31": "color:#ff8a90;font-weight:700",
    "1;32": "color:#5ed192",
    "1;33": "color:#f0bb5a",
}
TERMINAL = (
    "width:80ch;margin:0;padding:18px;background:#191e2a;color:#e7eaf2;"
    "font:15px/1.35 'DejaVu Sans Mono',monospace"
)


def shown_in_a_terminal(folder: str) -> str:
    """Less the progress lines, each of which is cleared by the next."""
    master, slave = pty.openpty()
    settings = {**os.environ, "TERM": "xterm", "COLUMNS": "80", "LC_ALL": "C"}
    program = os.path.abspath(PROGRAM)
    process = subprocess.Popen(
        COMMAND.split(), executable=program, cwd=folder, stdout=slave, env=settings
    )
    os.close(slave)
    printed = b""
    with suppress(OSError):
        while more := os.read(master, 4096):
            printed += more
    process.wait()
    return "\n".join(line.split("\r\x1b[K")[-1] for line in printed.decode().split("\r\n"))


def picture_terminal(browser: Any) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(SOLUTION, Path(folder) / "main.cpp")
        text = html.escape(f"$ {COMMAND}\n" + shown_in_a_terminal(folder))
        text = re.sub(
            r"\x1b\[([\d;]+)m(.*?)\x1b\[0m",
            lambda part: f'<span style="{INKS[part[1]]}">{part[2]}</span>',
            text,
        )
        page = Path(folder) / "terminal.html"
        page.write_text(f'<meta charset="utf-8"><pre style="{TERMINAL}">{text}</pre>')
        browser.get(page.as_uri())
        browser.find_element("tag name", "pre").screenshot(str(HERE / "terminal.png"))


def picture_page(browser: Any) -> None:
    server = Server(PROGRAM, "--seed", "1")
    try:
        browser.get(server.address)
        browser.execute_script(
            "document.getElementById('code').value = arguments[0]", SOLUTION.read_text()
        )
        browser.find_element("id", "judge").click()
        WebDriverWait(browser, 120).until(
            lambda _: "Finished" in browser.find_element("id", "status").text
        )
        browser.find_element("class name", "failure").screenshot(str(HERE / "browser.png"))
    finally:
        server.close()


with start_chromium() as chromium:
    chromium.set_window_size(1100, 1300)
    picture_terminal(chromium)
    picture_page(chromium)
