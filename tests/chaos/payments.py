"""Transactions in a second database. On PostgreSQL it shares the server, and so its crashes."""

import random
import time
from collections import Counter

from sqlalchemy import NullPool, create_engine, text
from sqlalchemy.orm import Session

import ramet
from ramet.sqlalchemy import transaction

ACCOUNTS = 50

_ADD = text("UPDATE accounts SET cents = cents + :cents, updates = updates + 1 WHERE id = :id")
# Enough to outlast a restart of the server.
_RETRY = ramet.Retry(attempts=40, initial=0.2, maximum=1)


def payment_of(number: int) -> dict[str, tuple[int, int]]:
    """The account and the cents that each branch of a tree adds. Most trees pay nothing."""
    if number % 7 > 1:
        return {}
    chosen = random.Random(number)
    (source, target), cents = chosen.sample(range(ACCOUNTS), 2), chosen.randint(1, 9999)
    return {"left": (source, -cents), "right": (target, cents)}


def _change(session: Session, account: int, cents: int) -> None:
    session.execute(_ADD, {"id": account, "cents": cents})
    # So that faults often meet an open transaction.
    time.sleep(random.uniform(0, 0.1))


@transaction(retry=_RETRY)
def add(session: Session, account: int, cents: int) -> None:
    _change(session, account, cents)


@add.undo(retry=_RETRY)
def take_back(session: Session, result: None, account: int, cents: int) -> None:
    _change(session, account, -cents)


def engine_for(bank):
    url = bank.replace("postgresql://", "postgresql+psycopg://")
    return create_engine(url, poolclass=NullPool)


def open_accounts(bank):
    rows = ", ".join(f"({id}, 0, 0)" for id in range(ACCOUNTS))
    with engine_for(bank).begin() as connection:
        connection.exec_driver_sql("CREATE TABLE accounts (id int, cents int, updates int)")
        connection.exec_driver_sql(f"INSERT INTO accounts VALUES {rows}")


def judge(bank, completed):
    """`completed` has the numbers of the trees whose payments must stand."""
    due = Counter()
    for number in completed:
        for account, cents in payment_of(number).values():
            due[account] += cents
    with engine_for(bank).connect() as connection:
        query = connection.exec_driver_sql
        accounts = query("SELECT id, cents, updates FROM accounts").fetchall()
        [(results,)] = query("SELECT count(*) FROM ramet_results WHERE state = 'done'")
    updates = sum(row[2] for row in accounts)
    return {
        f"{updates:,} transactions and undos left all {len(accounts)} balances exact": [
            *(f"account {id} has {c}, and not {due[id]}" for id, c, _ in accounts if c != due[id]),
            *([f"there are {results:,} results"] if updates != results else []),
        ]
    }
