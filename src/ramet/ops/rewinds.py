"""Rewinding an instance, and seeing first what that would undo."""

from dataclasses import dataclass
from typing import Any, Literal

from ramet.core.errors import DefinitionError, InstanceClosed, UsageError
from ramet.core.policies import count
from ramet.core.state import rewinding
from ramet.core.state.calls import KEPT, STRANDED, UNDOABLE, ActivityCall, Call, ChildCall
from ramet.core.stored import events as ev
from ramet.core.stored.messages import Rewind
from ramet.ops.requests import Request, Sent, answer_to, reason_or_default, send_awaited
from ramet.store import histories
from ramet.store.driver import Transaction
from ramet.store.requests import gone


@dataclass(frozen=True, slots=True)
class RewoundCall:
    """A call that a rewind stops or undoes."""

    call: int
    kind: Literal["activity", "child"]
    # The activity's name and arguments, or the child's id.
    name: str
    arguments: Any
    # undo: it has effects. stop: it is unfinished, and what it turns out to have done is undone.
    # stranded: it cannot be undone as things are, so the rewind will be held.
    action: Literal["undo", "stop", "stranded"]


@dataclass(frozen=True, slots=True)
class RewindPlan:
    # It is a little before the point that was asked for if a time-out must be set again.
    to: int
    # The latest first, as they are undone.
    calls: list[RewoundCall]
    # How many signals it has received since, which are delivered again or dropped.
    signals: int


def preview(tx: Transaction, request: Request, to: int) -> RewindPlan:
    _, planned = _plan(tx, request, to, None, True)
    to, state = planned.event.to, planned.state
    calls = [_describe(call) for seq, call in sorted(state.calls.items()) if seq >= to]
    signals = sum(seq >= to for unread in state.unread.values() for seq, _ in unread)
    return RewindPlan(to, [call for call in reversed(calls) if call is not None], signals)


def rewind(tx: Transaction, request: Request, to: int, reason: str | None, signals: bool) -> Sent:
    """Its owner plans it again, since the history may have grown by then."""
    if not isinstance(signals, bool):
        raise DefinitionError(f"signals must be True or False, not {signals!r:.80}")
    sent = Sent(request.target.key, request.token, count(to, "to", 2**62, least=0))
    if answer_to(tx, sent) is not None:
        return sent
    message, _ = _plan(tx, request, to, reason, signals)
    return send_awaited(tx, request, message)


def has_begun(tx: Transaction, request: Request, sent: Sent) -> bool:
    """False while the request is unread. Raises if it has been refused."""
    answer = answer_to(tx, sent)
    if isinstance(answer, ev.RequestRefused):
        raise UsageError(answer.reason)
    if answer is None:
        raise InstanceClosed(
            f"{request.target.id} cannot be rewound: the code of that run has ended"
        )
    return answer != "unread"


def _plan(
    tx: Transaction, request: Request, to: int, reason: str | None, signals: bool
) -> tuple[Rewind, rewinding.Plan]:
    found = histories.of_run(tx, request.target.key, None)
    if found is None:
        raise gone(request.target)
    start, run, chunks = found
    to = count(to, "to", 2**62, least=0)
    message = Rewind(run, to, reason_or_default(reason), signals, request.token)
    return message, rewinding.plan(start, chunks, message, request.at)


def _describe(call: Call) -> RewoundCall | None:
    if call.groups == KEPT:
        return None
    action: Literal["undo", "stop", "stranded"] = (
        "stranded" if call.groups & STRANDED else "undo" if call.groups & UNDOABLE else "stop"
    )
    if isinstance(call, ActivityCall):
        arguments = call.event.arguments.to_data()
        return RewoundCall(call.seq, "activity", call.event.activity, arguments, action)
    return (
        RewoundCall(call.seq, "child", call.id, None, action)
        if isinstance(call, ChildCall)
        else None
    )
