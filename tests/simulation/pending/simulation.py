"""One seed of trees whose calls wait for tokens, for undo workflows or for success."""

import contextvars
import functools
import json
from contextlib import contextmanager

from ramet.authoring.attempts import RunningAttempt, running_attempt
from ramet.authoring.context import token_secret
from ramet.core.stored import events as ev
from ramet.store import pending
from ramet.store.commit import commits
from ramet.worker import outcomes
from ramet.worker.registry import Registry
from tests.simulation.audit import read_statuses, replay_cold
from tests.simulation.pending import audit, flows
from tests.simulation.pending.gateway import Gateway
from tests.simulation.pending.model import Model
from tests.simulation.pending.operating import Operator
from tests.simulation.pending.plans import Planner
from tests.simulation.simulation import Simulation, simulate
from tests.simulation.workers import Settings, Worker
from tests.simulation.world import Violation

_QUEUES = ("default",)
_COUNTED = {
    ev.AttemptPending: "attempts left pending",
    ev.CompletionReceived: "completions received",
    ev.CallDeferred: "calls deferred",
    ev.ChildDeferredDecided: "children told of their deferred calls",
    ev.Rewound: "rewinds among tokens",
    ev.KeptChildUpdated: "kept children reached by undo()",
}


def simulate_pending(seed, *, telling=False):
    return simulate(seed, telling=telling, kind=PendingSimulation)


class PendingSimulation(Simulation):
    def __init__(self, seed, telling):
        super().__init__(seed, telling)
        self.model, self.gateway = Model(), Gateway(self)
        self.operator, self.witness, self.hold_operator = Operator(self), _Witness(self), None
        self.scheduled.declared, self.limit_referee.declared = [], ()
        self.secret = self.database.store.read(pending.secret)
        self._on_error = self.rng.choice(("hold", "unwind"))

    def run(self):
        for _ in range(self.rng.choice((1, 2, 2, 3))):
            self._hire(Settings.random(self.rng, _QUEUES))
        options, plan = Planner(self.rng).root()
        self.operator.start(flows.configured({**options, "id": "root"}), plan)
        if self.rng.random() < 0.3:
            self.later(self.rng.choice((1, 3, 10, 30)), self.operator.undo_alone)
        self._run_to_rest()
        while self.operator.left > 0:
            self.operator.meddle()
            self._run_to_rest()
        self._audit()
        if self.rng.random() < 0.4:
            self._undo_everything()
        self.database.store.read(replay_cold, self._unswept(), _registry(self._on_error))
        self.counts["reached: deferred calls made"] += len(set(self.gateway.mailed))

    def _keys(self):
        return [key for (key,) in self.database.query("SELECT key FROM @instances ORDER BY key")]

    def _unswept(self):
        rows = self.database.query("SELECT key FROM @instances WHERE swept_until = 0")
        return [key for (key,) in rows]

    def _audit(self):
        statuses = self.database.store.read(read_statuses, self._keys())
        audit.check_deferred(self.model, self.gateway)
        audit.check_undo_workflows(self.model)
        audit.check_effects(self.model, self.gateway, statuses)
        return statuses

    def _undo_everything(self):
        """With a gateway that answers, undo() leaves only calls that cannot be run again."""
        self.say("the world is mended")
        self.gateway.mended, self._faults_left = True, 0
        for key in self._keys():
            if "." not in key:
                self.operator.request("undo", key)
        self._run_to_rest()
        for status in self._audit().values():
            for effect in status.stranded:
                call = self.model.calls[effect.arguments[0]]
                has_result = call.instance.has(ev.ActivityCompleted, call=call.seq)
                if has_result and call.event.activity != "hire" and not self._is_new(call):
                    raise Violation("undo", f"{status.id} still lists {effect}")

    def _is_new(self, call):
        """Whether an undo workflow made the call. Such a workflow may be planned to fail."""
        return any(each.is_undo for each in self.model.lineage(call.instance))

    def _unfinished(self):
        waiting = self.database.query(
            """SELECT 'pending', id, call FROM @pending
            UNION ALL SELECT 'deferred', id, deferred FROM @instances WHERE deferred > 0"""
        )
        return [*super()._unfinished(), *waiting, *self._agenda, *self.witness.reopened]

    def _hire(self, settings):
        self._hired += 1
        self._workers.append(_Worker(self, f"w{self._hired}", settings, self._on_error))
        self.say(f"w{self._hired} starts: {settings}")


class _Witness:
    def __init__(self, simulation):
        self._simulation = simulation
        self.last_progress = simulation.now
        # Each parent and call whose child has said that it is open again, and no more since.
        self.reopened = set()

    @contextmanager
    def watching(self, function, args, process):
        yield
        if function is commits.commit:
            self._committed(args[0], process)

    def _committed(self, batch, process):
        simulation = self._simulation
        simulation.model.add(batch)
        for start, _, entry in batch.history:
            self.last_progress = simulation.now
            for event in entry.events:
                if name := _COUNTED.get(type(event)):
                    simulation.counts[f"reached: {name}"] += 1
                simulation.counts["reached: undo workflows"] += bool(getattr(event, "undoes", 0))
                if isinstance(event, ev.ChildUpdated | ev.KeptChildUpdated):
                    note = self.reopened.add if event.report.reopened else self.reopened.discard
                    note((start.id, event.call))
                    simulation.counts["reached: children reopened"] += event.report.reopened
            if simulation.telling:
                kinds = ", ".join(map(_told, entry.events))
                simulation.say(f"{process.name} commits {start.id} at {entry.seq}: {kinds}")

    def check_takeovers(self, limit):
        """The simulation of trees checks those."""


def _told(event):
    made = getattr(event, "scheduled", event)
    is_call = isinstance(made, ev.ActivityScheduled)
    about = made.arguments.positional[0] if is_call else getattr(event, "call", "")
    return f"{type(event).__name__} {about or getattr(event, 'ending', '')}".strip()


@functools.cache
def _registry(on_error):
    return Registry(flows.DEFINITIONS, _QUEUES, on_error)


class _Worker(Worker):
    def __init__(self, simulation, name, settings, on_error):
        super().__init__(simulation, name, settings)
        self._registry = _registry(on_error)

    def die(self):
        self.flights.clear()
        super().die()

    def interrupt(self, attempts):
        self._cut(attempts)

    def _fly(self, flight):
        simulation, task = self._simulation, flight.attempt.task
        if flight.stage == "acted" or flight.cut or not self._may_go_on(flight):
            task.repeat |= flight.cut and flight.stage != "handed"
            del self.flights[flight.attempt]
            self.engine.finish(flight.attempt, None if flight.cut else flight.outcome)
            return
        if flight.stage == "handed":
            flight.stage = "begun"
            if task.cause is None and task.activity != "dismiss":
                audit.check_begin(simulation.model, json.loads(task.arguments.positional[0]))
        else:
            flight.stage, flight.outcome = "acted", contextvars.Context().run(self._act, task)
            if task.activity == "wire" and simulation.rng.random() < 0.1:
                simulation.inject("deadly attempts", f"an attempt kills {self.name}")
                self.die()
        flight.due = simulation.now + simulation.rng.choice((0, 0, 0.002, 0.1, 0.6))

    def _may_go_on(self, flight):
        return flight.stage != "handed" or flight.attempt.lease.sure

    def _act(self, task):
        simulation, definition = self._simulation, self._registry.activities[task.activity]
        running_attempt.set(RunningAttempt(task, {Gateway: simulation.gateway}))
        token_secret.set(simulation.secret)
        simulation.witness.last_progress = simulation.now
        what = f"{'the undo of ' * (task.cause is not None)}{task.arguments.positional[0]}"
        simulation.say(f"{self.name} runs {what} of {task.activity}")
        if delegated := outcomes.delegation(definition, task):
            return delegated
        try:
            return outcomes.returned(definition, task, outcomes.bind(definition, task)())
        except Exception as error:
            return outcomes.raised(definition, task, error.with_traceback(None))
