"""Words on the command line as values: JSON, bare text or `@file.json`."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

from ramet.authoring.workflows import Workflow
from ramet.cli.exits import BadInput
from ramet.cli.terminal import say, shorten
from ramet.core.errors import LimitExceeded, PayloadError
from ramet.core.policies import MAX_PAYLOAD_SIZE
from ramet.core.values.payloads import Serializer

# Indentation and UTF-16 make a file larger than its payload, but hardly this many times.
_FILE_ALLOWANCE = 16
# Python's `json` reads these as floats. They are not JSON, so they are bare words.
_NOT_JSON = ("NaN", "Infinity", "-Infinity")


class _Written(float):
    """A number that remembers its digits: pydantic makes a `Decimal` from a float's `str`."""

    _digits: str

    def __new__(cls, digits: str) -> Self:
        number = super().__new__(cls, digits)
        number._digits = digits
        return number

    def __str__(self) -> str:
        return self._digits


def for_workflow(workflow: Workflow[..., Any], words: Sequence[str]) -> list[Any]:
    """A workflow's arguments, each read as its type hint says. They are sure to be storable."""
    signature, limit = workflow._definition.signature, workflow._options.rules.max_payload_size
    try:
        signature.bind(words, {})
    except TypeError as error:
        raise BadInput(str(error)) from None
    values = [_typed(word, signature.at(place), limit) for place, word in enumerate(words)]
    signature.encode(values, {}, limit)
    return values


def untyped(word: str, limit: int = MAX_PAYLOAD_SIZE) -> Any:
    """A value whose type is not known here."""
    if word.startswith("@"):
        return _from_file(word[1:], limit, _float_or_text)
    try:
        return _from_word(word, _float_or_text)
    except BadInput:
        if _meant_as_json(word):
            raise
        return word


def _typed(word: str, serializer: Serializer, limit: int) -> Any:
    if _takes_anything(serializer):
        return untyped(word, limit)
    if word.startswith("@"):
        return _validated(_from_file(word[1:], limit, _as_written), serializer)
    try:
        return _validated(_from_word(word, _as_written), serializer)
    except PayloadError:
        with suppress(PayloadError):
            return _validated(word, serializer)
        raise
    except BadInput:
        if not _meant_as_json(word):
            return _validated(word, serializer)
        with suppress(PayloadError):
            return _validated(word, serializer)
        raise


def _validated(data: Any, serializer: Serializer) -> Any:
    # Python's rules come first, since under JSON's a long decimal passes through a float. JSON's
    # are what a strict model needs, and they word the error.
    with suppress(Exception):
        return serializer._validator.validate_python(data)
    return serializer.decode(json.dumps(data))


def _takes_anything(serializer: Serializer) -> bool:
    """True without a hint, as for a graph's input or a workflow that is known only by name."""
    return serializer._validator.title == "any"


def _meant_as_json(word: str) -> bool:
    """Such a word is more likely broken by a shell's quoting than meant as text."""
    return word.lstrip().startswith(("{", "[", '"'))


def _from_word(word: str, number: Callable[[str], Any]) -> Any:
    return word if word in _NOT_JSON else _parsed(word, repr(shorten(word, 60)), number)


def _from_file(name: str, limit: int, number: Callable[[str], Any]) -> Any:
    most = _FILE_ALLOWANCE * limit
    try:
        with Path(name).expanduser().open("rb") as file:
            content = file.read(most + 1)
    except (OSError, RuntimeError) as error:
        raise BadInput(
            f"cannot read {name}: {getattr(error, 'strerror', error)}. "
            f"""If it is meant as text, write '"@{name}"'."""
        ) from None
    if len(content) > most:
        raise LimitExceeded(
            f"{name} is far over the limit of {limit:,} bytes for an argument. Pass its path, "
            "and read it in an activity."
        )
    return _parsed(content, name, number)


def _parsed(source: str | bytes, name: str, number: Callable[[str], Any]) -> Any:
    try:
        return json.loads(source, parse_float=number)
    except UnicodeDecodeError as error:
        raise BadInput(f"{name} is not Unicode text: {error}. Save it as UTF-8.") from None
    except RecursionError:
        raise BadInput(f"{name} is nested too deeply") from None
    except ValueError as error:
        raise BadInput(f"{name} is not valid JSON: {error}") from None


def _as_written(digits: str) -> float:
    """A large whole number that ends in `.0` is an integer, which a float would round."""
    whole, _, fraction = digits.partition(".")
    if set(fraction) == {"0"} and int(whole) != float(digits):
        return int(whole)
    return _Written(digits)


def _float_or_text(digits: str) -> float | str:
    """Text if a float would change the number. Either a `Decimal` or a `float` can read that."""
    number = float(digits)
    with suppress(ArithmeticError):
        if Decimal(digits) in (Decimal(repr(number)), Decimal(f"{number:.17g}")):
            return number
    say(f"{shorten(digits, 60)} does not fit a float, so it is sent as text to keep it exact.")
    return digits
