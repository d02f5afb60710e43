"""Noticing that an attempt has called another activity directly, and never awaited the call."""

import inspect
import weakref
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from typing import Any

from ramet.authoring.attempts import running_attempt
from ramet.core.errors import mistake

# Set in an attempt whose author may not know that it is an activity, as in an agent's plain tool.
# Given the name of an activity that has an undo, the function says why it cannot be called there.
refuse_lost_undo: ContextVar[Callable[[str], str] | None] = ContextVar(
    "refuse_lost_undo", default=None
)


def note_direct_call(name: str, call: Coroutine[Any, Any, Any]) -> None:
    if (attempt := running_attempt.get()) is not None:
        calls = attempt.direct_calls = attempt.direct_calls or []
        while calls and not _is_unbegun(calls[-1][1]):
            calls.pop()
        calls.append((name, call))


def check_direct_calls() -> None:
    """Call it once the attempt has returned. A call that a task still holds may yet run."""
    if not ((attempt := running_attempt.get()) and (calls := attempt.direct_calls)):
        return
    unbegun = [(name, weakref.ref(call)) for name, call in calls if _is_unbegun(call)]
    calls.clear()
    for name, reference in unbegun:
        if reference() is None:
            raise mistake(
                f"this activity called {name} and did not await it, so that call never ran. Call "
                "both from the workflow, or await the call in an `async def` activity."
            )


def _is_unbegun(call: Coroutine[Any, Any, Any]) -> bool:
    return inspect.getcoroutinestate(call) == inspect.CORO_CREATED
