"""Reaching either store's tables directly, as an operator or another release would."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing

import psycopg

import ramet
from tests.release.dump import DUMPS, SCHEMA


def execute(db, statement):
    """Run one statement, in which `@name` is a table of Ramet's, and return its rows."""
    if db.startswith("postgres"):
        url, _, schema = db.rpartition("schema=")
        with psycopg.connect(url[:-1]) as connection:
            cursor = connection.execute(statement.replace("@", f"{schema}."))
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(db, isolation_level=None, timeout=30)) as connection:
        return connection.execute(statement.replace("@", "ramet_")).fetchall()


def contents(db):
    """The rows of each table."""
    if db.startswith("postgres"):
        schema = db.rpartition("schema=")[2]
        names = execute(db, f"SELECT tablename FROM pg_tables WHERE schemaname = '{schema}'")
    else:
        names = execute(db, "SELECT substr(name, 7) FROM sqlite_master WHERE name GLOB '@*'")
    return {name: set(execute(db, f"SELECT * FROM @{name}")) for (name,) in names}


def format_of(db):
    [(value,)] = execute(db, "SELECT value FROM @meta WHERE name = 'format'")
    return int(value)


def load_dump(db, format, *, kind=None):
    """Returns the effects that were in place when the dump was made."""
    store = "postgres" if db.startswith("postgres") else "sqlite"
    stem = DUMPS / f"format-{format}-{f'{kind}-' if kind else ''}{store}"
    sql = stem.with_suffix(".sql").read_text()
    if store == "postgres":
        url, _, schema = db.rpartition("schema=")
        with psycopg.connect(url[:-1]) as connection:
            connection.execute(sql.replace(SCHEMA, schema))
    else:
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(sql)
    return json.loads(stem.with_suffix(".json").read_text())


@asynccontextmanager
async def migrated(db, **options):
    """A client of a dump that has been migrated, with no wait for the lease of its dead worker."""
    execute(db, "DELETE FROM @workers")
    async with ramet.Client(db, create=False, **options) as client:
        await client.migrate()
        yield client
