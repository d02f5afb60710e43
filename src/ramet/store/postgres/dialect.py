"""The store's SQL in PostgreSQL's words, and in forms that leave its planner one choice.

The planner goes by statistics, and a queue grows from nothing to huge between two analyses. When it
believes that a table is tiny, it reads all of it and compares each row with each row of a batch.
So each way of saying "the rows with these keys" is turned into one that can only be a look-up.
"""

import functools
import re
from collections.abc import Callable

NOW = "date_part('epoch', clock_timestamp())"
# Plain SQL cannot raise an error, but it can fail to read this as a number. The server logs it.
OUT_OF_DATE = "Ramet drops a write that is out of date, which is harmless"

_WORDS = {
    "now": NOW,
    "share": "FOR KEY SHARE",
    "exclusive": "FOR UPDATE",
    "skip": "FOR NO KEY UPDATE SKIP LOCKED",
    "key": 'TEXT COLLATE "C"',
    "serial": "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
    # By default a fifth of a table must be dead, and most of ours is closed and never changes.
    # The free half of a page lets a row that only publishes a value change without its indexes.
    "churning": """WITH (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000,
        fillfactor = 50)""",
}


@functools.lru_cache(maxsize=512)
def translate(schema: str, sql: str) -> bytes:
    """A template that has `%b` for each parameter."""
    sql = _as_look_ups(sql).replace("%", "%%").replace("?", "%b")
    return sql.replace("@", f'"{schema}".').format_map(_WORDS).encode()


def _as_look_ups(sql: str) -> str:
    # Always true, but it keeps the index from being read whole in search of its second column.
    sql = re.sub(r"(CREATE INDEX .* \((\w+), key\))$", r"\1 WHERE \2 IS NOT NULL", sql)
    # An index can answer `key = ANY(ARRAY[x])`, but no join can be turned around on it.
    sql = re.sub(
        r"FROM r WHERE (\w+\.key) = r\.key( AND \1 IN \(SELECT key FROM r\))?",
        r"FROM r WHERE \1 = ANY(ARRAY[r.key])",
        sql,
    )
    joining = "USING" if sql.lstrip().startswith("DELETE") else "FROM"
    sql = _rewrite(
        sql,
        r"WHERE \(key, serial\) IN \(",
        lambda _, rows: (
            f"{joining} ({rows}) AS picked(k, s) WHERE key = ANY(ARRAY[k]) AND serial = s"
        ),
    )
    # An array is computed once, which also keeps SKIP LOCKED from taking more than its LIMIT.
    sql = _rewrite(sql, r"(?<!NOT) IN \((?=\s*SELECT)", lambda _, rows: f" = ANY(ARRAY({rows}))")
    # OFFSET keeps a subquery from being merged into a join, or hashed.
    sql = _rewrite(sql, r"EXISTS \(", lambda _, rows: f"EXISTS ({rows} OFFSET 0)")
    return _rewrite(
        sql,
        r"CROSS JOIN (@\w+) (\w+)\s+ON \(",
        lambda m, on: (
            f"CROSS JOIN LATERAL (SELECT * FROM {m[1]} {m[2]} WHERE {on} OFFSET 0) {m[2]}"
        ),
    )


def _rewrite(sql: str, opening: str, replacement: Callable[[re.Match[str], str], str]) -> str:
    """Replace each `opening`, which ends with a bracket, and all up to the matching bracket."""
    for match in reversed(list(re.finditer(opening, sql))):
        end, depth = match.end(), 1
        while depth:
            depth += {"(": 1, ")": -1}.get(sql[end], 0)
            end += 1
        sql = sql[: match.start()] + replacement(match, sql[match.end() : end - 1]) + sql[end:]
    return sql
