"""The store: a database that is open. A write migrates an older format, and a read refuses it."""

import os
import re
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar, cast

from ramet.core.errors import DatabaseError, UsageError
from ramet.core.stored.keys import root_key, root_key_after
from ramet.store.commit import commits
from ramet.store.copying.marks import InCopy
from ramet.store.db.driver import Conflict, DiskFull, Driver, Row, Transaction, Unavailable
from ramet.store.db.sqlite import MEMORY, SQLite
from ramet.store.encryption import known_keys
from ramet.store.encryption.keys import Keys
from ramet.store.encryption.sealer import GIVE_KEYS, Sealer, using
from ramet.store.format import migrating
from ramet.store.format.migrating import NewerFormat
from ramet.store.format.schema import FORMAT
from ramet.store.within import borrowed
from ramet.store.work import leases

if TYPE_CHECKING:
    from ramet.store.db.postgres import Postgres

P = ParamSpec("P")
T = TypeVar("T")

Location = str | os.PathLike[str]
Listener = Callable[[Collection[str]], None]

# How long to wait for a database that is locked, or for another process that is migrating it.
_SQLITE_FORMS = (
    "an SQLite file is given as a path, as sqlite:///path, or as sqlite:///path?shared=true. "
    "There is no other option."
)
_OPEN_PATIENCE = 60.0
# Every format has to accept these, since they are how a worker hands its work to a newer release.
_FOR_ANY_FORMAT: Collection[object] = (leases.renew, leases.unsubscribe, leases.leave)


class Store:
    """Runs the functions of this package's other modules, each in one transaction.

    A simulation passes its own `monotonic` and `random_bits`.
    """

    def __init__(
        self,
        driver: Driver,
        *,
        format: int = FORMAT,
        keys: Keys | None = None,
        monotonic: Callable[[], float] = time.monotonic,
        random_bits: Callable[[int], int] = secrets.randbits,
    ) -> None:
        self.driver = driver
        self.format = format
        # Set once a newer release is found to have migrated the database, or a copy has marked it;
        # or, for a worker without keys, once it is found to be encrypted.
        self.outdated: DatabaseError | None = None
        # `None` for as long as values are stored in clear.
        self.sealer = None if keys is None else Sealer(keys)
        # Keys that the database has yet to be told of. Only a write does that, as with a migration.
        self._new_keys = keys
        self._needs_keys = False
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
    def open(cls, location: Location, *, create: bool = True, keys: Keys | None = None) -> Self:
        driver = driver_for(location, create)
        try:
            if not isinstance(driver, SQLite):
                # A server that cannot be reached at the start is a mistake, not an outage.
                with driver.reading():
                    pass
            meta = patiently(_meta_on_opening, driver, create, keys)
            store = cls(driver, keys=keys)
            store._note(meta)
            return store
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
            self._refuse_unless_migrated()
        try:
            with self.driver.reading() as tx:
                if self.sealer is None:
                    return function(tx, *args, **kwargs)
                with using(self.sealer):
                    return function(tx, *args, **kwargs)
        except Unavailable:
            raise
        except (DatabaseError, ValueError):
            # A missing column, or an event that cannot be decoded: a newer format may be the cause.
            self.check_format()
            raise

    def write(
        self,
        function: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        sealer = self.sealer
        try:
            if function not in _FOR_ANY_FORMAT:
                return self._write(function, args, kwargs)
            with self.driver.writing() as tx:
                return function(tx, *args, **kwargs)
        except Conflict:
            if self.sealer is sealer:
                raise
        # The database has turned out to be encrypted.
        return self.write(function, *args, **kwargs)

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
                self._write(function, (argument,), {}, only_commit_left)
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

    @contextmanager
    def borrow(self, lent: borrowed.Lent) -> Iterator[tuple[Transaction, int]]:
        """A transaction that is part of the one which an application has open on this database.

        It comes with the format that it sees.
        """
        with self._borrow(lent) as tx:
            meta = known_keys.read(tx)
            found = migrating.format_in(meta, self.driver.name)
            self._note_encryption(meta)
            if self._new_keys is not None and known_keys.ENCRYPTED not in meta:
                raise DatabaseError(
                    f"{self.driver.name} is not encrypted yet, and within() does not turn that on "
                    "inside your transaction. Start a worker, or run `ramet migrate`, with keys."
                )
            with using(self.sealer):
                yield tx, found

    def _borrow(self, lent: borrowed.Lent) -> AbstractContextManager[Transaction]:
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
        """Bring the database to this release's format. Raises while older workers run on it.

        With keys, it is encrypted from here on.
        """
        if self.format < FORMAT:
            patiently(migrating.migrate, self.driver)
            self.format = FORMAT
        if (keys := self._new_keys) is not None:
            with self.driver.writing() as tx:
                migrating.stored_format(tx, self.driver.name)
                known_keys.add(tx, keys)
                self._note_digest_key(known_keys.read(tx), keys)
            self._new_keys = None

    def require_keys(self) -> None:
        """For a worker: without keys it must stop, now or whenever the database is encrypted."""
        self._needs_keys = True
        self._check_keys()

    def check_format(self) -> None:
        """Raises `NewerFormat` if a newer release has migrated the database, or `InCopy`."""
        try:
            with self.driver.reading() as tx:
                self._note(known_keys.read(tx))
        except (NewerFormat, InCopy) as error:
            self.outdated = error
            raise

    def _refuse_unless_migrated(self) -> None:
        """A read never migrates, since that would shut out the release that is still running."""
        self.check_format()
        if self.format < FORMAT:
            raise DatabaseError(
                f"{self.driver.name} has format {self.format}, and this release reads format "
                f"{FORMAT}. Stop the older release's workers, take a backup, and run "
                "`ramet migrate`. The database has not been changed."
            )

    def _note(self, meta: Mapping[str, str]) -> None:
        self.format = migrating.format_in(meta, self.driver.name)
        self._note_encryption(meta)

    def _note_encryption(self, meta: Mapping[str, str]) -> None:
        if self._new_keys is not None:
            known_keys.check(meta, self._new_keys)
            self._note_digest_key(meta, self._new_keys)
        if self.sealer is None and known_keys.ENCRYPTED in meta:
            self.sealer = Sealer(None)
        self._check_keys()

    def _note_digest_key(self, meta: Mapping[str, str], keys: Keys) -> None:
        assert self.sealer is not None
        self.sealer.digest_key = known_keys.digest_key(meta, keys)

    def _check_keys(self) -> None:
        if self._needs_keys and self.sealer is not None and self.sealer.keys is None:
            self.outdated = DatabaseError(
                f"{self.driver.name} is encrypted, and this worker has no keys. {GIVE_KEYS}"
            )
            raise self.outdated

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

    def _write(
        self,
        function: Callable[..., T],
        args: tuple[Any, ...],
        kwargs: Mapping[str, Any],
        only_commit_left: threading.Event | None = None,
    ) -> T:
        self.migrate()
        sealer = self.sealer
        self._check_keys()
        try:
            with self.driver.writing() as tx:
                if function is not commits.commit:
                    migrating.expect_current(tx, in_clear=sealer is None)
                if sealer is None:
                    result = function(tx, *args, **kwargs)
                else:
                    with using(sealer):
                        result = function(tx, *args, **kwargs)
                if only_commit_left is not None:
                    only_commit_left.set()
                return result
        except Unavailable:
            raise
        except (Conflict, DatabaseError):
            self.check_format()
            raise

    def _tell_listeners(self, closed: Collection[str] = ()) -> None:
        for listener in self._listeners:
            listener(closed)


def patiently(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    give_up = time.monotonic() + _OPEN_PATIENCE
    while True:
        try:
            return function(*args, **kwargs)
        except Unavailable as error:
            if isinstance(error, DiskFull) or time.monotonic() > give_up:
                raise
        time.sleep(0.05)


def _meta_on_opening(driver: Driver, create: bool, keys: Keys | None) -> dict[str, str]:
    shared = isinstance(driver, SQLite) and driver.shared
    with driver.reading() as tx:
        if migrating.format_of(tx, driver.name, shared=shared):
            return known_keys.read(tx)
    if not create:
        raise DatabaseError(
            f"{driver.name} is not a Ramet database: it has no tables of ours. `ramet migrate` "
            "makes them."
        )
    is_current = migrating.create(driver, shared=shared) == FORMAT
    if keys is not None and is_current:
        with driver.writing() as tx:
            known_keys.add(tx, keys)
    with driver.reading() as tx:
        return known_keys.read(tx)


def _sqlite(path: str, create: bool, *, shared: bool) -> SQLite:
    if path != path.strip() or re.search(r"[\x00-\x1f]", path):
        raise DatabaseError(
            f"the path {path!r:.200} has a space at one end, or a control character"
        )
    try:
        return SQLite(path, create=create, shared=shared)
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DatabaseError(f"cannot open {path:.200} as a database: {cause}") from None


def driver_for(given: Location, create: bool) -> Driver:
    location = os.fspath(given) if isinstance(given, str | os.PathLike) else None
    if not isinstance(location, str):
        raise DatabaseError(f"a database is a path or a URL, not a {type(given).__name__}")
    scheme, separator, rest = location.partition("://")
    if not separator:
        if re.search(r"(?i)^postgres(ql)?:|\b(password|host|dbname)=", location):
            # The address is left out of the error, since it may hold a password.
            raise DatabaseError("a PostgreSQL database is given as a URL that begins postgresql://")
        if not location:
            raise DatabaseError("the name of the database is empty")
        if isinstance(given, str) and re.search(r"(?i)^(sqlite3?|file):|\?\w+=", location):
            raise DatabaseError(_SQLITE_FORMS)
        return _sqlite(location, create, shared=False)
    if scheme == "sqlite":
        # A question mark that no option's name follows is part of the file's name.
        path, *options = re.split(r"\?(?=\w+(?:[=&]|$))", rest[1:], maxsplit=1)
        if not (rest.startswith("/") and path) or path.startswith("file:"):
            raise DatabaseError(_SQLITE_FORMS)
        if options not in ([], ["shared=true"], ["shared=false"]):
            raise DatabaseError(_SQLITE_FORMS)
        return _sqlite(path, create, shared=options == ["shared=true"])
    if scheme not in ("postgresql", "postgres"):
        raise DatabaseError(
            f"a database is a path, sqlite:///path or postgresql://..., but this one begins {scheme}://"
        )
    try:
        from ramet.store.db.postgres import Postgres
    except ImportError:
        raise DatabaseError(
            "PostgreSQL needs psycopg. Install Ramet with its `postgres` extra, or run "
            "`pip install 'psycopg[binary]'`."
        ) from None
    return Postgres(location)
