"""The operators, as the templates see them. `onnx_typed._ops.schema` explains each field."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    attribute: str = ""
    like: str = ""
    equals: str = ""
    type: str = ""
    inner: bool = False
    wrap: str = ""


@dataclass(frozen=True)
class Parameter:
    """An input or an output."""

    name: str
    type: str
    mark: str
    """Empty if it is required, `?` if optional, `*` if variadic, and `**` if of mixed types."""


@dataclass(frozen=True)
class Attribute:
    name: str
    kind: str
    default: object
    required: bool
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Form:
    since: int
    inputs: tuple[Parameter, ...]
    outputs: tuple[Parameter, ...]
    types: Mapping[str, frozenset[str]]
    deprecated: bool
    differences: Mapping[str, object]
    """The keyword arguments that say how it differs from the newest form."""


@dataclass(frozen=True)
class Operator:
    domain: str
    name: str
    summary: str
    attributes: tuple[Attribute, ...]
    forms: tuple[Form, ...]
    facts: Mapping[str, object]
    """The keyword arguments that hold for every form."""


@dataclass(frozen=True)
class Family:
    """The operators of one public module."""

    is_contrib: bool
    base: str
    """The class that theirs subclass."""
    prefix: str
    """What the names of its private modules start with."""
