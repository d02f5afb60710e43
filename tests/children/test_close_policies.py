"""What becomes of open children when their parent's code ends."""

import asyncio
import itertools

import pytest

import ramet
from tests.support.label_flows import (
    HOUR,
    echo,
    ending,
    go,
    hold,
    make,
    note,
    serving,
    tidy,
    waits,
)
from tests.support.statuses import blocked, kinds, recorded, states
from tests.support.waiting import deadlines, status_where, until
from tests.support.world import World

OPEN = {"pending", "running", "suspended", "compensating"}


@ramet.workflow
async def starts(child: str, policy: str) -> None:
    """Starts a child and does not await it, so that only the close policy can reach it."""
    me = ramet.current_workflow().id
    await ramet.by_name(child).options(id=f"{me}'s", parent_close=policy).start(me)
    if await go.receive() == "fail":
        raise ValueError("no")


@ramet.workflow
async def lingers(label: str) -> None:
    try:
        await note("waiting")
        await asyncio.sleep(HOUR)
    except asyncio.CancelledError:
        await hold("cleanup")
        await note("cleanup finished")
        raise


@pytest.mark.parametrize(
    ("policy", "parent_ending", "child_state", "cleans_up", "effect"),
    [
        ("terminate", "completed", "terminated", False, "undone"),
        ("terminate", "failed", "terminated", False, "undone"),
        ("terminate", "cancelled", "terminated", False, "undone"),
        ("terminate", "timed_out", "terminated", False, "undone"),
        ("terminate", "terminated", "terminated", False, "stranded"),
        ("cancel", "completed", "cancelled", True, "undone"),
        ("cancel", "failed", "cancelled", True, "undone"),
        ("cancel", "cancelled", "cancelled", True, "undone"),
        ("cancel", "timed_out", "cancelled", True, "undone"),
        ("cancel", "terminated", "cancelled", True, "undone"),
        ("abandon", "completed", "completed", False, "stays"),
        ("abandon", "failed", "completed", False, "stays"),
        ("abandon", "cancelled", "completed", False, "stays"),
        ("abandon", "timed_out", "completed", False, "stays"),
        ("abandon", "terminated", "completed", False, "stays"),
    ],
)
async def test_an_open_child_gets_its_close_policy_however_its_parent_ends(
    db, policy, parent_ending, child_state, cleans_up, effect
):
    async def time_out():
        for seconds in deadlines():
            parent = await client.start(starts.options(timeout=seconds), "tidy", policy)
            await status_where(parent, lambda s: s.closed_at or f"{s.id} waits" in world.begun)
            if (await parent.status()).state == "running":
                return parent

    async def end():
        parent = await client.start(starts, "tidy", policy)
        await world.reaches(f"{parent.id} waits")
        match parent_ending:
            case "completed" | "failed":
                await parent.signal(go, "fail" if parent_ending == "failed" else "return")
            case "cancelled":
                await parent.cancel()
            case "terminated":
                await parent.terminate()
        return parent

    world = World()
    async with serving(world, db, starts) as client:
        parent = await (time_out() if parent_ending == "timed_out" else end())
        label, child = parent.id, client.get(f"{parent.id}'s")
        assert (await parent.wait()).state == parent_ending
        if policy == "abandon":
            await child.signal(go, "on")
        elif parent_ending != "terminated":
            assert (await child.status()).state == child_state, "the parent closed first"
        status = await child.wait()

    assert status.state == child_state
    assert world.begun.count(f"{label} cleans up") == cleans_up
    assert world.begun.count(f"undo {label}") == (effect == "undone")
    assert (label in world.effects) == (effect != "undone")
    assert [item.activity for item in status.stranded] == ["make"] * (effect == "stranded")
    compensation = {"undone": "completed", "stranded": "failed", "stays": "none"}[effect]
    assert status.compensation == compensation


async def test_each_child_gets_its_own_policy_and_so_on_down_the_tree(db):
    policies = ["terminate", "cancel", "abandon"]

    @ramet.workflow
    async def middle(name: str) -> None:
        for policy in policies:
            await tidy.options(id=f"{name} {policy}", parent_close=policy).start(f"{name} {policy}")
        await note(f"{name} waits")
        await go.receive()

    @ramet.workflow
    async def root() -> None:
        await middle.options(id="terminate").start("terminate")
        for policy in policies[1:]:
            await middle.options(id=policy, parent_close=policy).start(policy)
        await go.receive()

    names = [*policies, *map(" ".join, itertools.product(policies, policies))]
    world = World()
    async with serving(world, db, root, middle) as client:
        handle = await client.start(root.options(id="root"))
        await world.reaches(*(f"{name} waits" for name in names))
        await handle.signal(go, "return")
        await handle.result()
        after = {"terminate": "terminated", "cancel": "cancelled"}
        assert await states(client) == {"root": "completed"} | {
            name: "running" if "abandon" in name else after[name.split()[-1]] for name in names
        }
    cleaned = sorted(label for label in world.begun if label.endswith("cleans up"))
    assert cleaned == ["cancel cancel cleans up", "terminate cancel cleans up"]
    assert world.effects == sorted(n for n in names if " " in n and "abandon" in n)


async def test_a_parent_stays_open_until_its_cancelled_child_has_cleaned_up(db):
    world = World()
    async with serving(world, db, starts, lingers) as client:
        parent = await client.start(starts, "lingers", "cancel")
        await world.reaches("waiting")
        await parent.signal(go, "return")
        await world.reaches("cleanup")
        assert (await parent.status()).state in OPEN
        world.release("cleanup")
        assert (await parent.wait()).state == "completed"
        assert world.begun[-1] == "cleanup finished"


async def test_a_child_already_asked_to_cancel_is_left_to_finish(db):
    world = World()
    async with serving(world, db, starts, lingers) as client:
        parent = await client.start(starts.options(id="it"), "lingers", "terminate")
        await world.reaches("waiting")
        await client.get("it's").cancel()
        await world.reaches("cleanup")
        await parent.signal(go, "fail")
        await status_where(parent, lambda status: status.state == "compensating")
        await client.run(echo, "the policy has had time to arrive")
        world.release("cleanup")
        await parent.wait()
        assert (await client.get("it's").status()).state == "cancelled"
    assert world.begun[-1] == "cleanup finished"


@pytest.mark.parametrize("policy", ["terminate", "cancel"])
async def test_a_child_that_is_unwinding_is_left_to_finish(db, policy):
    @ramet.workflow
    async def unwinds(label: str) -> None:
        await make("first")
        await make("slow")
        raise ValueError("its own reason")

    world = World()
    async with serving(world, db, starts, unwinds) as client:
        parent = await client.start(starts.options(id="it"), "unwinds", policy)
        await world.reaches("undo slow")
        await parent.signal(go, "fail")
        await status_where(parent, lambda status: status.state == "compensating")
        world.release("undo slow")
        await parent.wait()
        child = await client.get("it's").status()
    assert (child.state, child.failure.message) == ("failed", "its own reason")
    assert world.begun == ["first", "slow", "undo slow", "undo first"]


async def test_an_instance_stays_open_for_a_running_attempt_only_if_it_has_an_undo(db):
    @ramet.activity
    async def build() -> None:
        await hold("building")

    @build.undo
    async def demolish(result: None) -> None:
        await note("demolished")

    @ramet.workflow
    async def flow() -> str:
        running = [asyncio.ensure_future(build()), asyncio.ensure_future(hold("never ends"))]
        await go.receive()
        ramet.Query("returned", int).publish(len(running))
        return "done"

    world = World()
    async with serving(world, db, flow, build) as client:
        handle = await client.start(flow)
        await world.reaches("building", "never ends")
        await handle.signal(go, "return")
        await until(lambda: handle.query("returned"))
        assert (await handle.status()).state in OPEN
        world.release("building")
        assert await handle.result() == "done"
        assert world.begun[-1] == "demolished"


async def test_a_closing_parent_names_the_suspended_descendant_that_it_waits_for(db):
    @ramet.workflow
    async def middle(label: str) -> None:
        try:
            await hold("waiting")
        finally:
            await waits.options(id="the-sleeper")("cleanup")

    world = World()
    async with serving(world, db, starts, middle) as client:
        parent, sleeper = await client.start(starts, "middle", "cancel"), client.get("the-sleeper")
        await world.reaches("waiting")
        await parent.signal(go, "return")
        await world.reaches("cleanup")
        await sleeper.suspend()
        assert "the-sleeper" in (await blocked(parent)).blocked
        await sleeper.resume()
        await sleeper.signal(go, "on")
        status = await parent.wait()
    assert (status.state, status.blocked) == ("completed", None)


async def test_a_closing_parent_names_the_blocked_descendant_that_it_waits_for(db):
    @ramet.workflow
    async def middle(label: str) -> None:
        try:
            await hold("waiting")
        finally:
            await echo.options(id="the-stray", queue="elsewhere")("cleanup")

    world = World()
    async with serving(world, db, starts, middle) as client:
        parent = await client.start(starts, "middle", "cancel")
        await world.reaches("waiting")
        await parent.signal(go, "return")
        await status_where(parent, lambda status: "the-stray" in (status.blocked or ""))
        async with serving(world, db, queues=["elsewhere"]):
            assert (await parent.wait()).state == "completed"


@pytest.mark.parametrize(
    ("policy", "state"), [("terminate", "terminated"), ("cancel", "cancelled")]
)
async def test_a_policy_reaches_a_child_that_no_worker_has_picked_up(db, policy, state):
    @ramet.workflow
    async def parent() -> None:
        await echo.options(id="child", queue="unserved", parent_close=policy).start("never")

    async with serving(World(), db, parent) as client:
        await (await client.start(parent)).result(timeout=30)
        assert (await client.get("child").status()).state == state


@pytest.mark.parametrize(
    ("policy", "state"), [("terminate", "terminated"), ("cancel", "cancelled")]
)
async def test_a_policy_reaches_a_child_that_keeps_continuing_as_new(db, policy, state):
    @ramet.workflow
    async def spins(label: str) -> None:
        await make(f"run {ramet.current_workflow().run}")
        spins.continue_as_new(label)

    world = World()
    async with serving(world, db, starts, spins) as client:
        parent = await client.start(starts.options(id="it"), "spins", policy)
        await world.reaches("run 3")
        await parent.signal(go, "return")
        await parent.result()
        child = await client.get("it's").status()
    assert (child.state, child.compensation, world.effects) == (state, "completed", [])


async def test_a_policy_reaches_the_children_of_an_earlier_run(db):
    @ramet.workflow
    async def parent(first: bool) -> None:
        if first:
            await tidy.options(id="a").start("a")
            await tidy.options(id="b", parent_close="cancel").start("b")
            parent.continue_as_new(False)
        await go.receive()

    world = World()
    async with serving(world, db, parent) as client:
        handle = await client.start(parent, True)
        await world.reaches("a waits", "b waits")
        await handle.signal(go, "return")
        await handle.result()
        assert await states(client, workflow="tidy") == {"a": "terminated", "b": "cancelled"}
    assert world.effects == []


@pytest.mark.parametrize("one_has_failed", [False, True])
async def test_no_attached_descendant_escapes_a_cancel_while_the_tree_grows(db, one_has_failed):
    @ramet.workflow
    async def middle(name: str) -> None:
        await waits.options(id=f"{name} abandoned", parent_close="abandon").start("abandoned")
        try:
            for n in itertools.count():
                await tidy.options(parent_close=("terminate", "cancel")[n % 2]).start(f"{name}{n}")
                if name == "b" and one_has_failed and n == 2:
                    raise ValueError("no")
                await note(f"{name} grew {n}")
        except asyncio.CancelledError:
            await echo(f"{name}'s cleanup child")
            raise

    @ramet.workflow
    async def root() -> None:
        await asyncio.gather(*(ending(middle.options(id=name)(name)) for name in "ab"))

    world = World()
    async with serving(world, db, root, middle) as client:
        handle = await client.start(root)
        await world.reaches("a grew 2", "b grew 1")
        if one_has_failed:
            await recorded(handle, "child_failed")
        await handle.cancel()
        status = await handle.wait()
        still_open = {id for id, state in (await states(client)).items() if state in OPEN}
        assert len(await kinds(handle, "child_started")) == 2
    assert (status.state, still_open) == ("cancelled", {"a abandoned", "b abandoned"})
    assert world.effects == []
    assert world.begun.count("a's cleanup child") == 1
    assert world.begun.count("b's cleanup child") == (not one_has_failed)


@pytest.mark.parametrize("state", ["suspended", "backing off"])
async def test_a_policy_reaches_a_child_that_is_not_running(db, state):
    @ramet.workflow(retry=ramet.Retry(initial=HOUR, maximum=HOUR))
    async def idle(label: str) -> None:
        await make("effect")
        raise ValueError(await go.receive())

    world = World()
    async with serving(world, db, starts, idle) as client:
        parent = await client.start(starts.options(id="it"), "idle", "terminate")
        child = client.get("it's")
        await world.reaches("effect")
        await (child.suspend() if state == "suspended" else child.signal(go, "fail"))
        await status_where(child, lambda status: status.state == "suspended" or status.run == 2)
        await parent.signal(go, "return")
        await parent.result()
        assert (await child.status()).state == "terminated"
    assert world.begun == ["effect", "undo effect"]
