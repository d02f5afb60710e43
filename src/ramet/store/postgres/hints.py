"""Telling other processes that there is news, and hearing theirs. Any of it may be lost."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress

from ramet.core.errors import DatabaseError
from ramet.store.postgres.connections import Connection, Pool

# Announcements within this time are merged, since NOTIFY takes a lock on the whole server.
ANNOUNCE_INTERVAL = 0.005
# A NOTIFY that is slow is a sign of load, so the next waits four times as long, up to this.
_LONGEST_INTERVAL = 0.1
# Behind a pooler a listener hears nothing, so changes are looked for this often.
_POOLED_INTERVAL = 0.05
# How soon a listener notices that it should stop or connect again.
_LISTEN_INTERVAL = 0.25


class Hints:
    def __init__(self, pool: Pool, channel: str) -> None:
        self._pool = pool
        self._channel = channel
        # The store has already told its own listeners, so our notifications are marked as ours.
        self._signature = secrets.token_hex(8)
        self._closed = threading.Event()
        self._news = threading.Event()
        self._announcer: threading.Thread | None = None
        self._lock = threading.Lock()

    def watch(self, changed: Callable[[], None]) -> None:
        threading.Thread(
            target=self._watch, args=(changed,), name="ramet-watch", daemon=True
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

    def _notify(self) -> None:
        while self._news.wait():
            self._news.clear()
            last, began = self._closed.is_set(), time.monotonic()
            with suppress(DatabaseError), self._pool.borrow() as connection:
                connection.run(f"NOTIFY \"{self._channel}\", '{self._signature}'".encode())
            if last:
                return
            pause = min(4 * (time.monotonic() - began), _LONGEST_INTERVAL)
            if self._closed.wait(max(pause, ANNOUNCE_INTERVAL)):
                self._news.set()

    def _watch(self, changed: Callable[[], None]) -> None:
        pooled = False
        while not (pooled or self._closed.is_set()):
            with suppress(DatabaseError), closing(self._pool.connect()) as connection:
                # A LISTEN would stay behind on one of the pooler's server connections.
                if not (pooled := connection.pooled):
                    self._listen(connection, changed)
            self._closed.wait(0 if pooled else _LISTEN_INTERVAL)
        while not self._closed.wait(_POOLED_INTERVAL):
            changed()

    def _listen(self, connection: Connection, changed: Callable[[], None]) -> None:
        connection.run(f'LISTEN "{self._channel}"'.encode())
        # For whatever was announced while nobody listened.
        changed()
        while not self._closed.is_set() and connection.generation == self._pool.generation:
            if set(connection.notifications(_LISTEN_INTERVAL)) - {self._signature}:
                changed()
