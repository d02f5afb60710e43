"""Django's connections in a worker's long-lived threads."""

import asyncio
import contextlib
import sys
import threading

import pytest
from django.db import connections

import ramet
import ramet.django
from tests.support.postgres import Postgres
from tests.support.waiting import until
from tests.transactions.bank import ALIAS, Bank, add_django

THREADS = 20
# So that every call has a thread of its own.
all_there = threading.Barrier(THREADS)


@ramet.activity
def plain() -> None:
    with connections[ALIAS].cursor() as cursor:
        cursor.execute("UPDATE accounts SET cents = cents + 1000")


@ramet.workflow
async def many(name: str) -> None:
    retry = ramet.Retry(attempts=1)
    calls = {"plain": plain.options(retry=retry), "transaction": add_django.options(retry=retry)}
    await asyncio.gather(*(calls[name](*(0, 1) * (name != "plain")) for _ in range(THREADS)))


def gather_threads(info):
    all_there.wait(60)
    return ramet.django.cleanup(info) if info.activity == "plain" else contextlib.nullcontext()


@pytest.fixture(scope="module")
def server():
    if not Postgres.available():
        pytest.skip("PostgreSQL is not installed")
    with Postgres({"fsync": "off"}) as server:
        yield server


@pytest.mark.slow
@pytest.mark.parametrize("name", ["transaction", "plain"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True},
        {"OPTIONS": {"pool": {"min_size": 2, "max_size": 2}}, "CONN_HEALTH_CHECKS": True},
    ],
    ids=["default", "persistent", "pool"],
)
async def test_calls_reconnect_after_a_restart_and_no_connection_outlives_the_worker(
    server, sqlite_db, name, options
):
    bank = Bank("django-psycopg", server.create_database(), **options)
    bank.open_accounts(1)
    flows, resources = [sys.modules[__name__]], bank.resources
    async with ramet.Worker(
        sqlite_db, flows, resources=resources, middleware=[gather_threads]
    ) as w:
        await w.client.run(many, name)
        await asyncio.to_thread(server.restart, "fast")
        await w.client.run(many, name)
    assert bank.account()[0] == 2 * THREADS * (1000 if name == "plain" else 1)
    connections.create_connection(ALIAS).close_pool()
    others = "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()"
    await until(lambda: bank.sql(others) == [(0,)])
