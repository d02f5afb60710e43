"""Activities, which do the I/O, and their undos."""

import asyncio
import contextlib
import functools
import inspect
from collections.abc import Callable, Coroutine, Sequence
from typing import (
    Annotated,
    Any,
    Generic,
    ParamSpec,
    Protocol,
    Self,
    TypedDict,
    TypeVar,
    Unpack,
    overload,
)

from ramet.authoring.context import refuse_in_transaction
from ramet.authoring.direct_calls import note_direct_call, refuse_lost_undo
from ramet.authoring.limits import Limit, checked_priority, uses_of
from ramet.authoring.options import with_options
from ramet.authoring.raised import rebuild_raised
from ramet.authoring.scopes import cancel_call, make_call
from ramet.authoring.unset import UNSET
from ramet.core import library_errors
from ramet.core.errors import ActivityError, DefinitionError, mistake
from ramet.core.failures import RemoteError, decode_failure
from ramet.core.policies import (
    Duration,
    OnError,
    Retry,
    UndoRules,
    backoff,
    exception_types,
    flag,
    label,
    optional_on_error,
    optional_period,
    optional_seconds,
    trimmed,
)
from ramet.core.running.commands import Command
from ramet.core.running.definitions import ActivityDefinition, Origin, UndoDefinition
from ramet.core.running.runner import Runner, current_runner, require_runner
from ramet.core.stored import events as ev
from ramet.core.values.callables import as_function, decorator_of, may_return_coroutine
from ramet.core.values.parameters import Parameters, signature_of
from ramet.core.values.signatures import Arguments, Signature

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])
Names = tuple[str, ...]
Exceptions = type[Exception] | Sequence[type[Exception]]

# The attribute that marks a function as an activity's undo.
UNDOES = "_ramet_undoes"

# An undo that gives up strands its effect, so it tries for up to 50 minutes.
UNDO_RETRY = Retry(attempts=10, initial=10, maximum=600, jitter=0.5)


class ActivityOptions(TypedDict, total=False):
    name: Annotated[str | None, None]
    queue: Annotated[str | None, None]
    timeout: Annotated[Duration | None, None]
    retry: Annotated[Retry | None, None]
    raises: Annotated[Exceptions, ()]
    on_error: Annotated[OnError | None, None]
    limits: Annotated[Sequence[Limit], ()]
    priority: Annotated[int | None, None]
    unknown: Annotated[Exceptions, ()]
    heartbeat_timeout: Annotated[Duration | None, None]
    no_effect: Annotated[Exceptions, ()]
    compare: Annotated[bool, True]
    at_most_once: Annotated[bool, False]


class UndoOptions(TypedDict, total=False):
    timeout: Annotated[Duration | None, None]
    retry: Annotated[Retry, UNDO_RETRY]
    if_failed: Annotated[bool, False]
    heartbeat_timeout: Annotated[Duration | None, None]


class Activity(Generic[P, R]):
    """A function that a workflow calls to act on the world. `@ramet.activity` makes one."""

    def __init__(self, definition: ActivityDefinition) -> None:
        functools.update_wrapper(self, definition.function, updated=())
        self._definition = definition
        self._queue = definition.queue
        self._timeout = definition.timeout
        self._retry, self._auto_retry = definition.retry, definition.auto_retry
        self._on_error = definition.on_error
        self._limits = definition.limits
        self._priority = definition.priority
        self._heartbeat_timeout = definition.heartbeat_timeout

    @property
    def name(self) -> str:
        return self._definition.name

    def __repr__(self) -> str:
        return f"<activity {self.name}>"

    def __call__(self, /, *args: P.args, **kwargs: P.kwargs) -> Coroutine[Any, Any, R]:
        runner = current_runner()
        if runner is None:
            if refuse := refuse_in_transaction.get():
                advice = "Call both from the workflow, or move what they share to a plain function."
                refuse(f"called {self.name}", advice)
            if self._definition.undo is not None and (explain := refuse_lost_undo.get()):
                raise mistake(explain(self.name))
            note_direct_call(self.name, call := self._call_directly(args, kwargs))
            return call
        token = object()
        call = self._call(runner, token, args, kwargs)
        runner.unawaited[token] = self._definition.name, call
        return call

    def options(
        self,
        *,
        queue: str = UNSET,
        timeout: Duration | None = UNSET,
        retry: Retry = UNSET,
        on_error: OnError | None = UNSET,
        limits: Sequence[Limit] = UNSET,
        priority: int = UNSET,
        heartbeat_timeout: Duration | None = UNSET,
    ) -> Self:
        """A copy with other settings, for one call site. `limits` add to the existing limits."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self))
        if queue is not UNSET:
            copy._queue = label(queue, "queue")
        if timeout is not UNSET:
            copy._timeout = optional_seconds(timeout, "timeout")
        if retry is not UNSET:
            if self._definition.at_most_once:
                raise DefinitionError(f"{self.name} has at_most_once, so it cannot have a retry")
            copy._retry, copy._auto_retry = backoff(retry), False
        if on_error is not UNSET:
            copy._on_error = optional_on_error(on_error)
        if limits is not UNSET:
            copy._limits = uses_of(limits, self._limits)
        if priority is not UNSET:
            copy._priority = checked_priority(priority)
        if heartbeat_timeout is not UNSET:
            copy._heartbeat_timeout = optional_period(heartbeat_timeout, "heartbeat_timeout")
        return copy

    def on_success(self, /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Record a call, to be made once the whole tree has completed, or `keep()` covers it.

        It is not awaited. A rollback before then drops it, and a rollback after leaves it.
        """
        runner = require_runner(f"{self.name}.on_success()")
        definition = self._definition
        scheduled = self._scheduled(runner, args, kwargs)
        scheduled.undo = None
        make_call(runner, Command(ev.CallDeferred(scheduled), definition.signature, definition))

    @overload
    def undo(self, function: F, /) -> F: ...
    @overload
    def undo(self, /, **options: Unpack[UndoOptions]) -> Callable[[F], F]: ...
    @with_options
    def undo(
        self, function: Callable[..., Any] | None = None, /, **options: Unpack[UndoOptions]
    ) -> Any:
        """Name the function that reverses this activity. It gets the result, then the arguments.

        With `if_failed` it also undoes a call that failed, and the result may be `None`.
        An undo may be a workflow, which then runs as a child of the instance that is unwinding.
        """
        rules = undo_rules(**options)

        def register(function: F) -> F:
            definition = self._definition
            if definition.undo is not None:
                raise DefinitionError(f"activity {self.name!r} already has an undo")
            if as_undo := getattr(function, "_as_undo", None):
                if rules != undo_rules(if_failed=rules.if_failed):
                    raise DefinitionError(
                        f"the undo of {self.name} is a workflow, so only if_failed can be set "
                        "here. Give a timeout or a retry to @ramet.workflow, or to its activities."
                    )
                undo: UndoDefinition = as_undo(rules)
            else:
                undo = UndoDefinition(as_function(function), rules)
                check_function(undo.function, f"@{definition.name}.undo")
                if inspect.isfunction(function):
                    vars(function)[UNDOES] = definition.name
            # For a decorated activity, the undo's arguments are known only at each call.
            if not definition.signature.adapts:
                _check_undo(definition.name, undo.function, *_whole_call(definition))
            definition.undo = undo
            return function

        return register if function is None else register(function)

    async def _call_directly(self, args: Sequence[Any], kwargs: dict[str, Any]) -> R:
        function = self._definition.function
        if not inspect.iscoroutinefunction(function):
            function = functools.partial(asyncio.to_thread, function)
        result: R = await function(*args, **kwargs)
        if inspect.isawaitable(result) and may_return_coroutine(self._definition.function):
            result = await result
        return result

    def _scheduled(
        self, runner: Runner, args: Sequence[Any], kwargs: dict[str, Any]
    ) -> ev.ActivityScheduled:
        definition, limit = self._definition, runner.rules.max_payload_size
        undo, signature = definition.undo, definition.signature
        if signature.adapts and undo is not None:
            arguments = _encode_adapted(definition, undo.function, args, kwargs, limit)
        else:
            arguments = signature.encode(args, kwargs, limit)
        return ev.ActivityScheduled(
            definition.name,
            arguments,
            self._queue,
            self._timeout,
            self._retry,
            undo.rules if undo else None,
            self._on_error,
            definition.transactional,
            self._limits,
            self._priority,
            self._heartbeat_timeout,
            self._auto_retry,
            definition.at_most_once,
        )

    async def _call(
        self, runner: Runner, token: object, args: Sequence[Any], kwargs: dict[str, Any]
    ) -> R:
        runner.unawaited.pop(token, None)
        definition = self._definition
        signature, event = definition.signature, self._scheduled(runner, args, kwargs)
        call = make_call(runner, Command(event, signature, definition))
        del args, kwargs  # The event has them, so they need not stay in memory during the wait.
        try:
            await runner.waiter(call)
        except asyncio.CancelledError:
            cancel_call(runner, call, dropped=True)
            raise
        answer = call.answer
        if isinstance(answer, ev.ActivityCompleted):
            result: R = runner.decode_result(signature.result, answer.result, answer.call)
            return result
        if not isinstance(answer, ev.ActivityFailed):
            raise asyncio.CancelledError
        failure = decode_failure(answer.failure)
        listed = (*definition.raises, *library_errors.IN_ACTIVITIES)
        error = rebuild_raised(answer.raised, listed) if answer.raised else None
        if error is not None:
            raise error from RemoteError(failure)
        raise ActivityError(definition.name, failure)


class _Decorator(Protocol):
    @overload
    def __call__(self, function: Callable[P, Coroutine[Any, Any, R]], /) -> Activity[P, R]: ...
    @overload
    def __call__(self, function: Callable[P, R], /) -> Activity[P, R]: ...


@overload
def activity(function: Callable[P, Coroutine[Any, Any, R]], /) -> Activity[P, R]: ...
@overload
def activity(function: Callable[P, R], /) -> Activity[P, R]: ...
@overload
def activity(**options: Unpack[ActivityOptions]) -> _Decorator: ...
@with_options
def activity(
    function: Callable[..., Any] | None = None, /, **options: Unpack[ActivityOptions]
) -> Any:
    """Make a function an activity. A plain `def` runs in a thread.

    `timeout` is for each attempt. An exception listed in `raises` is not retried, and reaches the
    workflow as its own type. `on_error` says what happens when the attempts run out; by default the
    caller's setting applies. Without `retry` the activity has three attempts, and is then retried
    automatically while it is held.

    A failed attempt may have had its effect, unless it raised `PermanentError` or an exception
    listed in `raises` or `no_effect`. `unknown` makes exceptions to those.

    `limits` count its attempts and those of its undo. An attempt that sends no heartbeat for
    `heartbeat_timeout` times out.

    With `at_most_once` a call has one attempt, which is not repeated even after a crash. If its
    outcome is unknown, it is held for an operator.

    With `compare=False` a replay matches its calls by their order alone, so a deploy may change
    their arguments. A recorded call's attempts and its undo still get the recorded arguments.
    """
    name, settings = options["name"], settings_of(**options)

    def define(function: Callable[..., Any]) -> Activity[..., Any]:
        function = as_function(function)
        check_function(function, "@ramet.activity")
        called = label(function.__name__ if name is None else name, "name")
        signature = Signature(called, function)
        origin = Origin.of(function, called)
        return Activity(ActivityDefinition(called, function, signature, origin=origin, **settings))

    return define if function is None else define(function)


@with_options
def settings_of(**options: Unpack[ActivityOptions]) -> dict[str, Any]:
    """Check the options, and return them as fields of an `ActivityDefinition`."""
    queue, retry, priority = options["queue"], options["retry"], options["priority"]
    if (once := flag(options["at_most_once"], "at_most_once")) and retry is not None:
        raise DefinitionError("at_most_once allows one attempt, so it cannot go with a retry")
    return {
        "queue": None if queue is None else label(queue, "queue"),
        "timeout": optional_seconds(options["timeout"], "timeout"),
        "retry": backoff(Retry(attempts=1) if once else Retry() if retry is None else retry),
        "auto_retry": retry is None and not once,
        "at_most_once": once,
        "raises": exception_types(options["raises"]),
        "on_error": optional_on_error(options["on_error"]),
        "limits": uses_of(options["limits"]),
        "priority": None if priority is None else checked_priority(priority),
        "heartbeat_timeout": optional_period(options["heartbeat_timeout"], "heartbeat_timeout"),
        "unknown": exception_types(options["unknown"], "unknown"),
        "no_effect": exception_types(options["no_effect"], "no_effect"),
        "compare": flag(options["compare"], "compare"),
    }


@with_options
def undo_rules(**options: Unpack[UndoOptions]) -> UndoRules:
    rules = UndoRules(
        optional_seconds(options["timeout"], "timeout"),
        backoff(options["retry"]),
        flag(options["if_failed"], "if_failed"),
        optional_period(options["heartbeat_timeout"], "heartbeat_timeout"),
    )
    return trimmed(rules)


def check_function(function: object, decorator: str) -> None:
    if not (inspect.isfunction(function) or inspect.ismethod(function)):
        raise DefinitionError(
            f"{decorator} goes on a function, with options as keywords, but got {function!r}"
        )
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise DefinitionError(f"{decorator} cannot go on the generator {function.__name__}")
    if next(iter(signature_of(function).parameters), None) in ("self", "cls"):
        raise DefinitionError(
            f"{decorator} cannot go on the method {function.__qualname__}. Make it a plain "
            "function, and get its state from ramet.resource()."
        )


def _encode_adapted(
    definition: ActivityDefinition,
    undo: Callable[..., Any],
    args: Sequence[Any],
    kwargs: dict[str, Any],
    limit: int,
) -> Arguments:
    """For an activity with an undo, and with a decorator that may change its arguments."""
    arguments = definition.signature.encode(args, kwargs, limit)
    if arguments.hinted_by is None and _shows_supplied_argument(definition, undo):
        arguments = definition.signature.encode_as_passed(args, kwargs, limit)
    if arguments.hinted_by is not None:
        passed = tuple(f"argument {place + 1}" for place in range(len(args)))
        _check_undo(definition.name, undo, passed, tuple(kwargs))
    return arguments


@functools.lru_cache(maxsize=1024)
def _shows_supplied_argument(definition: ActivityDefinition, undo: Callable[..., Any]) -> bool:
    """Whether the undo's signature suggests that a decorator supplies an argument."""
    args, keywords = _whole_call(definition)
    same_first = args[:1] == tuple(Parameters(undo).positional[:1])
    return bool(_why_unfit(undo, args, keywords) or (same_first and decorator_of(undo)))


def _whole_call(definition: ActivityDefinition) -> tuple[Names, Names]:
    """The names of the activity's positional parameters, and of its keyword-only parameters."""
    parameters = Parameters(definition.function)
    by_keyword = (name for name, each in parameters.all.items() if each.kind is each.KEYWORD_ONLY)
    return tuple(parameters.positional), tuple(by_keyword)


def _check_undo(activity: str, undo: Callable[..., Any], args: Names, keywords: Names) -> None:
    """A wrong undo would otherwise come to light only in the middle of a rollback."""
    if reason := _why_unfit(undo, args, keywords):
        raise DefinitionError(
            f"{undo.__name__} cannot undo {activity}: {reason}. An undo takes the result and then "
            f"the activity's arguments: ({', '.join(['result', *args, *keywords])})."
        )


@functools.lru_cache(maxsize=1024)
def _why_unfit(undo: Callable[..., Any], args: Names, keywords: Names) -> str | None:
    call = ["result", *args], dict.fromkeys(keywords)
    if (decorator := decorator_of(undo)) is not None:
        # The decorator may supply the remaining parameters, or take extra parameters.
        own = signature_of(decorator, own=True)
        takes_any = any(each.kind is each.VAR_POSITIONAL for each in own.parameters.values())
        with contextlib.suppress(TypeError):
            (signature_of(undo).bind_partial if takes_any else own.bind)(*call[0], **call[1])
            return None
    try:
        Parameters(undo).bind(*call)
    except TypeError as error:
        return str(error)
    return None
