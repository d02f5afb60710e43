"""Activities that take effect exactly once, in Django's `atomic()`."""

import inspect
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ParamSpec, Protocol, TypeVar, overload

from django import db
from django.db import models
from django.db.transaction import TransactionManagementError, atomic

from ramet.authoring.activities import Activity
from ramet.core.errors import DefinitionError
from ramet.django.connections import fresh_connections
from ramet.transactions import results
from ramet.transactions.database import Database, Unusable, commit_refused, refuse_commit
from ramet.transactions.defining import define

P = ParamSpec("P")
R = TypeVar("R")


class _Decorator(Protocol):
    def __call__(self, function: Callable[P, R], /) -> Activity[P, R]: ...


@overload
def transaction(function: Callable[P, R], /) -> Activity[P, R]: ...
@overload
def transaction(*, using: str = "default", **options: Any) -> _Decorator: ...
def transaction(
    function: Callable[..., Any] | None = None, /, *, using: str = "default", **options: Any
) -> Any:
    """Make an activity that takes effect exactly once. It takes `@ramet.activity`'s keywords.

    The function, and its undo, run in `atomic(using)`.
    """

    def backend_for(function: Callable[..., Any]) -> _Backend:
        if inspect.iscoroutinefunction(function):
            raise DefinitionError(
                f"{function.__name__} must be a plain `def`, since Django's atomic() is not async"
            )
        return _Backend(using)

    return define(function, options, backend_for, takes_session=False)


def create_results_table(connection: Any) -> None:
    """Unless it exists. It is no model, so that an application without this app can have it."""
    if results.TABLE in connection.introspection.table_names():
        return
    fields = {
        "name": models.CharField(max_length=results.NAME_LENGTH),
        "number": models.BigIntegerField(),
        "text": models.TextField(),
    }
    columns = ", ".join(
        f"{name} {fields[kind].db_type(connection)}{'' if nullable else ' NOT NULL'}"
        for name, kind, nullable in results.COLUMNS
    )
    with connection.cursor() as cursor:
        key = results.COLUMNS[0].name
        cursor.execute(f"CREATE TABLE {results.TABLE} ({columns}, PRIMARY KEY ({key}))")


@dataclass(frozen=True, slots=True)
class _Backend:
    alias: str
    is_async: bool = False
    table_advice: str = 'Add "ramet.django" to INSTALLED_APPS, and run `manage.py migrate`.'

    def use(self, resources: Mapping[Any, Any], work: Callable[[Database], Any]) -> Any:
        if self.alias not in db.connections.settings:
            raise Unusable(f"settings.DATABASES has no {self.alias!r}.")
        connection = db.connections[self.alias]
        if connection.in_atomic_block or not connection.settings_dict["AUTOCOMMIT"]:
            raise Unusable(
                "its connection is already in a transaction, so it could not commit. Turn "
                "AUTOCOMMIT on, and take atomic() out of the middleware."
            )
        with fresh_connections():
            return work(_Database(connection))


class _Database:
    def __init__(self, connection: Any) -> None:
        self.vendor: str = connection.vendor
        self._connection = connection

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with atomic(self._connection.alias):
            yield

    def execute(self, sql: str, **values: Any) -> int:
        with self._connection.cursor() as cursor:
            cursor.execute(_for_django(sql), values or None)
            return int(cursor.rowcount)

    def query(self, sql: str, **values: Any) -> Sequence[Sequence[Any]]:
        with self._connection.cursor() as cursor:
            cursor.execute(_for_django(sql), values or None)
            return list(cursor.fetchall())

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        try:
            with self._connection.execute_wrapper(_refuse_commit):
                value = function(*args, **kwargs)
        except TransactionManagementError as error:
            if "forbidden when an 'atomic' block is active" in str(error):
                raise commit_refused() from error
            raise
        if inspect.iscoroutine(value):
            value.close()
            raise TypeError(f"{function.__name__} returned a coroutine, which atomic() cannot run")
        # SQLite would now commit each statement, the result's too, before anything noticed.
        if self.vendor == "sqlite" and not self._connection.connection.in_transaction:
            raise commit_refused()
        return value

    def savepoint(self) -> Callable[[], object]:
        name = self._connection.savepoint()
        return lambda: self._connection.savepoint_commit(name)

    def has_table(self) -> bool:
        return results.TABLE in self._connection.introspection.table_names()

    def create_table(self) -> None:
        create_results_table(self._connection)

    def is_duplicate(self, error: Exception) -> bool:
        return isinstance(error, db.IntegrityError)

    def drivers_error(self, error: Exception) -> BaseException | None:
        return error.__cause__ if isinstance(error, db.Error) else None

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


def _for_django(sql: str) -> str:
    return re.sub(r":(\w+)", r"%(\1)s", sql)


def _refuse_commit(execute: Callable[..., Any], sql: object, *rest: Any) -> Any:
    refuse_commit(sql)
    return execute(sql, *rest)
