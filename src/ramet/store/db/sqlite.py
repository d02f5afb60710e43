"""The SQLite driver."""

import errno
import functools
import os
import sqlite3
import tempfile
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from ramet.core.errors import DatabaseError
from ramet.store.db import wal
from ramet.store.db.driver import Conflict, DiskFull, Page, Rejected, Row, Transaction, Unavailable
from ramet.store.db.forking import gate
from ramet.store.db.query import NOTHING, Query, Statement, text_of

MEMORY = ":memory:"

_PREFIX = "ramet_"
_WORDS = {
    "now": "ramet_now()",
    # It counts characters, which is near enough. SQLite has `octet_length` only from 3.43 on.
    "length": "length",
    "position": "instr",
    "per_row": "",
    "share": "",
    "exclusive": "",
    "exclusive_or_skip": "",
    "skip": "",
    "key": "TEXT",
    "serial": "INTEGER PRIMARY KEY AUTOINCREMENT",
    "churning": "",
}
# Rows go in as VALUES lists of these lengths only, so that the compiled statements can be reused.
# One call for many rows matters: each call lets go of the GIL, and must then wait to get it back.
_PART_SIZES = (48, 8, 1)
# SQLite stores a NaN as NULL, and `sqlite3` binds it some twenty times faster than `None`.
_NULL = float("nan")
# How often to check for another process's commit. These checks are most of an idle worker's cost.
_WATCH_INTERVAL = 0.015
_TRANSIENT = frozenset(
    {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_IOERR}
    | {sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM}
)
_NO_ROOM = frozenset({errno.ENOSPC, errno.EDQUOT, errno.EFBIG})
# `fullfsync` makes macOS flush the drive's cache. EXTRA is FULL, and also flushes the removal of a
# rollback journal, which is what commits in that mode. `secure_delete` overwrites what is deleted.
_SETTINGS = f"""PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000;
    PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {wal.SIZE_LIMIT}"""

# SQLite's own waiting sleeps in steps, so writers in one process queue on a lock instead.
_write_locks: weakref.WeakValueDictionary[tuple[int, str], threading.RLock] = (
    weakref.WeakValueDictionary()
)


class SQLite:
    """With `shared`, the file may have tables of the application's before it has ours."""

    def __init__(
        self,
        path: str,
        *,
        create: bool,
        clock: Callable[[], float] = time.time,
        shared: bool = False,
    ) -> None:
        if sqlite3.sqlite_version_info < (3, 35):
            raise DatabaseError(f"Ramet needs SQLite 3.35 or newer, not {sqlite3.sqlite_version}")
        self.name = path
        self.patience = 5.0
        self.shared = shared
        self._clock = clock
        # All writes share a connection, since another's write would empty its cache of pages.
        self._writers: list[sqlite3.Connection] = []
        self._readers = self._writers if path == MEMORY else []
        self._closed = threading.Event()
        self._watcher: threading.Thread | None = None
        self._in_memory = path == MEMORY
        self._has_written = self._in_memory
        self._file: _File | None = None
        # By the writer that has it open: SQLite removes the log when its last connection closes.
        self._logs: dict[sqlite3.Connection, tuple[wal.Wal, _File]] = {}
        if self._in_memory:
            self._uri, self._lock = MEMORY, threading.RLock()
            return
        file = Path(path).expanduser().resolve()
        if not create and not file.exists():
            raise DatabaseError(f"there is no database at {file}")
        if file.is_dir() or not file.parent.is_dir():
            problem = "it is a folder" if file.is_dir() else f"there is no folder {file.parent}"
            raise DatabaseError(f"cannot open {path} as a database: {problem}")
        self.path = str(file)
        self._uri = f"{file.as_uri()}?mode={'rwc' if create else 'rw'}"
        self._lock = _write_locks.setdefault((os.getpid(), str(file)), threading.RLock())
        if create and not shared and not file.exists():
            # Closing a file drops this process's locks on it, so no connection may come between.
            with self._lock:
                _create_private(file)
        gate.pools.add(self)

    def now(self) -> float:
        return self._clock()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        if self._in_memory:
            with self._lock, self._connection(self._readers) as connection:
                yield _Transaction(connection)
        else:
            with self._connection(self._readers) as connection:
                yield _Transaction(connection)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        with self._lock, self._connection(self._writers) as connection:
            if not self._has_written:
                # Only at the first write, so that a file that is not ours is refused untouched.
                self._choose_journal(connection)
                self._has_written = True
            connection.execute("BEGIN IMMEDIATE")
            try:
                log, log_file = self._log_of(connection)
                with log or nullcontext():
                    try:
                        yield _Transaction(connection)
                        connection.execute("COMMIT")
                    finally:
                        _end(connection)
                if log_file:
                    # A commit goes to the log, and is lost with that.
                    log_file.check()
            finally:
                _end(connection)

    def erase_deleted(self) -> None:
        with self._lock, self._connection(self._writers) as connection:
            if log := self._log_of(connection)[0]:
                log.erase()

    def watch(self, changed: Callable[[], None]) -> None:
        if not self._in_memory:
            self._watcher = threading.Thread(
                target=self._watch, args=(changed,), name="ramet-watch", daemon=True
            )
            self._watcher.start()

    def announce(self) -> None:
        """Other processes see the file change."""

    def close(self) -> None:
        self._closed.set()
        if self._watcher is not None:
            self._watcher.join()
        self.close_idle()

    def close_idle(self) -> None:
        for idle in (self._readers, self._writers):
            with suppress(IndexError):
                while True:
                    connection = idle.pop()
                    if connection in self._logs:
                        self._logs.pop(connection)[0].close()
                    connection.close()

    def _watch(self, changed: Callable[[], None]) -> None:
        seen = None
        seen_by_writer: object = None
        while not self._closed.is_set():
            with suppress(DatabaseError), self._connection(self._readers) as connection:
                while not (self._closed.wait(_WATCH_INTERVAL) or gate.forks):
                    version = connection.execute("PRAGMA data_version").fetchone()
                    if version != seen:
                        seen, before = version, seen_by_writer
                        seen_by_writer = self._version_for_writer()
                        if seen_by_writer is None or seen_by_writer != before:
                            changed()
            self._closed.wait(0 if gate.forks else 1)

    def _version_for_writer(self) -> tuple[sqlite3.Connection, int] | None:
        """It changes only with others' commits. A store announces its own to its listeners."""
        if not self._lock.acquire(timeout=_WATCH_INTERVAL):
            return None
        with ExitStack() as stack:
            stack.callback(self._lock.release)
            try:
                writer = self._writers.pop()
            except IndexError:
                return None
            stack.callback(self._writers.append, writer)
            return writer, writer.execute("PRAGMA data_version").fetchone()[0]

    @contextmanager
    def _connection(self, idle: list[sqlite3.Connection]) -> Iterator[sqlite3.Connection]:
        with gate:
            connection = None
            try:
                if self._file is not None:
                    self._file.check()
                try:
                    connection = idle.pop()
                except IndexError:
                    connection = self._connect()
                yield connection
            except (sqlite3.Error, OverflowError) as error:
                raise self._translate(error) from error
            finally:
                if connection is not None:
                    idle.append(connection)
                    if self._closed.is_set():
                        self.close_idle()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._uri,
            timeout=self.patience,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=256,
            uri=True,
        )
        try:
            if self._file is None and not self._in_memory:
                self._file = _File(self.path)
                # A later connection must not make a new, empty database in its place.
                self._uri = self._uri.removesuffix("c")
            connection.create_function("ramet_now", 0, self._clock)
            connection.executescript(_SETTINGS)
        except BaseException:
            connection.close()
            raise
        return connection

    def _choose_journal(self, connection: sqlite3.Connection) -> None:
        """Nothing can keep an application's connections from the WAL-reset bug among themselves.

        So where SQLite has it, a file that an application uses too keeps the mode that it has.
        """
        if wal.has_reset_bug(sqlite3.sqlite_version_info):
            tables = _Transaction(connection).tables()
            if self.shared or any(not name.startswith(("@", "sqlite_")) for name in tables):
                return
        connection.execute("PRAGMA journal_mode = WAL").fetchall()

    def _log_of(self, writer: sqlite3.Connection) -> "tuple[wal.Wal, _File] | tuple[None, None]":
        """An application can turn WAL on at any time, but not off while we have the file open."""
        if writer not in self._logs:
            if self._in_memory or writer.execute("PRAGMA journal_mode").fetchall() != [("wal",)]:
                return None, None
            file = _File(path := f"{self.path}-wal")
            file.check()
            self._logs[writer] = wal.Wal(path, writer, self._connect(), self.patience), file
        return self._logs[writer]

    def _translate(self, error: Exception) -> DatabaseError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
            cause = None if self._in_memory else _lack_of_room(os.path.dirname(self.path))
            if cause or code == sqlite3.SQLITE_FULL:
                return _disk_full(self.name, cause or str(error))
        if code in _TRANSIENT:
            return Unavailable(f"{self.name}: {error}")
        if code == sqlite3.SQLITE_NOTADB:
            return DatabaseError(f"{self.name} is not a Ramet database: it is not an SQLite file")
        if isinstance(error, sqlite3.IntegrityError | sqlite3.DataError | OverflowError):
            return Rejected(f"{self.name}: {error}")
        return DatabaseError(f"{self.name}: {error}")


def _create_private(file: Path) -> None:
    """SQLite gives the files that it keeps beside a database the same mode."""
    try:
        os.close(os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        pass
    except OSError as error:
        if error.errno in _NO_ROOM:
            raise _disk_full(str(file), error.strerror) from error
        raise DatabaseError(f"cannot create {file}: {error.strerror}") from error


def _lack_of_room(folder: str) -> str | None:
    """Why a small file finds no room in a folder. SQLite often says only "disk I/O error"."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(64 * 1024))
    except OSError as error:
        return error.strerror if error.errno in _NO_ROOM else None
    return None


def _disk_full(name: str, cause: str | None) -> DiskFull:
    return DiskFull(f"the disk that holds {name} is full ({cause}). Free some space on it.")


def _end(connection: sqlite3.Connection) -> None:
    if connection.in_transaction:
        connection.execute("ROLLBACK")


class _File:
    """SQLite goes on using an open file that has lost its name, where nobody else can see it."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._identity = self._identify()

    def check(self) -> None:
        found = self._identify()
        if found is None or found != self._identity:
            raise DatabaseError(
                f"{self._path} was {'deleted' if found is None else 'replaced'} while it was in "
                "use. Stop every process that uses the database, restore it, and start them again."
            )

    def _identify(self) -> tuple[int, int] | None:
        try:
            status = os.stat(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise Unavailable(f"{self._path}: {error.strerror}") from error
        return status.st_dev, status.st_ino


class _Transaction:
    holds_long_locks = False

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def query(self, sql: Statement, *parameters: Any) -> list[Row]:
        return self._connection.execute(_text(sql), parameters).fetchall()

    poll = query

    def page(self, limit: int, sql: Query, *parameters: Any) -> Page:
        return self._page(limit, [(_text(sql), parameters)])

    def page_each(self, limit: int, sql: Query, rows: Sequence[Row]) -> Page:
        return self._page(limit, _parts(sql, rows, ()))

    def execute(self, sql: Statement, *parameters: Any) -> int:
        before = self._connection.total_changes
        self._connection.execute(_text(sql), parameters)
        return self._changes_since(before)

    def query_each(self, sql: Query, rows: Sequence[Row], *parameters: Any) -> list[Row]:
        if len(rows) == 1:
            return self._connection.execute(_with_rows(sql, 1), (*rows[0], *parameters)).fetchall()
        found = []
        for text, values in _parts(sql, rows, parameters):
            found += self._connection.execute(text, values).fetchall()
        return found

    def execute_each(self, sql: Query, rows: Sequence[Row], *parameters: Any) -> int:
        before = self._connection.total_changes
        self.query_each(sql, rows, *parameters)
        return self._changes_since(before)

    def defer_each(self, sql: Query, rows: Sequence[Row], *parameters: Any) -> None:
        if rows and sql.sql is not NOTHING:
            self.query_each(sql, rows, *parameters)

    def expect_each(self, count: int, sql: Query, rows: Sequence[Row], *parameters: Any) -> None:
        if (
            rows
            and sql.sql is not NOTHING
            and len(self.query_each(sql, rows, *parameters)) != count
        ):
            raise Conflict

    def tables(self) -> set[str]:
        rows = self.query("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            f"@{name[len(_PREFIX) :]}" if name.startswith(_PREFIX) else name for (name,) in rows
        }

    def lock_schema(self) -> None:
        """The write lock is already held."""

    def _changes_since(self, before: int) -> int:
        """The count has 32 bits, and a busy worker's connection lives to see it wrap."""
        return (self._connection.total_changes - before) % 2**32

    def _page(self, limit: int, parts: Iterable[tuple[str, Sequence[Any]]]) -> Page:
        found, size = [], 0
        for text, values in parts:
            # SQLite reads each row only when it is asked for it.
            with closing(self._connection.execute(text, values)) as cursor:
                for row in cursor:
                    found.append(row[:-1])
                    size += row[-1]
                    if size >= limit:
                        return Page(found, size)
        return Page(found, size)


def statements(
    sql: Statement, rows: Sequence[Row] | None, parameters: Row
) -> Iterable[tuple[str, Sequence[Any]]]:
    """The texts and values to run for a statement, with its rows if it takes any."""
    if rows is None:
        return [(_text(sql), parameters)]
    assert isinstance(sql, Query)
    return _parts(sql, rows, parameters)


def _parts(sql: Query, rows: Sequence[Row], parameters: Row) -> Iterator[tuple[str, Sequence[Any]]]:
    """The text and the values of a statement, for each part of its rows."""
    done, count = 0, len(rows)
    for size in _PART_SIZES:
        while count - done >= size:
            part = rows[done : done + size]
            if None in part[0]:
                values = [_NULL if value is None else value for row in part for value in row]
            else:
                values = list(chain.from_iterable(part))
            values += parameters
            yield _with_rows(sql, size), values
            done += size


@functools.lru_cache(maxsize=512)
def _text(sql: Statement) -> str:
    return text_of(sql, postgres=False).replace("@", _PREFIX).format_map(_WORDS)


@functools.lru_cache(maxsize=512)
def _with_rows(query: Query, size: int) -> str:
    names = [column.split()[0] for column in query.rows.split(",")]
    row = f"({','.join('?' * len(names))})"
    return f"WITH r({','.join(names)}) AS (VALUES {','.join([row] * size)}) {_text(query)}"
