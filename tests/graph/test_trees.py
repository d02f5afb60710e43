"""Graphs as parents and children: unwinding, and the operations on a tree."""

from datetime import timedelta

import pytest

import ramet
from ramet.graph import Child, ForEach, Graph, Parallel, WaitForEvent
from ramet.testing import Env
from tests.graph.flows import (
    children_of,
    ending,
    fails,
    gives,
    maker,
    makes,
    play,
    stage,
    states,
    step_of,
)
from tests.support.statuses import outcome
from tests.support.waiting import status_where
from tests.support.world import World

left = Graph("left", [makes("l1"), makes("l2")])
right = Graph("right", [makes("r1"), makes("r2")])
waiter = Graph("waiter", [makes("w"), WaitForEvent("go")])


def waits_at(name):
    return lambda status: status.steps and step_of(status, name).state == "waiting"


async def test_a_late_failure_undoes_two_children_side_by_side_and_the_review_last(db):
    both = Parallel("both", [Child("left", left), Child("right", right)])
    graph = Graph("graph", [makes("review"), both, fails("late")])
    async with stage(db, graph) as (client, world):
        world.hold("undo l2", "undo r2")
        handle = await client.start(graph.options(id="g"))
        await world.reaches("undo l2", "undo r2")
        assert [c.state for c in (await children_of(client)).values()] == ["compensating"] * 2
        world.release("undo l2")
        await status_where(client.get("g|both|0"), lambda status: status.state == "cancelled")
        assert world.undone == ["l2", "l1"]
        world.release("undo r2")
        assert outcome(await handle.wait(timeout=30)) == ("failed", "completed")
    assert world.undone == ["l2", "l1", "r2", "r1", "review"]


async def test_a_childs_partial_shows_on_a_parent_that_carried_on(db):
    child = Graph("child", [makes("a"), makes("b"), fails("c")])
    steps = [Child("child", child, optional=True), makes("after")]
    status, world = await play(db, steps, broken=["undo b"])
    assert outcome(status) == ("completed", "partial")
    assert [(s.instance_id, s.activity, s.result) for s in status.stranded] == [
        ("g|child|0", "child/b", "b")
    ]
    assert world.effects == ["after", "b"]


async def test_graphs_and_code_are_children_of_one_another(db):
    @ramet.workflow
    async def middle(name: str) -> str:
        return await maker(name + "!")

    graph = Graph("graph", [Child("middle", middle)])

    @ramet.workflow
    async def top() -> None:
        raise ramet.PermanentError(await graph("x"))

    async with stage(db, top, graph, maker) as (client, world):
        status = await ending(client, top)
        tree = [(each.id, each.steps is not None) async for each in client.list(root="g")]
    assert (status.failure.message, world.finished) == ("x!", ["make x!", "undo x!"])
    assert tree == [
        ("g", False),
        ("g|graph|0", True),
        ("g|graph|0|middle|0", False),
        ("g|graph|0|middle|0|maker|0", True),
    ]


async def test_a_child_may_be_known_only_by_name_on_another_queue(db):
    graph = Graph("graph", [Child("far", ramet.by_name("maker"), queue="far")])
    world = World()
    async with (
        stage(db, graph, world=world) as (client, _),
        stage(db, maker, world=world, queues=["far"]),
    ):
        assert (await ending(client, graph, "x")).output == "x"
        assert (await client.get("g|far|0").status()).queue == "far"


@pytest.mark.parametrize(("stop", "state"), [("cancel", "cancelled"), ("terminate", "terminated")])
async def test_a_child_that_is_stopped_from_outside_fails_its_step(sqlite_db, stop, state):
    graph = Graph("graph", [makes("a"), Child("child", waiter)])
    async with stage(sqlite_db, graph) as (client, world):
        handle = await client.start(graph.options(id="g"))
        child = client.get("g|child|0")
        await status_where(child, waits_at("go"))
        await getattr(child, stop)("enough")
        status = await handle.wait(timeout=30)
    assert (status.state, status.failure.type) == ("failed", "ChildError")
    assert f"g|child|0 ended {state}" in step_of(status, "child").error
    assert "a" in world.undone


async def test_a_step_that_times_out_cancels_its_child_and_waits_until_it_has_closed():
    step = Child("child", waiter, timeout=timedelta(hours=1), optional=True)
    graph, world = Graph("graph", [step, makes("after")]), World()
    async with Env([graph], resources={World: world}) as env:
        status = await ending(env.client, graph)
        child = await env.client.get("g|child|0").status()
    assert (status.state, child.state) == ("completed", "cancelled")
    assert world.begun == ["make w", "undo w", "make after"]
    assert step_of(status, "child").error == "TimeoutError: step 'child' timed out after 3600 s"


async def test_a_failed_fan_out_waits_for_the_children_that_it_cancelled(db):
    members = [Child("slow", waiter), fails("broken")]
    graph = Graph("graph", [Parallel("group", members, optional=True), makes("after")])
    async with stage(db, graph) as (client, world):
        world.hold("fail broken", "undo w")
        handle = await client.start(graph.options(id="g"))
        await status_where(client.get("g|group|0"), waits_at("go"))
        world.release("fail broken")
        await world.reaches("undo w")
        assert states(await handle.status())["after"] == "pending"
        world.release("undo w")
        assert await handle.result(timeout=30) == "after"


async def test_cancelling_a_graph_cancels_its_children_and_unwinds_them_first(db):
    each = ForEach("each", items_from="items", child=waiter)
    graph = Graph("graph", [makes("a"), gives("items", [0]), each, makes("never")])
    async with stage(db, graph) as (client, world):
        handle = await client.start(graph.options(id="g"))
        await status_where(client.get("g|each|0"), waits_at("go"))
        await handle.cancel()
        status = await handle.wait(timeout=30)
    assert (*outcome(status), world.undone) == ("cancelled", "completed", ["w", "a"])
    assert list(states(status).values()) == ["completed", "completed", "cancelled", "pending"]


async def test_an_abandoned_child_outlives_the_step_that_waited_for_it(sqlite_db):
    graph = Graph("graph", [Child("child", waiter, parent_close="abandon", timeout=0.01)])
    async with stage(sqlite_db, graph) as (client, world):
        assert (await ending(client, graph)).state == "failed"
        await client.get("g|child|0").signal("go", "on")
        assert await client.get("g|child|0").result(timeout=30) == "on"
    assert world.effects == ["w"]


async def test_no_step_of_a_terminated_graph_shows_as_under_way(db):
    graph = Graph("graph", [Parallel("group", [WaitForEvent("never")]), makes("later")])
    async with stage(db, graph) as (client, _):
        handle = await client.start(graph)
        await status_where(handle, waits_at("never"))
        await handle.terminate()
        status = await handle.wait(timeout=30)
    shown = [(step.state, step.running) for step in status.steps]
    assert shown == [("cancelled", 0), ("cancelled", 0), ("pending", 0)]


async def test_a_graph_is_suspended_resumed_undone_and_purged_like_any_workflow(db):
    graph = Graph("graph", [Child("left", left), WaitForEvent("go"), makes("last")])
    async with stage(db, graph) as (client, world):
        handle = await client.start(graph.options(id="g"))
        await status_where(handle, waits_at("go"))
        await handle.suspend()
        await handle.signal("go")
        status = await status_where(handle, lambda status: status.state == "suspended")
        assert states(status)["go"] == "waiting"
        await handle.resume()
        assert await handle.result(timeout=30) == "last"
        assert outcome(await handle.undo()) == ("cancelled", "completed")
        assert world.undone == ["last", "l2", "l1"]
        await handle.purge()
        assert [status async for status in client.list()] == []


async def test_another_worker_carries_on_where_the_first_stopped(store_db):
    graph = Graph("graph", [makes("a"), Child("left", left), WaitForEvent("go"), fails("late")])
    world = World()
    async with stage(store_db, graph, world=world) as (client, _):
        await status_where(await client.start(graph.options(id="g")), waits_at("go"))
    async with stage(store_db, graph, world=world) as (client, _):
        await client.get("g").signal("go")
        await client.get("g").wait(timeout=30)
    made = ["make a", "make l1", "make l2"]
    assert world.begun == [*made, "fail late", "undo l2", "undo l1", "undo a"]
