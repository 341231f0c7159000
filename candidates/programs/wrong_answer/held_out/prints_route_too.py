# Wrong: also prints the tilts, as the path variant asks.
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


def search(start: Grid) -> str:
    routes = {start: ""}
    pending = deque([start])
    while pending and len(routes[pending[0]]) < 10:
        grid = pending.popleft()
        for side in "UDLR":
            after = tilt(grid, side)
            text = "".join(after)
            if "B" not in text or after in routes:
                continue
            routes[after] = routes[grid] + side
            if "R" not in text:
                return f"{len(routes[after])}\n{routes[after]}"
            pending.append(after)
    return "-1"


height = int(input().split()[0])
print(search(tuple(input().strip() for _ in range(height))))
