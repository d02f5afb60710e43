"""What is held, and an operator's answers to it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from ramet.core.errors import DefinitionError, PayloadError, UsageError
from ramet.core.failures import Failure, decode_failure
from ramet.core.policies import count, flag, sentence, shown
from ramet.core.state.holds.advice import AFTER_REWIND, advice_for
from ramet.core.stored import events as ev
from ramet.core.stored import inbox as msg
from ramet.core.stored.keys import receipt_key, tree_end
from ramet.core.values.payloads import to_data, untyped
from ramet.ops.sending import Request, Sent, answer_to, reason_or_default, send_awaited
from ramet.store import holds
from ramet.store.db.driver import Transaction
from ramet.store.holds import HoldRow
from ramet.store.instances import histories, inbox, steering
from ramet.store.instances.steering import Target

# The most holds that one transaction answers.
_PAGE = 1000

Cursor = tuple[str, int]
_AttemptState = Literal["running", "succeeded", "idle"]


@dataclass(frozen=True, slots=True)
class Hold:
    """An unexpected error that waits for an automatic retry, an operator or a deploy."""

    instance_id: str
    # The `seq` of the call, and its activity. Both are `None` if it is the code that is held.
    call: int | None
    activity: str | None
    failure: Failure
    since: datetime
    # The error's type and location. Holds are grouped by this text.
    cause: str
    # If the code went on handling the error in recorded steps: the point to rewind to after a fix.
    rewind_to: int | None
    # When the call is next tried again automatically, or `None` if it waits for an operator.
    retry_at: datetime | None
    # If the call's result could not be stored: an excerpt of it, as JSON data.
    result: Any
    # The call has `at_most_once`, and its attempt may have had its effect.
    retry_may_double: bool
    # Why a worker has refused the last result that was given to `resolve`, if one has.
    refusal: str | None


@dataclass(frozen=True, slots=True)
class HoldGroup:
    """The holds that have one cause."""

    cause: str
    count: int
    # How many instances have these holds. An instance may have several held calls.
    instances: int
    # When the oldest began.
    since: datetime
    example: Hold
    # How many of the holds are calls that are still being retried automatically.
    retrying: int


@dataclass(frozen=True, slots=True)
class HoldTotals:
    holds: int
    instances: int
    causes: int
    retrying: int


@dataclass(frozen=True, slots=True)
class Chosen:
    """Which holds a retry or a fail is for."""

    call: int | None
    tree: bool
    cause: str | None

    def bounds(self, key: str) -> tuple[Cursor, Cursor]:
        """They come after the first key and call, and up to the second. It checks the fields."""
        if self.cause is not None and not (
            isinstance(self.cause, str) and self.cause.isprintable()
        ):
            raise DefinitionError(
                f"cause must be the text of a hold's cause, not {shown(self.cause)}"
            )
        flag(self.tree, "tree")
        if self.call is not None:
            return (key, count(self.call, "call", 2**62) - 1), (key, self.call)
        return (key, -1), (tree_end(key), -1) if self.tree else (key, 2**62)


class Answered(NamedTuple):
    holds: int
    # For the next page, if there may be one.
    cursor: Cursor | None
    # The key and call of each hold that an automatic retry may end before the answer arrives.
    retrying: list[tuple[str, int]]


class _Attempts(NamedTuple):
    # For each call that is or was held: how its attempts have gone since.
    states: dict[int, _AttemptState]
    # By call, the result that an operator has given.
    resolved: dict[int, str]


def totals(tx: Transaction, root: Target | None) -> HoldTotals:
    return HoldTotals(*holds.totals(tx, root and root.key))


def groups(tx: Transaction, root: Target | None, limit: int, skip: int = 0) -> list[HoldGroup]:
    """In one tree, or in the whole database. The largest first."""
    count(skip, "skip", 2**62, least=0)
    return [
        HoldGroup(
            row.example.cause,
            row.holds,
            row.instances,
            datetime.fromtimestamp(row.since, UTC),
            public(row.example, decode_failure(row.example.failure)),
            row.retrying,
        )
        for row in holds.groups(tx, root and root.key, count(limit, "limit", _PAGE), skip)
    ]


def in_trees(tx: Transaction, keys: Sequence[str]) -> list[tuple[str, Hold]]:
    """Every hold in these trees, sorted by the key of its instance."""
    # Many holds often have exactly the same failure.
    decode = functools.cache(decode_failure)
    return [(row.key, public(row, decode(row.failure))) for row in holds.in_trees(tx, keys)]


def public(row: HoldRow, failure: Failure) -> Hold:
    since = datetime.fromtimestamp(row.since, UTC)
    return Hold(
        row.id,
        row.call or None,
        row.activity,
        failure,
        since,
        row.cause,
        row.rewind_to,
        None if row.retry_at is None else datetime.fromtimestamp(row.retry_at, UTC),
        None if row.result is None else to_data(row.result),
        bool(row.retry_may_double),
        row.refusal,
    )


def explain(row: HoldRow) -> str:
    """A hold as the reason for `blocked`."""
    failure = decode_failure(row.failure)
    if row.activity is not None:
        what = f"its call {row.call} of {row.activity} is held"
    else:
        what = "it is held" if failure.type in AFTER_REWIND else "its code is held"
    advice = advice_for(
        failure, row.activity, row.retry_at is not None, row.rewind_to, bool(row.retry_may_double)
    )
    if row.refusal is not None:
        what += ", and a result that was given for it did not fit its type"
    return sentence(f"{what}: {_with_origin(failure).rstrip('.')}. {advice}")


def _with_origin(failure: Failure) -> str:
    """An error that was raised from another often says little without that error."""
    origin = failure
    while origin.causes:
        origin = origin.causes[0]
    text = str(failure)[:1100]
    return text if str(origin)[:80] in text else f"{text} (caused by {str(origin)[:280]})"


def answer_page(
    tx: Transaction,
    request: Request,
    kind: type[msg.RetryHold | msg.FailHold],
    chosen: Chosen,
    reason: str | None,
    cursor: Cursor | None,
) -> Answered:
    """Retry or fail one call, or some of the holds in a tree.

    The cursor only moves forwards, so a call that is held again meanwhile is not answered twice.
    Nor is it after a lost reply, since the receipt says which holds the first sending answered.
    """
    key, call, cause = request.target.key, chosen.call, chosen.cause
    first, until = chosen.bounds(key)
    content = f"{kind.__name__} {cursor or first} {until} {cause!r}"
    receipt = receipt_key(request.token, key, content)
    lines = steering.receipt_lines(tx, receipt)
    if not lines:
        rows = holds.answer_page(tx, cursor or first, until, cause, request.token, _PAGE)
        why = reason_or_default(reason)
        new = [(each.key, kind(each.call, each.seq, why)) for each in rows if each.answered is None]
        inbox.post_all(tx, new, request.at)
        lines = [f"{each.key} {each.call} {each.retry_at is not None:d}" for each in rows]
        steering.add_receipt_lines(tx, receipt, lines)
    found = sorted((held, int(seq), mark == "1") for held, seq, mark in map(str.split, lines))
    retrying = [(held, seq) for held, seq, is_retrying in found if is_retrying]
    if call is not None and not found and kind is msg.FailHold:
        retrying = [(key, call)]
    return Answered(len(found), found[-1][:2] if len(found) == _PAGE else None, retrying)


def count_succeeded(tx: Transaction, key: str, calls: Sequence[int]) -> int | None:
    """How many of these held calls have succeeded by an attempt. `None` while one is running."""
    states = _read_attempts(tx, key, calls).states.values()
    return None if "running" in states else sum(state == "succeeded" for state in states)


def has_succeeded(id: str, call: int | None) -> UsageError:
    what = f"the held calls of {id} have" if call is None else f"call {call} of {id} has"
    return UsageError(f"{what} since succeeded, and that result stands. Nothing was changed.")


def resolve(
    tx: Transaction, request: Request, call: int, result: str, reason: str | None
) -> Sent | None:
    """Ask for a held call to count as having returned `result`. `None` if that is done already."""
    hold = holds.find(tx, request.target.key, count(call, "call", 2**62))
    if hold is not None:
        unread = inbox.without_signals(tx, [hold.key]).get(hold.key, ())
        for other in (each for each in unread if isinstance(each, msg.ResolveHold)):
            if other.hold == hold.seq and not untyped().same(other.result, result):
                raise UsageError(
                    f"call {call} of {hold.id} has already been given another result, which no "
                    "worker has checked yet. Yours was not recorded."
                )
        why = reason_or_default(reason)
        return send_awaited(
            tx, request, msg.ResolveHold(call, hold.seq, why, result, request.token)
        )
    _check_resolved(tx, request, call, result)
    return None


def is_resolved(tx: Transaction, request: Request, call: int, result: str, sent: Sent) -> bool:
    """False while the request is unread, or an attempt runs. Raises if it has been refused."""
    answer = answer_to(tx, sent)
    if isinstance(answer, ev.RequestRefused):
        raise PayloadError(f"call {call} of {request.target.id} stays held: {answer.reason}")
    return answer != "unread" and _check_resolved(tx, request, call, result)


def _check_resolved(tx: Transaction, request: Request, call: int, result: str) -> bool:
    """Raises unless the call has been given this result. False while an attempt may succeed."""
    key, id = request.target
    states, resolved = _read_attempts(tx, key, [call])
    if states.get(call) == "succeeded":
        raise has_succeeded(id, call)
    if call not in resolved:
        raise UsageError(f"{id} has no held call {call}. Its status lists the calls that are held.")
    if not untyped().same(resolved[call], result):
        raise UsageError(
            f"call {call} of {id} has already been resolved with another result, which stands. "
            "Yours was not recorded."
        )
    return states.get(call) != "running"


def _read_attempts(tx: Transaction, key: str, calls: Sequence[int]) -> _Attempts:
    states: dict[int, _AttemptState] = {}
    unfinished, resolved = set(calls), dict[int, str]()
    for _, event in histories.events(tx, key, min(calls)):
        call = getattr(event, "call", 0)
        if isinstance(event, ev.HoldResolved):
            resolved[call] = event.result
        if call not in unfinished or not (call in states or type(event) is ev.ActivityHeld):
            continue
        match event:
            case ev.AttemptStarted() | ev.CheckStarted():
                states[call] = "running"
            case (
                ev.ActivityHeld() | ev.AttemptFailed() | ev.AttemptWithdrawn() | ev.AttemptPending()
            ):
                states[call] = "idle"
            case ev.HoldEnded():
                states[call] = "succeeded" if event.failure is None else "idle"
                unfinished.remove(call)
            case ev.ActivityCompleted() | ev.ActivityFailed() | ev.ActivityCancelled():
                by_attempt = type(event) is ev.ActivityCompleted and call not in resolved
                states[call] = "succeeded" if by_attempt else "idle"
                unfinished.remove(call)
    return _Attempts(states, resolved)
