"""What one tick writes. Each kind of row is one field of `Batch`, with the SQL that writes it."""

from collections.abc import Callable, Sequence
from itertools import chain, compress
from operator import attrgetter
from typing import Annotated, NamedTuple, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from ramet.core.limits.lines import Waiter
from ramet.core.state.outbox import Entry
from ramet.core.stored.inbox import Start
from ramet.core.stored.keys import id_digest
from ramet.core.stored.routes import ANY_WORKER
from ramet.store import holds, pending
from ramet.store.db.driver import Row, single
from ramet.store.db.query import Query, delete_rows, equals, in_rows, joins_rows, update_rows
from ramet.store.format.records import (
    COMMON,
    COMMON_COLUMNS,
    SUMMARY_COLUMNS,
    OutgoingMessage,
    Summary,
    TaskRow,
    encode,
    encode_events,
    encode_start,
    typed,
)
from ramet.store.format.schema import DELAYED, PLACED, POISON, READY
from ramet.store.format.search_columns import of_events
from ramet.store.holds import HoldRow
from ramet.store.instances import inbox, kept_ids, large_values, memos
from ramet.store.instances.large_values import ValueRow
from ramet.store.limits import places
from ramet.store.messages import streams, tickets
from ramet.store.pending import PendingRow
from ramet.store.work import heartbeats
from ramet.store.work.heartbeats import HeartbeatRow


class Write(NamedTuple):
    """A statement, and the rows that a batch has for it."""

    query: Query
    rows: Callable[["Batch"], Sequence[Row]]


_TASK = "key text, serial int8"
# A blocked task goes after all others, so that it hides none while it waits for its next try.
LEAST_URGENCY = -(2**30)


def _update_of(columns: dict[str, str]) -> Query:
    # Once a purge has set `expires_at` to 0, it stays so.
    changes = ", ".join(
        f"{name} = CASE WHEN i.{name} = 0 THEN 0 ELSE r.{name} END"
        if name == "expires_at"
        else f"{name} = r.{name}"
        for name in columns
    )
    return Query(
        rows=f"key text, {typed(columns)}",
        sql=f"UPDATE @instances AS i SET {changes} FROM r WHERE {joins_rows('i', 'key')}",
    )


# Store the columns of instances that have had a turn: all of them, or only the common ones.
UPDATE_INSTANCES = (
    Write(
        _update_of(SUMMARY_COLUMNS),
        lambda batch: [(key, *row) for key, row in batch.updated if key in batch.rare_changed],
    ),
    Write(
        _update_of(COMMON_COLUMNS),
        lambda batch: [
            (key, *row[:COMMON]) for key, row in batch.updated if key not in batch.rare_changed
        ],
    ),
)
# Store the queue or priority that an instance, started by name, has got from its definition.
_UPDATE_STARTS = Write(
    Query(
        rows="key text, start text",
        sql=f"""UPDATE @instances AS i SET start = r.start
        FROM r WHERE {joins_rows("i", "key")}""",
    ),
    lambda batch: [(start.key, encode_start(start)[0]) for start in batch.starts_updated],
)
# Forget the crashes of instances that have shown that they do not kill their worker.
_RESET_CRASHES = Write(
    Query(rows="key text", sql=f"UPDATE @instances SET crashes = 0 WHERE {in_rows('key')}"),
    lambda batch: single(batch.crash_count_reset),
)
# Give up instances that cannot be stored or read, and keep them from being claimed.
_QUARANTINE = Write(
    Query(
        rows="key text, reason text",
        sql=f"""UPDATE @instances AS i
        SET owner = NULL, deadline = NULL, crashes = {POISON}, blocked = r.reason
        FROM r WHERE {joins_rows("i", "key")}""",
    ),
    lambda batch: batch.quarantined,
)
_PARK_QUARANTINED = Write(inbox.PARK_ALL, lambda batch: [(key,) for key, _ in batch.quarantined])
# Add each run's new events, as one row.
_APPEND_HISTORY = Write(
    Query(
        rows="key text, seq int8, run int8, at float8, events text, large_size int8, "
        "lacks int4, lowest_call int8, highest_call int8",
        sql="""INSERT INTO @history (key, seq, run, at, events, large_size,
            lacks, lowest_call, highest_call) SELECT * FROM r""",
    ),
    lambda batch: [
        (
            start.key,
            entry.seq,
            entry.run,
            at,
            encode_events(entry.shortened or entry.events, entry.may_repeat),
            entry.large_size,
            *of_events(entry.events),
        )
        for start, at, entry in batch.history
    ],
)
_ADD_LARGE_VALUES = Write(large_values.INSERT, lambda batch: batch.large_values)
# Note when the history of runs that continued as new may be swept.
_END_RUNS = Write(
    Query(
        rows="key text, until_seq int8, expires_at float8, carried text",
        sql="INSERT INTO @past_runs (key, until_seq, expires_at, carried) SELECT * FROM r",
    ),
    lambda batch: batch.past_runs,
)
_INDEX_FIRST_MEMOS = Write(
    memos.INDEX_FIRST, lambda batch: memos.first_rows(start for start, _, _ in batch.created)
)
_REUSE_IDS = Write(kept_ids.DELETE, lambda batch: [(id_digest(id),) for id in batch.reused_ids])
_CHANGE_MEMOS = (
    Write(memos.STORE, lambda batch: batch.memos),
    Write(memos.UNINDEX, lambda batch: [(key,) for key, _ in batch.memos]),
    Write(memos.INDEX, lambda batch: memos.rows_of(batch.memos)),
)
_END_HOLDS = Write(holds.DELETE, lambda batch: batch.holds_ended)
_ADD_HOLDS = Write(holds.INSERT, lambda batch: batch.holds)
_END_PENDING = Write(pending.DELETE, lambda batch: batch.pending_ended)
_ADD_PENDING = Write(pending.INSERT, lambda batch: batch.pending)
_CONSUME = Write(inbox.DELETE, lambda batch: single(batch.consumed))
_PARK = Write(inbox.PARK, lambda batch: single(batch.parked))
_LOCK_TARGETS = Write(
    inbox.LOCK_TARGETS, lambda batch: single(sorted({each.target for each in batch.messages}))
)
_DELIVER = Write(inbox.DELIVER, lambda batch: inbox.deliveries(batch.messages))
_UNPARK = Write(inbox.UNPARK_ALL, lambda batch: single(batch.unparked))


def _task_rows(batch: "Batch") -> list[Row]:
    return [
        (task.key, task.serial, None, None, batch.at, 0, None, "", READY, 0)
        if finished
        else (
            *(task.key, task.serial, task.route, owner, retry_at or batch.at, int(task.repeat)),
            *(blocked, encode(replace(task, shared=None)), place_state),
            task.urgency if blocked is None else LEAST_URGENCY,
        )
        for task, owner, finished, blocked, retry_at, place_state in batch.tasks
    ]


# Add tasks, or change their owners. A task that has finished loses its route. A blocked one is
# queued again at the time of its next try, unless it has been revoked meanwhile.
_STORE_TASKS = Write(
    Query(
        rows=f"{_TASK}, need text, owner int8, queued_at float8, began int4, "
        "blocked text, task text, place_state int4, urgency int4",
        sql=f"""INSERT INTO @tasks AS t
            (key, serial, need, owner, queued_at, began, blocked, task, place_state, urgency)
        SELECT * FROM r WHERE EXISTS (SELECT 1 FROM @instances i WHERE i.key = r.key {{per_row}})
        ON CONFLICT (key, serial) DO UPDATE SET owner = excluded.owner, began = excluded.began,
            need = CASE WHEN excluded.need IS NULL THEN NULL ELSE t.need END,
            crashes = CASE WHEN excluded.need IS NULL THEN 0 ELSE t.crashes END,
            blocked = CASE WHEN t.recall = 0 THEN excluded.blocked END,
            place_state = CASE WHEN t.recall > 0 AND excluded.place_state > {PLACED}
                THEN {READY} ELSE excluded.place_state END,
            urgency = excluded.urgency,
            task = CASE WHEN excluded.place_state = {DELAYED} THEN excluded.task ELSE t.task END,
            queued_at = CASE WHEN t.recall = 0
                AND (excluded.blocked IS NOT NULL OR excluded.place_state = {DELAYED})
                THEN excluded.queued_at ELSE t.queued_at END""",
    ),
    _task_rows,
)
# Remove tasks whose outcomes are in the history.
_DELETE_TASKS = Write(
    Query(rows=_TASK, sql=delete_rows("@tasks", "key", "serial")),
    lambda batch: batch.recorded_tasks,
)
_SET_REVOKED = f"""need = '{ANY_WORKER}', crashes = 0, blocked = NULL,
    place_state = CASE WHEN t.place_state > {PLACED} THEN {READY} ELSE t.place_state END,
    recall = CASE WHEN t.recall > r.recall THEN t.recall ELSE r.recall END"""
# Ask for tasks back. Any worker can answer that, so it need not wait for one that has the code.
_REVOKE_TASKS = Write(
    Query(
        rows=f"{_TASK}, recall int4",
        sql=f"""UPDATE @tasks AS t SET {_SET_REVOKED}
        FROM r WHERE {equals("t.key", "r.key")} AND t.serial = r.serial AND t.need IS NOT NULL""",
    ),
    # A statement can change a row only once, so the last revocation of each task stands for all.
    lambda batch: [*{(k, s): (k, s, level) for k, s, level in batch.revocations}.values()],
)
# Forget the crashes of tasks that have shown that they do not kill their worker.
_RESET_TASK_CRASHES = Write(
    Query(rows=_TASK, sql=update_rows("@tasks", "crashes = 0", "key", "serial")),
    lambda batch: batch.task_crash_count_reset,
)

_ANSWER = Write(tickets.ANSWER, lambda batch: batch.answers)
_FREE_TICKETS = Write(tickets.DELETE, lambda batch: batch.freed_tickets)


def _ending(batch: "Batch") -> set[str]:
    """The instances that may be open before the batch, and closed after it."""
    return {*batch.closing, *(start.key for start, _, _ in batch.created)}


_APPEND_TO_STREAMS = (
    Write(inbox.LOCK_TARGETS, lambda batch: single(sorted({each.key for each in batch.items}))),
    Write(streams.LENGTHEN, lambda batch: streams.lengthen_rows(batch.items, _ending(batch))),
    Write(streams.NUMBER_WRITERS, lambda batch: streams.writer_rows(batch.items, _ending(batch))),
    Write(streams.APPEND, lambda batch: streams.item_rows(batch.items, _ending(batch))),
)


_ADD_WAITERS = (
    Write(places.ADD_WAITERS, lambda batch: places.waiter_rows(batch.waiters)),
    Write(places.HASH_BORROWERS, lambda batch: places.rows_of_borrowers(batch.waiters)),
    Write(places.PUT_LAST, lambda batch: places.rows_to_put_last(batch.waiters)),
    Write(places.ADD_FIRST_CHECKS, lambda batch: places.first_checks(batch.waiters)),
)
_COUNT_STARTS = (
    Write(
        places.CHECK_STARTS,
        lambda batch: [(key, serial) for key, serial, _ in batch.starts_counted],
    ),
    Write(places.COUNT_STARTS, lambda batch: batch.starts_counted),
)
_FREE_PLACES = [Write(query, attrgetter("places_freed")) for query in places.FREE]
_SAVE_HEARTBEATS = Write(heartbeats.SAVE, lambda batch: batch.heartbeats)
_PAUSE_LIMITS = Write(places.ADD_PAUSES, lambda batch: batch.limits_paused)


def _by(*writes: Write) -> tuple[Write, ...]:
    """Marks a field as holding rows, and says what writes them."""
    return writes


class Batch(Struct):
    """All that one tick writes, in one transaction and in the order of these fields."""

    worker: int
    # No number is used twice, even if its batch was given up. `follows` is what the fence holds.
    number: int
    follows: int
    at: float
    # The instances that close, and the ids of all the inbox rows that this tick has looked at.
    closing: list[str] = []
    seen: set[int] = set()
    # Each new instance, its columns and its `overflow` flag; and the instances whose ids they take.
    # These can conflict, so `commits` writes them along with its other checks.
    created: Annotated[list[tuple[Start, Summary, int]], _by(_INDEX_FIRST_MEMOS)] = []
    retired: Annotated[list[str], _by()] = []
    # The kept ids that they take, each with the key of the removed instance that had it.
    reused_ids: Annotated[dict[str, str], _by(_REUSE_IDS)] = {}
    # The tickets of the messages that it sends, by key and ticket. These can conflict too.
    new_tickets: Annotated[dict[tuple[str, str], tickets.Ticket], _by()] = {}

    updated: Annotated[list[tuple[str, Summary]], _by(*UPDATE_INSTANCES)] = []
    # The keys of those in which a column has changed that is not among the common ones.
    rare_changed: set[str] = set()
    starts_updated: Annotated[list[Start], _by(_UPDATE_STARTS)] = []
    crash_count_reset: Annotated[list[str], _by(_RESET_CRASHES)] = []
    # Keys, each with the reason.
    quarantined: Annotated[list[tuple[str, str]], _by(_QUARANTINE, _PARK_QUARANTINED)] = []
    history: Annotated[list[tuple[Start, float, Entry]], _by(_APPEND_HISTORY)] = []
    large_values: Annotated[list[ValueRow], _by(_ADD_LARGE_VALUES)] = []
    past_runs: Annotated[list[tuple[str, int, float, str]], _by(_END_RUNS)] = []
    # Keys, each with the memo that its code has set.
    memos: Annotated[list[tuple[str, str]], _by(*_CHANGE_MEMOS)] = []
    # Holds by key and call, and then the new ones.
    holds_ended: Annotated[list[tuple[str, int]], _by(_END_HOLDS)] = []
    holds: Annotated[list[HoldRow], _by(_ADD_HOLDS)] = []
    # The same for pending calls.
    pending_ended: Annotated[list[tuple[str, int]], _by(_END_PENDING)] = []
    pending: Annotated[list[PendingRow], _by(_ADD_PENDING)] = []
    # Inbox rows, by id.
    consumed: Annotated[list[int], _by(_CONSUME)] = []
    parked: Annotated[list[int], _by(_PARK)] = []
    messages: Annotated[list[OutgoingMessage], _by(_LOCK_TARGETS, _DELIVER)] = []
    # The keys of instances whose parked messages can be read again.
    unparked: Annotated[list[str], _by(_UNPARK)] = []
    tasks: Annotated[list[TaskRow], _by(_STORE_TASKS)] = []
    # Tasks, by key and serial.
    recorded_tasks: Annotated[list[tuple[str, int]], _by(_DELETE_TASKS)] = []
    revocations: Annotated[list[tuple[str, int, int]], _by(_REVOKE_TASKS)] = []
    task_crash_count_reset: Annotated[list[tuple[str, int]], _by(_RESET_TASK_CRASHES)] = []
    waiters: Annotated[list[Waiter], _by(*_ADD_WAITERS)] = []
    # Work under limits, by key and serial: see `places`.
    starts_counted: Annotated[list[tuple[str, int, float | None]], _by(*_COUNT_STARTS)] = []
    places_freed: Annotated[list[tuple[str, int]], _by(*_FREE_PLACES)] = []
    # Names and keys of limits, each with the time until which it is paused and the work that asked.
    limits_paused: Annotated[list[tuple[str, str, float, str, int]], _by(_PAUSE_LIMITS)] = []
    heartbeats: Annotated[list[HeartbeatRow], _by(_SAVE_HEARTBEATS)] = []
    answers: Annotated[list[Row], _by(_ANSWER)] = []
    freed_tickets: Annotated[list[Row], _by(_FREE_TICKETS)] = []
    # Last, since each stream stays locked from here until the commit.
    items: Annotated[list[streams.Item], _by(*_APPEND_TO_STREAMS)] = []

    def __bool__(self) -> bool:
        return bool(self.history) or any(_row_lists(self))

    def writes(self) -> list[Write]:
        """The statements for which this batch has rows, in order."""
        return list(chain.from_iterable(compress(_WRITES.values(), _row_lists(self))))


_WRITES = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(Batch, include_extras=True).items()
    if get_origin(hint) is Annotated
}
_row_lists = attrgetter(*_WRITES)
