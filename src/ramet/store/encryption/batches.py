"""Sealing all that a batch writes. The engine keeps the original, in clear."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ramet.core.state.outbox import Entry
from ramet.store.commit.batch import Batch
from ramet.store.encryption.fields import STRANDED_IN_HISTORY, Visit, rewrite
from ramet.store.encryption.published_types import bare_signal_state
from ramet.store.encryption.sealer import Sealer
from ramet.store.format import repeats
from ramet.store.format.records import Summary


def _summary(row: Summary, key: str, seal: Visit) -> Summary:
    row = rewrite(row, key, seal)
    if row.signals:
        row = row._replace(signals=bare_signal_state(row.signals))
    return row._replace(stranded=STRANDED_IN_HISTORY) if row.stranded else row


def _created(row: Any, seal: Visit) -> Any:
    start, summary, *rest = row
    return rewrite(start, start.key, seal), _summary(summary, start.key, seal), *rest


def _updated(row: Any, seal: Visit) -> Any:
    key, summary = row
    return key, _summary(summary, key, seal)


def _quarantined(row: Any, seal: Visit) -> Any:
    key, reason = row
    return key, seal(reason, key, True)


def _history(row: Any, seal: Visit) -> Any:
    start, at, entry = row
    # Once they are sealed, equal values no longer look alike.
    events = rewrite(repeats.with_references(entry.shortened or entry.events), start.key, seal)
    return start, at, Entry(entry.seq, entry.run, events, None, entry.large_size)


def _message(row: Any, seal: Visit) -> Any:
    message, bounce = rewrite(row.message, row.target, seal), rewrite(row.bounce, row.sender, seal)
    return row._replace(message=message, bounce=bounce)


def _keyed_row(row: Any, seal: Visit) -> Any:
    return rewrite(row, row.key, seal)


def _answer(row: Any, seal: Visit) -> Any:
    key, ticket, outcome, payload, expires_at = row
    return key, ticket, outcome, rewrite(payload, key, seal, "payload"), expires_at


# How to seal one row of each field of a batch that holds users' values.
_SEAL_ROW: dict[str, Callable[[Any, Visit], Any]] = {
    "created": _created,
    "updated": _updated,
    "quarantined": _quarantined,
    "history": _history,
    "large_values": _keyed_row,
    "holds": _keyed_row,
    "messages": _message,
    "tasks": lambda row, seal: rewrite(row, row.task.key, seal),
    "answers": _answer,
    "heartbeats": _keyed_row,
    "items": _keyed_row,
}


def sealed_batch(batch: Batch, sealer: Sealer) -> Batch:
    seal = sealer.seal_for_engine
    changes: dict[str, Any] = {
        name: [seal_row(row, seal) for row in rows]
        for name, seal_row in _SEAL_ROW.items()
        if (rows := getattr(batch, name))
    }
    return replace(batch, **changes)
