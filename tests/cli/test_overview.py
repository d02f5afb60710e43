"""The folded tree that the command line and the console both draw."""

import asyncio
import json
import math

import pytest

import ramet
from ramet.client import overview
from tests.cli import flows
from tests.support.waiting import until


@ramet.workflow
async def mixed(number: int) -> None:
    if number == 3:
        await flows.go.receive()
    elif number == 5:
        raise ValueError("five")
    elif number == 7:
        await ramet.by_name("stranger")()
    elif number == 9:
        await flows.onboard("bad")


@ramet.workflow
async def wide() -> None:
    await ramet.map(mixed, range(12), on_failure="tolerate")


@ramet.workflow
async def bushy(depth: int) -> None:
    await asyncio.gather(*(bushy(depth - 1) for _ in range(3 if depth else 0)))


@pytest.fixture
async def client(store_db):
    async with ramet.Worker(store_db, [flows, mixed, wide, bushy]) as worker:
        yield worker.client


def shown(branch):
    return [branch, *(each for child in branch.children for each in shown(child))]


async def test_children_in_trouble_come_first_and_pages_miss_none(client, tmp_path):
    (tmp_path / "storage.stuck").touch()
    await client.start(wide.options(id="w"))

    async def settled():
        counts = await overview.child_counts(client, "w")
        return counts == {"running": 2, "completed": 8, "failed": 2}

    await until(settled)
    pages = [await overview.children(client, "w", offset=at, limit=5) for at in (0, 5, 10, 15)]
    order = [child.parent.index for page in pages for child in page]
    assert order == [7, 9, 5, 3, 0, 1, 2, 4, 6, 8, 10, 11]
    folded = await overview.folded_tree(client, "w", width=5)
    assert [child.instance.parent.index for child in folded.children] == order[:5]
    blocked, stranded, failed, *_ = pages[0]
    assert "stranger" in blocked.blocked
    assert (stranded.stranded, failed.stranded, failed.failure.message) == (True, False, "five")
    page = await overview.children(client, "w", state="failed", offset=1)
    assert [child.id for child in page] == ["w|mixed|9"]
    assert await overview.tree_counts(client, "w") == {
        "pending": 1,
        "running": 3,
        "completed": 8,
        "failed": 3,
        "cancelled": 2,
    }
    above = await overview.ancestors(client, "w|mixed|9|onboard|0|part|1")
    assert [each.id for each in above] == ["w", "w|mixed|9", "w|mixed|9|onboard|0"]


async def test_a_folded_tree_keeps_to_its_size_and_counts_what_it_leaves_out(client):
    await client.run(bushy.options(id="b"), 3)
    whole = shown(await overview.folded_tree(client, "b"))
    assert (len(whole), sum(branch.folded for branch in whole)) == (40, 0)
    root = await overview.folded_tree(client, "b", size=8)
    assert len(shown(root)) == 8
    assert [(len(child.children), child.folded) for child in root.children] == [
        (3, 0),
        (1, 2),
        (0, 3),
    ]
    assert root.children[2].counts_by_workflow == {"bushy": {"completed": 3}}


async def test_an_abandoned_child_is_shown_under_its_parent_but_is_not_in_its_tree(client):
    await client.run(flows.leaves_a_child.options(id="top"))
    [child] = (await overview.folded_tree(client, "top")).children
    assert (child.instance.id, child.instance.abandoned) == ("audit", True)
    assert await overview.tree_counts(client, "top") == {"completed": 1}
    assert [each.id for each in await overview.ancestors(client, "audit")] == ["top"]
    with pytest.raises(ramet.NotFound):
        await overview.folded_tree(client, "absent")


def test_the_json_form_has_no_float_that_json_lacks():
    data = overview.to_json({"values": (math.nan, math.inf, -math.inf, 1.5)})
    assert json.dumps(data) == '{"values": ["NaN", "Infinity", "-Infinity", 1.5]}'
