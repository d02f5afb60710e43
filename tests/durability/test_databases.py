"""How a database is named, and what happens when it is not one that Ramet can use."""

import contextlib
import os
import sqlite3

import pytest

import ramet
from tests.support.label_flows import echo, serving
from tests.support.statuses import states
from tests.support.world import World


async def use_client(db):
    async with ramet.Client(db) as client:
        await states(client)


async def use_sync_client(db):
    list(ramet.SyncClient(db).list())


async def use_worker(db):
    async with serving(World(), db):
        pass


every_entrance = pytest.mark.parametrize("use", [use_client, use_sync_client, use_worker])


def execute(path, statement):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize("name", ["app.db", "my app é #1?.db", "100%25.db"])
async def test_a_path_a_string_and_a_url_name_the_same_file(tmp_path, name):
    path = tmp_path / name
    async with serving(World(), path) as client:
        await client.run(echo.options(id="it"), "x")
    for db in (str(path), f"sqlite:///{path}"):
        async with ramet.Client(db) as client:
            assert await states(client) == {"it": "completed"}
    assert {file.name.removesuffix("-wal").removesuffix("-shm") for file in tmp_path.iterdir()} == {
        name
    }


async def test_a_relative_path_stays_the_same_file_when_the_directory_changes(
    tmp_path, monkeypatch
):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path)
    async with serving(World(), "sqlite:///app.db") as client:
        monkeypatch.chdir("elsewhere")
        assert await client.run(echo, "x") == "x"
    assert (tmp_path / "app.db").exists()
    assert list((tmp_path / "elsewhere").iterdir()) == []


async def test_an_empty_file_becomes_a_database(tmp_path):
    (tmp_path / "app.db").touch()
    async with serving(World(), tmp_path / "app.db") as client:
        assert await client.run(echo, "x") == "x"


@every_entrance
async def test_a_file_that_is_not_a_database_is_named_and_left_as_it_was(tmp_path, use):
    path = tmp_path / "orders.csv"
    path.write_text("order,amount\n" * 200)
    with pytest.raises(ramet.Error, match=r"orders\.csv"):
        await use(str(path))
    assert path.read_text() == "order,amount\n" * 200
    assert list(tmp_path.iterdir()) == [path]


@every_entrance
async def test_the_database_of_another_program_is_refused_and_left_as_it_was(tmp_path, use):
    path = tmp_path / "shop.db"
    execute(path, "CREATE TABLE instances AS SELECT 'theirs' AS owner")
    before = path.read_bytes()
    with pytest.raises(ramet.Error, match=r"shop\.db is not a Ramet database"):
        await use(path)
    assert execute(path, "PRAGMA journal_mode") == [("delete",)]
    assert path.read_bytes() == before


@every_entrance
async def test_a_newer_format_is_refused_with_advice_to_upgrade(sqlite_db, use):
    await use_client(sqlite_db)
    execute(sqlite_db, "UPDATE ramet_meta SET value = '999' WHERE name = 'format'")
    with pytest.raises(ramet.Error, match=r"(?is)999.*upgrade"):
        await use(sqlite_db)
    [(kept,)] = execute(sqlite_db, "SELECT value FROM ramet_meta WHERE name = 'format'")
    assert int(kept) == 999


@every_entrance
@pytest.mark.parametrize("name", ["no-such-folder/app.db", "a-folder"])
async def test_a_path_that_cannot_be_opened_is_named(tmp_path, use, name):
    (tmp_path / "a-folder").mkdir()
    with pytest.raises(ramet.Error, match=name):
        await use(str(tmp_path / name))


@every_entrance
async def test_an_unknown_kind_of_url_is_refused_without_showing_its_password(use):
    with pytest.raises((ramet.Error, ValueError), match="postgresql://") as raised:
        await use("mysql://app:hunter2@127.0.0.1/app")
    assert "hunter2" not in str(raised.value)


async def test_an_empty_name_is_refused_rather_than_taken_for_a_temporary_database():
    with pytest.raises((ramet.Error, ValueError)):
        await use_client("")


async def test_a_missing_postgres_database_is_named_without_the_password(postgres_server):
    address = postgres_server.rpartition("@")[2].partition("/")[0]
    with pytest.raises(ramet.Error) as raised:
        await use_client(f"postgresql://postgres:hunter2@{address}/no_such_database")
    assert "no_such_database" in str(raised.value)
    assert "hunter2" not in str(raised.value)


async def test_two_postgres_schemas_share_nothing(postgres_db):
    async with serving(World(), postgres_db) as one, serving(World(), postgres_db + "_2") as other:
        assert await one.run(echo.options(id="it"), "one") == "one"
        assert await other.run(echo.options(id="it"), "other") == "other"


async def test_a_file_cut_short_is_named(sqlite_db):
    async with serving(World(), sqlite_db) as client:
        await client.run(echo, "x")
    os.truncate(sqlite_db, 9000)
    with pytest.raises(ramet.Error, match=r"ramet\.db"):
        await use_client(sqlite_db)
