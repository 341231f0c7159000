# Wrong: looks for a win before testing the limit, so it sometimes prints 11.
from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]


def find(mark: str) -> tuple[int, int]:
    return next((y, row.index(mark)) for y, row in enumerate(board) if mark in row)


def roll(y: int, x: int, dy: int, dx: int) -> tuple[int, int, int]:
    steps = 0
    while board[y + dy][x + dx] != "#" and board[y][x] != "O":
        y, x, steps = y + dy, x + dx, steps + 1
    return y, x, steps


def bfs() -> int:
    start = find("R") + find("B")
    queue = deque([(start, 1)])
    visited = {start}
    while queue:
        (ry, rx, by, bx), depth = queue.popleft()
        for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
            nry, nrx, red_steps = roll(ry, rx, dy, dx)
            nby, nbx, blue_steps = roll(by, bx, dy, dx)
            if board[nby][nbx] == "O":
                continue
            if board[nry][nrx] == "O":
                return depth
            if depth > 10:
                return -1
            if (nry, nrx) == (nby, nbx):
                if red_steps > blue_steps:
                    nry, nrx = nry - dy, nrx - dx
                else:
                    nby, nbx = nby - dy, nbx - dx
            state = (nry, nrx, nby, nbx)
            if state not in visited:
                visited.add(state)
                queue.append((state, depth + 1))
    return -1


print(bfs())
