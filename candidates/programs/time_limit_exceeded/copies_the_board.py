"""Too slow: tries all four tilts at every depth, and copies the board for each of them."""

from copy import deepcopy

Board = list[list[str]]


def tilt(board: Board, dy: int, dx: int) -> str:
    """Tilts the board in place, and returns the marbles that dropped."""
    dropped = ""
    for _ in range(8):
        for y, row in enumerate(board):
            for x, cell in enumerate(row):
                if cell in "RB" and board[y + dy][x + dx] in ".O":
                    row[x] = "."
                    if board[y + dy][x + dx] == "O":
                        dropped += cell
                    else:
                        board[y + dy][x + dx] = cell
    return dropped


def search(board: Board, depth: int) -> int:
    best = 11
    for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0)) if depth <= 10 else ():
        copy = deepcopy(board)
        dropped = tilt(copy, dy, dx)
        if "B" not in dropped:
            best = min(best, depth if dropped else search(copy, depth + 1))
    return best


answer = search([list(input()) for _ in range(int(input().split()[0]))], 1)
print(answer if answer <= 10 else -1)
