"""The two stores, each with a second database of its kind for the accounts."""

import asyncio
import contextlib
import sqlite3

import psycopg

from tests.support.postgres import Postgres


class OnPostgres:
    name = "PostgreSQL"
    crashes = "immediate restarts of PostgreSQL"

    def __init__(self, server):
        self._server = server
        self.url, self.bank = server.url, server.create_database()

    @classmethod
    @contextlib.contextmanager
    def made_in(cls, folder):
        with Postgres() as server:
            yield cls(server)

    def query(self, sql):
        """`@` stands before the name of a table. Raises `ConnectionError` during a restart."""
        try:
            with psycopg.connect(self.url) as connection:
                return connection.execute(sql.replace("@", "ramet.")).fetchall()
        except psycopg.OperationalError as error:
            raise ConnectionError from error

    async def crash(self, workers):
        await asyncio.to_thread(self._server.restart, "immediate")

    async def freeze(self, worker):
        worker.freeze()


class OnSQLite:
    name = "SQLite"
    crashes = "kills of all the workers at once"

    def __init__(self, folder):
        self.url, self.bank = str(folder / "ramet.db"), f"sqlite:///{folder / 'bank.db'}"

    @classmethod
    def made_in(cls, folder):
        return contextlib.nullcontext(cls(folder))

    def query(self, sql):
        with self._connect() as connection:
            return connection.execute(sql.replace("@", "ramet_")).fetchall()

    async def crash(self, workers):
        """There is no server, so the nearest thing is to lose every process that serves."""
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.start()

    async def freeze(self, worker):
        """Not while it writes, since nobody could then take its lease over."""
        with self._connect() as connection:
            await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
            worker.freeze()

    def _connect(self):
        return contextlib.closing(sqlite3.connect(self.url, timeout=60, check_same_thread=False))


STORES = {"postgres": OnPostgres, "sqlite": OnSQLite}
