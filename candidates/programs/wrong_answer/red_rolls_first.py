"""Wrong: red always rolls first, so blue blocks it from where blue started."""

import heapq
from typing import Optional

Spot = tuple[int, int]


class Toy:
    def __init__(self) -> None:
        self.rows = [input() for _ in range(int(input().split()[0]))]
        self.spots = {c: (i, j) for i, row in enumerate(self.rows) for j, c in enumerate(row)}

    def roll(self, spot: Spot, way: Spot, other: Optional[Spot]) -> Optional[Spot]:
        """None if the marble drops."""
        while True:
            i, j = spot[0] + way[0], spot[1] + way[1]
            if self.rows[i][j] == "O":
                return None
            if self.rows[i][j] == "#" or (i, j) == other:
                return spot
            spot = (i, j)

    def solve(self) -> int:
        heap = [(1, self.spots["R"], self.spots["B"])]
        closed = set()
        while heap:
            turn, red, blue = heapq.heappop(heap)
            if turn > 10 or (red, blue) in closed:
                continue
            closed.add((red, blue))
            for way in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
                next_red = self.roll(red, way, blue)
                next_blue = self.roll(blue, way, next_red)
                if next_blue and not next_red:
                    return turn
                if next_blue and next_red:
                    heapq.heappush(heap, (turn + 1, next_red, next_blue))
        return -1


if __name__ == "__main__":
    print(Toy().solve())
