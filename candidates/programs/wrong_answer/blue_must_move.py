"""Wrong: skips a tilt in which blue stays where it is, although red moves."""

import sys
from functools import lru_cache

sys.setrecursionlimit(10**6)
NEVER = 99
size = sys.stdin.readline().split()
text = sys.stdin.read()
line = int(size[1]) + 1


def end(position: int, stride: int) -> int:
    if text[position] == "O" or text[position + stride] == "#":
        return position
    return end(position + stride, stride)


@lru_cache(maxsize=None)
def cheapest(red: int, blue: int, left: int) -> int:
    options = [NEVER]
    for stride in [line, -line, 1, -1] if left else []:
        red_end, blue_end = end(red, stride), end(blue, stride)
        if text[blue_end] == "O":
            continue
        if text[red_end] == "O":
            return 1
        if red_end == blue_end:
            if abs(red_end - red) < abs(blue_end - blue):
                blue_end -= stride
            else:
                red_end -= stride
        if blue_end != blue:
            options.append(1 + cheapest(red_end, blue_end, left - 1))
    return min(options)


result = cheapest(text.find("R"), text.find("B"), 10)
print(result if result < NEVER else -1)
