"""Changes that several kinds of event make."""

from collections.abc import Iterable

from ramet.core.failures import Failure, encode_failure
from ramet.core.state.calls import ActivityCall, Call, ChildCall, DeferredCall, Fate, Stage
from ramet.core.state.index import Unwinding
from ramet.core.state.instance import InstanceState
from ramet.core.stored.inbox import Spare
from ramet.core.stored.keys import calls_in, tree_parent


def stop_failure(kind: str, reason: str) -> str:
    return encode_failure(Failure(kind, reason))


def add_call(instance: InstanceState, call: Call) -> None:
    instance.calls[call.seq] = call
    instance.update_index(call)


def unfinished_calls(instance: InstanceState, *, children: bool) -> list[int]:
    index = instance.index
    in_flight = index.in_flight | index.in_flight_without_undo
    if children:
        return sorted(in_flight | index.open_children)
    return sorted(seq for seq in in_flight if not isinstance(instance.calls[seq], ChildCall))


def stop_calls(instance: InstanceState, seqs: Iterable[int], fate: Fate) -> None:
    """Mark calls as no longer wanted. Reconciling each then stops it."""
    for seq in seqs:
        call = instance.calls[seq]
        if call.fate != "unwinding":
            call.fate = fate
        instance.outbox.reconcile_later([seq])


def decide_deferred(instance: InstanceState, seqs: Iterable[int], *, due: bool) -> None:
    """Make due, or drop, the deferred calls among and under these calls. The first decision stands.

    An open child's are known only from its report, and reconciling it then passes the decision on.
    """
    for seq in sorted(seqs):
        call = instance.calls[seq]
        if call.due is None:
            call.due = due
            if type(call) is DeferredCall and not due:
                instance.forget(call)
            elif seq in instance.index.deferred:
                instance.outbox.reconcile_later([seq])


def strand(instance: InstanceState, seqs: Iterable[int], reason: str | None) -> None:
    for seq in seqs:
        call = instance.calls[seq]
        call.stranded_because = reason
        instance.update_index(call)


def start_unwind(
    instance: InstanceState,
    cause: str,
    members: set[int] | None,
    force: bool,
    spare: Spare = "nothing",
) -> None:
    aborts = instance.rules.on_undo_failure == "abort" and (members is None or not force)
    unwind = Unwinding(instance.seq, cause, force, spare, members, aborts)
    if members is None:
        instance.unwind = unwind
    else:
        instance.partial_unwinds = instance.partial_unwinds or {}
        instance.partial_unwinds[unwind.seq] = unwind
        instance.index.step_later([unwind])
    stopped = unfinished_calls(instance, children=True) if members is None else sorted(members)
    stop_calls(instance, stopped, "unwinding")
    if spare != "unstranded":
        covered = {*stopped, *instance.index.deferred} if members is None else members
        decide_deferred(instance, covered, due=False)


def reopen_stranded(instance: InstanceState, seqs: Iterable[int]) -> None:
    """An undo needs the result, so a call whose outcome is unknown is first run once more."""
    for seq in sorted(seqs):
        call = instance.calls[seq]
        if isinstance(call, ActivityCall) and call.stage is Stage.OUTCOME_UNKNOWN:
            call.move_to(Stage.IN_FLIGHT)
            call.maybe_ran = True
        instance.update_index(call)


def abort_unwinds(instance: InstanceState, call: Call) -> None:
    """This call's undo has left something stranded, so stop the unwinds whose policy is `abort`."""
    if instance.rules.on_undo_failure != "abort":
        return
    for unwind in (instance.unwind, *instance.partial_unwinds.values()):
        if unwind is not None and unwind.aborts and call.undo_seq > unwind.seq:
            unwind.aborted |= unwind.members is None or call.seq in unwind.members


def begin_attempt(instance: InstanceState, call: ActivityCall) -> None:
    call.serial, call.sent, call.revoked = instance.seq, False, 0
    call.only_pending_unknown = False
    instance.timers.pop(call.seq, None)


def set_pending(instance: InstanceState, call: ActivityCall, since: float | None) -> None:
    """Begin or end the call's wait for its token, or have its row written again."""
    if since is not None or call.pending_since is not None:
        call.pending_since, outbox = since, instance.outbox
        outbox.changed_pending = outbox.changed_pending or []
        outbox.changed_pending.append(call.seq)


def end_attempts(instance: InstanceState, call: ActivityCall, stage: Stage) -> None:
    if instance.holds:
        instance.set_hold(call.seq, None)
    call.move_to(stage)
    if call.maybe_ran or call.unchecked or call.check or call.ending or call.undo_child:
        call.maybe_ran = call.unchecked = False
        call.check, call.ending, call.undo_child = None, None, 0
    call.serial = 0
    if (instance.terminated or call.stranded_because) and stage is Stage.DONE:
        call.stranded_because = instance.termination_reason
    if call.pending_since is not None:
        set_pending(instance, call, None)
    # A token is completed only once, so undo() must not run the call again and wait for that.
    if call.completion is not None and (
        stage is not Stage.OUTCOME_UNKNOWN or call.completion.unknown
    ):
        call.completion = None
    # A call that undo() runs again keeps its first place in the order.
    call.ended = call.ended or instance.seq
    if instance.timers:
        instance.timers.pop(call.seq, None)


def is_open_child(instance: InstanceState, key: str) -> bool:
    return tree_parent(key) == instance.key and calls_in(key)[-1] in instance.index.open_children
