"""Turning the store's statements into messages for the server.

Values go in as literals that libpq has quoted, since only then can one message hold several
statements. Rows go in as one text, with separators: that is the quickest to write and to read.
"""

import functools
from collections.abc import Sequence
from typing import Any

from ramet.store.driver import Rejected, Row
from ramet.store.postgres.connections import Connection
from ramet.store.postgres.dialect import OUT_OF_DATE, translate

_ROW, _FIELD, _NULL = "\1\2\3"
_EXPECTING = f""", found AS (%s) SELECT CASE WHEN count(*) <> ?
    THEN ('{OUT_OF_DATE}: ' || count(*))::int END FROM found"""


class Transaction:
    """`opening` goes before the first message, and `preamble` before each."""

    def __init__(
        self, connection: Connection, schema: str, *, opening: bytes = b"", preamble: bytes = b""
    ) -> None:
        self._connection = connection
        self._schema = schema
        self._preamble = preamble
        self._waiting = [opening or preamble]

    def query(self, sql: str, *parameters: Any) -> list[Row]:
        return self._connection.rows(self._message(self._statement(sql, parameters)))

    def poll(self, sql: str, *parameters: Any) -> list[Row]:
        statement = self._prepared(translate(self._schema, sql), parameters)
        return self._connection.rows(self._message(statement))

    def execute(self, sql: str, *parameters: Any) -> int:
        return self._count(self._statement(sql, parameters))

    def query_each(
        self, columns: str, rows: Sequence[Row], sql: str, *parameters: Any
    ) -> list[Row]:
        if not rows:
            return []
        return self._connection.rows(self._message(self._each(columns, rows, sql, parameters)))

    def execute_each(self, columns: str, rows: Sequence[Row], sql: str, *parameters: Any) -> int:
        return self._count(self._each(columns, rows, sql, parameters)) if rows else 0

    def defer_each(self, columns: str, rows: Sequence[Row], sql: str) -> None:
        if rows:
            self._waiting.append(self._each(columns, rows, sql, ()))

    def expect_each(self, count: int, columns: str, rows: Sequence[Row], sql: str) -> None:
        if rows:
            self._waiting.append(self._each(columns, rows, _EXPECTING % sql, (count,)))

    def tables(self) -> set[str]:
        rows = self.query("SELECT tablename FROM pg_tables WHERE schemaname = ?", self._schema)
        return {f"@{name}" for (name,) in rows}

    def lock_schema(self) -> None:
        self.query("SELECT pg_advisory_xact_lock(hashtext(?))", f"ramet {self._schema}")
        self.execute("SET LOCAL statement_timeout = 0")
        # Asked first, since even IF NOT EXISTS needs the right to create schemas.
        if not self.query("SELECT 1 FROM pg_namespace WHERE nspname = ?", self._schema):
            self.execute(f'CREATE SCHEMA "{self._schema}"')
        if {"@meta", "@workers"} <= self.tables():
            # Every write begins by reading the format, or by changing a lease.
            self.execute("LOCK TABLE @meta, @workers")

    def _count(self, statement: bytes) -> int:
        return self._connection.run(self._message(statement)).command_tuples or 0

    def _message(self, statement: bytes) -> bytes:
        waiting, self._waiting = self._waiting, [self._preamble]
        return b"\n;".join([*waiting, statement])

    def _statement(self, sql: str, parameters: Row) -> bytes:
        return translate(self._schema, sql) % tuple(map(self._literal, parameters))

    def _each(self, columns: str, rows: Sequence[Row], sql: str, parameters: Row) -> bytes:
        return self._prepared(_with_rows(self._schema, columns, sql), (_joined(rows), *parameters))

    def _prepared(self, template: bytes, parameters: Row) -> bytes:
        values = tuple(map(self._literal, parameters))
        return self._connection.prepared(template, len(values)) % values

    def _literal(self, value: str | float | None) -> bytes:
        if isinstance(value, str):
            return self._connection.quote(value)
        if isinstance(value, float):
            return b"'%a'::float8" % float(value)
        return b"NULL" if value is None else b"(%d)" % value


class _Fields(dict[str | float | None, str]):
    """The text of each value, worked out once: the rows of a batch have most values in common."""

    def __missing__(self, value: str | float) -> str:
        if not isinstance(value, str):
            # 1 and 1.0 are one key, so they get a text that suits either type.
            text = str(int(value) if value % 1 == 0 else value)
        elif _ROW in value or _FIELD in value or _NULL in value:
            # JSON escapes them, and all other text is made printable before it is stored.
            raise Rejected("text cannot hold a control character")
        else:
            text = value
        self[value] = text
        return text


def _joined(rows: Sequence[Row]) -> str:
    """Each row begins with a separator, since an empty text would be split into nothing."""
    text_of = _Fields({None: _NULL}).__getitem__
    return _ROW.join([_FIELD + _FIELD.join(map(text_of, row)) for row in rows])


@functools.lru_cache(maxsize=256)
def _with_rows(schema: str, columns: str, sql: str) -> bytes:
    """A template whose first parameter is the joined rows."""
    fields = ", ".join(
        f"field[{place}]::{kind} AS {name}"
        for place, (name, kind) in enumerate(map(str.split, columns.split(",")), 2)
    )
    rows = f"""WITH r AS (SELECT {fields} FROM (
        SELECT string_to_array(line, chr({ord(_FIELD)}), chr({ord(_NULL)})) AS field
        FROM unnest(string_to_array(%b, chr({ord(_ROW)}))) AS line OFFSET 0) AS split OFFSET 0) """
    return rows.encode() + translate(schema, sql)
