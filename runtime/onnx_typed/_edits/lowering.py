"""Writes new nodes in the forms that a model's opsets have."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import TypeAlias

from onnx_messages.onnx import FunctionProto, SparseTensorProto, TensorProto, ValueInfoProto

from .. import _versions as versions
from .._ir.frame import Frame
from .._ir.made import Made
from .._ir.node import INPUT, SKIPPED, WEIGHT, Kind, Node, kind_of, leaf, new_id, new_ids
from .._ir.ref import Ref, Source, call_of
from .._ops import opsets
from .._ops.call import Call, Literal, Operand, Stored, Unwritable
from .._ops.catalog import NEWEST_OPSETS, SCHEMAS, custom_form, known_opsets
from .._ops.constraints import Elements, bind
from .._ops.schema import Form
from .._shapes.protos import to_proto
from .._shapes.types import UNKNOWN
from ..attributes import make_attribute
from ..tensors import from_numpy, to_numpy
from .draft import Draft
from .library import Library, call_kind
from .target import WAY_OUT, Refusal, Target

Change: TypeAlias = Callable[[], None]

_SPARSE_CONSTANTS = 11
"""The opset from which a `Constant` can be sparse."""
_CONSTANT, _CAST_LIKE = SCHEMAS["", "Constant"], SCHEMAS["", "CastLike"]


class Lowering:
    """For one graph or function. Nothing changes until `apply`, so other opsets can be tried.

    Args:
        keeps_custom: Whether the caller has judged the old custom nodes, which then stay.
    """

    def __init__(self, target: Target, library: Library, *, keeps_custom: bool = False) -> None:
        self.target, self._library, self._keeps_custom = target, library, keeps_custom
        self.ir_version = 0
        """The oldest that has all that was written."""
        self._changes: list[Change] = []
        self._forms: dict[Kind, Form | None] = {}
        self._fitting: set[Kind] = set()
        """Those of the main domain that are in the target's form already."""

    def plan(self, draft: Draft, keys: Iterable[int]) -> None:
        """Raises Refusal for a node that has no form in the target."""
        for node in draft.block.nodes_at(keys):
            kind = node.kind
            if kind in self._fitting and not node.changed_attributes:
                continue
            if kind is WEIGHT:
                self._plan_weight(draft, node)
            elif kind is INPUT:
                self._needs(versions.for_type(draft.block.inputs[node.key].type))
                if node.stored is not None:
                    self._needs(_ir_version_of(node.stored))
            elif kind.form is None:
                self._plan_custom(draft, node)
            else:
                self._plan_standard(draft, node, kind.form)

    def apply(self) -> None:
        changes, self._changes = self._changes, []
        for change in changes:
            change()

    def _needs(self, ir_version: int) -> None:
        self.ir_version = max(self.ir_version, ir_version)

    def _plan_weight(self, draft: Draft, node: Node) -> None:
        stored = node.stored
        assert stored is not None
        if isinstance(stored, SparseTensorProto):
            if self.target.version("") >= _SPARSE_CONSTANTS:
                return self._plan_constant(draft, node, "sparse_value", stored)
            stored = from_numpy(to_numpy(stored))
            self._changes.append(partial(draft.put, node._replace(stored=stored)))
        if draft.in_function:
            return self._plan_constant(draft, node, "value", stored)
        self._needs(_ir_version_of(stored))

    def _plan_constant(self, draft: Draft, node: Node, name: str, stored: Stored) -> None:
        """A function has no initializers, and runtimes read a sparse one only from a node."""
        kind = kind_of(self.target.form(_CONSTANT) or _CONSTANT.newest)
        attributes = (make_attribute(name, stored),)
        constant = node._replace(kind=kind, changed_attributes=attributes, stored=None)
        self._changes.append(partial(draft.convert, constant))

    def _plan_custom(self, draft: Draft, node: Node) -> None:
        kind = node.kind
        _check_references(draft, node)
        self._needs(versions.for_attributes(node.attributes))
        version = self.target.version(kind.domain, kind.version or 1)
        if kind.function is not None:
            function = self._library.admit(kind.function)
            if function is not kind.function:
                self._changes.append(
                    partial(_set_kind, draft, node.key, call_kind(function, version))
                )
            return
        if self._keeps_custom and node.key not in draft.added:
            return
        if kind.declared is not None:
            _check_declared(draft, node, kind.declared, version)
        elif kind.version not in (None, version) and not self._means_the_same(kind, version):
            raise Refusal(
                f"{_describe(draft, node)} is of opset {kind.version} of"
                f" {kind.domain or 'ai.onnx'}, and cannot be written in {version}: give both the"
                " same, as convert_opset does",
                kind.domain,
                [kind.version or 1],
            )
        if kind.promise is not None or kind.version != version:
            written = Kind(
                kind.domain,
                kind.op_type,
                version=version,
                refers=kind.refers,
                declared=kind.declared,
            )
            self._changes.append(partial(_set_kind, draft, node.key, written))

    def _means_the_same(self, kind: Kind, version: int) -> bool:
        schema = SCHEMAS.get((kind.domain, kind.op_type))
        if schema is None or kind.version is None:
            return False
        old, new = schema.form_at(kind.version), self.target.form(schema)
        return bool(old and new and (old is new or (old.is_current and version > kind.version)))

    def _plan_standard(self, draft: Draft, node: Node, own: Form) -> None:
        kind = node.kind
        if kind not in self._forms:
            self._forms[kind] = self.target.form(own.schema)
        form = self._forms[kind]
        if node.changed_attributes:
            _check_references(draft, node)
        if kind.domain:
            self._needs(versions.for_attributes(node.attributes))
        if form is not None and not form.deprecated and own is kind.meaning:
            if form is own and not kind.domain:
                self._fitting.add(kind)
            if form is own or _is_alike(draft, node, own, form):
                return
        if node.key not in draft.added and node.constant is not None:
            return self._plan_old_constant(draft, node, own, form)
        if node.message is not None and node.constant is not None and _can_be_weight(draft, node):
            return self._plan_as_weight(draft, node)
        self._plan_translated(draft, node, form)

    def _plan_old_constant(self, draft: Draft, node: Node, own: Form, form: Form | None) -> None:
        """It stays as it is, unless the target lacks its attribute or its type."""
        assert form is not None and node.constant is not None
        if form.since >= own.since:
            return
        if node.attributes[0].name not in form.lacks and _allows_types(draft, node, form):
            return
        if _can_be_weight(draft, node):
            return self._plan_as_weight(draft, node)
        if isinstance(node.constant, TensorProto):
            node = node._replace(changed_attributes=(make_attribute("value", node.constant),))
        self._plan_translated(draft, node, form)

    def _plan_as_weight(self, draft: Draft, node: Node) -> None:
        weight = leaf(WEIGHT, node.key, node.constant)
        self._changes.append(partial(draft.convert, weight))
        self._plan_weight(draft, weight)

    def _plan_translated(self, draft: Draft, node: Node, form: Form | None) -> None:
        try:
            call = _translated(draft, node, form)
        except Unwritable as error:
            raise _refusal(draft, node, self.target.opsets[node.kind.domain], str(error)) from None
        assert form is not None
        cast = self._cast_like(draft, node) if any(map(_is_untyped, call.inputs)) else None
        self._changes.append(partial(self._write, draft, node.key, form, call, cast))

    def _cast_like(self, draft: Draft, node: Node) -> Kind:
        form = self.target.form(_CAST_LIKE)
        if form is None:
            possible = [each for each in known_opsets("") if _CAST_LIKE.form_at(each)]
            raise Refusal(
                f"{_describe(draft, node)} cannot be written in opset {self.target.opsets['']}: a"
                " number beside a value of unknown type needs CastLike, of opset 15",
                "",
                possible,
            )
        return kind_of(form)

    def _write(self, draft: Draft, key: int, form: Form, call: Call, cast: Kind | None) -> None:
        node = draft.block.node(key)
        inputs = [self._operand(draft, node, each, cast) for each in call.inputs]
        while inputs and not inputs[-1] and not node.bodies:
            inputs.pop()
        extra = new_ids(call.count - len(node.outputs)) if call.count > len(node.outputs) else []
        outputs, attributes = (*node.outputs, *extra), tuple(call.attributes.values())
        written = Node(
            kind_of(form), node.inputs, outputs, node.reads, node.message, attributes, *node[6:]
        )
        if key in draft.added and tuple(inputs) == node.inputs and len(written.outputs) == 1:
            return draft.reword(written)
        draft.put(written.relinked(tuple(inputs), node.bodies, node.notes))
        if key not in draft.added:
            draft.rewritten.append(key)
        for id, element in zip(node.outputs, _used_elements(draft.frame, node), strict=True):
            if element is None and id != key:
                # Nothing reads it, so its type may have changed with the form.
                draft.block.doubted[id] = True
                draft.unsettled.add(key)
        for id in extra:
            draft.block.names[id] = draft.claims[id] = ""

    def _operand(self, draft: Draft, node: Node, operand: Operand | None, cast: Kind | None) -> int:
        if operand is None:
            return SKIPPED
        if isinstance(operand, Ref):
            return operand.id if draft.owner_of(operand.id) else _captured_as(draft, node, operand)
        assert isinstance(operand, Literal)
        id = new_id()
        draft.place_before(node.key)
        if draft.in_function:
            kind = kind_of(self.target.form(_CONSTANT) or _CONSTANT.newest)
            draft.add(Node(kind, (), (id,), (), None, (make_attribute("value", operand.tensor),)))
        else:
            draft.add(leaf(WEIGHT, id, operand.tensor))
            self._needs(_ir_version_of(operand.tensor))
        if cast is None or operand.like is None:
            return id
        inputs, result = (id, node.inputs[0]), new_id()
        draft.add(Node(cast, inputs, (result,), inputs))
        return result


def _captured_as(draft: Draft, node: Node, ref: Ref) -> int:
    """The id by which a node reads a value from outside the graph that is being edited."""
    return next(id for id in node.inputs if id and draft.frame.resolve(id) == ref)


def _is_untyped(operand: Operand | None) -> bool:
    return isinstance(operand, Literal) and operand.like is not None


def _ir_version_of(stored: Stored) -> int:
    data_type = (stored if isinstance(stored, TensorProto) else stored.values).data_type
    return max(versions.WEIGHTS_APART_FROM_INPUTS, versions.for_element(data_type))


def _set_kind(draft: Draft, key: int, kind: Kind) -> None:
    node = draft.block.node(key)
    if node.kind.promise is not None:
        # From here on, only the model's declarations say what was promised.
        for id in node.outputs:
            type = to_proto(draft.frame.type_of(id))
            if type is not None and draft.block.infos[id] is None:
                draft.declare(id, ValueInfoProto(type=type))
                draft.typing.hinted[id] = UNKNOWN
    draft.put(node._replace(kind=kind))


def _describe(draft: Draft, node: Node) -> str:
    origin = draft.added.get(node.key)
    return (origin or Ref(draft.frame, node.key)).describe()


def _check_declared(draft: Draft, node: Node, form: Form, version: int) -> None:
    """A custom operator can be written in each opset in which its definition is the current one."""
    domain, op_type = node.kind.domain, node.kind.op_type

    def has_it(opset: int) -> bool:
        found = custom_form(domain, op_type, opset)
        return found is not None and found.since == form.since

    if has_it(version):
        return
    candidates = known_opsets(domain) if domain in NEWEST_OPSETS else [form.since]
    possible = list(filter(has_it, candidates))
    span = f"opsets before {form.schema.until}" if form.schema.until else f"opset {form.since}"
    raise Refusal(
        f"{_describe(draft, node)} is of {span} of {domain or 'ai.onnx'}, and cannot be written in"
        f" {version}",
        domain,
        possible,
    )


def _check_references(draft: Draft, node: Node) -> None:
    for attribute in node.attributes:
        if name := attribute.ref_attr_name:
            owner = draft.root.block.message
            if isinstance(owner, FunctionProto):
                is_known = name in (*owner.attribute, *(e.name for e in owner.attribute_proto))
            else:
                # A body that is shown alone may be inside any function.
                is_known = not draft.root.source.is_closed
            if not is_known:
                raise ValueError(
                    f"{_describe(draft, node)} refers to its function's attribute {name!r}, which"
                    " does not exist here; give it a value with `copy`"
                )


def _can_be_weight(draft: Draft, node: Node) -> bool:
    return not draft.in_function and node.key not in draft.block.output_ids


def _is_alike(draft: Draft, node: Node, own: Form, form: Form) -> bool:
    """Whether a node of one form is also one of another, just as it is."""
    if not opsets.are_alike(own, form):
        return False
    return opsets.takes_all_of(form, own) or _allows_types(draft, node, form)


def _allows_types(draft: Draft, node: Node, form: Form) -> bool:
    type_of = draft.frame.type_of
    inputs = tuple([type_of(id).element if id else None for id in node.inputs])
    try:
        bind(form, inputs, tuple([type_of(id).element for id in node.outputs]))
    except TypeError:
        return False
    return len(node.inputs) >= form.least_inputs


def _used_elements(source: Source, node: Node) -> Elements:
    """The type of each output, or None for a later one that nothing reads."""
    if len(node.outputs) == 1 or not isinstance(source, Frame):
        return (source.type_of(node.outputs[0]).element,)
    block = source.block
    used = [id for id in node.outputs[1:] if block.users[id] or id in block.output_ids]
    elements = {id: source.type_of(id).element for id in (node.key, *used)}
    return tuple(map(elements.get, node.outputs))


def translated(
    source: Source, node: Node, form: Form | None, excused: Callable[[], Container[str]] = set
) -> Call:
    """A standard operator's arguments in another form. Raises Unwritable."""
    if form is None:
        raise Unwritable("that opset does not have it")
    call = call_of(source, node)
    opsets.write(call, node.kind.meaning or form, form, _used_elements(source, node), excused)
    return call


def _translated(draft: Draft, node: Node, form: Form | None) -> Call:
    return translated(draft.frame, node, form, partial(_excused, draft, node, form))


def _original(draft: Draft, node: Node) -> Ref | None:
    """The node of a model that this one is, or is a copy of."""
    if node.key not in draft.added:
        return Ref(draft.source, node.key)
    origin = draft.added[node.key]
    return origin.source.rare.original if origin and isinstance(origin.source, Made) else origin


def _excused(draft: Draft, node: Node, form: Form | None) -> set[str]:
    """What a form does not allow, but the node that this is a copy of had in it already."""
    original = _original(draft, node)
    if original is None or not isinstance(frame := original.source, Frame):
        return set()
    is_old = frame.block.unnamed[original.id] is None
    if form is None or original.node.kind.form is not form or not is_old:
        return set()
    outputs = _used_elements(frame, original.node)
    return opsets.objections(call_of(frame, original.node), form, outputs)


def _refusal(draft: Draft, node: Node, opset: int, reason: str) -> Refusal:
    def takes(form: Form | None) -> bool:
        try:
            _translated(draft, node, form)
        except Unwritable:
            return False
        return True

    assert node.kind.form is not None
    schema = node.kind.form.schema
    known = known_opsets(schema.domain)
    if opset > known[-1]:
        reason = f"the newest that onnx-typed knows is {NEWEST_OPSETS[schema.domain]}"
    possible = [each for each in known if takes(schema.form_at(each))]
    ends = " to ".join(map(str, sorted({*possible[:1], *possible[-1:]})))
    span = f"opsets {ends}" if possible[1:] else f"opset {ends}"
    if not possible:
        way_out = "No opset can take it"
    elif node.changed_attributes is None and node.message is not None:
        way_out = (
            f"It was read from a model, and fits {span}: use convert_opset on that model first"
        )
    else:
        way_out = f"It fits {span}: {WAY_OUT}"
        name = node.kind.op_type
        if opset < possible[0] and custom_form("com.microsoft", name, 1):
            way_out += f". onnxruntime's own contrib.{name} fits any"
    if schema is _CAST_LIKE:
        way_out += ". A number beside a value of unknown type needs CastLike; an array does not"
    where = f"opset {opset} of {schema.domain}" if schema.domain else f"opset {opset}"
    message = f"{_describe(draft, node)} cannot be written in {where}: {reason}. {way_out}."
    return Refusal(message, schema.domain, possible)
