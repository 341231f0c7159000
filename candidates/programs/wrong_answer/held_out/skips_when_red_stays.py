# Wrong: drops a tilt in which red stays put, though blue moved.
height, _ = map(int, input().split())
maze = {complex(x, y): mark for y in range(height) for x, mark in enumerate(input().strip())}
where = {mark: cell for cell, mark in maze.items()}
hole = where["O"]
wins: list[int] = []


def travel(cell: complex, way: complex) -> complex:
    while cell != hole and maze[cell + way] != "#":
        cell += way
    return cell


def dfs(red: complex, blue: complex, used: int, ways: tuple[complex, ...]) -> None:
    if used == 10:
        return
    for way in ways:
        new_red, new_blue = travel(red, way), travel(blue, way)
        if new_blue == hole:
            continue
        if new_red == hole:
            wins.append(used + 1)
            return
        if new_red == new_blue:
            if abs(new_red - red) < abs(new_blue - blue):
                new_blue -= way
            else:
                new_red -= way
        if new_red == red:
            continue
        # A second tilt along the same axis never helps.
        dfs(new_red, new_blue, used + 1, (way * 1j, way * -1j))


dfs(where["R"], where["B"], 0, (1j, -1j, 1, -1))
print(min(wins, default=-1))
