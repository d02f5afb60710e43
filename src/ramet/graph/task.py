"""What a handler is given."""

import functools
from typing import TYPE_CHECKING, Any, TypeVar, overload

from ramet.authoring.context import attempt_context
from ramet.core.errors import PayloadError, PermanentError
from ramet.core.stored.keys import idempotency_key
from ramet.core.values.payloads import Serializer
from ramet.graph import values
from ramet.graph.outline import Outline

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


class Task:
    """One call of a handler or of its undo.

    Each value is decoded as the type that is asked for; without a type it is JSON data. An undo
    reads the same values as the call that it undoes.
    """

    __slots__ = ("_attempt", "_outline", "_step")

    def __init__(self, outline: Outline, step: str) -> None:
        self._attempt = attempt_context.get()[0]
        self._outline = outline
        self._step = step

    def __repr__(self) -> str:
        return f"<task {self.index} of step {self.step} in {self.instance_id}>"

    @property
    def instance_id(self) -> str:
        return self._attempt.instance_id

    @property
    def step(self) -> str:
        return self._step

    @property
    def index(self) -> int:
        """Counts the step's tasks from 0: a `ForEach`'s items, and on through a `Loop`."""
        return int(self._attempt.arguments.positional[0])

    @property
    def attempt(self) -> int:
        return self._attempt.attempt

    @property
    def key(self) -> str:
        """The idempotency key: the same on every attempt, and no other call's."""
        return idempotency_key(self._attempt.key, self._attempt.call, undo=self.cause is not None)

    @property
    def cause(self) -> str | None:
        """In an undo, why the instance is unwinding."""
        return self._attempt.cause

    @property
    def call_key(self) -> str | None:
        """In an undo, the key of the call that it undoes."""
        attempt = self._attempt
        return None if attempt.cause is None else idempotency_key(attempt.key, attempt.call)

    @overload
    def input(self) -> Any: ...
    @overload
    def input(self, type: "TypeForm[T]") -> T: ...
    def input(self, type: Any = Any) -> Any:
        """The graph's input."""
        return self._decode(self._shared(values.INPUT) or values.NULL, type, "the graph's input")

    @overload
    def item(self) -> Any: ...
    @overload
    def item(self, type: "TypeForm[T]") -> T: ...
    def item(self, type: Any = Any) -> Any:
        """This task's item, in a `ForEach`."""
        arguments = self._attempt.arguments.positional
        if len(arguments) < 2:
            raise PermanentError(f"step {self.step!r} is not a ForEach, so it has no item")
        return self._decode(arguments[1], type, f"the item of step {self.step!r}")

    @overload
    def output(self, step: str) -> Any: ...
    @overload
    def output(self, step: str, type: "TypeForm[T]") -> T: ...
    def output(self, step: str, type: Any = Any) -> Any:
        """The output of an earlier step. Raises `PermanentError` if it has none."""
        shared = self._news_of(step)
        if shared is None:
            raise self._unreadable(step, "it has not run")
        if not values.is_output(shared):
            raise self._unreadable(step, values.unwrap(shared))
        return self._decode(values.unwrap(shared), type, f"the output of step {step!r}")

    def has_output(self, step: str) -> bool:
        """False for a step that was skipped, has failed or has not run."""
        return values.is_output(self._news_of(step) or "")

    @overload
    def result(self) -> Any: ...
    @overload
    def result(self, type: "TypeForm[T]") -> T: ...
    def result(self, type: Any = Any) -> Any:
        """In an undo, what the handler returned; under `undo_if_failed`, `None` if it failed."""
        if self.cause is None:
            raise PermanentError(f"only the undo of step {self.step!r} has a result to read")
        payload, where = self._attempt.result, f"the result of step {self.step!r}"
        return None if payload is None else self._decode(payload, type, where)

    def _shared(self, name: str) -> str | None:
        return (self._attempt.shared or {}).get(name)

    def _news_of(self, step: str) -> str | None:
        if step not in self._outline.steps:
            raise self._unreadable(step, self._outline.unknown(step))
        if self._outline.relation(step, self.step) == "runs beside":
            # It may happen to have finished, but a handler must not come to rely on that.
            raise self._unreadable(step, "the two run side by side")
        return self._shared(values.shared_name(step))

    def _unreadable(self, step: str, reason: str) -> PermanentError:
        return PermanentError(f"step {self.step!r} cannot read the output of {step!r}: {reason}")

    def _decode(self, payload: str, hint: Any, where: str) -> Any:
        try:
            return _serializer(hint, where).decode(payload)
        except PayloadError as error:
            if self.cause is not None:
                # An undo is tried again, since a deploy may yet put its types right.
                raise
            raise PermanentError(str(error)) from None


@functools.lru_cache(maxsize=4096)
def _serializer(hint: Any, where: str) -> Serializer:
    return Serializer(hint, where)
