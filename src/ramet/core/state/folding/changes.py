"""Changes that several kinds of event make."""

from collections.abc import Iterable

from ramet.core.failures import Failure, encode_failure
from ramet.core.state.calls import ActivityCall, Call, ChildCall, Fate
from ramet.core.state.instance import InstanceState, Walk
from ramet.core.stored.keys import calls_in, tree_parent


def stop_failure(kind: str, reason: str) -> str:
    return encode_failure(Failure(kind, reason))


def add_call(instance: InstanceState, call: Call) -> None:
    instance.calls[call.seq] = call
    instance.file(call)


def in_flight(instance: InstanceState, *, children: bool) -> list[int]:
    if children:
        return sorted(instance.forward | instance.loose | instance.open)
    calls = instance.calls
    return sorted(
        s for s in instance.forward | instance.loose if not isinstance(calls[s], ChildCall)
    )


def stop_calls(instance: InstanceState, seqs: Iterable[int], fate: Fate) -> None:
    for seq in seqs:
        call = instance.calls[seq]
        if call.fate != "walked":
            call.fate = fate
        instance.todo.append(seq)


def strand(instance: InstanceState, seqs: Iterable[int], reason: str | None) -> None:
    for seq in seqs:
        call = instance.calls[seq]
        call.cut = reason
        instance.file(call)


def start_walk(instance: InstanceState, cause: str, members: set[int] | None, force: bool) -> None:
    aborts = instance.rules.on_undo_failure == "abort" and (members is None or not force)
    walk = Walk(instance.seq, cause, force, members, aborts)
    if members is None:
        instance.walk = walk
    else:
        instance.walks[walk.seq] = walk
        instance.stirred.append(walk)
    stopped = in_flight(instance, children=True) if members is None else sorted(members)
    stop_calls(instance, stopped, "walked")


def trip(instance: InstanceState, call: Call) -> None:
    if instance.rules.on_undo_failure != "abort":
        return
    for walk in (instance.walk, *instance.walks.values()):
        if walk is not None and walk.aborts and call.undo_seq > walk.seq:
            walk.tripped |= walk.members is None or call.seq in walk.members


def begin_attempt(instance: InstanceState, call: ActivityCall) -> None:
    call.serial, call.sent, call.revoked = instance.seq, False, 0
    instance.alarms.pop(call.seq, None)


def end_attempts(instance: InstanceState, call: ActivityCall) -> None:
    call.serial, call.in_flight, call.undoing, call.doubt = 0, False, False, False
    # A call that undo() runs again keeps its first place in the order.
    call.ended = call.ended or instance.seq
    instance.alarms.pop(call.seq, None)


def is_open_child(instance: InstanceState, key: str) -> bool:
    return tree_parent(key) == instance.key and calls_in(key)[-1] in instance.open
