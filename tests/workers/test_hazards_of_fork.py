"""A forked process inherits SQLite's belief that it holds locks, but not the locks."""

import subprocess
import sys

import ramet

PROGRAM = """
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
    subprocess.run([sys.executable, "-c", PROGRAM, sqlite_db], check=True, timeout=30)
    with ramet.SyncClient(sqlite_db) as client:
        assert [status.id for status in client.list()] == [
            "before the fork",
            "while the parent is there",
            "after the parent has left",
        ]
