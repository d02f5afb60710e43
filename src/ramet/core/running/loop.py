"""The private asyncio loop of one run: real tasks, but no I/O and no clock of its own."""

import asyncio
import contextlib
import contextvars
import functools
import sys
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from types import FunctionType, MethodType
from typing import Any, NoReturn, Protocol

from msgspec import Struct

from ramet.core.errors import UsageError
from ramet.core.running import hazards, task_groups
from ramet.core.running.futures import Future, Hashes, Task
from ramet.core.running.generators import Generators

# Code that swallows BaseException gets this many chances to let an eviction through.
_EVICTION_TRIES = 100
# Coroutines that swallowed every `Evicted`. They are held for ever, since the garbage collector
# would otherwise run their `finally` blocks at some random moment, perhaps inside another workflow.
_never_freed: list[object] = []
# Removing a callback is a linear search, so a future with more is left to the garbage collector.
_MOST_CALLBACKS = 16
_PYTHON_FUNCTIONS = FunctionType, MethodType


class Evicted(BaseException):
    """Thrown into workflow code to empty its stack. Nothing that the code then does has effect."""


class Host(Protocol):
    """What the loop needs from the run that it belongs to."""

    @property
    def error_watch(self) -> Any: ...
    @property
    def is_older_run(self) -> bool: ...
    def time(self) -> float: ...
    def start_timer(self, delay: float, step: "Step") -> None: ...
    def task_done(self, task: asyncio.Task[Any]) -> None: ...
    def handle_error(self, context: dict[str, Any]) -> None: ...


class _ThisThread(threading.local):
    # The run whose code is running. Asking asyncio would cost a system call on Python 3.11.
    host: Any = None
    keeps_hooks = False


this_thread = _ThisThread()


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
    def __init__(self, host: Host, key: str) -> None:
        self.host = host
        self.hashes = Hashes.of(key)
        self.ready: deque[Step] = deque()
        # Held strongly, by their numbers.
        self.tasks: dict[int, Task] = {}
        # How many tasks there have been.
        self.created = 0
        # Most runs have no async generator, so this is made when the first one starts.
        self.generators: Generators | None = None
        # Only while one of anyio's scopes is being cancelled.
        self.repeats: task_groups.Repeats[Step] | None = None
        # Set just before Ramet itself makes a future, which then needs no check: see `get_debug`.
        self.next_future_is_own = False
        self._outside = False

    def enter(self) -> tuple[Any, Any, Any]:
        """Become this thread's running loop. `leave` restores what this returns."""
        host, this_thread.host, self._outside = this_thread.host, self.host, False
        loop, hooks = asyncio._get_running_loop(), None
        asyncio._set_running_loop(self)
        if not this_thread.keeps_hooks:
            hooks = sys.get_asyncgen_hooks()
            sys.set_asyncgen_hooks(_generator_started, None)
        return host, loop, hooks

    def leave(self, outer: tuple[Any, Any, Any]) -> None:
        self._outside, (this_thread.host, loop, hooks) = True, outer
        asyncio._set_running_loop(loop)
        if hooks is not None:
            sys.set_asyncgen_hooks(*hooks)

    def run_ready(self, limit: int) -> int:
        """Run at most `limit` steps, and return how many ran."""
        ready, steps = self.ready, 0
        while ready and steps < limit:
            step = ready.popleft()
            steps += 1
            if (callback := step.callback) is not None:
                try:
                    step.context.run(callback, *step.args)
                except BaseException as error:
                    self.host.handle_error({"exception": error, "handle": step})
                if self.repeats is not None:
                    self.repeats.note_callback(callback)
        if self.repeats is not None:
            self.repeats.note_pause()
        return steps

    def evict(self) -> None:
        """Empty the stack of every task and generator now, while the host ignores their calls."""
        if self.tasks or self.generators:
            outer = self.enter()
            try:
                for _ in range(_EVICTION_TRIES):
                    tasks, self.tasks = self.tasks, {}
                    for task in tasks.values():
                        task._log_destroy_pending = False  # type: ignore[attr-defined]
                        self._evict_task(task)
                        _drop_waiters(task)
                        _drop_waiters(getattr(task, "_fut_waiter", None))
                        task_groups.forget(task)
                    self._evict_generators()
                    if not self.tasks:
                        break
            finally:
                self.leave(outer)
        self.ready.clear()
        self.repeats = None
        task_groups.forget(self)

    def _evict_task(self, task: Task) -> None:
        # Leaving one of anyio's scopes from outside its task would raise an error in the code.
        is_free = asyncio.current_task(self) is None
        if is_free:
            asyncio._enter_task(self, task)
        _unwind_stack(task.get_coro(), task.context)
        if is_free:
            asyncio._leave_task(self, task)

    def _evict_generators(self) -> None:
        while self.generators and (generators := self.generators.take_all()):
            for generator in reversed(generators):
                _unwind_stack(generator.athrow(Evicted()), None)

    # The part of asyncio's interface that workflow code can use.

    def call_soon(self, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        if self._outside:
            raise UsageError(
                "an asyncio lock, semaphore, event, queue or future is shared with a workflow "
                "instance, which cannot be replayed. Create it inside the workflow, and use "
                "signals to reach the instance from outside."
            )
        step = Step(callback, args, contextvars.copy_context() if context is None else context)
        # A task's own steps and wake-ups, which are most of the callbacks, are not of these types.
        if type(callback) not in _PYTHON_FUNCTIONS or not self._puts_off(step):
            self.ready.append(step)
        return step

    def call_soon_threadsafe(self, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        # Libraries call this in case they are on another thread. If they are not, it can replay.
        if asyncio._get_running_loop() is not self or not hazards.may_use_all(self.host):
            raise hazards.real_io_error("loop.call_soon_threadsafe")
        return self.call_soon(callback, *args, context=context)

    def _puts_off(self, step: Step) -> bool:
        """Look at a callback that is written in Python, and say whether it has to wait."""
        if getattr(step.callback, "__module__", None) == "asyncio.tasks":
            hazards.check_done_future(sys._getframe(2))
        owner = getattr(step.callback, "__self__", self)
        if owner is self or self.host.is_older_run or not task_groups.is_cancel_scope(owner):
            return False
        self.repeats = self.repeats or task_groups.Repeats(self.ready)
        return self.repeats.puts_off(step, len(self.tasks))

    def call_later(self, delay: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        step = Step(callback, args, contextvars.copy_context() if context is None else context)
        step.due = self.time() + delay
        self.host.start_timer(delay, step)
        return step

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        step = self.call_later(when - self.time(), callback, *args, context=context)
        step.due = when
        return step

    def time(self) -> float:
        return self.host.time()

    def create_future(self) -> asyncio.Future[Any]:
        caller = sys._getframe(1)
        hazards.check_new_future(caller, self.host)
        hazards.refuse_threads(caller)
        return Future(loop=self)

    def create_task(self, coro: Any, *, name: Any = None, context: Any = None, **_: Any) -> Any:
        # Newer Pythons can ask for an eager start. That is ignored, so that all have one order.
        caller = sys._getframe(1)
        context = contextvars.copy_context() if context is None else context
        if not hazards.is_from_gather(caller):
            if caller.f_code is asyncio.TaskGroup.create_task.__code__:
                task_groups.keep_in_order(caller.f_locals["self"])
            else:
                task_groups.keep_anyio_in_order(caller)
            hazards.check_new_task(caller)
            if hazards.inside(asyncio.wait_for, caller):
                # Only Python 3.11 creates this task, so an error that leaves it causes no hold.
                task = self.spawn(coro, context, name)
                task.passes_errors_on = True
                return task
        hash = self.hashes.task
        self.hashes.task = hash + 1
        # asyncio's default name counts the tasks of the process, which a replay cannot repeat.
        return self.spawn(coro, context, f"Task-{hash % 2**32 + 1}" if name is None else name, hash)

    def spawn(
        self,
        coroutine: Coroutine[Any, Any, Any],
        context: contextvars.Context,
        name: Any = None,
        hash: int | None = None,
        is_main: bool = False,
    ) -> Task:
        """Without a `hash`, it is an internal task. The host sees to the end of the main one."""
        if hash is None:
            hash = self.hashes.internal_task
            self.hashes.internal_task = hash + 1
        number, self.next_future_is_own = self.created + 1, True
        task = Task(coroutine, self, "Task" if name is None else name, context, number, hash)
        self.created, self.tasks[number] = number, task
        if not is_main:
            task.add_done_callback(_TASK_DONE, context=context)
        return task

    def has_waiter(self, task: asyncio.Task[Any]) -> bool:
        """From `Host.task_done`: whether anything else is about to hear that the task is done."""
        # A task schedules all its callbacks together, and this loop's own is the first.
        return bool(self.ready) and any(each is task for each in self.ready[0].args)

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        self.host.handle_error(context)

    def get_debug(self) -> bool:
        # Each new future calls this. It is anyio's only call on the loop before using a thread.
        if self.next_future_is_own:
            self.next_future_is_own = False
        else:
            hazards.refuse_threads(sys._getframe(1))
        return False

    def is_running(self) -> bool:
        return True

    def is_closed(self) -> bool:
        return False

    def get_task_factory(self) -> None:
        return None


def keep_generator_hooks() -> None:
    """For a thread of Ramet's own: set the hooks for async generators once, not at each step."""
    sys.set_asyncgen_hooks(_generator_started, None)
    this_thread.keeps_hooks = True


def _generator_started(generator: Any) -> None:
    if type(loop := asyncio._get_running_loop()) is WorkflowLoop:
        loop.generators = loop.generators or Generators()
        loop.generators.add(generator, sys._getframe(1).f_globals.get("__name__"))


def _task_done(task: Task) -> None:
    loop: Any = task.get_loop()
    loop.tasks.pop(task.number, None)
    loop.host.task_done(task)


# As a partial it is not among the callbacks that `call_soon` has to look at.
_TASK_DONE = functools.partial(_task_done)


def _unwind_stack(coroutine: Any, context: contextvars.Context | None) -> None:
    """Throw `Evicted` into a task's coroutine or, with no context, drive a generator's `athrow`."""
    # close() would fail if a `finally` block awaits. After throw(), we can simply throw again.
    run = (contextvars.Context() if context is None else context).run
    with contextlib.suppress(BaseException):
        if context is None:
            run(coroutine.send, None)
        for _ in range(_EVICTION_TRIES):
            run(coroutine.throw, Evicted())
        _never_freed.append(coroutine)


def _drop_waiters(future: Any) -> None:
    """A waiting task and its future refer to each other, which would keep the whole run alive."""
    callbacks = getattr(future, "_callbacks", None) or ()
    if len(callbacks) <= _MOST_CALLBACKS:
        for callback, _ in list(callbacks):
            future.remove_done_callback(callback)
    if sys.version_info >= (3, 14):
        for waiter in getattr(future, "_asyncio_awaited_by", None) or ():
            asyncio.future_discard_from_awaited_by(future, waiter)


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise hazards.real_io_error(f"loop.{name}")

    return refuse


for _name in vars(asyncio.AbstractEventLoop):
    if not _name.startswith("_") and _name not in vars(WorkflowLoop):
        setattr(WorkflowLoop, _name, _refusal(_name))
