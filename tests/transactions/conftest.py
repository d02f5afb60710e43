"""A bank for each test."""

import uuid

import psycopg
import pytest
from sqlalchemy import make_url

from tests.transactions.bank import WAYS, Bank


@pytest.fixture(scope="session")
def bank_database(postgres_server):
    name = f"bank_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return make_url(postgres_server).set(database=name).render_as_string(hide_password=False)


@pytest.fixture
async def open_bank(request, tmp_path):
    """Opens a bank with one empty account. Call it once."""
    banks = []

    def open(way, **options):
        if WAYS[way][1] == "sqlite":
            bank = Bank(way, str(tmp_path / "bank.db"), **options)
        else:
            bank = Bank(way, database, **options)
            bank.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        bank.open_accounts(1)
        banks.append(bank)
        return bank

    way = request.node.callspec.params.get("way")
    database = request.getfixturevalue("bank_database") if WAYS[way][1] == "postgres" else None
    yield open
    for bank in banks:
        await bank.close()


@pytest.fixture
def bank(open_bank, way):
    return open_bank(way)
