"""Functions that draw a call, mostly a valid one, of onnxruntime's own operators."""

import numpy as np

from shapes import layer_calls
from shapes.layer_calls import SCALE, ZERO, window
from shapes.random_calls import Call, Fixed, fixed, floats, zeros

BLOCKED = "com.microsoft.nchwc"


def _contrib(op_type, inputs, outputs=1, domain="com.microsoft", **attributes):
    return Call(op_type, inputs, attributes, 1, outputs, domain)


def _bytes(*shape):
    return zeros(np.uint8, *shape)


def activations(draw):
    data = floats(*draw.shape(1, 3))
    bias, quantized = floats(data.shape[-1]), [_bytes(*data.shape), SCALE, ZERO, SCALE, ZERO]
    return draw.choice(
        [
            _contrib(draw.choice(["Gelu", "QuickGelu"]), [data]),
            _contrib(draw.choice(["BiasGelu", "FastGelu"]), [data, bias]),
            _contrib(draw.choice(["QLinearSigmoid", "QLinearLeakyRelu"]), quantized),
            _contrib("QLinearSoftmax", quantized, opset=13),
            _contrib("GatedAdd", [data, data, floats(*data.shape[:-1], 1)]),
            _contrib("GatedRMSNorm", [data, bias, data]),
            _contrib("QuantizeLinear", [data, SCALE, draw.maybe(fixed(0, np.int8))]),
            _contrib("DequantizeLinear", quantized[:3]),
            _contrib("ExpandDims", [data, fixed(draw.axis(data.ndim + 1), np.int32)]),
            _contrib("MurmurHash3", [data], positive=draw.flag()),
        ]
    )


def quantized_pairs(draw):
    shape = draw.shape(1, 3)
    left, right = [_bytes(*shape), SCALE, ZERO], [_bytes(*shape[1:]), SCALE, ZERO]
    held = [Fixed(_bytes(*[size or 1 for size in shape])), SCALE, ZERO]
    return draw.choice(
        [
            _contrib(draw.choice(["QLinearAdd", "QLinearMul"]), [*right, *left, SCALE, ZERO]),
            _contrib("QLinearWhere", [zeros(bool, 2, *shape), *left, *right, SCALE, ZERO]),
            _contrib("QLinearConcat", [SCALE, ZERO, *left, *held], axis=draw.axis(len(shape))),
        ]
    )


def normalizations(draw):
    data = floats(*draw.shape(2, 3))
    scale, outputs = floats(data.shape[-1]), draw.choice([1, 4])
    return draw.choice(
        [
            _contrib("SkipLayerNormalization", [data, floats(*data.shape[-2:]), scale], outputs),
            _contrib("SkipSimplifiedLayerNormalization", [data, data, scale], outputs),
            Call("SimplifiedLayerNormalization", [data, scale], outputs=draw.randint(1, 2)),
            Call("LayerNormalization", [data, scale], opset=11, outputs=draw.randint(1, 3)),
        ]
    )


def embeddings(draw):
    ids, hidden = zeros(np.int32, *draw.sizes(2)), draw.size()
    tables = [floats(3, hidden), floats(16, hidden), None, floats(hidden), floats(hidden)]
    packed = [each if each is None else each.astype(np.uint8) for each in tables]
    scales = [SCALE, SCALE, None, SCALE, SCALE, ZERO, ZERO, None, ZERO, ZERO]
    bits, indices = draw.choice([2, 4, 8]), zeros(np.int64, *draw.shape(0, 2))
    blocks = [Fixed(_bytes(3, 4 * bits)), indices, Fixed(floats(3, 2))]
    return draw.choice(
        [
            _contrib("EmbedLayerNormalization", [ids, None, *tables, ids], draw.randint(2, 3)),
            _contrib("QEmbedLayerNormalization", [ids, None, *packed, ids, *scales], 2),
            _contrib("GatherBlockQuantized", blocks, bits=bits, block_size=16),
            _contrib("GatherPacked", [_bytes(3, 18), indices], K=32, packed_type=2, output_dtype=1),
        ]
    )


def fused_matmul(draw):
    batch, (rows, inner, columns) = draw.shape(0, 2), draw.sizes(3)
    flags = {name: draw.flag() for name in ["transA", "transB", "transBatchA", "transBatchB"]}
    inputs = []
    for name, sides in (("A", [rows, inner]), ("B", [inner, columns])):
        first, second = sides[::-1] if flags[f"trans{name}"] else sides
        is_moved = flags[f"transBatch{name}"]
        inputs.append(floats(first, *batch, second) if is_moved else floats(*batch, first, second))
    if draw.random() < 0.2:
        inputs[draw.flag()] = floats(inner)
    return _contrib("FusedMatMul", inputs, **flags)


def quantized_matmul(draw):
    batch, columns = draw.shape(0, 2), draw.randint(1, 4)
    data, weights = floats(*batch, 32), _bytes(32, columns)
    sizes = {"K": 32, "N": columns, "block_size": 16}
    blocks = [Fixed(_bytes(columns, 2, 8)), Fixed(floats(columns * 2))]
    return draw.choice(
        [
            _contrib("DynamicQuantizeMatMul", [data, weights, SCALE]),
            _contrib("MatMulIntegerToFloat", [_bytes(*batch, 32), weights, SCALE, SCALE]),
            _contrib("MatMulInteger16", [data.astype(np.int16), weights.astype(np.int16)]),
            _contrib("MatMulNBits", [data, *blocks], **sizes),
            _contrib("MatMulBnb4", [data, _bytes(columns * 16), blocks[1]], quant_type=0, **sizes),
        ]
    )


def gemm(draw):
    (rows, inner, columns), flags = draw.sizes(3), {"transA": draw.flag(), "transB": draw.flag()}
    left = (inner, rows) if flags["transA"] else (rows, inner)
    right = (columns, inner) if flags["transB"] else (inner, columns)
    if draw.flag():
        return _contrib("FusedGemm", [floats(*left), floats(*right)], activation="Relu", **flags)
    inputs = [_bytes(*left), SCALE, ZERO, _bytes(*right), SCALE, ZERO]
    return _contrib("QGemm", inputs + draw.choice([[], [None, SCALE, ZERO]]), **flags)


def convolutions(draw):
    call = layer_calls.conv(draw)
    if draw.flag():
        return _contrib("FusedConv", call.inputs, activation="Relu", **call.attributes)
    data, weights = (each.astype(np.uint8) for each in call.inputs[:2])
    is_last = draw.flag()
    data = np.moveaxis(data, 1, -1).copy() if is_last else data
    inputs = [data, SCALE, ZERO, weights, SCALE, ZERO, SCALE, ZERO]
    return _contrib("QLinearConv", inputs, channels_last=is_last, **call.attributes)


def pools(draw):
    rank = draw.randint(1, 2)
    data = _bytes(draw.size(), *draw.counts(rank + 1, 1, 7))
    inputs, layout = [data, SCALE, ZERO, SCALE, ZERO], {"channels_last": draw.flag()}
    kernel = {"kernel_shape": draw.counts(rank), "ceil_mode": draw.flag()}
    return draw.choice(
        [
            _contrib("NhwcMaxPool", [data], **kernel, **window(draw, rank)),
            _contrib("QLinearAveragePool", inputs, **kernel, **layout, **window(draw, rank, False)),
            _contrib("QLinearGlobalAveragePool", inputs, **layout),
            _contrib("GridSample", [floats(1, *draw.counts(3)), floats(1, *draw.sizes(2), 2)]),
        ]
    )


def blocked_layout(draw):
    sides, channels = draw.counts(2, 1, 7), draw.choice([4, 16, 20, 32])
    data = floats(draw.randint(1, 2), 16, *sides)
    pool = {"kernel_shape": draw.counts(2), "ceil_mode": draw.flag(), **window(draw, 2, False)}
    layout = {"domain": BLOCKED, "channels_last": draw.flag()}
    plain = floats(2, *sides, channels) if layout["channels_last"] else floats(2, channels, *sides)
    weights = floats(32, 16, *draw.counts(2))
    return draw.choice(
        [
            _contrib("ReorderInput", [plain], **layout),
            _contrib("ReorderOutput", [data], channels=draw.randint(1, 16), **layout),
            _contrib("Conv", [data, weights], domain=BLOCKED, **window(draw, 2)),
            _contrib(draw.choice(["MaxPool", "AveragePool"]), [data], domain=BLOCKED, **pool),
            _contrib(draw.choice(["GlobalMaxPool", "GlobalAveragePool"]), [data], domain=BLOCKED),
            _contrib("Upsample", [data], domain=BLOCKED, scales=[1, 1, *draw.counts(2)]),
        ]
    )


def projected_attention(draw):
    (batch, length, past), (heads, width, value_width) = draw.sizes(3), draw.counts(3)
    data, hidden = floats(batch, length, 4), heads * width
    cache = draw.maybe(floats(2, batch, heads, past, width))
    outputs = 2 if cache is not None else draw.randint(1, 2)
    weights, bias = floats(4, 3 * hidden), floats(3 * hidden)
    widths = [hidden, hidden, heads * value_width]
    uneven = [data, floats(4, sum(widths)), floats(sum(widths))]
    quantized = [data.astype(np.uint8), weights.astype(np.uint8), bias, SCALE, SCALE]
    return draw.choice(
        [
            _contrib("Attention", [data, weights, bias, None, cache], outputs, num_heads=heads),
            _contrib("Attention", uneven, num_heads=heads, qkv_hidden_sizes=widths),
            _contrib("QAttention", [*quantized, None, None, None, cache], outputs, num_heads=heads),
        ]
    )


def multi_head_attention(draw):
    (batch, length, keys, past), (heads, width, value_width) = draw.sizes(4), draw.counts(3)
    query, widths = floats(batch, length, heads * width), (width, value_width)
    if draw.flag():
        pair = [floats(batch, heads, keys, width)] * 2
        return _contrib("MultiHeadAttention", [query, *pair], num_heads=heads)
    inputs = [query, *[floats(batch, keys, heads * size) for size in widths]]
    if draw.flag():
        inputs += [None, None, None, *[floats(batch, heads, past, size) for size in widths]]
    outputs = 3 if len(inputs) > 3 else draw.choice([1, 3])
    return _contrib("MultiHeadAttention", inputs, outputs, num_heads=heads)


def group_query_attention(draw):
    (batch, length, shared, group), past = draw.counts(4), draw.size()
    heads, total, has_past = shared * group, past + length, draw.flag()
    new = [floats(batch, length, count * 8) for count in (heads, shared, shared)]
    if draw.flag():
        new = [np.concatenate(new, axis=2), None, None]
    # A shared buffer is longer than what it holds.
    cache = floats(batch, shared, draw.choice([past, total, total + 3]), 8) if has_past else None
    total = total if has_past else length
    inputs = [*new, cache, cache, np.full(batch, total - 1, np.int32), fixed(total, np.int32)]
    scores, sizes = draw.flag(), {"num_heads": heads, "kv_num_heads": shared}
    if has_past and draw.random() < 0.3:
        inputs[6] = fixed(total + draw.size(), np.int32)
        inputs += [None] * 9 + [np.full(batch, length, np.int32)]
    elif has_past and draw.random() < 0.3:
        inputs[3:5] = [floats(batch, shared, 4, 8)] * 2
        sizes |= {"sliding_window_cache": 1, "local_window_size": 4}
    return _contrib("GroupQueryAttention", inputs, 3 + scores, qk_output=scores, **sizes)


def beside_attention(draw):
    (batch, length), heads = draw.sizes(2), draw.randint(1, 3)
    data, angles = floats(batch, length, heads * 12), floats(16, 6)
    places, sections = zeros(np.int64, batch, length), zeros(np.int64, 3, batch, length)
    by_section = {"mrope_section": [2] * 3, "num_heads": heads}
    experts = [data, floats(batch * length, 2), floats(2, 4, heads * 12), None]
    return draw.choice(
        [
            _contrib("RotaryEmbedding", [data, places, angles, angles]),
            _contrib("MRotaryEmbedding", [data, sections, angles, angles], **by_section),
            _contrib("MoE", [*experts, floats(2, heads * 12, 4)]),
            _contrib("LinearAttentionGate", [data, *[floats(heads * 12)] * 2, data], 2),
        ]
    )


def causal_conv(draw):
    (batch, length), (channels, kernel, dilation) = draw.sizes(2), draw.counts(3)
    is_last, history = draw.flag(), (kernel - 1) * dilation
    data, past = (
        floats(batch, size, channels) if is_last else floats(batch, channels, size)
        for size in (length, history)
    )
    inputs = [data, floats(channels, 1, kernel), None, draw.maybe(past)]
    return _contrib("CausalConvWithState", inputs, 2, channels_last=is_last, dilation=dilation)


def packed_causal_conv(draw):
    length, channels, kernel = draw.counts(3)
    inputs = [floats(length, channels), floats(channels, 1, kernel), fixed([0, length], np.int32)]
    state = floats(1, channels, kernel - 1)
    return _contrib("VarlenCausalConvWithState", [*inputs, None, state], 2)


def linear_attention(draw):
    (batch, length), (width, value_width) = draw.sizes(2), draw.counts(2)
    queries, keys = draw.choice([(1, 1), (2, 1), (1, 2), (4, 2)])
    sizes = [queries * width, keys * width, keys * value_width]
    inputs = [floats(batch, length, size) for size in sizes]
    past = draw.maybe(floats(batch, keys, width, value_width))
    heads = {"q_num_heads": queries, "kv_num_heads": keys}
    return _contrib("LinearAttention", [*inputs, past], 2, update_rule="linear", **heads)


def gated_delta_net(draw):
    batch, length, heads, group, width, value_width = draw.counts(6)
    tokens = draw.choice([[batch * length], [batch, length]])
    key, value = floats(*tokens, heads, width), floats(*tokens, heads * group, value_width)
    packed = floats(*tokens, heads * (2 * width + group * value_width))
    gate, state = floats(*tokens, heads * group), floats(batch, heads * group, value_width, width)
    inputs = draw.choice([[key, key, value], [packed, None, None]])
    return _contrib("GatedDeltaNet", [*inputs, None, gate, gate, state], 2)


def quantized_lstm(draw):
    shape, hidden, ways = draw.counts(3), draw.randint(1, 3), draw.randint(1, 2)
    weights = [_bytes(ways, size, 4 * hidden) for size in (shape[2], hidden)]
    inputs = [floats(*shape), *weights, *[None] * 5, *[floats(ways), _bytes(ways)] * 2]
    direction = "forward" if ways == 1 else "bidirectional"
    return _contrib("DynamicQuantizeLSTM", inputs, 3, hidden_size=hidden, direction=direction)


MAKERS = [
    *[activations, quantized_pairs, normalizations, embeddings],
    *[fused_matmul, quantized_matmul, gemm, convolutions, pools, blocked_layout],
    *[projected_attention, multi_head_attention, group_query_attention],
    *[beside_attention],
    *[causal_conv, packed_causal_conv, linear_attention, gated_delta_net, quantized_lstm],
]
