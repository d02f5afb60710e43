"""Carrying an exception that an activity lists in `raises` to the workflow, as its own type."""

import contextlib
import json
import logging
import sys
import types
from collections.abc import Sequence
from typing import Any

from ramet.core.errors import Error
from ramet.core.failures import capture
from ramet.core.values import forms
from ramet.core.values.exact import find_class
from ramet.core.values.hints import classes_in
from ramet.core.values.payloads import Serializer
from ramet.core.values.records import by_class, hints_of

logger = logging.getLogger("ramet")


def encode_raised(error: BaseException) -> str:
    """Its class and bases by name, and its arguments and attributes. It warns of what it drops."""
    kind = type(error)
    attributes, dropped = {}, []
    for name, value in _attributes(error).items():
        try:
            attributes[name] = _serializer(kind, name).encode(value)
        except Error:
            dropped.append(name)
    # An OSError keeps its file names outside `args`.
    values = OSError.__reduce__(error)[1] if isinstance(error, OSError) else error.args
    held = [*_attributes(error).values()]
    args = _serializer(kind, "args").encode_exactly(list(values))
    if args is None:
        # An argument that is also an attribute has had its warning.
        told = all(
            any(value is each for each in held) or _serializer(kind, "args").encode_exactly(value)
            for value in values
        )
        try:
            args = _serializer(kind, "args").encode(list(values), warn=not told)
        except Error:
            args = json.dumps([capture(error).message])
            dropped += [] if told else ["args"]
    if dropped:
        _warn_dropped(kind, ", ".join(dropped))
    return json.dumps(
        {
            "types": [base.__qualname__ for base in kind.__mro__],
            "modules": [base.__module__ for base in kind.__mro__],
            "args": args,
            "attributes": attributes,
        }
    )


def rebuild_raised(payload: str, listed: Sequence[type[Exception]]) -> Exception | None:
    """The exception as the nearest class that is listed, or derives from one that is."""
    data = json.loads(payload)
    modules = data.get("modules") or [None] * len(data["types"])
    classes = (find_class(*name, listed) for name in zip(modules, data["types"], strict=True))
    found: Any = next(filter(None, classes), None)
    if found is None:
        return None
    args = _decode(found, "args", data["args"])
    error: Exception
    try:
        error = found(*args)
    except Exception:
        # Many exceptions take other parameters than they pass on to their base.
        try:
            error = found.__new__(found)
        except TypeError:
            return None
    # The class may be frozen, so its own `__setattr__` is passed by.
    if not (isinstance(error, OSError) and error.filename):
        BaseException.__setattr__(error, "args", tuple(args))
    slots = _slots(found)
    for name, stored in data["attributes"].items():
        value = _decode(found, name, stored)
        if name in slots:
            with contextlib.suppress(AttributeError, TypeError):
                slots[name].__set__(error, value)
        else:
            vars(error)[name] = value
    return error


def _attributes(error: BaseException) -> dict[str, Any]:
    slots = {name: getattr(error, name) for name in _slots(type(error)) if hasattr(error, name)}
    return slots | vars(error)


def _slots(kind: type) -> dict[str, types.MemberDescriptorType]:
    return {
        name: member
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if isinstance(member, types.MemberDescriptorType)
    }


def _decode(kind: type, name: str, payload: str) -> Any:
    try:
        return _serializer(kind, name).decode(payload)
    except Error:
        # A class that has changed since is no reason to lose the exception.
        return forms.unescape(forms.without_notes(payload))


@by_class
def _serializer(kind: Any, name: str) -> Serializer:
    """An attribute has no hint as a rule, so it may hold any class of the exception's module."""
    hints = [*hints_of(kind).values(), *hints_of(kind.__init__).values()]
    module = vars(sys.modules[kind.__module__]) if kind.__module__ in sys.modules else {}
    # `isinstance` would wake a lazy object, such as Django's `settings`.
    hints += [each for each in module.values() if issubclass(type(each), type)]
    classes = [found for hint in hints for found in classes_in(hint)]
    return Serializer(object, f"attribute {name!r} of the exception {kind.__name__}", classes)


@by_class
def _warn_dropped(kind: type, names: str) -> None:
    """The cache makes it warn once."""
    logger.warning(
        "the exception %s reaches the workflow without what cannot be stored: %s.",
        kind.__name__,
        names,
    )
