"""Functions that draw a call, mostly a valid one, of the layers of neural networks."""

import numpy as np

from shapes.random_calls import Call, Fixed, fixed, floats, zeros

SCALE, ZERO = fixed(1, np.float32), fixed(0, np.uint8)


def window(draw, rank, dilates=True):
    auto_pad = draw.choice([None, None, None, "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"])
    return {
        "auto_pad": auto_pad,
        "pads": draw.maybe(draw.counts(2 * rank, 0, 2)) if auto_pad in (None, "NOTSET") else None,
        "strides": draw.maybe(draw.counts(rank)),
        "dilations": draw.maybe(draw.counts(rank, 1, 2)) if dilates else None,
    }


def conv(draw):
    rank, (group, inputs, outputs) = draw.choice([1, 1, 2, 2, 3]), draw.counts(3, 1, 2)
    kernel = draw.counts(rank)
    data = floats(draw.size(), group * inputs, *draw.sizes(rank))
    weights, bias = floats(group * outputs, inputs, *kernel), draw.maybe(floats(group * outputs))
    attributes = window(draw, rank) | {"group": group, "kernel_shape": draw.maybe(kernel)}
    return Call("Conv", [data, weights, bias], attributes, draw.choice([7, 11, 22]))


def integer_conv(draw):
    call = conv(draw)
    data, weights = (each.astype(np.uint8) for each in call.inputs[:2])
    if draw.flag():
        return Call("ConvInteger", [data, weights], call.attributes)
    inputs = [data, SCALE, ZERO, weights, SCALE, ZERO, SCALE, ZERO]
    return Call("QLinearConv", inputs, call.attributes)


def conv_transpose(draw):
    rank, (group, inputs, outputs) = draw.randint(1, 2), draw.counts(3, 1, 2)
    data = floats(draw.size(), group * inputs, *draw.sizes(rank))
    weights = floats(group * inputs, outputs, *draw.counts(rank, 1, 4))
    attributes = window(draw, rank) | {
        "group": group,
        "output_padding": draw.maybe(draw.counts(rank, 0, 1)),
        "output_shape": draw.maybe(draw.maybe(draw.counts(rank, 1, 8))),
    }
    return Call("ConvTranspose", [data, weights], attributes, draw.choice([7, 11, 22]))


def deform_conv(draw):
    batch, height, width = draw.sizes(3)
    inputs = [floats(batch, 2, height + 1, width + 2), floats(3, 2, 2, 3)]
    return Call("DeformConv", [*inputs, floats(batch, 12, height, width)], {"strides": [1, 1]}, 22)


def col2im(draw):
    block, places = draw.counts(2), draw.counts(2)
    image = [a + b - 1 for a, b in zip(block, places, strict=True)]
    data = floats(draw.size(), draw.size() * block[0] * block[1], places[0] * places[1])
    return Call("Col2Im", [data, fixed(image), fixed(block)])


def pool(draw):
    op_type, rank = draw.choice(["MaxPool", "AveragePool", "LpPool"]), draw.choice([1, 1, 2, 3])
    opset = draw.choice([8, 12, 19, 22, 22])
    is_recent = opset >= (10 if op_type == "MaxPool" else 19)
    attributes = window(draw, rank, is_recent) | {
        "kernel_shape": draw.counts(rank, 1, 4),
        "ceil_mode": draw.flag() if is_recent else None,
    }
    outputs = draw.randint(1, 2) if op_type == "MaxPool" else 1
    # A pool refuses an empty image, but in an empty batch it does not look.
    data = floats(*draw.sizes(2), *[max(size, 1) for size in draw.sizes(rank)])
    return Call(op_type, [data], attributes, opset, outputs)


def global_pool(draw):
    op_type = draw.choice(["GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool"])
    return Call(op_type, [floats(*draw.shape(3, 5))], {}, draw.choice([7, 22]))


def max_unpool(draw):
    rank = draw.randint(1, 2)
    shape = draw.sizes(rank + 2)
    attributes = {
        "kernel_shape": draw.counts(rank),
        "strides": draw.maybe(draw.counts(rank)),
        "pads": draw.maybe(draw.counts(2 * rank, 0, 1)),
    }
    stated = draw.maybe(fixed([*shape[:2], *[3 * size + 1 for size in shape[2:]]]))
    inputs = [floats(*shape), zeros(np.int64, *shape), stated]
    return Call("MaxUnpool", inputs, attributes, draw.choice([9, 11, 22]))


def regions(draw):
    data, count = floats(*draw.counts(4)), draw.size()
    if draw.flag():
        inputs = [data, zeros(np.float32, count, 5)]
        return Call("MaxRoiPool", inputs, {"pooled_shape": draw.counts(2)})
    inputs = [data, floats(count, 4), zeros(np.int64, count)]
    attributes = dict(zip(["output_height", "output_width"], draw.counts(2), strict=True))
    return Call("RoiAlign", inputs, attributes, draw.choice([10, 16]))


def resize(draw):
    shape, opset = draw.shape(1, 4), draw.choice([10, 11, 13, 18, 19, 19])
    axes = draw.sample(range(-len(shape), 0), draw.randint(1, len(shape)))
    axes = draw.maybe(axes) if opset >= 18 else None
    count = len(axes or shape)
    choices = [1, 1, 1, 2, 3, 0.5, 0.25, 1.5, 0.75, 0.7, 0.6, 1 / 3, 2.1]
    scales = fixed(draw.choices(choices, k=count), np.float32)
    if opset == 10:
        return Call("Resize", [floats(*shape), scales], {}, opset)
    region, attributes = fixed([], np.float32), {"axes": axes}
    if count <= 4 and draw.random() < 0.15:
        region = fixed([0] * count + draw.choices([1, 0.5], k=count), np.float32)
        attributes["coordinate_transformation_mode"] = "tf_crop_and_resize"
    if draw.flag():
        return Call("Resize", [floats(*shape), region, scales], attributes, opset)
    if opset >= 18:
        policies = ["stretch", "not_larger", "not_smaller"]
        attributes["keep_aspect_ratio_policy"] = draw.choice(policies)
    no_scales = fixed([], np.float32) if opset == 11 else None
    inputs = [floats(*shape), region, no_scales, fixed(draw.sizes(count))]
    return Call("Resize", inputs, attributes, opset)


def upsample(draw):
    data = floats(*draw.shape(1, 4))
    scales = draw.choices([1.0, 2.0, 1.5, 1.7, 2.1], k=data.ndim)
    if draw.flag():
        return Call("Upsample", [data], {"scales": scales}, 7)
    return Call("Upsample", [data, fixed(scales, np.float32)], {}, 9)


def blocks(draw):
    block, (batch, channels, height, width) = draw.randint(1, 3), draw.sizes(4)
    if draw.flag():
        op_type, data = "DepthToSpace", floats(batch, channels * block**2, height, width)
    else:
        op_type, data = "SpaceToDepth", floats(batch, channels, height * block, width * block)
    return Call(op_type, [data], {"blocksize": block}, draw.choice([7, 13]))


def grids(draw):
    batch, rank = draw.size(), draw.randint(2, 3)
    if draw.flag():
        size = fixed([batch, *draw.sizes(rank + 1)])
        return Call("AffineGrid", [floats(batch, rank, rank + 1), size])
    inputs = [floats(batch, *draw.sizes(rank + 1)), floats(batch, *draw.sizes(rank), rank)]
    return Call("GridSample", inputs, {}, draw.choice([16, 20, 22]))


def center_crop_pad(draw):
    shape = draw.shape(1, 3)
    axes = draw.maybe(draw.sample(range(len(shape)), draw.randint(1, len(shape))))
    sizes = fixed(draw.sizes(len(axes or shape)))
    return Call("CenterCropPad", [floats(*shape), sizes], {"axes": axes})


def along_an_axis(draw):
    op_type = draw.choice(["Softmax", "LogSoftmax", "Hardmax", "LpNormalization"])
    shape = draw.shape(1, 4)
    attributes = {"axis": draw.maybe(draw.axis(len(shape)))}
    return Call(op_type, [floats(*shape)], attributes, draw.choice([7, 11, 13, 22]))


def channel_normalization(draw):
    data = floats(*draw.shape(2, 4))
    vector = floats(data.shape[1])
    return draw.choice(
        [
            Call("BatchNormalization", [data, *[vector] * 4], {}, draw.choice([7, 9, 14, 15])),
            Call("BatchNormalization", [data, *[vector] * 4], {"training_mode": 1}, 15, 3),
            Call("InstanceNormalization", [data, vector, vector]),
            Call("GroupNormalization", [data, vector, vector], {"num_groups": draw.randint(1, 2)}),
            Call("LRN", [data], {"size": 3}),
            Call("MeanVarianceNormalization", [data], {"axes": [0, 1]}, draw.choice([9, 13])),
        ]
    )


def layer_normalization(draw):
    shape = draw.shape(1, 4)
    axis = draw.axis(len(shape))
    data, scale = floats(*shape), floats(*shape[axis:])
    if draw.flag():
        return Call("RMSNormalization", [data, scale], {"axis": axis}, 23)
    inputs = [data, scale, draw.maybe(scale)]
    return Call("LayerNormalization", inputs, {"axis": axis}, 17, draw.randint(1, 3))


def attention(draw):
    (batch, queries, keys, past), (heads, group, width, value_width) = draw.sizes(4), draw.counts(4)
    shapes = [(heads * group, queries, width), (heads, keys, width), (heads, keys, value_width)]
    if draw.flag():
        inputs, attributes = [floats(batch, *shape) for shape in shapes], {}
    else:
        inputs = [floats(batch, length, count * size) for count, length, size in shapes]
        attributes = {"q_num_heads": heads * group, "kv_num_heads": heads}
    if draw.flag():
        inputs += [None, floats(batch, heads, past, width), floats(batch, heads, past, value_width)]
    return Call("Attention", inputs, attributes, draw.choice([23, 24]), draw.choice([1, 3, 4]))


def beside_attention(draw):
    batch, heads, length = draw.sizes(3)
    if draw.flag():
        inputs = [floats(batch, heads, length + 2, 3), floats(batch, heads, length, 3)]
        return Call("TensorScatter", inputs, {"axis": draw.choice([2, -2])}, 24)
    data = draw.choice([floats(batch, heads, length, 4), floats(batch, length, heads * 4)])
    angles = floats(batch, length, 2)
    return Call("RotaryEmbedding", [data, angles, angles], {"num_heads": heads}, 23)


def recurrent(draw):
    op_type, gates, outputs = draw.choice([("RNN", 1, 2), ("GRU", 3, 2), ("LSTM", 4, 3)])
    direction = draw.choice(["forward", "reverse", "bidirectional"])
    ways, hidden, shape = 1 + (direction == "bidirectional"), draw.randint(1, 3), draw.sizes(3)
    weights = [floats(ways, gates * hidden, size) for size in (shape[2], hidden)]
    lengths = draw.maybe(np.full(shape[1], min(shape[0], 1), np.int32))
    attributes = {"hidden_size": hidden, "direction": direction}
    inputs = [floats(*shape), *weights, None, lengths]
    return Call(op_type, inputs, attributes, draw.choice([7, 14, 22]), draw.randint(1, outputs))


def quantize(draw):
    data = floats(*draw.shape(1, 3))
    axis = draw.axis(data.ndim)
    scale = draw.choice([floats(), floats(1), floats(data.shape[axis])])
    opset, attributes = draw.choice([(10, {}), (13, {"axis": axis}), (21, {"axis": axis})])
    return draw.choice(
        [
            Call("QuantizeLinear", [data, scale], attributes, opset),
            Call("DequantizeLinear", [data.astype(np.int8), scale], attributes, opset),
            Call("DynamicQuantizeLinear", [data], outputs=3),
        ]
    )


def integer_matmul(draw):
    inner = draw.size()
    left = zeros(np.uint8, *draw.shape(0, 2), inner)
    right = zeros(np.uint8, *draw.choice([[inner], [inner, draw.size()], [1, inner, 2]]))
    if draw.flag():
        return Call("MatMulInteger", [left, right])
    return Call("QLinearMatMul", [left, SCALE, ZERO, Fixed(right), SCALE, ZERO, SCALE, ZERO])


def loss(draw):
    batch, rest = draw.size(), draw.shape(0, 2)
    inputs = [floats(batch, 3, *rest), zeros(np.int64, batch, *rest)]
    attributes = {"reduction": draw.choice(["none", "none", "sum", "mean"])}
    if draw.flag():
        return Call("NegativeLogLikelihoodLoss", inputs, attributes, 13)
    return Call("SoftmaxCrossEntropyLoss", inputs, attributes, 13, draw.randint(1, 2))


MAKERS = [
    *[conv, integer_conv, conv_transpose, deform_conv, col2im],
    *[pool, global_pool, max_unpool, regions, resize, upsample, blocks, grids, center_crop_pad],
    *[along_an_axis, channel_normalization, layer_normalization],
    *[attention, beside_attention, recurrent, quantize, integer_matmul, loss],
]
