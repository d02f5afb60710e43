"""The worker."""

import asyncio
import functools
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Any, Self

from ramet.client.client import client_on
from ramet.client.connection import Connection
from ramet.core.errors import DefinitionError, UsageError
from ramet.core.policies import Duration, count, seconds
from ramet.engine import tuning
from ramet.engine.engine import Engine
from ramet.engine.lease import process_name
from ramet.store import leases
from ramet.store.database import Location, Store
from ramet.telemetry.commits import Reporter
from ramet.worker.driving import Drive
from ramet.worker.executor import LoopExecutor
from ramet.worker.registry import Definitions, Registry

# After the grace, how long cancelled attempts and the last commit get.
_LAST_CALL = 2.0
# The longest that a signal can go unnoticed.
_SIGNAL_DELAY = 0.5


class Worker:
    """Runs workflows and activities, inside `async with` or `await worker.serve()`.

    Without `queues` it serves `default` and every queue that its own definitions name.
    """

    def __init__(
        self,
        db: Location,
        definitions: Definitions,
        *,
        queues: Iterable[str] | None = None,
        resources: Mapping[Any, Any] | None = None,
        max_activities: int = 1000,
        max_instances: int = 10_000,
        lease: Duration = 10,
        shutdown_grace: Duration = 30,
    ) -> None:
        self._registry = Registry(definitions, queues)
        self._resources = dict(resources or {})
        self._max_activities = count(max_activities, "max_activities")
        self._max_instances = count(max_instances, "max_instances")
        self._lease = seconds(lease, "lease")
        self._grace = seconds(shutdown_grace, "shutdown_grace")
        if not self._lease:
            raise DefinitionError("lease must be more than 0")
        self._connection = Connection(functools.partial(Store.open, db))
        self.client = client_on(self._connection)
        self._engine: Engine | None = None
        self._ended = asyncio.Event()
        self._on_end: Callable[[], None] = lambda: None
        self._give_up_at = float("inf")

    @property
    def healthy(self) -> bool:
        """Whether it is running, reaches the database and holds its lease."""
        if self._engine is None or self._ended.is_set() or self._store.outdated:
            return False
        return self._engine.lease.sure and self._drive.outage_since is None

    @property
    def queues(self) -> list[str]:
        """The queues that it serves."""
        return sorted(self._registry.queues)

    @property
    def workflows(self) -> list[tuple[str, int]]:
        """The name and version of each workflow that it has."""
        return sorted(self._registry.workflows)

    @property
    def activities(self) -> list[str]:
        """The name of each activity that it has."""
        return sorted(self._registry.activities)

    async def __aenter__(self) -> Self:
        if self._engine is not None:
            raise UsageError("a worker runs only once; make a new one")
        async with AsyncExitStack() as on_failure:
            await on_failure.enter_async_context(self.client)
            store = self._store = await self._connection.store()
            if shapes := self._registry.shapes():
                await self._connection.write(leases.check_shapes, shapes)
            self._executor = LoopExecutor(self._registry.activities, self._resources, store.now)
            wake = threading.Event()
            engine = await self._connection.persist(
                functools.partial(self._build_engine, store, wake)
            )
            self._engine, self._executor.finish = engine, engine.finish
            engine.observers.append(Reporter())
            self._drive = Drive(
                store,
                engine,
                wake,
                self._lease,
                hopeless=self._hopeless,
                attempts_run=lambda: bool(self._executor.busy or self._executor.threads.busy),
                ended=self._note_end,
            )
            self._drive.start()
            on_failure.pop_all()
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        try:
            await self._shut_down()
        finally:
            await self.client.close()

    async def serve(self) -> None:
        """Work until SIGTERM or SIGINT, and then shut down gracefully.

        Raises `DatabaseError` if a newer release of Ramet migrates the database meanwhile.
        """
        async with AsyncExitStack() as stack:
            with stop_signals() as stop:
                if self._engine is None:
                    await stack.enter_async_context(self)
                with self._stopping(stop):
                    await stop.wait()
            await self._shut_down()

    @contextmanager
    def _stopping(self, stop: asyncio.Event) -> Iterator[None]:
        """Set `stop` if a newer format ends this worker, and then raise that error."""
        self._on_end = lambda: stop.set() if self._store.outdated else None
        if self._ended.is_set():
            self._on_end()
        yield
        if self._store.outdated:
            raise self._store.outdated

    def _build_engine(self, store: Store, wake: threading.Event) -> Engine:
        store.driver.patience = min(max(self._lease / 4, 0.25), 5.0)
        return Engine(
            store,
            self._executor,
            name=process_name(),
            catalogue=self._registry.catalogue,
            subscriptions=self._registry.subscriptions(),
            tuning=tuning.DEFAULT,
            lease=self._lease,
            max_activities=self._max_activities,
            max_instances=self._max_instances,
            wake=lambda: None if wake.is_set() else wake.set(),
        )

    async def _shut_down(self) -> None:
        """Stop claiming, let attempts finish within the grace, and hand everything else back.

        A thread that outlasts the grace keeps its attempt, and the lease, for as long as the
        process lives. Nobody may repeat or undo an attempt that is still running.
        """
        if self._engine is None or self._give_up_at < float("inf"):
            return
        self._give_up_at = time.monotonic() + self._grace + _LAST_CALL
        self._engine.drain()
        try:
            await self._wait_for_end(self._grace)
        finally:
            self._executor.cut()
        await self._wait_for_end(_LAST_CALL)

    async def _wait_for_end(self, limit: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(limit):
                await self._ended.wait()

    def _hopeless(self) -> bool:
        executor = self._executor
        if executor.threads.busy:
            return False
        overdue = time.monotonic() > self._give_up_at and not executor.busy
        return overdue or executor.loop.is_closed()

    def _note_end(self) -> None:
        self._executor.threads.close()
        with suppress(RuntimeError):  # The loop has been closed.
            self._executor.loop.call_soon_threadsafe(self._ended.set)
            self._executor.loop.call_soon_threadsafe(lambda: self._on_end())


@contextmanager
def stop_signals() -> Iterator[asyncio.Event]:
    """An event that SIGTERM and SIGINT set. Only the main thread gets signals."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    on_main = threading.current_thread() is threading.main_thread()
    previous = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in ((signal.SIGTERM, signal.SIGINT) if on_main else ())
    }
    timer: asyncio.TimerHandle

    def rouse() -> None:
        # A signal that reaches another thread, or this one as it falls asleep, does not wake the
        # loop, and its handler waits until something does.
        nonlocal timer
        timer = loop.call_later(_SIGNAL_DELAY, rouse)

    rouse()
    try:
        yield stop
    finally:
        timer.cancel()
        for number, handler in previous.items():
            signal.signal(number, handler)
