"""Routes: how work finds a worker.

A route says which code, on which queue, can do a piece of work. Each worker subscribes to the
routes that it can serve. A route is stored as text, and only this module knows its form.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, cast

DEFAULT_QUEUE = "default"
# The version of a workflow that is known only by name: the first worker picks its newest.
ANY_VERSION = 0
# The queue of a workflow that is known only by name, until a worker has its definition.
ANY_QUEUE = ""
# The route of work that needs no user code.
ANY_WORKER = ""
# The name of Ramet's own workflow, which makes the deferred calls that are due.
ON_SUCCESS = "ramet.on_success"

Kind = Literal["workflow", "activity", "undo"]


class RouteParts(NamedTuple):
    kind: Kind
    queue: str
    name: str
    version: int = ANY_VERSION


# Names are printable, so a tab can separate the parts.


@lru_cache(maxsize=1024)
def workflow_route(queue: str, name: str, version: int) -> str:
    return f"workflow\t{queue}\t{name}\t{version}"


@lru_cache(maxsize=1024)
def activity_route(queue: str, name: str, undo: bool) -> str:
    return f"{'undo' if undo else 'activity'}\t{queue}\t{name}"


def parse_route(route: str) -> RouteParts:
    """The parts of any route but `ANY_WORKER`."""
    kind, queue, name, *version = route.split("\t")
    return RouteParts(cast(Kind, kind), queue, name, *map(int, version))


def describe_route(route: str) -> str:
    kind, queue, name, version = parse_route(route)
    what = f"the undo of activity {name!r}" if kind == "undo" else f"{kind} {name!r}"
    if version != ANY_VERSION:
        what += f" version {version}"
    return what if queue == ANY_QUEUE else f"{what} on queue {queue!r}"
