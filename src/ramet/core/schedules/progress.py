"""How far a schedule has got, and what it does next. These records are stored."""

from hashlib import blake2b
from typing import Literal, NamedTuple

from msgspec import Struct, field

from ramet.core.schedules.started import StartedTicks
from ramet.core.schedules.timing import Timing
from ramet.core.stored.messages import Start

Overlap = Literal["skip", "allow", "wait", "cancel"]

# No worker finds a tick at the very moment, so this many milliseconds never count as late.
_LEAST_CATCH_UP = 1000
# The most ticks that one `advance` looks at, and the most that it starts. The rest stay due.
_MOST_LOOKED_AT = 500
_MOST_STARTED = 50
# Workers' estimates of the database's clock differ by less than this many milliseconds.
CLOCK_SLACK = 3000


class Settings(Struct, frozen=True, omit_defaults=True):
    """What a declaration says. Durations are in milliseconds."""

    name: str
    timing: Timing
    # What each tick starts, but for its key, id and times.
    start: Start
    overlap: Overlap = "skip"
    catch_up: int | None = None
    jitter: int = 0

    def delay_of(self, tick: int) -> int:
        """A tick's jitter, which every worker works out the same."""
        if not self.jitter:
            return 0
        # Each tick starts before the next one's time, so that jitter never reorders them.
        gap = (self.timing.after(tick) or tick + self.jitter) - tick
        digest = blake2b(f"{self.name} {tick}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % min(self.jitter, gap)


class Backfill(Struct, array_like=True):
    """The ticks of `timing` from `tick` to `last` are still to be started."""

    tick: int
    last: int
    timing: Timing


class Decision(NamedTuple):
    # In order. The caller makes the last of them the schedule's last instance.
    start: list[int]
    # Whether to cancel the last instance, which may be one of those.
    cancel: bool


class Progress(Struct, omit_defaults=True):
    # The first tick that has been neither started, skipped nor kept.
    next_tick: int | None = None
    # Its jitter.
    next_delay: int = 0
    paused: bool = False
    skipped: int = 0
    # A tick that waits for the last instance to close.
    kept: int | None = None
    backfills: list[Backfill] = []
    started: StartedTicks = field(default_factory=StartedTicks)
    last_tick: int | None = None
    last_key: str | None = None
    last_id: str | None = None
    # The latest time that it has seen. An earlier one means that the clock has been set back.
    seen_at: int = 0

    def due_at(self, settings: Settings, *, last_is_open: bool) -> int | None:
        """When it next needs `advance`, unless it `waits` and the last instance closes first."""
        if self.waits and (settings.overlap == "allow" or not last_is_open):
            return 0
        if self.paused or self.next_tick is None:
            return None
        return self.next_tick + self.next_delay

    @property
    def waits(self) -> bool:
        """Whether it has something to start as soon as the last instance is not open."""
        return bool(self.backfills) or (self.kept is not None and not self.paused)

    def move_past(self, settings: Settings, time: int) -> None:
        self.next_tick = tick = settings.timing.after(time)
        self.next_delay = 0 if tick is None else settings.delay_of(tick)

    def redeclare(self, settings: Settings, now: int) -> None:
        """The ticks of new settings count from now, or from an old tick that is still due."""
        now = max(self.seen_at, now)
        self.move_past(settings, now if self.next_tick is None else min(now, self.next_tick - 1))
        self.seen_at = now

    def resume(self, settings: Settings, now: int) -> None:
        """The ticks of the pause are passed over, and not counted."""
        if self.paused and self.next_tick is not None and self.next_tick + self.next_delay < now:
            self.move_past(settings, now)
            self.seen_at = max(self.seen_at, now)
        self.paused = False

    def advance(self, settings: Settings, now: int, *, last_is_open: bool) -> Decision:
        """Deal with what is due: the kept tick, then the ticks of the clock, then backfills."""
        if now < self.seen_at - CLOCK_SLACK:
            # A clock that was far ahead would leave it silent until that time came again.
            self.move_past(settings, min(now, (self.next_tick or now) - 1))
            self.seen_at = now
        self.seen_at = max(self.seen_at, now)
        step = _Step(self, settings, last_is_open)
        if not self.paused:
            step.start_kept()
            step.follow_clock(now)
        step.backfill()
        self.started.trim()
        return Decision(step.starts, step.cancels)


class _Step:
    """One `advance`."""

    def __init__(self, progress: Progress, settings: Settings, last_is_open: bool) -> None:
        self.starts: list[int] = []
        self.cancels = False
        self._progress = progress
        self._settings = settings
        self._last_is_open = last_is_open
        self._looked_at = 0

    @property
    def _must_wait(self) -> bool:
        return self._last_is_open and self._settings.overlap != "allow"

    def start_kept(self) -> None:
        progress = self._progress
        if progress.kept is not None and not self._must_wait:
            # The timing may have changed since, and then it is a stretch of its own.
            tick, timing = progress.kept, self._settings.timing
            self._start(tick, timing if timing.after(tick - 1) == tick else Timing(every=1))
            progress.kept = None

    def follow_clock(self, now: int) -> None:
        progress, settings = self._progress, self._settings
        while (tick := progress.next_tick) is not None and self._has_effort():
            if (lateness := now - tick - progress.next_delay) < 0:
                return
            progress.move_past(settings, tick)
            if tick in progress.started or tick == progress.kept:
                continue
            if settings.catch_up is not None and lateness > max(settings.catch_up, _LEAST_CATCH_UP):
                self._skip_late(tick, now - max(settings.catch_up, _LEAST_CATCH_UP))
            elif self._must_wait:
                self._overlap(tick)
            else:
                self._start(tick, settings.timing)

    def _skip_late(self, tick: int, on_time_from: int) -> None:
        progress, every = self._progress, self._settings.timing.every
        progress.skipped += 1
        # After a long outage, a short interval has far too many ticks to look at one by one.
        if every and all(each.last < tick for each in progress.started.stretches):
            more = max((on_time_from - tick) // every - 2, 0)
            progress.skipped += more
            progress.move_past(self._settings, tick + more * every)

    def _overlap(self, tick: int) -> None:
        progress, overlap = self._progress, self._settings.overlap
        if overlap == "skip" or progress.kept is not None:
            progress.skipped += 1
        if overlap == "cancel":
            progress.kept, self.cancels = tick, True
        elif overlap == "wait" and progress.kept is None:
            progress.kept = tick

    def backfill(self) -> None:
        backfills = self._progress.backfills
        while backfills and not self._must_wait and self._has_effort():
            first = min(backfills, key=lambda each: each.tick)
            self._start(first.tick, first.timing)
            following = first.timing.after(first.tick)
            if following is None or following > first.last:
                backfills.remove(first)
            else:
                first.tick = following

    def _start(self, tick: int, timing: Timing) -> None:
        if tick not in self._progress.started:
            self._progress.started.add(tick, timing)
            self.starts.append(tick)
            self._last_is_open = True

    def _has_effort(self) -> bool:
        self._looked_at += 1
        return self._looked_at <= _MOST_LOOKED_AT and len(self.starts) < _MOST_STARTED
