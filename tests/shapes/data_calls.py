"""Functions that draw a call, mostly a valid one, of operators on signals, text and other data."""

import numpy as np

from shapes.random_calls import Call, Fixed, fixed, floats, zeros


def einsum(draw):
    sizes = {letter: draw.size() for letter in "abcAB"}
    rest = draw.maybe(draw.shape(0, 2))
    terms = [
        "".join(draw.choices("abcAB", k=draw.randint(0, 3))) for _ in range(draw.randint(1, 3))
    ]
    dots = "" if rest is None else "..."
    inputs = [floats(*rest or [], *[sizes[letter] for letter in term]) for term in terms]
    letters = sorted(set("".join(terms)))
    output = "".join(draw.sample(letters, draw.randint(0, len(letters))))
    ending = draw.choice(["", f"->{dots}{output}", f" -> {output}{dots}"])
    equation = ", ".join(dots + term for term in terms) + ending
    return Call("Einsum", inputs, {"equation": equation})


def matrices(draw):
    side = draw.size()
    return draw.choice(
        [
            Call("Det", [floats(*draw.shape(0, 2), side, side)]),
            Call("EyeLike", [floats(*draw.sizes(2))], {"dtype": draw.maybe(7)}),
            Call("Trilu", [floats(*draw.shape(2, 4))]),
        ]
    )


def dft(draw):
    shape, is_one_sided, is_inverse = draw.shape(1, 3), draw.flag(), draw.flag()
    data = floats(*shape, 1 + (is_inverse if is_one_sided else draw.flag()))
    length, axis = draw.maybe(fixed(draw.size())), draw.randrange(len(shape))
    axis = draw.choice([axis, axis - data.ndim, None])
    attributes = {"onesided": is_one_sided, "inverse": is_inverse}
    if draw.flag():
        return Call("DFT", [data, length], attributes | {"axis": axis}, 17)
    return Call("DFT", [data, length, None if axis is None else fixed(axis)], attributes, 20)


def stft(draw):
    length, step = draw.counts(2, 1, 4)
    signal = floats(*draw.sizes(2), *draw.choice([[], [1], [1], [2]]))
    inputs = [signal, fixed(step), draw.maybe(floats(length)), draw.maybe(fixed(length))]
    return Call("STFT", inputs, {"onesided": draw.maybe(draw.flag())}, 17)


def signal_windows(draw):
    if draw.flag():
        op_type = draw.choice(["BlackmanWindow", "HammingWindow", "HannWindow"])
        return Call(op_type, [fixed(draw.size())])
    edges = [fixed(0, np.float32), fixed(2000, np.float32)]
    return Call("MelWeightMatrix", [*map(fixed, draw.sizes(2)), fixed(8000), *edges])


def sampling(draw):
    data = floats(*draw.shape())
    return draw.choice(
        [
            Call(draw.choice(["RandomNormal", "RandomUniform"]), [], {"shape": draw.shape(1, 3)}),
            Call(draw.choice(["RandomNormalLike", "RandomUniformLike", "Bernoulli"]), [data]),
            Call("Multinomial", [floats(*draw.sizes(2))], {"sample_size": draw.size()}),
            Call("Dropout", [data], {}, draw.choice([10, 13]), draw.randint(1, 2)),
        ]
    )


def top_k(draw):
    data = floats(*draw.shape(1, 3))
    axis = draw.axis(data.ndim)
    count = draw.randint(0, data.shape[axis])
    if draw.flag():
        return Call("TopK", [data], {"axis": axis, "k": count}, 9, 2)
    return Call("TopK", [data, fixed([count])], {"axis": axis}, draw.choice([10, 11]), 2)


def selection(draw):
    data = floats(*draw.shape(0, 3))
    axis, flags = draw.maybe(draw.axis(data.ndim)), fixed(draw.counts(draw.size(), 0, 1), bool)
    batch, count = draw.sizes(2)
    return draw.choice(
        [
            Call("NonZero", [draw.choice([data, flags])]),
            Call("Compress", [data, flags], {"axis": axis}, draw.choice([9, 11])),
            Call("Unique", [data], {"axis": axis}, 11, 4),
            Call(
                "NonMaxSuppression", [floats(batch, count, 4), floats(batch, 2, count), fixed([2])]
            ),
            Call("ReverseSequence", [floats(count, batch, 2), zeros(np.int64, batch)]),
        ]
    )


def one_hot(draw):
    indices = zeros(np.int64, *draw.shape(0, 3))
    depth = draw.choice([fixed(draw.size()), fixed([draw.size()]), fixed(2.6, np.float32)])
    attributes = {"axis": draw.axis(indices.ndim + 1)}
    return Call("OneHot", [indices, depth, Fixed(floats(2))], attributes, draw.choice([9, 11]))


def strings(draw):
    def words(*shape):
        return np.full(shape, "a b", object)

    shape = draw.shape(0, 3)
    row = words(*draw.choice([[], [1]]), draw.size())
    counting = {
        **{"mode": "TF", "min_gram_length": 1, "max_gram_length": 1, "max_skip_count": 0},
        **{"ngram_counts": [0], "pool_int64s": [0, 1], "ngram_indexes": draw.counts(2, 0, 5)},
    }
    return draw.choice(
        [
            Call("RegexFullMatch", [words(*shape)], {"pattern": "a"}),
            Call("StringConcat", [words(*shape), words(*shape[1:])]),
            Call("StringSplit", [words(*shape)], outputs=2),
            Call("StringNormalizer", [row], {"stopwords": draw.maybe(["a b"]), "locale": "C"}),
            Call("TfIdfVectorizer", [zeros(np.int64, *draw.shape(1, 2))], counting),
        ]
    )


def _sequence(draw, shape, depth):
    def tensor():
        return floats(draw.choice([shape[0], draw.size()]), *shape[1:])

    def position():
        return draw.choice([None, fixed(draw.randint(-2, 2)), zeros(np.int64)])

    if depth and draw.flag():
        earlier = _sequence(draw, shape, depth - 1)
        if draw.flag():
            return Call("SequenceErase", [earlier, position()])
        return Call("SequenceInsert", [earlier, tensor(), position()])
    axis = draw.axis(len(shape))
    first = draw.randint(0, shape[axis])
    parts = np.array([first, shape[axis] - first])
    split = draw.choice([None, fixed(draw.randint(1, 3)), Fixed(parts), parts, np.array(2)])
    splitting = {"axis": axis, "keepdims": draw.flag()}
    return draw.choice(
        [
            Call("SequenceConstruct", [tensor() for _ in range(draw.randint(1, 3))]),
            Call("SplitToSequence", [floats(*shape), split], splitting),
            Call("SequenceInsert", [Call("SequenceEmpty", []), tensor()]),
        ]
    )


def sequences(draw):
    shape = draw.shape(1, 3)
    sequence = _sequence(draw, shape, 3)
    joining = {"axis": draw.choice([0, draw.axis(len(shape))]), "new_axis": draw.flag()}
    position = draw.choice([fixed(draw.randint(-2, 1)), zeros(np.int64)])
    length = Call("Unsqueeze", [Call("SequenceLength", [sequence]), fixed([0])])
    return draw.choice(
        [
            Call("SequenceAt", [sequence, position]),
            Call("ConcatFromSequence", [sequence], joining),
            Call("ConstantOfShape", [length]),
        ]
    )


def optionals(draw):
    shape = draw.shape(1, 3)
    if draw.flag():
        held = Call("OptionalGetElement", [Call("Optional", [_sequence(draw, shape, 0)])])
        return Call("SequenceAt", [held, fixed(0)])
    op_type = draw.choice(["OptionalGetElement", "OptionalHasElement"])
    return Call(op_type, [draw.choice([floats(*shape), Call("Optional", [floats(*shape)])])])


def _classical(op_type, inputs, outputs=1, **attributes):
    return Call(op_type, inputs, attributes, 3, outputs, "ai.onnx.ml")


def features(draw):
    data, count = floats(*draw.shape(1, 3)), draw.randint(1, 3)
    numbers, labels = list(range(count)), data.astype(np.int64)
    return draw.choice(
        [
            _classical("ArrayFeatureExtractor", [data, zeros(np.int64, *draw.shape(0, 2))]),
            _classical(draw.choice(["Binarizer", "Normalizer"]), [data]),
            _classical("Scaler", [data], scale=[1.0], offset=[0.0]),
            _classical("Imputer", [data], imputed_value_floats=[1.0]),
            _classical("LabelEncoder", [labels], keys_int64s=[1], values_floats=[2.0]),
            _classical("CategoryMapper", [labels], cats_int64s=[1], cats_strings=["a"]),
            _classical("OneHotEncoder", [labels], cats_int64s=numbers),
            _classical("FeatureVectorizer", [data, data], inputdimensions=draw.counts(2)),
        ]
    )


def _stump(prefix, targets):
    return {
        **{
            f"nodes_{each}ids": [0] for each in ["tree", "node", "feature", "truenode", "falsenode"]
        },
        **{"nodes_modes": ["LEAF"], "nodes_values": [0.0], f"{prefix}_ids": list(range(targets))},
        **{f"{prefix}_{each}ids": [0] * targets for each in ["tree", "node"]},
        f"{prefix}_weights": [1.0] * targets,
    }


def predictors(draw):
    data, count = floats(*draw.shape(0, 1), 2), draw.randint(1, 4)
    labels, pairs = list(range(max(count, 2))), max(count * (count - 1) // 2, 1)
    linear = {"coefficients": [1.0] * 2 * count, "intercepts": [0.0] * count}
    odds = draw.maybe([1.0] * pairs)
    machine = {
        **{"classlabels_ints": labels, "rho": [0.0] * pairs, "prob_a": odds, "prob_b": odds},
        **{"vectors_per_class": [1] * len(labels), "support_vectors": [1.0] * 2 * len(labels)},
        **{"coefficients": [1.0] * len(labels) * (len(labels) - 1), "kernel_params": [1.0] * 3},
    }
    kernel = {"rho": [0.0], "kernel_params": [1.0] * 3}
    forest = {"classlabels_int64s": labels, **_stump("class", count)}
    return draw.choice(
        [
            _classical("LinearRegressor", [data], targets=count, **linear),
            _classical("LinearClassifier", [data], 2, classlabels_ints=labels, **linear),
            _classical("SVMRegressor", [data], coefficients=[1.0] * 2, **kernel),
            _classical("SVMClassifier", [data], 2, **machine),
            _classical("TreeEnsembleRegressor", [data], n_targets=count, **_stump("target", count)),
            _classical("TreeEnsembleClassifier", [data], 2, **forest),
        ]
    )


MAKERS = [
    *[einsum, matrices, dft, stft, signal_windows, sampling, top_k, selection, one_hot, strings],
    *[sequences, optionals, features, predictors],
]
