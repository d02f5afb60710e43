"""What an instance remembers about each call that still matters."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ramet.core.policies import ParentClose
from ramet.core.stored.events import (
    ActivityCompleted,
    ActivityFailed,
    ActivityScheduled,
    CheckStarted,
    ChildInitiated,
    CompletionReceived,
    InstanceAsked,
    StopKind,
)
from ramet.core.stored.inbox import Report
from ramet.core.stored.shared_values import Table
from ramet.core.values.signatures import Arguments

AVOID_UNKNOWN = (
    "If a call's outcome is unknown, list the errors after which nothing has happened in its "
    "activity's `no_effect`, or give its undo `if_failed=True`."
)


class Stage(StrEnum):
    """Where a call is in its life."""

    # An activity that is being tried, a child that is being created, or a request on its way.
    IN_FLIGHT = "in flight"
    # An activity that has run out of attempts, and waits for an operator. A held activity that is
    # still being retried automatically is `IN_FLIGHT`.
    HELD = "held"
    # A child that has been created and has not closed.
    OPEN = "open"
    # An activity whose effect exists, or a child that has closed. Either can be undone.
    DONE = "done"
    # An activity that did not succeed, though one of its attempts may have had its effect.
    OUTCOME_UNKNOWN = "outcome unknown"
    UNDOING = "undoing"
    UNDO_FAILED = "undo failed"
    # Nothing of it is left.
    GONE = "gone"


STAGE_MOVES: dict[tuple[Stage, Stage], str] = {
    (Stage.IN_FLIGHT, Stage.DONE): "an activity succeeds, or fails with an `if_failed` undo",
    (Stage.IN_FLIGHT, Stage.OUTCOME_UNKNOWN): "an activity fails, and may have had its effect",
    (Stage.IN_FLIGHT, Stage.GONE): "an activity fails cleanly, or a request is answered",
    (Stage.IN_FLIGHT, Stage.HELD): "an activity runs out of attempts under `hold`",
    (Stage.HELD, Stage.IN_FLIGHT): "an operator retries it, or its token is completed",
    (Stage.HELD, Stage.DONE): "it is resolved, or fails with an `if_failed` undo",
    (Stage.HELD, Stage.OUTCOME_UNKNOWN): "it is failed or given up, and may have had its effect",
    (Stage.HELD, Stage.GONE): "it is failed or given up",
    (Stage.IN_FLIGHT, Stage.OPEN): "a child is created",
    (Stage.OPEN, Stage.DONE): "a child closes",
    (Stage.OUTCOME_UNKNOWN, Stage.IN_FLIGHT): "undo() runs it again to learn its result",
    (Stage.OUTCOME_UNKNOWN, Stage.DONE): "its token is completed late, with a result",
    (Stage.OUTCOME_UNKNOWN, Stage.GONE): "its token is completed late, with an error",
    (Stage.UNDO_FAILED, Stage.GONE): "its undo's token is completed late",
    (Stage.DONE, Stage.UNDOING): "its undo starts",
    (Stage.UNDO_FAILED, Stage.UNDOING): "undo() tries again",
    (Stage.UNDOING, Stage.GONE): "an activity's undo succeeds",
    (Stage.UNDOING, Stage.UNDO_FAILED): "an activity's undo fails for good",
    (Stage.UNDOING, Stage.DONE): "a child has unwound, and reports what it has left",
}

# The groups that a call can be in, as bits. The instance's index keeps a set of calls for each.
IN_FLIGHT = 1  # work that the instance must wait for before it closes
IN_FLIGHT_WITHOUT_UNDO = 2  # an activity that can leave no effect, so a close need not wait for it
OPEN_CHILD = 4  # an attached child that has not closed
UNDOING = 8
UNDOABLE = 16  # has effects that an unwind would undo
KEPT = 32  # has effects that only undo() would undo
STRANDED = 64  # has stranded effects, its own or a descendant's
STRANDED_HERE = 128  # has stranded effects that no descendant lists, so this instance must
WATCHED = 256  # an abandoned child or another instance, which only this run's code cares about
PENDING = 512  # an activity or an undo that waits for its token
DEFERRED = 1024  # has deferred calls, its own or a descendant's
DEFERRED_HERE = 2048  # a deferred call, or a child for such calls that is being created
REOPENED = 4096  # a closed child in whose tree undo(alone=True) is at work

# wanted: its caller is waiting for it, or has its result.
# dropped: nobody will get its result, so it is undone as soon as it ends.
# unwinding: an unwind covers it, and will undo it in its turn.
Fate = Literal["wanted", "dropped", "unwinding"]


class Call(Struct, kw_only=True, eq=False, gc=False):
    # The `seq` of the event that made the call, and of the event that first ended it.
    seq: int
    ended: int = 0
    # Where a reading of the history must start in order to know of this call.
    read_from: int
    stage: Stage = Stage.IN_FLIGHT
    fate: Fate = "wanted"
    # Whether keep() covered it.
    kept: bool = False
    stranded_because: str | None = None
    # The `seq` of the event that last started its undo.
    undo_seq: int = 0
    # Whether its deferred calls are due or dropped. `None` while they wait.
    due: bool | None = None
    # The last two fields are not in the history. `groups` says where the index has the call now.
    groups: int = 0
    # Whether this worker has been asked to carry it out.
    sent: bool = False

    def move_to(self, stage: Stage) -> None:
        assert (self.stage, stage) in STAGE_MOVES, f"a call cannot go from {self.stage} to {stage}"
        self.stage = stage

    def due_groups(self, terminated: bool) -> int:
        """The groups that the call belongs in now. A call in no group can be forgotten."""
        raise NotImplementedError

    @property
    def undoing(self) -> bool:
        return self.stage is Stage.UNDOING

    @property
    def aborts_unwind(self) -> bool:
        """Whether it stops an unwind whose policy is `abort`."""
        return False


class ActivityCall(Call):
    event: ActivityScheduled
    # The `seq` of the event that started the current attempt, or 0 between attempts.
    serial: int
    # The values that a graph had shared before this call, and the `seq` of the latest.
    shared: Table | None
    shared_until: int
    # When its first attempt began, or a little earlier.
    began_at: float
    # The failed attempts of the activity or, once the undo has started, of the undo.
    failures: int = 0
    # Stays true when an operator's retry resets `failures`.
    has_failed: bool = False
    # An attempt was lost or interrupted. Only running it again can give its result.
    maybe_ran: bool = False
    # An attempt failed, and is not known to have had no effect.
    unknown: bool = False
    result: str | None = None
    # An excerpt of a result that could not be stored. It is for display, and no undo gets it.
    refused_result: str | None = None
    has_checkpoint: bool = False
    # While it is held: the event that will end it, unless it is retried.
    ending: ActivityFailed | ActivityCompleted | None = None
    # Why it is being undone.
    cause: str | None = None
    # `WITHDRAW` or `INTERRUPT` if this worker has revoked the current attempt. Not in the history.
    revoked: int = 0
    # For a transaction: an attempt has failed, and no tombstone has been committed since.
    unchecked: bool = False
    # While this is set, its attempts are checks.
    check: CheckStarted | None = None
    # While it waits for its token: when that began.
    pending_since: float | None = None
    # Whether `unknown` is due to one pending attempt alone, which its completion can clear up.
    only_pending_unknown: bool = False
    # A completion that has yet to end it.
    completion: CompletionReceived | None = None
    # While its undo is a workflow that has not closed: the `seq` of that child.
    undo_child: int = 0
    # To save memory, the worker may put references in `event.arguments` and `result`. These give
    # their payloads. So pass on only `whole_arguments()` and `whole_result()`.
    large_values: dict[str, Callable[[], str]] | None = None

    def whole_arguments(self) -> Arguments:
        arguments = self.event.arguments
        if self.large_values is None:
            return arguments
        named, defaults = (
            each and {name: self._whole(payload) for name, payload in each.items()}
            for each in (arguments.named, arguments.defaults)
        )
        positional = tuple(map(self._whole, arguments.positional))
        return replace(arguments, positional=positional, named=named, defaults=defaults)

    def whole_result(self) -> str | None:
        return self.result and self._whole(self.result)

    def _whole(self, payload: str) -> str:
        text = self.large_values and self.large_values.get(payload)
        return text() if text else payload

    @property
    def is_being_tried(self) -> bool:
        """Whether the activity, or its undo, has yet to succeed or fail."""
        return self.stage in _BEING_TRIED

    @property
    def retry_may_double(self) -> bool:
        """Whether it may have had its effect, at a service that takes no idempotency key."""
        return self.event.at_most_once and self.unknown

    def due_groups(self, terminated: bool) -> int:
        stage = self.stage
        if stage in _BEING_TRIED:
            pending = 0 if self.pending_since is None else PENDING
            if self.event.undo is not None:
                stranded = STRANDED | STRANDED_HERE if terminated else 0
                return _BEING_TRIED[stage] | stranded | pending
            # A transaction must not commit after its instance has closed, so the close waits.
            return IN_FLIGHT if self.event.transactional else IN_FLIGHT_WITHOUT_UNDO | pending
        if self.event.undo is None:
            return 0
        if self.stranded_because is not None:
            return STRANDED | STRANDED_HERE
        if stage is Stage.GONE:
            return 0
        return KEPT if self.kept else UNDOABLE

    @property
    def aborts_unwind(self) -> bool:
        return self.stage is Stage.UNDO_FAILED


_BEING_TRIED = {Stage.IN_FLIGHT: IN_FLIGHT, Stage.HELD: IN_FLIGHT, Stage.UNDOING: UNDOING}


class ChildCall(Call):
    id: str
    parent_close: ParentClose
    # Held only until the child has been created.
    event: ChildInitiated | None = None
    key: str = ""
    # Its latest report, once it has closed.
    report: Report | None = None
    # The reason, if the code has cancelled it.
    cancel: str | None = None
    # How it has been asked to stop, if it has.
    asked: StopKind | None = None
    # The parent's memo at the time of the call. The memo may change before the child is created.
    inherited_memo: str | None = None
    terminated_with_parent: bool = False

    def due_groups(self, terminated: bool) -> int:
        report = self.report
        if report is None:
            if self.event is not None:
                return IN_FLIGHT
            return WATCHED if self.parent_close == "abandon" else OPEN_CHILD
        if self.parent_close == "abandon":
            return 0
        groups = (IN_FLIGHT if report.busy else 0) | (KEPT if report.kept else 0)
        if report.stranded:
            groups |= STRANDED
        if report.deferred:
            groups |= DEFERRED
        if report.reopened:
            groups |= REOPENED
        if self.stage is Stage.UNDOING:
            groups |= UNDOING
        elif report.has_effects and self.stranded_because is not None:
            groups |= STRANDED
        elif report.has_effects:
            groups |= KEPT if self.kept else UNDOABLE
        if groups & STRANDED and report.has_effects and self.stranded_because is not None:
            groups |= STRANDED_HERE
        return groups

    @property
    def aborts_unwind(self) -> bool:
        return self.report is not None and self.report.stranded


class UndoChild(ChildCall):
    """An undo workflow. No unwind reaches its effects, but undo() retries what it has stranded."""

    undoes: int = 0

    def due_groups(self, terminated: bool) -> int:
        if (report := self.report) is None:
            return UNDOING
        groups = (IN_FLIGHT if report.busy else 0) | (STRANDED if report.stranded else 0)
        if report.reopened:
            groups |= REOPENED
        return groups | UNDOING if self.stage is Stage.UNDOING else groups


class DeferredCall(Call):
    """A call of `on_success`, until it is dropped or given to a `DeferredChild`."""

    event: ActivityScheduled

    def due_groups(self, terminated: bool) -> int:
        return DEFERRED | DEFERRED_HERE


class DeferredChild(ChildCall):
    """The abandoned child that makes deferred calls. It is forgotten once it has been created."""

    def due_groups(self, terminated: bool) -> int:
        return DEFERRED_HERE if self.stage is Stage.IN_FLIGHT else 0


class InstanceCall(Call):
    """A message, a query or a wait, aimed at another instance."""

    event: InstanceAsked
    # The other instance's key, once it has been looked up.
    key: str | None = None

    def due_groups(self, terminated: bool) -> int:
        if self.stage is Stage.GONE:
            return 0
        return IN_FLIGHT if self.key is None else WATCHED
