"""Finding and claiming work. What can be claimed follows from the rows alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from ramet.core.stored.actions import Task
from ramet.core.stored.keys import tree_end
from ramet.core.stored.messages import Message
from ramet.core.stored.routes import ANY_WORKER
from ramet.store import leases
from ramet.store.driver import Row, Transaction, single
from ramet.store.records import InboxRow, decode_message, decode_task
from ramet.store.schema import POISON, SUSPECT

# How many pieces of work that are suspected for the first time are tried together.
_SUSPECT_GROUP = 16
_MAIL_PAGE = 2000
_MISFIT_DELAY = 0.3
# The most instances that one survey finds by their mail.
BACKLOG = 500

_DUE = f"not_before IS NOT NULL AND crashes < {SUSPECT}"
_WAITING = f"owner IS NULL AND crashes < {SUSPECT}"
_OFFERED = "need IN (SELECT need FROM @offers WHERE worker = ?)"
_SUSPECTS = f"crashes >= {SUSPECT} AND crashes < {POISON} AND owner IS NULL AND {_OFFERED}"
_NEXT_DUE = f"""(SELECT not_before FROM @instances
    WHERE need = o.need AND overflow = %d AND {_DUE} ORDER BY not_before LIMIT 1)"""
_SURVEY = f"""
    SELECT * FROM (
        SELECT o.need, {_NEXT_DUE % 0} AS due, {_NEXT_DUE % 1} AS overflow_due,
            (SELECT queued_at FROM @tasks WHERE need = o.need AND {_WAITING}
                ORDER BY queued_at LIMIT 1) AS queued_at,
            EXISTS (SELECT 1 FROM @offers p
                WHERE p.need = o.need AND p.worker <> o.worker) AS shared
        FROM @offers o WHERE o.worker = ?
    ) AS survey WHERE shared OR coalesce(due, overflow_due, queued_at) IS NOT NULL"""
# Mail is a reason to claim an instance even without its code, if no worker has that.
_ODDS = f"""
    SELECT 'mail', key, 0, 0 FROM (
        SELECT i.key FROM @inbox m CROSS JOIN @instances i ON (i.key = m.target)
        WHERE m.parked = 0 AND i.owner IS NULL
            AND (i.crashes < {SUSPECT} OR i.crashes >= {POISON} OR m.steers = 1 OR m.binding = 1)
            AND (EXISTS (SELECT 1 FROM @offers o WHERE o.need = i.need AND o.worker = ?)
                OR NOT EXISTS (SELECT 1 FROM @offers o WHERE o.need = i.need))
        ORDER BY m.binding DESC, m.id LIMIT {BACKLOG}) AS mail
    UNION ALL SELECT 'deadline', key, 0, deadline FROM (
        SELECT key, deadline FROM @instances WHERE deadline IS NOT NULL AND owner IS NULL
        ORDER BY deadline LIMIT 50) AS deadlines
    UNION ALL SELECT 'recall', key, serial, recall FROM @tasks WHERE owner = ? AND recall > 0
    UNION ALL SELECT 'suspect', key, 0, crashes FROM (
        SELECT key, crashes FROM @instances WHERE {_SUSPECTS}
        ORDER BY crashes LIMIT {_SUSPECT_GROUP}) AS suspects
    UNION ALL SELECT 'suspect', key, serial, crashes FROM (
        SELECT key, serial, crashes FROM @tasks WHERE {_SUSPECTS}
        ORDER BY crashes LIMIT {_SUSPECT_GROUP}) AS suspect_tasks"""
_TAKE_INSTANCES = """
    UPDATE @instances SET owner = ?, not_before = NULL
    WHERE key IN (SELECT key FROM @instances WHERE %s {skip}) RETURNING key"""
_TASK_COLUMNS = "task, began, recall, crashes, queued_at"
_TAKE_TASKS = f"""
    UPDATE @tasks SET owner = ?
    WHERE (key, serial) IN (SELECT key, serial FROM @tasks WHERE %s {{skip}})
    RETURNING {_TASK_COLUMNS}"""


class Appetite(NamedTuple):
    """How much a worker will take on."""

    instances: int
    overflow: bool
    tasks: int
    suspects: bool


class ClaimedTask(NamedTuple):
    task: Task
    revoked: bool
    suspect: bool
    queued_at: float


@dataclass(slots=True)
class Survey:
    """What a look at the database has found, before anything is claimed."""

    # Needs with instances that are due, and with tasks that wait, each with its oldest time.
    due: list[tuple[float, str, int]] = field(default_factory=list)
    queued: list[tuple[float, str]] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    # Instances, and tasks with their serial, that may have killed their workers.
    suspects: list[tuple[int, str, int]] = field(default_factory=list)
    # This worker's own tasks that are wanted back.
    revocations: list[tuple[str, int, int]] = field(default_factory=list)
    # Needs that another worker meets too.
    shared: set[str] = field(default_factory=set)
    next_due: float | None = None

    def offers_work(self, appetite: Appetite) -> bool:
        due = any(not overflow or appetite.overflow for _, _, overflow in self.due)
        return bool(
            (appetite.instances and (due or self.keys))
            or any(appetite.tasks or route == ANY_WORKER for _, route in self.queued)
            or (appetite.suspects and self.suspects and (appetite.tasks or not self.suspects[0][2]))
        )


def survey(tx: Transaction, worker: int, now: float, misfits: Collection[str] = ()) -> Survey:
    """For needs in `misfits`, whose code here has not fitted a history, peers get to go first."""
    found, later = Survey(), []
    for route, due, overflow_due, queued_at, shared in tx.poll(_SURVEY, worker):
        if shared and due is not None and route in misfits:
            due += _MISFIT_DELAY
        for overflow, time in enumerate((due, overflow_due)):
            if time is not None and time <= now:
                found.due.append((time, route, overflow))
            elif time is not None:
                later.append(time)
        if queued_at is not None:
            found.queued.append((queued_at, route))
        if shared:
            found.shared.add(route)
    for kind, key, serial, number in tx.poll(_ODDS, worker, worker, worker, worker):
        if kind == "recall":
            found.revocations.append((key, serial, int(number)))
        elif kind == "suspect":
            found.suspects.append((int(number), key, serial))
        elif number <= now:
            found.keys.append(key)
        else:
            later.append(number)
    found.suspects.sort()
    found.next_due = min(later, default=None)
    return found


def survey_tree(tx: Transaction, root: str) -> Survey:
    """The instances of one tree whose mail can be read without any code."""
    rows = tx.query(
        """SELECT i.key FROM @inbox m CROSS JOIN @instances i ON (i.key = m.target)
        WHERE m.target >= ? AND m.target < ? AND m.parked + 0 = 0
            AND i.owner IS NULL AND (m.steers = 1 OR i.closed_at IS NOT NULL) LIMIT ?""",
        root,
        tree_end(root),
        BACKLOG,
    )
    return Survey(keys=[key for (key,) in rows])


def claim(
    tx: Transaction, worker: int, now: float, found: Survey, appetite: Appetite
) -> tuple[list[str], list[ClaimedTask]]:
    leases.hold(tx, worker)
    keys = _take_by_key(tx, worker, list(dict.fromkeys(found.keys))[: appetite.instances])
    for _, route, overflow in sorted(found.due, key=lambda due: (due[2], due[0])):
        if len(keys) < appetite.instances and (not overflow or appetite.overflow):
            where = f"""need = ? AND overflow = ? AND not_before <= ? AND owner IS NULL AND {_DUE}
                ORDER BY not_before LIMIT ?"""
            room = appetite.instances - len(keys)
            keys += tx.query(_TAKE_INSTANCES % where, worker, route, overflow, now, room)
    tasks: list[Row] = []
    slots = appetite.tasks
    if appetite.suspects and found.suspects:
        alone = found.suspects[0][0] > SUSPECT
        group = found.suspects[:1] if alone else [s for s in found.suspects if s[0] == SUSPECT]
        keys += _take_by_key(tx, worker, [key for _, key, serial in group if not serial])
        for _, key, serial in [suspect for suspect in group if suspect[2]][:slots]:
            where = "key = ? AND serial = ? AND owner IS NULL AND need IS NOT NULL"
            tasks += tx.query(_TAKE_TASKS % where, worker, key, serial)
        slots -= len(tasks)
    for _, route in sorted(found.queued):
        # A task for any worker has been recalled. It is only handed back, so it takes no slot.
        if room := _MAIL_PAGE if route == ANY_WORKER else slots:
            where = f"need = ? AND {_WAITING} ORDER BY queued_at LIMIT ?"
            taken = tx.query(_TAKE_TASKS % where, worker, route, room)
            slots -= 0 if route == ANY_WORKER else len(taken)
            tasks += taken
    return sorted(key for (key,) in keys), _claimed(tasks)


def _take_by_key(tx: Transaction, worker: int, keys: Sequence[str]) -> list[Row]:
    where = "key IN (SELECT key FROM r) AND owner IS NULL"
    return tx.query_each("key text", single(keys), _TAKE_INSTANCES % where, worker)


def _claimed(rows: Sequence[Row]) -> list[ClaimedTask]:
    claimed = []
    for stored, began, revoke, crashes, queued_at in rows:
        task = decode_task(stored)
        task.repeat |= bool(began)
        claimed.append(ClaimedTask(task, bool(revoke), crashes >= SUSPECT, queued_at))
    return sorted(claimed, key=lambda c: (c.queued_at, c.task.key, c.task.serial))


def owned(tx: Transaction, worker: int) -> tuple[list[str], list[ClaimedTask]]:
    """All that a worker has, for when it cannot tell whether a claim went through."""
    # The lock waits for a claim of ours that the server is still committing.
    tx.query("SELECT 1 FROM @fences WHERE worker = ? {exclusive}", worker)
    keys = tx.query("SELECT key FROM @instances WHERE owner = ?", worker)
    tasks = tx.query(f"SELECT {_TASK_COLUMNS} FROM @tasks WHERE owner = ?", worker)
    return sorted(key for (key,) in keys), _claimed(tasks)


def mail(
    tx: Transaction, worker: int, busy: Collection[str], *, backlog: bool
) -> tuple[list[InboxRow], bool]:
    """The oldest mail of a worker's instances, and whether there is more.

    Mail for `busy` instances would only crowd out the rest, so all but the binding is left out.
    The binding has no limit, since no instance can close until all of its own has been seen.
    With a `backlog` of mail for instances that nobody owns, the search starts from the worker's.
    """
    source = (
        "@instances i CROSS JOIN @inbox m ON (m.target = i.key) WHERE m.parked + 0 = 0"
        if backlog
        else "@inbox m CROSS JOIN @instances i ON (i.key = m.target) WHERE m.parked = 0"
    )
    page = f"""SELECT m.id, m.target, m.at, m.message FROM {source}
        AND m.binding = %d AND i.owner = ?"""
    excluded = f"AND m.target NOT IN ({', '.join('?' * len(busy))})" if busy else ""
    rows = (tx.query if busy else tx.poll)(
        f"""{page % 1} UNION ALL
        SELECT * FROM ({page % 0} {excluded} ORDER BY m.id LIMIT {_MAIL_PAGE}) AS other""",
        worker,
        worker,
        *busy,
    )
    letters = [InboxRow(id, target, at, _readable(text)) for id, target, at, text in sorted(rows)]
    return letters, len(letters) >= _MAIL_PAGE


def _readable(text: str) -> Message | None:
    try:
        message: Message = decode_message(text)
    except msgspec.DecodeError:
        return None
    return message
