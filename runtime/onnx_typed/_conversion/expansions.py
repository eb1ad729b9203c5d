"""Operators written out in others, for an opset that has no form for them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from onnx_ops import op

from .._ops.attributes import by_name
from .._ops.call import literal
from .._ops.catalog import SCHEMAS
from .._ops.schema import NOTHING
from .._shapes.polynomials import LARGEST
from .._shapes.sizes import bounds
from .._values.making import Model, make
from .._values.operator import Op, value_at
from .._values.value import Const, Value, ref_of
from ..elements import DataType

Results: TypeAlias = Sequence[Value] | None
"""A value for each output, or None if this way does not apply."""

_Softmax: TypeAlias = op.Softmax | op.LogSoftmax | op.Hardmax

_ALLOWS_ZERO = 14
"""The opset from which a `Reshape` can take 0 for a size."""
_ONE_AXIS = 13
"""The opset from which a `Softmax` spans one axis, and not all from that one on."""
_NEGATIVE_CLASSES = 11
"""The opset from which a `OneHot` counts negative indices from the end."""
_SATURATED_INFINITY = 24
"""The opset from which infinity is cast to the largest of these, and not to NaN."""
_LARGEST_FLOATS: dict[int, int] = {DataType.FLOAT8E4M3FNUZ: 240, DataType.FLOAT8E5M2FNUZ: 57344}
_EXACT_AS_DOUBLES = {"int8", "int16", "int32", "uint8", "uint16", "uint32"}


def expanded(node: Op, version: int) -> Results:
    way = _WAYS.get(type(node))
    return None if way is None else way(node, version)


def with_constants(node: Op, version: int) -> Results:
    """With a constant for each input that is an attribute there, and whose values are known."""
    own = ref_of(node).node.kind.form
    form = own and own.schema.form_at(version)
    slots = {} if form is None else form.schema.newest.slots
    changes = {}
    for name in form.moved if form else ():
        given = node.inputs[slots[name]]
        if given is not None and not isinstance(given, Const):
            element, shape, values, _ = ref_of(given).type
            if element and values is not None and all(isinstance(v, int | float) for v in values):
                changes[slots[name]] = _constant(values if shape else values[0], element)
    if not changes:
        return None
    inputs = [changes.get(slot, each) for slot, each in enumerate(node.inputs)]
    return node.copy(inputs=inputs).outputs


def _constant(numbers: object, element: str) -> Const:
    return Const(literal(numbers, element).tensor)


def _since(node: Op) -> int:
    form = ref_of(node).node.kind.form
    assert form is not None
    return form.since


def _meant_as_in(version: int, node: Op) -> Value:
    """A new operator with the semantics of an opset, for inputs on which all opsets agree."""
    ref, schema = ref_of(node), SCHEMAS["", node.op_type]
    model = Model(ref, by_name(ref.node.attributes), schema.form_at(version))
    return value_at(make(schema, node.inputs, NOTHING, None, None, model))


def _softmax(node: _Softmax, version: int) -> Results:
    if _since(node) >= _ONE_AXIS:
        return _transposed(node)
    rows = type(node)(op.Flatten(node.input, axis=node.axis))
    return [op.Reshape(rows, op.Shape(node.input), allowzero=version >= _ALLOWS_ZERO)]


def _transposed(node: _Softmax) -> Results:
    dims = node.input.dims
    if not dims or not -len(dims) <= node.axis < len(dims):
        return None
    order = list(range(len(dims)))
    order[node.axis], order[-1] = order[-1], order[node.axis]
    last = type(node)(op.Transpose(node.input, perm=order), axis=len(dims) - 1)
    return [op.Transpose(last, perm=order)]


def _upsample(node: op.Upsample, version: int) -> Results:
    resized = op.Resize(
        node.X,
        scales=node.scales,
        mode=node.mode,
        coordinate_transformation_mode="asymmetric",
        nearest_mode="floor",
    )
    # It never shrinks, which is where the opsets differ.
    return [_meant_as_in(version, resized)]


def _conv_transpose(node: op.ConvTranspose, version: int) -> Results:
    """The text of opset 1 names both ends for odd padding. Runtimes have one way for all opsets."""
    return [_meant_as_in(version, node)]


def _scatter(node: op.Scatter, version: int) -> Results:
    return [op.ScatterElements(node.data, node.indices, node.updates, axis=node.axis)]


def _scatter_elements(node: op.ScatterElements, version: int) -> Results:
    if node.reduction != "none":
        return None
    return [op.Scatter(node.data, node.indices, node.updates, axis=node.axis)]


def _wide_indices(node: op.GatherND | op.ScatterND, version: int) -> Results:
    return [node.copy(indices=op.Cast(node.indices, to=DataType.INT64))]


def _comparison(node: op.Greater | op.Less, version: int) -> Results:
    if ref_of(node.A).type.element not in _EXACT_AS_DOUBLES:
        return None
    return [type(node)(op.Cast(node.A, to=DataType.DOUBLE), op.Cast(node.B, to=DataType.DOUBLE))]


def _extreme(node: op.Max | op.Min, version: int) -> Results:
    """Before opset 12 they take no integers. Floats would need care for NaN."""
    best, *others = node.data_0
    if "int" not in (ref_of(best).type.element or ""):
        return None
    beats = op.Greater if isinstance(node, op.Max) else op.Less
    for other in others:
        best = op.Where(beats(other, best), other, best)
    return [best if others else op.Identity(best)]


def _range(node: op.Range, version: int) -> Results:
    element = node.elem_type
    if element is None or element not in (DataType.FLOAT16, DataType.BFLOAT16):
        return None
    wide = [op.Cast(each, to=node.stash_type) for each in (node.start, node.limit, node.delta)]
    return [op.Cast(op.Range(*wide), to=element)]


def _cast(node: op.Cast, version: int) -> Results:
    largest, element = _LARGEST_FLOATS.get(node.to), node.input.elem_type
    if largest is None or element is None:
        return None
    x = node.input
    if element not in (DataType.FLOAT, DataType.DOUBLE):
        x = op.Cast(x, to=DataType.DOUBLE)
    if _since(node) >= _SATURATED_INFINITY:
        x = op.Where(op.Less(x, -largest), -largest, op.Where(op.Greater(x, largest), largest, x))
    else:
        # Only infinity changes, to NaN.
        x = x + (x - x)
    return [_meant_as_in(version, op.Cast(x, to=node.to))]


def _shape(node: op.Shape, version: int) -> Results:
    end = LARGEST if node.end is None else node.end
    return [op.Slice(op.Shape(node.data), [node.start], [end])]


def _reshape(node: op.Reshape, version: int) -> Results:
    is_safe = _takes_no_other_size(node.data, node.shape)
    return [op.Reshape(node.data, node.shape)] if is_safe else None


def _takes_no_other_size(x: Value, target: Value) -> bool:
    """Without `allowzero`, a 0 in the target stands for the input's size on that axis."""
    sizes, own = ref_of(target).type.values, ref_of(x).type.shape or ()
    if sizes is None:
        return False
    for axis, size in enumerate(sizes):
        if size is None or isinstance(size, float):
            return False
        low, high = bounds(size)
        if low <= 0 <= high and own[axis : axis + 1] != (size,):
            return False
    return True


def _split(node: op.Split, version: int) -> Results:
    if node.split is not None:
        return None
    x, count = node.input, len(node.outputs)
    size = op.Gather(op.Shape(x), [node.axis])
    part = op.Div(size + (count - 1), count)
    sizes = op.Concat(*[part] * (count - 1), size - part * (count - 1), axis=0)
    return op.Split(x, sizes, axis=node.axis, outputs=count).outputs


def _one_hot(node: op.OneHot, version: int) -> Results:
    indices = node.indices
    if indices.elem_type is None:
        return None
    whole: Value = op.Cast(indices, to=DataType.INT64)
    depth = op.Reshape(op.Cast(node.depth, to=DataType.INT64), _constant([], "int64"))
    is_negative = op.Less(whole, 0)
    if _since(node) >= _NEGATIVE_CLASSES:
        whole = op.Where(is_negative, whole + depth, whole)
        is_negative = op.Less(whole, 0)
    # In every opset, the index `depth` selects nothing.
    safe = op.Cast(op.Where(is_negative, depth, whole), to=indices.elem_type)
    return [_meant_as_in(version, op.OneHot(safe, node.depth, node.values, axis=node.axis))]


def _layer_normalization(node: op.LayerNormalization, version: int) -> Results:
    """ONNX's own body subtracts the squared mean, which loses all precision if that is large."""
    x, element = node.X, node.X.elem_type
    if element is None or (node.axis >= 0 and x.dims is None):
        return None
    axes = list(range(node.axis, 0 if node.axis < 0 else len(x.dims or ())))
    stash = node.stash_type
    wide = x if element == stash else op.Cast(x, to=stash)
    mean = op.ReduceMean(wide, axes)
    centred = wide - mean
    deviation = op.Sqrt(op.ReduceMean(op.Pow(centred, 2), axes) + node.epsilon)
    normal = centred / deviation
    y = (normal if element == stash else op.Cast(normal, to=element)) * node.Scale
    return [y if node.B is None else y + node.B, mean, op.Reciprocal(deviation)]


_WAYS: dict[type[Op], Callable[[Any, int], Results]] = {
    op.Cast: _cast,
    op.ConvTranspose: _conv_transpose,
    op.GatherND: _wide_indices,
    op.Greater: _comparison,
    op.Hardmax: _softmax,
    op.LayerNormalization: _layer_normalization,
    op.Less: _comparison,
    op.LogSoftmax: _softmax,
    op.Max: _extreme,
    op.Min: _extreme,
    op.OneHot: _one_hot,
    op.Range: _range,
    op.Reshape: _reshape,
    op.Scatter: _scatter,
    op.ScatterElements: _scatter_elements,
    op.ScatterND: _wide_indices,
    op.Shape: _shape,
    op.Softmax: _softmax,
    op.Split: _split,
    op.Upsample: _upsample,
}
