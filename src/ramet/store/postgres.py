"""The PostgreSQL driver. It keeps no state in a connection, so that it works through PgBouncer."""

import functools
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ramet.core.errors import DatabaseError
from ramet.store.driver import Rejected, Row, Transaction, Unavailable

_DEFAULT_SCHEMA = "ramet"
_WORDS = {
    "now": "date_part('epoch', clock_timestamp())",
    "share": "FOR KEY SHARE",
    "exclusive": "FOR UPDATE",
    "skip": "FOR NO KEY UPDATE SKIP LOCKED",
    "key": 'TEXT COLLATE "C"',
    "serial": "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
}
# A peer that has vanished is noticed in about 15 s. The URL can set each of these.
_CONNECTION_DEFAULTS = {
    "application_name": "ramet",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
# Announcements within this time are merged, since NOTIFY takes a lock on the whole server.
_ANNOUNCE_INTERVAL = 0.005
# Where notifications do not arrive, as behind PgBouncer, changes are looked for this often.
_DEAF_INTERVAL = 0.05
_MAX_IDLE_CONNECTIONS = 4


class Postgres:
    def __init__(self, url: str) -> None:
        address, _, query = url.partition("?")
        options = dict(parse_qsl(query))
        self._schema = options.pop("schema", _DEFAULT_SCHEMA)
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,62}", self._schema):
            raise DatabaseError(
                f"the schema name {self._schema!r} must be at most 63 letters, digits and _"
            )
        try:
            given = conninfo_to_dict(f"{address}?{urlencode(options, quote_via=quote)}")
        except psycopg.Error:
            # The driver's own message may quote the password.
            raise DatabaseError(
                "the database URL is not valid. It looks like postgresql://user:password@host/name, "
                "with special characters in the password percent-encoded."
            ) from None
        self._parameters: dict[str, Any] = {**_CONNECTION_DEFAULTS, **given}
        port = f":{given['port']}" if "port" in given else ""
        self.name = f"postgresql://{given.get('host', '')}{port}/{given.get('dbname', '')}"
        self.patience = 5.0
        self._offset = 0.0
        self._idle: list[psycopg.Connection[Row]] = []
        self._closed = threading.Event()
        self._news = threading.Event()
        self._announcer: threading.Thread | None = None
        self._lock = threading.Lock()

    def now(self) -> float:
        return time.time() + self._offset

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._connection() as connection:
            yield _Transaction(connection, self._schema)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        # Without these a frozen worker would keep its locks, and nobody could take over from it.
        limit = max(int(self.patience * 1000), 100)
        with self._connection() as connection:
            connection.execute(
                f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = {limit};"
                f"SET LOCAL idle_in_transaction_session_timeout = {2 * limit};"
                f"SET LOCAL statement_timeout = {max(2 * limit, 60_000)}; SET LOCAL jit = off"
            )
            try:
                yield _Transaction(connection, self._schema)
            except BaseException:
                with suppress(psycopg.Error):
                    connection.execute("ROLLBACK")
                raise
            connection.execute("COMMIT")

    def watch(self, changed: Callable[[], None]) -> None:
        threading.Thread(
            target=self._listen, args=(changed,), name="ramet-watch", daemon=True
        ).start()

    def announce(self) -> None:
        self._news.set()
        with self._lock:
            if self._announcer is None:
                self._announcer = threading.Thread(
                    target=self._notify, name="ramet-announce", daemon=True
                )
                self._announcer.start()

    def close(self) -> None:
        self._closed.set()
        if self._announcer is not None:
            self._news.set()
            self._announcer.join(1)
        self._discard_idle()

    def _notify(self) -> None:
        while self._news.wait():
            last = self._closed.is_set()
            self._news.clear()
            with suppress(DatabaseError), self._connection() as connection:
                connection.execute(f'NOTIFY "{self._schema}"')
            if last:
                return
            if self._closed.wait(_ANNOUNCE_INTERVAL):
                self._news.set()

    def _listen(self, changed: Callable[[], None]) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute(f'LISTEN "{self._schema}"')
                self.announce()
                heard = False
                while not self._closed.is_set():
                    timeout = 0.25 if heard else _DEAF_INTERVAL
                    news = list(connection.notifies(timeout=timeout, stop_after=1))
                    heard = heard or bool(news)
                    if news or not heard:
                        changed()
            self._closed.wait(0.25)

    @contextmanager
    def _connection(self) -> Iterator[psycopg.Connection[Row]]:
        connection = None
        try:
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            yield connection
        except psycopg.Error as error:
            # After a failover the old primary is still there, but read-only.
            if connection is not None and (connection.broken or error.sqlstate == "25006"):
                connection.close()
                self._discard_idle()
            raise self._translate(error) from None
        finally:
            if connection is not None:
                idle = connection.info.transaction_status == psycopg.pq.TransactionStatus.IDLE
                if idle and len(self._idle) < _MAX_IDLE_CONNECTIONS:
                    self._idle.append(connection)
                else:
                    connection.close()
                if self._closed.is_set():
                    self._discard_idle()

    def _connect(self) -> psycopg.Connection[Row]:
        connection = psycopg.connect(autocommit=True, prepare_threshold=None, **self._parameters)
        try:
            before = time.time()
            [(now,)] = connection.execute(f"SELECT {_WORDS['now']}").fetchall()
            after = time.time()
        except BaseException:
            connection.close()
            raise
        # Our own clock stands unless the server's is measurably different.
        self._offset = now - min(max(now, before), after)
        return connection

    def _discard_idle(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def _translate(self, error: psycopg.Error) -> DatabaseError:
        text = f"{self.name}: {' '.join(str(error).split())}"
        if password := self._parameters.get("password"):
            text = text.replace(password, "***")
        state = error.sqlstate or ""
        if isinstance(error, psycopg.DataError | psycopg.IntegrityError) or state.startswith("54"):
            return Rejected(text)
        if isinstance(error, psycopg.OperationalError | psycopg.InterfaceError) or state.startswith(
            "25"
        ):
            return Unavailable(text)
        return DatabaseError(text)


class _Transaction:
    def __init__(self, connection: psycopg.Connection[Row], schema: str) -> None:
        self._connection = connection
        self._schema = schema

    def query(self, sql: str, *parameters: Any) -> list[Row]:
        return self._connection.execute(_statement(self._schema, sql), parameters).fetchall()

    def execute(self, sql: str, *parameters: Any) -> int:
        return self._connection.execute(_statement(self._schema, sql), parameters).rowcount

    def query_each(
        self, columns: str, rows: Sequence[Row], sql: str, *parameters: Any
    ) -> list[Row]:
        return self._each(columns, rows, sql, parameters).fetchall() if rows else []

    def execute_each(self, columns: str, rows: Sequence[Row], sql: str, *parameters: Any) -> int:
        return self._each(columns, rows, sql, parameters).rowcount if rows else 0

    def _each(
        self, columns: str, rows: Sequence[Row], sql: str, parameters: Row
    ) -> psycopg.Cursor[Row]:
        arrays = [list(column) for column in zip(*rows, strict=True)]
        return self._connection.execute(
            _with_rows(self._schema, columns, sql), [*arrays, *parameters]
        )

    def tables(self) -> set[str]:
        rows = self.query("SELECT tablename FROM pg_tables WHERE schemaname = ?", self._schema)
        return {f"@{name}" for (name,) in rows}

    def lock_schema(self) -> None:
        self.query("SELECT pg_advisory_xact_lock(hashtext(?))", f"ramet {self._schema}")
        # Asked first, since even IF NOT EXISTS needs the right to create schemas.
        if not self.query("SELECT 1 FROM pg_namespace WHERE nspname = ?", self._schema):
            self.execute(f'CREATE SCHEMA "{self._schema}"')


@functools.lru_cache(maxsize=512)
def _statement(schema: str, sql: str) -> str:
    return sql.replace("@", f'"{schema}".').replace("?", "%s").format_map(_WORDS)


@functools.lru_cache(maxsize=512)
def _with_rows(schema: str, columns: str, sql: str) -> str:
    names, types = zip(*(column.split() for column in columns.split(",")), strict=True)
    arrays = ", ".join(f"%s::{kind}[]" for kind in types)
    return (
        f"WITH r({', '.join(names)}) AS (SELECT * FROM unnest({arrays})) {_statement(schema, sql)}"
    )
