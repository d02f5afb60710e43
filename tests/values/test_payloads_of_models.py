"""Models and values as applications really have them arrive unchanged, or are refused."""

import dataclasses
import math
from datetime import UTC, datetime, time, timedelta
from decimal import Decimal
from pathlib import PurePosixPath
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar
from uuid import UUID, uuid4

import pydantic
import pytest
from pydantic import BaseModel, Field
from pydantic.alias_generators import to_camel

import ramet
from ramet.testing import Env
from tests.support.label_flows import note, serving
from tests.support.world import World

T = TypeVar("T")


class WrittenUnderAlias(BaseModel):
    user_id: int | None = Field(None, serialization_alias="userId")


class ReadUnderAlias(BaseModel):
    user_id: int | None = Field(None, validation_alias="userId")


class Camel(BaseModel, alias_generator=to_camel, populate_by_name=True, extra="forbid"):
    user_id: int

    @pydantic.computed_field
    def label(self) -> str:
        return f"user {self.user_id}"


class Budget(BaseModel):
    limit: float | None


class Strict(BaseModel, strict=True):
    at: datetime
    scan: bytes


class Card(BaseModel):
    kind: Literal["card"] = "card"


class Transfer(BaseModel):
    kind: Literal["transfer"] = "transfer"


class Page(BaseModel, Generic[T]):
    items: list[T]


class Point(NamedTuple):
    x: int
    y: Decimal


@dataclasses.dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    value: float | None
    id: UUID = dataclasses.field(default_factory=uuid4)


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


CASES = {
    "serialization alias": (WrittenUnderAlias, WrittenUnderAlias(user_id=7)),
    "validation alias": (ReadUnderAlias, ReadUnderAlias(userId=7)),
    "camel case": (Camel, Camel(user_id=7)),
    "infinity in a model": (Budget, Budget(limit=math.inf)),
    "infinity in a dataclass": (Reading, Reading(value=-math.inf)),
    "strict with bytes": (Strict, Strict(at=datetime(2030, 1, 1, tzinfo=UTC), scan=b"\xff")),
    "tagged union": (Annotated[Card | Transfer, Field(discriminator="kind")], Transfer()),
    "generic": (Page[Point], Page[Point](items=[Point(1, Decimal("2.50"))])),
    "times and paths": (
        tuple[time, timedelta, PurePosixPath],
        (time(1, 2, 3), -timedelta(days=400, microseconds=1), PurePosixPath("/a/b")),
    ),
    "tuple keys": (dict[tuple[int, int], str], {(1, 2): "a"}),
    "digests as keys": (dict[bytes, int], {b"\xff\x00": 1}),
    "text or bytes": (str | bytes, b"abc"),
    "number or decimal": (float | Decimal, Decimal("0.10")),
    "deep": (Any, nested(300)),
    "long number": (int, 7**6000),
}
# JSON cannot tell these from something else, so a refusal is as good as the value.
MAY_BE_REFUSED = {
    *("tuple keys", "digests as keys", "text or bytes", "number or decimal"),
    *("deep", "long number", "strict with bytes"),
}


@pytest.mark.parametrize("case", CASES)
async def test_a_value_is_never_changed_in_silence(sqlite_db, case):
    hint, value = CASES[case]

    @ramet.workflow
    async def same(given: hint) -> hint:
        await note("between")
        return given

    async with serving(World(), sqlite_db, same) as client:
        try:
            handle = await client.start(same, value)
        except ramet.PayloadError as error:
            assert case in MAY_BE_REFUSED, error
            assert "given" in str(error)
            return
        returned = await handle.result()
        assert [status.state async for status in client.list()] == ["completed"]
        assert await handle.history()
    assert (type(returned), returned == value) == (type(value), True)


async def test_a_field_may_have_any_name():
    names = ["it's", 'say "{0}"', "a\\b\nc"]
    Odd = pydantic.create_model("Odd", **dict.fromkeys(names, (int, ...)))

    @ramet.workflow
    async def echo(value: Odd) -> Odd:
        return value

    value = Odd(**dict.fromkeys(names, 1))
    async with Env([echo]) as env:
        assert await env.client.run(echo, value) == value
        setattr(value, names[1], "not a number")
        with pytest.raises(ramet.PayloadError):
            await env.client.run(echo, value)
