"""Wrong: still tilts from positions that took ten tilts, so it accepts eleven."""

n, m = map(int, input().split())
floor = {complex(x, y): c for y in range(n) for x, c in enumerate(input()) if c != "#"}
where = {c: point for point, c in floor.items()}


def slide(point: complex, way: complex, blocker: complex) -> complex:
    while floor[point] != "O" and point + way in floor:
        if point + way == blocker != where["O"]:
            break
        point += way
    return point


frontier = {(where["R"], where["B"])}
depth = 0
while depth <= 10:
    depth += 1
    following = set()
    for red, blue in frontier:
        for way in (1, 1j, -1, -1j):
            new_red = slide(red, way, blue)
            new_blue = slide(blue, way, new_red)
            if new_blue != where["O"]:
                following.add((slide(new_red, way, new_blue), new_blue))
    if any(red == where["O"] for red, _ in following):
        print(depth)
        exit()
    frontier = following
print(-1)
