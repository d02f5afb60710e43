"""The runner: drives one run's code with the events of its history, one at a time.

A **step** runs the code until it can go no further without the next event. So what the code does
depends only on the order of the events, never on how they were batched.
"""

import asyncio
import logging
import math
import random
import sys
import weakref
from collections import deque
from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import Any

from ramet.core.empty import EMPTY_DEQUE, EMPTY_DICT, EMPTY_LIST
from ramet.core.errors import LimitExceeded, PayloadError, UsageError
from ramet.core.failures import is_a
from ramet.core.format_2 import context_of_run, is_older_run
from ramet.core.running import endings, endless_waits
from ramet.core.running.after_rewinds import Generation
from ramet.core.running.commands import (
    INDEPENDENT,
    Blocked,
    Command,
    Mismatch,
    describe_act,
    payload_misfit,
    refuse_identical_calls,
    take_match,
)
from ramet.core.running.definitions import WorkflowDefinition
from ramet.core.running.endings import ContinueAsNew
from ramet.core.running.holds.errors import ErrorWatch, UnexpectedError
from ramet.core.running.loop import Evicted, Step, WorkflowLoop, this_thread
from ramet.core.running.messages.mailbox import Mailbox, RequestMailbox
from ramet.core.running.python_change import DREW_ON_OTHER_PYTHON, PythonChange, check_draws
from ramet.core.running.settling import Settled
from ramet.core.running.waits import Awaiting
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import Cancel, Signalled
from ramet.core.stored.lookahead import NOTHING_AHEAD, Lookahead
from ramet.core.stored.messages_state import Awaited
from ramet.core.values.payloads import Serializer
from ramet.core.values.signatures import Signature

logger = logging.getLogger("ramet")

# An event for the code, with its `seq`, its time, and its time by the instance's clock.
Heard = tuple[int, ev.Event, float, float]
# An event of a stored history, after its `seq` and its time.
Stored = tuple[int, float, ev.Event]

# This many callbacks with no call and no event, beyond a few for each task, is taken to be polling.
_SPIN_STEPS = 100_000
# Finished tasks count too, but only up to this many, since a loop may create a task each round.
_SPIN_TASKS = 1_000_000
# More than the error, in seconds, that rounding can give a timer.
_ROUNDING = 1e-5
_ANSWERED = frozenset(
    {ev.ActivityScheduled, ev.ChildInitiated, ev.TimerStarted, ev.InstanceAsked, ev.UnwindStarted}
)


class Runner:
    """Create it when `RunStarted` has just been folded. `arguments` are the run's, decoded.

    With a `lookahead` the runner replays until `go_live`. If the instance holds errors, an
    unexpected error stops the code in the middle of its step.
    """

    __slots__ = (
        "_calls", "_cancel", "_clock", "_ending", "_epoch", "_events", "_first_seq", "_generation",
        "_holds_errors", "_idle_steps", "_instance", "_live", "_main", "_python_change",
        "_rewind_end", "_run_label", "_started_children", "_step", "_timer_due", "_watch",
        "awaiting", "barriers", "busy", "commands", "continuing", "definition", "ended", "errors",
        "indexes", "is_older_run", "loop", "mailboxes", "memo", "now", "published", "replaying",
        "rules", "run", "settled", "start", "stopped_by", "streamed", "unawaited", "views",
    )  # fmt: skip

    def __init__(
        self,
        definition: WorkflowDefinition,
        instance: InstanceState,
        arguments: tuple[Sequence[Any], Mapping[str, Any]],
        lookahead: Lookahead | None = None,
        settled: Settled | None = None,
    ) -> None:
        self.definition = definition
        self.start = instance.start
        self.run, self.is_older_run = instance.run, is_older_run(instance.run_format)
        self.rules, self.memo = instance.rules, instance.memo
        # Whether the code is taking a step that it has taken before.
        self.replaying = lookahead is not None
        self.now = instance.at
        self.commands: deque[Command] = deque()
        # How many of `commands` must be recorded before the instance reads another message.
        self.barriers = 0
        self.published: dict[str, str] = EMPTY_DICT
        # Values that are worked out only when they are stored.
        self.views: dict[str, Callable[[], str]] = EMPTY_DICT
        self.indexes: dict[str, int] = EMPTY_DICT
        # The calls that nothing has awaited yet, so that a missing `await` fails the run.
        self.unawaited: dict[object, tuple[str, Coroutine[Any, Any, Any]]] = {}
        # Most runs settle no value, so this is made when it is first needed.
        self.settled = settled
        # How many items the run has written to streams, and their size.
        self.streamed = 0, 0
        # Created on first use, since most runs await other instances only through plain calls.
        self.awaiting: Awaiting | None = None
        # Once the code has called continue_as_new(): the signature of what it called it on.
        self.continuing: Signature | None = None
        # Each failed ending, with the exception that caused it.
        self.errors: list[tuple[ev.RunEnded, BaseException]] = EMPTY_LIST
        self.ended = False
        # Why the code has been stopped in the middle of a step, if it has.
        self.stopped_by: Blocked | UnexpectedError | None = None
        # Whether the code can run on without any more events.
        self.busy = True
        self._holds_errors, self._first_seq = instance.holds_errors(), instance.seq
        self._watch: ErrorWatch | None = None
        self.loop = WorkflowLoop(self, self.start.key)  # type: ignore[abstract]

        self._instance = instance
        self._live = lookahead is None
        self._epoch = self._clock = instance.clock
        self._timer_due = -math.inf
        self._events: deque[Heard] = deque()
        self._step = self._idle_steps = self._rewind_end = 0
        self._calls: dict[int, Command] = {}
        # By name, and whether it is for requests.
        self.mailboxes: dict[tuple[str, bool], Mailbox] = EMPTY_DICT
        self._started_children: weakref.WeakSet[Command] | None = None
        self._ending: ev.RunEnded | None = None
        self._cancel: str | None = None
        self._python_change: PythonChange | None = None
        self._run_label = "" if self.run.run == 1 else f"~{self.run.run}"
        # Most runs use no patch and no generator, so this is made when it is first needed.
        self._generation: Generation | None = None
        if lookahead is not None:
            # A replay's errors are judged at its end, by the commands that were made before them.
            self._watch = self.error_watch
            if lookahead is not NOTHING_AHEAD:
                self._generation = Generation(self.start.key, self.run.run, lookahead)
                self._advance(self._generation)

        if instance.unread or instance.request_queues:
            self._open_mailboxes(lookahead)
        context = context_of_run(instance.run_format)
        self._main = self.loop.spawn(
            self._run_code(*arguments), context, self.start.id, is_main=True
        )
        if self.run.cancel is not None:
            self.loop.call_soon(self._request_cancel, self.run.cancel)

    def _open_mailboxes(self, lookahead: Lookahead | None) -> None:
        instance, self.mailboxes = self._instance, {}
        for name, signals in instance.unread.items():
            backlog = len(signals)
            if lookahead is not None and lookahead.rewinds:
                # Signals that a rewind covers are delivered when the rewind ends.
                backlog = sum(seq < lookahead.rewinds[0].to for seq, _ in signals)
            self.mailboxes[name, False] = Mailbox(instance, name, backlog)
        for name, requests in instance.request_queues.items():
            backlog = len(requests)
            if lookahead is not None and lookahead.rewinds:
                backlog = sum(seq < lookahead.rewinds[0].to for seq in requests.values())
            self.mailboxes[name, True] = RequestMailbox(instance, name, backlog)

    @property
    def error_watch(self) -> ErrorWatch | None:
        """`None` if the run holds no errors. Most runs meet none, so it is made on first use."""
        if self._watch is None and self._holds_errors:
            point = self._step + 1 if self._step else self._first_seq
            self._watch = ErrorWatch((*self.definition.raises, ContinueAsNew), self._step, point)
        return self._watch

    # What the machine calls.

    def note_python_change(self) -> None:
        """The run began on a Python whose `asyncio.wait_for` orders its work differently."""
        self._python_change = PythonChange(lambda: self.patched(DREW_ON_OTHER_PYTHON))

    def hear(self, seq: int, event: ev.Event) -> None:
        """Pass the code an event whose type is in `HEARD`."""
        at = self._instance.at
        heard = seq, event, at, at - self._instance.paused
        if self.ended:
            self._events.append(heard)
            self._drop_undelivered()
        elif type(event) is ev.ChildStarted and not (self.busy or self._awaits_start(event)):
            # It wakes no code, so the loop need not be entered for it.
            self._deliver(*heard)
        else:
            self.busy = True
            self._events.append(heard)

    def hear_after_rewind(self, put_off: list[Heard], number: int, end: int) -> None:
        """After a rewind's events are read, deliver those that the code must still hear."""
        self._rewind_end, self._run_label = max(self._rewind_end, end), f"~{self.run.run}.{number}"
        for command in self.commands:
            if isinstance(event := command.event, ev.ChildInitiated) and not event.named:
                event.id = self.child_id(event.step, event.index)
        self._events.extend(put_off)
        if self.ended:
            self._drop_undelivered()
        self.busy = not self.ended

    def drain(self, limit: int, folded: deque[Stored] = EMPTY_DEQUE) -> int:
        """Run the code for at most about `limit` callbacks, and return how many it took.

        Whenever the code waits for a call, it may take the next of `folded` and `replay` that.
        """
        loop, steps = self.loop, 0
        ready, events, outer = loop.ready, self._events, loop.enter()
        try:
            while steps < limit and not self.ended:
                if ready:
                    taken = loop.run_ready(1000)
                    steps += taken
                    self._idle_steps += taken
                    if self._idle_steps > _SPIN_STEPS:
                        self._check_spin()
                elif events and self._ending is None:
                    seq, event, at, clock = events.popleft()
                    self._deliver(seq, event, at, clock)
                    if loop.repeats is not None and not loop.repeats.note_event():
                        loop.repeats = None
                elif not (self.commands or self._calls):
                    self._check_endless_wait()
                    break
                elif folded and self._can_replay_in_loop(folded[0][2]):
                    seq, self._instance.at, event = folded.popleft()
                    self.busy = False
                    self.replay(seq, event)
                else:
                    break
                if self._ending is not None and not ready:
                    self._end(self._ending)
        finally:
            loop.leave(outer)
        self.busy = not self.ended and bool(ready or events)
        return steps

    def next_command(self, seq: int) -> ev.Event:
        """The event of the oldest command, which is about to be recorded at `seq`."""
        command = self.commands.popleft()
        self._adopt(command, seq)
        event = command.resolved() if command.targets else command.event
        if type(event) is ev.RunEnded and (unread := self._instance.unread):
            event.still_unread = {name: len(signals) for name, signals in unread.items()}
        return event

    def replay(self, seq: int, event: ev.Event) -> None:
        """Take one stored event, which has just been folded. The code must be drained."""
        if self._generation is not None:
            check_draws(self._generation.patches, self._python_change)
        if type(event) in ev.HEARD:
            self.hear(seq, event)
        elif ev.is_command(event):
            command = take_match(self.commands, event, seq)
            if self._python_change and self._python_change.used_wait_for:
                refuse_identical_calls(self.commands, event)
            if type(event) is ev.ChildInitiated:
                command.event = event
            self._adopt(command, seq)

    def go_live(self) -> None:
        """End the replay. Sets `stopped_by` if the replay met an error that must be held."""
        instance = self._instance
        if self._generation is not None:
            check_draws(self._generation.patches, self._python_change)
        if self.commands and not instance.calls_pending:
            act = describe_act(self.commands[0].event)
            raise Mismatch(f"the code now {act} where its history shows that it waited")
        if self.settled and self.settled.misfit and not instance.calls_pending:
            raise payload_misfit(PayloadError(self.settled.misfit))
        self._check_unread_results()
        self.replaying, self._live = False, True
        if self._watch is not None:
            self.stopped_by = self._watch.end_replay(
                calls_pending=instance.calls_pending,
                failed_step=instance.failed_step,
                retried_steps=instance.retried_steps if instance.cancel is None else (),
            )

    def take_patches(self) -> list[ev.Event]:
        """The patches among its commands, to be recorded out of turn. No replay matches them."""
        patches = [each for each in self.commands if type(each.event) is ev.Patched]
        for seq, patch in enumerate(patches, self._instance.seq):
            self.commands.remove(patch)
            self._adopt(patch, seq)
        return [patch.event for patch in patches]

    def command_of(self, call: int) -> Command | None:
        """The command of a call that has not been answered yet."""
        return self._calls.get(call)

    def awaited(self) -> tuple[Awaited, ...]:
        """The signals and requests that the code is waiting for."""
        return tuple(filter(None, (each.awaited() for each in self.mailboxes.values())))

    def close(self) -> None:
        self.ended, self.replaying, self.busy = True, True, False
        # A `finally` block must find no signal to take, since the next run is to get them.
        self.mailboxes.clear()
        self.loop.evict()
        for _, coroutine in self.unawaited.values():
            coroutine.close()
        self.unawaited.clear()
        self.commands.clear()
        self._calls.clear()
        self._events.clear()
        # These refer back to the runner. Clearing them frees it without the garbage collector.
        self.views, self.errors, self._holds_errors = EMPTY_DICT, EMPTY_LIST, False
        self._python_change = self._watch = self.stopped_by = None
        del self.loop, self._main

    # What workflow code calls, through `authoring`.

    def issue(self, command: Command) -> Command:
        watch = self._watch if sys.exception() is None else self.error_watch
        if (
            watch is not None
            and command.targets
            and (error := watch.error_behind(command)) is not None
        ):
            self.error_leaves(error)
        if not self.ended:
            self.commands.append(command)
            if type(command.event) not in INDEPENDENT:
                self.barriers += 1
            self._idle_steps = 0
            if watch is not None:
                watch.note_made(command)
            if (generation := self._generation) is not None and generation.ahead:
                self._advance(generation, commands=type(command.event) is not ev.Patched)
        return command

    def waiter(self, command: Command) -> asyncio.Future[None]:
        """A future that is done when there is news about a command."""
        self.loop.next_future_is_own = True
        future: asyncio.Future[None] = asyncio.Future(loop=self.loop)
        command.add_waiter(future)
        return future

    def begin_wait(self, call: Command, *, is_attached: bool) -> Awaiting:
        """Note that a task awaits another instance. The task must call `end` on the result."""
        self.awaiting = self.awaiting or Awaiting()
        self.awaiting.begin(call, is_attached=is_attached)
        return self.awaiting

    def child_id(self, step: str, index: int) -> str:
        return f"{self.start.id}|{step}{self._run_label}|{index}"

    def mailbox(self, name: str) -> Mailbox:
        if (name, False) not in self.mailboxes:
            self.mailboxes = self.mailboxes or {}
            self.mailboxes[name, False] = Mailbox(self._instance, name)
        return self.mailboxes[name, False]

    def request_mailbox(self, name: str) -> RequestMailbox:
        mailbox = self.mailboxes.get((name, True))
        if not isinstance(mailbox, RequestMailbox):
            self.mailboxes = self.mailboxes or {}
            mailbox = self.mailboxes[name, True] = RequestMailbox(self._instance, name)
        return mailbox

    def settling(self) -> Settled:
        if self.settled is None:
            self.settled = Settled()
        return self.settled

    def decode(
        self, serializer: Serializer, payload: str, source: int, ticket: str | None = None
    ) -> Any:
        """The value of a call, a signal or a request, the same on every replay: see `Settled`."""
        if serializer.generates or self.settled is not None:
            payload = self.settling().payload(serializer, source, payload, ticket)
        return serializer.decode(payload)

    @property
    def may_have_dropped_signals(self) -> bool:
        """Whether this replays an older run, which dropped signals that did not fit."""
        return self.replaying and self.is_older_run

    def decode_result(self, serializer: Serializer, payload: str, call: int) -> Any:
        """A result that does not fit its type blocks the instance. The code sees no error."""
        try:
            if self.settled is None and not serializer.generates:
                return serializer.decode(payload)
            return self.decode(serializer, payload, call)
        except PayloadError as error:
            self._stop(payload_misfit(error))
            raise Evicted from None

    def note_child_handle(self, call: Command) -> None:
        """For as long as the code has a handle on this child, it may ask for the result."""
        if self._started_children is None:
            self._started_children = weakref.WeakSet()
        self._started_children.add(call)

    def error_leaves(self, error: BaseException, *, ends_run: bool = False) -> None:
        """An error is leaving the function, a `saga()` or a task. It may stop the code here."""
        if (watch := self.error_watch) is None or self._cancel is not None or self.ended:
            return
        if unexpected := watch.judge(error, live=self._live, ends_run=ends_run):
            self._stop(unexpected)

    def patched(self, name: str) -> bool:
        generation = self._current_generation()
        if name not in generation.patches:
            generation.patches[name] = not self.replaying
            if not self.replaying:
                self.issue(Command(ev.Patched(name, generation.number)))
        return generation.patches[name]

    def random(self, purpose: str) -> random.Random:
        change = self._python_change
        make = (lambda seed: change.generator(seed, purpose)) if change else random.Random
        return self._current_generation().generator(purpose, make)

    def uuid_bits(self) -> int:
        bits = self.random("uuid").getrandbits(128)
        return self._current_generation().renewed(bits, self._step)

    # What the loop calls.

    def time(self) -> float:
        return max(self._clock - self._epoch, self._timer_due)

    def start_timer(self, delay: float, step: Step) -> None:
        if delay != delay:
            raise ValueError("a delay cannot be NaN, since its timer would never fire")
        if self._python_change:
            self._python_change.note_timer(step)
        if delay < float("inf"):
            command = Command(ev.TimerStarted(round(max(float(delay), 0.0), 6)), timer=step)
            self.issue(command)
            step.on_cancel = lambda: self._cancel_timer(command)

    def task_done(self, task: asyncio.Task[Any]) -> None:
        # `task.exception()` would silence asyncio's warning that nobody has retrieved it.
        error = task._exception  # noqa: SLF001
        if error is not None and (watch := self.error_watch) is not None:
            if getattr(task, "passes_errors_on", False):
                watch.note_raised(error)
            elif self.loop.has_waiter(task):
                watch.note_passed_on(error)
            else:
                self.error_leaves(error)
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

    # Internals.

    async def _run_code(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        signature = self.definition.signature
        try:
            assert self.definition.function is not None
            running = self.definition.function(*args, **kwargs)
            del args, kwargs
            result = await running
            output = signature.result.encode(result, self.rules.max_payload_size)
            ending = ev.RunEnded("completed", output)
        except BaseException as error:
            if self.ended:
                return
            ending = self._ending_for(error)
        # The history of a run that began under format 2 has no such cleanup before its end.
        if not self.ended and self.loop.generators and not self.is_older_run and not self._ending:
            try:
                await self.loop.generators.close_unfinished()
            except BaseException as error:
                if self.ended:
                    return
                ending = self._ending_for(error)
        self._ending = self._ending or ending
        if not self.ended:
            del self.loop.tasks[self._main.number]

    def _ending_for(self, error: BaseException) -> ev.RunEnded:
        if ending := endings.continued(error):
            return ending
        if self._cancel is not None:
            return endings.cancelled(self._cancel, error)
        self.error_leaves(error, ends_run=True)
        ending = endings.failed(error, self.unawaited.values())
        self.errors = [*self.errors, (ending, error)]
        return ending

    def _end(self, ending: ev.RunEnded) -> None:
        succeeded = ending.ending in ("completed", "continued")
        if (
            succeeded
            and self.unawaited
            and (advice := endings.missing_await(self.unawaited.values()))
        ):
            ending = self._ending_for(UsageError(advice))
            ending.permanent = True
        signature = self.continuing if ending.version else self.definition.signature
        self.issue(Command(ending, signature))
        self.ended = True
        if self._events:
            self._drop_undelivered()

    def _stop(self, reason: Blocked | UnexpectedError) -> None:
        """Stop in mid-step. The code's later actions are ignored, and no command is recorded."""
        self.stopped_by = self.stopped_by or reason
        self.ended = self.replaying = True

    def _drop_undelivered(self) -> None:
        """After a hold or a rewind the code may return before it hears of calls that have ended.

        Nobody will get those results, so the calls are undone, as they would be if still in flight.
        """
        ending = self.commands[-1].event if self.commands else None
        if not isinstance(ending, ev.RunEnded) or ending.ending not in ("completed", "continued"):
            return
        for _, event, _, _ in self._events:
            # A child that is open carries over into the next run, with its effects.
            child = isinstance(event, ev.ChildEnded) and ending.ending == "completed"
            is_result = child or isinstance(event, ev.ActivityCompleted)
            call = self._calls.get(getattr(event, "call", 0))
            if is_result and call:
                self.commands.insert(-1, Command(ev.CallCancelled(0), targets=(call,)))
                self.barriers += 1
        self._events.clear()

    def _check_spin(self) -> None:
        if self._idle_steps > _SPIN_STEPS + 10 * min(self.loop.created, _SPIN_TASKS):
            error = LimitExceeded(
                "the workflow keeps running without waiting for anything, as a loop on "
                "asyncio.sleep(0) does. Wait for a signal, an event or a real sleep instead."
            )
            self._end(self._ending or self._ending_for(error))

    def _check_endless_wait(self) -> None:
        # The history of a run that began under format 2 may go on with a cancel.
        if not self.is_older_run and not any(each.is_awaited for each in self.mailboxes.values()):
            tasks = list(self.loop.tasks.values())
            if error := endless_waits.error_for(tasks, self.definition.function.__module__):
                self._end(self._ending_for(error))

    def _check_unread_results(self) -> None:
        """Check results that the code has yet to read, so that a misfit fails the replay."""
        for call in sorted(self._started_children or (), key=lambda call: call.seq):
            if isinstance(call.answer, ev.ChildCompleted) and call.signature is not None:
                assert call.answer.report.output is not None
                try:
                    call.signature.result.decode(call.answer.report.output)
                except PayloadError as error:
                    raise payload_misfit(error) from None

    def _current_generation(self) -> Generation:
        if self._generation is None:
            self._generation = Generation(self.start.key, self.run.run, NOTHING_AHEAD)
        return self._generation

    def _advance(self, generation: Generation, commands: int = 0) -> None:
        if mark := generation.advance(self._step, commands):
            self.now, self._clock = max(self.now, mark.at), max(self._clock, mark.clock)
            self._rewind_end = mark.end or mark.seq
        if generation.is_new(self._step):
            self.replaying = False

    def _adopt(self, command: Command, seq: int) -> None:
        kind = type(command.event)
        command.seq = seq
        if kind not in INDEPENDENT:
            self.barriers -= 1
        if kind in _ANSWERED:
            self._calls[seq] = command
        elif kind is ev.CallCancelled and command.targets[0].timer is not None:
            self._calls.pop(command.targets[0].seq, None)
        if (watch := self.error_watch if command.targets else self._watch) is not None:
            watch.note_recorded(command)

    def _can_replay_in_loop(self, event: ev.Event) -> bool:
        """Other events need values compared, and a validator must not run in the run's loop."""
        if type(event) in ev.HEARD:
            return True
        return bool(self.commands) and self.commands[0].event == event and not self._python_change

    def _awaits_start(self, event: ev.ChildStarted) -> bool:
        return event.call in self._calls and self._calls[event.call].awaits_start

    def _deliver(self, seq: int, event: Any, at: float, clock: float) -> None:
        self._step, self._idle_steps = seq, 0
        if seq > self._rewind_end:
            self.now, self._clock = at, clock
        if self._watch is not None:
            self._watch.note_step(seq, max(seq, self._rewind_end) + 1)
        if self._generation is not None and self.replaying:
            self._advance(self._generation)
        if self._python_change:
            self._python_change.note_event()
        kind = type(event)
        if kind in ev.ANSWERS:
            if command := self._calls.pop(event.call, None):
                command.answer = event
                if self.awaiting is not None:
                    self.awaiting.unawaited.pop(command, None)
                if command.timer is not None:
                    self._fire(command.timer)
                command.wake()
        elif kind is ev.ChildStarted:
            if command := self._calls.get(event.call):
                command.started = event
                if command.awaits_start:
                    command.wake()
        elif kind is ev.SignalReceived:
            self.mailbox(event.name).announce()
        elif kind is ev.RequestReceived:
            request = ev.OpenRequest(seq, event.name, event.payload, event.ticket)
            self.request_mailbox(event.name).add(request)
        elif kind is ev.CancelRequested:
            self._request_cancel(event.reason)
        elif command := self._calls.get(event.call):
            if event.key is None or _needs_no_reply(command.event):
                self._calls.pop(event.call).answer = event
            else:
                command.reached = event
            command.wake()

    def _fire(self, timer: Step) -> None:
        # A delay is stored rounded, so the clock may be just short of when the timer was due. Code
        # that checks the clock, as anyio's deadlines do, would start another timer of no length.
        if 0 < timer.due - self.time() < _ROUNDING and not self.is_older_run:
            self._timer_due = timer.due
        timer.on_cancel = None
        self.loop.ready.append(timer)

    def _cancel_timer(self, timer: Command) -> None:
        self.issue(Command(ev.CallCancelled(0), targets=(timer,)))

    def _request_cancel(self, reason: str) -> None:
        self._cancel = reason
        if not self._main.cancel(reason) and self._ending and self._ending.ending == "continued":
            # Otherwise a run that continues as new without ever awaiting could never be cancelled.
            self._ending = endings.cancelled(reason)


def _needs_no_reply(asked: ev.Event) -> bool:
    return isinstance(getattr(asked, "message", None), Signalled | Cancel)


def current_runner() -> Runner | None:
    runner: Runner | None = this_thread.host
    return runner


def require_runner(what: str) -> Runner:
    runner = current_runner()
    if runner is None:
        raise UsageError(f"{what} works only inside a workflow")
    return runner
