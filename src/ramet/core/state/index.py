"""Indexes over an instance's calls, timers and unwinds, so that no decision scans them all.

Everything here can be worked out again from the instance's state.
"""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

from ramet.core.empty import EMPTY_DICT, EMPTY_LIST
from ramet.core.state import calls
from ramet.core.state.calls import STRANDED_HERE, Call
from ramet.core.stored.inbox import Spare

# Most instances use few of the groups, so each set is made only when a call first joins it.
_EMPTY: AbstractSet[int] = frozenset()
_SET_NAMES = {
    calls.IN_FLIGHT: "in_flight",
    calls.IN_FLIGHT_WITHOUT_UNDO: "in_flight_without_undo",
    calls.OPEN_CHILD: "open_children",
    calls.UNDOING: "undoing",
    calls.UNDOABLE: "undoable",
    calls.KEPT: "kept",
    calls.STRANDED: "stranded",
    calls.STRANDED_HERE: "stranded_here",
    calls.WATCHED: "watched",
    calls.PENDING: "pending",
    calls.DEFERRED: "deferred",
    calls.DEFERRED_HERE: "deferred_here",
    calls.REOPENED: "reopened",
}
# For each combination of groups, its bits with their names.
_SETS_IN: list[tuple[tuple[int, str], ...]] = [()]
for _group in sorted(_SET_NAMES.items()):
    _SETS_IN += [(*lower, _group) for lower in _SETS_IN]


@dataclass(eq=False, slots=True)
class Unwinding:
    """One unwind in progress: of all calls, or only of `members`."""

    seq: int
    cause: str
    # It was asked for by undo(), and so also reaches what is kept or stranded.
    force: bool
    spare: Spare
    members: set[int] | None
    # Whether a failed undo stops it, and whether one has.
    aborts: bool
    aborted: bool = False
    # The unwind's progress, which is recomputed after a reload. It first waits for the calls in
    # `unfinished`. Then it goes backwards through `points`, each of which pairs the `seq` at which
    # a call began or ended with that call.
    unfinished: list[int] | None = None
    points: list[tuple[int, int]] | None = None


class Index:
    __slots__ = (
        *_SET_NAMES.values(),
        "abandoned",
        *("child_watches", "stranded_changes", "timer_heap", "unwinds_by_call", "unwinds_to_step"),
    )

    def __init__(self) -> None:
        # The `seq` of each call in each of the groups that `calls` describes.
        self.in_flight = self.in_flight_without_undo = self.open_children = _EMPTY
        self.undoing = self.undoable = self.kept = self.watched = _EMPTY
        self.stranded = self.stranded_here = _EMPTY
        self.pending = self.deferred = self.deferred_here = self.reopened = _EMPTY
        # Counts changes to `stranded_here`, so that its stored list is rebuilt only after one.
        self.stranded_changes = 0
        # The keys of this run's abandoned children, so that it does not adopt one a second time.
        self.abandoned: dict[str, None] = EMPTY_DICT
        # The code's waits through `ramet.instance()` for its own open children, by the child's key.
        self.child_watches: dict[str, list[int]] = EMPTY_DICT
        # Partial unwinds that may be able to move, and those that cannot until some call changes.
        self.unwinds_to_step: list[Unwinding] = EMPTY_LIST
        self.unwinds_by_call: dict[int, list[Unwinding]] = EMPTY_DICT
        # Each timer's due time and `seq`. An entry stays behind when its timer is cancelled.
        self.timer_heap: list[tuple[float, int]] = EMPTY_LIST

    def step_later(self, unwinds: Iterable[Unwinding]) -> None:
        self.unwinds_to_step = self.unwinds_to_step or []
        self.unwinds_to_step += unwinds

    def regroup(self, call: Call, groups: int) -> None:
        """Put a call that has changed into just these groups."""
        seq, before, call.groups = call.seq, call.groups, groups
        if self.unwinds_by_call:
            self.step_later(self.unwinds_by_call.pop(seq, ()))
        if (groups | before) & STRANDED_HERE:
            self.stranded_changes += 1
        for bit, name in _SETS_IN[groups ^ before]:
            members: set[int] = getattr(self, name)
            if not groups & bit:
                members.discard(seq)
            elif members is _EMPTY:
                setattr(self, name, {seq})
            else:
                members.add(seq)
