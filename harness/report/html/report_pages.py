"""Pages made from reports that a test writes, by the program of page_fixture.cpp."""

import json
import subprocess
import tempfile
from pathlib import Path

from browser import PROGRAM, BrowserTest

# Left is a collision; then down and right win. Down first lets blue drop.
BOARD = "5 6\n######\n#.R.B#\n#.##.#\n#...O#\n######\n"


def fixture(command, given=""):
    return subprocess.check_output([PROGRAM, command], input=given, encoding="utf-8")


def result(name, verdict, boards):
    return {"name": name, "verdict": verdict, "boards": boards, "seconds": 0.5}


def failure(name, mistake, boards=9):
    replay = {"letters": "LDR", "caption": "Three tilts win."}
    return {
        **result(name, "WA", boards),
        "mistake": mistake,
        "mistake_title": mistake and mistake.replace("-", " ").capitalize(),
        "diagnosis": ["It fails only where the marbles collide."],
        "counterexample": {"board": BOARD, "expected": "3", "actual": "-1", "replay": replay},
    }


class ReportPage(BrowserTest):
    def open(self, *results, width=None, korean=False, address="", **more):
        """With a width, in a frame: no browser makes its window as narrow as a phone."""
        report = {"variant": "count", "seed": 2**64 - 1, "results": results, **more}
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        page = Path(folder.name) / "page.html"
        page.write_text(fixture("ko" if korean else "page", json.dumps(report)), encoding="utf-8")
        if width:
            page = page.with_name("phone.html")
            page.write_text(f'<iframe src="page.html" width="{width}" height="800"></iframe>')
        self.browser.get(page.as_uri() + address)
        if width:
            self.browser.switch_to.frame(0)
