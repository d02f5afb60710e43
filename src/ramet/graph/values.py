"""The values that pass between steps.

They stay payloads all the way, and are decoded only by the handler or the child that reads them.
So the interpreter needs none of their types, and passes on exactly what was stored.
"""

import json
from typing import Any

from ramet.core.values.forms import without_notes
from ramet.core.values.payloads import to_data, untyped

NULL = "null"

# The names under which values are shared with handlers.
INPUT = "input"
_STEP = "step "
_OUTPUT = '{"output":'

_dump = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def size(payload: str) -> int:
    payload = without_notes(payload)
    return len(payload) if payload.isascii() else len(payload.encode())


def error_output(error: str) -> str:
    """What a group's output holds for an item or a member that failed."""
    return _dump({"error": error})


def equals(payload: str | None, value: Any) -> bool:
    """Compare as JSON data, in which `true` is not 1. A step with no output equals nothing."""
    return payload is not None and _same(to_data(payload), to_data(untyped().encode(value)))


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_same, first, second))
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(_same(first[k], second[k]) for k in first)
    return bool(first == second) and isinstance(first, bool) == isinstance(second, bool)


# What is shared with handlers about a step: its output, or why there is none.


def shared_name(step: str) -> str:
    return _STEP + step


def wrap_output(payload: str) -> str:
    return f"{_OUTPUT}{payload}}}"


def wrap_absence(reason: str) -> str:
    return _dump({"absent": reason})


def is_output(shared: str) -> bool:
    return shared.startswith(_OUTPUT)


def unwrap(shared: str) -> str:
    """The payload of an output, or else the reason for its absence."""
    if is_output(shared):
        return shared[len(_OUTPUT) : -1]
    reason: str = to_data(shared)["absent"]
    return reason
