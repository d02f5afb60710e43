"""What a ledger remembers about each call that still matters."""

from enum import Enum

from ramet.core.events import ActivityScheduled, ChildInitiated, InstanceAsked, StopKind
from ramet.core.messages import Report
from ramet.core.policies import ParentClose

# The groups that a call can be in; the ledger keeps a set of calls for each.
FORWARD = 1  # work in flight that the instance must wait for
LOOSE = 2  # an attempt in flight that has no undo
OPEN = 4  # an attached child that has started and not closed
UNDOING = 8
HOLDING = 16  # has effects that an unwind would undo
KEEPING = 32  # has effects that only undo() would
LEFT = 64  # has stranded effects
NOTED = 128  # only the current run's code cares


class Fate(Enum):
    WANTED = "its caller is waiting for it, or has its result"
    DROPPED = "nobody will get its result, so it is undone as soon as it ends"
    WALKED = "an unwind will undo it in its turn"


class Call:
    __slots__ = (
        "cut",
        "ended",
        "exempt",
        "fate",
        "groups",
        "run_seq",
        "sent",
        "seq",
        "undo_seq",
        "undoing",
    )

    def __init__(self, seq: int, run_seq: int) -> None:
        self.seq = seq
        # Where a reading of the history must start in order to know of this call.
        self.run_seq = run_seq
        self.ended = 0
        self.groups = 0
        self.fate = Fate.WANTED
        # keep() covered it.
        self.exempt = False
        # Why its effects were stranded.
        self.cut: str | None = None
        self.undoing = False
        self.undo_seq = 0
        # Whether the worker has been handed it. This is not part of the history.
        self.sent = False

    def sort(self, halted: bool) -> int:
        """The groups that it belongs in now. None at all means that it can be forgotten."""
        raise NotImplementedError

    @property
    def faulty(self) -> bool:
        """Whether it stops an unwind whose policy is `abort`."""
        return False


class ActivityCall(Call):
    __slots__ = (
        "cause", "doubt", "event", "failures", "held", "in_flight", "recalled", "result",
        "serial", "shared", "shared_until", "undo_failed", "unknown",
    )  # fmt: skip

    def __init__(self, seq: int, run_seq: int, event: ActivityScheduled) -> None:
        super().__init__(seq, run_seq)
        self.event = event
        self.in_flight = True
        # The `seq` that started the attempt that is out, or 0 between attempts.
        self.serial = seq
        self.failures = 0
        # An attempt was lost or cut off. Running it again tells what it did.
        self.doubt = False
        # An attempt timed out, or its result could not be stored.
        self.unknown = False
        self.held = False
        self.result: str | None = None
        self.cause: str | None = None
        self.undo_failed = False
        self.recalled = 0
        self.shared: dict[str, str] | None = None
        self.shared_until = 0

    def sort(self, halted: bool) -> int:
        if self.event.undo is None:
            return LOOSE if self.in_flight else 0
        if self.in_flight or self.undoing:
            return (FORWARD if self.in_flight else UNDOING) | (LEFT if halted else 0)
        if self.cut is not None:
            return LEFT
        if self.held:
            return KEEPING if self.exempt else HOLDING
        return 0

    @property
    def faulty(self) -> bool:
        return self.undo_failed


class ChildCall(Call):
    __slots__ = ("asked", "cancel", "event", "id", "key", "parent_close", "report")

    def __init__(self, seq: int, run_seq: int, id: str, parent_close: ParentClose) -> None:
        super().__init__(seq, run_seq)
        self.id = id
        self.parent_close = parent_close
        # Held only until the child has been created.
        self.event: ChildInitiated | None = None
        self.key = ""
        self.report: Report | None = None
        # The reason, if the code has cancelled it.
        self.cancel: str | None = None
        self.asked: StopKind | None = None

    def sort(self, halted: bool) -> int:
        report = self.report
        if self.event is not None:
            return FORWARD
        if self.parent_close == "abandon":
            return NOTED if report is None else 0
        if report is None:
            return OPEN
        groups = (FORWARD if report.busy else 0) | (KEEPING if report.kept else 0)
        if report.stranded:
            groups |= LEFT
        if self.undoing:
            groups |= UNDOING
        elif report.holds:
            groups |= LEFT if self.cut is not None else KEEPING if self.exempt else HOLDING
        return groups

    @property
    def faulty(self) -> bool:
        return self.report is not None and self.report.stranded


class InstanceCall(Call):
    """A signal, a cancel or a wait, aimed at another instance."""

    __slots__ = ("event", "key")

    def __init__(self, seq: int, run_seq: int, event: InstanceAsked) -> None:
        super().__init__(seq, run_seq)
        self.event = event
        self.key: str | None = None

    def sort(self, halted: bool) -> int:
        if self.ended:
            return 0
        return FORWARD if self.key is None else NOTED
