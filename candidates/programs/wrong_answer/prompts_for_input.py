"""Wrong: prompts for its input, and the prompt lands in front of the right answer."""

row_count, row_length = map(int, input("Enter N and M: ").split())
layout = "".join([input() for _ in range(row_count)])


def track(ball: int, heading: int) -> list[int]:
    """The cells a lone ball crosses, from its own to where it stops or drops."""
    cells = [ball]
    while layout[cells[-1]] != "O" and layout[cells[-1] + heading] != "#":
        cells.append(cells[-1] + heading)
    return cells


def fewest(states: set[tuple[int, int]], spent: int) -> int:
    if spent == 10:
        return -1
    onward = set()
    for heading in (-1, -row_length, row_length, 1):
        for red, blue in states:
            reds, blues = track(red, heading), track(blue, heading)
            if layout[blues[-1]] != "O":
                onward.add((reds[-2 if blue in reds else -1], blues[-2 if red in blues else -1]))
    return spent + 1 if "O" in {layout[red] for red, _ in onward} else fewest(onward, spent + 1)


print(fewest({(layout.index("R"), layout.index("B"))}, 0))
