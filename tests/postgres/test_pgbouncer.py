"""Behind a pooler nothing is left in a session, so transaction mode needs no settings."""

import psycopg
import pytest

import ramet
from tests.postgres.flows import go, run_good_and_bad_trees, waits, worker_for
from tests.support import pgbouncer
from tests.support.world import World


@pytest.fixture
def pooler(server):
    if pgbouncer.PROGRAM is None:
        pytest.skip("PgBouncer is not installed")
    with pgbouncer.PgBouncer(server, connections=2) as pooler:
        yield pooler


@pytest.mark.slow
async def test_trees_run_unwind_and_are_steered_through_two_server_connections(pooler, schema):
    world, db = World(), f"{pooler.url}?schema={schema}"
    async with (
        worker_for(world, db, max_activities=2),
        worker_for(world, db, max_activities=2),
        ramet.Client(db) as client,
    ):
        await run_good_and_bad_trees(world, client, 20)
        signalled, cancelled = await client.start(waits), await client.start(waits)
        await signalled.signal(go, "heard")
        await cancelled.cancel()
        assert await signalled.result(30) == "heard"
        assert (await cancelled.wait(30)).state == "cancelled"
        assert (await client.get("t0").undo()).compensation == "completed"
        await client.get("t0").purge()
        assert len([status async for status in client.list(workflow="tree")]) == 19
    assert world.repeated == []
    assert "WARNING" not in pooler.log()


async def test_the_poolers_other_users_find_their_connections_as_they_were(pooler, schema):
    world = World()
    async with worker_for(world, f"{pooler.url}?schema={schema}") as worker:
        await run_good_and_bad_trees(world, worker.client, 2)
    state = """SELECT name FROM pg_settings WHERE source = 'session'
            AND name NOT IN ('application_name', 'client_encoding')
        UNION ALL SELECT name FROM pg_prepared_statements
        UNION ALL SELECT pg_listening_channels()
        UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory'"""
    # Two open transactions hold both of the server's connections.
    with psycopg.connect(pooler.url) as one, psycopg.connect(pooler.url) as other:
        assert one.execute(state).fetchall() == other.execute(state).fetchall() == []
