"""The edges of a graph."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import prod
from operator import attrgetter
from types import EllipsisType
from typing import (
    TYPE_CHECKING,
    Any,
    Self,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    cast,
    final,
    overload,
)

from onnx_messages.onnx import TensorProto, ValueInfoProto
from typedpb.errors import wrong_type

from .._ir.made import Made, made_constant, made_input
from .._ir.node import derived_id
from .._ir.ref import Ref
from .._ops.call import Stored
from .._ops.decimals import shortest
from .._shapes.types import NUMBERS, Contents, Dims, contents_of, dims_of, type_text
from ..tensors import from_numpy, to_numpy
from ..values import make_value_info
from .classes import operator_class
from .lazy import lazy_header, lazy_tensors
from .numbers import is_integer, tensor_of
from .patterns import pattern_of
from .refusals import Refusals, not_for_numpy
from .sameness import NO, YES, Sameness

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    ElementType: TypeAlias = int | DTypeLike
    _Item: TypeAlias = complex | str | np.generic
    # Not a recursive alias, on which jedi overflows.
    _List: TypeAlias = Sequence[_Item] | Sequence[Sequence[object]]
    TensorLike: TypeAlias = TensorProto | NDArray[Any] | _Item | _List
    Elements: TypeAlias = bool | int | float | complex | str | list[Any]

ValueLike: TypeAlias = "Value | TensorLike"
"""What an operator takes as an input: a value, a tensor, an array, a number or a list."""

_MOST_VALUES = 64
"""How many elements a constant may have for `Const.values` to read it."""
_PYTHON_OPERATORS = {
    "add": "add",
    "bitwise_and": "and",
    "bitwise_or": "or",
    "bitwise_xor": "xor",
    "divide": "truediv",
    "divmod": "divmod",
    "floor_divide": "floordiv",
    "left_shift": "lshift",
    "matmul": "matmul",
    "multiply": "mul",
    "power": "pow",
    "remainder": "mod",
    "right_shift": "rshift",
    "subtract": "sub",
}
"""By the function that NumPy calls for each."""


class Value(Refusals):
    """One edge of a graph. Two values are equal if they are the same edge."""

    __slots__ = ("_ref",)

    _ref: Ref

    @property
    def name(self) -> str | None:
        """Its name in the graph that it was read from, or the one that it was given."""
        return self._ref.name or None

    @property
    def elem_type(self) -> TensorProto.DataType | None:
        """The type of a tensor's elements. None if it is not known, or this is no tensor."""
        return NUMBERS.get(self._ref.type.element or "")

    @property
    def dims(self) -> Dims | None:
        """For each axis, a size, an expression over symbols, or None. None for an unknown rank."""
        return dims_of(self._ref.type)

    @property
    def contents(self) -> Contents | None:
        """The flat elements of a small tensor, as far as shapes and constants settle them.

        Each is a number, an expression over symbols, or None: `op.Shape(x).contents == x.dims`.
        """
        return contents_of(self._ref.type)

    # To a type checker these give a bool, which is how they are to be used.
    def __eq__(self, other: object) -> bool:
        if isinstance(other, Value):
            return YES if self._ref[1] == other._ref[1] else NO  # type: ignore[return-value]
        return _beside_no_value(other, NO)

    def __ne__(self, other: object) -> bool:
        if isinstance(other, Value):
            return NO if self._ref[1] == other._ref[1] else YES  # type: ignore[return-value]
        return _beside_no_value(other, YES)

    def __hash__(self) -> int:
        return self._ref[1]

    def __bool__(self) -> bool:
        """True, so that `if conv.B:` works; but a condition has no truth until the model runs."""
        if self._ref.type.element == "bool":
            raise TypeError(
                f"{self._ref.describe()} is not known until the model runs: choose with op.Where or"
                " op.If, or test for a skipped input with `is None`"
            )
        return True

    def __repr__(self) -> str:
        return f"<{self._ref.describe()}: {type_text(self._ref.type)}>"

    def __str__(self) -> str:
        """The expression that makes it, a few levels deep, as a pattern that matches it."""
        return pattern_of(self._ref)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> str:
        raise TypeError("a value cannot be pickled; pickle its Graph")

    def __add__(self, other: ValueLike) -> Value:
        return call("Add", self, other)

    def __radd__(self, other: ValueLike) -> Value:
        return call("Add", other, self)

    def __sub__(self, other: ValueLike) -> Value:
        return call("Sub", self, other)

    def __rsub__(self, other: ValueLike) -> Value:
        return call("Sub", other, self)

    def __mul__(self, other: ValueLike) -> Value:
        return call("Mul", self, other)

    def __rmul__(self, other: ValueLike) -> Value:
        return call("Mul", other, self)

    def __truediv__(self, other: ValueLike) -> Value:
        return _divide(self, other)

    def __rtruediv__(self, other: ValueLike) -> Value:
        return _divide(other, self)

    def __matmul__(self, other: ValueLike) -> Value:
        return call("MatMul", self, other)

    def __rmatmul__(self, other: ValueLike) -> Value:
        return call("MatMul", other, self)

    def __neg__(self) -> Value:
        return call("Neg", self)

    def __array_ufunc__(
        self, ufunc: np.ufunc, method: str, *inputs: object, **options: object
    ) -> Value:
        """NumPy comes here for `array * value`, as it does for `np.exp(value)`."""
        name = ufunc.__name__
        if "out" in options:
            raise TypeError("an array cannot hold a graph's value; write a = a + b, not a += b")
        if method == "__call__" and not options and name in _PYTHON_OPERATORS:
            left, right = inputs
            side, other = ("", right) if left is self else ("r", left)
            result: Value = getattr(self, f"__{side}{_PYTHON_OPERATORS[name]}__")(other)
            return result
        raise not_for_numpy(name if method == "__call__" else f"{name}.{method}")


def _beside_no_value(other: object, answer: Sameness) -> bool:
    """What `==` or `!=` gives for a value and something else."""
    if isinstance(other, int | float | complex) or hasattr(other, "ndim"):
        raise TypeError(
            "== tells whether two values are the same edge; to compare numbers, use op.Equal,"
            " a Const's array, or the pattern Const(values=...)"
        )
    # These could be tensors too, but names and values may share a list that `in` searches.
    could_be_tensor = isinstance(other, Sequence | TensorProto)
    return answer if could_be_tensor else NotImplemented  # type: ignore[return-value]


def _divide(dividend: ValueLike, divisor: ValueLike) -> Value:
    _refuse_integers(dividend)
    _refuse_integers(divisor)
    quotient = call("Div", dividend, divisor)
    _refuse_integers(quotient)  # An array's, beside a value of unknown type.
    return quotient


def _refuse_integers(operand: ValueLike) -> None:
    if isinstance(operand, Value) and (type := element_of(operand)) and is_integer(type):
        raise TypeError(
            f"/ would drop the fraction in {type}: make floats with op.Cast first, or use op.Div,"
            " which rounds toward zero"
        )


ref_of: Callable[[Value], Ref] = attrgetter("_ref")
V = TypeVar("V", bound=Value)


def handle(cls: type[V], ref: Ref) -> V:
    """A value for what exists already."""
    value = object.__new__(cls)
    value._ref = ref
    return value


def call(op_type: str, *inputs: ValueLike) -> Value:
    return cast("Callable[..., Value]", operator_class(op_type))(*inputs)


def element_of(value: Value) -> str | None:
    source, id = value._ref
    return source.type_of(id).element


def checked_name(name: object, owner: str) -> str:
    if not isinstance(name, str):
        raise wrong_type(owner, "a str as a name", name)
    if not name:
        raise ValueError(f"{owner}: a name cannot be empty")
    return str(name)


@final
class Input(Value):
    """An input of a graph.

    Args:
        name: Its name; or a `ValueInfoProto` alone, for a sequence, a map or an optional.
        dtype: Its element type, NumPy's or ONNX's.
        shape: A size, a symbol or None for each axis. None is an unknown rank.
    """

    __slots__ = ()

    @overload
    def __init__(
        self, name: str, dtype: ElementType, shape: Iterable[SupportsIndex | str | None] | None
    ) -> None: ...
    @overload
    def __init__(self, value_info: ValueInfoProto, /) -> None: ...
    def __init__(
        self,
        name: str | ValueInfoProto,
        dtype: ElementType | EllipsisType = ...,
        shape: Iterable[SupportsIndex | str | None] | EllipsisType | None = ...,
    ) -> None:
        if isinstance(name, ValueInfoProto) and dtype is ... and shape is ...:
            info = name
        elif dtype is ... or shape is ...:
            raise TypeError("Input takes a name, a dtype and a shape, or else a ValueInfoProto")
        else:
            info = make_value_info(checked_name(name, "Input"), dtype, shape)
        checked_name(info.name, "Input")
        self._ref = made_input(info)

    @property
    def name(self) -> str:
        """Its name."""
        return self._ref.name

    @property
    def default(self) -> Const | None:
        """The initializer that it has when a caller gives nothing, if there is one."""
        stored = self._ref.node.stored
        if stored is None:
            return None
        return handle(Const, made_constant(stored, id=derived_id(self._ref.id, 0)))


@final
class Const(Value):
    """A tensor that the model holds.

    It matches as `Const(array)`, or as `Const(values=2.0)`. `Const()` reads no weights.

    Args:
        value: An array, which is copied, or a tensor. Bare numbers are int64 or float32.
        name: The name that it must have in a graph.
    """

    __slots__ = ()
    __match_args__ = ("array",)

    def __init__(self, value: TensorLike, name: str | None = None) -> None:
        name = "" if name is None else checked_name(name, "Const")
        self._ref = made_constant(tensor_of(value), name)

    @staticmethod
    def lazy(
        make: Callable[[], ArrayLike],
        dtype: ElementType,
        shape: Iterable[SupportsIndex],
        name: str | None = None,
    ) -> Const:
        """A constant whose values are made each time that they are needed, and are not kept.

        Args:
            make: Gives an array of this type and shape. Any other is a `ValueError`.
            dtype: Its element type, NumPy's or ONNX's.
            shape: Its sizes.
            name: The name that it must have in a graph.
        """
        if not callable(make):
            raise wrong_type("Const.lazy", "a function that gives an array", make)
        header = lazy_header(dtype, shape, name)
        (tensor,) = lazy_tensors("Const.lazy", lambda: [make()], [header])
        return Const(tensor, name)

    @staticmethod
    def lazy_group(
        make: Callable[[], Sequence[ArrayLike]],
        *types: tuple[ElementType, Iterable[SupportsIndex]],
    ) -> tuple[Const, ...]:
        """Lazy constants that one call makes together, such as packed weights and their scales.

        When one is read, the others are kept until they are read too, or another group is made.

        Args:
            make: Gives a tuple with an array of each type. Any other is a `ValueError`.
            types: The element type and the shape of each.
        """
        if not callable(make):
            raise wrong_type("Const.lazy_group", "a function that gives arrays", make)
        for each in types:
            if not isinstance(each, tuple) or len(each) != 2:
                raise wrong_type("Const.lazy_group", "(dtype, shape) for each array", each)
        headers = [lazy_header(dtype, shape) for dtype, shape in types]
        return tuple(map(Const, lazy_tensors("Const.lazy_group", make, headers)))

    @property
    def _stored(self) -> Stored:
        stored = self._ref.tensor
        assert stored is not None
        return stored

    @property
    def name(self) -> str | None:
        """Its name in the graph that it was read from; or the one that it, or its tensor, has."""
        ref, stored = self._ref, self._stored
        is_given = isinstance(ref.source, Made) and isinstance(stored, TensorProto) and ref.id > 0
        return ref.name or (is_given and cast(TensorProto, stored).name) or None

    @property
    def tensor(self) -> TensorProto:
        """The tensor, in its dense form."""
        stored = self._stored
        return stored if isinstance(stored, TensorProto) else from_numpy(self.array, self.name)

    @property
    def array(self) -> NDArray[Any]:
        """Its values, read-only."""
        return to_numpy(self._stored)

    @property
    def values(self) -> Elements | None:
        """A Python number or string, or lists of them; None, with nothing read, past 64 elements.

        A float is the shortest decimal that gives its bits, so float32's 0.1 is 0.1.
        """
        # An empty tensor can still be very many empty lists.
        if prod(size or 1 for size in self.dims) > _MOST_VALUES:
            return None
        array = self.array
        elements: Elements = (shortest(array) if "float" in array.dtype.name else array).tolist()
        return elements

    @property
    def dims(self) -> tuple[int, ...]:
        """Its shape."""
        return self._stored.dims


@final
class Output(Value):
    """An operator's output after the first."""

    __slots__ = ()


def constant(tensor: TensorProto) -> Const:
    return handle(Const, made_constant(tensor))


def as_value(value: ValueLike) -> Value:
    return value if isinstance(value, Value) else Const(value)
