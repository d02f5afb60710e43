"""Applying an event, by the table of folds."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from ramet.core.state.calls import UNDOABLE, Call
from ramet.core.state.instance import EVENT_SIZE, InstanceState
from ramet.core.states import TRANSITIONS
from ramet.core.stored import events as ev

F = TypeVar("F", bound=Callable[..., None])

_FOLDS: dict[type[ev.Event], Callable[[InstanceState, Any], None]] = {}
_MOVES_STATE = frozenset(
    {ev.RunCreated, ev.RunStarted, ev.RunEnded, ev.Closed, ev.Terminated}
    | {ev.Suspended, ev.Resumed, ev.UnwindStarted}
)


def fold(instance: InstanceState, event: ev.Event) -> None:
    """Apply an event, new or stored, to the state."""
    _FOLDS[type(event)](instance, event)
    instance.seq += 1
    instance.size += EVENT_SIZE


def record(instance: InstanceState, event: ev.Event) -> int:
    """Add a new event to the history, and return its `seq`."""
    seq, outbox, kind = instance.seq, instance.outbox, type(event)
    before = instance.state if kind in _MOVES_STATE else None
    # `fold` is inlined here, because this runs a dozen times for each child.
    _FOLDS[kind](instance, event)
    instance.seq = seq + 1
    instance.size += EVENT_SIZE
    if before is not None and (after := instance.state) != before:
        assert (before, after) in TRANSITIONS, f"{before, after} is not a legal move"
    outbox.events.append(event)
    if kind in ev.HEARD and outbox.listener is not None:
        outbox.listener.hear(seq, event)
    return seq


def folds(function: F) -> F:
    """Enter a function in the table, for the type that its `event` parameter names."""
    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = function
    return function


def note_change(instance: InstanceState, call: Call) -> None:
    """Have a call indexed and reconciled anew."""
    instance.update_index(call)
    # A call that is finished and wanted, as most are, has no next step.
    if call.groups and (call.groups != UNDOABLE or call.fate == "dropped"):
        instance.outbox.reconcile_later([call.seq])


def folds_call(function: F) -> F:
    """Like `folds`, for an event about a call. `note_change` follows the function."""

    def apply(instance: InstanceState, event: Any) -> None:
        if call := instance.calls.get(event.call):
            function(instance, event, call)
            note_change(instance, call)

    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = apply
    return function
