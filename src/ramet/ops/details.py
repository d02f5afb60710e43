"""What there is to know of one instance, at a cost that does not grow with its tree."""

import json
from dataclasses import dataclass
from typing import Any

from ramet.core.stored import events as ev
from ramet.core.stored.keys import ancestors
from ramet.core.values.payloads import to_data
from ramet.ops.status import ShortStatus, StepStatus, short_statuses, status_row, steps_of
from ramet.store import console, overview, views
from ramet.store.driver import Transaction
from ramet.store.records import decode_start
from ramet.store.requests import Target, gone

# A chain of abandoned children has no limit to its depth.
_MOST_ANCESTORS = 100


@dataclass(frozen=True, slots=True)
class Details:
    """An instance, and its place among others."""

    instance: ShortStatus
    # Opaque text that, unlike the id, no other instance ever has.
    uid: str
    # `None` while an instance that was started by name waits for its first worker.
    version: int | None
    queue: str
    accepts_signals: bool
    # Whether a newer instance has taken its id.
    replaced: bool
    # From the topmost that still exists down to the parent, even if that has abandoned it.
    ancestors: list[ShortStatus]
    # The nearest in its own tree that is open. While there is one, it cannot be undone.
    open_ancestor: ShortStatus | None


@dataclass(frozen=True, slots=True)
class Values:
    """What an instance was given and has made, as JSON data."""

    # The arguments of its latest run.
    input: Any
    # Tells an `output` of `None` from no output.
    has_output: bool
    output: Any
    memo: dict[str, Any] | None
    # The last value of each query, by name.
    published: dict[str, Any]
    steps: list[StepStatus] | None


def details(tx: Transaction, target: Target) -> Details:
    line, row = overview.short_rows(tx, [target.key]), console.details(tx, target.key)
    if not line or row is None:
        raise gone(target)
    while len(line) <= _MOST_ANCESTORS and (
        above := overview.short_rows(tx, [line[-1].parent_key])
    ):
        line += above
    instance, *nearest_first = short_statuses(tx, line)
    in_tree = nearest_first[: len(ancestors(target.key))]
    return Details(
        instance=instance,
        uid=target.key,
        version=row.version or None,
        queue=decode_start(row.start, None).queue,
        accepts_signals=bool(row.listening),
        replaced=views.key_of(tx, target.id) != target.key,
        ancestors=nearest_first[::-1],
        open_ancestor=next((each for each in in_tree if each.closed_at is None), None),
    )


def values(tx: Transaction, target: Target) -> Values:
    row, stored = status_row(tx, target), console.details(tx, target.key)
    if stored is None:
        raise gone(target)
    start = decode_start(stored.start, None, stored.input)
    opening = console.run_opening(tx, target.key, row.run) if row.run > start.run else None
    return Values(
        input=(opening if isinstance(opening, ev.RunCreated) else start).arguments.to_data(),
        has_output=row.output is not None,
        output=None if row.output is None else to_data(row.output),
        memo=None if row.memo is None else to_data(row.memo),
        published={name: to_data(each) for name, each in json.loads(row.published or "{}").items()},
        steps=steps_of(row),
    )


def published(tx: Transaction, target: Target, name: str) -> str | None:
    """The last payload of one query, still encoded."""
    payloads: dict[str, str] = json.loads(status_row(tx, target).published or "{}")
    return payloads.get(name)
