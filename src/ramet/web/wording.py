"""Times, counts and values as people read them."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from ramet import Failure

_UNITS = (("d", 86400), ("h", 3600), ("min", 60), ("s", 1))

# Fields of an event that its line already shows, or that are nearly always the defaults.
_ROUTINE = frozenset({"activity", "id", "name", "retry", "undo", "rules", "step", "index"})


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{max(seconds, 0) * 1000:.0f} ms"
    if seconds < 10:
        return f"{round(seconds, 1):g} s"
    parts: list[str] = []
    left = int(seconds)
    for unit, size in _UNITS:
        amount, left = divmod(left, size)
        if amount or parts:
            parts.append(f"{amount} {unit}" if amount else "")
    return " ".join(parts[:2]).strip()


def ago(moment: datetime | float, now: float) -> str:
    elapsed = now - _moment(moment).timestamp()
    for unit, size in _UNITS:
        if abs(elapsed) >= size:
            amount = f"{int(abs(elapsed) // size)} {unit}"
            return f"{amount} ago" if elapsed > 0 else f"in {amount}"
    return "now"


def utc(moment: datetime | float) -> str:
    return f"{_moment(moment):%Y-%m-%d %H:%M:%S.%f}"[:-3] + " UTC"


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def as_json(data: Any, indent: int | None = 2) -> str:
    """Short values stay on one line."""
    line = json.dumps(data, ensure_ascii=False)
    if indent is None or len(line) <= 60:
        return line
    return json.dumps(data, ensure_ascii=False, indent=indent)


def gist(data: dict[str, Any]) -> str:
    """The fields of an event that say something, on one line."""
    return "  ".join(
        f"{name}={as_json(value, None)}"
        for name, value in data.items()
        if name not in _ROUTINE and (value or (name in ("result", "output") and value is not None))
    )


def shorten(text: object, most: int) -> str:
    text = str(text)
    return text if len(text) <= most else text[:most] + "…"


def root_cause(failure: Failure) -> Failure:
    while failure.causes:
        failure = failure.causes[0]
    return failure


def _moment(moment: datetime | float) -> datetime:
    return moment if isinstance(moment, datetime) else datetime.fromtimestamp(moment, UTC)


FILTERS: dict[str, Callable[..., Any]] = {
    **{f.__name__: f for f in (duration, ago, utc, counted, as_json, gist, shorten, root_cause)},
    "number": "{:,}".format,
    "words": lambda name: name.replace("_", " "),
}
