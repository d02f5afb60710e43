"""How one key of a limit stands, in the memory of a transaction that grants places."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ramet.core.stored.keys import ancestors
from ramet.core.stored.limits import LimitUse

# A limit's name and one of its keys.
LineId = tuple[str, str]


class Holder(NamedTuple):
    """A place has a row for its first holder, at depth 0, and one for each that it is lent on to.

    It is in use while any of those is left, and only the deepest may lend it.
    """

    place: str
    depth: int
    key: str
    is_instance: bool


@dataclass(slots=True)
class Line:
    limit: LimitUse
    # The starts that count against the rate, and the oldest and newest of those that have a time.
    starts: int = 0
    oldest: float | None = None
    newest: float | None = None
    # Set while a `RetryAfter` holds all its starts back.
    paused_until: float | None = None
    # By place, the holder that has it now.
    deepest: dict[str, Holder] = field(default_factory=dict)
    # By key, the instances that could lend their place.
    lenders: dict[str, Holder] = field(default_factory=dict)
    # Whether any instance holds a place, lent or not.
    has_instances: bool = False

    def add_holders(self, holders: Iterable[Holder]) -> None:
        for holder in sorted(holders):
            self.add(holder)

    def add(self, holder: Holder) -> None:
        if (lender := self.deepest.get(holder.place)) is not None:
            self.lenders.pop(lender.key, None)
        self.deepest[holder.place] = holder
        if holder.is_instance:
            self.lenders[holder.key], self.has_instances = holder, True

    @property
    def starts_left(self) -> float:
        if self.limit.concurrency == 0:
            return 0
        if self.limit.rate is None:
            return math.inf
        return 0 if self.paused_until is not None else max(self.limit.rate - self.starts, 0)

    @property
    def room(self) -> float:
        """How many could start now without borrowing."""
        most = math.inf if self.limit.concurrency is None else self.limit.concurrency
        return min(self.starts_left, max(most - len(self.deepest), 0))

    def lender_for(self, key: str) -> Holder | None:
        """The nearest instance that can lend to work of the instance with this key."""
        above = [key, *reversed(ancestors(key))] if self.lenders else []
        return next((self.lenders[each] for each in above if each in self.lenders), None)

    def admits(self, key: str) -> bool:
        return bool(self.room or (self.starts_left and self.lender_for(key)))

    def take(self, key: str, serial: int, is_instance: bool) -> Holder:
        lender = self.lender_for(key)
        place, depth = (lender.place, lender.depth + 1) if lender else (f"{key} {serial}", 0)
        self.add(holder := Holder(place, depth, key, is_instance))
        self.starts += 1
        return holder

    def next_check(self) -> float | None:
        """When time alone gives it room; or else when its last rows can be removed."""
        if self.paused_until is not None:
            return self.paused_until
        full = self.limit.rate is not None and self.starts >= self.limit.rate
        counted_at = self.oldest if full else self.newest
        return None if counted_at is None else counted_at + self.limit.per
