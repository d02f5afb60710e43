"""Changes that several kinds of event make."""

from collections.abc import Iterable

from ramet.core.calls import ActivityCall, Call, ChildCall, Fate
from ramet.core.failures import Failure, encode_failure
from ramet.core.keys import calls_in
from ramet.core.ledger import Ledger, Walk


def stop_failure(kind: str, reason: str) -> str:
    return encode_failure(Failure(kind, reason))


def add_call(ledger: Ledger, call: Call) -> None:
    ledger.calls[call.seq] = call
    ledger.file(call)


def in_flight(ledger: Ledger, *, children: bool) -> list[int]:
    if children:
        return sorted(ledger.forward | ledger.loose | ledger.open)
    calls = ledger.calls
    return sorted(s for s in ledger.forward | ledger.loose if not isinstance(calls[s], ChildCall))


def stop_calls(ledger: Ledger, seqs: Iterable[int], fate: Fate) -> None:
    for seq in seqs:
        call = ledger.calls[seq]
        if call.fate != "walked":
            call.fate = fate
        ledger.todo.append(seq)


def strand(ledger: Ledger, seqs: Iterable[int], reason: str | None) -> None:
    for seq in seqs:
        call = ledger.calls[seq]
        call.cut = reason
        ledger.file(call)


def start_walk(ledger: Ledger, cause: str, members: set[int] | None, force: bool) -> None:
    aborts = ledger.rules.on_undo_failure == "abort" and (members is None or not force)
    walk = Walk(ledger.seq, cause, force, members, aborts)
    if members is None:
        ledger.walk = walk
    else:
        ledger.walks[walk.seq] = walk
        ledger.stirred.append(walk)
    stopped = in_flight(ledger, children=True) if members is None else sorted(members)
    stop_calls(ledger, stopped, "walked")


def trip(ledger: Ledger, call: Call) -> None:
    if ledger.rules.on_undo_failure != "abort":
        return
    for walk in (ledger.walk, *ledger.walks.values()):
        if walk is not None and walk.aborts and call.undo_seq > walk.seq:
            walk.tripped |= walk.members is None or call.seq in walk.members


def begin_attempt(ledger: Ledger, call: ActivityCall) -> None:
    call.serial, call.sent, call.recalled = ledger.seq, False, 0
    ledger.alarms.pop(call.seq, None)


def end_attempts(ledger: Ledger, call: ActivityCall) -> None:
    call.serial, call.in_flight, call.undoing, call.doubt = 0, False, False, False
    # A call that undo() runs again keeps its first place in the order.
    call.ended = call.ended or ledger.seq
    ledger.alarms.pop(call.seq, None)


def is_open_child(ledger: Ledger, key: str) -> bool:
    return key.rpartition(".")[0] == ledger.key and calls_in(key)[-1] in ledger.open
