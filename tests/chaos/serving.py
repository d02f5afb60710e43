"""What a worker process imports: the definitions, and a log that the run reads afterwards."""

import logging
import os
from pathlib import Path

from sqlalchemy import Engine

from tests.chaos.flows import branch, check, leaf, make, tree
from tests.chaos.holds import pass_gate
from tests.chaos.limits import desks, rooms, visit
from tests.chaos.payments import add, engine_for
from tests.chaos.schedules import chime, clock, on_tick
from tests.support.effects import EffectLedger

__all__ = [
    "add", "branch", "check", "chime", "clock", "desks", "leaf", "make", "on_tick", "pass_gate",
    "rooms", "tree", "visit",
]  # fmt: skip

_FOLDER = Path(os.environ["RAMET_CHAOS_FOLDER"])
_BANK = engine_for(os.environ["RAMET_CHAOS_BANK"])

WORKER_OPTIONS = {"resources": {EffectLedger: EffectLedger(_FOLDER / "ledger"), Engine: _BANK}}

logging.basicConfig(
    filename=_FOLDER / "log",
    format="%(asctime)s worker %(process)d %(levelname)s %(name)s: %(message)s",
    force=True,
)
