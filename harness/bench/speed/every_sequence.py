"""A right solution that takes seconds on a hard board: it plays all sequences of ten tilts."""

import sys

LIMIT = 10
_, width, *rows = sys.stdin.read().split()
cells = "".join(rows)
hole = cells.index("O")


def stop_of(marble: int, step: int, other: int) -> int:
    while marble != hole and cells[marble + step] != "#":
        if marble + step == other and other != hole:
            break
        marble += step
    return marble


def fewest(red: int, blue: int, left: int) -> int:
    best = LIMIT + 1
    for step in (-1, 1, -int(width), int(width)) if left > 0 else ():
        new_red = stop_of(red, step, blue)
        new_blue = stop_of(blue, step, new_red)
        new_red = stop_of(new_red, step, new_blue)
        if new_blue == hole:
            continue
        if new_red == hole:
            return 1
        best = min(best, 1 + fewest(new_red, new_blue, left - 1))
    return best


answer = fewest(cells.index("R"), cells.index("B"), LIMIT)
print(answer if answer <= LIMIT else -1)
