"""Wrong: leaves R and B on the board and rolls only over dots, so their cells act as walls."""

import sys
from collections import deque

read = sys.stdin.readline
N, M = map(int, read().split())
graph = [list(read().rstrip()) for _ in range(N)]
DX, DY = (1, -1, 0, 0), (0, 0, 1, -1)


def move(x: int, y: int, d: int) -> list[int]:
    while graph[x][y] != "O" and graph[x + DX[d]][y + DY[d]] in ".O":
        x += DX[d]
        y += DY[d]
    return [x, y]


def main() -> None:
    start = [[x, y] for c in "RB" for x in range(N) for y in range(M) if graph[x][y] == c]
    queue, visited = deque([start]), [start]
    for count in range(10):
        for _ in range(len(queue)):
            old = queue.popleft()
            for d in range(4):
                red, blue = (move(x, y, d) for x, y in old)
                if graph[blue[0]][blue[1]] == "O":
                    continue
                if graph[red[0]][red[1]] == "O":
                    print(count + 1)
                    return
                if red == blue:
                    late = red if (old[0] < old[1]) == (d % 2 == 0) else blue
                    late[0] -= DX[d]
                    late[1] -= DY[d]
                if [red, blue] not in visited:
                    visited.append([red, blue])
                    queue.append([red, blue])
    print(-1)


main()
