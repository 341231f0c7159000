"""Wrong: looks for red's drop before blue's, so both dropping counts as a win."""

import re

Rows = tuple[str, ...]


def rotated(rows: Rows) -> Rows:
    return tuple("".join(column) for column in zip(*reversed(rows)))


def pushed_left(row: str) -> str:
    before = ""
    while row != before:
        before = row
        row = re.sub(r"\.([RB])", r"\1.", re.sub("O[RB]", "O.", row))
    return row


def tilted(rows: Rows, turns: int) -> Rows:
    for turn in range(4):
        if turn == turns:
            rows = tuple(pushed_left(row) if "R" in row or "B" in row else row for row in rows)
        rows = rotated(rows)
    return rows


def solve(start: Rows) -> int:
    boards, met = {start}, {start}
    for count in range(1, 11):
        boards = {tilted(rows, turns) for rows in boards for turns in range(4)} - met
        if any("R" not in "".join(rows) for rows in boards):
            return count
        boards = {rows for rows in boards if "B" in "".join(rows)}
        met |= boards
    return -1


print(solve(tuple(input() for _ in range(int(input().split()[0])))))
