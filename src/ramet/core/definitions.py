"""Workflows and activities as records, and the needs by which work finds a worker."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ramet.core.policies import Backoff, Rules, UndoRules
from ramet.core.signatures import Signature

DEFAULT_QUEUE = "default"
# The version of a workflow that is known only by name: the first worker picks its newest.
ANY_VERSION = 0


@dataclass(frozen=True, slots=True)
class UndoDefinition:
    function: Callable[..., Any]
    rules: UndoRules


@dataclass(eq=False, slots=True)
class ActivityDefinition:
    name: str
    function: Callable[..., Any]
    signature: Signature
    queue: str | None
    timeout: float | None
    retry: Backoff
    raises: tuple[type[Exception], ...] = ()
    undo: UndoDefinition | None = None


@dataclass(eq=False, slots=True)
class WorkflowDefinition:
    name: str
    version: int
    function: Callable[..., Any] | None
    signature: Signature
    queue: str | None
    rules: Rules
    # A fingerprint that must not change within a version.
    shape: str | None = None
    # Definitions that a worker takes along with this one.
    brings: tuple["ActivityDefinition | WorkflowDefinition", ...] = ()


# A need is text that says which code, on which queue, can do a piece of work. Workers publish the
# needs that they meet. Names are printable, so a tab can separate the parts.
ANY_WORKER = ""


def workflow_need(queue: str, name: str, version: int) -> str:
    return f"workflow\t{queue}\t{name}\t{version}"


def activity_need(queue: str, name: str, *, undo: bool) -> str:
    return f"{'undo' if undo else 'activity'}\t{queue}\t{name}"


def describe_need(need: str) -> str:
    kind, queue, name, *version = need.split("\t")
    what = f"the undo of activity {name!r}" if kind == "undo" else f"{kind} {name!r}"
    if version and int(version[0]) != ANY_VERSION:
        what += f" version {version[0]}"
    return f"{what} on queue {queue!r}"
