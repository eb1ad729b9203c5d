# Written by onnx_ops_codegen. Do not edit: run `make generate`.
"""The operators. Their signatures are for editors and type checkers: `CustomOp` does the work."""

# Each `copy` takes only its own operator's names.
# mypy: disable-error-code="override"
# pyright: reportIncompatibleMethodOverride=false

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsFloat, SupportsIndex, final

from onnx_typed._values.members import Attribute, Operand, Operands, OptionalOperand
from onnx_typed._values.operator import CustomOp

from . import _contrib_schemas as schemas

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from onnx_typed._graph.graph import BodyLike, Graph
    from onnx_typed._values.operator import Results
    from onnx_typed._values.value import ElementType, ValueLike


@final
class Affine(CustomOp, schema=schemas.Affine):
    """onnxruntime's Affine, in the main domain.

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.0
        beta: float = 0.0

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")
    beta: Attribute[float] = Attribute("beta")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            alpha: SupportsFloat = 1.0,
            beta: SupportsFloat = 0.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Affine: ...


@final
class Crop(CustomOp, schema=schemas.Crop):
    """onnxruntime's Crop, in the main domain.

    Inputs:
        input: T

    Attributes:
        border: ints, optional
        scale: ints, optional

    Outputs:
        output: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    border: Attribute[tuple[int, ...] | None] = Attribute("border")
    scale: Attribute[tuple[int, ...] | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            border: Iterable[SupportsIndex] | None = None,
            scale: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            border: Iterable[SupportsIndex] | None = ...,
            scale: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Crop: ...


@final
class DisentangledAttention_TRT(CustomOp, schema=schemas.DisentangledAttention_TRT):
    """onnxruntime's DisentangledAttention_TRT, in the main domain.

    Inputs:
        c2c_attention: T
        c2p_attention: T
        p2c_attention: T

    Attributes:
        factor: float
        span: int

    Outputs:
        disentangled_attention: T

    Types:
        T: float16, float32
    """

    __slots__ = ()
    __match_args__ = ("c2c_attention", "c2p_attention", "p2c_attention")

    c2c_attention = Operand(0)
    c2p_attention = Operand(1)
    p2c_attention = Operand(2)
    factor: Attribute[float] = Attribute("factor")
    span: Attribute[int] = Attribute("span")

    if TYPE_CHECKING:

        def __init__(
            self,
            c2c_attention: ValueLike,
            c2p_attention: ValueLike,
            p2c_attention: ValueLike,
            *,
            factor: SupportsFloat,
            span: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            c2c_attention: ValueLike = ...,
            c2p_attention: ValueLike = ...,
            p2c_attention: ValueLike = ...,
            factor: SupportsFloat = ...,
            span: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DisentangledAttention_TRT: ...


@final
class DynamicSlice(CustomOp, schema=schemas.DynamicSlice):
    """onnxruntime's DynamicSlice, in the main domain.

    Inputs:
        data: T
        starts: Tind
        ends: Tind
        axes: Tind, optional

    Outputs:
        output: T

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("data", "starts", "ends", "axes")

    data = Operand(0)
    starts = Operand(1)
    ends = Operand(2)
    axes = OptionalOperand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            starts: ValueLike,
            ends: ValueLike,
            axes: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            starts: ValueLike = ...,
            ends: ValueLike = ...,
            axes: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DynamicSlice: ...


@final
class EfficientNMS_TRT(CustomOp, schema=schemas.EfficientNMS_TRT):
    """onnxruntime's EfficientNMS_TRT, in the main domain.

    Inputs:
        boxes: T
        scores: T
        anchors: T, optional

    Attributes:
        background_class: int
        box_coding: int
        iou_threshold: float
        max_output_boxes: int
        plugin_version: string
        score_activation: int
        score_threshold: float

    Outputs:
        num_detections: int32
        detection_boxes: T
        detection_scores: T
        detection_classes: int32

    Types:
        T: float16, float32
    """

    __slots__ = ()
    __match_args__ = ("boxes", "scores", "anchors")

    boxes = Operand(0)
    scores = Operand(1)
    anchors = OptionalOperand(2)
    background_class: Attribute[int] = Attribute("background_class")
    box_coding: Attribute[int] = Attribute("box_coding")
    iou_threshold: Attribute[float] = Attribute("iou_threshold")
    max_output_boxes: Attribute[int] = Attribute("max_output_boxes")
    plugin_version: Attribute[str] = Attribute("plugin_version")
    score_activation: Attribute[int] = Attribute("score_activation")
    score_threshold: Attribute[float] = Attribute("score_threshold")

    if TYPE_CHECKING:

        def __init__(
            self,
            boxes: ValueLike,
            scores: ValueLike,
            anchors: ValueLike | None = None,
            *,
            background_class: SupportsIndex,
            box_coding: SupportsIndex,
            iou_threshold: SupportsFloat,
            max_output_boxes: SupportsIndex,
            plugin_version: str,
            score_activation: SupportsIndex,
            score_threshold: SupportsFloat,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            boxes: ValueLike = ...,
            scores: ValueLike = ...,
            anchors: ValueLike | None = ...,
            background_class: SupportsIndex = ...,
            box_coding: SupportsIndex = ...,
            iou_threshold: SupportsFloat = ...,
            max_output_boxes: SupportsIndex = ...,
            plugin_version: str = ...,
            score_activation: SupportsIndex = ...,
            score_threshold: SupportsFloat = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> EfficientNMS_TRT: ...


@final
class GRUUnit(CustomOp, schema=schemas.GRUUnit):
    """onnxruntime's GRUUnit, in the main domain.

    Inputs:
        hidden_prev: T
        gates: T
        seq_lengths: T
        t: T

    Attributes:
        drop_states: int, optional

    Outputs:
        hidden: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("hidden_prev", "gates", "seq_lengths", "t")

    hidden_prev = Operand(0)
    gates = Operand(1)
    seq_lengths = Operand(2)
    t = Operand(3)
    drop_states: Attribute[int | None] = Attribute("drop_states")

    if TYPE_CHECKING:

        def __init__(
            self,
            hidden_prev: ValueLike,
            gates: ValueLike,
            seq_lengths: ValueLike,
            t: ValueLike,
            *,
            drop_states: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            hidden_prev: ValueLike = ...,
            gates: ValueLike = ...,
            seq_lengths: ValueLike = ...,
            t: ValueLike = ...,
            drop_states: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GRUUnit: ...


@final
class GivenTensorFill(CustomOp, schema=schemas.GivenTensorFill):
    """onnxruntime's GivenTensorFill, in the main domain.

    Inputs:
        shape_: T, optional

    Attributes:
        extra_shape: ints, optional
        input_as_shape: int, optional
        shape: ints, optional
        values: floats, optional

    Outputs:
        X: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("shape_",)

    shape_ = OptionalOperand(0)
    extra_shape: Attribute[tuple[int, ...] | None] = Attribute("extra_shape")
    input_as_shape: Attribute[int | None] = Attribute("input_as_shape")
    shape: Attribute[tuple[int, ...] | None] = Attribute("shape")
    values: Attribute[tuple[float, ...] | None] = Attribute("values")

    if TYPE_CHECKING:

        def __init__(
            self,
            shape_: ValueLike | None = None,
            *,
            extra_shape: Iterable[SupportsIndex] | None = None,
            input_as_shape: SupportsIndex | None = None,
            shape: Iterable[SupportsIndex] | None = None,
            values: Iterable[SupportsFloat] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            shape_: ValueLike | None = ...,
            extra_shape: Iterable[SupportsIndex] | None = ...,
            input_as_shape: SupportsIndex | None = ...,
            shape: Iterable[SupportsIndex] | None = ...,
            values: Iterable[SupportsFloat] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GivenTensorFill: ...


@final
class ImageScaler(CustomOp, schema=schemas.ImageScaler):
    """onnxruntime's ImageScaler, in the main domain.

    Inputs:
        input: T

    Attributes:
        bias: floats, optional
        scale: float = 1.0

    Outputs:
        output: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    bias: Attribute[tuple[float, ...] | None] = Attribute("bias")
    scale: Attribute[float] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            bias: Iterable[SupportsFloat] | None = None,
            scale: SupportsFloat = 1.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            bias: Iterable[SupportsFloat] | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ImageScaler: ...


@final
class LayerNormalization(CustomOp, schema=schemas.LayerNormalization):
    """onnxruntime's LayerNormalization, in the main domain.

    Inputs:
        X: T
        Scale: V
        B: V, optional

    Attributes:
        axis: int = -1
        epsilon: float = 1e-05
        stash_type: element type = 1

    Outputs:
        Y: V
        Mean: U, optional
        InvStdDev: U, optional

    Types:
        T: bfloat16, float16, float32, float64
        U: float32, float64
        V: bfloat16, float16, float32, float64

    Opsets: those before 17.
    """

    __slots__ = ()
    __match_args__ = ("X", "Scale", "B")

    X = Operand(0)
    Scale = Operand(1)
    B = OptionalOperand(2)
    axis: Attribute[int] = Attribute("axis")
    epsilon: Attribute[float] = Attribute("epsilon")
    stash_type: Attribute[int] = Attribute("stash_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            Scale: ValueLike,
            B: ValueLike | None = None,
            *,
            axis: SupportsIndex = -1,
            epsilon: SupportsFloat = 1e-05,
            stash_type: ElementType = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            Scale: ValueLike = ...,
            B: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            stash_type: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> LayerNormalization: ...


@final
class MeanVarianceNormalization(CustomOp, schema=schemas.MeanVarianceNormalization):
    """onnxruntime's MeanVarianceNormalization, in the main domain.

    Inputs:
        input: T

    Attributes:
        across_channels: int = 0
        normalize_variance: int = 1

    Outputs:
        output: T

    Types:
        T: float16, float32, float64

    Opsets: those before 9.
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    across_channels: Attribute[int] = Attribute("across_channels")
    normalize_variance: Attribute[int] = Attribute("normalize_variance")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            across_channels: SupportsIndex = 0,
            normalize_variance: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            across_channels: SupportsIndex | None = ...,
            normalize_variance: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MeanVarianceNormalization: ...


@final
class MemcpyFromHost(CustomOp, schema=schemas.MemcpyFromHost):
    """onnxruntime's MemcpyFromHost, in the main domain.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, float8e4m3fn,
            float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8, sequences
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, outputs: Results | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MemcpyFromHost: ...


@final
class MemcpyToHost(CustomOp, schema=schemas.MemcpyToHost):
    """onnxruntime's MemcpyToHost, in the main domain.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, float8e4m3fn,
            float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8, sequences
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, outputs: Results | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MemcpyToHost: ...


@final
class MultilevelCropAndResize_TRT(CustomOp, schema=schemas.MultilevelCropAndResize_TRT):
    """onnxruntime's MultilevelCropAndResize_TRT, in the main domain.

    Inputs:
        boxes: T
        feature_map_0: T
        feature_map_1: T
        feature_map_2: T
        feature_map_3: T

    Attributes:
        image_size: ints
        plugin_version: string
        pooled_size: int

    Outputs:
        patches: T

    Types:
        T: float32
    """

    __slots__ = ()
    __match_args__ = ("boxes", "feature_map_0", "feature_map_1", "feature_map_2", "feature_map_3")

    boxes = Operand(0)
    feature_map_0 = Operand(1)
    feature_map_1 = Operand(2)
    feature_map_2 = Operand(3)
    feature_map_3 = Operand(4)
    image_size: Attribute[tuple[int, ...]] = Attribute("image_size")
    plugin_version: Attribute[str] = Attribute("plugin_version")
    pooled_size: Attribute[int] = Attribute("pooled_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            boxes: ValueLike,
            feature_map_0: ValueLike,
            feature_map_1: ValueLike,
            feature_map_2: ValueLike,
            feature_map_3: ValueLike,
            *,
            image_size: Iterable[SupportsIndex],
            plugin_version: str,
            pooled_size: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            boxes: ValueLike = ...,
            feature_map_0: ValueLike = ...,
            feature_map_1: ValueLike = ...,
            feature_map_2: ValueLike = ...,
            feature_map_3: ValueLike = ...,
            image_size: Iterable[SupportsIndex] = ...,
            plugin_version: str = ...,
            pooled_size: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MultilevelCropAndResize_TRT: ...


@final
class ParametricSoftplus(CustomOp, schema=schemas.ParametricSoftplus):
    """onnxruntime's ParametricSoftplus, in the main domain.

    Inputs:
        X: T

    Attributes:
        alpha: float, optional
        beta: float, optional

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float | None] = Attribute("alpha")
    beta: Attribute[float | None] = Attribute("beta")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            alpha: SupportsFloat | None = None,
            beta: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ParametricSoftplus: ...


@final
class PyramidROIAlign_TRT(CustomOp, schema=schemas.PyramidROIAlign_TRT):
    """onnxruntime's PyramidROIAlign_TRT, in the main domain.

    Inputs:
        boxes: T
        feature_map_0: T
        feature_map_1: T
        feature_map_2: T
        feature_map_3: T

    Attributes:
        plugin_version: string
        pooled_size: int

    Outputs:
        patches: T

    Types:
        T: float32
    """

    __slots__ = ()
    __match_args__ = ("boxes", "feature_map_0", "feature_map_1", "feature_map_2", "feature_map_3")

    boxes = Operand(0)
    feature_map_0 = Operand(1)
    feature_map_1 = Operand(2)
    feature_map_2 = Operand(3)
    feature_map_3 = Operand(4)
    plugin_version: Attribute[str] = Attribute("plugin_version")
    pooled_size: Attribute[int] = Attribute("pooled_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            boxes: ValueLike,
            feature_map_0: ValueLike,
            feature_map_1: ValueLike,
            feature_map_2: ValueLike,
            feature_map_3: ValueLike,
            *,
            plugin_version: str,
            pooled_size: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            boxes: ValueLike = ...,
            feature_map_0: ValueLike = ...,
            feature_map_1: ValueLike = ...,
            feature_map_2: ValueLike = ...,
            feature_map_3: ValueLike = ...,
            plugin_version: str = ...,
            pooled_size: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> PyramidROIAlign_TRT: ...


@final
class Scale(CustomOp, schema=schemas.Scale):
    """onnxruntime's Scale, in the main domain.

    Inputs:
        input: T

    Attributes:
        scale: float = 1.0

    Outputs:
        output: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    scale: Attribute[float] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            scale: SupportsFloat = 1.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Scale: ...


@final
class ScaledTanh(CustomOp, schema=schemas.ScaledTanh):
    """onnxruntime's ScaledTanh, in the main domain.

    Inputs:
        input: T

    Attributes:
        alpha: float, optional
        beta: float, optional

    Outputs:
        output: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    alpha: Attribute[float | None] = Attribute("alpha")
    beta: Attribute[float | None] = Attribute("beta")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            alpha: SupportsFloat | None = None,
            beta: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ScaledTanh: ...


@final
class SimplifiedLayerNormalization(CustomOp, schema=schemas.SimplifiedLayerNormalization):
    """onnxruntime's SimplifiedLayerNormalization, in the main domain.

    Inputs:
        X: T
        scale: V

    Attributes:
        axis: int = -1
        epsilon: float = 1e-05
        stash_type: element type = 1

    Outputs:
        Y: V
        inv_std_var: U, optional

    Types:
        T: bfloat16, float16, float32, float64
        U: float32, float64
        V: bfloat16, float16, float32, float64
    """

    __slots__ = ()
    __match_args__ = ("X", "scale")

    X = Operand(0)
    scale = Operand(1)
    axis: Attribute[int] = Attribute("axis")
    epsilon: Attribute[float] = Attribute("epsilon")
    stash_type: Attribute[int] = Attribute("stash_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale: ValueLike,
            *,
            axis: SupportsIndex = -1,
            epsilon: SupportsFloat = 1e-05,
            stash_type: ElementType = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            stash_type: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SimplifiedLayerNormalization: ...


@final
class ThresholdedRelu(CustomOp, schema=schemas.ThresholdedRelu):
    """onnxruntime's ThresholdedRelu, in the main domain.

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.0

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    Opsets: those before 10.
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            alpha: SupportsFloat = 1.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ThresholdedRelu: ...


@final
class Attention(CustomOp, schema=schemas.Attention):
    """onnxruntime's Attention, in the domain com.microsoft.

    Inputs:
        input: T
        weights: T
        bias: T, optional
        mask_index: M, optional
        past: T, optional
        attention_bias: T, optional
        past_sequence_length: M, optional

    Attributes:
        num_heads: int
        do_rotary: int, optional
        mask_filter_value: float, optional
        past_present_share_buffer: int, optional
        qkv_hidden_sizes: ints, optional
        rotary_embedding_dim: int, optional
        scale: float, optional
        unidirectional: int = 0

    Outputs:
        output: T
        present: T, optional

    Types:
        T: bfloat16, float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "weights",
        "bias",
        "mask_index",
        "past",
        "attention_bias",
        "past_sequence_length",
    )

    input = Operand(0)
    weights = Operand(1)
    bias = OptionalOperand(2)
    mask_index = OptionalOperand(3)
    past = OptionalOperand(4)
    attention_bias = OptionalOperand(5)
    past_sequence_length = OptionalOperand(6)
    num_heads: Attribute[int] = Attribute("num_heads")
    do_rotary: Attribute[int | None] = Attribute("do_rotary")
    mask_filter_value: Attribute[float | None] = Attribute("mask_filter_value")
    past_present_share_buffer: Attribute[int | None] = Attribute("past_present_share_buffer")
    qkv_hidden_sizes: Attribute[tuple[int, ...] | None] = Attribute("qkv_hidden_sizes")
    rotary_embedding_dim: Attribute[int | None] = Attribute("rotary_embedding_dim")
    scale: Attribute[float | None] = Attribute("scale")
    unidirectional: Attribute[int] = Attribute("unidirectional")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weights: ValueLike,
            bias: ValueLike | None = None,
            mask_index: ValueLike | None = None,
            past: ValueLike | None = None,
            attention_bias: ValueLike | None = None,
            past_sequence_length: ValueLike | None = None,
            *,
            num_heads: SupportsIndex,
            do_rotary: SupportsIndex | None = None,
            mask_filter_value: SupportsFloat | None = None,
            past_present_share_buffer: SupportsIndex | None = None,
            qkv_hidden_sizes: Iterable[SupportsIndex] | None = None,
            rotary_embedding_dim: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            unidirectional: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weights: ValueLike = ...,
            bias: ValueLike | None = ...,
            mask_index: ValueLike | None = ...,
            past: ValueLike | None = ...,
            attention_bias: ValueLike | None = ...,
            past_sequence_length: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            do_rotary: SupportsIndex | None = ...,
            mask_filter_value: SupportsFloat | None = ...,
            past_present_share_buffer: SupportsIndex | None = ...,
            qkv_hidden_sizes: Iterable[SupportsIndex] | None = ...,
            rotary_embedding_dim: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            unidirectional: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Attention: ...


@final
class AttnLSTM(CustomOp, schema=schemas.AttnLSTM):
    """onnxruntime's AttnLSTM, in the domain com.microsoft.

    Inputs:
        X: T
        W: T
        R: T
        B: T, optional
        sequence_lens: T1, optional
        initial_h: T, optional
        initial_c: T, optional
        P: T, optional
        QW: T, optional
        MW: T, optional
        V: T, optional
        M: T, optional
        memory_seq_lens: T1, optional
        AW: T, optional

    Attributes:
        activation_alpha: floats, optional
        activation_beta: floats, optional
        activations: strings, optional
        clip: float, optional
        direction: string = 'forward'
        hidden_size: int, optional
        input_forget: int = 0

    Outputs:
        Y: T, optional
        Y_h: T, optional
        Y_c: T, optional

    Types:
        T: float32, float64
        T1: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "X",
        "W",
        "R",
        "B",
        "sequence_lens",
        "initial_h",
        "initial_c",
        "P",
        "QW",
        "MW",
        "V",
        "M",
        "memory_seq_lens",
        "AW",
    )

    X = Operand(0)
    W = Operand(1)
    R = Operand(2)
    B = OptionalOperand(3)
    sequence_lens = OptionalOperand(4)
    initial_h = OptionalOperand(5)
    initial_c = OptionalOperand(6)
    P = OptionalOperand(7)
    QW = OptionalOperand(8)
    MW = OptionalOperand(9)
    V = OptionalOperand(10)
    M = OptionalOperand(11)
    memory_seq_lens = OptionalOperand(12)
    AW = OptionalOperand(13)
    activation_alpha: Attribute[tuple[float, ...] | None] = Attribute("activation_alpha")
    activation_beta: Attribute[tuple[float, ...] | None] = Attribute("activation_beta")
    activations: Attribute[tuple[str, ...] | None] = Attribute("activations")
    clip: Attribute[float | None] = Attribute("clip")
    direction: Attribute[str] = Attribute("direction")
    hidden_size: Attribute[int | None] = Attribute("hidden_size")
    input_forget: Attribute[int] = Attribute("input_forget")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            R: ValueLike,
            B: ValueLike | None = None,
            sequence_lens: ValueLike | None = None,
            initial_h: ValueLike | None = None,
            initial_c: ValueLike | None = None,
            P: ValueLike | None = None,
            QW: ValueLike | None = None,
            MW: ValueLike | None = None,
            V: ValueLike | None = None,
            M: ValueLike | None = None,
            memory_seq_lens: ValueLike | None = None,
            AW: ValueLike | None = None,
            *,
            activation_alpha: Iterable[SupportsFloat] | None = None,
            activation_beta: Iterable[SupportsFloat] | None = None,
            activations: Iterable[str] | None = None,
            clip: SupportsFloat | None = None,
            direction: str = "forward",
            hidden_size: SupportsIndex | None = None,
            input_forget: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            R: ValueLike = ...,
            B: ValueLike | None = ...,
            sequence_lens: ValueLike | None = ...,
            initial_h: ValueLike | None = ...,
            initial_c: ValueLike | None = ...,
            P: ValueLike | None = ...,
            QW: ValueLike | None = ...,
            MW: ValueLike | None = ...,
            V: ValueLike | None = ...,
            M: ValueLike | None = ...,
            memory_seq_lens: ValueLike | None = ...,
            AW: ValueLike | None = ...,
            activation_alpha: Iterable[SupportsFloat] | None = ...,
            activation_beta: Iterable[SupportsFloat] | None = ...,
            activations: Iterable[str] | None = ...,
            clip: SupportsFloat | None = ...,
            direction: str | None = ...,
            hidden_size: SupportsIndex | None = ...,
            input_forget: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> AttnLSTM: ...


@final
class BeamSearch(CustomOp, schema=schemas.BeamSearch):
    """onnxruntime's BeamSearch, in the domain com.microsoft.

    Inputs:
        input_ids: F
        max_length: I
        min_length: I, optional
        num_beams: I
        num_return_sequences: I
        length_penalty: T, optional
        repetition_penalty: T, optional
        vocab_mask: M, optional
        prefix_vocab_mask: M, optional
        attention_mask: I, optional
        decoder_input_ids: I, optional
        logits_processor: I, optional

    Attributes:
        decoder: graph
        eos_token_id: int
        pad_token_id: int
        decoder_start_token_id: int = -1
        early_stopping: int = 0
        encoder: graph, optional
        init_decoder: graph, optional
        model_type: int = 0
        no_repeat_ngram_size: int = 0
        vocab_size: int = -1

    Outputs:
        sequences: I
        sequences_scores: T, optional
        scores: T, optional

    Types:
        T: float16, float32
        F: float16, float32, int32
        I: int32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "max_length",
        "min_length",
        "num_beams",
        "num_return_sequences",
        "length_penalty",
        "repetition_penalty",
        "vocab_mask",
        "prefix_vocab_mask",
        "attention_mask",
        "decoder_input_ids",
        "logits_processor",
    )

    input_ids = Operand(0)
    max_length = Operand(1)
    min_length = OptionalOperand(2)
    num_beams = Operand(3)
    num_return_sequences = Operand(4)
    length_penalty = OptionalOperand(5)
    repetition_penalty = OptionalOperand(6)
    vocab_mask = OptionalOperand(7)
    prefix_vocab_mask = OptionalOperand(8)
    attention_mask = OptionalOperand(9)
    decoder_input_ids = OptionalOperand(10)
    logits_processor = OptionalOperand(11)
    decoder: Attribute[Graph] = Attribute("decoder")
    eos_token_id: Attribute[int] = Attribute("eos_token_id")
    pad_token_id: Attribute[int] = Attribute("pad_token_id")
    decoder_start_token_id: Attribute[int] = Attribute("decoder_start_token_id")
    early_stopping: Attribute[int] = Attribute("early_stopping")
    encoder: Attribute[Graph | None] = Attribute("encoder")
    init_decoder: Attribute[Graph | None] = Attribute("init_decoder")
    model_type: Attribute[int] = Attribute("model_type")
    no_repeat_ngram_size: Attribute[int] = Attribute("no_repeat_ngram_size")
    vocab_size: Attribute[int] = Attribute("vocab_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            max_length: ValueLike,
            min_length: ValueLike | None = None,
            *,
            num_beams: ValueLike,
            num_return_sequences: ValueLike,
            length_penalty: ValueLike | None = None,
            repetition_penalty: ValueLike | None = None,
            vocab_mask: ValueLike | None = None,
            prefix_vocab_mask: ValueLike | None = None,
            attention_mask: ValueLike | None = None,
            decoder_input_ids: ValueLike | None = None,
            logits_processor: ValueLike | None = None,
            decoder: BodyLike,
            eos_token_id: SupportsIndex,
            pad_token_id: SupportsIndex,
            decoder_start_token_id: SupportsIndex = -1,
            early_stopping: SupportsIndex = 0,
            encoder: BodyLike | None = None,
            init_decoder: BodyLike | None = None,
            model_type: SupportsIndex = 0,
            no_repeat_ngram_size: SupportsIndex = 0,
            vocab_size: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            max_length: ValueLike = ...,
            min_length: ValueLike | None = ...,
            num_beams: ValueLike = ...,
            num_return_sequences: ValueLike = ...,
            length_penalty: ValueLike | None = ...,
            repetition_penalty: ValueLike | None = ...,
            vocab_mask: ValueLike | None = ...,
            prefix_vocab_mask: ValueLike | None = ...,
            attention_mask: ValueLike | None = ...,
            decoder_input_ids: ValueLike | None = ...,
            logits_processor: ValueLike | None = ...,
            decoder: BodyLike = ...,
            eos_token_id: SupportsIndex = ...,
            pad_token_id: SupportsIndex = ...,
            decoder_start_token_id: SupportsIndex | None = ...,
            early_stopping: SupportsIndex | None = ...,
            encoder: BodyLike | None = ...,
            init_decoder: BodyLike | None = ...,
            model_type: SupportsIndex | None = ...,
            no_repeat_ngram_size: SupportsIndex | None = ...,
            vocab_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BeamSearch: ...


@final
class BiasAdd(CustomOp, schema=schemas.BiasAdd):
    """onnxruntime's BiasAdd, in the domain com.microsoft.

    Inputs:
        X: T
        bias: T
        skip: T

    Outputs:
        Y: T

    Types:
        T: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "bias", "skip")

    X = Operand(0)
    bias = Operand(1)
    skip = Operand(2)

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            bias: ValueLike,
            skip: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            bias: ValueLike = ...,
            skip: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BiasAdd: ...


@final
class BiasDropout(CustomOp, schema=schemas.BiasDropout):
    """onnxruntime's BiasDropout, in the domain com.microsoft.

    Inputs:
        data: T
        bias: T
        residual: T, optional
        ratio: T1, optional
        training_mode: T2, optional

    Attributes:
        seed: int, optional

    Outputs:
        output: T
        mask: T2, optional

    Types:
        T: bfloat16, float16, float32, float64
        T1: bfloat16, float16, float32, float64
        T2: bool

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "bias", "residual", "ratio", "training_mode")

    data = Operand(0)
    bias = Operand(1)
    residual = OptionalOperand(2)
    ratio = OptionalOperand(3)
    training_mode = OptionalOperand(4)
    seed: Attribute[int | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            bias: ValueLike,
            residual: ValueLike | None = None,
            ratio: ValueLike | None = None,
            training_mode: ValueLike | None = None,
            *,
            seed: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            bias: ValueLike = ...,
            residual: ValueLike | None = ...,
            ratio: ValueLike | None = ...,
            training_mode: ValueLike | None = ...,
            seed: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BiasDropout: ...


@final
class BiasGelu(CustomOp, schema=schemas.BiasGelu):
    """onnxruntime's BiasGelu, in the domain com.microsoft.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: bfloat16, float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BiasGelu: ...


@final
class BiasSoftmax(CustomOp, schema=schemas.BiasSoftmax):
    """onnxruntime's BiasSoftmax, in the domain com.microsoft.

    Inputs:
        data: T
        bias: T

    Attributes:
        is_inner_broadcast: int
        axis: int = 1

    Outputs:
        output: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "bias")

    data = Operand(0)
    bias = Operand(1)
    is_inner_broadcast: Attribute[int] = Attribute("is_inner_broadcast")
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            bias: ValueLike,
            *,
            is_inner_broadcast: SupportsIndex,
            axis: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            bias: ValueLike = ...,
            is_inner_broadcast: SupportsIndex = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BiasSoftmax: ...


@final
class BiasSplitGelu(CustomOp, schema=schemas.BiasSplitGelu):
    """onnxruntime's BiasSplitGelu, in the domain com.microsoft.

    Inputs:
        X: T
        bias: T

    Outputs:
        Y: T

    Types:
        T: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "bias")

    X = Operand(0)
    bias = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            bias: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            bias: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BiasSplitGelu: ...


@final
class BifurcationDetector(CustomOp, schema=schemas.BifurcationDetector):
    """onnxruntime's BifurcationDetector, in the domain com.microsoft.

    Inputs:
        src_tokens: T
        cur_tokens: T
        prev_suffix_match_idx: T
        pred_tokens: T, optional

    Attributes:
        max_ngram_size: int = 3
        min_ngram_size: int = 1

    Outputs:
        tokens: T
        suffix_match_idx: T

    Types:
        T: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("src_tokens", "cur_tokens", "prev_suffix_match_idx", "pred_tokens")

    src_tokens = Operand(0)
    cur_tokens = Operand(1)
    prev_suffix_match_idx = Operand(2)
    pred_tokens = OptionalOperand(3)
    max_ngram_size: Attribute[int] = Attribute("max_ngram_size")
    min_ngram_size: Attribute[int] = Attribute("min_ngram_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            src_tokens: ValueLike,
            cur_tokens: ValueLike,
            prev_suffix_match_idx: ValueLike,
            pred_tokens: ValueLike | None = None,
            *,
            max_ngram_size: SupportsIndex = 3,
            min_ngram_size: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            src_tokens: ValueLike = ...,
            cur_tokens: ValueLike = ...,
            prev_suffix_match_idx: ValueLike = ...,
            pred_tokens: ValueLike | None = ...,
            max_ngram_size: SupportsIndex | None = ...,
            min_ngram_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BifurcationDetector: ...


@final
class BitmaskBiasDropout(CustomOp, schema=schemas.BitmaskBiasDropout):
    """onnxruntime's BitmaskBiasDropout, in the domain com.microsoft.

    Inputs:
        data: T
        bias: T
        residual: T, optional
        ratio: T1, optional
        training_mode: T2, optional

    Attributes:
        seed: int, optional

    Outputs:
        output: T
        mask: T3, optional

    Types:
        T: bfloat16, float16, float32, float64
        T1: bfloat16, float16, float32, float64
        T2: bool
        T3: uint32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "bias", "residual", "ratio", "training_mode")

    data = Operand(0)
    bias = Operand(1)
    residual = OptionalOperand(2)
    ratio = OptionalOperand(3)
    training_mode = OptionalOperand(4)
    seed: Attribute[int | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            bias: ValueLike,
            residual: ValueLike | None = None,
            ratio: ValueLike | None = None,
            training_mode: ValueLike | None = None,
            *,
            seed: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            bias: ValueLike = ...,
            residual: ValueLike | None = ...,
            ratio: ValueLike | None = ...,
            training_mode: ValueLike | None = ...,
            seed: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BitmaskBiasDropout: ...


@final
class BitmaskDropout(CustomOp, schema=schemas.BitmaskDropout):
    """onnxruntime's BitmaskDropout, in the domain com.microsoft.

    Inputs:
        data: T
        ratio: T1, optional
        training_mode: T2, optional

    Attributes:
        seed: int, optional

    Outputs:
        output: T
        mask: T3, optional

    Types:
        T: bfloat16, float16, float32, float64
        T1: bfloat16, float16, float32, float64
        T2: bool
        T3: uint32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "ratio", "training_mode")

    data = Operand(0)
    ratio = OptionalOperand(1)
    training_mode = OptionalOperand(2)
    seed: Attribute[int | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            ratio: ValueLike | None = None,
            training_mode: ValueLike | None = None,
            *,
            seed: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            ratio: ValueLike | None = ...,
            training_mode: ValueLike | None = ...,
            seed: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BitmaskDropout: ...


@final
class BranchwiseRMSNorm(CustomOp, schema=schemas.BranchwiseRMSNorm):
    """onnxruntime's BranchwiseRMSNorm, in the domain com.microsoft.

    Inputs:
        X: T
        scale: M, optional

    Attributes:
        epsilon: float = 1e-05
        num_branches: int = 0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32
        M: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "scale")

    X = Operand(0)
    scale = OptionalOperand(1)
    epsilon: Attribute[float] = Attribute("epsilon")
    num_branches: Attribute[int] = Attribute("num_branches")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale: ValueLike | None = None,
            *,
            epsilon: SupportsFloat = 1e-05,
            num_branches: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale: ValueLike | None = ...,
            epsilon: SupportsFloat | None = ...,
            num_branches: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> BranchwiseRMSNorm: ...


@final
class CDist(CustomOp, schema=schemas.CDist):
    """onnxruntime's CDist, in the domain com.microsoft.

    Inputs:
        A: T
        B: T

    Attributes:
        metric: string = 'sqeuclidean'

    Outputs:
        C: T

    Types:
        T: float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    metric: Attribute[str] = Attribute("metric")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            metric: str = "sqeuclidean",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            metric: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> CDist: ...


@final
class CausalConvWithState(CustomOp, schema=schemas.CausalConvWithState):
    """onnxruntime's CausalConvWithState, in the domain com.microsoft.

    Inputs:
        input: T
        weight: T
        bias: T, optional
        past_state: T, optional

    Attributes:
        activation: string = 'none'
        channels_last: int = 0
        dilation: int = 1
        input_channel_offset: int = 0
        input_channels: int = 0
        ndim: int = 1
        state_channels_last: int = -1
        state_length: int = 0
        state_update_capacity: int = 0
        state_window: int = 0

    Outputs:
        output: T
        present_state: T
        state_update: T, optional

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "weight", "bias", "past_state")

    input = Operand(0)
    weight = Operand(1)
    bias = OptionalOperand(2)
    past_state = OptionalOperand(3)
    activation: Attribute[str] = Attribute("activation")
    channels_last: Attribute[int] = Attribute("channels_last")
    dilation: Attribute[int] = Attribute("dilation")
    input_channel_offset: Attribute[int] = Attribute("input_channel_offset")
    input_channels: Attribute[int] = Attribute("input_channels")
    ndim: Attribute[int] = Attribute("ndim")
    state_channels_last: Attribute[int] = Attribute("state_channels_last")
    state_length: Attribute[int] = Attribute("state_length")
    state_update_capacity: Attribute[int] = Attribute("state_update_capacity")
    state_window: Attribute[int] = Attribute("state_window")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weight: ValueLike,
            bias: ValueLike | None = None,
            past_state: ValueLike | None = None,
            *,
            activation: str = "none",
            channels_last: SupportsIndex = 0,
            dilation: SupportsIndex = 1,
            input_channel_offset: SupportsIndex = 0,
            input_channels: SupportsIndex = 0,
            ndim: SupportsIndex = 1,
            state_channels_last: SupportsIndex = -1,
            state_length: SupportsIndex = 0,
            state_update_capacity: SupportsIndex = 0,
            state_window: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weight: ValueLike = ...,
            bias: ValueLike | None = ...,
            past_state: ValueLike | None = ...,
            activation: str | None = ...,
            channels_last: SupportsIndex | None = ...,
            dilation: SupportsIndex | None = ...,
            input_channel_offset: SupportsIndex | None = ...,
            input_channels: SupportsIndex | None = ...,
            ndim: SupportsIndex | None = ...,
            state_channels_last: SupportsIndex | None = ...,
            state_length: SupportsIndex | None = ...,
            state_update_capacity: SupportsIndex | None = ...,
            state_window: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> CausalConvWithState: ...


@final
class ComplexMul(CustomOp, schema=schemas.ComplexMul):
    """onnxruntime's ComplexMul, in the domain com.microsoft.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ComplexMul: ...


@final
class ComplexMulConj(CustomOp, schema=schemas.ComplexMulConj):
    """onnxruntime's ComplexMulConj, in the domain com.microsoft.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ComplexMulConj: ...


@final
class ConvStateReplay(CustomOp, schema=schemas.ConvStateReplay):
    """onnxruntime's ConvStateReplay, in the domain com.microsoft.

    Inputs:
        source_backing: T
        capture_backing: T
        destination_backing: T
        metadata: TI

    Outputs:
        destination_out: T

    Types:
        T: float16, float32
        TI: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("source_backing", "capture_backing", "destination_backing", "metadata")

    source_backing = Operand(0)
    capture_backing = Operand(1)
    destination_backing = Operand(2)
    metadata = Operand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            source_backing: ValueLike,
            capture_backing: ValueLike,
            destination_backing: ValueLike,
            metadata: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            source_backing: ValueLike = ...,
            capture_backing: ValueLike = ...,
            destination_backing: ValueLike = ...,
            metadata: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ConvStateReplay: ...


@final
class ConvTransposeWithDynamicPads(CustomOp, schema=schemas.ConvTransposeWithDynamicPads):
    """onnxruntime's ConvTransposeWithDynamicPads, in the domain com.microsoft.

    Inputs:
        X: T
        W: T
        Pads: int64, optional
        B: T, optional

    Attributes:
        auto_pad: string = 'NOTSET'
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        output_padding: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "Pads", "B")

    X = Operand(0)
    W = Operand(1)
    Pads = OptionalOperand(2)
    B = OptionalOperand(3)
    auto_pad: Attribute[str] = Attribute("auto_pad")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    output_padding: Attribute[tuple[int, ...] | None] = Attribute("output_padding")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            Pads: ValueLike | None = None,
            B: ValueLike | None = None,
            *,
            auto_pad: str = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            output_padding: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            Pads: ValueLike | None = ...,
            B: ValueLike | None = ...,
            auto_pad: str | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            output_padding: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ConvTransposeWithDynamicPads: ...


@final
class CropAndResize(CustomOp, schema=schemas.CropAndResize):
    """onnxruntime's CropAndResize, in the domain com.microsoft.

    Inputs:
        X: T1
        rois: T1
        batch_indices: T2
        crop_size: T2

    Attributes:
        extrapolation_value: float = 0.0
        mode: string = 'bilinear'

    Outputs:
        Y: T1

    Types:
        T1: float16, float32, float64
        T2: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "rois", "batch_indices", "crop_size")

    X = Operand(0)
    rois = Operand(1)
    batch_indices = Operand(2)
    crop_size = Operand(3)
    extrapolation_value: Attribute[float] = Attribute("extrapolation_value")
    mode: Attribute[str] = Attribute("mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            rois: ValueLike,
            batch_indices: ValueLike,
            crop_size: ValueLike,
            *,
            extrapolation_value: SupportsFloat = 0.0,
            mode: str = "bilinear",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            rois: ValueLike = ...,
            batch_indices: ValueLike = ...,
            crop_size: ValueLike = ...,
            extrapolation_value: SupportsFloat | None = ...,
            mode: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> CropAndResize: ...


@final
class DecoderAttention(CustomOp, schema=schemas.DecoderAttention):
    """onnxruntime's DecoderAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T
        q_weight: T
        kv_weight: T
        bias: T
        key_padding_mask: B, optional
        key_cache: T, optional
        value_cache: T, optional
        static_kv: B
        use_past: B
        has_layer_state: B
        has_key_padding_mask: B

    Attributes:
        num_heads: int
        mask_filter_value: float, optional

    Outputs:
        output: T
        new_key_cache: T, optional
        new_value_cache: T, optional

    Types:
        T: float16, float32
        B: bool

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "q_weight",
        "kv_weight",
        "bias",
        "key_padding_mask",
        "key_cache",
        "value_cache",
        "static_kv",
        "use_past",
        "has_layer_state",
        "has_key_padding_mask",
    )

    query = Operand(0)
    key = Operand(1)
    q_weight = Operand(2)
    kv_weight = Operand(3)
    bias = Operand(4)
    key_padding_mask = OptionalOperand(5)
    key_cache = OptionalOperand(6)
    value_cache = OptionalOperand(7)
    static_kv = Operand(8)
    use_past = Operand(9)
    has_layer_state = Operand(10)
    has_key_padding_mask = Operand(11)
    num_heads: Attribute[int] = Attribute("num_heads")
    mask_filter_value: Attribute[float | None] = Attribute("mask_filter_value")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike,
            q_weight: ValueLike,
            kv_weight: ValueLike,
            bias: ValueLike,
            key_padding_mask: ValueLike | None = None,
            key_cache: ValueLike | None = None,
            value_cache: ValueLike | None = None,
            *,
            static_kv: ValueLike,
            use_past: ValueLike,
            has_layer_state: ValueLike,
            has_key_padding_mask: ValueLike,
            num_heads: SupportsIndex,
            mask_filter_value: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike = ...,
            q_weight: ValueLike = ...,
            kv_weight: ValueLike = ...,
            bias: ValueLike = ...,
            key_padding_mask: ValueLike | None = ...,
            key_cache: ValueLike | None = ...,
            value_cache: ValueLike | None = ...,
            static_kv: ValueLike = ...,
            use_past: ValueLike = ...,
            has_layer_state: ValueLike = ...,
            has_key_padding_mask: ValueLike = ...,
            num_heads: SupportsIndex = ...,
            mask_filter_value: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DecoderAttention: ...


@final
class DecoderMaskedMultiHeadAttention(CustomOp, schema=schemas.DecoderMaskedMultiHeadAttention):
    """onnxruntime's DecoderMaskedMultiHeadAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        mask_index: M, optional
        attention_bias: T, optional
        past_key: T, optional
        past_value: T, optional
        past_sequence_length: M, optional
        beam_width: M, optional
        cache_indirection: M, optional
        bias: T, optional

    Attributes:
        num_heads: int
        mask_filter_value: float, optional
        output_qk: int, optional
        past_present_share_buffer: int, optional
        scale: float, optional

    Outputs:
        output: T
        present_key: T, optional
        present_value: T, optional
        qk: QK, optional

    Types:
        T: float16, float32
        QK: float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "mask_index",
        "attention_bias",
        "past_key",
        "past_value",
        "past_sequence_length",
        "beam_width",
        "cache_indirection",
        "bias",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    mask_index = OptionalOperand(3)
    attention_bias = OptionalOperand(4)
    past_key = OptionalOperand(5)
    past_value = OptionalOperand(6)
    past_sequence_length = OptionalOperand(7)
    beam_width = OptionalOperand(8)
    cache_indirection = OptionalOperand(9)
    bias = OptionalOperand(10)
    num_heads: Attribute[int] = Attribute("num_heads")
    mask_filter_value: Attribute[float | None] = Attribute("mask_filter_value")
    output_qk: Attribute[int | None] = Attribute("output_qk")
    past_present_share_buffer: Attribute[int | None] = Attribute("past_present_share_buffer")
    scale: Attribute[float | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            mask_index: ValueLike | None = None,
            attention_bias: ValueLike | None = None,
            past_key: ValueLike | None = None,
            past_value: ValueLike | None = None,
            past_sequence_length: ValueLike | None = None,
            beam_width: ValueLike | None = None,
            cache_indirection: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            num_heads: SupportsIndex,
            mask_filter_value: SupportsFloat | None = None,
            output_qk: SupportsIndex | None = None,
            past_present_share_buffer: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            mask_index: ValueLike | None = ...,
            attention_bias: ValueLike | None = ...,
            past_key: ValueLike | None = ...,
            past_value: ValueLike | None = ...,
            past_sequence_length: ValueLike | None = ...,
            beam_width: ValueLike | None = ...,
            cache_indirection: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            mask_filter_value: SupportsFloat | None = ...,
            output_qk: SupportsIndex | None = ...,
            past_present_share_buffer: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DecoderMaskedMultiHeadAttention: ...


@final
class DecoderMaskedSelfAttention(CustomOp, schema=schemas.DecoderMaskedSelfAttention):
    """onnxruntime's DecoderMaskedSelfAttention, in the domain com.microsoft.

    Inputs:
        input: T
        weights: T
        bias: T
        mask_index: M, optional
        past: T
        attention_bias: T, optional
        past_sequence_length: M
        beam_width: M, optional
        cache_indirection: M, optional

    Attributes:
        num_heads: int
        do_rotary: int, optional
        mask_filter_value: float, optional
        past_present_share_buffer: int, optional
        scale: float, optional

    Outputs:
        output: T
        present: T

    Types:
        T: float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "weights",
        "bias",
        "mask_index",
        "past",
        "attention_bias",
        "past_sequence_length",
        "beam_width",
        "cache_indirection",
    )

    input = Operand(0)
    weights = Operand(1)
    bias = Operand(2)
    mask_index = OptionalOperand(3)
    past = Operand(4)
    attention_bias = OptionalOperand(5)
    past_sequence_length = Operand(6)
    beam_width = OptionalOperand(7)
    cache_indirection = OptionalOperand(8)
    num_heads: Attribute[int] = Attribute("num_heads")
    do_rotary: Attribute[int | None] = Attribute("do_rotary")
    mask_filter_value: Attribute[float | None] = Attribute("mask_filter_value")
    past_present_share_buffer: Attribute[int | None] = Attribute("past_present_share_buffer")
    scale: Attribute[float | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weights: ValueLike,
            bias: ValueLike,
            mask_index: ValueLike | None = None,
            *,
            past: ValueLike,
            attention_bias: ValueLike | None = None,
            past_sequence_length: ValueLike,
            beam_width: ValueLike | None = None,
            cache_indirection: ValueLike | None = None,
            num_heads: SupportsIndex,
            do_rotary: SupportsIndex | None = None,
            mask_filter_value: SupportsFloat | None = None,
            past_present_share_buffer: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weights: ValueLike = ...,
            bias: ValueLike = ...,
            mask_index: ValueLike | None = ...,
            past: ValueLike = ...,
            attention_bias: ValueLike | None = ...,
            past_sequence_length: ValueLike = ...,
            beam_width: ValueLike | None = ...,
            cache_indirection: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            do_rotary: SupportsIndex | None = ...,
            mask_filter_value: SupportsFloat | None = ...,
            past_present_share_buffer: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DecoderMaskedSelfAttention: ...


@final
class DequantizeBFP(CustomOp, schema=schemas.DequantizeBFP):
    """onnxruntime's DequantizeBFP, in the domain com.microsoft.

    Inputs:
        x: T1
        shape: T2
        strides: T2

    Attributes:
        bfp_type: int
        block_dim: int = -1
        dtype: element type = 1

    Outputs:
        y: T3

    Types:
        T1: uint8
        T2: int64
        T3: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("x", "shape", "strides")

    x = Operand(0)
    shape = Operand(1)
    strides = Operand(2)
    bfp_type: Attribute[int] = Attribute("bfp_type")
    block_dim: Attribute[int] = Attribute("block_dim")
    dtype: Attribute[int] = Attribute("dtype")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            shape: ValueLike,
            strides: ValueLike,
            *,
            bfp_type: SupportsIndex,
            block_dim: SupportsIndex = -1,
            dtype: ElementType = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            shape: ValueLike = ...,
            strides: ValueLike = ...,
            bfp_type: SupportsIndex = ...,
            block_dim: SupportsIndex | None = ...,
            dtype: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DequantizeBFP: ...


@final
class DequantizeLinear(CustomOp, schema=schemas.DequantizeLinear):
    """onnxruntime's DequantizeLinear, in the domain com.microsoft.

    Inputs:
        x: T1
        x_scale: T2
        x_zero_point: T1, optional

    Attributes:
        axis: int, optional

    Outputs:
        y: T2

    Types:
        T1: int16, int32, int4, int8, uint16, uint4, uint8
        T2: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("x", "x_scale", "x_zero_point")

    x = Operand(0)
    x_scale = Operand(1)
    x_zero_point = OptionalOperand(2)
    axis: Attribute[int | None] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            x_scale: ValueLike,
            x_zero_point: ValueLike | None = None,
            *,
            axis: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            x_scale: ValueLike = ...,
            x_zero_point: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DequantizeLinear: ...


@final
class DequantizeWithOrder(CustomOp, schema=schemas.DequantizeWithOrder):
    """onnxruntime's DequantizeWithOrder, in the domain com.microsoft.

    Inputs:
        input: Q
        scale_input: S

    Attributes:
        order_input: int
        order_output: int
        to: element type

    Outputs:
        output: F

    Types:
        Q: int8
        F: float16, float32
        S: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "scale_input")

    input = Operand(0)
    scale_input = Operand(1)
    order_input: Attribute[int] = Attribute("order_input")
    order_output: Attribute[int] = Attribute("order_output")
    to: Attribute[int] = Attribute("to")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            scale_input: ValueLike,
            *,
            order_input: SupportsIndex,
            order_output: SupportsIndex,
            to: ElementType,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            scale_input: ValueLike = ...,
            order_input: SupportsIndex = ...,
            order_output: SupportsIndex = ...,
            to: ElementType = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DequantizeWithOrder: ...


@final
class DynamicQuantizeLSTM(CustomOp, schema=schemas.DynamicQuantizeLSTM):
    """onnxruntime's DynamicQuantizeLSTM, in the domain com.microsoft.

    Inputs:
        X: T
        W: T2
        R: T2
        B: T, optional
        sequence_lens: T1, optional
        initial_h: T, optional
        initial_c: T, optional
        P: T, optional
        W_scale: T
        W_zero_point: T2
        R_scale: T
        R_zero_point: T2

    Attributes:
        activation_alpha: floats, optional
        activation_beta: floats, optional
        activations: strings, optional
        clip: float, optional
        direction: string = 'forward'
        hidden_size: int, optional
        input_forget: int = 0

    Outputs:
        Y: T, optional
        Y_h: T, optional
        Y_c: T, optional

    Types:
        T: float32
        T1: int32
        T2: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "X",
        "W",
        "R",
        "B",
        "sequence_lens",
        "initial_h",
        "initial_c",
        "P",
        "W_scale",
        "W_zero_point",
        "R_scale",
        "R_zero_point",
    )

    X = Operand(0)
    W = Operand(1)
    R = Operand(2)
    B = OptionalOperand(3)
    sequence_lens = OptionalOperand(4)
    initial_h = OptionalOperand(5)
    initial_c = OptionalOperand(6)
    P = OptionalOperand(7)
    W_scale = Operand(8)
    W_zero_point = Operand(9)
    R_scale = Operand(10)
    R_zero_point = Operand(11)
    activation_alpha: Attribute[tuple[float, ...] | None] = Attribute("activation_alpha")
    activation_beta: Attribute[tuple[float, ...] | None] = Attribute("activation_beta")
    activations: Attribute[tuple[str, ...] | None] = Attribute("activations")
    clip: Attribute[float | None] = Attribute("clip")
    direction: Attribute[str] = Attribute("direction")
    hidden_size: Attribute[int | None] = Attribute("hidden_size")
    input_forget: Attribute[int] = Attribute("input_forget")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            R: ValueLike,
            B: ValueLike | None = None,
            sequence_lens: ValueLike | None = None,
            initial_h: ValueLike | None = None,
            initial_c: ValueLike | None = None,
            P: ValueLike | None = None,
            *,
            W_scale: ValueLike,
            W_zero_point: ValueLike,
            R_scale: ValueLike,
            R_zero_point: ValueLike,
            activation_alpha: Iterable[SupportsFloat] | None = None,
            activation_beta: Iterable[SupportsFloat] | None = None,
            activations: Iterable[str] | None = None,
            clip: SupportsFloat | None = None,
            direction: str = "forward",
            hidden_size: SupportsIndex | None = None,
            input_forget: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            R: ValueLike = ...,
            B: ValueLike | None = ...,
            sequence_lens: ValueLike | None = ...,
            initial_h: ValueLike | None = ...,
            initial_c: ValueLike | None = ...,
            P: ValueLike | None = ...,
            W_scale: ValueLike = ...,
            W_zero_point: ValueLike = ...,
            R_scale: ValueLike = ...,
            R_zero_point: ValueLike = ...,
            activation_alpha: Iterable[SupportsFloat] | None = ...,
            activation_beta: Iterable[SupportsFloat] | None = ...,
            activations: Iterable[str] | None = ...,
            clip: SupportsFloat | None = ...,
            direction: str | None = ...,
            hidden_size: SupportsIndex | None = ...,
            input_forget: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DynamicQuantizeLSTM: ...


@final
class DynamicQuantizeMatMul(CustomOp, schema=schemas.DynamicQuantizeMatMul):
    """onnxruntime's DynamicQuantizeMatMul, in the domain com.microsoft.

    Inputs:
        A: T1
        B: T2
        b_scale: T1
        b_zero_point: T2, optional
        bias: T1, optional

    Outputs:
        Y: T1

    Types:
        T1: float32
        T2: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "b_scale", "b_zero_point", "bias")

    A = Operand(0)
    B = Operand(1)
    b_scale = Operand(2)
    b_zero_point = OptionalOperand(3)
    bias = OptionalOperand(4)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            b_scale: ValueLike,
            b_zero_point: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            b_scale: ValueLike = ...,
            b_zero_point: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DynamicQuantizeMatMul: ...


@final
class DynamicSparseAttention(CustomOp, schema=schemas.DynamicSparseAttention):
    """onnxruntime's DynamicSparseAttention, in the domain com.microsoft.

    Inputs:
        query: TQuery
        key: TQuery, optional
        value: TValue, optional
        past_key: TCache, optional
        past_value: TCache, optional
        auxiliary_key: T, optional
        auxiliary_value: T, optional
        selected_indices: M
        selected_counts: M
        seqlens_k: M
        total_sequence_length: M
        cos_cache: T, optional
        sin_cache: T, optional
        position_ids: int64, optional
        q_norm_weight: T, optional
        k_norm_weight: T, optional
        head_sink: T, optional
        committed_length: M, optional
        key_scale: S, optional
        value_scale: S, optional

    Attributes:
        kv_num_heads: int
        num_heads: int
        attention_mode: string = 'selected_only'
        auxiliary_kv_shared: int = 0
        do_rotary: int = 0
        is_causal: int = 1
        local_window_size: int = -1
        output_bf16: int = 0
        qk_norm_epsilon: float = 1e-06
        rotary_interleaved: int = 0
        rotary_offset: int = 0
        scale: float, optional
        selected_kv_source: string = 'main'
        smooth_softmax: int = 0

    Outputs:
        output: T
        present_key: TCache, optional
        present_value: TCache, optional
        validation_status: M, optional

    Types:
        T: bfloat16, float16, float32
        TQuery: bfloat16, float16, float32
        TValue: bfloat16, float16, float32
        TCache: bfloat16, float16, float32, int8
        S: float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "past_key",
        "past_value",
        "auxiliary_key",
        "auxiliary_value",
        "selected_indices",
        "selected_counts",
        "seqlens_k",
        "total_sequence_length",
        "cos_cache",
        "sin_cache",
        "position_ids",
        "q_norm_weight",
        "k_norm_weight",
        "head_sink",
        "committed_length",
        "key_scale",
        "value_scale",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    past_key = OptionalOperand(3)
    past_value = OptionalOperand(4)
    auxiliary_key = OptionalOperand(5)
    auxiliary_value = OptionalOperand(6)
    selected_indices = Operand(7)
    selected_counts = Operand(8)
    seqlens_k = Operand(9)
    total_sequence_length = Operand(10)
    cos_cache = OptionalOperand(11)
    sin_cache = OptionalOperand(12)
    position_ids = OptionalOperand(13)
    q_norm_weight = OptionalOperand(14)
    k_norm_weight = OptionalOperand(15)
    head_sink = OptionalOperand(16)
    committed_length = OptionalOperand(17)
    key_scale = OptionalOperand(18)
    value_scale = OptionalOperand(19)
    kv_num_heads: Attribute[int] = Attribute("kv_num_heads")
    num_heads: Attribute[int] = Attribute("num_heads")
    attention_mode: Attribute[str] = Attribute("attention_mode")
    auxiliary_kv_shared: Attribute[int] = Attribute("auxiliary_kv_shared")
    do_rotary: Attribute[int] = Attribute("do_rotary")
    is_causal: Attribute[int] = Attribute("is_causal")
    local_window_size: Attribute[int] = Attribute("local_window_size")
    output_bf16: Attribute[int] = Attribute("output_bf16")
    qk_norm_epsilon: Attribute[float] = Attribute("qk_norm_epsilon")
    rotary_interleaved: Attribute[int] = Attribute("rotary_interleaved")
    rotary_offset: Attribute[int] = Attribute("rotary_offset")
    scale: Attribute[float | None] = Attribute("scale")
    selected_kv_source: Attribute[str] = Attribute("selected_kv_source")
    smooth_softmax: Attribute[int] = Attribute("smooth_softmax")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            past_key: ValueLike | None = None,
            past_value: ValueLike | None = None,
            auxiliary_key: ValueLike | None = None,
            auxiliary_value: ValueLike | None = None,
            *,
            selected_indices: ValueLike,
            selected_counts: ValueLike,
            seqlens_k: ValueLike,
            total_sequence_length: ValueLike,
            cos_cache: ValueLike | None = None,
            sin_cache: ValueLike | None = None,
            position_ids: ValueLike | None = None,
            q_norm_weight: ValueLike | None = None,
            k_norm_weight: ValueLike | None = None,
            head_sink: ValueLike | None = None,
            committed_length: ValueLike | None = None,
            key_scale: ValueLike | None = None,
            value_scale: ValueLike | None = None,
            kv_num_heads: SupportsIndex,
            num_heads: SupportsIndex,
            attention_mode: str = "selected_only",
            auxiliary_kv_shared: SupportsIndex = 0,
            do_rotary: SupportsIndex = 0,
            is_causal: SupportsIndex = 1,
            local_window_size: SupportsIndex = -1,
            output_bf16: SupportsIndex = 0,
            qk_norm_epsilon: SupportsFloat = 1e-06,
            rotary_interleaved: SupportsIndex = 0,
            rotary_offset: SupportsIndex = 0,
            scale: SupportsFloat | None = None,
            selected_kv_source: str = "main",
            smooth_softmax: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            past_key: ValueLike | None = ...,
            past_value: ValueLike | None = ...,
            auxiliary_key: ValueLike | None = ...,
            auxiliary_value: ValueLike | None = ...,
            selected_indices: ValueLike = ...,
            selected_counts: ValueLike = ...,
            seqlens_k: ValueLike = ...,
            total_sequence_length: ValueLike = ...,
            cos_cache: ValueLike | None = ...,
            sin_cache: ValueLike | None = ...,
            position_ids: ValueLike | None = ...,
            q_norm_weight: ValueLike | None = ...,
            k_norm_weight: ValueLike | None = ...,
            head_sink: ValueLike | None = ...,
            committed_length: ValueLike | None = ...,
            key_scale: ValueLike | None = ...,
            value_scale: ValueLike | None = ...,
            kv_num_heads: SupportsIndex = ...,
            num_heads: SupportsIndex = ...,
            attention_mode: str | None = ...,
            auxiliary_kv_shared: SupportsIndex | None = ...,
            do_rotary: SupportsIndex | None = ...,
            is_causal: SupportsIndex | None = ...,
            local_window_size: SupportsIndex | None = ...,
            output_bf16: SupportsIndex | None = ...,
            qk_norm_epsilon: SupportsFloat | None = ...,
            rotary_interleaved: SupportsIndex | None = ...,
            rotary_offset: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            selected_kv_source: str | None = ...,
            smooth_softmax: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DynamicSparseAttention: ...


@final
class DynamicTimeWarping(CustomOp, schema=schemas.DynamicTimeWarping):
    """onnxruntime's DynamicTimeWarping, in the domain com.microsoft.

    Inputs:
        input: F

    Outputs:
        output: I

    Types:
        F: float32
        I: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, *, outputs: Results | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> DynamicTimeWarping: ...


@final
class EPContext(CustomOp, schema=schemas.EPContext):
    """onnxruntime's EPContext, in the domain com.microsoft.

    Inputs:
        inputs_: T, any number

    Attributes:
        embed_mode: int = 1
        ep_cache_context: string, optional
        ep_sdk_version: string, optional
        hardware_architecture: string, optional
        main_context: int = 1
        max_size: int = 0
        notes: string, optional
        onnx_model_filename: string, optional
        partition_name: string, optional
        source: string, optional

    Outputs:
        outputs_: T, any number

    Types:
        T: bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("inputs_",)

    inputs_ = Operands(0)
    embed_mode: Attribute[int] = Attribute("embed_mode")
    ep_cache_context: Attribute[str | None] = Attribute("ep_cache_context")
    ep_sdk_version: Attribute[str | None] = Attribute("ep_sdk_version")
    hardware_architecture: Attribute[str | None] = Attribute("hardware_architecture")
    main_context: Attribute[int] = Attribute("main_context")
    max_size: Attribute[int] = Attribute("max_size")
    notes: Attribute[str | None] = Attribute("notes")
    onnx_model_filename: Attribute[str | None] = Attribute("onnx_model_filename")
    partition_name: Attribute[str | None] = Attribute("partition_name")
    source: Attribute[str | None] = Attribute("source")

    if TYPE_CHECKING:

        def __init__(
            self,
            *inputs_: ValueLike,
            embed_mode: SupportsIndex = 1,
            ep_cache_context: str | None = None,
            ep_sdk_version: str | None = None,
            hardware_architecture: str | None = None,
            main_context: SupportsIndex = 1,
            max_size: SupportsIndex = 0,
            notes: str | None = None,
            onnx_model_filename: str | None = None,
            partition_name: str | None = None,
            source: str | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            inputs_: Iterable[ValueLike] = ...,
            embed_mode: SupportsIndex | None = ...,
            ep_cache_context: str | None = ...,
            ep_sdk_version: str | None = ...,
            hardware_architecture: str | None = ...,
            main_context: SupportsIndex | None = ...,
            max_size: SupportsIndex | None = ...,
            notes: str | None = ...,
            onnx_model_filename: str | None = ...,
            partition_name: str | None = ...,
            source: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> EPContext: ...


@final
class EmbedLayerNormalization(CustomOp, schema=schemas.EmbedLayerNormalization):
    """onnxruntime's EmbedLayerNormalization, in the domain com.microsoft.

    Inputs:
        input_ids: T1
        segment_ids: T1, optional
        word_embedding: T
        position_embedding: T
        segment_embedding: T, optional
        gamma: T
        beta: T
        mask: T1, optional
        position_ids: T1, optional

    Attributes:
        epsilon: float = 1e-12
        mask_index_type: int, optional

    Outputs:
        output: T
        mask_index: T1, optional
        embedding_sum: T, optional

    Types:
        T1: int32
        T: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "segment_ids",
        "word_embedding",
        "position_embedding",
        "segment_embedding",
        "gamma",
        "beta",
        "mask",
        "position_ids",
    )

    input_ids = Operand(0)
    segment_ids = OptionalOperand(1)
    word_embedding = Operand(2)
    position_embedding = Operand(3)
    segment_embedding = OptionalOperand(4)
    gamma = Operand(5)
    beta = Operand(6)
    mask = OptionalOperand(7)
    position_ids = OptionalOperand(8)
    epsilon: Attribute[float] = Attribute("epsilon")
    mask_index_type: Attribute[int | None] = Attribute("mask_index_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            segment_ids: ValueLike | None = None,
            *,
            word_embedding: ValueLike,
            position_embedding: ValueLike,
            segment_embedding: ValueLike | None = None,
            gamma: ValueLike,
            beta: ValueLike,
            mask: ValueLike | None = None,
            position_ids: ValueLike | None = None,
            epsilon: SupportsFloat = 1e-12,
            mask_index_type: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            segment_ids: ValueLike | None = ...,
            word_embedding: ValueLike = ...,
            position_embedding: ValueLike = ...,
            segment_embedding: ValueLike | None = ...,
            gamma: ValueLike = ...,
            beta: ValueLike = ...,
            mask: ValueLike | None = ...,
            position_ids: ValueLike | None = ...,
            epsilon: SupportsFloat | None = ...,
            mask_index_type: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> EmbedLayerNormalization: ...


@final
class EngramGate(CustomOp, schema=schemas.EngramGate):
    """onnxruntime's EngramGate, in the domain com.microsoft.

    Inputs:
        key: T
        query: T
        value: T
        key_norm_scale: T
        query_norm_scale: T
        conv_norm_scale: T, optional

    Attributes:
        epsilon: float = 1e-05

    Outputs:
        output: T
        gated_value_normed: T, optional

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "key",
        "query",
        "value",
        "key_norm_scale",
        "query_norm_scale",
        "conv_norm_scale",
    )

    key = Operand(0)
    query = Operand(1)
    value = Operand(2)
    key_norm_scale = Operand(3)
    query_norm_scale = Operand(4)
    conv_norm_scale = OptionalOperand(5)
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            key: ValueLike,
            query: ValueLike,
            value: ValueLike,
            key_norm_scale: ValueLike,
            query_norm_scale: ValueLike,
            conv_norm_scale: ValueLike | None = None,
            *,
            epsilon: SupportsFloat = 1e-05,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            key: ValueLike = ...,
            query: ValueLike = ...,
            value: ValueLike = ...,
            key_norm_scale: ValueLike = ...,
            query_norm_scale: ValueLike = ...,
            conv_norm_scale: ValueLike | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> EngramGate: ...


@final
class ExpandDims(CustomOp, schema=schemas.ExpandDims):
    """onnxruntime's ExpandDims, in the domain com.microsoft.

    Inputs:
        X: T
        axis: int32

    Outputs:
        Y: T

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "axis")

    X = Operand(0)
    axis = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            axis: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            axis: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ExpandDims: ...


@final
class FastGelu(CustomOp, schema=schemas.FastGelu):
    """onnxruntime's FastGelu, in the domain com.microsoft.

    Inputs:
        X: T
        bias: T, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "bias")

    X = Operand(0)
    bias = OptionalOperand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            bias: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            bias: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> FastGelu: ...


@final
class FusedConv(CustomOp, schema=schemas.FusedConv):
    """onnxruntime's FusedConv, in the domain com.microsoft.

    Inputs:
        X: T
        W: T
        B: T, optional
        Z: T, optional

    Attributes:
        activation: string, optional
        activation_params: floats, optional
        auto_pad: string = 'NOTSET'
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "B", "Z")

    X = Operand(0)
    W = Operand(1)
    B = OptionalOperand(2)
    Z = OptionalOperand(3)
    activation: Attribute[str | None] = Attribute("activation")
    activation_params: Attribute[tuple[float, ...] | None] = Attribute("activation_params")
    auto_pad: Attribute[str] = Attribute("auto_pad")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            B: ValueLike | None = None,
            Z: ValueLike | None = None,
            *,
            activation: str | None = None,
            activation_params: Iterable[SupportsFloat] | None = None,
            auto_pad: str = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            B: ValueLike | None = ...,
            Z: ValueLike | None = ...,
            activation: str | None = ...,
            activation_params: Iterable[SupportsFloat] | None = ...,
            auto_pad: str | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> FusedConv: ...


@final
class FusedGemm(CustomOp, schema=schemas.FusedGemm):
    """onnxruntime's FusedGemm, in the domain com.microsoft.

    Inputs:
        A: T
        B: T
        C: T, optional

    Attributes:
        activation: string, optional
        activation_alpha: float, optional
        activation_beta: float, optional
        activation_gamma: float, optional
        alpha: float = 1.0
        beta: float = 1.0
        transA: int = 0
        transB: int = 0

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64, int32, int64, uint32, uint64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "C")

    A = Operand(0)
    B = Operand(1)
    C = OptionalOperand(2)
    activation: Attribute[str | None] = Attribute("activation")
    activation_alpha: Attribute[float | None] = Attribute("activation_alpha")
    activation_beta: Attribute[float | None] = Attribute("activation_beta")
    activation_gamma: Attribute[float | None] = Attribute("activation_gamma")
    alpha: Attribute[float] = Attribute("alpha")
    beta: Attribute[float] = Attribute("beta")
    transA: Attribute[int] = Attribute("transA")
    transB: Attribute[int] = Attribute("transB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            C: ValueLike | None = None,
            *,
            activation: str | None = None,
            activation_alpha: SupportsFloat | None = None,
            activation_beta: SupportsFloat | None = None,
            activation_gamma: SupportsFloat | None = None,
            alpha: SupportsFloat = 1.0,
            beta: SupportsFloat = 1.0,
            transA: SupportsIndex = 0,
            transB: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            C: ValueLike | None = ...,
            activation: str | None = ...,
            activation_alpha: SupportsFloat | None = ...,
            activation_beta: SupportsFloat | None = ...,
            activation_gamma: SupportsFloat | None = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            transA: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> FusedGemm: ...


@final
class FusedMatMul(CustomOp, schema=schemas.FusedMatMul):
    """onnxruntime's FusedMatMul, in the domain com.microsoft.

    Inputs:
        A: T
        B: T

    Attributes:
        alpha: float = 1.0
        transA: int = 0
        transB: int = 0
        transBatchA: int = 0
        transBatchB: int = 0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    alpha: Attribute[float] = Attribute("alpha")
    transA: Attribute[int] = Attribute("transA")
    transB: Attribute[int] = Attribute("transB")
    transBatchA: Attribute[int] = Attribute("transBatchA")
    transBatchB: Attribute[int] = Attribute("transBatchB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            alpha: SupportsFloat = 1.0,
            transA: SupportsIndex = 0,
            transB: SupportsIndex = 0,
            transBatchA: SupportsIndex = 0,
            transBatchB: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            transA: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            transBatchA: SupportsIndex | None = ...,
            transBatchB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> FusedMatMul: ...


@final
class FusedMatMulActivation(CustomOp, schema=schemas.FusedMatMulActivation):
    """onnxruntime's FusedMatMulActivation, in the domain com.microsoft.

    Inputs:
        A: T
        B: T

    Attributes:
        activation: string
        activation_alpha: float, optional
        activation_axis: int, optional
        activation_beta: float, optional
        activation_gamma: float, optional
        alpha: float = 1.0
        transA: int = 0
        transB: int = 0
        transBatchA: int = 0
        transBatchB: int = 0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    activation: Attribute[str] = Attribute("activation")
    activation_alpha: Attribute[float | None] = Attribute("activation_alpha")
    activation_axis: Attribute[int | None] = Attribute("activation_axis")
    activation_beta: Attribute[float | None] = Attribute("activation_beta")
    activation_gamma: Attribute[float | None] = Attribute("activation_gamma")
    alpha: Attribute[float] = Attribute("alpha")
    transA: Attribute[int] = Attribute("transA")
    transB: Attribute[int] = Attribute("transB")
    transBatchA: Attribute[int] = Attribute("transBatchA")
    transBatchB: Attribute[int] = Attribute("transBatchB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            activation: str,
            activation_alpha: SupportsFloat | None = None,
            activation_axis: SupportsIndex | None = None,
            activation_beta: SupportsFloat | None = None,
            activation_gamma: SupportsFloat | None = None,
            alpha: SupportsFloat = 1.0,
            transA: SupportsIndex = 0,
            transB: SupportsIndex = 0,
            transBatchA: SupportsIndex = 0,
            transBatchB: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            activation: str = ...,
            activation_alpha: SupportsFloat | None = ...,
            activation_axis: SupportsIndex | None = ...,
            activation_beta: SupportsFloat | None = ...,
            activation_gamma: SupportsFloat | None = ...,
            alpha: SupportsFloat | None = ...,
            transA: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            transBatchA: SupportsIndex | None = ...,
            transBatchB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> FusedMatMulActivation: ...


@final
class GatedAdd(CustomOp, schema=schemas.GatedAdd):
    """onnxruntime's GatedAdd, in the domain com.microsoft.

    Inputs:
        X: T
        Y: T
        gate: T
        gate_weight: T, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "Y", "gate", "gate_weight")

    X = Operand(0)
    Y = Operand(1)
    gate = Operand(2)
    gate_weight = OptionalOperand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            Y: ValueLike,
            gate: ValueLike,
            gate_weight: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            Y: ValueLike = ...,
            gate: ValueLike = ...,
            gate_weight: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatedAdd: ...


@final
class GatedDeltaNet(CustomOp, schema=schemas.GatedDeltaNet):
    """onnxruntime's GatedDeltaNet, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        cu_seqlens: TI, optional
        decay: TG, optional
        beta: TG, optional
        initial_state: TS, optional
        a_log: TS, optional
        dt_bias: TS, optional
        capture_count: TI, optional
        state_update_active: TI, optional

    Attributes:
        beta_activation: string = 'none'
        chunk_size: int = 64
        gate_activation: string = 'none'
        gate_lower_bound: float = -5.0
        qk_l2_norm: int = 0
        scale: float = 0.0
        state_update_capacity: int = 0
        update_rule: string = 'gated_delta'

    Outputs:
        output: T
        final_state: TS, optional
        state_update: TS, optional

    Types:
        T: bfloat16, float16, float32
        TS: float32
        TG: bfloat16, float16, float32
        TI: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "cu_seqlens",
        "decay",
        "beta",
        "initial_state",
        "a_log",
        "dt_bias",
        "capture_count",
        "state_update_active",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    cu_seqlens = OptionalOperand(3)
    decay = OptionalOperand(4)
    beta = OptionalOperand(5)
    initial_state = OptionalOperand(6)
    a_log = OptionalOperand(7)
    dt_bias = OptionalOperand(8)
    capture_count = OptionalOperand(9)
    state_update_active = OptionalOperand(10)
    beta_activation: Attribute[str] = Attribute("beta_activation")
    chunk_size: Attribute[int] = Attribute("chunk_size")
    gate_activation: Attribute[str] = Attribute("gate_activation")
    gate_lower_bound: Attribute[float] = Attribute("gate_lower_bound")
    qk_l2_norm: Attribute[int] = Attribute("qk_l2_norm")
    scale: Attribute[float] = Attribute("scale")
    state_update_capacity: Attribute[int] = Attribute("state_update_capacity")
    update_rule: Attribute[str] = Attribute("update_rule")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            cu_seqlens: ValueLike | None = None,
            decay: ValueLike | None = None,
            beta: ValueLike | None = None,
            initial_state: ValueLike | None = None,
            a_log: ValueLike | None = None,
            dt_bias: ValueLike | None = None,
            capture_count: ValueLike | None = None,
            state_update_active: ValueLike | None = None,
            *,
            beta_activation: str = "none",
            chunk_size: SupportsIndex = 64,
            gate_activation: str = "none",
            gate_lower_bound: SupportsFloat = -5.0,
            qk_l2_norm: SupportsIndex = 0,
            scale: SupportsFloat = 0.0,
            state_update_capacity: SupportsIndex = 0,
            update_rule: str = "gated_delta",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            cu_seqlens: ValueLike | None = ...,
            decay: ValueLike | None = ...,
            beta: ValueLike | None = ...,
            initial_state: ValueLike | None = ...,
            a_log: ValueLike | None = ...,
            dt_bias: ValueLike | None = ...,
            capture_count: ValueLike | None = ...,
            state_update_active: ValueLike | None = ...,
            beta_activation: str | None = ...,
            chunk_size: SupportsIndex | None = ...,
            gate_activation: str | None = ...,
            gate_lower_bound: SupportsFloat | None = ...,
            qk_l2_norm: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            state_update_capacity: SupportsIndex | None = ...,
            update_rule: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatedDeltaNet: ...


@final
class GatedDeltaNetStateReplay(CustomOp, schema=schemas.GatedDeltaNetStateReplay):
    """onnxruntime's GatedDeltaNetStateReplay, in the domain com.microsoft.

    Inputs:
        source_backing: T
        capsule_backing: T
        destination_backing: T
        metadata: TI

    Outputs:
        destination_out: T

    Types:
        T: float32
        TI: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("source_backing", "capsule_backing", "destination_backing", "metadata")

    source_backing = Operand(0)
    capsule_backing = Operand(1)
    destination_backing = Operand(2)
    metadata = Operand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            source_backing: ValueLike,
            capsule_backing: ValueLike,
            destination_backing: ValueLike,
            metadata: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            source_backing: ValueLike = ...,
            capsule_backing: ValueLike = ...,
            destination_backing: ValueLike = ...,
            metadata: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatedDeltaNetStateReplay: ...


@final
class GatedRMSNorm(CustomOp, schema=schemas.GatedRMSNorm):
    """onnxruntime's GatedRMSNorm, in the domain com.microsoft.

    Inputs:
        X: T
        scale: T
        gate: T

    Attributes:
        activation: string = 'silu'
        epsilon: float = 1e-05

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "scale", "gate")

    X = Operand(0)
    scale = Operand(1)
    gate = Operand(2)
    activation: Attribute[str] = Attribute("activation")
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale: ValueLike,
            gate: ValueLike,
            *,
            activation: str = "silu",
            epsilon: SupportsFloat = 1e-05,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale: ValueLike = ...,
            gate: ValueLike = ...,
            activation: str | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatedRMSNorm: ...


@final
class GatedRelativePositionBias(CustomOp, schema=schemas.GatedRelativePositionBias):
    """onnxruntime's GatedRelativePositionBias, in the domain com.microsoft.

    Inputs:
        query_layer: T
        query_bias: T
        rel_pos: T
        weight: T
        bias: T
        eco_a: T
        token_offset: M, optional

    Attributes:
        num_heads: int

    Outputs:
        output: T

    Types:
        T: float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query_layer",
        "query_bias",
        "rel_pos",
        "weight",
        "bias",
        "eco_a",
        "token_offset",
    )

    query_layer = Operand(0)
    query_bias = Operand(1)
    rel_pos = Operand(2)
    weight = Operand(3)
    bias = Operand(4)
    eco_a = Operand(5)
    token_offset = OptionalOperand(6)
    num_heads: Attribute[int] = Attribute("num_heads")

    if TYPE_CHECKING:

        def __init__(
            self,
            query_layer: ValueLike,
            query_bias: ValueLike,
            rel_pos: ValueLike,
            weight: ValueLike,
            bias: ValueLike,
            eco_a: ValueLike,
            token_offset: ValueLike | None = None,
            *,
            num_heads: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query_layer: ValueLike = ...,
            query_bias: ValueLike = ...,
            rel_pos: ValueLike = ...,
            weight: ValueLike = ...,
            bias: ValueLike = ...,
            eco_a: ValueLike = ...,
            token_offset: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatedRelativePositionBias: ...


@final
class GatherBlockQuantized(CustomOp, schema=schemas.GatherBlockQuantized):
    """onnxruntime's GatherBlockQuantized, in the domain com.microsoft.

    Inputs:
        data: T1
        indices: Tind
        scales: T2
        zero_points: T1, optional

    Attributes:
        bits: int = 4
        block_size: int = 128
        gather_axis: int = 0
        quantize_axis: int = 1

    Outputs:
        output: T2

    Types:
        T1: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4, uint4, uint8
        T2: bfloat16, float16, float32
        Tind: int32, int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "indices", "scales", "zero_points")

    data = Operand(0)
    indices = Operand(1)
    scales = Operand(2)
    zero_points = OptionalOperand(3)
    bits: Attribute[int] = Attribute("bits")
    block_size: Attribute[int] = Attribute("block_size")
    gather_axis: Attribute[int] = Attribute("gather_axis")
    quantize_axis: Attribute[int] = Attribute("quantize_axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            scales: ValueLike,
            zero_points: ValueLike | None = None,
            *,
            bits: SupportsIndex = 4,
            block_size: SupportsIndex = 128,
            gather_axis: SupportsIndex = 0,
            quantize_axis: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            scales: ValueLike = ...,
            zero_points: ValueLike | None = ...,
            bits: SupportsIndex | None = ...,
            block_size: SupportsIndex | None = ...,
            gather_axis: SupportsIndex | None = ...,
            quantize_axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatherBlockQuantized: ...


@final
class GatherND(CustomOp, schema=schemas.GatherND):
    """onnxruntime's GatherND, in the domain com.microsoft.

    Inputs:
        data: T
        indices: Tind

    Outputs:
        output: T

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "indices")

    data = Operand(0)
    indices = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatherND: ...


@final
class GatherPacked(CustomOp, schema=schemas.GatherPacked):
    """onnxruntime's GatherPacked, in the domain com.microsoft.

    Inputs:
        data: T1
        indices: Tind

    Attributes:
        K: int
        packed_type: int
        output_dtype: element type = 16

    Outputs:
        output: T2

    Types:
        T1: uint8
        T2: bfloat16, float16, float32
        Tind: int32, int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "indices")

    data = Operand(0)
    indices = Operand(1)
    K: Attribute[int] = Attribute("K")
    packed_type: Attribute[int] = Attribute("packed_type")
    output_dtype: Attribute[int] = Attribute("output_dtype")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            *,
            K: SupportsIndex,
            packed_type: SupportsIndex,
            output_dtype: ElementType = 16,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            K: SupportsIndex = ...,
            packed_type: SupportsIndex = ...,
            output_dtype: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GatherPacked: ...


@final
class Gelu(CustomOp, schema=schemas.Gelu):
    """onnxruntime's Gelu, in the domain com.microsoft.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, outputs: Results | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Gelu: ...


@final
class GemmFastGelu(CustomOp, schema=schemas.GemmFastGelu):
    """onnxruntime's GemmFastGelu, in the domain com.microsoft.

    Inputs:
        X: T
        W: T
        bias: T, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "bias")

    X = Operand(0)
    W = Operand(1)
    bias = OptionalOperand(2)

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            bias: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            bias: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GemmFastGelu: ...


@final
class GemmFloat8(CustomOp, schema=schemas.GemmFloat8):
    """onnxruntime's GemmFloat8, in the domain com.microsoft.

    Inputs:
        A: TA
        B: TB
        C: TC, optional
        scaleA: TS, optional
        scaleB: TS, optional
        scaleY: TS, optional

    Attributes:
        activation: string, optional
        alpha: float = 1.0
        beta: float = 0.0
        dtype: element type = 1
        transA: int = 0
        transB: int = 0

    Outputs:
        Y: TR

    Types:
        TA: bfloat16, float16, float32, float8e4m3fn, float8e5m2
        TB: bfloat16, float16, float32, float8e4m3fn, float8e5m2
        TC: bfloat16, float16, float32
        TR: bfloat16, float16, float32, float8e4m3fn, float8e5m2
        TS: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "C", "scaleA", "scaleB", "scaleY")

    A = Operand(0)
    B = Operand(1)
    C = OptionalOperand(2)
    scaleA = OptionalOperand(3)
    scaleB = OptionalOperand(4)
    scaleY = OptionalOperand(5)
    activation: Attribute[str | None] = Attribute("activation")
    alpha: Attribute[float] = Attribute("alpha")
    beta: Attribute[float] = Attribute("beta")
    dtype: Attribute[int] = Attribute("dtype")
    transA: Attribute[int] = Attribute("transA")
    transB: Attribute[int] = Attribute("transB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            C: ValueLike | None = None,
            scaleA: ValueLike | None = None,
            scaleB: ValueLike | None = None,
            scaleY: ValueLike | None = None,
            *,
            activation: str | None = None,
            alpha: SupportsFloat = 1.0,
            beta: SupportsFloat = 0.0,
            dtype: ElementType = 1,
            transA: SupportsIndex = 0,
            transB: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            C: ValueLike | None = ...,
            scaleA: ValueLike | None = ...,
            scaleB: ValueLike | None = ...,
            scaleY: ValueLike | None = ...,
            activation: str | None = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            dtype: ElementType | None = ...,
            transA: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GemmFloat8: ...


@final
class GemmaRotaryEmbedding(CustomOp, schema=schemas.GemmaRotaryEmbedding):
    """onnxruntime's GemmaRotaryEmbedding, in the domain com.microsoft.

    Inputs:
        emb: U
        q: T
        q_rot: T
        k: T
        k_rot: T

    Outputs:
        output1: T
        output2: T

    Types:
        T: float16
        U: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("emb", "q", "q_rot", "k", "k_rot")

    emb = Operand(0)
    q = Operand(1)
    q_rot = Operand(2)
    k = Operand(3)
    k_rot = Operand(4)

    if TYPE_CHECKING:

        def __init__(
            self,
            emb: ValueLike,
            q: ValueLike,
            q_rot: ValueLike,
            k: ValueLike,
            k_rot: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            emb: ValueLike = ...,
            q: ValueLike = ...,
            q_rot: ValueLike = ...,
            k: ValueLike = ...,
            k_rot: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GemmaRotaryEmbedding: ...


@final
class GreedySearch(CustomOp, schema=schemas.GreedySearch):
    """onnxruntime's GreedySearch, in the domain com.microsoft.

    Inputs:
        input_ids: I
        max_length: I
        min_length: I, optional
        repetition_penalty: T, optional
        vocab_mask: I, optional
        prefix_vocab_mask: I, optional
        attention_mask: I, optional

    Attributes:
        decoder: graph
        eos_token_id: int
        pad_token_id: int
        decoder_start_token_id: int = -1
        encoder: graph, optional
        init_decoder: graph, optional
        model_type: int = 0
        no_repeat_ngram_size: int = 0
        vocab_size: int = -1

    Outputs:
        sequences: I

    Types:
        T: float32
        I: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "max_length",
        "min_length",
        "repetition_penalty",
        "vocab_mask",
        "prefix_vocab_mask",
        "attention_mask",
    )

    input_ids = Operand(0)
    max_length = Operand(1)
    min_length = OptionalOperand(2)
    repetition_penalty = OptionalOperand(3)
    vocab_mask = OptionalOperand(4)
    prefix_vocab_mask = OptionalOperand(5)
    attention_mask = OptionalOperand(6)
    decoder: Attribute[Graph] = Attribute("decoder")
    eos_token_id: Attribute[int] = Attribute("eos_token_id")
    pad_token_id: Attribute[int] = Attribute("pad_token_id")
    decoder_start_token_id: Attribute[int] = Attribute("decoder_start_token_id")
    encoder: Attribute[Graph | None] = Attribute("encoder")
    init_decoder: Attribute[Graph | None] = Attribute("init_decoder")
    model_type: Attribute[int] = Attribute("model_type")
    no_repeat_ngram_size: Attribute[int] = Attribute("no_repeat_ngram_size")
    vocab_size: Attribute[int] = Attribute("vocab_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            max_length: ValueLike,
            min_length: ValueLike | None = None,
            repetition_penalty: ValueLike | None = None,
            vocab_mask: ValueLike | None = None,
            prefix_vocab_mask: ValueLike | None = None,
            attention_mask: ValueLike | None = None,
            *,
            decoder: BodyLike,
            eos_token_id: SupportsIndex,
            pad_token_id: SupportsIndex,
            decoder_start_token_id: SupportsIndex = -1,
            encoder: BodyLike | None = None,
            init_decoder: BodyLike | None = None,
            model_type: SupportsIndex = 0,
            no_repeat_ngram_size: SupportsIndex = 0,
            vocab_size: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            max_length: ValueLike = ...,
            min_length: ValueLike | None = ...,
            repetition_penalty: ValueLike | None = ...,
            vocab_mask: ValueLike | None = ...,
            prefix_vocab_mask: ValueLike | None = ...,
            attention_mask: ValueLike | None = ...,
            decoder: BodyLike = ...,
            eos_token_id: SupportsIndex = ...,
            pad_token_id: SupportsIndex = ...,
            decoder_start_token_id: SupportsIndex | None = ...,
            encoder: BodyLike | None = ...,
            init_decoder: BodyLike | None = ...,
            model_type: SupportsIndex | None = ...,
            no_repeat_ngram_size: SupportsIndex | None = ...,
            vocab_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GreedySearch: ...


@final
class GridSample(CustomOp, schema=schemas.GridSample):
    """onnxruntime's GridSample, in the domain com.microsoft.

    Inputs:
        X: T1
        Grid: T1

    Attributes:
        align_corners: int = 0
        mode: string = 'bilinear'
        padding_mode: string = 'zeros'

    Outputs:
        Y: T2

    Types:
        T1: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        T2: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "Grid")

    X = Operand(0)
    Grid = Operand(1)
    align_corners: Attribute[int] = Attribute("align_corners")
    mode: Attribute[str] = Attribute("mode")
    padding_mode: Attribute[str] = Attribute("padding_mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            Grid: ValueLike,
            *,
            align_corners: SupportsIndex = 0,
            mode: str = "bilinear",
            padding_mode: str = "zeros",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            Grid: ValueLike = ...,
            align_corners: SupportsIndex | None = ...,
            mode: str | None = ...,
            padding_mode: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GridSample: ...


@final
class GroupNorm(CustomOp, schema=schemas.GroupNorm):
    """onnxruntime's GroupNorm, in the domain com.microsoft.

    Inputs:
        X: T
        gamma: M
        beta: M

    Attributes:
        activation: int
        groups: int
        channels_last: int = 1
        epsilon: float = 1e-05

    Outputs:
        Y: T

    Types:
        T: float16, float32
        M: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "gamma", "beta")

    X = Operand(0)
    gamma = Operand(1)
    beta = Operand(2)
    activation: Attribute[int] = Attribute("activation")
    groups: Attribute[int] = Attribute("groups")
    channels_last: Attribute[int] = Attribute("channels_last")
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            gamma: ValueLike,
            beta: ValueLike,
            *,
            activation: SupportsIndex,
            groups: SupportsIndex,
            channels_last: SupportsIndex = 1,
            epsilon: SupportsFloat = 1e-05,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            gamma: ValueLike = ...,
            beta: ValueLike = ...,
            activation: SupportsIndex = ...,
            groups: SupportsIndex = ...,
            channels_last: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GroupNorm: ...


@final
class GroupQueryAttention(CustomOp, schema=schemas.GroupQueryAttention):
    """onnxruntime's GroupQueryAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        past_key: T_CACHE, optional
        past_value: T_CACHE, optional
        seqlens_k: M
        total_sequence_length: M
        cos_cache: T, optional
        sin_cache: T, optional
        position_ids: int64, optional
        attention_bias: T, optional
        head_sink: T, optional
        k_scale: T_KV_SCALE, optional
        v_scale: T_KV_SCALE, optional
        q_norm_weight: T, optional
        k_norm_weight: T, optional
        query_seqlens: M, optional

    Attributes:
        kv_num_heads: int
        num_heads: int
        causal: int = 1
        do_rotary: int, optional
        k_norm_epsilon: float, optional
        k_quant_type: string = 'NONE'
        kv_cache_bit_width: int, optional
        local_window_size: int = -1
        q_norm_epsilon: float, optional
        qk_norm_epsilon: float = 1e-06
        qk_output: int = 0
        rotary_interleaved: int, optional
        scale: float, optional
        sliding_window_cache: int = 0
        smooth_softmax: int = -1
        softcap: float, optional
        v_quant_type: string = 'NONE'

    Outputs:
        output: T
        present_key: T_CACHE, optional
        present_value: T_CACHE, optional
        output_qk: T, optional

    Types:
        T: bfloat16, float16, float32
        T_CACHE: bfloat16, float16, float32, float8e4m3fn, int8, uint8
        T_KV_SCALE: float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "past_key",
        "past_value",
        "seqlens_k",
        "total_sequence_length",
        "cos_cache",
        "sin_cache",
        "position_ids",
        "attention_bias",
        "head_sink",
        "k_scale",
        "v_scale",
        "q_norm_weight",
        "k_norm_weight",
        "query_seqlens",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    past_key = OptionalOperand(3)
    past_value = OptionalOperand(4)
    seqlens_k = Operand(5)
    total_sequence_length = Operand(6)
    cos_cache = OptionalOperand(7)
    sin_cache = OptionalOperand(8)
    position_ids = OptionalOperand(9)
    attention_bias = OptionalOperand(10)
    head_sink = OptionalOperand(11)
    k_scale = OptionalOperand(12)
    v_scale = OptionalOperand(13)
    q_norm_weight = OptionalOperand(14)
    k_norm_weight = OptionalOperand(15)
    query_seqlens = OptionalOperand(16)
    kv_num_heads: Attribute[int] = Attribute("kv_num_heads")
    num_heads: Attribute[int] = Attribute("num_heads")
    causal: Attribute[int] = Attribute("causal")
    do_rotary: Attribute[int | None] = Attribute("do_rotary")
    k_norm_epsilon: Attribute[float | None] = Attribute("k_norm_epsilon")
    k_quant_type: Attribute[str] = Attribute("k_quant_type")
    kv_cache_bit_width: Attribute[int | None] = Attribute("kv_cache_bit_width")
    local_window_size: Attribute[int] = Attribute("local_window_size")
    q_norm_epsilon: Attribute[float | None] = Attribute("q_norm_epsilon")
    qk_norm_epsilon: Attribute[float] = Attribute("qk_norm_epsilon")
    qk_output: Attribute[int] = Attribute("qk_output")
    rotary_interleaved: Attribute[int | None] = Attribute("rotary_interleaved")
    scale: Attribute[float | None] = Attribute("scale")
    sliding_window_cache: Attribute[int] = Attribute("sliding_window_cache")
    smooth_softmax: Attribute[int] = Attribute("smooth_softmax")
    softcap: Attribute[float | None] = Attribute("softcap")
    v_quant_type: Attribute[str] = Attribute("v_quant_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            past_key: ValueLike | None = None,
            past_value: ValueLike | None = None,
            *,
            seqlens_k: ValueLike,
            total_sequence_length: ValueLike,
            cos_cache: ValueLike | None = None,
            sin_cache: ValueLike | None = None,
            position_ids: ValueLike | None = None,
            attention_bias: ValueLike | None = None,
            head_sink: ValueLike | None = None,
            k_scale: ValueLike | None = None,
            v_scale: ValueLike | None = None,
            q_norm_weight: ValueLike | None = None,
            k_norm_weight: ValueLike | None = None,
            query_seqlens: ValueLike | None = None,
            kv_num_heads: SupportsIndex,
            num_heads: SupportsIndex,
            causal: SupportsIndex = 1,
            do_rotary: SupportsIndex | None = None,
            k_norm_epsilon: SupportsFloat | None = None,
            k_quant_type: str = "NONE",
            kv_cache_bit_width: SupportsIndex | None = None,
            local_window_size: SupportsIndex = -1,
            q_norm_epsilon: SupportsFloat | None = None,
            qk_norm_epsilon: SupportsFloat = 1e-06,
            qk_output: SupportsIndex = 0,
            rotary_interleaved: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            sliding_window_cache: SupportsIndex = 0,
            smooth_softmax: SupportsIndex = -1,
            softcap: SupportsFloat | None = None,
            v_quant_type: str = "NONE",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            past_key: ValueLike | None = ...,
            past_value: ValueLike | None = ...,
            seqlens_k: ValueLike = ...,
            total_sequence_length: ValueLike = ...,
            cos_cache: ValueLike | None = ...,
            sin_cache: ValueLike | None = ...,
            position_ids: ValueLike | None = ...,
            attention_bias: ValueLike | None = ...,
            head_sink: ValueLike | None = ...,
            k_scale: ValueLike | None = ...,
            v_scale: ValueLike | None = ...,
            q_norm_weight: ValueLike | None = ...,
            k_norm_weight: ValueLike | None = ...,
            query_seqlens: ValueLike | None = ...,
            kv_num_heads: SupportsIndex = ...,
            num_heads: SupportsIndex = ...,
            causal: SupportsIndex | None = ...,
            do_rotary: SupportsIndex | None = ...,
            k_norm_epsilon: SupportsFloat | None = ...,
            k_quant_type: str | None = ...,
            kv_cache_bit_width: SupportsIndex | None = ...,
            local_window_size: SupportsIndex | None = ...,
            q_norm_epsilon: SupportsFloat | None = ...,
            qk_norm_epsilon: SupportsFloat | None = ...,
            qk_output: SupportsIndex | None = ...,
            rotary_interleaved: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            sliding_window_cache: SupportsIndex | None = ...,
            smooth_softmax: SupportsIndex | None = ...,
            softcap: SupportsFloat | None = ...,
            v_quant_type: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> GroupQueryAttention: ...


@final
class HyperConnectionLowRankMix(CustomOp, schema=schemas.HyperConnectionLowRankMix):
    """onnxruntime's HyperConnectionLowRankMix, in the domain com.microsoft.

    Inputs:
        streams: T
        norm_scale: T
        down_weight: T
        up_weight: T
        inject_weight: T
        prev_block_output: T, optional
        prev_post_gate: T, optional

    Attributes:
        num_branches: int
        epsilon: float = 1e-05
        gate_div: float = 1.0
        gate_mul: float = 1.0
        reduction_scale: float = 1.0
        silu_alpha: float = 1.0

    Outputs:
        pre_output: T
        post_gate: T
        streams_out: T, optional

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "streams",
        "norm_scale",
        "down_weight",
        "up_weight",
        "inject_weight",
        "prev_block_output",
        "prev_post_gate",
    )

    streams = Operand(0)
    norm_scale = Operand(1)
    down_weight = Operand(2)
    up_weight = Operand(3)
    inject_weight = Operand(4)
    prev_block_output = OptionalOperand(5)
    prev_post_gate = OptionalOperand(6)
    num_branches: Attribute[int] = Attribute("num_branches")
    epsilon: Attribute[float] = Attribute("epsilon")
    gate_div: Attribute[float] = Attribute("gate_div")
    gate_mul: Attribute[float] = Attribute("gate_mul")
    reduction_scale: Attribute[float] = Attribute("reduction_scale")
    silu_alpha: Attribute[float] = Attribute("silu_alpha")

    if TYPE_CHECKING:

        def __init__(
            self,
            streams: ValueLike,
            norm_scale: ValueLike,
            down_weight: ValueLike,
            up_weight: ValueLike,
            inject_weight: ValueLike,
            prev_block_output: ValueLike | None = None,
            prev_post_gate: ValueLike | None = None,
            *,
            num_branches: SupportsIndex,
            epsilon: SupportsFloat = 1e-05,
            gate_div: SupportsFloat = 1.0,
            gate_mul: SupportsFloat = 1.0,
            reduction_scale: SupportsFloat = 1.0,
            silu_alpha: SupportsFloat = 1.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            streams: ValueLike = ...,
            norm_scale: ValueLike = ...,
            down_weight: ValueLike = ...,
            up_weight: ValueLike = ...,
            inject_weight: ValueLike = ...,
            prev_block_output: ValueLike | None = ...,
            prev_post_gate: ValueLike | None = ...,
            num_branches: SupportsIndex = ...,
            epsilon: SupportsFloat | None = ...,
            gate_div: SupportsFloat | None = ...,
            gate_mul: SupportsFloat | None = ...,
            reduction_scale: SupportsFloat | None = ...,
            silu_alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> HyperConnectionLowRankMix: ...


@final
class HyperConnectionPostMix(CustomOp, schema=schemas.HyperConnectionPostMix):
    """onnxruntime's HyperConnectionPostMix, in the domain com.microsoft.

    Inputs:
        streams: T
        block_output: T
        post_mix: M
        stream_mix: M, optional

    Attributes:
        num_branches: int = 0

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32
        M: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("streams", "block_output", "post_mix", "stream_mix")

    streams = Operand(0)
    block_output = Operand(1)
    post_mix = Operand(2)
    stream_mix = OptionalOperand(3)
    num_branches: Attribute[int] = Attribute("num_branches")

    if TYPE_CHECKING:

        def __init__(
            self,
            streams: ValueLike,
            block_output: ValueLike,
            post_mix: ValueLike,
            stream_mix: ValueLike | None = None,
            *,
            num_branches: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            streams: ValueLike = ...,
            block_output: ValueLike = ...,
            post_mix: ValueLike = ...,
            stream_mix: ValueLike | None = ...,
            num_branches: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> HyperConnectionPostMix: ...


@final
class HyperConnectionPreMix(CustomOp, schema=schemas.HyperConnectionPreMix):
    """onnxruntime's HyperConnectionPreMix, in the domain com.microsoft.

    Inputs:
        streams: T
        pre_mix: M

    Attributes:
        num_branches: int = 0
        reduction_scale: float = 1.0

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32
        M: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("streams", "pre_mix")

    streams = Operand(0)
    pre_mix = Operand(1)
    num_branches: Attribute[int] = Attribute("num_branches")
    reduction_scale: Attribute[float] = Attribute("reduction_scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            streams: ValueLike,
            pre_mix: ValueLike,
            *,
            num_branches: SupportsIndex = 0,
            reduction_scale: SupportsFloat = 1.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            streams: ValueLike = ...,
            pre_mix: ValueLike = ...,
            num_branches: SupportsIndex | None = ...,
            reduction_scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> HyperConnectionPreMix: ...


@final
class Inverse(CustomOp, schema=schemas.Inverse):
    """onnxruntime's Inverse, in the domain com.microsoft.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, outputs: Results | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Inverse: ...


@final
class Irfft(CustomOp, schema=schemas.Irfft):
    """onnxruntime's Irfft, in the domain com.microsoft.

    Inputs:
        X: T

    Attributes:
        signal_ndim: int
        normalized: int = 0
        onesided: int = 1

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    signal_ndim: Attribute[int] = Attribute("signal_ndim")
    normalized: Attribute[int] = Attribute("normalized")
    onesided: Attribute[int] = Attribute("onesided")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            signal_ndim: SupportsIndex,
            normalized: SupportsIndex = 0,
            onesided: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            signal_ndim: SupportsIndex = ...,
            normalized: SupportsIndex | None = ...,
            onesided: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Irfft: ...


@final
class IsAllFinite(CustomOp, schema=schemas.IsAllFinite):
    """onnxruntime's IsAllFinite, in the domain com.microsoft.

    Inputs:
        input: V, any number

    Attributes:
        isinf_only: int = 0
        isnan_only: int = 0

    Outputs:
        output: T

    Types:
        V: bfloat16, float16, float32, float64
        T: bool

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operands(0)
    isinf_only: Attribute[int] = Attribute("isinf_only")
    isnan_only: Attribute[int] = Attribute("isnan_only")

    if TYPE_CHECKING:

        def __init__(
            self,
            *input: ValueLike,
            isinf_only: SupportsIndex = 0,
            isnan_only: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: Iterable[ValueLike] = ...,
            isinf_only: SupportsIndex | None = ...,
            isnan_only: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> IsAllFinite: ...


@final
class LinearAttention(CustomOp, schema=schemas.LinearAttention):
    """onnxruntime's LinearAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T
        value: T
        past_state: S, optional
        decay: T, optional
        beta: T, optional

    Attributes:
        kv_num_heads: int
        q_num_heads: int
        chunk_size: int = 64
        scale: float = 0.0
        state_window: int = 0
        update_rule: string = 'gated_delta'

    Outputs:
        output: T
        present_state: S

    Types:
        T: bfloat16, float16, float32
        S: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("query", "key", "value", "past_state", "decay", "beta")

    query = Operand(0)
    key = Operand(1)
    value = Operand(2)
    past_state = OptionalOperand(3)
    decay = OptionalOperand(4)
    beta = OptionalOperand(5)
    kv_num_heads: Attribute[int] = Attribute("kv_num_heads")
    q_num_heads: Attribute[int] = Attribute("q_num_heads")
    chunk_size: Attribute[int] = Attribute("chunk_size")
    scale: Attribute[float] = Attribute("scale")
    state_window: Attribute[int] = Attribute("state_window")
    update_rule: Attribute[str] = Attribute("update_rule")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike,
            value: ValueLike,
            past_state: ValueLike | None = None,
            decay: ValueLike | None = None,
            beta: ValueLike | None = None,
            *,
            kv_num_heads: SupportsIndex,
            q_num_heads: SupportsIndex,
            chunk_size: SupportsIndex = 64,
            scale: SupportsFloat = 0.0,
            state_window: SupportsIndex = 0,
            update_rule: str = "gated_delta",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike = ...,
            value: ValueLike = ...,
            past_state: ValueLike | None = ...,
            decay: ValueLike | None = ...,
            beta: ValueLike | None = ...,
            kv_num_heads: SupportsIndex = ...,
            q_num_heads: SupportsIndex = ...,
            chunk_size: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            state_window: SupportsIndex | None = ...,
            update_rule: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> LinearAttention: ...


@final
class LinearAttentionGate(CustomOp, schema=schemas.LinearAttentionGate):
    """onnxruntime's LinearAttentionGate, in the domain com.microsoft.

    Inputs:
        a: T
        dt_bias: TF
        decay_scale: TF
        b: T, optional

    Outputs:
        decay: T
        beta: T, optional

    Types:
        T: bfloat16, float16, float32
        TF: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("a", "dt_bias", "decay_scale", "b")

    a = Operand(0)
    dt_bias = Operand(1)
    decay_scale = Operand(2)
    b = OptionalOperand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            a: ValueLike,
            dt_bias: ValueLike,
            decay_scale: ValueLike,
            b: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            a: ValueLike = ...,
            dt_bias: ValueLike = ...,
            decay_scale: ValueLike = ...,
            b: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> LinearAttentionGate: ...


@final
class LongformerAttention(CustomOp, schema=schemas.LongformerAttention):
    """onnxruntime's LongformerAttention, in the domain com.microsoft.

    Inputs:
        input: T
        weight: T
        bias: T
        mask: T
        global_weight: T
        global_bias: T
        global_: G

    Attributes:
        num_heads: int
        window: int

    Outputs:
        output: T

    Types:
        T: float16, float32
        G: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "weight", "bias", "mask", "global_weight", "global_bias", "global_")

    input = Operand(0)
    weight = Operand(1)
    bias = Operand(2)
    mask = Operand(3)
    global_weight = Operand(4)
    global_bias = Operand(5)
    global_ = Operand(6)
    num_heads: Attribute[int] = Attribute("num_heads")
    window: Attribute[int] = Attribute("window")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weight: ValueLike,
            bias: ValueLike,
            mask: ValueLike,
            global_weight: ValueLike,
            global_bias: ValueLike,
            global_: ValueLike,
            *,
            num_heads: SupportsIndex,
            window: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weight: ValueLike = ...,
            bias: ValueLike = ...,
            mask: ValueLike = ...,
            global_weight: ValueLike = ...,
            global_bias: ValueLike = ...,
            global_: ValueLike = ...,
            num_heads: SupportsIndex = ...,
            window: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> LongformerAttention: ...


@final
class MRotaryEmbedding(CustomOp, schema=schemas.MRotaryEmbedding):
    """onnxruntime's MRotaryEmbedding, in the domain com.microsoft.

    Inputs:
        input: T
        position_ids: M
        cos_cache: T
        sin_cache: T

    Attributes:
        mrope_section: ints
        interleaved: int, optional
        is_packed_batching: int, optional
        mrope_layout: int, optional
        num_heads: int, optional
        rotary_embedding_dim: int, optional
        scale: float, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32
        M: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "position_ids", "cos_cache", "sin_cache")

    input = Operand(0)
    position_ids = Operand(1)
    cos_cache = Operand(2)
    sin_cache = Operand(3)
    mrope_section: Attribute[tuple[int, ...]] = Attribute("mrope_section")
    interleaved: Attribute[int | None] = Attribute("interleaved")
    is_packed_batching: Attribute[int | None] = Attribute("is_packed_batching")
    mrope_layout: Attribute[int | None] = Attribute("mrope_layout")
    num_heads: Attribute[int | None] = Attribute("num_heads")
    rotary_embedding_dim: Attribute[int | None] = Attribute("rotary_embedding_dim")
    scale: Attribute[float | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            position_ids: ValueLike,
            cos_cache: ValueLike,
            sin_cache: ValueLike,
            *,
            mrope_section: Iterable[SupportsIndex],
            interleaved: SupportsIndex | None = None,
            is_packed_batching: SupportsIndex | None = None,
            mrope_layout: SupportsIndex | None = None,
            num_heads: SupportsIndex | None = None,
            rotary_embedding_dim: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            position_ids: ValueLike = ...,
            cos_cache: ValueLike = ...,
            sin_cache: ValueLike = ...,
            mrope_section: Iterable[SupportsIndex] = ...,
            interleaved: SupportsIndex | None = ...,
            is_packed_batching: SupportsIndex | None = ...,
            mrope_layout: SupportsIndex | None = ...,
            num_heads: SupportsIndex | None = ...,
            rotary_embedding_dim: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MRotaryEmbedding: ...


@final
class Mamba2Verify(CustomOp, schema=schemas.Mamba2Verify):
    """onnxruntime's Mamba2Verify, in the domain com.microsoft.

    Inputs:
        projection: T
        conv_state: T
        ssm_state: F
        conv_weight: T
        conv_bias: T
        dt_bias: F
        A_negative: F
        D: F
        norm_weight: F
        state_row: I

    Attributes:
        heads: int
        n_groups: int
        d_state: int = 128
        epsilon: float = 1e-05
        head_dim: int = 64
        time_step_min: float = 0.001

    Outputs:
        Y: T
        conv_snapshots: T
        ssm_snapshots: F
        xbc: T, optional
        readout: F, optional

    Types:
        T: bfloat16
        F: float32
        I: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "projection",
        "conv_state",
        "ssm_state",
        "conv_weight",
        "conv_bias",
        "dt_bias",
        "A_negative",
        "D",
        "norm_weight",
        "state_row",
    )

    projection = Operand(0)
    conv_state = Operand(1)
    ssm_state = Operand(2)
    conv_weight = Operand(3)
    conv_bias = Operand(4)
    dt_bias = Operand(5)
    A_negative = Operand(6)
    D = Operand(7)
    norm_weight = Operand(8)
    state_row = Operand(9)
    heads: Attribute[int] = Attribute("heads")
    n_groups: Attribute[int] = Attribute("n_groups")
    d_state: Attribute[int] = Attribute("d_state")
    epsilon: Attribute[float] = Attribute("epsilon")
    head_dim: Attribute[int] = Attribute("head_dim")
    time_step_min: Attribute[float] = Attribute("time_step_min")

    if TYPE_CHECKING:

        def __init__(
            self,
            projection: ValueLike,
            conv_state: ValueLike,
            ssm_state: ValueLike,
            conv_weight: ValueLike,
            conv_bias: ValueLike,
            dt_bias: ValueLike,
            A_negative: ValueLike,
            D: ValueLike,
            norm_weight: ValueLike,
            state_row: ValueLike,
            *,
            heads: SupportsIndex,
            n_groups: SupportsIndex,
            d_state: SupportsIndex = 128,
            epsilon: SupportsFloat = 1e-05,
            head_dim: SupportsIndex = 64,
            time_step_min: SupportsFloat = 0.001,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            projection: ValueLike = ...,
            conv_state: ValueLike = ...,
            ssm_state: ValueLike = ...,
            conv_weight: ValueLike = ...,
            conv_bias: ValueLike = ...,
            dt_bias: ValueLike = ...,
            A_negative: ValueLike = ...,
            D: ValueLike = ...,
            norm_weight: ValueLike = ...,
            state_row: ValueLike = ...,
            heads: SupportsIndex = ...,
            n_groups: SupportsIndex = ...,
            d_state: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            head_dim: SupportsIndex | None = ...,
            time_step_min: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Mamba2Verify: ...


@final
class MatMulBlockQuantizedFp4Weight(CustomOp, schema=schemas.MatMulBlockQuantizedFp4Weight):
    """onnxruntime's MatMulBlockQuantizedFp4Weight, in the domain com.microsoft.

    Inputs:
        A: T
        B: T1
        weight_scale: T2
        weight_scale_2: T3
        input_scale: T3, optional
        bias: T, optional

    Attributes:
        block_size: int = 16

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16
        T1: uint8
        T2: uint8
        T3: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "weight_scale", "weight_scale_2", "input_scale", "bias")

    A = Operand(0)
    B = Operand(1)
    weight_scale = Operand(2)
    weight_scale_2 = Operand(3)
    input_scale = OptionalOperand(4)
    bias = OptionalOperand(5)
    block_size: Attribute[int] = Attribute("block_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            weight_scale: ValueLike,
            weight_scale_2: ValueLike,
            input_scale: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            block_size: SupportsIndex = 16,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            weight_scale: ValueLike = ...,
            weight_scale_2: ValueLike = ...,
            input_scale: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            block_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulBlockQuantizedFp4Weight: ...


@final
class MatMulBlockQuantizedFp8Weight(CustomOp, schema=schemas.MatMulBlockQuantizedFp8Weight):
    """onnxruntime's MatMulBlockQuantizedFp8Weight, in the domain com.microsoft.

    Inputs:
        A: T
        B: T1
        b_scale: T2
        a_scale: T2, optional
        bias: T, optional

    Attributes:
        block_size: int = 128

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16
        T1: float8e4m3fn
        T2: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "b_scale", "a_scale", "bias")

    A = Operand(0)
    B = Operand(1)
    b_scale = Operand(2)
    a_scale = OptionalOperand(3)
    bias = OptionalOperand(4)
    block_size: Attribute[int] = Attribute("block_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            b_scale: ValueLike,
            a_scale: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            block_size: SupportsIndex = 128,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            b_scale: ValueLike = ...,
            a_scale: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            block_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulBlockQuantizedFp8Weight: ...


@final
class MatMulBnb4(CustomOp, schema=schemas.MatMulBnb4):
    """onnxruntime's MatMulBnb4, in the domain com.microsoft.

    Inputs:
        A: T1
        B: T2
        absmax: T1

    Attributes:
        K: int
        N: int
        block_size: int
        quant_type: int
        training_mode: int = 0
        transB: int = 1

    Outputs:
        Y: T1

    Types:
        T1: bfloat16, float16, float32
        T2: uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "absmax")

    A = Operand(0)
    B = Operand(1)
    absmax = Operand(2)
    K: Attribute[int] = Attribute("K")
    N: Attribute[int] = Attribute("N")
    block_size: Attribute[int] = Attribute("block_size")
    quant_type: Attribute[int] = Attribute("quant_type")
    training_mode: Attribute[int] = Attribute("training_mode")
    transB: Attribute[int] = Attribute("transB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            absmax: ValueLike,
            *,
            K: SupportsIndex,
            N: SupportsIndex,
            block_size: SupportsIndex,
            quant_type: SupportsIndex,
            training_mode: SupportsIndex = 0,
            transB: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            absmax: ValueLike = ...,
            K: SupportsIndex = ...,
            N: SupportsIndex = ...,
            block_size: SupportsIndex = ...,
            quant_type: SupportsIndex = ...,
            training_mode: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulBnb4: ...


@final
class MatMulFpQ4(CustomOp, schema=schemas.MatMulFpQ4):
    """onnxruntime's MatMulFpQ4, in the domain com.microsoft.

    Inputs:
        A: T1
        B: T2
        B_shape: T3

    Attributes:
        blk_quant_type: int = 1

    Outputs:
        Y: T1

    Types:
        T1: float32
        T2: uint8
        T3: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "B_shape")

    A = Operand(0)
    B = Operand(1)
    B_shape = Operand(2)
    blk_quant_type: Attribute[int] = Attribute("blk_quant_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            B_shape: ValueLike,
            *,
            blk_quant_type: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            B_shape: ValueLike = ...,
            blk_quant_type: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulFpQ4: ...


@final
class MatMulInteger16(CustomOp, schema=schemas.MatMulInteger16):
    """onnxruntime's MatMulInteger16, in the domain com.microsoft.

    Inputs:
        A: T1
        B: T2

    Outputs:
        Y: T3

    Types:
        T1: int16, uint16
        T2: int16, uint16
        T3: int32, uint32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulInteger16: ...


@final
class MatMulIntegerToFloat(CustomOp, schema=schemas.MatMulIntegerToFloat):
    """onnxruntime's MatMulIntegerToFloat, in the domain com.microsoft.

    Inputs:
        A: T1
        B: T2
        a_scale: T3
        b_scale: T3
        a_zero_point: T1, optional
        b_zero_point: T2, optional
        bias: T3, optional

    Outputs:
        Y: T3

    Types:
        T1: int8, uint8
        T2: int8, uint8
        T3: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "a_scale", "b_scale", "a_zero_point", "b_zero_point", "bias")

    A = Operand(0)
    B = Operand(1)
    a_scale = Operand(2)
    b_scale = Operand(3)
    a_zero_point = OptionalOperand(4)
    b_zero_point = OptionalOperand(5)
    bias = OptionalOperand(6)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            a_scale: ValueLike,
            b_scale: ValueLike,
            a_zero_point: ValueLike | None = None,
            b_zero_point: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            a_scale: ValueLike = ...,
            b_scale: ValueLike = ...,
            a_zero_point: ValueLike | None = ...,
            b_zero_point: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulIntegerToFloat: ...


@final
class MatMulNBits(CustomOp, schema=schemas.MatMulNBits):
    """onnxruntime's MatMulNBits, in the domain com.microsoft.

    Inputs:
        A: T1
        B: T2
        scales: T1
        zero_points: T3, optional
        g_idx: T4, optional
        bias: T1, optional

    Attributes:
        K: int
        N: int
        block_size: int
        accuracy_level: int = 0
        bits: int = 4
        weight_prepacked: int = 0

    Outputs:
        Y: T1

    Types:
        T1: bfloat16, float16, float32
        T2: uint8
        T3: bfloat16, float16, float32, uint8
        T4: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "scales", "zero_points", "g_idx", "bias")

    A = Operand(0)
    B = Operand(1)
    scales = Operand(2)
    zero_points = OptionalOperand(3)
    g_idx = OptionalOperand(4)
    bias = OptionalOperand(5)
    K: Attribute[int] = Attribute("K")
    N: Attribute[int] = Attribute("N")
    block_size: Attribute[int] = Attribute("block_size")
    accuracy_level: Attribute[int] = Attribute("accuracy_level")
    bits: Attribute[int] = Attribute("bits")
    weight_prepacked: Attribute[int] = Attribute("weight_prepacked")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            scales: ValueLike,
            zero_points: ValueLike | None = None,
            g_idx: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            K: SupportsIndex,
            N: SupportsIndex,
            block_size: SupportsIndex,
            accuracy_level: SupportsIndex = 0,
            bits: SupportsIndex = 4,
            weight_prepacked: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            scales: ValueLike = ...,
            zero_points: ValueLike | None = ...,
            g_idx: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            K: SupportsIndex = ...,
            N: SupportsIndex = ...,
            block_size: SupportsIndex = ...,
            accuracy_level: SupportsIndex | None = ...,
            bits: SupportsIndex | None = ...,
            weight_prepacked: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulNBits: ...


@final
class MatMulNBitsMlp(CustomOp, schema=schemas.MatMulNBitsMlp):
    """onnxruntime's MatMulNBitsMlp, in the domain com.microsoft.

    Inputs:
        A: T1
        skip: T1, optional
        norm_scale: T1, optional
        gate_B: T2
        gate_scales: T1
        gate_bias: T1, optional
        up_B: T2
        up_scales: T1
        up_bias: T1, optional

    Attributes:
        K: int
        N: int
        activation: string
        block_size: int
        accuracy_level: int = 0
        bits: int = 4
        epsilon: float = 1e-05

    Outputs:
        Y: T1
        input_skip_bias_sum: T1, optional

    Types:
        T1: bfloat16, float16, float32
        T2: uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "A",
        "skip",
        "norm_scale",
        "gate_B",
        "gate_scales",
        "gate_bias",
        "up_B",
        "up_scales",
        "up_bias",
    )

    A = Operand(0)
    skip = OptionalOperand(1)
    norm_scale = OptionalOperand(2)
    gate_B = Operand(3)
    gate_scales = Operand(4)
    gate_bias = OptionalOperand(5)
    up_B = Operand(6)
    up_scales = Operand(7)
    up_bias = OptionalOperand(8)
    K: Attribute[int] = Attribute("K")
    N: Attribute[int] = Attribute("N")
    activation: Attribute[str] = Attribute("activation")
    block_size: Attribute[int] = Attribute("block_size")
    accuracy_level: Attribute[int] = Attribute("accuracy_level")
    bits: Attribute[int] = Attribute("bits")
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            skip: ValueLike | None = None,
            norm_scale: ValueLike | None = None,
            *,
            gate_B: ValueLike,
            gate_scales: ValueLike,
            gate_bias: ValueLike | None = None,
            up_B: ValueLike,
            up_scales: ValueLike,
            up_bias: ValueLike | None = None,
            K: SupportsIndex,
            N: SupportsIndex,
            activation: str,
            block_size: SupportsIndex,
            accuracy_level: SupportsIndex = 0,
            bits: SupportsIndex = 4,
            epsilon: SupportsFloat = 1e-05,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            skip: ValueLike | None = ...,
            norm_scale: ValueLike | None = ...,
            gate_B: ValueLike = ...,
            gate_scales: ValueLike = ...,
            gate_bias: ValueLike | None = ...,
            up_B: ValueLike = ...,
            up_scales: ValueLike = ...,
            up_bias: ValueLike | None = ...,
            K: SupportsIndex = ...,
            N: SupportsIndex = ...,
            activation: str = ...,
            block_size: SupportsIndex = ...,
            accuracy_level: SupportsIndex | None = ...,
            bits: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulNBitsMlp: ...


@final
class MatMulNBitsQLoRA(CustomOp, schema=schemas.MatMulNBitsQLoRA):
    """onnxruntime's MatMulNBitsQLoRA, in the domain com.microsoft.

    Inputs:
        X: T
        W: TQ
        scales: T
        lora_A: TQ
        lora_A_scales: T
        lora_B: TQ
        lora_B_scales: T

    Attributes:
        K: int
        N: int
        accuracy_level: int = 0
        bits: int = 4
        block_size: int = 32
        lora_bits: int = 8
        lora_block_size: int = 32

    Outputs:
        Y: T

    Types:
        T: float16, float32
        TQ: uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "scales", "lora_A", "lora_A_scales", "lora_B", "lora_B_scales")

    X = Operand(0)
    W = Operand(1)
    scales = Operand(2)
    lora_A = Operand(3)
    lora_A_scales = Operand(4)
    lora_B = Operand(5)
    lora_B_scales = Operand(6)
    K: Attribute[int] = Attribute("K")
    N: Attribute[int] = Attribute("N")
    accuracy_level: Attribute[int] = Attribute("accuracy_level")
    bits: Attribute[int] = Attribute("bits")
    block_size: Attribute[int] = Attribute("block_size")
    lora_bits: Attribute[int] = Attribute("lora_bits")
    lora_block_size: Attribute[int] = Attribute("lora_block_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            scales: ValueLike,
            lora_A: ValueLike,
            lora_A_scales: ValueLike,
            lora_B: ValueLike,
            lora_B_scales: ValueLike,
            *,
            K: SupportsIndex,
            N: SupportsIndex,
            accuracy_level: SupportsIndex = 0,
            bits: SupportsIndex = 4,
            block_size: SupportsIndex = 32,
            lora_bits: SupportsIndex = 8,
            lora_block_size: SupportsIndex = 32,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            scales: ValueLike = ...,
            lora_A: ValueLike = ...,
            lora_A_scales: ValueLike = ...,
            lora_B: ValueLike = ...,
            lora_B_scales: ValueLike = ...,
            K: SupportsIndex = ...,
            N: SupportsIndex = ...,
            accuracy_level: SupportsIndex | None = ...,
            bits: SupportsIndex | None = ...,
            block_size: SupportsIndex | None = ...,
            lora_bits: SupportsIndex | None = ...,
            lora_block_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulNBitsQLoRA: ...


@final
class MatMulNBitsQkv(CustomOp, schema=schemas.MatMulNBitsQkv):
    """onnxruntime's MatMulNBitsQkv, in the domain com.microsoft.

    Inputs:
        A: T1
        skip: T1, optional
        norm_scale: T1
        q_B: T2
        q_scales: T1
        q_bias: T1, optional
        k_B: T2
        k_scales: T1
        k_bias: T1, optional
        v_B: T2
        v_scales: T1
        v_bias: T1, optional

    Attributes:
        K: int
        Nkv: int
        Nq: int
        block_size: int
        accuracy_level: int = 0
        bits: int = 4
        epsilon: float = 1e-06

    Outputs:
        Q: T1
        K: T1
        V: T1
        input_skip_bias_sum: T1, optional

    Types:
        T1: bfloat16, float16, float32
        T2: uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "A",
        "skip",
        "norm_scale",
        "q_B",
        "q_scales",
        "q_bias",
        "k_B",
        "k_scales",
        "k_bias",
        "v_B",
        "v_scales",
        "v_bias",
    )

    A = Operand(0)
    skip = OptionalOperand(1)
    norm_scale = Operand(2)
    q_B = Operand(3)
    q_scales = Operand(4)
    q_bias = OptionalOperand(5)
    k_B = Operand(6)
    k_scales = Operand(7)
    k_bias = OptionalOperand(8)
    v_B = Operand(9)
    v_scales = Operand(10)
    v_bias = OptionalOperand(11)
    K: Attribute[int] = Attribute("K")
    Nkv: Attribute[int] = Attribute("Nkv")
    Nq: Attribute[int] = Attribute("Nq")
    block_size: Attribute[int] = Attribute("block_size")
    accuracy_level: Attribute[int] = Attribute("accuracy_level")
    bits: Attribute[int] = Attribute("bits")
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            skip: ValueLike | None = None,
            *,
            norm_scale: ValueLike,
            q_B: ValueLike,
            q_scales: ValueLike,
            q_bias: ValueLike | None = None,
            k_B: ValueLike,
            k_scales: ValueLike,
            k_bias: ValueLike | None = None,
            v_B: ValueLike,
            v_scales: ValueLike,
            v_bias: ValueLike | None = None,
            K: SupportsIndex,
            Nkv: SupportsIndex,
            Nq: SupportsIndex,
            block_size: SupportsIndex,
            accuracy_level: SupportsIndex = 0,
            bits: SupportsIndex = 4,
            epsilon: SupportsFloat = 1e-06,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            skip: ValueLike | None = ...,
            norm_scale: ValueLike = ...,
            q_B: ValueLike = ...,
            q_scales: ValueLike = ...,
            q_bias: ValueLike | None = ...,
            k_B: ValueLike = ...,
            k_scales: ValueLike = ...,
            k_bias: ValueLike | None = ...,
            v_B: ValueLike = ...,
            v_scales: ValueLike = ...,
            v_bias: ValueLike | None = ...,
            K: SupportsIndex = ...,
            Nkv: SupportsIndex = ...,
            Nq: SupportsIndex = ...,
            block_size: SupportsIndex = ...,
            accuracy_level: SupportsIndex | None = ...,
            bits: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulNBitsQkv: ...


@final
class MatMulPacked(CustomOp, schema=schemas.MatMulPacked):
    """onnxruntime's MatMulPacked, in the domain com.microsoft.

    Inputs:
        A: T1
        B: T2
        global_scale: Tscale, optional

    Attributes:
        K: int
        N: int
        packed_type: int
        activation_type: string = 'none'

    Outputs:
        Y: T1

    Types:
        T1: bfloat16, float16
        T2: uint8
        Tscale: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "global_scale")

    A = Operand(0)
    B = Operand(1)
    global_scale = OptionalOperand(2)
    K: Attribute[int] = Attribute("K")
    N: Attribute[int] = Attribute("N")
    packed_type: Attribute[int] = Attribute("packed_type")
    activation_type: Attribute[str] = Attribute("activation_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            global_scale: ValueLike | None = None,
            *,
            K: SupportsIndex,
            N: SupportsIndex,
            packed_type: SupportsIndex,
            activation_type: str = "none",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            global_scale: ValueLike | None = ...,
            K: SupportsIndex = ...,
            N: SupportsIndex = ...,
            packed_type: SupportsIndex = ...,
            activation_type: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MatMulPacked: ...


@final
class MaxpoolWithMask(CustomOp, schema=schemas.MaxpoolWithMask):
    """onnxruntime's MaxpoolWithMask, in the domain com.microsoft.

    Inputs:
        X: T
        M: int32

    Attributes:
        auto_pad: string = 'NOTSET'
        kernel_shape: ints, optional
        pads: ints, optional
        storage_order: int = 0
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "M")

    X = Operand(0)
    M = Operand(1)
    auto_pad: Attribute[str] = Attribute("auto_pad")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    storage_order: Attribute[int] = Attribute("storage_order")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            M: ValueLike,
            *,
            auto_pad: str = "NOTSET",
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            storage_order: SupportsIndex = 0,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            M: ValueLike = ...,
            auto_pad: str | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            storage_order: SupportsIndex | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MaxpoolWithMask: ...


@final
class MoE(CustomOp, schema=schemas.MoE):
    """onnxruntime's MoE, in the domain com.microsoft.

    Inputs:
        input: T
        router_probs: T
        fc1_experts_weights: T
        fc1_experts_bias: T, optional
        fc2_experts_weights: T
        fc2_experts_bias: T, optional
        fc3_experts_weights: T, optional
        fc3_experts_bias: T, optional

    Attributes:
        activation_alpha: float = 1.0
        activation_beta: float = 0.0
        activation_type: string = 'relu'
        k: int = 1
        normalize_routing_weights: int = 0
        swiglu_fusion: int = 0
        swiglu_limit: float, optional
        swiglu_limit_after_activation: int = 0
        use_sparse_mixer: int = 0

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "router_probs",
        "fc1_experts_weights",
        "fc1_experts_bias",
        "fc2_experts_weights",
        "fc2_experts_bias",
        "fc3_experts_weights",
        "fc3_experts_bias",
    )

    input = Operand(0)
    router_probs = Operand(1)
    fc1_experts_weights = Operand(2)
    fc1_experts_bias = OptionalOperand(3)
    fc2_experts_weights = Operand(4)
    fc2_experts_bias = OptionalOperand(5)
    fc3_experts_weights = OptionalOperand(6)
    fc3_experts_bias = OptionalOperand(7)
    activation_alpha: Attribute[float] = Attribute("activation_alpha")
    activation_beta: Attribute[float] = Attribute("activation_beta")
    activation_type: Attribute[str] = Attribute("activation_type")
    k: Attribute[int] = Attribute("k")
    normalize_routing_weights: Attribute[int] = Attribute("normalize_routing_weights")
    swiglu_fusion: Attribute[int] = Attribute("swiglu_fusion")
    swiglu_limit: Attribute[float | None] = Attribute("swiglu_limit")
    swiglu_limit_after_activation: Attribute[int] = Attribute("swiglu_limit_after_activation")
    use_sparse_mixer: Attribute[int] = Attribute("use_sparse_mixer")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            router_probs: ValueLike,
            fc1_experts_weights: ValueLike,
            fc1_experts_bias: ValueLike | None = None,
            *,
            fc2_experts_weights: ValueLike,
            fc2_experts_bias: ValueLike | None = None,
            fc3_experts_weights: ValueLike | None = None,
            fc3_experts_bias: ValueLike | None = None,
            activation_alpha: SupportsFloat = 1.0,
            activation_beta: SupportsFloat = 0.0,
            activation_type: str = "relu",
            k: SupportsIndex = 1,
            normalize_routing_weights: SupportsIndex = 0,
            swiglu_fusion: SupportsIndex = 0,
            swiglu_limit: SupportsFloat | None = None,
            swiglu_limit_after_activation: SupportsIndex = 0,
            use_sparse_mixer: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            router_probs: ValueLike = ...,
            fc1_experts_weights: ValueLike = ...,
            fc1_experts_bias: ValueLike | None = ...,
            fc2_experts_weights: ValueLike = ...,
            fc2_experts_bias: ValueLike | None = ...,
            fc3_experts_weights: ValueLike | None = ...,
            fc3_experts_bias: ValueLike | None = ...,
            activation_alpha: SupportsFloat | None = ...,
            activation_beta: SupportsFloat | None = ...,
            activation_type: str | None = ...,
            k: SupportsIndex | None = ...,
            normalize_routing_weights: SupportsIndex | None = ...,
            swiglu_fusion: SupportsIndex | None = ...,
            swiglu_limit: SupportsFloat | None = ...,
            swiglu_limit_after_activation: SupportsIndex | None = ...,
            use_sparse_mixer: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MoE: ...


@final
class MoEGroupRouter(CustomOp, schema=schemas.MoEGroupRouter):
    """onnxruntime's MoEGroupRouter, in the domain com.microsoft.

    Inputs:
        logits: T
        expert_bias: TF
        projection_weight: T, optional

    Attributes:
        top_k: int
        group_topk: int = 2
        n_group: int = 1
        router_sentinel: float = -10000.0
        topk_group: int = 1

    Outputs:
        router_probs: T, optional
        selection_scores: TF, optional
        router_weights: TF, optional

    Types:
        T: bfloat16, float16, float32
        TF: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("logits", "expert_bias", "projection_weight")

    logits = Operand(0)
    expert_bias = Operand(1)
    projection_weight = OptionalOperand(2)
    top_k: Attribute[int] = Attribute("top_k")
    group_topk: Attribute[int] = Attribute("group_topk")
    n_group: Attribute[int] = Attribute("n_group")
    router_sentinel: Attribute[float] = Attribute("router_sentinel")
    topk_group: Attribute[int] = Attribute("topk_group")

    if TYPE_CHECKING:

        def __init__(
            self,
            logits: ValueLike,
            expert_bias: ValueLike,
            projection_weight: ValueLike | None = None,
            *,
            top_k: SupportsIndex,
            group_topk: SupportsIndex = 2,
            n_group: SupportsIndex = 1,
            router_sentinel: SupportsFloat = -10000.0,
            topk_group: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            logits: ValueLike = ...,
            expert_bias: ValueLike = ...,
            projection_weight: ValueLike | None = ...,
            top_k: SupportsIndex = ...,
            group_topk: SupportsIndex | None = ...,
            n_group: SupportsIndex | None = ...,
            router_sentinel: SupportsFloat | None = ...,
            topk_group: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MoEGroupRouter: ...


@final
class MoEPacked(CustomOp, schema=schemas.MoEPacked):
    """onnxruntime's MoEPacked, in the domain com.microsoft.

    Inputs:
        input: T
        router_probs: TR
        gate_experts_weights: T2
        up_experts_weights: T2, optional
        down_experts_weights: T2
        router_weights: TR, optional

    Attributes:
        down_type: int
        gate_type: int
        activation_type: string = 'swiglu'
        k: int = 1
        normalize_routing_weights: int = 1
        routed_scaling_factor: float = 1.0
        routing_epsilon: float = 0.0
        up_type: int = -1

    Outputs:
        output: T

    Types:
        T: bfloat16, float16
        T2: uint8
        TR: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "router_probs",
        "gate_experts_weights",
        "up_experts_weights",
        "down_experts_weights",
        "router_weights",
    )

    input = Operand(0)
    router_probs = Operand(1)
    gate_experts_weights = Operand(2)
    up_experts_weights = OptionalOperand(3)
    down_experts_weights = Operand(4)
    router_weights = OptionalOperand(5)
    down_type: Attribute[int] = Attribute("down_type")
    gate_type: Attribute[int] = Attribute("gate_type")
    activation_type: Attribute[str] = Attribute("activation_type")
    k: Attribute[int] = Attribute("k")
    normalize_routing_weights: Attribute[int] = Attribute("normalize_routing_weights")
    routed_scaling_factor: Attribute[float] = Attribute("routed_scaling_factor")
    routing_epsilon: Attribute[float] = Attribute("routing_epsilon")
    up_type: Attribute[int] = Attribute("up_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            router_probs: ValueLike,
            gate_experts_weights: ValueLike,
            up_experts_weights: ValueLike | None = None,
            *,
            down_experts_weights: ValueLike,
            router_weights: ValueLike | None = None,
            down_type: SupportsIndex,
            gate_type: SupportsIndex,
            activation_type: str = "swiglu",
            k: SupportsIndex = 1,
            normalize_routing_weights: SupportsIndex = 1,
            routed_scaling_factor: SupportsFloat = 1.0,
            routing_epsilon: SupportsFloat = 0.0,
            up_type: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            router_probs: ValueLike = ...,
            gate_experts_weights: ValueLike = ...,
            up_experts_weights: ValueLike | None = ...,
            down_experts_weights: ValueLike = ...,
            router_weights: ValueLike | None = ...,
            down_type: SupportsIndex = ...,
            gate_type: SupportsIndex = ...,
            activation_type: str | None = ...,
            k: SupportsIndex | None = ...,
            normalize_routing_weights: SupportsIndex | None = ...,
            routed_scaling_factor: SupportsFloat | None = ...,
            routing_epsilon: SupportsFloat | None = ...,
            up_type: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MoEPacked: ...


@final
class MulInteger(CustomOp, schema=schemas.MulInteger):
    """onnxruntime's MulInteger, in the domain com.microsoft.

    Inputs:
        A: T
        A_zero_point: T, optional
        B: T
        B_zero_point: T, optional

    Outputs:
        C: T1

    Types:
        T: int8, uint8
        T1: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "A_zero_point", "B", "B_zero_point")

    A = Operand(0)
    A_zero_point = OptionalOperand(1)
    B = Operand(2)
    B_zero_point = OptionalOperand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            A_zero_point: ValueLike | None = None,
            *,
            B: ValueLike,
            B_zero_point: ValueLike | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            A_zero_point: ValueLike | None = ...,
            B: ValueLike = ...,
            B_zero_point: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MulInteger: ...


@final
class MultiHeadAttention(CustomOp, schema=schemas.MultiHeadAttention):
    """onnxruntime's MultiHeadAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        bias: T, optional
        key_padding_mask: M, optional
        attention_bias: T, optional
        past_key: T, optional
        past_value: T, optional
        past_sequence_length: M, optional
        cache_indirection: M, optional

    Attributes:
        num_heads: int
        mask_filter_value: float, optional
        scale: float, optional
        unidirectional: int = 0

    Outputs:
        output: T
        present_key: T, optional
        present_value: T, optional
        qk: QK, optional

    Types:
        T: bfloat16, float16, float32
        QK: bfloat16, float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "bias",
        "key_padding_mask",
        "attention_bias",
        "past_key",
        "past_value",
        "past_sequence_length",
        "cache_indirection",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    bias = OptionalOperand(3)
    key_padding_mask = OptionalOperand(4)
    attention_bias = OptionalOperand(5)
    past_key = OptionalOperand(6)
    past_value = OptionalOperand(7)
    past_sequence_length = OptionalOperand(8)
    cache_indirection = OptionalOperand(9)
    num_heads: Attribute[int] = Attribute("num_heads")
    mask_filter_value: Attribute[float | None] = Attribute("mask_filter_value")
    scale: Attribute[float | None] = Attribute("scale")
    unidirectional: Attribute[int] = Attribute("unidirectional")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            bias: ValueLike | None = None,
            key_padding_mask: ValueLike | None = None,
            attention_bias: ValueLike | None = None,
            past_key: ValueLike | None = None,
            past_value: ValueLike | None = None,
            past_sequence_length: ValueLike | None = None,
            cache_indirection: ValueLike | None = None,
            *,
            num_heads: SupportsIndex,
            mask_filter_value: SupportsFloat | None = None,
            scale: SupportsFloat | None = None,
            unidirectional: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            key_padding_mask: ValueLike | None = ...,
            attention_bias: ValueLike | None = ...,
            past_key: ValueLike | None = ...,
            past_value: ValueLike | None = ...,
            past_sequence_length: ValueLike | None = ...,
            cache_indirection: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            mask_filter_value: SupportsFloat | None = ...,
            scale: SupportsFloat | None = ...,
            unidirectional: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MultiHeadAttention: ...


@final
class MurmurHash3(CustomOp, schema=schemas.MurmurHash3):
    """onnxruntime's MurmurHash3, in the domain com.microsoft.

    Inputs:
        X: T1

    Attributes:
        positive: int = 1
        seed: int = 0

    Outputs:
        Y: T2

    Types:
        T1: float32, float64, int32, int64, string, uint32, uint64
        T2: int32, uint32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    positive: Attribute[int] = Attribute("positive")
    seed: Attribute[int] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            positive: SupportsIndex = 1,
            seed: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            positive: SupportsIndex | None = ...,
            seed: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> MurmurHash3: ...


@final
class NGramHashMapping(CustomOp, schema=schemas.NGramHashMapping):
    """onnxruntime's NGramHashMapping, in the domain com.microsoft.

    Inputs:
        input_ids: M
        multipliers: M
        vocab_sizes: M
        past_ids: M, optional
        head_offsets: M, optional
        eos_token_id: M, optional
        segment_ids: int32, optional

    Attributes:
        max_ngram_size: int
        n_head_per_ngram: int
        pad_id: int
        reset_on_eos: int = 0

    Outputs:
        hash_ids: M
        present_ids: M, optional

    Types:
        M: int32, int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "multipliers",
        "vocab_sizes",
        "past_ids",
        "head_offsets",
        "eos_token_id",
        "segment_ids",
    )

    input_ids = Operand(0)
    multipliers = Operand(1)
    vocab_sizes = Operand(2)
    past_ids = OptionalOperand(3)
    head_offsets = OptionalOperand(4)
    eos_token_id = OptionalOperand(5)
    segment_ids = OptionalOperand(6)
    max_ngram_size: Attribute[int] = Attribute("max_ngram_size")
    n_head_per_ngram: Attribute[int] = Attribute("n_head_per_ngram")
    pad_id: Attribute[int] = Attribute("pad_id")
    reset_on_eos: Attribute[int] = Attribute("reset_on_eos")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            multipliers: ValueLike,
            vocab_sizes: ValueLike,
            past_ids: ValueLike | None = None,
            head_offsets: ValueLike | None = None,
            eos_token_id: ValueLike | None = None,
            segment_ids: ValueLike | None = None,
            *,
            max_ngram_size: SupportsIndex,
            n_head_per_ngram: SupportsIndex,
            pad_id: SupportsIndex,
            reset_on_eos: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            multipliers: ValueLike = ...,
            vocab_sizes: ValueLike = ...,
            past_ids: ValueLike | None = ...,
            head_offsets: ValueLike | None = ...,
            eos_token_id: ValueLike | None = ...,
            segment_ids: ValueLike | None = ...,
            max_ngram_size: SupportsIndex = ...,
            n_head_per_ngram: SupportsIndex = ...,
            pad_id: SupportsIndex = ...,
            reset_on_eos: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> NGramHashMapping: ...


@final
class NGramRepeatBlock(CustomOp, schema=schemas.NGramRepeatBlock):
    """onnxruntime's NGramRepeatBlock, in the domain com.microsoft.

    Inputs:
        input_ids: Tid
        scores: T

    Attributes:
        ngram_size: int

    Outputs:
        scores_out: T

    Types:
        Tid: int64
        T: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input_ids", "scores")

    input_ids = Operand(0)
    scores = Operand(1)
    ngram_size: Attribute[int] = Attribute("ngram_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            scores: ValueLike,
            *,
            ngram_size: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            scores: ValueLike = ...,
            ngram_size: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> NGramRepeatBlock: ...


@final
class NhwcConv(CustomOp, schema=schemas.NhwcConv):
    """onnxruntime's NhwcConv, in the domain com.microsoft.

    Inputs:
        X: T
        W: T
        B: T, optional

    Attributes:
        auto_pad: string = 'NOTSET'
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "B")

    X = Operand(0)
    W = Operand(1)
    B = OptionalOperand(2)
    auto_pad: Attribute[str] = Attribute("auto_pad")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            B: ValueLike | None = None,
            *,
            auto_pad: str = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            B: ValueLike | None = ...,
            auto_pad: str | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> NhwcConv: ...


@final
class NhwcFusedConv(CustomOp, schema=schemas.NhwcFusedConv):
    """onnxruntime's NhwcFusedConv, in the domain com.microsoft.

    Inputs:
        X: T
        W: T
        B: T, optional
        Z: T, optional

    Attributes:
        activation: string, optional
        activation_params: floats, optional
        auto_pad: string = 'NOTSET'
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "B", "Z")

    X = Operand(0)
    W = Operand(1)
    B = OptionalOperand(2)
    Z = OptionalOperand(3)
    activation: Attribute[str | None] = Attribute("activation")
    activation_params: Attribute[tuple[float, ...] | None] = Attribute("activation_params")
    auto_pad: Attribute[str] = Attribute("auto_pad")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            B: ValueLike | None = None,
            Z: ValueLike | None = None,
            *,
            activation: str | None = None,
            activation_params: Iterable[SupportsFloat] | None = None,
            auto_pad: str = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            B: ValueLike | None = ...,
            Z: ValueLike | None = ...,
            activation: str | None = ...,
            activation_params: Iterable[SupportsFloat] | None = ...,
            auto_pad: str | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> NhwcFusedConv: ...


@final
class NhwcMaxPool(CustomOp, schema=schemas.NhwcMaxPool):
    """onnxruntime's NhwcMaxPool, in the domain com.microsoft.

    Inputs:
        x: T

    Attributes:
        kernel_shape: ints
        auto_pad: string = 'NOTSET'
        ceil_mode: int = 0
        dilations: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        y: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("x",)

    x = Operand(0)
    kernel_shape: Attribute[tuple[int, ...]] = Attribute("kernel_shape")
    auto_pad: Attribute[str] = Attribute("auto_pad")
    ceil_mode: Attribute[int] = Attribute("ceil_mode")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            *,
            kernel_shape: Iterable[SupportsIndex],
            auto_pad: str = "NOTSET",
            ceil_mode: SupportsIndex = 0,
            dilations: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            kernel_shape: Iterable[SupportsIndex] = ...,
            auto_pad: str | None = ...,
            ceil_mode: SupportsIndex | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> NhwcMaxPool: ...


@final
class PackedAttention(CustomOp, schema=schemas.PackedAttention):
    """onnxruntime's PackedAttention, in the domain com.microsoft.

    Inputs:
        input: T
        weights: T
        bias: T
        token_offset: M
        cumulative_sequence_length: M
        attention_bias: T, optional

    Attributes:
        num_heads: int
        qkv_hidden_sizes: ints, optional
        scale: float, optional

    Outputs:
        output: T

    Types:
        T: float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "weights",
        "bias",
        "token_offset",
        "cumulative_sequence_length",
        "attention_bias",
    )

    input = Operand(0)
    weights = Operand(1)
    bias = Operand(2)
    token_offset = Operand(3)
    cumulative_sequence_length = Operand(4)
    attention_bias = OptionalOperand(5)
    num_heads: Attribute[int] = Attribute("num_heads")
    qkv_hidden_sizes: Attribute[tuple[int, ...] | None] = Attribute("qkv_hidden_sizes")
    scale: Attribute[float | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weights: ValueLike,
            bias: ValueLike,
            token_offset: ValueLike,
            cumulative_sequence_length: ValueLike,
            attention_bias: ValueLike | None = None,
            *,
            num_heads: SupportsIndex,
            qkv_hidden_sizes: Iterable[SupportsIndex] | None = None,
            scale: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weights: ValueLike = ...,
            bias: ValueLike = ...,
            token_offset: ValueLike = ...,
            cumulative_sequence_length: ValueLike = ...,
            attention_bias: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            qkv_hidden_sizes: Iterable[SupportsIndex] | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> PackedAttention: ...


@final
class PackedMultiHeadAttention(CustomOp, schema=schemas.PackedMultiHeadAttention):
    """onnxruntime's PackedMultiHeadAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        bias: T, optional
        token_offset: M
        cumulative_sequence_length: M
        attention_bias: T, optional

    Attributes:
        num_heads: int
        mask_filter_value: float, optional
        scale: float, optional

    Outputs:
        output: T

    Types:
        T: float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "bias",
        "token_offset",
        "cumulative_sequence_length",
        "attention_bias",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    bias = OptionalOperand(3)
    token_offset = Operand(4)
    cumulative_sequence_length = Operand(5)
    attention_bias = OptionalOperand(6)
    num_heads: Attribute[int] = Attribute("num_heads")
    mask_filter_value: Attribute[float | None] = Attribute("mask_filter_value")
    scale: Attribute[float | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            token_offset: ValueLike,
            cumulative_sequence_length: ValueLike,
            attention_bias: ValueLike | None = None,
            num_heads: SupportsIndex,
            mask_filter_value: SupportsFloat | None = None,
            scale: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            token_offset: ValueLike = ...,
            cumulative_sequence_length: ValueLike = ...,
            attention_bias: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            mask_filter_value: SupportsFloat | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> PackedMultiHeadAttention: ...


@final
class PackedSparseAttentionIndexer(CustomOp, schema=schemas.PackedSparseAttentionIndexer):
    """onnxruntime's PackedSparseAttentionIndexer, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        query_norm_weight: T
        key_norm_weight: T
        cos_cache: T
        sin_cache: T
        cumulative_sequence_lengths: M
        past_sequence_lengths: M
        gate: T, optional
        position_bias: T, optional
        head_weights: T, optional
        position_ids: I, optional
        past_key_state: T_KEY
        past_kv_buffer: T
        past_gate_buffer: T, optional
        past_state_lengths: M
        state_update_capture_count: M, optional
        state_update_active: M, optional
        indexshare_mode: M, optional
        merged_indices: M, optional
        merged_counts: M, optional
        merged_status: M, optional

    Attributes:
        compress_ratio: int
        policy_mode: string
        state_capacity: int
        epsilon: float = 1e-06
        head_weight_scale: float, optional
        index_topk: int, optional
        indexshare_state_policy: string = 'default'
        max_output_entries: int = 0
        scale: float, optional
        state_update_capacity: int = 0
        token_budget: int, optional

    Outputs:
        selected_indices: M
        selected_counts: M
        present_key_state: T_KEY
        present_kv_buffer: T
        present_gate_buffer: T, optional
        present_state_lengths: M
        state_update: T, optional
        indexshare_status: M, optional
        state_status: M, optional

    Types:
        T: bfloat16, float16, float32
        T_KEY: bfloat16, float16, float32
        I: int64
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "query_norm_weight",
        "key_norm_weight",
        "cos_cache",
        "sin_cache",
        "cumulative_sequence_lengths",
        "past_sequence_lengths",
        "gate",
        "position_bias",
        "head_weights",
        "position_ids",
        "past_key_state",
        "past_kv_buffer",
        "past_gate_buffer",
        "past_state_lengths",
        "state_update_capture_count",
        "state_update_active",
        "indexshare_mode",
        "merged_indices",
        "merged_counts",
        "merged_status",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    query_norm_weight = Operand(2)
    key_norm_weight = Operand(3)
    cos_cache = Operand(4)
    sin_cache = Operand(5)
    cumulative_sequence_lengths = Operand(6)
    past_sequence_lengths = Operand(7)
    gate = OptionalOperand(8)
    position_bias = OptionalOperand(9)
    head_weights = OptionalOperand(10)
    position_ids = OptionalOperand(11)
    past_key_state = Operand(12)
    past_kv_buffer = Operand(13)
    past_gate_buffer = OptionalOperand(14)
    past_state_lengths = Operand(15)
    state_update_capture_count = OptionalOperand(16)
    state_update_active = OptionalOperand(17)
    indexshare_mode = OptionalOperand(18)
    merged_indices = OptionalOperand(19)
    merged_counts = OptionalOperand(20)
    merged_status = OptionalOperand(21)
    compress_ratio: Attribute[int] = Attribute("compress_ratio")
    policy_mode: Attribute[str] = Attribute("policy_mode")
    state_capacity: Attribute[int] = Attribute("state_capacity")
    epsilon: Attribute[float] = Attribute("epsilon")
    head_weight_scale: Attribute[float | None] = Attribute("head_weight_scale")
    index_topk: Attribute[int | None] = Attribute("index_topk")
    indexshare_state_policy: Attribute[str] = Attribute("indexshare_state_policy")
    max_output_entries: Attribute[int] = Attribute("max_output_entries")
    scale: Attribute[float | None] = Attribute("scale")
    state_update_capacity: Attribute[int] = Attribute("state_update_capacity")
    token_budget: Attribute[int | None] = Attribute("token_budget")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            *,
            query_norm_weight: ValueLike,
            key_norm_weight: ValueLike,
            cos_cache: ValueLike,
            sin_cache: ValueLike,
            cumulative_sequence_lengths: ValueLike,
            past_sequence_lengths: ValueLike,
            gate: ValueLike | None = None,
            position_bias: ValueLike | None = None,
            head_weights: ValueLike | None = None,
            position_ids: ValueLike | None = None,
            past_key_state: ValueLike,
            past_kv_buffer: ValueLike,
            past_gate_buffer: ValueLike | None = None,
            past_state_lengths: ValueLike,
            state_update_capture_count: ValueLike | None = None,
            state_update_active: ValueLike | None = None,
            indexshare_mode: ValueLike | None = None,
            merged_indices: ValueLike | None = None,
            merged_counts: ValueLike | None = None,
            merged_status: ValueLike | None = None,
            compress_ratio: SupportsIndex,
            policy_mode: str,
            state_capacity: SupportsIndex,
            epsilon: SupportsFloat = 1e-06,
            head_weight_scale: SupportsFloat | None = None,
            index_topk: SupportsIndex | None = None,
            indexshare_state_policy: str = "default",
            max_output_entries: SupportsIndex = 0,
            scale: SupportsFloat | None = None,
            state_update_capacity: SupportsIndex = 0,
            token_budget: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            query_norm_weight: ValueLike = ...,
            key_norm_weight: ValueLike = ...,
            cos_cache: ValueLike = ...,
            sin_cache: ValueLike = ...,
            cumulative_sequence_lengths: ValueLike = ...,
            past_sequence_lengths: ValueLike = ...,
            gate: ValueLike | None = ...,
            position_bias: ValueLike | None = ...,
            head_weights: ValueLike | None = ...,
            position_ids: ValueLike | None = ...,
            past_key_state: ValueLike = ...,
            past_kv_buffer: ValueLike = ...,
            past_gate_buffer: ValueLike | None = ...,
            past_state_lengths: ValueLike = ...,
            state_update_capture_count: ValueLike | None = ...,
            state_update_active: ValueLike | None = ...,
            indexshare_mode: ValueLike | None = ...,
            merged_indices: ValueLike | None = ...,
            merged_counts: ValueLike | None = ...,
            merged_status: ValueLike | None = ...,
            compress_ratio: SupportsIndex = ...,
            policy_mode: str = ...,
            state_capacity: SupportsIndex = ...,
            epsilon: SupportsFloat | None = ...,
            head_weight_scale: SupportsFloat | None = ...,
            index_topk: SupportsIndex | None = ...,
            indexshare_state_policy: str | None = ...,
            max_output_entries: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            state_update_capacity: SupportsIndex | None = ...,
            token_budget: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> PackedSparseAttentionIndexer: ...


@final
class PackedSparseAttentionIndexerMerge(CustomOp, schema=schemas.PackedSparseAttentionIndexerMerge):
    """onnxruntime's PackedSparseAttentionIndexerMerge, in the domain com.microsoft.

    Inputs:
        base_indices: T
        base_counts: T
        base_row_indices: T
        range_starts: T, optional
        range_ends: T, optional
        additional_indices: T, optional
        additional_counts: T, optional

    Attributes:
        max_output_entries: int
        policy_mode: string

    Outputs:
        selected_indices: T
        selected_counts: T
        status: T

    Types:
        T: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "base_indices",
        "base_counts",
        "base_row_indices",
        "range_starts",
        "range_ends",
        "additional_indices",
        "additional_counts",
    )

    base_indices = Operand(0)
    base_counts = Operand(1)
    base_row_indices = Operand(2)
    range_starts = OptionalOperand(3)
    range_ends = OptionalOperand(4)
    additional_indices = OptionalOperand(5)
    additional_counts = OptionalOperand(6)
    max_output_entries: Attribute[int] = Attribute("max_output_entries")
    policy_mode: Attribute[str] = Attribute("policy_mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            base_indices: ValueLike,
            base_counts: ValueLike,
            base_row_indices: ValueLike,
            range_starts: ValueLike | None = None,
            range_ends: ValueLike | None = None,
            additional_indices: ValueLike | None = None,
            additional_counts: ValueLike | None = None,
            *,
            max_output_entries: SupportsIndex,
            policy_mode: str,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            base_indices: ValueLike = ...,
            base_counts: ValueLike = ...,
            base_row_indices: ValueLike = ...,
            range_starts: ValueLike | None = ...,
            range_ends: ValueLike | None = ...,
            additional_indices: ValueLike | None = ...,
            additional_counts: ValueLike | None = ...,
            max_output_entries: SupportsIndex = ...,
            policy_mode: str = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> PackedSparseAttentionIndexerMerge: ...


@final
class Pad(CustomOp, schema=schemas.Pad):
    """onnxruntime's Pad, in the domain com.microsoft.

    Inputs:
        data: T
        pads: int64
        value: T, optional

    Attributes:
        mode: string = 'constant'

    Outputs:
        output: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data", "pads", "value")

    data = Operand(0)
    pads = Operand(1)
    value = OptionalOperand(2)
    mode: Attribute[str] = Attribute("mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            pads: ValueLike,
            value: ValueLike | None = None,
            *,
            mode: str = "constant",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            pads: ValueLike = ...,
            value: ValueLike | None = ...,
            mode: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Pad: ...


@final
class PagedAttention(CustomOp, schema=schemas.PagedAttention):
    """onnxruntime's PagedAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        key_cache: T_CACHE
        value_cache: T_CACHE, optional
        cumulative_sequence_length: S
        past_seqlens: S
        block_table: S
        cos_cache: T, optional
        sin_cache: T, optional
        slot_mapping: S, optional
        head_sink: T, optional
        q_norm_weight: T, optional
        k_norm_weight: T, optional
        k_scale: T_KV_SCALE, optional
        v_scale: T_KV_SCALE, optional
        attention_metadata: S, optional

    Attributes:
        kv_num_heads: int
        num_heads: int
        do_rotary: int, optional
        is_causal: int = 1
        k_cache_dtype: string = ''
        k_quant_type: string = 'NONE'
        kv_cache_layout: string = 'SEPARATE'
        local_window_size: int = -1
        qk_norm_epsilon: float, optional
        rotary_interleaved: int, optional
        rotary_offset: int, optional
        scale: float, optional
        softcap: float, optional
        v_cache_dtype: string = ''
        v_head_size: int, optional
        v_quant_type: string = 'NONE'

    Outputs:
        output: T
        key_cache_out: T_CACHE, optional
        value_cache_out: T_CACHE, optional

    Types:
        T: bfloat16, float16
        T_CACHE: bfloat16, float16, float8e4m3fn, int8, uint8
        T_KV_SCALE: float32
        S: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "key_cache",
        "value_cache",
        "cumulative_sequence_length",
        "past_seqlens",
        "block_table",
        "cos_cache",
        "sin_cache",
        "slot_mapping",
        "head_sink",
        "q_norm_weight",
        "k_norm_weight",
        "k_scale",
        "v_scale",
        "attention_metadata",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    key_cache = Operand(3)
    value_cache = OptionalOperand(4)
    cumulative_sequence_length = Operand(5)
    past_seqlens = Operand(6)
    block_table = Operand(7)
    cos_cache = OptionalOperand(8)
    sin_cache = OptionalOperand(9)
    slot_mapping = OptionalOperand(10)
    head_sink = OptionalOperand(11)
    q_norm_weight = OptionalOperand(12)
    k_norm_weight = OptionalOperand(13)
    k_scale = OptionalOperand(14)
    v_scale = OptionalOperand(15)
    attention_metadata = OptionalOperand(16)
    kv_num_heads: Attribute[int] = Attribute("kv_num_heads")
    num_heads: Attribute[int] = Attribute("num_heads")
    do_rotary: Attribute[int | None] = Attribute("do_rotary")
    is_causal: Attribute[int] = Attribute("is_causal")
    k_cache_dtype: Attribute[str] = Attribute("k_cache_dtype")
    k_quant_type: Attribute[str] = Attribute("k_quant_type")
    kv_cache_layout: Attribute[str] = Attribute("kv_cache_layout")
    local_window_size: Attribute[int] = Attribute("local_window_size")
    qk_norm_epsilon: Attribute[float | None] = Attribute("qk_norm_epsilon")
    rotary_interleaved: Attribute[int | None] = Attribute("rotary_interleaved")
    rotary_offset: Attribute[int | None] = Attribute("rotary_offset")
    scale: Attribute[float | None] = Attribute("scale")
    softcap: Attribute[float | None] = Attribute("softcap")
    v_cache_dtype: Attribute[str] = Attribute("v_cache_dtype")
    v_head_size: Attribute[int | None] = Attribute("v_head_size")
    v_quant_type: Attribute[str] = Attribute("v_quant_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            *,
            key_cache: ValueLike,
            value_cache: ValueLike | None = None,
            cumulative_sequence_length: ValueLike,
            past_seqlens: ValueLike,
            block_table: ValueLike,
            cos_cache: ValueLike | None = None,
            sin_cache: ValueLike | None = None,
            slot_mapping: ValueLike | None = None,
            head_sink: ValueLike | None = None,
            q_norm_weight: ValueLike | None = None,
            k_norm_weight: ValueLike | None = None,
            k_scale: ValueLike | None = None,
            v_scale: ValueLike | None = None,
            attention_metadata: ValueLike | None = None,
            kv_num_heads: SupportsIndex,
            num_heads: SupportsIndex,
            do_rotary: SupportsIndex | None = None,
            is_causal: SupportsIndex = 1,
            k_cache_dtype: str = "",
            k_quant_type: str = "NONE",
            kv_cache_layout: str = "SEPARATE",
            local_window_size: SupportsIndex = -1,
            qk_norm_epsilon: SupportsFloat | None = None,
            rotary_interleaved: SupportsIndex | None = None,
            rotary_offset: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            softcap: SupportsFloat | None = None,
            v_cache_dtype: str = "",
            v_head_size: SupportsIndex | None = None,
            v_quant_type: str = "NONE",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            key_cache: ValueLike = ...,
            value_cache: ValueLike | None = ...,
            cumulative_sequence_length: ValueLike = ...,
            past_seqlens: ValueLike = ...,
            block_table: ValueLike = ...,
            cos_cache: ValueLike | None = ...,
            sin_cache: ValueLike | None = ...,
            slot_mapping: ValueLike | None = ...,
            head_sink: ValueLike | None = ...,
            q_norm_weight: ValueLike | None = ...,
            k_norm_weight: ValueLike | None = ...,
            k_scale: ValueLike | None = ...,
            v_scale: ValueLike | None = ...,
            attention_metadata: ValueLike | None = ...,
            kv_num_heads: SupportsIndex = ...,
            num_heads: SupportsIndex = ...,
            do_rotary: SupportsIndex | None = ...,
            is_causal: SupportsIndex | None = ...,
            k_cache_dtype: str | None = ...,
            k_quant_type: str | None = ...,
            kv_cache_layout: str | None = ...,
            local_window_size: SupportsIndex | None = ...,
            qk_norm_epsilon: SupportsFloat | None = ...,
            rotary_interleaved: SupportsIndex | None = ...,
            rotary_offset: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            softcap: SupportsFloat | None = ...,
            v_cache_dtype: str | None = ...,
            v_head_size: SupportsIndex | None = ...,
            v_quant_type: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> PagedAttention: ...


@final
class QAttention(CustomOp, schema=schemas.QAttention):
    """onnxruntime's QAttention, in the domain com.microsoft.

    Inputs:
        input: T1
        weight: T2
        bias: T3
        input_scale: T3
        weight_scale: T3
        mask_index: T4, optional
        input_zero_point: T1, optional
        weight_zero_point: T2, optional
        past: T3, optional

    Attributes:
        num_heads: int
        do_rotary: int, optional
        mask_filter_value: float, optional
        past_present_share_buffer: int, optional
        scale: float, optional
        unidirectional: int = 0

    Outputs:
        output: T3
        present: T3, optional

    Types:
        T1: int8, uint8
        T2: int8, uint8
        T3: float16, float32
        T4: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "weight",
        "bias",
        "input_scale",
        "weight_scale",
        "mask_index",
        "input_zero_point",
        "weight_zero_point",
        "past",
    )

    input = Operand(0)
    weight = Operand(1)
    bias = Operand(2)
    input_scale = Operand(3)
    weight_scale = Operand(4)
    mask_index = OptionalOperand(5)
    input_zero_point = OptionalOperand(6)
    weight_zero_point = OptionalOperand(7)
    past = OptionalOperand(8)
    num_heads: Attribute[int] = Attribute("num_heads")
    do_rotary: Attribute[int | None] = Attribute("do_rotary")
    mask_filter_value: Attribute[float | None] = Attribute("mask_filter_value")
    past_present_share_buffer: Attribute[int | None] = Attribute("past_present_share_buffer")
    scale: Attribute[float | None] = Attribute("scale")
    unidirectional: Attribute[int] = Attribute("unidirectional")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weight: ValueLike,
            bias: ValueLike,
            input_scale: ValueLike,
            weight_scale: ValueLike,
            mask_index: ValueLike | None = None,
            input_zero_point: ValueLike | None = None,
            weight_zero_point: ValueLike | None = None,
            past: ValueLike | None = None,
            *,
            num_heads: SupportsIndex,
            do_rotary: SupportsIndex | None = None,
            mask_filter_value: SupportsFloat | None = None,
            past_present_share_buffer: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            unidirectional: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weight: ValueLike = ...,
            bias: ValueLike = ...,
            input_scale: ValueLike = ...,
            weight_scale: ValueLike = ...,
            mask_index: ValueLike | None = ...,
            input_zero_point: ValueLike | None = ...,
            weight_zero_point: ValueLike | None = ...,
            past: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            do_rotary: SupportsIndex | None = ...,
            mask_filter_value: SupportsFloat | None = ...,
            past_present_share_buffer: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            unidirectional: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QAttention: ...


@final
class QEmbedLayerNormalization(CustomOp, schema=schemas.QEmbedLayerNormalization):
    """onnxruntime's QEmbedLayerNormalization, in the domain com.microsoft.

    Inputs:
        input_ids: T1
        segment_ids: T1, optional
        word_embedding_quant: T2
        position_embedding_quant: T2
        segment_embedding: T2, optional
        gamma_quant: T2
        beta_quant: T2
        mask: T1, optional
        word_embedding_scale: T
        position_embedding_scale: T
        segment_embedding_scale: T, optional
        gamma_scale: T
        beta_scale: T
        word_embedding_zero_point: T2
        position_embedding_zero_point: T2
        segment_embedding_zero_point: T2, optional
        gamma_zero_point: T2
        beta_zero_point: T2

    Attributes:
        epsilon: float = 1e-12

    Outputs:
        layernorm_out: T
        mask_index_out: T1

    Types:
        T1: int32
        T2: int8, uint8
        T: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "segment_ids",
        "word_embedding_quant",
        "position_embedding_quant",
        "segment_embedding",
        "gamma_quant",
        "beta_quant",
        "mask",
        "word_embedding_scale",
        "position_embedding_scale",
        "segment_embedding_scale",
        "gamma_scale",
        "beta_scale",
        "word_embedding_zero_point",
        "position_embedding_zero_point",
        "segment_embedding_zero_point",
        "gamma_zero_point",
        "beta_zero_point",
    )

    input_ids = Operand(0)
    segment_ids = OptionalOperand(1)
    word_embedding_quant = Operand(2)
    position_embedding_quant = Operand(3)
    segment_embedding = OptionalOperand(4)
    gamma_quant = Operand(5)
    beta_quant = Operand(6)
    mask = OptionalOperand(7)
    word_embedding_scale = Operand(8)
    position_embedding_scale = Operand(9)
    segment_embedding_scale = OptionalOperand(10)
    gamma_scale = Operand(11)
    beta_scale = Operand(12)
    word_embedding_zero_point = Operand(13)
    position_embedding_zero_point = Operand(14)
    segment_embedding_zero_point = OptionalOperand(15)
    gamma_zero_point = Operand(16)
    beta_zero_point = Operand(17)
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            segment_ids: ValueLike | None = None,
            *,
            word_embedding_quant: ValueLike,
            position_embedding_quant: ValueLike,
            segment_embedding: ValueLike | None = None,
            gamma_quant: ValueLike,
            beta_quant: ValueLike,
            mask: ValueLike | None = None,
            word_embedding_scale: ValueLike,
            position_embedding_scale: ValueLike,
            segment_embedding_scale: ValueLike | None = None,
            gamma_scale: ValueLike,
            beta_scale: ValueLike,
            word_embedding_zero_point: ValueLike,
            position_embedding_zero_point: ValueLike,
            segment_embedding_zero_point: ValueLike | None = None,
            gamma_zero_point: ValueLike,
            beta_zero_point: ValueLike,
            epsilon: SupportsFloat = 1e-12,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            segment_ids: ValueLike | None = ...,
            word_embedding_quant: ValueLike = ...,
            position_embedding_quant: ValueLike = ...,
            segment_embedding: ValueLike | None = ...,
            gamma_quant: ValueLike = ...,
            beta_quant: ValueLike = ...,
            mask: ValueLike | None = ...,
            word_embedding_scale: ValueLike = ...,
            position_embedding_scale: ValueLike = ...,
            segment_embedding_scale: ValueLike | None = ...,
            gamma_scale: ValueLike = ...,
            beta_scale: ValueLike = ...,
            word_embedding_zero_point: ValueLike = ...,
            position_embedding_zero_point: ValueLike = ...,
            segment_embedding_zero_point: ValueLike | None = ...,
            gamma_zero_point: ValueLike = ...,
            beta_zero_point: ValueLike = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QEmbedLayerNormalization: ...


@final
class QGemm(CustomOp, schema=schemas.QGemm):
    """onnxruntime's QGemm, in the domain com.microsoft.

    Inputs:
        A: TA
        a_scale: T
        a_zero_point: TA
        B: TB
        b_scale: T
        b_zero_point: TB
        C: TC, optional
        y_scale: T, optional
        y_zero_point: TYZ, optional

    Attributes:
        alpha: float = 1.0
        transA: int = 0
        transB: int = 0

    Outputs:
        Y: TY

    Types:
        T: float32
        TA: int8, uint8
        TB: int8, uint8
        TC: int32
        TYZ: int8, uint8
        TY: float32, int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "A",
        "a_scale",
        "a_zero_point",
        "B",
        "b_scale",
        "b_zero_point",
        "C",
        "y_scale",
        "y_zero_point",
    )

    A = Operand(0)
    a_scale = Operand(1)
    a_zero_point = Operand(2)
    B = Operand(3)
    b_scale = Operand(4)
    b_zero_point = Operand(5)
    C = OptionalOperand(6)
    y_scale = OptionalOperand(7)
    y_zero_point = OptionalOperand(8)
    alpha: Attribute[float] = Attribute("alpha")
    transA: Attribute[int] = Attribute("transA")
    transB: Attribute[int] = Attribute("transB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            a_scale: ValueLike,
            a_zero_point: ValueLike,
            B: ValueLike,
            b_scale: ValueLike,
            b_zero_point: ValueLike,
            C: ValueLike | None = None,
            y_scale: ValueLike | None = None,
            y_zero_point: ValueLike | None = None,
            *,
            alpha: SupportsFloat = 1.0,
            transA: SupportsIndex = 0,
            transB: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            a_scale: ValueLike = ...,
            a_zero_point: ValueLike = ...,
            B: ValueLike = ...,
            b_scale: ValueLike = ...,
            b_zero_point: ValueLike = ...,
            C: ValueLike | None = ...,
            y_scale: ValueLike | None = ...,
            y_zero_point: ValueLike | None = ...,
            alpha: SupportsFloat | None = ...,
            transA: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QGemm: ...


@final
class QLinearAdd(CustomOp, schema=schemas.QLinearAdd):
    """onnxruntime's QLinearAdd, in the domain com.microsoft.

    Inputs:
        A: T
        A_scale: float32
        A_zero_point: T, optional
        B: T
        B_scale: float32
        B_zero_point: T, optional
        C_scale: float32
        C_zero_point: T, optional

    Outputs:
        C: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "A",
        "A_scale",
        "A_zero_point",
        "B",
        "B_scale",
        "B_zero_point",
        "C_scale",
        "C_zero_point",
    )

    A = Operand(0)
    A_scale = Operand(1)
    A_zero_point = OptionalOperand(2)
    B = Operand(3)
    B_scale = Operand(4)
    B_zero_point = OptionalOperand(5)
    C_scale = Operand(6)
    C_zero_point = OptionalOperand(7)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            A_scale: ValueLike,
            A_zero_point: ValueLike | None = None,
            *,
            B: ValueLike,
            B_scale: ValueLike,
            B_zero_point: ValueLike | None = None,
            C_scale: ValueLike,
            C_zero_point: ValueLike | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            A_scale: ValueLike = ...,
            A_zero_point: ValueLike | None = ...,
            B: ValueLike = ...,
            B_scale: ValueLike = ...,
            B_zero_point: ValueLike | None = ...,
            C_scale: ValueLike = ...,
            C_zero_point: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearAdd: ...


@final
class QLinearAveragePool(CustomOp, schema=schemas.QLinearAveragePool):
    """onnxruntime's QLinearAveragePool, in the domain com.microsoft.

    Inputs:
        X: T
        x_scale: float32
        x_zero_point: T, optional
        y_scale: float32
        y_zero_point: T, optional

    Attributes:
        kernel_shape: ints
        auto_pad: string = 'NOTSET'
        ceil_mode: int = 0
        channels_last: int = 0
        count_include_pad: int = 0
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "x_scale", "x_zero_point", "y_scale", "y_zero_point")

    X = Operand(0)
    x_scale = Operand(1)
    x_zero_point = OptionalOperand(2)
    y_scale = Operand(3)
    y_zero_point = OptionalOperand(4)
    kernel_shape: Attribute[tuple[int, ...]] = Attribute("kernel_shape")
    auto_pad: Attribute[str] = Attribute("auto_pad")
    ceil_mode: Attribute[int] = Attribute("ceil_mode")
    channels_last: Attribute[int] = Attribute("channels_last")
    count_include_pad: Attribute[int] = Attribute("count_include_pad")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            x_scale: ValueLike,
            x_zero_point: ValueLike | None = None,
            *,
            y_scale: ValueLike,
            y_zero_point: ValueLike | None = None,
            kernel_shape: Iterable[SupportsIndex],
            auto_pad: str = "NOTSET",
            ceil_mode: SupportsIndex = 0,
            channels_last: SupportsIndex = 0,
            count_include_pad: SupportsIndex = 0,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            x_scale: ValueLike = ...,
            x_zero_point: ValueLike | None = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike | None = ...,
            kernel_shape: Iterable[SupportsIndex] = ...,
            auto_pad: str | None = ...,
            ceil_mode: SupportsIndex | None = ...,
            channels_last: SupportsIndex | None = ...,
            count_include_pad: SupportsIndex | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearAveragePool: ...


@final
class QLinearConcat(CustomOp, schema=schemas.QLinearConcat):
    """onnxruntime's QLinearConcat, in the domain com.microsoft.

    Inputs:
        Y_scale: TF
        Y_zero_point: T8
        inputs_: TV, any number

    Attributes:
        axis: int

    Outputs:
        Y: T8

    Types:
        T8: int8, uint8
        TF: float32
        TV: float32, int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("Y_scale", "Y_zero_point", "inputs_")

    Y_scale = Operand(0)
    Y_zero_point = Operand(1)
    inputs_ = Operands(2)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            Y_scale: ValueLike,
            Y_zero_point: ValueLike,
            *inputs_: ValueLike,
            axis: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            Y_scale: ValueLike = ...,
            Y_zero_point: ValueLike = ...,
            inputs_: Iterable[ValueLike] = ...,
            axis: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearConcat: ...


@final
class QLinearConv(CustomOp, schema=schemas.QLinearConv):
    """onnxruntime's QLinearConv, in the domain com.microsoft.

    Inputs:
        x: T1
        x_scale: float32
        x_zero_point: T1
        w: T2
        w_scale: float32
        w_zero_point: T2
        y_scale: float32
        y_zero_point: T3
        B: T4, optional

    Attributes:
        auto_pad: string = 'NOTSET'
        channels_last: int = 0
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        y: T3

    Types:
        T1: int8, uint8
        T2: int8, uint8
        T3: int8, uint8
        T4: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "x",
        "x_scale",
        "x_zero_point",
        "w",
        "w_scale",
        "w_zero_point",
        "y_scale",
        "y_zero_point",
        "B",
    )

    x = Operand(0)
    x_scale = Operand(1)
    x_zero_point = Operand(2)
    w = Operand(3)
    w_scale = Operand(4)
    w_zero_point = Operand(5)
    y_scale = Operand(6)
    y_zero_point = Operand(7)
    B = OptionalOperand(8)
    auto_pad: Attribute[str] = Attribute("auto_pad")
    channels_last: Attribute[int] = Attribute("channels_last")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            x_scale: ValueLike,
            x_zero_point: ValueLike,
            w: ValueLike,
            w_scale: ValueLike,
            w_zero_point: ValueLike,
            y_scale: ValueLike,
            y_zero_point: ValueLike,
            B: ValueLike | None = None,
            *,
            auto_pad: str = "NOTSET",
            channels_last: SupportsIndex = 0,
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            x_scale: ValueLike = ...,
            x_zero_point: ValueLike = ...,
            w: ValueLike = ...,
            w_scale: ValueLike = ...,
            w_zero_point: ValueLike = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike = ...,
            B: ValueLike | None = ...,
            auto_pad: str | None = ...,
            channels_last: SupportsIndex | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearConv: ...


@final
class QLinearGlobalAveragePool(CustomOp, schema=schemas.QLinearGlobalAveragePool):
    """onnxruntime's QLinearGlobalAveragePool, in the domain com.microsoft.

    Inputs:
        X: T
        x_scale: float32
        x_zero_point: T
        y_scale: float32
        y_zero_point: T

    Attributes:
        channels_last: int = 0

    Outputs:
        Y: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "x_scale", "x_zero_point", "y_scale", "y_zero_point")

    X = Operand(0)
    x_scale = Operand(1)
    x_zero_point = Operand(2)
    y_scale = Operand(3)
    y_zero_point = Operand(4)
    channels_last: Attribute[int] = Attribute("channels_last")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            x_scale: ValueLike,
            x_zero_point: ValueLike,
            y_scale: ValueLike,
            y_zero_point: ValueLike,
            *,
            channels_last: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            x_scale: ValueLike = ...,
            x_zero_point: ValueLike = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike = ...,
            channels_last: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearGlobalAveragePool: ...


@final
class QLinearLeakyRelu(CustomOp, schema=schemas.QLinearLeakyRelu):
    """onnxruntime's QLinearLeakyRelu, in the domain com.microsoft.

    Inputs:
        X: T
        X_scale: float32
        X_zero_point: T, optional
        Y_scale: float32
        Y_zero_point: T, optional

    Attributes:
        alpha: float = 0.01

    Outputs:
        Y: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "X_scale", "X_zero_point", "Y_scale", "Y_zero_point")

    X = Operand(0)
    X_scale = Operand(1)
    X_zero_point = OptionalOperand(2)
    Y_scale = Operand(3)
    Y_zero_point = OptionalOperand(4)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            X_scale: ValueLike,
            X_zero_point: ValueLike | None = None,
            *,
            Y_scale: ValueLike,
            Y_zero_point: ValueLike | None = None,
            alpha: SupportsFloat = 0.01,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            X_scale: ValueLike = ...,
            X_zero_point: ValueLike | None = ...,
            Y_scale: ValueLike = ...,
            Y_zero_point: ValueLike | None = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearLeakyRelu: ...


@final
class QLinearMul(CustomOp, schema=schemas.QLinearMul):
    """onnxruntime's QLinearMul, in the domain com.microsoft.

    Inputs:
        A: T
        A_scale: float32
        A_zero_point: T, optional
        B: T
        B_scale: float32
        B_zero_point: T, optional
        C_scale: float32
        C_zero_point: T, optional

    Outputs:
        C: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "A",
        "A_scale",
        "A_zero_point",
        "B",
        "B_scale",
        "B_zero_point",
        "C_scale",
        "C_zero_point",
    )

    A = Operand(0)
    A_scale = Operand(1)
    A_zero_point = OptionalOperand(2)
    B = Operand(3)
    B_scale = Operand(4)
    B_zero_point = OptionalOperand(5)
    C_scale = Operand(6)
    C_zero_point = OptionalOperand(7)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            A_scale: ValueLike,
            A_zero_point: ValueLike | None = None,
            *,
            B: ValueLike,
            B_scale: ValueLike,
            B_zero_point: ValueLike | None = None,
            C_scale: ValueLike,
            C_zero_point: ValueLike | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            A_scale: ValueLike = ...,
            A_zero_point: ValueLike | None = ...,
            B: ValueLike = ...,
            B_scale: ValueLike = ...,
            B_zero_point: ValueLike | None = ...,
            C_scale: ValueLike = ...,
            C_zero_point: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearMul: ...


@final
class QLinearReduceMean(CustomOp, schema=schemas.QLinearReduceMean):
    """onnxruntime's QLinearReduceMean, in the domain com.microsoft.

    Inputs:
        data: T
        data_scale: float32
        data_zero_point: T, optional
        reduced_scale: float32
        reduced_zero_point: T, optional

    Attributes:
        axes: ints
        keepdims: int

    Outputs:
        reduced: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "data",
        "data_scale",
        "data_zero_point",
        "reduced_scale",
        "reduced_zero_point",
    )

    data = Operand(0)
    data_scale = Operand(1)
    data_zero_point = OptionalOperand(2)
    reduced_scale = Operand(3)
    reduced_zero_point = OptionalOperand(4)
    axes: Attribute[tuple[int, ...]] = Attribute("axes")
    keepdims: Attribute[int] = Attribute("keepdims")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            data_scale: ValueLike,
            data_zero_point: ValueLike | None = None,
            *,
            reduced_scale: ValueLike,
            reduced_zero_point: ValueLike | None = None,
            axes: Iterable[SupportsIndex],
            keepdims: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            data_scale: ValueLike = ...,
            data_zero_point: ValueLike | None = ...,
            reduced_scale: ValueLike = ...,
            reduced_zero_point: ValueLike | None = ...,
            axes: Iterable[SupportsIndex] = ...,
            keepdims: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearReduceMean: ...


@final
class QLinearSigmoid(CustomOp, schema=schemas.QLinearSigmoid):
    """onnxruntime's QLinearSigmoid, in the domain com.microsoft.

    Inputs:
        X: T
        X_scale: float32
        X_zero_point: T, optional
        Y_scale: float32
        Y_zero_point: T, optional

    Outputs:
        Y: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "X_scale", "X_zero_point", "Y_scale", "Y_zero_point")

    X = Operand(0)
    X_scale = Operand(1)
    X_zero_point = OptionalOperand(2)
    Y_scale = Operand(3)
    Y_zero_point = OptionalOperand(4)

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            X_scale: ValueLike,
            X_zero_point: ValueLike | None = None,
            *,
            Y_scale: ValueLike,
            Y_zero_point: ValueLike | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            X_scale: ValueLike = ...,
            X_zero_point: ValueLike | None = ...,
            Y_scale: ValueLike = ...,
            Y_zero_point: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearSigmoid: ...


@final
class QLinearSoftmax(CustomOp, schema=schemas.QLinearSoftmax):
    """onnxruntime's QLinearSoftmax, in the domain com.microsoft.

    Inputs:
        X: T
        X_scale: float32
        x_zero_point: T, optional
        y_scale: float32
        y_zero_point: T

    Attributes:
        opset: int
        axis: int = -1

    Outputs:
        Y: T

    Types:
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "X_scale", "x_zero_point", "y_scale", "y_zero_point")

    X = Operand(0)
    X_scale = Operand(1)
    x_zero_point = OptionalOperand(2)
    y_scale = Operand(3)
    y_zero_point = Operand(4)
    opset: Attribute[int] = Attribute("opset")
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            X_scale: ValueLike,
            x_zero_point: ValueLike | None = None,
            *,
            y_scale: ValueLike,
            y_zero_point: ValueLike,
            opset: SupportsIndex,
            axis: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            X_scale: ValueLike = ...,
            x_zero_point: ValueLike | None = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike = ...,
            opset: SupportsIndex = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearSoftmax: ...


@final
class QLinearWhere(CustomOp, schema=schemas.QLinearWhere):
    """onnxruntime's QLinearWhere, in the domain com.microsoft.

    Inputs:
        condition: B
        X: T
        x_scale: TF
        x_zero_point: T
        Y: T
        y_scale: TF
        y_zero_point: T
        z_scale: TF
        z_zero_point: T

    Outputs:
        Z: T

    Types:
        B: bool
        TF: float32
        T: int8, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "condition",
        "X",
        "x_scale",
        "x_zero_point",
        "Y",
        "y_scale",
        "y_zero_point",
        "z_scale",
        "z_zero_point",
    )

    condition = Operand(0)
    X = Operand(1)
    x_scale = Operand(2)
    x_zero_point = Operand(3)
    Y = Operand(4)
    y_scale = Operand(5)
    y_zero_point = Operand(6)
    z_scale = Operand(7)
    z_zero_point = Operand(8)

    if TYPE_CHECKING:

        def __init__(
            self,
            condition: ValueLike,
            X: ValueLike,
            x_scale: ValueLike,
            x_zero_point: ValueLike,
            Y: ValueLike,
            y_scale: ValueLike,
            y_zero_point: ValueLike,
            z_scale: ValueLike,
            z_zero_point: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            condition: ValueLike = ...,
            X: ValueLike = ...,
            x_scale: ValueLike = ...,
            x_zero_point: ValueLike = ...,
            Y: ValueLike = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike = ...,
            z_scale: ValueLike = ...,
            z_zero_point: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QLinearWhere: ...


@final
class QMoE(CustomOp, schema=schemas.QMoE):
    """onnxruntime's QMoE, in the domain com.microsoft.

    Inputs:
        input: T
        router_probs: T
        fc1_experts_weights: T1
        fc1_scales: T2, optional
        fc1_experts_bias: T, optional
        fc2_experts_weights: T1
        fc2_scales: T2, optional
        fc2_experts_bias: T, optional
        fc3_experts_weights: T1, optional
        fc3_scales: T2, optional
        fc3_experts_bias: T, optional
        fc1_zero_points: T1, optional
        fc2_zero_points: T1, optional
        fc3_zero_points: T1, optional
        router_weights: T, optional
        fc1_global_scale: T4, optional
        fc2_global_scale: T4, optional
        fc1_act_scale: T4, optional
        fc2_act_scale: T4, optional
        fc1_act_block_scale: T2, optional
        fc2_act_block_scale: T2, optional

    Attributes:
        accuracy_level: int = 0
        activation_alpha: float = 1.0
        activation_beta: float = 0.0
        activation_type: string = 'relu'
        block_size: int, optional
        expert_weight_bits: int = 4
        fc1_expert_weight_bits: int, optional
        fc2_expert_weight_bits: int, optional
        fc3_expert_weight_bits: int, optional
        k: int = 1
        normalize_routing_weights: int = 0
        quant_type: string = 'int'
        swiglu_fusion: int = 0
        swiglu_limit: float, optional
        swiglu_limit_after_activation: int = 0
        use_sparse_mixer: int = 0
        weights_prepacked: int = -1

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32
        T1: float8e4m3fn, uint8
        T2: bfloat16, float16, float32, float8e4m3fn, float8e8m0
        T4: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "router_probs",
        "fc1_experts_weights",
        "fc1_scales",
        "fc1_experts_bias",
        "fc2_experts_weights",
        "fc2_scales",
        "fc2_experts_bias",
        "fc3_experts_weights",
        "fc3_scales",
        "fc3_experts_bias",
        "fc1_zero_points",
        "fc2_zero_points",
        "fc3_zero_points",
        "router_weights",
        "fc1_global_scale",
        "fc2_global_scale",
        "fc1_act_scale",
        "fc2_act_scale",
        "fc1_act_block_scale",
        "fc2_act_block_scale",
    )

    input = Operand(0)
    router_probs = Operand(1)
    fc1_experts_weights = Operand(2)
    fc1_scales = OptionalOperand(3)
    fc1_experts_bias = OptionalOperand(4)
    fc2_experts_weights = Operand(5)
    fc2_scales = OptionalOperand(6)
    fc2_experts_bias = OptionalOperand(7)
    fc3_experts_weights = OptionalOperand(8)
    fc3_scales = OptionalOperand(9)
    fc3_experts_bias = OptionalOperand(10)
    fc1_zero_points = OptionalOperand(11)
    fc2_zero_points = OptionalOperand(12)
    fc3_zero_points = OptionalOperand(13)
    router_weights = OptionalOperand(14)
    fc1_global_scale = OptionalOperand(15)
    fc2_global_scale = OptionalOperand(16)
    fc1_act_scale = OptionalOperand(17)
    fc2_act_scale = OptionalOperand(18)
    fc1_act_block_scale = OptionalOperand(19)
    fc2_act_block_scale = OptionalOperand(20)
    accuracy_level: Attribute[int] = Attribute("accuracy_level")
    activation_alpha: Attribute[float] = Attribute("activation_alpha")
    activation_beta: Attribute[float] = Attribute("activation_beta")
    activation_type: Attribute[str] = Attribute("activation_type")
    block_size: Attribute[int | None] = Attribute("block_size")
    expert_weight_bits: Attribute[int] = Attribute("expert_weight_bits")
    fc1_expert_weight_bits: Attribute[int | None] = Attribute("fc1_expert_weight_bits")
    fc2_expert_weight_bits: Attribute[int | None] = Attribute("fc2_expert_weight_bits")
    fc3_expert_weight_bits: Attribute[int | None] = Attribute("fc3_expert_weight_bits")
    k: Attribute[int] = Attribute("k")
    normalize_routing_weights: Attribute[int] = Attribute("normalize_routing_weights")
    quant_type: Attribute[str] = Attribute("quant_type")
    swiglu_fusion: Attribute[int] = Attribute("swiglu_fusion")
    swiglu_limit: Attribute[float | None] = Attribute("swiglu_limit")
    swiglu_limit_after_activation: Attribute[int] = Attribute("swiglu_limit_after_activation")
    use_sparse_mixer: Attribute[int] = Attribute("use_sparse_mixer")
    weights_prepacked: Attribute[int] = Attribute("weights_prepacked")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            router_probs: ValueLike,
            fc1_experts_weights: ValueLike,
            fc1_scales: ValueLike | None = None,
            fc1_experts_bias: ValueLike | None = None,
            *,
            fc2_experts_weights: ValueLike,
            fc2_scales: ValueLike | None = None,
            fc2_experts_bias: ValueLike | None = None,
            fc3_experts_weights: ValueLike | None = None,
            fc3_scales: ValueLike | None = None,
            fc3_experts_bias: ValueLike | None = None,
            fc1_zero_points: ValueLike | None = None,
            fc2_zero_points: ValueLike | None = None,
            fc3_zero_points: ValueLike | None = None,
            router_weights: ValueLike | None = None,
            fc1_global_scale: ValueLike | None = None,
            fc2_global_scale: ValueLike | None = None,
            fc1_act_scale: ValueLike | None = None,
            fc2_act_scale: ValueLike | None = None,
            fc1_act_block_scale: ValueLike | None = None,
            fc2_act_block_scale: ValueLike | None = None,
            accuracy_level: SupportsIndex = 0,
            activation_alpha: SupportsFloat = 1.0,
            activation_beta: SupportsFloat = 0.0,
            activation_type: str = "relu",
            block_size: SupportsIndex | None = None,
            expert_weight_bits: SupportsIndex = 4,
            fc1_expert_weight_bits: SupportsIndex | None = None,
            fc2_expert_weight_bits: SupportsIndex | None = None,
            fc3_expert_weight_bits: SupportsIndex | None = None,
            k: SupportsIndex = 1,
            normalize_routing_weights: SupportsIndex = 0,
            quant_type: str = "int",
            swiglu_fusion: SupportsIndex = 0,
            swiglu_limit: SupportsFloat | None = None,
            swiglu_limit_after_activation: SupportsIndex = 0,
            use_sparse_mixer: SupportsIndex = 0,
            weights_prepacked: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            router_probs: ValueLike = ...,
            fc1_experts_weights: ValueLike = ...,
            fc1_scales: ValueLike | None = ...,
            fc1_experts_bias: ValueLike | None = ...,
            fc2_experts_weights: ValueLike = ...,
            fc2_scales: ValueLike | None = ...,
            fc2_experts_bias: ValueLike | None = ...,
            fc3_experts_weights: ValueLike | None = ...,
            fc3_scales: ValueLike | None = ...,
            fc3_experts_bias: ValueLike | None = ...,
            fc1_zero_points: ValueLike | None = ...,
            fc2_zero_points: ValueLike | None = ...,
            fc3_zero_points: ValueLike | None = ...,
            router_weights: ValueLike | None = ...,
            fc1_global_scale: ValueLike | None = ...,
            fc2_global_scale: ValueLike | None = ...,
            fc1_act_scale: ValueLike | None = ...,
            fc2_act_scale: ValueLike | None = ...,
            fc1_act_block_scale: ValueLike | None = ...,
            fc2_act_block_scale: ValueLike | None = ...,
            accuracy_level: SupportsIndex | None = ...,
            activation_alpha: SupportsFloat | None = ...,
            activation_beta: SupportsFloat | None = ...,
            activation_type: str | None = ...,
            block_size: SupportsIndex | None = ...,
            expert_weight_bits: SupportsIndex | None = ...,
            fc1_expert_weight_bits: SupportsIndex | None = ...,
            fc2_expert_weight_bits: SupportsIndex | None = ...,
            fc3_expert_weight_bits: SupportsIndex | None = ...,
            k: SupportsIndex | None = ...,
            normalize_routing_weights: SupportsIndex | None = ...,
            quant_type: str | None = ...,
            swiglu_fusion: SupportsIndex | None = ...,
            swiglu_limit: SupportsFloat | None = ...,
            swiglu_limit_after_activation: SupportsIndex | None = ...,
            use_sparse_mixer: SupportsIndex | None = ...,
            weights_prepacked: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QMoE: ...


@final
class QOrderedAttention(CustomOp, schema=schemas.QOrderedAttention):
    """onnxruntime's QOrderedAttention, in the domain com.microsoft.

    Inputs:
        input: Q
        scale_input: S
        scale_Q_gemm: S
        scale_K_gemm: S
        scale_V_gemm: S
        Q_weight: Q
        K_weight: Q
        V_weight: Q
        scale_Q_weight: S
        scale_K_weight: S
        scale_V_weight: S
        Q_bias: S
        K_bias: S
        V_bias: S
        scale_QKT_gemm: S, optional
        scale_QKT_softmax: S, optional
        scale_values_gemm: S
        mask_index: G, optional
        past: Q, optional
        attention_bias: S, optional

    Attributes:
        num_heads: int
        order_input: int
        order_output: int
        order_weight: int
        qkv_hidden_sizes: ints, optional
        unidirectional: int = 0

    Outputs:
        output: Q

    Types:
        Q: int8
        S: float32
        G: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "scale_input",
        "scale_Q_gemm",
        "scale_K_gemm",
        "scale_V_gemm",
        "Q_weight",
        "K_weight",
        "V_weight",
        "scale_Q_weight",
        "scale_K_weight",
        "scale_V_weight",
        "Q_bias",
        "K_bias",
        "V_bias",
        "scale_QKT_gemm",
        "scale_QKT_softmax",
        "scale_values_gemm",
        "mask_index",
        "past",
        "attention_bias",
    )

    input = Operand(0)
    scale_input = Operand(1)
    scale_Q_gemm = Operand(2)
    scale_K_gemm = Operand(3)
    scale_V_gemm = Operand(4)
    Q_weight = Operand(5)
    K_weight = Operand(6)
    V_weight = Operand(7)
    scale_Q_weight = Operand(8)
    scale_K_weight = Operand(9)
    scale_V_weight = Operand(10)
    Q_bias = Operand(11)
    K_bias = Operand(12)
    V_bias = Operand(13)
    scale_QKT_gemm = OptionalOperand(14)
    scale_QKT_softmax = OptionalOperand(15)
    scale_values_gemm = Operand(16)
    mask_index = OptionalOperand(17)
    past = OptionalOperand(18)
    attention_bias = OptionalOperand(19)
    num_heads: Attribute[int] = Attribute("num_heads")
    order_input: Attribute[int] = Attribute("order_input")
    order_output: Attribute[int] = Attribute("order_output")
    order_weight: Attribute[int] = Attribute("order_weight")
    qkv_hidden_sizes: Attribute[tuple[int, ...] | None] = Attribute("qkv_hidden_sizes")
    unidirectional: Attribute[int] = Attribute("unidirectional")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            scale_input: ValueLike,
            scale_Q_gemm: ValueLike,
            scale_K_gemm: ValueLike,
            scale_V_gemm: ValueLike,
            Q_weight: ValueLike,
            K_weight: ValueLike,
            V_weight: ValueLike,
            scale_Q_weight: ValueLike,
            scale_K_weight: ValueLike,
            scale_V_weight: ValueLike,
            Q_bias: ValueLike,
            K_bias: ValueLike,
            V_bias: ValueLike,
            scale_QKT_gemm: ValueLike | None = None,
            scale_QKT_softmax: ValueLike | None = None,
            *,
            scale_values_gemm: ValueLike,
            mask_index: ValueLike | None = None,
            past: ValueLike | None = None,
            attention_bias: ValueLike | None = None,
            num_heads: SupportsIndex,
            order_input: SupportsIndex,
            order_output: SupportsIndex,
            order_weight: SupportsIndex,
            qkv_hidden_sizes: Iterable[SupportsIndex] | None = None,
            unidirectional: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            scale_input: ValueLike = ...,
            scale_Q_gemm: ValueLike = ...,
            scale_K_gemm: ValueLike = ...,
            scale_V_gemm: ValueLike = ...,
            Q_weight: ValueLike = ...,
            K_weight: ValueLike = ...,
            V_weight: ValueLike = ...,
            scale_Q_weight: ValueLike = ...,
            scale_K_weight: ValueLike = ...,
            scale_V_weight: ValueLike = ...,
            Q_bias: ValueLike = ...,
            K_bias: ValueLike = ...,
            V_bias: ValueLike = ...,
            scale_QKT_gemm: ValueLike | None = ...,
            scale_QKT_softmax: ValueLike | None = ...,
            scale_values_gemm: ValueLike = ...,
            mask_index: ValueLike | None = ...,
            past: ValueLike | None = ...,
            attention_bias: ValueLike | None = ...,
            num_heads: SupportsIndex = ...,
            order_input: SupportsIndex = ...,
            order_output: SupportsIndex = ...,
            order_weight: SupportsIndex = ...,
            qkv_hidden_sizes: Iterable[SupportsIndex] | None = ...,
            unidirectional: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QOrderedAttention: ...


@final
class QOrderedGelu(CustomOp, schema=schemas.QOrderedGelu):
    """onnxruntime's QOrderedGelu, in the domain com.microsoft.

    Inputs:
        X: Q
        scale_X: S
        scale_Y: S

    Attributes:
        order_X: int, optional
        order_Y: int, optional

    Outputs:
        Y: Q

    Types:
        Q: int8
        S: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "scale_X", "scale_Y")

    X = Operand(0)
    scale_X = Operand(1)
    scale_Y = Operand(2)
    order_X: Attribute[int | None] = Attribute("order_X")
    order_Y: Attribute[int | None] = Attribute("order_Y")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale_X: ValueLike,
            scale_Y: ValueLike,
            *,
            order_X: SupportsIndex | None = None,
            order_Y: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale_X: ValueLike = ...,
            scale_Y: ValueLike = ...,
            order_X: SupportsIndex | None = ...,
            order_Y: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QOrderedGelu: ...


@final
class QOrderedLayerNormalization(CustomOp, schema=schemas.QOrderedLayerNormalization):
    """onnxruntime's QOrderedLayerNormalization, in the domain com.microsoft.

    Inputs:
        X: Q
        scale_X: S
        scale: F
        B: F, optional
        scale_Y: S

    Attributes:
        axis: int = -1
        epsilon: float = 1e-05
        order_X: int = 1
        order_Y: int = 1

    Outputs:
        Y: Q

    Types:
        F: float16, float32
        S: float32
        Q: int8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "scale_X", "scale", "B", "scale_Y")

    X = Operand(0)
    scale_X = Operand(1)
    scale = Operand(2)
    B = OptionalOperand(3)
    scale_Y = Operand(4)
    axis: Attribute[int] = Attribute("axis")
    epsilon: Attribute[float] = Attribute("epsilon")
    order_X: Attribute[int] = Attribute("order_X")
    order_Y: Attribute[int] = Attribute("order_Y")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale_X: ValueLike,
            scale: ValueLike,
            B: ValueLike | None = None,
            *,
            scale_Y: ValueLike,
            axis: SupportsIndex = -1,
            epsilon: SupportsFloat = 1e-05,
            order_X: SupportsIndex = 1,
            order_Y: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale_X: ValueLike = ...,
            scale: ValueLike = ...,
            B: ValueLike | None = ...,
            scale_Y: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            order_X: SupportsIndex | None = ...,
            order_Y: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QOrderedLayerNormalization: ...


@final
class QOrderedLongformerAttention(CustomOp, schema=schemas.QOrderedLongformerAttention):
    """onnxruntime's QOrderedLongformerAttention, in the domain com.microsoft.

    Inputs:
        input: Q
        scale_input: S
        weight: Q
        scale_weight: S
        bias: S
        scale_bias: S
        scale_qkv_gemm: S
        mask: F
        global_weight: Q
        scale_global_weight: S
        global_bias: S
        scale_global_gemm: S
        global_: G
        scale_output: S

    Attributes:
        num_heads: int
        order_global_weight: int
        order_input: int
        order_output: int
        order_weight: int
        window: int

    Outputs:
        output: Q

    Types:
        Q: int8
        S: float32
        G: int32
        F: float16

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "scale_input",
        "weight",
        "scale_weight",
        "bias",
        "scale_bias",
        "scale_qkv_gemm",
        "mask",
        "global_weight",
        "scale_global_weight",
        "global_bias",
        "scale_global_gemm",
        "global_",
        "scale_output",
    )

    input = Operand(0)
    scale_input = Operand(1)
    weight = Operand(2)
    scale_weight = Operand(3)
    bias = Operand(4)
    scale_bias = Operand(5)
    scale_qkv_gemm = Operand(6)
    mask = Operand(7)
    global_weight = Operand(8)
    scale_global_weight = Operand(9)
    global_bias = Operand(10)
    scale_global_gemm = Operand(11)
    global_ = Operand(12)
    scale_output = Operand(13)
    num_heads: Attribute[int] = Attribute("num_heads")
    order_global_weight: Attribute[int] = Attribute("order_global_weight")
    order_input: Attribute[int] = Attribute("order_input")
    order_output: Attribute[int] = Attribute("order_output")
    order_weight: Attribute[int] = Attribute("order_weight")
    window: Attribute[int] = Attribute("window")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            scale_input: ValueLike,
            weight: ValueLike,
            scale_weight: ValueLike,
            bias: ValueLike,
            scale_bias: ValueLike,
            scale_qkv_gemm: ValueLike,
            mask: ValueLike,
            global_weight: ValueLike,
            scale_global_weight: ValueLike,
            global_bias: ValueLike,
            scale_global_gemm: ValueLike,
            global_: ValueLike,
            scale_output: ValueLike,
            *,
            num_heads: SupportsIndex,
            order_global_weight: SupportsIndex,
            order_input: SupportsIndex,
            order_output: SupportsIndex,
            order_weight: SupportsIndex,
            window: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            scale_input: ValueLike = ...,
            weight: ValueLike = ...,
            scale_weight: ValueLike = ...,
            bias: ValueLike = ...,
            scale_bias: ValueLike = ...,
            scale_qkv_gemm: ValueLike = ...,
            mask: ValueLike = ...,
            global_weight: ValueLike = ...,
            scale_global_weight: ValueLike = ...,
            global_bias: ValueLike = ...,
            scale_global_gemm: ValueLike = ...,
            global_: ValueLike = ...,
            scale_output: ValueLike = ...,
            num_heads: SupportsIndex = ...,
            order_global_weight: SupportsIndex = ...,
            order_input: SupportsIndex = ...,
            order_output: SupportsIndex = ...,
            order_weight: SupportsIndex = ...,
            window: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QOrderedLongformerAttention: ...


@final
class QOrderedMatMul(CustomOp, schema=schemas.QOrderedMatMul):
    """onnxruntime's QOrderedMatMul, in the domain com.microsoft.

    Inputs:
        A: Q
        scale_A: S
        B: Q
        scale_B: S
        scale_Y: S
        bias: S, optional
        C: Q, optional
        scale_C: S, optional

    Attributes:
        order_A: int
        order_B: int
        order_Y: int

    Outputs:
        Y: Q

    Types:
        Q: int8
        S: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "scale_A", "B", "scale_B", "scale_Y", "bias", "C", "scale_C")

    A = Operand(0)
    scale_A = Operand(1)
    B = Operand(2)
    scale_B = Operand(3)
    scale_Y = Operand(4)
    bias = OptionalOperand(5)
    C = OptionalOperand(6)
    scale_C = OptionalOperand(7)
    order_A: Attribute[int] = Attribute("order_A")
    order_B: Attribute[int] = Attribute("order_B")
    order_Y: Attribute[int] = Attribute("order_Y")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            scale_A: ValueLike,
            B: ValueLike,
            scale_B: ValueLike,
            scale_Y: ValueLike,
            bias: ValueLike | None = None,
            C: ValueLike | None = None,
            scale_C: ValueLike | None = None,
            *,
            order_A: SupportsIndex,
            order_B: SupportsIndex,
            order_Y: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            scale_A: ValueLike = ...,
            B: ValueLike = ...,
            scale_B: ValueLike = ...,
            scale_Y: ValueLike = ...,
            bias: ValueLike | None = ...,
            C: ValueLike | None = ...,
            scale_C: ValueLike | None = ...,
            order_A: SupportsIndex = ...,
            order_B: SupportsIndex = ...,
            order_Y: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QOrderedMatMul: ...


@final
class QuantizeBFP(CustomOp, schema=schemas.QuantizeBFP):
    """onnxruntime's QuantizeBFP, in the domain com.microsoft.

    Inputs:
        x: T1

    Attributes:
        bfp_type: int
        block_dim: int = -1

    Outputs:
        y: T2
        shape: T3
        strides: T3

    Types:
        T1: bfloat16, float16, float32
        T2: uint8
        T3: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("x",)

    x = Operand(0)
    bfp_type: Attribute[int] = Attribute("bfp_type")
    block_dim: Attribute[int] = Attribute("block_dim")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            *,
            bfp_type: SupportsIndex,
            block_dim: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            bfp_type: SupportsIndex = ...,
            block_dim: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QuantizeBFP: ...


@final
class QuantizeLinear(CustomOp, schema=schemas.QuantizeLinear):
    """onnxruntime's QuantizeLinear, in the domain com.microsoft.

    Inputs:
        x: T1
        y_scale: T1
        y_zero_point: T2, optional

    Attributes:
        axis: int, optional

    Outputs:
        y: T2

    Types:
        T1: float16, float32
        T2: int16, int4, int8, uint16, uint4, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("x", "y_scale", "y_zero_point")

    x = Operand(0)
    y_scale = Operand(1)
    y_zero_point = OptionalOperand(2)
    axis: Attribute[int | None] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            y_scale: ValueLike,
            y_zero_point: ValueLike | None = None,
            *,
            axis: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QuantizeLinear: ...


@final
class QuantizeWithOrder(CustomOp, schema=schemas.QuantizeWithOrder):
    """onnxruntime's QuantizeWithOrder, in the domain com.microsoft.

    Inputs:
        input: F
        scale_input: S

    Attributes:
        order_input: int
        order_output: int

    Outputs:
        output: Q

    Types:
        Q: int8
        F: float16, float32
        S: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "scale_input")

    input = Operand(0)
    scale_input = Operand(1)
    order_input: Attribute[int] = Attribute("order_input")
    order_output: Attribute[int] = Attribute("order_output")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            scale_input: ValueLike,
            *,
            order_input: SupportsIndex,
            order_output: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            scale_input: ValueLike = ...,
            order_input: SupportsIndex = ...,
            order_output: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QuantizeWithOrder: ...


@final
class QuickGelu(CustomOp, schema=schemas.QuickGelu):
    """onnxruntime's QuickGelu, in the domain com.microsoft.

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.702

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            alpha: SupportsFloat = 1.702,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> QuickGelu: ...


@final
class RMSNormRotary(CustomOp, schema=schemas.RMSNormRotary):
    """onnxruntime's RMSNormRotary, in the domain com.microsoft.

    Inputs:
        X: T
        scale: F
        position_ids: I
        cosine: TCos
        sine: TCos
        prefill_numerics: TI, optional

    Attributes:
        rotary_embedding_dim: int
        epsilon: float = 1e-06
        flatten_batch: int = 0
        input_start: int = 0
        input_width: int = 0
        output_fp16: int = 0
        use_fp32_arithmetic: int = 1

    Outputs:
        Y: TOut
        normalized_fp32: F, optional

    Types:
        T: bfloat16, float16
        TCos: bfloat16, float32
        TOut: bfloat16, float16
        F: float32
        I: int64
        TI: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "scale", "position_ids", "cosine", "sine", "prefill_numerics")

    X = Operand(0)
    scale = Operand(1)
    position_ids = Operand(2)
    cosine = Operand(3)
    sine = Operand(4)
    prefill_numerics = OptionalOperand(5)
    rotary_embedding_dim: Attribute[int] = Attribute("rotary_embedding_dim")
    epsilon: Attribute[float] = Attribute("epsilon")
    flatten_batch: Attribute[int] = Attribute("flatten_batch")
    input_start: Attribute[int] = Attribute("input_start")
    input_width: Attribute[int] = Attribute("input_width")
    output_fp16: Attribute[int] = Attribute("output_fp16")
    use_fp32_arithmetic: Attribute[int] = Attribute("use_fp32_arithmetic")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale: ValueLike,
            position_ids: ValueLike,
            cosine: ValueLike,
            sine: ValueLike,
            prefill_numerics: ValueLike | None = None,
            *,
            rotary_embedding_dim: SupportsIndex,
            epsilon: SupportsFloat = 1e-06,
            flatten_batch: SupportsIndex = 0,
            input_start: SupportsIndex = 0,
            input_width: SupportsIndex = 0,
            output_fp16: SupportsIndex = 0,
            use_fp32_arithmetic: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale: ValueLike = ...,
            position_ids: ValueLike = ...,
            cosine: ValueLike = ...,
            sine: ValueLike = ...,
            prefill_numerics: ValueLike | None = ...,
            rotary_embedding_dim: SupportsIndex = ...,
            epsilon: SupportsFloat | None = ...,
            flatten_batch: SupportsIndex | None = ...,
            input_start: SupportsIndex | None = ...,
            input_width: SupportsIndex | None = ...,
            output_fp16: SupportsIndex | None = ...,
            use_fp32_arithmetic: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> RMSNormRotary: ...


@final
class Range(CustomOp, schema=schemas.Range):
    """onnxruntime's Range, in the domain com.microsoft.

    Inputs:
        start: T
        limit: T
        delta: T, optional

    Outputs:
        Y: T

    Types:
        T: float32, float64, int16, int32, int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("start", "limit", "delta")

    start = Operand(0)
    limit = Operand(1)
    delta = OptionalOperand(2)

    if TYPE_CHECKING:

        def __init__(
            self,
            start: ValueLike,
            limit: ValueLike,
            delta: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            start: ValueLike = ...,
            limit: ValueLike = ...,
            delta: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Range: ...


@final
class ReduceSumInteger(CustomOp, schema=schemas.ReduceSumInteger):
    """onnxruntime's ReduceSumInteger, in the domain com.microsoft.

    Inputs:
        data: T1

    Attributes:
        axes: ints
        keepdims: int

    Outputs:
        reduced: T2

    Types:
        T1: int8, uint8
        T2: int32, uint32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("data",)

    data = Operand(0)
    axes: Attribute[tuple[int, ...]] = Attribute("axes")
    keepdims: Attribute[int] = Attribute("keepdims")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            *,
            axes: Iterable[SupportsIndex],
            keepdims: SupportsIndex,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: Iterable[SupportsIndex] = ...,
            keepdims: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ReduceSumInteger: ...


@final
class RelativePositionBias(CustomOp, schema=schemas.RelativePositionBias):
    """onnxruntime's RelativePositionBias, in the domain com.microsoft.

    Inputs:
        bias_table: T
        query_length: U
        key_length: U

    Attributes:
        max_distance: int
        is_bidirectional: int = 0

    Outputs:
        output: T

    Types:
        T: float16, float32
        U: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("bias_table", "query_length", "key_length")

    bias_table = Operand(0)
    query_length = Operand(1)
    key_length = Operand(2)
    max_distance: Attribute[int] = Attribute("max_distance")
    is_bidirectional: Attribute[int] = Attribute("is_bidirectional")

    if TYPE_CHECKING:

        def __init__(
            self,
            bias_table: ValueLike,
            query_length: ValueLike,
            key_length: ValueLike,
            *,
            max_distance: SupportsIndex,
            is_bidirectional: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            bias_table: ValueLike = ...,
            query_length: ValueLike = ...,
            key_length: ValueLike = ...,
            max_distance: SupportsIndex = ...,
            is_bidirectional: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> RelativePositionBias: ...


@final
class RemovePadding(CustomOp, schema=schemas.RemovePadding):
    """onnxruntime's RemovePadding, in the domain com.microsoft.

    Inputs:
        input: T
        sequence_token_count: M

    Outputs:
        output: T
        token_offset: M
        cumulated_seq_len: M
        max_seq_len: M

    Types:
        T: float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "sequence_token_count")

    input = Operand(0)
    sequence_token_count = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            sequence_token_count: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            sequence_token_count: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> RemovePadding: ...


@final
class RestorePadding(CustomOp, schema=schemas.RestorePadding):
    """onnxruntime's RestorePadding, in the domain com.microsoft.

    Inputs:
        input: T
        token_offset: M

    Outputs:
        output: T

    Types:
        T: float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "token_offset")

    input = Operand(0)
    token_offset = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            token_offset: ValueLike,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            token_offset: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> RestorePadding: ...


@final
class Rfft(CustomOp, schema=schemas.Rfft):
    """onnxruntime's Rfft, in the domain com.microsoft.

    Inputs:
        X: T

    Attributes:
        normalized: int = 0
        onesided: int = 1
        signal_ndim: int = 1

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    normalized: Attribute[int] = Attribute("normalized")
    onesided: Attribute[int] = Attribute("onesided")
    signal_ndim: Attribute[int] = Attribute("signal_ndim")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            normalized: SupportsIndex = 0,
            onesided: SupportsIndex = 1,
            signal_ndim: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            normalized: SupportsIndex | None = ...,
            onesided: SupportsIndex | None = ...,
            signal_ndim: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Rfft: ...


@final
class RotaryEmbedding(CustomOp, schema=schemas.RotaryEmbedding):
    """onnxruntime's RotaryEmbedding, in the domain com.microsoft.

    Inputs:
        input: T
        position_ids: M
        cos_cache: T
        sin_cache: T

    Attributes:
        interleaved: int, optional
        is_packed_batching: int, optional
        num_heads: int, optional
        rotary_embedding_dim: int, optional
        scale: float, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32
        M: int64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "position_ids", "cos_cache", "sin_cache")

    input = Operand(0)
    position_ids = Operand(1)
    cos_cache = Operand(2)
    sin_cache = Operand(3)
    interleaved: Attribute[int | None] = Attribute("interleaved")
    is_packed_batching: Attribute[int | None] = Attribute("is_packed_batching")
    num_heads: Attribute[int | None] = Attribute("num_heads")
    rotary_embedding_dim: Attribute[int | None] = Attribute("rotary_embedding_dim")
    scale: Attribute[float | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            position_ids: ValueLike,
            cos_cache: ValueLike,
            sin_cache: ValueLike,
            *,
            interleaved: SupportsIndex | None = None,
            is_packed_batching: SupportsIndex | None = None,
            num_heads: SupportsIndex | None = None,
            rotary_embedding_dim: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            position_ids: ValueLike = ...,
            cos_cache: ValueLike = ...,
            sin_cache: ValueLike = ...,
            interleaved: SupportsIndex | None = ...,
            is_packed_batching: SupportsIndex | None = ...,
            num_heads: SupportsIndex | None = ...,
            rotary_embedding_dim: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> RotaryEmbedding: ...


@final
class RouterGateUpProj(CustomOp, schema=schemas.RouterGateUpProj):
    """onnxruntime's RouterGateUpProj, in the domain com.microsoft.

    Inputs:
        X: T
        W: T

    Attributes:
        router_size: int
        activation: string = 'swiglu'
        activation_alpha: float = 1.0
        activation_beta: float = 0.0
        limit: float = 0.0

    Outputs:
        router: T
        activated: T

    Types:
        T: bfloat16, float16

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "W")

    X = Operand(0)
    W = Operand(1)
    router_size: Attribute[int] = Attribute("router_size")
    activation: Attribute[str] = Attribute("activation")
    activation_alpha: Attribute[float] = Attribute("activation_alpha")
    activation_beta: Attribute[float] = Attribute("activation_beta")
    limit: Attribute[float] = Attribute("limit")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            *,
            router_size: SupportsIndex,
            activation: str = "swiglu",
            activation_alpha: SupportsFloat = 1.0,
            activation_beta: SupportsFloat = 0.0,
            limit: SupportsFloat = 0.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            router_size: SupportsIndex = ...,
            activation: str | None = ...,
            activation_alpha: SupportsFloat | None = ...,
            activation_beta: SupportsFloat | None = ...,
            limit: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> RouterGateUpProj: ...


@final
class SampleOp(CustomOp, schema=schemas.SampleOp):
    """onnxruntime's SampleOp, in the domain com.microsoft.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64, int32, int64, uint32, uint64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, outputs: Results | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SampleOp: ...


@final
class Sampling(CustomOp, schema=schemas.Sampling):
    """onnxruntime's Sampling, in the domain com.microsoft.

    Inputs:
        input_ids: I
        max_length: I
        min_length: I, optional
        repetition_penalty: T, optional
        vocab_mask: I, optional
        prefix_vocab_mask: I, optional
        attention_mask: I, optional
        presence_mask: I, optional
        seed: I, optional

    Attributes:
        decoder: graph
        eos_token_id: int
        pad_token_id: int
        custom: int = 0
        decoder_start_token_id: int = -1
        encoder: graph, optional
        filter_value: float = -1e+20
        init_decoder: graph, optional
        min_tokens_to_keep: int = 0
        model_type: int = 0
        no_repeat_ngram_size: int = 0
        presence_penalty: float = 0.0
        temperature: float = 1.0
        top_p: float = 0.0
        vocab_size: int = -1

    Outputs:
        sequences: I
        filtered_logits: T, optional

    Types:
        T: float32
        I: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "max_length",
        "min_length",
        "repetition_penalty",
        "vocab_mask",
        "prefix_vocab_mask",
        "attention_mask",
        "presence_mask",
        "seed",
    )

    input_ids = Operand(0)
    max_length = Operand(1)
    min_length = OptionalOperand(2)
    repetition_penalty = OptionalOperand(3)
    vocab_mask = OptionalOperand(4)
    prefix_vocab_mask = OptionalOperand(5)
    attention_mask = OptionalOperand(6)
    presence_mask = OptionalOperand(7)
    seed = OptionalOperand(8)
    decoder: Attribute[Graph] = Attribute("decoder")
    eos_token_id: Attribute[int] = Attribute("eos_token_id")
    pad_token_id: Attribute[int] = Attribute("pad_token_id")
    custom: Attribute[int] = Attribute("custom")
    decoder_start_token_id: Attribute[int] = Attribute("decoder_start_token_id")
    encoder: Attribute[Graph | None] = Attribute("encoder")
    filter_value: Attribute[float] = Attribute("filter_value")
    init_decoder: Attribute[Graph | None] = Attribute("init_decoder")
    min_tokens_to_keep: Attribute[int] = Attribute("min_tokens_to_keep")
    model_type: Attribute[int] = Attribute("model_type")
    no_repeat_ngram_size: Attribute[int] = Attribute("no_repeat_ngram_size")
    presence_penalty: Attribute[float] = Attribute("presence_penalty")
    temperature: Attribute[float] = Attribute("temperature")
    top_p: Attribute[float] = Attribute("top_p")
    vocab_size: Attribute[int] = Attribute("vocab_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            max_length: ValueLike,
            min_length: ValueLike | None = None,
            repetition_penalty: ValueLike | None = None,
            vocab_mask: ValueLike | None = None,
            prefix_vocab_mask: ValueLike | None = None,
            attention_mask: ValueLike | None = None,
            presence_mask: ValueLike | None = None,
            seed: ValueLike | None = None,
            *,
            decoder: BodyLike,
            eos_token_id: SupportsIndex,
            pad_token_id: SupportsIndex,
            custom: SupportsIndex = 0,
            decoder_start_token_id: SupportsIndex = -1,
            encoder: BodyLike | None = None,
            filter_value: SupportsFloat = -1e20,
            init_decoder: BodyLike | None = None,
            min_tokens_to_keep: SupportsIndex = 0,
            model_type: SupportsIndex = 0,
            no_repeat_ngram_size: SupportsIndex = 0,
            presence_penalty: SupportsFloat = 0.0,
            temperature: SupportsFloat = 1.0,
            top_p: SupportsFloat = 0.0,
            vocab_size: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            max_length: ValueLike = ...,
            min_length: ValueLike | None = ...,
            repetition_penalty: ValueLike | None = ...,
            vocab_mask: ValueLike | None = ...,
            prefix_vocab_mask: ValueLike | None = ...,
            attention_mask: ValueLike | None = ...,
            presence_mask: ValueLike | None = ...,
            seed: ValueLike | None = ...,
            decoder: BodyLike = ...,
            eos_token_id: SupportsIndex = ...,
            pad_token_id: SupportsIndex = ...,
            custom: SupportsIndex | None = ...,
            decoder_start_token_id: SupportsIndex | None = ...,
            encoder: BodyLike | None = ...,
            filter_value: SupportsFloat | None = ...,
            init_decoder: BodyLike | None = ...,
            min_tokens_to_keep: SupportsIndex | None = ...,
            model_type: SupportsIndex | None = ...,
            no_repeat_ngram_size: SupportsIndex | None = ...,
            presence_penalty: SupportsFloat | None = ...,
            temperature: SupportsFloat | None = ...,
            top_p: SupportsFloat | None = ...,
            vocab_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Sampling: ...


@final
class ScaledSiLU(CustomOp, schema=schemas.ScaledSiLU):
    """onnxruntime's ScaledSiLU, in the domain com.microsoft.

    Inputs:
        X: T
        scale: M, optional

    Attributes:
        alpha: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32
        M: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "scale")

    X = Operand(0)
    scale = OptionalOperand(1)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale: ValueLike | None = None,
            *,
            alpha: SupportsFloat = 1.0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale: ValueLike | None = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> ScaledSiLU: ...


@final
class SkipGroupNorm(CustomOp, schema=schemas.SkipGroupNorm):
    """onnxruntime's SkipGroupNorm, in the domain com.microsoft.

    Inputs:
        X: T
        gamma: M
        beta: M
        skip: T
        bias: T, optional

    Attributes:
        activation: int
        groups: int
        channels_last: int = 1
        epsilon: float = 1e-05

    Outputs:
        Y: T
        S: T, optional

    Types:
        T: float16, float32
        M: float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "gamma", "beta", "skip", "bias")

    X = Operand(0)
    gamma = Operand(1)
    beta = Operand(2)
    skip = Operand(3)
    bias = OptionalOperand(4)
    activation: Attribute[int] = Attribute("activation")
    groups: Attribute[int] = Attribute("groups")
    channels_last: Attribute[int] = Attribute("channels_last")
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            gamma: ValueLike,
            beta: ValueLike,
            skip: ValueLike,
            bias: ValueLike | None = None,
            *,
            activation: SupportsIndex,
            groups: SupportsIndex,
            channels_last: SupportsIndex = 1,
            epsilon: SupportsFloat = 1e-05,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            gamma: ValueLike = ...,
            beta: ValueLike = ...,
            skip: ValueLike = ...,
            bias: ValueLike | None = ...,
            activation: SupportsIndex = ...,
            groups: SupportsIndex = ...,
            channels_last: SupportsIndex | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SkipGroupNorm: ...


@final
class SkipLayerNormalization(CustomOp, schema=schemas.SkipLayerNormalization):
    """onnxruntime's SkipLayerNormalization, in the domain com.microsoft.

    Inputs:
        input: T
        skip: T
        gamma: T
        beta: T, optional
        bias: T, optional

    Attributes:
        epsilon: float = 1e-12

    Outputs:
        output: T
        mean: U, optional
        inv_std_var: U, optional
        input_skip_bias_sum: T, optional

    Types:
        T: bfloat16, float16, float32
        U: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "skip", "gamma", "beta", "bias")

    input = Operand(0)
    skip = Operand(1)
    gamma = Operand(2)
    beta = OptionalOperand(3)
    bias = OptionalOperand(4)
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            skip: ValueLike,
            gamma: ValueLike,
            beta: ValueLike | None = None,
            bias: ValueLike | None = None,
            *,
            epsilon: SupportsFloat = 1e-12,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            skip: ValueLike = ...,
            gamma: ValueLike = ...,
            beta: ValueLike | None = ...,
            bias: ValueLike | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SkipLayerNormalization: ...


@final
class SkipSimplifiedLayerNormalization(CustomOp, schema=schemas.SkipSimplifiedLayerNormalization):
    """onnxruntime's SkipSimplifiedLayerNormalization, in the domain com.microsoft.

    Inputs:
        input: T
        skip: T
        gamma: T
        bias: T, optional

    Attributes:
        epsilon: float = 1e-12

    Outputs:
        output: T
        mean: U, optional
        inv_std_var: U, optional
        input_skip_bias_sum: T, optional

    Types:
        T: bfloat16, float16, float32
        U: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input", "skip", "gamma", "bias")

    input = Operand(0)
    skip = Operand(1)
    gamma = Operand(2)
    bias = OptionalOperand(3)
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            skip: ValueLike,
            gamma: ValueLike,
            bias: ValueLike | None = None,
            *,
            epsilon: SupportsFloat = 1e-12,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            skip: ValueLike = ...,
            gamma: ValueLike = ...,
            bias: ValueLike | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SkipSimplifiedLayerNormalization: ...


@final
class Snpe(CustomOp, schema=schemas.Snpe):
    """onnxruntime's Snpe, in the domain com.microsoft.

    Inputs:
        inputs_: T, any number

    Attributes:
        DLC: string
        notes: string, optional
        snpe_version: string, optional
        target_device: string, optional

    Outputs:
        outputs_: T, any number

    Types:
        T: float32, uint16, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("inputs_",)

    inputs_ = Operands(0)
    DLC: Attribute[str] = Attribute("DLC")
    notes: Attribute[str | None] = Attribute("notes")
    snpe_version: Attribute[str | None] = Attribute("snpe_version")
    target_device: Attribute[str | None] = Attribute("target_device")

    if TYPE_CHECKING:

        def __init__(
            self,
            *inputs_: ValueLike,
            DLC: str,
            notes: str | None = None,
            snpe_version: str | None = None,
            target_device: str | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            inputs_: Iterable[ValueLike] = ...,
            DLC: str = ...,
            notes: str | None = ...,
            snpe_version: str | None = ...,
            target_device: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Snpe: ...


@final
class SparseAttention(CustomOp, schema=schemas.SparseAttention):
    """onnxruntime's SparseAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        past_key: T
        past_value: T
        block_row_indices: M
        block_col_indices: M
        total_sequence_length: M
        key_total_sequence_lengths: M
        cos_cache: T, optional
        sin_cache: T, optional

    Attributes:
        kv_num_heads: int
        num_heads: int
        sparse_block_size: int
        do_rotary: int, optional
        rotary_interleaved: int, optional
        scale: float, optional

    Outputs:
        output: T
        present_key: T
        present_value: T

    Types:
        T: bfloat16, float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "past_key",
        "past_value",
        "block_row_indices",
        "block_col_indices",
        "total_sequence_length",
        "key_total_sequence_lengths",
        "cos_cache",
        "sin_cache",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    past_key = Operand(3)
    past_value = Operand(4)
    block_row_indices = Operand(5)
    block_col_indices = Operand(6)
    total_sequence_length = Operand(7)
    key_total_sequence_lengths = Operand(8)
    cos_cache = OptionalOperand(9)
    sin_cache = OptionalOperand(10)
    kv_num_heads: Attribute[int] = Attribute("kv_num_heads")
    num_heads: Attribute[int] = Attribute("num_heads")
    sparse_block_size: Attribute[int] = Attribute("sparse_block_size")
    do_rotary: Attribute[int | None] = Attribute("do_rotary")
    rotary_interleaved: Attribute[int | None] = Attribute("rotary_interleaved")
    scale: Attribute[float | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            *,
            past_key: ValueLike,
            past_value: ValueLike,
            block_row_indices: ValueLike,
            block_col_indices: ValueLike,
            total_sequence_length: ValueLike,
            key_total_sequence_lengths: ValueLike,
            cos_cache: ValueLike | None = None,
            sin_cache: ValueLike | None = None,
            kv_num_heads: SupportsIndex,
            num_heads: SupportsIndex,
            sparse_block_size: SupportsIndex,
            do_rotary: SupportsIndex | None = None,
            rotary_interleaved: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            past_key: ValueLike = ...,
            past_value: ValueLike = ...,
            block_row_indices: ValueLike = ...,
            block_col_indices: ValueLike = ...,
            total_sequence_length: ValueLike = ...,
            key_total_sequence_lengths: ValueLike = ...,
            cos_cache: ValueLike | None = ...,
            sin_cache: ValueLike | None = ...,
            kv_num_heads: SupportsIndex = ...,
            num_heads: SupportsIndex = ...,
            sparse_block_size: SupportsIndex = ...,
            do_rotary: SupportsIndex | None = ...,
            rotary_interleaved: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SparseAttention: ...


@final
class SparseAttentionIndexer(CustomOp, schema=schemas.SparseAttentionIndexer):
    """onnxruntime's SparseAttentionIndexer, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        query_norm_weight: T
        key_norm_weight: T
        cos_cache: T
        sin_cache: T
        mask: TB, optional
        past_key: T
        gate: T, optional
        position_bias: T, optional
        head_weights: T, optional
        position_ids: I, optional
        past_sequence_length: M, optional
        past_proj_buffer: T, optional

    Attributes:
        compress_ratio: int
        policy_mode: string
        epsilon: float = 1e-06
        head_weight_scale: float, optional
        index_topk: int, optional
        scale: float, optional
        token_budget: int, optional

    Outputs:
        selected_indices: M
        present_key: T
        present_proj_buffer: T, optional

    Types:
        T: bfloat16, float16, float32
        TB: int64
        I: int64
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "query_norm_weight",
        "key_norm_weight",
        "cos_cache",
        "sin_cache",
        "mask",
        "past_key",
        "gate",
        "position_bias",
        "head_weights",
        "position_ids",
        "past_sequence_length",
        "past_proj_buffer",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    query_norm_weight = Operand(2)
    key_norm_weight = Operand(3)
    cos_cache = Operand(4)
    sin_cache = Operand(5)
    mask = OptionalOperand(6)
    past_key = Operand(7)
    gate = OptionalOperand(8)
    position_bias = OptionalOperand(9)
    head_weights = OptionalOperand(10)
    position_ids = OptionalOperand(11)
    past_sequence_length = OptionalOperand(12)
    past_proj_buffer = OptionalOperand(13)
    compress_ratio: Attribute[int] = Attribute("compress_ratio")
    policy_mode: Attribute[str] = Attribute("policy_mode")
    epsilon: Attribute[float] = Attribute("epsilon")
    head_weight_scale: Attribute[float | None] = Attribute("head_weight_scale")
    index_topk: Attribute[int | None] = Attribute("index_topk")
    scale: Attribute[float | None] = Attribute("scale")
    token_budget: Attribute[int | None] = Attribute("token_budget")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            *,
            query_norm_weight: ValueLike,
            key_norm_weight: ValueLike,
            cos_cache: ValueLike,
            sin_cache: ValueLike,
            mask: ValueLike | None = None,
            past_key: ValueLike,
            gate: ValueLike | None = None,
            position_bias: ValueLike | None = None,
            head_weights: ValueLike | None = None,
            position_ids: ValueLike | None = None,
            past_sequence_length: ValueLike | None = None,
            past_proj_buffer: ValueLike | None = None,
            compress_ratio: SupportsIndex,
            policy_mode: str,
            epsilon: SupportsFloat = 1e-06,
            head_weight_scale: SupportsFloat | None = None,
            index_topk: SupportsIndex | None = None,
            scale: SupportsFloat | None = None,
            token_budget: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            query_norm_weight: ValueLike = ...,
            key_norm_weight: ValueLike = ...,
            cos_cache: ValueLike = ...,
            sin_cache: ValueLike = ...,
            mask: ValueLike | None = ...,
            past_key: ValueLike = ...,
            gate: ValueLike | None = ...,
            position_bias: ValueLike | None = ...,
            head_weights: ValueLike | None = ...,
            position_ids: ValueLike | None = ...,
            past_sequence_length: ValueLike | None = ...,
            past_proj_buffer: ValueLike | None = ...,
            compress_ratio: SupportsIndex = ...,
            policy_mode: str = ...,
            epsilon: SupportsFloat | None = ...,
            head_weight_scale: SupportsFloat | None = ...,
            index_topk: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            token_budget: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SparseAttentionIndexer: ...


@final
class SparsePagedAttention(CustomOp, schema=schemas.SparsePagedAttention):
    """onnxruntime's SparsePagedAttention, in the domain com.microsoft.

    Inputs:
        query: T
        key: T, optional
        value: T, optional
        key_cache: T_CACHE
        value_cache: T_CACHE
        cumulative_sequence_length: S
        past_seqlens: S
        block_table: S
        slot_mapping: S, optional
        selected_indices: S
        selected_counts: S
        auxiliary_key: T, optional
        auxiliary_value: T, optional
        auxiliary_lengths: S, optional
        cos_cache: T, optional
        sin_cache: T, optional
        head_sink: T, optional
        q_norm_weight: T, optional
        k_norm_weight: T, optional
        k_scale: T_KV_SCALE, optional
        v_scale: T_KV_SCALE, optional
        attention_metadata: S, optional

    Attributes:
        kv_num_heads: int
        num_heads: int
        attention_mode: string = 'selected_only'
        auxiliary_cache_layout: string = 'contiguous'
        auxiliary_kv_shared: int = 0
        do_rotary: int = 0
        is_causal: int = 1
        k_quant_type: string = 'NONE'
        local_window_size: int = -1
        qk_norm_epsilon: float = 1e-06
        rotary_interleaved: int = 0
        rotary_offset: int = 0
        scale: float, optional
        selected_kv_source: string = 'main'
        softcap: float, optional
        v_quant_type: string = 'NONE'

    Outputs:
        output: T
        key_cache_out: T_CACHE, optional
        value_cache_out: T_CACHE, optional

    Types:
        T: bfloat16, float16
        T_CACHE: bfloat16, float16, int8
        T_KV_SCALE: float32
        S: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "query",
        "key",
        "value",
        "key_cache",
        "value_cache",
        "cumulative_sequence_length",
        "past_seqlens",
        "block_table",
        "slot_mapping",
        "selected_indices",
        "selected_counts",
        "auxiliary_key",
        "auxiliary_value",
        "auxiliary_lengths",
        "cos_cache",
        "sin_cache",
        "head_sink",
        "q_norm_weight",
        "k_norm_weight",
        "k_scale",
        "v_scale",
        "attention_metadata",
    )

    query = Operand(0)
    key = OptionalOperand(1)
    value = OptionalOperand(2)
    key_cache = Operand(3)
    value_cache = Operand(4)
    cumulative_sequence_length = Operand(5)
    past_seqlens = Operand(6)
    block_table = Operand(7)
    slot_mapping = OptionalOperand(8)
    selected_indices = Operand(9)
    selected_counts = Operand(10)
    auxiliary_key = OptionalOperand(11)
    auxiliary_value = OptionalOperand(12)
    auxiliary_lengths = OptionalOperand(13)
    cos_cache = OptionalOperand(14)
    sin_cache = OptionalOperand(15)
    head_sink = OptionalOperand(16)
    q_norm_weight = OptionalOperand(17)
    k_norm_weight = OptionalOperand(18)
    k_scale = OptionalOperand(19)
    v_scale = OptionalOperand(20)
    attention_metadata = OptionalOperand(21)
    kv_num_heads: Attribute[int] = Attribute("kv_num_heads")
    num_heads: Attribute[int] = Attribute("num_heads")
    attention_mode: Attribute[str] = Attribute("attention_mode")
    auxiliary_cache_layout: Attribute[str] = Attribute("auxiliary_cache_layout")
    auxiliary_kv_shared: Attribute[int] = Attribute("auxiliary_kv_shared")
    do_rotary: Attribute[int] = Attribute("do_rotary")
    is_causal: Attribute[int] = Attribute("is_causal")
    k_quant_type: Attribute[str] = Attribute("k_quant_type")
    local_window_size: Attribute[int] = Attribute("local_window_size")
    qk_norm_epsilon: Attribute[float] = Attribute("qk_norm_epsilon")
    rotary_interleaved: Attribute[int] = Attribute("rotary_interleaved")
    rotary_offset: Attribute[int] = Attribute("rotary_offset")
    scale: Attribute[float | None] = Attribute("scale")
    selected_kv_source: Attribute[str] = Attribute("selected_kv_source")
    softcap: Attribute[float | None] = Attribute("softcap")
    v_quant_type: Attribute[str] = Attribute("v_quant_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            query: ValueLike,
            key: ValueLike | None = None,
            value: ValueLike | None = None,
            *,
            key_cache: ValueLike,
            value_cache: ValueLike,
            cumulative_sequence_length: ValueLike,
            past_seqlens: ValueLike,
            block_table: ValueLike,
            slot_mapping: ValueLike | None = None,
            selected_indices: ValueLike,
            selected_counts: ValueLike,
            auxiliary_key: ValueLike | None = None,
            auxiliary_value: ValueLike | None = None,
            auxiliary_lengths: ValueLike | None = None,
            cos_cache: ValueLike | None = None,
            sin_cache: ValueLike | None = None,
            head_sink: ValueLike | None = None,
            q_norm_weight: ValueLike | None = None,
            k_norm_weight: ValueLike | None = None,
            k_scale: ValueLike | None = None,
            v_scale: ValueLike | None = None,
            attention_metadata: ValueLike | None = None,
            kv_num_heads: SupportsIndex,
            num_heads: SupportsIndex,
            attention_mode: str = "selected_only",
            auxiliary_cache_layout: str = "contiguous",
            auxiliary_kv_shared: SupportsIndex = 0,
            do_rotary: SupportsIndex = 0,
            is_causal: SupportsIndex = 1,
            k_quant_type: str = "NONE",
            local_window_size: SupportsIndex = -1,
            qk_norm_epsilon: SupportsFloat = 1e-06,
            rotary_interleaved: SupportsIndex = 0,
            rotary_offset: SupportsIndex = 0,
            scale: SupportsFloat | None = None,
            selected_kv_source: str = "main",
            softcap: SupportsFloat | None = None,
            v_quant_type: str = "NONE",
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            query: ValueLike = ...,
            key: ValueLike | None = ...,
            value: ValueLike | None = ...,
            key_cache: ValueLike = ...,
            value_cache: ValueLike = ...,
            cumulative_sequence_length: ValueLike = ...,
            past_seqlens: ValueLike = ...,
            block_table: ValueLike = ...,
            slot_mapping: ValueLike | None = ...,
            selected_indices: ValueLike = ...,
            selected_counts: ValueLike = ...,
            auxiliary_key: ValueLike | None = ...,
            auxiliary_value: ValueLike | None = ...,
            auxiliary_lengths: ValueLike | None = ...,
            cos_cache: ValueLike | None = ...,
            sin_cache: ValueLike | None = ...,
            head_sink: ValueLike | None = ...,
            q_norm_weight: ValueLike | None = ...,
            k_norm_weight: ValueLike | None = ...,
            k_scale: ValueLike | None = ...,
            v_scale: ValueLike | None = ...,
            attention_metadata: ValueLike | None = ...,
            kv_num_heads: SupportsIndex = ...,
            num_heads: SupportsIndex = ...,
            attention_mode: str | None = ...,
            auxiliary_cache_layout: str | None = ...,
            auxiliary_kv_shared: SupportsIndex | None = ...,
            do_rotary: SupportsIndex | None = ...,
            is_causal: SupportsIndex | None = ...,
            k_quant_type: str | None = ...,
            local_window_size: SupportsIndex | None = ...,
            qk_norm_epsilon: SupportsFloat | None = ...,
            rotary_interleaved: SupportsIndex | None = ...,
            rotary_offset: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            selected_kv_source: str | None = ...,
            softcap: SupportsFloat | None = ...,
            v_quant_type: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SparsePagedAttention: ...


@final
class SparseToDenseMatMul(CustomOp, schema=schemas.SparseToDenseMatMul):
    """onnxruntime's SparseToDenseMatMul, in the domain com.microsoft.

    Inputs:
        A: T
        B: T1

    Attributes:
        alpha: float = 1.0
        transA: int = 0
        transB: int = 0

    Outputs:
        Y: T1

    Types:
        T: float32, float64, int32, int64, uint32, uint64
        T1: float32, float64, int32, int64, uint32, uint64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    alpha: Attribute[float] = Attribute("alpha")
    transA: Attribute[int] = Attribute("transA")
    transB: Attribute[int] = Attribute("transB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            alpha: SupportsFloat = 1.0,
            transA: SupportsIndex = 0,
            transB: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            transA: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SparseToDenseMatMul: ...


@final
class SpeculativePrefixCommit(CustomOp, schema=schemas.SpeculativePrefixCommit):
    """onnxruntime's SpeculativePrefixCommit, in the domain com.microsoft.

    Inputs:
        next_tokens: I64
        input_ids: I64
        status: I32
        ctl: I64
        ctx_commit: I64
        prefixes: I64
        ptrs: I64

    Attributes:
        head_rows: int = 8

    Outputs:
        head_c: I32
        updated_ctl: I64
        updated_ctx_commit: I64

    Types:
        I64: int64
        I32: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("next_tokens", "input_ids", "status", "ctl", "ctx_commit", "prefixes", "ptrs")

    next_tokens = Operand(0)
    input_ids = Operand(1)
    status = Operand(2)
    ctl = Operand(3)
    ctx_commit = Operand(4)
    prefixes = Operand(5)
    ptrs = Operand(6)
    head_rows: Attribute[int] = Attribute("head_rows")

    if TYPE_CHECKING:

        def __init__(
            self,
            next_tokens: ValueLike,
            input_ids: ValueLike,
            status: ValueLike,
            ctl: ValueLike,
            ctx_commit: ValueLike,
            prefixes: ValueLike,
            ptrs: ValueLike,
            *,
            head_rows: SupportsIndex = 8,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            next_tokens: ValueLike = ...,
            input_ids: ValueLike = ...,
            status: ValueLike = ...,
            ctl: ValueLike = ...,
            ctx_commit: ValueLike = ...,
            prefixes: ValueLike = ...,
            ptrs: ValueLike = ...,
            head_rows: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SpeculativePrefixCommit: ...


@final
class SwiGLU(CustomOp, schema=schemas.SwiGLU):
    """onnxruntime's SwiGLU, in the domain com.microsoft.

    Inputs:
        gate: T
        up: T, optional

    Attributes:
        activation_alpha: float = 1.0
        activation_beta: float = 0.0
        limit: float = 0.0
        round_activation: int = 0

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("gate", "up")

    gate = Operand(0)
    up = OptionalOperand(1)
    activation_alpha: Attribute[float] = Attribute("activation_alpha")
    activation_beta: Attribute[float] = Attribute("activation_beta")
    limit: Attribute[float] = Attribute("limit")
    round_activation: Attribute[int] = Attribute("round_activation")

    if TYPE_CHECKING:

        def __init__(
            self,
            gate: ValueLike,
            up: ValueLike | None = None,
            *,
            activation_alpha: SupportsFloat = 1.0,
            activation_beta: SupportsFloat = 0.0,
            limit: SupportsFloat = 0.0,
            round_activation: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            gate: ValueLike = ...,
            up: ValueLike | None = ...,
            activation_alpha: SupportsFloat | None = ...,
            activation_beta: SupportsFloat | None = ...,
            limit: SupportsFloat | None = ...,
            round_activation: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> SwiGLU: ...


@final
class Tokenizer(CustomOp, schema=schemas.Tokenizer):
    """onnxruntime's Tokenizer, in the domain com.microsoft.

    Inputs:
        X: T

    Attributes:
        mark: int
        mincharnum: int
        pad_value: string
        separators: strings, optional
        tokenexp: string, optional

    Outputs:
        Y: T

    Types:
        T: string

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    mark: Attribute[int] = Attribute("mark")
    mincharnum: Attribute[int] = Attribute("mincharnum")
    pad_value: Attribute[str] = Attribute("pad_value")
    separators: Attribute[tuple[str, ...] | None] = Attribute("separators")
    tokenexp: Attribute[str | None] = Attribute("tokenexp")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            mark: SupportsIndex,
            mincharnum: SupportsIndex,
            pad_value: str,
            separators: Iterable[str] | None = None,
            tokenexp: str | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            mark: SupportsIndex = ...,
            mincharnum: SupportsIndex = ...,
            pad_value: str = ...,
            separators: Iterable[str] | None = ...,
            tokenexp: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Tokenizer: ...


@final
class TorchEmbedding(CustomOp, schema=schemas.TorchEmbedding):
    """onnxruntime's TorchEmbedding, in the domain com.microsoft.

    Inputs:
        weight: T
        indices: int64
        padding_idx: int64, optional
        scale_grad_by_freq: bool, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("weight", "indices", "padding_idx", "scale_grad_by_freq")

    weight = Operand(0)
    indices = Operand(1)
    padding_idx = OptionalOperand(2)
    scale_grad_by_freq = OptionalOperand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            weight: ValueLike,
            indices: ValueLike,
            padding_idx: ValueLike | None = None,
            scale_grad_by_freq: ValueLike | None = None,
            *,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            weight: ValueLike = ...,
            indices: ValueLike = ...,
            padding_idx: ValueLike | None = ...,
            scale_grad_by_freq: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> TorchEmbedding: ...


@final
class TransposeMatMul(CustomOp, schema=schemas.TransposeMatMul):
    """onnxruntime's TransposeMatMul, in the domain com.microsoft.

    Inputs:
        A: T
        B: T

    Attributes:
        alpha: float = 1.0
        transA: int = 0
        transB: int = 0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    alpha: Attribute[float] = Attribute("alpha")
    transA: Attribute[int] = Attribute("transA")
    transB: Attribute[int] = Attribute("transB")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            alpha: SupportsFloat = 1.0,
            transA: SupportsIndex = 0,
            transB: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            transA: SupportsIndex | None = ...,
            transB: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> TransposeMatMul: ...


@final
class Trilu(CustomOp, schema=schemas.Trilu):
    """onnxruntime's Trilu, in the domain com.microsoft.

    Inputs:
        X: T
        k: int64, optional

    Attributes:
        upper: int = 1

    Outputs:
        Y: T

    Types:
        T: bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("X", "k")

    X = Operand(0)
    k = OptionalOperand(1)
    upper: Attribute[int] = Attribute("upper")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            k: ValueLike | None = None,
            *,
            upper: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            k: ValueLike | None = ...,
            upper: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Trilu: ...


@final
class UnfoldTensor(CustomOp, schema=schemas.UnfoldTensor):
    """onnxruntime's UnfoldTensor, in the domain com.microsoft.

    Inputs:
        input: T

    Attributes:
        size: int
        dim: int = -1
        step: int = 1

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    size: Attribute[int] = Attribute("size")
    dim: Attribute[int] = Attribute("dim")
    step: Attribute[int] = Attribute("step")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            size: SupportsIndex,
            dim: SupportsIndex = -1,
            step: SupportsIndex = 1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            size: SupportsIndex = ...,
            dim: SupportsIndex | None = ...,
            step: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> UnfoldTensor: ...


@final
class Unique(CustomOp, schema=schemas.Unique):
    """onnxruntime's Unique, in the domain com.microsoft.

    Inputs:
        x: T

    Outputs:
        y: T
        idx: int64
        counts: int64

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("x",)

    x = Operand(0)

    if TYPE_CHECKING:

        def __init__(
            self, x: ValueLike, *, outputs: Results | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> Unique: ...


@final
class VarlenCausalConvWithState(CustomOp, schema=schemas.VarlenCausalConvWithState):
    """onnxruntime's VarlenCausalConvWithState, in the domain com.microsoft.

    Inputs:
        input: T
        weight: T
        cumulative_sequence_length: M
        bias: T, optional
        initial_state: T
        capture_count: M, optional
        kernel_delta: T, optional
        previous_mask: T, optional

    Attributes:
        activation: string = 'none'
        delta_offset: int = 0
        dilation: int = 1
        group_size: int = 1
        state_update_capacity: int = 0

    Outputs:
        output: T
        final_state: T
        state_update: T, optional

    Types:
        T: bfloat16, float16, float32
        M: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input",
        "weight",
        "cumulative_sequence_length",
        "bias",
        "initial_state",
        "capture_count",
        "kernel_delta",
        "previous_mask",
    )

    input = Operand(0)
    weight = Operand(1)
    cumulative_sequence_length = Operand(2)
    bias = OptionalOperand(3)
    initial_state = Operand(4)
    capture_count = OptionalOperand(5)
    kernel_delta = OptionalOperand(6)
    previous_mask = OptionalOperand(7)
    activation: Attribute[str] = Attribute("activation")
    delta_offset: Attribute[int] = Attribute("delta_offset")
    dilation: Attribute[int] = Attribute("dilation")
    group_size: Attribute[int] = Attribute("group_size")
    state_update_capacity: Attribute[int] = Attribute("state_update_capacity")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weight: ValueLike,
            cumulative_sequence_length: ValueLike,
            bias: ValueLike | None = None,
            *,
            initial_state: ValueLike,
            capture_count: ValueLike | None = None,
            kernel_delta: ValueLike | None = None,
            previous_mask: ValueLike | None = None,
            activation: str = "none",
            delta_offset: SupportsIndex = 0,
            dilation: SupportsIndex = 1,
            group_size: SupportsIndex = 1,
            state_update_capacity: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weight: ValueLike = ...,
            cumulative_sequence_length: ValueLike = ...,
            bias: ValueLike | None = ...,
            initial_state: ValueLike = ...,
            capture_count: ValueLike | None = ...,
            kernel_delta: ValueLike | None = ...,
            previous_mask: ValueLike | None = ...,
            activation: str | None = ...,
            delta_offset: SupportsIndex | None = ...,
            dilation: SupportsIndex | None = ...,
            group_size: SupportsIndex | None = ...,
            state_update_capacity: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> VarlenCausalConvWithState: ...


@final
class VarlenNGramHashMapping(CustomOp, schema=schemas.VarlenNGramHashMapping):
    """onnxruntime's VarlenNGramHashMapping, in the domain com.microsoft.

    Inputs:
        input_ids: M
        multipliers: M
        vocab_sizes: M
        cumulative_sequence_length: S
        past_ids: M, optional
        head_offsets: M, optional
        eos_token_id: M, optional
        segment_ids: int32, optional
        past_segment_ids: S, optional
        capture_count: S, optional

    Attributes:
        max_ngram_size: int
        n_head_per_ngram: int
        pad_id: int
        reset_on_eos: int = 0
        state_update_capacity: int = 0

    Outputs:
        hash_ids: M
        present_ids: M, optional
        present_segment_ids: S, optional
        state_update: M, optional

    Types:
        M: int32, int64
        S: int32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "multipliers",
        "vocab_sizes",
        "cumulative_sequence_length",
        "past_ids",
        "head_offsets",
        "eos_token_id",
        "segment_ids",
        "past_segment_ids",
        "capture_count",
    )

    input_ids = Operand(0)
    multipliers = Operand(1)
    vocab_sizes = Operand(2)
    cumulative_sequence_length = Operand(3)
    past_ids = OptionalOperand(4)
    head_offsets = OptionalOperand(5)
    eos_token_id = OptionalOperand(6)
    segment_ids = OptionalOperand(7)
    past_segment_ids = OptionalOperand(8)
    capture_count = OptionalOperand(9)
    max_ngram_size: Attribute[int] = Attribute("max_ngram_size")
    n_head_per_ngram: Attribute[int] = Attribute("n_head_per_ngram")
    pad_id: Attribute[int] = Attribute("pad_id")
    reset_on_eos: Attribute[int] = Attribute("reset_on_eos")
    state_update_capacity: Attribute[int] = Attribute("state_update_capacity")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            multipliers: ValueLike,
            vocab_sizes: ValueLike,
            cumulative_sequence_length: ValueLike,
            past_ids: ValueLike | None = None,
            head_offsets: ValueLike | None = None,
            eos_token_id: ValueLike | None = None,
            segment_ids: ValueLike | None = None,
            past_segment_ids: ValueLike | None = None,
            capture_count: ValueLike | None = None,
            *,
            max_ngram_size: SupportsIndex,
            n_head_per_ngram: SupportsIndex,
            pad_id: SupportsIndex,
            reset_on_eos: SupportsIndex = 0,
            state_update_capacity: SupportsIndex = 0,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            multipliers: ValueLike = ...,
            vocab_sizes: ValueLike = ...,
            cumulative_sequence_length: ValueLike = ...,
            past_ids: ValueLike | None = ...,
            head_offsets: ValueLike | None = ...,
            eos_token_id: ValueLike | None = ...,
            segment_ids: ValueLike | None = ...,
            past_segment_ids: ValueLike | None = ...,
            capture_count: ValueLike | None = ...,
            max_ngram_size: SupportsIndex = ...,
            n_head_per_ngram: SupportsIndex = ...,
            pad_id: SupportsIndex = ...,
            reset_on_eos: SupportsIndex | None = ...,
            state_update_capacity: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> VarlenNGramHashMapping: ...


@final
class WhisperBeamSearch(CustomOp, schema=schemas.WhisperBeamSearch):
    """onnxruntime's WhisperBeamSearch, in the domain com.microsoft.

    Inputs:
        input_ids: F
        max_length: I
        min_length: I, optional
        num_beams: I
        num_return_sequences: I
        length_penalty: T, optional
        repetition_penalty: T, optional
        vocab_mask: M, optional
        prefix_vocab_mask: M, optional
        attention_mask: I, optional
        decoder_input_ids: I, optional
        logits_processor: I, optional
        cross_qk_layer_head: I, optional
        extra_decoding_ids: I, optional
        temperature: T, optional

    Attributes:
        decoder: graph
        eos_token_id: int
        pad_token_id: int
        beginning_timestamp_token_id: int, optional
        decoder_output_cross_qk: int, optional
        decoder_start_token_id: int = -1
        early_stopping: int = 0
        encoder: graph, optional
        init_decoder: graph, optional
        model_type: int = 2
        no_repeat_ngram_size: int = 0
        no_speech_token_id: int, optional
        no_timestamps_token_id: int, optional
        start_of_lm_token_id: int, optional
        transcribe_token_id: int, optional
        translate_token_id: int, optional
        vocab_size: int = -1

    Outputs:
        sequences: I
        sequences_scores: T, optional
        scores: T, optional
        cross_qk: V, optional
        non_speech_probs: T, optional

    Types:
        T: float16, float32
        F: float16, float32, int32
        I: int32
        M: int32
        V: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = (
        "input_ids",
        "max_length",
        "min_length",
        "num_beams",
        "num_return_sequences",
        "length_penalty",
        "repetition_penalty",
        "vocab_mask",
        "prefix_vocab_mask",
        "attention_mask",
        "decoder_input_ids",
        "logits_processor",
        "cross_qk_layer_head",
        "extra_decoding_ids",
        "temperature",
    )

    input_ids = Operand(0)
    max_length = Operand(1)
    min_length = OptionalOperand(2)
    num_beams = Operand(3)
    num_return_sequences = Operand(4)
    length_penalty = OptionalOperand(5)
    repetition_penalty = OptionalOperand(6)
    vocab_mask = OptionalOperand(7)
    prefix_vocab_mask = OptionalOperand(8)
    attention_mask = OptionalOperand(9)
    decoder_input_ids = OptionalOperand(10)
    logits_processor = OptionalOperand(11)
    cross_qk_layer_head = OptionalOperand(12)
    extra_decoding_ids = OptionalOperand(13)
    temperature = OptionalOperand(14)
    decoder: Attribute[Graph] = Attribute("decoder")
    eos_token_id: Attribute[int] = Attribute("eos_token_id")
    pad_token_id: Attribute[int] = Attribute("pad_token_id")
    beginning_timestamp_token_id: Attribute[int | None] = Attribute("beginning_timestamp_token_id")
    decoder_output_cross_qk: Attribute[int | None] = Attribute("decoder_output_cross_qk")
    decoder_start_token_id: Attribute[int] = Attribute("decoder_start_token_id")
    early_stopping: Attribute[int] = Attribute("early_stopping")
    encoder: Attribute[Graph | None] = Attribute("encoder")
    init_decoder: Attribute[Graph | None] = Attribute("init_decoder")
    model_type: Attribute[int] = Attribute("model_type")
    no_repeat_ngram_size: Attribute[int] = Attribute("no_repeat_ngram_size")
    no_speech_token_id: Attribute[int | None] = Attribute("no_speech_token_id")
    no_timestamps_token_id: Attribute[int | None] = Attribute("no_timestamps_token_id")
    start_of_lm_token_id: Attribute[int | None] = Attribute("start_of_lm_token_id")
    transcribe_token_id: Attribute[int | None] = Attribute("transcribe_token_id")
    translate_token_id: Attribute[int | None] = Attribute("translate_token_id")
    vocab_size: Attribute[int] = Attribute("vocab_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_ids: ValueLike,
            max_length: ValueLike,
            min_length: ValueLike | None = None,
            *,
            num_beams: ValueLike,
            num_return_sequences: ValueLike,
            length_penalty: ValueLike | None = None,
            repetition_penalty: ValueLike | None = None,
            vocab_mask: ValueLike | None = None,
            prefix_vocab_mask: ValueLike | None = None,
            attention_mask: ValueLike | None = None,
            decoder_input_ids: ValueLike | None = None,
            logits_processor: ValueLike | None = None,
            cross_qk_layer_head: ValueLike | None = None,
            extra_decoding_ids: ValueLike | None = None,
            temperature: ValueLike | None = None,
            decoder: BodyLike,
            eos_token_id: SupportsIndex,
            pad_token_id: SupportsIndex,
            beginning_timestamp_token_id: SupportsIndex | None = None,
            decoder_output_cross_qk: SupportsIndex | None = None,
            decoder_start_token_id: SupportsIndex = -1,
            early_stopping: SupportsIndex = 0,
            encoder: BodyLike | None = None,
            init_decoder: BodyLike | None = None,
            model_type: SupportsIndex = 2,
            no_repeat_ngram_size: SupportsIndex = 0,
            no_speech_token_id: SupportsIndex | None = None,
            no_timestamps_token_id: SupportsIndex | None = None,
            start_of_lm_token_id: SupportsIndex | None = None,
            transcribe_token_id: SupportsIndex | None = None,
            translate_token_id: SupportsIndex | None = None,
            vocab_size: SupportsIndex = -1,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_ids: ValueLike = ...,
            max_length: ValueLike = ...,
            min_length: ValueLike | None = ...,
            num_beams: ValueLike = ...,
            num_return_sequences: ValueLike = ...,
            length_penalty: ValueLike | None = ...,
            repetition_penalty: ValueLike | None = ...,
            vocab_mask: ValueLike | None = ...,
            prefix_vocab_mask: ValueLike | None = ...,
            attention_mask: ValueLike | None = ...,
            decoder_input_ids: ValueLike | None = ...,
            logits_processor: ValueLike | None = ...,
            cross_qk_layer_head: ValueLike | None = ...,
            extra_decoding_ids: ValueLike | None = ...,
            temperature: ValueLike | None = ...,
            decoder: BodyLike = ...,
            eos_token_id: SupportsIndex = ...,
            pad_token_id: SupportsIndex = ...,
            beginning_timestamp_token_id: SupportsIndex | None = ...,
            decoder_output_cross_qk: SupportsIndex | None = ...,
            decoder_start_token_id: SupportsIndex | None = ...,
            early_stopping: SupportsIndex | None = ...,
            encoder: BodyLike | None = ...,
            init_decoder: BodyLike | None = ...,
            model_type: SupportsIndex | None = ...,
            no_repeat_ngram_size: SupportsIndex | None = ...,
            no_speech_token_id: SupportsIndex | None = ...,
            no_timestamps_token_id: SupportsIndex | None = ...,
            start_of_lm_token_id: SupportsIndex | None = ...,
            transcribe_token_id: SupportsIndex | None = ...,
            translate_token_id: SupportsIndex | None = ...,
            vocab_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> WhisperBeamSearch: ...


@final
class WordConvEmbedding(CustomOp, schema=schemas.WordConvEmbedding):
    """onnxruntime's WordConvEmbedding, in the domain com.microsoft.

    Inputs:
        Sequence: T
        W: T1
        B: T1
        C: T1

    Attributes:
        char_embedding_size: int, optional
        conv_window_size: int, optional
        embedding_size: int, optional

    Outputs:
        Y: T1

    Types:
        T: int32
        T1: float32

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md
    """

    __slots__ = ()
    __match_args__ = ("Sequence", "W", "B", "C")

    Sequence = Operand(0)
    W = Operand(1)
    B = Operand(2)
    C = Operand(3)
    char_embedding_size: Attribute[int | None] = Attribute("char_embedding_size")
    conv_window_size: Attribute[int | None] = Attribute("conv_window_size")
    embedding_size: Attribute[int | None] = Attribute("embedding_size")

    if TYPE_CHECKING:

        def __init__(
            self,
            Sequence: ValueLike,
            W: ValueLike,
            B: ValueLike,
            C: ValueLike,
            *,
            char_embedding_size: SupportsIndex | None = None,
            conv_window_size: SupportsIndex | None = None,
            embedding_size: SupportsIndex | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            Sequence: ValueLike = ...,
            W: ValueLike = ...,
            B: ValueLike = ...,
            C: ValueLike = ...,
            char_embedding_size: SupportsIndex | None = ...,
            conv_window_size: SupportsIndex | None = ...,
            embedding_size: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: Results | None = None,
            name: str | None = None,
        ) -> WordConvEmbedding: ...
