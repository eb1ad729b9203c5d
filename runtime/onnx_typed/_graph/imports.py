"""What the names of operators mean in a model: its opsets and its functions."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from typing import TypeAlias

from onnx_messages.onnx import FunctionProto, ModelProto, NodeProto

from ..traversal import iter_nodes
from . import late
from .constraints import Types
from .operator import CustomOp, Op
from .schema import Form
from .scope import DEEPEST

FunctionId: TypeAlias = tuple[str, str, str]
"""A domain, a name and an overload."""

WEIGHTS_APART_FROM_INPUTS = 4
"""The IR version from which an initializer need not be an input, and one that is can be fed."""


def domain_of(name: str) -> str:
    return "" if name == "ai.onnx" else name


def function_id(function: FunctionProto) -> FunctionId:
    return domain_of(function.domain), function.name, function.overload


def called_by(node: NodeProto) -> FunctionId:
    return domain_of(node.domain), node.op_type, node.overload


def _opsets(owner: ModelProto | FunctionProto) -> dict[str, int]:
    return {domain_of(each.domain): each.version for each in owner.opset_import}


def _check_calls(functions: Mapping[FunctionId, FunctionProto]) -> None:
    calls = {name: set(map(called_by, iter_nodes(each))) for name, each in functions.items()}
    for _ in range(DEEPEST if calls else 0):
        calls = {name: inner for name, inner in calls.items() if not calls.keys().isdisjoint(inner)}
    for domain, name, _overload in calls:
        cause = f"call one another in a circle, or more than {DEEPEST} deep"
        raise ValueError(f"the functions that {name!r} of {domain!r} uses {cause}")


class Imports:
    """What the operators' names mean in a model's graphs, or in one of its functions.

    Raises ValueError if the functions call one another in a circle, or too deeply.
    """

    def __init__(self, model: ModelProto) -> None:
        self.model = model
        self.function: FunctionProto | None = None
        self.functions = {function_id(each): each for each in model.functions}
        self.opsets = _opsets(model)
        self.call_types: dict[tuple[FunctionId, Types], Types] = {}
        """The types that each function gives, for the types that it has been called with."""
        self._kinds: dict[tuple[str, str], tuple[type[Op], Form | None]] = {}
        _check_calls(self.functions)

    def with_implied(self) -> dict[str, int]:
        """The opsets, and those that only functions import, which new nodes must agree with."""
        pairs = sorted(pair for each in self.functions.values() for pair in _opsets(each).items())
        return dict(pairs) | self.opsets

    def inside(self, function: FunctionProto) -> Imports:
        imports = copy(self)
        imports.function, imports.opsets, imports._kinds = function, _opsets(function), {}
        return imports

    def kind(self, node: NodeProto) -> tuple[type[Op], Form | None]:
        """The class that a node reads as, and the form that it is in."""
        found = self._kinds.get(key := (node.domain, node.op_type))
        if found is None:
            cls = late.operators.get((domain := domain_of(node.domain), node.op_type), CustomOp)
            form = cls._schema and cls._schema.form_at(self.opsets.get(domain, 0))
            found = self._kinds[key] = (cls, form) if form else (CustomOp, None)
        if self.function is not None and any(each.ref_attr_name for each in node.attribute):
            return CustomOp, None
        # Only Scan 8 has an input that the newest schema lacks.
        if key[1] == "Scan" and found[1] and found[1].fixed and any(node.input[:1]):
            return CustomOp, None
        return found
