"""Retries, retention and limits, and the checks on the options that set them."""

import math
import reprlib
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from random import Random
from typing import Any, Literal, TypeVar, get_args

from msgspec import Struct

from ramet.core.errors import DefinitionError

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

Duration = timedelta | float
IdReuse = Literal["never", "if_failed", "if_closed"]
ParentClose = Literal["terminate", "cancel", "abandon"]
OnUndoFailure = Literal["continue", "abort"]
OnError = Literal["hold", "unwind"]
OnFailure = Literal["fail_fast", "collect", "tolerate"]

MAX_PAYLOAD_SIZE = 32 * 1024**2
# The default of formats 1 and 2, and so what a stored record means if it has no limit.
OLDER_PAYLOAD_SIZE = 2 * 1024**2
# For one instance: the requests that it has yet to answer, and the keys of its messages.
MAX_OPEN_REQUESTS = 10_000
MAX_MESSAGE_KEYS = 10_000_000
# What one run of workflow code, or one attempt, may write to streams: items, and their bytes.
MAX_STREAM_ITEMS = 1_000_000
MAX_STREAM_SIZE = 256 * 1024**2
MAX_HISTORY_EVENTS = 5_000_000
MAX_HISTORY_SIZE = 1024**3
# A key grows with its depth, and has to fit an entry of a PostgreSQL index.
DEEPEST = 200
# Both databases refuse a value of 1 GB, and a row can hold several payloads, escaped.
LARGEST_PAYLOAD = 128 * 1024**2
_MAX_NAME = 200
# The largest that both databases store.
_LARGEST_INTEGER = 2**63 - 1
_DAY = 86_400.0
# In seconds. A few such durations from now still end before the year 9999, as a datetime must.
LONGEST_DURATION = 1000 * 365 * _DAY
_REPR = reprlib.Repr()
_REPR.maxstring = _REPR.maxother = 80


def shown(value: object) -> str:
    """A wrong option as text for an error. Unlike `repr`, this copes with any size and depth."""
    try:
        return f"{_REPR.repr(value):.120}"
    except ValueError:
        return "a number of thousands of digits"


def seconds(value: Duration, name: str) -> float:
    number = value.total_seconds() if isinstance(value, timedelta) else value
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise DefinitionError(
            f"{name} must be a timedelta or a number of seconds, not {shown(value)}"
        )
    if not 0 <= number < math.inf:
        raise DefinitionError(f"{name} must be finite and not negative, but is {shown(value)}")
    if number > LONGEST_DURATION:
        raise DefinitionError(f"{name} must be at most 1,000 years, but is {shown(value)}")
    return float(number)


def flag(value: bool, name: str) -> bool:
    """Text such as "false" would count as true, so only a `bool` is taken."""
    if not isinstance(value, bool):
        raise DefinitionError(f"{name} must be True or False, not {shown(value)}")
    return value


def optional_seconds(value: Duration | None, name: str) -> float | None:
    return None if value is None else seconds(value, name)


def optional_period(value: Duration | None, name: str) -> float | None:
    if (length := optional_seconds(value, name)) == 0:
        raise DefinitionError(f"{name} must be more than 0")
    return length


def choice(value: T, choices: Any, name: str) -> T:
    """Check `value` against a `Literal` type."""
    if value not in get_args(choices):
        listed = ", ".join(repr(option) for option in get_args(choices))
        raise DefinitionError(f"{name} must be one of {listed}, not {shown(value)}")
    return value


def optional_on_error(value: OnError | None) -> OnError | None:
    return None if value is None else choice(value, OnError, "on_error")


def exception_types(raises: Any, name: str = "raises") -> tuple[type[Exception], ...]:
    listed = tuple(raises) if isinstance(raises, Sequence) else (raises,)
    if not all(isinstance(kind, type) and issubclass(kind, Exception) for kind in listed):
        raise DefinitionError(f"{name} must list exception classes, not {shown(raises)}")
    return listed


def count(value: int, name: str, most: int = _LARGEST_INTEGER, least: int = 1) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        too_large = isinstance(value, int) and value > most
        bounded = too_large or most < _LARGEST_INTEGER
        limits = f"from {least} to {most:,}" if bounded else f"at least {least}"
        raise DefinitionError(f"{name} must be a whole number, {limits}, not {shown(value)}")
    return int(value)


def label(value: str, name: str) -> str:
    """Check the name of a definition, a queue, a step, a signal or a query."""
    if not (isinstance(value, str) and 0 < len(value) <= _MAX_NAME and value.isprintable()):
        raise DefinitionError(
            f"{name} must be printable text of 1 to {_MAX_NAME} characters, not {shown(value)}"
        )
    # A subclass, such as an enum's member, cannot be stored or would be stored as other text.
    return str.__str__(value)


def sentence(text: str) -> str:
    """Free text, such as a reason, in a form that both databases store and a terminal can show."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:2000])


class Backoff(Struct, frozen=True, omit_defaults=True):
    """A `Retry` as it is stored."""

    attempts: int | None = 3
    initial: float = 2.0
    factor: float = 2.0
    maximum: float = 60.0
    jitter: float = 0.0
    # Only a workflow's retry sets it. Formats 1 and 2 delivered no signal again.
    signals: bool = False

    def delay_after(self, failures: int) -> float | None:
        """How long to wait after this many failed attempts, or `None` if that was the last."""
        if self.attempts is not None and failures >= self.attempts:
            return None
        try:
            return min(self.initial * self.factor ** (failures - 1), self.maximum)
        except OverflowError:
            return self.maximum if self.initial else 0.0

    def shortened(self, delay: float, seed: str) -> float:
        """`delay` minus its jitter, which is derived from `seed` so that tests can repeat."""
        return delay * (1 - self.jitter * Random(seed).random()) if self.jitter else delay


class _DefaultMaximum(int):
    """Marks a `maximum` as the default, so that it does not cap an explicit `initial`."""


_DEFAULT_MAXIMUM = _DefaultMaximum(60)


@dataclass(frozen=True, slots=True)
class Retry:
    """How often to try, and how long to wait in between. `attempts=None` has no end.

    Each wait is shortened by a random part of up to `jitter`, so that calls which failed together
    are not retried together. With `signals=False`, a workflow's retry does not get the signals
    that the failed run has read.
    """

    attempts: int | None = 3
    initial: Duration = 2
    factor: float = 2
    maximum: Duration = _DEFAULT_MAXIMUM
    jitter: float = 0
    signals: bool = True

    def __post_init__(self) -> None:
        backoff(self, of_workflow=True)


# msgspec leaves a default out of a stored record only if it is this very object.
DEFAULT_BACKOFF = Backoff()


def backoff(retry: Retry, *, of_workflow: bool = False) -> Backoff:
    if not isinstance(retry, Retry):
        raise DefinitionError(f"retry must be a ramet.Retry, not {shown(retry)}")
    if not _is_number(retry.factor, 1, sys.float_info.max):
        raise DefinitionError(f"factor must be a number, at least 1, not {shown(retry.factor)}")
    if not _is_number(retry.jitter, 0, 1):
        raise DefinitionError(f"jitter must be a number from 0 to 1, not {shown(retry.jitter)}")
    if not (flag(retry.signals, "signals") or of_workflow):
        raise DefinitionError("signals=False is for a workflow's retry: an activity has no signals")
    attempts = None if retry.attempts is None else count(retry.attempts, "attempts")
    initial, maximum = seconds(retry.initial, "initial"), seconds(retry.maximum, "maximum")
    if isinstance(retry.maximum, _DefaultMaximum):
        maximum = max(initial, maximum)
    factor, jitter, signals = (
        float(retry.factor),
        float(retry.jitter),
        of_workflow and retry.signals,
    )
    stored = Backoff(attempts, initial, factor, maximum, jitter, signals=signals)
    return DEFAULT_BACKOFF if stored == DEFAULT_BACKOFF else trimmed(stored)


def _is_number(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and type(value) is not bool and least <= value <= most


def trimmed(record: S) -> S:
    """An equal record whose defaults msgspec omits. It recognises them only by identity."""
    default = type(record)()
    fields = {name: getattr(record, name) for name in record.__struct_fields__}
    return type(record)(**{k: v for k, v in fields.items() if v != getattr(default, k)})


@dataclass(frozen=True, slots=True)
class Retention:
    """How long a closed tree stays. `failed` covers every other ending; `None` is for ever.

    A chosen id stays taken after its tree has gone, until `ids` has passed since its close.
    """

    completed: Duration | None = timedelta(days=7)
    failed: Duration | None = timedelta(days=30)
    ids: Duration | None = None

    def __post_init__(self) -> None:
        optional_seconds(self.completed, "completed")
        optional_seconds(self.failed, "failed")
        optional_seconds(self.ids, "ids")


class Rules(Struct, frozen=True, omit_defaults=True):
    """The settings of an instance. They are stored, since an unwind runs without the code.

    Values equal to these defaults are left out of the database, so the defaults are part of the
    stored format.
    """

    timeout: float | None = None
    retry: Backoff | None = None
    on_undo_failure: OnUndoFailure = "continue"
    retain_completed: float | None = 7 * _DAY
    retain_failed: float | None = 30 * _DAY
    max_depth: int = 8
    max_payload_size: int = OLDER_PAYLOAD_SIZE
    max_history_events: int = MAX_HISTORY_EVENTS
    max_history_size: int = MAX_HISTORY_SIZE
    # For a start by name: the rules that the call has set. The definition gives the rest.
    chosen: tuple[str, ...] = ()
    # With `None`, the parent's setting applies, or else the worker's.
    on_error: OnError | None = None
    # With `None`, the root's setting applies. If that is `None` too, ids are kept for ever.
    retain_ids: float | None = None


class UndoRules(Struct, frozen=True, omit_defaults=True):
    """The settings of an undo, stored with each call that has an undo."""

    timeout: float | None = None
    retry: Backoff = Backoff(10, 10.0, 2.0, 600.0)
    if_failed: bool = False
    heartbeat_timeout: float | None = None
