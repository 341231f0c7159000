"""Prints one input of the problem Moss for the seed in the first argument.

A garden of n by m cells holds an amount of moss in each cell. Every night, all at once, each cell
gains half (rounded down) of the largest amount among the cells that share a side with it. After d
nights a snail starts on any cell and walks over exactly k different cells, each sharing a side
with the one before. Print the largest total of moss on such a walk.

Input: the number of cases, then for each case a line "n m d k" and n rows of m amounts.
Limits: 1 <= n, m <= 4, 0 <= d <= 3, 1 <= k <= min(6, n * m), amounts from 0 to 10^9.
Output: one line for each case.
"""

import random
import sys

rng = random.Random(int(sys.argv[1]))
cases = rng.randint(2, 3)
print(cases)
for _ in range(cases):
    n, m = rng.randint(1, 4), rng.randint(1, 4)
    print(n, m, rng.choice([0, 0, 1, 3, 3]), rng.randint(1, min(6, n * m)))
    top = rng.choice([9, 100, 10**9, 10**9])
    for _ in range(n):
        print(*(rng.randint(0, top) for _ in range(m)))
