"""The blocking client, as web servers use it: from threads, and across fork."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import ramet
from tests.support.label_flows import cold_only, echo, fails, go, serving, tidy, waits
from tests.support.statuses import states
from tests.support.world import World

FORKING_SERVER = """
import os, sys, warnings
import ramet

warnings.simplefilter("ignore", DeprecationWarning)
client = ramet.SyncClient(sys.argv[1])

def serve(label):
    assert client.run(ramet.by_name("echo").options(id=label), label) == label

serve("before")
children = []
for n in range(2):
    if (pid := os.fork()) == 0:
        serve(f"child {n}")
        sys.exit()
    children.append(pid)
serve("meanwhile")
assert [os.waitpid(pid, 0)[1] for pid in children] == [0, 0]
serve("after")
"""


async def test_the_blocking_client_has_the_calls_of_the_async_one(db):
    @ramet.workflow
    async def parent() -> str:
        ramet.Query("stage", str).publish("began")
        return await tidy.options(id="child")("effect")

    def use():
        client = ramet.SyncClient(db)
        handle = client.start(parent.options(id="it"))
        assert (handle.id, handle.run, handle.created) == ("it", 1, True)
        with pytest.raises(TimeoutError):
            handle.result(timeout=0.01)
        client.get("it").suspend("a moment")
        handle.resume()
        assert client.run(echo, "x") == "x"
        while not list(client.list(parent="it")):
            handle.status()
        client.get("child").signal(go, "done")
        assert (handle.result(), handle.wait().state) == ("done", "completed")
        assert handle.query("stage") == "began"
        assert "child_completed" in [event.kind for event in handle.history()]
        assert [node.status.id for node in handle.tree().children] == ["child"]
        assert (handle.cancel(), handle.terminate()) == (False, False)
        assert handle.undo("not wanted").compensation == "completed"
        handle.purge()
        with pytest.raises(ramet.NotFound):
            handle.status()
        with pytest.raises(ramet.WorkflowError, match="out of stock"):
            client.run(fails, "out of stock")

    world = World()
    async with serving(world, db, parent):
        await asyncio.to_thread(use)
    assert world.begun.count("undo effect") == 1


def test_it_connects_only_when_it_is_first_used(tmp_path):
    client = ramet.SyncClient(str(tmp_path / "app.db"))
    assert list(tmp_path.iterdir()) == []
    assert client.start(echo, "x").status().state == "pending"


async def test_threads_share_one_client_and_one_that_waits_holds_up_no_other(db):
    shared = ramet.SyncClient(db)

    def use():
        with ThreadPoolExecutor(9) as pool:
            waiting = pool.submit(shared.run, waits.options(id="slow"), "slow")
            outputs = list(pool.map(lambda n: shared.run(echo, str(n)), range(16)))
            shared.start(waits.options(id="slow"), "slow").signal(go, "last")
            return [*outputs, waiting.result()]

    async with serving(World(), db):
        assert await asyncio.to_thread(use) == [*map(str, range(16)), "last"]


@cold_only
async def test_it_works_in_a_thread_that_has_a_running_loop(db):
    assert ramet.SyncClient(db).start(echo, "x").created


@pytest.mark.slow
async def test_it_goes_on_working_on_both_sides_of_a_fork(store_db):
    async with serving(World(), store_db) as client:
        command = [sys.executable, "-c", FORKING_SERVER, store_db]
        done = await asyncio.to_thread(
            subprocess.run, command, capture_output=True, text=True, timeout=60
        )
        assert (done.returncode, done.stderr) == (0, "")
        labels = ["before", "child 0", "child 1", "meanwhile", "after"]
        assert await states(client) == dict.fromkeys(labels, "completed")


# A forked process inherits SQLite's belief that it holds locks, but not the locks.
PARENT_THAT_LEAVES = """
import os, sys
import ramet

client, job = ramet.SyncClient(sys.argv[1]), ramet.by_name("job")
client.start(job.options(id="before the fork"))
(child_is_in, tell_parent), (parent_has_left, tell_child) = os.pipe(), os.pipe()
if os.fork() == 0:
    client.start(job.options(id="while the parent is there"))
    os.write(tell_parent, b".")
    os.read(parent_has_left, 1)
    client.start(job.options(id="after the parent has left"))
    os._exit(0)
os.close(tell_parent)
os.read(child_is_in, 1)
client.close()
os.write(tell_child, b".")
sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
"""


def test_a_start_from_a_forked_process_survives_its_parents_leaving(sqlite_db):
    subprocess.run([sys.executable, "-c", PARENT_THAT_LEAVES, sqlite_db], check=True, timeout=60)
    with ramet.SyncClient(sqlite_db) as client:
        assert [status.id for status in client.list()] == [
            "before the fork",
            "while the parent is there",
            "after the parent has left",
        ]
