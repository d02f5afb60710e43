"""Carrying an exception that an activity lists in `raises` to the workflow, as its own type."""

import contextlib
import json
from collections.abc import Sequence

from ramet.core.errors import Error
from ramet.core.failures import capture
from ramet.core.values.payloads import to_data, untyped


def encode_raised(error: BaseException) -> str:
    """Its class and bases by name, and those of its arguments and attributes that can be stored."""
    attributes = {}
    for name, value in vars(error).items():
        with contextlib.suppress(Error):
            attributes[name] = untyped().encode(value)
    try:
        # An OSError keeps its file names outside `args`.
        args = untyped().encode(error.__reduce__()[1] if isinstance(error, OSError) else error.args)
    except Error:
        args = json.dumps([capture(error).message])
    names = [kind.__qualname__ for kind in type(error).__mro__]
    return json.dumps({"types": names, "args": args, "attributes": attributes})


def rebuild_raised(payload: str, listed: Sequence[type[Exception]]) -> Exception | None:
    """The exception as the nearest class that is listed, or derives from one that is."""
    data = json.loads(payload)
    known: dict[str, type[Exception]] = {}
    pending = list(listed)
    for kind in pending:
        known.setdefault(kind.__qualname__, kind)
        pending.extend(kind.__subclasses__())
    found = next((known[name] for name in data["types"] if name in known), None)
    if found is None:
        return None
    args = to_data(data["args"], binary=True)
    try:
        error = found(*args)
    except Exception:
        # Many exceptions take other parameters than they pass on to their base.
        try:
            error = found.__new__(found)
        except TypeError:
            return None
    if not getattr(error, "filename", None):
        error.args = tuple(args)
    vars(error).update({k: to_data(v, binary=True) for k, v in data["attributes"].items()})
    return error
