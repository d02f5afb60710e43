"""Indexes over an instance's calls, timers and unwinds, so that no decision scans them all.

Everything here can be worked out again from the instance's state.
"""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

from msgspec import Struct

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


class Index(Struct, eq=False, gc=False):
    """Nothing in it refers back to its instance, so the garbage collector can leave it out."""

    # The `seq` of each call in each of the groups that `calls` describes.
    in_flight: AbstractSet[int] = _EMPTY
    in_flight_without_undo: AbstractSet[int] = _EMPTY
    open_children: AbstractSet[int] = _EMPTY
    undoing: AbstractSet[int] = _EMPTY
    undoable: AbstractSet[int] = _EMPTY
    kept: AbstractSet[int] = _EMPTY
    watched: AbstractSet[int] = _EMPTY
    stranded: AbstractSet[int] = _EMPTY
    stranded_here: AbstractSet[int] = _EMPTY
    pending: AbstractSet[int] = _EMPTY
    deferred: AbstractSet[int] = _EMPTY
    deferred_here: AbstractSet[int] = _EMPTY
    reopened: AbstractSet[int] = _EMPTY
    # Counts changes to `stranded_here`, so that its stored list is rebuilt only after one.
    stranded_changes: int = 0
    # The keys of this run's abandoned children, so that it does not adopt one a second time.
    abandoned: dict[str, None] = EMPTY_DICT
    # The code's waits through `ramet.instance()` for its own open children, by the child's key.
    child_watches: dict[str, list[int]] = EMPTY_DICT
    # Partial unwinds that may be able to move, and those that cannot until some call changes.
    unwinds_to_step: list[Unwinding] = EMPTY_LIST
    unwinds_by_call: dict[int, list[Unwinding]] = EMPTY_DICT
    # Each timer's due time and `seq`. An entry stays behind when its timer is cancelled.
    timer_heap: list[tuple[float, int]] = EMPTY_LIST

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
