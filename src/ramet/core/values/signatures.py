"""The arguments and the result of a function, as payloads."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any, get_type_hints

from msgspec import Struct

from ramet.core.errors import DefinitionError, PayloadError
from ramet.core.policies import MAX_PAYLOAD_SIZE
from ramet.core.values.payloads import NO_HINT, Serializer, to_data

_Parameter = inspect.Parameter
_POSITIONAL = (_Parameter.POSITIONAL_ONLY, _Parameter.POSITIONAL_OR_KEYWORD)


class Arguments(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One payload for each argument of a call."""

    positional: tuple[str, ...] = ()
    named: dict[str, str] | None = None

    def size(self) -> int:
        size = sum(map(len, self.positional))
        return size + sum(map(len, self.named.values())) if self.named else size

    def to_data(self) -> Any:
        """A list; or, with keyword-only arguments, an object of `args` and `kwargs`."""
        args = [to_data(payload) for payload in self.positional]
        if not self.named:
            return args
        return {"args": args, "kwargs": {k: to_data(v) for k, v in self.named.items()}}


def _anything(*args: Any, **kwargs: Any) -> Any:
    """The signature of a function whose code is elsewhere."""


class Signature:
    """Hints are resolved on first use, so that they may name what is defined later."""

    def __init__(self, name: str, function: Callable[..., Any] = _anything) -> None:
        self._name = name
        self._function = function
        self._signature = inspect.signature(function)
        parameters = self._signature.parameters.values()
        self._positional = [p.name for p in parameters if p.kind in _POSITIONAL]
        self._rest = {p.kind: p.name for p in parameters}
        # A call with this many arguments, all by position, needs no binding.
        self._arity = len(parameters) if len(self._positional) == len(parameters) else None

    def check(self) -> None:
        """Raise `DefinitionError` now if a hint is unusable."""
        try:
            _ = self.result, self._serializers
        except PayloadError as error:
            raise DefinitionError(str(error)) from None

    def encode(
        self, args: Sequence[Any], kwargs: Mapping[str, Any], limit: int = MAX_PAYLOAD_SIZE
    ) -> Arguments:
        if not kwargs and len(args) == self._arity:
            return Arguments(tuple(map(Serializer.encode, self._in_order, args, repeat(limit))))
        args, kwargs = self._bind(args, kwargs)
        return Arguments(
            tuple([self.at(place).encode(value, limit) for place, value in enumerate(args)]),
            {k: self._named(k).encode(v, limit) for k, v in kwargs.items()} if kwargs else None,
        )

    def decode(self, arguments: Arguments) -> tuple[Sequence[Any], Mapping[str, Any]]:
        if not arguments.named and len(arguments.positional) == self._arity:
            return list(map(Serializer.decode, self._in_order, arguments.positional)), {}
        try:
            args, kwargs = self._bind(arguments.positional, arguments.named or {})
        except TypeError as error:
            raise PayloadError(str(error)) from None
        return (
            [self.at(place).decode(payload) for place, payload in enumerate(args)],
            {k: self._named(k).decode(v) for k, v in kwargs.items()} if kwargs else {},
        )

    def same(self, first: Arguments, second: Arguments) -> bool:
        """Whether two encodings hold equal values: a set, for one, has no fixed order."""
        try:
            return first == second or self.decode(first) == self.decode(second)
        except PayloadError:
            return False

    def at(self, place: int) -> Serializer:
        """The codec of a positional argument."""
        if place < len(self._positional):
            return self._serializers[self._positional[place]]
        return self._serializers[self._rest[_Parameter.VAR_POSITIONAL]]

    @cached_property
    def result(self) -> Serializer:
        return Serializer(self._hints.get("return", NO_HINT), f"the result of {self._name}")

    def _named(self, name: str) -> Serializer:
        parameter = self._signature.parameters.get(name)
        if parameter and parameter.kind in (_Parameter.KEYWORD_ONLY, *_POSITIONAL):
            return self._serializers[name]
        return self._serializers[self._rest[_Parameter.VAR_KEYWORD]]

    def _bind(
        self, args: Sequence[Any], kwargs: Mapping[str, Any]
    ) -> tuple[Sequence[Any], Mapping[str, Any]]:
        try:
            bound = self._signature.bind(*args, **kwargs)
        except TypeError as error:
            names = ", ".join(self._signature.parameters)
            raise TypeError(f"wrong arguments for {self._name}({names}): {error}") from None
        return bound.args, bound.kwargs

    @cached_property
    def _in_order(self) -> list[Serializer]:
        return [self.at(place) for place in range(len(self._positional))]

    @cached_property
    def _serializers(self) -> dict[str, Serializer]:
        known = self._function is not _anything
        return {
            name: Serializer(
                self._hints.get(name, NO_HINT),
                f"argument {name!r} of {self._name}" if known else f"an argument of {self._name}",
            )
            for name in self._signature.parameters
        }

    @cached_property
    def _hints(self) -> dict[str, Any]:
        try:
            return get_type_hints(self._function, include_extras=True)
        except NameError as error:
            raise DefinitionError(
                f"a type hint of {self._name} cannot be resolved: {error}. Payloads are decoded "
                "by their hints, so define or import the type at the top of the module, outside "
                "`if TYPE_CHECKING`."
            ) from None
