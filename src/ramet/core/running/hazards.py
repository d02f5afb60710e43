"""Uses of asyncio that could not be replayed. Each is refused with the line that made it."""

import asyncio
import sys
from collections.abc import Collection
from types import FrameType
from typing import Any

from ramet.core.errors import UsageError
from ramet.core.format_2 import in_older_run
from ramet.core.running.futures import has_fixed_hash
from ramet.core.running.sources import line_of_caller

# Public functions that make a future for a thread to complete, by module and name. The thread
# could never reach the loop.
_WAIT_FOR_A_THREAD = {
    ("anyio.to_thread", "run_sync"): "anyio.to_thread.run_sync",
    ("asyncio.futures", "wrap_future"): "asyncio.wrap_future",
}
# Recorded as a patch when a run that began under format 2 first uses what that format refused,
# such as `asyncio.wait`. Until then its code may have caught the refusal. The name is stored.
USES_ALL_OF_ASYNCIO = "ramet: uses asyncio.wait or the like"
_GATHER = asyncio.tasks.gather.__code__


def may_use_all(host: Any) -> bool:
    """Whether the code may use what format 2 refused."""
    return not host.is_older_run or bool(host.patched(USES_ALL_OF_ASYNCIO))


def real_io_error(function: str) -> UsageError:
    # An older run may have passed this message to a call, which must then replay unchanged.
    where = "" if in_older_run.get() else _where()
    return UsageError(
        f"workflow code cannot do real I/O or use threads (it called {function}{where}), since it "
        "is run again on every replay. Move that work to an activity."
    )


def refuse_threads(frame: FrameType | None) -> None:
    """Raise if this frame, which is making a future, is about to wait for a thread.

    Which of anyio's private functions makes that future differs between its releases, so this
    looks through all of them for the public one.
    """
    while frame is not None:
        module = frame.f_globals.get("__name__", "")
        if function := _WAIT_FOR_A_THREAD.get((module, frame.f_code.co_name)):
            raise real_io_error(function)
        frame = frame.f_back if module.startswith("anyio.") else None


def inside(function: Any, frame: FrameType | None) -> FrameType | None:
    """The frame of one of asyncio's functions, if only asyncio's code is between it and `frame`."""
    while frame is not None and frame.f_globals.get("__package__") == "asyncio":
        if frame.f_code is function.__code__:
            return frame
        frame = frame.f_back
    return None


def is_from_gather(caller: FrameType) -> bool:
    """Whether `gather` is making a task. It makes most of them, and those need no check."""
    outer = caller.f_back
    return outer is not None and outer.f_code is _GATHER


def check_new_task(caller: FrameType) -> None:
    """`as_completed` starts coroutines in the order of their addresses."""
    if inside(asyncio.as_completed, caller):
        if in_older_run.get():
            raise _refusal_of_format_2("as_completed")
        raise UsageError(
            f"asyncio.as_completed(){_where()} starts coroutines in no fixed order, so it cannot "
            "be replayed. Wrap each one in asyncio.create_task(), or use ramet.as_completed()."
        )


def check_new_future(caller: FrameType, host: Any) -> None:
    """Check a `wait`, which makes a future to wait on. So does `as_completed`, for each result."""
    waiting = inside(asyncio.wait, caller)
    if host.is_older_run:
        name = "wait" if waiting else "as_completed" if _is_next_completed(caller) else None
        if name and not may_use_all(host):
            raise _refusal_of_format_2(name)
    if waiting:
        _check_futures("wait", waiting.f_locals["fs"])


def check_done_future(caller: FrameType | None) -> None:
    """`as_completed` gives the futures that are done from the start in the order of its set."""
    if caller is not None and inside(asyncio.as_completed, caller):
        for futures in caller.f_locals.values():
            if type(futures) is set and sum(each.done() for each in futures) > 1:
                _check_futures("as_completed", futures)


def _check_futures(function: str, futures: Collection[object]) -> None:
    if len(futures) > 1 and not all(map(has_fixed_hash, futures)):
        raise UsageError(
            f"asyncio.{function}(){_where()} got a future that the loop did not make, such as one "
            "from asyncio.gather() or asyncio.Future(), so its order cannot be replayed. Pass "
            f"only tasks and futures from loop.create_future(), or use ramet.{function}()."
        )


def _is_next_completed(caller: FrameType) -> bool:
    """Whether `as_completed` is waiting on its queue."""
    user = caller.f_back if caller.f_code is asyncio.Queue.get.__code__ else None
    return user is not None and user.f_globals is vars(asyncio.tasks)


def _refusal_of_format_2(function: str) -> UsageError:
    return UsageError(
        f"asyncio.{function}() has no fixed order, so a workflow that uses it cannot be "
        f"replayed. Use ramet.{function}(), which takes the same arguments."
    )


def _where() -> str:
    loop: Any = asyncio._get_running_loop()
    if (host := getattr(loop, "host", None)) is None:
        return ""
    tasks = list(loop.tasks.values())
    line = line_of_caller(sys._getframe(1), tasks, host.definition.function.__module__)
    return f" at {line}" if line else ""
