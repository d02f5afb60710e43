"""The store: a database that is open. An older format is read as it is, until the first write."""

import os
import re
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Self, TypeVar, cast

from ramet.core.errors import DatabaseError, UsageError
from ramet.core.stored.keys import root_key, root_key_after
from ramet.store import borrowed, leases, migrating
from ramet.store.driver import Conflict, Driver, Row, Transaction, Unavailable
from ramet.store.migrating import NewerFormat
from ramet.store.older_format import as_current_format
from ramet.store.schema import FORMAT
from ramet.store.sqlite import MEMORY, SQLite

if TYPE_CHECKING:
    from ramet.store.postgres import Postgres

P = ParamSpec("P")
T = TypeVar("T")

Location = str | os.PathLike[str]
Listener = Callable[[Collection[str]], None]

# How long to wait for a database that is locked, or for another process that is migrating it.
_OPEN_PATIENCE = 60.0
# Every format has to accept these, since they are how a worker hands its work to a newer release.
_FOR_ANY_FORMAT = (leases.renew, leases.unsubscribe, leases.leave)


class Store:
    """Runs the functions of this package's other modules, each in one transaction.

    A simulation passes its own `monotonic` and `random_bits`.
    """

    def __init__(
        self,
        driver: Driver,
        *,
        format: int = FORMAT,
        monotonic: Callable[[], float] = time.monotonic,
        random_bits: Callable[[int], int] = secrets.randbits,
    ) -> None:
        self.driver = driver
        self.format = format
        # Set once a newer release is found to have migrated the database.
        self.outdated: NewerFormat | None = None
        # Whether a write is mostly a wait, which leaves this process free to compute.
        self.has_server = not isinstance(driver, SQLite)
        self.now = driver.now
        self.monotonic = monotonic
        self._random_bits = random_bits
        self._listeners: tuple[Listener, ...] = ()
        self._watching = False
        self._lock = threading.Lock()
        self._last_key = ""
        # What the server last said that it is: see `identify`.
        self.identity: Row | None = None

    @classmethod
    def open(cls, location: Location, *, create: bool = True) -> Self:
        driver = _driver_for(os.fspath(location), create)
        try:
            if not isinstance(driver, SQLite):
                # A server that cannot be reached at the start is a mistake, not an outage.
                with driver.reading():
                    pass
            return cls(driver, format=_patiently(_format_on_opening, driver, create))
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
        if self.format < FORMAT:
            self.check_format()
        try:
            with self.driver.reading() as tx:
                current = tx if self.format == FORMAT else as_current_format(tx)
                return function(current, *args, **kwargs)
        except Unavailable:
            raise
        except (DatabaseError, ValueError) as error:
            # A missing column, or an event that cannot be decoded: the format may be the cause.
            read_as = self.format
            self.check_format()
            if self.format != read_as:
                return self.read(function, *args, **kwargs)
            if read_as < FORMAT and isinstance(error, DatabaseError):
                raise DatabaseError(
                    f"{error}. The database has format {read_as}, and this may need format "
                    f"{FORMAT}. Stop the older release's workers, and run `ramet migrate`."
                ) from error
            raise

    def write(
        self,
        function: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        with self.driver.writing() if function in _FOR_ANY_FORMAT else self._writing() as tx:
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
                with self._writing() as tx:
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

    def identify(self) -> None:
        """Ask a server which database this is, for `borrow` to compare with."""
        with self.driver.reading() as tx:
            [self.identity] = tx.query(borrowed.IDENTIFY_POSTGRES)

    def borrow(self, lent: borrowed.Lent) -> AbstractContextManager[Transaction]:
        """A transaction that is part of the one which an application has open on this database."""
        driver = self.driver
        if not isinstance(driver, SQLite):
            assert self.identity is not None
            return borrowed.in_postgres(lent, cast("Postgres", driver).schema, self.identity)
        if driver.name == MEMORY:
            raise UsageError(
                "within() cannot be used in an Env, or on any database in memory, since no "
                "connection of the application's can reach it. Run a Worker on a temporary file."
            )
        return borrowed.in_sqlite(lent, driver.path)

    def migrate(self) -> None:
        """Bring the database to this release's format. Raises while older workers run on it."""
        if self.format < FORMAT:
            _patiently(migrating.migrate, self.driver)
            self.format = FORMAT

    def check_format(self) -> None:
        """Raises `NewerFormat` if a newer release has migrated the database."""
        try:
            with self.driver.reading() as tx:
                self.format = migrating.stored_format(tx, self.driver.name)
        except NewerFormat as error:
            self.outdated = error
            raise

    def new_key(self) -> str:
        """Each is greater than the last, so that starts within a millisecond keep their order."""
        with self._lock:
            key, last = root_key(self.now(), self._random_bits(63)), self._last_key
            if key <= last:
                key = root_key_after(last, self._random_bits(40))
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

    @contextmanager
    def _writing(self) -> Iterator[Transaction]:
        self.migrate()
        try:
            with self.driver.writing() as tx:
                migrating.expect_current(tx)
                yield tx
        except Conflict:
            self.check_format()
            raise

    def _tell_listeners(self, closed: Collection[str] = ()) -> None:
        for listener in self._listeners:
            listener(closed)


def _patiently(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    give_up = time.monotonic() + _OPEN_PATIENCE
    while time.monotonic() < give_up:
        with suppress(Unavailable):
            return function(*args, **kwargs)
        time.sleep(0.05)
    return function(*args, **kwargs)


def _format_on_opening(driver: Driver, create: bool) -> int:
    shared = isinstance(driver, SQLite) and driver.shared
    with driver.reading() as tx:
        found = migrating.format_of(tx, driver.name, shared=shared)
    if not found and not create:
        raise DatabaseError(
            f"{driver.name} is not a Ramet database: it has no tables of ours. `ramet migrate` "
            "makes them."
        )
    return found or migrating.create(driver, shared=shared)


def _driver_for(location: str, create: bool) -> Driver:
    scheme, separator, rest = location.partition("://")
    if not separator:
        if re.search(r"(?i)^postgres(ql)?:|\b(password|host|dbname)=", location):
            # The address is left out of the error, since it may hold a password.
            raise DatabaseError("a PostgreSQL database is given as a URL that begins postgresql://")
        if not location:
            raise DatabaseError("the name of the database is empty")
        return SQLite(location, create=create)
    if scheme == "sqlite" and rest.startswith("/") and len(rest) > 1:
        path, has_option, shared = rest[1:].partition("?shared=")
        if has_option and not (path and shared in ("true", "false")):
            raise DatabaseError("a shared SQLite file is given as sqlite:///path?shared=true")
        return SQLite(path, create=create, shared=shared == "true")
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
