"""Copies of instances, which are read when a dry run first reaches them and are never stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec import DecodeError

from ramet.core.state.calls import ActivityCall, DeferredCall
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored import inbox as msg
from ramet.core.stored.traits import TRAITS
from ramet.core.stored.waits import decode_waits
from ramet.ops.stranded import state_of
from ramet.store.db.driver import Transaction
from ramet.store.format.records import Loaded
from ramet.store.instances import histories, inbox

_READ_AT_ONCE = 500
# However few instances they belong to, no more histories are read after this many events.
_MOST_EVENTS = 1_000_000


@dataclass(eq=False)
class Copy:
    state: InstanceState
    messages: list[msg.Message] = field(default_factory=list)
    # The keys of the instances outside its tree whose results its code awaits.
    awaited: tuple[str, ...] = ()
    # How it stood when it was read.
    was_unwinding: bool = False
    was_terminated: bool = False
    had_closed: bool = False
    deferred: list[DeferredCall] = field(default_factory=list)
    # The kinds of the events that the dry run has recorded.
    recorded: set[type[ev.Event]] = field(default_factory=set)
    # How the dry run has ended its code, if it has.
    ending: ev.Ending | None = None
    # Its code has been given an error.
    has_error: bool = False
    # The calls whose undo has run, and by `seq` those whose attempt was under way or was repeated.
    undone: list[ActivityCall] = field(default_factory=list)
    in_flight: set[int] = field(default_factory=set)
    rerun: set[int] = field(default_factory=set)
    # The calls whose token was waited for.
    tokens: list[ActivityCall] = field(default_factory=list)
    # It is an undo workflow, and its parent has been told that it has completed.
    is_awaited_undo: bool = False


class Copies:
    def __init__(self, tx: Transaction, now: float, limit: int) -> None:
        self.by_key: dict[str, Copy] = {}
        # Whether an instance was left unread, because of a limit or a damaged history.
        self.partial = False
        self._tx = tx
        self._now = now
        self._room = limit
        self._events = 0
        self._asked: set[str] = set()

    def read(self, keys: Iterable[str]) -> None:
        new = [key for key in dict.fromkeys(keys) if key not in self._asked]
        self._asked.update(new)
        while new and self._room > 0 and self._events < _MOST_EVENTS:
            some = new[: min(self._room, _READ_AT_ONCE)]
            new, self._room = new[len(some) :], self._room - len(some)
            self._read(some)
        self.partial |= bool(new)

    def add(self, start: msg.Start) -> None:
        """A child that the dry run itself creates."""
        self._asked.add(start.key)
        self.by_key[start.key] = Copy(InstanceState(start))

    def _read(self, keys: list[str]) -> None:
        try:
            # A message that its instance reads between these two queries is then merely stale.
            unread = inbox.without_signals(self._tx, keys)
            for loaded in histories.load_each(self._tx, keys):
                key = loaded.start.key
                self.by_key[key] = self._copy(loaded, unread.get(key, []))
        except (DecodeError, AssertionError, LookupError):
            # An operator must be able to terminate an instance whose history cannot be folded.
            self.partial |= len(keys) == 1
            for key in keys if len(keys) > 1 else ():
                self._read([key])

    def _copy(self, loaded: Loaded, unread: list[msg.Message]) -> Copy:
        state = state_of(self._tx, loaded)
        self._events += state.seq - loaded.summary.live_from
        state.at = max(state.at, self._now)
        for call in state.calls.values():
            if isinstance(call, ActivityCall) and call.serial:
                call.sent = True
        state.outbox.newly_stranded.clear()
        state.outbox.to_reconcile.clear()
        state.outbox.reconcile_later(state.calls)
        return Copy(
            state,
            [message for message in unread if _needs_no_code(message)],
            decode_waits(loaded.summary.waits).results,
            was_unwinding=state.phase == "ending" and state.is_unwinding,
            was_terminated=state.terminated,
            had_closed=state.has_closed,
            deferred=[c for c in state.calls.values() if type(c) is DeferredCall and c.due is None],
        )


def _needs_no_code(message: msg.Message) -> bool:
    """Whether the state's rules alone can act on it."""
    if isinstance(message, msg.Rewind | msg.ResolveHold):
        return False
    return TRAITS[type(message)].control or isinstance(message, msg.Outcome | msg.Reported)
