"""An SQLite file that is deleted or replaced while in use is reported, and swallows no start."""

import os
import shutil

import pytest

import ramet
from tests.support.waiting import until


@ramet.workflow
async def greet() -> str:
    return "hello"


def replace(path):
    shutil.copy(path, f"{path}.copy")
    os.replace(f"{path}.copy", path)


def delete_the_folder(path):
    shutil.rmtree(os.path.dirname(path))


@pytest.mark.parametrize("damage", [os.remove, replace, delete_the_folder])
async def test_a_worker_turns_unhealthy_and_clients_raise(sqlite_db, damage):
    async with (
        ramet.Worker(sqlite_db, [greet], lease=1, shutdown_grace=0) as worker,
        ramet.Client(sqlite_db) as reader,
    ):
        await worker.client.run(greet.options(id="first"))
        await reader.get("first").status()
        damage(sqlite_db)
        with pytest.raises(ramet.DatabaseError, match=r"was (deleted|replaced) while"):
            await worker.client.start(greet)
        with pytest.raises(ramet.DatabaseError, match=r"was (deleted|replaced) while"):
            await reader.get("first").status()
        await until(lambda: not worker.healthy)
    assert os.path.exists(sqlite_db) == (damage is replace)


async def test_a_start_that_went_to_a_deleted_log_is_not_acknowledged(sqlite_db):
    async with ramet.Client(sqlite_db) as client:
        await client.start(greet)
        os.remove(f"{sqlite_db}-wal")
        with pytest.raises(ramet.DatabaseError, match="-wal was deleted"):
            await client.start(greet)
