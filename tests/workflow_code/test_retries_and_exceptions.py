"""Exceptions that an activity lists in `raises`, and exceptions that are out of the ordinary."""

import asyncio
import json
import subprocess

import pydantic
import pytest

import ramet
from tests.support.label_flows import QUICKLY, go, note, serving
from tests.support.statuses import chain
from tests.support.waiting import until
from tests.support.world import World


class Declined(Exception):
    pass


class Expired(Declined):
    pass


class Overdrawn(Exception):
    def __init__(self, account, *, short_by):
        super().__init__(f"{account} is short by {short_by}")
        self.account, self.short_by = account, short_by


class Abort(BaseException):
    pass


class Unprintable(Exception):
    def __str__(self):
        raise RuntimeError("no words for it")


def described(error):
    details = [getattr(error, name, None) for name in ("short_by", "filename", "returncode")]
    return f"{type(error).__name__} {error} {details}"


@pytest.mark.parametrize(
    "error",
    [
        Declined("card", 51),
        Expired("card"),
        Overdrawn("savings", short_by=5),
        FileNotFoundError(2, "No such file", "report.csv"),
        json.JSONDecodeError("Expecting value", "{", 1),
        subprocess.CalledProcessError(3, ["convert"], b"\xff"),
    ],
    ids=lambda error: type(error).__name__,
)
async def test_an_exception_in_raises_is_not_retried_and_keeps_its_type_on_replay(sqlite_db, error):
    attempts, listed = [], (Declined, Overdrawn, OSError, ValueError, subprocess.SubprocessError)

    @ramet.activity(raises=listed, retry=QUICKLY)
    async def charge() -> None:
        attempts.append(1)
        raise error

    @ramet.workflow
    async def flow() -> str:
        try:
            await charge()
        except listed as caught:
            await note(described(caught))
            await go.receive()
            return described(caught)

    world = World()
    async with serving(world, sqlite_db, flow, charge) as client:
        await client.start(flow.options(id="it"))
        assert await until(lambda: world.begun) == [described(error)]
    async with serving(world, sqlite_db, flow, charge) as client:
        await client.get("it").signal(go, "on")
        assert await client.get("it").result() == described(error)
    assert attempts == [1]


@pytest.mark.parametrize(
    "error",
    [
        Unprintable(object()),
        ExceptionGroup("several", [KeyError("one")]),
        pydantic.ValidationError.from_exception_data("Order", []),
    ],
    ids=lambda error: type(error).__name__,
)
async def test_a_listed_exception_that_is_hard_to_carry_is_still_the_failure(sqlite_db, error):
    @ramet.activity(raises=(Unprintable, ExceptionGroup, ValueError))
    async def parse() -> None:
        raise error

    @ramet.workflow
    async def flow() -> None:
        await parse()

    async with serving(World(), sqlite_db, flow, parse) as client:
        status = await (await client.start(flow)).wait(timeout=30)
    assert status.failure.type in ("ActivityError", type(error).__name__)
    assert type(error).__name__ in dict(chain(status.failure))


@pytest.mark.parametrize("error", [asyncio.CancelledError, SystemExit, Abort])
@pytest.mark.parametrize("in_thread", [False, True], ids=["async", "thread"])
async def test_a_base_exception_from_an_activity_is_a_failed_attempt(sqlite_db, in_thread, error):
    attempts = []

    def plain() -> None:
        attempts.append(ramet.current_activity().attempt)
        raise error

    async def awaited() -> None:
        plain()

    odd = ramet.activity(retry=QUICKLY)(plain if in_thread else awaited)

    @ramet.workflow
    async def flow() -> None:
        await odd()

    async with serving(World(), sqlite_db, flow, odd) as client:
        handle = await client.start(flow)
        await until(lambda: len(attempts) >= 3)
        assert attempts == [1, 2, 3]
        assert error.__name__ in dict(chain((await handle.wait()).failure))
