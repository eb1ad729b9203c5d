"""The edges of a graph."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from contextvars import ContextVar
from itertools import count
from math import prod
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, TypeAlias, final, overload

from onnx_messages.onnx import SparseTensorProto, TensorProto, ValueInfoProto
from typedpb.errors import wrong_type

from ..tensors import from_numpy, to_numpy
from ..values import make_value_info
from . import late
from .decimals import shortest
from .refusals import Refusals, not_for_numpy
from .sameness import NO, YES, Sameness, misused
from .types import NAMES, NUMBERS, Dims, Type, dims_in, is_integer, proto_of, type_in

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

    ElementType: TypeAlias = int | DTypeLike
    _Item: TypeAlias = complex | str | np.generic
    # Not a recursive alias, on which jedi overflows.
    _List: TypeAlias = Sequence[_Item] | Sequence[Sequence[object]]
    TensorLike: TypeAlias = TensorProto | NDArray[Any] | _Item | _List
    Elements: TypeAlias = bool | int | float | complex | str | list[Any]

ValueLike: TypeAlias = "Value | TensorLike"
"""What an operator takes as an input: a value, a tensor, an array, a number or a list."""

serials = count(1)
HOME: ContextVar[Hashable] = ContextVar("HOME", default=None)
"""The body in which operators are now being made."""
UNREAD = "?"
"""In place of a type that the graph has not been asked for yet."""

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


class Body:
    """A graph as the attribute of an operator: one that was read, or one that a function made."""

    __slots__ = ()

    @property
    def inputs(self) -> tuple[Input, ...]:
        raise NotImplementedError

    def output_types(self) -> list[Type]:
        raise NotImplementedError


class Origin(Body):
    """What a value was read from."""

    __slots__ = ()

    def type_of(self, name: str) -> Type:
        raise NotImplementedError

    def info_of(self, name: str) -> ValueInfoProto | None:
        raise NotImplementedError


class Value(Refusals):
    """One edge of a graph. Two values are equal if they are the same edge."""

    __slots__ = ("_edge", "_info", "_name", "_type", "_view")

    _edge: Hashable
    """A serial number if it was made, and its place if it was read."""
    _info: ValueInfoProto | None
    _name: str | None
    _type: Type
    _view: Origin | None

    @property
    def name(self) -> str | None:
        """Its name in the graph that it was read from, or the one that it was given."""
        return self._name

    @property
    def elem_type(self) -> TensorProto.DataType | None:
        """The type of a tensor's elements. None if it is not known, or this is no tensor."""
        return NUMBERS.get(type_of(self) or "")

    @property
    def dims(self) -> Dims | None:
        """The declared shape: a size, a symbol or None for each axis. None if there is none."""
        return dims_in(info_of(self))

    # To a type checker these give a bool, which is how they are to be used.
    def __eq__(self, other: object) -> bool:
        if isinstance(other, Value):
            return YES if self._edge == other._edge else NO  # type: ignore[return-value]
        return _beside_no_value(other, NO)

    def __ne__(self, other: object) -> bool:
        if isinstance(other, Value):
            return NO if self._edge == other._edge else YES  # type: ignore[return-value]
        return _beside_no_value(other, YES)

    def __hash__(self) -> int:
        return hash((self._edge,))

    def __bool__(self) -> bool:
        """True, so that `if conv.B:` works; but a condition has no truth until the model runs."""
        if type_of(self) == "bool":
            raise TypeError(
                f"{describe(self)} is not known until the model runs: choose with op.Where or"
                " op.If, or test for a skipped input with `is None`"
            )
        return True

    def __repr__(self) -> str:
        dims, name = self.dims, "" if self._name is None else f" {self._name!r}"
        sizes = ("?" if size is None else repr(size).strip("'") for size in dims or ())
        shape = "" if dims is None else f"[{', '.join(sizes)}]"
        return f"<{self._kind()}{name}: {type_of(self) or '?'}{shape}>"

    def _kind(self) -> str:
        return type(self).__name__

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

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Value:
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
    if isinstance(operand, Value) and (type := type_of(operand)) and is_integer(type):
        raise TypeError(
            f"/ would drop the fraction in {type}: make floats with op.Cast first, or use op.Div,"
            " which rounds toward zero"
        )


def call(op_type: str, *inputs: ValueLike) -> Value:
    value: Value = late.operators["", op_type](*inputs)
    return value


def type_of(value: Value) -> Type:
    type = value._type
    if type is UNREAD:
        view, name = value._view, value._name
        if isinstance(value, Const):
            type = value._type = stored_type(value._stored)
        else:
            type = value._type = view.type_of(name) if view and name else None
    return type


def info_of(value: Value) -> ValueInfoProto | None:
    """What the model declares about a value."""
    view = value._view
    return value._info if view is None else view.info_of(value._name or "")


def declaration(value: Value) -> ValueInfoProto:
    """What can be declared about a value, under no name in particular."""
    if isinstance(value, Const) and value.elem_type:
        return make_value_info("", value.elem_type, value.dims)
    info = info_of(value)
    if info is not None and info.has_type():
        return info
    return ValueInfoProto(type=proto_of(type_of(value)))


def describe(value: Value) -> str:
    return value._kind() + (f" {value._name!r}" if value._name else "")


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

    __slots__ = ("_default", "_is_bound")

    _default: TensorProto | SparseTensorProto | None
    _is_bound: bool
    """Whether an operator supplies it, as it does those of a body."""

    @overload
    def __init__(
        self, name: str, dtype: ElementType, shape: Iterable[SupportsIndex | str | None] | None
    ) -> None: ...
    @overload
    def __init__(self, value_info: ValueInfoProto, /) -> None: ...
    def __init__(self, name: Any, dtype: Any = ..., shape: Any = ...) -> None:
        if isinstance(name, ValueInfoProto) and dtype is shape is ...:
            info = name
        elif dtype is ... or shape is ...:
            raise TypeError("Input takes a name, a dtype and a shape, or else a ValueInfoProto")
        else:
            info = make_value_info(checked_name(name, "Input"), dtype, shape)
        self._edge, self._view, self._info = next(serials), None, info
        self._name, self._type = checked_name(info.name, "Input"), type_in(info.type)
        self._default, self._is_bound = None, False

    @property
    def name(self) -> str:
        """Its name."""
        return self._name or ""

    @property
    def default(self) -> Const | None:
        """The initializer that it has when a caller gives nothing, if there is one."""
        return None if self._default is None else constant(self._default)


@final
class Const(Value):
    """A tensor that the model holds.

    It matches as `Const(array)`, or as `Const(values=2.0)`. `Const()` reads no weights.

    Args:
        value: An array, which is copied, or a tensor. Bare numbers are int64 or float32.
        name: The name that it must have in a graph.
    """

    __slots__ = ("_is_named", "_stored")
    __match_args__ = ("array",)

    _is_named: bool
    _stored: TensorProto | SparseTensorProto

    def __init__(self, value: TensorLike, name: str | None = None) -> None:
        tensor = tensor_of(value)
        self._edge, self._view, self._info = next(serials), None, None
        self._stored, self._type = tensor, NAMES.get(tensor.data_type)
        self._is_named = name is not None
        self._name = tensor.name or None if name is None else checked_name(name, "Const")

    @property
    def tensor(self) -> TensorProto:
        """The tensor, in its dense form."""
        stored = self._stored
        return stored if isinstance(stored, TensorProto) else from_numpy(self.array, self._name)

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


def stored_type(stored: TensorProto | SparseTensorProto) -> Type:
    return NAMES.get((stored if isinstance(stored, TensorProto) else stored.values).data_type)


def constant(stored: TensorProto | SparseTensorProto) -> Const:
    """A `Const` with no name of its own."""
    const = object.__new__(Const)
    const._edge, const._stored, const._is_named = next(serials), stored, False
    const._view = const._info = const._name = None
    const._type = stored_type(stored)
    return const


def is_literal(value: object) -> bool:
    """Whether it is a number, a string or a list, and so has no element type of its own."""
    return not hasattr(value, "dtype") and not isinstance(value, TensorProto)


def array_of(literal: Any) -> NDArray[Any]:
    """A literal's values, with nothing lost."""
    import numpy as np

    if isinstance(literal, Sameness):
        raise misused()
    if not isinstance(literal, int | float | complex | str | Sequence):
        raise wrong_type("a constant", "a TensorProto, an array, a number or a list", literal)
    array = np.asarray(literal)
    if array.dtype == object:
        odd = next(item for item in array.flat if type(item) is not int or abs(item) >= 2**63)
        if type(odd) is int:
            raise ValueError(f"{odd} does not fit in 64 bits")
        if isinstance(odd, Sameness):
            raise misused()
        raise wrong_type("a list", "numbers or strings", odd)
    # NumPy makes floats of integers that are too far apart for int64 and for uint64.
    if array.ndim and array.dtype == np.float64 and (array >= 2.0**63).any():
        items = np.asarray(literal, object).ravel()
        if all(type(item) is int for item in items):
            raise ValueError(f"{max(items)} does not fit in int64")
    return array


def check_rounding(exact: NDArray[Any], rounded: NDArray[Any], type: str) -> None:
    """Raise ValueError if a number has overflowed, or has become zero."""
    import numpy as np

    back = rounded.astype(np.complex128 if "complex" in type else np.float64)
    lost = (np.isfinite(back) != np.isfinite(exact)) | ((back == 0) != (exact == 0))
    if lost.any():
        raise ValueError(f"{exact[lost].flat[0]} does not fit in {type}")


def tensor_of(value: Any) -> TensorProto:
    if isinstance(value, TensorProto):
        if value.data_type not in NAMES:
            raise ValueError(
                f"the tensor has no element type that is known: its data_type is {value.data_type}"
            )
        return value
    if is_literal(value) and (array := array_of(value)).dtype == "float64":
        import numpy as np

        with np.errstate(over="ignore"):
            value = array.astype(np.float32)
        check_rounding(array, value, "float32")
    return from_numpy(value)


def as_vector(value: Any) -> TensorProto:
    """A tensor, with one dimension if it would have none."""
    tensor = tensor_of(value)
    return tensor if tensor.dims else tensor.with_dims([1])


def as_value(value: ValueLike) -> Value:
    return value if isinstance(value, Value) else Const(value)
