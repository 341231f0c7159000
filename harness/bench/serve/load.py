#!/usr/bin/env python3
"""load.py PROGRAM [SUBMISSIONS]: 30 clients at once, and the memory of the server meanwhile.

Each submission is another text, so none is answered from the build cache. Exits with 1 if a client
gets a result that is not its own, or if the memory grows.
"""

import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[2] / "serve"))
from client import HANG, PROGRAMS, Server  # noqa: E402

CLIENTS = 30
READINGS = 10
# Until then the server is still filling its list of results.
SETTLED_AFTER = 0.3
MOST_GROWTH = 1.1
RIGHT = (PROGRAMS / "accepted/bfs.c").read_text()


def submission(number: int) -> tuple[str, str, str]:
    """The code, its verdict, and what it prints first."""
    mark = f"client-{number}"
    start = f"// {mark}\n#include <stdio.h>\n"
    if number % 15 == 0:
        return start + HANG, "TLE", ""
    if number % 15 == 1:
        return start + f'int main(void) {{ for (;;) puts("{mark}"); }}\n', "OLE", mark
    if number % 3 == 2:
        return start + RIGHT, "AC", ""
    return start + f'int main(void) {{ puts("{mark}"); }}\n', "WA", mark


def is_served(server: Server, number: int) -> bool:
    code, verdict, printed = submission(number)
    found = server.finish(server.add(code, f"127.0.0.{1 + number % CLIENTS}"))["found"]
    result = found["en"]["report"]["results"][0]
    output = (result["counterexample"] or {"actual": ""})["actual"].split("\n")[0]
    return bool((found["program"], result["verdict"], output) == (code, verdict, printed))


def megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def main(program: str, submissions: str = "1000") -> int:
    count = int(submissions)
    server = Server(program, "--boards", "200", "--time-limit", "0.3", "--no-suspects")
    waits: list[float] = []
    readings: list[float] = []

    def visit(number: int) -> bool:
        start = time.monotonic()
        served = is_served(server, number)
        waits.append(time.monotonic() - start)
        if (number + 1) % max(count // READINGS, 1) == 0:
            readings.append(megabytes(server))
        return served

    start = time.monotonic()
    try:
        with ThreadPoolExecutor(CLIENTS) as clients:
            right = sum(clients.map(visit, range(count)))
    finally:
        server.close()
    settled = readings[int(SETTLED_AFTER * len(readings)) - 1]
    print(f"{right} of {count} got their own result, in {time.monotonic() - start:.0f} s")
    print(f"wait: median {statistics.median(waits):.1f} s, worst {max(waits):.1f} s")
    print("resident MB after each tenth:", *(f"{each:.1f}" for each in readings))
    return 0 if right == count and readings[-1] <= MOST_GROWTH * settled else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
