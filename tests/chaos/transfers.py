"""Trees that move money by plain UPDATEs. Each has three instances, and every second one fails."""

import asyncio
import random

import ramet
from tests.transactions.bank import ACTIVITIES, add_async, add_django, add_sync

__all__ = ["add_async", "add_django", "add_sync"]

ACCOUNTS = 20
# SQLite's lock and a pool's wait can outlast an attempt while a worker is frozen.
_RETRY = ramet.Retry(attempts=10, initial=0.1)


def fails(number: int) -> bool:
    return number % 2 == 1


def transfers_of(number: int) -> list[tuple[int, int, int]]:
    """Each one's source, target and cents. The root makes the first, and a child each other."""
    chosen = random.Random(number)
    return [(*chosen.sample(range(ACCOUNTS), 2), chosen.randint(1, 9999)) for _ in range(3)]


async def _transfer(library: str, source: int, target: int, cents: int) -> None:
    add = ACTIVITIES[library].options(retry=_RETRY)
    await add(source, -cents)
    await add(target, cents)


@ramet.workflow
async def transfer(library: str, number: int, index: int) -> None:
    await _transfer(library, *transfers_of(number)[index])
    # Half the failures come from a child, while the other is at work.
    if number % 4 == 1 and index == 1:
        raise ramet.PermanentError(f"tree {number} fails")


@ramet.workflow
async def payments(library: str, number: int) -> None:
    await _transfer(library, *transfers_of(number)[0])
    await asyncio.gather(transfer(library, number, 1), transfer(library, number, 2))
    if fails(number):
        raise ramet.PermanentError(f"tree {number} fails")
