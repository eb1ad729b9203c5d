"""Rules for the operators that work on each element, broadcasting their inputs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from .call import Call, Rule
from .common import broadcast_shapes, like_first, require_rank, same_size, shaped
from .contents import holding, repeated_to, small_count
from .partial import shape_of_first
from .scalars import ARITHMETIC, COMPARISONS, Operation, converted, stored, truncated_remainder
from .types import NAMES, Scalar, Type


def _broadcast(call: Call) -> Type:
    return shaped(broadcast_shapes(*map(call.shape, range(len(call.inputs)))))


def _mapped(
    call: Call, element: str | None, function: Callable[[tuple[Scalar, ...]], Scalar]
) -> Type:
    """The inputs broadcast together, with `function` of their values at each place."""
    shape = _broadcast(call).shape
    tensors = list(map(call.input, range(len(call.inputs))))
    if shape is None or all(each.values is None for each in tensors) or not small_count(shape):
        return Type(element, shape)
    # A symbol can broadcast against a small size.
    columns = [repeated_to(each if each.values else Type(None, ()), shape) for each in tensors]
    return holding(element, shape, map(function, zip(*columns, strict=True)))


def _arithmetic(operation: Operation, call: Call) -> Type:
    element = call.input(0).element
    return _mapped(call, element, lambda operands: stored(operation(operands, element), element))


def _comparison(operation: Operation, call: Call) -> Type:
    element = call.input(0).element
    return _mapped(call, "bool", lambda operands: operation(operands, element))


def folded(operation: Operation, element: str | None, operands: Sequence[Scalar]) -> Scalar:
    """An operation of two values, applied to one or more from left to right."""
    total = operands[0]
    for each in operands[1:]:
        total = stored(operation((total, each), element), element)
    return total


def _variadic(operation: Operation, call: Call) -> Type:
    element = call.input(0).element
    return _mapped(call, element, partial(folded, operation, element))


def _logical(operation: Operation, settling: int, call: Call) -> Type:
    """And or Or, which one operand can settle."""
    return _mapped(
        call, "bool", lambda pair: settling if settling in pair else operation(pair, "bool")
    )


def _mod(call: Call) -> Type:
    is_truncated = call.get_int("fmod")
    return _arithmetic(Operation(truncated_remainder) if is_truncated else ARITHMETIC["Mod"], call)


def _chosen(operands: tuple[Scalar, ...]) -> Scalar:
    condition, first, second = operands
    return first if condition == 1 or first == second else second if condition == 0 else None


def _where(call: Call) -> Type:
    return _mapped(call, call.input(1).element or call.input(2).element, _chosen)


def _clip(call: Call) -> Type:
    data = call.input(0)
    values = data.values
    for index, name, limiter in ((1, "min", ARITHMETIC["Max"]), (2, "max", ARITHMETIC["Min"])):
        require_rank(call.shape(index), name, 0, 1)
        if values and call.has(index):
            limit = (call.input(index).values or (None,))[0]
            values = tuple([folded(limiter, data.element, (each, limit)) for each in values])
    return holding(data.element, data.shape, values)


def _cast_to(element: str | None, data: Type) -> Type:
    values = data.values and [converted(each, element) for each in data.values]
    return holding(element, data.shape, values)


def _prelu(call: Call) -> Type:
    """The slope broadcasts to X, so where the two are unrelated, X's size stands."""
    shape, both = call.shape(0), _broadcast(call).shape
    if shape is None or both is None:
        return like_first(call)
    own = (1,) * (len(both) - len(shape)) + shape
    return shaped(
        [b if isinstance(b, int) or a == 1 else a for a, b in zip(own, both, strict=True)]
    )


def _gated(call: Call) -> Type:
    """The gate and the value do not broadcast."""
    gate, value = call.shape(0), call.shape(1)
    if gate is None or value is None:
        return shaped(value if gate is None else gate)
    require_rank(value, "B", len(gate))
    return shaped([same_size(a, b, gate, value) for a, b in zip(gate, value, strict=True)])


_LIKE_FIRST = """
    Acos Acosh Asin Asinh Atan Atanh BitwiseNot Celu Cos Cosh Elu Erf Exp Expm1 Gelu HardSigmoid
    HardSwish LeakyRelu Log Log1p Mish Reciprocal Selu Shrink Sigmoid Sin Sinh Softplus Softsign
    Swish Tan Tanh ThresholdedRelu
"""
_BROADCASTING = "BitShift BitwiseAnd BitwiseOr BitwiseXor Mean StringConcat"

RULES: dict[str, Rule] = {
    **dict.fromkeys(_LIKE_FIRST.split(), like_first),
    **dict.fromkeys(["IsInf", "IsNaN", "RegexFullMatch"], shape_of_first),
    **dict.fromkeys(_BROADCASTING.split(), _broadcast),
    **dict.fromkeys(["GeGLU", "SwiGLU"], _gated),
    **{name: partial(_arithmetic, operation) for name, operation in ARITHMETIC.items()},
    **{name: partial(_comparison, operation) for name, operation in COMPARISONS.items()},
    "And": partial(_logical, ARITHMETIC["And"], 0),
    "BitCast": lambda call: Type(NAMES.get(call.get_int("to")), call.shape(0)),
    "Cast": lambda call: _cast_to(NAMES.get(call.get_int("to")), call.input(0)),
    "CastLike": lambda call: _cast_to(call.input(1).element, call.input(0)),
    "Clip": _clip,
    "Identity": lambda call: call.input(0),
    "Max": partial(_variadic, ARITHMETIC["Max"]),
    "Min": partial(_variadic, ARITHMETIC["Min"]),
    "Mod": _mod,
    "Or": partial(_logical, ARITHMETIC["Or"], 1),
    "PRelu": _prelu,
    "Sum": partial(_variadic, ARITHMETIC["Add"]),
    "Where": _where,
}
ELEMENTWISE = frozenset(RULES.keys() - {"CastLike", "GeGLU", "SwiGLU"})
"""The operators whose result has the shape that their inputs broadcast to."""
