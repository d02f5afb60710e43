"""The page of workers and queues."""

from collections import defaultdict
from dataclasses import dataclass, field

from starlette.responses import Response

from ramet.core.stored.routes import ANY_WORKER, describe_route
from ramet.store import console
from ramet.web.visit import Visit

_MOST_WORKERS = 500


@dataclass(slots=True)
class Queue:
    workers: int = 0
    waiting: int = 0
    oldest: float | None = None
    # What work is waiting for that no running worker has, in words.
    unmet: list[str] = field(default_factory=list)


async def workers(visit: Visit) -> Response:
    await visit.use_database_clock()
    rows = await visit.read(console.workers, _MOST_WORKERS)
    subscriptions = [_by_queue(row.routes) for row in rows]
    queues: defaultdict[str, Queue] = defaultdict(Queue)
    met: set[str] = set()
    for row, served in zip(rows, subscriptions, strict=True):
        if row.expires_at >= visit.now:
            met.update(row.routes)
            for name in served:
                queues[name].workers += 1
    for route, count, since in await visit.read(console.backlog):
        if route != ANY_WORKER:
            queue = queues[route.split("\t")[1]]
            queue.waiting += count
            queue.oldest = min(since, queue.oldest or since)
            if route not in met:
                queue.unmet.append(describe_route(route))
    return visit.render(
        "workers.html",
        workers=list(zip(rows, subscriptions, strict=True)),
        queues=sorted(queues.items()),
    )


def _by_queue(routes: list[str]) -> dict[str, dict[str, list[str]]]:
    """For each queue, the names of the workflows and the activities that a worker has there."""
    found: dict[str, dict[str, list[str]]] = {}
    for route in sorted(set(routes) - {ANY_WORKER}):
        kind, queue, name, *version = route.split("\t")
        names = found.setdefault(queue, {"workflow": [], "activity": []})
        if kind == "activity":
            names[kind].append(name)
        elif kind == "workflow" and int(version[0]):
            names[kind].append(f"{name} v{version[0]}")
    return dict(sorted(found.items()))
