"""Solves Moss by extending all walks one cell at a time."""


def around(r: int, c: int, n: int, m: int) -> list[tuple[int, int]]:
    cells = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(x, y) for x, y in cells if 0 <= x < n and 0 <= y < m]


def solve() -> int:
    n, m, d, k = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(d):
        new = [row[:] for row in grid]
        for i in range(n):
            for j in range(m):
                most = 0
                for x, y in around(i, j, n, m):
                    most = max(most, grid[x][y])
                new[i][j] += most // 2
        grid = new

    walks = {(i, j, 1 << (i * m + j)): grid[i][j] for i in range(n) for j in range(m)}
    for _ in range(k - 1):
        longer = {}
        for (i, j, mask), total in walks.items():
            for x, y in around(i, j, n, m):
                bit = 1 << (x * m + y)
                if not mask & bit:
                    longer[x, y, mask | bit] = total + grid[x][y]
        walks = longer
    return max(walks.values())


for _ in range(int(input())):
    print(solve())
