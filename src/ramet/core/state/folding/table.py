"""Applying an event, by the table of folds."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from ramet.core.state.calls import HOLDING
from ramet.core.state.instance import Entry, InstanceState
from ramet.core.states import TRANSITIONS
from ramet.core.stored import events as ev

F = TypeVar("F", bound=Callable[..., None])

# What an event adds to the size of a history, besides its payloads.
EVENT_SIZE = 64
_FOLDS: dict[type[ev.Event], Callable[[InstanceState, Any], None]] = {}
_MOVES_STATE = frozenset(
    {ev.RunCreated, ev.RunStarted, ev.RunEnded, ev.Closed, ev.Terminated}
    | {ev.Suspended, ev.Resumed, ev.UnwindStarted}
)


def fold(instance: InstanceState, event: ev.Event) -> None:
    _FOLDS[type(event)](instance, event)
    instance.seq += 1
    instance.size += EVENT_SIZE


def record(instance: InstanceState, event: ev.Event) -> int:
    """Add a new event to the history, and return its `seq`."""
    seq, entries = instance.seq, instance.entries
    if type(event) in _MOVES_STATE:
        before = instance.state
        fold(instance, event)
        move = before, instance.state
        assert move[0] == move[1] or move in TRANSITIONS, f"{move} is not a legal move"
    else:
        fold(instance, event)
    if entries and entries[-1].run == instance.run.run:
        entries[-1].events.append(event)
    else:
        entries.append(Entry(seq, instance.run.run, [event]))
    if instance.listener is not None:
        instance.listener(seq, event)
    return seq


def folds(function: F) -> F:
    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = function
    return function


def folds_call(function: F) -> F:
    """For an event about a call: finds the call, and afterwards files it and has it reviewed."""

    def apply(instance: InstanceState, event: Any) -> None:
        if call := instance.calls.get(event.call):
            function(instance, event, call)
            instance.file(call)
            if call.groups and (call.groups != HOLDING or call.fate == "dropped"):
                instance.todo.append(call.seq)

    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = apply
    return function
