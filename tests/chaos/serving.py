"""What a worker process imports: the definitions, and a log that the run reads afterwards."""

import logging
import os
from pathlib import Path

from tests.chaos.flows import branch, check, leaf, make, tree

__all__ = ["branch", "check", "leaf", "make", "tree"]

logging.basicConfig(
    filename=Path(os.environ["RAMET_CHAOS_FOLDER"], "log"),
    format="%(asctime)s worker %(process)d %(levelname)s %(name)s: %(message)s",
    force=True,
)
