"""How a running attempt says how far it has got."""

from typing import Any

from ramet.authoring.attempts import running_attempt
from ramet.authoring.unset import UNSET
from ramet.core.errors import UsageError
from ramet.core.running.runner import current_runner
from ramet.core.values.payloads import unhinted

CHECKPOINT = "the checkpoint"


def heartbeat(progress: Any = UNSET) -> None:
    """Say that this attempt is alive, and how far it has got. It never waits for the database.

    Later attempts, and the undo, get the last value as `current_activity().checkpoint`. Outside an
    attempt it does nothing, so that the activity can still be called as a plain function.
    """
    if current_runner() is not None:
        raise UsageError("ramet.heartbeat() is for an activity or an undo, and not for a workflow")
    if (attempt := running_attempt.get()) and (own := attempt.progress):
        limit = own.max_payload_size
        own.beat(None if progress is UNSET else unhinted(CHECKPOINT).encode(progress, limit))
