import sys

WALL = 1
HOLE = 2
OUT = -1


class Puzzle:
    def __init__(self, height: int, width: int, rows: list[str]) -> None:
        self.height = height
        self.width = width
        self.cells = [0] * (height * width)
        self.red = 0
        self.blue = 0
        self.steps = [-width, width, -1, 1]
        for r in range(height):
            for c in range(width):
                index = r * width + c
                ch = rows[r][c]
                if ch == "#":
                    self.cells[index] = WALL
                elif ch == "O":
                    self.cells[index] = HOLE
                elif ch == "R":
                    self.red = index
                elif ch == "B":
                    self.blue = index

    def is_wall(self, pos: int) -> bool:
        return self.cells[pos] == WALL

    def is_hole(self, pos: int) -> bool:
        return self.cells[pos] == HOLE

    def start(self) -> tuple[int, int]:
        return self.red, self.blue

    def can_move(self, pos: int, other: int, step: int) -> bool:
        if pos == OUT:
            return False
        if self.is_wall(pos + step):
            return False
        if pos + step == other:
            return False
        return True

    def advance(self, pos: int, step: int) -> int:
        pos += step
        if self.is_hole(pos):
            return OUT
        return pos

    def tilt(self, red: int, blue: int, step: int) -> tuple[int, int]:
        moving = True
        while moving:
            moving = False
            if self.can_move(red, blue, step):
                red = self.advance(red, step)
                moving = True
            if self.can_move(blue, red, step):
                blue = self.advance(blue, step)
                moving = True
        return red, blue


class Solver:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.seen: set[int] = set()
        self.found = False

    def visit(self, red: int, blue: int) -> bool:
        key = red * 100 + blue
        if key in self.seen:
            return False
        self.seen.add(key)
        return True

    def expand(self, level: list[tuple[int, int]]) -> list[tuple[int, int]]:
        result = []
        for red, blue in level:
            for step in self.puzzle.steps:
                new_red, new_blue = self.puzzle.tilt(red, blue, step)
                if new_blue == OUT:
                    continue
                if new_red == OUT:
                    self.found = True
                    return []
                if self.visit(new_red, new_blue):
                    result.append((new_red, new_blue))
        return result

    def run(self) -> int:
        red, blue = self.puzzle.start()
        level = [(red, blue)]
        self.visit(red, blue)
        for turn in range(1, 11):
            level = self.expand(level)
            if self.found:
                return turn
            if not level:
                break
        return -1


def read_puzzle() -> Puzzle:
    data = sys.stdin.read().split()
    height = int(data[0])
    width = int(data[1])
    rows = []
    for i in range(height):
        rows.append(data[2 + i])
    return Puzzle(height, width, rows)


def main() -> None:
    puzzle = read_puzzle()
    solver = Solver(puzzle)
    answer = solver.run()
    print(answer)


if __name__ == "__main__":
    main()
