"""All that an engine keeps between ticks."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ramet.core.machine import Catalogue
from ramet.engine.attempts import Attempts
from ramet.engine.lease import Lease
from ramet.engine.residents import Residents
from ramet.engine.tuning import Tuning
from ramet.store.database import Store


@dataclass(eq=False, slots=True)
class Desk:
    store: Store
    tuning: Tuning
    catalogue: Catalogue
    subscriptions: Collection[str]
    max_instances: int
    lease: Lease
    attempts: Attempts
    # Set for a client's engine, which has no code and visits only this root's tree.
    visiting: str | None = None
    residents: Residents = field(default_factory=Residents)
    # Instances that are this worker's, and not in memory.
    unloaded: dict[str, None] = field(default_factory=dict)
    # Instances with mail in the inbox, which a local message must not overtake.
    behind: set[str] = field(default_factory=set)
    # Generated ids that turned out to be taken. Others are assumed to be free.
    taken: set[str] = field(default_factory=set)
    # Needs for which this worker's code has failed to fit a history.
    misfits: set[str] = field(default_factory=set)
    # The database may have news. This is set from any thread.
    hinted: bool = True
    # The inbox must be read again. Unlike a hint, that is no reason to look for work to claim.
    mail_waits: bool = False
    poll_at: float = 0.0
    # From the last look at the database.
    shared: set[str] = field(default_factory=set)
    tasks_wait: bool = False
    work_waits: bool = False
    next_due: float | None = None
    # Instances that are to be blocked, and why.
    quarantine: dict[str, str] = field(default_factory=dict)
    # While a batch that the database refused is being narrowed down: the most instances in one.
    narrow_to: int | None = None
    draining: bool = False

    def look_is_due(self, now: float) -> bool:
        due = self.next_due is not None and self.next_due <= now
        return self.hinted or due or now >= self.poll_at
