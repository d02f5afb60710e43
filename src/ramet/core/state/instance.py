"""The ledger: all that follows from a history, with no need for the workflow's code."""

import heapq
from collections import deque
from collections.abc import Callable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from ramet.core.state import calls as groups
from ramet.core.state.calls import Call
from ramet.core.states import Compensation, State
from ramet.core.stored.actions import Action
from ramet.core.stored.events import Ending, Event, RunCreated
from ramet.core.stored.messages import Report, Signalled, Start

# Most instances use few of the groups, so each set is made only when a call first joins it.
_EMPTY: AbstractSet[int] = frozenset()


# The run's code has not begun; it is running; it has ended, while work settles and may be unwound.
Phase = Literal["waiting", "running", "ending", "closed"]


@dataclass(eq=False, slots=True)
class Walk:
    """One unwind in progress, of all calls or only of `members`."""

    seq: int
    cause: str
    force: bool
    members: set[int] | None
    aborts: bool
    tripped: bool = False
    # These two are worked out again after a reload.
    unsettled: list[int] | None = None
    marks: list[tuple[int, int]] | None = None


class Entry(Struct, gc=False):
    """Events of one run that are to be stored together."""

    seq: int
    run: int
    events: list[Event]


class InstanceState:
    """The state. `folding` changes it; `reviews`, `steering` and `unwinding` decide on events."""

    __slots__ = (
        "_alarm_heap", "actions", "alarms", "answers", "at", "calls", "calls_pending", "cancel",
        "cancelling", "cause", "closed_at", "cut_short", "ending", "entries", "failure", "forward",
        "halt_tree", "halted", "has_closed", "holding", "keeping", "kept_earlier", "key", "left",
        "left_changes", "listener", "loose", "next_arguments", "not_before", "noted", "open",
        "output", "patches", "paused", "permanent", "phase", "reported", "rules", "run", "run_seq",
        "seq", "shared", "shared_until", "size", "start", "stirred", "suspended_at", "todo",
        "undoing", "undone", "unread", "version", "waiting", "walk", "walks", "watchers",
        "watching",
    )  # fmt: skip

    def __init__(self, start: Start) -> None:
        self.start = start
        self.key = start.key
        self.seq = 1
        self.at = start.at
        self.size = 0

        self.run = RunCreated(start.run, start.arguments, start.version, start.rules)
        self.run_seq = 0
        self.version = start.version
        self.rules = start.rules
        self.phase: Phase = "waiting"
        self.not_before = start.at
        self.calls_pending = False
        self.patches: tuple[str, ...] = ()
        self.shared: dict[str, str] | None = None
        self.shared_until = 0
        self.unread: list[Signalled] = []
        self.watchers: list[tuple[str, int]] = []

        self.ending: Ending | None = None
        self.output: str | None = None
        self.failure: str | None = None
        self.cause: str | None = None
        self.permanent = False
        self.next_arguments = start.arguments
        self.closed_at: float | None = None
        self.has_closed = False

        self.cancel: str | None = None
        self.suspended_at: float | None = None
        self.paused = 0.0
        self.halted = False
        self.halt_tree = False

        self.calls: dict[int, Call] = {}
        self.forward = _EMPTY
        self.loose = _EMPTY
        self.open = _EMPTY
        self.undoing = _EMPTY
        self.holding = _EMPTY
        self.keeping = _EMPTY
        self.left = _EMPTY
        self.noted = _EMPTY
        # Counts changes to what is stranded, so that the list is rebuilt only when it must be.
        self.left_changes = 0
        # Waits for the result of one of its own open children, by the child's key.
        self.watching: dict[str, list[int]] = {}
        # The unwind of everything, and unwinds of some calls by their `seq`.
        self.walk: Walk | None = None
        self.walks: dict[int, Walk] = {}
        # Partial unwinds that may be able to move, and those that wait, by the call they wait for.
        self.stirred: list[Walk] = []
        self.waiting: dict[int, list[Walk]] = {}
        # Instances that the code has cancelled by id, and that are still being looked up.
        self.cancelling: dict[str, None] = {}
        self.undone = False
        self.cut_short = False
        self.kept_earlier = False
        self.answers = 0

        # When each timer or back-off is due, on a clock that stands still during a suspension.
        self.alarms: dict[int, float] = {}
        self._alarm_heap: list[tuple[float, int]] = []

        # What follows is not part of the history.
        self.todo: deque[int] = deque()
        self.actions: list[Action] = []
        self.entries: list[Entry] = []
        self.reported: Report | None = None
        self.listener: Callable[[int, Event], Any] | None = None

    def file(self, call: Call) -> None:
        """Put a call that has changed into its groups, or forget it if it is in none."""
        new = call.sort(self.halted)
        self._regroup(call, new)
        if not new:
            del self.calls[call.seq]

    def forget(self, call: Call) -> None:
        self._regroup(call, 0)
        del self.calls[call.seq]

    def _regroup(self, call: Call, new: int) -> None:
        if self.waiting:
            self.stirred += self.waiting.pop(call.seq, ())
        changed = new ^ call.groups
        if (new | call.groups) & groups.LEFT:
            self.left_changes += 1
        call.groups = new
        while changed:
            bit = changed & -changed
            changed ^= bit
            members: set[int] = getattr(self, _GROUP_NAMES[bit])
            if not new & bit:
                members.discard(call.seq)
            elif members is _EMPTY:
                setattr(self, _GROUP_NAMES[bit], {call.seq})
            else:
                members.add(call.seq)

    @property
    def clock(self) -> float:
        """The time, less what has been spent suspended."""
        return self.at - self.paused

    def set_alarm(self, seq: int, delay: float) -> None:
        due = self.alarms[seq] = self.clock + delay
        heapq.heappush(self._alarm_heap, (due, seq))
        if len(self._alarm_heap) > 2 * len(self.alarms) + 64:
            self._alarm_heap = sorted((due, seq) for seq, due in self.alarms.items())

    def next_alarm(self) -> tuple[float, int] | None:
        """The real time at which the next alarm is due, and its call."""
        heap = self._alarm_heap
        while heap:
            due, seq = heap[0]
            if self.alarms.get(seq) == due:
                return due + self.paused, seq
            heapq.heappop(heap)
        return None

    @property
    def deadline(self) -> float | None:
        if self.rules.timeout is None or self.suspended or not self.going_on:
            return None
        return self.start.at + self.rules.timeout + self.paused

    @property
    def suspended(self) -> bool:
        return self.suspended_at is not None

    @property
    def going_on(self) -> bool:
        """Whether its code is running, or is about to."""
        return self.ending is None or self.ending == "continued"

    @property
    def may_retry(self) -> bool:
        retry = self.rules.retry
        return (
            retry is not None
            and self.ending == "failed"
            and not (self.permanent or self.has_closed or self.left or self.kept)
            and self.cancel is None
            and retry.delay_after(self.run.attempt) is not None
        )

    @property
    def listening(self) -> bool:
        """Whether any code could still receive a signal."""
        return self.going_on or self.may_retry

    @property
    def halt_reason(self) -> str | None:
        """Why an effect is stranded that it holds, or learns of, after a terminate."""
        return f"{self.start.id} was terminated" if self.halted else None

    @property
    def kept(self) -> bool:
        return self.kept_earlier or bool(self.keeping)

    @property
    def busy(self) -> bool:
        """Whether descendants have still to close, as they may after a terminate."""
        return bool(self.open) or any(
            isinstance(self.calls[seq], groups.ChildCall)
            for members in (self.forward, self.undoing)
            for seq in members
        )

    @property
    def state(self) -> State:
        if self.suspended_at is not None:
            return "suspended"
        if self.ending is None:
            return "pending" if self.phase == "waiting" else "running"
        if self.ending == "continued":
            return "running"
        if self.phase == "closed":
            return self.ending
        return "running" if self.ending == "completed" else "compensating"

    @property
    def compensation(self) -> Compensation:
        if self.left or (self.halted and self.busy):
            return "failed" if self.cut_short else "partial"
        return "completed" if self.undone else "none"

    def report(self) -> Report:
        assert self.ending is not None and self.ending != "continued"
        return Report(
            self.ending,
            self.seq,
            self.output,
            self.failure,
            self.compensation,
            holds=bool(self.holding),
            kept=self.kept,
            stranded=bool(self.left),
            undone=self.undone,
            busy=self.halted and self.busy,
            answers=self.answers,
        )


_GROUP_NAMES = {
    groups.FORWARD: "forward",
    groups.LOOSE: "loose",
    groups.OPEN: "open",
    groups.UNDOING: "undoing",
    groups.HOLDING: "holding",
    groups.KEEPING: "keeping",
    groups.LEFT: "left",
    groups.NOTED: "noted",
}
