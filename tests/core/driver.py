"""Plays the worker for one instance, so that the tests beside it need not know how that is done."""

import json

import ramet
from ramet.authoring.hooks import definition_of
from ramet.core.failures import Failure, encode_failure
from ramet.core.machine import Machine
from ramet.core.replay import Replay
from ramet.core.state import reconciling
from ramet.core.stored import events as ev
from ramet.core.stored import inbox as msg
from ramet.core.stored.actions import Send, Spawn, Task
from ramet.core.stored.keys import root_key
from ramet.core.values.signatures import Arguments
from ramet.worker.registry import Registry

KEY = root_key(0, 1)
_EFFORT = 100_000


# The core never calls an activity, so these need no bodies. A test says how each attempt ends.
@ramet.activity(retry=ramet.Retry(attempts=2, initial=10))
async def make(name: str) -> str: ...


@make.undo(retry=ramet.Retry(attempts=1))
async def unmake(result: str, name: str) -> None: ...


@ramet.activity
async def look(name: str) -> str: ...


@ramet.workflow
async def child() -> None: ...


go = ramet.Signal("go", str)


def start_of(workflow, *args, **fields):
    definition = definition_of(workflow)
    arguments = Arguments(tuple(json.dumps(each) for each in args))
    place = KEY, "root", definition.name, definition.version, "default", 0.0
    return msg.Start(*place, arguments, rules=definition.rules, **fields)


class Driver:
    """`events` and `actions` are what the latest input caused, and `history` is all so far."""

    def __init__(self, start, code):
        self.start = start
        self.machine = Machine(start, Registry(code))
        self.state = self.machine.instance
        self.history, self.events, self.actions = [], [], []
        self._tasks = {}

    # What came out.

    @property
    def kinds(self):
        return [type(event) for event in self.events]

    @property
    def attempts(self):
        """Those that were just asked for: `"a"` for a call with that argument, or `"undo a"`."""
        return [_label(action) for action in self.actions if isinstance(action, Task)]

    @property
    def sent(self):
        return [action.message for action in self.actions if isinstance(action, Send)]

    @property
    def outcome(self):
        return self.state.state, self.state.compensation

    # What goes in. Each lets the instance do all that it can, and returns the driver.

    def receive(self, message):
        self.machine.receive(message)
        return self.work()

    def signal(self, value="now"):
        return self.receive(msg.Signalled(go.name, json.dumps(value)))

    def succeed(self, *labels, result="done"):
        for label in labels:
            task = self._tasks[label]
            self.receive(msg.Succeeded(task.call, task.serial, json.dumps(result)))
        return self

    def fail(self, label, **how):
        task, failure = self._tasks[label], encode_failure(Failure("OSError", "it broke"))
        return self.receive(msg.Failed(task.call, task.serial, failure, **how))

    def child_reports(self, state, revision=1, **fields):
        """The latest child says how it has closed."""
        report = msg.Report(state, revision, "null", **fields)
        return self.receive(msg.Reported(self._child_call, report))

    def wait(self, seconds):
        self.state.at += seconds
        return self.work()

    def work(self):
        machine, outbox = self.machine, self.state.outbox
        self.actions = []
        while True:
            machine.work(_EFFORT, messages_wait=False)
            machine.finish_turn()
            if outbox.actions:
                self._take_actions()
            elif not (
                machine.stop_at_limit() or machine.begin() or machine.fire_timer(self.state.at)
            ):
                break
        return self._commit()

    def work_briefly(self, effort):
        """One short turn, as when a step has more calls than fit a commit."""
        self.machine.begin()
        self.machine.work(effort, messages_wait=False)
        self.machine.note_pending_calls()
        return self._commit()

    def _commit(self):
        outbox = self.state.outbox
        entries, outbox.events = self.state.new_entries(), []
        self.history += [ev.Chunk(entry.seq, self.state.at, entry.events) for entry in entries]
        self.events = [event for entry in entries for event in entry.events]
        return self

    def load(self, earlier, *, from_seq=0, attempts_survive=False, effort=None):
        """Take an instance over from its history, as a worker does after a crash."""
        self.history, self._tasks = list(earlier.history), dict(earlier._tasks)
        replay = Replay(self.machine)
        if earlier.state.ending is None:
            replay.expect(earlier.state.run.run, earlier.state.lookahead)
        for chunk in self.history:
            if chunk.seq >= from_seq:
                replay.feed(*chunk)
        assert replay.read(_EFFORT)
        replay.go_live([task.serial for task in self._tasks.values() if attempts_survive])
        return self.work() if effort is None else self.work_briefly(effort)

    def _take_actions(self):
        actions, self.state.outbox.actions = self.state.outbox.actions, []
        self.actions += actions
        for action in actions:
            if isinstance(action, Task):
                self._tasks[_label(action)] = action
            elif isinstance(action, Spawn):
                self._child_call = action.call
                reconciling.child_started(self.state, action.call, action.start)


def _label(task):
    name = json.loads(task.arguments.positional[0])
    return name if task.cause is None else f"undo {name}"
