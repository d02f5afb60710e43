"""The code that a test runs: its definitions with their replacements, on every queue."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping
from typing import Any

from ramet.authoring.activities import Activity
from ramet.authoring.workflows import Workflow
from ramet.core.definitions import ANY_VERSION, ActivityDefinition, WorkflowDefinition
from ramet.core.errors import DefinitionError
from ramet.core.signatures import Signature
from ramet.worker.registry import Definitions, Registry

Replacements = Mapping[Any, Callable[..., Any]]


class Code(Registry):
    """Replacing changes only this registry, never the definitions that it was given."""

    def __init__(self, definitions: Definitions, replace: Replacements | None = None) -> None:
        super().__init__(definitions)
        # Undos and handlers come last, since they may belong to something that is replaced.
        for real, fake in sorted((replace or {}).items(), key=lambda r: inspect.isfunction(r[0])):
            if not callable(fake):
                raise DefinitionError(f"{real!r} must be replaced by a function, not {fake!r}")
            if isinstance(real, Activity):
                self._replace_activity(real._definition, fake)
            elif isinstance(real, Workflow):
                self._replace_workflow(real._definition, fake)
            else:
                self._replace_undo(real, fake)
        self._newest = dict(sorted(self.workflows))

    def catalogue(self, queue: str, name: str, version: int) -> WorkflowDefinition | None:
        return self.workflows.get((name, version or self._newest.get(name, ANY_VERSION)))

    def _replace_activity(self, real: ActivityDefinition, fake: Callable[..., Any]) -> None:
        undo = real.undo
        if isinstance(fake, Activity):
            stand_in = fake._definition
            fake, undo = stand_in.function, stand_in.undo or undo
        self.activities[real.name] = dataclasses.replace(real, function=fake, undo=undo)

    def _replace_workflow(self, real: WorkflowDefinition, fake: Callable[..., Any]) -> None:
        if isinstance(fake, Workflow) and fake._definition.function is not None:
            stand_in = fake._definition
            for brought in stand_in.brings:
                self._add(brought, own=False)
            fake, signature = fake._definition.function, stand_in.signature
        elif inspect.iscoroutinefunction(fake):
            signature = real.signature if real.function else Signature(real.name, fake)
        else:
            raise DefinitionError(
                f"the workflow {real.name} must be replaced by a workflow or an `async def`, "
                f"not {fake!r}"
            )
        version = real.version or self._newest.get(real.name, 1)
        self.workflows[real.name, version] = dataclasses.replace(
            real, version=version, function=fake, signature=signature, shape=None
        )

    def _replace_undo(self, real: object, fake: Callable[..., Any]) -> None:
        undos = [
            (a, a.undo) for a in self.activities.values() if a.undo and a.undo.function is real
        ]
        if not undos:
            raise DefinitionError(
                f"{real!r} cannot be replaced: it is not an activity, a workflow, or the undo of "
                "a listed activity"
            )
        for activity, undo in undos:
            self.activities[activity.name] = dataclasses.replace(
                activity, undo=dataclasses.replace(undo, function=fake)
            )
