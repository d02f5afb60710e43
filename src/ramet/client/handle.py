"""A client's handle on one instance."""

import asyncio
import json
from typing import Any, Generic, TypeVar, overload

from ramet.authoring.messaging import Query, Signal, channel, signalled
from ramet.client.connection import Connection
from ramet.client.history import Event, events_of
from ramet.client.status import Node, Status, statuses
from ramet.core.errors import DefinitionError, InstanceClosed, NotFound, WorkflowError
from ramet.core.policies import Duration, optional_seconds, sentence
from ramet.core.stored import messages as msg
from ramet.core.stored.events import RunCreated, RunStarted
from ramet.core.stored.routes import ANY_VERSION
from ramet.core.values.payloads import Serializer
from ramet.store import histories, purging, requests, views
from ramet.store.driver import Transaction
from ramet.store.records import decode_start
from ramet.store.requests import Target, gone
from ramet.store.views import Filter, StatusRow

R = TypeVar("R", covariant=True)
T = TypeVar("T")

PAGE = 1000


class Handle(Generic[R]):
    """One from `start` stays with that instance. One from `get` follows whoever has the id."""

    def __init__(
        self,
        connection: Connection,
        id: str,
        result: Serializer,
        key: str | None = None,
        run: int | None = None,
        created: bool = False,
    ) -> None:
        self.id = id
        self.run = run
        self.created = created
        self._connection = connection
        self._result = result
        self._key = key

    def __repr__(self) -> str:
        return f"<handle {self.id}>"

    async def result(self, timeout: Duration | None = None) -> R:
        """Raises `WorkflowError` unless it completes. `TimeoutError` ends only the waiting."""
        row, status = await self._wait(await self._target(), timeout)
        if status.failure is not None:
            raise WorkflowError(self.id, status.state, status.compensation, status.failure)
        assert row.output is not None
        result: R = self._result.decode(row.output)
        return result

    async def wait(self, timeout: Duration | None = None) -> Status:
        """The status with which it closes, whatever the ending."""
        return (await self._wait(await self._target(), timeout))[1]

    async def status(self) -> Status:
        return (await self._status(await self._target()))[1]

    async def history(self, run: int | None = None) -> list[Event]:
        """The events of one run; by default the latest."""
        return await self._connection.read(_history, await self._target(), run)

    async def tree(self) -> Node:
        """This instance and its attached descendants."""
        target = await self._target()
        nodes: dict[str, Node] = {}
        after = None
        while page := await self._connection.read(status_page, Filter(root=target.key), after):
            for after, status in page:
                node = nodes[after] = Node(status)
                if parent := nodes.get(after.rpartition(".")[0]):
                    parent.children.append(node)
            if len(page) < PAGE:
                break
        if target.key not in nodes:
            raise gone(target)
        return nodes[target.key]

    @overload
    async def signal(self, signal: Signal[T], value: T) -> None: ...
    @overload
    async def signal(self, signal: Signal[None] | str, value: Any = None) -> None: ...
    async def signal(self, signal: Signal[Any] | str, value: Any = None) -> None:
        """Raises `InstanceClosed` if the instance's code has ended."""
        target = await self._target()
        message = signalled(signal, value, await self._connection.read(_payload_limit, target))
        if not await self._send(target, message):
            raise InstanceClosed(f"{self.id} cannot be signalled: its code has ended")

    @overload
    async def query(self, query: Query[T]) -> T | None: ...
    @overload
    async def query(self, query: str) -> Any: ...
    async def query(self, query: Query[Any] | str) -> Any:
        """The last value that was published, or `None`."""
        name, serializer = channel(query)
        row = await self._connection.read(_row, await self._target())
        payload = json.loads(row.published or "{}").get(name)
        return None if payload is None else serializer.decode(payload)

    async def cancel(self, reason: str | None = None) -> bool:
        """Ask it to stop and unwind. Returns False if it had already closed."""
        return await self._send(await self._target(), msg.Cancel(_reason(reason)))

    async def terminate(self, reason: str | None = None, tree: bool = False) -> bool:
        """Close it at once, with no undo. Returns False if it had already closed."""
        return await self._steer(msg.Terminate(_reason(reason), _flag(tree)))

    async def suspend(self, reason: str | None = None, tree: bool = False) -> bool:
        """Start nothing new, and pause its timers. Returns False if it had already closed."""
        return await self._steer(msg.Suspend(_reason(reason), _flag(tree)))

    async def resume(self, tree: bool = False) -> bool:
        """End a suspension, or a block for killing workers. Returns False if it had closed."""
        return await self._steer(msg.Resume(_flag(tree)))

    async def undo(self, reason: str | None = None) -> Status:
        """Roll back a closed instance and its tree, and return the status that it closes with."""
        target = await self._target()
        cause = f"undone: {_reason(reason)}"
        await self._send(target, msg.Unwind(cause, force=True))
        await self._connection.settle(target.key)
        _, status = await self._wait(target, None)
        await self._connection.settle(target.key)
        return status

    async def purge(self) -> None:
        """Remove a closed instance and its attached descendants. It is safe to repeat."""
        connection = self._connection
        key = self._key or await connection.read(views.key_of, self.id)
        end = None
        while key is not None:
            try:
                if not (end := await connection.write(purging.purge, key, end)):
                    return
            except purging.Unsettled:
                end = None
                await connection.settle(key)
                await connection.changed(timeout=0.05)

    async def _target(self) -> Target:
        key = self._key or await self._connection.read(views.key_of, self.id)
        if key is None:
            raise gone(Target("", self.id))
        return Target(key, self.id)

    async def _status(self, target: Target) -> tuple[StatusRow, Status]:
        await self._connection.store()
        found = await self._connection.status(target.key)
        if found is None:
            raise gone(target)
        return found

    async def _send(self, target: Target, message: msg.Message) -> bool:
        store = await self._connection.store()
        return await self._connection.write(
            requests.send, target, message, store.now(), store.new_key()
        )

    async def _steer(self, message: msg.Message) -> bool:
        target = await self._target()
        accepted = await self._send(target, message)
        await self._connection.settle(target.key)
        return accepted

    async def _wait(self, target: Target, timeout: Duration | None) -> tuple[StatusRow, Status]:
        limit = optional_seconds(timeout, "timeout")
        try:
            async with asyncio.timeout(limit):
                while True:
                    await self._connection.closed(target.key)
                    row, status = await self._status(target)
                    if row.closed_at is not None:
                        return row, status
        except TimeoutError:
            row, status = await self._status(target)
        if row.closed_at is not None:
            return row, status
        why = f", and blocked: {status.blocked}" if status.blocked else ""
        raise TimeoutError(f"after {limit:g} s, {self.id} is still {status.state}{why}")


def status_page(tx: Transaction, wanted: Filter, after: str | None) -> list[tuple[str, Status]]:
    rows = views.listing(tx, wanted, after, PAGE)
    return [(row.key, status) for row, status in zip(rows, statuses(tx, rows), strict=True)]


def _row(tx: Transaction, target: Target) -> StatusRow:
    for row in views.by_keys(tx, [target.key]):
        return row
    raise gone(target)


def _payload_limit(tx: Transaction, target: Target) -> int:
    start = decode_start(_row(tx, target).start, None)
    rules = start.rules
    # An instance that was started by name has learnt its rules from its first worker.
    for loaded in histories.load(tx, [target.key]) if start.version == ANY_VERSION else ():
        for chunk in loaded.chunks:
            for event in chunk.events:
                if isinstance(event, RunStarted | RunCreated):
                    rules = event.rules or rules
    return rules.max_payload_size


def _history(tx: Transaction, target: Target, run: int | None) -> list[Event]:
    found = histories.of_run(tx, target.key, run)
    if found is None:
        latest = _row(tx, target).run
        raise NotFound(
            f"{target.id} has no run {run}, or it has been swept; its latest is {latest}"
        )
    return events_of(*found)


def _flag(tree: object) -> bool:
    if not isinstance(tree, bool):
        raise DefinitionError(f"tree must be True or False, not {tree!r:.80}")
    return tree


def _reason(reason: str | None) -> str:
    return sentence(str(reason)) if reason else "requested by a client"
