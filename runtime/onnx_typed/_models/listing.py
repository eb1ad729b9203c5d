"""A model as one line for each node."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from onnx_messages.onnx import FunctionProto, GraphProto, ModelProto, TypeProto

from .text import (
    attribute_text,
    call_text,
    name_text,
    names_text,
    operator_text,
    qualified,
    tensor_text,
    type_text,
    value_info_text,
    value_text,
)

_INDENT = "  "
_WIDEST_OPERATOR = 24
"""A longer name pushes its own line out, and not the whole column."""


def listing(model: ModelProto) -> str:
    """The inputs, nodes and outputs of the graph and of each function."""
    return "\n".join(listing_lines(model))


def listing_lines(model: ModelProto) -> Iterator[str]:
    yield f"graph {name_text(model.graph.name)}"
    yield from _graph(model.graph, _INDENT)
    for function in model.functions:
        yield f"function {qualified(function.domain, function.name, function.overload)}"
        yield from _function(function)


def _graph(graph: GraphProto, indent: str) -> Iterator[str]:
    inputs = [("input", value_info_text(value)) for value in graph.input]
    weights = {tensor.name: tensor_text(tensor) for tensor in graph.initializer}
    weights |= {sparse.values.name: value_text(sparse) for sparse in graph.sparse_initializer}
    return _body(graph, inputs, map(value_info_text, graph.output), weights, indent)


def _function(function: FunctionProto) -> Iterator[str]:
    attributes = list(map(name_text, function.attribute))
    attributes += (f"{name_text(a.name)}={attribute_text(a)}" for a in function.attribute_proto)
    declared = [("input", names_text(function.input)), ("attrs", ", ".join(attributes))]
    filled = (line for line in declared if line[1])
    return _body(function, filled, [names_text(function.output)], {}, _INDENT)


def _body(
    body: GraphProto | FunctionProto,
    declared: Iterable[tuple[str, str]],
    outputs: Iterable[str],
    weights: Mapping[str, str],
    indent: str,
) -> Iterator[str]:
    nodes = body.node
    operators = list(map(operator_text, nodes))
    widths = (len(name) for name in {"output", *operators})
    width = max(each for each in widths if each <= _WIDEST_OPERATOR)
    typed = {value.name: value for value in body.value_info}

    texts: dict[bytes, str] = {}

    def shown(type: TypeProto) -> str:
        # Values share few types, and bytes are quicker to compare than messages.
        key = type.to_bytes()
        return texts.get(key) or texts.setdefault(key, type_text(type))

    def described(name: str) -> str:
        """With its type if it is a weight, or where a node first mentions it."""
        value = typed.pop(name, None)
        known = weights.get(name) or (value and shown(value.type))
        return f"{name_text(name)}: {known}" if known else name_text(name)

    for label, text in declared:
        yield f"{indent}{label:{width}}  {text}"
    for operator, node in zip(operators, nodes, strict=True):
        yield f"{indent}{operator:{width}}  {call_text(node, described)}"
        for attribute in node.attribute:
            for graph in (attribute.g,) if attribute.has_g() else attribute.graphs:
                yield f"{indent}{_INDENT}{name_text(attribute.name)}:"
                yield from _graph(graph, indent + 2 * _INDENT)
    for text in outputs:
        yield f"{indent}{'output':{width}}  {text}"
