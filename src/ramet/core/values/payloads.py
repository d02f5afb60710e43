"""Values to JSON and back, by their type hints."""

import base64
import contextlib
import dataclasses
import inspect
import json
import logging
from collections.abc import AsyncIterator, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from ramet.core.errors import LimitExceeded, PayloadError
from ramet.core.policies import MAX_PAYLOAD_SIZE

if TYPE_CHECKING:
    from pydantic import TypeAdapter

logger = logging.getLogger("ramet")

NO_HINT: Any = inspect.Parameter.empty

# pydantic's JSON has no room for lone surrogates, or for bytes that are not UTF-8. Such a value
# is written by the standard library instead, and marked by a leading space.
_ESCAPED = " "
_BYTES = "$base64"
_USE_MODELS = "Use a dataclass or a pydantic model for data, and ramet.resource() for connections."
_SCALARS = frozenset({int, str, bool, float, type(None), bytes})


class Serializer:
    """Encodes and decodes the values of one place, which `where` names in errors."""

    def __init__(self, hint: Any, where: str) -> None:
        self._where = where
        self._unhinted = hint is NO_HINT
        # A short value of just such a type is sure to come back as it is.
        self._plain = hint if hint in (int, str, bool, type(None)) else None
        self._warned = False
        adapter = _adapter(Any if self._unhinted else hint, where)
        self._serializer = adapter.serializer
        self._validator = adapter.validator

    def encode(self, value: Any, limit: int = MAX_PAYLOAD_SIZE) -> str:
        """The payload for a value. It is decoded once here, so that it cannot fail later."""
        try:
            if type(value) not in _SCALARS:
                _refuse_streams(value)
            try:
                raw = self._serializer.to_json(
                    value, by_alias=True, round_trip=True, warnings=False
                )
                if len(raw) > limit:
                    raise self._too_large(len(raw), limit)
                if type(value) is self._plain and len(raw) < 1000:
                    return raw.decode()
                payload, decoded = raw.decode(), self._validator.validate_json(raw)
            except ValueError:
                payload = self._escape(value, limit)
                decoded = self._unescape(payload)
            else:
                if decoded != value:
                    # An infinity in a model, or an alias that works one way only, is lost above.
                    with contextlib.suppress(ValueError, TypeError, LimitExceeded):
                        escaped = self._escape(value, limit)
                        if self._unescape(escaped) == value:
                            payload, decoded = escaped, value
        except LimitExceeded:
            raise
        except Exception as error:
            raise PayloadError(f"{self._where} cannot be stored: {_explain(error)}") from None
        if self._unhinted and not self._warned and decoded != value:
            self._warned = True
            logger.warning(
                "%s has no type hint, so this %s arrives as plain JSON data. Add the hint.",
                self._where,
                type(value).__name__,
            )
        return payload

    def encode_exactly(self, value: Any) -> str | None:
        """The payload for a value, or `None` if it would not come back as it is."""
        warned, self._warned = self._warned, True
        try:
            payload = self.encode(value)
            return payload if self.decode(payload) == value else None
        except (PayloadError, LimitExceeded):
            return None
        finally:
            self._warned = warned

    @property
    def takes_anything(self) -> bool:
        """True without a hint, as for a graph's input or a workflow that is known only by name."""
        return self._validator.title == "any"

    def convert(self, data: Any) -> Any:
        """A value from JSON data that a person wrote. Raises `PayloadError` if it does not fit."""
        # Python's rules come first, since under JSON's a long decimal passes through a float.
        # JSON's are what a strict model needs, and they word the error.
        with contextlib.suppress(Exception):
            return self._validator.validate_python(data)
        return self.decode(json.dumps(data))

    def decode(self, payload: str) -> Any:
        try:
            if payload.startswith(_ESCAPED):
                return self._unescape(payload)
            return self._validator.validate_json(payload)
        except Exception as error:
            raise PayloadError(f"{self._where} does not fit its type: {_explain(error)}") from None

    def _escape(self, value: Any, limit: int) -> str:
        plain = self._serializer.to_python(value, by_alias=False, round_trip=True, warnings=False)
        payload = _ESCAPED + json.dumps(_jsonable(plain), separators=(",", ":"))
        if len(payload) > limit:
            raise self._too_large(len(payload), limit)
        return payload

    def _unescape(self, payload: str) -> Any:
        return self._validator.validate_python(to_data(payload, binary=True), by_name=True)

    def _too_large(self, size: int, limit: int) -> LimitExceeded:
        return LimitExceeded(
            f"{self._where} is {size:,} bytes, over the limit of {limit:,}. Pass a reference to "
            "the data, or raise the workflow's max_payload_size."
        )


@cache
def untyped() -> Serializer:
    return Serializer(Any, "the value")


def to_data(payload: str, *, binary: bool = False) -> Any:
    """A payload as plain JSON data; with `binary`, escaped bytes become bytes again."""
    return json.loads(payload, object_hook=_restore_bytes if binary else None)


def _adapter(hint: Any, where: str) -> "TypeAdapter[Any]":
    # Imported on first use: it is most of the time that `import ramet` would take.
    from pydantic import PydanticUserError, TypeAdapter

    try:
        try:
            return TypeAdapter(hint, config={"ser_json_inf_nan": "constants"})
        except PydanticUserError as error:
            if error.code != "type-adapter-config-unused":
                raise
            return TypeAdapter(hint)
    except PydanticUserError as error:
        raise PayloadError(
            f"{where} has the type {hint!r}, which cannot be stored as JSON. {_USE_MODELS} "
            f"({error.message.splitlines()[0].split('. ')[0]})"
        ) from None


def _refuse_streams(value: Any) -> None:
    """Refuse what pydantic would use up or mask without a word."""
    if isinstance(value, dict):
        parts: Any = value.values()
    elif isinstance(value, list | tuple | set | frozenset):
        parts = value
    elif hasattr(value, "__pydantic_fields_set__"):
        parts = vars(value).values()
    elif dataclasses.is_dataclass(value):
        parts = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif inspect.isawaitable(value):
        raise TypeError("it holds a call that has not been awaited. Is an `await` missing?")
    elif isinstance(value, Iterator | AsyncIterator):
        raise TypeError(f"a {type(value).__name__} is a stream. Pass its contents or its path.")
    elif hasattr(value, "get_secret_value"):
        raise TypeError("a secret would be stored masked. Pass a reference to it.")
    else:
        return
    for part in parts:
        if type(part) not in _SCALARS:
            _refuse_streams(part)


def _jsonable(value: Any) -> Any:
    from pydantic_core import to_jsonable_python

    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, bytes | bytearray):
        return {_BYTES: base64.b64encode(value).decode()}
    if isinstance(value, dict):
        if value.keys() == {_BYTES}:
            raise TypeError(f"beside such text or bytes, the key {_BYTES!r} is reserved")
        return {_jsonable(key): _jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_jsonable(item) for item in value]
    return to_jsonable_python(value)


def _restore_bytes(data: dict[str, Any]) -> Any:
    return base64.b64decode(data[_BYTES]) if data.keys() == {_BYTES} else data


def _explain(error: Exception) -> str:
    from pydantic import ValidationError

    if not isinstance(error, ValidationError):
        return f"{error}. {_USE_MODELS}" if "unknown type" in str(error) else str(error)
    problems = []
    for problem in error.errors()[:3]:
        path = ".".join(str(part) for part in problem["loc"])
        problems.append(
            f"{path + ': ' if path else ''}{problem['msg']} (got {problem['input']!r:.80})"
        )
    return "; ".join(problems)
