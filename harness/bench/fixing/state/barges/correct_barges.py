"""Solves Barges by backtracking, with a list of crates for each barge."""

from collections import defaultdict

foes: defaultdict[int, set[int]] = defaultdict(set)


def search(i: int, earned: int) -> None:
    global best, answer
    if i == n:
        if earned > best:
            best = earned
            answer = plan[:]
        return
    weight, price = crates[i]
    plan[i] = 0
    search(i + 1, earned)
    for barge, hold in enumerate(holds):
        if load[barge] + weight > caps[barge] or foes[i].intersection(hold):
            continue
        plan[i] = barge + 1
        hold.append(i)
        load[barge] += weight
        search(i + 1, earned + weight * price)
        load[barge] -= weight
        hold.pop()


for _ in range(int(input())):
    n, m, p = map(int, input().split())
    caps = list(map(int, input().split()))
    crates = [tuple(map(int, input().split())) for _ in range(n)]
    foes.clear()
    for _ in range(p):
        a, b = map(int, input().split())
        foes[a - 1].add(b - 1)
        foes[b - 1].add(a - 1)
    holds: list[list[int]] = [[] for _ in range(m)]
    load: list[int] = [0] * m
    plan: list[int] = [0] * n
    answer: list[int] = []
    best: int = -1
    search(0, 0)
    print(best)
    print(*answer)
