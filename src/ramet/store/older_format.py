"""Reading a database of format 1 with this release's queries, and without changing it."""

import dataclasses
import functools
import re
from collections.abc import Callable
from typing import Any, cast

from ramet.store.driver import Transaction
from ramet.store.query import Query
from ramet.store.schema import FORMAT_1_STAND_INS

_TABLE = re.compile(rf"({'|'.join(FORMAT_1_STAND_INS)})\b")


def as_current_format(tx: Transaction) -> Transaction:
    return cast(Transaction, _WithStandIns(tx))


class _WithStandIns:
    """A transaction that passes each call on, with stand-ins in the SQL among its arguments."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx

    def __getattr__(self, name: str) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            # The SQL comes first, or after a page's limit. What follows it may be users' text.
            rewritten = list(arguments)
            for place, argument in enumerate(arguments):
                if isinstance(argument, Query | str):
                    rewritten[place] = _rewrite(argument)
                    break
            return getattr(self._tx, name)(*rewritten)

        return call


@functools.lru_cache(maxsize=256)
def _rewrite(sql: Query | str) -> Query | str:
    def replace(text: str) -> str:
        return _TABLE.sub(lambda match: FORMAT_1_STAND_INS[match[0]], text)

    if isinstance(sql, str):
        return replace(sql)
    postgres = sql.postgres and replace(sql.postgres)
    return dataclasses.replace(sql, sql=replace(sql.sql), postgres=postgres)
