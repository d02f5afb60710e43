"""Applying an event, by the table of folds."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from ramet.core import events as ev
from ramet.core.calls import HOLDING
from ramet.core.ledger import Entry, Ledger
from ramet.core.states import TRANSITIONS

F = TypeVar("F", bound=Callable[..., None])

# What an event adds to the size of a history, besides its payloads.
EVENT_SIZE = 64
_FOLDS: dict[type[ev.Event], Callable[[Ledger, Any], None]] = {}
_MOVES_STATE = frozenset(
    {ev.RunCreated, ev.RunStarted, ev.RunEnded, ev.Closed, ev.Terminated}
    | {ev.Suspended, ev.Resumed, ev.UnwindStarted}
)


def fold(ledger: Ledger, event: ev.Event) -> None:
    _FOLDS[type(event)](ledger, event)
    ledger.seq += 1
    ledger.size += EVENT_SIZE


def record(ledger: Ledger, event: ev.Event) -> int:
    """Add a new event to the history, and return its `seq`."""
    seq, entries = ledger.seq, ledger.entries
    if type(event) in _MOVES_STATE:
        before = ledger.state
        fold(ledger, event)
        move = before, ledger.state
        assert move[0] == move[1] or move in TRANSITIONS, f"{move} is not a legal move"
    else:
        fold(ledger, event)
    if entries and entries[-1].run == ledger.run.run:
        entries[-1].events.append(event)
    else:
        entries.append(Entry(seq, ledger.run.run, [event]))
    if ledger.listener is not None:
        ledger.listener(seq, event)
    return seq


def folds(function: F) -> F:
    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = function
    return function


def folds_call(function: F) -> F:
    """For an event about a call: finds the call, and afterwards files it and has it reviewed."""

    def apply(ledger: Ledger, event: Any) -> None:
        if call := ledger.calls.get(event.call):
            function(ledger, event, call)
            ledger.file(call)
            if call.groups and (call.groups != HOLDING or call.fate == "dropped"):
                ledger.todo.append(call.seq)

    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = apply
    return function
