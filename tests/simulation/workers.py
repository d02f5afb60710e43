"""A worker process: the real engine, with the scheduler in place of its threads."""

import contextvars
import functools
import math
from contextlib import suppress
from dataclasses import dataclass

from ramet.authoring.attempts import RunningAttempt, running_attempt
from ramet.core.stored.inbox import Checked
from ramet.engine.engine import Engine
from ramet.engine.tuning import DEFAULT, Tuning
from ramet.store.db.driver import Unavailable
from ramet.worker import outcomes
from ramet.worker.registry import Registry
from tests.simulation.database import Link
from tests.simulation.flows import DEFINITIONS
from tests.simulation.holds.bugs import release
from tests.simulation.world import Death, Overdue, SimulatedServices

LEASE = 6.0
_LONGEST_PAUSE = 4.0
_DURATIONS = (0, 0, 0, 0.002, 0.1, 0.6)


@functools.cache
def registry(queues, on_error="unwind"):
    return Registry(DEFINITIONS, queues, on_error)


@dataclass(frozen=True)
class Settings:
    queues: tuple[str, ...]
    max_activities: int
    max_instances: int
    tuning: Tuning
    on_error: str = "unwind"
    # Whether its code has the fix for the bugs of the plans.
    fixed: bool = False

    @classmethod
    def random(cls, rng, queues):
        tuning = Tuning(
            local_delivery=rng.random() < 0.75,
            linger=rng.choice((0, 0.5, 5, 5, 5)),
            batch_effort=rng.choice((2, 7, *[DEFAULT.batch_effort] * 3)),
            turn_effort=rng.choice((1, 3, *[DEFAULT.turn_effort] * 3)),
            head_start_rows=rng.choice((0, 0, 0, DEFAULT.head_start_rows)),
            claim_size=rng.choice((1, 2, 250, 250)),
            spill_after=rng.choice((0.2, 1)),
            poll_interval=rng.choice((2, 4)),
            sweep_interval=(sweep_interval := rng.choice((3, 30))),
            # Half of the workers poll as one with a large graph does.
            many_routes=0 if sweep_interval == 3 else DEFAULT.many_routes,
            check_shortcuts=True,
        )
        return cls(queues, rng.choice((1, 2, 100, 100)), rng.choice((1, 2, 100, 100)), tuning)

    def __str__(self):
        tuning = self.tuning
        return (
            f"queues {'+'.join(self.queues)}, max_activities {self.max_activities}, max_instances "
            f"{self.max_instances}, local_delivery {tuning.local_delivery}, linger {tuning.linger}"
            f", efforts {tuning.batch_effort}/{tuning.turn_effort}, claim_size {tuning.claim_size}"
            f", head_start_rows {tuning.head_start_rows}, on_error {self.on_error}"
        )


@dataclass(eq=False)
class Flight:
    """An attempt in the executor. It begins, acts on the world, and reports, at three moments."""

    attempt: object
    due: float
    # A thread is never interrupted.
    threaded: bool
    stage: str = "handed"
    cut: bool = False
    outcome: object = None


class Worker:
    def __init__(self, simulation, name, settings):
        self.name = name
        self.settings = settings
        self.dead = False
        self.draining = False
        # Its successor has been started already.
        self.replaced = False
        self.frozen_until = self.cut_off_until = 0.0
        self.flights = {}
        self.engine = None
        self._simulation = simulation
        self._registry = registry(settings.queues, settings.on_error)
        # Its threads that are in the middle of something, further up the stack.
        self._occupied = set()
        self._tick_at = self._retry_at = self._renew_at = simulation.now
        self._cut_at = math.inf

    @property
    def occupied(self):
        return bool(self._occupied)

    def moves(self):
        """What each of its threads does next, and when."""
        moves = [(flight.due, self._fly, flight) for flight in self.flights.values()]
        if "tick" not in self._occupied:
            busy = self.engine is None or self.engine.busy
            moves.append(
                (max(0.0 if busy else self._tick_at, self._retry_at), self._on_thread, "tick")
            )
        if self.engine is not None and "renew" not in self._occupied:
            moves.append((self._renew_at, self._on_thread, "renew"))
        if self._cut_at < math.inf:
            moves.append((self._cut_at, self._cut, None))
        if self.frozen_until > self._simulation.now:
            return [(max(due, self.frozen_until), *rest) for due, *rest in moves]
        return moves

    def shut_down(self, grace):
        self.draining, self._cut_at, self._tick_at = True, self._simulation.now + grace, 0.0
        self.engine.drain()

    def die(self):
        """Its memory is freed once none of its threads is on the stack."""
        self.dead = True
        for attempt in self.flights:
            self._simulation.referee.end(attempt)
        self.flights.clear()
        if not self._occupied:
            if self.engine is not None:
                # This closes the workflows' coroutines, and fails before it reaches the database.
                with suppress(Death):
                    self.engine.leave()
            self._simulation.replace(self)

    def _on_thread(self, thread):
        self._occupied.add(thread)
        try:
            self._tick() if thread == "tick" else self._renew()
        except Unavailable:
            self._retry_at = min(self._simulation.now + 1, self.cut_off_until)
        except Death:
            self.dead = True
        finally:
            self._occupied.remove(thread)
        if self.dead:
            self.die()

    def _tick(self):
        engine = self.engine
        if engine is None:
            self._start()
            return
        with release.running(fixed=self.settings.fixed):
            engine.tick()
        due = min(engine.next_due() or math.inf, engine.next_chore())
        due = due if (scheduled := engine.next_scheduled()) is None else min(due, scheduled)
        pause = due - self._simulation.database.wall
        self._tick_at = self._simulation.now + min(max(pause, 0.001), _LONGEST_PAUSE)
        if engine.drained:
            with suppress(Unavailable):
                engine.leave()
            raise Death

    def _start(self):
        settings = self.settings
        self.engine = Engine(
            Link(self._simulation, self),
            self,
            name=self.name,
            catalogue=self._registry,
            subscriptions=self._registry.subscriptions(),
            tuning=settings.tuning,
            lease=LEASE,
            max_activities=settings.max_activities,
            max_instances=settings.max_instances,
            limits=self._simulation.limit_referee.declared,
            schedules=self._simulation.scheduled.declared,
        )
        self._renew_at = self._simulation.now + LEASE / 3

    def _renew(self):
        self._renew_at = self._simulation.now + LEASE / 3
        lease = self.engine.lease
        if not lease.lost:
            lease.renew()
        if lease.lost or self.engine.attempts_wait:
            self._tick_at = 0.0

    # The engine's executor.

    def start(self, attempts):
        simulation = self._simulation
        for attempt in attempts if not self.dead else ():
            self.flights[attempt] = Flight(attempt, simulation.now, simulation.rng.random() < 0.3)

    def interrupt(self, attempts):
        for attempt in attempts:
            if not (self.dead or attempt.lease.lost):
                self._simulation.referee.interrupt(attempt)
        self._cut(attempts)

    def _cut(self, attempts):
        if attempts is None:
            attempts, self._cut_at = list(self.flights), math.inf
        for attempt in attempts:
            flight = self.flights.get(attempt)
            if flight is not None and not flight.threaded:
                flight.cut, flight.due = True, self._simulation.now

    def _fly(self, flight):
        simulation, attempt = self._simulation, flight.attempt
        if flight.stage == "handed":
            if flight.cut or not attempt.lease.sure:
                self._land(flight, None)
                return
            simulation.referee.begin(attempt)
            simulation.limit_referee.begin(attempt)
            flight.stage = "begun"
        elif flight.cut:
            simulation.counts["reached: attempts interrupted"] += 1
            simulation.referee.call_of(attempt.task).doubtful = attempt.task.repeat = True
            self._land(flight, None)
            return
        elif flight.stage == "begun":
            try:
                definition = self._registry.activities[attempt.task.activity]
                put_off = simulation.limit_referee.act(attempt, definition)
                flight.outcome = put_off or contextvars.Context().run(self._act, attempt.task)
            except Death:
                simulation.inject("deadly attempts", f"an attempt kills {self.name}")
                self.die()
                return
            flight.stage = "acted"
        else:
            self._land(flight, flight.outcome)
            return
        flight.due = simulation.now + simulation.rng.choice(_DURATIONS)

    def _act(self, task):
        simulation = self._simulation
        definition, call = (
            self._registry.activities[task.activity],
            simulation.referee.call_of(task),
        )
        running_attempt.set(RunningAttempt(task, {SimulatedServices: simulation.world}))
        try:
            if not task.check:
                outcome = outcomes.returned(definition, task, outcomes.bind(definition, task)())
                how = "succeeds"
            elif simulation.world.check(task):
                outcome = outcomes.returned(definition, task, f"made {call.token}")
                how = "is checked, and has committed"
                simulation.counts["reached: checks that found a result"] += 1
            else:
                outcome, how = Checked(task.call, task.serial, unknown=False), "gets a tombstone"
        except Overdue:
            outcome, how, call.doubtful = outcomes.timed_out(task), "times out", True
        except Exception as error:
            outcome, how = outcomes.raised(definition, task, error.with_traceback(None)), "fails"
            is_messy = task.activity in ("stage", "charge") and task.cause is None
            call.doubtful |= call.transactional or is_messy
        simulation.witness.acted(self, task, call, how)
        return outcome

    def _land(self, flight, outcome):
        del self.flights[flight.attempt]
        self._simulation.referee.end(flight.attempt)
        self.engine.finish(flight.attempt, outcome)
