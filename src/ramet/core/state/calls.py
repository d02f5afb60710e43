"""What a ledger remembers about each call that still matters."""

from typing import Literal

from msgspec import Struct

from ramet.core.policies import ParentClose
from ramet.core.stored.events import ActivityScheduled, ChildInitiated, InstanceAsked, StopKind
from ramet.core.stored.messages import Report

# The groups that a call can be in; the ledger keeps a set of calls for each.
FORWARD = 1  # work in flight that the instance must wait for
LOOSE = 2  # an attempt in flight that has no undo
OPEN = 4  # an attached child that has started and not closed
UNDOING = 8
HOLDING = 16  # has effects that an unwind would undo
KEEPING = 32  # has effects that only undo() would
LEFT = 64  # has stranded effects
NOTED = 128  # only the current run's code cares


# wanted: its caller is waiting for it, or has its result.
# dropped: nobody will get its result, so it is undone as soon as it ends.
# walked: an unwind will undo it in its turn.
Fate = Literal["wanted", "dropped", "walked"]


class Call(Struct, kw_only=True, eq=False, gc=False):
    seq: int
    # Where a reading of the history must start in order to know of this call.
    run_seq: int
    ended: int = 0
    groups: int = 0
    fate: Fate = "wanted"
    # keep() covered it.
    exempt: bool = False
    # Why its effects were stranded.
    cut: str | None = None
    undoing: bool = False
    undo_seq: int = 0
    # Whether the worker has been handed it. This is not part of the history.
    sent: bool = False

    def sort(self, halted: bool) -> int:
        """The groups that it belongs in now. None at all means that it can be forgotten."""
        raise NotImplementedError

    @property
    def faulty(self) -> bool:
        """Whether it stops an unwind whose policy is `abort`."""
        return False


class ActivityCall(Call):
    event: ActivityScheduled
    # The `seq` that started the attempt that is out, or 0 between attempts.
    serial: int
    shared: dict[str, str] | None
    shared_until: int
    in_flight: bool = True
    failures: int = 0
    # An attempt was lost or cut off. Running it again tells what it did.
    doubt: bool = False
    # An attempt timed out, or its result could not be stored.
    unknown: bool = False
    held: bool = False
    result: str | None = None
    cause: str | None = None
    undo_failed: bool = False
    revoked: int = 0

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
    id: str
    parent_close: ParentClose
    # Held only until the child has been created.
    event: ChildInitiated | None = None
    key: str = ""
    report: Report | None = None
    # The reason, if the code has cancelled it.
    cancel: str | None = None
    asked: StopKind | None = None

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

    event: InstanceAsked
    key: str | None = None

    def sort(self, halted: bool) -> int:
        if self.ended:
            return 0
        return FORWARD if self.key is None else NOTED
