"""The machine of one instance: its ledger, and its runner while the code is running."""

import logging
from collections import deque
from collections.abc import Callable, Collection, Iterable

from msgspec.structs import replace

from ramet.core.policies import sentence
from ramet.core.running.commands import Mismatch
from ramet.core.running.definitions import WorkflowDefinition
from ramet.core.running.python_change import OLD_WAIT_FOR
from ramet.core.running.runner import Runner
from ramet.core.state import endings, steering
from ramet.core.state.calls import ActivityCall
from ramet.core.state.folding import EVENT_SIZE, fold, record
from ramet.core.state.instance import InstanceState
from ramet.core.state.reconciling import reconcile
from ramet.core.stored import events as ev
from ramet.core.stored import messages as msg
from ramet.core.stored.routes import ANY_VERSION

logger = logging.getLogger("ramet")

# Finds the code for a queue, a workflow's name and a version.
Catalogue = Callable[[str, str, int], WorkflowDefinition | None]

# A unit of effort is about one event. These convert steps of the code, and bytes, into it.
_STEPS_PER_UNIT = 4
_BYTES_PER_UNIT = 4096
_BACKLOG = 64


class Machine:
    def __init__(self, start: msg.Start, catalogue: Catalogue) -> None:
        self.instance = InstanceState(start)
        self.runner: Runner | None = None
        self.published: dict[str, str] = {}
        # Why the code that this worker has does not fit the history.
        self.mismatch: str | None = None
        # The exception behind each failed run, until it has been logged.
        self.errors: list[tuple[ev.RunEnded, BaseException]] = []
        self._catalogue = catalogue
        self._stored: deque[tuple[int, float, ev.Event]] = deque()
        self._replayed_run = 0
        self._patches: Collection[str] = ()
        self._warned_run = 0
        # A history that is smaller than this is nowhere near either of its limits.
        self._harmless_size = 0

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
                continue
            if not stored:
                instance.todo.clear()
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
                definition = self._definition()
                if definition is not None:
                    self.runner = Runner(
                        definition, instance, replaying=True, patches=self._patches
                    )
                    if event.old_wait_for != OLD_WAIT_FOR:
                        self.runner.note_python_change()
        return False

    def go_live(self, known_attempts: Collection[int]) -> None:
        """End the reading. An attempt that is out and not known was lost with its worker."""
        instance = self.instance
        if self.runner is not None:
            try:
                self.runner.go_live()
                instance.listener = self.runner.hear
            except Mismatch as mismatch:
                self._block(mismatch)
        if self._past_a_fifth():
            self._warned_run = instance.run.run
        if not instance.has_closed:
            endings.forget_kept(instance)
        if instance.phase == "closed":
            instance.reported = instance.report()
        for call in instance.calls.values():
            if isinstance(call, ActivityCall) and call.serial:
                call.sent = call.serial in known_attempts
                call.doubt |= not call.sent
        instance.todo.extend(instance.calls)

    def _block(self, mismatch: Mismatch) -> None:
        instance = self.instance
        self.mismatch = sentence(
            f"the code of {instance.start.workflow!r} version {instance.version} no longer fits: "
            f"{mismatch}. Restore the code that it started with, and make the change under "
            "ramet.patched() or as a new version. If the code is unchanged, it is not "
            "deterministic: use ramet.now(), ramet.uuid() and ramet.random(), and move I/O to "
            "an activity."
        )
        self.drop_code()

    # Live.

    @property
    def lacks_code(self) -> bool:
        return self.runner is None and self.instance.phase == "running"

    @property
    def paused(self) -> bool:
        """Whether only control messages can act on it."""
        return self.instance.suspended_at is not None or (self.runner is None and self.lacks_code)

    @property
    def attentive(self) -> bool:
        """Whether the code has caught up far enough for a message to be read."""
        runner = self.runner
        return runner is None or self.paused or not (runner.barriers or runner.busy)

    def receive(self, message: msg.Message) -> None:
        steering.receive(self.instance, message, code_runs=self.runner is not None)
        if self.instance.ending is not None:
            self.drop_code()

    def work(self, effort: int, *, mail_waits: bool) -> int:
        """Do what follows from the events so far, and return the effort left over.

        A long backlog of calls gives way to mail, so that a huge gather drains as it fills.
        """
        instance, todo = self.instance, self.instance.todo
        while effort > 0:
            runner, suspended = self.runner, instance.suspended_at is not None
            if runner is None and not suspended and instance.phase == "running":
                break
            if todo:
                if call := instance.calls.get(todo.popleft()):
                    seq = instance.seq
                    reconcile(instance, call)
                    effort -= instance.seq - seq
            elif suspended:
                break
            elif runner is not None and runner.busy:
                effort -= runner.drain(effort * _STEPS_PER_UNIT) // _STEPS_PER_UNIT
            elif runner is not None and runner.commands:
                if mail_waits and not runner.barriers and len(runner.commands) > _BACKLOG:
                    break
                effort -= self._record_command(runner)
            elif (instance.stirred or instance.ending) and endings.progress(instance):
                effort -= 1
            else:
                break
        return effort

    def _record_command(self, runner: Runner) -> int:
        instance = self.instance
        size = instance.size
        if size >= self._harmless_size and self._over_limit():
            return 1
        seq = record(instance, runner.next_command(instance.seq))
        if call := instance.calls.get(seq):
            # At once, so that no commit holds a call without its attempt.
            reconcile(instance, call)
        elif instance.ending is not None:
            self.drop_code()
        return 1 + (instance.size - size) // _BYTES_PER_UNIT

    def ring(self, until: float) -> bool:
        """Ring one alarm, if one is due by `until`."""
        instance = self.instance
        alarm = instance.next_alarm() if instance.alarms else None
        if alarm is None or alarm[0] > until or self.paused:
            return False
        steering.ring(instance, alarm[1])
        return True

    def stop_at_limit(self) -> bool:
        """Stop the code if it is past its deadline or a history limit, and say whether it was."""
        instance = self.instance
        deadline = None if instance.rules.timeout is None else instance.deadline
        if deadline is not None and deadline <= instance.at:
            steering.time_out(instance)
            self.drop_code()
            return True
        near = self.runner is not None and instance.size >= self._harmless_size
        return near and instance.suspended_at is None and self._over_limit()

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

    def wake_at(self) -> float | None:
        """When time alone will next give it something to do."""
        instance = self.instance
        if instance.suspended_at is not None:
            return None
        times = []
        if instance.alarms and (alarm := instance.next_alarm()):
            times.append(alarm[0])
        if instance.rules.timeout is not None and (deadline := instance.deadline) is not None:
            times.append(deadline)
        if instance.phase == "waiting":
            times.append(instance.not_before + instance.paused)
        return min(times) if times else None

    @property
    def has_code(self) -> bool:
        """Whether this worker can take the instance on from where it stands."""
        if self.instance.phase == "waiting":
            return self._definition() is not None
        return not self.lacks_code

    def drop_code(self) -> None:
        if self.runner is not None:
            runner, self.runner, self.instance.listener = self.runner, None, None
            self._take_published(runner)
            if not runner.replaying:
                self.errors += runner.errors
            runner.close()

    def take_error(self, ending: ev.RunEnded) -> BaseException | None:
        """The exception that caused this ending, if the code raised one."""
        error = next((error for each, error in self.errors if each is ending), None)
        self.errors = [pair for pair in self.errors if pair[0] is not ending]
        return error

    def _take_published(self, runner: Runner) -> None:
        if (runner.published or runner.views) and not runner.replaying:
            views = {name: view() for name, view in runner.views.items()}
            self.published = {**self.published, **runner.published, **views}
            runner.published.clear()

    def _definition(self) -> WorkflowDefinition | None:
        start = self.instance.start
        return self._catalogue(start.queue, start.workflow, self.instance.version)

    def begin(self) -> bool:
        """Begin a run that is waiting, if its time has come and its code is here."""
        instance = self.instance
        if instance.phase != "waiting" or instance.suspended:
            return False
        definition = self._definition()
        if definition is None or instance.not_before + instance.paused > instance.at:
            return False
        event = ev.RunStarted(old_wait_for=OLD_WAIT_FOR)
        if instance.version == ANY_VERSION:
            chosen = {name: getattr(instance.rules, name) for name in instance.rules.chosen}
            event.version, event.rules = definition.version, replace(definition.rules, **chosen)
        event.settled = definition.signature.settle(
            instance.run.arguments, by_name=instance.version == ANY_VERSION
        )
        record(instance, event)
        self.runner = Runner(definition, instance)
        instance.listener = self.runner.hear
        return True

    def _past_a_fifth(self) -> bool:
        instance, rules = self.instance, self.instance.rules
        events = instance.seq - instance.run_seq
        return 5 * events >= rules.max_history_events or 5 * instance.size >= rules.max_history_size

    def _over_limit(self) -> bool:
        instance = self.instance
        self._harmless_size = (
            min(instance.rules.max_history_size, EVENT_SIZE * instance.rules.max_history_events)
            // 5
            - EVENT_SIZE
        )
        if not self._past_a_fifth():
            return False
        events, size, rules = instance.seq - instance.run_seq, instance.size, instance.rules
        usage = (
            f"the history has {events:,} events (limit {rules.max_history_events:,}) and about "
            f"{size:,} bytes (limit {rules.max_history_size:,}). Use continue_as_new(), or move "
            "work into children."
        )
        if events >= rules.max_history_events or size >= rules.max_history_size:
            steering.stop_code(instance, "failed", "LimitExceeded", usage)
            self.drop_code()
            return True
        if self._warned_run != instance.run.run:
            self._warned_run = instance.run.run
            logger.warning(
                "%s is past a fifth of a history limit: %s",
                instance.start.id,
                usage,
                extra={"instance_id": instance.start.id},
            )
        return False
