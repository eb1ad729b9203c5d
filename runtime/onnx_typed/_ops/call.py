"""An operator's arguments, while they are translated between opsets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, cast

from onnx_messages.onnx import AttributeProto, SparseTensorProto, TensorProto

from .._shapes.protos import of_tensor
from .._shapes.types import NUMBERS, Dims, Type, dims_of
from ..elements import numpy_dtype
from ..tensors import from_numpy, to_numpy
from .attributes import attribute_of_kind, value_of
from .schema import Schema

if TYPE_CHECKING:
    from numpy.typing import NDArray

Stored: TypeAlias = TensorProto | SparseTensorProto


class Unwritable(Exception):
    """Why an operator has no form in an opset."""


class Operand(Protocol):
    """An input. Its type is worked out only if it is asked for."""

    @property
    def type(self) -> Type: ...

    @property
    def tensor(self) -> Stored | None:
        """Its values, if it is a constant."""


class Literal(NamedTuple):
    """A constant input that the translation made, as from an attribute."""

    tensor: TensorProto
    like: Operand | None = None
    """An input of unknown element type, to which it has yet to be cast."""

    @property
    def type(self) -> Type:
        found = of_tensor(self.tensor)
        return found if self.like is None else Type(None, found.shape)


def literal(numbers: object, element: str) -> Literal:
    import numpy as np

    with np.errstate(over="ignore"):
        return Literal(from_numpy(np.array(numbers, numpy_dtype(NUMBERS[element]))))


def literal_like(numbers: object, model: Operand) -> Literal:
    """A constant with the element type of another input."""
    element = model.type.element
    if element is not None and element in NUMBERS:
        return literal(numbers, element)
    return Literal(literal(numbers, "float32").tensor, model)


class Call:
    """The inputs and attributes are in the newest schema's terms, until they are written."""

    def __init__(
        self,
        schema: Schema,
        inputs: list[Operand | None],
        attributes: dict[str, AttributeProto],
        count: int,
    ) -> None:
        self.schema = schema
        self.inputs = inputs
        self.attributes = attributes
        self.count = count
        """The number of outputs."""

    def get(self, name: str) -> object:
        """An attribute, or else its default."""
        return value_of(self.schema, self.attributes, name)

    def integer(self, name: str) -> int:
        return cast(int, self.get(name))

    def integers(self, name: str) -> tuple[int, ...]:
        return cast("tuple[int, ...] | None", self.get(name)) or ()

    def set(self, name: str, value: object) -> None:
        self.attributes[name] = attribute_of_kind(name, self.schema.attributes[name].kind, value)

    def dims(self, slot: int) -> Dims | None:
        operand = self.inputs[slot]
        return None if operand is None else dims_of(operand.type)

    def element(self, slot: int) -> str:
        """An input's element type. It is empty if that is not known."""
        operand = self.inputs[slot]
        return "" if operand is None else operand.type.element or ""

    def array(self, slot: int) -> NDArray[Any] | None:
        """An input's values, if it is a constant."""
        operand = self.inputs[slot]
        tensor = None if operand is None else operand.tensor
        return None if tensor is None else to_numpy(tensor)
