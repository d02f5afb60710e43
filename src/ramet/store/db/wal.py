"""SQLite's write-ahead log: checkpoints that are safe from the WAL-reset bug, and erasing the log.

A checkpoint copies the log into the database. Once all of it is copied, the next write resets the
log, and fills it from its beginning. If that happens just after another connection's checkpoint has
read the log's header, most releases of SQLite count the new pages as copied already, and lose them:
https://sqlite.org/wal.html#walresetbug. Ramet's connections take neither part in that race:

- They make no automatic checkpoints. Ramet makes its own while it holds the write lock, so that
  nobody can reset the log meanwhile.
- An application's connection may begin a checkpoint at any time. So a second connection keeps a
  read open during each write. An open read either prevents the reset, or prevents every checkpoint
  from copying. After a reset it stays open until no checkpoint is under way.

These are all SQLite's own locks, which the system frees when a process dies.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress

# A log that outgrows this is checkpointed, and SQLite cuts it back to this at the reset.
SIZE_LIMIT = 4 * 1024**2
# A step of this statement begins a read, which lasts until its cursor is closed.
_READ = "PRAGMA schema_version"
# The log's header has random numbers that change at each reset.
_HEADER_BYTES = 32
_PAUSE = 0.005
# How long `erase` goes on trying while others use the log.
_ERASE_PATIENCE = 0.5


def has_reset_bug(version: tuple[int, int, int]) -> bool:
    backport = {(3, 44): 6, (3, 50): 7}.get(version[:2])
    return version < (3, 51, 3) if backport is None else version[2] < backport


class Wal:
    """The log of the database that `writer` has open. It owns `reader`, a second connection."""

    def __init__(
        self, path: str, writer: sqlite3.Connection, reader: sqlite3.Connection, patience: float
    ) -> None:
        self._writer, self._reader, self._patience = writer, reader, patience
        # SQLite takes no locks on this file, so closing it cannot drop any.
        self._file = open(path, "rb", buffering=0)  # noqa: SIM115
        # A read that must stay open, since the log was reset while a checkpoint was under way.
        self._read: sqlite3.Cursor | None = None
        # The header before the current write, unless an earlier write has left its read open.
        self._header_before: bytes | None = None

    def __enter__(self) -> None:
        """Enter it just after `writer` has begun a transaction, and end that inside the block."""
        if self._read is None and os.fstat(self._file.fileno()).st_size > SIZE_LIMIT:
            self._checkpoint()
            # Only a transaction that begins after the checkpoint can reset the log.
            self._writer.execute("ROLLBACK")
            self._writer.execute("BEGIN IMMEDIATE")
        self._header_before = self._header() if self._read is None else None
        self._read = self._read or self._reader.execute(_READ)

    def __exit__(self, *exc_info: object) -> None:
        assert self._read is not None
        patience = 0.0 if self._header_before is None else self._patience
        if self._header() == self._header_before or self._outlast_checkpoints(patience):
            self._read.close()
            self._read = None

    def erase(self) -> bool:
        """Copy the log into the database, and empty it. Returns False if others are using it."""
        give_up = time.monotonic() + _ERASE_PATIENCE
        [(timeout,)] = self._writer.execute("PRAGMA busy_timeout").fetchall()
        # A checkpoint that waits for readers would keep all writers waiting too.
        self._writer.execute("PRAGMA busy_timeout = 0")
        try:
            while self._read is None and time.monotonic() < give_up:
                with suppress(sqlite3.OperationalError):
                    if self._truncate():
                        return True
                time.sleep(_PAUSE)
            return False
        finally:
            self._writer.execute(f"PRAGMA busy_timeout = {timeout}")

    def close(self) -> None:
        self._file.close()
        if self._read is not None:
            self._read.close()
        self._reader.close()

    def _header(self) -> bytes:
        self._file.seek(0)
        return self._file.read(_HEADER_BYTES)

    def _checkpoint(self) -> None:
        """The writer must hold the write lock. As with SQLite's own, a failure loses nothing."""
        with suppress(sqlite3.OperationalError):
            self._reader.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def _outlast_checkpoints(self, patience: float) -> bool:
        """Wait until no checkpoint is under way. One runs at a time, so ours is busy until then."""
        give_up = time.monotonic() + patience
        with suppress(sqlite3.OperationalError):
            while True:
                [(busy, _, _)] = self._writer.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                if not busy or time.monotonic() >= give_up:
                    return not busy
                time.sleep(_PAUSE)
        return False

    def _truncate(self) -> bool:
        self._writer.execute("BEGIN IMMEDIATE")
        try:
            self._checkpoint()
        finally:
            self._writer.execute("ROLLBACK")
        # This one goes on without the write lock if that is taken. The read makes that safe.
        with closing(self._reader.execute(_READ)):
            [(busy, _, _)] = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        return not busy
