"""The machine of one instance: its state, and its runner while the code is running.

Its owner first feeds it the stored history, if there is one, and then gives it messages and lets it
work. All work is measured in **effort**, so that no instance can make a commit long or large.
"""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ramet.core.errors import PayloadError
from ramet.core.policies import sentence
from ramet.core.running.commands import Blocked, Command, Mismatch
from ramet.core.running.definitions import ActivityDefinition, Catalogue, WorkflowDefinition
from ramet.core.running.python_change import OLD_WAIT_FOR
from ramet.core.running.runner import Runner, payload_misfit
from ramet.core.state import endings, history_size, receiving
from ramet.core.state.calls import ActivityCall
from ramet.core.state.folding import fold, record
from ramet.core.state.instance import InstanceState
from ramet.core.state.reconciling import reconcile
from ramet.core.stored import events as ev
from ramet.core.stored import messages as msg
from ramet.core.stored.routes import ANY_QUEUE, ANY_VERSION
from ramet.core.values.signatures import Arguments

# A unit of effort is about one event. These convert steps of the code, and bytes, into it.
_STEPS_PER_UNIT = 4
BYTES_PER_UNIT = 4096
# With more calls than this waiting to be recorded, messages go first.
_BACKLOG = 64


class Machine:
    def __init__(self, start: msg.Start, catalogue: Catalogue) -> None:
        self.instance = InstanceState(start)
        self.runner: Runner | None = None
        # The payload of each query. It is replaced, never changed, so a change is seen by identity.
        self.published: dict[str, str] = {}
        # Why the code that this worker has cannot take the instance on.
        self.mismatch: str | None = None
        # The exception behind each failed run, until it has been logged.
        self._errors: list[tuple[ev.RunEnded, BaseException]] = []
        self._catalogue = catalogue
        self._stored: deque[tuple[int, float, ev.Event]] = deque()
        self._replayed_run = 0
        self._patches: Collection[str] = ()
        # The run whose history has been warned of, and the size at which to look at that again.
        self._warned_run = self._harmless_size = 0
        # How many of the bytes that it has produced have been counted as effort.
        self._bytes_counted = 0

    # Reading a stored history back.

    def expect_replay(self, run: int, patches: Collection[str]) -> None:
        """Have the code of this run replayed as its events are read."""
        self._replayed_run, self._patches = run, patches

    def feed(self, seq: int, at: float, events: Iterable[ev.Event]) -> None:
        self._stored.extend((seq + offset, at, event) for offset, event in enumerate(events))

    def read(self, effort: int) -> bool:
        """Read on in what has been fed. Returns whether all of it has been read."""
        instance, stored = self.instance, self._stored
        while effort > 0:
            runner = self.runner
            if runner is not None and runner.busy:
                effort -= runner.drain(effort * _STEPS_PER_UNIT) // _STEPS_PER_UNIT
                if runner.blocked is not None:
                    self._block(runner.blocked)
                continue
            if not stored:
                instance.outbox.to_reconcile.clear()
                return True
            seq, instance.at, event = stored.popleft()
            instance.seq = seq
            fold(instance, event)
            effort -= 1
            if runner is not None:
                try:
                    runner.replay(seq, event)
                except Mismatch as mismatch:
                    self._block(mismatch)
                if instance.phase != "running":
                    self.drop_code()
            elif type(event) is ev.RunStarted and instance.run.run == self._replayed_run:
                self._begin_replay(event)
        return False

    def _begin_replay(self, event: ev.RunStarted) -> None:
        if (definition := self._definition()) and (arguments := self._decode_input(definition)):
            self.runner = Runner(
                definition, self.instance, arguments, replaying=True, patches=self._patches
            )
            if event.old_wait_for != OLD_WAIT_FOR:
                self.runner.note_python_change()

    def go_live(self, known_attempts: Collection[int]) -> None:
        """End the reading. An attempt that is out and not known was lost with its worker."""
        instance, outbox = self.instance, self.instance.outbox
        if self.runner is not None:
            try:
                self.runner.go_live()
                outbox.listener = self.runner.hear
            except (Mismatch, Blocked) as problem:
                self._block(problem)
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
        outbox.to_reconcile.extend(instance.calls)
        outbox.newly_stranded.clear()
        self._bytes_counted = instance.size

    # How it stands.

    @property
    def lacks_code(self) -> bool:
        """Whether its code has begun, and cannot be run here."""
        return self.runner is None and self.instance.phase == "running"

    @property
    def has_code(self) -> bool:
        """Whether this worker can take the instance on from where it stands."""
        if self.instance.phase == "waiting":
            return self.mismatch is None and self._definition() is not None
        return not self.lacks_code

    @property
    def paused(self) -> bool:
        """Whether only control messages can act on it."""
        return self.instance.suspended_at is not None or (self.runner is None and self.lacks_code)

    @property
    def can_read_messages(self) -> bool:
        """Whether the code has caught up far enough for that."""
        runner = self.runner
        return runner is None or self.paused or not (runner.barriers or runner.busy)

    def wake_at(self) -> float | None:
        """When time alone will next give it something to do."""
        instance = self.instance
        if instance.suspended_at is not None:
            return None
        times = []
        if instance.timers and (timer := instance.next_timer()):
            times.append(timer[0])
        if instance.rules.timeout is not None and (deadline := instance.deadline) is not None:
            times.append(deadline)
        if instance.phase == "waiting":
            times.append(instance.not_before + instance.paused)
        return min(times) if times else None

    # Live.

    def begin(self) -> bool:
        """Begin a run that is waiting, if its time has come and fitting code is here."""
        instance = self.instance
        if instance.phase != "waiting" or instance.suspended or self.mismatch is not None:
            return False
        if instance.start.queue_unsettled and (definition := self._definition()):
            queue = definition.queue or instance.start.queue
            instance.start = replace(instance.start, queue=queue, queue_unsettled=False)
        definition = self._definition()
        if definition is None or instance.not_before + instance.paused > instance.at:
            return False
        by_name = instance.version == ANY_VERSION
        settled = definition.signature.settle(instance.run.arguments, by_name=by_name)
        if not (arguments := self._decode_input(definition, settled)):
            return False
        event = ev.RunStarted(old_wait_for=OLD_WAIT_FOR, settled=settled)
        if by_name:
            chosen = {name: getattr(instance.rules, name) for name in instance.rules.chosen}
            event.version, event.rules = definition.version, replace(definition.rules, **chosen)
        record(instance, event)
        self.runner = Runner(definition, instance, arguments)
        instance.outbox.listener = self.runner.hear
        return True

    def check_input(self) -> None:
        """Set `mismatch` if the run is waiting to begin, and its input does not fit the code."""
        if self.instance.phase == "waiting" and (definition := self._definition()):
            self._decode_input(definition)

    def receive(self, message: msg.Message) -> None:
        receiving.receive(self.instance, message, code_runs=self.runner is not None)
        if self.instance.ending is not None:
            self.drop_code()

    def work(self, effort: int, *, messages_wait: bool) -> int:
        """Do what follows from the events so far, and return the effort left over.

        A long backlog of calls gives way to messages, so that a huge gather drains as it fills.
        """
        instance, outbox = self.instance, self.instance.outbox
        while effort > 0:
            runner, suspended = self.runner, instance.suspended_at is not None
            if (produced := instance.size + outbox.size) >= self._bytes_counted + BYTES_PER_UNIT:
                effort -= (produced - self._bytes_counted) // BYTES_PER_UNIT
                self._bytes_counted = produced
            elif runner is None and not suspended and instance.phase == "running":
                break
            elif outbox.to_reconcile:
                if call := instance.calls.get(outbox.to_reconcile.popleft()):
                    seq = instance.seq
                    reconcile(instance, call)
                    effort -= instance.seq - seq
            elif suspended:
                break
            elif runner is not None and runner.busy:
                effort -= runner.drain(effort * _STEPS_PER_UNIT) // _STEPS_PER_UNIT
                if runner.blocked is not None:
                    self._block_live(runner.blocked)
            elif runner is not None and runner.commands:
                if messages_wait and not runner.barriers and len(runner.commands) > _BACKLOG:
                    break
                self._record_command(runner)
                effort -= 1
            elif (instance.index.unwinds_to_step or instance.ending) and endings.progress(instance):
                effort -= 1
            else:
                break
        return effort

    def _record_command(self, runner: Runner) -> None:
        instance = self.instance
        if instance.size >= self._harmless_size and self._stop_at_history_limit():
            return
        if runner.commands[0].definition is not None and self._block_at_clash(runner.commands[0]):
            return
        seq = record(instance, runner.next_command(instance.seq))
        if call := instance.calls.get(seq):
            # At once, so that no commit holds a call without its attempt.
            reconcile(instance, call)
        elif instance.ending is not None:
            self.drop_code()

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
        deadline = None if instance.rules.timeout is None else instance.deadline
        if deadline is not None and deadline <= instance.at:
            receiving.time_out(instance)
            self.drop_code()
            return True
        near = self.runner is not None and instance.size >= self._harmless_size
        return near and instance.suspended_at is None and self._stop_at_history_limit()

    def finish_turn(self) -> None:
        """Pass on what has changed: published values, and a closed instance's report."""
        instance, runner = self.instance, self.runner
        if runner is not None:
            self._take_published(runner)
        elif instance.phase == "closed":
            endings.report_to_parent(instance)

    def note_pending_calls(self) -> None:
        """Before a commit: record whether the code is ahead of its history, so a replay may be."""
        runner = self.runner
        if runner is not None:
            pending = runner.busy or bool(runner.commands)
            if pending != self.instance.calls_pending:
                record(self.instance, ev.CallsPending(pending))

    def drop_code(self) -> None:
        if self.runner is not None:
            runner, self.runner, self.instance.outbox.listener = self.runner, None, None
            self._take_published(runner)
            if not runner.replaying:
                self._errors += runner.errors
            runner.close()

    def take_error(self, ending: ev.RunEnded) -> BaseException | None:
        """The exception that caused this ending, if the code raised one."""
        error = next((error for each, error in self._errors if each is ending), None)
        self._errors = [pair for pair in self._errors if pair[0] is not ending]
        return error

    def _take_published(self, runner: Runner) -> None:
        if (runner.published or runner.views) and not runner.replaying:
            views = {name: view() for name, view in runner.views.items()}
            self.published = {**self.published, **runner.published, **views}
            runner.published.clear()

    def _stop_at_history_limit(self) -> bool:
        instance = self.instance
        self._harmless_size = history_size.harmless_size(instance)
        if not history_size.is_past_a_fifth(instance):
            return False
        if history_size.stop_if_full(instance):
            self.drop_code()
            return True
        if self._warned_run != instance.run.run:
            self._warned_run = instance.run.run
            history_size.warn(instance)
        return False

    # Code that does not fit.

    def _definition(self) -> WorkflowDefinition | None:
        start = self.instance.start
        queue = ANY_QUEUE if start.queue_unsettled else start.queue
        return self._catalogue.workflow(queue, start.workflow, self.instance.version)

    def _decode_input(
        self, definition: WorkflowDefinition, settled: Arguments | None = None
    ) -> tuple[Sequence[Any], Mapping[str, Any]] | None:
        try:
            return definition.signature.decode(settled or self.instance.run.arguments)
        except PayloadError as error:
            self._block(payload_misfit(error))
            return None

    def _block_at_clash(self, command: Command) -> bool:
        """Calls go by name, so a worker that lists another function of that name would run it."""
        called, event = command.definition, command.event
        assert called is not None and isinstance(event, ev.ActivityScheduled | ev.ChildInitiated)
        queue = event.queue or self.instance.start.queue
        listed = (
            self._catalogue.activity(queue, called.name)
            if isinstance(called, ActivityDefinition)
            else self._catalogue.workflow(queue, called.name, called.version)
        )
        if listed is called or not (listed and listed.origin and called.origin):
            return False
        if clashes := listed.origin.clashes_with(called.origin):
            reason = (
                f"it calls {called.origin.place}, but this worker lists {listed.origin.place} "
                f"under the same name, {called.name!r}. Give one of them another `name`, and list "
                "the one that it calls."
            )
            self._block_live(Blocked(reason))
        return clashes

    def _block_live(self, problem: Blocked) -> None:
        """The code has not finished its step, so the code that fits will make further calls."""
        if not self.instance.calls_pending:
            record(self.instance, ev.CallsPending(True))
        self._block(problem)

    def _block(self, problem: Mismatch | Blocked) -> None:
        instance, reason = self.instance, str(problem)
        if isinstance(problem, Mismatch):
            reason = (
                f"the code of {instance.start.workflow!r} version {instance.version} no longer "
                f"fits: {problem}. Restore the code that it started with, and make the change "
                "under ramet.patched() or as a new version. If the code is unchanged, it is not "
                "deterministic: use ramet.now(), ramet.uuid() and ramet.random(), and move I/O to "
                "an activity."
            )
        self.mismatch = sentence(reason)
        self.drop_code()
