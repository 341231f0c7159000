# Wrong: decides which marble leads from where the two started.
import sys

_, columns, *rows = sys.stdin.read().split()
width = int(columns)
cells = "".join(rows)
first_red, first_blue = cells.index("R"), cells.index("B")
GONE = -1


def slide(at: int, step: int, other: int) -> int:
    while cells[at + step] != "#" and at + step != other:
        at += step
        if cells[at] == "O":
            return GONE
    return at


def tilt(red: int, blue: int, step: int) -> tuple[int, int]:
    if (first_red - first_blue) * step > 0:
        red = slide(red, step, blue)
        return red, slide(blue, step, red)
    blue = slide(blue, step, red)
    return slide(red, step, blue), blue


def fewest_tilts() -> int:
    level = {(first_red, first_blue)}
    for tilts in range(1, 11):
        moved = {tilt(red, blue, step) for red, blue in level for step in (1, -1, width, -width)}
        level = {(red, blue) for red, blue in moved if blue != GONE}
        if any(red == GONE for red, _ in level):
            return tilts
    return -1


print(fewest_tilts())
