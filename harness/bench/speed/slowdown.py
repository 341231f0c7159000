#!/usr/bin/env python3
"""slowdown.py PROGRAM [RUNS]: whether `--max-slowdown 1.5` holds while another process spins.

The slower programs search twice, and read and print once. Exits with 1 on any wrong decision.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ACCEPTED = Path(__file__).resolve().parents[3] / "candidates/programs/accepted"
CLEAR = "for (auto& a : visited) for (auto& b : a) for (auto& c : b) for (bool& d : c) d = false;"
TWICE = {
    "bfs.cpp": ("  std::cout << bfs", f"  bfs(start);\n  {CLEAR}\n  std::cout << bfs"),
    "bfs.py": ("print(bfs())", "bfs()\nprint(bfs())"),
}


def judged(program: str, solution: Path, reference: Path, seed: int) -> tuple[bool, float]:
    options = f"--max-slowdown 1.5 --boards 100 --jobs 1 --seed {seed} --json -".split()
    ran = subprocess.run(
        [program, "check", solution, "--reference", reference, *options], capture_output=True
    )
    result = json.loads(ran.stdout)["results"][0]
    return result["failed"], result["comparison"]["cpu_ratio"]


def wrong_decisions(program: str, name: str, is_slower: bool, runs: int) -> int:
    text = (ACCEPTED / name).read_text()
    with tempfile.TemporaryDirectory() as folder:
        solution = Path(folder) / name
        solution.write_text(text.replace(*TWICE[name]) if is_slower else text)
        results = [judged(program, solution, ACCEPTED / name, seed) for seed in range(runs)]
    failures = sum(failed for failed, _ in results)
    ratios = sorted(ratio for _, ratio in results)
    what = "searching twice" if is_slower else "equal"
    print(f"{name}, {what}: {failures} of {runs} failed, at {ratios[0]:.2f} to {ratios[-1]:.2f}")
    return runs - failures if is_slower else failures


def main(program: str, runs: str = "20") -> int:
    spinner = subprocess.Popen([sys.executable, "-c", "while True: pass"])
    try:
        wrong = sum(
            wrong_decisions(program, name, is_slower, int(runs))
            for name in TWICE
            for is_slower in (False, True)
        )
    finally:
        spinner.kill()
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
