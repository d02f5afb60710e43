"""The trees. Each has three levels, six instances and nine effects, and every third one fails.

Some also have a call that is held, calls under a limit or a payment, in every combination.
"""

import asyncio
import random

import ramet
from tests.chaos import holds, limits, payments
from tests.support.effects import EffectLedger

BRANCHES = ("left", "right")
LEAVES = {"left": 2, "right": 1}


def fails(number: int) -> bool:
    return number % 3 == 0


def fails_early(number: int) -> bool:
    """Whether its failure comes from deep inside, and so stops what the other branch is doing."""
    return fails(number) and number % 2 == 0


def effects_of(number: int) -> list[str]:
    """What a completed tree leaves behind."""
    names = [f"{number}/open"]
    for branch in BRANCHES:
        names.append(f"{number}/{branch}")
        for leaf in range(LEAVES[branch]):
            names += [f"{number}/{branch}/{leaf}/a", f"{number}/{branch}/{leaf}/b"]
    return names


async def _take_a_while() -> None:
    await asyncio.sleep(random.uniform(0, 0.1))


@ramet.activity
async def make(name: str) -> str:
    await _take_a_while()
    ramet.resource(EffectLedger).apply(name)
    await _take_a_while()
    return name


@make.undo
async def unmake(result: str, name: str) -> None:
    await _take_a_while()
    ramet.resource(EffectLedger).revert(result)


@ramet.activity
async def check(number: int) -> None:
    await _take_a_while()
    if fails(number):
        raise ramet.PermanentError(f"tree {number} fails")


@ramet.workflow
async def leaf(number: int, name: str, checks: bool) -> list[str]:
    first = await make(f"{name}/a")
    if checks:
        await check(number)
    if name.endswith("left/0") and holds.times_held(number):
        await holds.pass_gate.options(on_error="hold")(number)
    if name.endswith("left/1") and limits.is_limited(number):
        await limits.crowd_a_desk(number)
    await asyncio.sleep(0.05)
    return [first, await make(f"{name}/b")]


@ramet.workflow
async def branch(number: int, side: str) -> list[str]:
    name = f"{number}/{side}"
    own = await make(name)
    if payment := payments.payment_of(number):
        await payments.add(*payment[side])
    # Half the failures come from deep inside, while the other branch is at work.
    checks = side == "right" and number % 2 == 0
    child = leaf.options(limits=[limits.rooms]) if limits.is_limited(number) else leaf
    leaves = [child(number, f"{name}/{index}", checks) for index in range(LEAVES[side])]
    return [own, *(made for each in await asyncio.gather(*leaves) for made in each)]


@ramet.workflow
async def tree(number: int) -> list[str]:
    own = await make(f"{number}/open")
    branches = await asyncio.gather(*(branch(number, side) for side in BRANCHES))
    # The other half come last, when all the children have completed.
    await check(number)
    return [own, *(made for each in branches for made in each)]
