# Wrong: forgets the limit of ten tilts.
from collections import deque

Grid = tuple[str, ...]


def push_left(row: str) -> str:
    """Rolls the marbles of one row to its start; one that meets the hole vanishes."""
    while True:
        before = row
        for marble in "RB":
            row = row.replace("." + marble, marble + ".").replace("O" + marble, "O.")
        if row == before:
            return row


def transpose(grid: Grid) -> Grid:
    return tuple(map("".join, zip(*grid)))


def tilt(grid: Grid, side: str) -> Grid:
    if side in "UD":
        return transpose(tilt(transpose(grid), "L" if side == "U" else "R"))
    order = 1 if side == "L" else -1
    return tuple(push_left(r[::order])[::order] if "R" in r or "B" in r else r for r in grid)


def search(start: Grid) -> int:
    tilts = {start: 0}
    pending = deque([start])
    while pending:
        grid = pending.popleft()
        for side in "LRUD":
            after = tilt(grid, side)
            text = "".join(after)
            if "B" not in text or after in tilts:
                continue
            tilts[after] = tilts[grid] + 1
            if "R" not in text:
                return tilts[after]
            pending.append(after)
    return -1


height = int(input().split()[0])
print(search(tuple(input().strip() for _ in range(height))))
