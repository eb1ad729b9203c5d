"""The edits that set a graph's inputs and outputs, or its values' names."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from onnx_messages.onnx import GraphProto, ValueInfoProto

from .._ir.calls import Typing
from .._ir.frame import Context, Frame
from .._ir.lineage import Lineage
from .._ir.module import new_module
from .._ir.node import INPUT, Node, leaf, new_id
from .._ir.ref import Ref
from .._ir.writing import named
from .._ops.catalog import NEWEST_OPSETS
from .._shapes.protos import input_symbols, of_proto
from .._shapes.sizes import differ
from .._shapes.types import Type, dims_of, implies, type_text, with_hint
from .._spelling import nearest
from . import naming
from .copying import add_identity
from .draft import Draft, empty_block
from .edit import Edit
from .retyping import with_type
from .target import PASS_ONE
from .tidying import drop_strays, needed, prune_bodies, prune_draft


class Output(NamedTuple):
    value: Ref
    name: str
    info: ValueInfoProto | None = None
    """The caller's own declaration."""


def build(
    outputs: Sequence[Output],
    inputs: Sequence[Ref] | None,
    opsets: Mapping[str, int],
    name: str,
    *,
    imports_main_domain: bool = True,
) -> Frame:
    source = Frame(empty_block(GraphProto(name=name)), Context(new_module(opsets), Lineage()))
    with Edit(source) as edit:
        edit.way_out, root = PASS_ONE, edit.root
        edit.imports_main_domain = imports_main_domain
        root.place_last()
        given = [edit.main.substitution.place(each, root) for each in inputs or ()]
        _set_outputs(edit, outputs)
        block = root.block
        others = _in_order_of_making(root, block.inputs.keys() - given)
        for id in () if inputs is None else others:
            if block.node(id).stored is None:
                raise _lacking(block.name_of(id))
        block.inputs = {id: block.inputs[id] for id in (*given, *others)}
        note_symbols(root)
        result = edit.finish()
        for domain in opsets.keys() - edit.used_domains - NEWEST_OPSETS.keys():
            hint = nearest(domain, {"ai.onnx", *NEWEST_OPSETS, *edit.used_domains})
            raise ValueError(f"`opset` names the domain {domain!r}, which nothing uses{hint}")
        return result


def _in_order_of_making(root: Draft, inputs: Collection[int]) -> list[int]:
    """Those of a graph keep the order that they have there, however it came by them."""
    by_frame: dict[Frame, dict[int, int]] = {}
    for id in root.block.inputs:
        origin = root.added[id]
        if id in inputs and origin is not None and isinstance(origin.source, Frame):
            by_frame.setdefault(origin.source, {})[origin.id] = id
    read = [ids[e] for frame, ids in by_frame.items() for e in frame.block.inputs if e in ids]
    places = dict(zip(sorted(read), read, strict=True))
    return [places.get(id, id) for id in sorted(inputs)]


def _lacking(name: str) -> ValueError:
    return ValueError(f"the outputs need the input {name!r}, which `inputs` lacks")


def note_symbols(root: Draft) -> None:
    """New inputs may bring new symbols."""
    if root.block.inputs.keys() != root.source.block.inputs.keys():
        root.typing.symbols |= input_symbols(root.block.inputs.values())


def with_outputs(source: Frame, outputs: Sequence[Output], *, keeps_old: bool) -> Frame:
    with Edit(source) as edit:
        _set_outputs(edit, outputs, keeps_old=keeps_old)
        note_symbols(edit.root)
        return edit.finish()


def _set_outputs(edit: Edit, outputs: Sequence[Output], *, keeps_old: bool = False) -> None:
    root, old = edit.root, edit.source.block
    root.place_last()
    ids, infos = ([*old.outputs], [*old.output_infos]) if keeps_old else ([], [])
    names, first = {old.name_of(id) for id in ids}, len(ids)
    for value, name, _ in outputs:
        if name in names:
            raise ValueError(f"there are two outputs named {name!r}")
        names.add(name)
        ids.append(_named_value(root, edit.main.substitution.place(value, root), name))
        infos.append(old.output_declarations.get(ids[-1]) or ValueInfoProto(name=name))
    # What was declared of an output that is one no longer still holds.
    staying = set(ids)
    for id, info in old.output_declarations.items():
        node = None if id in staying else old.definitions[id]
        if node is not None and not node.is_leaf and old.infos[id] is None:
            root.declare(id, info)
    root.set_outputs(ids, infos)
    edit.before_naming = partial(_declare_outputs, root, outputs, first)


def _named_value(root: Draft, id: int, name: str) -> int:
    """A value that can be an output of this name: itself, or else an `Identity` of it."""
    node = root.block.definitions[id]
    if node is not None and node.key not in root.added and root.block.ids[name] == id:
        return id
    if node is None or node.key not in root.added or root.claims.get(id, name) not in (name, ""):
        id = add_identity(root, id)
    root.claims[id] = name
    return id


def _declare_outputs(root: Draft, outputs: Sequence[Output], first: int) -> None:
    block, frame = root.block, root.frame
    infos, adds_hints = list(block.output_infos), False
    for position, (_, name, given) in enumerate(outputs, first):
        id = block.outputs[position]
        type = frame.type_of(id)
        if given is not None and given.has_type():
            declared = of_proto(given.type, root.typing.symbols)
            _check_declared(name, type, declared)
            infos[position] = given
            adds_hints |= with_hint(type, declared) is not type
        elif given is not None or id not in root.source.block.output_declarations:
            info = given or named(block.declaration_of(id) or ValueInfoProto(), name)
            infos[position] = _exact(info, type, root.typing.symbols)
        if block.node(id).key in root.added:
            block.infos[id] = None
    root.set_outputs(block.outputs, infos)
    if adds_hints:
        root.set_typing(Typing(root.typing.symbols, root.typing.given))


def _exact(info: ValueInfoProto, type: Type, symbols: frozenset[str]) -> ValueInfoProto:
    """A declaration keeps its bytes if it says just what is known."""
    declared = of_proto(info.type, symbols)
    is_exact = implies(type, declared) and dims_of(declared) == dims_of(type) and declared.element
    return info if is_exact else with_type(info, type)


def _check_declared(name: str, type: Type, declared: Type) -> None:
    label = f"the output {name!r} is {type_text(type)}, but is declared as {type_text(declared)}"
    if declared.element and type.element and declared.element != type.element:
        raise TypeError(
            f"the output {name!r} is {type.element}, but is declared as {declared.element}"
        )
    if type.shape is None or declared.shape is None:
        return
    pairs = zip(type.shape, declared.shape, strict=False)
    differs = any(a is not None and b is not None and differ(a, b) for a, b in pairs)
    if differs or len(type.shape) != len(declared.shape):
        raise ValueError(label)


def extract(source: Frame, cuts: Sequence[int], outputs: Sequence[Output]) -> Frame:
    infos = {id: _as_input(source, id) for id in cuts}
    with Edit(source, changes_meaning=True) as edit:
        root, edit.prunes = edit.root, True
        _set_outputs(edit, outputs)
        prune_bodies(root)
        block = root.block
        inputs = [_cut(block.node(id), id) for id in cuts]
        leaves, nodes = needed(root, [id for node in inputs for id in node.reads], infos)
        for node in leaves:
            if node.stored is None and node.key not in root.added:
                raise _lacking(block.name_of(node.key))
        if any(len(source.node_of(id).outputs) > 1 for id in cuts):
            nodes = [_beside_cuts(root, node, infos) for node in nodes]
        root.keep_only([*inputs, *leaves], nodes)
        block.inputs = infos | {id: info for id, info in block.inputs.items() if id not in infos}
        block.infos.update(dict.fromkeys(infos))
        block.labels.update(dict.fromkeys(infos))
        drop_strays(root)
        _retype_from_cuts(edit, infos)
        for part in list(edit.parts())[1:]:
            prune_draft(part.root)
        return edit.finish()


def _as_input(source: Frame, id: int) -> ValueInfoProto:
    name, type = source.name_of(id), source.type_of(id)
    info = named(source.declaration_of(id) or ValueInfoProto(), name)
    if source.node_of(id).kind is INPUT:
        return info
    if type.element is None and not info.has_type():
        raise ValueError(
            f"the type of {name!r} is not known; declare it first, as in"
            " graph.add_outputs({make_value_info(name, dtype, shape): name})"
        )
    return with_type(info, type)


def _cut(node: Node, id: int) -> Node:
    """An input in place of a value. It keeps its id, and so is the same edge."""
    position = node.position_of(id)
    notes = tuple([each._replace(output=0) for each in node.notes if each.output == position])
    return leaf(INPUT, id, None).relinked((), (), notes)


def _beside_cuts(root: Draft, node: Node, cuts: Mapping[int, object]) -> Node:
    """A node may stay for the sake of one output, though another has become an input."""
    if cuts.keys().isdisjoint(node.outputs):
        return node
    outputs = tuple([new_id() if id in cuts else id for id in node.outputs])
    for id in set(outputs).difference(node.outputs):
        root.block.names[id] = root.claims[id] = ""
    root.block.labels[outputs[0]] = root.block.labels[node.key]
    return node._replace(outputs=outputs)


def _retype_from_cuts(edit: Edit, infos: Mapping[int, ValueInfoProto]) -> None:
    """An input's values are its caller's, and each of its unknown sizes is its own."""
    root, source = edit.root, edit.source
    root.typing.symbols |= input_symbols(infos.values())
    changed = []
    for id in infos:
        root.typing.types[id] = root.typing.hinted[id] = None
        if root.frame.type_of(id) != source.type_of(id):
            changed.append(id)
    if changed:
        edit.session.changes_types = True
        users = [key for id in changed for key in root.block.users[id] or ()]
        edit.main.retyping.doubt(root, users)


def rename(source: Frame, names: Mapping[Frame, Mapping[int, str]]) -> Frame:
    """`names` has the new names by the frames that define the values."""
    with Edit(source) as edit:
        for frame, some in sorted(names.items(), key=lambda pair: _depth(pair[0])):
            draft = edit.draft_of(frame)[1]
            reserved = edit.reserved_names() if draft.root is edit.root else frozenset()
            if draft.parent is None:
                naming.rename(draft, some, reserved.__contains__)
            else:
                naming.rename(draft, some, partial(_is_around, draft.parent, reserved))
        return edit.finish()


def _depth(frame: Frame) -> int:
    return 0 if frame.site is None else 1 + _depth(frame.site.frame)


def _is_around(draft: Draft | None, reserved: Iterable[str], name: str) -> bool:
    while draft is not None and draft.block.ids[name] is None:
        draft = draft.parent
    return draft is not None or name in reserved
