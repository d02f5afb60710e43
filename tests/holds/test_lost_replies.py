"""An answer to a hold is given once, and counted, though the reply to its commit is lost."""

import asyncio
import threading

import pytest

import ramet
from ramet.ops import holds
from ramet.store.db.database import Store
from ramet.store.db.driver import Unavailable
from tests.support.waiting import status_where, until


async def test_a_retry_that_is_sent_again_does_not_answer_the_next_hold(store_db, monkeypatch):
    attempts, write, was_lost, is_held_again = [], Store.write, [], threading.Event()

    @ramet.activity(at_most_once=True)
    async def wire() -> None:
        attempts.append(None)
        raise ConnectionError("no reply")

    @ramet.workflow
    async def pay() -> None:
        await wire()

    def loses_a_reply(store, function, *args, **kwargs):
        result = write(store, function, *args, **kwargs)
        if function is holds.answer_page and not was_lost:
            was_lost.append(None)
            is_held_again.wait(30)
            raise Unavailable("the reply was lost")
        return result

    async def note_second_hold():
        await until(lambda: len(attempts) == 2)
        await status_where(handle, lambda status: status.holds)
        is_held_again.set()

    async with ramet.Worker(store_db, [pay, wire]) as worker:
        handle = await worker.client.start(pay)
        await status_where(handle, lambda status: status.holds)
        monkeypatch.setattr(Store, "write", loses_a_reply)
        count, _ = await asyncio.gather(handle.retry(), note_second_hold())
        assert count == 1
        assert (await handle.status()).holds
    assert len(attempts) == 2


@pytest.mark.parametrize("answer", ["retry", "fail"])
@pytest.mark.parametrize("differs", ["cause", "tree"])
async def test_requests_that_share_a_token_but_choose_other_holds_each_count(
    store_db, answer, differs
):
    @ramet.activity(at_most_once=True)
    async def wire() -> None:
        raise ConnectionError("no reply")

    @ramet.activity(at_most_once=True)
    async def post() -> None:
        raise KeyError("a bug")

    @ramet.workflow
    async def child() -> None:
        await post()

    @ramet.workflow
    async def pay() -> None:
        await asyncio.gather(wire(), child())

    async with ramet.Client(store_db) as client:
        async with ramet.Worker(store_db, [pay, child, wire, post]):
            handle = await client.start(pay)
            holds = (await status_where(handle, lambda status: len(status.holds) == 2)).holds
        first = {"cause": holds[0].cause} if differs == "cause" else {"tree": False}
        send = getattr(handle.once(await client.new_token()), answer)
        assert [await send(**first), await send()] == [1, 2]
