"""Solves Tolls by Floyd-Warshall, then one round of improvements for each coupon."""

INF = 10**18


def solve() -> None:
    n, m, k = map(int, input().split())
    dist = [[INF] * n for _ in range(n)]
    for i in range(n):
        dist[i][i] = 0
    roads = []
    for _ in range(m):
        a, b, toll = map(int, input().split())
        a -= 1
        b -= 1
        dist[a][b] = dist[b][a] = toll
        roads.append((a, b, toll))
        roads.append((b, a, toll))

    for mid in range(n):
        for i in range(n):
            for j in range(n):
                dist[i][j] = min(dist[i][j], dist[i][mid] + dist[mid][j])

    best = list(dist[0])

    def spend_coupon() -> None:
        nonlocal best
        cheaper = list(best)
        for a, b, toll in roads:
            for town in range(n):
                cheaper[town] = min(cheaper[town], best[a] + toll // 2 + dist[b][town])
        best = cheaper

    for _ in range(k):
        spend_coupon()
    print(*(cost if cost < INF else -1 for cost in best[1:]))


for _ in range(int(input())):
    solve()
