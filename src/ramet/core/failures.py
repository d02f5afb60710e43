"""An exception as data, so that it can be stored and shown in another process.

Any method or attribute of a user's exception may raise. Nothing here lets that through, since a
run or an attempt whose failure cannot be recorded would never end.
"""

import json
import traceback
from dataclasses import dataclass
from types import TracebackType
from typing import Any, TypeGuard, TypeVar

from ramet.core.encryption import stand_in
from ramet.core.marks import SEALED_MARK

E = TypeVar("E", bound=BaseException)

# A failure is copied into every ancestor's history, so each of its dimensions is bounded.
_MAX_MESSAGE = 8_000
_MAX_TRACEBACK = 16_000
_MAX_NODES = 64

_encode_json = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(frozen=True, slots=True)
class Failure:
    """What went wrong, and what led to it."""

    type: str
    message: str
    traceback: str = ""
    causes: tuple["Failure", ...] = ()

    def __str__(self) -> str:
        return f"{self.type}: {self.message}" if self.message else self.type


class RemoteError(Exception):
    """Stands in for an exception raised elsewhere, so that Python's traceback prints it."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure)
        self.failure = failure
        causes = [RemoteError(cause) for cause in failure.causes]
        if causes:
            self.__cause__ = causes[0] if len(causes) == 1 else ExceptionGroup("causes", causes)

    def __str__(self) -> str:
        return f"{self.failure}\n{self.failure.traceback}".rstrip()


def capture(error: BaseException) -> Failure:
    """The failure that an exception and its chain amount to."""
    return _Budget().capture(error)


def is_a(error: object, kinds: type[E] | tuple[type[E], ...]) -> TypeGuard[E]:
    """Like `isinstance`, which would also ask the exception for its `__class__`."""
    return issubclass(type(error), kinds)


def class_name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def class_names(error: BaseException) -> str:
    """A line for each exception in `error`, with the full names of its class and its bases."""
    kinds = dict.fromkeys(type(leaf) for leaf in leaves_of(error))
    lines = (" ".join(map(class_name, type.mro(kind)[:-1])) for kind in list(kinds)[:_MAX_NODES])
    return "\n".join(lines)


def leaves_of(error: BaseException) -> list[BaseException]:
    """The exceptions in a group and its subgroups, in order; or else the exception itself."""
    leaves, pending, seen = [], [error], set()
    while pending:
        each = pending.pop()
        if not is_a(each, BaseExceptionGroup):
            leaves.append(each)
        elif id(each) not in seen:
            seen.add(id(each))
            pending += reversed(_members(each))
    return leaves


def encode_failure(failure: Failure) -> str:
    """ASCII JSON, which carries NUL and lone surrogates through either database."""
    return _encode_json(_to_data(failure))


def decode_failure(payload: str) -> Failure:
    if payload.startswith(SEALED_MARK):
        return Failure("Sealed", stand_in(payload))
    return _from_data(json.loads(payload))


def _to_data(failure: Failure) -> dict[str, Any]:
    return {
        "type": failure.type,
        "message": failure.message,
        "traceback": failure.traceback,
        "causes": [_to_data(cause) for cause in failure.causes],
    }


def _from_data(data: dict[str, Any]) -> Failure:
    causes = tuple(_from_data(cause) for cause in data["causes"])
    return Failure(data["type"], data["message"], data["traceback"], causes)


class _Budget:
    """Captures at most `_MAX_NODES` exceptions, which also ends a chain that loops."""

    def __init__(self) -> None:
        self._left = _MAX_NODES

    def _spend(self) -> bool:
        self._left -= 1
        return self._left > 0

    def capture(self, error: BaseException) -> Failure:
        if is_a(error, RemoteError):
            return self._copy(error.failure)
        if is_a(error, BaseExceptionGroup):
            chain = _members(error)[:_MAX_NODES]
        else:
            explicit = _field(error, "__suppress_context__")
            cause = _field(error, "__cause__" if explicit else "__context__")
            chain = () if cause is None else (cause,)
        causes = tuple(self.capture(cause) for cause in chain if self._spend())
        return Failure(type(error).__name__, _message(error), _frames(error), causes)

    def _copy(self, failure: Failure) -> Failure:
        causes = tuple(self._copy(cause) for cause in failure.causes if self._spend())
        return Failure(failure.type, failure.message, failure.traceback, causes)


def _field(error: BaseException, name: str) -> Any:
    """Read a field of `BaseException` directly, since a subclass may have overridden it."""
    return vars(BaseException)[name].__get__(error)


def _members(group: BaseException) -> tuple[BaseException, ...]:
    members: tuple[BaseException, ...] = vars(BaseExceptionGroup)["exceptions"].__get__(group)
    return members


def traceback_of(error: BaseException) -> TracebackType | None:
    found: TracebackType | None = _field(error, "__traceback__")
    return found


def _message(error: BaseException) -> str:
    try:
        text = str(error)
    except BaseException:
        return "<its __str__ failed>"
    half = _MAX_MESSAGE // 2
    return text if len(text) <= _MAX_MESSAGE else f"{text[:half]} [cut] {text[-half:]}"


def _frames(error: BaseException) -> str:
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(traceback_of(error))
        if not str(frame.f_globals.get("__name__")).startswith("ramet.")
    ]
    return "".join(traceback.StackSummary.extract(iter(frames)).format())[-_MAX_TRACEBACK:]
