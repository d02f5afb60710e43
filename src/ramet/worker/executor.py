"""Running attempts: async ones on the application's loop, plain ones on threads."""

import asyncio
import contextvars
import inspect
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ramet.authoring.context import attempt_context
from ramet.core.errors import PayloadError
from ramet.core.running.definitions import ActivityDefinition
from ramet.core.stored.messages import Outcome
from ramet.engine.attempts import Attempt
from ramet.telemetry.attempts import AttemptReporter
from ramet.worker import outcomes
from ramet.worker.threads import Threads

Finish = Callable[[Attempt, Outcome | None], None]


class LoopExecutor:
    """Create it on the application's loop. The engine calls it from its own thread."""

    def __init__(
        self,
        activities: Mapping[str, ActivityDefinition],
        resources: Mapping[Any, Any],
        now: Callable[[], float] = time.time,
    ) -> None:
        self.finish: Finish
        self.loop = asyncio.get_running_loop()
        self.threads = Threads()
        self._activities = activities
        self._resources = resources
        self._reporter = AttemptReporter(now)
        self._context = contextvars.copy_context()
        self._is_async: dict[Callable[..., Any], bool] = {}
        self._tasks: dict[Attempt, asyncio.Task[None]] = {}
        # Async attempts whose function has been called, and those that we have cancelled.
        self._begun: set[Attempt] = set()
        self._cut: set[Attempt] = set()

    @property
    def busy(self) -> bool:
        """Whether an async attempt is still running."""
        return bool(self._tasks)

    def start(self, attempts: Sequence[Attempt]) -> None:
        self._reporter.look_for_sdk()
        on_loop = []
        for attempt in attempts:
            function = outcomes.function_for(self._activities[attempt.task.activity], attempt.task)
            if function not in self._is_async:
                self._is_async[function] = inspect.iscoroutinefunction(function)
            if self._is_async[function]:
                on_loop.append(attempt)
            else:
                self.threads.submit(self._context.copy().run, self._run_in_thread, attempt)
        if on_loop:
            self._on_loop(self._create_tasks, on_loop)

    def interrupt(self, attempts: Sequence[Attempt]) -> None:
        self._on_loop(self.cut, attempts)

    def cut(self, attempts: Sequence[Attempt] | None = None) -> None:
        """Cancel async attempts; by default all. A thread is never interrupted."""
        for attempt in self._tasks if attempts is None else attempts:
            if attempt in self._tasks and attempt not in self._cut:
                self._cut.add(attempt)
                if attempt in self._begun:
                    self._tasks[attempt].cancel()

    def _on_loop(self, function: Callable[..., None], attempts: Sequence[Attempt]) -> None:
        with suppress(RuntimeError):  # The loop has been closed, and the worker is going down.
            self.loop.call_soon_threadsafe(function, attempts, context=self._context)

    def _create_tasks(self, attempts: Sequence[Attempt]) -> None:
        for attempt in attempts:
            self._tasks[attempt] = self.loop.create_task(self._run_on_loop(attempt))

    async def _run_on_loop(self, attempt: Attempt) -> None:
        outcome = span = None
        try:
            # An eager task factory runs this before the task has been noted.
            if attempt not in self._tasks:
                await asyncio.sleep(0)
            if attempt.lease.sure and attempt not in self._cut:
                self._begun.add(attempt)
                span = self._reporter.begin(attempt)
                outcome = await self._call_async(attempt)
        finally:
            if outcome is None and attempt in self._begun:
                attempt.task.repeat = True
            self._tasks.pop(attempt, None)
            self._begun.discard(attempt)
            self._cut.discard(attempt)
            self._reporter.end(attempt.task, span, outcome)
            self.finish(attempt, outcome)

    async def _call_async(self, attempt: Attempt) -> Outcome | None:
        task = attempt.task
        definition = self._activities[task.activity]
        attempt_context.set((task, self._resources))
        try:
            call = outcomes.bind(definition, task)
        except PayloadError as error:
            return outcomes.unfit(task, error)
        limit = None if task.timeout is None else asyncio.timeout(task.timeout)
        try:
            if limit is None:
                value = await call()
            else:
                async with limit:
                    value = await call()
        except (KeyboardInterrupt, GeneratorExit):
            raise  # The process is going down, which is no failure of the attempt.
        except BaseException as error:
            if attempt in self._cut:
                return None
            if limit is not None and limit.expired():
                return outcomes.timed_out(task)
            cancelled = (
                isinstance(error, asyncio.CancelledError) and self._tasks[attempt].cancelling()
            )
            if cancelled and not attempt.cancelled:
                # An application that is closing its loop does this once. That is no failure.
                attempt.cancelled = True
                raise
            return outcomes.raised(definition, task, error)
        return outcomes.returned(definition, task, value)

    def _run_in_thread(self, attempt: Attempt) -> None:
        outcome = None
        if attempt.lease.sure:
            span = self._reporter.begin(attempt)
            outcome = self._call_plain(attempt)
            self._reporter.end(attempt.task, span, outcome)
        self.finish(attempt, outcome)

    def _call_plain(self, attempt: Attempt) -> Outcome:
        task = attempt.task
        definition = self._activities[task.activity]
        attempt_context.set((task, self._resources))
        try:
            call = outcomes.bind(definition, task)
        except PayloadError as error:
            return outcomes.unfit(task, error)
        began = time.monotonic()
        try:
            value = call()
            if inspect.iscoroutine(value):
                value.close()
                raise TypeError(f"{task.activity} returned a coroutine, so make it an `async def`")
            outcome = outcomes.returned(definition, task, value)
        except BaseException as error:
            outcome = outcomes.raised(definition, task, error)
        late = task.timeout is not None and time.monotonic() - began > task.timeout
        return outcomes.timed_out(task) if late else outcome
