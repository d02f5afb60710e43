"""How an instance stands."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal

import msgspec

from ramet.authoring.context import Parent, parent_of
from ramet.client.obstacles import blocked
from ramet.core.failures import Failure, decode_failure
from ramet.core.state.folding import fold
from ramet.core.state.instance import InstanceState
from ramet.core.state.stranded import Remains, holdings
from ramet.core.states import STRANDING, Compensation, State
from ramet.core.stored.keys import tree_end
from ramet.core.values.payloads import to_data
from ramet.store import histories, views
from ramet.store.driver import Transaction
from ramet.store.records import decode_start
from ramet.store.views import StatusRow

# The query under which an interpreter, such as the one for graphs, publishes its steps.
STEPS_QUERY = "ramet.steps"


@dataclass(frozen=True, slots=True)
class Stranded:
    """An effect that should have been undone, and was not."""

    instance_id: str
    activity: str
    arguments: Any
    result: Any
    reason: str


@dataclass(frozen=True, slots=True)
class StepStatus:
    """One step of a graph, and the counts of its tasks. An unwind does not change them."""

    name: str
    state: Literal["pending", "running", "waiting", "completed", "failed", "skipped", "cancelled"]
    total: int = 0
    running: int = 0
    completed: int = 0
    failed: int = 0
    error: str | None = None
    # The `Parallel` or the `Loop` that it is in.
    group: str | None = None


@dataclass(frozen=True, slots=True)
class Status:
    id: str
    run: int
    workflow: str
    # `None` while an instance that was started by name waits for its first worker.
    version: int | None
    queue: str
    memo: dict[str, Any]
    created_at: datetime
    closed_at: datetime | None
    state: State
    compensation: Compensation
    output: Any
    failure: Failure | None
    cause: str | None
    stranded: list[Stranded]
    blocked: str | None
    parent: Parent | None
    steps: list[StepStatus] | None


@dataclass(frozen=True, slots=True)
class Node:
    """An instance and its attached children, in the order in which they were started."""

    status: Status
    children: list["Node"] = field(default_factory=list)


def timestamp(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def statuses(tx: Transaction, rows: Sequence[StatusRow]) -> list[Status]:
    open_keys = [row.key for row in rows if row.closed_at is None]
    obstacles = views.obstacles(tx, open_keys)
    stranding = [row.key for row in rows if row.compensation in STRANDING]
    left = _stranded(tx, [*stranding, *open_keys])
    keys = [key for key, _ in left]
    found = []
    for row in rows:
        own = left[bisect_left(keys, row.key) : bisect_left(keys, tree_end(row.key))]
        obstacle = obstacles.get(row.key)
        reason = blocked(row.key, obstacle) if obstacle else None
        found.append(_status(row, [effect for _, effect in own], reason))
    return found


def statuses_of(tx: Transaction, keys: Sequence[str]) -> list[tuple[StatusRow, Status] | None]:
    rows = views.by_keys(tx, sorted(set(keys)))
    found = {row.key: (row, status) for row, status in zip(rows, statuses(tx, rows), strict=True)}
    # What is stranded takes a second query, and a commit may have come between the two.
    stranding = [row.key for row in rows if row.compensation in STRANDING]
    if any(
        row.compensation != found[row.key][0].compensation for row in views.by_keys(tx, stranding)
    ):
        return statuses_of(tx, keys)
    return [found.get(key) for key in keys]


def _status(row: StatusRow, stranded: list[Stranded], reason: str | None) -> Status:
    start = decode_start(row.start, row.memo)
    compensation = row.compensation
    if stranded and compensation != "failed":
        # A descendant's report may not have arrived yet.
        compensation = "partial"
    return Status(
        start.id,
        row.run,
        start.workflow,
        row.version or None,
        start.queue,
        to_data(row.memo) if row.memo else {},
        timestamp(start.at),
        None if row.closed_at is None else timestamp(row.closed_at),
        row.state,
        compensation,
        None if row.output is None else to_data(row.output),
        None if row.failure is None else decode_failure(row.failure),
        row.cause,
        stranded,
        reason,
        parent_of(start.parent),
        steps_of(row),
    )


def steps_of(row: StatusRow) -> list[StepStatus] | None:
    if row.published is None or STEPS_QUERY not in (published := json.loads(row.published)):
        return None
    steps = [StepStatus(**step) for step in to_data(published[STEPS_QUERY])]
    if row.cause is None and row.closed_at is None:
        return steps
    # Code that was stopped unawares, as by a deadline, has left its steps as they stood.
    return [
        replace(step, state="cancelled", running=0)
        if step.state in ("running", "waiting")
        else step
        for step in steps
    ]


def _stranded(tx: Transaction, keys: Sequence[str]) -> list[tuple[str, Stranded]]:
    """Every stranded effect in these trees, by the key of the instance that stranded it."""
    pending = [
        (key, id, msgspec.json.decode(stored, type=Remains))
        for key, id, stored in views.remains(tx, keys)
    ]
    found = []
    while pending:
        unasked: dict[str, tuple[str, str]] = {}
        for key, id, remains in pending:
            unasked.update((child, (key, reason)) for child, reason in remains.children)
            for effect in remains.effects:
                result = None if effect.result is None else to_data(effect.result)
                arguments = effect.arguments.to_data()
                found.append((key, Stranded(id, effect.activity, arguments, result, effect.reason)))
        pending = []
        for instance in read_instance_states(tx, list(unasked)):
            key, reason = unasked[instance.key]
            pending.append((key, instance.start.id, holdings(instance, reason)))
    return sorted(found, key=lambda pair: pair[0])


def read_instance_states(tx: Transaction, keys: Sequence[str]) -> Iterator[InstanceState]:
    for first in range(0, len(keys), 1000):
        for loaded in histories.load(tx, keys[first : first + 1000]):
            instance, chunks, page_end = InstanceState(loaded.start), loaded.chunks, loaded.page_end
            while chunks:
                for instance.seq, instance.at, events in chunks:
                    for event in events:
                        fold(instance, event)
                chunks = (
                    histories.page(tx, instance.key, instance.seq)
                    if instance.seq >= page_end
                    else []
                )
                page_end = instance.seq + histories.PAGE
            yield instance
