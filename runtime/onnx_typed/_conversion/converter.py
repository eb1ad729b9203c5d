"""A model at another opset of the main domain."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import index

from onnx_messages.onnx import GraphProto, ModelProto, ValueInfoProto
from typedpb.errors import wrong_type

from .. import _versions as versions
from .._arguments import require_model
from .._edits.rewriting import rewrite
from .._graph.graph import Graph
from .._ir.frame import Frame
from .._ir.made import Made
from .._ir.module import opsets_of
from .._ir.node import Kind, Node
from .._ir.ref import Ref
from .._models.text import printable
from .._ops.catalog import NEWEST_OPSETS, OLDEST_OPSET
from .._values.operator import Op, value_at
from .._values.value import Value, ref_of
from .ancient import converted_by_onnx
from .callers import calls_in, common_inputs
from .definitions import as_call, output_name
from .expansions import expanded, with_constants
from .fitting import always_fits, objection, objection_in_call


def convert_opset(model: ModelProto, version: int) -> ModelProto:
    """`model` and its functions at another `version` of the main domain, sharing its weights.

    An operator that has no form there is written out in others, or else is a `ValueError`. The IR
    version rises if the opset needs it.
    """
    require_model("convert_opset", model)
    if isinstance(version, bool) or not hasattr(version, "__index__"):
        raise wrong_type("convert_opset", "an int as the version", version)
    if not model.opset_import:
        raise ValueError("the model has no opset_import, so its opset is not known")
    version, newest = index(version), NEWEST_OPSETS[""]
    imports = [opsets_of(model), *map(opsets_of, model.functions)]
    sources = {each.get("", version) for each in imports}
    for each in (version, *sources):
        if not 1 <= each <= newest:
            raise ValueError(f"onnx-typed knows opsets 1 to {newest}, and no {each}")

    model = versions.raise_ir_version(model, versions.for_opset("", version))
    if sources == {version}:
        return model
    failure = f"cannot convert to opset {version}"
    if min(sources) < OLDEST_OPSET:
        model = converted_by_onnx(model, min(version, OLDEST_OPSET), failure)
    if max(version, *sources) > OLDEST_OPSET:
        try:
            model = _Converter(max(version, OLDEST_OPSET)).converted(model)
        except (TypeError, ValueError) as error:
            raise ValueError(printable(f"{failure}: {error}")) from None
    if version < OLDEST_OPSET <= min(sources):
        model = converted_by_onnx(model, version, failure)
    return model


class _Converter:
    def __init__(self, version: int) -> None:
        self._version = version
        self._fits: dict[Kind, bool] = {}
        self._calls: dict[int, list[Frame]] = defaultdict(list)
        """By the key of a node in a function, its frame in each call."""
        self._definitions: dict[ModelProto, Graph] = {}
        self._open: set[str] = set()
        """The operators whose definitions are being converted."""

    def converted(self, model: ModelProto) -> ModelProto:
        for info in model.training_info:
            self._require_unchanged(model, info.initialization)
            self._require_unchanged(model, info.algorithm)
        main = Frame.of(model)
        for function, calls in calls_in(main).items():
            main.function(function).typing.given = common_inputs(function, calls)
            for frame in (each for call in calls for each in call.walk()):
                for node in frame.block.nodes:
                    self._calls[node.key].append(frame)
        opsets = {**main.context.module.implied_opsets(), "": self._version}
        return rewrite(main, self._decide, True, opsets).write()

    def _require_unchanged(self, model: ModelProto, graph: GraphProto) -> None:
        """A training graph shares its names with the main one, in ways that no edit follows."""
        defined = {name for node in graph.node for name in node.output}
        defined |= {each.name for each in graph.input} | {each.name for each in graph.initializer}
        used = {name for node in graph.node for name in node.input} - defined - {""}
        closed = graph.add_all_input(ValueInfoProto(name=name) for name in sorted(used))
        alone = model.copy(graph=closed.clear_output(), training_info=None)
        if self.converted(alone).graph.node != graph.node:
            raise ValueError("a training graph would have to change")

    def _decide(self, frame: Frame, node: Node) -> Sequence[Ref | None] | None:
        fits = self._fits.get(node.kind)
        if fits is None:
            fits = self._fits[node.kind] = always_fits(node, self._version)
        if fits:
            return None
        calls = self._calls.get(node.key, ())
        if node.kind.refers is None and (reason := objection(frame, node, self._version)):
            return self._written_out(frame, node, reason)
        for call in calls or ([frame] if node.kind.refers else []):
            if reason := objection_in_call(call, call.node_of(node.key), self._version):
                raise _refusal(frame, node, reason)
        return None

    def _written_out(self, frame: Frame, node: Node, reason: str) -> list[Ref | None]:
        block, operator = frame.block, value_at(Ref(frame, node.key))
        assert isinstance(operator, Op)
        is_needed = [bool(block.users[id]) or id in block.output_ids for id in node.outputs]
        is_needed[0] |= not any(is_needed)
        for way in (with_constants, expanded) if node.kind.form else ():
            if (values := way(operator, self._version)) is not None:
                results = _needed(values, is_needed)
                if not any(self._objections(results)):
                    return results
        try:
            defined = self._by_definition(frame, node) if node.kind.form else None
        except ValueError as error:
            raise _refusal(frame, node, f"{reason}; and in its definition, {error}") from None
        if defined is None:
            raise _refusal(frame, node, reason)
        return _needed(defined, is_needed)

    def _objections(self, results: Sequence[Ref | None]) -> Iterator[str | None]:
        """Those to each new operator that some values are built on."""
        pending, seen = list(results), set()
        while pending:
            ref = pending.pop()
            if ref is not None and isinstance(ref.source, Made) and ref.source not in seen:
                seen.add(ref.source)
                pending += ref.source.arguments
                if not ref.node.is_leaf:
                    yield objection(ref.source, ref.node, self._version)

    def _by_definition(self, frame: Frame, node: Node) -> list[Value | None] | None:
        op_type = node.kind.op_type
        found = None if op_type in self._open else as_call(frame, node)
        if found is None:
            return None
        model, arguments = found
        if model not in self._definitions:
            self._open.add(op_type)
            try:
                self._definitions[model] = Graph(
                    self.converted(Graph(model).inline().prune().model)
                )
            finally:
                self._open.remove(op_type)
        results = self._definitions[model](**{k: value_at(ref) for k, ref in arguments.items()})
        return [results.get(output_name(slot)) for slot in range(len(node.outputs))]


def _needed(values: Sequence[Value | None], is_needed: Sequence[bool]) -> list[Ref | None]:
    pairs = zip(values, is_needed, strict=False)
    return [ref_of(value) if needed and value is not None else None for value, needed in pairs]


def _refusal(frame: Frame, node: Node, reason: str) -> ValueError:
    label, function = frame.block.describe(node), frame.context.function
    if function is None:
        return ValueError(f"{label}: {reason}")
    return ValueError(
        f"{label}, in function {function.header.name!r}: {reason}. Try Graph.inline first"
    )
