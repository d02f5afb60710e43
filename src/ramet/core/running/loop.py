"""The private asyncio loop of one run: real tasks, but no I/O and no clock of its own."""

import asyncio
import contextlib
import contextvars
import sys
import traceback
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine
from types import FrameType
from typing import Any, NoReturn, Protocol

from msgspec import Struct

from ramet.core.errors import UsageError

OLD_WAIT_FOR = sys.version_info < (3, 12)

# Code that swallows BaseException gets this many chances to let an eviction through.
_EVICTION_TRIES = 100
# Coroutines that never let go. They are held for ever, since the garbage collector would
# otherwise run their `finally` blocks at some random moment, perhaps inside another workflow.
_immortal: list[object] = []


class Evicted(BaseException):
    """Thrown into workflow code to empty its stack. Nothing that the code then does has effect."""


class Host(Protocol):
    """What the loop needs from the run that it belongs to."""

    def time(self) -> float: ...
    def start_timer(self, delay: float, step: "Step") -> None: ...
    def task_done(self, task: asyncio.Task[Any]) -> None: ...
    def handle_error(self, context: dict[str, Any]) -> None: ...


class Step(Struct, eq=False):
    """A scheduled callback: a lighter `asyncio.Handle`."""

    callback: Callable[..., Any] | None
    args: tuple[Any, ...]
    context: contextvars.Context
    due: float = 0.0
    on_cancel: Callable[[], None] | None = None

    def cancel(self) -> None:
        on_cancel, self.on_cancel, self.callback = self.on_cancel, None, None
        if on_cancel is not None:
            on_cancel()

    def cancelled(self) -> bool:
        return self.callback is None

    def when(self) -> float:
        return self.due


class WorkflowLoop(asyncio.AbstractEventLoop):
    def __init__(self, host: Host) -> None:
        self.host = host
        self.ready: deque[Step] = deque()
        # Held strongly, in order of creation, each with the context that it runs in.
        self.tasks: dict[asyncio.Task[Any], contextvars.Context] = {}
        self._generators: list[AsyncGenerator[Any, Any]] = []
        self._prune_at = 64
        self.created = 0
        self._outside = False

    def enter(self) -> tuple[Any, Any]:
        """Become this thread's running loop. `leave` restores what this returns."""
        outer = asyncio._get_running_loop(), sys.get_asyncgen_hooks()
        asyncio._set_running_loop(self)
        if outer[1].firstiter is not _hold_generator:
            sys.set_asyncgen_hooks(_hold_generator, None)
        self._outside = False
        return outer

    def leave(self, outer: tuple[Any, Any]) -> None:
        self._outside = True
        asyncio._set_running_loop(outer[0])
        # On a thread with no loop of its own our hook does no harm, and is dear to set again.
        if outer[0] is not None:
            sys.set_asyncgen_hooks(*outer[1])

    def run_ready(self, limit: int) -> int:
        """Run at most `limit` steps, and return how many ran."""
        ready, steps = self.ready, 0
        while ready and steps < limit:
            step = ready.popleft()
            steps += 1
            if step.callback is not None:
                try:
                    step.context.run(step.callback, *step.args)
                except BaseException as error:
                    self.host.handle_error({"exception": error, "handle": step})
        return steps

    def evict(self) -> None:
        """Empty the stack of every task and generator now, while their effects are muted."""
        if self.tasks or self._generators:
            outer = self.enter()
            try:
                for _ in range(_EVICTION_TRIES):
                    tasks, self.tasks = self.tasks, {}
                    for task, context in tasks.items():
                        task._log_destroy_pending = False  # type: ignore[attr-defined]
                        _unwind_stack(task.get_coro(), context)
                    while self._generators:
                        _unwind_stack(self._generators.pop().athrow(Evicted()), None)
                    if not self.tasks:
                        break
            finally:
                self.leave(outer)
        self.ready.clear()

    def hold_generator(self, generator: AsyncGenerator[Any, Any]) -> None:
        self._generators.append(generator)
        if len(self._generators) > self._prune_at:
            self._generators = [g for g in self._generators if getattr(g, "ag_frame", None)]
            self._prune_at = 2 * len(self._generators) + 64

    # The part of asyncio's interface that workflow code can use.

    def call_soon(self, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        if self._outside:
            raise UsageError(
                "an asyncio lock, semaphore, event, queue or future is shared with a workflow "
                "instance, which cannot be replayed. Create it inside the workflow, and use "
                "signals to reach the instance from outside."
            )
        step = Step(callback, args, contextvars.copy_context() if context is None else context)
        self.ready.append(step)
        return step

    def call_later(self, delay: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        step = Step(callback, args, contextvars.copy_context() if context is None else context)
        step.due = self.time() + delay
        if delay < float("inf"):
            self.host.start_timer(round(max(float(delay), 0.0), 6), step)
        return step

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        return self.call_later(when - self.time(), callback, *args, context=context)

    def time(self) -> float:
        return self.host.time()

    def create_future(self) -> asyncio.Future[Any]:
        _refuse_unordered(sys._getframe(1), 2)
        return asyncio.Future(loop=self)

    def create_task(self, coro: Any, *, name: Any = None, context: Any = None, **_: Any) -> Any:
        # An eager start, which newer Pythons can ask for, is passed over to keep one order on all.
        caller = sys._getframe(1)
        if caller.f_code is asyncio.TaskGroup.create_task.__code__:
            _keep_in_order(caller.f_locals["self"])
        _refuse_unordered(caller, 4)
        return self.spawn(coro, contextvars.copy_context() if context is None else context, name)

    def spawn(
        self, coroutine: Coroutine[Any, Any, Any], context: contextvars.Context, name: Any = None
    ) -> asyncio.Task[Any]:
        task = asyncio.Task(coroutine, loop=self, name=name, context=context)
        # Lets a set of tasks be put in an order that is the same in every process.
        self.created = task.number = self.created + 1  # type: ignore[attr-defined]
        self.tasks[task] = context
        task.add_done_callback(self._release, context=context)
        return task

    def _release(self, task: asyncio.Task[Any]) -> None:
        self.tasks.pop(task, None)
        self.host.task_done(task)

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        self.host.handle_error(context)

    def get_debug(self) -> bool:
        return False

    def is_running(self) -> bool:
        return True

    def is_closed(self) -> bool:
        return False

    def get_task_factory(self) -> None:
        return None


def _hold_generator(generator: AsyncGenerator[Any, Any]) -> None:
    loop = asyncio._get_running_loop()
    if isinstance(loop, WorkflowLoop):
        loop.hold_generator(generator)


def _unwind_stack(coroutine: Any, context: contextvars.Context | None) -> None:
    # Unlike close(), throw() lets a `finally` block await, and we simply throw again.
    run = (contextvars.Context() if context is None else context).run
    with contextlib.suppress(BaseException):
        if context is None:
            run(coroutine.send, None)
        for _ in range(_EVICTION_TRIES):
            run(coroutine.throw, Evicted())
        _immortal.append(coroutine)


class _TasksInOrder(dict[asyncio.Task[Any], None]):
    """As much of a set as a `TaskGroup` uses."""

    def add(self, task: asyncio.Task[Any]) -> None:
        self[task] = None

    def discard(self, task: asyncio.Task[Any]) -> None:
        self.pop(task, None)


def _keep_in_order(group: Any) -> None:
    """A `TaskGroup` cancels its tasks in the order of a set, which would differ on a replay."""
    if type(group._tasks) is set:
        group._tasks = _TasksInOrder.fromkeys(group._tasks)


_UNORDERED = {
    "_wait": "wait",
    "as_completed": "as_completed",
    "_AsCompletedIterator._wait_for_one": "as_completed",
    "as_completed.<locals>._wait_for_one": "as_completed",
    "_AsCompletedIterator.__init__": "as_completed",
}


def _refuse_unordered(frame: FrameType | None, depth: int) -> None:
    """asyncio's `wait` and `as_completed` iterate over sets, whose order differs by process."""
    while frame is not None and depth and frame.f_globals.get("__package__") == "asyncio":
        if name := _UNORDERED.get(frame.f_code.co_qualname):
            raise UsageError(
                f"asyncio.{name}() has no fixed order, so a workflow that uses it cannot be "
                f"replayed. Use ramet.{name}(), which takes the same arguments."
            )
        frame, depth = frame.f_back, depth - 1


def called_by_wait_for() -> bool:
    return any(
        frame.f_code is asyncio.wait_for.__code__
        for frame, _ in traceback.walk_stack(sys._getframe())
    )


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise UsageError(
            f"workflow code cannot do real I/O or use threads (it called loop.{name}), since it "
            "is run again on every replay. Move that work to an activity."
        )

    return refuse


for _name in vars(asyncio.AbstractEventLoop):
    if not _name.startswith("_") and _name not in vars(WorkflowLoop):
        setattr(WorkflowLoop, _name, _refusal(_name))
