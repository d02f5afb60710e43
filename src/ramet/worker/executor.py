"""Running attempts: async ones on the application's loop, plain ones on threads."""

import asyncio
import contextvars
import dis
import functools
import inspect
import secrets
import signal
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ramet.authoring.attempts import running_attempt
from ramet.authoring.context import activity_info, token_secret
from ramet.core.errors import PayloadError
from ramet.core.failures import is_a, traceback_of
from ramet.core.format_2 import in_older_run, is_older_run
from ramet.core.running.definitions import ActivityDefinition
from ramet.core.stored.actions import Task
from ramet.core.stored.inbox import Failed, Outcome
from ramet.core.values.callables import may_return_coroutine
from ramet.engine.attempts import Attempt
from ramet.store.encryption.sealer import Sealer
from ramet.telemetry.attempts import AttemptReporter
from ramet.worker import outcomes
from ramet.worker.coroutines import call_and_await
from ramet.worker.messages import Execution, Write
from ramet.worker.middleware import Middleware, WrappedCall
from ramet.worker.threads import Threads
from ramet.worker.timeouts import TimeoutWatch

Finish = Callable[[Attempt, Outcome | None], None]


class LoopExecutor:
    """Create it on the application's loop. The engine calls it from its own thread."""

    def __init__(
        self,
        activities: Mapping[str, ActivityDefinition],
        resources: Mapping[Any, Any],
        now: Callable[[], float] = time.time,
        middleware: tuple[Middleware, ...] = (),
        max_threads: int | None = None,
    ) -> None:
        self.finish: Finish
        self.write: Write
        # Identifies this database's calls in a table of transaction results. Every `Env` generates
        # the same keys, so each keeps this random default to stay distinct.
        self.source = secrets.token_hex(8)
        # Seals the results that transactions keep in the application's database.
        self.sealer: Sealer | None = None
        self.loop = asyncio.get_running_loop()
        self.threads = Threads(max_threads)
        self._activities = activities
        self._resources = resources
        self._middleware = middleware
        self._now = now
        self._reporter = AttemptReporter(now)
        self._context = contextvars.copy_context()
        self._context.run(in_older_run.set, False)
        self._is_async: dict[Callable[..., Any], bool] = {}
        self._tasks: dict[Attempt, asyncio.Task[None]] = {}
        self._in_threads: dict[Attempt, None] = {}
        # Async attempts whose function has been called, and those that we have cancelled.
        self._begun: set[Attempt] = set()
        self._interrupted: set[Attempt] = set()

    def sign_tokens_with(self, secret: str) -> None:
        """Call this before the first attempt. Each attempt gets a copy of this context."""
        self._context.run(token_secret.set, secret)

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
                self._in_threads[attempt] = None
                self.threads.submit(self._context.copy().run, self._run_in_thread, attempt)
        if on_loop:
            self._on_loop(self._create_tasks, on_loop)

    def interrupt(self, attempts: Sequence[Attempt]) -> None:
        for attempt in attempts:
            attempt.progress.stop()
        self._on_loop(self.cancel_async, attempts)

    def cancel_async(self, attempts: Sequence[Attempt] | None = None) -> None:
        """Cancel async attempts; by default all. A thread is only told, and never interrupted."""
        if attempts is None:
            for attempt in [*self._in_threads.copy(), *self._tasks]:
                attempt.progress.stop()
        for attempt in self._tasks if attempts is None else attempts:
            if attempt in self._tasks and attempt not in self._interrupted:
                self._interrupted.add(attempt)
                if attempt in self._begun:
                    self._tasks[attempt].cancel()

    def _on_loop(self, function: Callable[..., None], attempts: Sequence[Attempt]) -> None:
        with suppress(RuntimeError):  # The loop has been closed, and the worker is going down.
            self.loop.call_soon_threadsafe(function, attempts, context=self._context)

    def _create_tasks(self, attempts: Sequence[Attempt]) -> None:
        for attempt in attempts:
            self._tasks[attempt] = self.loop.create_task(self._run_on_loop(attempt))

    async def _run_on_loop(self, attempt: Attempt) -> None:
        # Await the activity directly in this coroutine. If the activity awaits a task that raises
        # GeneratorExit, Python closes every inner coroutine, and only the outermost can catch it.
        task = attempt.task
        outcome = span = failure = limit = None
        try:
            # An eager task factory runs this before the task has been noted.
            if attempt not in self._tasks:
                await asyncio.sleep(0)
            if not attempt.lease.sure or attempt in self._interrupted:
                return
            self._begun.add(attempt)
            if self._reporter.has_sdk:
                span = self._reporter.begin(attempt)
            definition = self._activities[task.activity]
            try:
                call = self._bind(definition, attempt)
                if self._middleware and callable(call):
                    call = self._wrap(call, task).on_loop
                if not callable(call):
                    outcome = call
                elif task.timeout is None is task.heartbeat_timeout:
                    running = call()
                    del call  # The garbage collector has less to visit while it waits.
                    outcome = outcomes.returned(definition, task, await running)
                else:
                    async with (limit := asyncio.timeout(None)):
                        with TimeoutWatch(attempt.progress, limit):
                            value = await call()
                    outcome = outcomes.returned(definition, task, value)
            except BaseException as error:
                failure = error
                outcome = self._outcome_of_error(attempt, error, bool(limit and limit.expired()))
        finally:
            if outcome is None and attempt in self._begun:
                task.repeat = True
            self._tasks.pop(attempt, None)
            self._begun.discard(attempt)
            self._interrupted.discard(attempt)
            self._finish(attempt, outcome, span, failure)
            failure = None  # Its traceback holds this frame, which would make a cycle.

    def _outcome_of_error(
        self, attempt: Attempt, error: BaseException, expired: bool
    ) -> Outcome | None:
        """Raises the error again if it comes from the application, and not from the activity."""
        _task, running = attempt.task, self._tasks[attempt]
        # Outside its task, the coroutine is being closed because its loop has been abandoned.
        if asyncio.current_task(self.loop) is not running or _is_ctrl_c(error):
            raise error
        if attempt in self._interrupted:
            return None
        if expired:
            return _timed_out(attempt)
        if is_a(error, asyncio.CancelledError) and running.cancelling() and not attempt.cancelled:
            # An application that closes its loop cancels each task once. A second cancel of the
            # same attempt is taken to be the activity's own doing.
            attempt.cancelled = True
            raise error
        return self._raised(attempt, error)

    def _run_in_thread(self, attempt: Attempt) -> None:
        outcome = span = error = None
        # The attempt may have been revoked while it waited for a thread.
        if attempt.lease.sure and not attempt.revoke:
            attempt.progress.in_thread = True
            span = self._reporter.begin(attempt)
            outcome, error = self._call_plain(attempt)
        self._in_threads.pop(attempt, None)
        self._finish(attempt, outcome, span, error)
        del error  # Its traceback leads back to this frame, which would make a cycle.

    def _finish(
        self, attempt: Attempt, outcome: Outcome | None, span: Any, error: BaseException | None
    ) -> None:
        if span is not None or type(outcome) is Failed:
            self._reporter.end(attempt.task, span, outcome, error)
            if type(outcome) is Failed and not attempt.task.repeat:
                outcome.began_at = attempt.began_at
        self.finish(attempt, outcome)

    def _call_plain(self, attempt: Attempt) -> tuple[Outcome | None, BaseException | None]:
        task = attempt.task
        definition = self._activities[task.activity]
        progress = attempt.progress
        try:
            call = self._bind(definition, attempt)
            if not callable(call):
                return call, None
            if may_return_coroutine(outcomes.function_for(definition, task)):
                call = functools.partial(call_and_await, call, self.loop, progress)
            value = self._wrap(call, task).in_thread() if self._middleware else call()
            if inspect.iscoroutine(value):
                value.close()
                raise TypeError(f"{task.activity} returned a coroutine, so make it an `async def`")
            # Accept the result even after a time-out, since the work has been done.
            return outcomes.returned(definition, task, value), None
        except BaseException as error:
            if progress.saw_stop:
                # The thread stopped on request, which counts as an async attempt's cancellation.
                task.repeat = True
                return None, None
            if time.monotonic() <= progress.times_out_at:
                return self._raised(attempt, error), error
        return _timed_out(attempt), None

    def _raised(self, attempt: Attempt, error: BaseException) -> Outcome:
        task, now = attempt.task, self._now()
        elapsed = max(now - (attempt.began_at or now), 0)
        return outcomes.raised(self._activities[task.activity], task, error, elapsed)

    def _wrap(self, call: Callable[[], Any], task: Task) -> WrappedCall:
        return WrappedCall(call, self._middleware, activity_info(task), self.loop)

    def _bind(
        self, definition: ActivityDefinition, attempt: Attempt
    ) -> Callable[[], Any] | Outcome:
        """What to call; or the outcome, if the stored arguments do not fit this worker's code."""
        task, progress = attempt.task, attempt.progress
        running_attempt.set(
            Execution(task, self._resources, progress, attempt=attempt, send=self.write)
        )
        if is_older_run(task.run_format):
            in_older_run.set(True)
        progress.checkpoint, progress.max_payload_size = progress.latest, task.max_payload_size
        attempt.began_at = self._now()
        try:
            if task.cause is not None and (delegated := outcomes.delegation(definition, task)):
                return delegated
            if definition.transactional or task.check:
                return outcomes.bind_transaction(
                    definition, attempt, self.source, self._resources, self.sealer
                )
            return outcomes.bind(definition, task)
        except PayloadError as error:
            return outcomes.unfit(task, error)
        finally:
            if task.timeout is not None or task.heartbeat_timeout is not None:
                progress.begin(task.timeout, task.heartbeat_timeout)


def _timed_out(attempt: Attempt) -> Outcome:
    progress = attempt.progress
    return outcomes.timed_out(attempt.task, silent=progress.silent_at < progress.deadline)


def _is_ctrl_c(error: BaseException) -> bool:
    """Whether it is a `KeyboardInterrupt` from SIGINT, and not from an activity's own `raise`."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    if not (is_a(error, KeyboardInterrupt) and on_main_thread):
        return False
    innermost = traceback_of(error)
    assert innermost is not None
    while innermost.tb_next is not None:
        innermost = innermost.tb_next
    code = innermost.tb_frame.f_code
    if dis.opname[code.co_code[innermost.tb_lasti]] != "RAISE_VARARGS":
        return True  # Python's own handler is written in C, and strikes at any instruction.
    handler = signal.getsignal(signal.SIGINT)
    # The handler of `asyncio.run` is a `functools.partial`.
    return code is getattr(getattr(handler, "func", handler), "__code__", None)
