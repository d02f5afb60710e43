"""The times of a schedule's ticks. A **tick** is a whole number of milliseconds since 1970."""

import functools
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from msgspec import Struct

from ramet.core.errors import DefinitionError
from ramet.core.policies import Duration, label, seconds

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
# In milliseconds. A worker could not keep up with less, and more would be past the year 9999.
_SHORTEST_INTERVAL = 10
_LONGEST_INTERVAL = 1000 * 365 * 86_400_000
_NICKNAMES = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}


class Timing(Struct, frozen=True, omit_defaults=True):
    """Either a cron expression in a zone, or a tick at each multiple of `every` milliseconds."""

    cron: str | None = None
    every: int = 0
    zone: str = "UTC"

    def after(self, time: int) -> int | None:
        """The first tick that is later than `time`, if there is one."""
        if self.cron is None:
            return (time // self.every + 1) * self.every
        return _cron_after(self.cron, self.zone, time)

    def between(self, first: int, last: int) -> Iterator[int]:
        """The ticks from `first` to `last`, with both ends."""
        tick = self.after(first - 1)
        while tick is not None and tick <= last:
            yield tick
            tick = self.after(tick)


def checked_timing(cron: str | None, every: Duration | None, zone: str) -> Timing:
    """Raises `DefinitionError` for whatever could not tick."""
    zone = label(zone.key if isinstance(zone, ZoneInfo) else zone, "timezone")
    try:
        _zone(zone)
    except (KeyError, ValueError, OSError):
        raise DefinitionError(
            f"there is no time zone {zone!r}. Give a name such as 'Europe/Berlin' or 'UTC'."
        ) from None
    if cron is not None and every is None:
        return Timing(cron=_checked_cron(cron, zone), zone=zone)
    if cron is not None or every is None:
        raise DefinitionError("a schedule needs either `cron` or `every`, and not both")
    interval = round(seconds(every, "every") * 1000)
    if not _SHORTEST_INTERVAL <= interval <= _LONGEST_INTERVAL:
        raise DefinitionError(f"every must be from 0.01 s to 1,000 years, not {every!r}")
    return Timing(every=interval, zone=zone)


def _checked_cron(cron: str, zone: str) -> str:
    from cronsim import CronSimError

    cron = label(" ".join(cron.split()) if isinstance(cron, str) else cron, "cron")
    try:
        first = _cron_after(cron, zone, 0)
    except (CronSimError, ValueError, TypeError) as error:
        raise DefinitionError(
            f"{cron!r} is not a cron expression: {str(error).lower()}. Give minute, hour, day of "
            f"the month, month and weekday, such as '0 2 * * *', or one of {', '.join(_NICKNAMES)}."
        ) from None
    if first is None:
        raise DefinitionError(f"the cron expression {cron!r} matches no date")
    fields = cron.split()
    # With six fields, cronsim would fire such a time twice or never on the days of a clock change.
    if len(fields) == 6 and zone != "UTC" and not any(f.startswith("*") for f in fields[1:3]):
        raise DefinitionError(
            f"the cron expression {cron!r} has seconds, which a fixed local time cannot have. "
            "Leave its first field out."
        )
    return cron


# Many schedules have the same expression, and ask about the same time.
@functools.lru_cache(maxsize=4096)
def _cron_after(cron: str, zone: str, time: int) -> int | None:
    from cronsim import CronSim

    local = to_datetime(time).astimezone(_zone(zone))
    for found in CronSim(_NICKNAMES.get(cron.lower(), cron), local):
        # Asked during the second pass of a repeated hour, cronsim can answer with the first.
        if (tick := from_datetime(found)) > time:
            return tick
    return None


def _zone(name: str) -> tzinfo:
    # UTC works even where the system has no database of zones.
    return UTC if name == "UTC" else ZoneInfo(name)


def from_seconds(time: float) -> int:
    """The latest tick that can have come by this time, allowing for a float's error."""
    return int(time * 1000 + 0.01)


def from_datetime(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def to_datetime(tick: int) -> datetime:
    return _EPOCH + tick * _MILLISECOND


def tick_id(schedule: str, tick: int) -> str:
    """The id of the instance that a tick starts, such as `nightly@2030-01-01T02:00:00Z`."""
    text = to_datetime(tick).isoformat(timespec="milliseconds" if tick % 1000 else "seconds")
    return f"{schedule}@{text.removesuffix('+00:00')}Z"
