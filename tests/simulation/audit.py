"""The promises that are checked on a tree at rest: against the world, and by a cold replay."""

from ramet.core.machine import Machine
from ramet.core.replay import Replay
from ramet.core.state.folding import fold
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.lookahead import NOTHING_AHEAD
from ramet.ops.views.status import statuses
from ramet.store.instances import histories
from ramet.store.views import status_rows
from tests.simulation.holds.bugs import release
from tests.simulation.world import Violation


def read_statuses(tx, keys):
    """One at a time, as `handle.status()` reads them."""
    return {row.key: statuses(tx, [row])[0] for row in status_rows.by_keys(tx, keys)}


def audit(instance, status, world, undone_by_hand):
    """`undone_by_hand` has the commit at which a client last asked to undo each instance."""
    calls = {call.token: call for call in instance.undoable()}
    listed = [effect.arguments[0] for effect in status.stranded]
    standing = f"{instance.id} is {status.state} with compensation {status.compensation}"
    if len(set(listed)) < len(listed) or not calls.keys() >= set(listed):
        raise Violation("stranded", f"{standing}, and lists {listed}")
    if bool(listed) != (status.compensation in ("partial", "failed")):
        raise Violation("stranded", f"{standing}, and lists {len(listed)} stranded effects")

    allowed = _allowed(instance, stands=True)
    if instance in undone_by_hand and not listed:
        since = undone_by_hand[instance]
        if not any(each.cut_short > since for each in instance.tree()):
            allowed = {token for token in allowed if _was_swept(calls[token], instance)}
    for token, call in calls.items():
        if token in world.effects and token not in allowed and token not in listed:
            raise Violation("nothing left", f"{standing}, but {call} is left and not listed")
        if token in listed and token not in world.effects and not (call.doubtful or call.serial):
            raise Violation("stranded", f"{standing}, and lists {call}, which is surely not there")

    undone = any(call.undone for call in calls.values())
    retried = any(each.retried for each in instance.tree())
    if status.compensation == ("none" if undone and not retried else "" if undone else "completed"):
        raise Violation("compensation", f"{standing}, though {'some' if undone else 'no'} undo ran")
    _check_holdings(instance, world, undone_by_hand)
    _check_starts_and_signals(instance)
    _check_requests(instance)


def _allowed(instance, *, stands):
    """The effects that may stay: what is kept, and what completed code holds, if it `stands`."""
    claims, tokens = instance.claims if stands else {}, set()
    completed = stands and instance.closed and instance.summary.state == "completed"
    for call in instance.calls.values():
        # A carried child is the instance's own, even if the task that awaited it has gone.
        held = call.token in claims or (call.carried and completed and not call.walked)
        stays = call.kept or (held and not call.dropped)
        if call.has_undo and stays:
            tokens.add(call.token)
        elif call.child is not None and call.attached:
            tokens |= _allowed(call.child, stands=stays)
    return tokens


def _was_swept(call, top):
    """Kept effects go out of the reach of undo() with the history of their run."""
    while call.seq >= call.instance.swept_until and not call.instance.removed:
        if call.instance is top:
            return False
        call = call.instance.origin
    return True


def _check_holdings(instance, world, undone_by_hand):
    claims = instance.claims
    for call in instance.calls.values():
        if claims.get(call.token) != "held":
            continue
        if call.has_undo and not call.resolved and call.token not in world.effects:
            raise Violation("effects stay", f"{instance.id} completed, but {call} is not there")
        child = call.child
        if child and child.summary.state != "completed" and child not in undone_by_hand:
            raise Violation("effects stay", f"{instance.id} completed, but {child.id} was undone")


def _check_starts_and_signals(instance):
    for call in instance.calls.values():
        if call.is_child and not (call.started or call.refused):
            raise Violation("one child", f"{call} was asked for, and never started")
    numbers = [int(signal) for signal in instance.signals if signal.isdigit()]
    if len(set(instance.signals)) < len(instance.signals) or numbers != sorted(numbers):
        raise Violation("signals", f"{instance.id} received {instance.signals}")


def _check_requests(instance):
    if "terminate" in instance.requests and ev.Terminated not in instance.kinds:
        raise Violation("requests", f"{instance.id} accepted a terminate, but was not terminated")


def replay_cold(tx, keys, catalogue):
    """Replay every stored run from the database alone. Returns how many there were."""
    count = 0
    for loaded in histories.load(tx, keys):
        start, summary = loaded.start, loaded.summary
        chunks = list(histories.since(tx, start.key))
        state, lookaheads = InstanceState(start), {}
        for state.seq, state.at, events in chunks:
            for event in events:
                fold(state, event)
                lookaheads[state.run.run] = state.lookahead
        for run in range(start.run, summary.run + 1):
            machine = Machine(start, catalogue)
            replay = Replay(machine)
            replay.expect(run, lookaheads.get(run, NOTHING_AHEAD))
            for chunk in chunks:
                replay.feed(*chunk)
            try:
                while not replay.read(10_000):
                    pass
            finally:
                machine.drop_code()
            if machine.mismatch is not None and start.id not in release.may_misfit:
                raise Violation("replay", f"run {run} of {start.id}: {machine.mismatch}")
        count += sum(isinstance(e, ev.RunStarted) for chunk in chunks for e in chunk.events)
        instance = machine.instance
        cold = instance.state, instance.compensation, instance.output, instance.failure
        live = summary.state, summary.compensation, summary.output, summary.failure
        if cold != live:
            raise Violation("replay", f"{start.id} is stored as {live}, but replays as {cold}")
    return count
