"""Finds the constants that shape inference reads. It can read them only from the model's file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from onnx_messages.onnx import FunctionProto, ModelProto, NodeProto
from typedpb import find
from typedpb.extending import transform_containing

_READ_INPUTS = {"OneHot": slice(0, 2), "SplitToSequence": slice(1, 2)}
"""The only inputs that it reads which can be more than a short vector of integers."""

_MAY_DO_NOTHING = {
    "Add",
    "Cast",
    "CastLike",
    "Div",
    "Dropout",
    "Expand",
    "Identity",
    "Mul",
    "Slice",
    "Sub",
}
"""onnxruntime removes such a node if it changes nothing, and then infers shapes again."""


def names_read_by_inference(model: ModelProto) -> set[str]:
    """Scopes are not told apart: at worst, a weight that shares such a name stays inline."""
    names = _names_read_directly(model)
    if not names:
        return names
    sources = defaultdict(list)
    for name, source in _aliases(model):
        sources[name].append(source)
    pending = list(names)
    while pending:
        for source in sources[pending.pop()]:
            if source and source not in names:
                names.add(source)
                pending.append(source)
    return names


def _names_read_directly(model: ModelProto) -> set[str]:
    names: set[str] = set()

    def note(node: NodeProto) -> NodeProto:
        if node.op_type in _READ_INPUTS:
            names.update(node.input[_READ_INPUTS[node.op_type]])
        return node

    for op_type in _READ_INPUTS:
        transform_containing(model, NodeProto, note, op_type.encode())
    return names - {""}


def _aliases(model: ModelProto) -> Iterator[tuple[str, str]]:
    """Each value that inlining or optimizing can replace, with the value that takes its place."""
    functions: dict[tuple[str, str, str], FunctionProto] = {
        (function.domain, function.name, function.overload): function
        for function in model.functions
    }
    for node in find(model, NodeProto):
        if function := functions.get((node.domain, node.op_type, node.overload)):
            yield from zip(function.input, node.input, strict=False)
            yield from zip(node.output, function.output, strict=False)
        elif node.op_type == "If":
            for branch in node.attribute:
                results = [output.name for output in branch.g.output]
                yield from zip(node.output, results, strict=False)
        elif node.op_type in _MAY_DO_NOTHING and node.output:
            yield from ((node.output[0], source) for source in node.input)
