"""Changes all the declarations of a draft at once."""

from __future__ import annotations

from collections.abc import Callable

from onnx_messages.onnx import GraphProto, TypeProto, ValueInfoProto

from .._shapes.protos import of_proto
from .draft import Draft
from .retyping import with_type


def map_declarations(root: Draft, change: Callable[[ValueInfoProto], ValueInfoProto]) -> None:
    """Change the type in each declaration, also in bodies. Equal types change alike."""
    types: dict[TypeProto, TypeProto | None] = {}

    def mapped(info: ValueInfoProto) -> ValueInfoProto:
        if info.type not in types:
            new = change(info)
            types[info.type] = None if new is info else new.type
        type = types[info.type]
        return info if type is None else info.with_type(type)

    for draft in list(root.walk_all()):
        block = draft.open()
        for id, (_, info) in list(block.infos.flat().items()):
            if (new := mapped(info)) is not info:
                draft.declare(id, new)
        if isinstance(block.message, GraphProto):
            block.inputs = {id: mapped(info) for id, info in block.inputs.items()}
            draft.set_outputs(block.outputs, map(mapped, block.output_infos))


def forget_sizes(root: Draft) -> None:
    """Declare only element types and ranks in a traced function, so that calls can share it."""
    map_declarations(root, _without_sizes)
    root.close()


def _without_sizes(info: ValueInfoProto) -> ValueInfoProto:
    type = of_proto(info.type, frozenset())
    return with_type(info, type._replace(shape=(None,) * len(type.shape))) if type.shape else info
