"""Wrong: keeps one visited set for each marble instead of one for the pair."""

_, columns, *rows = open(0).read().split()
stride = int(columns)
maze = "".join(rows)


def stop(at: int, delta: int) -> int:
    ahead = maze[at::delta]
    wall = ahead.index("#")
    return at + delta * (ahead.index("O") if "O" in ahead[:wall] else wall - 1)


def solve() -> int:
    todo = [(maze.index("R"), maze.index("B"), 0)]
    red_seen, blue_seen = {todo[0][0]}, {todo[0][1]}
    for red, blue, done in todo:
        for delta in (-stride, stride, -1, 1):
            r, b = stop(red, delta), stop(blue, delta)
            if done == 10 or maze[b] == "O":
                continue
            if maze[r] == "O":
                return done + 1
            if r == b:
                r, b = (r - delta, b) if red * delta < blue * delta else (r, b - delta)
            if r not in red_seen or b not in blue_seen:
                red_seen.add(r)
                blue_seen.add(b)
                todo.append((r, b, done + 1))
    return -1


print(solve())
