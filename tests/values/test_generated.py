"""Seeded, generated models, unions and containers all arrive exactly as they were sent."""

import dataclasses
import enum
import itertools
import math
import random
from collections import deque
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo

import pydantic
import pytest

import ramet
from ramet.testing import Env

Size = enum.Enum("Size", {"SMALL": "s", "LARGE": 2})
MOMENT = datetime(2030, 10, 27, 1, 30)
LEAVES = {
    int: [0, -7, 2**70],
    str: ["", "7", "2030-01-01", "é\x00", "\ud800"],
    bool: [True, False],
    float: [0.5, 1.0, math.nan, -math.inf],
    bytes: [b"7", b"\xff"],
    Decimal: [Decimal("1.50"), Decimal(7)],
    UUID: [UUID(int=7)],
    date: [date(2030, 1, 1)],
    timedelta: [timedelta(days=-1, microseconds=1)],
    datetime: [
        MOMENT,
        MOMENT.replace(tzinfo=UTC),
        MOMENT.replace(tzinfo=ZoneInfo("Europe/Lisbon"), fold=1),
    ],
    Size: list(Size),
}
KEYS = [int, str, UUID, date, Size]


class Types:
    """Each method gives a hint, and a function that makes values of it."""

    def __init__(self, seed):
        self.random, self.numbers = random.Random(seed), itertools.count()

    def any(self, depth):
        kinds = [self.container, self.union, self.model, self.dataclass, self.named_tuple]
        return self.random.choice(kinds)(depth - 1) if depth > 0 else self.leaf(list(LEAVES))

    def leaf(self, among):
        hint = self.random.choice(among)
        return hint, lambda: self.random.choice(LEAVES[hint])

    def container(self, depth):
        (hint, make), (key, make_key) = self.any(depth), self.leaf(KEYS)

        def some():
            return [make() for _ in range(self.random.randrange(3))]

        return self.random.choice(
            [
                (list[hint], some),
                (tuple[hint, ...], lambda: tuple(some())),
                (deque[hint], lambda: deque(some())),
                (dict[key, hint], lambda: {make_key(): item for item in some()}),
                (tuple[frozenset[key], hint], lambda: (frozenset([make_key()]), make())),
            ]
        )

    def union(self, depth):
        (one, make_one), (other, make_other) = self.any(depth), self.any(depth)
        return one | other | None, lambda: self.random.choice(
            [make_one, make_other, lambda: None]
        )()

    def fields(self, depth):
        return f"Record{next(self.numbers)}", {n: self.any(depth - (n == "b")) for n in "ab"}

    def model(self, depth):
        name, fields = self.fields(depth)
        alias = self.random.choice([None, "A"])
        count = self.random.choice([int, Annotated[int, pydantic.AfterValidator(lambda n: n + 1)]])
        base = pydantic.create_model(
            name,
            a=(fields["a"][0], pydantic.Field(serialization_alias=alias)),
            b=(fields["b"][0], ...),
            count=(count, 0),
        )
        sub = pydantic.create_model(f"{name}Sub", __base__=base, own=(int, 3))

        def make():
            more = self.random.choice([{}, {"count": 1}])
            return self.random.choice([base, base, sub])(**values_of(fields), **more)

        return base, make

    def dataclass(self, depth):
        name, fields = self.fields(depth)
        hints = [(field, hint) for field, (hint, _) in fields.items()]
        options = self.random.choice([{}, {"frozen": True, "slots": True}])
        one, twin = (
            dataclasses.make_dataclass(name + end, hints, **options) for end in ("", "Twin")
        )
        hint, kinds = self.random.choice([(one, [one]), (one | twin, [one, twin])])
        return hint, lambda: self.random.choice(kinds)(**values_of(fields))

    def named_tuple(self, depth):
        name, fields = self.fields(depth)
        kind = NamedTuple(name, [(field, hint) for field, (hint, _) in fields.items()])
        return kind, lambda: kind(**values_of(fields))


def values_of(fields):
    return {name: make() for name, (_, make) in fields.items()}


def shown(value):
    """All that can be seen of a value, without relying on its `==`."""
    if isinstance(value, pydantic.BaseModel):
        return type(value), shown(vars(value)), value.model_fields_set
    if dataclasses.is_dataclass(value):
        return type(value), shown(value.a), shown(value.b)
    if isinstance(value, dict):
        return [(shown(key), shown(item)) for key, item in value.items()]
    if isinstance(value, list | tuple | deque | frozenset):
        return type(value), [shown(item) for item in value]
    if isinstance(value, datetime):
        return value.isoformat(), getattr(value.tzinfo, "key", None), value.fold
    return type(value), repr(value)


@pytest.mark.parametrize("seed", range(40))
async def test_a_generated_value_arrives_as_it_was_sent(seed, caplog):
    hint, make = Types(seed).any(1 + seed % 3)
    values, seen = [make() for _ in range(4)], []

    @ramet.activity
    async def act(given: hint) -> hint:
        seen.append(given)
        return given

    @ramet.workflow
    async def flow(given: hint) -> hint:
        return await act(given)

    async with Env([flow, act]) as env:
        for value in values:
            returned = await env.client.run(flow, value)
            assert shown(seen.pop()) == shown(returned) == shown(value)
    assert caplog.messages == []
