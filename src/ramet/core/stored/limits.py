"""Limits as they are stored with the work that they govern."""

from collections.abc import Iterable

from msgspec import Struct

# Twice a priority has to fit a 32-bit column.
HIGHEST_PRIORITY = 1_000_000


class LimitUse(Struct, frozen=True, omit_defaults=True):
    """One key of a limit. Its numbers count only if no running worker declares the limit."""

    name: str
    # Empty for the limit as a whole.
    key: str = ""
    concurrency: int | None = None
    rate: int | None = None
    per: float = 1.0


Limits = tuple[LimitUse, ...]


def merged(uses: Iterable[LimitUse]) -> Limits:
    """Each name and key once. Those with a key come first, since work first waits for the first."""
    unique = {(use.name, use.key): use for use in uses}
    return tuple(sorted(unique.values(), key=lambda use: (not use.key, use.name, use.key)))


def urgency(priority: int, *, undo: bool = False) -> int:
    """The order of waiting work, highest first: by priority, and then undos."""
    return 2 * priority + undo


def describe_limit(name: str, key: str | None) -> str:
    return f"the limit {name!r}" + (f", key {key!r}" if key else "")
