"""A server that these tests may restart, pool and put a proxy before."""

import uuid

import pytest

from tests.support.postgres import Postgres


@pytest.fixture(scope="session")
def installed():
    if not Postgres.available():
        pytest.skip("PostgreSQL is not installed, and this test needs a server of its own")


@pytest.fixture(scope="session")
def server(installed):
    # A crash of the server loses nothing that it has handed to the operating system.
    with Postgres({"fsync": "off"}) as server:
        yield server


@pytest.fixture
def schema():
    return f"test_{uuid.uuid4().hex}"


@pytest.fixture
def url(server, schema):
    return f"{server.url}?schema={schema}"
