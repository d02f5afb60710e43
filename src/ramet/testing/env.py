"""A worker and a client for one test."""

import asyncio
import functools
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any, ParamSpec, Self, TypeVar

from ramet.authoring.activities import Activity
from ramet.authoring.attempts import Progress
from ramet.authoring.heartbeats import CHECKPOINT
from ramet.authoring.hooks import definition_of
from ramet.client.client import Client, client_on
from ramet.core.errors import DefinitionError, UsageError
from ramet.core.policies import Duration, OnError, flag, seconds, shown
from ramet.core.stored.actions import Task
from ramet.core.stored.routes import DEFAULT_QUEUE
from ramet.core.values.payloads import to_data, unhinted
from ramet.ops.views.status import timestamp
from ramet.testing.activities import run_attempt
from ramet.testing.pending import Complete, Completer
from ramet.testing.registry import Replacements, ReplacingRegistry
from ramet.testing.replays import check_runs
from ramet.testing.virtual_engine import Faults, VirtualEngine
from ramet.testing.waiting import VirtualConnection
from ramet.worker.blocking_calls import watch_for_blocking_calls
from ramet.worker.middleware import Middleware, checked
from ramet.worker.registry import Definitions

P = ParamSpec("P")
R = TypeVar("R")

# A fixed start makes ids, keys and `ramet.uuid()` the same each time that a test is run.
START = datetime(2030, 1, 1, tzinfo=UTC)
# On exit, how long a thread that is still in an attempt is waited for.
_THREAD_TIMEOUT = 5.0


class Env:
    """Serves every queue, in memory and in virtual time, inside `async with`.

    Time passes only while the test waits for a close, an answer or a stream's item, or calls
    `advance`. On exit every history is replayed, and code that is not deterministic raises
    `ReplayError`.

    Before time passes, `complete` is called with each call that has become pending. What it returns
    is the result. `PermanentError` is an error, and `Pending` leaves the call waiting.
    """

    def __init__(
        self,
        definitions: Definitions,
        *,
        resources: Mapping[Any, Any] | None = None,
        replace: Replacements | None = None,
        start: datetime = START,
        seed: int = 0,
        middleware: Iterable[Middleware] = (),
        on_error: OnError = "hold",
        complete: Complete | None = None,
    ) -> None:
        if not (complete is None or callable(complete)):
            raise DefinitionError(f"complete must be a function of a call, not {shown(complete)}")
        self._completer = None if complete is None else Completer(complete)
        self._registry = ReplacingRegistry(definitions, replace, on_error)
        self._resources = dict(resources or {})
        self._middleware = checked(middleware)
        if not (isinstance(start, datetime) and start.tzinfo and 1970 < start.year < 9000):
            raise DefinitionError(
                f"start must be a datetime after 1970 with a time zone, not {shown(start)}"
            )
        self._start = start.timestamp()
        self._seed = seed
        self._faults = Faults()
        # By an activity's name: what `run_activity` gives it as its checkpoint, and then replaces.
        self.checkpoints: dict[str, Any] = {}
        # By a stream's name: what activities have written under `run_activity`, as JSON data.
        self.written: dict[str, list[Any]] = {}
        self._entered: tuple[VirtualConnection, Client] | None = None

    @property
    def client(self) -> Client:
        return self._parts()[1]

    def now(self) -> datetime:
        """The virtual time, in UTC."""
        return timestamp(self._parts()[0].engine.now)

    async def advance(self, duration: Duration = 0, *, wait_for_attempts: bool = True) -> None:
        """Let this much time pass, and return when all that is due by then has been done.

        Without `wait_for_attempts`, time also passes under attempts that are still running.
        """
        await self._parts()[0].pass_time(
            seconds(duration, "duration"),
            overtake_attempts=not flag(wait_for_attempts, "wait_for_attempts"),
        )

    async def run_activity(
        self, activity: Activity[P, R], /, *args: P.args, **kwargs: P.kwargs
    ) -> R:
        """Run one attempt, with this Env's resources, middleware and replacements.

        What it raises is raised here. It is not retried or timed out, and obeys no limit.
        """
        if not isinstance(activity, Activity):
            raise UsageError(f"run_activity takes an activity, but got {activity!r}")
        engine = self._parts()[0].engine
        name, key = activity.name, engine.store.new_key()
        definition = self._registry.activities.get(name, definition_of(activity))
        task = Task(
            key, "test", 1, 1, name, DEFAULT_QUEUE, definition.signature.encode(args, kwargs)
        )
        checkpoint = unhinted(CHECKPOINT)
        stored = checkpoint.encode(self.checkpoints[name]) if name in self.checkpoints else None
        progress = Progress(stored)

        def write(stream: str, payload: str) -> None:
            self.written.setdefault(stream, []).append(to_data(payload))

        try:
            result: R = await run_attempt(
                definition,
                task,
                progress,
                self._resources,
                self._middleware,
                write,
                engine.token_secret,
            )
            return result
        finally:
            if progress.latest is not None:
                self.checkpoints[name] = checkpoint.decode(progress.latest)

    async def __aenter__(self) -> Self:
        if self._entered is not None:
            raise UsageError("an Env runs only once; make a new one")
        self._registry.check_caller()
        watch_for_blocking_calls()
        connection = VirtualConnection(
            functools.partial(
                VirtualEngine,
                self._registry,
                self._resources,
                self._middleware,
                self._faults,
                self._start,
                self._seed,
            ),
            self._completer,
            self._registry.check_caller,
        )
        self._entered = connection, client_on(connection)
        await connection.store()
        return self

    async def __aexit__(self, kind: type[BaseException] | None, *exc_info: object) -> None:
        connection, client = self._parts()
        try:
            if kind is None:
                await asyncio.sleep(0)  # The engine acts on the test's last call.
                connection.check_nothing_is_blocked()
        finally:
            connection.end_waits()
            try:
                await connection.engine.stop(_THREAD_TIMEOUT)
            finally:
                await client.close()
        if kind is None:
            await asyncio.to_thread(self._replay_all, connection.engine)

    def _replay_all(self, engine: VirtualEngine) -> None:
        for start, chunks in engine.histories.values():
            check_runs(self._registry, start, chunks)

    def _parts(self) -> tuple[VirtualConnection, Client]:
        if self._entered is None:
            raise UsageError("an Env must be entered first: `async with Env(...) as env`")
        return self._entered
