"""From a swept draft to a message. Whatever the draft does not touch is used as it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import compress
from operator import attrgetter, is_
from typing import Any, TypeVar

from onnx_messages.onnx import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorAnnotation,
    TensorProto,
    ValueInfoProto,
)

from .draft import Added, Draft, Key
from .naming import Namer, Naming, name_values
from .shapes import loosened

Named = TypeVar("Named", TensorProto, ValueInfoProto)
T = TypeVar("T")


def assemble(draft: Draft, reserved: Iterable[str] = ()) -> tuple[Any, Naming]:
    """The graph or function, and what became of its names. No new value takes a `reserved` one."""
    return _assemble(draft, Namer(draft.scope, reserved), {}, frozenset())


def _assemble(
    draft: Draft, namer: Namer, outer: Mapping[str, str], introduced: frozenset[str]
) -> tuple[Any, Naming]:
    naming = name_values(draft, namer, outer, introduced)
    proto = draft.scope.proto
    fields: dict[str, Sequence[object]] = {"node": _nodes(draft, namer, naming)}
    if isinstance(proto, FunctionProto):
        fields["input"] = [
            *(naming.defined.get(name, name) for name in proto.input),
            *(draft.names[key] for key in draft.inputs),
        ]
        fields["output"] = [naming.read(key) for key in draft.output_keys()]
        fields["value_info"] = _value_info(draft, naming, ())
    else:
        fields["input"] = _inputs(draft, proto, naming)
        fields["output"] = outputs = _outputs(draft, proto, naming)
        fields["value_info"] = _value_info(draft, naming, outputs)
        if draft.weights or not draft.scope.weights.keys().isdisjoint(
            [*draft.dead, *naming.defined]
        ):
            fields["initializer"], fields["sparse_initializer"] = _weights(draft, naming)
        fields["quantization_annotation"] = list(_annotations(draft, proto, naming))
    changes: dict[str, Any] = {
        name: new for name, new in fields.items() if not _is_same(new, getattr(proto, name))
    }
    return proto.copy(**changes) if changes else proto, naming


def _is_same(new: Sequence[object], old: Sequence[object]) -> bool:
    # By identity, as `==` would read weights.
    return new is old or (len(new) == len(old) and all(map(is_, new, old)))


def named(message: Named, name: str) -> Named:
    return message if message.name == name else message.with_name(name)


def _nodes(draft: Draft, namer: Namer, naming: Naming) -> Sequence[NodeProto]:
    scope, dead = draft.scope, draft.dead
    producers: Mapping[Key, int] = scope.producers  # type: ignore[assignment]
    gone = {producers[name] for name in dead if name in producers}
    touched = {producers[name] for name in naming.defined if name in producers}
    touched.update(scope.reading(naming.used), scope.bodies)
    nodes: list[Any] = list(scope.nodes)
    for index in touched - gone:
        nodes[index] = _edited(draft, namer, naming, index)
    if draft.sorts:
        return [nodes[index] for index in scope.order]

    stays = bytearray(b"\1") * len(nodes)
    for index in gone:
        stays[index] = False
    added = [each for each in draft.added if dead.isdisjoint(each.outputs)] if dead else draft.added
    node_names = None
    if any(each.like is not None and each.like.name for each in added):
        node_names = Namer(None, map(attrgetter("name"), compress(nodes, stays)))
    result: list[NodeProto] = []
    done, name_of = 0, draft.names.__getitem__
    for each in added:
        if each.anchor >= done:
            end = each.anchor + 1
            result += compress(nodes[done:end], stays[done:end])
            done = end
        result.append(_new_node(name_of, each, namer, node_names))
    result += compress(nodes[done:], stays[done:])
    return result


def _edited(draft: Draft, namer: Namer, naming: Naming, index: int) -> NodeProto:
    node, used, defined = draft.scope.nodes[index], naming.used, naming.defined
    changes: dict[str, Any] = {}
    inputs, outputs = node.input, node.output
    if (new := tuple(map(used.get, inputs, inputs))) != inputs:
        changes["input"] = new
    if defined and (new := tuple(map(defined.get, outputs, outputs))) != outputs:
        changes["output"] = new
    if bodies := draft.scope.bodies.get(index):
        graphs: dict[str, list[GraphProto]] = {}
        for name, body in bodies:
            is_touched = body in draft.children or not used.keys().isdisjoint(body.free)
            graph: Any = body.proto
            if (clashes := naming.introduced & body.all_names) or is_touched:
                outer = {name: used[name] for name in body.free if name in used}
                graph = _assemble(draft.child(body), namer, outer, clashes)[0]
            graphs.setdefault(name, []).append(graph)
        if not _is_same(attributes := _with_graphs(node.attribute, graphs), node.attribute):
            changes["attribute"] = attributes
    return _changed(node, changes) if changes else node


def _changed(node: NodeProto, changes: Mapping[str, Any]) -> NodeProto:
    new = node.copy(**changes)
    if node.device_configurations:
        pairs = zip((*node.input, *node.output), (*new.input, *new.output), strict=False)
        names = dict(pairs)
        new = new.update(
            lambda n: n.device_configurations.foreach(
                lambda c: c.sharding_spec.foreach(
                    lambda spec: spec.tensor_name.modify(lambda name: names.get(name, name))
                )
            )
        )
    return new


def _with_graphs(
    attributes: Sequence[AttributeProto], graphs: Mapping[str, Sequence[GraphProto]]
) -> list[AttributeProto]:
    result = []
    for each in attributes:
        new = graphs.get(each.name)
        if new is not None and (each.graphs or each.type is AttributeProto.AttributeType.GRAPHS):
            each = each if _is_same(new, each.graphs) else each.with_graphs(new)
        elif new is not None and new[0] is not each.g:
            each = each.with_g(new[0])
        result.append(each)
    return result


def _new_node(
    name_of: Callable[[int], str], added: Added, namer: Namer, node_names: Namer | None
) -> NodeProto:
    like = added.like
    inputs, outputs = tuple(map(name_of, added.inputs)), tuple(map(name_of, added.outputs))
    attributes: Sequence[AttributeProto] | None = added.attributes
    if added.bodies:
        graphs = {
            name: [_assemble(each, namer, {}, frozenset())[0] for each in drafts]
            for name, drafts in added.bodies.items()
        }
        attributes = _with_graphs(attributes or (), graphs)
    if like is None:
        return NodeProto(
            input=inputs,
            output=outputs,
            op_type=added.op_type,
            domain=added.domain or None,
            attribute=attributes or None,
        )
    changes: dict[str, Any] = {}
    if inputs != like.input:
        changes["input"] = inputs
    if outputs != like.output:
        changes["output"] = outputs
    if attributes is not None:
        changes["attribute"] = attributes
    if added.op_type != like.op_type:
        changes["op_type"] = added.op_type
    # onnxruntime refuses two nodes of one name.
    if node_names and like.name and (name := node_names.fresh(like.name)) != like.name:
        changes["name"] = name
    return _changed(like, changes) if changes else like


def _declared(draft: Draft, info: ValueInfoProto, name: str) -> ValueInfoProto:
    """What the scope declared, under its new name, less what may now be false."""
    level = draft.stale.get(info.name)
    return named(loosened(info, level) if level else info, name)


def _inputs(draft: Draft, proto: GraphProto, naming: Naming) -> list[ValueInfoProto]:
    new: dict[Key, ValueInfoProto] = {
        key: named(info, draft.names[key])
        for key, info in draft.inputs.items()
        if key not in draft.dead
    }
    # A new input takes the place of one of its name, or else of the first that goes.
    heirs = {info.name: key for key, info in new.items() if info.name in draft.scope.inputs}
    others = {key: info for key, info in new.items() if info.name not in heirs}
    inputs: dict[Key, ValueInfoProto] = {}
    for info in proto.input:
        name = naming.defined.get(info.name, info.name)
        if info.name not in draft.dead:
            inputs[info.name] = _declared(draft, info, name) if draft.parent else named(info, name)
        elif name in heirs:
            inputs[heirs[name]] = new[heirs[name]]
        elif name not in draft.scope.weights:
            inputs |= others
            others = {}
    inputs |= new
    return [inputs[key] for key in dict.fromkeys([*(draft.input_order or ()), *inputs])]


def _outputs(draft: Draft, proto: GraphProto, naming: Naming) -> list[ValueInfoProto]:
    if draft.outputs is None:
        return [_declared(draft, info, naming.read(info.name)) for info in proto.output]
    return [named(info, naming.read(key)) for info, key in draft.outputs]


def _value_info(
    draft: Draft, naming: Naming, outputs: Sequence[ValueInfoProto]
) -> Sequence[ValueInfoProto]:
    scope, dead, defined = draft.scope, draft.dead, naming.defined
    old = list(scope.proto.value_info)
    if draft.outputs is not None and isinstance(scope.proto, GraphProto):
        # What was declared of an output that is one no longer still holds.
        listed = {info.name for info in (*old, *outputs)}
        former = [each for each in scope.proto.output if each.name in scope.producers]
        old += [each for each in former if each.name not in listed and each.has_type()]
    infos = []
    changed = dead.union(draft.stale, defined, naming.used)
    for info in old:
        name = info.name
        if name in dead:
            if name in naming.inherited and naming.inherited[name] not in draft.inputs:
                infos.append(_declared(draft, info, name))
        elif draft.prunes and not scope.defines(name) and name not in scope.free:
            continue
        elif name in changed:
            final = defined.get(name, name) if scope.defines(name) else naming.read(name)
            infos.append(_declared(draft, info, final))
        elif name not in naming.introduced or scope.defines(name):
            infos.append(info)
    listed = {info.name for info in (*infos, *outputs)} if draft.infos else set()
    for key, info in draft.infos.items():
        if key not in dead and draft.names[key] not in listed:
            infos.append(named(info, draft.names[key]))
    return infos


def _weights(draft: Draft, naming: Naming) -> tuple[list[TensorProto], list[SparseTensorProto]]:
    old, dead, defined = draft.scope.weights, draft.dead, naming.defined
    new = {key: each for key, each in draft.weights.items() if key not in dead}
    stored = []
    for name, each in old.items():
        if name not in dead:
            stored.append(_stored_as(each, defined[name]) if name in defined else each)
        elif (key := naming.inherited.get(name)) in new:
            stored.append(_stored_as(new.pop(key), name))
    stored += [_stored_as(each, draft.names[key]) for key, each in new.items()]
    dense = [each for each in stored if isinstance(each, TensorProto)]
    return dense, [each for each in stored if isinstance(each, SparseTensorProto)]


def _stored_as(
    stored: TensorProto | SparseTensorProto, name: str
) -> TensorProto | SparseTensorProto:
    if isinstance(stored, TensorProto):
        return named(stored, name)
    return stored.with_values(named(stored.values, name))


def _annotations(draft: Draft, proto: GraphProto, naming: Naming) -> Iterator[TensorAnnotation]:
    for note in proto.quantization_annotation:
        name, entries = note.tensor_name, note.quant_parameter_tensor_names
        if name in draft.dead and name not in naming.inherited:
            continue
        if name in naming.defined or any(each.value in naming.used for each in entries):
            note = note.copy(
                tensor_name=naming.defined.get(name, name),
                quant_parameter_tensor_names=[e.with_value(naming.read(e.value)) for e in entries],
            )
        yield note
