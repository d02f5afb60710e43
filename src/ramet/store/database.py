"""The store: a database that is open, and in the current format."""

import os
import re
import secrets
import threading
import time
from collections.abc import Callable, Collection
from concurrent.futures import Future
from contextlib import suppress
from typing import Concatenate, ParamSpec, Self, TypeVar

from ramet.core.errors import DatabaseError
from ramet.core.stored.keys import root_key
from ramet.store import schema
from ramet.store.driver import Driver, Transaction, Unavailable
from ramet.store.sqlite import SQLite

P = ParamSpec("P")
T = TypeVar("T")

Location = str | os.PathLike[str]
Listener = Callable[[Collection[str]], None]

# How long to wait for a database that is locked, or for another process that is migrating it.
_OPEN_PATIENCE = 60.0


class Store:
    """Runs the functions of this package's other modules, each in one transaction.

    A simulation passes its own `monotonic` and `random_bits`.
    """

    def __init__(
        self,
        driver: Driver,
        *,
        monotonic: Callable[[], float] = time.monotonic,
        random_bits: Callable[[int], int] = secrets.randbits,
    ) -> None:
        self.driver = driver
        # Whether a write is mostly a wait, which leaves this process free to compute.
        self.has_server = not isinstance(driver, SQLite)
        self.now = driver.now
        self.monotonic = monotonic
        self._random_bits = random_bits
        self._listeners: tuple[Listener, ...] = ()
        self._watching = False
        self._lock = threading.Lock()
        self._last_key = ""

    @classmethod
    def open(cls, location: Location, *, create: bool = True) -> Self:
        driver = _driver_for(os.fspath(location), create)
        try:
            if not isinstance(driver, SQLite):
                # A server that cannot be reached at the start is a mistake, not an outage.
                with driver.reading():
                    pass
            give_up = time.monotonic() + _OPEN_PATIENCE
            while time.monotonic() < give_up:
                with suppress(Unavailable):
                    schema.migrate(driver, create=create)
                    return cls(driver)
                time.sleep(0.05)
            schema.migrate(driver, create=create)
            return cls(driver)
        except BaseException:
            driver.close()
            raise

    def read(
        self,
        function: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        with self.driver.reading() as tx:
            return function(tx, *args, **kwargs)

    def write(
        self,
        function: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        with self.driver.writing() as tx:
            return function(tx, *args, **kwargs)

    def write_aside(
        self, function: Callable[[Transaction, T], None], argument: T
    ) -> Callable[[], float]:
        """Write on another thread, and return as soon as only the commit is left to do.

        The result waits for that. It returns how long the write took, or raises its error.
        """
        only_commit_left, took = threading.Event(), Future[float]()

        def write() -> None:
            began = self.monotonic()
            try:
                with self.driver.writing() as tx:
                    function(tx, argument)
                    only_commit_left.set()
                took.set_result(self.monotonic() - began)
            except BaseException as error:
                took.set_exception(error)
                only_commit_left.set()

        try:
            threading.Thread(target=write, name="ramet-commit", daemon=True).start()
        except RuntimeError:  # The system has no more threads.
            write()
        only_commit_left.wait()
        return took.result

    def new_key(self) -> str:
        """Each is greater than the last, so that starts within a millisecond keep their order."""
        with self._lock:
            key, last = root_key(self.now(), self._random_bits(63)), self._last_key
            if key <= last:
                key = f"{int(last, 16) + 1 + self._random_bits(40):0{len(last)}x}"
            self._last_key = key
            return key

    def listen(self, listener: Listener) -> None:
        """Have `listener` called, from any thread, when there may be news. It is only a hint."""
        with self._lock:
            self._listeners += (listener,)
            if not self._watching:
                self._watching = True
                self.driver.watch(self._tell_listeners)

    def unlisten(self, listener: Listener) -> None:
        with self._lock:
            self._listeners = tuple(each for each in self._listeners if each != listener)

    def announce(self, closed: Collection[str] = ()) -> None:
        """With `closed`, the only news is that these instances have closed."""
        self._tell_listeners(closed)
        self.driver.announce()

    def close(self) -> None:
        self._listeners = ()
        self.driver.close()

    def _tell_listeners(self, closed: Collection[str] = ()) -> None:
        for listener in self._listeners:
            listener(closed)


def _driver_for(location: str, create: bool) -> Driver:
    scheme, separator, rest = location.partition("://")
    if not separator:
        if re.search(r"(?i)^postgres(ql)?:|\b(password|host|dbname)=", location):
            # It is not repeated, since it may hold a password.
            raise DatabaseError("a PostgreSQL database is given as a URL that begins postgresql://")
        if not location:
            raise DatabaseError("the name of the database is empty")
        return SQLite(location, create=create)
    if scheme == "sqlite" and rest.startswith("/") and len(rest) > 1:
        return SQLite(rest[1:], create=create)
    if scheme not in ("postgresql", "postgres"):
        raise DatabaseError(
            f"a database is a path, sqlite:///path or postgresql://..., but this one begins {scheme}://"
        )
    try:
        from ramet.store.postgres import Postgres
    except ImportError:
        raise DatabaseError(
            "PostgreSQL needs psycopg. Install Ramet with its `postgres` extra, or run "
            "`pip install 'psycopg[binary]'`."
        ) from None
    return Postgres(location)
