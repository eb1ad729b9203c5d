"""What ONNX's schemas do not state. Generation fails on anything that this table leaves open."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from .model import Source

OLDEST_OPSET = 7

REVIEWED = {"": 29, "ai.onnx.ml": 5, "ai.onnx.preview": 1, "ai.onnx.preview.training": 1}
"""The newest opsets whose changes were read into this table."""


@dataclass(frozen=True)
class Change:
    """How some operators differed from their newest schema, in the opsets `before` one."""

    operators: str
    before: int
    since: int = 0
    did: Mapping[str, object] = field(default_factory=dict)
    """Attributes that did not exist, with what was done, where that is not today's default."""
    moved: Mapping[str, str] = field(default_factory=dict)
    """Inputs, each with the attribute that held its value."""
    neutral: Mapping[str, object] = field(default_factory=dict)
    """Values that stand for no input, where the input was required or did not exist."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """Today's names of inputs, by their old ones."""
    spelled: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For an attribute, the old spellings of today's strings."""
    unavailable: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For an attribute, the strings that did not exist."""
    rule: str = ""
    """What needs code: a name in `onnx_typed._ops.quirks.QUIRKS`."""
    covers: str = ""
    """The old attributes and inputs, and the changed defaults, that are accounted for."""


_SOFTMAX = "Softmax LogSoftmax Hardmax"
_REDUCE = (
    "ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd"
    " ReduceSumSquare"
)
_QUANTIZE = "QuantizeLinear DequantizeLinear"
_SCATTER = "ScatterElements ScatterND"
_RESIZE_10 = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}

CHANGES = (
    # An input was an attribute.
    Change(_REDUCE, 18, moved={"axes": "axes"}, rule="empty_axes"),
    Change("ReduceSum", 13, moved={"axes": "axes"}, rule="empty_axes"),
    Change("Squeeze Unsqueeze", 13, moved={"axes": "axes"}),
    Change("Split", 13, moved={"split": "split"}),
    Change("Slice", 10, moved={"starts": "starts", "ends": "ends", "axes": "axes"}),
    Change("Clip", 11, moved={"min": "min", "max": "max"}, rule="float32_bounds"),
    Change("TopK", 10, moved={"K": "k"}),
    Change("Dropout", 12, moved={"ratio": "ratio"}),
    Change("DFT", 20, moved={"axis": "axis"}, rule="dft_axis"),
    Change("Upsample", 9, moved={"scales": "scales"}),
    Change("Pad", 11, moved={"pads": "pads", "constant_value": "value"}),
    # An input was required, or did not exist.
    Change("Gemm", 11, neutral={"C": 0}),
    Change("Resize", 13, since=11, neutral={"roi": (), "scales": ()}),
    Change("Resize", 11, neutral={"roi": ()}),
    Change("Slice", 10, neutral={"steps": 1}),
    Change("Dropout", 12, neutral={"training_mode": False}),
    Change("OptionalHasElement", 18, covers="input"),
    Change("Resize", 11, covers="scales"),
    # The old behaviour is not today's default.
    Change(_SOFTMAX, 13, rule="flattens", covers="axis"),
    Change("Resize", 11, did=_RESIZE_10, rule="nearest_rounding"),
    Change("Resize", 13, since=11, rule="dropped_coordinates"),
    Change("RoiAlign", 16, did={"coordinate_transformation_mode": "output_half_pixel"}),
    Change("HammingWindow", 29, did={"alpha": 25 / 46, "beta": 21 / 46}),
    Change("GroupNormalization", 21, rule="scale_for_each_group"),
    Change("Scan", 9, rule="batched_scan", covers="sequence_lens directions"),
    Change("LabelEncoder", 2, rule="class_list", covers="classes_strings"),
    Change("BatchNormalization", 9, rule="spatial", covers="spatial"),
    Change("OneHot", 11, rule="negative_indices"),
    Change("ConvTranspose", 11, rule="odd_padding"),
    Change("AveragePool MaxPool", 22, since=10, rule="window_in_padding"),
    Change("LpPool", 22, since=18, rule="window_in_padding"),
    Change("Cast CastLike", 24, since=19, rule="infinity_to_nan"),
    Change("LabelEncoder", 4, since=2, rule="nan_keys"),
    Change("MeanVarianceNormalization", 29, rule="narrow_variance"),
    # Other names and forms.
    Change(
        "GridSample",
        20,
        spelled={"mode": {"linear": "bilinear", "cubic": "bicubic"}},
        rule="images_only",
        covers="mode",
    ),
    Change(
        "BatchNormalization",
        14,
        renamed={"mean": "input_mean", "var": "input_var"},
        rule="trains_by_outputs",
    ),
    Change("Split", 18, rule="splits_by_outputs"),
    Change("MeanVarianceNormalization", 29, rule="explicit_axes"),
    # Less was allowed.
    Change("Pad", 19, unavailable={"mode": ("wrap",)}),
    Change("Resize", 11, unavailable={"mode": ("cubic",)}),
    Change("Resize", 19, unavailable={"coordinate_transformation_mode": ("half_pixel_symmetric",)}),
    Change(_SCATTER, 18, unavailable={"reduction": ("max", "min")}),
    Change(_SCATTER, 29, unavailable={"reduction": ("mean",)}),
    Change(_QUANTIZE, 13, rule="one_scale"),
    Change("Gemm", 29, rule="matrices_only"),
    Change("Max Mean Min Sum", 8, rule="no_broadcast"),
    Change("Mod", 28, rule="floats_need_fmod"),
    Change("Attention", 24, rule="whole_mask"),
    Change("Concat Flatten Slice Squeeze Unsqueeze Scan", 11, rule="axes_from_the_front"),
)

FLAGS = frozenset(
    """
    align_corners allowzero antialias ceil_mode center_point_box count_include_pad detect_negative
    detect_positive exclude_outside exclusive fmod input_forget interleaved inverse
    is_case_sensitive is_causal keepdims largest linear_before_reset multi_class new_axis
    noop_with_empty_axes one_class onesided periodic reverse saturate select_last_index sorted
    training_mode transA transB upper zeros
    """.split()  # noqa: SIM905
)
"""Integer attributes that are on or off."""

ELEMENT_TYPES = frozenset(
    """
    dtype output_datatype output_dtype output_type precision softmax_precision stash_type to
    """.split()  # noqa: SIM905
)
"""Integer attributes that name an element type."""

_GGUF = """
    q4_0 q4_1 q5_0 q5_1 q8_0 q8_1 q2_k q3_k q4_k q5_k q6_k q8_k iq2_xxs iq2_xs iq3_xxs iq1_s iq4_nl
    iq3_s iq2_s iq4_xs iq1_m tq1_0 tq2_0 mxfp4 nvfp4 q1_0 q2_0
"""
ANY_TEXT = ""

STRINGS = {
    "approximate": "none tanh",
    "auto_pad": "NOTSET SAME_UPPER SAME_LOWER VALID",
    "default_string": ANY_TEXT,
    "direction": "forward reverse bidirectional",
    "kernel_type": "LINEAR POLY RBF SIGMOID",
    "post_transform": "NONE SOFTMAX LOGISTIC SOFTMAX_ZERO PROBIT",
    "round_mode": "up down nearest",
    "BitShift.direction": "LEFT RIGHT",
    "CastMap.cast_to": "TO_FLOAT TO_STRING TO_INT64",
    "CastMap.map_form": "DENSE SPARSE",
    "CausalConvWithState.activation": "none silu swish",
    "Constant.value_string": ANY_TEXT,
    "DepthToSpace.mode": "DCR CRD",
    "DequantizePacked.format": " ".join(f"gguf:{name}" for name in _GGUF.split()),
    "Einsum.equation": ANY_TEXT,
    "Gradient.y": ANY_TEXT,
    "GridSample.mode": "linear nearest cubic",
    "GridSample.padding_mode": "zeros border reflection",
    "ImageDecoder.pixel_format": "RGB BGR Grayscale",
    "LinearAttention.update_rule": "linear gated delta gated_delta",
    "Momentum.mode": "standard nesterov",
    "NegativeLogLikelihoodLoss.reduction": "none sum mean",
    "Normalizer.norm": "MAX L1 L2",
    "Pad.mode": "constant reflect edge wrap",
    "RegexFullMatch.pattern": ANY_TEXT,
    "Resize.coordinate_transformation_mode": (
        "half_pixel half_pixel_symmetric pytorch_half_pixel align_corners asymmetric"
        " tf_crop_and_resize"
    ),
    "Resize.keep_aspect_ratio_policy": "stretch not_larger not_smaller",
    "Resize.mode": "nearest linear cubic",
    "Resize.nearest_mode": "round_prefer_floor round_prefer_ceil floor ceil",
    "RoiAlign.coordinate_transformation_mode": "half_pixel output_half_pixel",
    "RoiAlign.mode": "avg max",
    "ScatterElements.reduction": "none add mul max min mean",
    "ScatterND.reduction": "none add mul max min mean",
    "SoftmaxCrossEntropyLoss.reduction": "none sum mean",
    "SpaceToDepth.mode": "DCR CRD",
    "StringNormalizer.case_change_action": "NONE LOWER UPPER",
    "StringNormalizer.locale": ANY_TEXT,
    "StringSplit.delimiter": ANY_TEXT,
    "TensorScatter.mode": "linear circular",
    "TfIdfVectorizer.mode": "TF IDF TFIDF",
    "TreeEnsembleRegressor.aggregate_function": "SUM AVERAGE MIN MAX",
    "Upsample.mode": "nearest linear",
}
"""What a string attribute can be, by `Operator.attribute`, or else by `attribute`."""


def _named_by(attribute: str, otherwise: str = "") -> tuple[Source, ...]:
    return (Source(attribute), *([Source(like=otherwise)] if otherwise else []))


def _if_written(**types: str) -> tuple[Source, ...]:
    return tuple(Source(attribute, type=type) for attribute, type in types.items())


_LABELS = (*_if_written(classlabels_strings="string"), Source(type="int64"))

OUTPUT_TYPES: dict[str, dict[str, tuple[Source, ...]]] = {
    "Bernoulli": {"T2": _named_by("dtype", "input")},
    "BitCast": {"T2": _named_by("to")},
    "BlackmanWindow": {"T2": _named_by("output_datatype")},
    "Cast": {"T2": _named_by("to")},
    "CastMap": {
        "T2": (
            Source("cast_to", equals="TO_STRING", type="string"),
            Source("cast_to", equals="TO_INT64", type="int64"),
            Source(type="float32"),
        )
    },
    "CategoryMapper": {
        "T2": (
            Source(like="X", equals="string", type="int64"),
            Source(like="X", equals="int64", type="string"),
        )
    },
    "ConcatFromSequence": {"T": (Source(like="input_sequence", inner=True),)},
    "Constant": {
        "T": (
            Source("value"),
            Source("sparse_value"),
            *_if_written(value_float="float32", value_floats="float32", value_int="int64"),
            *_if_written(value_ints="int64", value_string="string", value_strings="string"),
        )
    },
    "ConstantOfShape": {"T2": (Source("value"), Source(type="float32"))},
    "DequantizeLinear": {"T3": _named_by("output_dtype", "x_scale")},
    "DequantizePacked": {"T": _named_by("output_dtype")},
    "DictVectorizer": {"T2": (Source(like="X", inner=True),)},
    "EyeLike": {"T2": _named_by("dtype", "input")},
    "HammingWindow": {"T2": _named_by("output_datatype")},
    "HannWindow": {"T2": _named_by("output_datatype")},
    "LabelEncoder": {
        "T2": (
            Source("values_tensor"),
            *_if_written(values_strings="string", values_int64s="int64", values_floats="float32"),
        )
    },
    "LayerNormalization": {"U": _named_by("stash_type")},
    "LinearAttention": {"S": (Source(like="query"),)},
    "LinearClassifier": {"T2": _LABELS},
    "MelWeightMatrix": {"T3": _named_by("output_datatype")},
    "Multinomial": {"T2": _named_by("dtype")},
    "Optional": {"O": (Source(like="input", wrap="optional"), Source("type", wrap="optional"))},
    "OptionalGetElement": {"V": (Source(like="input", inner=True),)},
    "Pack": {"TStorage": _named_by("output_type")},
    "QuantizeLinear": {"T3": (Source("output_dtype"), Source(type="uint8"))},
    "RandomNormal": {"T": _named_by("dtype")},
    "RandomNormalLike": {"T2": _named_by("dtype", "input")},
    "RandomUniform": {"T": _named_by("dtype")},
    "RandomUniformLike": {"T2": _named_by("dtype", "input")},
    "SVMClassifier": {"T2": _LABELS},
    "SequenceAt": {"T": (Source(like="input_sequence", inner=True),)},
    "SequenceConstruct": {"S": (Source(like="inputs", wrap="seq"),)},
    "SequenceEmpty": {"S": (Source("dtype", wrap="seq"), Source(type="seq(float32)"))},
    "SplitToSequence": {"S": (Source(like="input", wrap="seq"),)},
    "TreeEnsembleClassifier": {"T2": _LABELS},
    "ZipMap": {
        "T": (
            *_if_written(classlabels_strings="seq(map(string,float32))"),
            Source(type="seq(map(int64,float32))"),
        )
    },
}
"""For a type variable that no input need settle, where its type is found. The first that applies
wins."""

VARIADIC_OUTPUTS = frozenset(
    ["Adagrad", "Adam", "Gradient", "If", "Loop", "Momentum", "Scan", "SequenceMap", "Split"]
)
BODIES = frozenset(["FlexAttention", "If", "Loop", "Scan", "SequenceMap"])
"""`onnx_typed._ops` has the outputs of the former, and the bodies of the latter in `control`."""

ALIKE = {
    **dict.fromkeys(["Adagrad", "Adam", "Momentum"], "R inputs"),
    "Attention": "Q K V attn_mask",
    "BatchNormalization": "X scale B input_mean input_var",
    "ConvInteger": "x w",
    "GridSample": "X grid",
    "LinearAttention": "query past_state",
    "MatMulInteger": "A B",
    "Pow": "X Y",
    "QLinearConv": "x w y_zero_point",
    "QLinearMatMul": "a b y_zero_point",
    "QuantizeLinear": "x y_scale",
    "RMSNormalization": "X scale",
    "SequenceInsert": "input_sequence tensor",
}
"""Inputs whose types may differ, but where a number should still take another's type. Indices,
sizes and settings, such as Dropout's ratio, have nothing to do with the data's type."""

UNROUNDED = {"Cast": "input", "CastLike": "input"}
"""Inputs that the operator itself rounds, so that a number must reach it whole."""

VECTORS = {
    **dict.fromkeys([*_REDUCE.split(), "ReduceSum", "Squeeze", "Unsqueeze", "Pad"], ("axes",)),
    "ConstantOfShape": ("input", "value"),
    "Expand": ("shape",),
    "LabelEncoder": ("default_tensor",),
    "Reshape": ("shape",),
    "Slice": ("starts", "ends", "axes", "steps"),
    "Tile": ("repeats",),
    "TopK": ("K",),
}
"""Inputs and attributes that must have one dimension, where a number stands for a list of one."""

ONE_OF = {
    "Constant": (
        "value sparse_value value_float value_floats value_int value_ints"
        " value_string value_strings"
    ),
    "Optional": "input type",
    "Resize": "scales sizes",
}
"""Optional inputs and attributes, of which one is needed."""

COUNTING_OUTPUTS = frozenset(["BatchNormalization"])
"""Operators that compute something else if an optional output is left out."""
