"""A history as users read it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import msgspec

from ramet.client.status import timestamp
from ramet.core.stored import events as ev
from ramet.core.stored.messages import Report, Start
from ramet.core.values.payloads import to_data
from ramet.core.values.signatures import Arguments
from ramet.store.records import Chunk

_PAYLOADS = frozenset({"result", "output", "payload", "failure", "memo"})
# These mean nothing outside the engine.
_HIDDEN = frozenset(
    {
        "key",
        "raised",
        "revision",
        "answers",
        "ask",
        "watchers",
        "retried_until",
        "paused",
        "old_wait_for",
        "settled",
    }
)


@dataclass(frozen=True, slots=True)
class Event:
    """One event. In `data`, `call` is the `seq` of the event that made the call."""

    seq: int
    at: datetime
    kind: str
    data: dict[str, Any]
    # What a replay needs: the instance's start, and the event and its time as they are stored.
    _stored: tuple[Start, ev.Event, float] = field(repr=False, compare=False)


def events_of(start: Start, run: int, chunks: Sequence[Chunk]) -> list[Event]:
    if run == start.run:
        first = ev.RunCreated(start.run, start.arguments, start.version, start.rules)
        chunks = [Chunk(0, start.at, [first]), *chunks]
    events = []
    # What each call is called, so that the events that follow it can say so too.
    names: dict[int, dict[str, str]] = {}
    for chunk in chunks:
        at = timestamp(chunk.at)
        for seq, event in enumerate(chunk.events, chunk.seq):
            data = _data(event)
            if isinstance(event, ev.ActivityScheduled):
                names[seq] = {"activity": event.activity}
            elif isinstance(event, ev.ChildInitiated | ev.InstanceAsked):
                names[seq] = {"id": event.id}
            elif isinstance(event, ev.RunCreated):
                names.update({child.call: {"id": child.id} for child in event.children})
            data.update(names.get(data.get("call", 0), {}))
            kind = str(event.__struct_config__.tag)
            events.append(Event(seq, at, kind, data, (start, event, chunk.at)))
    return events


def _data(record: msgspec.Struct) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for name, value in msgspec.structs.asdict(record).items():
        if isinstance(value, Report):
            data.update(_data(value))
        elif name not in _HIDDEN:
            data[name] = (
                to_data(value) if name in _PAYLOADS and value is not None else _plain(value)
            )
    return data


def _plain(value: object) -> Any:
    if isinstance(value, Arguments):
        return value.to_data()
    if isinstance(value, msgspec.Struct):
        return _data(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
