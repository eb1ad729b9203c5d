"""Puts values into drafts, with all that they are built on.

Each step is a generator that yields the values which it needs and is sent their keys, so a chain of
any length needs no recursion.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from math import prod
from typing import Any, TypeAlias, TypeVar

from onnx_messages.onnx import (
    FunctionProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
)

from ..attributes import make_attribute
from .draft import SKIPPED, Added, Draft, Key
from .imports import Imports, called_by
from .operator import CustomOp, Op, Output
from .scope import Scope, describe_node
from .shapes import RANK, loosen_new
from .signatures import Home, Traced, making_in
from .target import Target, refuse_future
from .values import (
    Body,
    Const,
    Input,
    Value,
    call,
    constant,
    declaration,
    describe,
    type_of,
)
from .view import View

T = TypeVar("T")
Steps: TypeAlias = Generator[tuple[Value, Draft], int, T]

_SMALL = 256
"""Constants of up to so many elements stay in the body that uses them, for inference to see."""
_SPARSE_CONSTANTS = 11
"""The opset from which a `Constant` can be sparse."""


class Writer:
    """Writes into one graph or function, and its bodies.

    Args:
        locate: Gives the name of a value that the outermost scope has already, or None.
        is_stale: Tells whether a view is of an earlier state of that scope.
        import_function: Adds the function that a node of another model calls, and gives its name.
    """

    def __init__(
        self,
        root: Draft,
        target: Target,
        locate: Callable[[Value], str | None] | None,
        is_stale: Callable[[Hashable], bool],
        import_function: Callable[[Imports, NodeProto], str],
    ) -> None:
        self.root = self.base = root
        self.target, self.locate = target, locate
        self.is_stale, self.import_function = is_stale, import_function
        self.existing: dict[Hashable, Draft] = {}
        """The drafts of scopes that are being edited, by their views' keys."""
        self.switched: dict[tuple[Draft, str], int] = {}
        """Replaced names that new nodes, too, must not read."""
        self.made_inputs: dict[int, Input] = {}
        self._nodes: dict[tuple[Draft, Hashable], Added] = {}
        self.copies: dict[tuple[Draft, Hashable], dict[str, int]] = {}
        """By draft and view, the key of each name that was copied."""

    def place(self, value: Value, draft: Draft) -> int:
        """The key by which `draft` can read a value."""
        self.base = draft
        return self._found(value, draft) or self.run(self._value(value, draft))

    def run(self, steps: Steps[T]) -> T:
        found, start = self._found, self._value
        stack: list[Any] = [steps]
        key: Any = None
        while stack:
            try:
                value, draft = stack[-1].send(key)
            except StopIteration as done:
                stack.pop()
                key = done.value
            else:
                if (key := found(value, draft)) is None:
                    stack.append(start(value, draft))
        return key  # type: ignore[no-any-return]

    def _found(self, value: Value, draft: Draft) -> int | None:
        """The key of a value that needs no node written.

        The nearest draft that has it wins. One that is a copy of the value's own graph, as a body,
        hides all those around it, where that graph may have other inputs.
        """
        edge, view = value._edge, value._view
        source = view.key if isinstance(view, View) else None
        around: Draft | None = draft
        while around is not None:
            if key := around.placed.get(edge):
                return key
            if source is not None and around.home == source:
                if around is self.existing.get(source) and value._name:
                    return self._alias(around, value._name)
                break
            around = around.parent
        if around is None and self.locate and (name := self.locate(value)):
            return self._alias(self.root, name)
        if isinstance(value, Const):
            return self.add_constant(value, draft)
        return self._add_input(value) if isinstance(value, Input) else None

    def _alias(self, draft: Draft, name: str) -> int:
        return self.switched.get((draft, name)) or draft.alias(name)

    def add_constant(self, const: Const, draft: Draft, *, here: bool = False) -> int:
        """Weights go in the outermost graph, and once, unless they must be `here`."""
        stored, wish = const._stored, const._name or "const"
        is_large = prod(stored.dims) > _SMALL
        if not here and (is_large or const._is_named):
            draft = self.root
        # They are told apart by identity, as comparing them would read them.
        is_shared = draft is self.root and not const._is_named and bool(is_large or const._name)
        if is_shared and (known := self._stored.get(id(stored))):
            return known[0] if isinstance(known[0], int) else draft.alias(known[0])
        key = draft.placed[const._edge] = draft.new_key(wish)
        if is_shared:
            self._stored[id(stored)] = key, stored
        if const._is_named:
            draft.claims[key] = wish
        stays_sparse = (
            isinstance(stored, SparseTensorProto) and self.target.version("") >= _SPARSE_CONSTANTS
        )
        if draft.in_function or stays_sparse:
            self.target.version("")
            name, tensor = ("sparse_value", stored) if stays_sparse else ("value", const.tensor)
            value = make_attribute(name, tensor)
            draft.add(Added(None, "", "Constant", (value,), (), (key,), draft.anchor))
        else:
            draft.weights[key] = const.tensor
        return key

    @cached_property
    def _stored(self) -> dict[int, tuple[Key, object]]:
        """By `id`, each weight's key; and the weight, so that its `id` is not used again."""
        scope = self.root.scope
        return {id(w): (name, w) for name, w in scope.weights.items() if name not in scope.inputs}

    def _refuse_twin(self, other: Value, asked: Value) -> None:
        """An unrelated graph's input that has the name of one of ours is most likely a mistake."""
        if other._name in self.root.scope.inputs and not (self.locate and self.locate(other)):
            raise ValueError(
                f"{describe(asked)} is from another graph, which has its own input {other._name!r};"
                " take it from this one by name, or apply that graph to values of this one"
            )

    def _add_input(self, value: Input) -> int:
        root = self.root
        if value._view is not None and not value._is_bound:
            self._refuse_twin(value, value)
        if value._is_bound or root.in_function:
            where = "a function" if root.in_function else "a graph outside its body or function"
            raise ValueError(f"the input {value.name!r} cannot be read from {where}")
        key = root.placed[value._edge] = root.new_key(value.name)
        root.claims[key], root.inputs[key] = value.name, declaration(value)
        self.made_inputs[key] = value
        if value._default is not None:
            root.weights[key] = value._default
        return key

    def _home(self, op: Op, draft: Draft) -> Draft:
        """The draft that an operator belongs in."""
        view = op._view
        homes = (view.key, view.home) if isinstance(view, View) else (op._home,)
        for home in homes:
            around: Draft | None = draft if home is not None else None
            while around is not None:
                if around.home == home:
                    return around
                around = around.parent
        if isinstance(homes[-1], Home) and not homes[-1].is_open:
            raise ValueError(
                f"{describe(op)} was made in a body's function, and is used outside that body;"
                " return it from the function, or make it before"
            )
        return self.base

    def _value(self, value: Value, draft: Draft) -> Steps[int]:
        op: Any
        op, position = (value._op, value._position) if type(value) is Output else (value, 0)
        view = op._view
        draft = self.base if view is None and op._home is None else self._home(op, draft)
        if view is not None and value._name and view.inner is None and not self.is_stale(view.key):
            keys = self.copies.setdefault((draft, view.key), {"": SKIPPED})
            if value._name not in keys:
                refuse_future(view.imports.opsets, op)
                yield from self._copy(view, op._index, draft, keys)
            key = keys[value._name]
        elif view is not None and view.key in self.existing and not value._name:
            raise ValueError(f"{describe_node(op.node)} skips its output {position}")
        else:
            added = self._nodes.get((draft, op._edge))
            if added is None:
                for earlier in self._made_before(op, draft) if view is None else ():
                    draft.placed[earlier._edge] = (yield from self._op(earlier, draft)).outputs[0]
                added = yield from self._op(op, draft)
            key = added.outputs[position] or self._unskip(added, position, draft)
        draft.placed[value._edge] = key
        return key

    def _made_before(self, op: Any, draft: Draft) -> Iterator[Op]:
        """The plain new operators that one is built on, each after its own.

        Taking them in this order leaves no step waiting, which in a long chain would burden the
        garbage collector.
        """
        placed, home = draft.placed, op._home
        may_exist = self.locate is not None or draft.parent is not None
        pending = [op]
        while True:
            last, height = pending[-1], len(pending)
            for each in () if last._edge in placed else reversed(last._inputs):
                is_new = isinstance(each, Op) and each._view is None and each._edge not in placed
                is_plain = is_new and each._home == home and len(each._types) == 1
                if is_plain and not (may_exist and self._found(each, draft)):
                    pending.append(each)
            if len(pending) == height:
                if height == 1:
                    return
                if pending.pop()._edge not in placed:
                    yield last

    def _unskip(self, added: Added, position: int, draft: Draft) -> int:
        key = draft.new_key(added.op_type.lower())
        added.outputs = (*added.outputs[:position], key, *added.outputs[position + 1 :])
        draft.makers[key] = added
        return key

    def _op(self, op: Any, draft: Draft) -> Steps[Added]:
        schema, view, op_type = op._schema, op._view, op.op_type
        wishes: Any = None
        if view is not None and (schema is None or self.target.form(schema) is op._form):
            op._loaded()
            node = op.node
            op_type = self._admit(op) if schema is None else op_type
            inputs = [view.value(name) if name else None for name in node.input]
            attributes, wishes = node.attribute, node.output
        elif schema is None:
            op_type = self._admit(op)
            inputs, attributes, count = op._inputs, tuple(op._attributes.values()), len(op._types)
        else:
            inputs, attributes, count = self.target.write(op, schema)  # type: ignore[assignment]

        for attribute in attributes:
            if attribute.ref_attr_name:
                self._check_reference(op, attribute.ref_attr_name)
        keys, placed = [], draft.placed
        for each in inputs:
            keys.append(SKIPPED if each is None else placed.get(each._edge) or (yield each, draft))
        while keys and not keys[-1] and wishes is None and not (schema and schema.has_bodies):
            keys.pop()
        bodies: dict[str, list[Draft]] = {}
        for name, some in op._bodies.items():
            for body in some:
                inner = yield from self.body(name, body, draft)
                # What a body declares was true of the inputs that it was read with.
                if view is None and isinstance(body, View) and body.outer and inner.inputs:
                    loosen_new(inner, RANK, op_type)
                bodies.setdefault(name, []).append(inner)

        if wishes is None and count == 1:
            outputs: tuple[int, ...] = (draft.new_key(op._name or op_type.lower()),)
        else:
            wishes = _wishes(op, count) if wishes is None else wishes
            outputs = tuple([draft.new_key(wish) if wish else SKIPPED for wish in wishes])
        if view is None and op._name:
            draft.claims[outputs[0]] = op._name
        added = Added(op._like, op.domain, op_type, attributes, tuple(keys), outputs, draft.anchor)
        added.bodies = bodies or None
        draft.add(added)
        if len(outputs) > 1:
            self._nodes[draft, op._edge] = added
        return added

    def _check_reference(self, op: Op, name: str) -> None:
        root = self.root
        if isinstance(owner := root.scope.proto, FunctionProto):
            is_known = name in (*owner.attribute, *(each.name for each in owner.attribute_proto))
        else:
            # A body that is shown alone may be inside any function.
            is_known = root.in_function or isinstance(root.home, Home)
        if not is_known:
            raise ValueError(
                f"{describe(op)} refers to its function's attribute {name!r}, which does not exist"
                " here; give it a value with `copy`"
            )

    def _admit(self, op: CustomOp) -> str:
        """Let in an operator that has no class, and give the name that it has here."""
        imports, node = op._imports, op._like
        if imports is not None and node is not None and called_by(node) in imports.functions:
            self.target.version(op.domain, op._version)
            return self.import_function(imports, node)
        self.target.admit(op)
        return op.op_type

    def _copy(self, view: View, last: int, draft: Draft, keys: dict[str, int]) -> Steps[None]:
        """Copy a node of another graph and those that it needs, in their order."""
        scope, names, imports = view.scope, draft.names, view.imports
        nodes, reads, writes, op_types = scope.nodes, scope.reads, scope.writes, scope.op_types
        known, added_nodes, makers = keys.get, draft.added, draft.makers
        fits: dict[tuple[str, str], bool] = {}
        cone = scope.needed_by(last, keys)
        is_copied = view.call is None and view.outer is None and draft.home != view.key
        if is_copied and (shared := scope.inputs.keys() & self.root.scope.inputs.keys()):
            for name in shared.intersection(chain.from_iterable(map(reads.__getitem__, cone))):
                self._refuse_twin(view.value(name), view.at(last))
        for index in cone:
            node, op_type = nodes[index], op_types[index]
            kind = node.domain, op_type
            if kind not in fits or imports.function:
                form = imports.kind(node)[1]
                fits[kind] = form is not None and self.target.form(form.schema) is form
            # A large constant becomes a weight when it is read, and so is stored once.
            is_weight = op_type == "Constant" and node.serialized_size > 4 * _SMALL
            if fits[kind] and index not in scope.bodies and not is_weight:
                inputs: Any = tuple(map(known, reads[index]))
                if None in inputs:
                    for name in reads[index]:
                        if name not in keys:
                            keys[name] = yield view.value(name), draft
                    inputs = tuple(map(known, reads[index]))
                added = Added(node, kind[0], op_type, None, inputs, (), draft.anchor)
                for name in writes[index]:
                    if name:
                        keys[name] = key = len(names)
                        names.append(name)
                        makers[key] = added
                added.outputs = tuple(map(keys.__getitem__, writes[index]))
                added_nodes.append(added)
            elif isinstance(op := view.at(index), Op):
                added = yield from self._op(op, draft)
                for position, name in enumerate(writes[index]):
                    if name:
                        keys[name] = added.outputs[position] or self._unskip(added, position, draft)
        if scope.declared:
            written = chain.from_iterable(map(writes.__getitem__, cone))
            for name in filter(scope.declared.__contains__, written):
                if known(name) in makers and name in scope.uses and (info := view.info_of(name)):
                    draft.infos[keys[name]] = info

    def body(self, name: str, body: Body, parent: Draft) -> Steps[Draft]:
        if isinstance(body, Traced):
            draft = Draft(Scope(GraphProto(name=name)), parent, body.home)
            results = body.outputs
        else:
            assert isinstance(body, View)
            draft = Draft(Scope(emptied(body.scope.proto)), parent, body.key)
            results = tuple(map(body.value, body.scope.output_names))
        yield from self.fill(draft, body.inputs, results)
        draft.close()
        return draft

    def fill(
        self, draft: Draft, inputs: tuple[Input, ...], results: tuple[Value, ...]
    ) -> Steps[None]:
        """Write a whole body or function."""
        for each in inputs:
            if each._default is None:
                key = draft.placed[each._edge] = draft.new_key(each.name)
                draft.inputs[key] = declaration(each)
            else:
                draft.placed[each._edge] = self.add_constant(constant(each._default), draft)
        draft.outputs = []
        given = set()
        for value in results:
            key = yield value, draft
            # Before opset 14, Identity takes tensors alone.
            passes = key in draft.inputs and "(" in (type_of(value) or "")
            if key in given or not (key in draft.makers or passes):
                key = yield identity(value, draft), draft
            given.add(key)
            draft.outputs.append((declaration(value), key))


def identity(value: Value, draft: Draft) -> Value:
    with making_in(draft.home):
        return call("Identity", value)


def emptied(proto: Any) -> Any:
    """A graph or a function with its name, its doc string and so on, and nothing in it."""
    fields: Mapping[str, None] = dict.fromkeys(["node", "input", "output", "value_info"])
    if isinstance(proto, GraphProto):
        proto = proto.copy(initializer=None, sparse_initializer=None, quantization_annotation=None)
    return proto.copy(**fields)


def _wishes(op: Op, count: int) -> list[str]:
    """Names for an operator's outputs. An optional one stays skipped until something reads it."""
    names = [each._name for each in op.outputs]
    wishes = [name or op.op_type.lower() for name in names + [None] * (count - len(names))]
    if op._schema is not None and op.op_type != "BatchNormalization":
        for position, each in enumerate(op._schema.newest.outputs[: count - 1]):
            if each.mark == "?" and not names[position]:
                wishes[position] = ""
    return wishes
