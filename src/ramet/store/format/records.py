"""What goes into and comes out of the store, and how it is written."""

from typing import Any, NamedTuple, Union, get_args, get_type_hints

import msgspec
from msgspec.structs import replace

from ramet.core.encryption import Sealed
from ramet.core.marks import REPEAT, SEALED_MARK
from ramet.core.states import Compensation, State
from ramet.core.stored.actions import Task
from ramet.core.stored.events import EVENT_TYPES, Chunk, Event
from ramet.core.stored.inbox import Message, Start
from ramet.core.values.signatures import Arguments
from ramet.store.encryption.sealer import opened
from ramet.store.format import repeats
from ramet.store.format.large_values import LargeValues
from ramet.store.format.schema import READY


def _as_text(value: object) -> str:
    if type(value) is not Sealed:
        raise TypeError(f"a {type(value).__name__} cannot be stored")
    return str(value)


_encode = msgspec.json.Encoder(enc_hook=_as_text).encode
_ANY_EVENT: Any = Union[EVENT_TYPES]  # noqa: UP007
_REPEAT_IN_JSON, _SEALED_IN_JSON = (_encode(mark).decode()[:-1] for mark in (REPEAT, SEALED_MARK))
_NO_ARGUMENTS = Start("", "", "", 0, "", 0).arguments

# These three leave values as they are stored.
parse_events = msgspec.json.Decoder(list[_ANY_EVENT]).decode
parse_message = msgspec.json.Decoder(Message).decode
parse_task = msgspec.json.Decoder(Task).decode
_decode_start = msgspec.json.Decoder(Start).decode
_decode_arguments = msgspec.json.Decoder(Arguments).decode


def encode(record: object) -> str:
    return _encode(record).decode()


def encode_events(events: list[Event], may_repeat: bool = True) -> str:
    return _encode(repeats.with_references(events) if may_repeat else events).decode()


def decode_events(stored: str, key: str) -> list[Event]:
    """`key` is that of their instance. Large values are still references: see `histories`."""
    events: list[Event] = opened(parse_events(stored), key)
    if len(stored) > repeats.LARGE and (_REPEAT_IN_JSON in stored or _SEALED_IN_JSON in stored):
        repeats.resolve(events)
    return events


def decode_message(stored: str, target: str) -> Message:
    message: Message = parse_message(stored)
    return opened(message, target)


def decode_task(stored: str) -> Task:
    task = parse_task(stored)
    return opened(task, task.key)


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
        start.arguments = opened(_decode_arguments(input), start.key)
    return start


class Summary(NamedTuple):
    """The columns of an instance that change. The SQL that reads and writes them follows this."""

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
    output: str | None = None
    # An encoded `Waits`.
    waits: str | None = None
    # What `waits` and `signals` say, as `search_columns.waiting` gives it.
    waiting: int = 0
    # Most instances never set the columns from here on: see `COMMON`.
    blocked: str | None = None
    cause: str | None = None
    patches: str | None = None
    stranded: str | None = None
    failure: str | None = None
    published: str | None = None
    # An encoded `SignalState`.
    signals: str | None = None
    retain_ids: float | None = None
    # The version to which a retry would go back, if the instance has moved on from it.
    retry_version: int | None = None
    # How many deferred calls of its own it has yet to drop, or to give to a child.
    deferred: int = 0

    @property
    def payload_size(self) -> int:
        size = len(self.output or self.failure or "")
        return size + len(self.published or "") + len(self.stranded or "")


def columns_of(record: type) -> dict[str, str]:
    """The SQL name and type of each field of a named tuple. A route is stored as `need`."""
    columns = {}
    for name, hint in get_type_hints(record).items():
        kinds = {hint, *get_args(hint)}
        kind = "float8" if float in kinds else "int8" if int in kinds else "text"
        columns["need" if name == "route" else name] = kind
    return columns


def typed(columns: dict[str, str]) -> str:
    """Columns as `Query.rows` takes them."""
    return ", ".join(f"{name} {kind}" for name, kind in columns.items())


SUMMARY_COLUMNS = columns_of(Summary)
# A batch writes only this many of them if it can, which takes much less time.
COMMON = Summary._fields.index("blocked")
COMMON_COLUMNS = dict(list(SUMMARY_COLUMNS.items())[:COMMON])
# The other columns of a new row, if an insert leaves them out.
RARE_DEFAULTS = tuple(Summary._field_defaults[name] for name in Summary._fields[COMMON:])


def pending(start: Start) -> Summary:
    """A new instance that waits for a worker."""
    timeout = start.rules.timeout
    due = start.at + start.delay
    deadline = None if timeout is None else due + timeout
    return Summary(None, due, deadline, start.route, "pending", "none", start.run, start.version)


class Loaded(NamedTuple):
    """An instance that a worker has claimed, with the first page of its history."""

    start: Start
    summary: Summary
    crashes: int
    has_parked: bool
    attempts: set[int]
    chunks: list[Chunk]
    # If the chunks end before this `seq`, they are the rest of the history.
    page_end: int
    # `None` if the chunks have none.
    large_values: LargeValues | None = None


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
    # Why the code of the worker that had it does not fit it, and when it is tried again.
    blocked: str | None = None
    retry_at: float | None = None
    place_state: int = READY


class LeaseLost(Exception):
    """Another worker has taken this one's work over."""
