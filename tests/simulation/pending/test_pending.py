"""Some seeds of calls that wait, and proof that they would notice a broken promise."""

from collections import Counter

import pytest

from ramet.core.state import deferred, reconciling, undo_workflows
from ramet.core.state.folding import runs, undos
from ramet.core.stored.actions import Task
from tests.simulation.catching import assert_is_caught
from tests.simulation.pending.simulation import simulate_pending

REACHED = (
    "attempts left pending", "completions received", "deferred calls made", "undo workflows",
    "children told of their deferred calls", "rewinds among tokens", "webhooks turned away",
)  # fmt: skip
_TELL_CHILD, _END_UNDO = deferred.tell_child, undo_workflows.end
_SEND = reconciling.send_attempt


def test_effects_and_deferred_calls_are_exact_among_faults():
    counts = Counter()
    for seed in range(400):
        result = simulate_pending(seed)
        assert result.problem is None, seed
        counts += result.counts
        missing = [name for name in REACHED if not counts[f"reached: {name}"]]
        if not missing and seed > 20:
            break
    assert missing == []


def _always_due(instance, call, due):
    _TELL_CHILD(instance, call, True)


def _any_ending_undoes(instance, child, report):
    _END_UNDO(instance, child, type(report)("completed", report.revision))


def _forgets_the_loss(instance, call):
    _SEND(instance, call)
    [*_, task] = (each for each in instance.outbox.actions if type(each) is Task)
    task.at_most_once = False


def _nothing(*args, **kwargs):
    return None


BREAKAGES = {
    "a child's calls are never dropped": (deferred, "tell_child", _always_due, "on success"),
    "keep() makes no call due": (undos, "decide_deferred", _nothing, "on success"),
    "a close makes no call due": (runs, "decide_deferred", _nothing, "closing"),
    "a failed undo workflow counts": (undo_workflows, "end", _any_ending_undoes, "nothing left"),
    "a lost attempt is repeated": (reconciling, "send_attempt", _forgets_the_loss, "at most once"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BREAKAGES)
def test_a_breakage_is_caught(name):
    assert_is_caught(simulate_pending, *BREAKAGES[name])
