"""A model around its main graph: its opsets and its functions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from onnx_messages.onnx import FunctionProto, GraphProto, ModelProto, OperatorSetIdProto

from .. import _versions as versions
from .._ops.catalog import domain_of
from .._ops.inference import Inferred
from .._shapes.types import Type
from ..traversal import iter_nodes
from .block import Block
from .reading import DEEPEST, FunctionId, Reader, called_by
from .writing import write_function


def opsets_of(owner: ModelProto | FunctionProto) -> dict[str, int]:
    return {domain_of(each.domain): each.version for each in owner.opset_import}


def imports_for(
    old: Iterable[OperatorSetIdProto], opsets: Mapping[str, int]
) -> tuple[OperatorSetIdProto, ...]:
    """The entries that are still right, and then those that are needed."""
    entries = []
    for each in old:
        if version := opsets.get(domain_of(each.domain)):
            entries.append(each if each.version == version else each.with_version(version))
    new = sorted(opsets.keys() - {domain_of(each.domain) for each in entries})
    return (*entries, *(OperatorSetIdProto(domain=name, version=opsets[name]) for name in new))


def id_of(function: FunctionProto) -> FunctionId:
    return domain_of(function.domain), function.name, function.overload


class Function:
    """A local function. It has a message or a block, and makes the other when it is needed."""

    def __init__(
        self,
        source: FunctionProto | Block,
        opsets: Mapping[str, int],
        callees: Mapping[FunctionId, Function],
    ) -> None:
        if isinstance(source, Block):
            assert isinstance(source.message, FunctionProto)
            self.block, self.header = source, source.message
        else:
            self.message = self.header = source
        self.id, self.opsets, self.callees = id_of(self.header), opsets, callees
        self.is_written = not isinstance(source, Block) or source.is_written
        """False for one that was traced, and is in no model yet."""
        self.traced_for: Mapping[int, Type] = {}
        """Until then, the types that its inputs had, which its nodes are written for."""
        self.results: dict[object, Inferred] = {}
        """The types that it gives, for each call that has been inferred."""

    @cached_property
    def block(self) -> Block:
        block = Reader(self.opsets, self.callees).read(self.message)
        # Threads that race must end with one block, as its ids are its values' identities.
        found: Block = vars(self).setdefault("block", block)
        return found

    @cached_property
    def message(self) -> FunctionProto:
        function = write_function(self.block)
        imports = imports_for(function.opset_import, self.opsets)
        return function if imports == function.opset_import else function.with_opset_import(imports)


class Module(NamedTuple):
    shell: ModelProto
    """The model as it was read, without its graph."""
    opsets: Mapping[str, int]
    functions: Mapping[FunctionId, Function]
    ir_version: int
    """The oldest that has all that edits have added."""

    @classmethod
    def of(cls, model: ModelProto) -> Module:
        """Raises ValueError if its functions call one another in a circle, or too deeply."""
        return cls(model.clear_graph(), opsets_of(model), _functions(model), model.ir_version)

    def read(self, graph: GraphProto) -> Block:
        lists_weights = 0 < self.ir_version < versions.WEIGHTS_APART_FROM_INPUTS
        return Reader(self.opsets, self.functions, lists_weights=lists_weights).read(graph)

    def implied_opsets(self) -> Mapping[str, int]:
        """Its opsets, and those that only functions import, which new nodes must agree with."""
        if not self.functions:
            return self.opsets
        pairs = sorted(pair for each in self.functions.values() for pair in each.opsets.items())
        return dict(pairs) | dict(self.opsets)

    def callees_first(self) -> list[Function]:
        calls = {name: each.callees.keys() for name, each in self.functions.items()}
        return [self.functions[name] for name in TopologicalSorter(calls).static_order()]

    def write(self, graph: GraphProto) -> ModelProto:
        shell, changes = self.shell, dict[str, Any](graph=graph)
        functions = [each.message for each in self.functions.values()]
        if list(map(id, functions)) != list(map(id, shell.functions)):
            changes["functions"] = functions
        if self.opsets != opsets_of(shell):
            changes["opset_import"] = imports_for(shell.opset_import, self.opsets)
        return versions.raise_ir_version(shell.copy(**changes), self.ir_version)


def new_module(opsets: Mapping[str, int], ir_version: int = 0) -> Module:
    """One with nothing in it. Until something is, it needs no IR version."""
    return Module(_NEW_MODEL, opsets, {}, ir_version)


_NEW_MODEL = ModelProto(producer_name="onnx-typed")


def _functions(model: ModelProto) -> dict[FunctionId, Function]:
    messages = {id_of(each): each for each in model.functions}
    calls = {
        name: [each for each in dict.fromkeys(map(called_by, iter_nodes(one))) if each in messages]
        for name, one in messages.items()
    }
    try:
        order = list(TopologicalSorter(calls).static_order())
    except CycleError as error:
        raise _endless(error.args[1][0], "call one another in a circle") from None
    functions: dict[FunctionId, Function] = {}
    depths: dict[FunctionId, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[each] for each in calls[name]), default=0)
        if depths[name] > DEEPEST:
            raise _endless(name, f"call one another more than {DEEPEST} deep")
        callees = {each: functions[each] for each in calls[name]}
        functions[name] = Function(messages[name], opsets_of(messages[name]), callees)
    return {name: functions[name] for name in messages}


def _endless(function: FunctionId, cause: str) -> ValueError:
    return ValueError(f"the functions that {function[1]!r} of {function[0]!r} uses {cause}")
