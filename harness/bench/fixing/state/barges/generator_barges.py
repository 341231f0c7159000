"""Prints one input of the problem Barges for the seed in the first argument.

There are n crates, each with a weight and a price, and m barges, each with a capacity. Each crate
goes on one barge or stays ashore. The weight on a barge may not exceed its capacity, and p given
pairs of crates may not share a barge. A shipped crate earns its weight times its price. Print the
largest total earnings and a plan that reaches them: for each crate its barge, or 0 for ashore.
Of several such plans, print the lexicographically smallest.

Input: the number of cases, then for each case a line "n m p", a line of m capacities, n lines
"weight price" and p lines "a b". Crates and barges are numbered from 1.
Limits: 1 <= n <= 5, 1 <= m <= 3, 0 <= p <= 3, weights and prices from 1 to 10^5, capacities from
1 to 2 * 10^5.
Output: two lines for each case, the earnings and the plan.
"""

import itertools
import random
import sys

rng = random.Random(int(sys.argv[1]))
cases = rng.randint(2, 3)
print(cases)
for _ in range(cases):
    n, m = rng.randint(1, 5), rng.randint(1, 3)
    pairs = list(itertools.combinations(range(1, n + 1), 2))
    pairs = rng.sample(pairs, rng.randint(0, min(3, len(pairs))))
    top = rng.choice([5, 9, 30, 10**5])
    print(n, m, len(pairs))
    print(*(rng.randint(1, 2 * top) for _ in range(m)))
    for _ in range(n):
        print(rng.randint(1, top), rng.randint(1, top))
    for pair in pairs:
        print(*rng.sample(pair, 2))
