"""The two threads that drive an engine: one ticks, and one keeps the lease.

Both are separate from the application's threads, so a blocked event loop cannot lose the lease.
"""

import logging
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress

from ramet.core.errors import DatabaseError
from ramet.core.running.loop import keep_generator_hooks
from ramet.engine.engine import Engine
from ramet.store.db.database import Store
from ramet.worker.collector import gc_tuner
from ramet.worker.wake import Wake

logger = logging.getLogger("ramet")

# A tick that takes this long is logged with its stack. After six times as long the lease is no
# longer renewed, so that other workers take the instances over.
_STALL = 20.0
# The range of an idle worker's pause between ticks. The longest also caps a pause after a failure.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.001, 1.0


class EngineThreads:
    def __init__(
        self,
        store: Store,
        engine: Engine,
        wake: Wake,
        lease: float,
        *,
        should_give_up: Callable[[], bool],
        attempts_run: Callable[[], bool],
        ended: Callable[[], None],
        tune_gc: bool,
    ) -> None:
        # When the database last failed, if it has not worked since.
        self.outage_since: float | None = None
        self._store = store
        self._engine = engine
        self._wake = wake
        self._lease = lease
        # Whether a shutdown that is under way should stop waiting.
        self._should_give_up = should_give_up
        self._attempts_run = attempts_run
        self._ended = ended
        self._gc_tuner = gc_tuner() if tune_gc else None
        self._stopped = threading.Event()
        self._tick_began: float | None = None
        self._ticker = threading.Thread(target=self._tick, name="ramet-tick", daemon=True)
        self._renewer = threading.Thread(target=self._renew, name="ramet-lease", daemon=True)

    @property
    def has_stalled(self) -> bool:
        """Whether one tick has taken so long that the lease is no longer renewed."""
        began = self._tick_began
        return began is not None and time.monotonic() - began >= max(6 * _STALL, self._lease)

    def start(self) -> None:
        self._store.listen(self._engine.hint)
        self._renewer.start()
        self._ticker.start()

    def join(self) -> None:
        """Call it once `ended` has been called, which is the last thing that the threads do."""
        self._ticker.join()

    def _tick(self) -> None:
        engine, pause = self._engine, 0.0
        keep_generator_hooks()
        try:
            while not (engine.drained or self._should_give_up() or self._store.outdated):
                self._wake.clear()
                if self._tick_once():
                    pause = 0.0
                    if not (engine.busy or engine.drained):
                        self._pause()
                else:
                    pause = min(2 * pause + 0.01, _LONGEST_PAUSE, self._lease / 4)
                    time.sleep(pause)
            if self._store.outdated:
                self._stop_for_newer_format()
            self._stopped.set()
            with suppress(DatabaseError):  # The lease then runs out by itself.
                engine.leave()
        finally:
            self._stopped.set()
            if self._gc_tuner:
                self._gc_tuner.restore()
            self._store.unlisten(engine.hint)
            self._renewer.join(_LONGEST_PAUSE)
            self._ended()

    def _pause(self) -> None:
        """A quick attempt ends the shortest pause, which saves working out when a tick is due."""
        if not self._wake.wait(_SHORTEST_PAUSE):
            engine = self._engine
            times = engine.next_due(), engine.next_scheduled(), engine.next_chore()
            due = min(each for each in times if each is not None)
            # Never for long, since the clock may have been set back.
            self._wake.wait(min(due - self._store.now(), _LONGEST_PAUSE))

    def _stop_for_newer_format(self) -> None:
        """The lease is kept until the attempts have ended, so that nobody repeats one meanwhile."""
        logger.error("this worker stops, and hands back its work: %s", self._store.outdated)
        with suppress(DatabaseError):
            self._engine.abandon()
        while self._attempts_run() and not self._should_give_up():
            self._wake.wait(_LONGEST_PAUSE / 10)

    def _tick_once(self) -> bool:
        self._tick_began = time.monotonic()
        try:
            if self._gc_tuner is None:
                self._engine.tick()
            else:
                with self._gc_tuner.raised_threshold():
                    self._engine.tick()
        except DatabaseError as error:
            if self.outage_since is None and not self._store.outdated:
                self.outage_since = time.monotonic()
                logger.warning("the database is unavailable, and work waits for it: %s", error)
            return False
        except Exception:
            logger.exception("a tick failed; the worker starts afresh from the database")
            self._engine.lease.lost = True
            return False
        finally:
            self._tick_began = None
        if self.outage_since is not None:
            logger.warning(
                "the database is back after %.1f s", time.monotonic() - self.outage_since
            )
            self.outage_since = None
        return True

    def _renew(self) -> None:
        reported = None
        while True:
            began, lease = self._tick_began, self._engine.lease
            stalled = 0.0 if began is None else time.monotonic() - began
            if stalled > _STALL and reported != began:
                reported = began
                self._report_stall(stalled)
            if not (self.has_stalled or lease.lost):
                with suppress(DatabaseError):  # The tick reports an outage.
                    lease.renew()
                    self._store.check_format()
                if lease.lost or self._store.outdated or self._engine.attempts_wait:
                    self._wake.set()
            if self._stopped.wait(min(self._lease / 5, 1.0)):
                return

    def _report_stall(self, stalled: float) -> None:
        frame = sys._current_frames().get(self._ticker.ident or 0)
        logger.error(
            "no instance has advanced for %.0f s. Workflow code must not block or compute at "
            "length; that belongs in an activity. It is here:\n%s",
            stalled,
            "".join(traceback.format_stack(frame)) if frame else "",
        )
