"""The tasks and futures of a workflow's loop, whose sets iterate in the same order on every replay.

`asyncio.wait`, `as_completed` and `all_tasks` put them in sets. The order of a set follows from the
hashes of its members and the order in which they were added. asyncio's own tasks hash by their
address, and these hash by a count that the loop keeps. Histories depend on the resulting order, so
the hashes must never change.
"""

import asyncio
import sys
import zlib
from collections.abc import Coroutine
from contextvars import Context
from typing import Any, Self

from msgspec import Struct


class Hashes(Struct, gc=False):
    """The next hash of each kind in one run.

    Each kind has a count of its own, so that one which varies does not shift the others. Ramet's
    own tasks may vary between its releases, and only Python 3.11 has a task for each `wait_for`.
    """

    task: int
    future: int
    internal_task: int

    @classmethod
    def of(cls, key: str) -> Self:
        # asyncio keeps all the tasks of a process in one set, where equal hashes would be slow. The
        # salt is in the high bits, which seldom affect the order of a small set.
        salt = (zlib.crc32(key.encode()) & 0xFFFFF) << 40
        return cls(salt, salt + (1 << 38), salt + (2 << 38))


class Future(asyncio.Future[Any]):
    """It is counted when it is first hashed, since each Python makes other futures for itself."""

    _hash: int | None = None

    def __hash__(self) -> int:
        if self._hash is None:
            loop: Any = self.get_loop()
            self._hash = loop.hashes.future
            loop.hashes.future += 1
        return self._hash


class Task(asyncio.Task[Any]):
    __slots__ = ("_hash", "context", "number", "passes_errors_on")

    def __init__(
        self,
        coroutine: Coroutine[Any, Any, Any],
        loop: asyncio.AbstractEventLoop,
        name: str,
        context: Context,
        number: int,
        hash: int,
    ) -> None:
        # `number` is its place among all the run's tasks, in the order of their creation.
        self.number, self._hash = number, hash
        self.context = context
        # Whether an error that leaves it is sure to reach the task that created it.
        self.passes_errors_on = False
        asyncio.Task.__init__(self, coroutine, loop=loop, name=name, context=context)

    def __hash__(self) -> int:
        return self._hash

    if sys.version_info < (3, 14):

        def done(self) -> bool:
            caller = sys._getframe(1)
            if caller.f_code.co_name == "<setcomp>" and caller.f_back is not None:
                caller = caller.f_back
            if caller.f_code is asyncio.all_tasks.__code__ and _requeue(self, caller.f_locals):
                return True
            return super().done()


def _requeue(first: Task, names: dict[str, Any]) -> bool:
    """Make `all_tasks` add a loop's tasks to its set oldest first, as it does from Python 3.14 on.

    It goes through a list of all the tasks of the process, in no fixed order, and has just reached
    the first of this loop. The rest of that list becomes this loop's tasks, sorted. The result says
    whether `first` must be skipped now, since it will come again.
    """
    lists = [each for each in names.values() if type(each) is list and each]
    if any(each[0] is None for each in lists):
        return False
    for tasks in lists:
        if first in tasks:
            own = [task for task in tasks if task.get_loop() is first.get_loop()]
            tasks[tasks.index(first) + 1 :] = sorted(own, key=creation_order)
            # This place has been read, so it is free to mark the list as sorted.
            tasks[0] = None
            return True
    return False


def creation_order(future: object) -> int:
    return getattr(future, "number", 0)


def has_fixed_hash(future: object) -> bool:
    return isinstance(future, Task | Future)
