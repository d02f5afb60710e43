"""A statement and its values, as the text that PostgreSQL is sent.

A template has `%b` for each parameter. Rows go in as one parameter, a text with separators: that is
the quickest form to write and to read.
"""

import functools
from collections.abc import Sequence

from ramet.store.db.driver import Rejected, Row
from ramet.store.db.query import Query, Statement, text_of

NOW = "date_part('epoch', clock_timestamp())"

_WORDS = {
    "now": NOW,
    # It reads only the header of a large value.
    "length": "octet_length",
    "position": "strpos",
    "per_row": "OFFSET 0",
    "share": "FOR KEY SHARE",
    "exclusive": "FOR UPDATE",
    "exclusive_or_skip": "FOR UPDATE SKIP LOCKED",
    "skip": "FOR NO KEY UPDATE SKIP LOCKED",
    "key": 'TEXT COLLATE "C"',
    "serial": "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
    # By default a fifth of a table must be dead, and most of ours is closed and never changes.
    # The free half of a page lets a row that only publishes a value change without its indexes.
    "churning": """WITH (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000,
        fillfactor = 50)""",
}
_ROW, _FIELD, _NULL = "\1\2\3"


@functools.lru_cache(maxsize=512)
def template(schema: str, sql: Statement, around: str = "{}") -> bytes:
    """`around` is SQL that has the statement in place of its `{}`."""
    text = around.replace("{}", text_of(sql, postgres=True))
    text = text.replace("%", "%%").replace("?", "%b")
    return text.replace("@", f'"{schema}".').format_map(_WORDS).encode()


@functools.lru_cache(maxsize=512)
def template_with_rows(schema: str, query: Query, around: str, only_if: str) -> bytes:
    """The first parameter is the joined rows. `r` is empty unless `only_if` holds."""
    fields = ", ".join(
        f"field[{place}]::{kind} AS {name}"
        for place, (name, kind) in enumerate(map(str.split, query.rows.split(",")), 2)
    )
    rows = f"""WITH r AS (SELECT {fields} FROM (
        SELECT string_to_array(line, chr({ord(_FIELD)}), chr({ord(_NULL)})) AS field
        FROM unnest(string_to_array(%b, chr({ord(_ROW)}))) AS line
        WHERE {only_if} OFFSET 0) AS split OFFSET 0) """
    return rows.encode() + template(schema, query, around)


_COMMON_FIELDS: dict[str | float | None, str] = {None: _NULL} | {n: str(n) for n in range(4)}


def joined(rows: Sequence[Row]) -> str:
    """Each row begins with a separator, since an empty text would be split into nothing."""
    field = _Fields(_COMMON_FIELDS).__getitem__
    return _ROW.join([_FIELD + _FIELD.join(map(field, row)) for row in rows])


class _Fields(dict[str | float | None, str]):
    """The text of each value, worked out once: the rows of a batch have most values in common."""

    def __missing__(self, value: str | float) -> str:
        if type(value) is int:
            text = str(value)
        elif not isinstance(value, str):
            # 1 and 1.0 are one key, so they get a text that suits either type.
            text = str(int(value) if value % 1 == 0 else value)
        elif _ROW in value or _FIELD in value or _NULL in value:
            # JSON escapes them, and all other text is made printable before it is stored.
            raise Rejected("text cannot hold a control character")
        else:
            text = value
        self[value] = text
        return text
