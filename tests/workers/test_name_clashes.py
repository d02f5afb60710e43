"""Calls go by name, so a worker must not run another function that happens to have that name."""

import pytest

import ramet
from ramet.testing import Env, StuckError
from tests.support.flows import stage
from tests.support.waiting import status_where
from tests.support.world import World


class mail:
    @ramet.activity
    async def send(text: str) -> None:
        await ramet.resource(World).perform("mail")

    @ramet.workflow
    async def notify(text: str) -> None:
        await mail.send(text)


class sms:
    @ramet.activity
    async def send(text: str) -> None:
        await ramet.resource(World).perform("sms")

    @ramet.workflow
    async def notify(text: str) -> None:
        await sms.send(text)


@ramet.workflow
async def alert(through: str) -> None:
    await getattr(sms, through)("hello")


@pytest.mark.parametrize("through", ["send", "notify"])
async def test_a_call_is_blocked_if_the_worker_lists_another_function_of_its_name(db, through):
    async with stage(db, alert, mail.send, mail.notify) as (client, world):
        handle = await client.start(alert.options(id="a"), through)
        status = await status_where(handle, lambda status: status.blocked or status.closed_at)
    assert world.begun == []
    assert f"sms.{through}" in status.blocked and f"mail.{through}" in status.blocked
    async with stage(db, alert, sms.send, sms.notify, world=world) as (client, _):
        await client.get("a").result(timeout=30)
    assert world.begun == ["sms"]


async def test_env_reports_the_clash():
    with pytest.raises(StuckError, match=r"sms\.send.*mail\.send"):
        async with Env([alert, mail.send], resources={World: World()}) as env:
            await env.client.run(alert, "send")


async def test_a_function_that_takes_on_the_name_stands_in(sqlite_db):
    @ramet.activity(name="send")
    async def fake_send(text: str) -> None:
        await ramet.resource(World).perform("fake")

    async with stage(sqlite_db, alert, fake_send) as (client, world):
        await client.run(alert, "send")
    assert world.begun == ["fake"]
