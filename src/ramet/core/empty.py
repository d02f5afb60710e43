"""Shared empty containers, which stand in for those that most instances never fill.

A worker has thousands of instances in memory, and each container costs it an allocation and the
garbage collector's visits. These can be read and emptied like any other, and refuse additions. So
code that adds begins with `things = things or {}`.
"""

from collections import deque
from typing import Any, NoReturn


def _refuse(*args: object) -> NoReturn:
    raise TypeError("this empty container is shared, so replace it before adding to it")


class _EmptyDict(dict[Any, Any]):
    __setitem__ = setdefault = update = __ior__ = _refuse  # type: ignore[assignment]


class _EmptyList(list[Any]):
    __setitem__ = append = extend = insert = __iadd__ = _refuse


class _EmptyDeque(deque[Any]):
    append = appendleft = extend = extendleft = insert = __iadd__ = _refuse


EMPTY_DICT: dict[Any, Any] = _EmptyDict()
EMPTY_LIST: list[Any] = _EmptyList()
EMPTY_DEQUE: deque[Any] = _EmptyDeque()
