"""Calls under a concurrency limit, and how many of them the outside saw at once."""

import asyncio
import random
import time
from collections import defaultdict

import ramet
from tests.support.effects import EffectLedger

AT_ONCE = 2
DESKS = ("north", "south")

desks = ramet.Limit("desks", concurrency=AT_ONCE)
# For instances, whose places must outlive their workers.
rooms = ramet.Limit("rooms", concurrency=20)

# A frozen worker loses its places with its lease, and may finish its attempts after that. So a
# visit counts for this long at most, which is well within a lease, and far more than it needs.
_LONGEST_VISIT = 0.5
# An attempt that was launched just before a freeze makes its visit within this time of the thaw.
_WAKING = 1.0


def is_limited(number: int) -> bool:
    return number % 5 == 0


@ramet.activity
async def visit(desk: str) -> None:
    ledger, began = ramet.resource(EffectLedger), time.monotonic()
    # In case it is killed before it leaves.
    ledger.note(f"visit/{desk}/{began}/{began}")
    try:
        await asyncio.sleep(random.uniform(0.02, 0.1))
    finally:
        ledger.note(f"visit/{desk}/{began}/{time.monotonic()}")


async def crowd_a_desk(number: int) -> None:
    desk = DESKS[number % len(DESKS)]
    call = visit.options(limits=[desks.key(desk)])
    await asyncio.gather(*(call(desk) for _ in range(AT_ONCE + 1)))


def judge(store, ledger, thaws):
    """`thaws` has the process and the time of each."""
    visits = _visits(ledger, thaws)
    peaks = {desk: _most_at_once(visits[desk].values()) for desk in DESKS}
    left = [
        f"{table}: {row}"
        for table in ("places", "waiters")
        for row in store.query(f"SELECT * FROM @{table}")
    ]
    total = sum(map(len, visits.values()))
    return {
        f"{total:,} attempts reached their limit of {AT_ONCE} at once, and never passed it": [
            f"{desk} had {most} at once" for desk, most in peaks.items() if most != AT_ONCE
        ],
        "no place or waiter is left": left,
    }


def _visits(ledger, thaws):
    """For each desk, the start and the end of each visit that must have had a place."""
    visits = defaultdict(dict)
    for attempt in ledger.attempts("note"):
        kind, *details = attempt.name.split("/")
        if kind == "visit":
            desk, began, ended = details[0], float(details[1]), float(details[2])
            if not any(pid == attempt.pid and 0 <= began - at < _WAKING for pid, at in thaws):
                visits[desk][attempt.pid, began] = began, min(ended, began + _LONGEST_VISIT)
    return visits


def _most_at_once(spans):
    most, ends = 0, []
    for began, ended in sorted(spans):
        ends = [*(end for end in ends if end > began), ended]
        most = max(most, len(ends))
    return most
