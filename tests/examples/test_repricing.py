"""The repricing example: in virtual time, and with its two real workers."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import ramet
from examples.repricing import audit, flows
from examples.repricing.flows import Batch, Progress, reprice
from examples.repricing.prices import PriceTable
from ramet.testing import Env, drill
from tests.support.waiting import status_where

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def table(tmp_path):
    """aisle01 has two pages, and the other two have three."""
    table = PriceTable(tmp_path / "prices.db")
    table.create(categories=3)
    return table


@pytest.fixture
async def env(table):
    async with Env([flows, audit], resources={PriceTable: table}) as env:
        yield env


def raised(prices, categories):
    """The prices, with these categories up by a tenth."""
    return {
        category: [c + c // 10 for c in cents] if category in categories else cents
        for category, cents in prices.items()
    }


async def audited(client, table):
    await client.get("price-audit-spring").result(timeout=60)
    return audit.Report.model_validate_json(table.audits()["spring"])


async def test_a_batch_reprices_every_category_and_is_audited(env, table):
    before = table.prices()

    report = await env.client.run(reprice, Batch(name="spring", percent=10))

    assert report.repriced == ["aisle01", "aisle02", "aisle03"]
    assert table.prices() == raised(before, report.repriced)
    assert await audited(env.client, table) == report


async def test_support_sees_how_far_a_category_is_and_cancels_just_that_one(env, table):
    before = table.prices()
    batch = await env.client.start(reprice, Batch(name="spring", percent=10, pause=60))
    category = env.client.get("reprice-spring-aisle02")
    await env.advance(90)
    assert await category.query(flows.progress) == Progress(done=2000, total=2025)

    await category.cancel("wrong prices")

    with pytest.raises(ramet.WorkflowError, match=r"not repriced: aisle02$"):
        await batch.result()
    assert table.prices() == raised(before, ["aisle01", "aisle03"])
    assert (await audited(env.client, table)).not_repriced == ["aisle02"]


async def test_a_deadline_cancels_the_categories_that_are_left(env, table):
    before = table.prices()

    with pytest.raises(ramet.WorkflowError, match=r"not repriced: aisle02, aisle03$"):
        await env.client.run(reprice, Batch(name="spring", percent=10, pause=60, deadline=90))

    assert table.prices() == raised(before, ["aisle01"])


async def test_a_cancelled_batch_changes_no_price_and_is_still_audited(env, table):
    before = table.prices()
    batch = await env.client.start(reprice, Batch(name="spring", percent=10, pause=60))
    await env.advance(90)

    await batch.cancel()

    assert (await batch.wait()).state == "cancelled"
    assert table.prices() == before
    assert (await audited(env.client, table)).not_repriced == list(before)


async def test_undoing_two_batches_in_any_order_puts_every_price_back(env, table):
    before = table.prices()
    await env.client.run(reprice.options(id="spring"), Batch(name="spring", percent=10))
    await env.client.run(reprice.options(id="sale"), Batch(name="sale", percent=-30))

    await env.client.get("spring").undo()
    assert table.prices() != before
    await env.client.get("sale").undo()

    assert table.prices() == before


@pytest.mark.slow
async def test_whatever_goes_wrong_a_category_is_repriced_once_or_not_at_all(tmp_path):
    number = 0
    async for trial in drill([flows, audit]):
        number += 1
        table = PriceTable(tmp_path / f"{number}.db")
        table.create(categories=2, products=1)
        before = table.prices()
        async with trial.env(resources={PriceTable: table}) as env:
            batch = await env.client.start(reprice, Batch(name="spring", percent=10))
            await batch.wait()
            await env.advance()
            completed = [
                child.status.id.removeprefix("reprice-spring-")
                for child in (await batch.tree()).children
                if child.status.state == "completed"
            ]
        assert table.prices() == raised(before, completed), trial
    assert number > 30


@contextmanager
def worker(db, table, *arguments):
    process = subprocess.Popen(
        [sys.executable, "-m", "ramet", "worker", *arguments, "--db", db],
        cwd=ROOT,
        env={**os.environ, "REPRICING_TABLE": str(table.path)},
    )
    try:
        yield
    finally:
        process.kill()
        process.wait()


@pytest.mark.slow
async def test_two_workers_run_a_whole_batch_audit_it_and_undo_it(sqlite_db, tmp_path):
    table = PriceTable(tmp_path / "prices.db")
    table.create()
    before = table.prices()
    assert len(before) == 40
    async with ramet.Client(sqlite_db) as client:
        batch = await client.start(reprice, Batch(name="spring", percent=10))
        with worker(sqlite_db, table, "examples.repricing.flows"):
            category = client.get("reprice-spring-aisle07")
            # While the table is locked no category can finish, so the cancel comes in time.
            with closing(sqlite3.connect(table.path, timeout=60)) as lock:
                lock.execute("BEGIN IMMEDIATE")
                await status_where(category, lambda status: status.state == "running")
                assert await category.query(flows.progress) == Progress(done=0, total=2150)
                assert await category.cancel("wrong prices")

            with pytest.raises(ramet.WorkflowError, match=r"not repriced: aisle07$"):
                await batch.result(timeout=60)
            assert table.prices() == raised(before, before.keys() - {"aisle07"})
            assert "compliance" in (await client.get("price-audit-spring").status()).blocked

            with worker(sqlite_db, table, "examples.repricing.audit", "--queue", "compliance"):
                undone = await batch.undo()
                assert (await audited(client, table)).not_repriced == ["aisle07"]

    assert undone.compensation == "completed"
    assert table.prices() == before
