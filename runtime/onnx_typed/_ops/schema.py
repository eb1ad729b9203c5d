"""The definition of an operator. Generated classes and users' own each have a `Schema`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from .._shapes.call import Rule
from .._shapes.rules import rule_for
from .control import CONTROL, Control

Plain: TypeAlias = int | float | str | tuple[int | float | str, ...] | None

NOTHING: Mapping[str, Any] = MappingProxyType({})
ANY = "any"
"""The type of a parameter that takes every type."""


def seq(*types: str) -> list[str]:
    return [f"seq({each})" for each in types]


def optional(*types: str) -> list[str]:
    return [f"optional({each})" for each in types]


class Declared(NamedTuple):
    """An attribute."""

    kind: str
    """ONNX's kind in lower case, or `flag` or `dtype` for those integers."""
    default: Plain = None
    required: bool = False
    choices: tuple[str, ...] = ()


class Source(NamedTuple):
    """Where an output's type may be found: in an `attribute`, or in the input that it is `like`."""

    attribute: str = ""
    like: str = ""
    equals: str = ""
    """It applies only if this is what is found."""
    type: str = ""
    """The result, in place of what is found."""
    inner: bool = False
    """Take what the container that is found holds."""
    wrap: str = ""
    """The container to put the result in."""


class Parameter(NamedTuple):
    """An input or an output."""

    name: str
    type: str
    """A type variable, or a type."""
    mark: str
    """Empty if it is required, `?` if optional, `*` if variadic, and `**` if of mixed types."""


class Form:
    """An operator as the opsets from `since` on have it. Inputs go by their newest names."""

    def __init__(
        self,
        since: int,
        inputs: str,
        outputs: str,
        types: Mapping[str, tuple[str, ...]],
        *,
        deprecated: bool = False,
        lacks: Mapping[str, Plain] = NOTHING,
        defaults: Mapping[str, Plain] = NOTHING,
        moved: Mapping[str, tuple[str, str]] = NOTHING,
        neutral: Mapping[str, Plain] = NOTHING,
        spelled: Mapping[str, Mapping[str, str]] = NOTHING,
        unavailable: Mapping[str, tuple[str, ...]] = NOTHING,
        rules: tuple[str, ...] = (),
    ) -> None:
        """The keywords after `deprecated` say how it differs from the newest form.

        Args:
            types: What each type variable can be.
            lacks: Attributes that it does not have, each with what it does.
            defaults: Its own defaults.
            moved: Inputs, each with the name and the kind of the attribute that holds it.
            neutral: Values that stand for no input.
            spelled: For an attribute, its spellings of the newest strings.
            unavailable: For an attribute, the strings that it does not have.
            rules: Keys of `quirks.QUIRKS`, for what needs code.
        """
        self.since, self.types, self.deprecated = since, types, deprecated
        self._inputs, self._outputs = inputs, outputs
        self.lacks, self.defaults, self.moved, self.neutral = lacks, defaults, moved, neutral
        self.spelled, self.unavailable, self.rules = spelled, unavailable, rules
        self.schema: Schema

    @cached_property
    def inputs(self) -> tuple[Parameter, ...]:
        return _parameters(self._inputs)

    @cached_property
    def outputs(self) -> tuple[Parameter, ...]:
        return _parameters(self._outputs)

    @cached_property
    def slots(self) -> dict[str, int]:
        return {each.name: index for index, each in enumerate(self.inputs)}

    @cached_property
    def fixed(self) -> int:
        """How many inputs are not variadic."""
        return sum("*" not in each.mark for each in self.inputs)

    @cached_property
    def least_inputs(self) -> int:
        is_needed = [not each.mark or (each.mark == "*") for each in self.inputs]
        return max((slot + 1 for slot, each in enumerate(is_needed) if each), default=0)

    @cached_property
    def least_outputs(self) -> int:
        return max((slot + 1 for slot, each in enumerate(self.outputs) if not each.mark), default=1)

    @cached_property
    def has_attributes(self) -> bool:
        return bool(self.schema.attributes or self.moved or self.rules)

    @cached_property
    def has_newest_arguments(self) -> bool:
        differs = self.lacks or self.defaults or self.moved or self.unavailable
        return not differs and _outline(self) == _outline(self.schema.newest)

    @cached_property
    def is_current(self) -> bool:
        """Whether it differs from the newest form in nothing but its types."""
        return self.has_newest_arguments and not self.rules

    @cached_property
    def type_givers(self) -> tuple[int, ...]:
        """The inputs that have the type of the first output, if one of them is required."""
        first = self.outputs[0]
        same = [each for each in self.inputs if each.type == first.type and each.mark != "**"]
        is_settled = first.mark != "**" and any(each.mark != "?" for each in same)
        return tuple(map(self.inputs.index, same)) if is_settled else ()

    def allows(self, parameter: Parameter) -> tuple[str, ...]:
        return self.types.get(parameter.type) or (parameter.type,)


def _parameters(text: str) -> tuple[Parameter, ...]:
    pairs = [each.split(":") for each in text.split()]
    return tuple(Parameter(n := head.rstrip("?*"), type, head[len(n) :]) for head, type in pairs)


def _outline(form: Form) -> list[object]:
    return [*((each.name, each.mark) for each in form.inputs), len(form.outputs)]


def at(parameters: tuple[Parameter, ...], index: int) -> Parameter:
    """The parameter of a position. A variadic one takes all the last."""
    return parameters[min(index, len(parameters) - 1)]


class Schema:
    """One operator, in every opset."""

    def __init__(
        self,
        domain: str,
        op_type: str,
        *forms: Form,
        attributes: Mapping[str, Declared] = NOTHING,
        sources: Mapping[str, tuple[Source, ...]] = NOTHING,
        alike: tuple[str, ...] = (),
        unrounded: tuple[str, ...] = (),
        vectors: tuple[str, ...] = (),
        one_of: tuple[str, ...] = (),
        counts_outputs: bool = False,
        until: int | None = None,
        own_rule: Rule | None = None,
    ) -> None:
        """The forms come oldest first, and the keywords are in the terms of the newest.

        Args:
            sources: For a type variable that the inputs leave open, where its type is found.
            alike: Inputs whose types may differ, but where a number takes another's type.
            unrounded: Inputs where a number is float64 if float32 would round it.
            vectors: Inputs and attributes where a bare number stands for a list of one.
            one_of: Optional inputs and attributes, of which one is needed.
            counts_outputs: Whether what it computes depends on which optional outputs it has.
            until: The first opset that no longer has it.
            own_rule: The shape rule of an operator that a user declared.
        """
        self.domain, self.op_type, self.forms, self.newest = domain, op_type, forms, forms[-1]
        self.attributes, self.sources = attributes, sources
        self.alike, self.unrounded = alike, unrounded
        self.vectors, self.one_of, self.counts_outputs = vectors, one_of, counts_outputs
        self.until, self.own_rule = until, own_rule
        for form in forms:
            form.schema = self

    def form_at(self, opset: int) -> Form | None:
        if self.until is not None and opset >= self.until:
            return None
        for form in reversed(self.forms):
            if form.since <= opset:
                return form
        return None

    @cached_property
    def shape_rule(self) -> Rule | None:
        return self.own_rule or rule_for(self.domain, self.op_type)

    @cached_property
    def control(self) -> Control | None:
        """How it runs its bodies, if it has any."""
        return CONTROL.get((self.domain, self.op_type))

    @cached_property
    def required_attributes(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.attributes.items() if each.required)

    @cached_property
    def has_bodies(self) -> bool:
        return any(each.kind == "graph" for each in self.attributes.values())
