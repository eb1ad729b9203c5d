"""The values that a model's training refers to by name, in ways that no edit follows."""

from __future__ import annotations

from collections.abc import Iterator

from onnx_messages.onnx import GraphProto, ModelProto

from .._ir.block import Block
from .._ir.module import Module
from .._ir.node import Kind
from .._ir.reading import called_by
from .._ops.attributes import text_of
from ..traversal import iter_nodes
from .draft import Draft

_TRAINING = "ai.onnx.preview.training"


class Pinned:
    """They stay in a draft, under their names."""

    def __init__(self, root: Draft) -> None:
        self._root, source = root, root.source
        module, names = source.context.module, set[str]()
        if source.is_closed and module.shell.training_info:
            names.update(_names_in_training(module.shell))
        if source.is_closed and _TRAINING in module.opsets:
            names.update(_names_in_gradients(source.block))
        names.discard("")
        self._ids = {name: source.block.ids[name] for name in sorted(names)}
        root.kept = frozenset(filter(None, self._ids.values()))

    def reserved_names(self) -> frozenset[str]:
        """The names outside the graph that none of its values may take."""
        names = [name for name, id in self._ids.items() if id is None]
        source = self._root.source
        if not source.is_closed:
            names += [self._root.frame.resolve(id).name for id in self._root.block.free]
            names += source.captured_names.values()
        return frozenset(names)

    def check(self) -> None:
        root, before = self._root, self._root.source.block
        for name, id in self._ids.items():
            if id is None:
                continue
            now = root.block.ids[name]
            heir_of = root.replacements.get(now or 0)
            if now not in root.kept or (now != id and (heir_of is None or heir_of.id != id)):
                raise ValueError(
                    f"{name!r} must keep its name, which the model's training refers to"
                )
            if before.node(id).stored is not None and root.block.node(now or 0).stored is None:
                raise ValueError(f"{name!r} must stay a weight, which the model's training sets")

    def kinds(self, module: Module) -> set[Kind]:
        """The operators that the training graphs use."""
        nodes = iter_nodes(module.shell.clear_functions()) if module.shell.training_info else ()
        return {
            Kind(name[0], name[1], function=module.functions.get(name))
            for name in set(map(called_by, nodes))
        }


def _names_in_training(model: ModelProto) -> Iterator[str]:
    for info in model.training_info:
        yield from _names_in(info.algorithm)
        for entry in (*info.initialization_binding, *info.update_binding):
            yield from (entry.key, entry.value)


def _names_in(graph: GraphProto) -> Iterator[str]:
    yield from (each.name for each in (*graph.input, *graph.output))
    yield from (each.name for each in graph.initializer)
    for node in iter_nodes(graph):
        yield from (*node.input, *node.output)


def _names_in_gradients(block: Block) -> Iterator[str]:
    for node in block.nodes:
        if (node.kind.domain, node.kind.op_type) == (_TRAINING, "Gradient"):
            for each in node.attributes:
                yield from map(text_of, (each.s, *each.strings))
