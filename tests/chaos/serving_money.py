"""What a worker process imports to move money. It notes each attempt in a file of its own."""

import logging
import os
import random
import time
from contextlib import contextmanager
from pathlib import Path

from tests.chaos.transfers import add_async, add_django, add_sync, payments, transfer
from tests.transactions.bank import Bank

__all__ = ["add_async", "add_django", "add_sync", "payments", "transfer"]

_FOLDER = Path(os.environ["RAMET_CHAOS_FOLDER"])
_attempts = os.open(_FOLDER / f"attempts-{os.getpid()}", os.O_WRONLY | os.O_CREAT | os.O_APPEND)

logging.basicConfig(
    filename=_FOLDER / "log",
    format="%(asctime)s worker %(process)d %(levelname)s %(name)s: %(message)s",
    force=True,
)


@contextmanager
def _note(info):
    os.write(_attempts, f"begin {info.key}\n".encode())
    try:
        yield
    finally:
        os.write(_attempts, f"end {info.key}\n".encode())


def _take_a_while(handle):
    """So that faults often meet an open transaction."""
    handle.blocking(time.sleep, random.uniform(0, 0.02 if _bank.vendor == "postgres" else 0.002))


_bank = Bank(os.environ["BANK_WAY"], os.environ["BANK_PLACE"])
_bank.during = _bank.during_undo = _take_a_while
WORKER_OPTIONS = {"resources": _bank.resources, "middleware": [_note]}
