"""Activations, normalizations, embeddings, and quantized forms of simple operators."""

from __future__ import annotations

from ..call import Call, Rule
from ..common import axis_in, broadcast_shapes, like_first, shaped
from ..normalizations import layer_normalization
from ..partial import matched, of_rank, times, unknown_sizes
from ..pieces import concat_shape
from ..types import NAMES, UNKNOWN, Type


def simplified_layer_normalization(call: Call) -> list[Type]:
    result, statistics, _ = layer_normalization(call)
    return [result, Type(NAMES.get(call.get_int("stash_type")), statistics.shape)]


def _skip_layer_normalization(call: Call) -> list[Type]:
    data, scale = call.shape(0), of_rank(call, 2, "gamma", 1)
    if data:
        matched(data[-1], scale[0], data, scale)
    statistics = shaped(data and (*data[:-1], 1))
    return [like_first(call), statistics, statistics, like_first(call)]


def _embed_layer_normalization(call: Call) -> list[Type]:
    batch, length = of_rank(call, 0, "input_ids", 2)
    embedded = shaped((batch, length, of_rank(call, 2, "word_embedding", 2)[1]))
    return [embedded, shaped([batch]), embedded]


def _gather_block_quantized(call: Call) -> Type:
    element, data, indices = call.input(0).element, call.shape(0), call.shape(1)
    if data is None or indices is None:
        return UNKNOWN
    axis, bits = axis_in(call.get_int("gather_axis"), len(data)), call.get_int("bits")
    shape = (*data[:axis], *indices, *data[axis + 1 :])
    if not shape or element not in ("uint8", None):
        return shaped(shape)
    # Each byte holds several numbers.
    count = 8 // bits if element and bits > 0 else None
    return shaped((*shape[:-1], times(shape[-1], count)))


def _gather_packed(call: Call) -> Type:
    element, indices = NAMES.get(call.get_int("output_dtype")), call.shape(1)
    return Type(element, None if indices is None else (*indices, call.get_int("K")))


def _expand_dims(call: Call) -> Type:
    data, axis = call.shape(0), call.scalar(1)
    if data is None:
        return UNKNOWN
    if not isinstance(axis, int):
        return shaped(unknown_sizes(len(data) + 1))
    axis = axis_in(axis, len(data) + 1)
    return shaped((*data[:axis], 1, *data[axis:]))


def _quantized_concat(call: Call) -> Type:
    # Each tensor is followed by its scale and its zero point.
    shapes = list(map(call.shape, range(2, len(call.inputs), 3)))
    return shaped(concat_shape(shapes, call.get_int("axis")))


def _broadcasting(*indices: int) -> Rule:
    return lambda call: shaped(broadcast_shapes(*map(call.shape, indices)))


def _quantize(call: Call) -> Type:
    return Type(call.input(2).element if call.has(2) else "uint8", call.shape(0))


def _murmur_hash(call: Call) -> Type:
    return Type({0: "int32", 1: "uint32"}.get(call.get_int("positive")), call.shape(0))


_LIKE_FIRST = """
    BiasGelu FastGelu GatedAdd GatedRMSNorm Gelu MoE MRotaryEmbedding QLinearLeakyRelu
    QLinearSigmoid QLinearSoftmax QMoE QuickGelu RotaryEmbedding
"""

RULES: dict[str, Rule] = {
    **dict.fromkeys(_LIKE_FIRST.split(), like_first),
    **dict.fromkeys(["QLinearAdd", "QLinearMul"], _broadcasting(0, 3)),
    "DequantizeLinear": lambda call: shaped(call.shape(0)),
    "EmbedLayerNormalization": _embed_layer_normalization,
    "ExpandDims": _expand_dims,
    "GatherBlockQuantized": _gather_block_quantized,
    "GatherPacked": _gather_packed,
    "MurmurHash3": _murmur_hash,
    "QEmbedLayerNormalization": _embed_layer_normalization,
    "QLinearConcat": _quantized_concat,
    "QLinearWhere": _broadcasting(0, 1, 4),
    "QuantizeLinear": _quantize,
    "SkipLayerNormalization": _skip_layer_normalization,
    "SkipSimplifiedLayerNormalization": _skip_layer_normalization,
}
