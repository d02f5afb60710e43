"""A dry run: the rules of `core/state/` act on copies of instances, and nothing is stored.

Which child is stopped how, and which effect is undone, is decided by those rules alone. This
module stands in for the two things that they leave to users' code. An attempt or an undo that the
rules wait for succeeds, also one that waits for its token or is a workflow. Workflow code that is
cancelled ends at once, and code that is given an error goes on until `let_errors_through` fails it.
"""

from ramet.core.state import endings, pending, receiving, reconciling
from ramet.core.state.calls import ActivityCall, Call, ChildCall, InstanceCall, UndoChild
from ramet.core.state.folding import record, stop_failure
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored import inbox as msg
from ramet.core.stored.actions import Find, Send, Spawn
from ramet.core.stored.keys import ancestors
from ramet.core.stored.traits import TRAITS
from ramet.ops.plans.copies import Copies, Copy

REASON = "a dry run"
ANY_RESULT = "null"


class DryRun:
    """Without `works`, instances only read their control messages. That is all of a suspend."""

    def __init__(self, copies: Copies, *, works: bool) -> None:
        # The ids of the suspended instances that the dry run has had to resume.
        self.waits_for: dict[str, None] = {}
        # By key, the first message that has asked each instance to stop.
        self.stops: dict[str, msg.Cancel | msg.Stop | msg.Terminate] = {}
        self._copies = copies
        self._works = works
        self._sent: list[tuple[str, Send]] = []
        # By key: the copies that are due a turn, and those whose attempts are yet to be looked at.
        self._ready: dict[str, None] = {}
        self._changed: dict[str, Copy] = {}
        self._reached: set[str] = set()
        # By key and call, the instance's `seq` when the call was last answered.
        self._answered: dict[tuple[str, int], int] = {}
        # The keys of the instances that have an error somewhere in their tree.
        self._above_errors: set[str] = set()

    def send(self, key: str, message: msg.Message) -> None:
        self._sent.append(("", Send(key, message)))

    def wake(self, key: str) -> None:
        self._ready[key] = None

    def run(self) -> None:
        """Go on until nothing follows. Messages are quicker than attempts, so they go first."""
        while self._sent or self._ready or self._changed:
            if self._sent or self._ready:
                self._deliver()
                ready, self._ready = self._ready, {}
                for copy in filter(None, map(self._copies.by_key.get, ready)):
                    self._turn(copy)
            else:
                changed, self._changed = self._changed, {}
                for copy in changed.values() if self._works else ():
                    self._finish_work(copy.state, copy)

    def let_errors_through(self) -> None:
        """Fail the code that has been given an error, and so on for the errors that follow."""
        failure = stop_failure("Error", REASON)
        while failing := [
            copy
            for copy in self._copies.by_key.values()
            if copy.has_error and copy.state.phase == "running"
        ]:
            for copy in failing:
                copy.has_error = False
                record(copy.state, ev.RunEnded("failed", None, failure, REASON))
                self.wake(copy.state.key)
            self.run()

    def _deliver(self) -> None:
        sent, self._sent = self._sent, []
        self._copies.read([*self._ready, *(send.key for _, send in sent)])
        for sender, send in sent:
            if copy := self._copies.by_key.get(send.key):
                copy.messages.append(send.message)
                self.wake(send.key)
                if isinstance(send.message, msg.Cancel | msg.Stop | msg.Terminate):
                    self.stops.setdefault(send.key, send.message)
            elif send.bounce is not None:
                self.send(sender, send.bounce)

    def _turn(self, copy: Copy) -> None:
        state = copy.state
        self._reached.add(state.key)
        self._changed[state.key] = copy
        try:
            self._work(state, copy)
        except AssertionError:
            # The copies are read one after another, so those of a busy tree may not fit together.
            self._copies.partial = True
            del self._changed[state.key]
        self._note_events(state, copy)
        if copy.has_error:
            self._above_errors.update(ancestors(state.key), [state.key])

    def _work(self, state: InstanceState, copy: Copy) -> None:
        messages, copy.messages = copy.messages, []
        waiting = []
        for message in messages:
            if state.suspended and not TRAITS[type(message)].control:
                waiting.append(message)
            else:
                _receive(copy, message)
        has_work = state.is_unwinding or any(
            isinstance(each, msg.HoldAnswer | msg.Complete) for each in messages
        )
        if self._works and state.suspended and (waiting or has_work):
            self._note_events(state, copy)
            self.waits_for[state.start.id] = None
            record(state, ev.Resumed())
            state.outbox.events.clear()
        if self._works and not state.suspended:
            for message in waiting:
                _receive(copy, message)
            if state.cancel is not None and state.going_on:
                _receive(copy, msg.Cancel(REASON))
            self._follow_rules(state)
            endings.report_to_parent(state)
        self._carry_out(state)

    def _follow_rules(self, state: InstanceState) -> None:
        while True:
            if to_reconcile := state.outbox.to_reconcile:
                if call := state.calls.get(to_reconcile.popleft()):
                    reconciling.reconcile(state, call)
            elif state.outbox.actions:
                self._carry_out(state)
            elif not endings.progress(state):
                return

    def _carry_out(self, state: InstanceState) -> None:
        actions, state.outbox.actions = state.outbox.actions, []
        for action in actions:
            if isinstance(action, Send):
                self._sent.append((state.key, action))
            elif isinstance(action, Spawn):
                self._copies.add(action.start)
                reconciling.child_started(state, action.call, action.start)
            elif isinstance(action, Find):
                reconciling.instance_found(state, action.call, None)

    def _finish_work(self, state: InstanceState, copy: Copy) -> None:
        """End the attempts that the rules wait for, and go on with the children that they do."""
        index = state.index
        unfinished = index.in_flight | index.in_flight_without_undo | index.undoing
        for seq in sorted(unfinished | index.open_children):
            call = state.calls[seq]
            if call.fate == "wanted" and seq not in index.undoing and not state.terminated:
                continue
            if isinstance(call, ActivityCall) and (call.serial or seq in state.timers):
                self._succeed(state, copy, call)
            elif isinstance(call, ChildCall) and call.key and call.key not in self._reached:
                self._reached.add(call.key)
                self.wake(call.key)
                self._changed[state.key] = copy
            elif type(call) is UndoChild and call.report is None and not state.terminated:
                self._finish_undo_workflow(state, copy, call)
            elif isinstance(call, ChildCall) and call.key not in self._copies.by_key:
                # It is past the limit on what is read. Its parent's own undos must not wait for it.
                revision = call.report.revision + 1 if call.report else 0
                report = msg.Report("cancelled", revision, answers=call.undo_seq)
                self._answer(state, call, msg.Reported(seq, report))

    def _finish_undo_workflow(self, state: InstanceState, copy: Copy, call: UndoChild) -> None:
        """It completes, unless the action stops it or gives its tree an error."""
        if child := self._copies.by_key.get(call.key):
            if not child.state.going_on or call.key in self._above_errors:
                return
            child.is_awaited_undo = True
            if child.state.suspended:
                self.waits_for[call.id] = None
        undone = state.calls[call.undoes]
        assert isinstance(undone, ActivityCall)
        copy.undone.append(undone)
        self._answer(state, call, msg.Reported(call.seq, msg.Report("completed", 0, ANY_RESULT)))

    def _succeed(self, state: InstanceState, copy: Copy, call: ActivityCall) -> None:
        outcome: msg.Message
        if call.pending_since is not None:
            outcome = msg.Complete(call.seq, call.undo_seq * call.undoing, "", ANY_RESULT)
            copy.tokens += [call] * (call.undoing or not state.terminated)
        else:
            if not call.serial:
                receiving.fire_timer(state, call.seq)
            outcome = msg.Succeeded(call.seq, call.serial, ANY_RESULT)
        if call.undoing:
            copy.undone.append(call)
        elif call.stranded_because is None or state.terminated:
            copy.in_flight.add(call.seq)
        else:
            copy.rerun.add(call.seq)
        self._answer(state, call, outcome)

    def _answer(self, state: InstanceState, call: Call, message: msg.Message) -> None:
        """An answer that has changed nothing is not given again, so that a dry run always ends."""
        if self._answered.get((state.key, call.seq)) != state.seq:
            self._answered[state.key, call.seq] = state.seq
            self.send(state.key, message)

    def _note_events(self, state: InstanceState, copy: Copy) -> None:
        for event in state.outbox.events:
            copy.recorded.add(type(event))
            if isinstance(event, ev.RunEnded):
                copy.ending = event.ending
        state.outbox.events.clear()


def _receive(copy: Copy, message: msg.Message) -> None:
    state = copy.state
    copy.has_error |= _is_error(state, message, copy.awaited)
    if isinstance(message, msg.Succeeded):
        receiving.take_result(state, message)
    elif isinstance(message, msg.Complete):
        if pending.refusal(state, message) is None:
            pending.accept(state, message)
    else:
        receiving.receive(
            state,
            message,
            code_runs=False,
            should_hold=lambda call, failed: (
                state.holds_failure(call, unknown=failed.unknown) and not failed.permanent
            ),
        )


def _is_error(state: InstanceState, message: msg.Message, awaited: tuple[str, ...]) -> bool:
    """Whether the message raises an exception in the workflow's code, now or at a later await."""
    if isinstance(message, msg.FailHold):
        return receiving.is_current(state, message)
    if isinstance(message, msg.Complete):
        is_refused = pending.refusal(state, message) is not None
        return message.failure is not None and not (message.undo or is_refused)
    if not (isinstance(message, msg.Reported | msg.Watched) and message.report):
        return False
    call = state.calls.get(message.call)
    if message.report.failure is None or call is None or call.fate != "wanted":
        return False
    if isinstance(call, ChildCall) and call.parent_close != "abandon":
        return call.report is None and type(call) is not UndoChild
    return isinstance(call, ChildCall | InstanceCall) and call.key in awaited
