"""A machine's part in holds: deciding what is held, recording it, and checking an answer."""

from ramet.core.empty import EMPTY_DICT
from ramet.core.errors import PayloadError
from ramet.core.failures import class_name, decode_failure, encode_failure
from ramet.core.running.definitions import Catalogue, WorkflowDefinition
from ramet.core.running.endings import failure_of
from ramet.core.running.holds.errors import UnexpectedError
from ramet.core.running.runner import Runner
from ramet.core.state import history_size
from ramet.core.state.calls import ActivityCall
from ramet.core.state.folding import record
from ramet.core.state.instance import Hold, InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import CODE, Failed, Message, Outcome, ResolveHold
from ramet.core.values.signatures import Signature

HeldError = tuple[ev.CodeHeld, BaseException]


class HoldRecorder:
    """Remembers what the code has shown about holds, since the code is dropped when it is held."""

    __slots__ = ("_found", "_instance", "_signatures")

    def __init__(self, instance: InstanceState) -> None:
        self._instance = instance
        # The hold that the code has run into, and that is not recorded yet.
        self._found: HeldError | None = None
        # By `seq`, the signature with which the code made each call that is held.
        self._signatures: dict[int, Signature] = EMPTY_DICT

    def note_error(self, runner: Runner, unexpected: UnexpectedError) -> None:
        failure = encode_failure(failure_of(unexpected.error, runner.unawaited.values()))
        self._found = ev.CodeHeld(failure, unexpected.step, unexpected.rewind_to), unexpected.error

    def forget_error(self) -> None:
        self._found = None

    def update(self, errors: list[tuple[ev.Event, BaseException]], *, code_runs: bool) -> bool:
        """Record that the code is held, or no longer held. Returns whether that is a change.

        The exception behind a new hold is added to `errors`, for the log.
        """
        instance, found, self._found = self._instance, self._found, None
        hold = instance.holds.get(CODE)
        if found is not None and not (hold and _is_same_error(hold, found[0])):
            record(instance, found[0])
            errors.append(found)
            return True
        if hold is not None and code_runs:
            record(instance, ev.HoldRetried(None, "a worker's code no longer raises the error"))
            return True
        return False

    def note_signatures(self, runner: Runner) -> None:
        commands = {seq: runner.command_of(seq) for seq in self._instance.holds}
        self._signatures = {seq: c.signature for seq, c in commands.items() if c and c.signature}

    def signature_of(
        self, seq: int, runner: Runner | None, catalogue: Catalogue
    ) -> Signature | None:
        """The signature of a held call: from the code's command, or else from the catalogue."""
        command = runner and runner.command_of(seq)
        if known := (command and command.signature) or self._signatures.get(seq):
            return known
        call = self._instance.calls[seq]
        assert isinstance(call, ActivityCall)
        queue = call.event.queue or self._instance.start.queue
        listed = catalogue.activity(queue, call.event.activity)
        return listed.signature if listed else None


def accepts(instance: InstanceState, resolve: ResolveHold, signature: Signature | None) -> bool:
    """Whether an operator's result fits the call's type. If not, the refusal is recorded."""
    reason = "the code that made the call has stopped, and this worker cannot check the result"
    try:
        if signature is not None:
            signature.check_result(resolve.result)
            return True
    except PayloadError as error:
        reason = str(error)
    record(instance, ev.RequestRefused(resolve.token, reason, resolve.call))
    return False


def is_expected(failed: Failed, workflow: WorkflowDefinition | None) -> bool:
    """Whether the activity or its workflow declares this final failure as expected."""
    if failed.permanent:
        return not failed.unexpected
    listed = set(map(class_name, workflow.raises)) if workflow else set()
    return all(listed.intersection(leaf.split()) for leaf in failed.classes.split("\n"))


def ends_automatic_retry(instance: InstanceState, message: Message) -> bool:
    """Such an outcome is read even while suspended, so that nobody repeats the work by hand."""
    call = instance.calls.get(message.call) if isinstance(message, Outcome) else None
    return isinstance(call, ActivityCall) and call.ending is not None


def is_still_full(instance: InstanceState) -> bool:
    """Whether its code is held at a limit on its history, which this worker has not raised."""
    hold = instance.holds.get(CODE)
    return hold is not None and hold.history_full and history_size.is_full(instance)


def _is_same_error(hold: Hold, event: ev.CodeHeld) -> bool:
    """Error messages are not compared, since they may contain a memory address."""
    old, new = decode_failure(hold.failure), decode_failure(event.failure)
    return (hold.step, old.type, old.traceback) == (event.step, new.type, new.traceback)
