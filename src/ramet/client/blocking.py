"""The client again, for code that has no event loop."""

import asyncio
import os
import threading
import weakref
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Generic, ParamSpec, Self, TypeVar, overload

from ramet.authoring.messaging import Query, Signal
from ramet.authoring.workflows import Workflow, result_serializer
from ramet.client.client import Client
from ramet.client.connection import refuse_in_workflow
from ramet.client.handle import PAGE, Handle, status_page
from ramet.client.history import Event
from ramet.client.status import Node, Status
from ramet.core.policies import Duration
from ramet.core.states import Compensation, State
from ramet.core.stored.keys import check_id
from ramet.core.values.payloads import Serializer
from ramet.store.database import Location

P = ParamSpec("P")
R = TypeVar("R", covariant=True)
T = TypeVar("T")

_clients: weakref.WeakSet["SyncClient"] = weakref.WeakSet()
# What a forked process has inherited. It is neither used nor closed, since it is the parent's.
_inherited: list[object] = []


class _Background:
    """A client on a loop and a thread of its own."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.loop = asyncio.new_event_loop()
        self._pid = os.getpid()
        self._thread = threading.Thread(target=self._run, name="ramet-sync-client", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        self.loop.run_forever()
        self.loop.run_until_complete(self.client.close())
        if calls := asyncio.all_tasks(self.loop):
            self.loop.run_until_complete(asyncio.wait(calls))
        self.loop.close()

    def stop(self) -> None:
        if self._pid == os.getpid():
            self.loop.call_soon_threadsafe(self.loop.stop)

    def join(self) -> None:
        self._thread.join()


class SyncClient:
    """`Client`'s calls, blocking. It connects on first use, and is safe across threads and fork."""

    def __init__(self, db: Location, *, create: bool = True) -> None:
        self._db = db
        self._create = create
        self._lock = threading.Lock()
        self._background: _Background | None = None
        self._stop: Callable[[], object] = lambda: None
        _clients.add(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the database. A later call connects again."""
        with self._lock:
            background, self._background = self._background, None
            self._stop()
        if background is not None:
            background.join()

    def start(
        self, workflow: Workflow[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> "SyncHandle[T]":
        handle = self._call(lambda client: client.start(workflow, *args, **kwargs))
        return SyncHandle(self, handle.id, handle._result, handle._key, handle.run, handle.created)

    def run(self, workflow: Workflow[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.start(workflow, *args, **kwargs).result()

    @overload
    def get(self, id: str) -> "SyncHandle[Any]": ...
    @overload
    def get(self, id: str, workflow: Workflow[..., T]) -> "SyncHandle[T]": ...
    def get(self, id: str, workflow: Workflow[..., Any] | None = None) -> "SyncHandle[Any]":
        return SyncHandle(self, check_id(id), result_serializer(workflow))

    def list(
        self,
        parent: str | None = None,
        root: str | None = None,
        workflow: str | Workflow[..., Any] | None = None,
        state: State | None = None,
        version: int | None = None,
        compensation: Compensation | None = None,
    ) -> Iterator[Status]:
        wanted = self._call(
            lambda c: c._filter(parent, root, workflow, state, version, compensation)
        )
        after = None
        while wanted is not None:
            page = self._call(lambda c: c._connection.read(status_page, wanted, after))  # noqa: B023
            for after, status in page:  # noqa: B007
                yield status
            if len(page) < PAGE:
                return

    def _call(self, function: Callable[[Client], Awaitable[T]]) -> T:
        refuse_in_workflow()

        async def call(client: Client) -> T:
            return await function(client)

        with self._lock:
            if self._background is None:
                self._background = _Background(Client(self._db, create=self._create))
                self._stop = stop = weakref.finalize(self, self._background.stop)
                stop.atexit = False
            future = asyncio.run_coroutine_threadsafe(
                call(self._background.client), self._background.loop
            )
        try:
            return future.result()
        finally:
            future.cancel()


class SyncHandle(Generic[R]):
    """`Handle`'s calls, blocking."""

    def __init__(
        self,
        client: SyncClient,
        id: str,
        result: Serializer,
        key: str | None = None,
        run: int | None = None,
        created: bool = False,
    ) -> None:
        self.id = id
        self.run = run
        self.created = created
        self._client = client
        self._result = result
        self._key = key

    def __repr__(self) -> str:
        return f"<handle {self.id}>"

    def result(self, timeout: Duration | None = None) -> R:
        return self._call(lambda handle: handle.result(timeout))

    def wait(self, timeout: Duration | None = None) -> Status:
        return self._call(lambda handle: handle.wait(timeout))

    def status(self) -> Status:
        return self._call(Handle.status)

    def history(self, run: int | None = None) -> list[Event]:
        return self._call(lambda handle: handle.history(run))

    def tree(self) -> Node:
        return self._call(Handle.tree)

    @overload
    def signal(self, signal: Signal[T], value: T) -> None: ...
    @overload
    def signal(self, signal: Signal[None] | str, value: Any = None) -> None: ...
    def signal(self, signal: Signal[Any] | str, value: Any = None) -> None:
        self._call(lambda handle: handle.signal(signal, value))

    @overload
    def query(self, query: Query[T]) -> T | None: ...
    @overload
    def query(self, query: str) -> Any: ...
    def query(self, query: Query[Any] | str) -> Any:
        return self._call(lambda handle: handle.query(query))

    def cancel(self, reason: str | None = None) -> bool:
        return self._call(lambda handle: handle.cancel(reason))

    def terminate(self, reason: str | None = None, tree: bool = False) -> bool:
        return self._call(lambda handle: handle.terminate(reason, tree))

    def suspend(self, reason: str | None = None, tree: bool = False) -> bool:
        return self._call(lambda handle: handle.suspend(reason, tree))

    def resume(self, tree: bool = False) -> bool:
        return self._call(lambda handle: handle.resume(tree))

    def undo(self, reason: str | None = None) -> Status:
        return self._call(lambda handle: handle.undo(reason))

    def purge(self) -> None:
        self._call(Handle.purge)

    def _call(self, function: Callable[[Handle[R]], Awaitable[T]]) -> T:
        return self._client._call(
            lambda c: function(Handle(c._connection, self.id, self._result, self._key))
        )


def _forget_after_fork() -> None:
    for client in _clients:
        _inherited.append(client._background)
        client._background, client._lock = None, threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_after_fork)
