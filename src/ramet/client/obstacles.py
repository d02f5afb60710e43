"""Why an instance cannot advance, in words."""

from ramet.core.stored.routes import describe_route
from ramet.store.schema import POISON
from ramet.store.views import Obstacle


def blocked(key: str, obstacle: Obstacle) -> str:
    """The `blocked` of the instance with this key, given the first obstacle in its tree."""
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
