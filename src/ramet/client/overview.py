"""A tree of any size in a bounded amount of plain data, for people to look at.

Each function takes an id, and raises `NotFound` if no instance has it.
"""

import dataclasses
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Concatenate, ParamSpec, TypeVar, get_args

from ramet.authoring.context import Parent, parent_of
from ramet.client.client import Client
from ramet.client.obstacles import blocked
from ramet.client.status import timestamp
from ramet.core.failures import Failure, decode_failure
from ramet.core.states import Compensation, State
from ramet.store import overview, views
from ramet.store.driver import Transaction
from ramet.store.overview import BriefRow
from ramet.store.records import decode_start
from ramet.store.requests import Target, gone

P = ParamSpec("P")
T = TypeVar("T")

# Only states that occur, in the order of `State`.
Counts = dict[State, int]


@dataclass(frozen=True, slots=True)
class Brief:
    """What one line of a tree says. Unlike a `Status`, its size does not grow with the tree."""

    id: str
    run: int
    workflow: str
    state: State
    compensation: Compensation
    created_at: datetime
    closed_at: datetime | None
    parent: Parent | None
    abandoned: bool
    # Whether anything in its tree is stranded.
    stranded: bool
    blocked: str | None
    failure: Failure | None
    cause: str | None


@dataclass(slots=True)
class Branch:
    """An instance in a folded tree. The counts cover all its direct children, shown or not."""

    instance: Brief
    counts: Counts = field(default_factory=dict)
    counts_by_workflow: dict[str, Counts] = field(default_factory=dict)
    children: list["Branch"] = field(default_factory=list)
    # How many direct children are left out of `children`.
    folded: int = 0


async def child_counts(client: Client, id: str) -> Counts:
    """An instance's direct children by state, abandoned ones included."""
    return (await folded_tree(client, id, width=0, size=1)).counts


async def tree_counts(client: Client, id: str) -> Counts:
    """An instance and its attached descendants by state."""
    return _in_order(dict(await _read(client, id, overview.tree_counts)))


async def count_open_abandoned(client: Client, id: str) -> int:
    """How many of the children that this tree has abandoned are still open."""
    return await _read(client, id, overview.count_open_abandoned)


async def children(
    client: Client, id: str, *, state: State | None = None, offset: int = 0, limit: int = 50
) -> list[Brief]:
    """A page of direct children: blocked and stranded ones, then failed, open and the others."""
    return await _read(client, id, _children, state, offset, limit)


async def folded_tree(client: Client, id: str, *, width: int = 10, size: int = 200) -> Branch:
    """At most `size` instances, with at most `width` children under each.

    Children that all fit are in the order in which they started, and others in the order of
    `children`. An abandoned child is shown with its counts only, since its tree is its own.
    """
    return await _read(client, id, read_tree, id, width, size)


async def ancestors(client: Client, id: str) -> list[Brief]:
    """From the topmost that still exists down to the parent, even if that has abandoned it."""
    return await _read(client, id, read_ancestors)


def to_json(value: Any) -> Any:
    """A `Status`, an `Event`, a `Branch` or a collection of them, as data for `json.dumps`.

    Times become ISO 8601 text. So do the floats that JSON lacks: "NaN", "Infinity", "-Infinity".
    """
    if dataclasses.is_dataclass(value):
        names = [each.name for each in dataclasses.fields(value)]
        return {name: to_json(getattr(value, name)) for name in names if not name.startswith("_")}
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    return value.isoformat() if isinstance(value, datetime) else value


async def _read(
    client: Client,
    id: str,
    function: Callable[Concatenate[Transaction, str, P], T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    target = await client.get(id)._target()
    return await client._connection.read(function, target.key, *args, **kwargs)


def _children(
    tx: Transaction, key: str, state: State | None, offset: int, limit: int
) -> list[Brief]:
    if state is None:
        keys = overview.urgent_children(tx, key, offset, limit)
    else:
        keys = overview.children_in_state(tx, key, state, offset, limit)
    return read_briefs(tx, overview.briefs(tx, keys))


def read_ancestors(tx: Transaction, key: str) -> list[Brief]:
    # A chain of abandoned children has no limit to its depth.
    most = 100
    line = overview.briefs(tx, [key])
    while 0 < len(line) <= most and (above := overview.briefs(tx, [line[-1].parent_key])):
        line += above
    return read_briefs(tx, line[:0:-1])


def read_tree(tx: Transaction, key: str, id: str, width: int, size: int) -> Branch:
    """Goes level by level, so that when the room runs out it is the deepest that are left out."""
    rows = overview.briefs(tx, [key])
    if not rows:
        raise gone(Target(key, id))
    root = Branch(read_briefs(tx, rows)[0])
    level, room = {key: root}, size - 1
    while level:
        _count_children(tx, level)
        chosen: list[str] = []
        for parent_key, branch in sorted(level.items(), key=lambda pair: _calm(pair[1].instance)):
            shown = min(width, room - len(chosen), branch.folded)
            if shown <= 0 or (branch.instance.abandoned and branch is not root):
                continue
            if shown == branch.folded:
                chosen += overview.first_children(tx, parent_key, shown)
            else:
                unblocked = branch.instance.closed_at is None and not branch.instance.blocked
                chosen += overview.urgent_children(tx, parent_key, 0, shown, unblocked=unblocked)
        rows, parents, level = overview.briefs(tx, chosen), level, {}
        for row, brief in zip(rows, read_briefs(tx, rows), strict=True):
            level[row.key] = Branch(brief)
            parents[row.parent_key].children.append(level[row.key])
            parents[row.parent_key].folded -= 1
        room -= len(rows)
    return root


def _calm(instance: Brief) -> tuple[bool, bool]:
    """Sorts the instances whose children matter most to the front."""
    troubled = instance.blocked or instance.stranded or instance.state in ("failed", "timed_out")
    return not troubled, instance.closed_at is not None


def _count_children(tx: Transaction, level: dict[str, Branch]) -> None:
    for key, workflow, state, count in sorted(overview.child_counts(tx, list(level))):
        by_workflow = level[key].counts_by_workflow
        by_workflow[workflow] = _in_order({**by_workflow.get(workflow, {}), state: count})
    for branch in level.values():
        total = sum(map(Counter, branch.counts_by_workflow.values()), Counter[State]())
        branch.counts, branch.folded = _in_order(total), total.total()


def _in_order(counts: Counts) -> Counts:
    return {state: counts[state] for state in get_args(State) if state in counts}


def read_briefs(tx: Transaction, rows: Sequence[BriefRow]) -> list[Brief]:
    obstacles = views.obstacles(tx, [row.key for row in rows if row.closed_at is None])
    stranding = overview.stranding(tx, [row.key for row in rows])
    found = []
    for row in rows:
        start, obstacle = decode_start(row.start, None), obstacles.get(row.key)
        stranded = row.key in stranding
        found.append(
            Brief(
                start.id,
                row.run,
                start.workflow,
                row.state,
                # A descendant's report may not have arrived yet.
                "partial" if stranded and row.compensation != "failed" else row.compensation,
                timestamp(start.at),
                None if row.closed_at is None else timestamp(row.closed_at),
                parent_of(start.parent),
                start.parent is not None and "." not in row.key,
                stranded,
                blocked(row.key, obstacle) if obstacle else None,
                None if row.failure is None else decode_failure(row.failure),
                row.cause,
            )
        )
    return found
