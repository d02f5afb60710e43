"""Running one attempt of an activity by itself, with no workflow."""

import asyncio
import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any

from ramet.authoring.attempts import Progress, RunningAttempt, running_attempt
from ramet.authoring.context import activity_info, token_secret
from ramet.core.running.definitions import ActivityDefinition
from ramet.core.stored.actions import Task
from ramet.core.values.callables import may_return_coroutine
from ramet.worker import outcomes
from ramet.worker.coroutines import call_and_await
from ramet.worker.middleware import Middleware, WrappedCall


class _Alone(RunningAttempt, kw_only=True):
    send: Callable[[str, str], None]

    def write(self, name: str, payload: str) -> None:
        self.send(name, payload)


async def run_attempt(
    definition: ActivityDefinition,
    task: Task,
    progress: Progress,
    resources: Mapping[Any, Any],
    middleware: tuple[Middleware, ...],
    write: Callable[[str, str], None],
    secret: str,
) -> Any:
    """Its result, as a workflow would get it. What it raises is raised as it is."""

    async def run() -> Any:
        running_attempt.set(_Alone(task, resources, progress, send=write))
        token_secret.set(secret)
        call: Callable[[], Any] = outcomes.bind(definition, task)
        loop, is_async = (
            asyncio.get_running_loop(),
            inspect.iscoroutinefunction(definition.function),
        )
        if not is_async and may_return_coroutine(definition.function):
            call = functools.partial(call_and_await, call, loop, progress)
        wrapped = WrappedCall(call, middleware, activity_info(task), loop)
        try:
            if is_async:
                return await wrapped.on_loop()
            return await asyncio.to_thread(wrapped.in_thread)
        except asyncio.CancelledError:
            progress.stop()
            raise

    serializer = definition.signature.result
    # A task of its own keeps the attempt's context from the test's.
    return serializer.decode(serializer.encode(await asyncio.create_task(run())))
