# Written by onnx_ops_codegen. Do not edit: run `make generate`.
"""Each operator's attributes, and its form in each opset. `Schema` and `Form` explain them."""

from onnx_typed._ops.schema import Declared, Form, Schema, Source, seq

FLOATS = ("float16", "float32", "float64")
INTS = ("int8", "int16", "int32", "int64")
UINTS = ("uint8", "uint16", "uint32", "uint64")
COMPLEX = ("complex64", "complex128")
FLOAT8 = ("float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz")

Affine = Schema(
    "",
    "Affine",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={"alpha": Declared("float", 1.0), "beta": Declared("float", 0.0)},
    until=10,
)

Crop = Schema(
    "",
    "Crop",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}),
    attributes={"border": Declared("ints"), "scale": Declared("ints")},
    until=10,
)

DisentangledAttention_TRT = Schema(
    "",
    "DisentangledAttention_TRT",
    Form(
        1,
        "c2c_attention:T c2p_attention:T p2c_attention:T",
        "disentangled_attention:T",
        {"T": ("float16", "float32")},
    ),
    attributes={"factor": Declared("float", required=True), "span": Declared("int", required=True)},
)

DynamicSlice = Schema(
    "",
    "DynamicSlice",
    Form(
        1,
        "data:T starts:Tind ends:Tind axes?:Tind",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
    ),
    until=10,
)

EfficientNMS_TRT = Schema(
    "",
    "EfficientNMS_TRT",
    Form(
        1,
        "boxes:T scores:T anchors?:T",
        "num_detections:int32 detection_boxes:T detection_scores:T detection_classes:int32",
        {"T": ("float16", "float32")},
    ),
    attributes={
        "background_class": Declared("int", required=True),
        "box_coding": Declared("int", required=True),
        "iou_threshold": Declared("float", required=True),
        "max_output_boxes": Declared("int", required=True),
        "plugin_version": Declared("string", required=True),
        "score_activation": Declared("int", required=True),
        "score_threshold": Declared("float", required=True),
    },
)

GRUUnit = Schema(
    "",
    "GRUUnit",
    Form(1, "hidden_prev:T gates:T seq_lengths:T t:T", "hidden:T", {"T": (*FLOATS,)}),
    attributes={"drop_states": Declared("int")},
    until=10,
)

GivenTensorFill = Schema(
    "",
    "GivenTensorFill",
    Form(1, "shape_?:T", "X:T", {"T": (*FLOATS,)}),
    attributes={
        "extra_shape": Declared("ints"),
        "input_as_shape": Declared("int"),
        "shape": Declared("ints"),
        "values": Declared("floats"),
    },
    until=10,
)

ImageScaler = Schema(
    "",
    "ImageScaler",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}),
    attributes={"bias": Declared("floats"), "scale": Declared("float", 1.0)},
    until=10,
)

LayerNormalization = Schema(
    "",
    "LayerNormalization",
    Form(
        1,
        "X:T Scale:V B?:V",
        "Y:V Mean?:U InvStdDev?:U",
        {"T": (*FLOATS, "bfloat16"), "U": ("float32", "float64"), "V": (*FLOATS, "bfloat16")},
    ),
    attributes={
        "axis": Declared("int", -1),
        "epsilon": Declared("float", 1e-05),
        "stash_type": Declared("dtype", 1),
    },
    until=17,
)

MeanVarianceNormalization = Schema(
    "",
    "MeanVarianceNormalization",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}),
    attributes={"across_channels": Declared("int", 0), "normalize_variance": Declared("int", 1)},
    until=9,
)

MemcpyFromHost = Schema(
    "",
    "MemcpyFromHost",
    Form(
        1,
        "X:T",
        "Y:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool"),
            )
        },
    ),
)

MemcpyToHost = Schema(
    "",
    "MemcpyToHost",
    Form(
        1,
        "X:T",
        "Y:T",
        {
            "T": (
                *FLOATS,
                *INTS,
                *UINTS,
                *COMPLEX,
                *FLOAT8,
                "bfloat16",
                "bool",
                *seq(*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool"),
            )
        },
    ),
)

MultilevelCropAndResize_TRT = Schema(
    "",
    "MultilevelCropAndResize_TRT",
    Form(
        1,
        "boxes:T feature_map_0:T feature_map_1:T feature_map_2:T feature_map_3:T",
        "patches:T",
        {"T": ("float32",)},
    ),
    attributes={
        "image_size": Declared("ints", required=True),
        "plugin_version": Declared("string", required=True),
        "pooled_size": Declared("int", required=True),
    },
)

ParametricSoftplus = Schema(
    "",
    "ParametricSoftplus",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={"alpha": Declared("float"), "beta": Declared("float")},
    until=10,
)

PyramidROIAlign_TRT = Schema(
    "",
    "PyramidROIAlign_TRT",
    Form(
        1,
        "boxes:T feature_map_0:T feature_map_1:T feature_map_2:T feature_map_3:T",
        "patches:T",
        {"T": ("float32",)},
    ),
    attributes={
        "plugin_version": Declared("string", required=True),
        "pooled_size": Declared("int", required=True),
    },
)

Scale = Schema(
    "",
    "Scale",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}),
    attributes={"scale": Declared("float", 1.0)},
    until=10,
)

ScaledTanh = Schema(
    "",
    "ScaledTanh",
    Form(1, "input:T", "output:T", {"T": (*FLOATS,)}),
    attributes={"alpha": Declared("float"), "beta": Declared("float")},
    until=10,
)

SimplifiedLayerNormalization = Schema(
    "",
    "SimplifiedLayerNormalization",
    Form(
        1,
        "X:T scale:V",
        "Y:V inv_std_var?:U",
        {"T": (*FLOATS, "bfloat16"), "U": ("float32", "float64"), "V": (*FLOATS, "bfloat16")},
    ),
    attributes={
        "axis": Declared("int", -1),
        "epsilon": Declared("float", 1e-05),
        "stash_type": Declared("dtype", 1),
    },
)

ThresholdedRelu = Schema(
    "",
    "ThresholdedRelu",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={"alpha": Declared("float", 1.0)},
    until=10,
)

Attention = Schema(
    "com.microsoft",
    "Attention",
    Form(
        1,
        "input:T weights:T bias?:T mask_index?:M past?:T attention_bias?:T past_sequence_length?:M",
        "output:T present?:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("int32",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "do_rotary": Declared("int"),
        "mask_filter_value": Declared("float"),
        "past_present_share_buffer": Declared("int"),
        "qkv_hidden_sizes": Declared("ints"),
        "rotary_embedding_dim": Declared("int"),
        "scale": Declared("float"),
        "unidirectional": Declared("int", 0),
    },
    counts_outputs=True,
)

AttnLSTM = Schema(
    "com.microsoft",
    "AttnLSTM",
    Form(
        1,
        "X:T W:T R:T B?:T sequence_lens?:T1 initial_h?:T initial_c?:T P?:T QW?:T MW?:T "
        "V?:T M?:T memory_seq_lens?:T1 AW?:T",
        "Y?:T Y_h?:T Y_c?:T",
        {"T": ("float32", "float64"), "T1": ("int32",)},
    ),
    attributes={
        "activation_alpha": Declared("floats"),
        "activation_beta": Declared("floats"),
        "activations": Declared("strings"),
        "clip": Declared("float"),
        "direction": Declared("string", "forward"),
        "hidden_size": Declared("int"),
        "input_forget": Declared("int", 0),
    },
)

BeamSearch = Schema(
    "com.microsoft",
    "BeamSearch",
    Form(
        1,
        "input_ids:F max_length:I min_length?:I num_beams:I num_return_sequences:I "
        "length_penalty?:T repetition_penalty?:T vocab_mask?:M prefix_vocab_mask?:M "
        "attention_mask?:I decoder_input_ids?:I logits_processor?:I",
        "sequences:I sequences_scores?:T scores?:T",
        {
            "T": ("float16", "float32"),
            "F": ("float16", "float32", "int32"),
            "I": ("int32",),
            "M": ("int32",),
        },
    ),
    attributes={
        "decoder": Declared("graph", required=True),
        "eos_token_id": Declared("int", required=True),
        "pad_token_id": Declared("int", required=True),
        "decoder_start_token_id": Declared("int", -1),
        "early_stopping": Declared("int", 0),
        "encoder": Declared("graph"),
        "init_decoder": Declared("graph"),
        "model_type": Declared("int", 0),
        "no_repeat_ngram_size": Declared("int", 0),
        "vocab_size": Declared("int", -1),
    },
)

BiasAdd = Schema(
    "com.microsoft",
    "BiasAdd",
    Form(1, "X:T bias:T skip:T", "Y:T", {"T": ("float16", "float32")}),
)

BiasDropout = Schema(
    "com.microsoft",
    "BiasDropout",
    Form(
        1,
        "data:T bias:T residual?:T ratio?:T1 training_mode?:T2",
        "output:T mask?:T2",
        {"T": (*FLOATS, "bfloat16"), "T1": (*FLOATS, "bfloat16"), "T2": ("bool",)},
    ),
    attributes={"seed": Declared("int")},
)

BiasGelu = Schema(
    "com.microsoft",
    "BiasGelu",
    Form(1, "A:T B:T", "C:T", {"T": (*FLOATS, "bfloat16")}),
)

BiasSoftmax = Schema(
    "com.microsoft",
    "BiasSoftmax",
    Form(1, "data:T bias:T", "output:T", {"T": (*FLOATS,)}),
    attributes={"is_inner_broadcast": Declared("int", required=True), "axis": Declared("int", 1)},
)

BiasSplitGelu = Schema(
    "com.microsoft",
    "BiasSplitGelu",
    Form(1, "X:T bias:T", "Y:T", {"T": ("float16", "float32")}),
)

BifurcationDetector = Schema(
    "com.microsoft",
    "BifurcationDetector",
    Form(
        1,
        "src_tokens:T cur_tokens:T prev_suffix_match_idx:T pred_tokens?:T",
        "tokens:T suffix_match_idx:T",
        {"T": ("int64",)},
    ),
    attributes={"max_ngram_size": Declared("int", 3), "min_ngram_size": Declared("int", 1)},
)

BitmaskBiasDropout = Schema(
    "com.microsoft",
    "BitmaskBiasDropout",
    Form(
        1,
        "data:T bias:T residual?:T ratio?:T1 training_mode?:T2",
        "output:T mask?:T3",
        {
            "T": (*FLOATS, "bfloat16"),
            "T1": (*FLOATS, "bfloat16"),
            "T2": ("bool",),
            "T3": ("uint32",),
        },
    ),
    attributes={"seed": Declared("int")},
)

BitmaskDropout = Schema(
    "com.microsoft",
    "BitmaskDropout",
    Form(
        1,
        "data:T ratio?:T1 training_mode?:T2",
        "output:T mask?:T3",
        {
            "T": (*FLOATS, "bfloat16"),
            "T1": (*FLOATS, "bfloat16"),
            "T2": ("bool",),
            "T3": ("uint32",),
        },
    ),
    attributes={"seed": Declared("int")},
)

BranchwiseRMSNorm = Schema(
    "com.microsoft",
    "BranchwiseRMSNorm",
    Form(
        1,
        "X:T scale?:M",
        "Y:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("bfloat16", "float16", "float32")},
    ),
    attributes={"epsilon": Declared("float", 1e-05), "num_branches": Declared("int", 0)},
)

CDist = Schema(
    "com.microsoft",
    "CDist",
    Form(1, "A:T B:T", "C:T", {"T": ("float32", "float64")}),
    attributes={"metric": Declared("string", "sqeuclidean")},
)

CausalConvWithState = Schema(
    "com.microsoft",
    "CausalConvWithState",
    Form(
        1,
        "input:T weight:T bias?:T past_state?:T",
        "output:T present_state:T state_update?:T",
        {"T": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "activation": Declared("string", "none"),
        "channels_last": Declared("int", 0),
        "dilation": Declared("int", 1),
        "input_channel_offset": Declared("int", 0),
        "input_channels": Declared("int", 0),
        "ndim": Declared("int", 1),
        "state_channels_last": Declared("int", -1),
        "state_length": Declared("int", 0),
        "state_update_capacity": Declared("int", 0),
        "state_window": Declared("int", 0),
    },
    counts_outputs=True,
)

ComplexMul = Schema(
    "com.microsoft",
    "ComplexMul",
    Form(1, "A:T B:T", "C:T", {"T": (*FLOATS,)}),
)

ComplexMulConj = Schema(
    "com.microsoft",
    "ComplexMulConj",
    Form(1, "A:T B:T", "C:T", {"T": (*FLOATS,)}),
)

ConvStateReplay = Schema(
    "com.microsoft",
    "ConvStateReplay",
    Form(
        1,
        "source_backing:T capture_backing:T destination_backing:T metadata:TI",
        "destination_out:T",
        {"T": ("float16", "float32"), "TI": ("int64",)},
    ),
)

ConvTransposeWithDynamicPads = Schema(
    "com.microsoft",
    "ConvTransposeWithDynamicPads",
    Form(1, "X:T W:T Pads?:int64 B?:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={
        "auto_pad": Declared("string", "NOTSET"),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "output_padding": Declared("ints"),
        "strides": Declared("ints"),
    },
)

CropAndResize = Schema(
    "com.microsoft",
    "CropAndResize",
    Form(
        1,
        "X:T1 rois:T1 batch_indices:T2 crop_size:T2",
        "Y:T1",
        {"T1": (*FLOATS,), "T2": ("int32",)},
    ),
    attributes={
        "extrapolation_value": Declared("float", 0.0),
        "mode": Declared("string", "bilinear"),
    },
)

DecoderAttention = Schema(
    "com.microsoft",
    "DecoderAttention",
    Form(
        1,
        "query:T key:T q_weight:T kv_weight:T bias:T key_padding_mask?:B key_cache?:T "
        "value_cache?:T static_kv:B use_past:B has_layer_state:B has_key_padding_mask:B",
        "output:T new_key_cache?:T new_value_cache?:T",
        {"T": ("float16", "float32"), "B": ("bool",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "mask_filter_value": Declared("float"),
    },
    counts_outputs=True,
)

DecoderMaskedMultiHeadAttention = Schema(
    "com.microsoft",
    "DecoderMaskedMultiHeadAttention",
    Form(
        1,
        "query:T key?:T value?:T mask_index?:M attention_bias?:T past_key?:T "
        "past_value?:T past_sequence_length?:M beam_width?:M cache_indirection?:M bias?:T",
        "output:T present_key?:T present_value?:T qk?:QK",
        {"T": ("float16", "float32"), "QK": ("float16", "float32"), "M": ("int32",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "mask_filter_value": Declared("float"),
        "output_qk": Declared("int"),
        "past_present_share_buffer": Declared("int"),
        "scale": Declared("float"),
    },
    counts_outputs=True,
)

DecoderMaskedSelfAttention = Schema(
    "com.microsoft",
    "DecoderMaskedSelfAttention",
    Form(
        1,
        "input:T weights:T bias:T mask_index?:M past:T attention_bias?:T "
        "past_sequence_length:M beam_width?:M cache_indirection?:M",
        "output:T present:T",
        {"T": ("float16", "float32"), "M": ("int32",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "do_rotary": Declared("int"),
        "mask_filter_value": Declared("float"),
        "past_present_share_buffer": Declared("int"),
        "scale": Declared("float"),
    },
)

DequantizeBFP = Schema(
    "com.microsoft",
    "DequantizeBFP",
    Form(
        1,
        "x:T1 shape:T2 strides:T2",
        "y:T3",
        {"T1": ("uint8",), "T2": ("int64",), "T3": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "bfp_type": Declared("int", required=True),
        "block_dim": Declared("int", -1),
        "dtype": Declared("dtype", 1),
    },
    sources={"T3": (Source(attribute="dtype"),)},
)

DequantizeLinear = Schema(
    "com.microsoft",
    "DequantizeLinear",
    Form(
        1,
        "x:T1 x_scale:T2 x_zero_point?:T1",
        "y:T2",
        {
            "T1": ("int16", "int32", "int4", "int8", "uint16", "uint4", "uint8"),
            "T2": ("float16", "float32"),
        },
    ),
    attributes={"axis": Declared("int")},
)

DequantizeWithOrder = Schema(
    "com.microsoft",
    "DequantizeWithOrder",
    Form(
        1,
        "input:Q scale_input:S",
        "output:F",
        {"Q": ("int8",), "F": ("float16", "float32"), "S": ("float32",)},
    ),
    attributes={
        "order_input": Declared("int", required=True),
        "order_output": Declared("int", required=True),
        "to": Declared("dtype", required=True),
    },
    sources={"F": (Source(attribute="to"),)},
)

DynamicQuantizeLSTM = Schema(
    "com.microsoft",
    "DynamicQuantizeLSTM",
    Form(
        1,
        "X:T W:T2 R:T2 B?:T sequence_lens?:T1 initial_h?:T initial_c?:T P?:T W_scale:T "
        "W_zero_point:T2 R_scale:T R_zero_point:T2",
        "Y?:T Y_h?:T Y_c?:T",
        {"T": ("float32",), "T1": ("int32",), "T2": ("int8", "uint8")},
    ),
    attributes={
        "activation_alpha": Declared("floats"),
        "activation_beta": Declared("floats"),
        "activations": Declared("strings"),
        "clip": Declared("float"),
        "direction": Declared("string", "forward"),
        "hidden_size": Declared("int"),
        "input_forget": Declared("int", 0),
    },
)

DynamicQuantizeMatMul = Schema(
    "com.microsoft",
    "DynamicQuantizeMatMul",
    Form(
        1,
        "A:T1 B:T2 b_scale:T1 b_zero_point?:T2 bias?:T1",
        "Y:T1",
        {"T1": ("float32",), "T2": ("int8", "uint8")},
    ),
)

DynamicSparseAttention = Schema(
    "com.microsoft",
    "DynamicSparseAttention",
    Form(
        1,
        "query:TQuery key?:TQuery value?:TValue past_key?:TCache past_value?:TCache "
        "auxiliary_key?:T auxiliary_value?:T selected_indices:M selected_counts:M "
        "seqlens_k:M total_sequence_length:M cos_cache?:T sin_cache?:T "
        "position_ids?:int64 q_norm_weight?:T k_norm_weight?:T head_sink?:T "
        "committed_length?:M key_scale?:S value_scale?:S",
        "output:T present_key?:TCache present_value?:TCache validation_status?:M",
        {
            "T": ("bfloat16", "float16", "float32"),
            "TQuery": ("bfloat16", "float16", "float32"),
            "TValue": ("bfloat16", "float16", "float32"),
            "TCache": ("bfloat16", "float16", "float32", "int8"),
            "S": ("float32",),
            "M": ("int32",),
        },
    ),
    attributes={
        "kv_num_heads": Declared("int", required=True),
        "num_heads": Declared("int", required=True),
        "attention_mode": Declared("string", "selected_only"),
        "auxiliary_kv_shared": Declared("int", 0),
        "do_rotary": Declared("int", 0),
        "is_causal": Declared("int", 1),
        "local_window_size": Declared("int", -1),
        "output_bf16": Declared("int", 0),
        "qk_norm_epsilon": Declared("float", 1e-06),
        "rotary_interleaved": Declared("int", 0),
        "rotary_offset": Declared("int", 0),
        "scale": Declared("float"),
        "selected_kv_source": Declared("string", "main"),
        "smooth_softmax": Declared("int", 0),
    },
    counts_outputs=True,
)

DynamicTimeWarping = Schema(
    "com.microsoft",
    "DynamicTimeWarping",
    Form(1, "input:F", "output:I", {"F": ("float32",), "I": ("int32",)}),
)

EPContext = Schema(
    "com.microsoft",
    "EPContext",
    Form(1, "inputs**:T", "outputs**:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool")}),
    attributes={
        "embed_mode": Declared("int", 1),
        "ep_cache_context": Declared("string"),
        "ep_sdk_version": Declared("string"),
        "hardware_architecture": Declared("string"),
        "main_context": Declared("int", 1),
        "max_size": Declared("int", 0),
        "notes": Declared("string"),
        "onnx_model_filename": Declared("string"),
        "partition_name": Declared("string"),
        "source": Declared("string"),
    },
)

EmbedLayerNormalization = Schema(
    "com.microsoft",
    "EmbedLayerNormalization",
    Form(
        1,
        "input_ids:T1 segment_ids?:T1 word_embedding:T position_embedding:T "
        "segment_embedding?:T gamma:T beta:T mask?:T1 position_ids?:T1",
        "output:T mask_index?:T1 embedding_sum?:T",
        {"T1": ("int32",), "T": ("float16", "float32")},
    ),
    attributes={"epsilon": Declared("float", 1e-12), "mask_index_type": Declared("int")},
)

EngramGate = Schema(
    "com.microsoft",
    "EngramGate",
    Form(
        1,
        "key:T query:T value:T key_norm_scale:T query_norm_scale:T conv_norm_scale?:T",
        "output:T gated_value_normed?:T",
        {"T": ("bfloat16", "float16", "float32")},
    ),
    attributes={"epsilon": Declared("float", 1e-05)},
)

ExpandDims = Schema(
    "com.microsoft",
    "ExpandDims",
    Form(1, "X:T axis:int32", "Y:T", {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")}),
)

FastGelu = Schema(
    "com.microsoft",
    "FastGelu",
    Form(1, "X:T bias?:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

FusedConv = Schema(
    "com.microsoft",
    "FusedConv",
    Form(1, "X:T W:T B?:T Z?:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={
        "activation": Declared("string"),
        "activation_params": Declared("floats"),
        "auto_pad": Declared("string", "NOTSET"),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

FusedGemm = Schema(
    "com.microsoft",
    "FusedGemm",
    Form(1, "A:T B:T C?:T", "Y:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
    attributes={
        "activation": Declared("string"),
        "activation_alpha": Declared("float"),
        "activation_beta": Declared("float"),
        "activation_gamma": Declared("float"),
        "alpha": Declared("float", 1.0),
        "beta": Declared("float", 1.0),
        "transA": Declared("int", 0),
        "transB": Declared("int", 0),
    },
)

FusedMatMul = Schema(
    "com.microsoft",
    "FusedMatMul",
    Form(1, "A:T B:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "alpha": Declared("float", 1.0),
        "transA": Declared("int", 0),
        "transB": Declared("int", 0),
        "transBatchA": Declared("int", 0),
        "transBatchB": Declared("int", 0),
    },
)

FusedMatMulActivation = Schema(
    "com.microsoft",
    "FusedMatMulActivation",
    Form(1, "A:T B:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "activation": Declared("string", required=True),
        "activation_alpha": Declared("float"),
        "activation_axis": Declared("int"),
        "activation_beta": Declared("float"),
        "activation_gamma": Declared("float"),
        "alpha": Declared("float", 1.0),
        "transA": Declared("int", 0),
        "transB": Declared("int", 0),
        "transBatchA": Declared("int", 0),
        "transBatchB": Declared("int", 0),
    },
)

GatedAdd = Schema(
    "com.microsoft",
    "GatedAdd",
    Form(1, "X:T Y:T gate:T gate_weight?:T", "output:T", {"T": ("bfloat16", "float16", "float32")}),
)

GatedDeltaNet = Schema(
    "com.microsoft",
    "GatedDeltaNet",
    Form(
        1,
        "query:T key?:T value?:T cu_seqlens?:TI decay?:TG beta?:TG initial_state?:TS "
        "a_log?:TS dt_bias?:TS capture_count?:TI state_update_active?:TI",
        "output:T final_state?:TS state_update?:TS",
        {
            "T": ("bfloat16", "float16", "float32"),
            "TS": ("float32",),
            "TG": ("bfloat16", "float16", "float32"),
            "TI": ("int32",),
        },
    ),
    attributes={
        "beta_activation": Declared("string", "none"),
        "chunk_size": Declared("int", 64),
        "gate_activation": Declared("string", "none"),
        "gate_lower_bound": Declared("float", -5.0),
        "qk_l2_norm": Declared("int", 0),
        "scale": Declared("float", 0.0),
        "state_update_capacity": Declared("int", 0),
        "update_rule": Declared("string", "gated_delta"),
    },
)

GatedDeltaNetStateReplay = Schema(
    "com.microsoft",
    "GatedDeltaNetStateReplay",
    Form(
        1,
        "source_backing:T capsule_backing:T destination_backing:T metadata:TI",
        "destination_out:T",
        {"T": ("float32",), "TI": ("int64",)},
    ),
)

GatedRMSNorm = Schema(
    "com.microsoft",
    "GatedRMSNorm",
    Form(1, "X:T scale:T gate:T", "Y:T", {"T": ("bfloat16", "float16", "float32")}),
    attributes={"activation": Declared("string", "silu"), "epsilon": Declared("float", 1e-05)},
)

GatedRelativePositionBias = Schema(
    "com.microsoft",
    "GatedRelativePositionBias",
    Form(
        1,
        "query_layer:T query_bias:T rel_pos:T weight:T bias:T eco_a:T token_offset?:M",
        "output:T",
        {"T": ("float16", "float32"), "M": ("int32",)},
    ),
    attributes={"num_heads": Declared("int", required=True)},
)

GatherBlockQuantized = Schema(
    "com.microsoft",
    "GatherBlockQuantized",
    Form(
        1,
        "data:T1 indices:Tind scales:T2 zero_points?:T1",
        "output:T2",
        {
            "T1": (*FLOAT8, "float4e2m1", "int4", "uint4", "uint8"),
            "T2": ("bfloat16", "float16", "float32"),
            "Tind": ("int32", "int64"),
        },
    ),
    attributes={
        "bits": Declared("int", 4),
        "block_size": Declared("int", 128),
        "gather_axis": Declared("int", 0),
        "quantize_axis": Declared("int", 1),
    },
)

GatherND = Schema(
    "com.microsoft",
    "GatherND",
    Form(
        1,
        "data:T indices:Tind",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "Tind": ("int32", "int64")},
    ),
)

GatherPacked = Schema(
    "com.microsoft",
    "GatherPacked",
    Form(
        1,
        "data:T1 indices:Tind",
        "output:T2",
        {"T1": ("uint8",), "T2": ("bfloat16", "float16", "float32"), "Tind": ("int32", "int64")},
    ),
    attributes={
        "K": Declared("int", required=True),
        "packed_type": Declared("int", required=True),
        "output_dtype": Declared("dtype", 16),
    },
    sources={"T2": (Source(attribute="output_dtype"),)},
)

Gelu = Schema(
    "com.microsoft",
    "Gelu",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
)

GemmFastGelu = Schema(
    "com.microsoft",
    "GemmFastGelu",
    Form(1, "X:T W:T bias?:T", "Y:T", {"T": ("bfloat16", "float16", "float32")}),
)

GemmFloat8 = Schema(
    "com.microsoft",
    "GemmFloat8",
    Form(
        1,
        "A:TA B:TB C?:TC scaleA?:TS scaleB?:TS scaleY?:TS",
        "Y:TR",
        {
            "TA": ("bfloat16", "float16", "float32", "float8e4m3fn", "float8e5m2"),
            "TB": ("bfloat16", "float16", "float32", "float8e4m3fn", "float8e5m2"),
            "TC": ("bfloat16", "float16", "float32"),
            "TR": ("bfloat16", "float16", "float32", "float8e4m3fn", "float8e5m2"),
            "TS": ("float32",),
        },
    ),
    attributes={
        "activation": Declared("string"),
        "alpha": Declared("float", 1.0),
        "beta": Declared("float", 0.0),
        "dtype": Declared("dtype", 1),
        "transA": Declared("int", 0),
        "transB": Declared("int", 0),
    },
    sources={"TR": (Source(attribute="dtype"),)},
)

GemmaRotaryEmbedding = Schema(
    "com.microsoft",
    "GemmaRotaryEmbedding",
    Form(
        1,
        "emb:U q:T q_rot:T k:T k_rot:T",
        "output1:T output2:T",
        {"T": ("float16",), "U": ("float32",)},
    ),
)

GreedySearch = Schema(
    "com.microsoft",
    "GreedySearch",
    Form(
        1,
        "input_ids:I max_length:I min_length?:I repetition_penalty?:T vocab_mask?:I "
        "prefix_vocab_mask?:I attention_mask?:I",
        "sequences:I",
        {"T": ("float32",), "I": ("int32",)},
    ),
    attributes={
        "decoder": Declared("graph", required=True),
        "eos_token_id": Declared("int", required=True),
        "pad_token_id": Declared("int", required=True),
        "decoder_start_token_id": Declared("int", -1),
        "encoder": Declared("graph"),
        "init_decoder": Declared("graph"),
        "model_type": Declared("int", 0),
        "no_repeat_ngram_size": Declared("int", 0),
        "vocab_size": Declared("int", -1),
    },
)

GridSample = Schema(
    "com.microsoft",
    "GridSample",
    Form(
        1,
        "X:T1 Grid:T1",
        "Y:T2",
        {"T1": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string"), "T2": (*FLOATS,)},
    ),
    attributes={
        "align_corners": Declared("int", 0),
        "mode": Declared("string", "bilinear"),
        "padding_mode": Declared("string", "zeros"),
    },
)

GroupNorm = Schema(
    "com.microsoft",
    "GroupNorm",
    Form(
        1, "X:T gamma:M beta:M", "Y:T", {"T": ("float16", "float32"), "M": ("float16", "float32")}
    ),
    attributes={
        "activation": Declared("int", required=True),
        "groups": Declared("int", required=True),
        "channels_last": Declared("int", 1),
        "epsilon": Declared("float", 1e-05),
    },
)

GroupQueryAttention = Schema(
    "com.microsoft",
    "GroupQueryAttention",
    Form(
        1,
        "query:T key?:T value?:T past_key?:T_CACHE past_value?:T_CACHE seqlens_k:M "
        "total_sequence_length:M cos_cache?:T sin_cache?:T position_ids?:int64 "
        "attention_bias?:T head_sink?:T k_scale?:T_KV_SCALE v_scale?:T_KV_SCALE "
        "q_norm_weight?:T k_norm_weight?:T query_seqlens?:M",
        "output:T present_key?:T_CACHE present_value?:T_CACHE output_qk?:T",
        {
            "T": ("bfloat16", "float16", "float32"),
            "T_CACHE": ("bfloat16", "float16", "float32", "float8e4m3fn", "int8", "uint8"),
            "T_KV_SCALE": ("float32",),
            "M": ("int32",),
        },
    ),
    attributes={
        "kv_num_heads": Declared("int", required=True),
        "num_heads": Declared("int", required=True),
        "causal": Declared("int", 1),
        "do_rotary": Declared("int"),
        "k_norm_epsilon": Declared("float"),
        "k_quant_type": Declared("string", "NONE"),
        "kv_cache_bit_width": Declared("int"),
        "local_window_size": Declared("int", -1),
        "q_norm_epsilon": Declared("float"),
        "qk_norm_epsilon": Declared("float", 1e-06),
        "qk_output": Declared("int", 0),
        "rotary_interleaved": Declared("int"),
        "scale": Declared("float"),
        "sliding_window_cache": Declared("int", 0),
        "smooth_softmax": Declared("int", -1),
        "softcap": Declared("float"),
        "v_quant_type": Declared("string", "NONE"),
    },
    counts_outputs=True,
)

HyperConnectionLowRankMix = Schema(
    "com.microsoft",
    "HyperConnectionLowRankMix",
    Form(
        1,
        "streams:T norm_scale:T down_weight:T up_weight:T inject_weight:T "
        "prev_block_output?:T prev_post_gate?:T",
        "pre_output:T post_gate:T streams_out?:T",
        {"T": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "num_branches": Declared("int", required=True),
        "epsilon": Declared("float", 1e-05),
        "gate_div": Declared("float", 1.0),
        "gate_mul": Declared("float", 1.0),
        "reduction_scale": Declared("float", 1.0),
        "silu_alpha": Declared("float", 1.0),
    },
)

HyperConnectionPostMix = Schema(
    "com.microsoft",
    "HyperConnectionPostMix",
    Form(
        1,
        "streams:T block_output:T post_mix:M stream_mix?:M",
        "output:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("bfloat16", "float16", "float32")},
    ),
    attributes={"num_branches": Declared("int", 0)},
)

HyperConnectionPreMix = Schema(
    "com.microsoft",
    "HyperConnectionPreMix",
    Form(
        1,
        "streams:T pre_mix:M",
        "output:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("bfloat16", "float16", "float32")},
    ),
    attributes={"num_branches": Declared("int", 0), "reduction_scale": Declared("float", 1.0)},
)

Inverse = Schema(
    "com.microsoft",
    "Inverse",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
)

Irfft = Schema(
    "com.microsoft",
    "Irfft",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={
        "signal_ndim": Declared("int", required=True),
        "normalized": Declared("int", 0),
        "onesided": Declared("int", 1),
    },
)

IsAllFinite = Schema(
    "com.microsoft",
    "IsAllFinite",
    Form(1, "input*:V", "output:T", {"V": (*FLOATS, "bfloat16"), "T": ("bool",)}),
    attributes={"isinf_only": Declared("int", 0), "isnan_only": Declared("int", 0)},
)

LinearAttention = Schema(
    "com.microsoft",
    "LinearAttention",
    Form(
        1,
        "query:T key:T value:T past_state?:S decay?:T beta?:T",
        "output:T present_state:S",
        {"T": ("bfloat16", "float16", "float32"), "S": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "kv_num_heads": Declared("int", required=True),
        "q_num_heads": Declared("int", required=True),
        "chunk_size": Declared("int", 64),
        "scale": Declared("float", 0.0),
        "state_window": Declared("int", 0),
        "update_rule": Declared("string", "gated_delta"),
    },
)

LinearAttentionGate = Schema(
    "com.microsoft",
    "LinearAttentionGate",
    Form(
        1,
        "a:T dt_bias:TF decay_scale:TF b?:T",
        "decay:T beta?:T",
        {"T": ("bfloat16", "float16", "float32"), "TF": ("float32",)},
    ),
)

LongformerAttention = Schema(
    "com.microsoft",
    "LongformerAttention",
    Form(
        1,
        "input:T weight:T bias:T mask:T global_weight:T global_bias:T global_:G",
        "output:T",
        {"T": ("float16", "float32"), "G": ("int32",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "window": Declared("int", required=True),
    },
)

MRotaryEmbedding = Schema(
    "com.microsoft",
    "MRotaryEmbedding",
    Form(
        1,
        "input:T position_ids:M cos_cache:T sin_cache:T",
        "output:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("int64",)},
    ),
    attributes={
        "mrope_section": Declared("ints", required=True),
        "interleaved": Declared("int"),
        "is_packed_batching": Declared("int"),
        "mrope_layout": Declared("int"),
        "num_heads": Declared("int"),
        "rotary_embedding_dim": Declared("int"),
        "scale": Declared("float"),
    },
)

Mamba2Verify = Schema(
    "com.microsoft",
    "Mamba2Verify",
    Form(
        1,
        "projection:T conv_state:T ssm_state:F conv_weight:T conv_bias:T dt_bias:F "
        "A_negative:F D:F norm_weight:F state_row:I",
        "Y:T conv_snapshots:T ssm_snapshots:F xbc?:T readout?:F",
        {"T": ("bfloat16",), "F": ("float32",), "I": ("int32",)},
    ),
    attributes={
        "heads": Declared("int", required=True),
        "n_groups": Declared("int", required=True),
        "d_state": Declared("int", 128),
        "epsilon": Declared("float", 1e-05),
        "head_dim": Declared("int", 64),
        "time_step_min": Declared("float", 0.001),
    },
)

MatMulBlockQuantizedFp4Weight = Schema(
    "com.microsoft",
    "MatMulBlockQuantizedFp4Weight",
    Form(
        1,
        "A:T B:T1 weight_scale:T2 weight_scale_2:T3 input_scale?:T3 bias?:T",
        "Y:T",
        {"T": ("bfloat16", "float16"), "T1": ("uint8",), "T2": ("uint8",), "T3": ("float32",)},
    ),
    attributes={"block_size": Declared("int", 16)},
)

MatMulBlockQuantizedFp8Weight = Schema(
    "com.microsoft",
    "MatMulBlockQuantizedFp8Weight",
    Form(
        1,
        "A:T B:T1 b_scale:T2 a_scale?:T2 bias?:T",
        "Y:T",
        {"T": ("bfloat16", "float16"), "T1": ("float8e4m3fn",), "T2": ("float32",)},
    ),
    attributes={"block_size": Declared("int", 128)},
)

MatMulBnb4 = Schema(
    "com.microsoft",
    "MatMulBnb4",
    Form(
        1,
        "A:T1 B:T2 absmax:T1",
        "Y:T1",
        {"T1": ("bfloat16", "float16", "float32"), "T2": ("uint8",)},
    ),
    attributes={
        "K": Declared("int", required=True),
        "N": Declared("int", required=True),
        "block_size": Declared("int", required=True),
        "quant_type": Declared("int", required=True),
        "training_mode": Declared("int", 0),
        "transB": Declared("int", 1),
    },
)

MatMulFpQ4 = Schema(
    "com.microsoft",
    "MatMulFpQ4",
    Form(
        1, "A:T1 B:T2 B_shape:T3", "Y:T1", {"T1": ("float32",), "T2": ("uint8",), "T3": ("int64",)}
    ),
    attributes={"blk_quant_type": Declared("int", 1)},
)

MatMulInteger16 = Schema(
    "com.microsoft",
    "MatMulInteger16",
    Form(
        1,
        "A:T1 B:T2",
        "Y:T3",
        {"T1": ("int16", "uint16"), "T2": ("int16", "uint16"), "T3": ("int32", "uint32")},
    ),
)

MatMulIntegerToFloat = Schema(
    "com.microsoft",
    "MatMulIntegerToFloat",
    Form(
        1,
        "A:T1 B:T2 a_scale:T3 b_scale:T3 a_zero_point?:T1 b_zero_point?:T2 bias?:T3",
        "Y:T3",
        {"T1": ("int8", "uint8"), "T2": ("int8", "uint8"), "T3": ("float16", "float32")},
    ),
)

MatMulNBits = Schema(
    "com.microsoft",
    "MatMulNBits",
    Form(
        1,
        "A:T1 B:T2 scales:T1 zero_points?:T3 g_idx?:T4 bias?:T1",
        "Y:T1",
        {
            "T1": ("bfloat16", "float16", "float32"),
            "T2": ("uint8",),
            "T3": ("bfloat16", "float16", "float32", "uint8"),
            "T4": ("int32",),
        },
    ),
    attributes={
        "K": Declared("int", required=True),
        "N": Declared("int", required=True),
        "block_size": Declared("int", required=True),
        "accuracy_level": Declared("int", 0),
        "bits": Declared("int", 4),
        "weight_prepacked": Declared("int", 0),
    },
)

MatMulNBitsMlp = Schema(
    "com.microsoft",
    "MatMulNBitsMlp",
    Form(
        1,
        "A:T1 skip?:T1 norm_scale?:T1 gate_B:T2 gate_scales:T1 gate_bias?:T1 up_B:T2 "
        "up_scales:T1 up_bias?:T1",
        "Y:T1 input_skip_bias_sum?:T1",
        {"T1": ("bfloat16", "float16", "float32"), "T2": ("uint8",)},
    ),
    attributes={
        "K": Declared("int", required=True),
        "N": Declared("int", required=True),
        "activation": Declared("string", required=True),
        "block_size": Declared("int", required=True),
        "accuracy_level": Declared("int", 0),
        "bits": Declared("int", 4),
        "epsilon": Declared("float", 1e-05),
    },
)

MatMulNBitsQLoRA = Schema(
    "com.microsoft",
    "MatMulNBitsQLoRA",
    Form(
        1,
        "X:T W:TQ scales:T lora_A:TQ lora_A_scales:T lora_B:TQ lora_B_scales:T",
        "Y:T",
        {"T": ("float16", "float32"), "TQ": ("uint8",)},
    ),
    attributes={
        "K": Declared("int", required=True),
        "N": Declared("int", required=True),
        "accuracy_level": Declared("int", 0),
        "bits": Declared("int", 4),
        "block_size": Declared("int", 32),
        "lora_bits": Declared("int", 8),
        "lora_block_size": Declared("int", 32),
    },
)

MatMulNBitsQkv = Schema(
    "com.microsoft",
    "MatMulNBitsQkv",
    Form(
        1,
        "A:T1 skip?:T1 norm_scale:T1 q_B:T2 q_scales:T1 q_bias?:T1 k_B:T2 k_scales:T1 "
        "k_bias?:T1 v_B:T2 v_scales:T1 v_bias?:T1",
        "Q:T1 K:T1 V:T1 input_skip_bias_sum?:T1",
        {"T1": ("bfloat16", "float16", "float32"), "T2": ("uint8",)},
    ),
    attributes={
        "K": Declared("int", required=True),
        "Nkv": Declared("int", required=True),
        "Nq": Declared("int", required=True),
        "block_size": Declared("int", required=True),
        "accuracy_level": Declared("int", 0),
        "bits": Declared("int", 4),
        "epsilon": Declared("float", 1e-06),
    },
)

MatMulPacked = Schema(
    "com.microsoft",
    "MatMulPacked",
    Form(
        1,
        "A:T1 B:T2 global_scale?:Tscale",
        "Y:T1",
        {"T1": ("bfloat16", "float16"), "T2": ("uint8",), "Tscale": ("float32",)},
    ),
    attributes={
        "K": Declared("int", required=True),
        "N": Declared("int", required=True),
        "packed_type": Declared("int", required=True),
        "activation_type": Declared("string", "none"),
    },
)

MaxpoolWithMask = Schema(
    "com.microsoft",
    "MaxpoolWithMask",
    Form(1, "X:T M:int32", "Y:T", {"T": ("float32",)}),
    attributes={
        "auto_pad": Declared("string", "NOTSET"),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "storage_order": Declared("int", 0),
        "strides": Declared("ints"),
    },
)

MoE = Schema(
    "com.microsoft",
    "MoE",
    Form(
        1,
        "input:T router_probs:T fc1_experts_weights:T fc1_experts_bias?:T "
        "fc2_experts_weights:T fc2_experts_bias?:T fc3_experts_weights?:T "
        "fc3_experts_bias?:T",
        "output:T",
        {"T": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "activation_alpha": Declared("float", 1.0),
        "activation_beta": Declared("float", 0.0),
        "activation_type": Declared("string", "relu"),
        "k": Declared("int", 1),
        "normalize_routing_weights": Declared("int", 0),
        "swiglu_fusion": Declared("int", 0),
        "swiglu_limit": Declared("float"),
        "swiglu_limit_after_activation": Declared("int", 0),
        "use_sparse_mixer": Declared("int", 0),
    },
)

MoEGroupRouter = Schema(
    "com.microsoft",
    "MoEGroupRouter",
    Form(
        1,
        "logits:T expert_bias:TF projection_weight?:T",
        "router_probs?:T selection_scores?:TF router_weights?:TF",
        {"T": ("bfloat16", "float16", "float32"), "TF": ("float32",)},
    ),
    attributes={
        "top_k": Declared("int", required=True),
        "group_topk": Declared("int", 2),
        "n_group": Declared("int", 1),
        "router_sentinel": Declared("float", -10000.0),
        "topk_group": Declared("int", 1),
    },
)

MoEPacked = Schema(
    "com.microsoft",
    "MoEPacked",
    Form(
        1,
        "input:T router_probs:TR gate_experts_weights:T2 up_experts_weights?:T2 "
        "down_experts_weights:T2 router_weights?:TR",
        "output:T",
        {"T": ("bfloat16", "float16"), "T2": ("uint8",), "TR": ("bfloat16", "float16", "float32")},
    ),
    attributes={
        "down_type": Declared("int", required=True),
        "gate_type": Declared("int", required=True),
        "activation_type": Declared("string", "swiglu"),
        "k": Declared("int", 1),
        "normalize_routing_weights": Declared("int", 1),
        "routed_scaling_factor": Declared("float", 1.0),
        "routing_epsilon": Declared("float", 0.0),
        "up_type": Declared("int", -1),
    },
)

MulInteger = Schema(
    "com.microsoft",
    "MulInteger",
    Form(
        1,
        "A:T A_zero_point?:T B:T B_zero_point?:T",
        "C:T1",
        {"T": ("int8", "uint8"), "T1": ("int32",)},
    ),
)

MultiHeadAttention = Schema(
    "com.microsoft",
    "MultiHeadAttention",
    Form(
        1,
        "query:T key?:T value?:T bias?:T key_padding_mask?:M attention_bias?:T "
        "past_key?:T past_value?:T past_sequence_length?:M cache_indirection?:M",
        "output:T present_key?:T present_value?:T qk?:QK",
        {
            "T": ("bfloat16", "float16", "float32"),
            "QK": ("bfloat16", "float16", "float32"),
            "M": ("int32",),
        },
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "mask_filter_value": Declared("float"),
        "scale": Declared("float"),
        "unidirectional": Declared("int", 0),
    },
    counts_outputs=True,
)

MurmurHash3 = Schema(
    "com.microsoft",
    "MurmurHash3",
    Form(
        1,
        "X:T1",
        "Y:T2",
        {
            "T1": ("float32", "float64", "int32", "int64", "string", "uint32", "uint64"),
            "T2": ("int32", "uint32"),
        },
    ),
    attributes={"positive": Declared("int", 1), "seed": Declared("int", 0)},
)

NGramHashMapping = Schema(
    "com.microsoft",
    "NGramHashMapping",
    Form(
        1,
        "input_ids:M multipliers:M vocab_sizes:M past_ids?:M head_offsets?:M "
        "eos_token_id?:M segment_ids?:int32",
        "hash_ids:M present_ids?:M",
        {"M": ("int32", "int64")},
    ),
    attributes={
        "max_ngram_size": Declared("int", required=True),
        "n_head_per_ngram": Declared("int", required=True),
        "pad_id": Declared("int", required=True),
        "reset_on_eos": Declared("int", 0),
    },
    counts_outputs=True,
)

NGramRepeatBlock = Schema(
    "com.microsoft",
    "NGramRepeatBlock",
    Form(1, "input_ids:Tid scores:T", "scores_out:T", {"Tid": ("int64",), "T": ("float32",)}),
    attributes={"ngram_size": Declared("int", required=True)},
)

NhwcConv = Schema(
    "com.microsoft",
    "NhwcConv",
    Form(1, "X:T W:T B?:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={
        "auto_pad": Declared("string", "NOTSET"),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

NhwcFusedConv = Schema(
    "com.microsoft",
    "NhwcFusedConv",
    Form(1, "X:T W:T B?:T Z?:T", "Y:T", {"T": ("float16", "float32")}),
    attributes={
        "activation": Declared("string"),
        "activation_params": Declared("floats"),
        "auto_pad": Declared("string", "NOTSET"),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

NhwcMaxPool = Schema(
    "com.microsoft",
    "NhwcMaxPool",
    Form(1, "x:T", "y:T", {"T": ("int8", "uint8")}),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "auto_pad": Declared("string", "NOTSET"),
        "ceil_mode": Declared("int", 0),
        "dilations": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

PackedAttention = Schema(
    "com.microsoft",
    "PackedAttention",
    Form(
        1,
        "input:T weights:T bias:T token_offset:M cumulative_sequence_length:M attention_bias?:T",
        "output:T",
        {"T": ("float16", "float32"), "M": ("int32",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "qkv_hidden_sizes": Declared("ints"),
        "scale": Declared("float"),
    },
)

PackedMultiHeadAttention = Schema(
    "com.microsoft",
    "PackedMultiHeadAttention",
    Form(
        1,
        "query:T key?:T value?:T bias?:T token_offset:M cumulative_sequence_length:M "
        "attention_bias?:T",
        "output:T",
        {"T": ("float16", "float32"), "M": ("int32",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "mask_filter_value": Declared("float"),
        "scale": Declared("float"),
    },
)

PackedSparseAttentionIndexer = Schema(
    "com.microsoft",
    "PackedSparseAttentionIndexer",
    Form(
        1,
        "query:T key?:T query_norm_weight:T key_norm_weight:T cos_cache:T sin_cache:T "
        "cumulative_sequence_lengths:M past_sequence_lengths:M gate?:T position_bias?:T "
        "head_weights?:T position_ids?:I past_key_state:T_KEY past_kv_buffer:T "
        "past_gate_buffer?:T past_state_lengths:M state_update_capture_count?:M "
        "state_update_active?:M indexshare_mode?:M merged_indices?:M merged_counts?:M "
        "merged_status?:M",
        "selected_indices:M selected_counts:M present_key_state:T_KEY present_kv_buffer:T"
        " present_gate_buffer?:T present_state_lengths:M state_update?:T "
        "indexshare_status?:M state_status?:M",
        {
            "T": ("bfloat16", "float16", "float32"),
            "T_KEY": ("bfloat16", "float16", "float32"),
            "I": ("int64",),
            "M": ("int32",),
        },
    ),
    attributes={
        "compress_ratio": Declared("int", required=True),
        "policy_mode": Declared("string", required=True),
        "state_capacity": Declared("int", required=True),
        "epsilon": Declared("float", 1e-06),
        "head_weight_scale": Declared("float"),
        "index_topk": Declared("int"),
        "indexshare_state_policy": Declared("string", "default"),
        "max_output_entries": Declared("int", 0),
        "scale": Declared("float"),
        "state_update_capacity": Declared("int", 0),
        "token_budget": Declared("int"),
    },
    counts_outputs=True,
)

PackedSparseAttentionIndexerMerge = Schema(
    "com.microsoft",
    "PackedSparseAttentionIndexerMerge",
    Form(
        1,
        "base_indices:T base_counts:T base_row_indices:T range_starts?:T range_ends?:T "
        "additional_indices?:T additional_counts?:T",
        "selected_indices:T selected_counts:T status:T",
        {"T": ("int32",)},
    ),
    attributes={
        "max_output_entries": Declared("int", required=True),
        "policy_mode": Declared("string", required=True),
    },
)

Pad = Schema(
    "com.microsoft",
    "Pad",
    Form(1, "data:T pads:int64 value?:T", "output:T", {"T": (*FLOATS,)}),
    attributes={"mode": Declared("string", "constant")},
)

PagedAttention = Schema(
    "com.microsoft",
    "PagedAttention",
    Form(
        1,
        "query:T key?:T value?:T key_cache:T_CACHE value_cache?:T_CACHE "
        "cumulative_sequence_length:S past_seqlens:S block_table:S cos_cache?:T "
        "sin_cache?:T slot_mapping?:S head_sink?:T q_norm_weight?:T k_norm_weight?:T "
        "k_scale?:T_KV_SCALE v_scale?:T_KV_SCALE attention_metadata?:S",
        "output:T key_cache_out?:T_CACHE value_cache_out?:T_CACHE",
        {
            "T": ("bfloat16", "float16"),
            "T_CACHE": ("bfloat16", "float16", "float8e4m3fn", "int8", "uint8"),
            "T_KV_SCALE": ("float32",),
            "S": ("int32",),
        },
    ),
    attributes={
        "kv_num_heads": Declared("int", required=True),
        "num_heads": Declared("int", required=True),
        "do_rotary": Declared("int"),
        "is_causal": Declared("int", 1),
        "k_cache_dtype": Declared("string", ""),
        "k_quant_type": Declared("string", "NONE"),
        "kv_cache_layout": Declared("string", "SEPARATE"),
        "local_window_size": Declared("int", -1),
        "qk_norm_epsilon": Declared("float"),
        "rotary_interleaved": Declared("int"),
        "rotary_offset": Declared("int"),
        "scale": Declared("float"),
        "softcap": Declared("float"),
        "v_cache_dtype": Declared("string", ""),
        "v_head_size": Declared("int"),
        "v_quant_type": Declared("string", "NONE"),
    },
    counts_outputs=True,
)

QAttention = Schema(
    "com.microsoft",
    "QAttention",
    Form(
        1,
        "input:T1 weight:T2 bias:T3 input_scale:T3 weight_scale:T3 mask_index?:T4 "
        "input_zero_point?:T1 weight_zero_point?:T2 past?:T3",
        "output:T3 present?:T3",
        {
            "T1": ("int8", "uint8"),
            "T2": ("int8", "uint8"),
            "T3": ("float16", "float32"),
            "T4": ("int32",),
        },
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "do_rotary": Declared("int"),
        "mask_filter_value": Declared("float"),
        "past_present_share_buffer": Declared("int"),
        "scale": Declared("float"),
        "unidirectional": Declared("int", 0),
    },
    counts_outputs=True,
)

QEmbedLayerNormalization = Schema(
    "com.microsoft",
    "QEmbedLayerNormalization",
    Form(
        1,
        "input_ids:T1 segment_ids?:T1 word_embedding_quant:T2 position_embedding_quant:T2"
        " segment_embedding?:T2 gamma_quant:T2 beta_quant:T2 mask?:T1 "
        "word_embedding_scale:T position_embedding_scale:T segment_embedding_scale?:T "
        "gamma_scale:T beta_scale:T word_embedding_zero_point:T2 "
        "position_embedding_zero_point:T2 segment_embedding_zero_point?:T2 "
        "gamma_zero_point:T2 beta_zero_point:T2",
        "layernorm_out:T mask_index_out:T1",
        {"T1": ("int32",), "T2": ("int8", "uint8"), "T": ("float32",)},
    ),
    attributes={"epsilon": Declared("float", 1e-12)},
)

QGemm = Schema(
    "com.microsoft",
    "QGemm",
    Form(
        1,
        "A:TA a_scale:T a_zero_point:TA B:TB b_scale:T b_zero_point:TB C?:TC y_scale?:T "
        "y_zero_point?:TYZ",
        "Y:TY",
        {
            "T": ("float32",),
            "TA": ("int8", "uint8"),
            "TB": ("int8", "uint8"),
            "TC": ("int32",),
            "TYZ": ("int8", "uint8"),
            "TY": ("float32", "int8", "uint8"),
        },
    ),
    attributes={
        "alpha": Declared("float", 1.0),
        "transA": Declared("int", 0),
        "transB": Declared("int", 0),
    },
)

QLinearAdd = Schema(
    "com.microsoft",
    "QLinearAdd",
    Form(
        1,
        "A:T A_scale:float32 A_zero_point?:T B:T B_scale:float32 B_zero_point?:T "
        "C_scale:float32 C_zero_point?:T",
        "C:T",
        {"T": ("int8", "uint8")},
    ),
)

QLinearAveragePool = Schema(
    "com.microsoft",
    "QLinearAveragePool",
    Form(
        1,
        "X:T x_scale:float32 x_zero_point?:T y_scale:float32 y_zero_point?:T",
        "Y:T",
        {"T": ("int8", "uint8")},
    ),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "auto_pad": Declared("string", "NOTSET"),
        "ceil_mode": Declared("int", 0),
        "channels_last": Declared("int", 0),
        "count_include_pad": Declared("int", 0),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

QLinearConcat = Schema(
    "com.microsoft",
    "QLinearConcat",
    Form(
        1,
        "Y_scale:TF Y_zero_point:T8 inputs**:TV",
        "Y:T8",
        {"T8": ("int8", "uint8"), "TF": ("float32",), "TV": ("float32", "int8", "uint8")},
    ),
    attributes={"axis": Declared("int", required=True)},
)

QLinearConv = Schema(
    "com.microsoft",
    "QLinearConv",
    Form(
        1,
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
        "auto_pad": Declared("string", "NOTSET"),
        "channels_last": Declared("int", 0),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

QLinearGlobalAveragePool = Schema(
    "com.microsoft",
    "QLinearGlobalAveragePool",
    Form(
        1,
        "X:T x_scale:float32 x_zero_point:T y_scale:float32 y_zero_point:T",
        "Y:T",
        {"T": ("int8", "uint8")},
    ),
    attributes={"channels_last": Declared("int", 0)},
)

QLinearLeakyRelu = Schema(
    "com.microsoft",
    "QLinearLeakyRelu",
    Form(
        1,
        "X:T X_scale:float32 X_zero_point?:T Y_scale:float32 Y_zero_point?:T",
        "Y:T",
        {"T": ("int8", "uint8")},
    ),
    attributes={"alpha": Declared("float", 0.01)},
)

QLinearMul = Schema(
    "com.microsoft",
    "QLinearMul",
    Form(
        1,
        "A:T A_scale:float32 A_zero_point?:T B:T B_scale:float32 B_zero_point?:T "
        "C_scale:float32 C_zero_point?:T",
        "C:T",
        {"T": ("int8", "uint8")},
    ),
)

QLinearReduceMean = Schema(
    "com.microsoft",
    "QLinearReduceMean",
    Form(
        1,
        "data:T data_scale:float32 data_zero_point?:T reduced_scale:float32 reduced_zero_point?:T",
        "reduced:T",
        {"T": ("int8", "uint8")},
    ),
    attributes={
        "axes": Declared("ints", required=True),
        "keepdims": Declared("int", required=True),
    },
)

QLinearSigmoid = Schema(
    "com.microsoft",
    "QLinearSigmoid",
    Form(
        1,
        "X:T X_scale:float32 X_zero_point?:T Y_scale:float32 Y_zero_point?:T",
        "Y:T",
        {"T": ("int8", "uint8")},
    ),
)

QLinearSoftmax = Schema(
    "com.microsoft",
    "QLinearSoftmax",
    Form(
        1,
        "X:T X_scale:float32 x_zero_point?:T y_scale:float32 y_zero_point:T",
        "Y:T",
        {"T": ("int8", "uint8")},
    ),
    attributes={"opset": Declared("int", required=True), "axis": Declared("int", -1)},
)

QLinearWhere = Schema(
    "com.microsoft",
    "QLinearWhere",
    Form(
        1,
        "condition:B X:T x_scale:TF x_zero_point:T Y:T y_scale:TF y_zero_point:T "
        "z_scale:TF z_zero_point:T",
        "Z:T",
        {"B": ("bool",), "TF": ("float32",), "T": ("int8", "uint8")},
    ),
)

QMoE = Schema(
    "com.microsoft",
    "QMoE",
    Form(
        1,
        "input:T router_probs:T fc1_experts_weights:T1 fc1_scales?:T2 fc1_experts_bias?:T"
        " fc2_experts_weights:T1 fc2_scales?:T2 fc2_experts_bias?:T "
        "fc3_experts_weights?:T1 fc3_scales?:T2 fc3_experts_bias?:T fc1_zero_points?:T1 "
        "fc2_zero_points?:T1 fc3_zero_points?:T1 router_weights?:T fc1_global_scale?:T4 "
        "fc2_global_scale?:T4 fc1_act_scale?:T4 fc2_act_scale?:T4 fc1_act_block_scale?:T2"
        " fc2_act_block_scale?:T2",
        "output:T",
        {
            "T": ("bfloat16", "float16", "float32"),
            "T1": ("float8e4m3fn", "uint8"),
            "T2": ("bfloat16", "float16", "float32", "float8e4m3fn", "float8e8m0"),
            "T4": ("float32",),
        },
    ),
    attributes={
        "accuracy_level": Declared("int", 0),
        "activation_alpha": Declared("float", 1.0),
        "activation_beta": Declared("float", 0.0),
        "activation_type": Declared("string", "relu"),
        "block_size": Declared("int"),
        "expert_weight_bits": Declared("int", 4),
        "fc1_expert_weight_bits": Declared("int"),
        "fc2_expert_weight_bits": Declared("int"),
        "fc3_expert_weight_bits": Declared("int"),
        "k": Declared("int", 1),
        "normalize_routing_weights": Declared("int", 0),
        "quant_type": Declared("string", "int"),
        "swiglu_fusion": Declared("int", 0),
        "swiglu_limit": Declared("float"),
        "swiglu_limit_after_activation": Declared("int", 0),
        "use_sparse_mixer": Declared("int", 0),
        "weights_prepacked": Declared("int", -1),
    },
)

QOrderedAttention = Schema(
    "com.microsoft",
    "QOrderedAttention",
    Form(
        1,
        "input:Q scale_input:S scale_Q_gemm:S scale_K_gemm:S scale_V_gemm:S Q_weight:Q "
        "K_weight:Q V_weight:Q scale_Q_weight:S scale_K_weight:S scale_V_weight:S "
        "Q_bias:S K_bias:S V_bias:S scale_QKT_gemm?:S scale_QKT_softmax?:S "
        "scale_values_gemm:S mask_index?:G past?:Q attention_bias?:S",
        "output:Q",
        {"Q": ("int8",), "S": ("float32",), "G": ("int32",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "order_input": Declared("int", required=True),
        "order_output": Declared("int", required=True),
        "order_weight": Declared("int", required=True),
        "qkv_hidden_sizes": Declared("ints"),
        "unidirectional": Declared("int", 0),
    },
)

QOrderedGelu = Schema(
    "com.microsoft",
    "QOrderedGelu",
    Form(1, "X:Q scale_X:S scale_Y:S", "Y:Q", {"Q": ("int8",), "S": ("float32",)}),
    attributes={"order_X": Declared("int"), "order_Y": Declared("int")},
)

QOrderedLayerNormalization = Schema(
    "com.microsoft",
    "QOrderedLayerNormalization",
    Form(
        1,
        "X:Q scale_X:S scale:F B?:F scale_Y:S",
        "Y:Q",
        {"F": ("float16", "float32"), "S": ("float32",), "Q": ("int8",)},
    ),
    attributes={
        "axis": Declared("int", -1),
        "epsilon": Declared("float", 1e-05),
        "order_X": Declared("int", 1),
        "order_Y": Declared("int", 1),
    },
)

QOrderedLongformerAttention = Schema(
    "com.microsoft",
    "QOrderedLongformerAttention",
    Form(
        1,
        "input:Q scale_input:S weight:Q scale_weight:S bias:S scale_bias:S "
        "scale_qkv_gemm:S mask:F global_weight:Q scale_global_weight:S global_bias:S "
        "scale_global_gemm:S global_:G scale_output:S",
        "output:Q",
        {"Q": ("int8",), "S": ("float32",), "G": ("int32",), "F": ("float16",)},
    ),
    attributes={
        "num_heads": Declared("int", required=True),
        "order_global_weight": Declared("int", required=True),
        "order_input": Declared("int", required=True),
        "order_output": Declared("int", required=True),
        "order_weight": Declared("int", required=True),
        "window": Declared("int", required=True),
    },
)

QOrderedMatMul = Schema(
    "com.microsoft",
    "QOrderedMatMul",
    Form(
        1,
        "A:Q scale_A:S B:Q scale_B:S scale_Y:S bias?:S C?:Q scale_C?:S",
        "Y:Q",
        {"Q": ("int8",), "S": ("float32",)},
    ),
    attributes={
        "order_A": Declared("int", required=True),
        "order_B": Declared("int", required=True),
        "order_Y": Declared("int", required=True),
    },
)

QuantizeBFP = Schema(
    "com.microsoft",
    "QuantizeBFP",
    Form(
        1,
        "x:T1",
        "y:T2 shape:T3 strides:T3",
        {"T1": ("bfloat16", "float16", "float32"), "T2": ("uint8",), "T3": ("int64",)},
    ),
    attributes={"bfp_type": Declared("int", required=True), "block_dim": Declared("int", -1)},
)

QuantizeLinear = Schema(
    "com.microsoft",
    "QuantizeLinear",
    Form(
        1,
        "x:T1 y_scale:T1 y_zero_point?:T2",
        "y:T2",
        {"T1": ("float16", "float32"), "T2": ("int16", "int4", "int8", "uint16", "uint4", "uint8")},
    ),
    attributes={"axis": Declared("int")},
)

QuantizeWithOrder = Schema(
    "com.microsoft",
    "QuantizeWithOrder",
    Form(
        1,
        "input:F scale_input:S",
        "output:Q",
        {"Q": ("int8",), "F": ("float16", "float32"), "S": ("float32",)},
    ),
    attributes={
        "order_input": Declared("int", required=True),
        "order_output": Declared("int", required=True),
    },
)

QuickGelu = Schema(
    "com.microsoft",
    "QuickGelu",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={"alpha": Declared("float", 1.702)},
)

RMSNormRotary = Schema(
    "com.microsoft",
    "RMSNormRotary",
    Form(
        1,
        "X:T scale:F position_ids:I cosine:TCos sine:TCos prefill_numerics?:TI",
        "Y:TOut normalized_fp32?:F",
        {
            "T": ("bfloat16", "float16"),
            "TCos": ("bfloat16", "float32"),
            "TOut": ("bfloat16", "float16"),
            "F": ("float32",),
            "I": ("int64",),
            "TI": ("int32",),
        },
    ),
    attributes={
        "rotary_embedding_dim": Declared("int", required=True),
        "epsilon": Declared("float", 1e-06),
        "flatten_batch": Declared("int", 0),
        "input_start": Declared("int", 0),
        "input_width": Declared("int", 0),
        "output_fp16": Declared("int", 0),
        "use_fp32_arithmetic": Declared("int", 1),
    },
)

Range = Schema(
    "com.microsoft",
    "Range",
    Form(
        1,
        "start:T limit:T delta?:T",
        "Y:T",
        {"T": ("float32", "float64", "int16", "int32", "int64")},
    ),
)

ReduceSumInteger = Schema(
    "com.microsoft",
    "ReduceSumInteger",
    Form(1, "data:T1", "reduced:T2", {"T1": ("int8", "uint8"), "T2": ("int32", "uint32")}),
    attributes={
        "axes": Declared("ints", required=True),
        "keepdims": Declared("int", required=True),
    },
)

RelativePositionBias = Schema(
    "com.microsoft",
    "RelativePositionBias",
    Form(
        1,
        "bias_table:T query_length:U key_length:U",
        "output:T",
        {"T": ("float16", "float32"), "U": ("int64",)},
    ),
    attributes={
        "max_distance": Declared("int", required=True),
        "is_bidirectional": Declared("int", 0),
    },
)

RemovePadding = Schema(
    "com.microsoft",
    "RemovePadding",
    Form(
        1,
        "input:T sequence_token_count:M",
        "output:T token_offset:M cumulated_seq_len:M max_seq_len:M",
        {"T": ("float16", "float32"), "M": ("int32",)},
    ),
)

RestorePadding = Schema(
    "com.microsoft",
    "RestorePadding",
    Form(1, "input:T token_offset:M", "output:T", {"T": ("float16", "float32"), "M": ("int32",)}),
)

Rfft = Schema(
    "com.microsoft",
    "Rfft",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS,)}),
    attributes={
        "normalized": Declared("int", 0),
        "onesided": Declared("int", 1),
        "signal_ndim": Declared("int", 1),
    },
)

RotaryEmbedding = Schema(
    "com.microsoft",
    "RotaryEmbedding",
    Form(
        1,
        "input:T position_ids:M cos_cache:T sin_cache:T",
        "output:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("int64",)},
    ),
    attributes={
        "interleaved": Declared("int"),
        "is_packed_batching": Declared("int"),
        "num_heads": Declared("int"),
        "rotary_embedding_dim": Declared("int"),
        "scale": Declared("float"),
    },
)

RouterGateUpProj = Schema(
    "com.microsoft",
    "RouterGateUpProj",
    Form(1, "X:T W:T", "router:T activated:T", {"T": ("bfloat16", "float16")}),
    attributes={
        "router_size": Declared("int", required=True),
        "activation": Declared("string", "swiglu"),
        "activation_alpha": Declared("float", 1.0),
        "activation_beta": Declared("float", 0.0),
        "limit": Declared("float", 0.0),
    },
)

SampleOp = Schema(
    "com.microsoft",
    "SampleOp",
    Form(1, "X:T", "Y:T", {"T": (*FLOATS, "int32", "int64", "uint32", "uint64")}),
)

Sampling = Schema(
    "com.microsoft",
    "Sampling",
    Form(
        1,
        "input_ids:I max_length:I min_length?:I repetition_penalty?:T vocab_mask?:I "
        "prefix_vocab_mask?:I attention_mask?:I presence_mask?:I seed?:I",
        "sequences:I filtered_logits?:T",
        {"T": ("float32",), "I": ("int32",)},
    ),
    attributes={
        "decoder": Declared("graph", required=True),
        "eos_token_id": Declared("int", required=True),
        "pad_token_id": Declared("int", required=True),
        "custom": Declared("int", 0),
        "decoder_start_token_id": Declared("int", -1),
        "encoder": Declared("graph"),
        "filter_value": Declared("float", -1e20),
        "init_decoder": Declared("graph"),
        "min_tokens_to_keep": Declared("int", 0),
        "model_type": Declared("int", 0),
        "no_repeat_ngram_size": Declared("int", 0),
        "presence_penalty": Declared("float", 0.0),
        "temperature": Declared("float", 1.0),
        "top_p": Declared("float", 0.0),
        "vocab_size": Declared("int", -1),
    },
)

ScaledSiLU = Schema(
    "com.microsoft",
    "ScaledSiLU",
    Form(
        1,
        "X:T scale?:M",
        "Y:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("bfloat16", "float16", "float32")},
    ),
    attributes={"alpha": Declared("float", 1.0)},
)

SkipGroupNorm = Schema(
    "com.microsoft",
    "SkipGroupNorm",
    Form(
        1,
        "X:T gamma:M beta:M skip:T bias?:T",
        "Y:T S?:T",
        {"T": ("float16", "float32"), "M": ("float16", "float32")},
    ),
    attributes={
        "activation": Declared("int", required=True),
        "groups": Declared("int", required=True),
        "channels_last": Declared("int", 1),
        "epsilon": Declared("float", 1e-05),
    },
)

SkipLayerNormalization = Schema(
    "com.microsoft",
    "SkipLayerNormalization",
    Form(
        1,
        "input:T skip:T gamma:T beta?:T bias?:T",
        "output:T mean?:U inv_std_var?:U input_skip_bias_sum?:T",
        {"T": ("bfloat16", "float16", "float32"), "U": ("float32",)},
    ),
    attributes={"epsilon": Declared("float", 1e-12)},
)

SkipSimplifiedLayerNormalization = Schema(
    "com.microsoft",
    "SkipSimplifiedLayerNormalization",
    Form(
        1,
        "input:T skip:T gamma:T bias?:T",
        "output:T mean?:U inv_std_var?:U input_skip_bias_sum?:T",
        {"T": ("bfloat16", "float16", "float32"), "U": ("float32",)},
    ),
    attributes={"epsilon": Declared("float", 1e-12)},
)

Snpe = Schema(
    "com.microsoft",
    "Snpe",
    Form(1, "inputs*:T", "outputs*:T", {"T": ("float32", "uint16", "uint8")}),
    attributes={
        "DLC": Declared("string", required=True),
        "notes": Declared("string"),
        "snpe_version": Declared("string"),
        "target_device": Declared("string"),
    },
)

SparseAttention = Schema(
    "com.microsoft",
    "SparseAttention",
    Form(
        1,
        "query:T key?:T value?:T past_key:T past_value:T block_row_indices:M "
        "block_col_indices:M total_sequence_length:M key_total_sequence_lengths:M "
        "cos_cache?:T sin_cache?:T",
        "output:T present_key:T present_value:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("int32",)},
    ),
    attributes={
        "kv_num_heads": Declared("int", required=True),
        "num_heads": Declared("int", required=True),
        "sparse_block_size": Declared("int", required=True),
        "do_rotary": Declared("int"),
        "rotary_interleaved": Declared("int"),
        "scale": Declared("float"),
    },
)

SparseAttentionIndexer = Schema(
    "com.microsoft",
    "SparseAttentionIndexer",
    Form(
        1,
        "query:T key?:T query_norm_weight:T key_norm_weight:T cos_cache:T sin_cache:T "
        "mask?:TB past_key:T gate?:T position_bias?:T head_weights?:T position_ids?:I "
        "past_sequence_length?:M past_proj_buffer?:T",
        "selected_indices:M present_key:T present_proj_buffer?:T",
        {
            "T": ("bfloat16", "float16", "float32"),
            "TB": ("int64",),
            "I": ("int64",),
            "M": ("int32",),
        },
    ),
    attributes={
        "compress_ratio": Declared("int", required=True),
        "policy_mode": Declared("string", required=True),
        "epsilon": Declared("float", 1e-06),
        "head_weight_scale": Declared("float"),
        "index_topk": Declared("int"),
        "scale": Declared("float"),
        "token_budget": Declared("int"),
    },
    counts_outputs=True,
)

SparsePagedAttention = Schema(
    "com.microsoft",
    "SparsePagedAttention",
    Form(
        1,
        "query:T key?:T value?:T key_cache:T_CACHE value_cache:T_CACHE "
        "cumulative_sequence_length:S past_seqlens:S block_table:S slot_mapping?:S "
        "selected_indices:S selected_counts:S auxiliary_key?:T auxiliary_value?:T "
        "auxiliary_lengths?:S cos_cache?:T sin_cache?:T head_sink?:T q_norm_weight?:T "
        "k_norm_weight?:T k_scale?:T_KV_SCALE v_scale?:T_KV_SCALE attention_metadata?:S",
        "output:T key_cache_out?:T_CACHE value_cache_out?:T_CACHE",
        {
            "T": ("bfloat16", "float16"),
            "T_CACHE": ("bfloat16", "float16", "int8"),
            "T_KV_SCALE": ("float32",),
            "S": ("int32",),
        },
    ),
    attributes={
        "kv_num_heads": Declared("int", required=True),
        "num_heads": Declared("int", required=True),
        "attention_mode": Declared("string", "selected_only"),
        "auxiliary_cache_layout": Declared("string", "contiguous"),
        "auxiliary_kv_shared": Declared("int", 0),
        "do_rotary": Declared("int", 0),
        "is_causal": Declared("int", 1),
        "k_quant_type": Declared("string", "NONE"),
        "local_window_size": Declared("int", -1),
        "qk_norm_epsilon": Declared("float", 1e-06),
        "rotary_interleaved": Declared("int", 0),
        "rotary_offset": Declared("int", 0),
        "scale": Declared("float"),
        "selected_kv_source": Declared("string", "main"),
        "softcap": Declared("float"),
        "v_quant_type": Declared("string", "NONE"),
    },
    counts_outputs=True,
)

SparseToDenseMatMul = Schema(
    "com.microsoft",
    "SparseToDenseMatMul",
    Form(
        1,
        "A:T B:T1",
        "Y:T1",
        {
            "T": ("float32", "float64", "int32", "int64", "uint32", "uint64"),
            "T1": ("float32", "float64", "int32", "int64", "uint32", "uint64"),
        },
    ),
    attributes={
        "alpha": Declared("float", 1.0),
        "transA": Declared("int", 0),
        "transB": Declared("int", 0),
    },
)

SpeculativePrefixCommit = Schema(
    "com.microsoft",
    "SpeculativePrefixCommit",
    Form(
        1,
        "next_tokens:I64 input_ids:I64 status:I32 ctl:I64 ctx_commit:I64 prefixes:I64 ptrs:I64",
        "head_c:I32 updated_ctl:I64 updated_ctx_commit:I64",
        {"I64": ("int64",), "I32": ("int32",)},
    ),
    attributes={"head_rows": Declared("int", 8)},
)

SwiGLU = Schema(
    "com.microsoft",
    "SwiGLU",
    Form(1, "gate:T up?:T", "output:T", {"T": ("bfloat16", "float16", "float32")}),
    attributes={
        "activation_alpha": Declared("float", 1.0),
        "activation_beta": Declared("float", 0.0),
        "limit": Declared("float", 0.0),
        "round_activation": Declared("int", 0),
    },
)

Tokenizer = Schema(
    "com.microsoft",
    "Tokenizer",
    Form(1, "X:T", "Y:T", {"T": ("string",)}),
    attributes={
        "mark": Declared("int", required=True),
        "mincharnum": Declared("int", required=True),
        "pad_value": Declared("string", required=True),
        "separators": Declared("strings"),
        "tokenexp": Declared("string"),
    },
)

TorchEmbedding = Schema(
    "com.microsoft",
    "TorchEmbedding",
    Form(
        1,
        "weight:T indices:int64 padding_idx?:int64 scale_grad_by_freq?:bool",
        "Y:T",
        {"T": (*FLOATS, *INTS, *UINTS, "bfloat16")},
    ),
)

TransposeMatMul = Schema(
    "com.microsoft",
    "TransposeMatMul",
    Form(1, "A:T B:T", "Y:T", {"T": (*FLOATS, "bfloat16")}),
    attributes={
        "alpha": Declared("float", 1.0),
        "transA": Declared("int", 0),
        "transB": Declared("int", 0),
    },
)

Trilu = Schema(
    "com.microsoft",
    "Trilu",
    Form(1, "X:T k?:int64", "Y:T", {"T": (*FLOATS, *INTS, *UINTS, "bfloat16", "bool")}),
    attributes={"upper": Declared("int", 1)},
)

UnfoldTensor = Schema(
    "com.microsoft",
    "UnfoldTensor",
    Form(
        1,
        "input:T",
        "output:T",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bfloat16", "bool", "string")},
    ),
    attributes={
        "size": Declared("int", required=True),
        "dim": Declared("int", -1),
        "step": Declared("int", 1),
    },
)

Unique = Schema(
    "com.microsoft",
    "Unique",
    Form(
        1,
        "x:T",
        "y:T idx:int64 counts:int64",
        {"T": (*FLOATS, *INTS, *UINTS, *COMPLEX, "bool", "string")},
    ),
)

VarlenCausalConvWithState = Schema(
    "com.microsoft",
    "VarlenCausalConvWithState",
    Form(
        1,
        "input:T weight:T cumulative_sequence_length:M bias?:T initial_state:T "
        "capture_count?:M kernel_delta?:T previous_mask?:T",
        "output:T final_state:T state_update?:T",
        {"T": ("bfloat16", "float16", "float32"), "M": ("int32",)},
    ),
    attributes={
        "activation": Declared("string", "none"),
        "delta_offset": Declared("int", 0),
        "dilation": Declared("int", 1),
        "group_size": Declared("int", 1),
        "state_update_capacity": Declared("int", 0),
    },
)

VarlenNGramHashMapping = Schema(
    "com.microsoft",
    "VarlenNGramHashMapping",
    Form(
        1,
        "input_ids:M multipliers:M vocab_sizes:M cumulative_sequence_length:S past_ids?:M"
        " head_offsets?:M eos_token_id?:M segment_ids?:int32 past_segment_ids?:S "
        "capture_count?:S",
        "hash_ids:M present_ids?:M present_segment_ids?:S state_update?:M",
        {"M": ("int32", "int64"), "S": ("int32",)},
    ),
    attributes={
        "max_ngram_size": Declared("int", required=True),
        "n_head_per_ngram": Declared("int", required=True),
        "pad_id": Declared("int", required=True),
        "reset_on_eos": Declared("int", 0),
        "state_update_capacity": Declared("int", 0),
    },
    counts_outputs=True,
)

WhisperBeamSearch = Schema(
    "com.microsoft",
    "WhisperBeamSearch",
    Form(
        1,
        "input_ids:F max_length:I min_length?:I num_beams:I num_return_sequences:I "
        "length_penalty?:T repetition_penalty?:T vocab_mask?:M prefix_vocab_mask?:M "
        "attention_mask?:I decoder_input_ids?:I logits_processor?:I "
        "cross_qk_layer_head?:I extra_decoding_ids?:I temperature?:T",
        "sequences:I sequences_scores?:T scores?:T cross_qk?:V non_speech_probs?:T",
        {
            "T": ("float16", "float32"),
            "F": ("float16", "float32", "int32"),
            "I": ("int32",),
            "M": ("int32",),
            "V": ("float32",),
        },
    ),
    attributes={
        "decoder": Declared("graph", required=True),
        "eos_token_id": Declared("int", required=True),
        "pad_token_id": Declared("int", required=True),
        "beginning_timestamp_token_id": Declared("int"),
        "decoder_output_cross_qk": Declared("int"),
        "decoder_start_token_id": Declared("int", -1),
        "early_stopping": Declared("int", 0),
        "encoder": Declared("graph"),
        "init_decoder": Declared("graph"),
        "model_type": Declared("int", 2),
        "no_repeat_ngram_size": Declared("int", 0),
        "no_speech_token_id": Declared("int"),
        "no_timestamps_token_id": Declared("int"),
        "start_of_lm_token_id": Declared("int"),
        "transcribe_token_id": Declared("int"),
        "translate_token_id": Declared("int"),
        "vocab_size": Declared("int", -1),
    },
)

WordConvEmbedding = Schema(
    "com.microsoft",
    "WordConvEmbedding",
    Form(1, "Sequence:T W:T1 B:T1 C:T1", "Y:T1", {"T": ("int32",), "T1": ("float32",)}),
    attributes={
        "char_embedding_size": Declared("int"),
        "conv_window_size": Declared("int"),
        "embedding_size": Declared("int"),
    },
)

nchwc_AveragePool = Schema(
    "com.microsoft.nchwc",
    "AveragePool",
    Form(1, "X:T", "Y:T", {"T": ("float32",)}),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "auto_pad": Declared("string", "NOTSET"),
        "ceil_mode": Declared("int", 0),
        "count_include_pad": Declared("int", 0),
        "dilations": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

nchwc_Conv = Schema(
    "com.microsoft.nchwc",
    "Conv",
    Form(1, "X:T W:T B?:T Sum?:T", "Y:T", {"T": ("float32",)}),
    attributes={
        "activation": Declared("string"),
        "activation_params": Declared("floats"),
        "auto_pad": Declared("string", "NOTSET"),
        "dilations": Declared("ints"),
        "group": Declared("int", 1),
        "kernel_shape": Declared("ints"),
        "pads": Declared("ints"),
        "strides": Declared("ints"),
    },
)

nchwc_GlobalAveragePool = Schema(
    "com.microsoft.nchwc",
    "GlobalAveragePool",
    Form(1, "X:T", "Y:T", {"T": ("float32",)}),
)

nchwc_GlobalMaxPool = Schema(
    "com.microsoft.nchwc",
    "GlobalMaxPool",
    Form(1, "X:T", "Y:T", {"T": ("float32",)}),
)

nchwc_MaxPool = Schema(
    "com.microsoft.nchwc",
    "MaxPool",
    Form(1, "X:T", "Y:T", {"T": ("float32",)}),
    attributes={
        "kernel_shape": Declared("ints", required=True),
        "auto_pad": Declared("string", "NOTSET"),
        "ceil_mode": Declared("int", 0),
        "dilations": Declared("ints"),
        "pads": Declared("ints"),
        "storage_order": Declared("int", 0),
        "strides": Declared("ints"),
    },
)

nchwc_ReorderInput = Schema(
    "com.microsoft.nchwc",
    "ReorderInput",
    Form(1, "X:T", "Y:T", {"T": ("float32",)}),
    attributes={"channels_last": Declared("int", 0)},
)

nchwc_ReorderOutput = Schema(
    "com.microsoft.nchwc",
    "ReorderOutput",
    Form(1, "X:T", "Y:T", {"T": ("float32",)}),
    attributes={"channels": Declared("int", 0), "channels_last": Declared("int", 0)},
)

nchwc_Upsample = Schema(
    "com.microsoft.nchwc",
    "Upsample",
    Form(1, "X:T", "Y:T", {"T": ("float32",)}),
    attributes={
        "coordinate_transformation_mode": Declared("string", "asymmetric"),
        "mode": Declared("string", "nearest"),
        "scales": Declared("ints"),
    },
)
