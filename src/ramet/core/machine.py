"""The machine of one instance: its state, and its runner while the code is running.

The owner has a `Replay` read any stored history, then gives the machine messages and lets it work.
All work is measured in **effort**, so that no instance can make a commit long or large.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace

from ramet.core.empty import EMPTY_DICT, EMPTY_LIST
from ramet.core.errors import PayloadError
from ramet.core.format_2 import context_of_run
from ramet.core.running import fit, python_change
from ramet.core.running.commands import Blocked, Mismatch, payload_misfit
from ramet.core.running.definitions import Catalogue, NoCode, WorkflowDefinition
from ramet.core.running.holds import recording
from ramet.core.running.holds.errors import UnexpectedError
from ramet.core.running.runner import Runner
from ramet.core.running.waits import awaits_plain_attempt, waits_of
from ramet.core.state import (
    endings,
    history_size,
    limits,
    pending,
    receiving,
    reconciling,
    rewinding,
)
from ramet.core.state.calls import ActivityCall
from ramet.core.state.folding import record
from ramet.core.state.instance import InstanceState
from ramet.core.state.messages import delivery
from ramet.core.state.reconciling import reconcile
from ramet.core.stored import events as ev
from ramet.core.stored import inbox as msg
from ramet.core.stored.messages_state import SignalState, encode_signal_state
from ramet.core.stored.routes import ANY_QUEUE, ANY_VERSION
from ramet.core.stored.traits import TRAITS
from ramet.core.values.signatures import Arguments

# A unit of effort is about one event. These convert steps of the code, and bytes, into it.
STEPS_PER_UNIT = 4
BYTES_PER_UNIT = 4096
# Callbacks enough for most steps.
_BRIEF_STEP = 12
# With more calls than this waiting to be recorded, messages go first.
_BACKLOG = 64
# A graph's view lists all its steps, so storing it at every step would have a quadratic cost. Views
# above this size are therefore stored at a limited rate.
_SMALL_VIEWS = 8192
_VIEW_BYTES_PER_SECOND = 200_000
_MESSAGING = ev.RequestAnswered, ev.StreamWritten


def _forget_signals_read(instance: InstanceState, stored: SignalState) -> None:
    """Take the signals that the code would have taken, had it been replayed."""
    if instance.phase == "running" or not instance.listening:
        for name, signals in list(instance.unread.items()):
            for _ in range(len(signals) - stored.unread.get(name, (0, 0))[0]):
                instance.take_signal(name)


class Machine:
    __slots__ = (
        "_bytes_counted", "_catalogue", "_errors", "_hold_recorder", "_views_due", "_warned_run",
        "has_tried_code", "instance", "mismatch", "next_size_check", "published", "runner",
        "stored_signal_state", "views_are_behind",
    )  # fmt: skip

    def __init__(self, start: msg.Start, catalogue: Catalogue) -> None:
        self.instance = InstanceState(start)
        self.instance.worker_on_error = catalogue.on_error
        self.runner: Runner | None = None
        # The payload of each query. A change replaces the dict, so `is` can detect changes.
        self.published: dict[str, str] = EMPTY_DICT
        # Why this worker's code cannot run the instance.
        self.mismatch: str | None = None
        # Whether this worker has tried the code. Until then, an empty `mismatch` proves nothing.
        self.has_tried_code = False
        # The exception behind each failed run or hold of the code, until it has been logged.
        self._errors: list[tuple[ev.Event, BaseException]] = EMPTY_LIST
        # The signal state in the row at load time. Only code can tell which signals were read.
        self.stored_signal_state: SignalState | None = None
        self._catalogue = catalogue
        # Most instances are never held, so this is made when it is first needed.
        self._hold_recorder: recording.HoldRecorder | None = None
        # The last run that got a warning about its history's size, and the size to check at next.
        self._warned_run = self.next_size_check = 0
        # When large views may next be stored, and whether a turn has left them out until then.
        self._views_due, self.views_are_behind = 0.0, False
        # How many bytes of the instance's output have been counted as effort.
        self._bytes_counted = 0

    @property
    def _holds(self) -> recording.HoldRecorder:
        if self._hold_recorder is None:
            self._hold_recorder = recording.HoldRecorder(self.instance)
        return self._hold_recorder

    def take_over(self, known_attempts: Collection[int]) -> None:
        """Carry on from a history that has been replayed to its end."""
        instance, outbox = self.instance, self.instance.outbox
        if (runner := self.runner) is not None:
            if isinstance(runner.stopped_by, UnexpectedError):
                self._holds.note_error(runner, runner.stopped_by)
                self.drop_code()
            elif recording.is_still_full(instance):
                self.drop_code()
        if self.runner is None and instance.unread and self.stored_signal_state is not None:
            _forget_signals_read(instance, self.stored_signal_state)
        if history_size.is_past_a_fifth(instance):
            self._warned_run = instance.run.run
        if not instance.has_closed:
            endings.forget_kept(instance)
        if instance.phase == "closed":
            outbox.last_report = instance.report()
        for call in instance.calls.values():
            if isinstance(call, ActivityCall) and call.serial:
                call.sent = call.serial in known_attempts
                call.maybe_ran |= not call.sent
        outbox.reconcile_later(instance.calls)
        outbox.newly_stranded.clear()
        outbox.changed_holds.clear()
        outbox.changed_pending.clear()
        outbox.memo_changed = False
        self._bytes_counted = instance.size

    # Current state.

    @property
    def lacks_code(self) -> bool:
        """Whether the code should be running, but is missing, blocked or held."""
        instance = self.instance
        if instance.phase != "running":
            return False
        if instance.rewinding is not None:
            # A rewind runs no code, but needs the definition to decide whether to hold a call.
            return self.definition() is None
        return self.runner is None or msg.CODE in instance.holds

    @property
    def is_ending(self) -> bool:
        """Whether its code has ended, and that has yet to be recorded."""
        return self.runner is not None and self.runner.ended

    @property
    def is_held(self) -> bool:
        """Whether its code waits for an operator or a new worker, and for nothing else."""
        return msg.CODE in self.instance.holds and self.mismatch is None

    @property
    def has_code(self) -> bool:
        """Whether this worker can run the instance from its current state."""
        if self.instance.phase == "waiting":
            return self.mismatch is None and self.definition() is not None
        return self.instance.phase != "running" or not self.lacks_code

    @property
    def paused(self) -> bool:
        """Whether the instance accepts only control messages."""
        instance = self.instance
        may_lack_code = self.runner is None or instance.holds
        return instance.suspended_at is not None or bool(may_lack_code and self.lacks_code)

    @property
    def can_read_messages(self) -> bool:
        """Whether the code has finished its step, and all its barriers are recorded."""
        runner = self.runner
        return runner is None or self.paused or not (runner.barriers or runner.busy)

    def signals(self) -> str | None:
        """An encoded `SignalState`, or `None` if there is nothing to say, as for most instances."""
        instance, runner, stored = self.instance, self.runner, self.stored_signal_state
        has_had_any = instance.signals or instance.passed_over or stored
        if not has_had_any and (runner is None or not runner.mailboxes):
            return None
        waiting_for = runner.awaited() if runner is not None and runner.mailboxes else ()
        if runner is None and stored and self.lacks_code and not self.has_tried_code:
            waiting_for = stored.waiting_for
        set_aside = instance.signals.set_aside.counts if instance.signals else {}
        if not (waiting_for or instance.unread or instance.passed_over or set_aside):
            return None
        state = SignalState(
            waiting_for,
            {name: (len(each), each[0][0]) for name, each in sorted(instance.unread.items())},
            {name: count for name, (count, _) in instance.passed_over.items()},
            dict(sorted(set_aside.items())),
        )
        return encode_signal_state(state)

    def waits(self) -> str | None:
        """An encoded `Waits`, or `None` if there is nothing to say."""
        if (runner := self.runner) is None:
            return None
        if runner.awaiting is None and awaits_plain_attempt(self.instance):
            return None
        is_idle = not (runner.busy or runner.commands)
        listens = bool(runner.mailboxes and runner.awaited())
        return waits_of(self.instance, runner.awaiting, is_idle=is_idle, listens=listens)

    def wake_at(self) -> float | None:
        """When the instance next has work to do, if no message arrives first."""
        instance = self.instance
        if instance.suspended_at is not None:
            return None
        times = []
        if instance.timers and (timer := instance.next_timer()):
            times.append(timer[0])
        if instance.rules.timeout is not None and (deadline := instance.deadline) is not None:
            times.append(deadline)
        if instance.phase == "waiting" and not instance.awaits_place:
            times.append(instance.not_before + instance.paused)
        if self.views_are_behind and self.runner is not None:
            times.append(self._views_due)
        return min(times) if times else None

    # Live.

    def begin(self) -> bool:
        """Begin a run that is waiting, if its time has come and fitting code is here.

        For a run that has been replayed: record that its code is held, or no longer is.
        """
        instance = self.instance
        if instance.suspended_at is not None:
            return False
        if instance.phase != "waiting":
            return instance.phase == "running" and self._update_holds()
        if self.mismatch is not None:
            return False
        if instance.start.queue_unsettled and (definition := self.definition()):
            queue = definition.queue or instance.start.queue
            instance.start = replace(instance.start, queue=queue, queue_unsettled=False)
        definition = self.definition()
        if definition is None or instance.not_before + instance.paused > instance.at:
            return False
        is_new_here = instance.run.run == 1 or instance.run.from_version is not None
        if is_new_here and (refusal := self._catalogue.refused.get(definition)):
            self.mismatch, self.has_tried_code = refusal, True
            return False
        if instance.start.priority_unsettled and (priority := definition.priority) is not None:
            instance.start = replace(instance.start, priority=priority, priority_unsettled=False)
        by_name = instance.version == ANY_VERSION
        settled = definition.signature.settle(instance.run.arguments, by_name=by_name)
        if not (arguments := self.decode_input(definition, settled)):
            return False
        limited = definition.limits or instance.start.limits or instance.place
        if limited and not limits.may_begin(instance, definition.limits):
            return False
        event = ev.RunStarted(
            old_wait_for=python_change.OLD_WAIT_FOR, settled=settled, format=ev.RUN_FORMAT
        )
        if self.published:
            event.published = json.encode(self.published).decode()
        if by_name:
            chosen = {name: getattr(instance.rules, name) for name in instance.rules.chosen}
            event.version, event.rules = definition.version, replace(definition.rules, **chosen)
        record(instance, event)
        history_size.raise_limits(instance, definition.rules)
        self.next_size_check = history_size.next_check(instance)
        self.runner = instance.outbox.listener = Runner(definition, instance, arguments)
        return True

    def check_input(self) -> None:
        """Set `mismatch` if the run is waiting to begin, and its input does not fit the code."""
        if self.instance.phase == "waiting" and (definition := self.definition()):
            self.decode_input(definition)

    def can_receive(self, message: msg.Message) -> bool:
        """A paused instance reads only control messages. A resolve needs the call's type too."""
        if not self.paused:
            return True
        if type(message) is msg.ResolveHold and receiving.is_current(self.instance, message):
            return self._holds.signature_of(message.call, self.runner, self._catalogue) is not None
        if TRAITS[type(message)].control:
            return True
        return recording.ends_automatic_retry(self.instance, message)

    def receive(self, message: msg.Message) -> None:
        instance = self.instance
        # The two commonest messages need nothing of what follows.
        if type(message) is msg.Succeeded:
            receiving.take_result(instance, message)
            return
        if type(message) is msg.Reported and instance.ending is None:
            receiving.take_report(instance, message.call, message.report, message.counts)
            return
        if type(message) is msg.Complete:
            if reason := pending.refusal(instance, message) or self._misfit(message):
                pending.refuse(instance, message, reason)
            else:
                pending.accept(instance, message)
            return
        if type(message) is msg.ResolveHold and receiving.is_current(instance, message):
            signature = self._holds.signature_of(message.call, self.runner, self._catalogue)
            if not recording.accepts(instance, message, signature):
                return
        if isinstance(message, msg.HoldAnswer) and message.call == msg.CODE:
            # Forget the error, since the next replay of the code takes the answer into account.
            self._holds.forget_error()
        code_runs = self.runner is not None and msg.CODE not in instance.holds
        receiving.receive(instance, message, code_runs=code_runs, should_hold=self._should_hold)
        if instance.ending is not None:
            self.drop_code()

    def rewind(self, request: msg.Rewind, committed: Iterable[ev.Chunk]) -> None:
        """`committed` is what the database has of the current run's history."""
        instance = self.instance
        newer = [ev.Chunk(each.seq, instance.at, each.events) for each in instance.new_entries()]
        # A worker that has unknowingly lost its lease may have read the next owner's events.
        end = newer[0].seq if newer else instance.seq
        ours = [chunk for chunk in committed if chunk.seq < end]
        listener, instance.outbox.listener = instance.outbox.listener, None
        if rewinding.rewind(instance, request, [*ours, *newer]):
            self.drop_code()
            self._holds.forget_error()
            self.mismatch, self.has_tried_code = None, True
        else:
            instance.outbox.listener = listener

    def work(self, effort: int, messages_wait: bool) -> int:
        """Do what follows from the events so far, and return the effort left over.

        A long backlog of calls gives way to messages, so that a huge gather drains as it fills.
        """
        instance, outbox = self.instance, self.instance.outbox
        suspended = instance.suspended_at is not None
        while effort > 0:
            runner = self.runner
            if instance.size + outbox.size - self._bytes_counted >= BYTES_PER_UNIT:
                effort -= (instance.size + outbox.size - self._bytes_counted) // BYTES_PER_UNIT
                self._bytes_counted = instance.size + outbox.size
            elif (
                (runner is None or instance.holds)
                and instance.phase == "running"
                and not suspended
                and self.lacks_code
            ):
                break
            elif outbox.to_reconcile:
                if call := instance.calls.get(outbox.to_reconcile.popleft()):
                    seq = instance.seq
                    reconcile(instance, call)
                    effort -= instance.seq - seq
            elif suspended:
                break
            elif runner is None:
                if not endings.progress(instance):
                    break
                effort -= 1
            elif runner.busy or (runner.settled and runner.settled.unrecorded):
                effort -= runner.drain(effort * STEPS_PER_UNIT) // STEPS_PER_UNIT
                if runner.stopped_by is not None or runner.settled:
                    self._handle_step_outcome(runner)
            elif runner.commands:
                if messages_wait and not runner.barriers and len(runner.commands) > _BACKLOG:
                    # A rewind must know that these commands are older than the next events.
                    self.note_pending_calls()
                    break
                self._record_command(runner)
                effort -= 1
            elif instance.index.unwinds_to_step and endings.progress(instance):
                effort -= 1
            else:
                break
        return effort

    def step(self) -> int:
        """If `work` would first run the code, do only that, briefly. Returns the effort spent."""
        instance, runner = self.instance, self.runner
        if runner is None or not runner.busy or instance.outbox.to_reconcile:
            return 0
        if instance.suspended_at is not None or instance.holds:
            return 0
        steps = runner.drain(_BRIEF_STEP)
        if runner.stopped_by is not None or runner.settled:
            self._handle_step_outcome(runner)
        return steps // STEPS_PER_UNIT

    def _handle_step_outcome(self, runner: Runner) -> None:
        """Block or hold code that stopped in mid-step; otherwise record its settled values."""
        if isinstance(runner.stopped_by, Blocked):
            self._block_live(runner.stopped_by)
        elif runner.stopped_by is not None:
            self._holds.note_error(runner, runner.stopped_by)
            self.drop_code()
            self._update_holds()
        else:
            for event in runner.settling().take_unrecorded(self.instance.start.id):
                record(self.instance, event)

    def _update_holds(self) -> bool:
        self._errors = self._errors or []
        return self._holds.update(self._errors, code_runs=self.runner is not None)

    def _record_command(self, runner: Runner) -> None:
        instance = self.instance
        if instance.size >= self.next_size_check and self._stop_at_history_limit():
            return
        command = runner.commands[0]
        unlisted = command.definition and command.definition not in self._catalogue.listed
        if unlisted and (clash := fit.clash(self._catalogue, instance.start, command)):
            self._block_live(clash)
            return
        event = runner.next_command(instance.seq)
        if not command.definition and isinstance(event, _MESSAGING):
            delivery.carry_out(instance, event)
        seq = record(instance, event)
        # Act at once, so that no commit contains a call without its attempt.
        if type(call := instance.calls.get(seq)) is ActivityCall:
            reconciling.send_attempt(instance, call)
        elif call is not None:
            reconcile(instance, call)
        elif instance.ending is not None:
            self.drop_code()
        if instance.lookahead.new_step is not None:
            # The history shows the new step, if only in part, so no replay may take it as new.
            # Its patches must therefore be in this commit, while its other calls can be pending.
            for patch in runner.take_patches():
                record(instance, patch)
            record(instance, ev.CallsPending(False))

    def fire_timer(self, until: float) -> bool:
        """Fire one timer, if one is due by `until`."""
        instance = self.instance
        timer = instance.next_timer() if instance.timers else None
        if timer is None or timer[0] > until or self.paused:
            return False
        receiving.fire_timer(instance, timer[1])
        return True

    def stop_at_limit(self) -> bool:
        """Stop the code if it is past its deadline or a history limit, and say whether it was."""
        instance = self.instance
        if (deadline := instance.deadline) is not None and deadline <= instance.at:
            receiving.time_out(instance)
            self.drop_code()
            return True
        near = self.runner is not None and instance.size >= self.next_size_check
        return near and instance.suspended_at is None and self._stop_at_history_limit()

    def finish_turn(self) -> None:
        """Pass on what has changed: published values, and a closed instance's report."""
        if (runner := self.runner) is None:
            endings.report_to_parent(self.instance)
        elif runner.views and not runner.published and self._may_put_off_views():
            self.views_are_behind = True
        elif runner.published or runner.views:
            self._take_published(runner)

    def _may_put_off_views(self) -> bool:
        """Whether the views were stored recently, and an attempt or a child may change them."""
        instance, index = self.instance, self.instance.index
        if instance.at >= self._views_due or instance.holds or self.paused:
            return False
        return bool(index.in_flight or index.in_flight_without_undo or index.open_children)

    def note_pending_calls(self) -> None:
        """Before a commit: record whether the code is ahead of its history, so a replay may be."""
        runner, instance = self.runner, self.instance
        if runner is not None and (runner.busy or runner.commands or instance.calls_pending):
            pending = runner.busy or bool(runner.commands)
            if pending != instance.calls_pending and msg.CODE not in instance.holds:
                record(instance, ev.CallsPending(pending))

    def drop_code(self) -> None:
        if self.runner is not None:
            runner, self.runner, self.instance.outbox.listener = self.runner, None, None
            if runner.published or runner.views:
                self._take_published(runner)
            if self.instance.holds:
                self._holds.note_signatures(runner)
            if runner.errors and not runner.replaying:
                self._errors = self._errors + runner.errors
            runner.close()

    def take_error(self, ending: ev.RunEnded | ev.CodeHeld) -> BaseException | None:
        """The exception that caused this event, if the code raised one."""
        error = next((error for each, error in self._errors if each is ending), None)
        self._errors = [pair for pair in self._errors if pair[0] is not ending]
        return error

    def _take_published(self, runner: Runner) -> None:
        if not runner.replaying:
            views = {name: view() for name, view in runner.views.items()}
            self.published = {**self.published, **runner.published, **views}
            runner.published.clear()
            size = sum(map(len, views.values()))
            pause = size / _VIEW_BYTES_PER_SECOND if size > _SMALL_VIEWS else 0
            self._views_due, self.views_are_behind = self.instance.at + pause, False

    def _stop_at_history_limit(self) -> bool:
        instance = self.instance
        self.next_size_check = history_size.next_check(instance)
        if not history_size.is_past_a_fifth(instance):
            return False
        if history_size.is_full(instance):
            history_size.stop(instance)
            self.drop_code()
            return True
        if self._warned_run != instance.run.run:
            self._warned_run = instance.run.run
            history_size.warn(instance)
        return False

    # Code that does not fit.

    def withhold_code(self, reason: str, *, answers_follow: bool) -> None:
        """Block the instance, because this worker cannot decrypt one of its values.

        If answers will be recorded that the code has not heard, a replay will make further calls.
        """
        is_live = self.instance.outbox.listener is not None
        if is_live:
            if not answers_follow:
                self.note_pending_calls()
            elif not self.instance.calls_pending:
                record(self.instance, ev.CallsPending(True))
        self.drop_code()
        self._holds.forget_error()
        self._catalogue = NoCode()
        self.instance.worker_on_error = self._catalogue.on_error
        self.mismatch = reason

    def definition(self) -> WorkflowDefinition | None:
        start = self.instance.start
        queue = ANY_QUEUE if start.queue_unsettled else start.queue
        return self._catalogue.workflow(queue, start.workflow, self.instance.version)

    def decode_input(
        self, definition: WorkflowDefinition, settled: Arguments | None = None
    ) -> tuple[Sequence[Any], Mapping[str, Any]] | None:
        self.has_tried_code = True
        try:
            # A run that has yet to begin will begin under this release.
            began = self.instance.run_format if self.instance.phase == "running" else ev.RUN_FORMAT
            arguments = settled or self.instance.run.arguments
            return context_of_run(began).run(definition.signature.decode, arguments)
        except PayloadError as error:
            self.block(payload_misfit(error))
            return None

    def _block_live(self, problem: Blocked) -> None:
        """Block in mid-step. Calls are marked as pending, since fixed code will make more."""
        if not self.instance.calls_pending:
            record(self.instance, ev.CallsPending(True))
        self.block(problem)

    def block(self, problem: Mismatch | Blocked) -> None:
        self.mismatch = fit.explain(self.instance, problem)
        self.drop_code()

    def _misfit(self, completion: msg.Complete) -> str | None:
        """A worker without the activity's code relies on the sender's check against its schema."""
        signature = self._holds.signature_of(completion.call, self.runner, self._catalogue)
        try:
            if signature and completion.result is not None and not completion.undo:
                signature.check_result(completion.result)
        except PayloadError as error:
            return f"{pending.MISFIT}{error}"
        return None

    def _should_hold(self, call: ActivityCall, failed: msg.Failed) -> bool:
        holds = self.instance.holds_failure(call, unknown=failed.unknown)
        return holds and not recording.is_expected(failed, self.definition())
