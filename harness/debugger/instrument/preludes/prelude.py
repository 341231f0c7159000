"""Stands before an instrumented Python solution; ../instrument.h describes the note and marks."""

import os as tj_os

tj_size = 1000000  # Replaced by a number above all sites and blocks.
tj_note = [int(word) for word in tj_os.environ["TILTJUDGE_NOTE"].split()]
tj_edit, tj_most_ticks, tj_traces = tj_note[:3]
tj_chosen = tj_note[5:]
tj_on = [tj_traces] * tj_size
for tj_site in tj_chosen:
    tj_on[tj_site] = 1
tj_rounds = [0] * tj_size
tj_calls = [0] * tj_size
tj_counts = tj_calls, tj_rounds
tj_ticks = 0
tj_next_look = 1 if tj_traces else tj_most_ticks
tj_max = max  # The solution may well reuse that name.


def tj_mark(letter: str, number: int) -> None:
    tj_os.write(1, f"\1{letter}{number}\2".encode())


def tj_at(site: int) -> bool:
    if site in tj_chosen:
        return True
    tj_mark("h", site)
    tj_on[site] = 0
    return False


def tj_tick(block: int, is_loop: int) -> None:
    global tj_ticks, tj_next_look
    tj_counts[is_loop][block] += 1
    tj_ticks += 1
    if tj_ticks < tj_next_look:
        return
    if tj_ticks < tj_most_ticks:
        tj_mark("t", tj_ticks)
        tj_next_look = 2 * tj_ticks if 2 * tj_ticks < tj_most_ticks else tj_most_ticks
        return
    counts = tj_rounds if tj_max(tj_rounds) > 100 else tj_calls
    tj_mark("x", counts.index(tj_max(counts)))
    tj_os._exit(1)
