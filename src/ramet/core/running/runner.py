"""The runner: drives one run's code with the events of its history, one at a time.

The code runs until it can go no further before it gets the next event. So what it does depends
only on the order of the events, never on how they were batched.
"""

import asyncio
import contextvars
import logging
import random
import weakref
from collections import deque
from collections.abc import Callable, Collection, Coroutine, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ramet.core.errors import LimitExceeded, PayloadError, PermanentError, UsageError
from ramet.core.failures import Failure, capture, encode_failure, is_a, leaves_of
from ramet.core.policies import sentence
from ramet.core.running.commands import (
    AWAITS_FITTING_CODE,
    COMMANDED,
    INDEPENDENT,
    Blocked,
    Command,
    Mismatch,
    describe_act,
    refuse_twins,
    take_match,
)
from ramet.core.running.definitions import WorkflowDefinition
from ramet.core.running.loop import Evicted, Step, WorkflowLoop
from ramet.core.running.mailbox import Mailbox
from ramet.core.running.python_change import DREW_ON_OTHER_PYTHON, PythonChange
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.values.payloads import Serializer
from ramet.core.values.signatures import Arguments

logger = logging.getLogger("ramet")

# This many steps with no call and no event, beyond a few for each task, is taken to be polling.
_SPIN_STEPS = 100_000
# Tasks that have ended count too, but only so many, since a loop may make one on each round.
_SPIN_TASKS = 1_000_000
_ANSWERS = frozenset(
    {ev.ActivityCompleted, ev.ActivityFailed, ev.ActivityCancelled, ev.ChildRefused}
    | {ev.TimerFired, ev.InstanceAnswered, ev.UnwindEnded, *ev.CHILD_ENDINGS.values()}
)
_HEARD = _ANSWERS | {ev.ChildStarted, ev.InstanceReached, ev.SignalReceived, ev.CancelRequested}
_ANSWERED = frozenset(
    {ev.ActivityScheduled, ev.ChildInitiated, ev.TimerStarted, ev.InstanceAsked, ev.UnwindStarted}
)


class ContinueAsNew(BaseException):
    """Leaves the workflow function, past its `except Exception` blocks."""

    def __init__(self, arguments: Arguments) -> None:
        self.arguments = arguments


class Runner:
    """Create it when `RunStarted` has just been folded. `arguments` are the run's, decoded.

    `patches` are all those that the run's history holds, also in the part still to be replayed.
    """

    __slots__ = (
        "_calls",
        "_cancel",
        "_clock",
        "_ending",
        "_epoch",
        "_events",
        "_idle_steps",
        "_instance",
        "_mailboxes",
        "_main",
        "_patches",
        "_python_change",
        "_randoms",
        "_started_children",
        "barriers",
        "blocked",
        "busy",
        "commands",
        "continuing",
        "definition",
        "ended",
        "errors",
        "indexes",
        "loop",
        "now",
        "published",
        "replaying",
        "rules",
        "run",
        "start",
        "unawaited",
        "views",
    )  # fmt: skip

    def __init__(
        self,
        definition: WorkflowDefinition,
        instance: InstanceState,
        arguments: tuple[Sequence[Any], Mapping[str, Any]],
        *,
        replaying: bool = False,
        patches: Collection[str] = (),
    ) -> None:
        self.definition = definition
        self.start = instance.start
        self.run = instance.run
        self.rules = instance.rules
        self.replaying = replaying
        self.now = instance.at
        self.commands: deque[Command] = deque()
        # How many of those must be recorded before the instance reads another message.
        self.barriers = 0
        self.published: dict[str, str] = {}
        # Values that are worked out only when they are stored.
        self.views: dict[str, Callable[[], str]] = {}
        self.indexes: dict[str, int] = {}
        self.unawaited: dict[object, tuple[str, Coroutine[Any, Any, Any]]] = {}
        self.continuing = False
        # Each failed ending, with the exception that caused it.
        self.errors: list[tuple[ev.RunEnded, BaseException]] = []
        self.ended = False
        # Why the code has been stopped in the middle of a step, if it has.
        self.blocked: Blocked | None = None
        # Whether the code can run on without any more events.
        self.busy = True
        self.loop = WorkflowLoop(self)  # type: ignore[abstract]

        self._instance = instance
        self._epoch = self._clock = instance.clock
        self._events: deque[tuple[ev.Event, float, float]] = deque()
        self._calls: dict[int, Command] = {}
        self._patches = dict.fromkeys(patches, True)
        self._mailboxes: dict[str, Mailbox] = {}
        self._started_children: weakref.WeakSet[Command] | None = None
        self._randoms: dict[str, random.Random] = {}
        self._ending: ev.RunEnded | None = None
        self._cancel: str | None = None
        self._idle_steps = 0
        self._python_change: PythonChange | None = None

        for name, payloads in instance.unread.items():
            self._mailboxes[name] = Mailbox(instance, name, len(payloads))
        self._main = self.loop.spawn(
            self._run_code(*arguments), contextvars.Context(), self.start.id
        )
        if self.run.cancel is not None:
            self.loop.call_soon(self._request_cancel, self.run.cancel)

    # What the machine calls.

    def note_python_change(self) -> None:
        """The run began on a Python whose `asyncio.wait_for` orders its work differently."""
        self._python_change = PythonChange(self._note_racing_draws)

    def hear(self, seq: int, event: ev.Event) -> None:
        if type(event) in _HEARD and not self.ended:
            at, paused = self._instance.at, self._instance.paused
            if type(event) is ev.ChildStarted and not (self.busy or self._awaits_start(event)):
                # It wakes no code, so the loop need not be entered for it.
                self._deliver(event, at, at - paused)
            else:
                self.busy = True
                self._events.append((event, at, at - paused))

    def drain(self, limit: int) -> int:
        """Run the code for at most about `limit` steps, and return how many it took."""
        loop, steps = self.loop, 0
        outer = loop.enter()
        try:
            while steps < limit and not self.ended:
                if loop.ready:
                    taken = loop.run_ready(1000)
                    steps += taken
                    self._idle_steps += taken
                    if self._idle_steps > _SPIN_STEPS:
                        self._check_spin()
                elif self._events and self._ending is None:
                    self._deliver(*self._events.popleft())
                else:
                    break
                if self._ending is not None and not loop.ready:
                    self._end(self._ending)
        finally:
            loop.leave(outer)
        self.busy = not self.ended and bool(loop.ready or self._events)
        return steps

    def next_command(self, seq: int) -> ev.Event:
        """The event of the oldest command, which is about to be recorded at `seq`."""
        command = self.commands.popleft()
        self._adopt(command, seq)
        return command.resolved()

    def replay(self, seq: int, event: ev.Event) -> None:
        """Take one stored event, which has just been folded. The code must be drained."""
        kind = type(event)
        if self._patches:
            self._check_draws()
        if kind in COMMANDED or (
            (isinstance(event, ev.UnwindStarted) and event.calls is not None)
            or (isinstance(event, ev.RunEnded) and not event.stopped)
        ):
            command = take_match(self.commands, event, seq)
            if self._python_change and self._python_change.used_wait_for:
                refuse_twins(self.commands, event)
            if kind is ev.ChildInitiated:
                command.event = event
            self._adopt(command, seq)
        else:
            self.hear(seq, event)

    def go_live(self) -> None:
        self._check_draws()
        if self.commands and not self._instance.calls_pending:
            act = describe_act(self.commands[0].event)
            raise Mismatch(f"the code now {act} where its history shows that it waited")
        self._check_unread_results()
        self.replaying = False

    def close(self) -> None:
        self.ended, self.replaying, self.busy = True, True, False
        # A `finally` block must find no signal to take, since the next run is to get them.
        self._mailboxes.clear()
        self.loop.evict()
        for _, coroutine in self.unawaited.values():
            coroutine.close()
        for holder in (self.unawaited, self.commands, self._calls, self._events, self.views):
            holder.clear()
        # These lead back to this runner. Without them it is freed now, and not by the collector.
        self.errors, self._python_change = [], None
        del self.loop, self._main

    # What workflow code calls, through `authoring`.

    def issue(self, command: Command) -> Command:
        if not self.ended:
            self.commands.append(command)
            self.barriers += type(command.event) not in INDEPENDENT
            self._idle_steps = 0
        return command

    def waiter(self, command: Command) -> asyncio.Future[None]:
        """A future that is done when there is news about a command."""
        future: asyncio.Future[None] = asyncio.Future(loop=self.loop)
        command.waiters.append(future)
        return future

    def mailbox(self, name: str) -> Mailbox:
        if name not in self._mailboxes:
            self._mailboxes[name] = Mailbox(self._instance, name)
        return self._mailboxes[name]

    def decode_result(self, serializer: Serializer, payload: str) -> Any:
        """A result that does not fit this code blocks the instance. The code never sees that."""
        try:
            return serializer.decode(payload)
        except PayloadError as error:
            self.blocked = self.blocked or payload_misfit(error)
            self.ended = self.replaying = True
            raise Evicted from None

    def note_child_handle(self, call: Command) -> None:
        """For as long as the code has a handle on this child, it may ask for the result."""
        if self._started_children is None:
            self._started_children = weakref.WeakSet()
        self._started_children.add(call)

    def patched(self, name: str) -> bool:
        if name not in self._patches:
            self._patches[name] = not self.replaying
            if not self.replaying:
                self.issue(Command(ev.Patched(name)))
        return self._patches[name]

    def random(self, purpose: str) -> random.Random:
        if purpose not in self._randoms:
            seed, change = f"{self.start.key}:{self.run.run}:{purpose}", self._python_change
            generator = change.generator(seed, purpose) if change else random.Random(seed)
            self._randoms[purpose] = generator
        return self._randoms[purpose]

    # What the loop calls.

    def time(self) -> float:
        return self._clock - self._epoch

    def start_timer(self, delay: float, step: Step) -> None:
        if self._python_change:
            self._python_change.note_timer(step)
        if delay < float("inf"):
            command = self.issue(Command(ev.TimerStarted(round(max(float(delay), 0.0), 6))))
            command.timer = step
            step.on_cancel = lambda: self._cancel_timer(command)

    def task_done(self, task: asyncio.Task[Any]) -> None:
        if self.continuing and not task.cancelled():
            # continue_as_new() never returns, even in a task that nothing awaits.
            error = task.exception()
            if is_a(error, ContinueAsNew) and self._ending is None:
                self._ending = self._ending_for(error)

    def handle_error(self, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if "handle" in context and error is not None:
            self._ending = self._ending or self._ending_for(error)
        elif not (self.replaying or self.ended):
            # This comes from the garbage collector, at no fixed point, so it may only be logged.
            logger.warning(
                "%s: %s",
                self.start.id,
                context.get("message"),
                exc_info=error,
                extra={"instance_id": self.start.id},
            )

    # The inside.

    async def _run_code(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        signature = self.definition.signature
        try:
            assert self.definition.function is not None
            result = await self.definition.function(*args, **kwargs)
            output = signature.result.encode(result, self.rules.max_payload_size)
            ending = ev.RunEnded("completed", output)
        except BaseException as error:
            if self.ended:
                return
            ending = self._ending_for(error)
        self._ending = self._ending or ending

    def _ending_for(self, error: BaseException) -> ev.RunEnded:
        leaves = leaves_of(error)
        if is_a(leaves[0], ContinueAsNew) and len(leaves) == 1:
            return ev.RunEnded("continued", arguments=leaves[0].arguments)
        if self._cancel is not None:
            causes = () if is_a(error, asyncio.CancelledError) else (capture(error),)
            return _cancelled(self._cancel, causes)
        failure = capture(error)
        if "'coroutine'" in failure.message and (advice := self._missing_await()):
            failure = replace(failure, message=f"{failure.message}. {advice}")
        permanent = any(is_a(leaf, (PermanentError, PayloadError)) for leaf in leaves)
        shown = capture(leaves[0]) if leaves[0] is not error else failure
        cause = sentence(str(shown))
        ending = ev.RunEnded("failed", None, encode_failure(failure), cause, permanent)
        self.errors.append((ending, error))
        return ending

    def _end(self, ending: ev.RunEnded) -> None:
        if ending.ending in ("completed", "continued") and (advice := self._missing_await()):
            ending = self._ending_for(UsageError(advice))
            ending.permanent = True
        if ending.ending == "continued" or (ending.ending == "failed" and self.rules.retry):
            left = {name: len(payloads) for name, payloads in self._instance.unread.items()}
            ending.still_unread = left or None
        self.issue(Command(ending, self.definition.signature))
        self.ended = True

    def _missing_await(self) -> str | None:
        for name, coroutine in self.unawaited.values():
            if getattr(coroutine, "cr_frame", None) is not None:
                call = f"{name}(...)"
                return (
                    f"{call} was called but never awaited, so it did not run. Write `await {call}`."
                )
        return None

    def _check_spin(self) -> None:
        if self._idle_steps > _SPIN_STEPS + 10 * min(self.loop.created, _SPIN_TASKS):
            error = LimitExceeded(
                "the workflow keeps running without waiting for anything, as a loop on "
                "asyncio.sleep(0) does. Wait for a signal, an event or a real sleep instead."
            )
            self._end(self._ending or self._ending_for(error))

    def _check_unread_results(self) -> None:
        """A result that the code will read only later must fit it now, for a replay to pass."""
        for call in sorted(self._started_children or (), key=lambda call: call.seq):
            if isinstance(call.answer, ev.ChildCompleted) and call.signature is not None:
                assert call.answer.report.output is not None
                try:
                    call.signature.result.decode(call.answer.report.output)
                except PayloadError as error:
                    raise payload_misfit(error) from None

    def _note_racing_draws(self) -> None:
        self.patched(DREW_ON_OTHER_PYTHON)

    def _check_draws(self) -> None:
        """Draws whose order depends on the Python replay only on the Python that made them."""
        made_on_other = self._patches.get(DREW_ON_OTHER_PYTHON)
        if made_on_other is not None and made_on_other != (self._python_change is not None):
            raise Mismatch(
                "two of its branches draw from ramet.uuid() or ramet.random() beside "
                "asyncio.wait_for, whose order differs between Python 3.11 and later ones. Finish "
                "it on the Python that made those draws"
            )

    def _adopt(self, command: Command, seq: int) -> None:
        kind = type(command.event)
        command.seq = seq
        self.barriers -= kind not in INDEPENDENT
        if kind in _ANSWERED:
            self._calls[seq] = command
        elif kind is ev.CallCancelled and command.targets[0].timer is not None:
            self._calls.pop(command.targets[0].seq, None)

    def _awaits_start(self, event: ev.ChildStarted) -> bool:
        return event.call in self._calls and self._calls[event.call].awaits_start

    def _deliver(self, event: Any, at: float, clock: float) -> None:
        self.now, self._clock, self._idle_steps = at, clock, 0
        if self._python_change:
            self._python_change.note_event()
        kind = type(event)
        if kind is ev.SignalReceived:
            self.mailbox(event.name).announce()
        elif kind is ev.CancelRequested:
            self._request_cancel(event.reason)
        elif command := self._calls.get(event.call):
            if kind is ev.ChildStarted:
                command.started = event
                if not command.awaits_start:
                    return
            elif kind in _ANSWERS or event.key is None or getattr(command.event, "message", None):
                del self._calls[event.call]
                command.answer = event
                if command.timer is not None:
                    command.timer.on_cancel = None
                    self.loop.ready.append(command.timer)
            else:
                command.reached = event
            command.wake()

    def _cancel_timer(self, timer: Command) -> None:
        self.issue(Command(ev.CallCancelled(0), targets=(timer,)))

    def _request_cancel(self, reason: str) -> None:
        self._cancel = reason
        if not self._main.cancel(reason) and self._ending and self._ending.ending == "continued":
            # A run that continues without ever awaiting would otherwise outrun the request.
            self._ending = _cancelled(reason, ())


def payload_misfit(error: PayloadError) -> Blocked:
    return Blocked(f"{error}. {AWAITS_FITTING_CODE}")


def current_runner() -> Runner | None:
    loop = asyncio._get_running_loop()
    return loop.host if type(loop) is WorkflowLoop else None  # type: ignore[return-value]


def require_runner(what: str) -> Runner:
    runner = current_runner()
    if runner is None:
        raise UsageError(f"{what} works only inside a workflow")
    return runner


def _cancelled(reason: str, causes: tuple[Failure, ...]) -> ev.RunEnded:
    failure = encode_failure(Failure("Cancelled", reason, causes=causes))
    return ev.RunEnded("cancelled", None, failure, f"cancelled: {reason}")
