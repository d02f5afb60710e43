"""Named SQL. What is written is what runs, once a driver has filled in these words:

- `?`: a parameter. `@name`: one of our tables.
- `{now}`: the database's clock, in seconds.
- `{length}`: the function that gives the size of a text.
- `{position}`: the function that finds a text in another, counting from 1.
- `{share}`, `{exclusive}`, `{skip}`, `{exclusive_or_skip}`: row locks, which SQLite's single
  writer does not need.
- `{per_row}`: `OFFSET 0` on PostgreSQL, which keeps an `EXISTS` from becoming a join or a hash.
- `{key}`, `{serial}`: column types, for text that sorts by bytes and for a rising id.
- `{churning}`: storage settings for a big table in which a few rows change often.

A term such as `parked + 0 = 0` or `need || ''` keeps both databases from choosing that column's
index where another is better.

PostgreSQL's planner goes by statistics, and a queue grows from nothing to huge between two
analyses. When it believes that a table is tiny, it reads all of it for each row of a batch. So we
say "the rows with these keys" only in forms that leave it no choice but to look them up. There are
three, and the functions at the end of this module write them for both databases.
"""

import re
from dataclasses import KW_ONLY, dataclass
from enum import Flag, auto


class Why(Flag):
    """Why a statement has a text of its own for PostgreSQL."""

    # It needs a variant of `look_up`, such as a search with an order or a limit.
    LATERAL = auto()
    # It needs a variant of `equals`.
    ONE_WAY_JOIN = auto()
    # It takes row locks or skips locked rows, which SQLite's single writer does not need.
    ROW_LOCKS = auto()
    # A condition that is always true keeps an index from being read whole for its second column.
    PARTIAL_INDEX = auto()
    # Changing a column of a unique index shuts out even `{share}`, unless the index is partial.
    WEAKER_LOCK = auto()
    # An index has no prefix on SQLite, and is in our schema on PostgreSQL. There, a table's new
    # name is given without the schema.
    SCHEMA = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Query:
    sql: str
    _: KW_ONLY
    # For a statement that is given rows: their columns, like `a text, b int8`. It reads them as
    # the table `r`.
    rows: str = ""
    # What PostgreSQL runs in place of `sql`, with the same parameters and the same result.
    postgres: str | None = None
    why: Why | None = None
    # Whether it is built from a caller's filters. Its plan then depends on their values.
    is_built: bool = False

    def __post_init__(self) -> None:
        if (self.postgres is None) != (self.why is None):
            raise TypeError("a query's version for PostgreSQL and its reason go together")


# The SQLite text of a statement with rows that only PostgreSQL needs. It may be skipped.
NOTHING = "SELECT 1 FROM r WHERE false"

# Plain text is for tests, migrations and filters that are built at run time.
Statement = Query | str


def text_of(statement: Statement, *, postgres: bool) -> str:
    """One database's text of a statement, with the words in braces still to be filled in."""
    if isinstance(statement, Query):
        statement = (postgres and statement.postgres) or statement.sql
    return re.sub("«(.*?)¦(.*?)»", r"\2" if postgres else r"\1", statement, flags=re.DOTALL)


def either(sqlite: str, postgres: str) -> str:
    """A piece of SQL that carries both texts until `text_of` chooses. Pieces cannot be nested."""
    return f"«{sqlite}¦{postgres}»"


def among(column: str, select: str) -> str:
    """The condition `column IN (select)`.

    On PostgreSQL, `IN` may become a join that reads the table. An array is computed once and then
    looked up, which also keeps SKIP LOCKED from taking more than its LIMIT.
    """
    return f"{column} {either('IN (', '= ANY(ARRAY(')}{select}{either(')', '))')}"


def in_rows(column: str) -> str:
    """The condition that `column` has one of the values of the same column of `r`."""
    return among(column, f"SELECT {column} FROM r")


def look_up(table: str, condition: str, columns: str = "*") -> str:
    """A join that searches `table`, such as `@tasks t`, once for each row of what precedes it.

    SQLite runs a CROSS JOIN in the order written. PostgreSQL does so only for a LATERAL subquery,
    which OFFSET 0 keeps it from merging into the join.
    """
    _, alias = table.split()
    opening = either(f"{table} ON", f"LATERAL (SELECT {columns} FROM {table} WHERE")
    return f"CROSS JOIN {opening} {condition}{either('', f' OFFSET 0) {alias}')}"


def equals(column: str, value: str) -> str:
    """A join condition for an UPDATE or DELETE, which cannot join its own table by LATERAL.

    On PostgreSQL an index can answer this form, and the planner cannot turn the join around.
    """
    return f"{column} = {either(value, f'ANY(ARRAY[{value}])')}"


def joins_rows(alias: str, first: str, *others: str) -> str:
    """The condition of an `UPDATE ... FROM r` that these columns equal those of `r`."""
    rest = "".join(f" AND {alias}.{name} = r.{name}" for name in others)
    by_index = either(f" AND {alias}.{first} IN (SELECT {first} FROM r)", "")
    return equals(f"{alias}.{first}", f"r.{first}") + rest + by_index


def update_rows(table: str, changes: str, first: str, second: str) -> str:
    """Make the same changes to each row that `r` names by a key of two columns."""
    return f"UPDATE {table} AS t SET {changes} {_where_named('FROM', first, second)}"


def delete_rows(table: str, first: str, second: str) -> str:
    """Delete each row that `r` names by a key of two columns."""
    return f"DELETE FROM {table} AS t {_where_named('USING', first, second)}"


def _where_named(join: str, first: str, second: str) -> str:
    return either(
        f"WHERE ({first}, {second}) IN (SELECT {first}, {second} FROM r)",
        f"{join} r WHERE t.{first} = ANY(ARRAY[r.{first}]) AND t.{second} = r.{second}",
    )
