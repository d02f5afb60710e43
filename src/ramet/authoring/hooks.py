"""What `ramet.graph` and `ramet.testing` need of workflows and activities beyond the public API.

Those packages use these hooks instead of the runner, the events and private attributes. So a change
to the internals only has to keep this file working.
"""

import dataclasses
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, overload

from ramet.authoring.activities import (
    UNDO_RETRY,
    Activity,
    ActivityOptions,
    settings_of,
    undo_rules,
)
from ramet.authoring.attempts import require_attempt
from ramet.authoring.context import ActivityInfo, activity_info
from ramet.authoring.messages.channels import Signal, channel
from ramet.authoring.starts import Options
from ramet.authoring.undo_workflows import ArgumentsOf
from ramet.authoring.workflows import Workflow
from ramet.core.policies import LARGEST_PAYLOAD, Retry
from ramet.core.running.commands import Command
from ramet.core.running.definitions import ActivityDefinition, UndoDefinition, WorkflowDefinition
from ramet.core.running.runner import require_runner
from ramet.core.stored import events as ev
from ramet.core.stored.shared_values import value_in
from ramet.core.values.signatures import Signature

P = ParamSpec("P")
R = TypeVar("R")
E = TypeVar("E", bound=BaseException)

# The query under which a graph publishes the progress of its steps. The name is stored.
STEPS_QUERY = "ramet.steps"


@overload
def definition_of(defined: Workflow[..., Any]) -> WorkflowDefinition: ...
@overload
def definition_of(defined: Activity[..., Any]) -> ActivityDefinition: ...
def definition_of(
    defined: Workflow[..., Any] | Activity[..., Any],
) -> WorkflowDefinition | ActivityDefinition:
    return defined._definition


def options_of(workflow: Workflow[..., Any]) -> Options:
    """The settings of its definition, with those of `workflow.options()` on top."""
    return workflow._options


def with_signature(workflow: Workflow[..., Any], signature: Signature) -> Workflow[..., Any]:
    """A copy that starts the same workflow, but encodes and decodes values with `signature`."""
    copy: Workflow[..., Any] = Workflow(
        dataclasses.replace(workflow._definition, signature=signature)
    )
    copy._options = workflow._options
    return copy


def with_index(workflow: Workflow[P, R], index: int) -> Workflow[P, R]:
    """A copy whose child gets this index in its id, in place of the next one of its step."""
    return workflow._with(index=index)


def terminated_with_parent(workflow: Workflow[P, R]) -> Workflow[P, R]:
    """A copy whose child is cancelled when its parent closes, or terminated along with it."""
    return workflow._with(parent_close="cancel", terminated_with_parent=True)


def define_activity(
    name: str,
    function: Callable[..., Any],
    signature: Signature,
    options: ActivityOptions,
    *,
    undo: Callable[..., Any] | None,
    undo_retry: Retry | None,
    undo_if_failed: bool,
    pending_timeout: float | None = None,
    undo_arguments: ArgumentsOf | None = None,
) -> Activity[..., Any]:
    """An activity whose values are encoded by `signature`, whatever `function` declares.

    If `undo` is a workflow, `undo_arguments` gives its arguments.
    """
    definition = ActivityDefinition(name, function, signature, **settings_of(**options))
    definition.pending_timeout = pending_timeout
    if undo is not None:
        rules = undo_rules(retry=undo_retry or UNDO_RETRY, if_failed=undo_if_failed)
        if isinstance(undo, Workflow):
            definition.undo = undo._as_undo(rules, undo_arguments)
        else:
            definition.undo = UndoDefinition(undo, rules)
    return Activity(definition)


class CurrentRun:
    """The run of the workflow code that makes this object. Its values are payloads, undecoded."""

    def __init__(self) -> None:
        self._runner = require_runner("a graph")

    @property
    def arguments(self) -> tuple[str, ...]:
        return self._runner.run.arguments.positional

    @property
    def max_payload_size(self) -> int:
        return self._runner.rules.max_payload_size

    def publish_steps(self, render: Callable[[], str]) -> None:
        """Publish `status.steps`. `render` is called once for each commit, not for each change."""
        self._runner.views = {**self._runner.views, STEPS_QUERY: render}

    def share(self, name: str, payload: str) -> None:
        """Store a value once, for all the activities that are called from here on."""
        self._runner.issue(Command(ev.ValueShared(name, payload)))

    def fail_without_unwinding(self) -> None:
        """Have the failure that the code now raises leave the effects so far in place.

        Unlike after `keep()`, a parent that unwinds still undoes them.
        """
        self._runner.issue(Command(ev.Kept(until_close=True)))

    def expected(self, error: E) -> E:
        """Mark an error as expected, so that raising it fails the run and is not held."""
        if self._runner.error_watch is not None:
            self._runner.error_watch.let_through(error)
        return error

    async def receive(self, signal: Signal[Any] | str) -> str:
        """Wait for a signal. A typed one sets aside the values that do not fit it."""
        name, serializer = channel(signal)
        if isinstance(signal, str):
            return (await self._runner.mailbox(name).get()).payload
        return serializer.for_any_reader(serializer.encode(await signal.receive(), LARGEST_PAYLOAD))


class CurrentAttempt:
    """The attempt of the activity or undo that makes this object. Its values are payloads."""

    __slots__ = ("_task",)

    def __init__(self) -> None:
        self._task = require_attempt("CurrentAttempt").task

    @property
    def info(self) -> ActivityInfo:
        return activity_info(self._task)

    @property
    def arguments(self) -> tuple[str, ...]:
        return self._task.arguments.positional

    @property
    def result(self) -> str | None:
        """In an undo, the result of the call that it undoes, unless that call failed."""
        return self._task.result

    def shared(self, name: str) -> str | None:
        """What `CurrentRun.share` had last stored under this name when the call was made."""
        return value_in(self._task.shared or {}, name, self._task.shared_until)
