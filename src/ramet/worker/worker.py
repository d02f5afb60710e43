"""The worker."""

import asyncio
import functools
import logging
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Any, Self

from ramet.client.client import client_on
from ramet.client.connection import Connection
from ramet.core.errors import DefinitionError, UsageError
from ramet.core.policies import Duration, OnError, count, flag, seconds
from ramet.engine import tuning
from ramet.engine.engine import Engine
from ramet.engine.lease import process_name
from ramet.store import pending, transactions
from ramet.store.db.database import Location, Store
from ramet.store.encryption.keys import Keys, chosen
from ramet.store.views import inputs
from ramet.store.work import leases
from ramet.telemetry.commits import Reporter
from ramet.transactions.defining import backends_of
from ramet.worker.blocking_calls import watch_for_blocking_calls
from ramet.worker.driving import EngineThreads
from ramet.worker.executor import LoopExecutor
from ramet.worker.load import QueueLoad, load_of
from ramet.worker.middleware import Middleware, checked
from ramet.worker.pruning import prune_for_ever
from ramet.worker.registry import Definitions, Registry
from ramet.worker.shutdown import stop_signals
from ramet.worker.wake import Wake

logger = logging.getLogger("ramet")

# How long cancelled attempts and the last commit may take after the grace period.
_AFTER_GRACE = 2.0

# In seconds. A shorter lease could not be renewed in time.
_SHORTEST_LEASE, _LONGEST_LEASE = 0.1, 86_400


class Worker:
    """Runs workflows and activities, inside `async with` or `await worker.serve()`.

    Without `queues` it serves `default` and every queue that its own definitions name.
    `max_threads` bounds the threads of plain activities; by default `max_activities` does.
    Without `declare_schedules` it ignores the schedules that it lists, but still advances others.
    `tune_gc` lets it raise the process's garbage collection threshold during bursts of work.
    `on_error` is the setting of all code that has none of its own, and inherits none.
    Each of `middleware` takes an `ActivityInfo`, and gives a context manager to enter round every
    attempt and undo. Without `keys` it takes those in `RAMET_KEYS`, if that is set.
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
        tune_gc: bool = False,
        watch_blocking_calls: bool = False,
        on_error: OnError = "hold",
        middleware: Iterable[Middleware] = (),
        declare_schedules: bool = True,
        max_threads: int | None = None,
        keys: Keys | None = None,
    ) -> None:
        self._declare_schedules = flag(declare_schedules, "declare_schedules")
        self._registry = Registry(definitions, queues, on_error)
        self._resources = dict(resources or {})
        self._middleware = checked(middleware)
        self._max_activities = count(max_activities, "max_activities")
        self._max_threads = None if max_threads is None else count(max_threads, "max_threads")
        self._max_instances = count(max_instances, "max_instances")
        self._lease = seconds(lease, "lease")
        self._grace = seconds(shutdown_grace, "shutdown_grace")
        self._tune_gc = flag(tune_gc, "tune_gc")
        if not _SHORTEST_LEASE <= self._lease <= _LONGEST_LEASE:
            raise DefinitionError(f"lease must be from 0.1 s to a day, not {lease!r}")
        if flag(watch_blocking_calls, "watch_blocking_calls"):
            watch_for_blocking_calls()
        self._connection = Connection(functools.partial(Store.open, db, keys=chosen(keys)))
        self.client = client_on(self._connection)
        self._engine: Engine | None = None
        self._pruning: asyncio.Task[None] | None = None
        self._ended = asyncio.Event()
        self._on_end: Callable[[], None] = lambda: None
        self._give_up_at = float("inf")

    @property
    def healthy(self) -> bool:
        """Whether it is running, reaches the database and holds its lease."""
        if self._engine is None or self._ended.is_set() or self._store.outdated:
            return False
        return self._engine.lease.sure and self._threads.outage_since is None

    @property
    def stalled(self) -> bool:
        """Whether workflow code has blocked it for so long that it has given up its lease."""
        return self._engine is not None and self._threads.has_stalled

    def load(self) -> dict[str, QueueLoad]:
        """For each queue, the attempts that it has in hand. Any thread may call this."""
        if self._engine is None or self._ended.is_set():
            return load_of(self.queues, (), (), 0.0)
        return load_of(self.queues, *self._engine.attempts_in_hand(), self._store.now())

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
            store.require_keys()
            for refusal in self._registry.refuse_what_cannot_replay():
                logger.error("new instances are blocked, since %s", refusal)
            if shapes := self._registry.shapes():
                await self._connection.write(leases.check_shapes, shapes)
            if described := self._registry.inputs():
                await self._connection.write(inputs.publish, described)
            self._executor = LoopExecutor(
                self._registry.activities,
                self._resources,
                store.now,
                self._middleware,
                self._max_threads,
            )
            self._executor.sealer = store.sealer
            await self._connection.write(pending.publish, self._registry.result_types())
            self._executor.sign_tokens_with(await self._connection.read(pending.secret))
            if backends := backends_of(self._registry.activities.values()):
                source = await self._connection.write(transactions.source, self._executor.source)
                self._executor.source = source
            wake = Wake()
            engine = await self._connection.run_with_retries(
                functools.partial(self._build_engine, store, wake)
            )
            await self._connection.run_with_retries(engine.declare_schedules)
            self._engine, self._executor.finish = engine, engine.finish
            self._executor.write = engine.write
            engine.observers.append(Reporter())
            self._threads = EngineThreads(
                store,
                engine,
                wake,
                self._lease,
                should_give_up=self._should_give_up,
                attempts_run=lambda: bool(self._executor.busy or self._executor.threads.busy),
                ended=self._note_end,
                tune_gc=self._tune_gc,
            )
            self._threads.start()
            if backends:
                self._pruning = asyncio.create_task(
                    prune_for_ever(
                        self._connection, source, backends, self._resources, engine.clock.cautious
                    )
                )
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
            with self.stop_event() as stop:
                if self._engine is None:
                    await stack.enter_async_context(self)
                await stop.wait()
            await self._shut_down()

    @contextmanager
    def stop_event(self) -> Iterator[asyncio.Event]:
        """The event that `serve` waits for. Within the block, SIGTERM and SIGINT set it.

        So does a newer release that migrates the database, and the block then raises that error.
        """
        with stop_signals() as stop:
            self._on_end = lambda: stop.set() if self._store.outdated else None
            if self._ended.is_set():
                self._on_end()
            yield stop
        if self._engine is not None and self._store.outdated:
            raise self._store.outdated

    def _build_engine(self, store: Store, wake: Wake) -> Engine:
        store.driver.patience = min(max(self._lease / 4, 0.25), 5.0)
        return Engine(
            store,
            self._executor,
            name=process_name(),
            catalogue=self._registry,
            subscriptions=self._registry.subscriptions(),
            tuning=tuning.DEFAULT,
            lease=self._lease,
            max_activities=self._max_activities,
            max_instances=self._max_instances,
            limits=list(self._registry.limits.values()),
            schedules=self._registry.declared_schedules() if self._declare_schedules else (),
            wake=wake.set,
        )

    async def _shut_down(self) -> None:
        """Stop claiming, let attempts finish within the grace, and hand everything else back.

        A thread that outlasts the grace keeps its attempt, and the lease, for as long as the
        process lives. Nobody may repeat or undo an attempt that is still running.
        """
        if self._engine is None or self._give_up_at < float("inf"):
            return
        self._give_up_at = time.monotonic() + self._grace + _AFTER_GRACE
        if self._pruning is not None:
            self._pruning.cancel()
        self._engine.drain()
        try:
            await self._wait_for_end(self._grace)
        finally:
            self._executor.cancel_async()
        await self._wait_for_end(_AFTER_GRACE)
        if self._ended.is_set():
            self._threads.join()

    async def _wait_for_end(self, limit: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(limit):
                await self._ended.wait()

    def _should_give_up(self) -> bool:
        """Whether to stop without having drained. Never while a thread is still in an attempt."""
        executor = self._executor
        if executor.threads.busy:
            return False
        overdue = time.monotonic() > self._give_up_at and not executor.busy
        return overdue or executor.loop.is_closed()

    def _note_end(self) -> None:
        self._executor.threads.close(wait=True)
        with suppress(RuntimeError):  # The loop has been closed.
            self._executor.loop.call_soon_threadsafe(self._ended.set)
            self._executor.loop.call_soon_threadsafe(lambda: self._on_end())
