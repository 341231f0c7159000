"""Solves Bowls by backtracking, skipping positions already reached with as good a score."""

reached: dict[tuple[int, ...], int] = {}
best = 0


def sow(stones: list[int], bowl: int) -> tuple[list[int], int]:
    laps, extra = divmod(stones[bowl], n)
    after = [count + laps for count in stones]
    after[bowl] = laps
    for step in range(1, extra + 1):
        after[(bowl + step) % n] += 1
    return after, (bowl + extra) % n


def search(stones: list[int], score: int) -> None:
    global best
    key = (*played, *stones)
    if reached.get(key, -1) >= score:
        return
    reached[key] = score
    best = max(best, score)
    for i, (bowl, factor) in enumerate(cards):
        if played[i]:
            continue
        after, last = sow(stones, bowl - 1)
        gain = factor * after[last] if stones[bowl - 1] else 0
        played[i] = True
        search(after, score + gain)
        played[i] = False


def solve(start: list[int]) -> int:
    global reached, best
    reached = {}
    best = 0
    search(start, 0)
    return best


for _ in range(int(input())):
    n, k = map(int, input().split())
    ring = list(map(int, input().split()))
    cards = [tuple(map(int, input().split())) for _ in range(k)]
    played: list[bool] = [False] * k
    print(solve(ring))
