"""A month's billing: each customer is invoiced and charged by a child of its own.

The ledger is in the application's database, so its steps are transactions, and each takes effect
exactly once. The gateway is outside, so it is given the call's key.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Engine, create_engine, select, update
from sqlalchemy.orm import Session

import ramet
from examples.billing.gateway import Declined, Gateway
from examples.billing.models import Customer, Entry, set_up
from ramet.sqlalchemy import transaction

ZONE = "Europe/Berlin"


@dataclass(frozen=True)
class Bill:
    customer: str
    card: str
    cents: int


@dataclass(frozen=True)
class Summary:
    paid_cents: int
    declined: list[str]


# `ramet run` and `ramet worker` open this, and hand what it yields to the worker.
@contextmanager
def resources(folder: Path | None = None) -> Iterator[dict[Any, Any]]:
    folder = folder or Path(os.environ.get("BILLING_FOLDER", "scratch/billing"))
    folder.mkdir(parents=True, exist_ok=True)
    engine = create_engine(f"sqlite:///{folder / 'app.db'}")
    try:
        set_up(engine)
        yield {Engine: engine, Gateway: Gateway(folder / "gateway.db")}
    finally:
        engine.dispose()


@ramet.activity
def list_bills() -> list[Bill]:
    with Session(ramet.resource(Engine)) as session:
        customers = session.scalars(select(Customer).order_by(Customer.name))
        return [Bill(each.name, each.card, each.monthly_cents) for each in customers]


def add_entry(session: Session, customer: str, cents: int, text: str) -> int:
    owed = Customer.owed_cents + cents
    session.execute(update(Customer).where(Customer.name == customer).values(owed_cents=owed))
    entry = Entry(customer=customer, cents=cents, text=text)
    session.add(entry)
    session.flush()
    return entry.id


# Neither of these would be safe to repeat, and neither is ever repeated.


@transaction
def book(session: Session, customer: str, cents: int, text: str) -> int:
    return add_entry(session, customer, cents, text)


@book.undo
def reverse(session: Session, entry: int, customer: str, cents: int, text: str) -> None:
    add_entry(session, customer, -cents, f"reverses entry {entry}")


@ramet.activity(raises=Declined)
def charge(card: str, cents: int) -> str:
    return ramet.resource(Gateway).charge(ramet.current_activity().key, card, cents)


@charge.undo
def refund(charge_id: str, card: str, cents: int) -> None:
    ramet.resource(Gateway).refund(charge_id)


@ramet.workflow
async def bill_customer(bill: Bill, month: str) -> bool:
    """Returns whether it was paid. If not, the invoice stands, and the customer owes it."""
    await book(bill.customer, bill.cents, f"invoice for {month}")
    try:
        charge_id = await charge(bill.card, bill.cents)
    except Declined:
        return False
    await book(bill.customer, -bill.cents, f"payment {charge_id}")
    return True


@ramet.workflow
async def billing_run(month: str, most_declined: int = 1) -> Summary:
    """Too many declined cards point to a fault of ours, so the whole run is then rolled back."""
    bills = await list_bills()

    async def bill_one(bill: Bill) -> bool:
        return await bill_customer(bill, month)

    paid = await ramet.map(bill_one, bills, max_parallel=8)
    declined = [bill.customer for bill, ok in zip(bills, paid, strict=True) if not ok]
    if len(declined) > most_declined:
        raise ramet.PermanentError(f"too many cards were declined: {', '.join(declined)}")
    return Summary(sum(bill.cents for bill, ok in zip(bills, paid, strict=True) if ok), declined)


@ramet.workflow
async def monthly_billing() -> Summary:
    """The month comes from the tick, so a late or backfilled run bills the right one."""
    tick = ramet.current_workflow().scheduled_at or ramet.now()
    return await billing_run(f"{tick.astimezone(ZoneInfo(ZONE)):%Y-%m}")


# No month may be left out, however late its tick is found or however long the last run takes.
monthly = ramet.Schedule(
    "billing", monthly_billing, cron="@monthly", timezone=ZONE, overlap="allow", catch_up=None
)
