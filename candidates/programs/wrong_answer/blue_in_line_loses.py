"""Wrong: takes red's drop for a loss whenever blue starts in the same row or column of the tilt."""

H, W = (int(word) for word in input().split())
FIELD = "".join(input() for _ in range(H))


def glide(ball: int, step: int, other: int) -> int:
    """0 if the ball drops."""
    for place in range(ball, ball + 10 * step, step):
        if FIELD[place] == "O":
            break
        if FIELD[place] == "#" or place == other:
            return place - step
    return 0


best: dict[tuple[int, int], int] = {}
stack = [(FIELD.find("R"), FIELD.find("B"), 1)]
wins = []
while stack:
    red, blue, nth = stack.pop()
    if nth >= best.get((red, blue), 11):
        continue
    best[red, blue] = nth
    for step in (W, 1, -W, -1):
        in_line = red // W == blue // W if abs(step) == 1 else red % W == blue % W
        red_to = glide(red, step, blue)
        blue_to = glide(blue, step, red_to)
        red_to = red_to and glide(red_to, step, blue_to)
        if red_to and blue_to:
            stack.append((red_to, blue_to, nth + 1))
        elif blue_to and not in_line:
            wins.append(nth)
print(min(wins, default=-1))
