"""What goes into and comes out of the store, and how it is written."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Union

import msgspec
from msgspec.structs import replace

from ramet.core.state.instance import Entry
from ramet.core.states import Compensation, State
from ramet.core.stored.actions import Task
from ramet.core.stored.events import EVENT_TYPES, Event
from ramet.core.stored.messages import Message, Start
from ramet.core.stored.routes import workflow_route
from ramet.core.values.signatures import Arguments

_encode = msgspec.json.Encoder().encode
_ANY_EVENT: Any = Union[EVENT_TYPES]  # noqa: UP007
_NO_ARGUMENTS = Start("", "", "", 0, "", 0).arguments

decode_events = msgspec.json.Decoder(list[_ANY_EVENT]).decode
decode_message = msgspec.json.Decoder(Message).decode
decode_task = msgspec.json.Decoder(Task).decode
_decode_start = msgspec.json.Decoder(Start).decode
_decode_arguments = msgspec.json.Decoder(Arguments).decode


def encode(record: object) -> str:
    return _encode(record).decode()


def encode_start(start: Start) -> tuple[str, str | None, str]:
    """The columns `start`, `memo` and `input`. A status reads only the first two."""
    return (
        encode(replace(start, arguments=_NO_ARGUMENTS, memo=None)),
        start.memo,
        encode(start.arguments),
    )


def decode_start(stored: str, memo: str | None, input: str | None = None) -> Start:
    start = _decode_start(stored)
    start.memo = memo
    if input is not None:
        start.arguments = _decode_arguments(input)
    return start


class Summary(NamedTuple):
    """The columns of an instance that change."""

    owner: int | None
    not_before: float | None
    deadline: float | None
    route: str
    state: State
    compensation: Compensation
    run: int
    version: int
    listening: int = 1
    has_effects: int = 0
    live_from: int = 0
    closed_at: float | None = None
    expires_at: float | None = None
    blocked: str | None = None
    cause: str | None = None
    patches: str | None = None
    stranded: str | None = None
    failure: str | None = None
    published: str | None = None
    output: str | None = None


# The route is stored in the column `need`.
SUMMARY_NAMES = ", ".join("need" if name == "route" else name for name in Summary._fields)
SUMMARY_COLUMNS = (
    "owner int8, not_before float8, deadline float8, need text, state text, compensation text,"
    "run int8, version int8, listening int4, has_effects int4, live_from int8, closed_at float8,"
    "expires_at float8, blocked text, cause text, patches text, stranded text, failure text,"
    "published text, output text"
)


def pending(start: Start) -> Summary:
    """A new instance that waits for a worker."""
    timeout = start.rules.timeout
    deadline = None if timeout is None else start.at + timeout
    route = workflow_route(start.queue, start.workflow, start.version)
    return Summary(None, start.at, deadline, route, "pending", "none", start.run, start.version)


class Chunk(NamedTuple):
    """One row of a history."""

    seq: int
    at: float
    events: list[Event]


class Loaded(NamedTuple):
    """An instance that a worker has claimed, with the first page of its history."""

    start: Start
    summary: Summary
    crashes: int
    has_parked: bool
    attempts: set[int]
    chunks: list[Chunk]
    page_end: int


class OutgoingMessage(NamedTuple):
    """A message for the inbox. If `target` is gone, `sender` gets `bounce`."""

    target: str
    message: Message
    at: float
    sender: str = ""
    bounce: Message | None = None
    only_if_listening: bool = False
    parked: bool = False


class InboxRow(NamedTuple):
    """A message from the inbox."""

    id: int
    target: str
    at: float
    # `None` if it cannot be read.
    message: Message | None


class TaskRow(NamedTuple):
    """An attempt to store: for anyone to claim, as running on `owner`, or as `finished`."""

    task: Task
    owner: int | None = None
    finished: bool = False


@dataclass(slots=True)
class Batch:
    """All that one tick writes, in one transaction."""

    worker: int
    # No number is used twice, even if its batch was given up. `follows` is what the fence holds.
    number: int
    follows: int
    at: float
    # Each new instance, its columns and its `overflow` flag; and the instances whose ids they take.
    created: list[tuple[Start, Summary, int]] = field(default_factory=list)
    retired: list[str] = field(default_factory=list)
    updated: list[tuple[str, Summary]] = field(default_factory=list)
    closing: list[str] = field(default_factory=list)
    history: list[tuple[Start, float, Entry]] = field(default_factory=list)
    ended_runs: list[tuple[str, int, float, str]] = field(default_factory=list)
    # Inbox rows, by id: all that this tick has looked at, those to delete, and those to park.
    seen: set[int] = field(default_factory=set)
    consumed: list[int] = field(default_factory=list)
    parked: list[int] = field(default_factory=list)
    unparked: list[str] = field(default_factory=list)
    posts: list[OutgoingMessage] = field(default_factory=list)
    # Tasks, by key and serial.
    tasks: list[TaskRow] = field(default_factory=list)
    recorded_tasks: list[tuple[str, int]] = field(default_factory=list)
    revocations: list[tuple[str, int, int]] = field(default_factory=list)
    # Work that has shown that it does not kill its worker.
    acquitted: list[str] = field(default_factory=list)
    acquitted_tasks: list[tuple[str, int]] = field(default_factory=list)
    # Instances that cannot be stored or read, and why.
    quarantined: list[tuple[str, str]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(
            (self.history or self.created or self.updated or self.posts or self.tasks)
            or (self.consumed or self.parked or self.unparked or self.recorded_tasks)
            or (self.revocations or self.acquitted or self.acquitted_tasks or self.quarantined)
        )


class LeaseLost(Exception):
    """Another worker has taken this one's work over."""
