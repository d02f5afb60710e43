"""What only reads leaves a database in its older format, and the first write migrates it."""

import asyncio
import contextlib
import json

import pytest

import ramet
import ramet.web
from ramet.cli import main
from ramet.store.database import Store
from ramet.store.schema import FORMAT
from ramet.testing import replay_database
from tests.release import stored_flows
from tests.release.databases import execute, format_of, load_dump
from tests.release.stored_flows import STATES, tree
from tests.web.pages import visiting


@pytest.fixture(params=range(1, FORMAT), ids="format-{}".format)
def older(request, store_db):
    load_dump(store_db, request.param)
    return request.param


def test_every_column_reads_as_the_migration_will_leave_it(store_db, older, tmp_path):
    """This fails if a migration is added to and `FORMAT_1_STAND_INS` is not."""
    current = str(tmp_path / "current.db")
    Store.open(current).close()
    tables = execute(current, "SELECT name FROM sqlite_master WHERE name GLOB 'ramet_*'")
    queries = {}
    for (table,) in tables:
        columns = execute(current, f"SELECT name FROM pragma_table_info('{table}')")
        listed = ", ".join(name for (name,) in columns)
        queries[table] = f"SELECT {listed} FROM @{table.removeprefix('ramet_')}"

    def contents(tx):
        return {table: set(tx.query(sql)) for table, sql in queries.items()}

    # A migration ends every lease, and that is no part of the format.
    execute(store_db, "DELETE FROM @workers")
    execute(
        store_db,
        "INSERT INTO @tasks (key, serial, queued_at, began, task) VALUES ('a', 1, 0, 0, '')",
    )
    with contextlib.closing(Store.open(store_db)) as store:
        before = store.read(contents)
        store.migrate()
        after = store.read(contents)
    assert before["ramet_instances"] and before["ramet_tasks"]
    # The index of memos is made by the migration, and a search before that is refused.
    changed = {table for table in queries if before[table] != after[table]}
    assert changed == {"ramet_meta", "ramet_memos"}


async def test_replay_reads_it(store_db, older):
    replayed = {each.id: each.problem for each in await replay_database([stored_flows], store_db)}
    assert {"running", "suspended|waiter|0", "compensating", "graph"} <= set(replayed)
    assert set(replayed.values()) == {None}
    lacking = await replay_database([stored_flows.leaf], store_db)
    assert "no workflow 'tree'" in {each.id: each.problem for each in lacking}["running"]
    assert format_of(store_db) == older


def test_each_reading_command_reads_it(store_db, older, capfd):
    def printed(*words):
        assert main([*words, "--db", store_db]) == 0, capfd.readouterr().err
        return capfd.readouterr().out

    assert set(STATES) <= {each["id"] for each in json.loads(printed("list", "--json"))}
    for id in ("running", "stranded", "graph", "attempt"):
        assert id in printed("status", id)
        assert id in printed("tree", id)
        assert "run_created" in printed("history", id, "--json")
    assert "1" in printed("query", "running|waiter|0", "progress")
    assert "running" in printed("replay", stored_flows.__name__, "--json")
    assert isinstance(json.loads(printed("workers", "--json")), list)
    assert format_of(store_db) == older


@pytest.mark.slow
async def test_each_page_of_the_console_reads_it(store_db, older):
    async with visiting(ramet.web.app(store_db)) as visitor:
        links, paths = ["/", "/instance?id=graph", "/instance?id=stranded"], set()
        for link in links:
            page = await visitor.page(link)
            for href in (each["href"] for each in page.all("a")):
                path = href.partition("?")[0]
                if path.startswith("/") and path not in paths:
                    paths.add(path)
                    links.append(href)
    assert {"/", "/workers", "/instance"} <= paths
    assert format_of(store_db) == older


@pytest.mark.slow
async def test_the_first_writes_migrate_it_and_an_open_reader_carries_on(store_db, older):
    execute(store_db, "UPDATE @workers SET expires_at = 0")
    async with (
        ramet.Client(store_db) as reader,
        ramet.Client(store_db) as one,
        ramet.Client(store_db) as other,
    ):
        assert (await reader.get("running").status()).state == "running"
        assert format_of(store_db) == older
        await asyncio.gather(
            one.start(tree.options(id="one"), "leaf", "return"),
            other.start(tree.options(id="other"), "leaf", "return"),
        )
        assert format_of(store_db) == FORMAT
        assert {"one", "other", "running"} <= {status.id async for status in reader.list()}


def test_a_lease_with_long_to_run_is_named_and_not_waited_for(store_db, older, capfd):
    execute(store_db, "UPDATE @workers SET name = 'far-away:7', expires_at = 1e11")
    assert main(["migrate", "--db", store_db]) == 5
    assert "far-away:7" in capfd.readouterr().err
    assert format_of(store_db) == older
