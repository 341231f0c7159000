"""Prints one input of the problem Tolls for the seed in the first argument.

There are n towns and m two-way roads, each with a toll. A driver starts in town 1 with k coupons.
A coupon halves (rounded down) the toll of one trip along one road, and at most one coupon may be
spent on a trip. For each of the towns 2 to n, print the least total toll of getting there from
town 1, or -1 if it cannot be reached. All k coupons are available for each of these towns.

Input: the number of cases, then for each case a line "n m k" and m lines "a b toll". Towns are
numbered from 1. No road joins a town to itself, and no two roads join the same towns.
Limits: 2 <= n <= 7, 1 <= m <= 8, 0 <= k <= 2, tolls from 1 to 10^9.
Output: one line of n - 1 numbers for each case.
"""

import itertools
import random
import sys

rng = random.Random(int(sys.argv[1]))
cases = rng.randint(2, 3)
print(cases)
for _ in range(cases):
    n = rng.randint(2, 7)
    pairs = list(itertools.combinations(range(1, n + 1), 2))
    roads = rng.sample(pairs, min(len(pairs), rng.randint(max(1, n - 2), n + 1)))
    low, high = rng.choice([(1, 9), (1, 100), (1, 10**9), (7 * 10**8, 10**9)])
    print(n, len(roads), rng.randint(0, 2))
    for road in roads:
        print(*rng.sample(road, 2), rng.randint(low, high))
