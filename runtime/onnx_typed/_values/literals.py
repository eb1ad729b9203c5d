"""Numbers and lists as constants, of the element type that their place calls for."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from onnx_messages.onnx import AttributeProto

from .._ops.schema import Form, Parameter, at
from .._shapes.types import NAMES, inner
from ..tensors import from_numpy
from .numbers import array_of, as_vector, is_float, is_literal, tensor_of, typed_tensor
from .value import Const, Value, call, constant, element_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

# By NumPy's kind of the literal, the types to try where nothing else settles one.
_PREFERRED = {
    "b": ("bool",),
    "i": ("int64", "int32", "uint8", "float32"),
    "u": ("uint64",),
    "f": ("float32", "float64", "int64"),
    "c": ("complex64",),
}
_WIDEST_FIRST = "cfuib"


def as_inputs(
    form: Form, given: Sequence[object], attributes: Mapping[str, AttributeProto]
) -> list[Value | None]:
    """Each input as a value. Arrays go first, since they too can settle a number's type."""
    values: list[object] = list(given)
    literals = []
    index = 0
    try:
        for index, value in enumerate(values):
            if value is not None and not isinstance(value, Value):
                if is_literal(value):
                    literals.append(index)
                else:
                    is_vector = at(form.inputs, index).name in form.schema.vectors
                    values[index] = constant(as_vector(value) if is_vector else tensor_of(value))
        if len(literals) > 1:
            widths = {}
            for index in literals:
                widths[index] = _narrowness(values[index])
            # So that `Range(0, 1, 0.1)` is of floats.
            literals.sort(key=widths.__getitem__)
        for index in literals:
            values[index] = _literal(form, index, values, attributes)
    except (TypeError, ValueError) as error:
        cls = TypeError if isinstance(error, TypeError) else ValueError
        raise cls(f"{form.schema.op_type}: input {at(form.inputs, index).name}: {error}") from None
    return cast("list[Value | None]", values)


def _narrowness(literal: object) -> int:
    array = array_of(literal)
    return _WIDEST_FIRST.find(array.dtype.kind) if array.size else len(_WIDEST_FIRST)


def _literal(
    form: Form, index: int, values: list[object], attributes: Mapping[str, AttributeProto]
) -> Value:
    parameter, literal = at(form.inputs, index), values[index]
    if parameter.name in form.schema.vectors and isinstance(literal, int):
        literal = [literal]
    allowed = form.allows(parameter)
    if len(allowed) > 1:
        model = _of_same_type(form, parameter, values)
        if model is None:
            model = _of_like_type(form, parameter, literal, values)
        if model is not None and element_of(model) is None:
            return call("CastLike", constant(from_numpy(array_of(literal))), model)
        # If the operator cannot take that type, the error is the other input's.
        if model is not None and (found := inner(element_of(model))) in allowed:
            return _typed_beside(literal, str(found))
    return typed(literal, _own_type(form, parameter, literal, attributes))


def _of_same_type(form: Form, parameter: Parameter, values: list[object]) -> Value | None:
    """An input that must have this one's type; if possible, one whose type is known."""
    untyped = None
    for position, other in enumerate(values if parameter.mark != "**" else ()):
        if isinstance(other, Value) and at(form.inputs, position).type == parameter.type:
            if element_of(other):
                return other
            untyped = other
    return untyped


def _of_like_type(
    form: Form, parameter: Parameter, literal: object, values: list[object]
) -> Value | None:
    """An input whose type a number should take, though the schema lets the two differ."""
    alike = form.schema.alike
    if parameter.name not in alike:
        return None
    kind, allowed = array_of(literal).dtype.kind, form.allows(parameter)
    is_result_type = parameter.type == form.outputs[0].type
    for position, other in enumerate(values):
        if not isinstance(other, Value) or at(form.inputs, position).name not in alike:
            continue
        found = element_of(other)
        if found is None:
            # A CastLike only where the result would otherwise be of integers: `Pow(10, x)`.
            suits = is_result_type and kind in "iu"
        elif inner(found) not in allowed:
            suits = False
        elif inner(found) != found:
            suits = True  # A sequence's items have no choice.
        elif kind == "b":
            suits = "bool" not in allowed  # Else it is a mask.
        else:
            # `Pow(0.5, counts)` is of floats, but `Pow(counts, 0.5)` cannot be.
            suits = is_float(found) or kind != "f" or position in form.type_givers
        if suits:
            return other
    return None


def _typed_beside(literal: object, type: str) -> Const:
    try:
        return typed(literal, type)
    except ValueError as error:
        raise ValueError(
            f"{error}; it takes the type of the value beside it, which op.Cast can change"
        ) from None


def _own_type(
    form: Form, parameter: Parameter, literal: object, attributes: Mapping[str, AttributeProto]
) -> str:
    """The type of a literal that no other input settles."""
    schema, allowed, array = form.schema, form.allows(parameter), array_of(literal)
    kind = array.dtype.kind
    if kind == "b" and "bool" not in allowed:
        # It would be read as 0 or 1, where NumPy takes it for a mask.
        raise TypeError(
            f"it takes numbers, not {reprlib.repr(literal)}; flags go by name, and op.Compress"
            " selects by a mask"
        )
    if len(allowed) == 1:
        return allowed[0]
    if kind in "US":
        return "string"
    if kind == "f" and parameter.name in schema.unrounded and not _is_float32(array):
        return "float64"
    for source in schema.sources.get(parameter.type, ()):
        if source.attribute in attributes and attributes[source.attribute].i in NAMES:
            return NAMES[attributes[source.attribute].i]
    return next((each for each in _PREFERRED.get(kind, ()) if each in allowed), allowed[0])


def _is_float32(array: NDArray[Any]) -> bool:
    import numpy as np

    with np.errstate(all="ignore"):
        return np.array_equal(array.astype(np.float32), array, equal_nan=True)


def as_type(given: object, wanted: str | None, label: str) -> Value:
    """A value for a place. A number or a list takes its type, and all else must have it."""
    try:
        value: Value
        if isinstance(given, Value):
            value = given
        elif not is_literal(given):
            value = constant(tensor_of(given))
        elif wanted:
            value = typed(given, wanted)
        else:
            array_of(given)  # What is no number at all has a better error.
            raise TypeError("its type is not known, so give an array, such as np.float32(1)")
        if wanted and (found := element_of(value)) and found != wanted:
            raise TypeError(f"it must be {wanted}, not {found}")
    except (TypeError, ValueError) as error:
        cls = TypeError if isinstance(error, TypeError) else ValueError
        raise cls(f"{label}: {error}") from None
    return value


def like(model: Value, given: object, label: str) -> Value:
    """A value to stand in for another, whose type it must have."""
    return as_type(given, element_of(model), label)


def typed(literal: object, element: str) -> Const:
    return constant(typed_tensor(literal, element))
