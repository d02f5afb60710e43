"""Whether a new instance may take over an id."""

from typing import NamedTuple

from ramet.core.states import OPEN_STATES, STRANDING, Compensation, State
from ramet.core.stored.keys import child_key
from ramet.core.stored.messages import Start


class IdOwner(NamedTuple):
    """The instance that has an id now."""

    key: str
    id: str
    run: int
    state: State
    compensation: Compensation
    listening: bool
    parent_key: str
    parent_call: int
    parent_is_open: bool


def refusal(start: Start, holder: IdOwner) -> str | None:
    """Why `start` may not have the id, or `None` if it may."""
    taken = f"the id {start.id!r} belongs to an instance that is {holder.state}"
    if holder.state in OPEN_STATES:
        return f"{taken}; ramet.instance() can await it"
    if holder.compensation in STRANDING:
        return f"{taken} and has stranded effects; undo or purge it first"
    origin = child_key(holder.parent_key, holder.parent_call)
    if any(first <= origin < end for first, end in start.retried):
        return None
    own_child = start.parent is not None and start.parent.key == holder.parent_key
    if holder.parent_is_open and holder.key == origin and not own_child:
        return f"{taken}, and whose parent is still open"
    if start.id_reuse == "never" or (start.id_reuse == "if_failed" and holder.state == "completed"):
        return f"{taken}, and id_reuse is {start.id_reuse!r}"
    return None
