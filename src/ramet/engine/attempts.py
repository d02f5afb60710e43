"""The attempts that are in this worker's hands, from their commit until their outcome's."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from ramet.core.stored.actions import INTERRUPT, Task
from ramet.core.stored.messages import Outcome, Returned
from ramet.engine.lease import Lease

# queued: it waits for its commit, or for a slot.
# running: it is with the executor.
# done: it has an outcome that is not yet recorded.
# gone: it is no longer this worker's.
Stage = Literal["queued", "running", "done", "gone"]


class Attempt(Struct, eq=False, gc=False):
    task: Task
    # The executor must not begin it unless `lease.sure`.
    lease: Lease
    queued_at: float
    # Whether it has a row. One that has none is known only from its instance's history.
    stored: bool = False
    stage: Stage = "queued"
    revoke: int = 0
    # Its task has been cancelled, and not by the worker.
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
        self.running = 0
        self.queue: OrderedDict[Attempt, None] = OrderedDict()
        self.by_key: dict[str, dict[int, Attempt]] = {}
        # Filled by the executor, from any thread. `None` stands for "run it again".
        self.finished: deque[tuple[Attempt, Outcome | None]] = deque()
        # Outcomes that have not been passed on to their instances.
        self.undelivered: list[Attempt] = []
        self.to_interrupt: list[Attempt] = []
        # Attempts that may have killed earlier workers, and when each began here.
        self.suspects: dict[Attempt, float] = {}

    @property
    def free(self) -> int:
        """Slots that nothing is waiting for."""
        return max(self._slots - self.running - len(self.queue), 0)

    @property
    def surplus(self) -> int:
        """How many of the queue will not get a slot now."""
        return max(self.running + len(self.queue) - self._slots, 0)

    def find(self, key: str, serial: int) -> Attempt | None:
        of_instance = self.by_key.get(key)
        return of_instance.get(serial) if of_instance else None

    def of(self, key: str) -> list[Attempt]:
        return list(self.by_key.get(key, {}).values())

    def all(self) -> list[Attempt]:
        return [attempt for each in self.by_key.values() for attempt in each.values()]

    def add(self, attempt: Attempt) -> None:
        self.by_key.setdefault(attempt.task.key, {})[attempt.task.serial] = attempt

    def enqueue(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.stage == "queued":
                self.queue[attempt] = None

    def forget(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.stage != "gone":
                attempt.stage, task = "gone", attempt.task
                of_instance = self.by_key[task.key]
                del of_instance[task.serial]
                if not of_instance:
                    del self.by_key[task.key]
                if self.queue:
                    self.queue.pop(attempt, None)
                if self.suspects:
                    self.suspects.pop(attempt, None)

    def revoke(self, attempt: Attempt, level: int) -> None:
        if attempt.stage == "queued":
            self.queue.pop(attempt, None)
            self._conclude(attempt, None)
        elif attempt.stage == "running" and level == INTERRUPT > attempt.revoke:
            self.to_interrupt.append(attempt)
        attempt.revoke = max(attempt.revoke, level)

    def collect(self) -> None:
        """Take in what the executor has finished."""
        while self.finished:
            attempt, outcome = self.finished.popleft()
            self.running -= 1
            if attempt.stage != "running":
                continue
            if outcome is None and not attempt.revoke:
                attempt.stage = "queued"
                self.queue[attempt] = None
            else:
                self._conclude(attempt, outcome)

    def _conclude(self, attempt: Attempt, outcome: Outcome | None) -> None:
        task = attempt.task
        attempt.stage = "done"
        attempt.outcome = outcome or Returned(task.call, task.serial, began=task.repeat)
        self.undelivered.append(attempt)

    def interrupt(self) -> None:
        """Act on the recalls that have just been committed."""
        if self.to_interrupt:
            interrupted, self.to_interrupt = self.to_interrupt, []
            self._executor.interrupt(interrupted)

    def launch(self) -> None:
        starting = []
        while self.queue and self.running < self._slots:
            attempt, _ = self.queue.popitem(last=False)
            attempt.stage = "running"
            self.running += 1
            starting.append(attempt)
        if starting:
            self._executor.start(starting)

    def abandon(self) -> None:
        """Let go of everything, since the lease is lost."""
        attempts = self.all()
        self.to_interrupt = [attempt for attempt in attempts if attempt.stage == "running"]
        self.undelivered = []
        self.forget(attempts)
        self.interrupt()
