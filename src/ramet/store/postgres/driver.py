"""Transactions with the settings that Ramet depends on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ramet.core.errors import DatabaseError
from ramet.store.postgres.address import parse
from ramet.store.postgres.connections import Pool, TooSlow
from ramet.store.postgres.hints import Hints
from ramet.store.postgres.transactions import Transaction

# Every statement is written for an index. Statistics are no guide, since a queue goes from empty
# to huge between two analyses. Plain index scans also mark dead entries, so the next skips them.
_PLANNER = b";".join(
    b"SET LOCAL " + setting
    for setting in (
        b"enable_seqscan = off",
        b"enable_bitmapscan = off",
        b"enable_hashjoin = off",
        b"enable_mergejoin = off",
        b"jit = off",
        b"plan_cache_mode = force_generic_plan",
    )
)
# Without these limits a frozen worker would keep its locks, and nobody could take over from it.
# The last is for one that froze while it was being sent a long reply.
_WRITING = (
    b"SET LOCAL transaction_isolation = 'read committed';"
    b"SET LOCAL lock_timeout = %d;"
    b"SET LOCAL statement_timeout = %d;"
    b"SET LOCAL idle_in_transaction_session_timeout = %d;"
    b"SET LOCAL tcp_user_timeout = %d;" + _PLANNER
)
# A statement that is simply long would never get through. So after a time-out the limit on
# statements doubles, for this many seconds and up to this many times its usual value.
_STRETCH_LIFE = 300.0
_MAX_STRETCH = 64


class Postgres:
    def __init__(self, url: str) -> None:
        address = parse(url)
        self.name = address.name
        self.patience = 5.0
        self._schema = address.schema
        self._pool = Pool(address)
        self._hints = Hints(self._pool, address.schema)
        self.watch = self._hints.watch
        self.announce = self._hints.announce
        self._stretch, self._stretch_until = 1, 0.0

    def now(self) -> float:
        return time.monotonic() + self._pool.clock_offset

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._pool.borrow() as connection:
            yield Transaction(connection, self._schema, _PLANNER, writes=False)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        limit = int(self.patience * 1000)
        stretch = self._stretch if time.monotonic() < self._stretch_until else 1
        settings = _WRITING % (limit, 3 * limit * stretch, 2 * limit, 2 * limit)
        with self._pool.borrow() as connection:
            tx = Transaction(connection, self._schema, settings, writes=True)
            try:
                yield tx
                tx.commit()
            except TooSlow:
                self._stretch = min(2 * stretch, _MAX_STRETCH)
                self._stretch_until = time.monotonic() + _STRETCH_LIFE
                raise
            finally:
                if connection.in_transaction and not connection.broken:
                    with suppress(DatabaseError):
                        connection.run(b"ROLLBACK")

    def close(self) -> None:
        self._hints.close()
        self._pool.close()
