"""The attempts that are in this worker's hands, from their commit until their outcome's."""

from collections import OrderedDict, deque
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Literal, Protocol

from msgspec import Struct

from ramet.core.stored.actions import INTERRUPT, WITHDRAW, Task
from ramet.core.stored.messages import Outcome, Returned
from ramet.engine.lease import Lease

# queued: it waits for its commit, or for a slot.
# running: it is with the executor.
# done: it has an outcome that is not yet recorded.
# gone: it is no longer this worker's.
Stage = Literal["queued", "running", "done", "gone"]


class Unfit(Returned, kw_only=True):
    """The attempt did not run, since its stored payloads do not fit this worker's code.

    Its instance never hears of this. The attempt goes to the database, to wait for code that fits.
    """

    reason: str


class Attempt(Struct, eq=False, gc=False):
    task: Task
    # The executor must not begin it unless `lease.sure`.
    lease: Lease
    queued_at: float
    # Whether it has a row. One that has none is known only from its instance's history.
    stored: bool = False
    stage: Stage = "queued"
    # How firmly its instance wants it back: 0, `WITHDRAW` or `INTERRUPT`.
    revoke: int = 0
    # Its asyncio task has been cancelled, and not by the worker.
    cancelled: bool = False
    outcome: Outcome | None = None


class Executor(Protocol):
    """Runs attempts, and calls `Engine.finish` once for each."""

    def start(self, attempts: Sequence[Attempt]) -> None: ...

    def interrupt(self, attempts: Sequence[Attempt]) -> None: ...


class Attempts:
    def __init__(self, executor: Executor, slots: int) -> None:
        self._executor = executor
        self._slots = slots
        self._running = 0
        self._queue: OrderedDict[Attempt, None] = OrderedDict()
        self._by_key: dict[str, dict[int, Attempt]] = {}
        # What the executor has handed back. An outcome of `None` stands for "run it again".
        self._finished: deque[tuple[Attempt, Outcome | None]] = deque()
        # Those that are done, and that no tick has taken yet.
        self._done: list[Attempt] = []
        self._to_interrupt: list[Attempt] = []
        # Attempts that may have killed earlier workers, and when each began here.
        self._suspects: dict[Attempt, float] = {}

    def __bool__(self) -> bool:
        return bool(self._by_key)

    @property
    def free_slots(self) -> int:
        """Slots that nothing is waiting for."""
        return max(self._slots - self._running - len(self._queue), 0)

    @property
    def queued(self) -> Collection[Attempt]:
        return self._queue

    @property
    def has_surplus(self) -> bool:
        return self._running + len(self._queue) > self._slots

    def surplus(self) -> Iterable[Attempt]:
        """The end of the queue, which will not get a slot now."""
        return islice(self._queue, max(self._slots - self._running, 0), None)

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
        """The key and serial of each."""
        return {(key, serial) for key, each in self._by_key.items() for serial in each}

    # Coming and going.

    def add(self, attempt: Attempt) -> None:
        """Know of an attempt. It runs only once it has been committed, and `enqueue`d."""
        self._by_key.setdefault(attempt.task.key, {})[attempt.task.serial] = attempt

    def add_claimed(self, attempt: Attempt, *, revoked: bool, suspect_since: float | None) -> None:
        self.add(attempt)
        self.enqueue([attempt])
        if revoked:
            self.revoke(attempt, WITHDRAW)
        elif suspect_since is not None:
            self._suspects[attempt] = suspect_since

    def enqueue(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.stage == "queued":
                self._queue[attempt] = None

    def note_stored(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            attempt.stored = True

    def forget(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.stage != "gone":
                attempt.stage, task = "gone", attempt.task
                of_instance = self._by_key[task.key]
                del of_instance[task.serial]
                if not of_instance:
                    del self._by_key[task.key]
                if self._queue:
                    self._queue.pop(attempt, None)
                if self._suspects:
                    self._suspects.pop(attempt, None)

    def take_cleared_suspects(self, began_before: float) -> list[Attempt]:
        """Suspects that have run for so long without killing this worker."""
        cleared = [attempt for attempt, since in self._suspects.items() if since < began_before]
        for attempt in cleared:
            del self._suspects[attempt]
        return cleared

    def abandon(self) -> None:
        """Let go of everything, since the lease is lost."""
        attempts = self._all()
        self._to_interrupt = [attempt for attempt in attempts if attempt.stage == "running"]
        self._done = []
        self.forget(attempts)
        self.interrupt()

    # Running.

    def launch(self) -> None:
        starting = []
        while self._queue and self._running < self._slots:
            attempt, _ = self._queue.popitem(last=False)
            attempt.stage = "running"
            self._running += 1
            starting.append(attempt)
        if starting:
            self._executor.start(starting)

    def revoke(self, attempt: Attempt, level: int) -> None:
        if attempt.stage == "queued":
            self._queue.pop(attempt, None)
            self._conclude(attempt, None)
        elif attempt.stage == "running" and level == INTERRUPT > attempt.revoke:
            self._to_interrupt.append(attempt)
        attempt.revoke = max(attempt.revoke, level)

    def interrupt(self) -> None:
        """Act on the revocations that have just been committed."""
        if self._to_interrupt:
            interrupted, self._to_interrupt = self._to_interrupt, []
            self._executor.interrupt(interrupted)

    # Outcomes.

    def finish(self, attempt: Attempt, outcome: Outcome | None) -> None:
        """The only method that may be called from any thread."""
        self._finished.append((attempt, outcome))

    def collect(self) -> None:
        """Take in what the executor has finished."""
        while self._finished:
            attempt, outcome = self._finished.popleft()
            self._running -= 1
            if attempt.stage != "running":
                continue
            if outcome is None and not attempt.revoke:
                attempt.stage = "queued"
                self._queue[attempt] = None
            else:
                self._conclude(attempt, outcome)

    def take_done(self) -> list[Attempt]:
        done, self._done = self._done, []
        return done

    def give_back(self, attempts: Iterable[Attempt]) -> None:
        """Attempts from `take_done` whose outcomes have not been passed on after all."""
        self._done += attempts

    def roll_back(self, new: Iterable[Attempt], revoked: Sequence[tuple[Attempt, int]]) -> None:
        """Undo what ticks did whose batch was given up: `revoked` has each one's level before.

        Their instances are read again, and will then revoke what they still want back.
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
        self._done.append(attempt)

    def _all(self) -> list[Attempt]:
        return [attempt for each in self._by_key.values() for attempt in each.values()]
