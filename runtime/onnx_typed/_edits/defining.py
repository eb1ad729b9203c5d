"""Makes a local function of what a Python function did with its parameters."""

from __future__ import annotations

from collections.abc import Sequence

from onnx_messages.onnx import FunctionProto, ValueInfoProto

from .._ir.frame import Context
from .._ir.lineage import Lineage
from .._ir.module import Function, new_module
from .._ir.node import INPUT, new_id
from .._ir.ref import Home, Ref
from .._shapes.types import Type
from .applying import scratch
from .copying import add_input, set_results
from .draft import Draft
from .library import callees_of
from .substitution import Substitution, is_shared


def define(
    header: FunctionProto, parameters: Sequence[Ref], results: Sequence[Ref], home: Home
) -> tuple[Function, list[Ref]]:
    """The function, and the values that each call must give it after its own arguments."""
    draft = scratch(header, Context(new_module({}), Lineage()), {})
    try:
        closing = _Closing(draft, home)
        for ref in parameters:
            closing.take(ref, ref.name)
        placed = [(closing.place(ref, draft), ref) for ref in results]
        set_results(draft, placed, [ValueInfoProto()] * len(results))
        function = Function(draft.block, {}, callees_of(draft.block))
    finally:
        draft.release()
    # The values of a small tensor differ from call to call.
    function.traced_for = {id: Type(*ref.type[:2]) for ref, id in closing.inputs.items()}
    return function, list(closing.inputs)[len(parameters) :]


class _Closing(Substitution):
    """Takes in what was made during a trace. All else, and each weight, becomes an input."""

    def __init__(self, root: Draft, home: Home) -> None:
        super().__init__(root)
        self.home = home
        self.inputs: dict[Ref, int] = {}

    def take(self, ref: Ref, name: str) -> int:
        id = self.inputs[ref] = new_id()
        add_input(self.root, id, ValueInfoProto(name=name), ref)
        self.root.block.names[id] = name
        return id

    def existing(self, ref: Ref, draft: Draft) -> int:
        if self._is_outside(ref):
            return self.inputs.get(ref) or self.take(ref, "captured")
        return ref.id if ref.tensor is not None and draft.owner_of(ref.id) else 0

    def _is_outside(self, ref: Ref) -> bool:
        if ref.node.kind is INPUT or (ref.tensor is not None and is_shared(ref)):
            return True
        return ref.source.home is None or ref.source.home.is_open
