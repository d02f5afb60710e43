"""What code can ask about the run or the attempt that it is in."""

import logging
import random as random_module
from collections.abc import Callable, MutableMapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeVar
from uuid import UUID

from ramet.authoring.attempts import Progress, require_attempt, running_attempt
from ramet.authoring.heartbeats import CHECKPOINT
from ramet.authoring.memos import decode_memo
from ramet.core.errors import UsageError
from ramet.core.policies import label
from ramet.core.running.runner import current_runner, require_runner
from ramet.core.stored.actions import Task
from ramet.core.stored.inbox import Link
from ramet.core.stored.keys import idempotency_key
from ramet.core.stored.pending import TokenOf, sign
from ramet.core.values.payloads import unhinted

T = TypeVar("T")

# What signs the tokens of the running attempt's database.
token_secret: ContextVar[str] = ContextVar("token_secret")
# Set inside a transaction. The function refuses an action that a rollback would not take back. Its
# arguments are a description of the action, and advice on what to do instead.
refuse_in_transaction: ContextVar[Callable[[str, str], None] | None] = ContextVar(
    "refuse_in_transaction", default=None
)


@dataclass(frozen=True, slots=True)
class Parent:
    """A child's place under its parent. `depth` is the child's own; a root has depth 0."""

    id: str
    workflow: str
    step: str
    index: int
    depth: int


def parent_of(link: Link | None) -> Parent | None:
    return Parent(link.id, link.workflow, link.step, link.index, link.depth) if link else None


@dataclass(frozen=True, slots=True)
class WorkflowInfo:
    id: str
    run: int
    attempt: int
    queue: str
    memo: dict[str, Any]
    parent: Parent | None
    # If a schedule started this instance: the tick, in UTC, or the time of the trigger.
    scheduled_at: datetime | None = None
    # In an undo workflow: why its parent is unwinding, and the key of the call that it undoes.
    cause: str | None = None
    call_key: str | None = None


@dataclass(frozen=True, slots=True)
class ActivityInfo:
    """`key` is an idempotency key: unique to the call, and the same on all its attempts."""

    key: str
    attempt: int
    instance_id: str
    # In an undo: why the instance is unwinding, and the key of the call that is being undone.
    cause: str | None = None
    call_key: str | None = None
    # The activity's name, in its undo too.
    activity: str = ""
    # The id of the root of the instance's tree.
    root_id: str = ""
    _memo: str | None = field(default=None, repr=False)
    _progress: Progress | None = field(default=None, repr=False, compare=False)
    # A closure, so that `asdict` does not show the secret.
    _sign: Callable[[], str] | None = field(default=None, repr=False, compare=False)

    @property
    def token(self) -> str:
        """With this, `client.complete` ends the call or the undo. It is a credential."""
        if self._sign is None:
            raise UsageError("only an attempt that a worker is running has a token")
        return self._sign()

    @property
    def checkpoint(self) -> Any:
        """The last value that an earlier attempt of the call gave `heartbeat`."""
        payload = self._progress.checkpoint if self._progress else None
        return None if payload is None else unhinted(CHECKPOINT).decode(payload)

    @property
    def cancelled(self) -> bool:
        """Whether the attempt has been cancelled or has timed out. A thread should then raise."""
        return self._progress is not None and self._progress.look_for_cancel()

    @property
    def memo(self) -> dict[str, Any]:
        """The instance's memo. It is decoded only here, since most attempts never ask for it."""
        return decode_memo(self._memo)


def current_workflow() -> WorkflowInfo:
    runner = require_runner("ramet.current_workflow()")
    start, run = runner.start, runner.run
    memo = decode_memo(runner.memo)
    tick = None if start.scheduled_at is None else datetime.fromtimestamp(start.scheduled_at, UTC)
    parent = parent_of(start.parent)
    link, cause = start.parent, start.arguments.cause
    call_key = idempotency_key(link.key, link.undoes) if link and link.undoes else None
    return WorkflowInfo(
        start.id, run.run, run.attempt, start.queue, memo, parent, tick, cause, call_key
    )


def current_activity() -> ActivityInfo:
    return activity_info(require_attempt("ramet.current_activity()").task)


def activity_info(task: Task) -> ActivityInfo:
    key = idempotency_key(task.key, task.call)
    call_key, undo, secret = None, 0, token_secret.get(None)
    if task.cause is not None:
        # Format 2 did not store `undo_seq`. Any later event of the same undo names it too.
        undo = task.undo_seq or task.serial
        key, call_key = idempotency_key(task.key, task.call, undo=True), key
    id, root_id = task.instance_id, task.root_id or task.instance_id
    return ActivityInfo(
        key,
        task.attempt,
        id,
        task.cause,
        call_key,
        task.activity,
        root_id,
        task.memo,
        running.progress if (running := running_attempt.get()) else None,
        None if secret is None else lambda: sign(secret, TokenOf(task.key, task.call, undo)),
    )


def resource(kind: Callable[..., T]) -> T:
    """What the worker was given for this type."""
    resources = require_attempt("ramet.resource()").resources
    if kind not in resources:
        name = getattr(kind, "__name__", repr(kind))
        raise UsageError(f"the worker has no resource {name}. Pass it `resources={{{name}: ...}}`.")
    found: T = resources[kind]
    return found


def now() -> datetime:
    """The time, in UTC, of the latest event that the code has seen. A replay gets the same."""
    return datetime.fromtimestamp(require_runner("ramet.now()").now, UTC)


def uuid() -> UUID:
    """A random UUID. A replay gets the same."""
    return UUID(int=require_runner("ramet.uuid()").uuid_bits(), version=4)


def random() -> random_module.Random:
    """This run's seeded generator."""
    return require_runner("ramet.random()").random("random")


def patched(name: str) -> bool:
    """True, except in a run that had passed this point before the patch was deployed."""
    return require_runner("ramet.patched()").patched(label(name, "name"))


class _Logger(logging.LoggerAdapter[logging.Logger]):
    """Silent on replay. Each record gets the attribute `instance_id`."""

    def isEnabledFor(self, level: int) -> bool:
        runner = current_runner()
        return not (runner and runner.replaying) and self.logger.isEnabledFor(level)

    def process(self, msg: Any, kwargs: MutableMapping[str, Any]) -> tuple[Any, Any]:
        runner, attempt = current_runner(), running_attempt.get()
        id = runner.start.id if runner else attempt.task.instance_id if attempt else None
        return msg, {**kwargs, "extra": {"instance_id": id, **(kwargs.get("extra") or {})}}


logger: logging.LoggerAdapter[logging.Logger] = _Logger(logging.getLogger("ramet.workflow"))
