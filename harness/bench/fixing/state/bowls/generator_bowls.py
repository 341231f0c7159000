"""Prints one input of the problem Bowls for the seed in the first argument.

There are n bowls of stones in a ring, and k cards, each with a bowl and a factor. To play a card,
take all stones out of its bowl and drop them one at a time into the following bowls, round and
round the ring (the emptied bowl included). The card scores its factor times the number of stones
then in the bowl that got the last stone. A card whose bowl is empty moves and scores nothing.
Every card is played exactly once, in any order. Print the largest total score.

Input: the number of cases, then for each case a line "n k", a line of n numbers of stones and k
lines "bowl factor". Bowls are numbered from 1, and bowl 1 follows bowl n.
Limits: 2 <= n <= 5, 1 <= k <= 4, from 0 to 10^8 stones in a bowl, factors from 1 to 100.
Output: one line for each case.
"""

import random
import sys

rng = random.Random(int(sys.argv[1]))
cases = rng.randint(2, 3)
print(cases)
for _ in range(cases):
    n, k = rng.randint(2, 5), rng.randint(1, 4)
    stones, factor = rng.choice([(4, 3), (9, 9), (50, 9), (10**8, 100)])
    print(n, k)
    print(*(rng.randint(0, stones) for _ in range(n)))
    for _ in range(k):
        print(rng.randint(1, n), rng.randint(1, factor))
