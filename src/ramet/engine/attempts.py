"""This worker's attempts, from the commit that schedules each to the commit of its outcome."""

import math
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct, field

from ramet.authoring.attempts import Progress
from ramet.core.stored.actions import INTERRUPT, WITHDRAW, Task
from ramet.core.stored.inbox import Checked, Outcome, Returned
from ramet.engine.attempt_queue import UrgencyQueue
from ramet.engine.lease import Lease

# queued: it waits for its commit, or for a slot.
# running: it is with the executor.
# done: it has an outcome that is not yet recorded.
# gone: it is no longer this worker's.
Stage = Literal["queued", "running", "done", "gone"]
# How often the running attempts are looked over for new heartbeats.
_HEARTBEAT_INTERVAL = 0.25


class PutOff(Returned):
    """The attempt goes back to the database, to be run later. Its instance never hears of this."""


class Unfit(PutOff, kw_only=True):
    """It did not run, since its stored payloads do not fit this worker's code."""

    reason: str


class Delayed(PutOff, kw_only=True):
    """It raised `RetryAfter`."""

    seconds: float


class SavedProgress(NamedTuple):
    """What the database has of an attempt's heartbeats."""

    beats: int
    runs: bool
    overruns: bool


class Attempt(Struct, eq=False, gc=False):
    task: Task
    # The executor must not begin it unless `lease.sure`.
    lease: Lease
    queued_at: float
    # Whether it has a row. One that has none is known only from its instance's history.
    stored: bool = False
    stage: Stage = "queued"
    # The level at which its instance has revoked it: 0, `WITHDRAW` or `INTERRUPT`.
    revoke: int = 0
    # Its asyncio task has been cancelled, and not by the worker.
    cancelled: bool = False
    outcome: Outcome | None = None
    # Whether its row had a place under each of its limits when it was claimed.
    placed: bool = False
    # When its function was called, and when it ended. The end is noted only if it has limits.
    began_at: float | None = None
    ended_at: float = math.inf
    progress: Progress = field(default_factory=Progress)
    saved: SavedProgress | None = None


class Executor(Protocol):
    """Runs attempts, and calls `Engine.finish` once for each."""

    def start(self, attempts: Sequence[Attempt]) -> None: ...

    def interrupt(self, attempts: Sequence[Attempt]) -> None: ...


class Attempts:
    def __init__(self, executor: Executor, slots: int) -> None:
        self._executor = executor
        self._slots = slots
        self._running: dict[Attempt, None] = {}
        self._queue: UrgencyQueue[Attempt] = UrgencyQueue()
        self._by_key: dict[str, dict[int, Attempt]] = {}
        # Attempts that the executor has handed back. One with no outcome is run again.
        self._finished: deque[tuple[Attempt, Outcome | None]] = deque()
        # Attempts whose outcomes no tick has taken yet.
        self._done: list[Attempt] = []
        self._to_interrupt: list[Attempt] = []
        # Attempts that may have killed earlier workers, and when each was claimed here.
        self._suspects: dict[Attempt, float] = {}
        self._ended_with_progress: dict[Attempt, None] = {}
        self._looked_at = -math.inf

    def __bool__(self) -> bool:
        return bool(self._by_key)

    @property
    def free_slots(self) -> int:
        """Slots that nothing is waiting for."""
        return max(self._slots - len(self._running) - len(self._queue), 0)

    @property
    def queued(self) -> Collection[Attempt]:
        return self._queue

    @property
    def has_surplus(self) -> bool:
        return len(self._running) + len(self._queue) > self._slots

    def in_hand(self) -> tuple[list[Attempt], list[Attempt]]:
        return list(self._running.copy()), self._queue.snapshot()

    def surplus(self) -> Iterable[Attempt]:
        """The end of the queue, which will not get a slot now."""
        return islice(self._queue, max(self._slots - len(self._running), 0), None)

    @property
    def has_outcomes(self) -> bool:
        return bool(self._finished or self._done)

    @property
    def has_interrupts(self) -> bool:
        return bool(self._to_interrupt)

    @property
    def has_suspects(self) -> bool:
        return bool(self._suspects)

    def find(self, key: str, serial: int) -> Attempt | None:
        of_instance = self._by_key.get(key)
        return of_instance.get(serial) if of_instance else None

    def of(self, key: str) -> Collection[Attempt]:
        of_instance = self._by_key.get(key)
        return list(of_instance.values()) if of_instance else ()

    def serials(self) -> set[tuple[str, int]]:
        """The key and serial of each attempt."""
        return {(key, serial) for key, each in self._by_key.items() for serial in each}

    # Adding and removing.

    def add(self, attempt: Attempt) -> None:
        """Register an attempt. It runs only after its commit, which calls `enqueue`."""
        self._by_key.setdefault(attempt.task.key, {})[attempt.task.serial] = attempt

    def add_claimed(
        self,
        attempt: Attempt,
        *,
        revoked: bool,
        refusal: PutOff | None,
        suspect_since: float | None,
    ) -> None:
        """With a `refusal`, the attempt does not run, and has that as its outcome."""
        self.add(attempt)
        self.enqueue([attempt])
        if revoked:
            self.revoke(attempt, WITHDRAW)
        elif refusal is not None:
            self._queue.discard(attempt, attempt.task.urgency)
            self._conclude(attempt, refusal)
        elif suspect_since is not None:
            self._suspects[attempt] = suspect_since

    def enqueue(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.stage == "queued":
                self._queue.add(attempt, attempt.task.urgency)

    def note_stored(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            attempt.stored = True

    def forget(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.stage != "gone":
                was_queued = attempt.stage == "queued"
                attempt.stage, task = "gone", attempt.task
                of_instance = self._by_key[task.key]
                del of_instance[task.serial]
                if not of_instance:
                    del self._by_key[task.key]
                if was_queued:
                    self._queue.discard(attempt, task.urgency)
                if self._ended_with_progress:
                    self._ended_with_progress.pop(attempt, None)
                if self._suspects:
                    self._suspects.pop(attempt, None)

    def take_cleared_suspects(self, began_before: float) -> list[Attempt]:
        """The suspects that have run since before that time without killing this worker."""
        cleared = [attempt for attempt, since in self._suspects.items() if since < began_before]
        for attempt in cleared:
            del self._suspects[attempt]
        return cleared

    def abandon(self) -> None:
        """Forget every attempt and interrupt the running ones, since the lease is lost."""
        attempts = self._all()
        self._to_interrupt = [attempt for attempt in attempts if attempt.stage == "running"]
        self._done = []
        self.forget(attempts)
        self.interrupt()

    # Running.

    def launch(self, now: float) -> list[Attempt]:
        """Start as many queued attempts as there are free slots, and return them."""
        if starting := self._allowed(self._queue.take(self._slots - len(self._running)), now):
            for attempt in starting:
                attempt.stage = "running"
                self._running[attempt] = None
            self._executor.start(starting)
        return starting

    def _allowed(self, attempts: list[Attempt], now: float) -> list[Attempt]:
        """One that has waited too long goes back, and so does a repeat that is not allowed."""
        timely = []
        for attempt in attempts:
            task = attempt.task
            too_late = task.not_after is not None and now > task.not_after
            if too_late or (task.repeat and task.at_most_once):
                self._conclude(attempt, None)
            else:
                timely.append(attempt)
        return timely

    def revoke(self, attempt: Attempt, level: int) -> None:
        if attempt.stage == "queued":
            self._queue.discard(attempt, attempt.task.urgency)
            self._conclude(attempt, None)
        elif attempt.stage == "running" and level == INTERRUPT > attempt.revoke:
            self._to_interrupt.append(attempt)
        attempt.revoke = max(attempt.revoke, level)

    def interrupt(self) -> None:
        """Act on the revocations that have just been committed."""
        if self._to_interrupt:
            interrupted, self._to_interrupt = self._to_interrupt, []
            self._executor.interrupt(interrupted)

    # Heartbeats.

    @property
    def ended_with_progress(self) -> Collection[Attempt]:
        return self._ended_with_progress

    def running_to_look_at(self, now: float) -> list[Attempt]:
        if 0 <= now - self._looked_at < _HEARTBEAT_INTERVAL:
            return []
        self._looked_at = now
        return [attempt for attempt in self._running if attempt.stage == "running"]

    def note_saved(self, saved: Iterable[tuple[Attempt, SavedProgress]]) -> None:
        for attempt, state in saved:
            attempt.saved = state

    # Outcomes.

    def finish(self, attempt: Attempt, outcome: Outcome | None) -> None:
        """The only method that may be called from any thread."""
        self._finished.append((attempt, outcome))

    def collect(self) -> None:
        """Take in what the executor has finished."""
        while self._finished:
            attempt, outcome = self._finished.popleft()
            del self._running[attempt]
            if attempt.stage != "running":
                continue
            if (progress := attempt.progress).beats or (
                progress.in_thread and progress.cancelled_for > 0
            ):
                self._ended_with_progress[attempt] = None
            # Under a limit, running it again is a new start, and so a new attempt.
            if outcome is None and not (attempt.revoke or attempt.task.limits):
                attempt.stage = "queued"
                self._queue.add(attempt, attempt.task.urgency)
            else:
                self._conclude(attempt, outcome)

    def take_done(self) -> list[Attempt]:
        done, self._done = self._done, []
        return done

    def give_back(self, attempts: Iterable[Attempt]) -> None:
        """Put back attempts from `take_done` whose outcomes could not be delivered."""
        self._done += attempts

    def roll_back(self, new: Iterable[Attempt], revoked: Sequence[tuple[Attempt, int]]) -> None:
        """Undo the ticks of a batch that was given up. `revoked` has each attempt's earlier level.

        Their instances are loaded again, and then repeat the revocations that they still need.
        """
        self.forget(new)
        for attempt, level_before in reversed(revoked):
            attempt.revoke = level_before
        self._done = [attempt for attempt in self._all() if attempt.stage == "done"]
        self._to_interrupt = [each for each in self._to_interrupt if each.revoke == INTERRUPT]

    def _conclude(self, attempt: Attempt, outcome: Outcome | None) -> None:
        task = attempt.task
        attempt.stage = "done"
        attempt.outcome = outcome or Returned(task.call, task.serial, began=task.repeat)
        if attempt.progress.latest is not None and not isinstance(attempt.outcome, Checked):
            attempt.outcome.has_checkpoint = task.has_checkpoint = True
        self._done.append(attempt)

    def _all(self) -> list[Attempt]:
        return [attempt for each in self._by_key.values() for attempt in each.values()]
