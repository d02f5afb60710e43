"""Whoever adds a text to what is stored has to say whether it is sealed."""

import ramet
from ramet.core.schedules.progress import Progress, Settings
from ramet.core.stored.events import Event
from ramet.core.stored.inbox import _Message
from ramet.store import holds
from ramet.store.commit import batch
from ramet.store.encryption import batches
from ramet.store.encryption import columns as sealed_columns
from ramet.store.encryption.fields import CLEAR, SEALED, field_types, with_subclasses
from ramet.store.format import records
from ramet.store.messages import streams
from ramet.store.work import heartbeats
from tests.encryption.flows import NEW, sql

# By table, the columns of text that hold nothing but ids, names, memos and the engine's own words.
CLEAR_COLUMNS = {
    "declarations": "kind name digest",
    "declarers": "kind name digest",
    "past_runs": "key carried",
    "heartbeats": "key activity",
    "history": "key",
    "holds": "key id activity cause answered",
    "inbox": "signal target token",
    "inputs": "workflow",
    "instances": "key id retired workflow parent_key need state compensation start memo "
    "patches changed_memo waits",
    "kept_ids": "digest key state parent_key",
    "large_values": "key",
    "limit_checks": "name limit_key lender",
    "limit_pauses": "name limit_key key",
    "limit_starts": "key name limit_key",
    "limits": "name declared",
    "memos": "key field",
    "meta": "name value",
    "offers": "need",
    "pending": "key id activity",
    "places": "key name limit_key",
    "receipts": "receipt",
    "result_types": "need schema",
    "schedules": "name waits_for digest problem settings progress",
    "shapes": "workflow shape",
    "stream_items": "key name",
    "stream_writers": "key execution",
    "streams": "key name",
    "tasks": "key need",
    "tickets": "key ticket id outcome",
    "waiters": "key root name limit_key limits",
    "workers": "name",
}
# The parts of a batch that hold nothing else.
CLEAR_IN_BATCH = """freed_tickets pending pending_ended
    consumed crash_count_reset past_runs holds_ended limits_paused memos
new_tickets parked places_freed recorded_tasks retired reused_ids
revocations starts_counted starts_updated task_crash_count_reset unparked waiters"""


def test_every_text_in_a_stored_record_is_listed_as_sealed_or_as_clear():
    pending = [Event, _Message, Settings, Progress, records.Summary, records.TaskRow]
    pending += [records.OutgoingMessage, holds.HoldRow, heartbeats.HeartbeatRow, streams.Item]
    seen, texts = set(), set()
    while pending:
        for record in set(with_subclasses(pending.pop())) - seen:
            seen.add(record)
            for name, types in field_types(record).items():
                pending += types
                texts |= {name} if str in types else set()
    assert SEALED.keys().isdisjoint(CLEAR)
    assert texts == SEALED.keys() | CLEAR


def test_every_column_of_text_is_listed_as_sealed_or_as_clear(sqlite_db):
    with ramet.SyncClient(sqlite_db, keys=NEW) as client:
        client.migrate()
    sealed = {table.name: table.columns for table in sealed_columns.TABLES}
    clear = {}
    for table, column in sql(
        sqlite_db,
        """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.type LIKE 'TEXT%'""",
    ):
        if column not in sealed.get(name := table.removeprefix("ramet_"), ()):
            clear.setdefault(name, set()).add(column)
    assert clear == {name: set(columns.split()) for name, columns in CLEAR_COLUMNS.items()}


def test_every_part_of_a_batch_is_listed_as_sealed_or_as_clear():
    parts = set(batch._WRITES)
    assert parts - batches._SEAL_ROW.keys() == set(CLEAR_IN_BATCH.split())
