"""What pydantic's schema of a hint says about a round trip, worked out once for each place."""

import functools
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, date, datetime
from decimal import Decimal
from math import isfinite
from typing import Any, cast
from uuid import UUID

from ramet.core.values.records import contents, fields_of, is_model
from ramet.core.values.sets import PLAIN_TYPES

Check = Callable[[Any], bool]
Schema = Mapping[str, Any]

EXTRAS = "*"
# pydantic reads back neither numbers of thousands of digits nor JSON that is 200 levels deep.
_LEAST, _MOST = -(10**100), 10**100
_DEEPEST = 50
# The keys of a schema or a config that cannot change or refuse a value of the right type.
_SAFE_KEYS = frozenset(
    {"type", "ref", "metadata", "strict", "cls", "schema", "config", "name", "fields", "title"}
    | {"items_schema", "keys_schema", "values_schema", "variadic_item_index", "expected"}
    | {"members", "sub_type", "model_name", "dataclass_name", "frozen", "slots", "kw_only"}
    | {"default", "default_factory", "default_factory_takes_data", "generic_origin", "init"}
    | {"extra_fields_behavior", "extra_behavior", "ser_json_inf_nan", "microseconds_precision"}
    | {"from_attributes", "validate_by_name", "validate_by_alias", "choices"}
)
# These keys can change or refuse a value, but only in ways that `==` or validation detects.
_DETECTABLE_KEYS = frozenset(
    {"gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length", "pattern", "version"}
    | {"max_digits", "decimal_places", "allow_inf_nan", "tz_constraint", "computed_fields"}
    | {"validation_alias", "serialization_alias", "serialize_by_alias", "discriminator"}
)
_SAFE_KEYS_IF_OFF = frozenset(
    {"custom_init", "root_model", "post_init", "computed_fields", "collect_init_only", "init_only"}
)
# For each kind without parts, the test of a value, as Python source: see `_record_check`.
_LEAF_TESTS = {
    "none": "{} is None",
    "bool": "type({}) is bool",
    "str": "type({}) is str",
    "int": "type(value := {}) is int and _LEAST < value < _MOST",
    "float": "type(value := {}) is float and isfinite(value)",
    "decimal": "type(value := {}) is Decimal and value.is_finite()",
    "uuid": "type({}) is UUID",
    "date": "type({}) is date",
    "datetime": "type(value := {}) is datetime and value.tzinfo in (None, UTC) and not value.fold",
}
_NAMES_IN_TESTS = {"_LEAST": _LEAST, "_MOST": _MOST, "UTC": UTC, "isfinite": isfinite} | {
    kind.__name__: kind for kind in (Decimal, UUID, date, datetime)
}
_LEAVES: dict[str, Check] = {
    kind: eval(f"lambda value: {test.format('value')}", _NAMES_IN_TESTS)
    for kind, test in _LEAF_TESTS.items()
}
_TEST_OF_LEAF = {_LEAVES[kind]: test for kind, test in _LEAF_TESTS.items()}
_JSON = {bool: "bool", str: "str", int: "int", float: "float", type(None): "none"}
_NOT_SCHEMAS = ("metadata", "default", "serialization")
_PLAIN_KINDS = frozenset(
    {"any", "none", "bool", "int", "float", "decimal", "str", "literal", "enum", "uuid", "date"}
    | {"time", "datetime", "timedelta", "list", "tuple", "set", "frozenset", "dict", "nullable"}
    | {"union", "tagged-union", "default", "definitions", "definition-ref", "model", "dataclass"}
    | {"model-fields", "model-field", "dataclass-args", "dataclass-field", "typed-dict"}
    | {"typed-dict-field", "computed-field"}
)
# With one of these settings, a type may take values that its JSON schema does not show.
_TAKE_MORE = frozenset(
    {"validation_alias", "coerce_numbers_to_str", "custom_init", "missing", "on_error"}
    | {"pydantic_js_annotation_functions", "pydantic_js_extra"}
    | {"ser_json_timedelta", "ser_json_temporal"}
)
_FIELD_KINDS = ("model-field", "dataclass-field", "typed-dict-field")


class Traits:
    def __init__(self, schema: Schema) -> None:
        nodes = list(_nodes(schema))
        kinds = {node["type"] for node in nodes}
        # True only for a value that is sure to survive a round trip, so that no trial is needed.
        self.survives = _Checks(schema, tried=False).of(schema) or (lambda value: False)
        # True only for a value whose round trip can be verified with `==` alone.
        self.equality_tells = _Checks(schema, tried=True).of(schema) or (lambda value: False)
        self.has_defaults = "default" in kinds
        self.has_unset = self.has_defaults and "model" in kinds
        # A model that contains no other model. A recursive model has a `definitions` schema.
        self.is_lone_model = schema["type"] == "model" and not any(
            node["type"] in ("model", "definition-ref") for node in nodes[1:]
        )
        self.has_sets = not kinds.isdisjoint(("set", "frozenset"))
        # A union has several record types, so the JSON alone may not identify the class.
        self.has_rival_records = any(_has_rival_records(node) for node in nodes)
        # What may be shown of the location of an error.
        self.names = kinds | {name for node in nodes for name in _names(node)}
        if not any(node.get("keys_schema", {}).get("type") not in (None, "str") for node in nodes):
            self.names.add("[index]")
        self.has_iterables = "generator" in kinds
        self.has_validators = any(kind.startswith("function") for kind in kinds) or any(
            node.get("post_init") for node in nodes
        )
        # A dataclass makes a field with `init=False` anew, whatever the JSON says.
        self.remakes_fields = any(node.get("init") is False for node in nodes)
        # Whether a value that its JSON schema rules out is sure not to fit.
        self.schema_decides = all(map(_takes_what_its_schema_says, nodes))
        # Fields whose default, such as an id or the time, may be another one at each decode.
        self.generated = {name for node in nodes for name in _generated_fields(node)}


def _nodes(schema: Any) -> Iterator[Schema]:
    if isinstance(schema, dict):
        is_node = isinstance(schema.get("type"), str)
        if is_node:
            yield schema
        for key, part in schema.items():
            if not (is_node and key in _NOT_SCHEMAS):
                yield from _nodes(part)
    elif isinstance(schema, list | tuple):
        for part in schema:
            yield from _nodes(part)


def has_custom_serializer(schema: Schema) -> bool:
    """Whether code that is not pydantic's own decides what is written of some part of a value."""
    return any(map(_is_customised, _nodes(schema)))


def has_unhinted_part(schema: Schema) -> bool:
    return any(node["type"] == "any" for node in _nodes(schema))


def customises_itself(schema: Schema) -> bool:
    """Like `has_custom_serializer`, but apart from the models and dataclasses that it holds."""
    return any(map(_is_customised, _outside_records(schema, schema)))


def classes_of(schema: Schema) -> set[type]:
    return {node["cls"] for node in _nodes(schema) if "cls" in node}


def customised_fields(schema: Schema, kind: type) -> list[str]:
    """The fields of a record that a custom serializer writes, given the record's own schema.

    `EXTRAS` stands for all those that a model does not declare.
    """
    own = [node for node in _nodes(schema) if node.get("cls") is kind]
    if customises_itself(schema) or any(map(_is_customised, own)):
        return [*(fields_of(kind) or ()), EXTRAS]
    parts: dict[str, Any] = {}
    for record in own:
        if record.get("root_model"):
            parts["root"] = record["schema"]
        for node in _outside_records(record.get("schema"), schema):
            if node["type"] in ("model-fields", "dataclass-args"):
                parts |= {**_fields(node), EXTRAS: node.get("extras_schema")}
    return [
        name
        for name, part in parts.items()
        if any(map(_is_customised, _outside_records(part, schema)))
    ]


def _outside_records(part: Any, root: Schema) -> Iterator[Schema]:
    definitions = {each["ref"]: each for each in root.get("definitions", ())}
    pending = [part]
    for each in pending:
        if isinstance(each, list | tuple):
            pending += each
        elif isinstance(each, dict) and not isinstance(each.get("type"), str):
            pending += each.values()
        elif isinstance(each, dict) and each["type"] not in ("model", "dataclass"):
            yield each
            pending.append(definitions.pop(each.get("schema_ref"), None))
            pending += [v for key, v in each.items() if key not in (*_NOT_SCHEMAS, "definitions")]


def _has_rival_records(node: Schema) -> bool:
    choices = node["choices"] if node["type"] == "union" else ()
    records = ("model", "dataclass", "definition-ref")
    return sum(isinstance(each, dict) and each["type"] in records for each in choices) > 1


def _names(node: Schema) -> Iterator[str]:
    for name, field in _fields(node).items():
        yield name
        if isinstance(alias := field.get("validation_alias"), str):
            yield alias
    if "cls" in node:
        yield node["cls"].__name__
    if node["type"] == "tagged-union":
        yield from map(str, node["choices"])


def _is_customised(node: Schema) -> bool:
    function = node.get("serialization", {}).get("function")
    module = getattr(function, "__module__", None) or ""
    custom = function is not None and module.partition(".")[0] != "pydantic"
    return custom or node.get("serialization_exclude_if") is not None


def _takes_what_its_schema_says(node: Schema) -> bool:
    settings = {**node, **node.get("config", {}), **(node.get("metadata") or {})}
    is_plain = node["type"] in _PLAIN_KINDS and node.get("init") is not False
    return is_plain and not any(map(settings.get, _TAKE_MORE))


def _fields(schema: Schema) -> dict[str, Schema]:
    fields = schema.get("fields", {})
    if isinstance(fields, dict):
        return fields
    return {field["name"]: field for field in fields} if schema["type"] == "dataclass-args" else {}


def _generated_fields(schema: Schema) -> Iterator[str]:
    for name, field in _fields(schema).items():
        factory = field["schema"].get("default_factory")
        # Ramet's own `uuid` and `now` replay, and a class such as `str` gives a constant.
        if factory is None or isinstance(factory, type):
            continue
        steady = (getattr(factory, "__module__", None) or "").startswith("ramet.")
        if not steady:
            yield name


def with_iterables_as_lists(schema: Any) -> Any:
    """pydantic reads an `Iterable` as an iterator, which is empty the second time."""
    if isinstance(schema, list):
        return [with_iterables_as_lists(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    is_node = isinstance(schema.get("type"), str)
    copy = {
        key: part if is_node and key in ("metadata", "default") else with_iterables_as_lists(part)
        for key, part in schema.items()
    }
    return copy | {"type": "list"} if schema.get("type") == "generator" else copy


def is_json(value: Any, depth: int = 0) -> bool:
    kind = type(value)
    if kind in _JSON:
        return _LEAVES[_JSON[kind]](value)
    if depth > _DEEPEST:
        return False
    if kind is dict:
        return all(type(key) is str and is_json(item, depth + 1) for key, item in value.items())
    return kind is list and all(is_json(item, depth + 1) for item in value)


class _Checks:
    """Makes a check for the kinds of schema that are fully understood, and `None` for the rest."""

    def __init__(self, root: Schema, *, tried: bool) -> None:
        self._tried = tried
        self._keys = _SAFE_KEYS | _DETECTABLE_KEYS if tried else _SAFE_KEYS
        self._definitions = {each["ref"]: each for each in root.get("definitions", ())}
        self._made: dict[str, Check | None] = {}

    def of(self, schema: Schema) -> Check | None:
        kind = schema["type"]
        if kind == "definitions":
            return self.of(schema["schema"])
        if kind == "definition-ref" and schema.keys() <= {"type", "schema_ref", "metadata"}:
            name = schema["schema_ref"]
            if name not in self._made:
                # A recursive type finds this `None`, and so gets no check: its depth is unbounded.
                self._made[name] = None
                self._made[name] = self.of(self._definitions[name])
            return self._made[name]
        if not (self._is_safe(schema) and self._is_safe(schema.get("config", {}))):
            return None
        if kind in ("default", *_FIELD_KINDS):
            return None if schema.get("init") is False else self.of(schema["schema"])
        if kind == "nullable":
            inner = self.of(schema["schema"])
            return inner and (lambda value: value is None or inner(value))
        if kind in ("literal", "enum"):
            return _one_of(schema.get("expected") or schema["members"])
        if kind in ("list", "dict", "tuple"):
            return self._container(schema)
        if kind in ("union", "tagged-union"):
            return self._union(schema["choices"])
        if kind in ("set", "frozenset") and self._tried:
            member = self.of(schema.get("items_schema", {"type": "any"}))
            return member and (
                lambda value: (
                    PLAIN_TYPES.get(type(value), type(value)).__name__ == kind
                    and all(map(member, value))
                )
            )
        if kind in ("model", "dataclass"):
            return self._record(schema)
        return is_json if kind == "any" else _LEAVES.get(kind)

    def _is_safe(self, schema: Schema) -> bool:
        return all(
            key in self._keys or (key in _SAFE_KEYS_IF_OFF and not setting)
            for key, setting in schema.items()
        )

    def _union(self, choices: Any) -> Check | None:
        """A check only for members that `==` tells apart, unlike a `StrEnum` and its text.

        Only numbers and text need no trial, since two records may have the same JSON.
        """
        allowed = ("int", "str", "model", "dataclass") if self._tried else ("int", "str")
        checks = []
        for choice in choices.values() if isinstance(choices, dict) else choices:
            if not isinstance(choice, dict):
                return None
            kind = self._definitions.get(choice.get("schema_ref"), choice)["type"]
            if kind not in allowed or not (check := self.of(choice)):
                return None
            checks.append(check)
        return functools.reduce(_either, checks)

    def _container(self, schema: Schema) -> Check | None:
        if schema["type"] == "tuple":
            found = [self.of(each) for each in schema["items_schema"]]
            checks = [check for check in found if check]
            if len(checks) < len(found):
                return None
            if "variadic_item_index" not in schema:
                return lambda value: (
                    type(value) is tuple
                    and len(value) == len(checks)
                    and all(check(item) for check, item in zip(checks, value, strict=True))
                )
            if len(checks) > 1:
                return None
            return lambda value: type(value) is tuple and all(map(checks[0], value))
        item = self.of(schema.get("items_schema") or schema.get("values_schema") or {"type": "any"})
        if item is None:
            return None
        if schema["type"] == "list":
            return lambda value: type(value) is list and all(map(item, value))
        keys = schema.get("keys_schema", {"type": "any"})
        key = _LEAVES["str"] if keys["type"] == "any" else self.of(keys)
        if key is None or not (self._tried or keys["type"] in ("any", "str")):
            return None
        return lambda value: (
            type(value) is dict and all(map(key, value)) and all(map(item, value.values()))
        )

    def _record(self, schema: Schema) -> Check | None:
        kind, inner = schema["cls"], schema["schema"]
        if inner["type"] not in ("model-fields", "dataclass-args") or not self._is_safe(inner):
            return None
        found = {name: self.of(field) for name, field in _fields(inner).items()}
        checks = {name: check for name, check in found.items() if check}
        return _record_check(kind, checks) if len(checks) == len(found) else None


def _record_check(kind: type, checks: dict[str, Check]) -> Check:
    """It runs for each record in each payload. So, like a dataclass's methods, it is compiled."""
    tests = [
        _TEST_OF_LEAF.get(check, f"checks[{place}]({{}})").format(f"held[{name!r}]")
        for place, (name, check) in enumerate(checks.items())
    ]
    if is_model(kind):
        tests.append("not record.__pydantic_extra__")
    source = f"""def check(record):
        if type(record) is not kind:
            return False
        held = {"contents(record)" if "__slots__" in vars(kind) else "record.__dict__"}
        try:
            return {" and ".join([f"len(held) == {len(checks)}", *tests])}
        except (KeyError, AttributeError):
            return False"""
    own = {"kind": kind, "checks": [*checks.values()], "contents": contents}
    scope: dict[str, Any] = _NAMES_IN_TESTS | own
    exec(source, scope)
    return cast(Check, scope["check"])


def _either(first: Check, second: Check) -> Check:
    return lambda value: first(value) or second(value)


def _one_of(members: list[Any]) -> Check | None:
    written = [getattr(member, "value", member) for member in members]
    if not all(type(each) in (str, int) for each in written) or len({*written}) < len(written):
        return None
    kinds, allowed = {type(member) for member in members}, set(members)
    return (lambda value: type(value) in kinds and value in allowed) if len(kinds) == 1 else None
