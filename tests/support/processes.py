"""Real worker processes to kill and freeze."""

import asyncio
import importlib
import json
import logging
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import ramet
from ramet.engine import tuning
from tests.support.effects import EffectLedger
from tests.support.waiting import until

ROOT = Path(__file__).resolve().parents[2]


class WorkerProcess:
    """A worker in a process of its own, which is killed when its `with` block ends.

    `module` is the dotted name of the definitions. Its activities reach `ledger` as
    `ramet.resource(EffectLedger)`. `tuning` holds fields of `Tuning`, and the other keywords go to
    `ramet.Worker`, as do the module's `WORKER_OPTIONS`. The process logs to the test's stderr::

        with WorkerProcess(db, "tests.support.process_flows", ledger=ledger, lease=0.5) as worker:
            ...
            worker.kill()
            worker.start()
    """

    def __init__(self, db, module, *, ledger=None, tuning=None, env=None, **options):
        self._env = {**os.environ, **(env or {})}
        self._settings = {
            "db": str(db),
            "module": module,
            "ledger": str(ledger.path) if ledger else None,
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
        """SIGSTOP, and return once every thread has stopped."""
        self._process.send_signal(signal.SIGSTOP)
        _, status = os.waitpid(self.pid, os.WUNTRACED)
        assert os.WIFSTOPPED(status), "the process had ended"

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    async def exited(self, timeout=30):
        """Wait for the process to end, and return its exit code."""
        await until(lambda: not self.alive, timeout)
        return self._process.returncode


def _main():
    settings = json.loads(sys.argv[1])
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    logging.basicConfig(format="worker %(process)d %(levelname)s %(name)s: %(message)s")
    if settings["tuning"]:
        tuning.DEFAULT = tuning.Tuning(**settings["tuning"])
    module = importlib.import_module(settings["module"])
    resources = {EffectLedger: EffectLedger(settings["ledger"])} if settings["ledger"] else None

    async def serve():
        options = {"resources": resources, **getattr(module, "WORKER_OPTIONS", {})}
        worker = ramet.Worker(settings["db"], [module], **options, **settings["options"])
        await worker.serve()

    asyncio.run(serve())


def _exit_with_parent():
    # The test holds the other end of stdin, so a test run that is itself killed leaves no worker.
    os.read(0, 1)
    os._exit(1)
