"""Wrong: does not count the winning tilt, so every answer but -1 is one too small."""

import sys
from itertools import product
from typing import Iterator

words = sys.stdin.buffer.read().decode().split()
span = int(words[1])
tiles = "".join(words[2:])
goal = tiles.index("O")


def successors(red: int, blue: int) -> Iterator[tuple[int, int]]:
    for sign, unit in product((1, -1), (1, span)):
        balls = [red, blue]
        for _, who in product(range(8), (0, 1)):
            target = balls[who] + sign * unit
            free = tiles[target] != "#" and (target == goal or target not in balls)
            if free and balls[who] != goal:
                balls[who] = target
        if balls[1] != goal:
            yield balls[0], balls[1]


def search() -> int:
    order = [(tiles.index("R"), tiles.index("B"))]
    distance = {order[0]: 0}
    for state in order:
        for after in successors(*state) if distance[state] < 10 else ():
            if after[0] == goal:
                return distance[state]
            if after not in distance:
                distance[after] = distance[state] + 1
                order.append(after)
    return -1


sys.stdout.write(f"{search()}\n")
