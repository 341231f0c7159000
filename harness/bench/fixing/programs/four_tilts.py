import sys
from collections import deque

State = tuple[int, int, int, int]

n, m = map(int, sys.stdin.readline().split())
graph = [list(sys.stdin.readline().strip()) for _ in range(n)]


def tilt_up(ry: int, rx: int, by: int, bx: int) -> State:
    red_ahead = ry < by
    while graph[ry - 1][rx] != "#":
        ry -= 1
        if graph[ry][rx] == "O":
            break
    while graph[by - 1][bx] != "#":
        by -= 1
        if graph[by][bx] == "O":
            break
    if ry == by and rx == bx and graph[ry][rx] != "O":
        if red_ahead:
            by += 1
        else:
            ry += 1
    return ry, rx, by, bx


def tilt_down(ry: int, rx: int, by: int, bx: int) -> State:
    red_ahead = ry > by
    while graph[ry + 1][rx] != "#":
        ry += 1
        if graph[ry][rx] == "O":
            break
    while graph[by + 1][bx] != "#":
        by += 1
        if graph[by][bx] == "O":
            break
    if ry == by and rx == bx and graph[ry][rx] != "O":
        if red_ahead:
            by -= 1
        else:
            ry -= 1
    return ry, rx, by, bx


def tilt_left(ry: int, rx: int, by: int, bx: int) -> State:
    red_ahead = rx < bx
    while graph[ry][rx - 1] != "#":
        rx -= 1
        if graph[ry][rx] == "O":
            break
    while graph[by][bx - 1] != "#":
        bx -= 1
        if graph[by][bx] == "O":
            break
    if ry == by and rx == bx and graph[ry][rx] != "O":
        if red_ahead:
            bx += 1
        else:
            rx += 1
    return ry, rx, by, bx


def tilt_right(ry: int, rx: int, by: int, bx: int) -> State:
    red_ahead = rx > bx
    while graph[ry][rx + 1] != "#":
        rx += 1
        if graph[ry][rx] == "O":
            break
    while graph[by][bx + 1] != "#":
        bx += 1
        if graph[by][bx] == "O":
            break
    if ry == by and rx == bx and graph[ry][rx] != "O":
        if red_ahead:
            bx -= 1
        else:
            rx -= 1
    return ry, rx, by, bx


def find_start() -> State:
    ry = rx = by = bx = 0
    for i in range(n):
        for j in range(m):
            if graph[i][j] == "R":
                ry, rx = i, j
            elif graph[i][j] == "B":
                by, bx = i, j
    return ry, rx, by, bx


def bfs() -> int:
    start = find_start()
    visited = {start}
    q = deque([(start, 0)])
    while q:
        state, count = q.popleft()
        if count >= 10:
            break
        ry, rx, by, bx = state
        for i in range(4):
            if i == 0:
                moved = tilt_up(ry, rx, by, bx)
            elif i == 1:
                moved = tilt_down(ry, rx, by, bx)
            elif i == 2:
                moved = tilt_left(ry, rx, by, bx)
            else:
                moved = tilt_right(ry, rx, by, bx)
            nry, nrx, nby, nbx = moved
            if graph[nby][nbx] == "O":
                continue
            if graph[nry][nrx] == "O":
                return count + 1
            if moved not in visited:
                visited.add(moved)
                q.append((moved, count + 1))
    return -1


print(bfs())
