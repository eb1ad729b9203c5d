"""The Python name of everything in a schema.

One rule: a name that is a keyword, or is taken, gets trailing underscores until it is free.
Leading underscores shrink to one, since Python treats two specially.
"""

from __future__ import annotations

import keyword
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import typedpb

from .descriptors import is_map, is_message, nested_types, real_oneofs


def _any(field: Any) -> bool:
    return True


def _is_list(field: Any) -> bool:
    return bool(field.is_repeated) and not is_map(field)


def _is_child(field: Any) -> bool:
    return is_message(field) and not field.is_repeated


def _is_viewable(field: Any) -> bool:
    if field.is_repeated:
        return bool(field.is_packed) and field.type in (field.TYPE_FLOAT, field.TYPE_DOUBLE)
    return bool(field.type == field.TYPE_BYTES)


FIELD_ACCESSORS: dict[str, Callable[[Any], bool]] = {
    "has_x": lambda field: field.has_presence,
    "x_or_none": _is_child,
    "x_bytes": lambda field: field.type == field.TYPE_STRING,
    "x_view": _is_viewable,
    "x_count": lambda field: field.is_repeated,
    "with_x": _any,
    "clear_x": _any,
    "set_x": lambda field: not field.is_repeated,
    "merge_x": _is_child,
    "x_builder": is_message,
    "add_x": _is_list,
    "add_all_x": _is_list,
    "set_x_at": _is_list,
    "insert_x": _is_list,
    "remove_x": lambda field: field.is_repeated,
    "add_x_builder": lambda field: _is_list(field) and is_message(field),
    "put_x": is_map,
    "put_all_x": is_map,
}
"""Each accessor, spelt for a field `x`, and which fields have it."""

ONEOF_ACCESSORS = ("x_case", "with_x", "set_x", "clear_x")

MESSAGE_MEMBERS = frozenset(
    {*dir(typedpb.Message), *dir(typedpb.Builder), *dir(typedpb.MessageLens)}
    | {"Builder", "Lens", "OrBuilder", "new_builder", "to_builder", "to_pb", "self"}
    | {"_schema", "_default", "_message"}
    # The runtime makes upb messages with the fields under their Python names, where a field
    # would hide the method.
    | {"ByteSize", "Clear", "ClearField", "CopyFrom", "DiscardUnknownFields", "FromString"}
    | {"HasField", "ListFields", "MergeFrom", "MergeFromString", "ParseFromString"}
    | {"SerializePartialToString", "SerializeToString", "DESCRIPTOR"}
)

# Spelt out, so that names do not depend on which Python runs the generator.
_ENUM_MEMBERS = frozenset(
    {"name", "value", "mro", "descriptor", "from_name", "from_value", "is_recognized", "_bind"}
    | {"real", "imag", "numerator", "denominator", "conjugate", "as_integer_ratio", "is_integer"}
    | {"bit_count", "bit_length", "to_bytes", "from_bytes"}
)


class Scope:
    """Hands out names that are unique in one namespace."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)

    def _is_free(self, name: str) -> bool:
        return name not in self.taken and not keyword.iskeyword(name)

    def claim(self, wanted: str) -> str:
        name = "_" + wanted.lstrip("_") if wanted.startswith("__") else wanted
        while not self._is_free(name):
            name += "_"
        self.taken.add(name)
        return name

    def claim_all(self, wanted: Iterable[str]) -> dict[str, str]:
        """Names that need no change go first, so that `from_` stays itself beside `from`."""
        ordered = sorted(wanted, key=lambda name: name[:2] == "__" or not self._is_free(name))
        return {name: self.claim(name) for name in ordered}


class _EnumScope(Scope):
    """`enum` keeps names like `_this_` for itself, and makes no member of one like `_Class__x`."""

    def __init__(self) -> None:
        super().__init__(_ENUM_MEMBERS)

    def _is_free(self, name: str) -> bool:
        is_special = re.fullmatch(r"_[^_].*", name) and not name.endswith("__")
        return super()._is_free(name) and not (is_special and (name[-1] == "_" or "__" in name))


@dataclass(frozen=True)
class OneofNames:
    namespace: str
    case_enum: str
    cases: dict[str, str]
    case_values: dict[str, str]
    not_set: str


@dataclass(frozen=True)
class MessageNames:
    """Each mapping is keyed by names in the schema."""

    own: dict[str, str]
    accessors: dict[str, dict[str, str]]
    constants: dict[str, str]
    oneofs: dict[str, OneofNames]

    def declared(self) -> set[str]:
        """Every name that these put in a class body."""
        names = {*self.own.values(), *self.constants.values()}
        for accessors in self.accessors.values():
            names.update(accessors.values())
        for oneof in self.oneofs.values():
            names.update((oneof.namespace, oneof.case_enum, "Case", *oneof.cases.values()))
        return names


@cache
def message_names(message: Any) -> MessageNames:
    """Accessors are named first, so the field `has_x` gives way to `x`'s `has_x()`."""
    scope = Scope(MESSAGE_MEMBERS)
    oneofs = real_oneofs(message)
    patterns = {
        field.name: [pattern for pattern, applies in FIELD_ACCESSORS.items() if applies(field)]
        for field in message.fields
    } | {oneof.name: list(ONEOF_ACCESSORS) for oneof in oneofs}
    accessors = {
        name: {pattern: scope.claim(_spell(pattern, name)) for pattern in wanted}
        for name, wanted in patterns.items()
    }
    constants = {f.name: scope.claim(f"{f.name.upper()}_FIELD_NUMBER") for f in message.fields}
    oneof_names = {oneof.name: _oneof_names(oneof, scope) for oneof in oneofs}
    own = scope.claim_all([*patterns, *(nested.name for nested in nested_types(message))])
    # These give way to the schema's own names, as a field called `x_payload` is common.
    for name, spellings in accessors.items():
        if "x_view" in spellings:
            spellings["x_payload"] = scope.claim(f"{name}_payload")
    return MessageNames(own, accessors, constants, oneof_names)


def _spell(pattern: str, name: str) -> str:
    return "_".join(name if word == "x" else word for word in pattern.split("_"))


def _oneof_names(oneof: Any, scope: Scope) -> OneofNames:
    cases, values = Scope({"Case"}), _EnumScope()
    return OneofNames(
        namespace=scope.claim(_camel_case(oneof.name)),
        case_enum=scope.claim(_camel_case(oneof.name) + "Case"),
        not_set=values.claim(f"{oneof.name.upper()}_NOT_SET"),
        cases={field.name: cases.claim(_camel_case(field.name)) for field in oneof.fields},
        case_values={f.name: values.claim(f.name.upper()) for f in oneof.fields},
    )


def _camel_case(name: str) -> str:
    return _identifier("".join(word[:1].upper() + word[1:] for word in name.split("_")))


def _identifier(text: str) -> str:
    name = re.sub(r"\W", "_", text, flags=re.ASCII)
    return name if name.isidentifier() else f"_{name}"


def enum_value_names(enum: Any) -> dict[str, str]:
    return _EnumScope().claim_all(value.name for value in enum.values)


@cache
def top_level_names(file: Any) -> dict[str, str]:
    scope = Scope({"annotations"})  # Each module imports it from `__future__`.
    return scope.claim_all([*file.message_types_by_name, *file.enum_types_by_name])


def type_path(descriptor: Any) -> tuple[str, ...]:
    """The class of a message or enum, from the top of its module."""
    parent = descriptor.containing_type
    if parent is None:
        return (top_level_names(descriptor.file)[descriptor.name],)
    return (*type_path(parent), message_names(parent).own[descriptor.name])


def module_paths(file_names: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """`a/b-c.proto` is the module `a.b_c`. Its upb classes are in `a.b_c_pb2`."""
    split = {name: name.removesuffix(".proto").split("/") for name in sorted(file_names)}
    scopes: dict[tuple[str, ...], Scope] = {(): Scope({"_pool"})}
    folders: dict[tuple[str, ...], tuple[str, ...]] = {(): ()}
    for *folder, _ in split.values():
        for length in range(1, len(folder) + 1):
            if (key := tuple(folder[:length])) not in folders:
                parent = folders[key[:-1]]
                folders[key] = (*parent, scopes[parent].claim(_identifier(key[-1])))
                scopes[folders[key]] = Scope()

    paths = {}
    for name, (*folder, stem) in split.items():
        package = folders[tuple(folder)]
        scope = scopes[package]
        module = scope.claim(_identifier(stem))
        while f"{module}_pb2" in scope.taken:
            module = scope.claim(module)
        scope.taken.add(f"{module}_pb2")
        paths[name] = (*package, module)
    return paths
