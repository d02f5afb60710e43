"""Calls that are held until an operator has mended their cause and retried them."""

import asyncio
from collections import Counter, defaultdict

import ramet
from tests.support.effects import EffectLedger

_SECONDS_BETWEEN_LOOKS = 0.5


def times_held(number: int) -> int:
    """In a tree that is held twice, the operator's first retry comes before the mending."""
    return {1: 1, 2: 1, 6: 2}.get(number % 13, 0)


@ramet.activity(retry=ramet.Retry(attempts=2, initial=0.05))
async def pass_gate(number: int) -> None:
    ledger = ramet.resource(EffectLedger)
    ledger.note(f"gate/{number}")
    if not ledger.is_open(str(number)):
        raise ConnectionError(f"gate {number} is shut")


class Operator:
    def __init__(self, client, ledger):
        self._client = client
        self._ledger = ledger
        self._retried = Counter()
        self.resumed = set()

    async def retry_for_ever(self):
        while True:
            held = [status async for status in self._client.list(held=True) if status.holds]
            await asyncio.gather(*(self._retry(status.id.partition("|")[0]) for status in held))
            await self._resume_suspects()
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def _resume_suspects(self):
        """On a slow machine an instance can be on six dying workers in a row by chance."""
        for status in [each async for each in self._client.list(attention="blocked")]:
            if "workers in a row died" in (status.blocked or ""):
                self.resumed.add(status.id)
                await self._client.get(status.id).resume()

    async def _retry(self, root):
        number = int(root)
        if self._retried[number] + 1 >= times_held(number):
            self._ledger.open(root)
        self._retried[number] += await self._client.get(root).retry()

    def judge(self, store, trees, may_be_cut_short):
        """That these trees then complete or unwind exactly is checked with all the others."""
        keys = defaultdict(set)
        for attempt in self._ledger.attempts("note"):
            if attempt.name.startswith("gate/"):
                keys[attempt.name].add(attempt.key)

        def is_right(number):
            retried, due = self._retried[number], times_held(number)
            return retried == due or (retried < due and may_be_cut_short(number))

        return {
            f"{self._retried.total():,} holds each waited for a retry, and kept the call's key": [
                *(
                    f"{number} was retried {self._retried[number]} times, not {times_held(number)}"
                    for number in range(trees)
                    if not is_right(number)
                ),
                *(f"{name} had {len(each)} keys" for name, each in keys.items() if len(each) > 1),
            ],
            "no hold is left": store.query("SELECT id, call FROM @holds"),
        }
