"""Why an instance cannot advance, in words."""

from collections.abc import Sequence

from ramet.core.stored.routes import describe_route
from ramet.ops import circles, heartbeats, holds
from ramet.store import overview, views
from ramet.store.driver import Transaction
from ramet.store.holds import first_in_trees
from ramet.store.requests import Target
from ramet.store.schema import POISON
from ramet.store.views import Obstacle


def blocked_reasons(tx: Transaction, keys: Sequence[str]) -> dict[str, str]:
    """By key, the `blocked` of each of these open instances that is blocked."""
    obstacles = views.obstacles(tx, keys)
    reasons = {key: _reason(key, obstacle) for key, obstacle in obstacles.items()}
    for key, hold in first_in_trees(tx, keys).items():
        # An instance's own obstacle would keep an answer to the hold from having any effect.
        if key not in obstacles or obstacles[key].key not in (key, hold.key):
            reason = holds.explain(hold)
            reasons[key] = reason if hold.key == key else f"it waits for {hold.id}, where {reason}"
    for find in (heartbeats.overrun_reasons, circles.reasons):
        reasons |= find(tx, [key for key in keys if key not in reasons])
    return reasons


def is_stuck(tx: Transaction, target: Target) -> bool:
    """Not if a worker is trying the blocked instance again, or if a person has suspended it."""
    if first_in_trees(tx, [target.key]):
        return True
    obstacle = views.obstacles(tx, [target.key]).get(target.key)
    if obstacle is None or obstacle.state == "suspended":
        return False
    return not overview.being_retried(tx, obstacle.key)


def _reason(key: str, obstacle: Obstacle) -> str:
    """The obstacle is the first in the tree of `key`, so it may be a descendant's."""
    if obstacle.key == key:
        return explain(obstacle)
    if obstacle.state == "suspended":
        return f"it waits for {obstacle.id}, which is suspended; resume or cancel that"
    return f"it waits for {obstacle.id}, which is blocked: {explain(obstacle)}"


def explain(obstacle: Obstacle) -> str:
    if obstacle.poisoned:
        killer = f"{POISON} workers in a row died while running it"
        return f"{obstacle.blocked or killer}. Fix the cause, then resume it."
    if obstacle.blocked is not None:
        return obstacle.blocked
    if not obstacle.route:
        return "no worker is running. Start one, such as with `ramet worker MODULE`."
    return (
        f"no running worker has {describe_route(obstacle.route)}. Start a worker that lists it "
        "among its definitions and serves that queue."
    )
