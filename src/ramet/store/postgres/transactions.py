"""Turning the store's statements into as few messages for the server as can be.

Values go in as literals that libpq has quoted. `Connection` says why.

A whole commit is one message, so the server has to act on a failed expectation by itself. An error
would do that, but the server would log the message, payloads and all. Instead the expectation sets
a flag that lasts for the transaction. Later statements then see no rows, the undos of the
expectations see theirs, and the last statement returns the flag.
"""

from collections.abc import Sequence
from typing import Any

from ramet.store.driver import Conflict, Page, Row
from ramet.store.postgres.connections import Connection
from ramet.store.postgres.statements import joined, template, template_with_rows
from ramet.store.query import Query, Statement

# Seconds for one statement of a migration, which may have to rewrite a large table.
_LONGEST_MIGRATION = 6 * 3600
_CONFLICT = "current_setting('ramet.conflict', true) IS NOT DISTINCT FROM 'on'"
_NO_CONFLICT = f"NOT ({_CONFLICT})"
# Unlike a query, this needs no plan. The settings of a write begin it with the flag off.
_SHOW_CONFLICT = b"SHOW ramet.conflict"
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
        # Whether any of those is an expectation, and whether any writes and has no undo.
        self._expecting = self._lasting = False
        # Whether only a ROLLBACK could take back what is written ahead of some expectation.
        self._needs_rollback = False
        self._undos: list[tuple[Query, Sequence[Row]]] = []
        self._last_undo_is_needless = False

    def query(self, sql: Statement, *parameters: Any) -> list[Row]:
        return self._rows(self._plain(sql, parameters))

    def poll(self, sql: Query, *parameters: Any) -> list[Row]:
        return self._rows(self._prepared(template(self._schema, sql), parameters))

    def page(self, limit: int, sql: Query, *parameters: Any) -> Page:
        return self._page(self._prepared(template(self._schema, sql, _PAGED), (*parameters, limit)))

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
            self._lasting |= _is_write(sql)

    def expect_each(
        self,
        count: int,
        sql: Query,
        rows: Sequence[Row],
        *parameters: Any,
        undo: Query | None = None,
    ) -> None:
        if not rows:
            return
        self._deferred.append(self._each(sql, rows, (*parameters, count), _EXPECTING, _NO_CONFLICT))
        self._expecting = True
        self._lasting |= undo is None and _is_write(sql)
        self._needs_rollback |= self._lasting
        if undo is not None:
            self._undos.append((undo, rows))
        # A write of one row that fails has written nothing, so only a later failure needs its undo.
        self._last_undo_is_needless = undo is not None and count == len(rows) == 1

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
        if self._begun or self._needs_rollback or not self._expecting:
            self._count(b"COMMIT")
            return
        undos = [
            self._each(undo, _first_columns(undo, rows), (), only_if=_CONFLICT)
            for undo, rows in (self._undos[:-1] if self._last_undo_is_needless else self._undos)
        ]
        # A message without BEGIN is committed at its end, so its last result can be the flag.
        message = b"\n;".join([self._settings, *self._deferred, *undos, _SHOW_CONFLICT])
        if self._connection.run(message).get_value(0, 0) == b"on":
            raise Conflict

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
            if self._rows(_SHOW_CONFLICT) == [("on",)]:
                raise Conflict

    def _message(self, statement: bytes) -> bytes:
        """`statement`, after all that is due."""
        self._check_expectations()
        opening = [] if self._begun else [self._settings]
        if self._writes and not self._begun:
            opening.insert(0, b"BEGIN")
            self._begun = True
        deferred, self._deferred = self._deferred, []
        return b"\n;".join([*opening, *deferred, statement])

    def _plain(self, sql: Statement, parameters: Row) -> bytes:
        return template(self._schema, sql) % tuple(map(self._literal, parameters))

    def _each(
        self,
        sql: Query,
        rows: Sequence[Row],
        parameters: Row,
        around: str = "{}",
        only_if: str = "true",
    ) -> bytes:
        text = template_with_rows(self._schema, sql, around, only_if)
        values = self._connection.quote(joined(rows)), *map(self._literal, parameters)
        return self._connection.prepared(text, len(values)) % values

    def _prepared(self, text: bytes, parameters: Row) -> bytes:
        values = tuple(map(self._literal, parameters))
        return self._connection.prepared(text, len(values)) % values

    def _literal(self, value: str | float | None) -> bytes:
        if isinstance(value, str):
            return self._connection.quote(value)
        if isinstance(value, float):
            return b"'%a'::float8" % float(value)
        return b"NULL" if value is None else b"(%d)" % value


def _is_write(query: Query) -> bool:
    return not query.sql.startswith("SELECT")


def _first_columns(query: Query, rows: Sequence[Row]) -> list[Row]:
    width = query.rows.count(",") + 1
    return [row[:width] for row in rows]
