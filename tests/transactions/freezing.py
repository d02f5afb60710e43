"""What a worker process serves, if it is to freeze itself in its first attempt."""

import os
import signal
from contextlib import contextmanager
from pathlib import Path

from tests.transactions.bank import Bank, add_async, add_django, add_sync, deposit

__all__ = ["add_async", "add_django", "add_sync", "deposit"]

_FOLDER = Path(os.environ["BANK_FOLDER"])
_bank = Bank(os.environ["BANK_WAY"], os.environ["BANK_PLACE"])


def _freeze_at(point):
    if os.environ["BANK_FREEZE"] == point and not (_FOLDER / "frozen").exists():
        (_FOLDER / "frozen").touch()
        signal.raise_signal(signal.SIGSTOP)


@contextmanager
def _watch(info):
    _freeze_at("before")
    try:
        yield
    finally:
        (_FOLDER / "ended").touch()


_bank.during = lambda handle: _freeze_at("inside")
WORKER_OPTIONS = {"resources": _bank.resources, "middleware": [_watch]}
