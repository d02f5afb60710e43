"""A short visit to one tree by a client, so that terminate and the like need no worker."""

from collections.abc import Callable, Sequence

from ramet.engine.attempts import Attempt
from ramet.engine.committing import Commit
from ramet.engine.engine import Engine
from ramet.engine.lease import process_name
from ramet.engine.tuning import Tuning
from ramet.store.database import Store

_LEASE = 10.0


class _NoExecutor:
    """A visitor offers nothing, so each of its attempts goes to the database."""

    def start(self, attempts: Sequence[Attempt]) -> None:
        raise AssertionError("a visitor cannot run attempts")

    def interrupt(self, attempts: Sequence[Attempt]) -> None:
        raise AssertionError("a visitor has no attempts")


def visit(store: Store, root: str, *observers: Callable[[Commit], None]) -> None:
    """Act on the mail in a tree that needs no code, for each instance that has no owner."""
    engine = Engine(
        store,
        _NoExecutor(),
        name=f"client {process_name()}",
        catalogue=lambda queue, name, version: None,
        subscriptions=(),
        tuning=Tuning(linger=0),
        lease=_LEASE,
        max_activities=0,
        max_instances=1000,
        visiting=root,
    )
    engine.observers += observers
    try:
        renewed_at = -_LEASE + store.monotonic()
        while engine.busy:
            if store.monotonic() - renewed_at > _LEASE / 4:
                renewed_at = store.monotonic()
                engine.lease.renew()
            engine.tick()
    finally:
        engine.leave()
