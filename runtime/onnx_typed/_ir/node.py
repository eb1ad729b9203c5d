"""The record of a node."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import count, islice, repeat
from typing import TYPE_CHECKING, NamedTuple

from onnx_messages.onnx import AttributeProto, NodeProto, TensorAnnotation, TensorProto

from .._ops.call import Stored
from .._ops.schema import Form
from .._shapes.types import Type
from ..elements import DataType

if TYPE_CHECKING:
    from .block import Block
    from .module import Function

SKIPPED = 0
"""The id of an input that is left out."""

_ids = count(1)
new_id = _ids.__next__
"""An id that no value in this process has had. Later ones are larger."""


def new_ids(number: int) -> list[int]:
    return list(islice(_ids, number))


def derived_id(id: int, slot: int) -> int:
    """An id for a constant that belongs to a value, such as an input's default."""
    return -(16 * id + slot)


class Promise(NamedTuple):
    """The results that the caller of an operator without a shape rule has declared."""

    inputs: tuple[Type | None, ...]
    """The types for which they hold."""
    results: tuple[Type | int, ...]
    """A type, or the position of the input whose type it has."""


class Kind:
    """Which operator a node is. Nodes that are alike share one."""

    __slots__ = (
        "declared",
        "domain",
        "form",
        "function",
        "meaning",
        "op_type",
        "promise",
        "refers",
        "version",
    )

    def __init__(
        self,
        domain: str,
        op_type: str,
        *,
        form: Form | None = None,
        meaning: Form | None = None,
        version: int | None = None,
        function: Function | None = None,
        refers: Form | None = None,
        promise: Promise | None = None,
        declared: Form | None = None,
    ) -> None:
        self.domain, self.op_type = domain, op_type
        self.form = form
        """The schema version in which its arguments are written. None for a custom operator."""
        self.meaning = meaning or form
        """The schema version that defines its semantics."""
        self.version = version
        """The opset of a custom operator's domain. None if any will do."""
        self.function = function
        """The local function that it calls."""
        self.refers = refers
        """The form of a standard operator that is custom only until its function is called."""
        self.promise = promise
        self.declared = declared
        """A custom operator's definition, a user's or onnxruntime's. A node may not fit it."""

    def with_promise(self, promise: Promise | None) -> Kind:
        """For a custom operator."""
        if promise is self.promise:
            return self
        known = {"version": self.version, "function": self.function, "refers": self.refers}
        return Kind(self.domain, self.op_type, promise=promise, declared=self.declared, **known)  # type: ignore[arg-type]


INPUT, WEIGHT = Kind("", "Input"), Kind("", "Const")


@cache
def kind_of(form: Form) -> Kind:
    return Kind(form.schema.domain, form.schema.op_type, form=form)


@cache
def kind_meaning(form: Form, meaning: Form | None) -> Kind:
    """That of arguments in one form, with the semantics of another."""
    if meaning is None or meaning is form:
        return kind_of(form)
    return Kind(form.schema.domain, form.schema.op_type, form=form, meaning=meaning)


class Note(NamedTuple):
    """A quantization annotation of one of a node's outputs."""

    output: int
    """Its position."""
    message: TensorAnnotation
    parameters: tuple[int, ...]
    """The weights that its entries name."""


class Node(NamedTuple):
    """An operator, a weight or an input. Its first output's id is its key in a block."""

    kind: Kind
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]
    """One that is skipped has an id too, but no name."""
    reads: tuple[int, ...]
    """All that it needs: its inputs, what its bodies capture, and its notes' parameters."""
    message: NodeProto | None = None
    """What it was read from, or takes its doc string and metadata from."""
    changed_attributes: tuple[AttributeProto, ...] | None = None
    """None if they are those of the message. A body's attribute has just its name and type."""
    bodies: tuple[tuple[str, Block], ...] = ()
    """Each with its attribute's name."""
    stored: Stored | None = None
    """A weight's tensor, or an input's default."""
    notes: tuple[Note, ...] = ()

    @property
    def key(self) -> int:
        return self.outputs[0]

    @property
    def attributes(self) -> tuple[AttributeProto, ...]:
        if self.changed_attributes is not None:
            return self.changed_attributes
        return () if self.message is None else self.message.attribute

    @property
    def is_leaf(self) -> bool:
        return self.kind is WEIGHT or self.kind is INPUT

    @property
    def constant(self) -> Stored | None:
        """Its values, if it is a weight or a `Constant`."""
        kind = self.kind
        if kind is WEIGHT:
            return self.stored
        if (
            kind.op_type == "Constant"
            and kind.form is not None
            and not (kind.domain or self.inputs)
        ):
            return _constant_in(self.attributes)
        return None

    def position_of(self, id: int) -> int:
        """Which of its outputs a value is."""
        # Their ids mostly run on, which spares a wide Split a search for each.
        outputs, guess = self.outputs, id - self.outputs[0]
        return guess if 0 <= guess < len(outputs) and outputs[guess] == id else outputs.index(id)

    def relinked(
        self,
        inputs: tuple[int, ...],
        bodies: tuple[tuple[str, Block], ...],
        notes: tuple[Note, ...],
    ) -> Node:
        """The node with other things to read."""
        reads = inputs
        if bodies or notes:
            captures = [id for _, body in bodies for id in body.free]
            parameters = [id for note in notes for id in note.parameters]
            reads = (*inputs, *dict.fromkeys(captures), *filter(None, parameters))
        kind, _, outputs, _, message, attributes, _, stored, _ = self
        fields = kind, inputs, outputs, reads, message, attributes, bodies, stored, notes
        return tuple.__new__(Node, fields)

    def mapped_notes(self, mapped: Callable[[int], int]) -> tuple[Note, ...]:
        return tuple(
            [note._replace(parameters=tuple(map(mapped, note.parameters))) for note in self.notes]
        )


def records(*columns: Iterable[object]) -> list[Node]:
    """Nodes from a column for each field, with no Python code run for any."""
    return list(map(tuple.__new__, repeat(Node), zip(*columns, strict=False)))


def leaf(kind: Kind, id: int, stored: Stored | None) -> Node:
    return tuple.__new__(Node, (kind, (), (id,), (), None, None, (), stored, ()))


def _constant_in(attributes: Sequence[AttributeProto]) -> Stored | None:
    if len(attributes) != 1:
        return None
    held = attributes[0]
    match held.name:
        case "value":
            return held.t
        case "sparse_value":
            return held.sparse_tensor
        case "value_int" | "value_ints":
            tensor = TensorProto(data_type=DataType.INT64, int64_data=held.ints or [held.i])
            length = len(held.ints)
        case "value_float" | "value_floats":
            tensor = TensorProto(data_type=DataType.FLOAT, float_data=held.floats or [held.f])
            length = len(held.floats)
        case "value_string" | "value_strings":
            tensor = TensorProto(data_type=DataType.STRING, string_data=held.strings or [held.s])
            length = len(held.strings)
        case _:
            return None
    if held.name.endswith("s"):
        tensor = (tensor if length else TensorProto(data_type=tensor.data_type)).with_dims([length])
    return tensor
