"""Real worker processes to kill and freeze, and a ledger of what their activities did."""

import asyncio
import contextlib
import importlib
import json
import logging
import os
import signal
import sqlite3
import subprocess
import sys
import threading
from pathlib import Path
from typing import NamedTuple

import ramet
from ramet.engine import tuning
from tests.support.waiting import until

ROOT = Path(__file__).resolve().parents[2]


class WorkerProcess:
    """A worker in a process of its own, which is killed when its `with` block ends.

    `module` is the dotted name of the definitions. Its activities reach `ledger` as
    `ramet.resource(EffectLedger)`. `tuning` holds fields of `Tuning`, and the other keywords go to
    `ramet.Worker`. The process writes its log to the test's own stderr::

        with WorkerProcess(db, "tests.behaviour.flows", ledger=ledger, lease=0.5) as worker:
            ...
            worker.kill()
            worker.start()
    """

    def __init__(self, db, module, *, ledger=None, tuning=None, env=None, **options):
        self._env = {**os.environ, **(env or {})}
        self._settings = {
            "db": str(db),
            "module": module,
            "ledger": ledger.path if ledger else None,
            "tuning": tuning,
            "options": options,
        }
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exc_info):
        self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def alive(self):
        return self._process is not None and self._process.poll() is None

    def start(self):
        """Start a new process in place of one that has ended. It does not wait for the worker."""
        assert not self.alive, "the previous process is still running"
        self.kill()
        program = f"from {__name__} import _main; _main()"
        self._process = subprocess.Popen(
            [sys.executable, "-c", program, json.dumps(self._settings)],
            cwd=ROOT,
            env=self._env,
            stdin=subprocess.PIPE,
        )

    def kill(self):
        """`kill -9`, and return once the process is gone."""
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process.stdin.close()

    def terminate(self):
        """Send SIGTERM. It means a graceful shutdown only once the worker is serving."""
        self._process.send_signal(signal.SIGTERM)

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    async def exited(self, timeout=30):
        """Wait for the process to end, and return its exit code."""
        await until(lambda: not self.alive, timeout)
        return self._process.returncode


class Attempt(NamedTuple):
    """One attempt of an activity or an undo, as the outside world saw it."""

    action: str
    name: str
    key: str
    pid: int


class EffectLedger:
    """The outside world, in a SQLite file that activities in any process write to.

    Like a careful real service, it makes an effect once for each idempotency key, and remembers
    the keys that were undone so that a thawed worker cannot bring an effect back.
    """

    def __init__(self, path):
        self.path = str(path)
        with self._transaction() as connection:
            connection.execute("CREATE TABLE IF NOT EXISTS attempts (action, name, key, pid)")
            connection.execute("CREATE TABLE IF NOT EXISTS effects (key PRIMARY KEY, name, undone)")
            connection.execute("CREATE TABLE IF NOT EXISTS gates (name PRIMARY KEY)")

    def apply(self, name):
        """From an activity: make the effect `name` under the call's key."""
        key = ramet.current_activity().key
        with self._transaction() as connection:
            self._record(connection, "apply", name)
            connection.execute("INSERT OR IGNORE INTO effects VALUES (?, ?, 0)", (key, name))

    def revert(self, name):
        """From an undo: remove the effect of the call that it undoes."""
        key = ramet.current_activity().call_key
        with self._transaction() as connection:
            self._record(connection, "revert", name)
            connection.execute("INSERT OR REPLACE INTO effects VALUES (?, ?, 1)", (key, name))

    def note(self, name):
        """From an activity or an undo: record the attempt, and change no effect."""
        with self._transaction() as connection:
            self._record(connection, "note", name)

    def effects(self):
        """The sorted names of the effects in place. One made under two keys appears twice."""
        rows = self._query("SELECT name FROM effects WHERE NOT undone ORDER BY name")
        return [name for (name,) in rows]

    def attempts(self, action=None, name=None):
        """Every `apply`, `revert` and `note` so far, repeats included, oldest first."""
        rows = map(Attempt._make, self._query("SELECT * FROM attempts ORDER BY rowid"))
        return [row for row in rows if action in (None, row.action) and name in (None, row.name)]

    def open(self, gate):
        """Let everything through that waits at `gate`, now or later."""
        with self._transaction() as connection:
            connection.execute("INSERT OR IGNORE INTO gates VALUES (?)", (gate,))

    def is_open(self, gate):
        return bool(self._query("SELECT 1 FROM gates WHERE name = ?", gate))

    async def wait_at(self, gate):
        """From an async activity or undo: wait until the test opens `gate`."""
        await until(lambda: self.is_open(gate), timeout=None)

    def _record(self, connection, action, name):
        row = (action, name, ramet.current_activity().key, os.getpid())
        connection.execute("INSERT INTO attempts VALUES (?, ?, ?, ?)", row)

    def _query(self, sql, *parameters):
        with contextlib.closing(self._connect()) as connection:
            return connection.execute(sql, parameters).fetchall()

    @contextlib.contextmanager
    def _transaction(self):
        with contextlib.closing(self._connect()) as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def _connect(self):
        connection = sqlite3.connect(self.path, timeout=60, isolation_level=None)
        # The file has to outlive a killed process, not a power cut.
        connection.execute("PRAGMA synchronous = OFF")
        return connection


def _main():
    settings = json.loads(sys.argv[1])
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    logging.basicConfig(format="worker %(process)d %(levelname)s %(name)s: %(message)s")
    if settings["tuning"]:
        tuning.DEFAULT = tuning.Tuning(**settings["tuning"])
    module = importlib.import_module(settings["module"])
    resources = {EffectLedger: EffectLedger(settings["ledger"])} if settings["ledger"] else None

    async def serve():
        worker = ramet.Worker(settings["db"], [module], resources=resources, **settings["options"])
        await worker.serve()

    asyncio.run(serve())


def _exit_with_parent():
    # The test holds the other end of stdin, so a test run that is itself killed leaves no worker.
    os.read(0, 1)
    os._exit(1)
