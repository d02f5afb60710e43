"""What an instance asks its worker to do. Each takes effect with the commit of its events."""

from typing import Literal

from msgspec import Struct

from ramet.core.policies import OLDER_PAYLOAD_SIZE
from ramet.core.stored.inbox import Message, Queried, Reply, Start
from ramet.core.stored.limits import Limits
from ramet.core.stored.routes import activity_route
from ramet.core.stored.shared_values import Table
from ramet.core.values.signatures import Arguments


class Task(Struct, omit_defaults=True, gc=False):
    """One attempt of an activity or of its undo."""

    key: str
    instance_id: str
    call: int
    # The `seq` of the event that started this attempt.
    serial: int
    activity: str
    queue: str
    arguments: Arguments
    attempt: int = 1
    timeout: float | None = None
    max_payload_size: int = OLDER_PAYLOAD_SIZE
    # Set for an undo.
    cause: str | None = None
    result: str | None = None
    # An attempt before this one was lost, and may have run.
    repeat: bool = False
    # The `seq` of the last shared value that the call can see. The values are not stored with it.
    shared_until: int = 0
    shared: Table | None = None
    trace: str | None = None
    # Its retry policy allows no attempt after this one.
    last: bool = False
    # The instance's memo; and the id of its tree's root, unless that is the instance itself.
    memo: str | None = None
    root_id: str | None = None
    # A check runs no user code. It finds a transaction's result, or writes its tombstone.
    check: bool = False
    limits: Limits = ()
    # Its place in any queue: see `limits.urgency`.
    urgency: int = 0
    heartbeat_timeout: float | None = None
    # An earlier attempt of the call may have stored a checkpoint.
    has_checkpoint: bool = False
    # The format under which its run began.
    run_format: int = 2
    # Whether an unexpected final failure will be held, and whether the call is already held.
    holds_errors: bool = False
    held: bool = False
    # It has raised `RetryAfter`.
    was_delayed: bool = False
    # Ramet repeats the call of its own accord, so the attempt must not begin after this time.
    not_after: float | None = None
    # It must not begin if it is a `repeat`.
    at_most_once: bool = False
    # For an undo: the `seq` of the event that started it.
    undo_seq: int = 0

    @property
    def payload_size(self) -> int:
        return self.arguments.size() + len(self.result or "") + len(self.memo or "")

    @property
    def route(self) -> str:
        return activity_route(self.queue, self.activity, self.cause is not None)


# `WITHDRAW` takes back an attempt that has not begun. `INTERRUPT` also cancels a running attempt.
WITHDRAW, INTERRUPT = 1, 2


class Revoke(Struct, gc=False):
    """Ask for an attempt back."""

    serial: int
    level: int


class Send(Struct, gc=False):
    """Send a message. If the target is gone, the sender gets `bounce`."""

    key: str
    message: Message
    bounce: Message | None = None
    only_if_listening: bool = False


class Spawn(Struct, gc=False):
    """Create a child, if its id is free."""

    call: int
    start: Start

    @property
    def id(self) -> str:
        return self.start.id


class Find(Struct, gc=False):
    """Look up another instance, by key if that is known."""

    call: int
    id: str
    key: str | None
    # What the call has for that instance.
    message: Message | Queried | None = None


class ChangePlace(Struct, gc=False):
    """Wait for a place under its limits; count its first step against their rates; or leave."""

    kind: Literal["wait", "begin", "free"]
    # The `seq` of its `PlaceRequested`.
    request: int
    limits: Limits = ()


class Answer(Struct, gc=False):
    """Store the answer to a request, where its callers can read it."""

    ticket: str
    reply: Reply


class FreeKey(Struct, gc=False):
    """Let a signal's key be used again, since that signal has not taken effect."""

    ticket: str


class Append(Struct, gc=False):
    """Add an item to a stream. `seq` is that of the event which wrote it."""

    seq: int
    name: str
    payload: str


Action = ChangePlace | Task | Revoke | Send | Spawn | Find | Answer | FreeKey | Append
