# Written by onnx_ops_codegen. Do not edit: run `make generate`.
"""Each operator's attributes, and its form in each opset. `Schema` and `Form` explain them."""

from onnx_typed._ops.schema import Declared, Form, Schema, Source, optional, seq

NEWEST_OPSETS = {"": 29, "ai.onnx.ml": 5, "ai.onnx.preview": 1, "ai.onnx.preview.training": 1}

FLOATS = ("float16", "float32", "float64")
INTS = ("int8", "int16", "int32", "int64")
UINTS = ("uint8", "uint16", "uint32", "uint64")
COMPLEX = ("complex64", "complex128")
FLOAT8 = ("float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz")

Abs = Schema(
    "",
    "Abs",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

Acos = Schema(
    "",
    "Acos",
    Form(7, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Acosh = Schema(
    "",
    "Acosh",
    Form(9, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Adagrad = Schema(
    "ai.onnx.preview.training",
    "Adagrad",
    Form(
        1,
        "R:T1 T:T2 inputs**:T3",
        "outputs**:T3",
        {"T1": ("float32", "float64"), "T2": ("int64",), "T3": ("float32", "float64")},
    ),
    attributes={
        "decay_factor": Declared("float", 0.0),
        "epsilon": Declared("float", 1e-06),
        "norm_coefficient": Declared("float", 0.0),
    },
    alike=("R", "inputs"),
)

Adam = Schema(
    "ai.onnx.preview.training",
    "Adam",
    Form(
        1,
        "R:T1 T:T2 inputs**:T3",
        "outputs**:T3",
        {"T1": ("float32", "float64"), "T2": ("int64",), "T3": ("float32", "float64")},
    ),
    attributes={
        "alpha": Declared("float", 0.9),
        "beta": Declared("float", 0.999),
        "epsilon": Declared("float", 1e-06),
        "norm_coefficient": Declared("float", 0.0),
        "norm_coefficient_post": Declared("float", 0.0),
    },
    alike=("R", "inputs"),
)

Add = Schema(
    "",
    "Add",
    Form(7, "A:T B:T", "C:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
    Form(13, "A:T B:T", "C:T", {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")}),
    Form(14, "A:T B:T", "C:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

AffineGrid = Schema(
    "",
    "AffineGrid",
    Form(20, "theta:T1 size:T2", "grid:T1", {"T1": (*FLOATS, "bfloat16"), "T2": ("int64",)}),
    attributes={"align_corners": Declared("flag", 0)},
)

And = Schema(
    "",
    "And",
    Form(7, "A:T B:T", "C:T1", {"T": ("bool",), "T1": ("bool",)}),
)

ArgMax = Schema(
    "",
    "ArgMax",
    Form(
        1,
        "data:T",
        "reduced:int64",
        {"T": (*FLOATS, *INTS, *UINTS)},
        lacks={"select_last_index": 0},
    ),
    Form(
        11,
        "data:T",
        "reduced:int64",
        {"T": (*FLOATS, *INTS, *UINTS)},
        lacks={"select_last_index": 0},
    ),
    Form(12, "data:T", "reduced:int64", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "data:T", "reduced:int64", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
    attributes={
        "axis": Declared("int", 0),
        "keepdims": Declared("flag", 1),
        "select_last_index": Declared("flag", 0),
    },
)

ArgMin = Schema(
    "",
    "ArgMin",
    Form(
        1,
        "data:T",
        "reduced:int64",
        {"T": (*FLOATS, *INTS, *UINTS)},
        lacks={"select_last_index": 0},
    ),
    Form(
        11,
        "data:T",
        "reduced:int64",
        {"T": (*FLOATS, *INTS, *UINTS)},
        lacks={"select_last_index": 0},
    ),
    Form(12, "data:T", "reduced:int64", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "data:T", "reduced:int64", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
    attributes={
        "axis": Declared("int", 0),
        "keepdims": Declared("flag", 1),
        "select_last_index": Declared("flag", 0),
    },
)

ArrayFeatureExtractor = Schema(
    "ai.onnx.ml",
    "ArrayFeatureExtractor",
    Form(1, "X:T Y:int64", "Z:T", {"T": ("float32", "float64", "int32", "int64", "string")}),
)

Asin = Schema(
    "",
    "Asin",
    Form(7, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Asinh = Schema(
    "",
    "Asinh",
    Form(9, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Atan = Schema(
    "",
    "Atan",
    Form(7, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Atanh = Schema(
    "",
    "Atanh",
    Form(9, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Attention = Schema(
    "",
    "Attention",
    Form(
        23,
        "Q:T1 K:T1 V:T2 attn_mask?:U past_key?:T1 past_value?:T2",
        "Y:T1 present_key?:T1 present_value?:T2 qk_matmul_output?:T1",
        {
            "T1": (*FLOATS, "bfloat16"),
            "T2": (*FLOATS, "bfloat16"),
            "U": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool"),
        },
        lacks={"left_window_size": -1, "right_window_size": -1},
        rules=("whole_mask",),
    ),
    Form(
        24,
        "Q:T1 K:T1 V:T2 attn_mask?:U past_key?:T1 past_value?:T2 nonpad_kv_seqlen?:int64",
        "Y:T1 present_key?:T1 present_value?:T2 qk_matmul_output?:T1",
        {
            "T1": (*FLOATS, "bfloat16"),
            "T2": (*FLOATS, "bfloat16"),
            "U": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool"),
        },
        lacks={"left_window_size": -1, "right_window_size": -1},
    ),
    Form(
        25,
        "Q:T1 K:T1 V:T2 attn_mask?:U past_key?:T1 past_value?:T2 nonpad_kv_seqlen?:int64",
        "Y:T1 present_key?:T1 present_value?:T2 qk_matmul_output?:T1",
        {
            "T1": (*FLOATS, "bfloat16"),
            "T2": (*FLOATS, "bfloat16"),
            "U": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool"),
        },
    ),
    attributes={
        "is_causal": Declared("flag", 0),
        "kv_num_heads": Declared("int"),
        "left_window_size": Declared("int", -1),
        "q_num_heads": Declared("int"),
        "qk_matmul_output_mode": Declared("int", 0),
        "right_window_size": Declared("int", -1),
        "scale": Declared("float"),
        "softcap": Declared("float", 0.0),
        "softmax_precision": Declared("dtype"),
    },
    alike=("Q", "K", "V", "attn_mask"),
)

AveragePool = Schema(
    "",
    "AveragePool",
    Form(7, "X:T", "Y:T", {"T": (*FLOATS,)}, lacks={"ceil_mode": 0, "dilations": None}),
    Form(
        10, "X:T", "Y:T", {"T": (*FLOATS,)}, lacks={"dilations": None}, rules=("window_in_padding",)
    ),
    Form(
        11, "X:T", "Y:T", {"T": (*FLOATS,)}, lacks={"dilations": None}, rules=("window_in_padding",)
    ),
    Form(19, "X:T", "Y:T", {"T": (*FLOATS,)}, rules=("window_in_padding",)),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "auto_pad": Declared(
            "string", "NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
        ),
        "ceil_mode": Declared("flag", 0),
        "count_include_pad": Declared("flag", 0),
        "dilations": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

BatchNormalization = Schema(
    "",
    "BatchNormalization",
    Form(
        7,
        "X:T scale:T B:T input_mean:T input_var:T",
        "Y:T mean?:T var?:T saved_mean?:T saved_var?:T",
        {"T": (*FLOATS,)},
        lacks={"training_mode": 0},
        rules=("spatial", "trains_by_outputs"),
    ),
    Form(
        9,
        "X:T scale:T B:T input_mean:T input_var:T",
        "Y:T mean?:T var?:T saved_mean?:T saved_var?:T",
        {"T": (*FLOATS,)},
        lacks={"training_mode": 0},
        rules=("trains_by_outputs",),
    ),
    Form(
        14,
        "X:T scale:T B:T input_mean:U input_var:U",
        "Y:T running_mean?:U running_var?:U",
        {"T": (*FLOATS, "bfloat16"), "U": (*FLOATS, "bfloat16")},
    ),
    Form(
        15,
        "X:T scale:T1 B:T1 input_mean:T2 input_var:T2",
        "Y:T running_mean?:T2 running_var?:T2",
        {"T": (*FLOATS, "bfloat16"), "T1": (*FLOATS, "bfloat16"), "T2": (*FLOATS, "bfloat16")},
    ),
    attributes={
        "epsilon": Declared("float", 1e-05),
        "momentum": Declared("float", 0.9),
        "training_mode": Declared("flag", 0),
    },
    alike=("X", "scale", "B", "input_mean", "input_var"),
    counts_outputs=True,
)

Bernoulli = Schema(
    "",
    "Bernoulli",
    Form(
        15,
        "input:T1",
        "output:T2",
        {"T1": (*FLOATS,), "T2": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool")},
    ),
    Form(
        22,
        "input:T1",
        "output:T2",
        {"T1": (*FLOATS, "bfloat16"), "T2": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool")},
    ),
    attributes={"dtype": Declared("dtype"), "seed": Declared("float")},
    sources={"T2": (Source(attribute="dtype"), Source(like="input"))},
)

Binarizer = Schema(
    "ai.onnx.ml",
    "Binarizer",
    Form(1, "X:T", "Y:T", {"T": ("float32", "float64", "int32", "int64")}),
    attributes={"threshold": Declared("float", 0.0)},
)

BitCast = Schema(
    "",
    "BitCast",
    Form(
        26,
        "input:T1",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "uint2",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "uint2",
                "uint4",
            ),
        },
    ),
    attributes={"to": Declared("dtype", required=True)},
    sources={"T2": (Source(attribute="to"),)},
)

BitShift = Schema(
    "",
    "BitShift",
    Form(11, "X:T Y:T", "Z:T", {"T": (*UINTS,)}),
    Form(28, "X:T Y:T", "Z:T", {"T": (*INTS, *UINTS)}),
    attributes={"direction": Declared("string", required=True, choices=("LEFT", "RIGHT"))},
)

BitwiseAnd = Schema(
    "",
    "BitwiseAnd",
    Form(18, "A:T B:T", "C:T", {"T": (*INTS, *UINTS)}),
)

BitwiseNot = Schema(
    "",
    "BitwiseNot",
    Form(18, "X:T", "Y:T", {"T": (*INTS, *UINTS)}),
)

BitwiseOr = Schema(
    "",
    "BitwiseOr",
    Form(18, "A:T B:T", "C:T", {"T": (*INTS, *UINTS)}),
)

BitwiseXor = Schema(
    "",
    "BitwiseXor",
    Form(18, "A:T B:T", "C:T", {"T": (*INTS, *UINTS)}),
)

BlackmanWindow = Schema(
    "",
    "BlackmanWindow",
    Form(
        17,
        "size:T1",
        "output:T2",
        {"T1": ("int32", "int64"), "T2": (*FLOATS, *INTS, *UINTS, "bfloat16")},
    ),
    attributes={"output_datatype": Declared("dtype", 1), "periodic": Declared("flag", 1)},
    sources={"T2": (Source(attribute="output_datatype"),)},
)

Cast = Schema(
    "",
    "Cast",
    Form(
        6,
        "input:T1",
        "output:T2",
        {"T1": (*FLOATS, *INTS, *UINTS, "bool"), "T2": (*FLOATS, *INTS, *UINTS, "bool")},
        lacks={"round_mode": "up", "saturate": 1},
    ),
    Form(
        9,
        "input:T1",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, "bool", "string"),
            "T2": (*FLOATS, *INTS, *UINTS, "bool", "string"),
        },
        lacks={"round_mode": "up", "saturate": 1},
    ),
    Form(
        13,
        "input:T1",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool", "string"),
            "T2": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool", "string"),
        },
        lacks={"round_mode": "up", "saturate": 1},
    ),
    Form(
        19,
        "input:T1",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "string"),
            "T2": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "string"),
        },
        lacks={"round_mode": "up"},
        rules=("infinity_to_nan",),
    ),
    Form(
        21,
        "input:T1",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "int4", "string", "uint4"),
            "T2": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "int4", "string", "uint4"),
        },
        lacks={"round_mode": "up"},
        rules=("infinity_to_nan",),
    ),
    Form(
        23,
        "input:T1",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            ),
        },
        lacks={"round_mode": "up"},
        rules=("infinity_to_nan",),
    ),
    Form(
        24,
        "input:T1",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            ),
        },
    ),
    Form(
        25,
        "input:T1",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
        },
    ),
    Form(
        28,
        "input:T1",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
        },
    ),
    attributes={
        "to": Declared("dtype", required=True),
        "round_mode": Declared("string", "up", choices=("up", "down", "nearest")),
        "saturate": Declared("flag", 1),
    },
    sources={"T2": (Source(attribute="to"),)},
    unrounded=("input",),
)

CastLike = Schema(
    "",
    "CastLike",
    Form(
        15,
        "input:T1 target_type:T2",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool", "string"),
            "T2": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool", "string"),
        },
        lacks={"round_mode": "up", "saturate": 1},
    ),
    Form(
        19,
        "input:T1 target_type:T2",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "string"),
            "T2": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "string"),
        },
        lacks={"round_mode": "up"},
        rules=("infinity_to_nan",),
    ),
    Form(
        21,
        "input:T1 target_type:T2",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "int4", "string", "uint4"),
            "T2": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "int4", "string", "uint4"),
        },
        lacks={"round_mode": "up"},
        rules=("infinity_to_nan",),
    ),
    Form(
        23,
        "input:T1 target_type:T2",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            ),
        },
        lacks={"round_mode": "up"},
        rules=("infinity_to_nan",),
    ),
    Form(
        24,
        "input:T1 target_type:T2",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            ),
        },
    ),
    Form(
        25,
        "input:T1 target_type:T2",
        "output:T2",
        {
            "T1": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
        },
    ),
    attributes={
        "round_mode": Declared("string", "up", choices=("up", "down", "nearest")),
        "saturate": Declared("flag", 1),
    },
    unrounded=("input",),
)

CastMap = Schema(
    "ai.onnx.ml",
    "CastMap",
    Form(
        1,
        "X:T1",
        "Y:T2",
        {"T1": ("map(int64,float32)", "map(int64,string)"), "T2": ("float32", "int64", "string")},
    ),
    attributes={
        "cast_to": Declared("string", "TO_FLOAT", choices=("TO_FLOAT", "TO_STRING", "TO_INT64")),
        "map_form": Declared("string", "DENSE", choices=("DENSE", "SPARSE")),
        "max_map": Declared("int", 1),
    },
    sources={
        "T2": (
            Source(attribute="cast_to", equals="TO_STRING", type="string"),
            Source(attribute="cast_to", equals="TO_INT64", type="int64"),
            Source(type="float32"),
        )
    },
)

CategoryMapper = Schema(
    "ai.onnx.ml",
    "CategoryMapper",
    Form(1, "X:T1", "Y:T2", {"T1": ("int64", "string"), "T2": ("int64", "string")}),
    attributes={
        "cats_int64s": Declared("ints"),
        "cats_strings": Declared("strings"),
        "default_int64": Declared("int", -1),
        "default_string": Declared("string", "_Unused"),
    },
    sources={
        "T2": (
            Source(like="X", equals="string", type="int64"),
            Source(like="X", equals="int64", type="string"),
        )
    },
)

CausalConvWithState = Schema(
    "",
    "CausalConvWithState",
    Form(
        27,
        "input:T weight:T bias?:T past_state?:T",
        "output:T present_state:T",
        {"T": ("bfloat16", "float16", "float32")},
        lacks={"dilation": 1},
    ),
    Form(
        29,
        "input:T weight:T bias?:T past_state?:T",
        "output:T present_state:T",
        {"T": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "activation": Declared("string", "none", choices=("none", "silu", "swish")),
        "dilation": Declared("int", 1),
    },
)

Ceil = Schema(
    "",
    "Ceil",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

Celu = Schema(
    "",
    "Celu",
    Form(12, "X:T", "Y:T", {"T": ("float32",)}),
    Form(28, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 1.0)},
)

CenterCropPad = Schema(
    "",
    "CenterCropPad",
    Form(
        18,
        "input_data:T shape:Tind",
        "output_data:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={"axes": Declared("ints")},
)

Clip = Schema(
    "",
    "Clip",
    Form(
        6,
        "input:T",
        "output:T",
        {"T": (*FLOATS,)},
        moved={"min": ("min", "float"), "max": ("max", "float")},
        rules=("float32_bounds",),
    ),
    Form(11, "input:T min?:T max?:T", "output:T", {"T": (*FLOATS,)}),
    Form(12, "input:T min?:T max?:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "input:T min?:T max?:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

Col2Im = Schema(
    "",
    "Col2Im",
    Form(
        18,
        "input:T image_shape:int64 block_shape:int64",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={
        "dilations": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

Compress = Schema(
    "",
    "Compress",
    Form(
        9,
        "input:T condition:T1",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T1": ("bool",)},
    ),
    Form(
        11,
        "input:T condition:T1",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T1": ("bool",)},
    ),
    Form(
        28,
        "input:T condition:T1",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T1": ("bool",)},
    ),
    attributes={"axis": Declared("int")},
)

Concat = Schema(
    "",
    "Concat",
    Form(
        4,
        "inputs*:T",
        "concat_result:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        rules=("axes_from_the_front",),
    ),
    Form(
        11,
        "inputs*:T",
        "concat_result:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
    Form(
        13,
        "inputs*:T",
        "concat_result:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={"axis": Declared("int", required=True)},
)

ConcatFromSequence = Schema(
    "",
    "ConcatFromSequence",
    Form(
        11,
        "input_sequence:S",
        "concat_result:T",
        {
            "S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),),
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
        },
    ),
    attributes={"axis": Declared("int", required=True), "new_axis": Declared("flag", 0)},
    sources={"T": (Source(like="input_sequence", inner=True),)},
)

Constant = Schema(
    "",
    "Constant",
    Form(
        1,
        "",
        "output:T",
        {"T": (*FLOATS,)},
        lacks={
            "sparse_value": None,
            "value_float": None,
            "value_floats": None,
            "value_int": None,
            "value_ints": None,
            "value_string": None,
            "value_strings": None,
        },
    ),
    Form(
        9,
        "",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={
            "sparse_value": None,
            "value_float": None,
            "value_floats": None,
            "value_int": None,
            "value_ints": None,
            "value_string": None,
            "value_strings": None,
        },
    ),
    Form(
        11,
        "",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={
            "value_float": None,
            "value_floats": None,
            "value_int": None,
            "value_ints": None,
            "value_string": None,
            "value_strings": None,
        },
    ),
    Form(12, "", "output:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}),
    Form(
        13, "", "output:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")}
    ),
    Form(
        19,
        "",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, *FLOAT8, "bfloat16", "bool", "string")},
    ),
    Form(
        21,
        "",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        23,
        "",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        24,
        "",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        25,
        "",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            )
        },
    ),
    attributes={
        "sparse_value": Declared("sparse_tensor"),
        "value": Declared("tensor"),
        "value_float": Declared("float"),
        "value_floats": Declared("floats"),
        "value_int": Declared("int"),
        "value_ints": Declared("ints"),
        "value_string": Declared("string"),
        "value_strings": Declared("strings"),
    },
    sources={
        "T": (
            Source(attribute="value"),
            Source(attribute="sparse_value"),
            Source(attribute="value_float", type="float32"),
            Source(attribute="value_floats", type="float32"),
            Source(attribute="value_int", type="int64"),
            Source(attribute="value_ints", type="int64"),
            Source(attribute="value_string", type="string"),
            Source(attribute="value_strings", type="string"),
        )
    },
    one_of=(
        "value",
        "sparse_value",
        "value_float",
        "value_floats",
        "value_int",
        "value_ints",
        "value_string",
        "value_strings",
    ),
)

ConstantOfShape = Schema(
    "",
    "ConstantOfShape",
    Form(9, "input:T1", "output:T2", {"T1": ("int64",), "T2": (*FLOATS, *INTS, *UINTS, "bool")}),
    Form(
        20,
        "input:T1",
        "output:T2",
        {"T1": ("int64",), "T2": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool")},
    ),
    Form(
        21,
        "input:T1",
        "output:T2",
        {
            "T1": ("int64",),
            "T2": (*FLOATS, *INTS, *UINTS, *FLOAT8, "bfloat16", "bool", "int4", "uint4"),
        },
    ),
    Form(
        23,
        "input:T1",
        "output:T2",
        {
            "T1": ("int64",),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "uint4",
            ),
        },
    ),
    Form(
        24,
        "input:T1",
        "output:T2",
        {
            "T1": ("int64",),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "uint4",
            ),
        },
    ),
    Form(
        25,
        "input:T1",
        "output:T2",
        {
            "T1": ("int64",),
            "T2": (
                *FLOATS,
                *INTS,
                *UINTS,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "uint2",
                "uint4",
            ),
        },
    ),
    attributes={"value": Declared("tensor")},
    sources={"T2": (Source(attribute="value"), Source(type="float32"))},
    vectors=("input", "value"),
)

Conv = Schema(
    "",
    "Conv",
    Form(1, "X:T W:T B?:T", "Y:T", {"T": (*FLOATS,)}),
    Form(11, "X:T W:T B?:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T W:T B?:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "auto_pad": Declared(
            "string", "NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
        ),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

ConvInteger = Schema(
    "",
    "ConvInteger",
    Form(
        10,
        "x:T1 w:T2 x_zero_point?:T1 w_zero_point?:T2",
        "y:T3",
        {"T1": ("int8", "uint8"), "T2": ("int8", "uint8"), "T3": ("int32",)},
    ),
    attributes={
        "auto_pad": Declared(
            "string", "NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
        ),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
    alike=("x", "w"),
)

ConvTranspose = Schema(
    "",
    "ConvTranspose",
    Form(1, "X:T W:T B?:T", "Y:T", {"T": (*FLOATS,)}, rules=("odd_padding",)),
    Form(11, "X:T W:T B?:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T W:T B?:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "auto_pad": Declared(
            "string", "NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
        ),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "output_padding": Declared("ints"),
        "output_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

Cos = Schema(
    "",
    "Cos",
    Form(7, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Cosh = Schema(
    "",
    "Cosh",
    Form(9, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

CumProd = Schema(
    "",
    "CumProd",
    Form(
        26,
        "x:T axis:T2",
        "y:T",
        {
            "T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64"),
            "T2": ("int32", "int64"),
        },
    ),
    attributes={"exclusive": Declared("flag", 0), "reverse": Declared("flag", 0)},
)

CumSum = Schema(
    "",
    "CumSum",
    Form(
        11,
        "x:T axis:T2",
        "y:T",
        {
            "T": ("float32", "float64", "int32", "int64", "uint32", "uint64"),
            "T2": ("int32", "int64"),
        },
    ),
    Form(
        14,
        "x:T axis:T2",
        "y:T",
        {
            "T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64"),
            "T2": ("int32", "int64"),
        },
    ),
    attributes={"exclusive": Declared("flag", 0), "reverse": Declared("flag", 0)},
)

DFT = Schema(
    "",
    "DFT",
    Form(
        17,
        "input:T1 dft_length?:T2",
        "output:T1",
        {"T1": (*FLOATS, "bfloat16"), "T2": ("int32", "int64")},
        moved={"axis": ("axis", "int")},
        rules=("dft_axis",),
    ),
    Form(
        20,
        "input:T1 dft_length?:T2 axis?:int64",
        "output:T1",
        {"T1": (*FLOATS, "bfloat16"), "T2": ("int32", "int64")},
    ),
    attributes={"inverse": Declared("flag", 0), "onesided": Declared("flag", 0)},
)

DeformConv = Schema(
    "",
    "DeformConv",
    Form(19, "X:T W:T offset:T B?:T mask?:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T W:T offset:T B?:T mask?:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "offset_group": Declared("int", 1),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

DepthToSpace = Schema(
    "",
    "DepthToSpace",
    Form(
        1,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={"mode": "DCR"},
    ),
    Form(11, "input:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}),
    Form(
        13,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        28,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={
        "blocksize": Declared("int", required=True),
        "mode": Declared("string", "DCR", choices=("DCR", "CRD")),
    },
)

DequantizeLinear = Schema(
    "",
    "DequantizeLinear",
    Form(
        10,
        "x:T x_scale:float32 x_zero_point?:T",
        "y:float32",
        {"T": ("int32", "int8", "uint8")},
        lacks={"axis": 1, "block_size": 0, "output_dtype": 0},
        rules=("one_scale",),
    ),
    Form(
        13,
        "x:T x_scale:float32 x_zero_point?:T",
        "y:float32",
        {"T": ("int32", "int8", "uint8")},
        lacks={"block_size": 0, "output_dtype": 0},
    ),
    Form(
        19,
        "x:T1 x_scale:T2 x_zero_point?:T1",
        "y:T2",
        {"T1": (*FLOAT8, "int32", "int8", "uint8"), "T2": ("bfloat16", "float16", "float32")},
        lacks={"block_size": 0, "output_dtype": 0},
    ),
    Form(
        21,
        "x:T1 x_scale:T2 x_zero_point?:T1",
        "y:T2",
        {
            "T1": (*FLOAT8, "int16", "int32", "int4", "int8", "uint16", "uint4", "uint8"),
            "T2": ("bfloat16", "float16", "float32"),
        },
        lacks={"output_dtype": 0},
    ),
    Form(
        23,
        "x:T1 x_scale:T2 x_zero_point?:T1",
        "y:T3",
        {
            "T1": (
                *FLOAT8,
                "float4e2m1",
                "int16",
                "int32",
                "int4",
                "int8",
                "uint16",
                "uint4",
                "uint8",
            ),
            "T2": ("bfloat16", "float16", "float32"),
            "T3": ("bfloat16", "float16", "float32"),
        },
    ),
    Form(
        24,
        "x:T1 x_scale:T2 x_zero_point?:T1",
        "y:T3",
        {
            "T1": (
                *FLOAT8,
                "float4e2m1",
                "int16",
                "int32",
                "int4",
                "int8",
                "uint16",
                "uint4",
                "uint8",
            ),
            "T2": ("bfloat16", "float16", "float32", "float8e8m0"),
            "T3": ("bfloat16", "float16", "float32"),
        },
    ),
    Form(
        25,
        "x:T1 x_scale:T2 x_zero_point?:T1",
        "y:T3",
        {
            "T1": (
                *FLOAT8,
                "float4e2m1",
                "int16",
                "int2",
                "int32",
                "int4",
                "int8",
                "uint16",
                "uint2",
                "uint4",
                "uint8",
            ),
            "T2": ("bfloat16", "float16", "float32", "float8e8m0"),
            "T3": ("bfloat16", "float16", "float32"),
        },
    ),
    Form(
        28,
        "x:T1 x_scale:T2 x_zero_point?:T1",
        "y:T3",
        {
            "T1": (
                *FLOAT8,
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "int16",
                "int2",
                "int32",
                "int4",
                "int8",
                "uint16",
                "uint2",
                "uint4",
                "uint8",
            ),
            "T2": ("bfloat16", "float16", "float32", "float8e8m0"),
            "T3": ("bfloat16", "float16", "float32"),
        },
    ),
    attributes={
        "axis": Declared("int", 1),
        "block_size": Declared("int", 0),
        "output_dtype": Declared("dtype", 0),
    },
    sources={"T3": (Source(attribute="output_dtype"), Source(like="x_scale"))},
)

DequantizePacked = Schema(
    "",
    "DequantizePacked",
    Form(29, "x:uint8", "y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "format": Declared(
            "string",
            required=True,
            choices=(
                "gguf:q4_0",
                "gguf:q4_1",
                "gguf:q5_0",
                "gguf:q5_1",
                "gguf:q8_0",
                "gguf:q8_1",
                "gguf:q2_k",
                "gguf:q3_k",
                "gguf:q4_k",
                "gguf:q5_k",
                "gguf:q6_k",
                "gguf:q8_k",
                "gguf:iq2_xxs",
                "gguf:iq2_xs",
                "gguf:iq3_xxs",
                "gguf:iq1_s",
                "gguf:iq4_nl",
                "gguf:iq3_s",
                "gguf:iq2_s",
                "gguf:iq4_xs",
                "gguf:iq1_m",
                "gguf:tq1_0",
                "gguf:tq2_0",
                "gguf:mxfp4",
                "gguf:nvfp4",
                "gguf:q1_0",
                "gguf:q2_0",
            ),
        ),
        "shape": Declared("ints", required=True),
        "output_dtype": Declared("dtype", 1),
    },
    sources={"T": (Source(attribute="output_dtype"),)},
)

Det = Schema(
    "",
    "Det",
    Form(11, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

DictVectorizer = Schema(
    "ai.onnx.ml",
    "DictVectorizer",
    Form(
        1,
        "X:T1",
        "Y:T2",
        {
            "T1": (
                "map(int64,float32)",
                "map(int64,float64)",
                "map(int64,string)",
                "map(string,float32)",
                "map(string,float64)",
                "map(string,int64)",
            ),
            "T2": ("float32", "float64", "int64", "string"),
        },
    ),
    attributes={"int64_vocabulary": Declared("ints"), "string_vocabulary": Declared("strings")},
    sources={"T2": (Source(like="X", inner=True),)},
)

Div = Schema(
    "",
    "Div",
    Form(7, "A:T B:T", "C:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
    Form(13, "A:T B:T", "C:T", {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")}),
    Form(14, "A:T B:T", "C:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

Dropout = Schema(
    "",
    "Dropout",
    Form(
        7,
        "data:T",
        "output:T mask?:T",
        {"T": (*FLOATS,)},
        lacks={"seed": None},
        moved={"ratio": ("ratio", "float")},
        neutral={"training_mode": False},
    ),
    Form(
        10,
        "data:T",
        "output:T mask?:T1",
        {"T": (*FLOATS,), "T1": ("bool",)},
        lacks={"seed": None},
        moved={"ratio": ("ratio", "float")},
        neutral={"training_mode": False},
    ),
    Form(
        12,
        "data:T ratio?:T1 training_mode?:T2",
        "output:T mask?:T2",
        {"T": (*FLOATS,), "T1": (*FLOATS,), "T2": ("bool",)},
    ),
    Form(
        13,
        "data:T ratio?:T1 training_mode?:T2",
        "output:T mask?:T2",
        {"T": (*FLOATS, "bfloat16"), "T1": (*FLOATS,), "T2": ("bool",)},
    ),
    Form(
        22,
        "data:T ratio?:T1 training_mode?:T2",
        "output:T mask?:T2",
        {
            "T": (*FLOATS, *FLOAT8, "bfloat16"),
            "T1": (*FLOATS, *FLOAT8, "bfloat16"),
            "T2": ("bool",),
        },
    ),
    attributes={"seed": Declared("int")},
)

DynamicQuantizeLinear = Schema(
    "",
    "DynamicQuantizeLinear",
    Form(
        11, "x:T1", "y:T2 y_scale:float32 y_zero_point:T2", {"T1": ("float32",), "T2": ("uint8",)}
    ),
)

Einsum = Schema(
    "",
    "Einsum",
    Form(12, "Inputs*:T", "Output:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(28, "Inputs*:T", "Output:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
    attributes={"equation": Declared("string", required=True)},
)

Elu = Schema(
    "",
    "Elu",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 1.0)},
)

Equal = Schema(
    "",
    "Equal",
    Form(7, "A:T B:T", "C:T1", {"T": ("bool", "int32", "int64"), "T1": ("bool",)}),
    Form(11, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS, "bool"), "T1": ("bool",)}),
    Form(
        13, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool"), "T1": ("bool",)}
    ),
    Form(
        19,
        "A:T B:T",
        "C:T1",
        {"T": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool", "string"), "T1": ("bool",)},
    ),
)

Erf = Schema(
    "",
    "Erf",
    Form(9, "input:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Exp = Schema(
    "",
    "Exp",
    Form(6, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Expand = Schema(
    "",
    "Expand",
    Form(
        8,
        "input:T shape:int64",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
    Form(
        13,
        "input:T shape:int64",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    vectors=("shape",),
)

Expm1 = Schema(
    "",
    "Expm1",
    Form(29, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

EyeLike = Schema(
    "",
    "EyeLike",
    Form(
        9,
        "input:T1",
        "output:T2",
        {"T1": (*FLOATS, *INTS, *UINTS, "bool"), "T2": (*FLOATS, *INTS, *UINTS, "bool")},
    ),
    Form(
        22,
        "input:T1",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool"),
            "T2": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool"),
        },
    ),
    attributes={"dtype": Declared("dtype"), "k": Declared("int", 0)},
    sources={"T2": (Source(attribute="dtype"), Source(like="input"))},
)

FeatureVectorizer = Schema(
    "ai.onnx.ml",
    "FeatureVectorizer",
    Form(1, "X*:T1", "Y:float32", {"T1": ("float32", "float64", "int32", "int64")}),
    attributes={"inputdimensions": Declared("ints")},
)

Flatten = Schema(
    "",
    "Flatten",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}, rules=("axes_from_the_front",)),
    Form(
        9,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        rules=("axes_from_the_front",),
    ),
    Form(11, "input:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}),
    Form(
        13,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        21,
        "input:T",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        23,
        "input:T",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        24,
        "input:T",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        25,
        "input:T",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            )
        },
    ),
    attributes={"axis": Declared("int", 1)},
)

FlexAttention = Schema(
    "ai.onnx.preview",
    "FlexAttention",
    Form(1, "Q:T1 K:T1 V:T1", "Y:T1", {"T1": (*FLOATS, "bfloat16")}),
    attributes={
        "prob_mod": Declared("graph"),
        "scale": Declared("float"),
        "score_mod": Declared("graph"),
        "softmax_precision": Declared("dtype"),
    },
)

Floor = Schema(
    "",
    "Floor",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

GRU = Schema(
    "",
    "GRU",
    Form(
        7,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T",
        "Y?:T Y_h?:T",
        {"T": (*FLOATS,), "T1": ("int32",)},
        lacks={"layout": 0},
    ),
    Form(
        14,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T",
        "Y?:T Y_h?:T",
        {"T": (*FLOATS,), "T1": ("int32",)},
    ),
    Form(
        22,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T",
        "Y?:T Y_h?:T",
        {"T": (*FLOATS, "bfloat16"), "T1": ("int32",)},
    ),
    attributes={
        "activation_alpha": Declared("floats"),
        "activation_beta": Declared("floats"),
        "activations": Declared("strings"),
        "clip": Declared("float"),
        "direction": Declared("string", "forward", choices=("forward", "reverse", "bidirectional")),
        "hidden_size": Declared("int"),
        "layout": Declared("int", 0),
        "linear_before_reset": Declared("flag", 0),
    },
)

Gather = Schema(
    "",
    "Gather",
    Form(
        1,
        "data:T indices:Tind",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
    ),
    Form(
        11,
        "data:T indices:Tind",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
    ),
    Form(
        13,
        "data:T indices:Tind",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={"axis": Declared("int", 0)},
)

GatherElements = Schema(
    "",
    "GatherElements",
    Form(
        11,
        "data:T indices:Tind",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
    ),
    Form(
        13,
        "data:T indices:Tind",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={"axis": Declared("int", 0)},
)

GatherND = Schema(
    "",
    "GatherND",
    Form(
        11,
        "data:T indices:int64",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={"batch_dims": 0},
    ),
    Form(
        12,
        "data:T indices:int64",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
    Form(
        13,
        "data:T indices:int64",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        29,
        "data:T indices:Tind",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={"batch_dims": Declared("int", 0)},
)

GeGLU = Schema(
    "",
    "GeGLU",
    Form(29, "A:T B:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"approximate": Declared("string", "none", choices=("none", "tanh"))},
)

Gelu = Schema(
    "",
    "Gelu",
    Form(20, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"approximate": Declared("string", "none", choices=("none", "tanh"))},
)

Gemm = Schema(
    "",
    "Gemm",
    Form(7, "A:T B:T C:T", "Y:T", {"T": (*FLOATS,)}, neutral={"C": 0}, rules=("matrices_only",)),
    Form(
        9,
        "A:T B:T C:T",
        "Y:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        neutral={"C": 0},
        rules=("matrices_only",),
    ),
    Form(
        11,
        "A:T B:T C?:T",
        "Y:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        rules=("matrices_only",),
    ),
    Form(
        13,
        "A:T B:T C?:T",
        "Y:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        rules=("matrices_only",),
    ),
    Form(
        29,
        "A:T B:T C?:T",
        "Y:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    attributes={
        "alpha": Declared("float", 1.0),
        "beta": Declared("float", 1.0),
        "transA": Declared("flag", 0),
        "transB": Declared("flag", 0),
    },
)

GlobalAveragePool = Schema(
    "",
    "GlobalAveragePool",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

GlobalLpPool = Schema(
    "",
    "GlobalLpPool",
    Form(2, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"p": Declared("int", 2)},
)

GlobalMaxPool = Schema(
    "",
    "GlobalMaxPool",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

Gradient = Schema(
    "ai.onnx.preview.training",
    "Gradient",
    Form(
        1,
        "Inputs**:T1",
        "Outputs**:T2",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T2": (*FLOATS,)},
    ),
    attributes={
        "xs": Declared("strings", required=True),
        "y": Declared("string", required=True),
        "zs": Declared("strings"),
    },
)

Greater = Schema(
    "",
    "Greater",
    Form(7, "A:T B:T", "C:T1", {"T": (*FLOATS,), "T1": ("bool",)}),
    Form(9, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS), "T1": ("bool",)}),
    Form(13, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16"), "T1": ("bool",)}),
)

GreaterOrEqual = Schema(
    "",
    "GreaterOrEqual",
    Form(12, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS), "T1": ("bool",)}),
    Form(16, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16"), "T1": ("bool",)}),
)

GridSample = Schema(
    "",
    "GridSample",
    Form(
        16,
        "X:T1 grid:T2",
        "Y:T1",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T2": (*FLOATS,)},
        defaults={"mode": "bilinear"},
        spelled={"mode": {"linear": "bilinear", "cubic": "bicubic"}},
        rules=("images_only",),
    ),
    Form(
        20,
        "X:T1 grid:T2",
        "Y:T1",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T2": (*FLOATS,)},
    ),
    Form(
        22,
        "X:T1 grid:T2",
        "Y:T1",
        {
            "T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "T2": (*FLOATS, "bfloat16"),
        },
    ),
    attributes={
        "align_corners": Declared("flag", 0),
        "mode": Declared("string", "linear", choices=("linear", "nearest", "cubic")),
        "padding_mode": Declared("string", "zeros", choices=("zeros", "border", "reflection")),
    },
    alike=("X", "grid"),
)

GroupNormalization = Schema(
    "",
    "GroupNormalization",
    Form(
        18,
        "X:T scale:T bias:T",
        "Y:T",
        {"T": (*FLOATS, "bfloat16")},
        deprecated=True,
        lacks={"stash_type": 1},
        rules=("scale_for_each_group",),
    ),
    Form(21, "X:T scale:T bias:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "num_groups": Declared("int", required=True),
        "epsilon": Declared("float", 1e-05),
        "stash_type": Declared("dtype", 1),
    },
)

GroupedMatMul = Schema(
    "",
    "GroupedMatMul",
    Form(
        29,
        "input:T weights:T group_indices:Tind bias?:T",
        "output:T",
        {"T": (*FLOATS, "bfloat16"), "Tind": ("int32", "int64")},
    ),
    attributes={"transB": Declared("flag", 0)},
)

HammingWindow = Schema(
    "",
    "HammingWindow",
    Form(
        17,
        "size:T1",
        "output:T2",
        {"T1": ("int32", "int64"), "T2": (*FLOATS, *INTS, *UINTS, "bfloat16")},
        lacks={"alpha": 0.5434782608695652, "beta": 0.45652173913043476},
    ),
    Form(
        29,
        "size:T1",
        "output:T2",
        {"T1": ("int32", "int64"), "T2": (*FLOATS, *INTS, *UINTS, "bfloat16")},
    ),
    attributes={
        "alpha": Declared("float", 0.54),
        "beta": Declared("float", 0.46),
        "output_datatype": Declared("dtype", 1),
        "periodic": Declared("flag", 1),
    },
    sources={"T2": (Source(attribute="output_datatype"),)},
)

HannWindow = Schema(
    "",
    "HannWindow",
    Form(
        17,
        "size:T1",
        "output:T2",
        {"T1": ("int32", "int64"), "T2": (*FLOATS, *INTS, *UINTS, "bfloat16")},
    ),
    attributes={"output_datatype": Declared("dtype", 1), "periodic": Declared("flag", 1)},
    sources={"T2": (Source(attribute="output_datatype"),)},
)

HardSigmoid = Schema(
    "",
    "HardSigmoid",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 0.2), "beta": Declared("float", 0.5)},
)

HardSwish = Schema(
    "",
    "HardSwish",
    Form(14, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

Hardmax = Schema(
    "",
    "Hardmax",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}, defaults={"axis": 1}, rules=("flattens",)),
    Form(11, "input:T", "output:T", {"T": (*FLOATS,)}, defaults={"axis": 1}, rules=("flattens",)),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"axis": Declared("int", -1)},
)

Identity = Schema(
    "",
    "Identity",
    Form(1, "input:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}),
    Form(
        13,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        14,
        "input:V",
        "output:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bfloat16",
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            )
        },
    ),
    Form(
        16,
        "input:V",
        "output:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bfloat16",
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            )
        },
    ),
    Form(
        19,
        "input:V",
        "output:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            )
        },
    ),
    Form(
        21,
        "input:V",
        "output:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            )
        },
    ),
    Form(
        23,
        "input:V",
        "output:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            )
        },
    ),
    Form(
        24,
        "input:V",
        "output:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            )
        },
    ),
    Form(
        25,
        "input:V",
        "output:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            )
        },
    ),
)

If = Schema(
    "",
    "If",
    Form(
        1,
        "cond:B",
        "outputs**:V",
        {"V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "B": ("bool",)},
    ),
    Form(
        11,
        "cond:B",
        "outputs**:V",
        {"V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "B": ("bool",)},
    ),
    Form(
        13,
        "cond:B",
        "outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        16,
        "cond:B",
        "outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bfloat16",
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bfloat16",
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        19,
        "cond:B",
        "outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, *FLOAT8, "bfloat16", "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        21,
        "cond:B",
        "outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "int4",
                    "string",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "int4",
                    "string",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        23,
        "cond:B",
        "outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "int4",
                    "string",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "int4",
                    "string",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        24,
        "cond:B",
        "outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int4",
                    "string",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int4",
                    "string",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        25,
        "cond:B",
        "outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    attributes={
        "else_branch": Declared("graph", required=True),
        "then_branch": Declared("graph", required=True),
    },
)

ImageDecoder = Schema(
    "",
    "ImageDecoder",
    Form(20, "encoded_stream:T1", "image:T2", {"T1": ("uint8",), "T2": ("uint8",)}),
    attributes={"pixel_format": Declared("string", "RGB", choices=("RGB", "BGR", "Grayscale"))},
)

Imputer = Schema(
    "ai.onnx.ml",
    "Imputer",
    Form(1, "X:T", "Y:T", {"T": ("float32", "float64", "int32", "int64")}),
    attributes={
        "imputed_value_floats": Declared("floats"),
        "imputed_value_int64s": Declared("ints"),
        "replaced_value_float": Declared("float", 0.0),
        "replaced_value_int64": Declared("int", 0),
    },
)

InstanceNormalization = Schema(
    "",
    "InstanceNormalization",
    Form(6, "input:T scale:T B:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T scale:T B:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"epsilon": Declared("float", 1e-05)},
)

IsInf = Schema(
    "",
    "IsInf",
    Form(10, "X:T1", "Y:T2", {"T1": ("float32", "float64"), "T2": ("bool",)}),
    Form(20, "X:T1", "Y:T2", {"T1": (*FLOATS, *FLOAT8, "bfloat16"), "T2": ("bool",)}),
    attributes={"detect_negative": Declared("flag", 1), "detect_positive": Declared("flag", 1)},
)

IsNaN = Schema(
    "",
    "IsNaN",
    Form(9, "X:T1", "Y:T2", {"T1": (*FLOATS,), "T2": ("bool",)}),
    Form(13, "X:T1", "Y:T2", {"T1": (*FLOATS, "bfloat16"), "T2": ("bool",)}),
    Form(20, "X:T1", "Y:T2", {"T1": (*FLOATS, *FLOAT8, "bfloat16"), "T2": ("bool",)}),
)

LRN = Schema(
    "",
    "LRN",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "size": Declared("int", required=True),
        "alpha": Declared("float", 0.0001),
        "beta": Declared("float", 0.75),
        "bias": Declared("float", 1.0),
    },
)

LSTM = Schema(
    "",
    "LSTM",
    Form(
        7,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T initial_c?:T P?:T",
        "Y?:T Y_h?:T Y_c?:T",
        {"T": (*FLOATS,), "T1": ("int32",)},
        lacks={"layout": 0},
    ),
    Form(
        14,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T initial_c?:T P?:T",
        "Y?:T Y_h?:T Y_c?:T",
        {"T": (*FLOATS,), "T1": ("int32",)},
    ),
    Form(
        22,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T initial_c?:T P?:T",
        "Y?:T Y_h?:T Y_c?:T",
        {"T": (*FLOATS, "bfloat16"), "T1": ("int32",)},
    ),
    attributes={
        "activation_alpha": Declared("floats"),
        "activation_beta": Declared("floats"),
        "activations": Declared("strings"),
        "clip": Declared("float"),
        "direction": Declared("string", "forward", choices=("forward", "reverse", "bidirectional")),
        "hidden_size": Declared("int"),
        "input_forget": Declared("flag", 0),
        "layout": Declared("int", 0),
    },
)

LabelEncoder = Schema(
    "ai.onnx.ml",
    "LabelEncoder",
    Form(
        1,
        "X:T1",
        "Y:T2",
        {"T1": ("int64", "string"), "T2": ("int64", "string")},
        lacks={
            "default_float": -0.0,
            "default_tensor": None,
            "keys_floats": None,
            "keys_int64s": None,
            "keys_strings": None,
            "keys_tensor": None,
            "values_floats": None,
            "values_int64s": None,
            "values_strings": None,
            "values_tensor": None,
        },
        rules=("class_list",),
    ),
    Form(
        2,
        "X:T1",
        "Y:T2",
        {"T1": ("float32", "int64", "string"), "T2": ("float32", "int64", "string")},
        lacks={"default_tensor": None, "keys_tensor": None, "values_tensor": None},
        rules=("nan_keys",),
    ),
    Form(
        4,
        "X:T1",
        "Y:T2",
        {
            "T1": ("float32", "float64", "int16", "int32", "int64", "string"),
            "T2": ("float32", "float64", "int16", "int32", "int64", "string"),
        },
    ),
    attributes={
        "default_float": Declared("float", -0.0),
        "default_int64": Declared("int", -1),
        "default_string": Declared("string", "_Unused"),
        "default_tensor": Declared("tensor"),
        "keys_floats": Declared("floats"),
        "keys_int64s": Declared("ints"),
        "keys_strings": Declared("strings"),
        "keys_tensor": Declared("tensor"),
        "values_floats": Declared("floats"),
        "values_int64s": Declared("ints"),
        "values_strings": Declared("strings"),
        "values_tensor": Declared("tensor"),
    },
    sources={
        "T2": (
            Source(attribute="values_tensor"),
            Source(attribute="values_strings", type="string"),
            Source(attribute="values_int64s", type="int64"),
            Source(attribute="values_floats", type="float32"),
        )
    },
    vectors=("default_tensor",),
)

LayerNormalization = Schema(
    "",
    "LayerNormalization",
    Form(
        17,
        "X:T Scale:T B?:T",
        "Y:T Mean?:U InvStdDev?:U",
        {"T": (*FLOATS, "bfloat16"), "U": ("bfloat16", "float32")},
    ),
    attributes={
        "axis": Declared("int", -1),
        "epsilon": Declared("float", 1e-05),
        "stash_type": Declared("dtype", 1),
    },
    sources={"U": (Source(attribute="stash_type"),)},
)

LeakyRelu = Schema(
    "",
    "LeakyRelu",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(16, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 0.01)},
)

Less = Schema(
    "",
    "Less",
    Form(7, "A:T B:T", "C:T1", {"T": (*FLOATS,), "T1": ("bool",)}),
    Form(9, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS), "T1": ("bool",)}),
    Form(13, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16"), "T1": ("bool",)}),
)

LessOrEqual = Schema(
    "",
    "LessOrEqual",
    Form(12, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS), "T1": ("bool",)}),
    Form(16, "A:T B:T", "C:T1", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16"), "T1": ("bool",)}),
)

LinearAttention = Schema(
    "",
    "LinearAttention",
    Form(
        27,
        "query:T key:T value:T past_state?:S decay?:T beta?:T",
        "output:T present_state:S",
        {"T": ("bfloat16", "float16", "float32"), "S": ("bfloat16", "float16", "float32")},
        lacks={"v_num_heads": 0},
    ),
    Form(
        29,
        "query:T key:T value:T past_state?:S decay?:T beta?:T",
        "output:T present_state:S states?:S",
        {"T": ("bfloat16", "float16", "float32"), "S": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "kv_num_heads": Declared("int", required=True),
        "q_num_heads": Declared("int", required=True),
        "chunk_size": Declared("int", 64),
        "scale": Declared("float", 0.0),
        "update_rule": Declared(
            "string", "gated_delta", choices=("linear", "gated", "delta", "gated_delta")
        ),
        "v_num_heads": Declared("int", 0),
    },
    sources={"S": (Source(like="query"),)},
    alike=("query", "past_state"),
)

LinearClassifier = Schema(
    "ai.onnx.ml",
    "LinearClassifier",
    Form(
        1,
        "X:T1",
        "Y:T2 Z:float32",
        {"T1": ("float32", "float64", "int32", "int64"), "T2": ("int64", "string")},
    ),
    attributes={
        "coefficients": Declared("floats", required=True),
        "classlabels_ints": Declared("ints"),
        "classlabels_strings": Declared("strings"),
        "intercepts": Declared("floats"),
        "multi_class": Declared("flag", 0),
        "post_transform": Declared(
            "string", "NONE", choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
        ),
    },
    sources={"T2": (Source(attribute="classlabels_strings", type="string"), Source(type="int64"))},
)

LinearRegressor = Schema(
    "ai.onnx.ml",
    "LinearRegressor",
    Form(1, "X:T", "Y:float32", {"T": ("float32", "float64", "int32", "int64")}),
    attributes={
        "coefficients": Declared("floats"),
        "intercepts": Declared("floats"),
        "post_transform": Declared(
            "string", "NONE", choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
        ),
        "targets": Declared("int", 1),
    },
)

Log = Schema(
    "",
    "Log",
    Form(6, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Log1p = Schema(
    "",
    "Log1p",
    Form(29, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

LogCumSumExp = Schema(
    "",
    "LogCumSumExp",
    Form(29, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"axis": Declared("int", 0)},
)

LogSoftmax = Schema(
    "",
    "LogSoftmax",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}, defaults={"axis": 1}, rules=("flattens",)),
    Form(11, "input:T", "output:T", {"T": (*FLOATS,)}, defaults={"axis": 1}, rules=("flattens",)),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"axis": Declared("int", -1)},
)

Loop = Schema(
    "",
    "Loop",
    Form(
        1,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        11,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        13,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            ),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        16,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bfloat16",
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bfloat16",
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        19,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, *FLOAT8, "bfloat16", "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        21,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "int4",
                    "string",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "int4",
                    "string",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        23,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "int4",
                    "string",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "int4",
                    "string",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        24,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int4",
                    "string",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int4",
                    "string",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    Form(
        25,
        "M?:I cond?:B v_initial**:V",
        "v_final_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
                ),
            ),
            "I": ("int64",),
            "B": ("bool",),
        },
    ),
    attributes={"body": Declared("graph", required=True)},
)

LpNormalization = Schema(
    "",
    "LpNormalization",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"axis": Declared("int", -1), "p": Declared("int", 2)},
)

LpPool = Schema(
    "",
    "LpPool",
    Form(2, "X:T", "Y:T", {"T": (*FLOATS,)}, lacks={"ceil_mode": 0, "dilations": None}),
    Form(11, "X:T", "Y:T", {"T": (*FLOATS,)}, lacks={"ceil_mode": 0, "dilations": None}),
    Form(18, "X:T", "Y:T", {"T": (*FLOATS,)}, rules=("window_in_padding",)),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "auto_pad": Declared(
            "string", "NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
        ),
        "ceil_mode": Declared("flag", 0),
        "dilations": Declared("ints"),
        "p": Declared("int", 2),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

MatMul = Schema(
    "",
    "MatMul",
    Form(1, "A:T B:T", "Y:T", {"T": (*FLOATS,)}),
    Form(9, "A:T B:T", "Y:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
    Form(13, "A:T B:T", "Y:T", {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")}),
)

MatMulInteger = Schema(
    "",
    "MatMulInteger",
    Form(
        10,
        "A:T1 B:T2 a_zero_point?:T1 b_zero_point?:T2",
        "Y:T3",
        {"T1": ("int8", "uint8"), "T2": ("int8", "uint8"), "T3": ("int32",)},
    ),
    alike=("A", "B"),
)

Max = Schema(
    "",
    "Max",
    Form(6, "data_0*:T", "max:T", {"T": (*FLOATS,)}, rules=("no_broadcast",)),
    Form(8, "data_0*:T", "max:T", {"T": (*FLOATS,)}),
    Form(12, "data_0*:T", "max:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "data_0*:T", "max:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

MaxPool = Schema(
    "",
    "MaxPool",
    Form(
        1,
        "X:T",
        "Y:T",
        {"T": (*FLOATS,)},
        lacks={"ceil_mode": 0, "dilations": None, "storage_order": 0},
    ),
    Form(
        8,
        "X:T",
        "Y:T Indices?:I",
        {"T": (*FLOATS,), "I": ("int64",)},
        lacks={"ceil_mode": 0, "dilations": None},
    ),
    Form(
        10,
        "X:T",
        "Y:T Indices?:I",
        {"T": (*FLOATS,), "I": ("int64",)},
        rules=("window_in_padding",),
    ),
    Form(
        11,
        "X:T",
        "Y:T Indices?:I",
        {"T": (*FLOATS,), "I": ("int64",)},
        rules=("window_in_padding",),
    ),
    Form(
        12,
        "X:T",
        "Y:T Indices?:I",
        {"T": (*FLOATS, "int8", "uint8"), "I": ("int64",)},
        rules=("window_in_padding",),
    ),
    Form(
        22, "X:T", "Y:T Indices?:I", {"T": (*FLOATS, "bfloat16", "int8", "uint8"), "I": ("int64",)}
    ),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "auto_pad": Declared(
            "string", "NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
        ),
        "ceil_mode": Declared("flag", 0),
        "dilations": Declared("ints"),
        "pads": Declared("ints"),
        "storage_order": Declared("int", 0),
        "strides": Declared("ints"),
    },
)

MaxRoiPool = Schema(
    "",
    "MaxRoiPool",
    Form(1, "X:T rois:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T rois:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "pooled_shape": Declared("ints", required=True),
        "spatial_scale": Declared("float", 1.0),
    },
)

MaxUnpool = Schema(
    "",
    "MaxUnpool",
    Form(9, "X:T1 I:T2 output_shape?:T2", "output:T1", {"T1": (*FLOATS,), "T2": ("int64",)}),
    Form(11, "X:T1 I:T2 output_shape?:T2", "output:T1", {"T1": (*FLOATS,), "T2": ("int64",)}),
    Form(
        22,
        "X:T1 I:T2 output_shape?:T2",
        "output:T1",
        {"T1": (*FLOATS, "bfloat16"), "T2": ("int64",)},
    ),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

Mean = Schema(
    "",
    "Mean",
    Form(6, "data_0*:T", "mean:T", {"T": (*FLOATS,)}, rules=("no_broadcast",)),
    Form(8, "data_0*:T", "mean:T", {"T": (*FLOATS,)}),
    Form(13, "data_0*:T", "mean:T", {"T": (*FLOATS, "bfloat16")}),
)

MeanVarianceNormalization = Schema(
    "",
    "MeanVarianceNormalization",
    Form(
        9,
        "X:T",
        "Y:T",
        {"T": (*FLOATS,)},
        lacks={"epsilon": 1e-09},
        rules=("narrow_variance", "explicit_axes"),
    ),
    Form(
        13,
        "X:T",
        "Y:T",
        {"T": (*FLOATS, "bfloat16")},
        lacks={"epsilon": 1e-09},
        rules=("narrow_variance", "explicit_axes"),
    ),
    Form(29, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"axes": Declared("ints", (0, 2, 3)), "epsilon": Declared("float", 1e-09)},
)

MelWeightMatrix = Schema(
    "",
    "MelWeightMatrix",
    Form(
        17,
        "num_mel_bins:T1 dft_length:T1 sample_rate:T1 lower_edge_hertz:T2 upper_edge_hertz:T2",
        "output:T3",
        {
            "T1": ("int32", "int64"),
            "T2": (*FLOATS, "bfloat16"),
            "T3": (*FLOATS, *INTS, *UINTS, "bfloat16"),
        },
    ),
    attributes={"output_datatype": Declared("dtype", 1)},
    sources={"T3": (Source(attribute="output_datatype"),)},
)

Min = Schema(
    "",
    "Min",
    Form(6, "data_0*:T", "min:T", {"T": (*FLOATS,)}, rules=("no_broadcast",)),
    Form(8, "data_0*:T", "min:T", {"T": (*FLOATS,)}),
    Form(12, "data_0*:T", "min:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "data_0*:T", "min:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

Mish = Schema(
    "",
    "Mish",
    Form(18, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

Mod = Schema(
    "",
    "Mod",
    Form(10, "A:T B:T", "C:T", {"T": (*FLOATS, *INTS, *UINTS)}, rules=("floats_need_fmod",)),
    Form(
        13,
        "A:T B:T",
        "C:T",
        {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")},
        rules=("floats_need_fmod",),
    ),
    Form(28, "A:T B:T", "C:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
    attributes={"fmod": Declared("flag", 0)},
)

Momentum = Schema(
    "ai.onnx.preview.training",
    "Momentum",
    Form(
        1,
        "R:T1 T:T2 inputs**:T3",
        "outputs**:T3",
        {"T1": ("float32", "float64"), "T2": ("int64",), "T3": ("float32", "float64")},
    ),
    attributes={
        "alpha": Declared("float", required=True),
        "beta": Declared("float", required=True),
        "mode": Declared("string", required=True, choices=("standard", "nesterov")),
        "norm_coefficient": Declared("float", required=True),
    },
    alike=("R", "inputs"),
)

Mul = Schema(
    "",
    "Mul",
    Form(7, "A:T B:T", "C:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
    Form(13, "A:T B:T", "C:T", {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")}),
    Form(14, "A:T B:T", "C:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

Multinomial = Schema(
    "",
    "Multinomial",
    Form(7, "input:T1", "output:T2", {"T1": (*FLOATS,), "T2": ("int32", "int64")}),
    Form(22, "input:T1", "output:T2", {"T1": (*FLOATS, "bfloat16"), "T2": ("int32", "int64")}),
    attributes={
        "dtype": Declared("dtype", 6),
        "sample_size": Declared("int", 1),
        "seed": Declared("float"),
    },
    sources={"T2": (Source(attribute="dtype"),)},
)

Neg = Schema(
    "",
    "Neg",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS, *INTS)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, *INTS, "bfloat16")}),
)

NegativeLogLikelihoodLoss = Schema(
    "",
    "NegativeLogLikelihoodLoss",
    Form(
        12, "input:T target:Tind weight?:T", "loss:T", {"T": (*FLOATS,), "Tind": ("int32", "int64")}
    ),
    Form(
        13, "input:T target:Tind weight?:T", "loss:T", {"T": (*FLOATS,), "Tind": ("int32", "int64")}
    ),
    Form(
        22,
        "input:T target:Tind weight?:T",
        "loss:T",
        {"T": (*FLOATS, "bfloat16"), "Tind": ("int32", "int64")},
    ),
    attributes={
        "ignore_index": Declared("int"),
        "reduction": Declared("string", "mean", choices=("none", "sum", "mean")),
    },
)

NonMaxSuppression = Schema(
    "",
    "NonMaxSuppression",
    Form(
        10,
        "boxes:float32 scores:float32 max_output_boxes_per_class?:int64 "
        "iou_threshold?:float32 score_threshold?:float32",
        "selected_indices:int64",
        {},
    ),
    Form(
        11,
        "boxes:float32 scores:float32 max_output_boxes_per_class?:int64 "
        "iou_threshold?:float32 score_threshold?:float32",
        "selected_indices:int64",
        {},
    ),
    attributes={"center_point_box": Declared("flag", 0)},
)

NonZero = Schema(
    "",
    "NonZero",
    Form(9, "X:T", "Y:int64", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}),
    Form(
        13,
        "X:T",
        "Y:int64",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
)

Normalizer = Schema(
    "ai.onnx.ml",
    "Normalizer",
    Form(1, "X:T", "Y:float32", {"T": ("float32", "float64", "int32", "int64")}),
    attributes={"norm": Declared("string", "MAX", choices=("MAX", "L1", "L2"))},
)

Not = Schema(
    "",
    "Not",
    Form(1, "X:T", "Y:T", {"T": ("bool",)}),
)

OneHot = Schema(
    "",
    "OneHot",
    Form(
        9,
        "indices:T1 depth:T2 values:T3",
        "output:T3",
        {
            "T1": (*FLOATS, *INTS, *UINTS),
            "T2": (*FLOATS, *INTS, *UINTS),
            "T3": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
        },
        rules=("negative_indices",),
    ),
    Form(
        11,
        "indices:T1 depth:T2 values:T3",
        "output:T3",
        {
            "T1": (*FLOATS, *INTS, *UINTS),
            "T2": (*FLOATS, *INTS, *UINTS),
            "T3": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
        },
    ),
    Form(
        28,
        "indices:T1 depth:T2 values:T3",
        "output:T3",
        {
            "T1": (*FLOATS, *INTS, *UINTS),
            "T2": (*FLOATS, *INTS, *UINTS),
            "T3": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
        },
    ),
    attributes={"axis": Declared("int", -1)},
)

OneHotEncoder = Schema(
    "ai.onnx.ml",
    "OneHotEncoder",
    Form(1, "X:T", "Y:float32", {"T": ("float32", "float64", "int32", "int64", "string")}),
    attributes={
        "cats_int64s": Declared("ints"),
        "cats_strings": Declared("strings"),
        "zeros": Declared("flag", 1),
    },
)

Optional = Schema(
    "",
    "Optional",
    Form(
        15,
        "input?:V",
        "output:O",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            ),
            "O": (
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            ),
        },
    ),
    Form(
        28,
        "input?:V",
        "output:O",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float6e2m3",
                    "float6e3m2",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                ),
            ),
            "O": (
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float6e2m3",
                    "float6e3m2",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                    *seq(
                        *FLOATS,
                        *INTS,
                        *UINTS,
                        *COMPLEX,
                        *FLOAT8,
                        "bfloat16",
                        "bool",
                        "float4e2m1",
                        "float6e2m3",
                        "float6e3m2",
                        "float8e8m0",
                        "int2",
                        "int4",
                        "string",
                        "uint2",
                        "uint4",
                    ),
                ),
            ),
        },
    ),
    attributes={"type": Declared("type_proto")},
    sources={
        "O": (Source(like="input", wrap="optional"), Source(attribute="type", wrap="optional"))
    },
    one_of=("input", "type"),
)

OptionalGetElement = Schema(
    "",
    "OptionalGetElement",
    Form(
        15,
        "input:O",
        "output:V",
        {
            "O": (
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            ),
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            ),
        },
    ),
    Form(
        18,
        "input:O",
        "output:V",
        {
            "O": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            ),
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            ),
        },
    ),
    Form(
        28,
        "input:O",
        "output:V",
        {
            "O": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float6e2m3",
                    "float6e3m2",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float6e2m3",
                    "float6e3m2",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                    *seq(
                        *FLOATS,
                        *INTS,
                        *UINTS,
                        *COMPLEX,
                        *FLOAT8,
                        "bfloat16",
                        "bool",
                        "float4e2m1",
                        "float6e2m3",
                        "float6e3m2",
                        "float8e8m0",
                        "int2",
                        "int4",
                        "string",
                        "uint2",
                        "uint4",
                    ),
                ),
            ),
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float6e2m3",
                    "float6e3m2",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                ),
            ),
        },
    ),
    sources={"V": (Source(like="input", inner=True),)},
)

OptionalHasElement = Schema(
    "",
    "OptionalHasElement",
    Form(
        15,
        "input:O",
        "output:B",
        {
            "O": (
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        18,
        "input?:O",
        "output:B",
        {
            "O": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    "bool",
                    "string",
                    *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
                ),
            ),
            "B": ("bool",),
        },
    ),
    Form(
        28,
        "input?:O",
        "output:B",
        {
            "O": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
                *seq(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float6e2m3",
                    "float6e3m2",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                ),
                *optional(
                    *FLOATS,
                    *INTS,
                    *UINTS,
                    *COMPLEX,
                    *FLOAT8,
                    "bfloat16",
                    "bool",
                    "float4e2m1",
                    "float6e2m3",
                    "float6e3m2",
                    "float8e8m0",
                    "int2",
                    "int4",
                    "string",
                    "uint2",
                    "uint4",
                    *seq(
                        *FLOATS,
                        *INTS,
                        *UINTS,
                        *COMPLEX,
                        *FLOAT8,
                        "bfloat16",
                        "bool",
                        "float4e2m1",
                        "float6e2m3",
                        "float6e3m2",
                        "float8e8m0",
                        "int2",
                        "int4",
                        "string",
                        "uint2",
                        "uint4",
                    ),
                ),
            ),
            "B": ("bool",),
        },
    ),
)

Or = Schema(
    "",
    "Or",
    Form(7, "A:T B:T", "C:T1", {"T": ("bool",), "T1": ("bool",)}),
)

PRelu = Schema(
    "",
    "PRelu",
    Form(7, "X:T slope:T", "Y:T", {"T": (*FLOATS,)}),
    Form(9, "X:T slope:T", "Y:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
    Form(
        16, "X:T slope:T", "Y:T", {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")}
    ),
)

Pack = Schema(
    "",
    "Pack",
    Form(29, "X:T", "Y:TStorage", {"T": ("uint8",), "TStorage": ("uint32", "uint8")}),
    attributes={
        "axis": Declared("int", -1),
        "bits": Declared("int"),
        "group_size": Declared("int"),
        "output_type": Declared("dtype", 2),
        "radix": Declared("int"),
    },
    sources={"TStorage": (Source(attribute="output_type"),)},
)

Pad = Schema(
    "",
    "Pad",
    Form(
        2,
        "data:T",
        "output:T",
        {"T": (*FLOATS,)},
        moved={"pads": ("pads", "ints"), "constant_value": ("value", "float")},
        unavailable={"mode": ("wrap",)},
    ),
    Form(
        11,
        "data:T pads:int64 constant_value?:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS)},
        unavailable={"mode": ("wrap",)},
    ),
    Form(
        13,
        "data:T pads:int64 constant_value?:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
        unavailable={"mode": ("wrap",)},
    ),
    Form(
        18,
        "data:T pads:int64 constant_value?:T axes?:Tind",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
        unavailable={"mode": ("wrap",)},
    ),
    Form(
        19,
        "data:T pads:int64 constant_value?:T axes?:Tind",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    Form(
        21,
        "data:T pads:int64 constant_value?:T axes?:Tind",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            ),
            "Tind": ("int32", "int64"),
        },
    ),
    Form(
        23,
        "data:T pads:int64 constant_value?:T axes?:Tind",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            ),
            "Tind": ("int32", "int64"),
        },
    ),
    Form(
        24,
        "data:T pads:int64 constant_value?:T axes?:Tind",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            ),
            "Tind": ("int32", "int64"),
        },
    ),
    Form(
        25,
        "data:T pads:int64 constant_value?:T axes?:Tind",
        "output:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={
        "mode": Declared("string", "constant", choices=("constant", "reflect", "edge", "wrap"))
    },
    vectors=("axes",),
)

Pow = Schema(
    "",
    "Pow",
    Form(7, "X:T Y:T", "Z:T", {"T": (*FLOATS,)}),
    Form(12, "X:T Y:T1", "Z:T", {"T": (*FLOATS, "int32", "int64"), "T1": (*FLOATS, *INTS, *UINTS)}),
    Form(
        13,
        "X:T Y:T1",
        "Z:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64"), "T1": (*FLOATS, *INTS, *UINTS)},
    ),
    Form(
        15,
        "X:T Y:T1",
        "Z:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64"), "T1": (*FLOATS, *INTS, *UINTS, "bfloat16")},
    ),
    alike=("X", "Y"),
)

QLinearConv = Schema(
    "",
    "QLinearConv",
    Form(
        10,
        "x:T1 x_scale:float32 x_zero_point:T1 w:T2 w_scale:float32 w_zero_point:T2 "
        "y_scale:float32 y_zero_point:T3 B?:T4",
        "y:T3",
        {
            "T1": ("int8", "uint8"),
            "T2": ("int8", "uint8"),
            "T3": ("int8", "uint8"),
            "T4": ("int32",),
        },
    ),
    attributes={
        "auto_pad": Declared(
            "string", "NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
        ),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
    alike=("x", "w", "y_zero_point"),
)

QLinearMatMul = Schema(
    "",
    "QLinearMatMul",
    Form(
        10,
        "a:T1 a_scale:float32 a_zero_point:T1 b:T2 b_scale:float32 b_zero_point:T2 "
        "y_scale:float32 y_zero_point:T3",
        "y:T3",
        {"T1": ("int8", "uint8"), "T2": ("int8", "uint8"), "T3": ("int8", "uint8")},
    ),
    Form(
        21,
        "a:T1 a_scale:TS a_zero_point:T1 b:T2 b_scale:TS b_zero_point:T2 y_scale:TS "
        "y_zero_point:T3",
        "y:T3",
        {
            "TS": ("bfloat16", "float16", "float32"),
            "T1": (*FLOAT8, "int8", "uint8"),
            "T2": (*FLOAT8, "int8", "uint8"),
            "T3": (*FLOAT8, "int8", "uint8"),
        },
    ),
    alike=("a", "b", "y_zero_point"),
)

QuantizeLinear = Schema(
    "",
    "QuantizeLinear",
    Form(
        10,
        "x:T1 y_scale:float32 y_zero_point?:T2",
        "y:T2",
        {"T1": ("float32", "int32"), "T2": ("int8", "uint8")},
        lacks={"axis": 1, "block_size": 0, "output_dtype": 0, "precision": 0, "saturate": 1},
        rules=("one_scale",),
    ),
    Form(
        13,
        "x:T1 y_scale:float32 y_zero_point?:T2",
        "y:T2",
        {"T1": ("float32", "int32"), "T2": ("int8", "uint8")},
        lacks={"block_size": 0, "output_dtype": 0, "precision": 0, "saturate": 1},
    ),
    Form(
        19,
        "x:T1 y_scale:T1 y_zero_point?:T2",
        "y:T2",
        {"T1": ("bfloat16", "float16", "float32", "int32"), "T2": (*FLOAT8, "int8", "uint8")},
        lacks={"block_size": 0, "output_dtype": 0, "precision": 0},
    ),
    Form(
        21,
        "x:T1 y_scale:T1 y_zero_point?:T2",
        "y:T2",
        {
            "T1": ("bfloat16", "float16", "float32", "int32"),
            "T2": (*FLOAT8, "int16", "int4", "int8", "uint16", "uint4", "uint8"),
        },
        lacks={"precision": 0},
    ),
    Form(
        23,
        "x:T1 y_scale:T2 y_zero_point?:T3",
        "y:T3",
        {
            "T1": ("bfloat16", "float16", "float32", "int32"),
            "T2": ("bfloat16", "float16", "float32", "int32"),
            "T3": (*FLOAT8, "float4e2m1", "int16", "int4", "int8", "uint16", "uint4", "uint8"),
        },
    ),
    Form(
        24,
        "x:T1 y_scale:T2 y_zero_point?:T3",
        "y:T3",
        {
            "T1": ("bfloat16", "float16", "float32", "int32"),
            "T2": ("bfloat16", "float16", "float32", "float8e8m0", "int32"),
            "T3": (*FLOAT8, "float4e2m1", "int16", "int4", "int8", "uint16", "uint4", "uint8"),
        },
    ),
    Form(
        25,
        "x:T1 y_scale:T2 y_zero_point?:T3",
        "y:T3",
        {
            "T1": ("bfloat16", "float16", "float32", "int32"),
            "T2": ("bfloat16", "float16", "float32", "float8e8m0", "int32"),
            "T3": (
                *FLOAT8,
                "float4e2m1",
                "int16",
                "int2",
                "int4",
                "int8",
                "uint16",
                "uint2",
                "uint4",
                "uint8",
            ),
        },
    ),
    Form(
        28,
        "x:T1 y_scale:T2 y_zero_point?:T3",
        "y:T3",
        {
            "T1": ("bfloat16", "float16", "float32", "int32"),
            "T2": ("bfloat16", "float16", "float32", "float8e8m0", "int32"),
            "T3": (
                *FLOAT8,
                "float4e2m1",
                "float6e2m3",
                "float6e3m2",
                "int16",
                "int2",
                "int4",
                "int8",
                "uint16",
                "uint2",
                "uint4",
                "uint8",
            ),
        },
    ),
    attributes={
        "axis": Declared("int", 1),
        "block_size": Declared("int", 0),
        "output_dtype": Declared("dtype", 0),
        "precision": Declared("dtype", 0),
        "saturate": Declared("flag", 1),
    },
    sources={"T3": (Source(attribute="output_dtype"), Source(type="uint8"))},
    alike=("x", "y_scale"),
)

RMSNormalization = Schema(
    "",
    "RMSNormalization",
    Form(23, "X:T scale:V", "Y:V", {"T": (*FLOATS, "bfloat16"), "V": (*FLOATS, "bfloat16")}),
    attributes={
        "axis": Declared("int", -1),
        "epsilon": Declared("float", 1e-05),
        "stash_type": Declared("dtype", 1),
    },
    alike=("X", "scale"),
)

RNN = Schema(
    "",
    "RNN",
    Form(
        7,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T",
        "Y?:T Y_h?:T",
        {"T": (*FLOATS,), "T1": ("int32",)},
        lacks={"layout": 0},
    ),
    Form(
        14,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T",
        "Y?:T Y_h?:T",
        {"T": (*FLOATS,), "T1": ("int32",)},
    ),
    Form(
        22,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T",
        "Y?:T Y_h?:T",
        {"T": (*FLOATS, "bfloat16"), "T1": ("int32",)},
    ),
    attributes={
        "activation_alpha": Declared("floats"),
        "activation_beta": Declared("floats"),
        "activations": Declared("strings", ("Tanh", "Tanh")),
        "clip": Declared("float"),
        "direction": Declared("string", "forward", choices=("forward", "reverse", "bidirectional")),
        "hidden_size": Declared("int"),
        "layout": Declared("int", 0),
    },
)

RandomNormal = Schema(
    "",
    "RandomNormal",
    Form(1, "", "output:T", {"T": (*FLOATS,)}),
    Form(22, "", "output:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "shape": Declared("ints", required=True),
        "dtype": Declared("dtype", 1),
        "mean": Declared("float", 0.0),
        "scale": Declared("float", 1.0),
        "seed": Declared("float"),
    },
    sources={"T": (Source(attribute="dtype"),)},
)

RandomNormalLike = Schema(
    "",
    "RandomNormalLike",
    Form(
        1,
        "input:T1",
        "output:T2",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T2": (*FLOATS,)},
    ),
    Form(
        22,
        "input:T1",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "T2": (*FLOATS, "bfloat16"),
        },
    ),
    attributes={
        "dtype": Declared("dtype"),
        "mean": Declared("float", 0.0),
        "scale": Declared("float", 1.0),
        "seed": Declared("float"),
    },
    sources={"T2": (Source(attribute="dtype"), Source(like="input"))},
)

RandomUniform = Schema(
    "",
    "RandomUniform",
    Form(1, "", "output:T", {"T": (*FLOATS,)}),
    Form(22, "", "output:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "shape": Declared("ints", required=True),
        "dtype": Declared("dtype", 1),
        "high": Declared("float", 1.0),
        "low": Declared("float", 0.0),
        "seed": Declared("float"),
    },
    sources={"T": (Source(attribute="dtype"),)},
)

RandomUniformLike = Schema(
    "",
    "RandomUniformLike",
    Form(
        1,
        "input:T1",
        "output:T2",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T2": (*FLOATS,)},
    ),
    Form(
        22,
        "input:T1",
        "output:T2",
        {
            "T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "T2": (*FLOATS, "bfloat16"),
        },
    ),
    attributes={
        "dtype": Declared("dtype"),
        "high": Declared("float", 1.0),
        "low": Declared("float", 0.0),
        "seed": Declared("float"),
    },
    sources={"T2": (Source(attribute="dtype"), Source(like="input"))},
)

Range = Schema(
    "",
    "Range",
    Form(
        11,
        "start:T limit:T delta:T",
        "output:T",
        {"T": ("float32", "float64", "int16", "int32", "int64")},
        lacks={"stash_type": 1},
    ),
    Form(
        27,
        "start:T limit:T delta:T",
        "output:T",
        {"T": (*FLOATS, "bfloat16", "int16", "int32", "int64")},
    ),
    attributes={"stash_type": Declared("dtype", 1)},
)

Reciprocal = Schema(
    "",
    "Reciprocal",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

ReduceL1 = Schema(
    "",
    "ReduceL1",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceL2 = Schema(
    "",
    "ReduceL2",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceLogSum = Schema(
    "",
    "ReduceLogSum",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    Form(28, "data:T axes?:int64", "reduced:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceLogSumExp = Schema(
    "",
    "ReduceLogSumExp",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    Form(28, "data:T axes?:int64", "reduced:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceMax = Schema(
    "",
    "ReduceMax",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        12,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "int8", "uint32", "uint64", "uint8")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "int8", "uint32", "uint64", "uint8")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "int8", "uint32", "uint64", "uint8")},
    ),
    Form(
        20,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "bool", "int32", "int64", "int8", "uint32", "uint64", "uint8")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceMean = Schema(
    "",
    "ReduceMean",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceMin = Schema(
    "",
    "ReduceMin",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        12,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "int8", "uint32", "uint64", "uint8")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "int8", "uint32", "uint64", "uint8")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "int8", "uint32", "uint64", "uint8")},
    ),
    Form(
        20,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "bool", "int32", "int64", "int8", "uint32", "uint64", "uint8")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceProd = Schema(
    "",
    "ReduceProd",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceSum = Schema(
    "",
    "ReduceSum",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

ReduceSumSquare = Schema(
    "",
    "ReduceSumSquare",
    Form(
        1,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        11,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        13,
        "data:T",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
        lacks={"noop_with_empty_axes": 0},
        moved={"axes": ("axes", "ints")},
        rules=("empty_axes",),
    ),
    Form(
        18,
        "data:T axes?:int64",
        "reduced:T",
        {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")},
    ),
    attributes={"keepdims": Declared("flag", 1), "noop_with_empty_axes": Declared("flag", 0)},
    vectors=("axes",),
)

RegexFullMatch = Schema(
    "",
    "RegexFullMatch",
    Form(20, "X:T1", "Y:T2", {"T1": ("string",), "T2": ("bool",)}),
    attributes={"pattern": Declared("string")},
)

Relu = Schema(
    "",
    "Relu",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    Form(14, "X:T", "Y:T", {"T": (*FLOATS, *INTS, "bfloat16")}),
)

Reshape = Schema(
    "",
    "Reshape",
    Form(
        5,
        "data:T shape:int64",
        "reshaped:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={"allowzero": 0},
    ),
    Form(
        13,
        "data:T shape:int64",
        "reshaped:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
        lacks={"allowzero": 0},
    ),
    Form(
        14,
        "data:T shape:int64",
        "reshaped:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        19,
        "data:T shape:int64",
        "reshaped:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, *FLOAT8, "bfloat16", "bool", "string")},
    ),
    Form(
        21,
        "data:T shape:int64",
        "reshaped:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        23,
        "data:T shape:int64",
        "reshaped:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        24,
        "data:T shape:int64",
        "reshaped:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        25,
        "data:T shape:int64",
        "reshaped:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            )
        },
    ),
    attributes={"allowzero": Declared("flag", 0)},
    vectors=("shape",),
)

Resize = Schema(
    "",
    "Resize",
    Form(
        10,
        "X:T scales:float32",
        "Y:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={
            "antialias": 0,
            "axes": None,
            "coordinate_transformation_mode": "asymmetric",
            "cubic_coeff_a": -0.75,
            "exclude_outside": 0,
            "extrapolation_value": 0.0,
            "keep_aspect_ratio_policy": "stretch",
            "nearest_mode": "floor",
        },
        neutral={"roi": ()},
        unavailable={"mode": ("cubic",)},
        rules=("nearest_rounding",),
    ),
    Form(
        11,
        "X:T1 roi:T2 scales:float32 sizes?:int64",
        "Y:T1",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T2": (*FLOATS,)},
        lacks={"antialias": 0, "axes": None, "keep_aspect_ratio_policy": "stretch"},
        neutral={"roi": (), "scales": ()},
        unavailable={"coordinate_transformation_mode": ("half_pixel_symmetric",)},
        rules=("dropped_coordinates",),
    ),
    Form(
        13,
        "X:T1 roi?:T2 scales?:float32 sizes?:int64",
        "Y:T1",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T2": (*FLOATS,)},
        lacks={"antialias": 0, "axes": None, "keep_aspect_ratio_policy": "stretch"},
        unavailable={"coordinate_transformation_mode": ("half_pixel_symmetric",)},
    ),
    Form(
        18,
        "X:T1 roi?:T2 scales?:float32 sizes?:int64",
        "Y:T1",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T2": (*FLOATS,)},
        unavailable={"coordinate_transformation_mode": ("half_pixel_symmetric",)},
    ),
    Form(
        19,
        "X:T1 roi?:T2 scales?:float32 sizes?:int64",
        "Y:T1",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T2": (*FLOATS,)},
    ),
    attributes={
        "antialias": Declared("flag", 0),
        "axes": Declared("ints"),
        "coordinate_transformation_mode": Declared(
            "string",
            "half_pixel",
            choices=(
                "half_pixel",
                "half_pixel_symmetric",
                "pytorch_half_pixel",
                "align_corners",
                "asymmetric",
                "tf_crop_and_resize",
            ),
        ),
        "cubic_coeff_a": Declared("float", -0.75),
        "exclude_outside": Declared("flag", 0),
        "extrapolation_value": Declared("float", 0.0),
        "keep_aspect_ratio_policy": Declared(
            "string", "stretch", choices=("stretch", "not_larger", "not_smaller")
        ),
        "mode": Declared("string", "nearest", choices=("nearest", "linear", "cubic")),
        "nearest_mode": Declared(
            "string",
            "round_prefer_floor",
            choices=("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"),
        ),
    },
    one_of=("scales", "sizes"),
)

ReverseSequence = Schema(
    "",
    "ReverseSequence",
    Form(
        10,
        "input:T sequence_lens:int64",
        "Y:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
    Form(
        28,
        "input:T sequence_lens:int64",
        "Y:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={"batch_axis": Declared("int", 1), "time_axis": Declared("int", 0)},
)

RoiAlign = Schema(
    "",
    "RoiAlign",
    Form(
        10,
        "X:T1 rois:T1 batch_indices:T2",
        "Y:T1",
        {"T1": (*FLOATS,), "T2": ("int64",)},
        lacks={"coordinate_transformation_mode": "output_half_pixel"},
    ),
    Form(16, "X:T1 rois:T1 batch_indices:T2", "Y:T1", {"T1": (*FLOATS,), "T2": ("int64",)}),
    Form(
        22, "X:T1 rois:T1 batch_indices:T2", "Y:T1", {"T1": (*FLOATS, "bfloat16"), "T2": ("int64",)}
    ),
    attributes={
        "coordinate_transformation_mode": Declared(
            "string", "half_pixel", choices=("half_pixel", "output_half_pixel")
        ),
        "mode": Declared("string", "avg", choices=("avg", "max")),
        "output_height": Declared("int", 1),
        "output_width": Declared("int", 1),
        "sampling_ratio": Declared("int", 0),
        "spatial_scale": Declared("float", 1.0),
    },
)

RotaryEmbedding = Schema(
    "",
    "RotaryEmbedding",
    Form(
        23,
        "X:T cos_cache:T sin_cache:T position_ids?:M",
        "Y:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("int64",)},
    ),
    attributes={
        "interleaved": Declared("flag", 0),
        "num_heads": Declared("int"),
        "rotary_embedding_dim": Declared("int", 0),
    },
)

Round = Schema(
    "",
    "Round",
    Form(11, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

STFT = Schema(
    "",
    "STFT",
    Form(
        17,
        "signal:T1 frame_step:T2 window?:T1 frame_length?:T2",
        "output:T1",
        {"T1": (*FLOATS, "bfloat16"), "T2": ("int32", "int64")},
    ),
    attributes={"onesided": Declared("flag", 1)},
)

SVMClassifier = Schema(
    "ai.onnx.ml",
    "SVMClassifier",
    Form(
        1,
        "X:T1",
        "Y:T2 Z:float32",
        {"T1": ("float32", "float64", "int32", "int64"), "T2": ("int64", "string")},
    ),
    attributes={
        "classlabels_ints": Declared("ints"),
        "classlabels_strings": Declared("strings"),
        "coefficients": Declared("floats"),
        "kernel_params": Declared("floats"),
        "kernel_type": Declared("string", "LINEAR", choices=("LINEAR", "POLY", "RBF", "SIGMOID")),
        "post_transform": Declared(
            "string", "NONE", choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
        ),
        "prob_a": Declared("floats"),
        "prob_b": Declared("floats"),
        "rho": Declared("floats"),
        "support_vectors": Declared("floats"),
        "vectors_per_class": Declared("ints"),
    },
    sources={"T2": (Source(attribute="classlabels_strings", type="string"), Source(type="int64"))},
)

SVMRegressor = Schema(
    "ai.onnx.ml",
    "SVMRegressor",
    Form(1, "X:T", "Y:float32", {"T": ("float32", "float64", "int32", "int64")}),
    attributes={
        "coefficients": Declared("floats"),
        "kernel_params": Declared("floats"),
        "kernel_type": Declared("string", "LINEAR", choices=("LINEAR", "POLY", "RBF", "SIGMOID")),
        "n_supports": Declared("int", 0),
        "one_class": Declared("flag", 0),
        "post_transform": Declared(
            "string", "NONE", choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
        ),
        "rho": Declared("floats"),
        "support_vectors": Declared("floats"),
    },
)

Scaler = Schema(
    "ai.onnx.ml",
    "Scaler",
    Form(1, "X:T", "Y:float32", {"T": ("float32", "float64", "int32", "int64")}),
    attributes={"offset": Declared("floats"), "scale": Declared("floats")},
)

Scan = Schema(
    "",
    "Scan",
    Form(
        8,
        "sequence_lens?:I initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {"I": ("int64",), "V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={
            "scan_input_axes": None,
            "scan_input_directions": None,
            "scan_output_axes": None,
            "scan_output_directions": None,
        },
        rules=("batched_scan", "axes_from_the_front"),
    ),
    Form(
        9,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {"V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        rules=("axes_from_the_front",),
    ),
    Form(
        11,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {"V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
    Form(
        16,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {"V": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        19,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {"V": (*FLOATS, *INTS, *UINTS, *COMPLEX, *FLOAT8, "bfloat16", "bool", "string")},
    ),
    Form(
        21,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        23,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        24,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        25,
        "initial_state_and_scan_inputs**:V",
        "final_state_and_scan_outputs**:V",
        {
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            )
        },
    ),
    attributes={
        "body": Declared("graph", required=True),
        "num_scan_inputs": Declared("int", required=True),
        "scan_input_axes": Declared("ints"),
        "scan_input_directions": Declared("ints"),
        "scan_output_axes": Declared("ints"),
        "scan_output_directions": Declared("ints"),
    },
)

Scatter = Schema(
    "",
    "Scatter",
    Form(
        9,
        "data:T indices:Tind updates:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
    ),
    Form(
        11,
        "data:T indices:Tind updates:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
        deprecated=True,
    ),
    attributes={"axis": Declared("int", 0)},
)

ScatterElements = Schema(
    "",
    "ScatterElements",
    Form(
        11,
        "data:T indices:Tind updates:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
        lacks={"reduction": "none"},
    ),
    Form(
        13,
        "data:T indices:Tind updates:T",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
        lacks={"reduction": "none"},
    ),
    Form(
        16,
        "data:T indices:Tind updates:T",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
        unavailable={"reduction": ("max", "min", "mean")},
    ),
    Form(
        18,
        "data:T indices:Tind updates:T",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
        unavailable={"reduction": ("mean",)},
    ),
    Form(
        29,
        "data:T indices:Tind updates:T",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={
        "axis": Declared("int", 0),
        "reduction": Declared(
            "string", "none", choices=("none", "add", "mul", "max", "min", "mean")
        ),
    },
)

ScatterND = Schema(
    "",
    "ScatterND",
    Form(
        11,
        "data:T indices:int64 updates:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={"reduction": "none"},
    ),
    Form(
        13,
        "data:T indices:int64 updates:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
        lacks={"reduction": "none"},
    ),
    Form(
        16,
        "data:T indices:int64 updates:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
        unavailable={"reduction": ("max", "min", "mean")},
    ),
    Form(
        18,
        "data:T indices:int64 updates:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
        unavailable={"reduction": ("mean",)},
    ),
    Form(
        29,
        "data:T indices:Tind updates:T",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={
        "reduction": Declared(
            "string", "none", choices=("none", "add", "mul", "max", "min", "mean")
        )
    },
)

Selu = Schema(
    "",
    "Selu",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 1.6732632), "gamma": Declared("float", 1.050701)},
)

SequenceAt = Schema(
    "",
    "SequenceAt",
    Form(
        11,
        "input_sequence:S position:I",
        "tensor:T",
        {
            "S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),),
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            "I": ("int32", "int64"),
        },
    ),
    sources={"T": (Source(like="input_sequence", inner=True),)},
)

SequenceConstruct = Schema(
    "",
    "SequenceConstruct",
    Form(
        11,
        "inputs*:T",
        "output_sequence:S",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            "S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),),
        },
    ),
    sources={"S": (Source(like="inputs", wrap="seq"),)},
)

SequenceEmpty = Schema(
    "",
    "SequenceEmpty",
    Form(11, "", "output:S", {"S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),)}),
    attributes={"dtype": Declared("dtype")},
    sources={"S": (Source(attribute="dtype", wrap="seq"), Source(type="seq(float32)"))},
)

SequenceErase = Schema(
    "",
    "SequenceErase",
    Form(
        11,
        "input_sequence:S position?:I",
        "output_sequence:S",
        {"S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),), "I": ("int32", "int64")},
    ),
)

SequenceInsert = Schema(
    "",
    "SequenceInsert",
    Form(
        11,
        "input_sequence:S tensor:T position?:I",
        "output_sequence:S",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            "S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),),
            "I": ("int32", "int64"),
        },
    ),
    alike=("input_sequence", "tensor"),
)

SequenceLength = Schema(
    "",
    "SequenceLength",
    Form(
        11,
        "input_sequence:S",
        "length:I",
        {"S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),), "I": ("int64",)},
    ),
)

SequenceMap = Schema(
    "",
    "SequenceMap",
    Form(
        17,
        "input_sequence:S additional_inputs**:V",
        "out_sequence**:S",
        {
            "S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),),
            "V": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                "bool",
                "string",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            ),
        },
    ),
    attributes={"body": Declared("graph", required=True)},
)

Shape = Schema(
    "",
    "Shape",
    Form(
        1,
        "data:T",
        "shape:T1",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T1": ("int64",)},
        lacks={"end": None, "start": 0},
    ),
    Form(
        13,
        "data:T",
        "shape:T1",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T1": ("int64",)},
        lacks={"end": None, "start": 0},
    ),
    Form(
        15,
        "data:T",
        "shape:T1",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T1": ("int64",)},
    ),
    Form(
        19,
        "data:T",
        "shape:T1",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, *FLOAT8, "bfloat16", "bool", "string"),
            "T1": ("int64",),
        },
    ),
    Form(
        21,
        "data:T",
        "shape:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
    Form(
        23,
        "data:T",
        "shape:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
    Form(
        24,
        "data:T",
        "shape:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
    Form(
        25,
        "data:T",
        "shape:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
    attributes={"end": Declared("int"), "start": Declared("int", 0)},
)

Shrink = Schema(
    "",
    "Shrink",
    Form(9, "input:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    attributes={"bias": Declared("float", 0.0), "lambd": Declared("float", 0.5)},
)

Sigmoid = Schema(
    "",
    "Sigmoid",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

Sign = Schema(
    "",
    "Sign",
    Form(9, "input:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS)}),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

Sin = Schema(
    "",
    "Sin",
    Form(7, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Sinh = Schema(
    "",
    "Sinh",
    Form(9, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Size = Schema(
    "",
    "Size",
    Form(
        1,
        "data:T",
        "size:T1",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T1": ("int64",)},
    ),
    Form(
        13,
        "data:T",
        "size:T1",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T1": ("int64",)},
    ),
    Form(
        19,
        "data:T",
        "size:T1",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, *FLOAT8, "bfloat16", "bool", "string"),
            "T1": ("int64",),
        },
    ),
    Form(
        21,
        "data:T",
        "size:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
    Form(
        23,
        "data:T",
        "size:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
    Form(
        24,
        "data:T",
        "size:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
    Form(
        25,
        "data:T",
        "size:T1",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            ),
            "T1": ("int64",),
        },
    ),
)

Slice = Schema(
    "",
    "Slice",
    Form(
        1,
        "data:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        moved={"starts": ("starts", "ints"), "ends": ("ends", "ints"), "axes": ("axes", "ints")},
        neutral={"steps": 1},
        rules=("axes_from_the_front",),
    ),
    Form(
        10,
        "data:T starts:Tind ends:Tind axes?:Tind steps?:Tind",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
        rules=("axes_from_the_front",),
    ),
    Form(
        11,
        "data:T starts:Tind ends:Tind axes?:Tind steps?:Tind",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
    ),
    Form(
        13,
        "data:T starts:Tind ends:Tind axes?:Tind steps?:Tind",
        "output:T",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "Tind": ("int32", "int64"),
        },
    ),
    vectors=("starts", "ends", "axes", "steps"),
)

Softmax = Schema(
    "",
    "Softmax",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}, defaults={"axis": 1}, rules=("flattens",)),
    Form(11, "input:T", "output:T", {"T": (*FLOATS,)}, defaults={"axis": 1}, rules=("flattens",)),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"axis": Declared("int", -1)},
)

SoftmaxCrossEntropyLoss = Schema(
    "",
    "SoftmaxCrossEntropyLoss",
    Form(
        12,
        "scores:T labels:Tind weights?:T",
        "output:T log_prob?:T",
        {"T": (*FLOATS,), "Tind": ("int32", "int64")},
    ),
    Form(
        13,
        "scores:T labels:Tind weights?:T",
        "output:T log_prob?:T",
        {"T": (*FLOATS, "bfloat16"), "Tind": ("int32", "int64")},
    ),
    attributes={
        "ignore_index": Declared("int"),
        "reduction": Declared("string", "mean", choices=("none", "sum", "mean")),
    },
)

Softplus = Schema(
    "",
    "Softplus",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

Softsign = Schema(
    "",
    "Softsign",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

SpaceToDepth = Schema(
    "",
    "SpaceToDepth",
    Form(
        1,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={"mode": "DCR"},
    ),
    Form(
        13,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
        lacks={"mode": "DCR"},
    ),
    Form(
        28,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={
        "blocksize": Declared("int", required=True),
        "mode": Declared("string", "DCR", choices=("DCR", "CRD")),
    },
)

Split = Schema(
    "",
    "Split",
    Form(
        2,
        "input:T",
        "outputs*:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={"num_outputs": None},
        moved={"split": ("split", "ints")},
        rules=("splits_by_outputs",),
    ),
    Form(
        11,
        "input:T",
        "outputs*:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        lacks={"num_outputs": None},
        moved={"split": ("split", "ints")},
        rules=("splits_by_outputs",),
    ),
    Form(
        13,
        "input:T split?:int64",
        "outputs*:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
        lacks={"num_outputs": None},
        rules=("splits_by_outputs",),
    ),
    Form(
        18,
        "input:T split?:int64",
        "outputs*:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={"axis": Declared("int", 0), "num_outputs": Declared("int")},
)

SplitToSequence = Schema(
    "",
    "SplitToSequence",
    Form(
        11,
        "input:T split?:I",
        "output_sequence:S",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),
            "I": ("int32", "int64"),
            "S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"),),
        },
    ),
    Form(
        24,
        "input:T split?:I",
        "output_sequence:S",
        {
            "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),
            "I": ("int32", "int64"),
            "S": (*seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"),),
        },
    ),
    attributes={"axis": Declared("int", 0), "keepdims": Declared("flag", 1)},
    sources={"S": (Source(like="input", wrap="seq"),)},
)

Sqrt = Schema(
    "",
    "Sqrt",
    Form(6, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(13, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

Squeeze = Schema(
    "",
    "Squeeze",
    Form(
        1,
        "data:T",
        "squeezed:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        moved={"axes": ("axes", "ints")},
        rules=("axes_from_the_front",),
    ),
    Form(
        11,
        "data:T",
        "squeezed:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        moved={"axes": ("axes", "ints")},
    ),
    Form(
        13,
        "data:T axes?:int64",
        "squeezed:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        21,
        "data:T axes?:int64",
        "squeezed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        23,
        "data:T axes?:int64",
        "squeezed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        24,
        "data:T axes?:int64",
        "squeezed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        25,
        "data:T axes?:int64",
        "squeezed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            )
        },
    ),
    vectors=("axes",),
)

StringConcat = Schema(
    "",
    "StringConcat",
    Form(20, "X:T Y:T", "Z:T", {"T": ("string",)}),
)

StringNormalizer = Schema(
    "",
    "StringNormalizer",
    Form(10, "X:string", "Y:string", {}),
    attributes={
        "case_change_action": Declared("string", "NONE", choices=("NONE", "LOWER", "UPPER")),
        "is_case_sensitive": Declared("flag", 0),
        "locale": Declared("string"),
        "stopwords": Declared("strings"),
    },
)

StringSplit = Schema(
    "",
    "StringSplit",
    Form(20, "X:T1", "Y:T2 Z:T3", {"T1": ("string",), "T2": ("string",), "T3": ("int64",)}),
    attributes={"delimiter": Declared("string"), "maxsplit": Declared("int")},
)

Sub = Schema(
    "",
    "Sub",
    Form(7, "A:T B:T", "C:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
    Form(13, "A:T B:T", "C:T", {"T": (*FLOATS, "bfloat16", "int32", "int64", "uint32", "uint64")}),
    Form(14, "A:T B:T", "C:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")}),
)

Sum = Schema(
    "",
    "Sum",
    Form(6, "data_0*:T", "sum:T", {"T": (*FLOATS,)}, rules=("no_broadcast",)),
    Form(8, "data_0*:T", "sum:T", {"T": (*FLOATS,)}),
    Form(13, "data_0*:T", "sum:T", {"T": (*FLOATS, "bfloat16")}),
)

SwiGLU = Schema(
    "",
    "SwiGLU",
    Form(28, "A:T B:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 1.0)},
)

Swish = Schema(
    "",
    "Swish",
    Form(24, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 1.0)},
)

Tan = Schema(
    "",
    "Tan",
    Form(7, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(22, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

Tanh = Schema(
    "",
    "Tanh",
    Form(6, "input:T", "output:T", {"T": (*FLOATS,)}),
    Form(13, "input:T", "output:T", {"T": (*FLOATS, "bfloat16")}),
)

TensorScatter = Schema(
    "",
    "TensorScatter",
    Form(
        24,
        "past_cache:T update:T write_indices?:int64",
        "present_cache:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    attributes={
        "axis": Declared("int", -2),
        "mode": Declared("string", "linear", choices=("linear", "circular")),
    },
)

TfIdfVectorizer = Schema(
    "",
    "TfIdfVectorizer",
    Form(9, "X:T", "Y:T1", {"T": ("int32", "int64", "string"), "T1": ("float32",)}),
    attributes={
        "max_gram_length": Declared("int", required=True),
        "max_skip_count": Declared("int", required=True),
        "min_gram_length": Declared("int", required=True),
        "mode": Declared("string", required=True, choices=("TF", "IDF", "TFIDF")),
        "ngram_counts": Declared("ints", required=True),
        "ngram_indexes": Declared("ints", required=True),
        "pool_int64s": Declared("ints"),
        "pool_strings": Declared("strings"),
        "weights": Declared("floats"),
    },
)

ThresholdedRelu = Schema(
    "",
    "ThresholdedRelu",
    Form(10, "X:T", "Y:T", {"T": (*FLOATS,)}),
    Form(22, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 1.0)},
)

Tile = Schema(
    "",
    "Tile",
    Form(
        6,
        "input:T repeats:T1",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T1": ("int64",)},
    ),
    Form(
        13,
        "input:T repeats:T1",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string"), "T1": ("int64",)},
    ),
    vectors=("repeats",),
)

TopK = Schema(
    "",
    "TopK",
    Form(
        1,
        "X:T",
        "Values:T Indices:I",
        {"T": (*FLOATS,), "I": ("int64",)},
        lacks={"largest": 1, "sorted": 1},
        moved={"K": ("k", "int")},
    ),
    Form(
        10,
        "X:T K:int64",
        "Values:T Indices:I",
        {"T": (*FLOATS,), "I": ("int64",)},
        lacks={"largest": 1, "sorted": 1},
    ),
    Form(11, "X:T K:int64", "Values:T Indices:I", {"T": (*FLOATS, *INTS, *UINTS), "I": ("int64",)}),
    Form(
        24,
        "X:T K:int64",
        "Values:T Indices:I",
        {"T": (*FLOATS, *INTS, *UINTS, "bfloat16"), "I": ("int64",)},
    ),
    attributes={
        "axis": Declared("int", -1),
        "largest": Declared("flag", 1),
        "sorted": Declared("flag", 1),
    },
    vectors=("K",),
)

Transpose = Schema(
    "",
    "Transpose",
    Form(1, "data:T", "transposed:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}),
    Form(
        13,
        "data:T",
        "transposed:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        21,
        "data:T",
        "transposed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        23,
        "data:T",
        "transposed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        24,
        "data:T",
        "transposed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        25,
        "data:T",
        "transposed:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            )
        },
    ),
    attributes={"perm": Declared("ints")},
)

TreeEnsemble = Schema(
    "ai.onnx.ml",
    "TreeEnsemble",
    Form(5, "X:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={
        "leaf_targetids": Declared("ints", required=True),
        "leaf_weights": Declared("tensor", required=True),
        "nodes_falseleafs": Declared("ints", required=True),
        "nodes_falsenodeids": Declared("ints", required=True),
        "nodes_featureids": Declared("ints", required=True),
        "nodes_modes": Declared("tensor", required=True),
        "nodes_splits": Declared("tensor", required=True),
        "nodes_trueleafs": Declared("ints", required=True),
        "nodes_truenodeids": Declared("ints", required=True),
        "tree_roots": Declared("ints", required=True),
        "aggregate_function": Declared("int", 1),
        "membership_values": Declared("tensor"),
        "n_targets": Declared("int"),
        "nodes_hitrates": Declared("tensor"),
        "nodes_missing_value_tracks_true": Declared("ints"),
        "post_transform": Declared("int", 0),
    },
)

TreeEnsembleClassifier = Schema(
    "ai.onnx.ml",
    "TreeEnsembleClassifier",
    Form(
        1,
        "X:T1",
        "Y:T2 Z:float32",
        {"T1": ("float32", "float64", "int32", "int64"), "T2": ("int64", "string")},
        lacks={
            "base_values_as_tensor": None,
            "class_weights_as_tensor": None,
            "nodes_hitrates_as_tensor": None,
            "nodes_values_as_tensor": None,
        },
    ),
    Form(
        3,
        "X:T1",
        "Y:T2 Z:float32",
        {"T1": ("float32", "float64", "int32", "int64"), "T2": ("int64", "string")},
    ),
    Form(
        5,
        "X:T1",
        "Y:T2 Z:float32",
        {"T1": ("float32", "float64", "int32", "int64"), "T2": ("int64", "string")},
        deprecated=True,
    ),
    attributes={
        "base_values": Declared("floats"),
        "base_values_as_tensor": Declared("tensor"),
        "class_ids": Declared("ints"),
        "class_nodeids": Declared("ints"),
        "class_treeids": Declared("ints"),
        "class_weights": Declared("floats"),
        "class_weights_as_tensor": Declared("tensor"),
        "classlabels_int64s": Declared("ints"),
        "classlabels_strings": Declared("strings"),
        "nodes_falsenodeids": Declared("ints"),
        "nodes_featureids": Declared("ints"),
        "nodes_hitrates": Declared("floats"),
        "nodes_hitrates_as_tensor": Declared("tensor"),
        "nodes_missing_value_tracks_true": Declared("ints"),
        "nodes_modes": Declared("strings"),
        "nodes_nodeids": Declared("ints"),
        "nodes_treeids": Declared("ints"),
        "nodes_truenodeids": Declared("ints"),
        "nodes_values": Declared("floats"),
        "nodes_values_as_tensor": Declared("tensor"),
        "post_transform": Declared(
            "string", "NONE", choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
        ),
    },
    sources={"T2": (Source(attribute="classlabels_strings", type="string"), Source(type="int64"))},
)

TreeEnsembleRegressor = Schema(
    "ai.onnx.ml",
    "TreeEnsembleRegressor",
    Form(
        1,
        "X:T",
        "Y:float32",
        {"T": ("float32", "float64", "int32", "int64")},
        lacks={
            "base_values_as_tensor": None,
            "nodes_hitrates_as_tensor": None,
            "nodes_values_as_tensor": None,
            "target_weights_as_tensor": None,
        },
    ),
    Form(3, "X:T", "Y:float32", {"T": ("float32", "float64", "int32", "int64")}),
    Form(5, "X:T", "Y:float32", {"T": ("float32", "float64", "int32", "int64")}, deprecated=True),
    attributes={
        "aggregate_function": Declared("string", "SUM", choices=("SUM", "AVERAGE", "MIN", "MAX")),
        "base_values": Declared("floats"),
        "base_values_as_tensor": Declared("tensor"),
        "n_targets": Declared("int"),
        "nodes_falsenodeids": Declared("ints"),
        "nodes_featureids": Declared("ints"),
        "nodes_hitrates": Declared("floats"),
        "nodes_hitrates_as_tensor": Declared("tensor"),
        "nodes_missing_value_tracks_true": Declared("ints"),
        "nodes_modes": Declared("strings"),
        "nodes_nodeids": Declared("ints"),
        "nodes_treeids": Declared("ints"),
        "nodes_truenodeids": Declared("ints"),
        "nodes_values": Declared("floats"),
        "nodes_values_as_tensor": Declared("tensor"),
        "post_transform": Declared(
            "string", "NONE", choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
        ),
        "target_ids": Declared("ints"),
        "target_nodeids": Declared("ints"),
        "target_treeids": Declared("ints"),
        "target_weights": Declared("floats"),
        "target_weights_as_tensor": Declared("tensor"),
    },
)

Trilu = Schema(
    "",
    "Trilu",
    Form(
        14,
        "input:T k?:int64",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={"upper": Declared("flag", 1)},
)

Unique = Schema(
    "",
    "Unique",
    Form(
        11,
        "X:T",
        "Y:T indices?:int64 inverse_indices?:int64 counts?:int64",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
    Form(
        28,
        "X:T",
        "Y:T indices?:int64 inverse_indices?:int64 counts?:int64",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={"axis": Declared("int"), "sorted": Declared("flag", 1)},
)

Unpack = Schema(
    "",
    "Unpack",
    Form(29, "X:TStorage count:int64", "Y:T", {"T": ("uint8",), "TStorage": ("uint32", "uint8")}),
    attributes={
        "axis": Declared("int", -1),
        "bits": Declared("int"),
        "group_size": Declared("int"),
        "radix": Declared("int"),
    },
)

Unsqueeze = Schema(
    "",
    "Unsqueeze",
    Form(
        1,
        "data:T",
        "expanded:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        moved={"axes": ("axes", "ints")},
        rules=("axes_from_the_front",),
    ),
    Form(
        11,
        "data:T",
        "expanded:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        moved={"axes": ("axes", "ints")},
    ),
    Form(
        13,
        "data:T axes:int64",
        "expanded:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    Form(
        21,
        "data:T axes:int64",
        "expanded:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        23,
        "data:T axes:int64",
        "expanded:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        24,
        "data:T axes:int64",
        "expanded:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int4",
                "string",
                "uint4",
            )
        },
    ),
    Form(
        25,
        "data:T axes:int64",
        "expanded:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                "float4e2m1",
                "float8e8m0",
                "int2",
                "int4",
                "string",
                "uint2",
                "uint4",
            )
        },
    ),
    vectors=("axes",),
)

Upsample = Schema(
    "",
    "Upsample",
    Form(
        7,
        "X:T",
        "Y:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        moved={"scales": ("scales", "floats")},
    ),
    Form(
        9, "X:T scales:float32", "Y:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}
    ),
    Form(
        10,
        "X:T scales:float32",
        "Y:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
        deprecated=True,
    ),
    attributes={"mode": Declared("string", "nearest", choices=("nearest", "linear"))},
)

Where = Schema(
    "",
    "Where",
    Form(
        9,
        "condition:B X:T Y:T",
        "output:T",
        {"B": ("bool",), "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
    Form(
        16,
        "condition:B X:T Y:T",
        "output:T",
        {"B": ("bool",), "T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
)

Xor = Schema(
    "",
    "Xor",
    Form(7, "A:T B:T", "C:T1", {"T": ("bool",), "T1": ("bool",)}),
)

ZipMap = Schema(
    "ai.onnx.ml",
    "ZipMap",
    Form(1, "X:float32", "Z:T", {"T": (*seq("map(int64,float32)", "map(string,float32)"),)}),
    attributes={"classlabels_int64s": Declared("ints"), "classlabels_strings": Declared("strings")},
    sources={
        "T": (
            Source(attribute="classlabels_strings", type="seq(map(string,float32))"),
            Source(type="seq(map(int64,float32))"),
        )
    },
)
