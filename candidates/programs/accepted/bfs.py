"""Breadth-first search with a deque and a set of visited positions."""

import sys
from collections import deque
from typing import Tuple

Cell = Tuple[int, int]

height, width = map(int, sys.stdin.readline().split())
board = [sys.stdin.readline().strip() for _ in range(height)]


def find(piece: str) -> Cell:
    return next((y, row.index(piece)) for y, row in enumerate(board) if piece in row)


def roll(cell: Cell, dy: int, dx: int) -> Tuple[Cell, int]:
    y, x = cell
    rolled = 0
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y, x, rolled = y + dy, x + dx, rolled + 1
    return (y, x), rolled


def bfs() -> int:
    hole = find("O")
    queue = deque([(find("R"), find("B"), 1)])
    visited = set()
    while queue and queue[0][2] <= 10:
        old_red, old_blue, tilts = queue.popleft()
        for dy, dx in (0, -1), (0, 1), (-1, 0), (1, 0):
            red, red_rolled = roll(old_red, dy, dx)
            blue, blue_rolled = roll(old_blue, dy, dx)
            if blue == hole:
                continue
            if red == hole:
                return tilts
            if red == blue and red_rolled > blue_rolled:
                red = (red[0] - dy, red[1] - dx)
            elif red == blue:
                blue = (blue[0] - dy, blue[1] - dx)
            if (red, blue) not in visited:
                visited.add((red, blue))
                queue.append((red, blue, tilts + 1))
    return -1


print(bfs())
