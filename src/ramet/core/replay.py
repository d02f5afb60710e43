"""Reading a stored history into a machine: folding every event, and replaying one run's code."""

from collections import deque
from collections.abc import Collection, Iterable
from itertools import count, repeat

from msgspec import json

from ramet.core.empty import EMPTY_DEQUE
from ramet.core.format_2 import is_older_run
from ramet.core.machine import STEPS_PER_UNIT, Machine
from ramet.core.running import python_change
from ramet.core.running.commands import Blocked, Mismatch
from ramet.core.running.runner import Heard, Runner, Stored
from ramet.core.running.settling import Settled, settle_input
from ramet.core.state import history_size
from ramet.core.state.folding import fold
from ramet.core.stored import events as ev
from ramet.core.stored.lookahead import NOTHING_AHEAD, Lookahead

# The folds of these events change nothing that running code reads, so they may be ahead of it.
_PLAIN = frozenset(
    {
        ev.ActivityScheduled,
        ev.ActivityCompleted,
        ev.ChildInitiated,
        ev.ChildStarted,
        ev.ChildCompleted,
    }
)
_AHEAD = 200


class Replay:
    """Feed it the history, `read` until all has been read, and then `go_live`."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._instance = machine, machine.instance
        self._stored: deque[Stored] = deque()
        # Events that have been folded ahead of the code. They come before `_stored`.
        self._folded: deque[Stored] = deque()
        self._next_to_feed = 0
        # The run whose code is replayed, if any is.
        self._run, self._lookahead = 0, NOTHING_AHEAD
        # The rewinds that have yet to end, the next one last, and the events that they put off.
        self._rewinds = list(self._lookahead.rewinds)
        self._put_off: list[Heard] = []
        # For a run that has been rewound: what was published when it began, if that is known.
        self._published_before_run: dict[str, str] | None = None

    def expect(self, run: int, lookahead: Lookahead) -> None:
        """Have the code of this run replayed as its events are read."""
        self._run, self._lookahead = run, lookahead
        self._rewinds = list(reversed(lookahead.rewinds))

    def feed(self, seq: int, at: float, events: Iterable[ev.Event]) -> None:
        self._stored.extend(zip(count(seq), repeat(at), events, strict=False))
        if self._stored:
            self._next_to_feed = self._stored[-1][0] + 1

    @property
    def fed_until(self) -> int:
        """The `seq` from which the next page of the history begins."""
        return max(self._instance.seq, self._next_to_feed)

    @property
    def must_look_ahead(self) -> bool:
        """Whether more must be fed before the code can be replayed: see `Settled`."""
        return 0 < self._next_to_feed <= self._lookahead.last_settled

    def read(self, effort: int) -> bool:
        """Read on in what has been fed. Returns whether all of it has been read."""
        machine = self._machine
        while effort > 0:
            try:
                if (runner := machine.runner) is not None and runner.busy:
                    effort -= self._run_code(runner, effort)
                elif self._folded or self._stored:
                    effort -= 1
                    self._read_event(runner)
                else:
                    self._instance.outbox.to_reconcile.clear()
                    return True
            except Mismatch as mismatch:
                machine.block(mismatch)
        return False

    def go_live(self, known_attempts: Collection[int]) -> None:
        """End the replay. An attempt in flight that is not known was lost with its worker."""
        machine = self._machine
        if self._instance.rewinding is not None:
            machine.drop_code()
        if (runner := machine.runner) is not None:
            try:
                runner.go_live()
                self._instance.outbox.listener = runner
                if (before := self._published_before_run) is not None:
                    # What the replay has not published again was published in a rewound step.
                    again = {k: v for k, v in machine.published.items() if k in runner.published}
                    machine.published = before | again
            except (Mismatch, Blocked) as problem:
                machine.block(problem)
        machine.take_over(known_attempts)

    def _run_code(self, runner: Runner, effort: int) -> int:
        """Run the code on, through the events that are folded already. Returns the effort spent."""
        folded = EMPTY_DEQUE if self._rewinds else self._folded
        events = len(folded)
        steps = runner.drain(effort * STEPS_PER_UNIT, folded)
        if isinstance(runner.stopped_by, Blocked):
            self._machine.block(runner.stopped_by)
        return events - len(folded) + steps // STEPS_PER_UNIT

    def _read_event(self, runner: Runner | None) -> None:
        instance = self._instance
        if not self._folded:
            self._fold_ahead()
        seq, instance.at, event = self._folded.popleft()
        if self._rewinds and seq >= self._rewinds[-1].to:
            self._skip(runner, seq, event)
        elif runner is not None:
            runner.replay(seq, event)
        if runner is not None:
            if instance.phase != "running":
                self._machine.drop_code()
        elif type(event) is ev.RunStarted and instance.run.run == self._run:
            self._begin_run(event)

    def _fold_ahead(self) -> None:
        """Fold one event, or many plain ones, which is faster than folding and running in turns."""
        instance, stored, folded = self._instance, self._stored, self._folded
        instance.seq = stored[0][0]
        for _ in range(_AHEAD):
            _, instance.at, event = stored[0]
            fold(instance, event)
            folded.append(stored.popleft())
            if not (stored and type(event) in _PLAIN and type(stored[0][2]) in _PLAIN):
                break

    def _skip(self, runner: Runner | None, seq: int, event: ev.Event) -> None:
        """Skip an event that a rewind covers. After the last, the code hears what it still must."""
        instance = self._instance
        if type(event) in ev.HEARD:
            self._put_off.append((seq, event, instance.at, instance.clock))
        if seq != self._rewinds[-1].end:
            return
        self._rewinds.pop()
        put_off, self._put_off = self._put_off, []
        if runner is not None:
            # The rewind may have dropped signals.
            kept = {seq for signals in instance.unread.values() for seq, _ in signals}
            heard = [e for e in put_off if type(e[1]) is not ev.SignalReceived or e[0] in kept]
            runner.hear_after_rewind(heard, instance.lookahead.rewinds[-1].number, seq)

    def _begin_run(self, event: ev.RunStarted) -> None:
        machine, instance, lookahead = self._machine, self._instance, self._lookahead
        if (definition := machine.definition()) is None:
            return
        settled, stored = settle_input(
            definition.signature, instance.run.arguments, self._collect_settled()
        )
        if arguments := machine.decode_input(definition, stored):
            history_size.raise_limits(instance, definition.rules)
            instance.was_held |= lookahead.new_step is not None
            machine.runner = Runner(definition, instance, arguments, lookahead, settled)
            is_first_run = instance.run.run == instance.start.run
            if lookahead.rewinds and (not is_older_run(event.format) or is_first_run):
                self._published_before_run = json.decode(event.published or "{}")
            if event.old_wait_for != python_change.OLD_WAIT_FOR:
                machine.runner.note_python_change()

    def _collect_settled(self) -> Settled | None:
        """Call this as the run begins, when all the events still to be read are that run's."""
        if not self._lookahead.last_settled:
            return None
        settled = Settled()
        settled.collect(event for _, _, event in self._stored)
        return settled
