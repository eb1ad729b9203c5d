"""Numbers and lists as constants, of the element type that their place calls for."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from onnx_messages.onnx import AttributeProto, TensorProto

from ..elements import numpy_dtype
from ..tensors import from_numpy
from .schema import Form, at
from .types import NAMES, NUMBERS, inner
from .values import (
    Const,
    Value,
    array_of,
    as_vector,
    call,
    check_rounding,
    constant,
    is_literal,
    type_of,
)

# By NumPy's kind of the literal, the types to try where nothing else settles one.
_PREFERRED = {
    "b": ("bool",),
    "i": ("int64", "int32", "uint8", "float32"),
    "u": ("uint64",),
    "f": ("float32", "float64", "int64"),
    "c": ("complex64",),
}


def as_inputs(
    form: Form, given: Sequence[Any], attributes: Mapping[str, AttributeProto]
) -> list[Value | None]:
    """Each input as a value. Arrays go first, since they too can settle a number's type."""
    values: list[Any] = list(given)
    literals = []
    index = 0
    try:
        for index, value in enumerate(values):
            if value is not None and not isinstance(value, Value):
                if is_literal(value):
                    literals.append(index)
                else:
                    is_vector = at(form.inputs, index).name in form.schema.vectors
                    values[index] = Const(as_vector(value) if is_vector else value)
        # Floats first, so that `Range(0, 1, 0.1)` is of floats.
        literals.sort(key=lambda each: type(values[each]) is not float)
        for index in literals:
            values[index] = _literal(form, index, values, attributes)
    except (TypeError, ValueError) as error:
        cls = TypeError if isinstance(error, TypeError) else ValueError
        raise cls(f"{form.schema.op_type}: input {at(form.inputs, index).name}: {error}") from None
    return values


def _literal(
    form: Form, index: int, values: list[Any], attributes: Mapping[str, AttributeProto]
) -> Value:
    schema, parameter, literal = form.schema, at(form.inputs, index), values[index]
    if type(literal) is bool and schema.op_type in ("If", "Where") and index == 0:
        raise TypeError(
            f"it is Python's {literal}, as == and != give; use op.Equal, or np.{literal}_ if meant"
        )
    if parameter.name in schema.vectors and isinstance(literal, int):
        literal = [literal]
    allowed = form.allows(parameter)
    if len(allowed) == 1:
        return typed(literal, allowed[0])

    untyped = None
    for position, other in enumerate(values if parameter.mark != "**" else ()):
        if isinstance(other, Value) and at(form.inputs, position).type == parameter.type:
            if found := type_of(other):
                return typed(literal, found)
            untyped = other
    if untyped is not None:
        return call("CastLike", constant(from_numpy(array_of(literal))), untyped)

    kind = array_of(literal).dtype.kind
    if kind in "US":
        return typed(literal, "string")
    if leader := schema.literals_like.get(parameter.name):
        model = values[form.slots[leader]]
        found = type_of(model) if isinstance(model, Value) else None
        is_free = inner(found) == found
        if inner(found) in allowed and (not is_free or ("float" in str(found) and kind != "b")):
            return typed(literal, str(inner(found)))
    for source in schema.sources.get(parameter.type, ()):
        if source.attribute in attributes and attributes[source.attribute].i in NAMES:
            return typed(literal, NAMES[attributes[source.attribute].i])
    return typed(literal, next((t for t in _PREFERRED[kind] if t in allowed), allowed[0]))


def like(model: Value, given: Any, label: str) -> Value:
    """A value to stand in for another, whose type it must have."""
    wanted = type_of(model)
    try:
        if not isinstance(given, Value):
            given = typed(given, wanted) if wanted and is_literal(given) else Const(given)
        if wanted and (found := type_of(given)) and found != wanted:
            raise TypeError(f"it must be {wanted}, not {found}")
    except (TypeError, ValueError) as error:
        raise (TypeError if isinstance(error, TypeError) else ValueError)(
            f"{label}: {error}"
        ) from None
    return given  # type: ignore[no-any-return]


def typed(literal: Any, type: str) -> Const:
    """Raises ValueError if more than rounding is lost."""
    cls = literal.__class__
    # 0.0 and -0.0 are equal as keys.
    if cls is int or (cls is float and literal):
        return constant(_shared(literal, type))
    if cls is list and len(literal) <= 8 and all(each.__class__ is int for each in literal):
        return constant(_shared(tuple(literal), type))
    return constant(_tensor(literal, type))


def _tensor(literal: Any, type: str) -> TensorProto:
    import numpy as np

    array = array_of(literal)
    is_text = array.dtype.kind in "US"
    if type not in NUMBERS or (is_text != (type == "string") and array.size):
        raise TypeError(f"it must be {type}, not {reprlib.repr(literal)}")
    if is_text:
        return from_numpy(literal)
    if array.dtype.kind == "c" and "complex" not in type:
        raise ValueError(f"{reprlib.repr(literal)} does not fit in {type}")
    with np.errstate(all="ignore"):
        cast = array.astype(numpy_dtype(NUMBERS[type]))
        if "float" in type or "complex" in type:
            check_rounding(array, cast, type)
        # A cast there and back would hide a change of sign.
        elif (lost := (cast.astype(array.dtype) != array) | ((cast < 0) != (array < 0))).any():
            raise ValueError(f"{array[lost].flat[0]} does not fit in {type}")
    return from_numpy(cast)


# A graph's literals are mostly the same few, such as 0.5 and [1].
_shared = lru_cache(maxsize=1024, typed=True)(_tensor)
