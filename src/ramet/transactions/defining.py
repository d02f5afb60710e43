"""Making an activity, and its undo, of functions that run in a transaction."""

import functools
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ramet.authoring.activities import Activity, activity, check_function
from ramet.authoring.attempts import running_attempt
from ramet.authoring.hooks import definition_of
from ramet.authoring.workflows import Workflow
from ramet.core.errors import DefinitionError, UsageError
from ramet.core.running.definitions import ActivityDefinition
from ramet.core.values.parameters import POSITIONAL, signature_of
from ramet.transactions.database import Backend, Database, Unusable

# Gives the backend for a function, or raises `DefinitionError`.
BackendFor = Callable[[Callable[..., Any]], Backend]


@dataclass(frozen=True, slots=True)
class Body:
    """The user's function, and the way to its database."""

    function: Callable[..., Any]
    backend: Backend


def body_of(function: Callable[..., Any]) -> Body | None:
    """`None` for a plain activity or undo, such as a test's replacement for a transaction."""
    body: Body | None = getattr(function, "__dict__", {}).get("ramet_transaction")
    return body


def backends_of(activities: Iterable[ActivityDefinition]) -> list[Backend]:
    functions = [f for a in activities for f in (a.function, a.undo and a.undo.function) if f]
    return list(dict.fromkeys(body.backend for body in map(body_of, functions) if body))


def define(
    function: Callable[..., Any] | None,
    options: dict[str, Any],
    backend_for: BackendFor,
    *,
    takes_session: bool,
) -> Any:
    """The activity; or without `function`, the decorator that makes it."""
    make_activity = activity(**options)
    wrap = functools.partial(_wrap, backend_for=backend_for, takes_session=takes_session)

    def decorate(function: Callable[..., Any]) -> Activity[..., Any]:
        definition = definition_of(make_activity(wrap(function)))
        definition.transactional = True
        return _Transaction(definition, wrap)

    return decorate if function is None else decorate(function)


class _Transaction(Activity[..., Any]):
    """An activity whose undo runs in a transaction too."""

    def __init__(self, definition: ActivityDefinition, wrap: Callable[..., Any]) -> None:
        super().__init__(definition)
        self._wrap = wrap

    def undo(self, function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
        if options.get("if_failed"):
            raise DefinitionError(
                f"the undo of {self.name} cannot have if_failed: a transaction that has failed is "
                "sure to have changed nothing"
            )
        register = super().undo(**options)

        def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
            register(function if isinstance(function, Workflow) else self._wrap(function))
            return function

        return decorate if function is None else decorate(function)

    async def _call_directly(self, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
        body = body_of(self._definition.function)
        assert body is not None
        with _refusing_unusable(body):
            return await body.backend.use_directly(_resources(), _plain_work(body, args, kwargs))


def _wrap(
    function: Callable[..., Any], *, backend_for: BackendFor, takes_session: bool
) -> Callable[..., Any]:
    """A function with the parameters that a workflow passes.

    A worker runs its `Body`. The function itself serves a call from outside any workflow, which
    has no key, and so is a plain transaction.
    """
    check_function(function, "@transaction")
    signature, backend = signature_of(function), backend_for(function)
    parameters = list(signature.parameters.values())
    if takes_session and not (parameters and parameters.pop(0).kind in POSITIONAL):
        raise DefinitionError(f"{function.__name__} must take the session as its first parameter")

    body = Body(function, backend)

    def plain(*args: Any, **kwargs: Any) -> Any:
        with _refusing_unusable(body):
            return backend.use(_resources(), _plain_work(body, args, kwargs))

    async def plain_on_loop(*args: Any, **kwargs: Any) -> Any:
        return await plain(*args, **kwargs)

    wrapper = plain_on_loop if inspect.iscoroutinefunction(function) else plain
    functools.update_wrapper(wrapper, function)
    vars(wrapper).update(
        __signature__=signature.replace(parameters=parameters),
        ramet_transaction=body,
        # `Env(replace=...)` uses these two attributes to find an undo and replace it.
        handler=function,
        rewrap=functools.partial(_wrap, backend_for=backend_for, takes_session=takes_session),
    )
    return wrapper


def _plain_work(
    body: Body, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> Callable[[Database], Any]:
    def work(database: Database) -> Any:
        with database.transaction():
            release = database.savepoint()
            value = database.call(body.function, *args, **kwargs)
            # This fails if the code has caught an SQL error, or has ended the transaction.
            release()
            return value

    return work


def _resources() -> Mapping[Any, Any]:
    attempt = running_attempt.get()
    return attempt.resources if attempt else {}


@contextmanager
def _refusing_unusable(body: Body) -> Iterator[None]:
    try:
        yield
    except Unusable as problem:
        name = body.function.__name__
        raise UsageError(
            f"{name} was called outside a workflow, and {problem} To run its code in a "
            f"transaction of your own, call inspect.unwrap({name})."
        ) from None
