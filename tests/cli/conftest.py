"""Ways to run the command line: in this process, and as a real one."""

import asyncio
import contextlib
import io
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from subprocess import PIPE
from typing import NamedTuple

import pytest

import ramet
from ramet.cli import following, main
from tests.cli import flows

ROOT = Path(__file__).resolve().parents[2]
FLOWS = flows.__name__


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("RAMET_DB", "RAMET_UI_TOKEN", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capfd, monkeypatch, tmp_path):
    """Runs one command in this process. Each forgets the test's own modules, as a new one would."""
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(*words, blocks=False, patience=0.2):
        # A block that a new worker is about to clear lasts longer on a busy machine, so only a
        # command that is expected to end blocked gives up soon.
        monkeypatch.setattr(following, "_BLOCKED_PATIENCE", patience if blocks else 10)
        path, known = list(sys.path), set(sys.modules)
        capfd.readouterr()
        try:
            return Result(main(words), *capfd.readouterr())
        finally:
            sys.path[:] = path
            for name in set(sys.modules) - known:
                if str(tmp_path) in (vars(sys.modules[name]).get("__file__") or ""):
                    del sys.modules[name]

    return run


@pytest.fixture
def each_store(store_db, monkeypatch):
    monkeypatch.setenv("RAMET_DB", store_db)


@contextlib.contextmanager
def serving(*definitions, **options):
    """A worker for the current database, on a thread."""
    ready, stop = threading.Event(), threading.Event()

    async def serve():
        db = os.environ.get("RAMET_DB", "ramet.db")
        async with ramet.Worker(db, definitions or [flows], **options):
            ready.set()
            await asyncio.to_thread(stop.wait)

    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    try:
        assert ready.wait(30)
        yield
    finally:
        stop.set()
        thread.join()


@pytest.fixture
def spawn():
    """Starts `python -m ramet` as a process, which is killed at the end if it is still there."""
    with contextlib.ExitStack() as stack:
        # A test run that a script put in the background ignores Ctrl-C, and would pass that on.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGINT, inherited)

        def start(*words, env=None, **streams):
            defaults = {"stdin": subprocess.DEVNULL, "stdout": PIPE, "stderr": PIPE}
            process = subprocess.Popen(
                [sys.executable, "-m", "ramet", *words],
                env={
                    **os.environ,
                    "PYTHONPATH": f"{ROOT / 'src'}{os.pathsep}{ROOT}",
                    **(env or {}),
                },
                text=True,
                **(defaults | streams),
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def eventually(condition):
    """Polls without an event loop, since a command starts its own."""
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def effects():
    return sorted(path.stem for path in Path().glob("*.effect"))


def refused(result, code, *phrases):
    """It ended with one message of ours, and nothing on stdout."""
    assert (result.code, result.out) == (code, ""), result
    assert result.err.count("error: ") == 1, result.err
    assert f"{os.sep}ramet{os.sep}" not in result.err.replace(str(Path.cwd()), "")
    for phrase in phrases:
        assert phrase in result.err
