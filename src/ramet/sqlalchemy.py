"""Activities that take effect exactly once, in a transaction of SQLAlchemy's."""

import asyncio
import inspect
import time
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, overload

try:
    import sqlalchemy as sa
    from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, AsyncSession
    from sqlalchemy.orm import Session
    from sqlalchemy.util import await_only
except ImportError as error:
    raise ImportError("ramet.sqlalchemy needs `pip install 'ramet[sqlalchemy]'`") from error

from ramet.authoring.activities import Activity
from ramet.transactions import results
from ramet.transactions.database import Database, Unusable, commit_refused, refuse_commit
from ramet.transactions.defining import define

__all__ = ["results_table", "transaction"]

P = ParamSpec("P")
R = TypeVar("R")

_SAVEPOINT = "ramet_transaction"


class _Decorator(Protocol):
    @overload
    def __call__(
        self, function: Callable[Concatenate[AsyncSession, P], Coroutine[Any, Any, R]], /
    ) -> Activity[P, R]: ...
    @overload
    def __call__(self, function: Callable[Concatenate[Session, P], R], /) -> Activity[P, R]: ...


@overload
def transaction(
    function: Callable[Concatenate[AsyncSession, P], Coroutine[Any, Any, R]], /
) -> Activity[P, R]: ...
@overload
def transaction(function: Callable[Concatenate[Session, P], R], /) -> Activity[P, R]: ...
@overload
def transaction(**options: Any) -> _Decorator: ...
def transaction(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """Make an activity that takes effect exactly once. It takes `@ramet.activity`'s keywords.

    The function, and its undo, get a session before their other parameters, and must not commit.
    The engine is the worker's resource `Engine`, or `AsyncEngine` for an `async def`.
    """
    return define(
        function, options, lambda f: _Backend(inspect.iscoroutinefunction(f)), takes_session=True
    )


def results_table(metadata: sa.MetaData) -> sa.Table:
    """Add the table of results to an application's metadata, for `create_all` and Alembic."""
    from sqlalchemy.dialects.mysql import LONGTEXT

    types: dict[str, sa.types.TypeEngine[Any]] = {
        "name": sa.String(results.NAME_LENGTH),
        "number": sa.BigInteger(),
        "text": sa.Text().with_variant(LONGTEXT(), "mysql", "mariadb"),
    }
    columns = [
        sa.Column(name, types[kind], nullable=nullable, primary_key=not position)
        for position, (name, kind, nullable) in enumerate(results.COLUMNS)
    ]
    # Ramet's SQL names no schema, so the table must not take the metadata's.
    return sa.Table(results.TABLE, metadata, *columns, schema=sa.BLANK_SCHEMA, keep_existing=True)


@dataclass(frozen=True, slots=True)
class _Backend:
    is_async: bool
    table_advice: str = "Add ramet.sqlalchemy.results_table(metadata) to your own migrations."

    def use(self, resources: Mapping[Any, Any], work: Callable[[Database], Any]) -> Any:
        kind = AsyncEngine if self.is_async else sa.Engine
        engine = resources.get(kind)
        if not isinstance(engine, kind):
            name = kind.__name__
            raise Unusable(f"there is no {name}. Give the worker `resources={{{name}: engine}}`.")
        if isinstance(engine, AsyncEngine):
            return _use_on_loop(engine, work)
        assert isinstance(engine, sa.Engine)
        with engine.connect() as connection:
            return work(_Database(connection, None))


async def _use_on_loop(engine: AsyncEngine, work: Callable[[Database], R]) -> R:
    async with engine.connect() as outer:
        return await outer.run_sync(lambda connection: work(_Database(connection, outer)))


class _Database:
    """With `outer`, it runs in SQLAlchemy's greenlet, where `await_only` waits on the loop."""

    def __init__(self, connection: sa.Connection, outer: AsyncConnection | None) -> None:
        self.vendor = connection.dialect.name
        self._connection = connection
        self._outer = outer

    @contextmanager
    def transaction(self) -> Iterator[None]:
        connection = self._connection
        try:
            connection.begin()
            pooled = connection.connection
            if getattr(pooled.dbapi_connection, "autocommit", False) is True:
                raise Unusable("its engine is in AUTOCOMMIT. Give it one that has transactions.")
            # sqlite3 begins only before some statements, and with some settings never.
            if self.vendor == "sqlite" and not getattr(
                pooled.driver_connection, "in_transaction", 1
            ):
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
            connection.commit()
        except BaseException:
            self._roll_back()
            raise

    def _roll_back(self) -> None:
        connection = self._connection
        connection.rollback()
        # After a commit has failed SQLAlchemy sends no rollback, and SQLite's transaction is open.
        if not connection.invalidated:
            try:
                connection.connection.rollback()
            except Exception as error:
                connection.invalidate(error)

    def execute(self, sql: str, **values: Any) -> int:
        return self._connection.execute(sa.text(sql), values).rowcount

    def query(self, sql: str, **values: Any) -> Sequence[Sequence[Any]]:
        return self._connection.execute(sa.text(sql), values).all()

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        # In this mode closing the session leaves the transaction open.
        options: Any = {"join_transaction_mode": "rollback_only", "expire_on_commit": False}
        given = (
            AsyncSession(self._outer, **options)
            if self._outer
            else Session(self._connection, **options)
        )
        session = given.sync_session if isinstance(given, AsyncSession) else given
        sa.event.listen(session, "before_commit", _refuse_sessions_commit)
        guards: dict[str, Callable[..., None]] = {
            "commit": _refuse_connections_commit,
            "before_cursor_execute": lambda _, cursor, sql, *rest: refuse_commit(sql),
        }
        for name, guard in guards.items():
            sa.event.listen(self._connection, name, guard)
        try:
            with session:
                value = function(given, *args, **kwargs)
                if self._outer:
                    value = await_only(value)
                elif inspect.iscoroutine(value):
                    value.close()
                    raise TypeError(f"{function.__name__} returned a coroutine: use `async def`")
                if session.in_nested_transaction():
                    raise RuntimeError(f"{function.__name__} left a begin_nested() open")
                session.flush()
                return value
        finally:
            for name, guard in guards.items():
                sa.event.remove(self._connection, name, guard)

    def savepoint(self) -> Callable[[], object]:
        # By the dialect, since a session would take one of the connection's for its own.
        connection, dialect = self._connection, self._connection.dialect
        dialect.do_savepoint(connection, _SAVEPOINT)
        return lambda: dialect.do_release_savepoint(connection, _SAVEPOINT)

    def has_table(self) -> bool:
        with self.transaction():
            return sa.inspect(self._connection).has_table(results.TABLE)

    def create_table(self) -> None:
        with self.transaction():
            results_table(sa.MetaData()).create(self._connection, checkfirst=True)

    def is_duplicate(self, error: Exception) -> bool:
        return isinstance(error, sa.exc.IntegrityError)

    def drivers_error(self, error: Exception) -> BaseException | None:
        return error.orig if isinstance(error, sa.exc.DBAPIError) else None

    def sleep(self, seconds: float) -> None:
        if self._outer:
            await_only(asyncio.sleep(seconds))
        else:
            time.sleep(seconds)


def _refuse_sessions_commit(session: Session) -> None:
    if not session.in_nested_transaction():
        raise commit_refused()


def _refuse_connections_commit(connection: sa.Connection) -> None:
    raise commit_refused()
