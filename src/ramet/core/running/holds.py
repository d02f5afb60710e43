"""What a machine needs to know of its code in order to record holds and answer them."""

from ramet.core.failures import decode_failure, encode_failure
from ramet.core.running.definitions import WorkflowDefinition
from ramet.core.running.endings import failure_of
from ramet.core.running.holding import Unmeant
from ramet.core.running.runner import Runner
from ramet.core.state.instance import Hold, InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.messages import Failed
from ramet.core.values.signatures import Signature


def is_meant(failed: Failed, workflow: WorkflowDefinition | None) -> bool:
    """Whether an activity's last failure is one that it, or its workflow, means to end with."""
    if failed.permanent:
        return not failed.unmeant
    # The failure has only the name of its class.
    listed = list(workflow.raises) if workflow else []
    for kind in listed:
        listed += kind.__subclasses__()
    return bool(listed) and decode_failure(failed.failure).type in {k.__name__ for k in listed}


def code_held(runner: Runner, unmeant: Unmeant) -> ev.CodeHeld:
    failure = encode_failure(failure_of(unmeant.error, runner.unawaited.values()))
    return ev.CodeHeld(failure, unmeant.step, unmeant.rewind_to)


def is_same(hold: Hold, event: ev.CodeHeld) -> bool:
    """Whether a replay has met the same error again. Its message may differ, as by an address."""
    old, new = decode_failure(hold.failure), decode_failure(event.failure)
    return (hold.step, old.type, old.traceback) == (event.step, new.type, new.traceback)


def signatures(instance: InstanceState, runner: Runner) -> dict[int, Signature]:
    """The signature with which the code made each call that is held."""
    commands = {seq: runner.command_of(seq) for seq in instance.holds}
    return {seq: each.signature for seq, each in commands.items() if each and each.signature}
