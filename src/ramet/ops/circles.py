"""Finding trees that wait for each other's places, and so would wait for ever."""

from collections.abc import Collection, Sequence

from ramet.core.stored.limits import describe_limit
from ramet.store import granting, instances, limit_views, limits
from ramet.store.driver import Transaction
from ramet.store.limit_views import TreeLine
from ramet.store.lines import Line, LineId

# A search ends here, and takes the holders that it has not reached to be moving.
_MOST_HOLDERS = 2000


def reasons(tx: Transaction, keys: Sequence[str]) -> dict[str, str]:
    """By key, the `blocked` of each of these instances whose tree waits on a circle."""
    waits = limit_views.lines_of_trees(tx, keys)
    lines = _follow(tx, waits)
    stuck = _stuck_lines(lines, waits)
    found = {}
    for key in keys:
        if id := next((w.id for w in waits.get(key, ()) if _is_stuck(w, lines, stuck)), None):
            found[key] = id, min(lines[id].lenders)
    owners = instances.id_owners_by_key(tx, sorted({holder for _, holder in found.values()}))
    return {
        key: f"it waits for {describe_limit(*id)}, which {owners[holder].id} holds, and instances "
        "wait for each other's places in a circle. Cancel one of them, or raise the limit."
        for key, (id, holder) in found.items()
        if holder in owners
    }


def _follow(tx: Transaction, waits: dict[str, list[TreeLine]]) -> dict[LineId, Line]:
    """The lines that these trees wait in, those that their holders wait in, and so on."""
    lines: dict[LineId, Line] = {}
    seen = set(waits)
    while new := {each.id for tree in waits.values() for each in tree} - lines.keys():
        settings = limits.settings(tx, sorted({name for name, _ in new}))
        in_force = {id: settings[id[0]].in_force for id in sorted(new) if id[0] in settings}
        # Only who holds the places matters here, so any time will do.
        lines.update(granting.read_lines(tx, 1e300, in_force))
        holders = {
            key for id in in_force if _is_full(lines[id]) for key in lines[id].lenders
        } - seen
        if not holders or len(seen := seen | holders) > _MOST_HOLDERS:
            break
        waits.update(limit_views.lines_of_trees(tx, sorted(holders)))
    return lines


def _is_full(line: Line) -> bool:
    """Whether only an instance's close can make room. An attempt ends by itself."""
    most = line.limit.concurrency
    return bool(most and len(line.lenders) >= most)


def _stuck_lines(lines: dict[LineId, Line], waits: dict[str, list[TreeLine]]) -> set[LineId]:
    """The largest set of full lines in which every holder waits in one of them."""
    stuck = {id for id, line in lines.items() if _is_full(line)}
    while moving := {
        id
        for id in stuck
        for holder in lines[id].lenders
        if not any(_is_stuck(each, lines, stuck) for each in waits.get(holder, ()))
    }:
        stuck -= moving
    return stuck


def _is_stuck(wait: TreeLine, lines: dict[LineId, Line], stuck: Collection[LineId]) -> bool:
    return wait.id in stuck and lines[wait.id].lender_for(wait.first) is None
