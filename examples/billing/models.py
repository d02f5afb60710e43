"""The application's own tables."""

from sqlalchemy import Engine, ForeignKey
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

from examples.billing.gateway import DECLINED_CARD
from ramet.sqlalchemy import results_table


class Base(DeclarativeBase):
    pass


class Customer(Base):
    __tablename__ = "customers"

    name: Mapped[str] = mapped_column(primary_key=True)
    card: Mapped[str]
    monthly_cents: Mapped[int]
    owed_cents: Mapped[int] = mapped_column(default=0)


class Entry(Base):
    """A line of the ledger. Lines are never removed: a mistake gets a line that reverses it."""

    __tablename__ = "ledger"

    id: Mapped[int] = mapped_column(primary_key=True)
    customer: Mapped[str] = mapped_column(ForeignKey(Customer.name))
    cents: Mapped[int]
    text: Mapped[str]


results_table(Base.metadata)


def set_up(engine: Engine) -> None:
    """Create the tables, with three customers if there are none."""
    Base.metadata.create_all(engine)
    with Session(engine) as session, session.begin():
        if session.query(Customer).first() is None:
            session.add(Customer(name="acme", card="4242-0001", monthly_cents=4900))
            session.add(Customer(name="globex", card=DECLINED_CARD, monthly_cents=1900))
            session.add(Customer(name="initech", card="4242-0003", monthly_cents=900))
