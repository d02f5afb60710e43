"""One instance in a worker's memory."""

import json
from collections import deque
from collections.abc import Collection, Sequence
from typing import Self

from msgspec import Struct

from ramet.core.empty import EMPTY_DEQUE
from ramet.core.machine import Machine
from ramet.core.replay import Replay
from ramet.core.running.definitions import Catalogue, NoCode
from ramet.core.stored.actions import Find, Spawn
from ramet.core.stored.events import Chunk
from ramet.core.stored.inbox import Message, Terminate
from ramet.core.stored.keys import EARLY_CALLS, comes_from_early_calls
from ramet.core.stored.lookahead import decode_lookahead
from ramet.core.stored.messages_state import decode_signal_state
from ramet.core.stored.routes import ANY_WORKER
from ramet.engine.attempts import Attempt
from ramet.engine.large_values import drop_copies
from ramet.store.format.large_values import LargeValues
from ramet.store.format.records import Loaded, Summary
from ramet.store.format.schema import POISON


class IncomingMessage(Struct, gc=False):
    """From a row of the inbox, from an attempt on this worker, or from an instance on it."""

    message: Message
    at: float
    row: int | None = None
    attempt: Attempt | None = None
    # For a rewind: what the database had of the run's history when the message was fetched.
    history: Sequence[Chunk] = ()

    @property
    def is_emergency(self) -> bool:
        """A client's terminate is read before anything can run more code or close the instance."""
        return type(self.message) is Terminate and not self.message.from_parent


class CachedInstance:
    """A machine, the messages that wait for it, and what the database has of it."""

    __slots__ = (
        "_known_attempts", "_page_end", "_under_small_ancestors", "active_at", "crashes",
        "had_closed", "has_older_messages", "has_parked", "idle", "is_ready", "key", "lacks_key",
        "large_values", "lookups", "machine", "messages", "must_release", "replay", "row",
        "row_published", "row_start", "row_stranded_changes", "worked_until",
    )  # fmt: skip

    def __init__(self, machine: Machine, row: Summary | None, now: float) -> None:
        self.machine = machine
        self.key = machine.instance.key
        # Its row as last committed, or `None` until it has one. The next three are what the row
        # was made from, so that a change can be seen without encoding anything.
        self.row = row
        self.row_start = machine.instance.start
        self.row_published = machine.published
        self.row_stranded_changes = 0
        # Most instances have none.
        self.large_values: LargeValues | None = None
        # It is blocked because this worker lacks the key of one of its values.
        self.lacks_key = False
        self.messages: deque[IncomingMessage] = deque()
        # Its requests that wait for an id to be looked up in the database.
        self.lookups: deque[Spawn | Find] = EMPTY_DEQUE
        # It has done all that it can, as of its last turn.
        self.idle = False
        # It is in the `ReadyQueue`.
        self.is_ready = False
        # While its history ends at this `seq`, all that follows from its events has been done.
        self.worked_until = machine.instance.seq if row is None else 0
        self.active_at = now
        # How many workers in a row have died while they had it.
        self.crashes = 0
        # The inbox has messages that were set aside while it was suspended or blocked.
        self.has_parked = False
        # It gets older messages only after the next commit, and nothing may overtake those.
        self.has_older_messages = False
        self.must_release = False
        # It had closed before it was loaded, so all its runs were read, with their kept calls.
        self.had_closed = False
        # Set while its history is being read; so far up to `_page_end`.
        self.replay: Replay | None = None
        self._page_end = 0
        self._known_attempts: Collection[int] = ()
        self._under_small_ancestors = comes_from_early_calls(self.key)

    @classmethod
    def from_store(
        cls, loaded: Loaded, catalogue: Catalogue, local_attempts: Collection[int], now: float
    ) -> Self:
        row = loaded.summary
        machine = Machine(loaded.start, NoCode() if loaded.crashes >= POISON else catalogue)
        if row.published:
            machine.published = json.loads(row.published)
        machine.stored_signal_state = decode_signal_state(row.signals)
        cached = cls(machine, row, now)
        cached.replay = Replay(machine)
        if row.route != ANY_WORKER:
            cached.replay.expect(row.run, decode_lookahead(row.patches))
        cached.add_page(loaded.chunks, loaded.page_end)
        cached.crashes, cached.has_parked = loaded.crashes, loaded.has_parked
        cached.large_values = loaded.large_values
        cached._known_attempts = {*loaded.attempts, *local_attempts}
        if not loaded.chunks and not cached.read_history(1):
            # It has yet to begin, like a new child.
            cached.worked_until = machine.instance.seq
        return cached

    def read_history(self, effort: int) -> bool:
        """Go on with what has been fetched of its history. Returns whether it wants more."""
        replay, instance = self.replay, self.machine.instance
        assert replay is not None
        if replay.must_look_ahead and replay.fed_until >= self._page_end:
            return True
        has_read_all = replay.read(effort)
        if self.large_values is not None:
            drop_copies(instance, self.large_values)
        if not has_read_all:
            return False
        if instance.seq >= self._page_end:
            return True
        instance.size_weighed = instance.size
        replay.go_live(self._known_attempts)
        self.replay, self._known_attempts, self.had_closed = None, (), instance.has_closed
        self.row_stranded_changes = instance.index.stranded_changes
        return False

    def all_large_values(self) -> LargeValues:
        if self.large_values is None:
            self.large_values = LargeValues()
        return self.large_values

    def add_page(self, page: Sequence[Chunk], end: int) -> None:
        assert self.replay is not None
        for chunk in page:
            self.replay.feed(*chunk)
        self._page_end = end

    @property
    def is_small(self) -> bool:
        """Whether it has few events, and each ancestor had few when it started the next."""
        return self._under_small_ancestors and self.machine.instance.seq < EARLY_CALLS

    @property
    def is_far_behind(self) -> bool:
        """Whether it has much to do before it can read a message."""
        if self.replay is not None:
            return self.machine.instance.seq > 1
        return not self.machine.can_read_messages

    @property
    def replay_cost(self) -> int:
        """How many events a reload would read."""
        return self.machine.instance.seq - (self.row.live_from if self.row else 0)
