"""What is held, and an operator's answers to it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from ramet.core.errors import DefinitionError, PayloadError, UsageError
from ramet.core.failures import Failure, decode_failure
from ramet.core.policies import count, sentence
from ramet.core.stored import events as ev
from ramet.core.stored import messages as msg
from ramet.core.stored.keys import tree_end
from ramet.ops.requests import Request, Sent, answer_to, reason_or_default, send_awaited
from ramet.store import histories, holds, inbox
from ramet.store.driver import Transaction
from ramet.store.holds import HoldRow
from ramet.store.requests import Target

# The most holds that one transaction answers.
_PAGE = 1000

Cursor = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Hold:
    """A failure that was not meant, and that waits for an operator or a deploy."""

    instance_id: str
    # The `seq` of the call, and its activity. Both are `None` if it is the code that is held.
    call: int | None
    activity: str | None
    failure: Failure
    since: datetime
    # The kind of error and its place, which holds with one cause have in common.
    cause: str
    # If the code went on handling the error in recorded steps: the point to rewind to after a fix.
    rewind_to: int | None


@dataclass(frozen=True, slots=True)
class HoldGroup:
    """The holds that have one cause."""

    cause: str
    count: int
    # How many instances have them. One may have several held calls.
    instances: int
    # When the oldest began.
    since: datetime
    example: Hold


@dataclass(frozen=True, slots=True)
class Chosen:
    """Which holds a retry or a fail is for."""

    call: int | None
    tree: bool
    cause: str | None


def groups(tx: Transaction, root: Target | None, limit: int) -> list[HoldGroup]:
    """In one tree, or in the whole database. The largest first."""
    return [
        HoldGroup(
            row.example.cause,
            row.holds,
            row.instances,
            datetime.fromtimestamp(row.since, UTC),
            public(row.example, decode_failure(row.example.failure)),
        )
        for row in holds.groups(tx, root and root.key, count(limit, "limit", _PAGE))
    ]


def in_trees(tx: Transaction, keys: Sequence[str]) -> list[tuple[str, Hold]]:
    """Every hold in these trees, sorted by the key of its instance."""
    # Holds come in crowds that have the very same failure.
    decode = functools.cache(decode_failure)
    return [(row.key, public(row, decode(row.failure))) for row in holds.in_trees(tx, keys)]


def public(row: HoldRow, failure: Failure) -> Hold:
    since = datetime.fromtimestamp(row.since, UTC)
    return Hold(row.id, row.call or None, row.activity, failure, since, row.cause, row.rewind_to)


def explain(row: HoldRow) -> str:
    """A hold as the reason for `blocked`."""
    failure = decode_failure(row.failure)
    if row.activity is not None:
        what = f"its call {row.call} of {row.activity} is held"
        advice = "Retry, resolve or fail it"
    elif failure.type == "Stranded":
        what, advice = "it is held", "Mend their undos and retry it, or fail it"
    elif row.rewind_to is None:
        what, advice = "its code is held", "Deploy a fix, or retry or fail it"
    else:
        what, advice = "its code is held", f"Deploy a fix and rewind it to event {row.rewind_to}"
    return sentence(f"{what}: {failure!s:.1500}. {advice}.")


def answer_page(
    tx: Transaction,
    request: Request,
    kind: type[msg.RetryHold | msg.FailHold],
    chosen: Chosen,
    reason: str | None,
    cursor: Cursor | None,
) -> tuple[int, Cursor | None]:
    """Retry or fail one call, or some of the holds in a tree.

    Returns how many, and the cursor for the next page if there may be one. The cursor only moves
    forwards, so a call that is held again meanwhile is not answered twice.
    """
    key, call, cause = request.target.key, chosen.call, chosen.cause
    if cause is not None and not (isinstance(cause, str) and cause.isprintable()):
        raise DefinitionError(f"cause must be the text of a hold's cause, not {cause!r:.80}")
    if call is None:
        after, until = cursor or (key, -1), (tree_end(key), -1) if chosen.tree else (key, 2**62)
    else:
        after, until = (key, count(call, "call") - 1), (key, call)
    found, new = holds.answer_page(tx, after, until, cause, request.token, _PAGE)
    why = reason_or_default(reason)
    inbox.post_all(tx, [(key, kind(call, seq, why)) for key, call, seq in new], request.at)
    return len(found), found[-1] if len(found) == _PAGE else None


def resolve(
    tx: Transaction, request: Request, call: int, result: str, reason: str | None
) -> Sent | None:
    """Ask for a held call to count as having returned `result`. `None` if that is done already."""
    hold = holds.find(tx, request.target.key, count(call, "call"))
    if hold is not None:
        why = reason_or_default(reason)
        return send_awaited(
            tx, request, msg.ResolveHold(call, hold.seq, why, result, request.token)
        )
    _check_resolved(tx, request, call)
    return None


def is_resolved(tx: Transaction, request: Request, call: int, sent: Sent) -> bool:
    """False while the request is unread. Raises if it has been refused."""
    answer = answer_to(tx, sent)
    if isinstance(answer, ev.RequestRefused):
        raise PayloadError(f"call {call} of {request.target.id} stays held: {answer.reason}")
    if answer is None:
        _check_resolved(tx, request, call)
    return answer != "unread"


def _check_resolved(tx: Transaction, request: Request, call: int) -> None:
    """A call that is not held is an error, unless it is so because it has been resolved."""
    for chunk in histories.since(tx, request.target.key, call):
        if any(isinstance(e, ev.HoldResolved) and e.call == call for e in chunk.events):
            return
    raise UsageError(
        f"{request.target.id} has no held call {call}. Its `status.holds` lists those that are."
    )
