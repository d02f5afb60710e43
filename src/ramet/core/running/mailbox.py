"""Where workflow code waits for the signals, or the requests, of one name."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ramet.core.state.instance import InstanceState
from ramet.core.stored.events import OpenRequest
from ramet.core.stored.signal_state import Awaited

# Gives the JSON schema of the values that some code waits for, as text.
Schema = Callable[[], str | None]


class Delivery(NamedTuple):
    # The event with which it arrived.
    seq: int
    payload: str
    # Only a request has one.
    ticket: str = ""


class Mailbox:
    """The payloads stay in the instance's state, so that a new run need not copy them."""

    def __init__(self, instance: InstanceState, name: str, backlog: int = 0) -> None:
        self._instance = instance
        self._name = name
        # How many were there when the run began, and one entry for each that has come since.
        self._backlog = backlog
        self._arrivals: asyncio.Queue[None] = asyncio.Queue()
        # How many tasks wait here, and for what. Those that wait at other mailboxes too are woken
        # by these futures.
        self._waiting = 0
        self._schema: Schema | None = None
        self._watchers: dict[asyncio.Future[None], None] = {}

    def announce(self) -> None:
        """Let the code see one more of the signals that the instance has received."""
        self._arrivals.put_nowait(None)
        for watcher in self._watchers:
            if not watcher.done():
                watcher.set_result(None)

    async def get(self, schema: Schema | None = None) -> Delivery:
        if self._backlog:
            self._backlog -= 1
        else:
            with self.waiting(schema):
                await self._arrivals.get()
        return self._take()

    @property
    def next_seq(self) -> int | None:
        """When the one that `get` would return at once arrived, if there is one."""
        return self._oldest() if self._backlog or not self._arrivals.empty() else None

    @contextmanager
    def waiting(
        self, schema: Schema | None, watcher: asyncio.Future[None] | None = None
    ) -> Iterator[None]:
        self._waiting, self._schema = self._waiting + 1, schema
        if watcher is not None:
            self._watchers[watcher] = None
        try:
            yield
        finally:
            self._waiting -= 1
            if watcher is not None:
                self._watchers.pop(watcher, None)

    def awaited(self) -> Awaited | None:
        if not self._waiting:
            return None
        schema = self._schema() if self._schema else None
        return Awaited(self._name, isinstance(self, RequestMailbox), schema)

    def _oldest(self) -> int:
        return self._instance.unread[self._name][0][0]

    def _take(self) -> Delivery:
        return Delivery(self._oldest(), self._instance.take_signal(self._name))


class RequestMailbox(Mailbox):
    """Receiving a request leaves it in the instance's state, which only an answer changes."""

    def __init__(self, instance: InstanceState, name: str) -> None:
        super().__init__(instance, name)
        self._requests: deque[Delivery] = deque()

    def add(self, request: OpenRequest) -> None:
        self._requests.append(Delivery(request.seq, request.payload, request.ticket))
        self.announce()

    def _oldest(self) -> int:
        return self._requests[0].seq

    def _take(self) -> Delivery:
        return self._requests.popleft()


def first_ready(mailboxes: Sequence[Mailbox]) -> int | None:
    """The place of the one whose next message arrived first, if any has a message."""
    ready = [(seq, n) for n, each in enumerate(mailboxes) if (seq := each.next_seq) is not None]
    return min(ready)[1] if ready else None
