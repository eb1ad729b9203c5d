"""Copies nodes of one block into the draft of another. `substitution` decides which, and where."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, islice, repeat
from math import prod

from onnx_messages.onnx import ValueInfoProto

from .._ir.block import Block, first_of, outputs_of
from .._ir.frame import Frame
from .._ir.made import PLACE
from .._ir.node import INPUT, Node, kind_of, leaf, new_id, new_ids, records
from .._ir.ref import Ref
from .._ops.call import Stored
from .._ops.catalog import SCHEMAS
from .._shapes.types import is_container
from .draft import Draft

_SMALL = 256
"""Constants of up to so many elements stay in the body that uses them, for inference to see."""
_IDENTITY = kind_of(SCHEMAS["", "Identity"].newest)


def is_large(stored: Stored | None) -> bool:
    return stored is not None and prod(stored.dims) > _SMALL


def add_identity(draft: Draft, id: int, result: int = 0) -> int:
    result = result or new_id()
    if draft.block.definitions[id] is not None:
        draft.follow(id)
    draft.add(Node(_IDENTITY, (id,), (result,), (id,)), None, PLACE.get().prefix)
    return result


def add_input(
    draft: Draft, id: int, info: ValueInfoProto | None, origin: Ref, default: Stored | None = None
) -> None:
    assert info is not None
    draft.add(leaf(INPUT, id, default), origin)
    draft.block.inputs[id] = info


def set_results(
    draft: Draft, results: Iterable[tuple[int, Ref]], infos: Iterable[ValueInfoProto]
) -> None:
    """Give a new body or function its outputs. Each must come from a node of its own."""
    outputs: dict[int, None] = {}
    for id, origin in results:
        node = draft.block.definitions[id]
        # Before opset 14, Identity takes tensors alone.
        passes = node is not None and node.kind is INPUT and is_container(origin.type)
        is_own = passes or (node is not None and not node.is_leaf)
        outputs[id if is_own and id not in outputs else add_identity(draft, id)] = None
    draft.set_outputs(outputs, infos)


def copy_declaration(block: Block, old: int, draft: Draft, new: int, is_trusted: bool) -> None:
    if (info := block.declaration_of(old)) is not None:
        draft.declare(new, info)
        if not is_trusted or block.doubted[old]:
            draft.block.doubted[new] = True


def copy_together(
    frame: Frame,
    nodes: Sequence[Node],
    done: dict[int, int],
    draft: Draft,
    *,
    keeps_ids: bool,
    is_trusted: bool,
) -> None:
    """Copy operators that have no bodies or notes, a field at a time. It halves a merge's time."""
    block = frame.block
    outputs = list(map(outputs_of, nodes))
    old, keys = list(chain.from_iterable(outputs)), list(map(first_of, outputs))
    new = old if keeps_ids else new_ids(len(old))
    done.update(zip(old, new, strict=True))
    kinds, inputs, _, _, messages, attributes, *rest = zip(*nodes, strict=True)
    mapped = list(map(tuple, map(map, repeat(done.__getitem__), inputs)))
    if not keeps_ids:
        outputs = list(map(tuple, map(islice, repeat(iter(new)), map(len, outputs))))
    draft.add_all(
        records(kinds, mapped, outputs, mapped, messages, attributes, *rest),
        origins=map(tuple.__new__, repeat(Ref), zip(repeat(frame), keys)),
        prefixes=[prefix or "" for prefix in map(block.unnamed.__getitem__, keys)],
        labels=map(block.label_of, nodes),
        names=map(block.name_of, old),
    )
    declared = chain(
        filter(block.infos.__getitem__, old), filter(block.output_ids.__contains__, old)
    )
    for id in declared:
        copy_declaration(block, id, draft, done[id], is_trusted)
