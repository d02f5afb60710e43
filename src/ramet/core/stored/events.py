"""The events of a history. An event's `seq` is its position, which goes on across runs.

A call is known by the `seq` of the event that made it; later events name it in `call`.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import field

from ramet.core.policies import (
    DEFAULT_BACKOFF,
    Backoff,
    IdReuse,
    OnError,
    ParentClose,
    Rules,
    UndoRules,
)
from ramet.core.states import ClosedState, Compensation
from ramet.core.stored.inbox import (
    Caller,
    Cancel,
    Queried,
    Record,
    Reply,
    Report,
    Requested,
    Signalled,
    Spare,
    Start,
)
from ramet.core.stored.limits import Limits
from ramet.core.values.signatures import Arguments

Ending = Literal[ClosedState, "continued"]
StopKind = Literal["cancel", "stop", "terminate"]
# What this release records in `RunStarted.format`.
RUN_FORMAT = 3


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Record, tag_field="kind", tag=_snake_case):
    pass


# The life of a run.


class CarriedChild(Record):
    """A child that was open when its parent continued as new."""

    call: int
    id: str
    parent_close: ParentClose
    dropped: bool = False
    asked: StopKind | None = None


class OpenRequest(Record):
    """A request that has arrived, at `seq`, and has no answer yet."""

    seq: int
    name: str
    payload: str
    ticket: str
    callers: tuple[Caller, ...] = ()


class Arrival(NamedTuple):
    """A signal, and the `seq` of the event with which it arrived."""

    seq: int
    signal: Signalled


class ChildName(Record):
    id: str
    key: str


class RunCreated(Event):
    """Opens a run. The first run's is not stored, since it follows from the instance's `Start`.

    Most are **checkpoints**: they list the signals, children and watchers that carry over, so a
    history can be read from there on, unless earlier runs still have effects. Long lists would make
    a history quadratic, so they are written out only now and then.
    """

    run: int
    arguments: Arguments
    version: int
    rules: Rules = Rules()
    attempt: int = 1
    delay: float = 0.0
    # The input that a retry starts from, if earlier runs hold effects that it would undo.
    restart: Arguments | None = None
    # Calls before this `seq` belong to runs that failed and were retried.
    retried_until: int = 0
    paused: float = 0.0
    cancel: str | None = None
    kept: bool = False
    undone: bool = False
    cut_short: bool = False
    unread: tuple[Signalled, ...] = ()
    children: tuple[CarriedChild, ...] = ()
    watchers: tuple[tuple[str, int], ...] = ()
    # If this is not a checkpoint, the `seq` of the latest checkpoint. The lists are then empty.
    checkpoint: int | None = None
    # The memo, if the code has changed it.
    memo: str | None = None
    # The `seq` at which each of `unread` arrived. Format 1 kept no order between names.
    arrivals: tuple[int, ...] = ()
    requests: tuple[OpenRequest, ...] = ()
    # The `seq` of the `PlaceRequested` whose place it holds, or 0.
    place: int = 0
    # See `Report.irreversible`.
    irreversible: bool = False
    # The `seq` that opened the run from whose input a retry starts, unless that is this run.
    input_seq: int | None = None
    # The signals that earlier runs have read since that input, if a retry delivers them again.
    already_read: tuple[Arrival, ...] = ()
    set_aside: tuple[Arrival, ...] = ()
    # Whether an earlier run has had any signal.
    signalled: bool = False
    # The version of the run before it, if that has continued as new into this other one.
    from_version: int | None = None
    # The version and the rules that go with `restart`, if the instance has moved since.
    restart_version: int | None = None
    restart_rules: Rules | None = None
    # The latest child that makes its deferred calls.
    deferred_child: ChildName | None = None

    @property
    def carries_read(self) -> bool:
        """Whether a retry of this run would begin before the signals that earlier runs read."""
        return self.restart is not None and not self.kept


class PlaceRequested(Event):
    """Its first run waits for a place under each of these limits."""

    limits: Limits


class PlaceTaken(Event):
    pass


class RunStarted(Event):
    """The code begins. An instance started by name learns its version and rules here."""

    version: int | None = None
    rules: Rules | None = None
    # It began on Python 3.11, whose `wait_for` orders its work differently.
    old_wait_for: bool = False
    # The run's arguments with the defaults that they use, if its caller could not record those.
    settled: Arguments | None = None
    # The format of the release that began the run, whose code must replay as it first ran.
    # Formats 1 and 2 did not record it.
    format: int = 2
    # What earlier runs have left published, which is what a rewind goes back to.
    published: str | None = None


class RunEnded(Event):
    """The code has ended, or has been stopped. The instance may still have to unwind."""

    ending: Ending
    output: str | None = None
    failure: str | None = None
    cause: str | None = None
    permanent: bool = False
    # It was stopped from outside, so a replay does not expect the code to end here.
    stopped: bool = False
    arguments: Arguments | None = None
    # How many signals of each name the code has not read. Format 1 listed them in `unread`.
    unread: tuple[Signalled, ...] = ()
    still_unread: dict[str, int] | None = None
    # If it continues as new into another version: that version, and the next run's rules.
    version: int | None = None
    rules: Rules | None = None


class Closed(Event):
    state: ClosedState
    compensation: Compensation = "none"
    # It had attempts left, but something is stranded.
    retry_prevented: bool = False


class CancelRequested(Event):
    reason: str


class Terminated(Event):
    reason: str
    tree: bool = False


class Suspended(Event):
    reason: str


class Resumed(Event):
    pass


class SignalReceived(Event):
    name: str
    payload: str
    # See `Signalled`. Formats 1 and 2 kept the ticket only if there was a `start`.
    ticket: str | None = None
    start: Start | None = None
    via: int = 0
    # The `seq` of the set-aside signal that this signal repeats or corrects, if any.
    replaces: int | None = None


class SignalMissed(Event):
    """A signal that was accepted, but that arrived only after the code had ended."""

    name: str
    payload: str
    ticket: str | None = None
    start: Start | None = None
    via: int = 0
    replaces: int | None = None


class SignalResent(Event):
    """Another value under an unread signal's key, used only if the earlier value does not fit."""

    name: str
    payload: str
    ticket: str


class SignalPassedOver(Event):
    """The value of the signal that arrived at the event `signal` did not fit the code's type."""

    signal: int
    name: str
    # The signal is set aside. Format 2 dropped it, and recorded neither of these.
    kept: Signalled | None = None
    reason: str | None = None


class SignalsRedelivered(Event):
    """A retry is about to begin, so the signals that came since its input are unread again."""

    count: int
    # How many the instance's own tree had sent. They are dropped, since it will send them again.
    dropped: int = 0


class ValueSettled(Event):
    """The value that the code got for the call, the signal or the request of the event `source`."""

    source: int
    payload: str
    # Only a request has one.
    ticket: str | None = None


class InputSettled(Event):
    """The run's arguments, with the fields that their types have gained since it began."""

    arguments: Arguments


class RequestReceived(Event):
    name: str
    payload: str
    ticket: str
    caller: Caller | None = None


class RequestRepeated(Event):
    """One more instance waits for the answer."""

    ticket: str
    caller: Caller


class RequestAnswered(Event):
    """Answers the request that arrived at the event `request`. A rejection's payload is why."""

    request: int
    name: str
    ticket: str
    payload: str
    rejected: bool = False


class RequestsUnanswered(Event):
    """The code has ended for good, and the callers of its open requests have been told so."""

    requests: tuple[int, ...]


class StreamWritten(Event):
    name: str
    payload: str


class WatcherAdded(Event):
    key: str
    call: int


class CallsPending(Event):
    """Whether the code has made calls that did not fit this commit."""

    pending: bool


class Patched(Event):
    name: str
    # The patch applies only after this rewind of the run: see `Rewound.number`.
    rewind: int = 0


class MemoSet(Event):
    """The whole memo from here on."""

    memo: str | None


class ValueShared(Event):
    """A value that later activities can read without its being copied into each."""

    name: str
    payload: str


# Calls of any kind.


class CallCancelled(Event):
    """With `dropped`, nobody will get the result, so whatever the call does is undone."""

    call: int
    dropped: bool = True
    reason: str | None = None


class TimerStarted(Event):
    delay: float


class TimerFired(Event):
    call: int


class InstanceAsked(Event):
    """A message or a query for another instance; without a message, a wait for its result."""

    id: str
    message: Signalled | Cancel | Requested | Queried | None = None
    key: str | None = None


class InstanceReached(Event):
    call: int
    key: str | None = None
    listening: bool = True
    # For a wait: what the other instance runs.
    workflow: str | None = None


class InstanceAnswered(Event):
    call: int
    report: Report | None = None


class InstanceReplied(Event):
    """Ends a request or a query. Also ends a keyed signal that is a repeat or cannot be sent."""

    call: int
    reply: Reply


class InstanceAskedAgain(Event):
    """The request's key was answered while it was on its way, so the answer is looked up."""

    call: int


# Activities. The attempt events also serve undos.


class ActivityScheduled(Event):
    activity: str
    arguments: Arguments
    queue: str | None = None
    timeout: float | None = None
    retry: Backoff = DEFAULT_BACKOFF
    undo: UndoRules | None = None
    on_error: OnError | None = None
    # For a transaction, a check can always find out whether the call or its undo took effect.
    transactional: bool = False
    limits: Limits = ()
    # With `None`, the instance's priority applies.
    priority: int | None = None
    heartbeat_timeout: float | None = None
    # Whether the call is retried automatically while held. True if it sets no `retry`.
    auto_retry: bool = False
    at_most_once: bool = False


class AttemptPending(Event):
    """The attempt has raised `Pending`. The call waits this long for its token's completion."""

    call: int
    timeout: float
    # An earlier attempt was lost, and may have had its effect.
    unknown: bool = False


class CompletionReceived(Event):
    """See `Complete`. It ends the call or the undo once no attempt of that is running."""

    call: int
    undo: int
    token: str
    result: str | None = None
    failure: str | None = None
    unknown: bool = False
    reason: str | None = None


class CheckpointStored(Event):
    """An attempt has sent a heartbeat with a value, so the call's later attempts look that up."""

    call: int


class AttemptFailed(Event):
    call: int
    failure: str
    delay: float
    unknown: bool = False
    # When the call's first attempt began, if that was long after the call was made.
    began_at: float | None = None


class AttemptWithdrawn(Event):
    call: int
    began: bool = False


class AttemptStarted(Event):
    call: int


class CheckStarted(Event):
    """A transaction is about to end without success. It waits for a check, which is an attempt.

    The check finds the transaction's result, or else commits a tombstone that blocks every earlier
    attempt. The fields describe the last failure. With no `failure`, the call is being cancelled.
    """

    call: int
    failure: str | None = None
    permanent: bool = False
    unknown: bool = False
    raised: str | None = None
    unexpected: bool = field(default=False, name="unmeant")
    classes: str = ""


class CheckEnded(Event):
    """The check found no result. With `unknown`, part of the effect may still exist."""

    call: int
    unknown: bool = False


class ActivityCompleted(Event):
    call: int
    result: str


class ActivityFailed(Event):
    call: int
    failure: str
    unknown: bool = False
    raised: str | None = None
    # See `Failed.result`.
    result: str | None = None


class ActivityCancelled(Event):
    call: int
    unknown: bool = False
    # It was too old to be run again in order to learn its result.
    too_old: bool = False


# Children.


class ChildInitiated(Event):
    id: str
    workflow: str
    version: int
    arguments: Arguments
    step: str
    index: int
    named: bool = False
    queue: str | None = None
    rules: Rules = Rules()
    memo: str | None = None
    id_reuse: IdReuse | None = None
    parent_close: ParentClose = "terminate"
    limits: Limits = ()
    # With `None`, the parent's priority applies.
    priority: int | None = None
    delay: float = 0
    # `cancel` was only a graph's default policy, so terminating the parent terminates this child.
    terminated_with_parent: bool = False
    # Ramet itself starts a child as the undo of this call, or to make these deferred calls.
    undoes: int = 0
    deferred: tuple[int, ...] = ()

    @property
    def by_code(self) -> bool:
        return not (self.undoes or self.deferred)


class ChildStarted(Event):
    call: int
    run: int = 1
    # Set only for an abandoned child. An attached child's key is derived from its parent's.
    key: str | None = None


class ChildRefused(Event):
    call: int
    reason: str


class ChildStopRequested(Event):
    call: int
    how: StopKind


class ChildEnded(Event):
    call: int
    report: Report


class ChildCompleted(ChildEnded):
    pass


class ChildFailed(ChildEnded):
    pass


class ChildCancelled(ChildEnded):
    pass


class ChildTimedOut(ChildEnded):
    pass


class ChildTerminated(ChildEnded):
    pass


class ChildUpdated(Event):
    """A closed child's effects have changed: undone, stranded or learnt of late."""

    call: int
    report: Report


class KeptChildUpdated(Event):
    """undo() has reopened a child that an earlier run had kept, or has left it stranded."""

    call: int
    report: Report


CHILD_ENDINGS: dict[ClosedState, type[ChildEnded]] = {
    "completed": ChildCompleted,
    "failed": ChildFailed,
    "cancelled": ChildCancelled,
    "timed_out": ChildTimedOut,
    "terminated": ChildTerminated,
}


# Deferred calls, which `on_success` records.


class CallDeferred(Event):
    scheduled: ActivityScheduled


class DeferredDecided(Event):
    """The deferred calls of a completed instance's tree are due, or are dropped."""

    due: bool


class ChildDeferredDecided(Event):
    """A child has been told that."""

    call: int
    due: bool


# Unwinding.


class Kept(Event):
    """With `until_close`, the effects survive this instance's failure, but not its parent's."""

    until_close: bool = False


class UnwindStarted(Event):
    """Unwinds some calls (a saga, or one child's undo()), or all of an instance that had closed."""

    cause: str
    calls: tuple[int, ...] | None = None
    force: bool = False
    ask: int = 0
    spare: Spare = "nothing"


class UnwindEnded(Event):
    call: int
    aborted: bool = False


class UndoScheduled(Event):
    call: int
    cause: str


class UndoCompleted(Event):
    call: int


class UndoFailed(Event):
    call: int
    failure: str


class ChildUndoRequested(Event):
    call: int


class StrandedResolved(Event):
    """A person has dealt with the effects of these calls, so they count as undone."""

    calls: tuple[int, ...]
    reason: str
    token: str


# Holds, and their answers. An answer's `call` is `None` if it is the code that was held.


class ActivityHeld(Event):
    """An activity has run out of attempts, and is held instead of failing."""

    call: int
    failure: str
    unknown: bool = False
    # The delay before the next automatic retry. With `None`, the call waits for an operator.
    retry_in: float | None = None
    # It was held already, and an automatic retry has failed or come too late.
    again: bool = False
    # See `Failed.result`.
    result: str | None = None


class HoldEnded(Event):
    """An automatic retry has got a result, or a failure that is not held.

    Unlike the event that tells the code, this can be recorded while the instance is suspended.
    """

    call: int
    result: str | None = None
    failure: str | None = None
    unknown: bool = False
    raised: str | None = None


class CodeHeld(Event):
    """The code has raised, and its step is not recorded; or a rewind has left effects stranded."""

    failure: str
    # The `seq` of the event that began the step, or 0 for the run's first step.
    step: int = 0
    # Where the error was raised, if the steps that are recorded since were only handling it.
    rewind_to: int | None = None
    # The code did not raise, but was stopped at a limit on its history.
    history_full: bool = False
    # A rewind stops short, since going on would repeat what a child cannot take back.
    repeats: bool = False


class HoldRetried(Event):
    call: int | None
    reason: str


class HoldFailed(Event):
    call: int | None
    reason: str


class HoldResolved(Event):
    call: int
    result: str
    reason: str
    token: str


class Rewound(Event):
    """Covers the events from `to` until its `RewindEnded`. A replay skips those."""

    to: int
    reason: str
    token: str
    # Which rewind of the run this is, counting from 1.
    number: int
    # The code's position at `to`: the number of commands made, and the last event heard.
    commands: int
    step: int
    signals: bool = True
    # Earlier timers that were cancelled since `to`, and when each is due again.
    timers: dict[int, float] | None = None
    # See `uuids.to_renew`.
    renewed: tuple[int, ...] = ()


class RewindEnded(Event):
    call: int


class RequestRefused(Event):
    """A client asked for a resolve, a completion or a rewind that cannot be done."""

    token: str
    reason: str
    # For a resolve: the call, which stays held.
    call: int | None = None


EVENT_TYPES: tuple[type[Event], ...] = (
    *(kind for kind in Event.__subclasses__() if kind is not ChildEnded),
    *CHILD_ENDINGS.values(),
)


class Chunk(NamedTuple):
    """One row of a history: the events that one commit added to one run."""

    seq: int
    at: float
    events: Sequence[Event]


# The events that answer a call, and all those that the code hears of.
ANSWERS = frozenset(
    {ActivityCompleted, ActivityFailed, ActivityCancelled, ChildRefused}
    | {TimerFired, InstanceAnswered, InstanceReplied, UnwindEnded, *CHILD_ENDINGS.values()}
)
HEARD = ANSWERS | {ChildStarted, InstanceReached, SignalReceived, RequestReceived, CancelRequested}
_COMMANDS = frozenset(
    {ActivityScheduled, CallDeferred, TimerStarted, CallCancelled}
    | {InstanceAsked, RequestAnswered, StreamWritten, Kept, MemoSet, ValueShared}
)


def irreversible_act(event: Event) -> str | None:
    """What the code did with this event, if no unwind can take that back."""
    match event:
        case Kept(until_close=False):
            return "called keep()"
        case RequestAnswered():
            return f"answered the request {event.name!r}"
        case InstanceAsked() if not isinstance(event.message, Queried | None):
            return f"sent a message to {event.id}"
        case ChildInitiated(parent_close="abandon", by_code=True):
            return f"started the abandoned child {event.id}"
    return None


def is_command(event: Event) -> bool:
    """Whether the code caused this event, so that a replay must cause it again."""
    if type(event) is ChildInitiated:
        return event.by_code
    if type(event) is UnwindStarted:
        return event.calls is not None
    return not event.stopped if type(event) is RunEnded else type(event) in _COMMANDS
