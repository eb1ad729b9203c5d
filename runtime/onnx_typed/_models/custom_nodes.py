"""Checks the nodes that onnx's checker passes unseen, or refuses though onnxruntime has them."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import TypeVar

import typedpb
from onnx_messages.onnx import (
    FunctionProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    ValueInfoProto,
)

from .._ir.module import id_of, opsets_of
from .._ir.reading import FunctionId, called_by, describe_node
from .._ops.catalog import (
    CONTRIB_DOMAINS,
    NEWEST_OPSETS,
    SCHEMAS,
    contrib_schemas,
    custom_form,
    custom_names,
    domain_of,
)
from .._ops.fitting import misfit
from .._spelling import nearest
from ..traversal import iter_nodes

Owner = TypeVar("Owner", ModelProto, FunctionProto)

_HIDDEN = OperatorSetIdProto(domain="onnx-typed.contrib", version=1)
_MISSPELT = 0.8
"""How alike two names must be for one to be taken for the other, in a domain that may have more."""


class CustomNodes:
    """Those of a model's graphs and functions that are not ONNX's, and call no local function."""

    def __init__(self, model: ModelProto) -> None:
        self._model = model
        self._functions = {id_of(each): each for each in model.functions}
        self.has_declared = False
        """Whether `problems` has met one that has a definition."""
        self._has_added_to_main = False
        self._with_contrib: set[FunctionId] = set()
        """The functions in which it has met one of onnxruntime's."""

    def problems(self) -> Iterator[str]:
        owners: list[ModelProto | FunctionProto] = [self._model.clear_functions()]
        for owner in (*owners, *self._model.functions):
            opsets = opsets_of(owner)
            place = f" in function {owner.name!r}" if isinstance(owner, FunctionProto) else ""
            is_custom: dict[FunctionId, bool] = {}
            for node in iter_nodes(owner):
                name = node.domain, node.op_type, node.overload
                if name not in is_custom:
                    is_custom[name] = self._is_custom(node, opsets)
                if is_custom[name] and (cause := self._problem(node, owner, opsets)):
                    yield f"{describe_node(node)}{place}: {cause}"

    def hidden_in(self, model: ModelProto) -> ModelProto:
        """With the nodes that onnx would refuse for being onnxruntime's in a domain it passes over.

        Those are the operators added to the main domain, and the calls of functions that use any of
        onnxruntime's, whose results onnx finds no type for. Call it after `problems`.
        """
        if not self._has_added_to_main and not self._with_contrib:
            return model
        if self._has_added_to_main:
            # Such a model is for onnxruntime alone, where the shapes in `value_info` are only
            # hints. Its own model builder writes false ones.
            graph = model.graph
            model = model.with_graph(graph.with_value_info(map(_shapeless, graph.value_info)))
        calls = self._reaching_contrib()
        functions = [self._hidden_in(each, calls) for each in model.functions]
        return self._hidden_in(model.clear_functions(), calls).with_functions(functions)

    def _reaching_contrib(self) -> set[FunctionId]:
        callers: dict[FunctionId, list[FunctionId]] = {}
        for name, function in self._functions.items():
            for callee in set(map(called_by, iter_nodes(function))):
                callers.setdefault(callee, []).append(name)
        found: set[FunctionId] = set()
        pending = list(self._with_contrib)
        while pending:
            found.add(name := pending.pop())
            pending += callers.pop(name, ())
        return found

    def _hidden_in(self, owner: Owner, calls: Container[FunctionId]) -> Owner:
        opsets = opsets_of(owner)

        def hidden(node: NodeProto) -> NodeProto:
            is_call = called_by(node) in calls and domain_of(node.domain) in opsets
            is_added = self._is_custom(node, opsets) and _is_added_to_main(node, opsets)
            return node.with_domain(_HIDDEN.domain) if is_call or is_added else node

        imports = [*owner.opset_import, _HIDDEN]
        return typedpb.transform(owner, NodeProto, hidden).with_opset_import(imports)

    def _is_custom(self, node: NodeProto, opsets: Mapping[str, int]) -> bool:
        """One whose domain is not imported is left for onnx to refuse."""
        domain, op_type, _ = name = called_by(node)
        if domain not in opsets or name in self._functions:
            return False
        schema = SCHEMAS.get((domain, op_type))
        return schema is None or schema.form_at(opsets[domain]) is None

    def _problem(
        self, node: NodeProto, owner: ModelProto | FunctionProto, opsets: Mapping[str, int]
    ) -> str | None:
        domain = domain_of(node.domain)
        form = custom_form(domain, node.op_type, opsets[domain])
        if form is None:
            return self._unknown(node)
        self.has_declared = True
        self._has_added_to_main |= _is_added_to_main(node, opsets)
        if isinstance(owner, FunctionProto) and domain in CONTRIB_DOMAINS:
            self._with_contrib.add(id_of(owner))
        cause = misfit(form, node.input, node.attribute, len(node.output))
        if cause and form.schema.own_rule is None:
            return f"{cause} ({_how_to_declare(node)})"
        return cause

    def _unknown(self, node: NodeProto) -> str | None:
        domain, op_type, overload = called_by(node)
        known = custom_names(domain)
        if op_type in known or (domain, op_type) in SCHEMAS:
            return None  # It is of another opset.
        functions = [name for owner, name, _ in self._functions if owner == domain]
        if domain == "com.microsoft":
            hint = nearest(op_type, [*known, *functions])
            return f"onnxruntime has no such operator{hint} ({_how_to_declare(node)})"
        if domain not in NEWEST_OPSETS and (functions or overload):
            wanted = f"{op_type!r} with the overload {overload!r}" if overload else repr(op_type)
            hint = "" if op_type in functions else nearest(op_type, [*functions, *known])
            return (
                f"the model has no function {wanted} in {domain!r}{hint} (if it is a runtime's"
                f" operator, declare it: {_declaration(node)})"
            )
        if hint := nearest(op_type, known, _MISSPELT):
            return (
                f"no such operator is known in {domain or 'ai.onnx'!r}{hint} (if it is another,"
                f" declare it: {_declaration(node)})"
            )
        return None


def _shapeless(info: ValueInfoProto) -> ValueInfoProto:
    type = info.type
    if not type.has_tensor_type():
        return info
    return info.with_type(type.with_tensor_type(type.tensor_type.clear_shape()))


def _is_added_to_main(node: NodeProto, opsets: Mapping[str, int]) -> bool:
    schema = None if domain_of(node.domain) else contrib_schemas().get(("", node.op_type))
    return schema is not None and schema.form_at(opsets[""]) is not None


def _how_to_declare(node: NodeProto) -> str:
    return f"if it is from a newer onnxruntime, declare it: {_declaration(node)}"


def _declaration(node: NodeProto) -> str:
    return f"class {node.op_type}(CustomOp, domain={domain_of(node.domain)!r})"
