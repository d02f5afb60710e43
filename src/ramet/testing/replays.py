"""Running code against stored histories, to see whether it still fits them."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass

from ramet.core.errors import PayloadError, UsageError
from ramet.core.machine import Machine
from ramet.core.replay import Replay
from ramet.core.state import checkpoints
from ramet.core.state.calls import ActivityCall, DeferredCall, Stage
from ramet.core.state.folding import fold
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.events import Chunk
from ramet.core.stored.inbox import Start
from ramet.core.stored.routes import activity_route, describe_route
from ramet.ops.views.history import Event, stored_form
from ramet.store.db.database import Location, Store
from ramet.store.db.driver import Transaction
from ramet.store.encryption.keys import Keys, chosen
from ramet.store.instances import histories
from ramet.store.views import testing
from ramet.testing.errors import ReplayError
from ramet.testing.registry import ReplacingRegistry
from ramet.worker.registry import Definitions

_EVENTS_PER_READ = 10_000


@dataclass(frozen=True, slots=True)
class Replayed:
    """How one open instance fares under the code. `problem` is `None` if the code fits."""

    id: str
    workflow: str
    # `None` while an instance that was started by name waits for its first worker.
    version: int | None
    problem: str | None


async def replay(definitions: Definitions, history: Iterable[Event]) -> None:
    """Raise `ReplayError` unless the code fits what `handle.history()` returned."""
    registry, events = ReplacingRegistry(definitions), list(history)
    if not all(isinstance(event, Event) for event in events) or not _is_one_run(events):
        raise UsageError("replay() takes the whole list that one `await handle.history()` returned")
    start, chunks = stored_form(events)
    # The private loop of workflow code cannot be driven from inside a task.
    await asyncio.to_thread(check_runs, registry, start, chunks)


async def replay_database(
    definitions: Definitions, db: Location, *, keys: Keys | None = None
) -> list[Replayed]:
    """Check the code against each open instance of a database, which is only read.

    An unknown workflow on a queue that these definitions do not serve is another team's, and is
    left out.
    """
    return await asyncio.to_thread(_replay_database, ReplacingRegistry(definitions), db, keys)


def check_runs(registry: ReplacingRegistry, start: Start, chunks: Sequence[Chunk]) -> None:
    """Replay each run of one instance. Call it outside any task."""
    for run in _runs(checkpoints.in_full(start, chunks)):
        machine = _read(registry, start, run)
        began = any(isinstance(event, ev.RunStarted) for chunk in run for event in chunk.events)
        if problem := machine.mismatch or (began and _missing_workflow(registry, machine.instance)):
            raise ReplayError(f"{start.id} does not replay: {problem}")


def _is_one_run(events: Sequence[Event]) -> bool:
    if not events or events[0].kind != "run_created":
        return False
    return all(event.seq == seq for seq, event in enumerate(events, events[0].seq))


def _runs(chunks: Iterable[Chunk]) -> Iterator[list[Chunk]]:
    run: list[Chunk] = []
    for chunk in chunks:
        if run and isinstance(chunk.events[0], ev.RunCreated):
            yield run
            run = []
        run.append(chunk)
    yield run


def _read(registry: ReplacingRegistry, start: Start, chunks: Sequence[Chunk]) -> Machine:
    """Read a history as a worker would after a crash, replaying the code of its last run."""
    machine, state = Machine(start, registry), InstanceState(start)
    replay = Replay(machine)
    for state.seq, state.at, events in chunks:
        replay.feed(state.seq, state.at, events)
        for event in events:
            fold(state, event)
    replay.expect(state.run.run, state.lookahead)
    try:
        while not replay.read(_EVENTS_PER_READ):
            pass
        replay.go_live(())
        machine.check_input()
    finally:
        machine.drop_code()
    return machine


def _replay_database(
    registry: ReplacingRegistry, db: Location, keys: Keys | None
) -> list[Replayed]:
    results, names = [], {name for name, _ in registry.workflows}
    with closing(Store.open(db, create=False, keys=chosen(keys))) as store:
        shapes = store.read(testing.shapes)
        for key in store.read(testing.open_keys):
            for start, chunks in store.read(_live_history, key):
                if start.workflow in names or start.queue in registry.queues:
                    if store.sealer and (sealed := store.sealer.problem_in(start, chunks)):
                        results.append(Replayed(start.id, start.workflow, None, sealed.message))
                        continue
                    machine = _read(registry, start, chunks)
                    version, problem = machine.instance.version, _problem(registry, machine, shapes)
                    results.append(Replayed(start.id, start.workflow, version or None, problem))
    return results


def _live_history(tx: Transaction, key: str) -> list[tuple[Start, list[Chunk]]]:
    """Empty if the instance has been purged since it was listed."""
    return [(each.start, list(histories.live(tx, each))) for each in histories.load(tx, [key])]


def _problem(
    registry: ReplacingRegistry, machine: Machine, shapes: Mapping[tuple[str, int], str]
) -> str | None:
    instance = machine.instance
    place = instance.start.workflow, instance.version
    shape = registry.workflows[place].shape if place in registry.workflows else None
    if shape and shapes.get(place, shape) != shape:
        return f"the steps of graph {place[0]!r} have changed, and its version is still {place[1]}"
    # An unwind needs only the undos.
    if instance.phase in ("waiting", "running") and (
        problem := machine.mismatch or _missing_workflow(registry, instance)
    ):
        return problem
    return _unfit_activity(registry, instance)


def _missing_workflow(registry: ReplacingRegistry, instance: InstanceState) -> str | None:
    start = instance.start
    lacking = f"the definitions have no workflow {start.workflow!r}"
    if registry.workflow(start.queue, start.workflow, instance.version) is None:
        return f"{lacking} version {instance.version}" if instance.version else lacking
    earlier = instance.run.restart_version
    if earlier is not None and registry.workflow(start.queue, start.workflow, earlier) is None:
        return f"{lacking} version {earlier}, to which a retry would go back"
    return None


def _unfit_activity(registry: ReplacingRegistry, instance: InstanceState) -> str | None:
    """The problem, if a call that may still run or be undone lacks code that fits its values."""
    for call in instance.calls.values():
        if not isinstance(call, ActivityCall | DeferredCall):
            continue
        event, known = call.event, registry.activities.get(call.event.activity)
        queue = event.queue or instance.start.queue
        if queue not in registry.queues:
            continue
        if known is None or (event.undo and not known.undo):
            undo = known is not None or call.stage is not Stage.IN_FLIGHT
            route = activity_route(queue, event.activity, undo=undo)
            return f"the definitions lack {describe_route(route)}"
        try:
            known.signature.decode(event.arguments)
            if isinstance(call, ActivityCall) and call.result is not None:
                known.signature.result.decode(call.result)
        except PayloadError as error:
            return f"in the call at event {call.seq} of its history, {error}"
    return None
