"""The **head start**: the next tick takes its turns while a server is writing a large batch.

That tick stays in memory. Its own batch is built only once the first has been committed, and it is
given up if the first is.
"""

from ramet.engine import turns
from ramet.engine.batching import BuiltBatch
from ramet.engine.clock import LEAST_STEP
from ramet.engine.parts import Parts
from ramet.engine.tick import Tick
from ramet.store.commit.batch import Batch

# A head start may run beside a batch that has only these fields. Any other field, including one
# that is added later, may give away something that the head start could then act on: a message that
# it would overtake, or an attempt that another worker takes.
_SAFE_BESIDE_HEAD_START = frozenset(
    {"worker", "number", "follows", "at", "history", "past_runs", "created", "retired", "updated"}
    | {"closing", "seen", "consumed", "parked", "recorded_tasks", "starts_updated"}
    | {"crash_count_reset", "task_crash_count_reset", "holds", "holds_ended", "heartbeats", "memos"}
    | {"pending", "pending_ended", "rare_changed"}
)
_UNSAFE = [name for name in Batch.__struct_fields__ if name not in _SAFE_BESIDE_HEAD_START]


class HeadStart:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._tick: Tick | None = None

    @property
    def is_pending(self) -> bool:
        """Whether a tick has had its turns, and has not been taken yet."""
        return self._tick is not None

    def take(self) -> Tick | None:
        tick, self._tick = self._tick, None
        return tick

    def may_run_beside(self, built: BuiltBatch) -> bool:
        parts, tick, batch = self._parts, built.tick, built.tick.batch
        large = len(batch.history) >= parts.tuning.head_start_rows
        if not (large and parts.store.has_server) or self._tick is not None:
            return False
        # A head start reads nothing from the database.
        must_read = parts.poller.must_read(batch.at) or parts.cache.awaiting_lookup
        unusual = tick.draining or tick.most_instances or parts.attempts.has_interrupts
        gives_away = any(getattr(batch, name) for name in _UNSAFE)
        # If the batch is given up, only the instances that had a turn are read again.
        others_leave = not built.released.keys() <= tick.touched.keys() or built.more_to_release
        return not (must_read or unusual or gives_away or others_leave)

    def play(self, built: BuiltBatch) -> None:
        """Play the tick that follows `built`, if there is work for one."""
        parts, batch, now = self._parts, built.tick.batch, self._parts.store.now()
        if now - batch.at > LEAST_STEP:
            # The clock may have stepped, and only a whole tick looks into that.
            return
        if (parts.cache.ready or parts.attempts.has_outcomes) and not parts.poller.has_news:
            built.release_and_set_timers()
            following = Batch(batch.worker, batch.number + 1, batch.number, now)
            self._tick = Tick(parts, following, taken_ids=built.tick.taken_ids, ahead_of=built.tick)
            parts.attempts.collect()
            parts.cache.wake_due(now)
            turns.play(self._tick)
