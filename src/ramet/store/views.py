"""The queries behind statuses, lists and trees."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ramet.core.states import Compensation, State
from ramet.core.stored.keys import tree_end
from ramet.store.driver import Transaction, single
from ramet.store.schema import POISON


class StatusRow(NamedTuple):
    key: str
    start: str
    memo: str | None
    run: int
    version: int
    state: State
    compensation: Compensation
    closed_at: float | None
    output: str | None
    failure: str | None
    cause: str | None
    published: str | None


class Obstacle(NamedTuple):
    """Why one instance cannot advance. `need` is set if no worker meets it."""

    key: str
    id: str
    state: State
    blocked: str | None
    poisoned: bool
    route: str | None


@dataclass(frozen=True, slots=True)
class Filter:
    """`parent` and `root` are keys; a `parent` of `""` finds instances that have none."""

    parent: str | None = None
    root: str | None = None
    workflow: str | None = None
    state: State | None = None
    version: int | None = None
    compensation: Compensation | None = None


SELECT_STATUS = f"SELECT {', '.join(StatusRow._fields)} FROM @instances"

_LIVE = "w.expires_at >= {now}"
_SERVED = f"""EXISTS (SELECT 1 FROM @offers o CROSS JOIN @workers w
    WHERE o.need = x.need AND w.id = o.worker AND {_LIVE})"""
_ORPHAN = f"NOT EXISTS (SELECT 1 FROM @workers w WHERE w.id = x.owner AND {_LIVE})"
_UNSERVED = f"""({_ORPHAN} AND NOT {_SERVED} AND (x.owner IS NOT NULL OR x.not_before <= {{now}}
    OR EXISTS (SELECT 1 FROM @inbox m WHERE m.target = x.key AND m.parked + 0 = 0)))"""
# Conditions on an instance, and on a task, called `x`.
STUCK_INSTANCE = f"(x.blocked IS NOT NULL OR x.crashes + 0 >= {POISON} OR {_UNSERVED})"
STUCK_TASK = (
    f"(x.need IS NOT NULL AND (x.crashes + 0 >= {POISON} OR ({_ORPHAN} AND NOT {_SERVED})))"
)


def key_of(tx: Transaction, id: str) -> str | None:
    rows = tx.query("SELECT key FROM @instances WHERE id = ? AND retired = ''", id)
    return rows[0][0] if rows else None


def by_keys(tx: Transaction, keys: Sequence[str]) -> list[StatusRow]:
    sql = f"{SELECT_STATUS} WHERE key IN (SELECT key FROM r)"
    return [StatusRow(*row) for row in tx.query_each("key text", single(keys), sql)]


def open_among(tx: Transaction, keys: Sequence[str]) -> set[str]:
    sql = "SELECT key FROM @instances WHERE key IN (SELECT key FROM r) AND closed_at IS NULL"
    return {key for (key,) in tx.query_each("key text", single(keys), sql)}


def listing(
    tx: Transaction, wanted: Filter, after: str | None, limit: int, *, newest_first: bool = False
) -> list[StatusRow]:
    """One page in order of key: roots by age, each followed by its tree."""
    terms, parameters = conditions(wanted)
    if after is not None:
        terms.append("key < ?" if newest_first else "key > ?")
        parameters.append(after)
    order = "DESC" if newest_first else ""
    sql = f"{SELECT_STATUS} WHERE {' AND '.join(terms)} ORDER BY key {order} LIMIT ?"
    return [StatusRow(*row) for row in tx.query(sql, *parameters, limit)]


def conditions(wanted: Filter) -> tuple[list[str], list[Any]]:
    equal = {
        "parent_key": wanted.parent,
        "workflow": wanted.workflow,
        "state": wanted.state,
        "version": wanted.version,
        "compensation": wanted.compensation,
    }
    terms = ["true", *(f"{column} = ?" for column, value in equal.items() if value is not None)]
    parameters: list[Any] = [value for value in equal.values() if value is not None]
    # The indexes leave out the common value, and are used only if the query says so too.
    if wanted.state not in (None, "completed"):
        terms.append("state <> 'completed'")
    if wanted.compensation not in (None, "none"):
        terms.append("compensation <> 'none'")
    if wanted.root is not None:
        terms.append("key >= ? AND key < ?")
        parameters += [wanted.root, tree_end(wanted.root)]
    return terms, parameters


def remains(tx: Transaction, keys: Sequence[str]) -> list[tuple[str, str, str]]:
    """The key, id and stranded list of each instance that has one, in these trees."""
    rows = tx.query_each(
        "first text, last text",
        [(key, tree_end(key)) for key in keys],
        """SELECT i.key, i.id, i.stranded FROM r CROSS JOIN @instances i
        ON (i.key >= r.first AND i.key < r.last AND i.stranded IS NOT NULL)""",
    )
    return sorted(set(rows))


def obstacles(tx: Transaction, keys: Sequence[str]) -> dict[str, Obstacle]:
    """For each open instance, the first obstacle in its tree, its own coming first."""
    first = "x.key >= r.first AND x.key < r.last AND %s ORDER BY x.key LIMIT 1"
    stuck = f"""x.closed_at IS NULL AND CASE WHEN x.state = 'suspended'
        THEN x.key <> r.first OR x.blocked IS NOT NULL ELSE {STUCK_INSTANCE} END"""
    rows = tx.query_each(
        "first text, last text",
        [(key, tree_end(key)) for key in keys],
        f"""SELECT r.first, (SELECT x.key FROM @instances x WHERE {first % stuck}),
            (SELECT x.key FROM @tasks x WHERE {first % STUCK_TASK}) FROM r""",
    )
    culprits = {key: min(filter(None, found)) for key, *found in rows if any(found)}
    task = f"FROM @tasks x WHERE x.key = i.key AND {STUCK_TASK}"
    details = tx.query_each(
        "key text",
        single(sorted(set(culprits.values()))),
        f"""SELECT i.key, i.id, i.state, i.blocked,
            i.crashes >= {POISON} OR EXISTS (SELECT 1 {task} AND x.crashes + 0 >= {POISON}),
            coalesce((SELECT x.need {task} LIMIT 1),
                (SELECT x.need FROM @instances x WHERE x.key = i.key AND {_UNSERVED}))
        FROM r CROSS JOIN @instances i ON (i.key = r.key)""",
    )
    # One that has cleared between the two queries has no reason left.
    by_key = {
        each.key: each
        for each in map(Obstacle._make, details)
        if each.route is not None or each.blocked or each.poisoned or each.state == "suspended"
    }
    return {key: by_key[culprit] for key, culprit in culprits.items() if culprit in by_key}
