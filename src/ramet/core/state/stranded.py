"""Listing the effects that an instance has left behind."""

from collections.abc import Iterable

from ramet.core.state.calls import ActivityCall, ChildCall
from ramet.core.state.instance import InstanceState
from ramet.core.stored.messages import Record
from ramet.core.values.signatures import Arguments


class Effect(Record):
    activity: str
    arguments: Arguments
    result: str | None
    reason: str


class Remains(Record):
    """An instance's own part of what its tree has stranded."""

    effects: tuple[Effect, ...] = ()
    # Children that were never asked to unwind, so that all they hold is stranded; and the reason.
    children: tuple[tuple[str, str], ...] = ()


def remains(instance: InstanceState) -> Remains:
    """What its descendants have stranded themselves is theirs to list."""
    return _collect(instance, instance.left, None)


def holdings(instance: InstanceState, reason: str) -> Remains:
    """What an unwind of this instance would have undone."""
    return _collect(instance, instance.holding, reason)


def _collect(instance: InstanceState, seqs: Iterable[int], reason: str | None) -> Remains:
    effects, children = [], []
    for seq in sorted(seqs):
        call = instance.calls[seq]
        why = reason or call.cut
        if isinstance(call, ActivityCall):
            if call.in_flight or call.undoing:
                what = "its undo" if call.undoing else "it"
                why = f"{what} was in flight when {instance.start.id} was terminated"
            assert why is not None
            effects.append(Effect(call.event.activity, call.event.arguments, call.result, why))
        elif isinstance(call, ChildCall) and why and call.report and call.report.holds:
            children.append((call.key, why))
    return Remains(tuple(effects), tuple(children))
