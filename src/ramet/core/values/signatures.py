"""The arguments and the result of a function, as payloads."""

import contextlib
import inspect
import json
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from itertools import repeat
from types import SimpleNamespace
from typing import Any, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from ramet.core.encryption import stand_in
from ramet.core.errors import DefinitionError, PayloadError
from ramet.core.marks import SEALED_MARK
from ramet.core.policies import MAX_PAYLOAD_SIZE
from ramet.core.values.callables import decorator_of
from ramet.core.values.comparing import equal
from ramet.core.values.hints import classes_in, is_of, json_schema
from ramet.core.values.parameters import Call, Parameters, call_of_undo, signature_of
from ramet.core.values.payloads import HINT_ELSEWHERE, NO_HINT, Serializer, to_data, untyped
from ramet.core.values.published import WORKER_DECIDES
from ramet.core.values.schemas import is_json


class Arguments(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One payload for each argument of a call."""

    positional: tuple[str, ...] = ()
    named: dict[str, str] | None = None
    # The defaults that the call used, so that a deploy cannot change what it means.
    defaults: dict[str, str] | None = None
    # The keywords by which the caller passed the last few of `positional`.
    keywords: tuple[str, ...] = ()
    # Set if a decorator adds, removes or renames arguments, so that they are stored as they were
    # passed. For each of `positional` and `named`: the parameter whose hint it has, or else "".
    hinted_by: tuple[str, ...] | None = None
    # For an undo workflow: why its parent is unwinding.
    cause: str | None = None

    def size(self) -> int:
        size = 0
        for payload in self.positional:
            size += len(payload)
        if self.named:
            size += sum(map(len, self.named.values()))
        return size + sum(map(len, self.defaults.values())) if self.defaults else size

    def to_data(self) -> Any:
        """What was passed: a list; or, with keyword-only arguments, `args` and `kwargs`."""
        args = [to_data(payload) for payload in self.positional]
        if not self.named:
            return args
        return {"args": args, "kwargs": {k: to_data(v) for k, v in self.named.items()}}


def _anything(*args: Any, **kwargs: Any) -> Any:
    """The signature of a function whose code is elsewhere."""


def _by_parameter(arguments: Arguments, names: Sequence[str]) -> dict[str | int, str]:
    """The payloads that were passed, by parameter. One without a name has its position, from 1."""
    by_position = len(arguments.positional) - len(arguments.keywords)
    found: dict[str | int, str] = {}
    for place, payload in enumerate(arguments.positional):
        if place >= by_position and (keyword := arguments.keywords[place - by_position]) in names:
            found[keyword] = payload
        else:
            found[(names[place] if place < len(names) else "") or place + 1] = payload
    for name, payload in (arguments.named or {}).items():
        found[name] = payload
    return found


class Signature:
    """Hints are resolved on first use, so that they may name what is defined later."""

    def __init__(self, name: str, function: Callable[..., Any] = _anything) -> None:
        self._name = name
        self._function = function
        self._parameters = parameters = Parameters(function)
        # A call with this many arguments, all by position, needs no binding.
        count = len(parameters.all)
        self._arity = count if len(parameters.positional) == count else None
        # Only a decorator can tell a keyword from a position.
        self._decorated = hasattr(function, "__wrapped__")
        self._decorator = decorator_of(function)
        # Whether a call may pass other arguments than the function's own parameters show.
        self.adapts = self._decorator is not None

    def check_result(self, payload: str) -> None:
        """Raise `PayloadError` unless the function could have returned this."""
        self.result.decode(payload)

    def check(self) -> None:
        """Raise `DefinitionError` now if a hint is unusable."""
        try:
            _ = self.result, self._serializers
        except PayloadError as error:
            raise DefinitionError(str(error)) from None

    def encode(
        self, args: Sequence[Any], kwargs: Mapping[str, Any], limit: int = MAX_PAYLOAD_SIZE
    ) -> Arguments:
        if not self.adapts:
            if not kwargs and len(args) == self._arity:
                return Arguments(tuple(map(Serializer.encode, self._in_order, args, repeat(limit))))
            return self._encode_bound(args, kwargs, limit)
        try:
            if not self._fit_later_parameters(args):
                return self._encode_bound(args, kwargs, limit)
        except TypeError:
            pass
        except PayloadError:
            if not self._decorator_renames:
                raise
        return self.encode_as_passed(args, kwargs, limit)

    def encode_as_passed(
        self, args: Sequence[Any], kwargs: Mapping[str, Any], limit: int
    ) -> Arguments:
        """For a decorator that changes the arguments. Only it knows which parameters get them."""
        try:
            signature_of(self._function, own=True).bind(*args, **kwargs)
        except TypeError as error:
            raise TypeError(f"wrong arguments for {self._name}: {error}") from None
        values = [*args, *kwargs.values()]
        names = tuple(map(self._parameter_for, values))
        payloads = [
            self._hinted_by(name).encode(value, limit)
            for name, value in zip(names, values, strict=True)
        ]
        named = dict(zip(kwargs, payloads[len(args) :], strict=True))
        return Arguments(tuple(payloads[: len(args)]), named or None, hinted_by=names)

    def _encode_bound(
        self, args: Sequence[Any], kwargs: Mapping[str, Any], limit: int
    ) -> Arguments:
        by_position = len(args)
        args, kwargs = self.bind(args, kwargs)
        return Arguments(
            tuple([self.at(place).encode(value, limit) for place, value in enumerate(args)]),
            {k: self._named(k).encode(v, limit) for k, v in kwargs.items()} if kwargs else None,
            self._encode_defaults(args, kwargs) or None,
            tuple(self._parameters.positional[by_position : len(args)]),
        )

    def decode(self, arguments: Arguments) -> Call:
        """The call to make. Raises `PayloadError` if what is stored does not fit the function."""
        if arguments.hinted_by is not None:
            return self._decode_as_passed(arguments, arguments.hinted_by)
        if not (arguments.named or arguments.keywords) and len(arguments.positional) == self._arity:
            return list(map(Serializer.decode, self._in_order, arguments.positional)), {}
        payloads = self._bound(arguments)
        args, kwargs = self._decode(self._as_passed(arguments) if self._decorated else payloads)
        if not arguments.defaults:
            return args, kwargs
        # Python fills in unchanged defaults, so that a decorator sees only what the caller passed.
        changed = {
            name: self._serializers[name].decode(payload)
            for name, payload in self._recorded(arguments, payloads).items()
            if payload != self._fixed_defaults.get(name)
        }
        return self._parameters.extend(args, kwargs, changed) if changed else (args, kwargs)

    def decode_for_undo(self, arguments: Arguments, undo: Callable[..., Any]) -> Call:
        """What an undo gets after the result."""
        if arguments.hinted_by is not None:
            return self.decode(arguments)
        if not (arguments.named or arguments.keywords) and len(arguments.positional) == self._arity:
            return self.decode(arguments)
        payloads = self._bound(arguments)
        recorded = {
            name: self._parameters.defaults[name]
            if payload == self._fixed_defaults.get(name)
            else self._serializers[name].decode(payload)
            for name, payload in self._recorded(arguments, payloads).items()
        }
        return call_of_undo(self._parameters, undo, self._decode(payloads), recorded)

    def with_defaults(self, arguments: Arguments) -> Arguments:
        """The arguments, with each default that the call uses and has not recorded yet."""
        if not self._parameters.defaults or arguments.hinted_by is not None:
            return arguments
        try:
            defaults = self._encode_defaults(*self._bound(arguments))
        except PayloadError:
            return arguments
        recorded = arguments.defaults or {}
        if defaults.keys() <= recorded.keys():
            return arguments
        return replace(arguments, defaults=defaults | recorded)

    def settle(self, arguments: Arguments, *, by_name: bool) -> Arguments | None:
        """The arguments with all defaults filled in, or `None` if none was missing."""
        settled = self.with_defaults(arguments) if self._parameters.defaults else arguments
        if self._has_fields_with_defaults and arguments.hinted_by is None:
            try:
                args, kwargs = self._as_passed(arguments)
                self._bound(arguments)
            except PayloadError:
                return None
            filled = [self.at(n).settle(each, by_name=by_name) for n, each in enumerate(args)]
            named = {k: self._named(k).settle(v, by_name=by_name) for k, v in kwargs.items()}
            if filled != list(args) or named != kwargs:
                settled = Arguments(tuple(filled), named or None, settled.defaults)
        return None if settled is arguments else settled

    def same(self, made: Arguments, recorded: Arguments) -> bool:
        """Whether two calls passed equal values. The defaults that they used do not count."""
        if made.positional == recorded.positional and made.named == recorded.named:
            return True
        try:
            if made.hinted_by is not None or recorded.hinted_by is not None:
                return equal(self.decode(made), self.decode(recorded))
            (args, kwargs), (old_args, old_kwargs) = self._bound(made), self._bound(recorded)
        except PayloadError:
            return False
        return (
            len(args) == len(old_args)
            and kwargs.keys() == old_kwargs.keys()
            and all(self.at(n).same(each, old_args[n]) for n, each in enumerate(args))
            and all(self._named(k).same(each, old_kwargs[k]) for k, each in kwargs.items())
        )

    def by_parameter(self, arguments: Arguments) -> dict[str, tuple[Serializer, str]] | None:
        """Each payload under its parameter's name, or `None` if the function cannot take them."""
        try:
            args, kwargs = self._bound(arguments)
        except PayloadError:
            return None
        names, rest = self._parameters.positional, self._parameters.var_positional
        return {
            names[n] if n < len(names) else f"{rest}[{n - len(names)}]": (self.at(n), payload)
            for n, payload in enumerate(args)
        } | {name: (self._named(name), payload) for name, payload in kwargs.items()}

    def difference(
        self, made: Arguments, first: Arguments, names: Sequence[str] = ()
    ) -> str | None:
        """How a start's arguments differ from the `first` under its id. It holds no value.

        The first may be for another version of the function. `names` are those of the positional
        parameters, if the code is elsewhere. An argument that only one start passed is compared
        with the default that the other used.
        """
        names = self._parameters.positional or names
        passed, earlier = _by_parameter(made, names), _by_parameter(first, names)
        defaults = self._fixed_defaults | (first.defaults or {})
        for parameter in passed | earlier:
            name = parameter if isinstance(parameter, str) else ""
            one = passed.get(parameter) or (made.defaults or {}).get(name)
            other = earlier.get(parameter) or defaults.get(name)
            which = f"argument {name!r}" if name else f"argument {parameter}"
            if other is not None and other.startswith(SEALED_MARK):
                return f"its {which} cannot be compared without the key {stand_in(other).key_id}"
            rest = self._parameters.var_keyword if name else self._parameters.var_positional
            serializer = self._serializers.get(name) or self._serializers.get(rest or "")
            if one is None or other is None or not (serializer or untyped()).same(one, other):
                return f"its {which} differs from this start's"
        return None

    def bind(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Call:
        """The call with as many arguments as can be by position. `TypeError` if it does not fit."""
        try:
            return self._parameters.bind(args, kwargs)
        except TypeError as error:
            names = ", ".join(self._parameters.all)
            raise TypeError(f"wrong arguments for {self._name}({names}): {error}") from None

    def at(self, place: int) -> Serializer:
        """The serializer of a positional argument."""
        parameters = self._parameters
        if place < len(parameters.positional):
            return self._serializers[parameters.positional[place]]
        assert parameters.var_positional is not None
        return self._serializers[parameters.var_positional]

    @cached_property
    def result(self) -> Serializer:
        return Serializer(self._hints.get("return", NO_HINT), f"the result of {self._name}")

    @property
    def has_structured_hints(self) -> bool:
        """Whether a parameter or the result is more than a number, a text or a flag."""
        return any(hint not in (int, float, str, bool, type(None)) for hint in self._hints.values())

    @property
    def unhinted_parameter(self) -> str | None:
        return next((name for name in self._parameters.all if name not in self._hints), None)

    def _fit_later_parameters(self, args: Sequence[Any]) -> bool:
        """Whether the values fit later parameters, as if a decorator supplied the first ones."""
        names = self._parameters.positional
        shifts = range(1, len(names) - len(args) + 1)
        return (
            bool(shifts)
            and not all(map(self._fits, names, args))
            and any(all(map(self._fits, names[shift:], args)) for shift in shifts)
        )

    def _fits(self, name: str, value: Any) -> bool:
        if name not in self._hints:
            return is_json(value)
        return is_of(value, self._hints[name], validated=True)

    def _parameter_for(self, value: Any) -> str:
        """Any parameter whose hint brings the value back unchanged, or "" if there is none."""
        if is_json(value):
            return ""
        hinted = (name for name in self._serializers if name in self._hints)
        fitting = (name for name in hinted if self._fits(name, value))
        return next((name for name in fitting if self._serializers[name].encode_exactly(value)), "")

    def _hinted_by(self, name: str) -> Serializer:
        return self._serializers.get(name) or self._any_argument

    def _decode_as_passed(self, arguments: Arguments, names: Sequence[str]) -> Call:
        count, named = len(arguments.positional), arguments.named or {}
        pairs = zip(names, (*arguments.positional, *named.values()), strict=True)
        values = [self._hinted_by(name).decode(payload) for name, payload in pairs]
        return values[:count], dict(zip(named, values[count:], strict=True))

    @cached_property
    def _decorator_renames(self) -> bool:
        own = signature_of(self._decorator or self._function, own=True).parameters.values()
        named = (each for each in own if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD))
        return any(each.name not in self._parameters.all for each in named)

    @cached_property
    def _any_argument(self) -> Serializer:
        classes = [each for hint in self._hints.values() for each in classes_in(hint)]
        return Serializer(object, f"an argument of {self._name}", classes)

    def _named(self, name: str) -> Serializer:
        if name in self._parameters.keyword:
            return self._serializers[name]
        assert self._parameters.var_keyword is not None
        return self._serializers[self._parameters.var_keyword]

    def _as_passed(self, arguments: Arguments) -> Call:
        """The payloads by position and by keyword, as the caller gave them."""
        parameters = self._parameters
        payloads, named, keywords = arguments.positional, arguments.named or {}, arguments.keywords
        renamed = not parameters.keyword.issuperset(keywords)
        if not keywords or (renamed and len(payloads) <= len(parameters.positional)):
            return payloads, named
        first = len(payloads) - len(keywords)
        return payloads[:first], dict(zip(keywords, payloads[first:], strict=True)) | named

    def _bound(self, arguments: Arguments) -> Call:
        try:
            return self.bind(*self._as_passed(arguments))
        except TypeError as error:
            raise PayloadError(str(error)) from None

    def _decode(self, payloads: Call) -> Call:
        return (
            [self.at(place).decode(payload) for place, payload in enumerate(payloads[0])],
            {name: self._named(name).decode(payload) for name, payload in payloads[1].items()},
        )

    def _recorded(self, arguments: Arguments, payloads: Call) -> dict[str, str]:
        """The recorded defaults, but for those of parameters that this code lacks."""
        recorded = arguments.defaults or {}
        left_out = self._parameters.left_out(*payloads)
        return {name: recorded[name] for name in left_out if name in recorded}

    def _encode_defaults(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, str]:
        if not self._parameters.defaults:
            return {}
        fixed = self._fixed_defaults
        return {
            name: payload
            for name in self._parameters.left_out(args, kwargs)
            if (payload := fixed[name] if name in fixed else self._encode_default(name))
        }

    def _encode_default(self, name: str) -> str | None:
        return self._serializers[name].encode_exactly(self._parameters.defaults[name])

    @cached_property
    def _fixed_defaults(self) -> dict[str, str | None]:
        """The payloads of the defaults that are encoded once; `None` if one cannot be stored.

        A mutable default is encoded at each call, and the code gets a copy. The exceptions are an
        unhinted default, as in `seen=seen`, and an object without fields: both are to be shared.
        """
        fixed = {}
        for name, default in self._parameters.defaults.items():
            payload = self._encode_default(name)
            marker = payload == "{}" and not isinstance(default, Mapping)
            if (
                payload is None
                or marker
                or isinstance(default, Hashable)
                or name not in self._hints
            ):
                fixed[name] = payload
        return fixed

    @cached_property
    def _has_fields_with_defaults(self) -> bool:
        return any(each.has_defaults for each in self._serializers.values())

    @cached_property
    def _in_order(self) -> list[Serializer]:
        return [self.at(place) for place in range(len(self._parameters.positional))]

    @cached_property
    def described(self) -> str:
        """As JSON: each parameter's name and schema, whether it is required, and keyword-only."""
        described = []
        for name, each in self._parameters.all.items():
            hint = self._hints.get(name, HINT_ELSEWHERE)
            schema = None if hint is HINT_ELSEWHERE else json.loads(json_schema(hint) or "null")
            if schema is not None and name in self._parameters.defaults:
                schema |= self._published_default(name)
            stars = "*" * (each.kind == each.VAR_POSITIONAL) + "**" * (
                each.kind == each.VAR_KEYWORD
            )
            required = each.default is each.empty and not stars
            described.append([stars + name, schema, required, each.kind >= each.KEYWORD_ONLY])
        return json.dumps(described)

    @cached_property
    def described_result(self) -> str:
        """The JSON schema of the result."""
        schema = None if self.result.takes_anything else self.result.json_schema()
        if schema is None or self.result.schema_decides:
            return schema or "{}"
        return json.dumps(json.loads(schema) | {WORKER_DECIDES: True})

    def _published_default(self, name: str) -> dict[str, Any]:
        payload = self._encode_default(name)
        return {"default": to_data(payload)} if payload and len(payload) <= 1000 else {}

    @cached_property
    def _serializers(self) -> dict[str, Serializer]:
        return {name: self._serializer_of(name) for name in self._parameters.all}

    def _serializer_of(self, name: str) -> Serializer:
        if self._function is _anything:
            return Serializer(HINT_ELSEWHERE, f"an argument of {self._name}")
        try:
            return Serializer(self._hints.get(name, NO_HINT), f"argument {name!r} of {self._name}")
        except PayloadError:
            if not self.adapts:
                raise
            # Such as a connection that the decorator supplies. No caller can pass one.
            return self._any_argument

    @cached_property
    def _hints(self) -> dict[str, Any]:
        if self._function is _anything:
            return dict.fromkeys(["args", "kwargs", "return"], HINT_ELSEWHERE)
        try:
            with contextlib.suppress(NameError):
                return get_type_hints(self._function, include_extras=True)
            return self._resolve_hints()
        except NameError as error:
            raise DefinitionError(
                f"a type hint of {self._name} cannot be resolved: {error}. Payloads are decoded "
                "by their hints, so define or import the type at the top of the module, outside "
                "`if TYPE_CHECKING`."
            ) from None

    def _resolve_hints(self) -> dict[str, Any]:
        """One at a time, since the hint of a parameter that no caller passes may not resolve."""
        names = getattr(inspect.unwrap(self._function), "__globals__", {})
        generics = {each.__name__: each for each in getattr(self._function, "__type_params__", ())}
        written = {name: each.annotation for name, each in self._parameters.all.items()}
        hints: dict[str, Any] = {}
        for name, hint in (written | {"return": self._parameters.returns}).items():
            holder = SimpleNamespace(__annotations__={} if hint is NO_HINT else {name: hint})
            try:
                hints |= get_type_hints(holder, names, generics, include_extras=True)
            except NameError:
                if not self.adapts or name == "return":
                    raise
        return hints
