"""Exits with 0 only for a valid input."""

import re
import sys

found = re.fullmatch(r"([1-9]\d*)\n(-?\d+(?: -?\d+)*)\n", sys.stdin.read())
if not found:
    sys.exit("expected a count, and a line of integers")
values = [int(token) for token in found[2].split()]
if not len(values) == int(found[1]) <= 100_000:
    sys.exit("the count is wrong, or too large")
if any(abs(value) > 1_000_000 for value in values):
    sys.exit("an integer is out of range")
