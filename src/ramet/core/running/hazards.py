"""Uses of asyncio whose order could differ on a replay. Each is put in order, refused or named."""

import asyncio
import dis
import sys
from collections.abc import Iterator
from types import AsyncGeneratorType, FrameType
from typing import Any

from ramet.core.errors import UsageError

ALL_TASKS_WARNING = (
    "asyncio.all_tasks() gives a set, whose order differs on a replay and can block the instance. "
    "Keep the tasks that you create in a list."
)
ANYIO_WARNING = (
    "an anyio task group cancels its tasks in an order that differs on a replay, which can block "
    "the instance. Use asyncio.TaskGroup."
)

# Functions of asyncio that iterate over a set, by their names in each supported Python.
_UNORDERED = {
    "_wait": "wait",
    "as_completed": "as_completed",
    "_AsCompletedIterator._wait_for_one": "as_completed",
    "as_completed.<locals>._wait_for_one": "as_completed",
    "_AsCompletedIterator.__init__": "as_completed",
}


def refuse_unordered(frame: FrameType | None, depth: int) -> None:
    """Raise if one of the `depth` innermost frames is asyncio's `wait` or `as_completed`."""
    while frame is not None and depth and frame.f_globals.get("__package__") == "asyncio":
        if name := _UNORDERED.get(frame.f_code.co_qualname):
            raise UsageError(
                f"asyncio.{name}() has no fixed order, so a workflow that uses it cannot be "
                f"replayed. Use ramet.{name}(), which takes the same arguments."
            )
        frame, depth = frame.f_back, depth - 1


class _TasksInOrder(dict[asyncio.Task[Any], None]):
    """As much of a set as a `TaskGroup` uses."""

    def add(self, task: asyncio.Task[Any]) -> None:
        self[task] = None

    def discard(self, task: asyncio.Task[Any]) -> None:
        self.pop(task, None)

    def __iter__(self) -> Iterator[asyncio.Task[Any]]:
        # The group is about to cancel its tasks, perhaps because its body has raised.
        host = getattr(asyncio._get_running_loop(), "host", None)
        if host is not None and host.holding is not None:
            host.holding.note_raised(sys.exception())
        return super().__iter__()


def is_in_wait_for(frame: FrameType | None) -> bool:
    while frame is not None and frame.f_globals.get("__package__") == "asyncio":
        if frame.f_code is asyncio.wait_for.__code__:
            return True
        frame = frame.f_back
    return False


def keep_in_order(group: Any) -> None:
    """A `TaskGroup` cancels its tasks in the order of a set, which would differ on a replay."""
    if type(group._tasks) is set:
        group._tasks = _TasksInOrder.fromkeys(group._tasks)


class MainTask(asyncio.Task[Any]):
    """The task of the workflow function, which notices `asyncio.all_tasks()`.

    That function calls nothing on the loop. But it puts this task in a set, and so hashes it.
    """

    def __hash__(self) -> int:
        code = sys._getframe(1).f_code
        # From Python 3.14 on it is written in C, so the frame is that of its caller.
        if "all_tasks" in code.co_names or code.co_qualname.startswith("all_tasks"):
            loop: Any = self.get_loop()
            loop.warn_once(ALL_TASKS_WARNING)
        return object.__hash__(self)


def skipped_cleanup_warning(generator: AsyncGeneratorType[Any, Any]) -> str | None:
    """What to say of a generator that nothing will resume, if it is inside a `try` or a `with`.

    asyncio closes such a generator when Python frees it. That moment depends on the garbage
    collector and on who holds a traceback, so a replay could not repeat it.
    """
    frame = generator.ag_frame
    if frame is None or not _is_in_try_or_with(frame):
        return None
    code = frame.f_code
    return (
        f"the async generator {code.co_qualname} was left unfinished at {code.co_filename}:"
        f"{frame.f_lineno}, so its cleanup does not run. Iterate over it inside "
        f"`async with contextlib.aclosing({code.co_name}(...))`."
    )


def _is_in_try_or_with(frame: FrameType) -> bool:
    """Follow the handlers that an exception would reach. The compiler adds some of its own."""
    code, offset = frame.f_code, frame.f_lasti
    handlers = dis.Bytecode(code).exception_entries  # type: ignore[attr-defined]
    for _ in handlers:
        offset = next((each.target for each in handlers if each.start <= offset < each.end), -1)
        if offset >= 0 and dis.opname[code.co_code[offset]] == "PUSH_EXC_INFO":
            return True
    return False
