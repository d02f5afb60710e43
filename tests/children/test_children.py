"""A child is a whole instance, and its parent knows only how it began and ended."""

import asyncio
import traceback

import pytest

import ramet
from tests.support.label_flows import (
    QUICKLY,
    cold_only,
    echo,
    ending,
    fails,
    go,
    make,
    note,
    refuse,
    serving,
    waits,
)
from tests.support.statuses import chain, kinds, recorded, states
from tests.support.waiting import deadlines, status_where
from tests.support.world import World


async def test_one_workflow_runs_alike_as_a_root_and_as_a_child(db):
    @ramet.workflow
    async def parent() -> str:
        return await echo.options(id="child")("same")

    async with serving(World(), db, parent) as client:
        assert await client.run(echo.options(id="root"), "same") == await client.run(parent)
        assert await kinds(client.get("child")) == await kinds(client.get("root"))
        assert await client.get("child").result() == "same"


async def test_a_child_is_queried_signalled_and_suspended_on_its_own(db):
    stage = ramet.Query("stage", str)

    @ramet.workflow
    async def child() -> str:
        stage.publish("waiting")
        return await waits.options(id="grandchild")("here") + await go.receive()

    @ramet.workflow
    async def parent() -> str:
        return await child.options(id="child")()

    world = World()
    async with serving(world, db, parent, child) as client:
        root, middle = await client.start(parent), client.get("child")
        await world.reaches("here")
        assert (await middle.query(stage), await root.query(stage)) == ("waiting", None)

        await middle.suspend()
        await status_where(middle, lambda status: status.state == "suspended")
        await middle.signal(go, "b")
        await client.get("grandchild").signal(go, "a")
        assert await client.get("grandchild").result() == "a"
        assert (await middle.status()).state == "suspended"
        assert (await root.status()).state == "running"

        await middle.resume()
        assert await root.result() == "ab"


async def test_a_parent_signals_its_child_in_order_and_a_child_its_parent(db):
    @ramet.workflow
    async def child() -> None:
        words = [await go.receive() for _ in range(3)]
        await ramet.instance(ramet.current_workflow().parent.id).signal(go, "".join(words))

    @ramet.workflow
    async def parent() -> list[str | int]:
        handle = await child.start()
        for word in "abc":
            await handle.signal(go, word)
        await handle.result()
        return [handle.id, handle.run, await go.receive()]

    async with serving(World(), db, parent, child) as client:
        assert await client.run(parent.options(id="it")) == ["it|child|0", 1, "abc"]


async def test_a_parent_records_only_the_start_and_the_ending_of_a_child(db):
    @ramet.workflow
    async def busy() -> str:
        await asyncio.gather(note("private"), echo("private"), asyncio.sleep(0.01))
        return "public"

    @ramet.workflow
    async def parent() -> None:
        await busy()

    async with serving(World(), db, parent, busy) as client:
        handle = await client.start(parent.options(id="it"))
        await handle.result()
        history = await handle.history()
    initiated, started, completed = [event for event in history if event.kind.startswith("child_")]
    assert (initiated.kind, started.kind) == ("child_initiated", "child_started")
    assert "it|busy|0" in str(initiated.data)
    assert (completed.kind, "public" in str(completed.data)) == ("child_completed", True)
    assert "private" not in str([event.data for event in history])
    assert not [event for event in history if event.kind.startswith(("activity", "timer"))]


async def test_a_child_exists_by_the_time_that_start_returns(db):
    @ramet.activity
    async def look_up(id: str) -> str:
        return (await outsider.get(id).status()).workflow

    @ramet.workflow
    async def parent() -> str:
        return await look_up((await waits.start("child")).id)

    async with ramet.Client(db) as outsider, serving(World(), db, parent, look_up) as client:
        assert await client.run(parent) == "waits"


async def test_a_restart_neither_starts_a_child_twice_nor_loses_it(db):
    @ramet.workflow
    async def parent() -> list[str]:
        return await asyncio.gather(waits("a"), waits("b"))

    world = World()
    async with serving(world, db, parent, shutdown_grace=30) as client:
        await client.start(parent.options(id="it"))
    async with serving(world, db, parent, shutdown_grace=30) as client:
        await world.reaches("a", "b")
    async with serving(world, db, parent) as client:
        await client.get("it|waits|1").signal(go, "second")
        await client.get("it|waits|0").signal(go, "first")
        assert await client.get("it").result() == ["first", "second"]
        assert len(await states(client)) == 3
    assert sorted(world.begun) == ["a", "b"]


@pytest.mark.parametrize("manner", ["awaits the start", "only asks", "asks and fails"])
@cold_only
async def test_an_abandoned_child_asked_for_in_the_last_statement_runs_once(db, manner):
    last = echo.options(id="child", parent_close="abandon")

    @ramet.workflow
    async def parent() -> None:
        if manner == "awaits the start":
            await last.start("ran")
            return
        asking = asyncio.ensure_future(last("ran"))
        await asyncio.sleep(0)
        assert not asking.done()
        if manner == "asks and fails":
            raise ValueError("no")

    world = World()
    async with serving(world, db, parent) as client:
        closed = await (await client.start(parent)).wait()
        assert (await client.get("child").status()).parent.id == closed.id
        assert await client.get("child").result() == "ran"
    assert world.begun == ["ran"]


async def test_an_attached_child_is_created_even_if_its_parent_returns_at_once(db):
    @ramet.workflow
    async def parent() -> None:
        asking = asyncio.ensure_future(waits.options(id="child")("child"))
        await asyncio.sleep(0)
        assert not asking.done()

    async with serving(World(), db, parent) as client:
        await client.run(parent)
        assert (await client.get("child").status()).state in ("terminated", "cancelled")


async def test_an_option_comes_from_the_call_then_the_definition_then_the_parent(db):
    async def describe() -> str:
        me = ramet.current_workflow()
        return f"{me.queue} {me.memo}"

    plain = ramet.workflow(name="plain")(describe)
    placed = ramet.workflow(name="placed", queue="defined")(describe)

    @ramet.workflow
    async def middle() -> str:
        return await plain()

    @ramet.workflow
    async def parent() -> list[str]:
        called = placed.options(queue="called", memo={"by": "call"})
        return await asyncio.gather(called(), placed(), plain(), middle())

    queues = ["parents", "defined", "called"]
    async with serving(World(), db, parent, middle, plain, placed, queues=queues) as client:
        assert await client.run(parent.options(queue="parents", memo={"by": "root"})) == [
            "called {'by': 'call'}",
            "defined {'by': 'root'}",
            "parents {'by': 'root'}",
            "parents {'by': 'root'}",
        ]


@cold_only
async def test_a_child_does_not_inherit_retry(db):
    @ramet.workflow(retry=QUICKLY)
    async def parent() -> str:
        return await ending(fails.options(id="child")("no"))

    async with serving(World(), db, parent) as client:
        assert await client.run(parent) == "failed"
        assert (await client.get("child").status()).run == 1


@cold_only
async def test_a_child_does_not_inherit_timeout(db):
    @ramet.workflow
    async def parent() -> None:
        await waits.options(parent_close="abandon")("child")

    async with serving(World(), db, parent) as client:
        for seconds in deadlines():
            closed = await (await client.start(parent.options(timeout=seconds))).wait()
            if children := await states(client, parent=closed.id):
                break
        await (await client.start(waits.options(timeout=seconds / 2), "later clock")).wait()
        child = client.get(*children)
        await child.signal(go, "outlived it")
        assert (closed.state, await child.result()) == ("timed_out", "outlived it")


async def test_a_failed_child_raises_its_real_cause_through_every_level(db):
    @ramet.workflow
    async def leaf() -> None:
        await make("effect")
        await refuse("disk full")

    @ramet.workflow
    async def middle() -> None:
        try:
            await leaf()
        except ramet.ChildError as error:
            await note(f"{error.id} {error.state} {error.compensation}")
            raise

    @ramet.workflow
    async def root() -> None:
        await middle()

    world = World()
    async with serving(world, db, root, middle, leaf) as client:
        with pytest.raises(ramet.WorkflowError) as raised:
            await client.run(root.options(id="it"))
    assert world.begun == ["effect", "undo effect", "it|middle|0|leaf|0 failed completed"]
    assert not isinstance(raised.value, ramet.ChildError)
    links = chain(raised.value.failure)
    assert [kind for kind, _ in links] == [
        "ChildError",
        "ChildError",
        "ActivityError",
        "ValueError",
    ]
    printed = "".join(traceback.format_exception(raised.value))
    assert "disk full" in printed
    assert "in refuse" in printed


@pytest.mark.parametrize(
    ("how", "options", "state", "words"),
    [
        ("cancel", {}, "cancelled", "by the night shift"),
        ("terminate", {}, "terminated", "by the night shift"),
        ("cancel", {"queue": "unserved"}, "cancelled", "by the night shift"),
        ("terminate", {"queue": "unserved"}, "terminated", "by the night shift"),
        (None, {"timeout": 0.05}, "timed_out", "time"),
        (None, {"timeout": 0.05, "queue": "unserved"}, "timed_out", "time"),
    ],
    ids=["cancel", "terminate", "cancel queued", "terminate queued", "deadline", "expiry"],
)
async def test_a_child_ended_from_outside_wakes_its_parent(db, how, options, state, words):
    @ramet.workflow
    async def parent() -> list[str]:
        try:
            await waits.options(id="child", **options)("child")
        except ramet.ChildError as error:
            return [error.id, error.state, str(error)]

    async with serving(World(), db, parent) as client, ramet.Client(db) as operator:
        handle = await client.start(parent)
        await recorded(handle, "child_started")
        if how:
            assert await getattr(operator.get("child"), how)("by the night shift")
        *seen, message = await handle.result(timeout=30)
        assert seen == ["child", state]
        assert words in message
        assert (await kinds(handle, "child_"))[-1] == f"child_{state}"


async def test_whoever_awaits_an_instance_by_id_learns_its_ending(db):
    @ramet.workflow
    async def watcher(id: str) -> str:
        try:
            return await ramet.instance(id, waits).result()
        except ramet.ChildError as error:
            return f"{error.state}: {error.failure.message}"
        except ramet.NotFound:
            return "not found"

    async with serving(World(), db, watcher) as client:
        good, bad = [await client.start(waits.options(id=id), id) for id in ("good", "bad")]
        early = [await client.start(watcher, id) for id in ("good", "bad")]
        assert await client.run(watcher, "nobody") == "not found"
        await good.signal(go, "fine")
        await bad.signal(go, "fail")
        expected = ["fine", "failed: bad was told to fail"]
        assert [await handle.result() for handle in early] == expected
        assert [await client.run(watcher, id) for id in ("good", "bad")] == expected


async def test_a_handle_gives_its_result_to_every_waiter_and_as_often_as_asked(db):
    @ramet.workflow
    async def parent() -> list[str]:
        good, bad = await echo.start("same"), await fails.start("no")
        together = await asyncio.gather(good.result(), good.result(), ending(bad.result()))
        return [*together, await good.result(), await ending(bad.result())]

    async with serving(World(), db, parent) as client:
        assert await client.run(parent) == ["same", "same", "failed", "same", "failed"]


@pytest.mark.parametrize("fails_at_last", [False, True])
async def test_a_tree_finishes_with_one_activity_slot_and_one_instance_in_memory(db, fails_at_last):
    @ramet.workflow
    async def node(path: str) -> int:
        await make(path)
        below = await asyncio.gather(*(node(path + n) for n in "ab" if len(path) < 3))
        if fails_at_last and path == "r":
            raise ValueError("no")
        return 1 + sum(below)

    world = World()
    async with serving(world, db, node, max_activities=1, max_instances=1) as client:
        status = await (await client.start(node, "r")).wait()
    assert (status.output, len(world.effects)) == ((None, 0) if fails_at_last else (7, 7))
    assert len(world.begun) == len(set(world.begun)) == (14 if fails_at_last else 7)


@pytest.mark.slow
async def test_there_is_no_cap_on_open_children(sqlite_db):
    @ramet.workflow
    async def idle() -> None:
        await go.receive()

    @ramet.workflow
    async def parent() -> int:
        return len({handle.id for handle in await asyncio.gather(*(idle.start() for _ in many))})

    many = range(2100)
    async with serving(World(), sqlite_db, parent, idle) as client:
        assert await client.run(parent) == len(many)
        assert len(await states(client, state="terminated")) == len(many)


async def test_a_child_names_its_parent_and_is_listed_under_it(db):
    @ramet.workflow
    async def middle() -> str:
        await echo("leaf")
        return ramet.current_workflow().parent.id

    @ramet.workflow
    async def root() -> str:
        await echo("first")
        await echo.options(id="named", step="mail")("second")
        await echo.options(parent_close="abandon")("third")
        return await middle()

    async with serving(World(), db, root, middle) as client:
        assert await client.run(root.options(id="it")) == "it"
        children = {status.id: status.parent async for status in client.list(parent="it")}
        assert {id: (p.id, p.workflow, p.step, p.index) for id, p in children.items()} == {
            "it|echo|0": ("it", "root", "echo", 0),
            "named": ("it", "root", "mail", 0),
            "it|echo|1": ("it", "root", "echo", 1),
            "it|middle|0": ("it", "root", "middle", 0),
        }
        leaf = await client.get("it|middle|0|echo|0").status()
        assert (children["named"].depth, leaf.parent.depth) == (1, 2)
        assert (await client.get("it").status()).parent is None
        assert list(await states(client, parent="it", workflow="middle")) == ["it|middle|0"]
        assert leaf.id in await states(client, root="it")
