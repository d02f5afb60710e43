"""Transactions with the settings that Ramet depends on."""

import functools
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ramet.core.errors import DatabaseError
from ramet.store.db.postgres.address import parse
from ramet.store.db.postgres.connections import Connection, NoReply, Pool, TooSlow
from ramet.store.db.postgres.hints import Hints
from ramet.store.db.postgres.transactions import Transaction

# Each transaction sets all that it depends on, since a server, a role or a pooler may have others.
# The isolation level must come before any query. The rest are one statement, which can be prepared.
_ISOLATION = b"SET LOCAL transaction_isolation = 'read committed';"
_SETTINGS = b"""SELECT set_config('statement_timeout', '%d', true),
    -- Below 1, times would be rounded on their way to us, and replays would differ.
    set_config('extra_float_digits', '3', true),
    -- Every statement is written for an index. Statistics are no guide, since a queue goes from
    -- empty to huge between two analyses. Plain index scans also mark dead entries for the next.
    set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true),
    set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)"""
_WRITE_SETTINGS = b""", set_config('ramet.conflict', 'off', true),
    -- Without these a frozen worker would keep its locks, and nobody could take over from it.
    -- The last is for one that froze while it was being sent a long reply.
    set_config('lock_timeout', '%d', true),
    set_config('idle_in_transaction_session_timeout', '%d', true),
    set_config('tcp_user_timeout', '%d', true),
    -- With this off, a crash would lose commits whose activities have already run.
    CASE current_setting('synchronous_commit')
        WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END"""
# A read holds no locks, so its limit does not depend on a lease.
_READ_LIMIT = 15.0
# Our deadline is this much later than the server's limit, so that a live server answers first.
_REPLY_MARGIN = 2.0
# A statement that is simply long would never get through. So after a time-out the limit on
# statements doubles, for this many seconds and up to this many times its usual value.
_STRETCH_LIFE = 300.0
_MAX_STRETCH = 64
# Silence may be a long message or a dead link. For the latter's sake it stretches the limit less.
_MAX_STRETCH_BY_SILENCE = 4


class Postgres:
    def __init__(self, url: str) -> None:
        address = parse(url)
        self.name = address.name
        self.patience = 5.0
        self.schema = address.schema
        self._pool = Pool(address)
        self._hints = Hints(self._pool, address.schema)
        self.watch = self._hints.watch
        self.announce = self._hints.announce
        self._stretch, self._stretch_until = 1, 0.0

    def now(self) -> float:
        return time.monotonic() + self._pool.clock_offset

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._borrow(_READ_LIMIT) as (connection, limit):
            settings = _ISOLATION + connection.prepared(_SETTINGS % limit, 0)
            yield Transaction(connection, self.schema, settings, writes=False)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        with self._borrow(3 * self.patience) as (connection, limit):
            text = _settings_for_write(limit, int(self.patience * 1000))
            settings = _ISOLATION + connection.prepared(text, 0)
            tx = Transaction(connection, self.schema, settings, writes=True)
            try:
                yield tx
                tx.commit()
            finally:
                if connection.in_transaction and not connection.broken:
                    with suppress(DatabaseError):
                        connection.run(b"ROLLBACK")

    def erase_deleted(self) -> None:
        """That is up to the server's vacuum."""

    def close(self) -> None:
        self._hints.close()
        self._pool.close()

    @contextmanager
    def _borrow(self, usual_limit: float) -> Iterator[tuple[Connection, int]]:
        """A connection with our deadline set, and the server's limit on a statement in ms."""
        stretch = self._stretch if time.monotonic() < self._stretch_until else 1
        with self._pool.borrow() as connection:
            connection.deadline = usual_limit * stretch + _REPLY_MARGIN
            try:
                yield connection, int(usual_limit * stretch * 1000)
            except (TooSlow, NoReply) as error:
                most = _MAX_STRETCH if isinstance(error, TooSlow) else _MAX_STRETCH_BY_SILENCE
                self._stretch = max(stretch, min(2 * stretch, most))
                self._stretch_until = time.monotonic() + _STRETCH_LIFE
                raise


@functools.lru_cache(maxsize=64)
def _settings_for_write(limit: int, patience: int) -> bytes:
    return _SETTINGS % limit + _WRITE_SETTINGS % (patience, 2 * patience, 2 * patience)
