"""Reading a database of format 1 with this release's queries, and without changing it."""

import dataclasses
import functools
import re
from collections.abc import Callable
from typing import Any, cast

from ramet.store.driver import Transaction
from ramet.store.query import Query
from ramet.store.schema import FORMAT_1_STAND_INS

# A table, and its alias if it has one. Our keywords are in capitals, and our aliases are not.
_TABLE = re.compile(rf"({'|'.join(FORMAT_1_STAND_INS)})\b(?:\s+(?:AS\s+)?([a-z]\w*))?")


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
        return _TABLE.sub(_stand_in, text)

    if isinstance(sql, str):
        return replace(sql)
    postgres = sql.postgres and replace(sql.postgres)
    return dataclasses.replace(sql, sql=replace(sql.sql), postgres=postgres)


def _stand_in(match: re.Match[str]) -> str:
    table, alias = match.groups()
    return f"({FORMAT_1_STAND_INS[table]}) AS {alias or table.removeprefix('@')}"
