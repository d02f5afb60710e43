"""replay and replay_database: does today's code fit what is stored?"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import pytest
from pydantic import AfterValidator

import ramet
from ramet.graph import Graph, WaitForEvent
from ramet.testing import Env, Replayed, ReplayError, replay, replay_database
from tests.kit import shop
from tests.kit.shop import make
from tests.support.waiting import until
from tests.support.world import World

go = ramet.Signal("go", None)
waits = ramet.Query("waits", bool)


def flow_making(*names, patch=None, version=1):
    @ramet.workflow(version=version)
    async def flow() -> None:
        if patch and ramet.patched(patch):
            await make(patch)
        for name in names:
            await make(name)
        waits.publish(True)
        await go.receive()

    return flow


async def history_of(flow, *, closed=True):
    async with Env([shop, flow], resources={World: World()}) as env:
        handle = await env.client.start(flow.options(id="f"))
        if closed:
            await handle.signal(go, None)
        await env.advance()
        return await handle.history()


@pytest.mark.parametrize("closed", [True, False])
@pytest.mark.parametrize(
    ("changed", "message"),
    [
        (flow_making("a", "c"), "is a call of make, but .* another value for argument `name`"),
        (flow_making("a"), "is a call of make, but the code now makes (nothing|a return)"),
        (flow_making("a", "b", "c"), "now makes a call of make"),
        (flow_making("a", "b", version=2), "no workflow 'flow' version 1"),
    ],
)
async def test_changed_code_is_refused_with_the_call_that_differs(changed, message, closed):
    history = await history_of(flow_making("a", "b"), closed=closed)
    await replay([flow_making("a", "b")], history)

    with pytest.raises(ReplayError, match=f"^f does not replay: .*{message}") as caught:
        await replay([changed], history)
    assert isinstance(caught.value, ramet.Error)


async def test_comparing_a_call_with_its_record_draws_none_of_the_runs_random_values():
    def draw(value):
        with suppress(ramet.UsageError):
            ramet.uuid()
        return value

    @ramet.activity
    async def count(stock: Annotated[dict[str, int], AfterValidator(draw)]) -> None:
        pass

    def counting(stock):
        @ramet.workflow
        async def flow() -> None:
            await make("first")
            await count(stock)
            await make(str(ramet.uuid()))

        return flow

    old, new = counting({"a": 1, "b": 2}), counting({"b": 2, "a": 1})
    async with Env([shop, count, old], resources={World: World()}) as env:
        handle = await env.client.start(old)
        await handle.result()
        history = await handle.history()
    await replay([new], history)
    with pytest.raises(ReplayError, match="another value for argument `stock"):
        await replay([counting({"a": 1})], history)


async def test_patched_code_fits_histories_from_before_and_after_the_patch():
    old, patched = flow_making("a"), flow_making("a", patch="tax")
    await replay([patched], await history_of(old))
    await replay([patched], await history_of(patched))
    with pytest.raises(ReplayError, match="a call of make"):
        await replay([old], await history_of(patched))


async def test_a_later_run_replays_on_its_own():
    def counting(step):
        @ramet.workflow
        async def flow(number: int) -> None:
            await make(str(number * step))
            if not number:
                flow.continue_as_new(1)

        return flow

    flow = counting(1)
    async with Env([shop, flow], resources={World: World()}) as env:
        handle = await env.client.start(flow, 0)
        await handle.result()
        await handle.undo()
        first, second = await handle.history(1), await handle.history(2)

    await replay([flow], second)
    await replay([counting(2)], first)
    with pytest.raises(ReplayError, match="another value for argument `name`"):
        await replay([counting(2)], second)


async def test_anything_but_a_whole_history_is_refused():
    flow = flow_making("a")
    history = await history_of(flow)
    for wrong in ([], history[1:], history[::2], [{"kind": "run_created"}]):
        with pytest.raises(ramet.UsageError, match="whole list"):
            await replay([flow], wrong)


async def leave_open(db, flow):
    async with ramet.Worker(db, [shop, flow], resources={World: World()}) as worker:
        await worker.client.run(shop.part, "closed")
        handle = await worker.client.start(flow.options(id="f"))
        await until(lambda: handle.query(waits))


async def test_each_open_instance_of_a_database_gets_a_result(store_db):
    flow = flow_making(*map(str, range(150)))
    await leave_open(store_db, flow)
    async with ramet.Client(store_db) as client:
        await client.start(ramet.by_name("part").options(id="pending"), "a")
        await client.start(ramet.by_name("theirs").options(queue="another team"))

    assert await replay_database([shop, flow], store_db) == [
        Replayed("f", "flow", 1, None),
        Replayed("pending", "part", None, None),
    ]
    changed, gone = await replay_database([make, flow_making(*map(str, range(149)))], store_db)
    assert "a call of make, but the code now makes nothing" in changed.problem
    assert gone.problem == "the definitions have no workflow 'part'"


async def test_an_undo_that_an_open_instance_may_need_must_be_listed(sqlite_db):
    flow = flow_making("a")
    await leave_open(sqlite_db, flow)

    [result] = await replay_database([flow], sqlite_db)

    assert result.problem == "the definitions lack the undo of activity 'make' on queue 'default'"


async def test_a_graph_whose_steps_changed_under_its_version_is_a_problem(sqlite_db):
    graph = Graph("g", steps=[WaitForEvent("a")])
    async with ramet.Worker(sqlite_db, [graph]) as worker:
        await worker.client.start(graph)

    [same] = await replay_database([graph], sqlite_db)
    longer = Graph("g", steps=[WaitForEvent("a"), WaitForEvent("b")])
    [changed] = await replay_database([longer], sqlite_db)

    assert same.problem is None
    assert "steps of graph 'g' have changed" in changed.problem


async def test_a_database_is_neither_changed_nor_created(sqlite_db, tmp_path):
    await leave_open(sqlite_db, flow_making("a"))
    await until(lambda: not Path(f"{sqlite_db}-wal").exists())
    before = Path(sqlite_db).read_bytes()

    [result] = await replay_database([shop, flow_making("b")], sqlite_db)
    with pytest.raises(ramet.DatabaseError, match="no database"):
        await replay_database([shop], tmp_path / "typo.db")

    assert result.problem is not None
    assert Path(sqlite_db).read_bytes() == before
    assert [path.name for path in tmp_path.iterdir()] == ["ramet.db"]
