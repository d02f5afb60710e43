"""What an instance has produced in memory, and its worker has yet to take."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct

from ramet.core.empty import EMPTY_DEQUE, EMPTY_LIST
from ramet.core.state.calls import Call
from ramet.core.stored.actions import Action
from ramet.core.stored.events import Event
from ramet.core.stored.inbox import Report


class Entry(Struct, gc=False):
    """New events of one run, which become one row of the history."""

    seq: int
    run: int
    events: list[Event]
    # If they have large values: the events with references to those, and the size of the values.
    shortened: list[Event] | None = None
    large_size: int = 0
    # Whether its payloads are long enough for a search for repeats to be worth while.
    may_repeat: bool = False


class Listener(Protocol):
    def hear(self, seq: int, event: Event) -> None: ...


class Outbox:
    __slots__ = (
        "actions", "changed_holds", "changed_pending", "events", "last_report", "listener",
        "memo_changed", "newly_stranded", "size", "to_reconcile",
    )  # fmt: skip

    def __init__(self) -> None:
        # The last events of the history, which no batch has yet.
        self.events: list[Event] = []
        self.actions: list[Action] = []
        # About how many bytes of payloads its actions have carried, in all.
        self.size = 0
        # Calls that have changed, and so may have a next step.
        self.to_reconcile: deque[int] = EMPTY_DEQUE
        # Calls whose effects have just been stranded, for the log.
        self.newly_stranded: list[Call] = EMPTY_LIST
        # Calls whose holds have begun or ended, so that their rows must be written.
        self.changed_holds: list[int] = EMPTY_LIST
        # Likewise the calls that have begun or ceased to be pending.
        self.changed_pending: list[int] = EMPTY_LIST
        self.memo_changed = False
        # What its parent was last told.
        self.last_report: Report | None = None
        # The running code, which gets each new event in `HEARD`.
        self.listener: Listener | None = None

    def reconcile_later(self, calls: Iterable[int]) -> None:
        if self.to_reconcile is EMPTY_DEQUE:
            self.to_reconcile = deque()
        self.to_reconcile.extend(calls)

    def note_stranded(self, call: Call) -> None:
        self.newly_stranded = self.newly_stranded or []
        self.newly_stranded.append(call)
