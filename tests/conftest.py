"""Fixtures that give a test a fresh database of each kind."""

import os
import uuid

import pytest

from ramet.engine import tuning
from tests.support.postgres import Postgres


@pytest.fixture(scope="session")
def postgres_server():
    """The URL of a PostgreSQL that the whole session shares."""
    if url := os.environ.get("RAMET_TEST_POSTGRES"):
        yield url
    elif Postgres.available():
        with Postgres() as server:
            yield server.url
    else:
        pytest.skip("PostgreSQL is not installed, and RAMET_TEST_POSTGRES is not set")


@pytest.fixture
def postgres_db(postgres_server):
    """A URL that names a schema of its own, which is much quicker to make than a database."""
    separator = "&" if "?" in postgres_server else "?"
    return f"{postgres_server}{separator}schema=test_{uuid.uuid4().hex}"


@pytest.fixture
def sqlite_db(tmp_path):
    return str(tmp_path / "ramet.db")


@pytest.fixture(params=["sqlite", "postgres"])
def store_db(request):
    """Each store, for tests whose workers are processes of their own."""
    return request.getfixturevalue(f"{request.param}_db")


@pytest.fixture(params=["sqlite", "postgres", "cold"])
def db(request, monkeypatch):
    """Each store, and SQLite again with every shortcut off.

    In that third form each message goes through the inbox, and an instance is evicted after each
    commit, so every step of the test is also a replay.
    """
    if request.param == "cold":
        monkeypatch.setattr(tuning, "DEFAULT", tuning.Tuning(local_delivery=False, linger=0))
        return request.getfixturevalue("sqlite_db")
    return request.getfixturevalue(f"{request.param}_db")


def pytest_sessionfinish(session):
    """With RAMET_TEST_NO_SKIPS set, as in CI, a skipped test fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("RAMET_TEST_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
