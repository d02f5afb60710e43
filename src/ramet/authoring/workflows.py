"""Workflows, and starting one as a child of another."""

import asyncio
import functools
import inspect
import json
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import replace
from typing import (
    Annotated,
    Any,
    Generic,
    NoReturn,
    ParamSpec,
    Protocol,
    Self,
    TypedDict,
    TypeVar,
    Unpack,
    overload,
)

import msgspec

from ramet.authoring.activities import UNDOES, Exceptions, check_function
from ramet.authoring.handles import ChildHandle, InstanceHandle
from ramet.authoring.limits import Limit, checked_priority, uses_of
from ramet.authoring.memos import encode_memo
from ramet.authoring.messages.channels import Signal, signalled
from ramet.authoring.options import with_options
from ramet.authoring.scopes import make_call
from ramet.authoring.starts import Options
from ramet.authoring.undo_workflows import ArgumentsOf, undo_by_workflow
from ramet.authoring.unset import UNSET
from ramet.core import policies
from ramet.core.errors import DefinitionError, LimitExceeded, UsageError
from ramet.core.policies import (
    Duration,
    IdReuse,
    OnError,
    OnUndoFailure,
    ParentClose,
    Retention,
    Retry,
    Rules,
    UndoRules,
    backoff,
    choice,
    count,
    exception_types,
    flag,
    label,
    optional_on_error,
    optional_seconds,
    seconds,
    trimmed,
)
from ramet.core.running.commands import Command
from ramet.core.running.definitions import Origin, UndoDefinition, WorkflowDefinition
from ramet.core.running.endings import ContinueAsNew, continuation
from ramet.core.running.runner import Runner, current_runner, require_runner
from ramet.core.stored import events as ev
from ramet.core.stored.keys import MAX_ID_BYTES, check_id
from ramet.core.stored.routes import ANY_VERSION
from ramet.core.values.payloads import Serializer, untyped
from ramet.core.values.signatures import Signature

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


class Workflow(Generic[P, R]):
    """Durable code. `@ramet.workflow` makes one; calling it from a workflow starts a child."""

    def __init__(self, definition: WorkflowDefinition) -> None:
        if definition.function is not None:
            functools.update_wrapper(self, definition.function, updated=())
        self._definition = definition
        self._options = Options(definition.rules, definition.queue, priority=definition.priority)

    @property
    def name(self) -> str:
        return self._definition.name

    @property
    def version(self) -> int | None:
        """`None` for a workflow from `by_name`."""
        return self._definition.version or None

    @property
    def max_payload_size(self) -> int:
        return self._options.rules.max_payload_size

    def __repr__(self) -> str:
        return f"<workflow {self.name}>"

    def __call__(self, /, *args: P.args, **kwargs: P.kwargs) -> Coroutine[Any, Any, R]:
        """Start a child, and wait for its result."""
        return self._expect(args, kwargs)

    def start(self, /, *args: P.args, **kwargs: P.kwargs) -> Coroutine[Any, Any, ChildHandle[R]]:
        """Start a child, and wait only until it has been created."""
        return self._expect(args, kwargs, for_start=True)

    def continue_as_new(self, /, *args: P.args, **kwargs: P.kwargs) -> NoReturn:
        """End this run, and begin the next with a fresh history, in this version."""
        runner = require_runner("continue_as_new()")
        if runner.start.workflow != self.name:
            raise UsageError(
                f"{runner.start.id} runs {runner.start.workflow!r}, so it cannot continue as "
                f"{self.name!r}. Start that as a child instead."
            )
        ending = continuation(runner.definition, runner.rules, self._definition, args, kwargs)
        runner.continuing = self._definition.signature
        raise ContinueAsNew(ending)

    def options(
        self,
        *,
        id: str = UNSET,
        id_reuse: IdReuse = UNSET,
        queue: str = UNSET,
        timeout: Duration | None = UNSET,
        retry: Retry | None = UNSET,
        memo: Mapping[str, Any] = UNSET,
        step: str = UNSET,
        parent_close: ParentClose = UNSET,
        wait_for_cancellation: bool = UNSET,
        on_error: OnError | None = UNSET,
        limits: Sequence[Limit] = UNSET,
        priority: int = UNSET,
        delay: Duration = UNSET,
    ) -> Self:
        """A copy with other settings, for one call site.

        `step`, `parent_close` and `wait_for_cancellation` are for children only. `limits` add to
        the existing limits. `delay` postpones both the first step and the `timeout`.
        """
        changes: dict[str, Any] = {}
        rules = self._options.rules
        if id is not UNSET:
            changes["id"] = check_id(id)
        if id_reuse is not UNSET:
            changes["id_reuse"] = choice(id_reuse, IdReuse, "id_reuse")
        if queue is not UNSET:
            changes["queue"] = label(queue, "queue")
        if timeout is not UNSET:
            rules = msgspec.structs.replace(rules, timeout=optional_seconds(timeout, "timeout"))
        if retry is not UNSET:
            stored = None if retry is None else backoff(retry, of_workflow=True)
            rules = msgspec.structs.replace(rules, retry=stored)
        if on_error is not UNSET:
            rules = msgspec.structs.replace(rules, on_error=optional_on_error(on_error))
        if self._definition.version == ANY_VERSION:
            chosen = [
                n
                for n, value in (("timeout", timeout), ("retry", retry), ("on_error", on_error))
                if value is not UNSET
            ]
            rules = msgspec.structs.replace(rules, chosen=(*rules.chosen, *chosen))
        if memo is not UNSET:
            changes["memo"] = encode_memo(memo)
        if step is not UNSET:
            changes["step"] = label(step, "step")
        if parent_close is not UNSET:
            changes["parent_close"] = choice(parent_close, ParentClose, "parent_close")
        if wait_for_cancellation is not UNSET:
            changes["wait_for_cancellation"] = flag(wait_for_cancellation, "wait_for_cancellation")
        if limits is not UNSET:
            changes["limits"] = uses_of(limits, self._options.limits)
            uses_of(limits, self._definition.limits)  # The two must agree on each name's numbers.
        if priority is not UNSET:
            changes["priority"] = checked_priority(priority)
        if delay is not UNSET:
            changes["delay"] = seconds(delay, "delay")
        return self._with(rules=rules, **changes)

    @overload
    def with_signal(self, signal: Signal[T], value: T, key: str | None = None) -> Self: ...
    @overload
    def with_signal(
        self, signal: Signal[None] | str, value: Any = None, key: str | None = None
    ) -> Self: ...
    def with_signal(
        self, signal: Signal[Any] | str, value: Any = None, key: str | None = None
    ) -> Self:
        """A copy for a client: one commit starts it, unless the id is open, and signals it."""
        if self._options.with_signal is not None:
            raise DefinitionError(f"a start of {self.name} can have only one signal")
        return self._with(with_signal=signalled(signal, value, self.max_payload_size, key))

    def converters(self, count: int) -> list[Callable[[Any], Any] | None]:
        """For each of `count` positional arguments, a function from JSON data to its hinted type.

        `None` stands for an argument without a hint. Raises `TypeError` if `count` does not fit.
        """
        signature = self._definition.signature
        signature.bind([None] * count, {})
        serializers = [signature.at(place) for place in range(count)]
        return [None if each.takes_anything else each.convert for each in serializers]

    def argument_schema(self, place: int) -> dict[str, Any] | None:
        """The JSON schema of a positional argument, if its type has one."""
        schema = self._definition.signature.at(place).json_schema()
        return None if schema is None else dict(json.loads(schema))

    def check_arguments(self, /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Raise what a start would, if these arguments do not fit or cannot be stored."""
        self._definition.signature.encode(args, kwargs, self.max_payload_size)

    def _as_undo(self, rules: UndoRules, arguments_of: ArgumentsOf | None = None) -> UndoDefinition:
        return undo_by_workflow(self._definition, self._options, rules, arguments_of)

    def _with(self, **changes: Any) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), _options=replace(self._options, **changes))
        return copy

    def _expect(
        self, args: Sequence[Any], kwargs: dict[str, Any], for_start: bool = False
    ) -> Coroutine[Any, Any, Any]:
        runner = current_runner()
        if runner is None:
            raise UsageError(
                f"{self.name} is a workflow, so only another workflow can call it. From other "
                f"code, use `await client.run({self.name}, ...)` or `client.start`; from a shell, "
                f"`ramet run MODULE:{self.name}`."
            )
        token = object()
        call = self._call(runner, token, args, kwargs, for_start)
        runner.unawaited[token] = f"{self.name}.start" if for_start else self._definition.name, call
        return call

    async def _call(
        self,
        runner: Runner,
        token: object,
        args: Sequence[Any],
        kwargs: dict[str, Any],
        for_start: bool,
    ) -> Any:
        runner.unawaited.pop(token, None)
        signature = self._definition.signature
        event = self._initiation(runner, args, kwargs)
        call = make_call(runner, Command(event, signature, self._definition))
        del args, kwargs
        if for_start:
            runner.note_child_handle(call)
        elif event.parent_close != "abandon":
            # Most children are only awaited, and complete. Those need no handle.
            try:
                await runner.waiter(call)
            except asyncio.CancelledError:
                await self._handle(runner, call)._caller_cancelled(sole_caller=True)  # noqa: SLF001
                raise
            if type(call.answer) is ev.ChildCompleted and (output := call.answer.report.output):
                return runner.decode_result(signature.result, output, call.seq)
        return await self._handle(runner, call)._wait(sole_caller=True, for_start=for_start)  # noqa: SLF001

    def _handle(self, runner: Runner, call: Command) -> ChildHandle[R]:
        waits_for_cancel = bool(self._options.wait_for_cancellation)
        return ChildHandle(runner, self._definition.signature.result, call, waits_for_cancel)

    def _initiation(
        self, runner: Runner, args: Sequence[Any], kwargs: dict[str, Any]
    ) -> ev.ChildInitiated:
        definition, options, own = self._definition, self._options, runner.start
        if options.with_signal is not None:
            raise UsageError(
                f"with_signal() is for a client. To signal the child {self.name}, start it and use "
                "its handle."
            )
        depth, max_depth = own.depth_and_limit(runner.rules)
        if depth >= max_depth:
            raise LimitExceeded(
                f"{own.id} cannot start {self.name} at depth {depth + 1}: the max_depth of the "
                f"tree's root is {max_depth}"
            )
        arguments = definition.signature.encode(args, kwargs, options.rules.max_payload_size)
        step = options.step or definition.name
        index = runner.indexes.get(step, 0) if options.index is None else options.index
        id = options.id or runner.child_id(step, index)
        # Its parts have been checked, and a character is at most four bytes.
        if 4 * len(id) > MAX_ID_BYTES:
            check_id(id)
        runner.indexes = runner.indexes or {}
        runner.indexes[step] = index + 1
        return ev.ChildInitiated(
            id,
            definition.name,
            definition.version,
            arguments,
            step,
            index,
            options.id is not None,
            options.queue,
            options.rules,
            options.memo,
            options.id_reuse,
            options.parent_close or "terminate",
            options.limits,
            options.priority,
            options.delay or 0,
            options.terminated_with_parent,
        )


class WorkflowOptions(TypedDict, total=False):
    version: Annotated[int, 1]
    queue: Annotated[str | None, None]
    timeout: Annotated[Duration | None, None]
    retry: Annotated[Retry | None, None]
    on_undo_failure: Annotated[OnUndoFailure, "continue"]
    retention: Annotated[Retention, Retention()]
    max_depth: Annotated[int, 8]
    max_payload_size: Annotated[int, policies.MAX_PAYLOAD_SIZE]
    max_history_events: Annotated[int, policies.MAX_HISTORY_EVENTS]
    max_history_size: Annotated[int, policies.MAX_HISTORY_SIZE]
    on_error: Annotated[OnError | None, None]
    raises: Annotated[Exceptions, ()]
    limits: Annotated[Sequence[Limit], ()]
    priority: Annotated[int | None, None]


class _Decorator(Protocol):
    def __call__(self, function: Callable[P, Coroutine[Any, Any, R]], /) -> Workflow[P, R]: ...


@overload
def workflow(function: Callable[P, Coroutine[Any, Any, R]], /) -> Workflow[P, R]: ...
@overload
def workflow(*, name: str | None = None, **options: Unpack[WorkflowOptions]) -> _Decorator: ...
@with_options
def workflow(
    function: Callable[..., Any] | None = None,
    /,
    *,
    name: str | None = None,
    **options: Unpack[WorkflowOptions],
) -> Any:
    """Make an `async def` a workflow. It is replayed, so it must leave all I/O to activities.

    An unexpected error is held, and does not roll the tree back. `raises` lists the exceptions that
    are expected. `limits` count an instance from its first step until it closes.
    """
    retention, retry, queue = options["retention"], options["retry"], options["queue"]
    if not isinstance(retention, Retention):
        raise DefinitionError(f"retention must be a ramet.Retention, not {retention!r}")
    rules = Rules(
        optional_seconds(options["timeout"], "timeout"),
        None if retry is None else backoff(retry, of_workflow=True),
        choice(options["on_undo_failure"], OnUndoFailure, "on_undo_failure"),
        optional_seconds(retention.completed, "completed"),
        optional_seconds(retention.failed, "failed"),
        count(options["max_depth"], "max_depth", policies.DEEPEST, least=0),
        count(options["max_payload_size"], "max_payload_size", policies.LARGEST_PAYLOAD),
        count(options["max_history_events"], "max_history_events"),
        count(options["max_history_size"], "max_history_size"),
        on_error=optional_on_error(options["on_error"]),
        retain_ids=optional_seconds(retention.ids, "ids"),
    )
    listed, uses = exception_types(options["raises"]), uses_of(options["limits"])
    priority = None if options["priority"] is None else checked_priority(options["priority"])
    version = count(options["version"], "version", 2**31 - 1)
    if queue is not None:
        queue = label(queue, "queue")

    def define(function: Callable[..., Any]) -> Workflow[..., Any]:
        check_function(function, "@ramet.workflow")
        called = label(function.__name__ if name is None else name, "name")
        if not inspect.iscoroutinefunction(function):
            raise DefinitionError(f"the workflow {called} must be an `async def`")
        if activity := getattr(function, UNDOES, None):
            raise DefinitionError(f"@{activity}.undo goes above @ramet.workflow on {called}")
        signature = Signature(called, function)
        origin = Origin.of(function, called)
        return Workflow(
            WorkflowDefinition(
                called,
                version,
                function,
                signature,
                queue,
                trimmed(rules),
                origin=origin,
                raises=listed,
                limits=uses,
                priority=priority,
            )
        )

    return define if function is None else define(function)


@functools.lru_cache(maxsize=1024)
def by_name(name: str) -> Workflow[..., Any]:
    """Refer to a workflow whose code is elsewhere. The worker runs its newest version."""
    name = label(name, "name")
    signature = Signature(name)
    rules = Rules(max_payload_size=policies.MAX_PAYLOAD_SIZE)
    return Workflow(WorkflowDefinition(name, ANY_VERSION, None, signature, None, rules))


@overload
def instance(id: str) -> InstanceHandle[Any]: ...
@overload
def instance(id: str, definition: Workflow[..., R]) -> InstanceHandle[R]: ...
def instance(id: str, definition: Workflow[..., Any] | None = None) -> InstanceHandle[Any]:
    """Any instance, from inside a workflow. The definition gives its result a type."""
    runner = require_runner("ramet.instance()")
    return InstanceHandle(
        runner, result_serializer(definition), check_id(id), definition.name if definition else None
    )


def result_serializer(definition: Workflow[..., Any] | None) -> Serializer:
    return definition._definition.signature.result if definition else untyped()  # noqa: SLF001
