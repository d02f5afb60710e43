"""The order in which attempts get a worker's slots."""

from collections import OrderedDict
from collections.abc import Iterator
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")


class UrgencyQueue(Generic[T]):
    """The highest urgency first, and within one the oldest."""

    def __init__(self) -> None:
        # Sorted by urgency. None of them is empty.
        self._levels: dict[int, OrderedDict[T, None]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._levels.values()))

    def __bool__(self) -> bool:
        return bool(self._levels)

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self._levels.values())

    def __contains__(self, item: object) -> bool:
        return any(item in level for level in self._levels.values())

    def snapshot(self) -> list[T]:
        """Unlike iterating, this is safe while another thread changes the queue."""
        return [item for level in self._levels.copy().values() for item in list(level)]

    def add(self, item: T, urgency: int) -> None:
        if not self._levels:
            self._levels = {urgency: OrderedDict()}
        elif urgency not in self._levels:
            self._levels = dict(
                sorted({**self._levels, urgency: OrderedDict()}.items(), reverse=True)
            )
        self._levels[urgency][item] = None

    def discard(self, item: T, urgency: int) -> None:
        if (level := self._levels.get(urgency)) is not None:
            level.pop(item, None)
            if not level:
                del self._levels[urgency]

    def take(self, most: int) -> list[T]:
        taken: list[T] = []
        while self._levels and len(taken) < most:
            urgency, level = next(iter(self._levels.items()))
            for _ in range(min(len(level), most - len(taken))):
                taken.append(level.popitem(last=False)[0])
            if not level:
                del self._levels[urgency]
        return taken
