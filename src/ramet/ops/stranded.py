"""Listing the effects that should have been undone, and were not.

An instance stores a `Remains`: its own stranded effects, and the children that were never asked
to unwind. What those children hold is stored nowhere, and is found by reading their histories. So
is a list that is too long to store.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from ramet.core.policies import count
from ramet.core.state.folding import fold
from ramet.core.state.instance import InstanceState
from ramet.core.state.stranded import Effect, Remains, remains, undoable_effects
from ramet.core.values.payloads import to_data
from ramet.store import console, histories, views
from ramet.store.driver import Transaction
from ramet.store.requests import Target

_LOADED_AT_ONCE = 1000

_decode_remains = msgspec.json.Decoder(Remains).decode


@dataclass(frozen=True, slots=True)
class Stranded:
    """An effect that should have been undone, and was not."""

    instance_id: str
    activity: str
    arguments: Any
    result: Any
    reason: str


def all_effects(tx: Transaction, keys: Sequence[str]) -> list[tuple[str, Stranded]]:
    """Every stranded effect in these trees, sorted by the key of the instance that stranded it."""
    pending = [(key, id, _read(tx, key, stored)) for key, id, stored in views.remains(tx, keys)]
    found = []
    while pending:
        children: dict[str, tuple[str, str]] = {}
        for key, id, own in pending:
            children.update((child, (key, reason)) for child, reason in own.children)
            found += [(key, _public(id, effect)) for effect in own.effects]
        pending = []
        for child in instance_states(tx, list(children)):
            key, reason = children[child.key]
            pending.append((key, child.start.id, undoable_effects(child, reason)))
    return sorted(found, key=lambda pair: pair[0])


def first_effects(tx: Transaction, target: Target, limit: int) -> list[tuple[Stranded, int]]:
    """The first in one tree, each with its instance's run. It reads no more than it needs."""
    rows = console.remains(tx, target.key, count(limit, "limit", 2**31))
    pending = [(id, run, _read(tx, key, stored)) for key, id, run, stored in rows]
    found: list[tuple[Stranded, int]] = []
    while pending and len(found) < limit:
        id, run, own = pending.pop(0)
        found += [(_public(id, effect), run) for effect in own.effects[:limit]]
        reasons = dict(own.children[:limit])
        pending[:0] = [
            (child.start.id, child.run.run, undoable_effects(child, reasons[child.key]))
            for child in instance_states(tx, list(reasons))
        ]
    return found[:limit]


def notes(tx: Transaction, keys: Sequence[str]) -> dict[tuple[str, int], str]:
    """By id and run, one line on what each of these instances has itself stranded."""
    rows = [row for key in keys for row in console.remains(tx, key, 1)]
    return {
        (id, run): _in_words(own)
        for key, id, run, stored in rows
        if (own := _read(tx, key, stored)) != Remains()
    }


def _read(tx: Transaction, key: str, stored: str) -> Remains:
    own = _decode_remains(stored)
    if own.in_history:
        return next(map(remains, instance_states(tx, [key])), Remains())
    return own


def _in_words(own: Remains) -> str:
    effects, children = own.effects, own.children
    if not effects:
        whose = "1 child" if len(children) == 1 else f"{len(children):,} children"
        return f"the effects of {whose}: {children[0][1]}"
    first, others = effects[0], len(effects) + len(children) - 1
    return f"{first.activity}{f' and {others:,} more' if others else ''}: {first.reason}"


def _public(id: str, effect: Effect) -> Stranded:
    result = None if effect.result is None else to_data(effect.result)
    return Stranded(id, effect.activity, effect.arguments.to_data(), result, effect.reason)


def instance_states(tx: Transaction, keys: Sequence[str]) -> Iterator[InstanceState]:
    for first in range(0, len(keys), _LOADED_AT_ONCE):
        for loaded in histories.load_each(tx, keys[first : first + _LOADED_AT_ONCE]):
            instance = InstanceState(loaded.start)
            for instance.seq, instance.at, events in histories.live(tx, loaded):
                for event in events:
                    fold(instance, event)
            yield instance
