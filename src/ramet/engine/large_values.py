"""Storing an instance's large values apart from its events, and holding each once in memory.

What a worker remembers of them is ahead of the database only as the instance itself is. If a batch
is given up, both are dropped and read again, so no value is stored against one that was lost.
"""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from ramet.core.marks import SEALED_MARK
from ramet.core.state.calls import ActivityCall
from ramet.core.state.instance import EVENT_SIZE, InstanceState
from ramet.core.state.outbox import Entry
from ramet.core.stored import events as ev
from ramet.store.commit.batch import Batch
from ramet.store.encryption.fields import rewrite
from ramet.store.format import large_values
from ramet.store.format.large_values import PLACES, REFERENCE, LargeValue, LargeValues, Shortened
from ramet.store.instances.large_values import ValueRow

_encode = msgspec.json.Encoder(enc_hook=str).encode


def may_have_any(entries: Sequence[Entry], size: int) -> bool:
    """A quick test of new events, which have added `size` to their history."""
    return size - EVENT_SIZE * sum(len(entry.events) for entry in entries) >= large_values.LARGE


def add_to_batch(
    batch: Batch, instance: InstanceState, values: LargeValues, entries: Sequence[Entry]
) -> None:
    """Give these new events references in place of their large values, and those their rows."""
    for entry in entries:
        for index, event in enumerate(entry.events):
            if _size_of(event) >= large_values.LARGE:
                _shorten(batch, instance, values, entry, index)
    drop_copies(instance, values)


def _size_of(event: ev.Event) -> int:
    """At least the length of its longest payload."""
    if type(event) is ev.ActivityCompleted:
        return len(event.result)
    return event.arguments.size() if type(event) is ev.ActivityScheduled else len(_encode(event))


def _shorten(
    batch: Batch, instance: InstanceState, values: LargeValues, entry: Entry, index: int
) -> None:
    seq, event, own = entry.seq + index, entry.events[index], dict[str, LargeValue]()

    def refer(payload: str, owner: str, is_text: bool) -> str:
        is_large = len(payload) >= large_values.LARGE and not is_text
        if not is_large or payload.startswith(SEALED_MARK) or len(own) == PLACES:
            return payload
        value = values.add(seq * PLACES + len(own), payload, instance.run_seq)
        base = None if value.base is None else value.base.number
        batch.large_values.append(ValueRow(owner, value.number, base, value.stored()))
        own[reference := f"{REFERENCE}{value.number}"] = value
        return reference

    stored = rewrite(event, instance.key, refer)
    if own:
        entry.shortened = entry.shortened or list(entry.events)
        entry.shortened[index] = stored
        entry.large_size += sum(value.length for value in own.values())
        values.shortened[seq] = Shortened(event, stored, own)


def drop_copies(instance: InstanceState, values: LargeValues) -> None:
    """For the events that have been folded: count and keep only what their values have added."""
    while values.shortened and (seq := next(iter(values.shortened))) < instance.seq:
        event, stored, own = values.shortened.pop(seq)
        saved = sum(value.length - value.new_length for value in own.values())
        if seq >= instance.run_seq:
            instance.size_shared += saved
        call = instance.calls.get(event.call if type(event) is ev.ActivityCompleted else seq)
        # Only a call with an undo is remembered once it has ended.
        if not (saved and isinstance(call, ActivityCall) and call.event.undo):
            continue
        if type(stored) is ev.ActivityScheduled:
            call.event = replace(call.event, arguments=stored.arguments)
        elif type(stored) is ev.ActivityCompleted and type(event) is ev.ActivityCompleted:
            call.result = stored.result if call.result is event.result else call.result
        texts = {reference: value.text for reference, value in own.items()}
        call.large_values = {**(call.large_values or {}), **texts}
