"""Stands before an instrumented Python solution; ../instrument.h describes the note and marks."""

import builtins as tj_builtins  # The solution may well reuse their names.
import os as tj_os

tj_size = 1000000  # Replaced by a number above all sites and blocks.
tj_note = [int(word) for word in tj_os.environ["TILTJUDGE_NOTE"].split()]
tj_edit, tj_most_ticks, tj_traces, _, tj_argument = tj_note[:5]
tj_chosen = tj_note[5:]
tj_on = [tj_traces > 0] * tj_size
for tj_site in tj_chosen:
    tj_on[tj_site] = True
# No site outside these is on.
tj_first, tj_last = (0, tj_size) if tj_traces else (min(tj_chosen or [-1]), max(tj_chosen or [-1]))
tj_rounds = [0] * tj_size
tj_calls = [0] * tj_size
tj_counts = tj_calls, tj_rounds
tj_ticks = tj_visits = tj_outcomes = tj_sightings = 0
tj_next_look = 1 if tj_traces else min(128, tj_most_ticks)
# A tick takes one of these, and calls tj_tick only for False. The others are counted in advance.
tj_free = [False]
tj_counts_each = tj_traces > 0 or tj_argument > 0


def tj_mark(letter: str, number: int) -> None:
    tj_os.write(1, f"\1{letter}{number}\2".encode())


def tj_at(site: int) -> bool:
    global tj_visits
    if site in tj_chosen:
        return True
    tj_mark("h", site)
    tj_visits += 1
    tj_on[site] = tj_traces == 2 and tj_visits <= 50000
    return False


def tj_force(outcome: object) -> bool:
    global tj_outcomes
    tj_outcomes += 1
    if tj_argument <= 2:
        return tj_argument == 2
    return (not outcome) == (tj_outcomes + 2 == tj_argument)


def tj_show(value: object, depth: int) -> None:
    if tj_builtins.isinstance(value, tj_builtins.int):
        tj_mark("v", value + 2 if -1 <= value <= 9999 else 0)
    elif tj_builtins.isinstance(value, (tj_builtins.list, tj_builtins.tuple)):
        for part in value if depth > 0 and tj_builtins.len(value) <= 8 else ():
            tj_show(part, depth - 1)
    elif depth > 0 and value.__class__.__module__ == __name__:
        tj_show([*tj_builtins.getattr(value, "__dict__", {}).values()], depth)


def tj_watch(*operands: object) -> None:
    global tj_sightings
    tj_sightings += 1
    if tj_sightings <= tj_argument:
        tj_mark("w", tj_ticks)
        for operand, value in tj_builtins.enumerate(operands):
            tj_mark("o", operand)
            tj_show(value, 3)


def tj_look() -> None:
    global tj_next_look
    if tj_ticks >= tj_most_ticks:
        counts = tj_rounds if tj_builtins.max(tj_rounds) > 100 else tj_calls
        tj_mark("x", counts.index(tj_builtins.max(counts)))
        tj_os._exit(1)
    tj_mark("t", tj_ticks)
    tj_next_look = 2 * tj_ticks if 2 * tj_ticks < tj_most_ticks else tj_most_ticks


def tj_tick(block: int, is_loop: int) -> None:
    global tj_ticks
    tj_free.append(False)
    tj_counts[is_loop][block] += 1
    tj_ticks += 1
    if tj_ticks >= tj_next_look:
        tj_look()
    if not tj_counts_each:
        ahead = tj_builtins.min(tj_next_look - tj_ticks - 1, 4096)
        tj_free.extend([True] * ahead)
        tj_ticks += ahead
