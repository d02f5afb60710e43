"""How each event changes the ledger, live and when a stored history is read back.

An event may name a call that the ledger does not have, since a reading can start at a later run.
Nothing that such a call did still needs undoing, so the event is passed over.
"""

# Each of these three fills in its part of the table.
from ramet.core.state.folding import calls, runs, undos  # noqa: F401
from ramet.core.state.folding.changes import is_open_child, stop_failure
from ramet.core.state.folding.table import EVENT_SIZE, fold, record

__all__ = ["EVENT_SIZE", "fold", "is_open_child", "record", "stop_failure"]
