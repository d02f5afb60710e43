"""What a running attempt's code shares with its worker."""

import math
import time
from collections.abc import Coroutine, Mapping
from contextvars import ContextVar
from typing import Any

from msgspec import Struct

from ramet.core.errors import UsageError
from ramet.core.policies import MAX_PAYLOAD_SIZE
from ramet.core.stored.actions import Task


class Progress(Struct, eq=False, gc=False):
    """What an attempt shares with its worker, across threads. Its times are monotonic."""

    # The call's latest heartbeat payload: as it was when the attempt began, and as it is now.
    checkpoint: str | None = None
    latest: str | None = None
    beats: int = 0
    max_payload_size: int = MAX_PAYLOAD_SIZE
    timeout: float = math.inf
    heartbeat_timeout: float = math.inf
    # The times of the heartbeat time-out, the attempt's time-out, and the request to stop.
    silent_at: float = math.inf
    deadline: float = math.inf
    stopped_at: float = math.inf
    # Its code has seen that it was told to stop.
    saw_stop: bool = False
    in_thread: bool = False

    def begin(self, timeout: float | None, heartbeat_timeout: float | None) -> None:
        now = time.monotonic()
        if timeout is not None:
            self.timeout, self.deadline = timeout, now + timeout
        if heartbeat_timeout is not None:
            self.heartbeat_timeout, self.silent_at = heartbeat_timeout, now + heartbeat_timeout

    def pause(self) -> None:
        """Neither time-out runs until the next `begin`."""
        self.deadline = self.silent_at = math.inf

    def beat(self, payload: str | None) -> None:
        now = time.monotonic()
        if now <= self.silent_at:
            self.silent_at = now + self.heartbeat_timeout
        if payload is not None:
            self.latest = payload
        self.beats += 1

    def stop(self) -> None:
        self.stopped_at = min(self.stopped_at, time.monotonic())

    @property
    def times_out_at(self) -> float:
        return min(self.deadline, self.silent_at)

    @property
    def cancelled_for(self) -> float:
        """Seconds since the attempt should have stopped. Negative if it may still run."""
        return time.monotonic() - min(self.times_out_at, self.stopped_at)

    def look_for_cancel(self) -> bool:
        self.saw_stop = self.stopped_at < math.inf
        return self.saw_stop or self.cancelled_for >= 0


class RunningAttempt(Struct, eq=False):
    task: Task
    resources: Mapping[Any, Any]
    progress: Progress | None = None
    # Its direct calls of activities that may not have begun, each with the activity's name.
    direct_calls: list[tuple[str, Coroutine[Any, Any, Any]]] | None = None

    def write(self, name: str, payload: str) -> None:
        """Add an item to a stream."""
        raise NotImplementedError


# The attempt that this task or thread is running. It is one variable, since each is slow to set.
running_attempt: ContextVar[RunningAttempt | None] = ContextVar("attempt", default=None)


def require_attempt(what: str) -> RunningAttempt:
    if (attempt := running_attempt.get()) is None:
        raise UsageError(
            f"{what} works only inside an activity or an undo that a worker is running"
        )
    return attempt
