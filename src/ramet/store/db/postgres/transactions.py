"""Turning the store's statements into as few messages for the server as can be.

Values go in as literals that libpq has quoted. `Connection` says why. With an error, the server
logs the whole message. So a message that holds text to be stored must not fail, not even at a
time-out or a deadlock. Such text is **staged**: put in a setting that lasts for the transaction,
where the statement reads it.

- A write that needs no replies is one message. Its statements run in a block that catches any
  error, takes their changes back, and returns the error as a result.
- Any other write stages its text in a message of its own, which waits for no lock.

A failed expectation is routine, and is no error. It sets a flag, and later statements see no rows.
"""

import functools
import re
from collections.abc import Sequence
from typing import Any

from ramet.store.db.driver import Conflict, Page, Row
from ramet.store.db.postgres.connections import Connection
from ramet.store.db.postgres.statements import joined, template, template_with_rows
from ramet.store.db.query import Query, Statement, text_of

# Seconds for one statement of a migration, which may have to rewrite a large table.
_LONGEST_MIGRATION = 6 * 3600
_CONFLICT = "current_setting('ramet.conflict', true) IS NOT DISTINCT FROM 'on'"
_NO_CONFLICT = f"NOT ({_CONFLICT})"
# Unlike a query, this needs no plan. The settings of a write begin it with the flag off.
_SHOW_CONFLICT = b"SHOW ramet.conflict"
_CONFLICT_STATE = "RM001"
# Leaves `ramet.error` empty, or with an SQLSTATE and a message. OTHERS does not cover a time-out.
_RUN_STAGED = f"""DO $$ BEGIN
    EXECUTE current_setting('ramet.statements');
    IF {_CONFLICT} THEN RAISE SQLSTATE '{_CONFLICT_STATE}'; END IF;
EXCEPTION WHEN OTHERS OR query_canceled THEN
    PERFORM set_config('ramet.error', SQLSTATE || SQLERRM, true);
END $$; SHOW ramet.error""".encode()
# Rows with no other text than keys, routes and the format hold nothing of a user's.
_OWN_TEXT = frozenset({"key text", "need text", "format text"})
_EXPECTING = """, found AS ({})
    SELECT set_config('ramet.conflict', 'on', true) FROM found HAVING count(*) <> ?"""
# A large value is only a pointer until it is sent, so the rows that are left out cost little.
_PAGED = """SELECT * FROM (
        SELECT *, sum(size) OVER (ROWS UNBOUNDED PRECEDING)::int8 AS total FROM ({}) AS found
    ) AS summed WHERE total - size < ?"""


class Transaction:
    """`settings` are statements that hold for one transaction.

    Unless `writes` is true, each message is a transaction of its own.
    """

    holds_long_locks = False

    def __init__(
        self, connection: Connection, schema: str, settings: bytes, *, writes: bool
    ) -> None:
        self._connection = connection
        self._schema = schema
        self._settings = settings
        self._writes = writes
        self._begun = False
        self._deferred: list[bytes] = []
        # Whether any of those is an expectation.
        self._expecting = False
        # The texts that have yet to be staged, by setting, and how many settings are in use.
        self._to_stage: dict[bytes, bytes] = {}
        self._staged = 0

    def query(self, sql: Statement, *parameters: Any) -> list[Row]:
        return self._rows(self._plain(sql, parameters))

    def poll(self, sql: Query, *parameters: Any) -> list[Row]:
        return self._rows(self._prepared(template(self._schema, sql), parameters))

    def page(self, limit: int, sql: Query, *parameters: Any) -> Page:
        text, parameters = template(self._schema, sql, _PAGED), (*parameters, limit)
        if sql.is_built:
            return self._page(text % self._values(parameters, to_store=False))
        return self._page(self._prepared(text, parameters))

    def execute(self, sql: Statement, *parameters: Any) -> int:
        return self._count(self._plain(sql, parameters))

    def query_each(self, sql: Query, rows: Sequence[Row], *parameters: Any) -> list[Row]:
        return self._rows(self._each(sql, rows, parameters)) if rows else []

    def page_each(self, limit: int, sql: Query, rows: Sequence[Row]) -> Page:
        return self._page(self._each(sql, rows, (limit,), _PAGED)) if rows else Page([], 0)

    def execute_each(self, sql: Query, rows: Sequence[Row], *parameters: Any) -> int:
        if not rows:
            return 0
        # After a conflict it would see no rows and change none. So it can go with expectations,
        # and their fate takes a round trip only if it changes nothing.
        expecting, self._expecting = self._expecting, False
        count = self._count(self._each(sql, rows, parameters, only_if=_NO_CONFLICT))
        self._expecting = expecting and not count
        self._check_expectations()
        return count

    def defer_each(self, sql: Query, rows: Sequence[Row], *parameters: Any) -> None:
        if rows:
            self._deferred.append(self._each(sql, rows, parameters, only_if=_NO_CONFLICT))

    def expect_each(self, count: int, sql: Query, rows: Sequence[Row], *parameters: Any) -> None:
        if rows:
            parameters = *parameters, count
            self._deferred.append(self._each(sql, rows, parameters, _EXPECTING, _NO_CONFLICT))
            self._expecting = True

    def tables(self) -> set[str]:
        rows = self.query("SELECT tablename FROM pg_tables WHERE schemaname = ?", self._schema)
        return {f"@{name}" for (name,) in rows}

    def lock_schema(self) -> None:
        self.query("SELECT pg_advisory_xact_lock(hashtext(?))", f"ramet {self._schema}")
        # Asked first, since even IF NOT EXISTS needs the right to create schemas.
        if not self.query("SELECT 1 FROM pg_namespace WHERE nspname = ?", self._schema):
            self.execute(f'CREATE SCHEMA "{self._schema}"')
        if {"@meta", "@workers"} <= self.tables():
            # Every write begins by reading the format, or by changing a lease.
            self.execute("LOCK TABLE @meta, @workers")
            self.execute(f"SET LOCAL statement_timeout = '{_LONGEST_MIGRATION}s'")
            self._connection.deadline += _LONGEST_MIGRATION

    def commit(self) -> None:
        if self._begun or not self._deferred:
            self._count(b"COMMIT")
            return
        statements = self._connection.quote(b"\n;".join(self._deferred).decode())
        self._to_stage |= {b"ramet.statements": statements, b"ramet.error": b"''"}
        # A message without BEGIN is committed at its end, so its last result can be the error.
        message = b"\n;".join([self._settings, self._staging(), _RUN_STAGED])
        [(error,)] = self._connection.rows(message)
        if error.startswith(_CONFLICT_STATE):
            raise Conflict
        if error:
            raise self._connection.error(error[:5], error[5:])

    def _rows(self, statement: bytes) -> list[Row]:
        return self._connection.rows(self._message(statement))

    def _page(self, statement: bytes) -> Page:
        rows = self._rows(statement)
        return Page([row[:-2] for row in rows], rows[-1][-1] if rows else 0)

    def _count(self, statement: bytes) -> int:
        return self._connection.run(self._message(statement)).command_tuples or 0

    def _check_expectations(self) -> None:
        if self._expecting:
            self._expecting = False
            if self._connection.rows(self._after_deferred(_SHOW_CONFLICT)) == [("on",)]:
                raise Conflict

    def _message(self, statement: bytes) -> bytes:
        """`statement`, after all that is due."""
        self._check_expectations()
        message, self._staged = self._after_deferred(statement), 0
        return message

    def _after_deferred(self, statement: bytes) -> bytes:
        opening = [] if self._begun else [self._settings]
        if self._writes and not self._begun:
            opening.insert(0, b"BEGIN")
            self._begun = True
        if self._to_stage:
            self._connection.run(b"\n;".join([*opening, self._staging()]))
            opening = []
        deferred, self._deferred = self._deferred, []
        return b"\n;".join([*opening, *deferred, statement])

    def _staging(self) -> bytes:
        staged, self._to_stage = self._to_stage.items(), {}
        calls = [b"set_config('%b', %b, true) IS NULL" % each for each in staged]
        return b"SELECT " + b", ".join(calls)

    def _plain(self, sql: Statement, parameters: Row) -> bytes:
        return template(self._schema, sql) % self._values(parameters, _stores(sql))

    def _each(
        self,
        sql: Query,
        rows: Sequence[Row],
        parameters: Row,
        around: str = "{}",
        only_if: str = "true",
    ) -> bytes:
        text = template_with_rows(self._schema, sql, around, only_if)
        quote = self._stage if _stores_rows(sql) else self._connection.quote
        values: tuple[bytes, ...] = (quote(joined(rows)),)
        if parameters:
            values += self._values(parameters, _stores(sql))
        return self._connection.prepared(text, len(values)) % values

    def _prepared(self, text: bytes, parameters: Row) -> bytes:
        values = tuple(map(self._literal, parameters))
        return self._connection.prepared(text, len(values)) % values

    def _values(self, values: Row, to_store: bool) -> tuple[bytes, ...]:
        return tuple(
            self._stage(each) if to_store and isinstance(each, str) else self._literal(each)
            for each in values
        )

    def _stage(self, text: str) -> bytes:
        self._staged += 1
        name = b"ramet.text_%d" % self._staged
        self._to_stage[name] = self._connection.quote(text)
        return b"current_setting('%b')" % name

    def _literal(self, value: str | float | None) -> bytes:
        if isinstance(value, str):
            return self._connection.quote(value)
        if isinstance(value, float):
            return b"'%a'::float8" % float(value)
        return b"NULL" if value is None else b"(%d)" % value


@functools.lru_cache(maxsize=512)
def _stores(sql: Statement) -> bool:
    text = text_of(sql, postgres=True)
    return re.search(r"\b(INSERT INTO|UPDATE) @", text) is not None


@functools.lru_cache(maxsize=512)
def _stores_rows(query: Query) -> bool:
    columns = {" ".join(column.split()) for column in query.rows.split(",")}
    return _stores(query) and any(each.endswith(" text") for each in columns - _OWN_TEXT)
