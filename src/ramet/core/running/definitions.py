"""Workflows and activities as records."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ramet.core.policies import Backoff, Rules, UndoRules
from ramet.core.values.signatures import Signature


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
