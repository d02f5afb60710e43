"""Where a value that arrived differs from the one that was sent.

`==` is not enough: it fails on NaN, raises on arrays, and overlooks a time zone.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Set
from datetime import datetime, time, timezone
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from ramet.core.values.records import SCALARS, contents, fields_of, is_model, unset_in


class Difference(NamedTuple):
    # Such as `.lines[*].price`. It holds no keys, which are users' data.
    path: str
    # "type" is between values that are equal all the same, such as a `StrEnum` and its text.
    of: Literal["value", "type", "unset"]
    what: str


def equal(first: Any, second: Any) -> bool:
    """Whether two values mean the same call. It never raises."""
    return _equals(first, second) or all(each.of != "value" for each in compare(first, second))


def compare(sent: Any, got: Any) -> set[Difference]:
    try:
        return set(_compare(sent, got, ""))
    except Exception:
        return set() if _equals(sent, got) else {Difference("", "value", "cannot be compared")}


def serious(differences: set[Difference]) -> set[Difference]:
    return {each for each in differences if each.of != "type"}


def is_better(new: set[Difference], old: set[Difference]) -> bool:
    """Whether it puts something right, and spoils nothing that did arrive."""
    spoilt = (
        each
        for each in serious(new)
        if not any(each.path.startswith(other.path) for other in serious(old))
    )
    return not any(spoilt) and bool(old - new) and (bool(serious(old) - new) or new < old)


def _compare(sent: Any, got: Any, path: str) -> Iterator[Difference]:
    kind = type(sent)
    if _class(sent) is not _class(got):
        if kind is int and type(got) is float and sent == got:
            return
        what = f"is of type {kind.__name__}, and arrives as {type(got).__name__}"
        if not _equals(sent, got):
            yield Difference(path, "value", what)
            return
        yield Difference(path, "type", what)
        if not isinstance(sent, Mapping | list | tuple | datetime):
            return
    if kind in SCALARS:
        if sent != got and (sent == sent or got == got):
            yield Difference(path, "value", "changes")
    elif fields_of(kind) is not None and _class(sent) is _class(got):
        yield from _records(sent, got, path)
    elif isinstance(sent, Mapping):
        if isinstance(sent, defaultdict) and sent.default_factory is not getattr(
            got, "default_factory", None
        ):
            yield Difference(path, "type", "loses its default_factory")
        keys = _in_order(sent, got)
        yield from _items(sent, keys, f"{path}.keys()")
        yield from _items(sent.values(), [got[key] for key in keys], path)
    elif isinstance(sent, Set):
        yield from _items(sent, _in_order(sent, got), path)
    elif isinstance(sent, list | tuple | deque):
        if getattr(sent, "maxlen", None) != getattr(got, "maxlen", None):
            yield Difference(path, "value", "loses its maxlen")
        yield from _items(sent, got, path)
    elif isinstance(sent, datetime | time):
        if _moment(sent) != _moment(got):
            yield Difference(path, "value", "loses its time zone, or changes")
    elif isinstance(sent, Decimal):
        if sent.as_tuple() != got.as_tuple():
            yield Difference(path, "type" if _equals(sent, got) else "value", "changes")
    else:
        yield from _objects(sent, got, path)


def _class(value: Any) -> type:
    """`Page[int]` is a subclass of `Page` only as a matter of how pydantic works."""
    generic = getattr(type(value), "__pydantic_generic_metadata__", None)
    return (generic and generic["origin"]) or type(value)


def _records(sent: Any, got: Any, path: str) -> Iterator[Difference]:
    first, second = contents(sent), contents(got)
    if is_model(type(sent)):
        first |= sent.__pydantic_private__ or {}
        second |= got.__pydantic_private__ or {}
        if unset_in(sent) != unset_in(got):
            yield Difference(path, "unset", "forgets which of its fields were set")
    for name in first.keys() | second.keys():
        if name not in first or name not in second:
            yield Difference(f"{path}.{name}", "value", "is lost" if name in first else "is added")
        else:
            yield from _compare(first[name], second[name], f"{path}.{name}")


def _in_order(sent: Any, got: Any) -> list[Any]:
    """The members of a set or the keys of a mapping, in the order of those that were sent."""
    own = {key: key for key in got}
    unmatched = deque(key for key in got if key not in sent)
    if len(sent) != len(got):
        return list(got)
    return [own[key] if key in own else unmatched.popleft() for key in sent]


def _items(sent: Collection[Any], got: Collection[Any], path: str) -> Iterator[Difference]:
    if len(sent) != len(got):
        yield Difference(path, "value", "changes its length")
        return
    path += "[*]"
    for one, other in zip(sent, got, strict=True):
        if not (type(one) is type(other) and type(one) in SCALARS and one == other):
            yield from _compare(one, other, path)


def _moment(value: datetime | time) -> tuple[Any, ...]:
    zone = value.tzinfo
    fixed = isinstance(zone, timezone) or type(zone).__name__ == "TzInfo"
    return value.replace(tzinfo=None), value.utcoffset(), None if fixed else zone, value.fold


def _objects(sent: Any, got: Any, path: str) -> Iterator[Difference]:
    if hasattr(sent, "dtype") and hasattr(sent, "tolist"):
        shapes = [(each.dtype, getattr(each, "shape", None)) for each in (sent, got)]
        if shapes[0] != shapes[1]:
            yield Difference(path, "value", "changes its dtype or its shape")
        yield from _compare(sent.tolist(), got.tolist(), path)
    elif not _equals(sent, got):
        # Its `==` may go by identity, give an array or meet a NaN. So compare what a copy uses.
        try:
            first, second = (each.__reduce_ex__(2) for each in (sent, got))
            plain_state = not callable(sent) and not any([*first[3:], *second[3:]])
            same = plain_state and equal(first[1:3], second[1:3])
        except Exception:
            same = False
        if not same:
            yield Difference(path, "value", "changes")


def _equals(first: Any, second: Any) -> bool:
    try:
        return (first == second) is True
    except Exception:
        return False
