"""Commands: what workflow code asks for, on its way into the history or being matched to it."""

import asyncio
import re
from collections import deque
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from ramet.core.empty import EMPTY_LIST
from ramet.core.errors import PayloadError
from ramet.core.failures import decode_failure
from ramet.core.running.definitions import ActivityDefinition, WorkflowDefinition
from ramet.core.running.differences import first_difference
from ramet.core.running.loop import Step
from ramet.core.stored import events as ev
from ramet.core.values.signatures import Arguments, Signature

AWAITS_FITTING_CODE = (
    "It goes on when a worker runs code that fits what is stored. If the value was never right, "
    "cancel it."
)
AWAITS_FITTING_UNDO = (
    "It goes on when a worker runs code that fits what is stored. To give the undo up, terminate "
    "it."
)


class Mismatch(Exception):
    """The code no longer does what its history says that it did."""


class Blocked(Exception):
    """This worker's code cannot run the instance. The message says what to do."""


def payload_misfit(error: PayloadError) -> Blocked:
    return Blocked(f"{error}. {AWAITS_FITTING_CODE}")


class Command(Struct, eq=False, weakref=True):
    event: ev.Event
    signature: Signature | None = None
    # The activity or the child workflow that the command calls, if any.
    definition: ActivityDefinition | WorkflowDefinition | None = None
    # The earlier commands that this command cancels or undoes. Each gets its `seq` when recorded.
    targets: Sequence["Command"] = ()
    seq: int = 0
    # How many commands the code had made before. Only an `ErrorWatch` counts them.
    number: int = 0
    timer: Step | None = None
    started: ev.ChildStarted | None = None
    reached: ev.InstanceReached | None = None
    awaits_start: bool = False
    answer: ev.Event | None = None
    # Most commands have one waiter, which needs no list.
    waiter: asyncio.Future[None] | None = None
    later_waiters: list[asyncio.Future[None]] = EMPTY_LIST

    def resolved(self) -> ev.Event:
        """Its event, with the `seq` of each target filled in."""
        event = self.event
        if self.targets:
            if isinstance(event, ev.CallCancelled):
                event.call = self.targets[0].seq
            elif isinstance(event, ev.UnwindStarted):
                event.calls = tuple(sorted(target.seq for target in self.targets))
        return event

    def add_waiter(self, future: asyncio.Future[None]) -> None:
        if self.waiter is None:
            self.waiter = future
        else:
            self.later_waiters = self.later_waiters or []
            self.later_waiters.append(future)

    def wake(self) -> None:
        for waiter in self.take_waiters():
            if not waiter.done():
                waiter.set_result(None)

    def take_waiters(self) -> Sequence[asyncio.Future[None]]:
        if (first := self.waiter) is None:
            return ()
        self.waiter = None
        if later := self.later_waiters:
            self.later_waiters = EMPTY_LIST
            return first, *later
        return (first,)


# The meaning of these commands does not depend on events recorded while they wait. Any other
# command is a **barrier**: the instance reads no message until the barrier is recorded.
INDEPENDENT = frozenset({ev.ActivityScheduled, ev.CallDeferred, ev.ChildInitiated, ev.TimerStarted})
# How far apart asyncio can put two commands that it might have made the other way round.
_WINDOW = 64
_ABOUT_NAMES = frozenset({"NameError", "UnboundLocalError", "ImportError", "ModuleNotFoundError"})


def take_match(pending: deque[Command], recorded: ev.Event, seq: int) -> Command:
    """Remove and return the command that a recorded event stands for.

    Name and arguments count before position, since Python versions order some of asyncio's work
    differently.
    """
    if pending and _fits(pending[0], recorded):
        return pending.popleft()
    timer = isinstance(recorded, ev.TimerStarted)
    found = next(
        (c for c in islice(pending, _WINDOW if timer else None) if _fits(c, recorded)), None
    )
    if found is None and timer:
        found = next((c for c in pending if isinstance(c.event, ev.TimerStarted)), None)
    if found is None:
        raise Mismatch(f"event {seq} of its history is {_contrast(recorded, pending)}")
    pending.remove(found)
    return found


def _contrast(recorded: ev.Event, pending: deque[Command]) -> str:
    """A recorded event, and what the code does in its place."""
    alike = [command for command in pending if type(command.event) is type(recorded)]
    for command in alike:
        if field := first_difference(command.signature, command.event, recorded):
            return f"{describe(recorded)}, but the code now gives another value for {field}"
    instead = next(iter(alike or pending), None)
    now = describe_act(instead.event) if instead else "makes nothing of the kind"
    return f"{describe(recorded)}, but the code now {now}"


def refuse_identical_calls(pending: deque[Command], recorded: ev.Event) -> None:
    """Raise if two calls differ only in their order, which another Python may have changed."""
    if isinstance(recorded, ev.ActivityScheduled | ev.ChildInitiated) and any(
        _fits(command, recorded) for command in islice(pending, _WINDOW)
    ):
        raise Mismatch(
            f"it makes {describe(recorded)} twice, beside asyncio.wait_for, whose order differs "
            "between Python 3.11 and later ones. Finish it on the Python that it began on"
        )


def _fits(command: Command, recorded: ev.Event) -> bool:
    event = command.resolved() if command.targets else command.event
    if event == recorded:
        return True
    if type(event) is not type(recorded):
        return False
    if isinstance(event, ev.CallDeferred) and isinstance(recorded, ev.CallDeferred):
        event, recorded = event.scheduled, recorded.scheduled
    if isinstance(event, ev.ActivityScheduled) and isinstance(recorded, ev.ActivityScheduled):
        if event.activity != recorded.activity:
            return False
        compares = getattr(command.definition, "compare", True)
        if compares and not _same(command, event.arguments, recorded.arguments):
            return False
        if recorded.undo is not None and event.undo is None:
            raise Mismatch(
                f"activity {event.activity!r} had an undo when it was called, and has none now"
            )
        return True
    if isinstance(event, ev.ChildInitiated) and isinstance(recorded, ev.ChildInitiated):
        return (
            event.workflow == recorded.workflow
            and event.named == recorded.named
            and (event.id == recorded.id if event.named else event.step == recorded.step)
            and _same(command, event.arguments, recorded.arguments)
        )
    if isinstance(event, ev.RunEnded) and isinstance(recorded, ev.RunEnded):
        return (event.ending, event.version) == (recorded.ending, recorded.version) and (
            _same(command, event.arguments, recorded.arguments)
            and _same_output(command, event.output, recorded.output)
        )
    if isinstance(event, ev.CallCancelled) and isinstance(recorded, ev.CallCancelled):
        return event.call == recorded.call
    if isinstance(event, ev.UnwindStarted) and isinstance(recorded, ev.UnwindStarted):
        return event.calls == recorded.calls and event.force == recorded.force
    if isinstance(event, ev.ValueShared) and isinstance(recorded, ev.ValueShared):
        return event.name == recorded.name
    if isinstance(event, ev.StreamWritten) and isinstance(recorded, ev.StreamWritten):
        return event.name == recorded.name
    if isinstance(event, ev.RequestAnswered) and isinstance(recorded, ev.RequestAnswered):
        return (event.ticket, event.rejected) == (recorded.ticket, recorded.rejected)
    if isinstance(event, ev.InstanceAsked) and isinstance(recorded, ev.InstanceAsked):
        return _request(event) == _request(recorded)
    return isinstance(event, ev.Kept | ev.MemoSet)


def _request(event: ev.InstanceAsked) -> tuple[object, ...]:
    return event.id, type(event.message), getattr(event.message, "name", None)


def _same(command: Command, first: Arguments | None, second: Arguments | None) -> bool:
    if first == second:
        return True
    return bool(first and second and command.signature and command.signature.same(first, second))


def _same_output(command: Command, first: str | None, second: str | None) -> bool:
    if first is None or second is None or first == second or command.signature is None:
        return first == second
    return command.signature.result.same(first, second)


def describe_act(event: ev.Event) -> str:
    """Describe the command behind this event, as a phrase that follows "the code"."""
    if isinstance(event, ev.RunEnded) and event.failure is not None:
        return f"raises {_without_values(event.failure)}"
    return f"makes {describe(event)}"


def describe(event: ev.Event) -> str:
    match event:
        case ev.ActivityScheduled():
            return f"a call of {event.activity}"
        case ev.CallDeferred():
            return f"an on_success() of {event.scheduled.activity}"
        case ev.ChildInitiated():
            return f"a start of {event.workflow} as {event.id!r}"
        case ev.TimerStarted():
            return f"a timer of {event.delay:g} s"
        case ev.CallCancelled():
            return f"a cancel of call {event.call}"
        case ev.InstanceAsked():
            return f"a request to instance {event.id!r}"
        case ev.RunEnded(failure=str(failure)):
            return f"the failure {_without_values(failure)}"
        case ev.RunEnded(version=int(version)):
            return f"a continue_as_new() into version {version}"
        case ev.RunEnded(arguments=Arguments()):
            return "a continue_as_new()"
        case ev.RunEnded():
            return "a return"
        case ev.UnwindStarted():
            return "an undo() of a child" if event.force else "the unwind of a saga()"
        case ev.RequestAnswered():
            act = "a rejection of" if event.rejected else "an answer to"
            return f"{act} the request {event.name!r} of event {event.request}"
        case ev.StreamWritten():
            return f"a write to the stream {event.name!r}"
        case ev.Kept():
            return "a keep()"
        case ev.MemoSet():
            return "a set_memo()"
    return f"an event {event.__struct_config__.tag}"


def _without_values(payload: str) -> str:
    """An error's type and place. Its message may hold values, unless it is about a name."""
    failure = decode_failure(payload)
    what = f"{failure!s:.300}" if failure.type in _ABOUT_NAMES else failure.type
    places = re.findall(r'^  File "(.*)", line (\d+)', failure.traceback, re.MULTILINE)
    return f"{what} at {':'.join(places[-1])}" if places else what
