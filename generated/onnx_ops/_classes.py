# Written by onnx_ops_codegen. Do not edit: run `make generate`.
"""The operators. Their signatures are for editors and type checkers: `Op` does the work."""

# MaxUnpool has an input `I`.
# ruff: noqa: E741
# Each `copy` takes only its own operator's names.
# mypy: disable-error-code="override"
# pyright: reportIncompatibleMethodOverride=false

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, SupportsFloat, SupportsIndex, final

from onnx_typed._values.members import Attribute, Operand, Operands, OptionalOperand
from onnx_typed._values.operator import Op

from . import _schemas as schemas

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from onnx_messages.onnx import SparseTensorProto, TensorProto, TypeProto
    from onnx_typed._graph.graph import BodyLike, Branch, Graph
    from onnx_typed._values.value import ElementType, TensorLike, ValueLike


@final
class Abs(Op, schema=schemas.Abs):
    """The absolute value of each element.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Abs.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Abs: ...


@final
class Acos(Op, schema=schemas.Acos):
    """The angle whose cosine is each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 7, 22.
    https://onnx.ai/onnx/operators/onnx__Acos.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Acos: ...


@final
class Acosh(Op, schema=schemas.Acosh):
    """The inverse hyperbolic cosine of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 9, 22.
    https://onnx.ai/onnx/operators/onnx__Acosh.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Acosh: ...


@final
class Adagrad(Op, schema=schemas.Adagrad):
    """One step of the Adagrad optimizer.

    Inputs:
        R: T1
        T: T2
        inputs_: T3, any number

    Attributes:
        decay_factor: float = 0.0
        epsilon: float = 1e-06
        norm_coefficient: float = 0.0

    Outputs:
        outputs_: T3, any number

    Types:
        T1: float32, float64
        T2: int64
        T3: float32, float64

    Opsets of ai.onnx.preview.training: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adagrad.html
    """

    __slots__ = ()
    __match_args__ = ("R", "T", "inputs_")

    R = Operand(0)
    T = Operand(1)
    inputs_ = Operands(2)
    decay_factor: Attribute[float] = Attribute("decay_factor")
    epsilon: Attribute[float] = Attribute("epsilon")
    norm_coefficient: Attribute[float] = Attribute("norm_coefficient")

    if TYPE_CHECKING:

        def __init__(
            self,
            R: ValueLike,
            T: ValueLike,
            *inputs_: ValueLike,
            decay_factor: SupportsFloat = 0.0,
            epsilon: SupportsFloat = 1e-06,
            norm_coefficient: SupportsFloat = 0.0,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            R: ValueLike = ...,
            T: ValueLike = ...,
            inputs_: Iterable[ValueLike] = ...,
            decay_factor: SupportsFloat | None = ...,
            epsilon: SupportsFloat | None = ...,
            norm_coefficient: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Adagrad: ...


@final
class Adam(Op, schema=schemas.Adam):
    """One step of the Adam optimizer.

    Inputs:
        R: T1
        T: T2
        inputs_: T3, any number

    Attributes:
        alpha: float = 0.9
        beta: float = 0.999
        epsilon: float = 1e-06
        norm_coefficient: float = 0.0
        norm_coefficient_post: float = 0.0

    Outputs:
        outputs_: T3, any number

    Types:
        T1: float32, float64
        T2: int64
        T3: float32, float64

    Opsets of ai.onnx.preview.training: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adam.html
    """

    __slots__ = ()
    __match_args__ = ("R", "T", "inputs_")

    R = Operand(0)
    T = Operand(1)
    inputs_ = Operands(2)
    alpha: Attribute[float] = Attribute("alpha")
    beta: Attribute[float] = Attribute("beta")
    epsilon: Attribute[float] = Attribute("epsilon")
    norm_coefficient: Attribute[float] = Attribute("norm_coefficient")
    norm_coefficient_post: Attribute[float] = Attribute("norm_coefficient_post")

    if TYPE_CHECKING:

        def __init__(
            self,
            R: ValueLike,
            T: ValueLike,
            *inputs_: ValueLike,
            alpha: SupportsFloat = 0.9,
            beta: SupportsFloat = 0.999,
            epsilon: SupportsFloat = 1e-06,
            norm_coefficient: SupportsFloat = 0.0,
            norm_coefficient_post: SupportsFloat = 0.0,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            R: ValueLike = ...,
            T: ValueLike = ...,
            inputs_: Iterable[ValueLike] = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            epsilon: SupportsFloat | None = ...,
            norm_coefficient: SupportsFloat | None = ...,
            norm_coefficient_post: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Adam: ...


@final
class Add(Op, schema=schemas.Add):
    """A + B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 7, 13, 14.
    https://onnx.ai/onnx/operators/onnx__Add.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Add: ...


@final
class AffineGrid(Op, schema=schemas.AffineGrid):
    """The sampling grid of a batch of affine transforms, as `GridSample` takes it.

    Inputs:
        theta: T1
        size: T2

    Attributes:
        align_corners: flag = False

    Outputs:
        grid: T1

    Types:
        T1: bfloat16, float16, float32, float64
        T2: int64

    Opsets: 20.
    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    __slots__ = ()
    __match_args__ = ("theta", "size")

    theta = Operand(0)
    size = Operand(1)
    align_corners: Attribute[int] = Attribute("align_corners")

    if TYPE_CHECKING:

        def __init__(
            self,
            theta: ValueLike,
            size: ValueLike,
            *,
            align_corners: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            theta: ValueLike = ...,
            size: ValueLike = ...,
            align_corners: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> AffineGrid: ...


@final
class And(Op, schema=schemas.And):
    """A and B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bool
        T1: bool

    Opsets: 7.
    https://onnx.ai/onnx/operators/onnx__And.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> And: ...


@final
class ArgMax(Op, schema=schemas.ArgMax):
    """Where along an axis the largest element is.

    Inputs:
        data: T

    Attributes:
        axis: int = 0
        keepdims: flag = True
        select_last_index: flag = False

    Outputs:
        reduced: int64

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 1, 11, 12, 13.
    https://onnx.ai/onnx/operators/onnx__ArgMax.html
    """

    __slots__ = ()
    __match_args__ = ("data",)

    data = Operand(0)
    axis: Attribute[int] = Attribute("axis")
    keepdims: Attribute[int] = Attribute("keepdims")
    select_last_index: Attribute[int] = Attribute("select_last_index")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            *,
            axis: SupportsIndex = 0,
            keepdims: bool | int = True,
            select_last_index: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            keepdims: bool | int | None = ...,
            select_last_index: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ArgMax: ...


@final
class ArgMin(Op, schema=schemas.ArgMin):
    """Where along an axis the smallest element is.

    Inputs:
        data: T

    Attributes:
        axis: int = 0
        keepdims: flag = True
        select_last_index: flag = False

    Outputs:
        reduced: int64

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 1, 11, 12, 13.
    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    __match_args__ = ("data",)

    data = Operand(0)
    axis: Attribute[int] = Attribute("axis")
    keepdims: Attribute[int] = Attribute("keepdims")
    select_last_index: Attribute[int] = Attribute("select_last_index")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            *,
            axis: SupportsIndex = 0,
            keepdims: bool | int = True,
            select_last_index: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            keepdims: bool | int | None = ...,
            select_last_index: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ArgMin: ...


@final
class ArrayFeatureExtractor(Op, schema=schemas.ArrayFeatureExtractor):
    """Picks columns of the last axis by index.

    Inputs:
        X: T
        Y: int64

    Outputs:
        Z: T

    Types:
        T: float32, float64, int32, int64, string

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html
    """

    __slots__ = ()
    __match_args__ = ("X", "Y")

    X = Operand(0)
    Y = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, Y: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            Y: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ArrayFeatureExtractor: ...


@final
class Asin(Op, schema=schemas.Asin):
    """The angle whose sine is each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 7, 22.
    https://onnx.ai/onnx/operators/onnx__Asin.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Asin: ...


@final
class Asinh(Op, schema=schemas.Asinh):
    """The inverse hyperbolic sine of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 9, 22.
    https://onnx.ai/onnx/operators/onnx__Asinh.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Asinh: ...


@final
class Atan(Op, schema=schemas.Atan):
    """The angle whose tangent is each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 7, 22.
    https://onnx.ai/onnx/operators/onnx__Atan.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Atan: ...


@final
class Atanh(Op, schema=schemas.Atanh):
    """The inverse hyperbolic tangent of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 9, 22.
    https://onnx.ai/onnx/operators/onnx__Atanh.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Atanh: ...


@final
class Attention(Op, schema=schemas.Attention):
    """Scaled dot-product attention, with grouped heads, masks and a key-value cache.

    Inputs:
        Q: T1
        K: T1
        V: T2
        attn_mask: U, optional
        past_key: T1, optional
        past_value: T2, optional
        nonpad_kv_seqlen: int64, optional

    Attributes:
        is_causal: flag = False
        kv_num_heads: int, optional
        left_window_size: int = -1
        q_num_heads: int, optional
        qk_matmul_output_mode: int = 0
        right_window_size: int = -1
        scale: float, optional
        softcap: float = 0.0
        softmax_precision: element type, optional

    Outputs:
        Y: T1
        present_key: T1, optional
        present_value: T2, optional
        qk_matmul_output: T1, optional

    Types:
        T1: bfloat16, float16, float32, float64
        T2: bfloat16, float16, float32, float64
        U: bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8

    Opsets: 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    __match_args__ = ("Q", "K", "V", "attn_mask", "past_key", "past_value", "nonpad_kv_seqlen")

    Q = Operand(0)
    K = Operand(1)
    V = Operand(2)
    attn_mask = OptionalOperand(3)
    past_key = OptionalOperand(4)
    past_value = OptionalOperand(5)
    nonpad_kv_seqlen = OptionalOperand(6)
    is_causal: Attribute[int] = Attribute("is_causal")
    kv_num_heads: Attribute[int | None] = Attribute("kv_num_heads")
    left_window_size: Attribute[int] = Attribute("left_window_size")
    q_num_heads: Attribute[int | None] = Attribute("q_num_heads")
    qk_matmul_output_mode: Attribute[int] = Attribute("qk_matmul_output_mode")
    right_window_size: Attribute[int] = Attribute("right_window_size")
    scale: Attribute[float | None] = Attribute("scale")
    softcap: Attribute[float] = Attribute("softcap")
    softmax_precision: Attribute[int | None] = Attribute("softmax_precision")

    if TYPE_CHECKING:

        def __init__(
            self,
            Q: ValueLike,
            K: ValueLike,
            V: ValueLike,
            attn_mask: ValueLike | None = None,
            past_key: ValueLike | None = None,
            past_value: ValueLike | None = None,
            nonpad_kv_seqlen: ValueLike | None = None,
            *,
            is_causal: bool | int = False,
            kv_num_heads: SupportsIndex | None = None,
            left_window_size: SupportsIndex = -1,
            q_num_heads: SupportsIndex | None = None,
            qk_matmul_output_mode: SupportsIndex = 0,
            right_window_size: SupportsIndex = -1,
            scale: SupportsFloat | None = None,
            softcap: SupportsFloat = 0.0,
            softmax_precision: ElementType | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            Q: ValueLike = ...,
            K: ValueLike = ...,
            V: ValueLike = ...,
            attn_mask: ValueLike | None = ...,
            past_key: ValueLike | None = ...,
            past_value: ValueLike | None = ...,
            nonpad_kv_seqlen: ValueLike | None = ...,
            is_causal: bool | int | None = ...,
            kv_num_heads: SupportsIndex | None = ...,
            left_window_size: SupportsIndex | None = ...,
            q_num_heads: SupportsIndex | None = ...,
            qk_matmul_output_mode: SupportsIndex | None = ...,
            right_window_size: SupportsIndex | None = ...,
            scale: SupportsFloat | None = ...,
            softcap: SupportsFloat | None = ...,
            softmax_precision: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Attention: ...


@final
class AveragePool(Op, schema=schemas.AveragePool):
    """The mean of each sliding window.

    Inputs:
        X: T

    Attributes:
        kernel_shape: ints
        auto_pad: NOTSET | SAME_UPPER | SAME_LOWER | VALID = 'NOTSET'
        ceil_mode: flag = False
        count_include_pad: flag = False
        dilations: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 7, 10, 11, 19, 22.
    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    kernel_shape: Attribute[tuple[int, ...]] = Attribute("kernel_shape")
    auto_pad: Attribute[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = Attribute(
        "auto_pad"
    )
    ceil_mode: Attribute[int] = Attribute("ceil_mode")
    count_include_pad: Attribute[int] = Attribute("count_include_pad")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            kernel_shape: Iterable[SupportsIndex],
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] = "NOTSET",
            ceil_mode: bool | int = False,
            count_include_pad: bool | int = False,
            dilations: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            kernel_shape: Iterable[SupportsIndex] = ...,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = ...,
            ceil_mode: bool | int | None = ...,
            count_include_pad: bool | int | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> AveragePool: ...


@final
class BatchNormalization(Op, schema=schemas.BatchNormalization):
    """Standardizes each channel by a mean and a variance, then scales and shifts it.

    Inputs:
        X: T
        scale: T1
        B: T1
        input_mean: T2
        input_var: T2

    Attributes:
        epsilon: float = 1e-05
        momentum: float = 0.9
        training_mode: flag = False

    Outputs:
        Y: T
        running_mean: T2, optional
        running_var: T2, optional

    Types:
        T: bfloat16, float16, float32, float64
        T1: bfloat16, float16, float32, float64
        T2: bfloat16, float16, float32, float64

    Opsets: 7, 9, 14, 15.
    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    __match_args__ = ("X", "scale", "B", "input_mean", "input_var")

    X = Operand(0)
    scale = Operand(1)
    B = Operand(2)
    input_mean = Operand(3)
    input_var = Operand(4)
    epsilon: Attribute[float] = Attribute("epsilon")
    momentum: Attribute[float] = Attribute("momentum")
    training_mode: Attribute[int] = Attribute("training_mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale: ValueLike,
            B: ValueLike,
            input_mean: ValueLike,
            input_var: ValueLike,
            *,
            epsilon: SupportsFloat = 1e-05,
            momentum: SupportsFloat = 0.9,
            training_mode: bool | int = False,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale: ValueLike = ...,
            B: ValueLike = ...,
            input_mean: ValueLike = ...,
            input_var: ValueLike = ...,
            epsilon: SupportsFloat | None = ...,
            momentum: SupportsFloat | None = ...,
            training_mode: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> BatchNormalization: ...


@final
class Bernoulli(Op, schema=schemas.Bernoulli):
    """Draws 1 with the probability that each element gives, and otherwise 0.

    Inputs:
        input: T1

    Attributes:
        dtype: element type, optional
        seed: float, optional

    Outputs:
        output: T2

    Types:
        T1: bfloat16, float16, float32, float64
        T2: bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8

    Opsets: 15, 22.
    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    dtype: Attribute[int | None] = Attribute("dtype")
    seed: Attribute[float | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            dtype: ElementType | None = None,
            seed: SupportsFloat | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            dtype: ElementType | None = ...,
            seed: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Bernoulli: ...


@final
class Binarizer(Op, schema=schemas.Binarizer):
    """1 where an element is above a threshold, and 0 elsewhere.

    Inputs:
        X: T

    Attributes:
        threshold: float = 0.0

    Outputs:
        Y: T

    Types:
        T: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    threshold: Attribute[float] = Attribute("threshold")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, threshold: SupportsFloat = 0.0, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            threshold: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Binarizer: ...


@final
class BitCast(Op, schema=schemas.BitCast):
    """The same bits, read as another element type of equal width.

    Inputs:
        input: T1

    Attributes:
        to: element type

    Outputs:
        output: T2

    Types:
        T1: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, uint16, uint2, uint32, uint4, uint64, uint8
        T2: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 26.
    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    to: Attribute[int] = Attribute("to")

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, *, to: ElementType, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            to: ElementType = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> BitCast: ...


@final
class BitShift(Op, schema=schemas.BitShift):
    """Moves the bits of X left or right by Y places.

    Inputs:
        X: T
        Y: T

    Attributes:
        direction: LEFT | RIGHT

    Outputs:
        Z: T

    Types:
        T: int16, int32, int64, int8, uint16, uint32, uint64, uint8

    Opsets: 11, 28.
    https://onnx.ai/onnx/operators/onnx__BitShift.html
    """

    __slots__ = ()
    __match_args__ = ("X", "Y")

    X = Operand(0)
    Y = Operand(1)
    direction: Attribute[Literal["LEFT", "RIGHT"]] = Attribute("direction")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            Y: ValueLike,
            *,
            direction: Literal["LEFT", "RIGHT"],
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            Y: ValueLike = ...,
            direction: Literal["LEFT", "RIGHT"] = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> BitShift: ...


@final
class BitwiseAnd(Op, schema=schemas.BitwiseAnd):
    """A & B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: int16, int32, int64, int8, uint16, uint32, uint64, uint8

    Opsets: 18.
    https://onnx.ai/onnx/operators/onnx__BitwiseAnd.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> BitwiseAnd: ...


@final
class BitwiseNot(Op, schema=schemas.BitwiseNot):
    """Flips every bit.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: int16, int32, int64, int8, uint16, uint32, uint64, uint8

    Opsets: 18.
    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> BitwiseNot: ...


@final
class BitwiseOr(Op, schema=schemas.BitwiseOr):
    """A | B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: int16, int32, int64, int8, uint16, uint32, uint64, uint8

    Opsets: 18.
    https://onnx.ai/onnx/operators/onnx__BitwiseOr.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> BitwiseOr: ...


@final
class BitwiseXor(Op, schema=schemas.BitwiseXor):
    """A ^ B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: int16, int32, int64, int8, uint16, uint32, uint64, uint8

    Opsets: 18.
    https://onnx.ai/onnx/operators/onnx__BitwiseXor.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> BitwiseXor: ...


@final
class BlackmanWindow(Op, schema=schemas.BlackmanWindow):
    """A Blackman window of the given length.

    Inputs:
        size: T1

    Attributes:
        output_datatype: element type = 1
        periodic: flag = True

    Outputs:
        output: T2

    Types:
        T1: int32, int64
        T2: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 17.
    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
    """

    __slots__ = ()
    __match_args__ = ("size",)

    size = Operand(0)
    output_datatype: Attribute[int] = Attribute("output_datatype")
    periodic: Attribute[int] = Attribute("periodic")

    if TYPE_CHECKING:

        def __init__(
            self,
            size: ValueLike,
            *,
            output_datatype: ElementType = 1,
            periodic: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            size: ValueLike = ...,
            output_datatype: ElementType | None = ...,
            periodic: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> BlackmanWindow: ...


@final
class Cast(Op, schema=schemas.Cast):
    """Converts to the element type `to`.

    Inputs:
        input: T1

    Attributes:
        to: element type
        round_mode: up | down | nearest = 'up'
        saturate: flag = True

    Outputs:
        output: T2

    Types:
        T1: bfloat16, bool, float16, float32, float4e2m1, float64, float6e2m3, float6e3m2,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8
        T2: bfloat16, bool, float16, float32, float4e2m1, float64, float6e2m3, float6e3m2,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 6, 9, 13, 19, 21, 23, 24, 25, 28.
    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    to: Attribute[int] = Attribute("to")
    round_mode: Attribute[Literal["up", "down", "nearest"]] = Attribute("round_mode")
    saturate: Attribute[int] = Attribute("saturate")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            to: ElementType,
            round_mode: Literal["up", "down", "nearest"] = "up",
            saturate: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            to: ElementType = ...,
            round_mode: Literal["up", "down", "nearest"] | None = ...,
            saturate: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Cast: ...


@final
class CastLike(Op, schema=schemas.CastLike):
    """Converts to the element type that another tensor has.

    Inputs:
        input: T1
        target_type: T2

    Attributes:
        round_mode: up | down | nearest = 'up'
        saturate: flag = True

    Outputs:
        output: T2

    Types:
        T1: bfloat16, bool, float16, float32, float4e2m1, float64, float8e4m3fn, float8e4m3fnuz,
            float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2, int32, int4, int64, int8, string,
            uint16, uint2, uint32, uint4, uint64, uint8
        T2: bfloat16, bool, float16, float32, float4e2m1, float64, float8e4m3fn, float8e4m3fnuz,
            float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2, int32, int4, int64, int8, string,
            uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 15, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    __match_args__ = ("input", "target_type")

    input = Operand(0)
    target_type = Operand(1)
    round_mode: Attribute[Literal["up", "down", "nearest"]] = Attribute("round_mode")
    saturate: Attribute[int] = Attribute("saturate")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            target_type: ValueLike,
            *,
            round_mode: Literal["up", "down", "nearest"] = "up",
            saturate: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            target_type: ValueLike = ...,
            round_mode: Literal["up", "down", "nearest"] | None = ...,
            saturate: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> CastLike: ...


@final
class CastMap(Op, schema=schemas.CastMap):
    """A map with integer keys as a row, in the order of its keys.

    Inputs:
        X: T1

    Attributes:
        cast_to: TO_FLOAT | TO_STRING | TO_INT64 = 'TO_FLOAT'
        map_form: DENSE | SPARSE = 'DENSE'
        max_map: int = 1

    Outputs:
        Y: T2

    Types:
        T1: map(int64,float32), map(int64,string)
        T2: float32, int64, string

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    cast_to: Attribute[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]] = Attribute("cast_to")
    map_form: Attribute[Literal["DENSE", "SPARSE"]] = Attribute("map_form")
    max_map: Attribute[int] = Attribute("max_map")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            cast_to: Literal["TO_FLOAT", "TO_STRING", "TO_INT64"] = "TO_FLOAT",
            map_form: Literal["DENSE", "SPARSE"] = "DENSE",
            max_map: SupportsIndex = 1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            cast_to: Literal["TO_FLOAT", "TO_STRING", "TO_INT64"] | None = ...,
            map_form: Literal["DENSE", "SPARSE"] | None = ...,
            max_map: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> CastMap: ...


@final
class CategoryMapper(Op, schema=schemas.CategoryMapper):
    """Looks strings up as integers, or integers as strings.

    Inputs:
        X: T1

    Attributes:
        cats_int64s: ints, optional
        cats_strings: strings, optional
        default_int64: int = -1
        default_string: string = '_Unused'

    Outputs:
        Y: T2

    Types:
        T1: int64, string
        T2: int64, string

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    cats_int64s: Attribute[tuple[int, ...] | None] = Attribute("cats_int64s")
    cats_strings: Attribute[tuple[str, ...] | None] = Attribute("cats_strings")
    default_int64: Attribute[int] = Attribute("default_int64")
    default_string: Attribute[str] = Attribute("default_string")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            cats_int64s: Iterable[SupportsIndex] | None = None,
            cats_strings: Iterable[str] | None = None,
            default_int64: SupportsIndex = -1,
            default_string: str = "_Unused",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            cats_int64s: Iterable[SupportsIndex] | None = ...,
            cats_strings: Iterable[str] | None = ...,
            default_int64: SupportsIndex | None = ...,
            default_string: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> CategoryMapper: ...


@final
class CausalConvWithState(Op, schema=schemas.CausalConvWithState):
    """A depthwise convolution over past samples only, which carries state on.

    Inputs:
        input: T
        weight: T
        bias: T, optional
        past_state: T, optional

    Attributes:
        activation: none | silu | swish = 'none'
        dilation: int = 1

    Outputs:
        output: T
        present_state: T

    Types:
        T: bfloat16, float16, float32

    Opsets: 27, 29.
    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    __slots__ = ()
    __match_args__ = ("input", "weight", "bias", "past_state")

    input = Operand(0)
    weight = Operand(1)
    bias = OptionalOperand(2)
    past_state = OptionalOperand(3)
    activation: Attribute[Literal["none", "silu", "swish"]] = Attribute("activation")
    dilation: Attribute[int] = Attribute("dilation")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weight: ValueLike,
            bias: ValueLike | None = None,
            past_state: ValueLike | None = None,
            *,
            activation: Literal["none", "silu", "swish"] = "none",
            dilation: SupportsIndex = 1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weight: ValueLike = ...,
            bias: ValueLike | None = ...,
            past_state: ValueLike | None = ...,
            activation: Literal["none", "silu", "swish"] | None = ...,
            dilation: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> CausalConvWithState: ...


@final
class Ceil(Op, schema=schemas.Ceil):
    """Rounds each element up.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Ceil.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Ceil: ...


@final
class Celu(Op, schema=schemas.Celu):
    """x if it is positive, and otherwise alpha * (exp(x / alpha) - 1).

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 12, 28.
    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, alpha: SupportsFloat = 1.0, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Celu: ...


@final
class CenterCropPad(Op, schema=schemas.CenterCropPad):
    """Crops or pads about the centre, to reach a shape.

    Inputs:
        input_data: T
        shape: Tind

    Attributes:
        axes: ints, optional

    Outputs:
        output_data: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 18.
    https://onnx.ai/onnx/operators/onnx__CenterCropPad.html
    """

    __slots__ = ()
    __match_args__ = ("input_data", "shape")

    input_data = Operand(0)
    shape = Operand(1)
    axes: Attribute[tuple[int, ...] | None] = Attribute("axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_data: ValueLike,
            shape: ValueLike,
            *,
            axes: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_data: ValueLike = ...,
            shape: ValueLike = ...,
            axes: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> CenterCropPad: ...


@final
class Clip(Op, schema=schemas.Clip):
    """Keeps each element between `min` and `max`.

    Inputs:
        input: T
        min: T, optional
        max: T, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 6, 11, 12, 13.
    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    __match_args__ = ("input", "min", "max")

    input = Operand(0)
    min = OptionalOperand(1)
    max = OptionalOperand(2)

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            min: ValueLike | None = None,
            max: ValueLike | None = None,
            *,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            min: ValueLike | None = ...,
            max: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Clip: ...


@final
class Col2Im(Op, schema=schemas.Col2Im):
    """Adds sliding blocks, stored as columns, back into an image.

    Inputs:
        input: T
        image_shape: int64
        block_shape: int64

    Attributes:
        dilations: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 18.
    https://onnx.ai/onnx/operators/onnx__Col2Im.html
    """

    __slots__ = ()
    __match_args__ = ("input", "image_shape", "block_shape")

    input = Operand(0)
    image_shape = Operand(1)
    block_shape = Operand(2)
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            image_shape: ValueLike,
            block_shape: ValueLike,
            *,
            dilations: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            image_shape: ValueLike = ...,
            block_shape: ValueLike = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Col2Im: ...


@final
class Compress(Op, schema=schemas.Compress):
    """Keeps the slices where a condition is true.

    Inputs:
        input: T
        condition: T1

    Attributes:
        axis: int, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        T1: bool

    Opsets: 9, 11, 28.
    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    __slots__ = ()
    __match_args__ = ("input", "condition")

    input = Operand(0)
    condition = Operand(1)
    axis: Attribute[int | None] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            condition: ValueLike,
            *,
            axis: SupportsIndex | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            condition: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Compress: ...


@final
class Concat(Op, schema=schemas.Concat):
    """Joins tensors along an axis.

    Inputs:
        inputs_: T, any number

    Attributes:
        axis: int

    Outputs:
        concat_result: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 4, 11, 13.
    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    __match_args__ = ("inputs_",)

    inputs_ = Operands(0)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self, *inputs_: ValueLike, axis: SupportsIndex, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            inputs_: Iterable[ValueLike] = ...,
            axis: SupportsIndex = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Concat: ...


@final
class ConcatFromSequence(Op, schema=schemas.ConcatFromSequence):
    """Joins or stacks the tensors of a sequence.

    Inputs:
        input_sequence: S

    Attributes:
        axis: int
        new_axis: flag = False

    Outputs:
        concat_result: T

    Types:
        S: sequences
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    __slots__ = ()
    __match_args__ = ("input_sequence",)

    input_sequence = Operand(0)
    axis: Attribute[int] = Attribute("axis")
    new_axis: Attribute[int] = Attribute("new_axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_sequence: ValueLike,
            *,
            axis: SupportsIndex,
            new_axis: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_sequence: ValueLike = ...,
            axis: SupportsIndex = ...,
            new_axis: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ConcatFromSequence: ...


@final
class Constant(Op, schema=schemas.Constant):
    """A node that holds a tensor. `Const` is the usual way, and is what this reads back as.

    Attributes:
        sparse_value: sparse_tensor, optional
        value: tensor, optional
        value_float: float, optional
        value_floats: floats, optional
        value_int: int, optional
        value_ints: ints, optional
        value_string: string, optional
        value_strings: strings, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 1, 9, 11, 12, 13, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    __match_args__ = ()

    sparse_value: Attribute[SparseTensorProto | None] = Attribute("sparse_value")
    value: Attribute[TensorProto | None] = Attribute("value")
    value_float: Attribute[float | None] = Attribute("value_float")
    value_floats: Attribute[tuple[float, ...] | None] = Attribute("value_floats")
    value_int: Attribute[int | None] = Attribute("value_int")
    value_ints: Attribute[tuple[int, ...] | None] = Attribute("value_ints")
    value_string: Attribute[str | None] = Attribute("value_string")
    value_strings: Attribute[tuple[str, ...] | None] = Attribute("value_strings")

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            sparse_value: SparseTensorProto | None = None,
            value: TensorLike | None = None,
            value_float: SupportsFloat | None = None,
            value_floats: Iterable[SupportsFloat] | None = None,
            value_int: SupportsIndex | None = None,
            value_ints: Iterable[SupportsIndex] | None = None,
            value_string: str | None = None,
            value_strings: Iterable[str] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            sparse_value: SparseTensorProto | None = ...,
            value: TensorLike | None = ...,
            value_float: SupportsFloat | None = ...,
            value_floats: Iterable[SupportsFloat] | None = ...,
            value_int: SupportsIndex | None = ...,
            value_ints: Iterable[SupportsIndex] | None = ...,
            value_string: str | None = ...,
            value_strings: Iterable[str] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Constant: ...


@final
class ConstantOfShape(Op, schema=schemas.ConstantOfShape):
    """A tensor of the given shape, filled with one value.

    Inputs:
        input: T1

    Attributes:
        value: tensor, optional

    Outputs:
        output: T2

    Types:
        T1: int64
        T2: bfloat16, bool, float16, float32, float4e2m1, float64, float8e4m3fn, float8e4m3fnuz,
            float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2, int32, int4, int64, int8, uint16,
            uint2, uint32, uint4, uint64, uint8

    Opsets: 9, 20, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    value: Attribute[TensorProto | None] = Attribute("value")

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, *, value: TensorLike | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            value: TensorLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ConstantOfShape: ...


@final
class Conv(Op, schema=schemas.Conv):
    """Convolves X with the filters W, and adds the bias B.

    Inputs:
        X: T
        W: T
        B: T, optional

    Attributes:
        auto_pad: NOTSET | SAME_UPPER | SAME_LOWER | VALID = 'NOTSET'
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 11, 22.
    https://onnx.ai/onnx/operators/onnx__Conv.html
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "B")

    X = Operand(0)
    W = Operand(1)
    B = OptionalOperand(2)
    auto_pad: Attribute[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = Attribute(
        "auto_pad"
    )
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
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            B: ValueLike | None = ...,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Conv: ...


@final
class ConvInteger(Op, schema=schemas.ConvInteger):
    """A convolution of 8-bit integers, summed in int32.

    Inputs:
        x: T1
        w: T2
        x_zero_point: T1, optional
        w_zero_point: T2, optional

    Attributes:
        auto_pad: NOTSET | SAME_UPPER | SAME_LOWER | VALID = 'NOTSET'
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
        T3: int32

    Opsets: 10.
    https://onnx.ai/onnx/operators/onnx__ConvInteger.html
    """

    __slots__ = ()
    __match_args__ = ("x", "w", "x_zero_point", "w_zero_point")

    x = Operand(0)
    w = Operand(1)
    x_zero_point = OptionalOperand(2)
    w_zero_point = OptionalOperand(3)
    auto_pad: Attribute[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = Attribute(
        "auto_pad"
    )
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            w: ValueLike,
            x_zero_point: ValueLike | None = None,
            w_zero_point: ValueLike | None = None,
            *,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            w: ValueLike = ...,
            x_zero_point: ValueLike | None = ...,
            w_zero_point: ValueLike | None = ...,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ConvInteger: ...


@final
class ConvTranspose(Op, schema=schemas.ConvTranspose):
    """The transpose of a convolution, which enlarges its input.

    Inputs:
        X: T
        W: T
        B: T, optional

    Attributes:
        auto_pad: NOTSET | SAME_UPPER | SAME_LOWER | VALID = 'NOTSET'
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        output_padding: ints, optional
        output_shape: ints, optional
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 11, 22.
    https://onnx.ai/onnx/operators/onnx__ConvTranspose.html
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "B")

    X = Operand(0)
    W = Operand(1)
    B = OptionalOperand(2)
    auto_pad: Attribute[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = Attribute(
        "auto_pad"
    )
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    output_padding: Attribute[tuple[int, ...] | None] = Attribute("output_padding")
    output_shape: Attribute[tuple[int, ...] | None] = Attribute("output_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            B: ValueLike | None = None,
            *,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            output_padding: Iterable[SupportsIndex] | None = None,
            output_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            B: ValueLike | None = ...,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            output_padding: Iterable[SupportsIndex] | None = ...,
            output_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ConvTranspose: ...


@final
class Cos(Op, schema=schemas.Cos):
    """The cosine of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 7, 22.
    https://onnx.ai/onnx/operators/onnx__Cos.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Cos: ...


@final
class Cosh(Op, schema=schemas.Cosh):
    """The hyperbolic cosine of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 9, 22.
    https://onnx.ai/onnx/operators/onnx__Cosh.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Cosh: ...


@final
class CumProd(Op, schema=schemas.CumProd):
    """The running product along an axis.

    Inputs:
        x: T
        axis: T2

    Attributes:
        exclusive: flag = False
        reverse: flag = False

    Outputs:
        y: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64
        T2: int32, int64

    Opsets: 26.
    https://onnx.ai/onnx/operators/onnx__CumProd.html
    """

    __slots__ = ()
    __match_args__ = ("x", "axis")

    x = Operand(0)
    axis = Operand(1)
    exclusive: Attribute[int] = Attribute("exclusive")
    reverse: Attribute[int] = Attribute("reverse")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            axis: ValueLike,
            *,
            exclusive: bool | int = False,
            reverse: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            axis: ValueLike = ...,
            exclusive: bool | int | None = ...,
            reverse: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> CumProd: ...


@final
class CumSum(Op, schema=schemas.CumSum):
    """The running sum along an axis.

    Inputs:
        x: T
        axis: T2

    Attributes:
        exclusive: flag = False
        reverse: flag = False

    Outputs:
        y: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64
        T2: int32, int64

    Opsets: 11, 14.
    https://onnx.ai/onnx/operators/onnx__CumSum.html
    """

    __slots__ = ()
    __match_args__ = ("x", "axis")

    x = Operand(0)
    axis = Operand(1)
    exclusive: Attribute[int] = Attribute("exclusive")
    reverse: Attribute[int] = Attribute("reverse")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            axis: ValueLike,
            *,
            exclusive: bool | int = False,
            reverse: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            axis: ValueLike = ...,
            exclusive: bool | int | None = ...,
            reverse: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> CumSum: ...


@final
class DFT(Op, schema=schemas.DFT):
    """The discrete Fourier transform along an axis, or its inverse.

    Inputs:
        input: T1
        dft_length: T2, optional
        axis: int64, optional

    Attributes:
        inverse: flag = False
        onesided: flag = False

    Outputs:
        output: T1

    Types:
        T1: bfloat16, float16, float32, float64
        T2: int32, int64

    Opsets: 17, 20.
    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    __slots__ = ()
    __match_args__ = ("input", "dft_length", "axis")

    input = Operand(0)
    dft_length = OptionalOperand(1)
    axis = OptionalOperand(2)
    inverse: Attribute[int] = Attribute("inverse")
    onesided: Attribute[int] = Attribute("onesided")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            dft_length: ValueLike | None = None,
            axis: ValueLike | None = None,
            *,
            inverse: bool | int = False,
            onesided: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            dft_length: ValueLike | None = ...,
            axis: ValueLike | None = ...,
            inverse: bool | int | None = ...,
            onesided: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> DFT: ...


@final
class DeformConv(Op, schema=schemas.DeformConv):
    """A convolution whose sampling points are moved by offsets.

    Inputs:
        X: T
        W: T
        offset: T
        B: T, optional
        mask: T, optional

    Attributes:
        dilations: ints, optional
        group: int = 1
        kernel_shape: ints, optional
        offset_group: int = 1
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 19, 22.
    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "offset", "B", "mask")

    X = Operand(0)
    W = Operand(1)
    offset = Operand(2)
    B = OptionalOperand(3)
    mask = OptionalOperand(4)
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    group: Attribute[int] = Attribute("group")
    kernel_shape: Attribute[tuple[int, ...] | None] = Attribute("kernel_shape")
    offset_group: Attribute[int] = Attribute("offset_group")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            offset: ValueLike,
            B: ValueLike | None = None,
            mask: ValueLike | None = None,
            *,
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            offset_group: SupportsIndex = 1,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            W: ValueLike = ...,
            offset: ValueLike = ...,
            B: ValueLike | None = ...,
            mask: ValueLike | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            offset_group: SupportsIndex | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> DeformConv: ...


@final
class DepthToSpace(Op, schema=schemas.DepthToSpace):
    """Spreads channels out into blocks of pixels.

    Inputs:
        input: T

    Attributes:
        blocksize: int
        mode: DCR | CRD = 'DCR'

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 1, 11, 13, 28.
    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    blocksize: Attribute[int] = Attribute("blocksize")
    mode: Attribute[Literal["DCR", "CRD"]] = Attribute("mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            blocksize: SupportsIndex,
            mode: Literal["DCR", "CRD"] = "DCR",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            blocksize: SupportsIndex = ...,
            mode: Literal["DCR", "CRD"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> DepthToSpace: ...


@final
class DequantizeLinear(Op, schema=schemas.DequantizeLinear):
    """(x - x_zero_point) * x_scale: quantized values as floats.

    Inputs:
        x: T1
        x_scale: T2
        x_zero_point: T1, optional

    Attributes:
        axis: int = 1
        block_size: int = 0
        output_dtype: element type = 0

    Outputs:
        y: T3

    Types:
        T1: float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, int16, int2, int32, int4, int8, uint16, uint2, uint4, uint8
        T2: bfloat16, float16, float32, float8e8m0
        T3: bfloat16, float16, float32

    Opsets: 10, 13, 19, 21, 23, 24, 25, 28.
    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    __match_args__ = ("x", "x_scale", "x_zero_point")

    x = Operand(0)
    x_scale = Operand(1)
    x_zero_point = OptionalOperand(2)
    axis: Attribute[int] = Attribute("axis")
    block_size: Attribute[int] = Attribute("block_size")
    output_dtype: Attribute[int] = Attribute("output_dtype")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            x_scale: ValueLike,
            x_zero_point: ValueLike | None = None,
            *,
            axis: SupportsIndex = 1,
            block_size: SupportsIndex = 0,
            output_dtype: ElementType = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            x_scale: ValueLike = ...,
            x_zero_point: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            block_size: SupportsIndex | None = ...,
            output_dtype: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> DequantizeLinear: ...


@final
class DequantizePacked(Op, schema=schemas.DequantizePacked):
    """Decodes the bytes of a block-quantized tensor as floats.

    Inputs:
        x: uint8

    Attributes:
        format: gguf:q4_0 | gguf:q4_1 | gguf:q5_0 | gguf:q5_1 | gguf:q8_0 | gguf:q8_1 | gguf:q2_k |
            gguf:q3_k | gguf:q4_k | gguf:q5_k | gguf:q6_k | gguf:q8_k | gguf:iq2_xxs | gguf:iq2_xs |
            gguf:iq3_xxs | gguf:iq1_s | gguf:iq4_nl | gguf:iq3_s | gguf:iq2_s | gguf:iq4_xs |
            gguf:iq1_m | gguf:tq1_0 | gguf:tq2_0 | gguf:mxfp4 | gguf:nvfp4 | gguf:q1_0 | gguf:q2_0
        shape: ints
        output_dtype: element type = 1

    Outputs:
        y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__DequantizePacked.html
    """

    __slots__ = ()
    __match_args__ = ("x",)

    x = Operand(0)
    format: Attribute[
        Literal[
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
        ]
    ] = Attribute("format")
    shape: Attribute[tuple[int, ...]] = Attribute("shape")
    output_dtype: Attribute[int] = Attribute("output_dtype")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            *,
            format: Literal[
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
            ],
            shape: Iterable[SupportsIndex],
            output_dtype: ElementType = 1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            format: Literal[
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
            ] = ...,
            shape: Iterable[SupportsIndex] = ...,
            output_dtype: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> DequantizePacked: ...


@final
class Det(Op, schema=schemas.Det):
    """The determinant of each square matrix.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 11, 22.
    https://onnx.ai/onnx/operators/onnx__Det.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Det: ...


@final
class DictVectorizer(Op, schema=schemas.DictVectorizer):
    """A map as a row, with a column for each word of a vocabulary.

    Inputs:
        X: T1

    Attributes:
        int64_vocabulary: ints, optional
        string_vocabulary: strings, optional

    Outputs:
        Y: T2

    Types:
        T1: map(int64,float32), map(int64,float64), map(int64,string), map(string,float32),
            map(string,float64), map(string,int64)
        T2: float32, float64, int64, string

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    int64_vocabulary: Attribute[tuple[int, ...] | None] = Attribute("int64_vocabulary")
    string_vocabulary: Attribute[tuple[str, ...] | None] = Attribute("string_vocabulary")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            int64_vocabulary: Iterable[SupportsIndex] | None = None,
            string_vocabulary: Iterable[str] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            int64_vocabulary: Iterable[SupportsIndex] | None = ...,
            string_vocabulary: Iterable[str] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> DictVectorizer: ...


@final
class Div(Op, schema=schemas.Div):
    """A / B, with broadcasting. Integers are truncated.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 7, 13, 14.
    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Div: ...


@final
class Dropout(Op, schema=schemas.Dropout):
    """Zeroes random elements in training, and changes nothing otherwise.

    Inputs:
        data: T
        ratio: T1, optional
        training_mode: T2, optional

    Attributes:
        seed: int, optional

    Outputs:
        output: T
        mask: T2, optional

    Types:
        T: bfloat16, float16, float32, float64, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz
        T1: bfloat16, float16, float32, float64, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz
        T2: bool

    Opsets: 7, 10, 12, 13, 22.
    https://onnx.ai/onnx/operators/onnx__Dropout.html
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
            outputs: int | None = None,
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
            outputs: int | None = None,
            name: str | None = None,
        ) -> Dropout: ...


@final
class DynamicQuantizeLinear(Op, schema=schemas.DynamicQuantizeLinear):
    """Quantizes to uint8, with a scale and zero point that suit the data.

    Inputs:
        x: T1

    Outputs:
        y: T2
        y_scale: float32
        y_zero_point: T2

    Types:
        T1: float32
        T2: uint8

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    __slots__ = ()
    __match_args__ = ("x",)

    x = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, x: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> DynamicQuantizeLinear: ...


@final
class Einsum(Op, schema=schemas.Einsum):
    """Sums of products, written in Einstein's notation.

    Inputs:
        Inputs: T, any number

    Attributes:
        equation: string

    Outputs:
        Output: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 12, 28.
    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    __slots__ = ()
    __match_args__ = ("Inputs",)

    Inputs = Operands(0)
    equation: Attribute[str] = Attribute("equation")

    if TYPE_CHECKING:

        def __init__(self, *Inputs: ValueLike, equation: str, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            Inputs: Iterable[ValueLike] = ...,
            equation: str = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Einsum: ...


@final
class Elu(Op, schema=schemas.Elu):
    """x if it is positive, and otherwise alpha * (exp(x) - 1).

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 22.
    https://onnx.ai/onnx/operators/onnx__Elu.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, alpha: SupportsFloat = 1.0, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Elu: ...


@final
class Equal(Op, schema=schemas.Equal):
    """A == B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, string, uint16,
            uint32, uint64, uint8
        T1: bool

    Opsets: 7, 11, 13, 19.
    https://onnx.ai/onnx/operators/onnx__Equal.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Equal: ...


@final
class Erf(Op, schema=schemas.Erf):
    """The error function of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 9, 13.
    https://onnx.ai/onnx/operators/onnx__Erf.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Erf: ...


@final
class Exp(Op, schema=schemas.Exp):
    """e to the power of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Exp.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Exp: ...


@final
class Expand(Op, schema=schemas.Expand):
    """Broadcasts a tensor against a shape.

    Inputs:
        input: T
        shape: int64

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 8, 13.
    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    __slots__ = ()
    __match_args__ = ("input", "shape")

    input = Operand(0)
    shape = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, shape: ValueLike, *, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            shape: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Expand: ...


@final
class Expm1(Op, schema=schemas.Expm1):
    """exp(x) - 1, accurate near zero.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__Expm1.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Expm1: ...


@final
class EyeLike(Op, schema=schemas.EyeLike):
    """A matrix of the input's shape, with ones on one diagonal and zeros elsewhere.

    Inputs:
        input: T1

    Attributes:
        dtype: element type, optional
        k: int = 0

    Outputs:
        output: T2

    Types:
        T1: bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8
        T2: bfloat16, bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32,
            uint64, uint8

    Opsets: 9, 22.
    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    dtype: Attribute[int | None] = Attribute("dtype")
    k: Attribute[int] = Attribute("k")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            dtype: ElementType | None = None,
            k: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            dtype: ElementType | None = ...,
            k: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> EyeLike: ...


@final
class FeatureVectorizer(Op, schema=schemas.FeatureVectorizer):
    """Lays several inputs side by side, as one float matrix.

    Inputs:
        X: T1, any number

    Attributes:
        inputdimensions: ints, optional

    Outputs:
        Y: float32

    Types:
        T1: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operands(0)
    inputdimensions: Attribute[tuple[int, ...] | None] = Attribute("inputdimensions")

    if TYPE_CHECKING:

        def __init__(
            self,
            *X: ValueLike,
            inputdimensions: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: Iterable[ValueLike] = ...,
            inputdimensions: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> FeatureVectorizer: ...


@final
class Flatten(Op, schema=schemas.Flatten):
    """A matrix whose rows are the dimensions before `axis`, and whose columns are the rest.

    Inputs:
        input: T

    Attributes:
        axis: int = 1

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 1, 9, 11, 13, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, *, axis: SupportsIndex = 1, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Flatten: ...


@final
class FlexAttention(Op, schema=schemas.FlexAttention):
    """Attention whose scores and probabilities pass through graphs of your own.

    Each graph takes one tensor, and gives one of the same shape and type.

    Inputs:
        Q: T1
        K: T1
        V: T1

    Attributes:
        prob_mod: graph, optional
        scale: float, optional
        score_mod: graph, optional
        softmax_precision: element type, optional

    Outputs:
        Y: T1

    Types:
        T1: bfloat16, float16, float32, float64

    Opsets of ai.onnx.preview: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html
    """

    __slots__ = ()
    __match_args__ = ("Q", "K", "V")

    Q = Operand(0)
    K = Operand(1)
    V = Operand(2)
    prob_mod: Attribute[Graph | None] = Attribute("prob_mod")
    scale: Attribute[float | None] = Attribute("scale")
    score_mod: Attribute[Graph | None] = Attribute("score_mod")
    softmax_precision: Attribute[int | None] = Attribute("softmax_precision")

    if TYPE_CHECKING:

        def __init__(
            self,
            Q: ValueLike,
            K: ValueLike,
            V: ValueLike,
            *,
            prob_mod: BodyLike | None = None,
            scale: SupportsFloat | None = None,
            score_mod: BodyLike | None = None,
            softmax_precision: ElementType | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            Q: ValueLike = ...,
            K: ValueLike = ...,
            V: ValueLike = ...,
            prob_mod: BodyLike | None = ...,
            scale: SupportsFloat | None = ...,
            score_mod: BodyLike | None = ...,
            softmax_precision: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> FlexAttention: ...


@final
class Floor(Op, schema=schemas.Floor):
    """Rounds each element down.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Floor.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Floor: ...


@final
class GRU(Op, schema=schemas.GRU):
    """One layer of gated recurrent units.

    Inputs:
        X: T
        W: T
        R: T
        B: T, optional
        sequence_lens: T1, optional
        initial_h: T, optional

    Attributes:
        activation_alpha: floats, optional
        activation_beta: floats, optional
        activations: strings, optional
        clip: float, optional
        direction: forward | reverse | bidirectional = 'forward'
        hidden_size: int, optional
        layout: int = 0
        linear_before_reset: flag = False

    Outputs:
        Y: T, optional
        Y_h: T, optional

    Types:
        T: bfloat16, float16, float32, float64
        T1: int32

    Opsets: 7, 14, 22.
    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "R", "B", "sequence_lens", "initial_h")

    X = Operand(0)
    W = Operand(1)
    R = Operand(2)
    B = OptionalOperand(3)
    sequence_lens = OptionalOperand(4)
    initial_h = OptionalOperand(5)
    activation_alpha: Attribute[tuple[float, ...] | None] = Attribute("activation_alpha")
    activation_beta: Attribute[tuple[float, ...] | None] = Attribute("activation_beta")
    activations: Attribute[tuple[str, ...] | None] = Attribute("activations")
    clip: Attribute[float | None] = Attribute("clip")
    direction: Attribute[Literal["forward", "reverse", "bidirectional"]] = Attribute("direction")
    hidden_size: Attribute[int | None] = Attribute("hidden_size")
    layout: Attribute[int] = Attribute("layout")
    linear_before_reset: Attribute[int] = Attribute("linear_before_reset")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            R: ValueLike,
            B: ValueLike | None = None,
            sequence_lens: ValueLike | None = None,
            initial_h: ValueLike | None = None,
            *,
            activation_alpha: Iterable[SupportsFloat] | None = None,
            activation_beta: Iterable[SupportsFloat] | None = None,
            activations: Iterable[str] | None = None,
            clip: SupportsFloat | None = None,
            direction: Literal["forward", "reverse", "bidirectional"] = "forward",
            hidden_size: SupportsIndex | None = None,
            layout: SupportsIndex = 0,
            linear_before_reset: bool | int = False,
            outputs: int | None = None,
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
            activation_alpha: Iterable[SupportsFloat] | None = ...,
            activation_beta: Iterable[SupportsFloat] | None = ...,
            activations: Iterable[str] | None = ...,
            clip: SupportsFloat | None = ...,
            direction: Literal["forward", "reverse", "bidirectional"] | None = ...,
            hidden_size: SupportsIndex | None = ...,
            layout: SupportsIndex | None = ...,
            linear_before_reset: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> GRU: ...


@final
class Gather(Op, schema=schemas.Gather):
    """Picks slices along an axis by index, as `numpy.take` does.

    Inputs:
        data: T
        indices: Tind

    Attributes:
        axis: int = 0

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 1, 11, 13.
    https://onnx.ai/onnx/operators/onnx__Gather.html
    """

    __slots__ = ()
    __match_args__ = ("data", "indices")

    data = Operand(0)
    indices = Operand(1)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            *,
            axis: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Gather: ...


@final
class GatherElements(Op, schema=schemas.GatherElements):
    """Picks single elements along an axis, as `numpy.take_along_axis` does.

    Inputs:
        data: T
        indices: Tind

    Attributes:
        axis: int = 0

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 11, 13.
    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    __slots__ = ()
    __match_args__ = ("data", "indices")

    data = Operand(0)
    indices = Operand(1)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            *,
            axis: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GatherElements: ...


@final
class GatherND(Op, schema=schemas.GatherND):
    """Picks slices by tuples of indices.

    Inputs:
        data: T
        indices: Tind

    Attributes:
        batch_dims: int = 0

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 11, 12, 13, 29.
    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    __slots__ = ()
    __match_args__ = ("data", "indices")

    data = Operand(0)
    indices = Operand(1)
    batch_dims: Attribute[int] = Attribute("batch_dims")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            *,
            batch_dims: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            batch_dims: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GatherND: ...


@final
class GeGLU(Op, schema=schemas.GeGLU):
    """Gelu(A) * B.

    Inputs:
        A: T
        B: T

    Attributes:
        approximate: none | tanh = 'none'

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__GeGLU.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    approximate: Attribute[Literal["none", "tanh"]] = Attribute("approximate")

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            *,
            approximate: Literal["none", "tanh"] = "none",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            approximate: Literal["none", "tanh"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GeGLU: ...


@final
class Gelu(Op, schema=schemas.Gelu):
    """x times the standard normal distribution function of x.

    Inputs:
        X: T

    Attributes:
        approximate: none | tanh = 'none'

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 20.
    https://onnx.ai/onnx/operators/onnx__Gelu.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    approximate: Attribute[Literal["none", "tanh"]] = Attribute("approximate")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            approximate: Literal["none", "tanh"] = "none",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            approximate: Literal["none", "tanh"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Gelu: ...


@final
class Gemm(Op, schema=schemas.Gemm):
    """alpha * A @ B + beta * C, with A or B transposed if asked.

    Inputs:
        A: T
        B: T
        C: T, optional

    Attributes:
        alpha: float = 1.0
        beta: float = 1.0
        transA: flag = False
        transB: flag = False

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 7, 9, 11, 13, 29.
    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "C")

    A = Operand(0)
    B = Operand(1)
    C = OptionalOperand(2)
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
            alpha: SupportsFloat = 1.0,
            beta: SupportsFloat = 1.0,
            transA: bool | int = False,
            transB: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            C: ValueLike | None = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            transA: bool | int | None = ...,
            transB: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Gemm: ...


@final
class GlobalAveragePool(Op, schema=schemas.GlobalAveragePool):
    """The mean of each whole channel.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__GlobalAveragePool.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GlobalAveragePool: ...


@final
class GlobalLpPool(Op, schema=schemas.GlobalLpPool):
    """The p-norm of each whole channel.

    Inputs:
        X: T

    Attributes:
        p: int = 2

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 2, 22.
    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    p: Attribute[int] = Attribute("p")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, p: SupportsIndex = 2, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            p: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GlobalLpPool: ...


@final
class GlobalMaxPool(Op, schema=schemas.GlobalMaxPool):
    """The largest element of each whole channel.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__GlobalMaxPool.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GlobalMaxPool: ...


@final
class Gradient(Op, schema=schemas.Gradient):
    """The derivatives of one named value with respect to others.

    Inputs:
        Inputs: T1, any number

    Attributes:
        xs: strings
        y: string
        zs: strings, optional

    Outputs:
        Outputs: T2, any number

    Types:
        T1: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        T2: float16, float32, float64

    Opsets of ai.onnx.preview.training: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    __slots__ = ()
    __match_args__ = ("Inputs",)

    Inputs = Operands(0)
    xs: Attribute[tuple[str, ...]] = Attribute("xs")
    y: Attribute[str] = Attribute("y")
    zs: Attribute[tuple[str, ...] | None] = Attribute("zs")

    if TYPE_CHECKING:

        def __init__(
            self,
            *Inputs: ValueLike,
            xs: Iterable[str],
            y: str,
            zs: Iterable[str] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            Inputs: Iterable[ValueLike] = ...,
            xs: Iterable[str] = ...,
            y: str = ...,
            zs: Iterable[str] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Gradient: ...


@final
class Greater(Op, schema=schemas.Greater):
    """A > B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8
        T1: bool

    Opsets: 7, 9, 13.
    https://onnx.ai/onnx/operators/onnx__Greater.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Greater: ...


@final
class GreaterOrEqual(Op, schema=schemas.GreaterOrEqual):
    """A >= B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8
        T1: bool

    Opsets: 12, 16.
    https://onnx.ai/onnx/operators/onnx__GreaterOrEqual.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GreaterOrEqual: ...


@final
class GridSample(Op, schema=schemas.GridSample):
    """Interpolates X at the places that a grid gives.

    Inputs:
        X: T1
        grid: T2

    Attributes:
        align_corners: flag = False
        mode: linear | nearest | cubic = 'linear'
        padding_mode: zeros | border | reflection = 'zeros'

    Outputs:
        Y: T1

    Types:
        T1: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        T2: bfloat16, float16, float32, float64

    Opsets: 16, 20, 22.
    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    __slots__ = ()
    __match_args__ = ("X", "grid")

    X = Operand(0)
    grid = Operand(1)
    align_corners: Attribute[int] = Attribute("align_corners")
    mode: Attribute[Literal["linear", "nearest", "cubic"]] = Attribute("mode")
    padding_mode: Attribute[Literal["zeros", "border", "reflection"]] = Attribute("padding_mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            grid: ValueLike,
            *,
            align_corners: bool | int = False,
            mode: Literal["linear", "nearest", "cubic"] = "linear",
            padding_mode: Literal["zeros", "border", "reflection"] = "zeros",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            grid: ValueLike = ...,
            align_corners: bool | int | None = ...,
            mode: Literal["linear", "nearest", "cubic"] | None = ...,
            padding_mode: Literal["zeros", "border", "reflection"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GridSample: ...


@final
class GroupNormalization(Op, schema=schemas.GroupNormalization):
    """Standardizes groups of channels, then scales and shifts each channel.

    Inputs:
        X: T
        scale: T
        bias: T

    Attributes:
        num_groups: int
        epsilon: float = 1e-05
        stash_type: element type = 1

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 18 (deprecated), 21.
    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    __slots__ = ()
    __match_args__ = ("X", "scale", "bias")

    X = Operand(0)
    scale = Operand(1)
    bias = Operand(2)
    num_groups: Attribute[int] = Attribute("num_groups")
    epsilon: Attribute[float] = Attribute("epsilon")
    stash_type: Attribute[int] = Attribute("stash_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scale: ValueLike,
            bias: ValueLike,
            *,
            num_groups: SupportsIndex,
            epsilon: SupportsFloat = 1e-05,
            stash_type: ElementType = 1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scale: ValueLike = ...,
            bias: ValueLike = ...,
            num_groups: SupportsIndex = ...,
            epsilon: SupportsFloat | None = ...,
            stash_type: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GroupNormalization: ...


@final
class GroupedMatMul(Op, schema=schemas.GroupedMatMul):
    """Multiplies each row by the matrices that its indices choose.

    Inputs:
        input: T
        weights: T
        group_indices: Tind
        bias: T, optional

    Attributes:
        transB: flag = False

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64
        Tind: int32, int64

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    __slots__ = ()
    __match_args__ = ("input", "weights", "group_indices", "bias")

    input = Operand(0)
    weights = Operand(1)
    group_indices = Operand(2)
    bias = OptionalOperand(3)
    transB: Attribute[int] = Attribute("transB")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            weights: ValueLike,
            group_indices: ValueLike,
            bias: ValueLike | None = None,
            *,
            transB: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            weights: ValueLike = ...,
            group_indices: ValueLike = ...,
            bias: ValueLike | None = ...,
            transB: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> GroupedMatMul: ...


@final
class HammingWindow(Op, schema=schemas.HammingWindow):
    """A Hamming window of the given length.

    Inputs:
        size: T1

    Attributes:
        alpha: float = 0.54
        beta: float = 0.46
        output_datatype: element type = 1
        periodic: flag = True

    Outputs:
        output: T2

    Types:
        T1: int32, int64
        T2: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 17, 29.
    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
    """

    __slots__ = ()
    __match_args__ = ("size",)

    size = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")
    beta: Attribute[float] = Attribute("beta")
    output_datatype: Attribute[int] = Attribute("output_datatype")
    periodic: Attribute[int] = Attribute("periodic")

    if TYPE_CHECKING:

        def __init__(
            self,
            size: ValueLike,
            *,
            alpha: SupportsFloat = 0.54,
            beta: SupportsFloat = 0.46,
            output_datatype: ElementType = 1,
            periodic: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            size: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            output_datatype: ElementType | None = ...,
            periodic: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> HammingWindow: ...


@final
class HannWindow(Op, schema=schemas.HannWindow):
    """A Hann window of the given length.

    Inputs:
        size: T1

    Attributes:
        output_datatype: element type = 1
        periodic: flag = True

    Outputs:
        output: T2

    Types:
        T1: int32, int64
        T2: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 17.
    https://onnx.ai/onnx/operators/onnx__HannWindow.html
    """

    __slots__ = ()
    __match_args__ = ("size",)

    size = Operand(0)
    output_datatype: Attribute[int] = Attribute("output_datatype")
    periodic: Attribute[int] = Attribute("periodic")

    if TYPE_CHECKING:

        def __init__(
            self,
            size: ValueLike,
            *,
            output_datatype: ElementType = 1,
            periodic: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            size: ValueLike = ...,
            output_datatype: ElementType | None = ...,
            periodic: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> HannWindow: ...


@final
class HardSigmoid(Op, schema=schemas.HardSigmoid):
    """alpha * x + beta, kept between 0 and 1.

    Inputs:
        X: T

    Attributes:
        alpha: float = 0.2
        beta: float = 0.5

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 22.
    https://onnx.ai/onnx/operators/onnx__HardSigmoid.html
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
            alpha: SupportsFloat = 0.2,
            beta: SupportsFloat = 0.5,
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
            name: str | None = None,
        ) -> HardSigmoid: ...


@final
class HardSwish(Op, schema=schemas.HardSwish):
    """x times x / 6 + 0.5, with the latter kept between 0 and 1.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 14, 22.
    https://onnx.ai/onnx/operators/onnx__HardSwish.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> HardSwish: ...


@final
class Hardmax(Op, schema=schemas.Hardmax):
    """1 at the first largest element along an axis, and 0 elsewhere.

    Inputs:
        input: T

    Attributes:
        axis: int = -1

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 11, 13.
    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, *, axis: SupportsIndex = -1, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Hardmax: ...


@final
class Identity(Op, schema=schemas.Identity):
    """Its input, unchanged.

    Inputs:
        input: V

    Outputs:
        output: V

    Types:
        V: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8,
            sequences, optionals

    Opsets: 1, 13, 14, 16, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Identity: ...


@final
class If(Op, schema=schemas.If):
    """The results of one of two graphs, chosen by a condition.

    Each branch takes nothing, and gives one result for each output.

    Inputs:
        cond: B

    Attributes:
        else_branch: graph
        then_branch: graph

    Outputs:
        outputs_: V, any number

    Types:
        V: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8,
            sequences, optionals
        B: bool

    Opsets: 1, 11, 13, 16, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__If.html
    """

    __slots__ = ()
    __match_args__ = ("cond",)

    cond = Operand(0)
    else_branch: Attribute[Graph] = Attribute("else_branch")
    then_branch: Attribute[Graph] = Attribute("then_branch")

    if TYPE_CHECKING:

        def __init__(
            self,
            cond: ValueLike,
            *,
            else_branch: Branch,
            then_branch: Branch,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            cond: ValueLike = ...,
            else_branch: Branch = ...,
            then_branch: Branch = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> If: ...


@final
class ImageDecoder(Op, schema=schemas.ImageDecoder):
    """The pixels of an encoded image, such as a JPEG or a PNG.

    Inputs:
        encoded_stream: T1

    Attributes:
        pixel_format: RGB | BGR | Grayscale = 'RGB'

    Outputs:
        image: T2

    Types:
        T1: uint8
        T2: uint8

    Opsets: 20.
    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    __slots__ = ()
    __match_args__ = ("encoded_stream",)

    encoded_stream = Operand(0)
    pixel_format: Attribute[Literal["RGB", "BGR", "Grayscale"]] = Attribute("pixel_format")

    if TYPE_CHECKING:

        def __init__(
            self,
            encoded_stream: ValueLike,
            *,
            pixel_format: Literal["RGB", "BGR", "Grayscale"] = "RGB",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            encoded_stream: ValueLike = ...,
            pixel_format: Literal["RGB", "BGR", "Grayscale"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ImageDecoder: ...


@final
class Imputer(Op, schema=schemas.Imputer):
    """Puts other values in place of one that marks missing data.

    Inputs:
        X: T

    Attributes:
        imputed_value_floats: floats, optional
        imputed_value_int64s: ints, optional
        replaced_value_float: float = 0.0
        replaced_value_int64: int = 0

    Outputs:
        Y: T

    Types:
        T: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_Imputer.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    imputed_value_floats: Attribute[tuple[float, ...] | None] = Attribute("imputed_value_floats")
    imputed_value_int64s: Attribute[tuple[int, ...] | None] = Attribute("imputed_value_int64s")
    replaced_value_float: Attribute[float] = Attribute("replaced_value_float")
    replaced_value_int64: Attribute[int] = Attribute("replaced_value_int64")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            imputed_value_floats: Iterable[SupportsFloat] | None = None,
            imputed_value_int64s: Iterable[SupportsIndex] | None = None,
            replaced_value_float: SupportsFloat = 0.0,
            replaced_value_int64: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            imputed_value_floats: Iterable[SupportsFloat] | None = ...,
            imputed_value_int64s: Iterable[SupportsIndex] | None = ...,
            replaced_value_float: SupportsFloat | None = ...,
            replaced_value_int64: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Imputer: ...


@final
class InstanceNormalization(Op, schema=schemas.InstanceNormalization):
    """Standardizes each channel of each sample, then scales and shifts it.

    Inputs:
        input: T
        scale: T
        B: T

    Attributes:
        epsilon: float = 1e-05

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 22.
    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    __slots__ = ()
    __match_args__ = ("input", "scale", "B")

    input = Operand(0)
    scale = Operand(1)
    B = Operand(2)
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            scale: ValueLike,
            B: ValueLike,
            *,
            epsilon: SupportsFloat = 1e-05,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            scale: ValueLike = ...,
            B: ValueLike = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> InstanceNormalization: ...


@final
class IsInf(Op, schema=schemas.IsInf):
    """Whether each element is infinite.

    Inputs:
        X: T1

    Attributes:
        detect_negative: flag = True
        detect_positive: flag = True

    Outputs:
        Y: T2

    Types:
        T1: bfloat16, float16, float32, float64, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz
        T2: bool

    Opsets: 10, 20.
    https://onnx.ai/onnx/operators/onnx__IsInf.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    detect_negative: Attribute[int] = Attribute("detect_negative")
    detect_positive: Attribute[int] = Attribute("detect_positive")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            detect_negative: bool | int = True,
            detect_positive: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            detect_negative: bool | int | None = ...,
            detect_positive: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> IsInf: ...


@final
class IsNaN(Op, schema=schemas.IsNaN):
    """Whether each element is NaN.

    Inputs:
        X: T1

    Outputs:
        Y: T2

    Types:
        T1: bfloat16, float16, float32, float64, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz
        T2: bool

    Opsets: 9, 13, 20.
    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> IsNaN: ...


@final
class LRN(Op, schema=schemas.LRN):
    """Damps each element by the squares of its neighbours in nearby channels.

    Inputs:
        X: T

    Attributes:
        size: int
        alpha: float = 0.0001
        beta: float = 0.75
        bias: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 13.
    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    size: Attribute[int] = Attribute("size")
    alpha: Attribute[float] = Attribute("alpha")
    beta: Attribute[float] = Attribute("beta")
    bias: Attribute[float] = Attribute("bias")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            size: SupportsIndex,
            alpha: SupportsFloat = 0.0001,
            beta: SupportsFloat = 0.75,
            bias: SupportsFloat = 1.0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            size: SupportsIndex = ...,
            alpha: SupportsFloat | None = ...,
            beta: SupportsFloat | None = ...,
            bias: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LRN: ...


@final
class LSTM(Op, schema=schemas.LSTM):
    """One layer of long short-term memory.

    Inputs:
        X: T
        W: T
        R: T
        B: T, optional
        sequence_lens: T1, optional
        initial_h: T, optional
        initial_c: T, optional
        P: T, optional

    Attributes:
        activation_alpha: floats, optional
        activation_beta: floats, optional
        activations: strings, optional
        clip: float, optional
        direction: forward | reverse | bidirectional = 'forward'
        hidden_size: int, optional
        input_forget: flag = False
        layout: int = 0

    Outputs:
        Y: T, optional
        Y_h: T, optional
        Y_c: T, optional

    Types:
        T: bfloat16, float16, float32, float64
        T1: int32

    Opsets: 7, 14, 22.
    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "R", "B", "sequence_lens", "initial_h", "initial_c", "P")

    X = Operand(0)
    W = Operand(1)
    R = Operand(2)
    B = OptionalOperand(3)
    sequence_lens = OptionalOperand(4)
    initial_h = OptionalOperand(5)
    initial_c = OptionalOperand(6)
    P = OptionalOperand(7)
    activation_alpha: Attribute[tuple[float, ...] | None] = Attribute("activation_alpha")
    activation_beta: Attribute[tuple[float, ...] | None] = Attribute("activation_beta")
    activations: Attribute[tuple[str, ...] | None] = Attribute("activations")
    clip: Attribute[float | None] = Attribute("clip")
    direction: Attribute[Literal["forward", "reverse", "bidirectional"]] = Attribute("direction")
    hidden_size: Attribute[int | None] = Attribute("hidden_size")
    input_forget: Attribute[int] = Attribute("input_forget")
    layout: Attribute[int] = Attribute("layout")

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
            activation_alpha: Iterable[SupportsFloat] | None = None,
            activation_beta: Iterable[SupportsFloat] | None = None,
            activations: Iterable[str] | None = None,
            clip: SupportsFloat | None = None,
            direction: Literal["forward", "reverse", "bidirectional"] = "forward",
            hidden_size: SupportsIndex | None = None,
            input_forget: bool | int = False,
            layout: SupportsIndex = 0,
            outputs: int | None = None,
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
            activation_alpha: Iterable[SupportsFloat] | None = ...,
            activation_beta: Iterable[SupportsFloat] | None = ...,
            activations: Iterable[str] | None = ...,
            clip: SupportsFloat | None = ...,
            direction: Literal["forward", "reverse", "bidirectional"] | None = ...,
            hidden_size: SupportsIndex | None = ...,
            input_forget: bool | int | None = ...,
            layout: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> LSTM: ...


@final
class LabelEncoder(Op, schema=schemas.LabelEncoder):
    """Looks each element up in a table of keys and values.

    Inputs:
        X: T1

    Attributes:
        default_float: float = -0.0
        default_int64: int = -1
        default_string: string = '_Unused'
        default_tensor: tensor, optional
        keys_floats: floats, optional
        keys_int64s: ints, optional
        keys_strings: strings, optional
        keys_tensor: tensor, optional
        values_floats: floats, optional
        values_int64s: ints, optional
        values_strings: strings, optional
        values_tensor: tensor, optional

    Outputs:
        Y: T2

    Types:
        T1: float32, float64, int16, int32, int64, string
        T2: float32, float64, int16, int32, int64, string

    Opsets of ai.onnx.ml: 1, 2, 4.
    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    default_float: Attribute[float] = Attribute("default_float")
    default_int64: Attribute[int] = Attribute("default_int64")
    default_string: Attribute[str] = Attribute("default_string")
    default_tensor: Attribute[TensorProto | None] = Attribute("default_tensor")
    keys_floats: Attribute[tuple[float, ...] | None] = Attribute("keys_floats")
    keys_int64s: Attribute[tuple[int, ...] | None] = Attribute("keys_int64s")
    keys_strings: Attribute[tuple[str, ...] | None] = Attribute("keys_strings")
    keys_tensor: Attribute[TensorProto | None] = Attribute("keys_tensor")
    values_floats: Attribute[tuple[float, ...] | None] = Attribute("values_floats")
    values_int64s: Attribute[tuple[int, ...] | None] = Attribute("values_int64s")
    values_strings: Attribute[tuple[str, ...] | None] = Attribute("values_strings")
    values_tensor: Attribute[TensorProto | None] = Attribute("values_tensor")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            default_float: SupportsFloat = -0.0,
            default_int64: SupportsIndex = -1,
            default_string: str = "_Unused",
            default_tensor: TensorLike | None = None,
            keys_floats: Iterable[SupportsFloat] | None = None,
            keys_int64s: Iterable[SupportsIndex] | None = None,
            keys_strings: Iterable[str] | None = None,
            keys_tensor: TensorLike | None = None,
            values_floats: Iterable[SupportsFloat] | None = None,
            values_int64s: Iterable[SupportsIndex] | None = None,
            values_strings: Iterable[str] | None = None,
            values_tensor: TensorLike | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            default_float: SupportsFloat | None = ...,
            default_int64: SupportsIndex | None = ...,
            default_string: str | None = ...,
            default_tensor: TensorLike | None = ...,
            keys_floats: Iterable[SupportsFloat] | None = ...,
            keys_int64s: Iterable[SupportsIndex] | None = ...,
            keys_strings: Iterable[str] | None = ...,
            keys_tensor: TensorLike | None = ...,
            values_floats: Iterable[SupportsFloat] | None = ...,
            values_int64s: Iterable[SupportsIndex] | None = ...,
            values_strings: Iterable[str] | None = ...,
            values_tensor: TensorLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LabelEncoder: ...


@final
class LayerNormalization(Op, schema=schemas.LayerNormalization):
    """Standardizes the dimensions from `axis` on, then scales and shifts them.

    Inputs:
        X: T
        Scale: T
        B: T, optional

    Attributes:
        axis: int = -1
        epsilon: float = 1e-05
        stash_type: element type = 1

    Outputs:
        Y: T
        Mean: U, optional
        InvStdDev: U, optional

    Types:
        T: bfloat16, float16, float32, float64
        U: bfloat16, float32

    Opsets: 17.
    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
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
            outputs: int | None = None,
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
            outputs: int | None = None,
            name: str | None = None,
        ) -> LayerNormalization: ...


@final
class LeakyRelu(Op, schema=schemas.LeakyRelu):
    """x if it is positive, and otherwise alpha * x.

    Inputs:
        X: T

    Attributes:
        alpha: float = 0.01

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 16.
    https://onnx.ai/onnx/operators/onnx__LeakyRelu.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, alpha: SupportsFloat = 0.01, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LeakyRelu: ...


@final
class Less(Op, schema=schemas.Less):
    """A < B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8
        T1: bool

    Opsets: 7, 9, 13.
    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Less: ...


@final
class LessOrEqual(Op, schema=schemas.LessOrEqual):
    """A <= B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8
        T1: bool

    Opsets: 12, 16.
    https://onnx.ai/onnx/operators/onnx__LessOrEqual.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LessOrEqual: ...


@final
class LinearAttention(Op, schema=schemas.LinearAttention):
    """Attention as a recurrence, with a state of fixed size.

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
        update_rule: linear | gated | delta | gated_delta = 'gated_delta'
        v_num_heads: int = 0

    Outputs:
        output: T
        present_state: S
        states: S, optional

    Types:
        T: bfloat16, float16, float32
        S: bfloat16, float16, float32

    Opsets: 27, 29.
    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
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
    update_rule: Attribute[Literal["linear", "gated", "delta", "gated_delta"]] = Attribute(
        "update_rule"
    )
    v_num_heads: Attribute[int] = Attribute("v_num_heads")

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
            update_rule: Literal["linear", "gated", "delta", "gated_delta"] = "gated_delta",
            v_num_heads: SupportsIndex = 0,
            outputs: int | None = None,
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
            update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = ...,
            v_num_heads: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> LinearAttention: ...


@final
class LinearClassifier(Op, schema=schemas.LinearClassifier):
    """Labels and scores from a linear model.

    Inputs:
        X: T1

    Attributes:
        coefficients: floats
        classlabels_ints: ints, optional
        classlabels_strings: strings, optional
        intercepts: floats, optional
        multi_class: flag = False
        post_transform: NONE | SOFTMAX | LOGISTIC | SOFTMAX_ZERO | PROBIT = 'NONE'

    Outputs:
        Y: T2
        Z: float32

    Types:
        T1: float32, float64, int32, int64
        T2: int64, string

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearClassifier.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    coefficients: Attribute[tuple[float, ...]] = Attribute("coefficients")
    classlabels_ints: Attribute[tuple[int, ...] | None] = Attribute("classlabels_ints")
    classlabels_strings: Attribute[tuple[str, ...] | None] = Attribute("classlabels_strings")
    intercepts: Attribute[tuple[float, ...] | None] = Attribute("intercepts")
    multi_class: Attribute[int] = Attribute("multi_class")
    post_transform: Attribute[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        Attribute("post_transform")
    )

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            coefficients: Iterable[SupportsFloat],
            classlabels_ints: Iterable[SupportsIndex] | None = None,
            classlabels_strings: Iterable[str] | None = None,
            intercepts: Iterable[SupportsFloat] | None = None,
            multi_class: bool | int = False,
            post_transform: Literal[
                "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"
            ] = "NONE",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            coefficients: Iterable[SupportsFloat] = ...,
            classlabels_ints: Iterable[SupportsIndex] | None = ...,
            classlabels_strings: Iterable[str] | None = ...,
            intercepts: Iterable[SupportsFloat] | None = ...,
            multi_class: bool | int | None = ...,
            post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
            | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LinearClassifier: ...


@final
class LinearRegressor(Op, schema=schemas.LinearRegressor):
    """Predictions from a linear model.

    Inputs:
        X: T

    Attributes:
        coefficients: floats, optional
        intercepts: floats, optional
        post_transform: NONE | SOFTMAX | LOGISTIC | SOFTMAX_ZERO | PROBIT = 'NONE'
        targets: int = 1

    Outputs:
        Y: float32

    Types:
        T: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    coefficients: Attribute[tuple[float, ...] | None] = Attribute("coefficients")
    intercepts: Attribute[tuple[float, ...] | None] = Attribute("intercepts")
    post_transform: Attribute[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        Attribute("post_transform")
    )
    targets: Attribute[int] = Attribute("targets")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            coefficients: Iterable[SupportsFloat] | None = None,
            intercepts: Iterable[SupportsFloat] | None = None,
            post_transform: Literal[
                "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"
            ] = "NONE",
            targets: SupportsIndex = 1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            coefficients: Iterable[SupportsFloat] | None = ...,
            intercepts: Iterable[SupportsFloat] | None = ...,
            post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
            | None = ...,
            targets: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LinearRegressor: ...


@final
class Log(Op, schema=schemas.Log):
    """The natural logarithm of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Log.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Log: ...


@final
class Log1p(Op, schema=schemas.Log1p):
    """log(1 + x), accurate near zero.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__Log1p.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Log1p: ...


@final
class LogCumSumExp(Op, schema=schemas.LogCumSumExp):
    """The logarithm of the running sum of exponentials along an axis.

    Inputs:
        X: T

    Attributes:
        axis: int = 0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, axis: SupportsIndex = 0, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LogCumSumExp: ...


@final
class LogSoftmax(Op, schema=schemas.LogSoftmax):
    """The logarithm of `Softmax`.

    Inputs:
        input: T

    Attributes:
        axis: int = -1

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 11, 13.
    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, *, axis: SupportsIndex = -1, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LogSoftmax: ...


@final
class Loop(Op, schema=schemas.Loop):
    """Runs a graph up to M times, while a condition holds, carrying values along.

    The body takes the step, the condition and each carried value. It gives the next condition, the
    next carried values, and then any results to stack along a new first axis. The outputs are the
    last carried values, and then those stacks.

    Inputs:
        M: I, optional
        cond: B, optional
        v_initial: V, any number

    Attributes:
        body: graph

    Outputs:
        v_final_and_scan_outputs: V, any number

    Types:
        V: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8,
            sequences, optionals
        I: int64
        B: bool

    Opsets: 1, 11, 13, 16, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    __match_args__ = ("M", "cond", "v_initial")

    M = OptionalOperand(0)
    cond = OptionalOperand(1)
    v_initial = Operands(2)
    body: Attribute[Graph] = Attribute("body")

    if TYPE_CHECKING:

        def __init__(
            self,
            M: ValueLike | None = None,
            cond: ValueLike | None = None,
            *v_initial: ValueLike,
            body: BodyLike,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            M: ValueLike | None = ...,
            cond: ValueLike | None = ...,
            v_initial: Iterable[ValueLike] = ...,
            body: BodyLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Loop: ...


@final
class LpNormalization(Op, schema=schemas.LpNormalization):
    """Divides by the 1-norm or the 2-norm along an axis.

    Inputs:
        input: T

    Attributes:
        axis: int = -1
        p: int = 2

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    axis: Attribute[int] = Attribute("axis")
    p: Attribute[int] = Attribute("p")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            axis: SupportsIndex = -1,
            p: SupportsIndex = 2,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            p: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LpNormalization: ...


@final
class LpPool(Op, schema=schemas.LpPool):
    """The p-norm of each sliding window.

    Inputs:
        X: T

    Attributes:
        kernel_shape: ints
        auto_pad: NOTSET | SAME_UPPER | SAME_LOWER | VALID = 'NOTSET'
        ceil_mode: flag = False
        dilations: ints, optional
        p: int = 2
        pads: ints, optional
        strides: ints, optional

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 2, 11, 18, 22.
    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    kernel_shape: Attribute[tuple[int, ...]] = Attribute("kernel_shape")
    auto_pad: Attribute[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = Attribute(
        "auto_pad"
    )
    ceil_mode: Attribute[int] = Attribute("ceil_mode")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    p: Attribute[int] = Attribute("p")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            kernel_shape: Iterable[SupportsIndex],
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] = "NOTSET",
            ceil_mode: bool | int = False,
            dilations: Iterable[SupportsIndex] | None = None,
            p: SupportsIndex = 2,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            kernel_shape: Iterable[SupportsIndex] = ...,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = ...,
            ceil_mode: bool | int | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            p: SupportsIndex | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> LpPool: ...


@final
class MatMul(Op, schema=schemas.MatMul):
    """A @ B, as in NumPy.

    Inputs:
        A: T
        B: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 1, 9, 13.
    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> MatMul: ...


@final
class MatMulInteger(Op, schema=schemas.MatMulInteger):
    """A matrix product of 8-bit integers, summed in int32.

    Inputs:
        A: T1
        B: T2
        a_zero_point: T1, optional
        b_zero_point: T2, optional

    Outputs:
        Y: T3

    Types:
        T1: int8, uint8
        T2: int8, uint8
        T3: int32

    Opsets: 10.
    https://onnx.ai/onnx/operators/onnx__MatMulInteger.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B", "a_zero_point", "b_zero_point")

    A = Operand(0)
    B = Operand(1)
    a_zero_point = OptionalOperand(2)
    b_zero_point = OptionalOperand(3)

    if TYPE_CHECKING:

        def __init__(
            self,
            A: ValueLike,
            B: ValueLike,
            a_zero_point: ValueLike | None = None,
            b_zero_point: ValueLike | None = None,
            *,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            a_zero_point: ValueLike | None = ...,
            b_zero_point: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> MatMulInteger: ...


@final
class Max(Op, schema=schemas.Max):
    """The largest of the inputs at each place, with broadcasting.

    Inputs:
        data_0: T, any number

    Outputs:
        max: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 6, 8, 12, 13.
    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    __slots__ = ()
    __match_args__ = ("data_0",)

    data_0 = Operands(0)

    if TYPE_CHECKING:

        def __init__(self, *data_0: ValueLike, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            data_0: Iterable[ValueLike] = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Max: ...


@final
class MaxPool(Op, schema=schemas.MaxPool):
    """The largest element of each sliding window.

    Inputs:
        X: T

    Attributes:
        kernel_shape: ints
        auto_pad: NOTSET | SAME_UPPER | SAME_LOWER | VALID = 'NOTSET'
        ceil_mode: flag = False
        dilations: ints, optional
        pads: ints, optional
        storage_order: int = 0
        strides: ints, optional

    Outputs:
        Y: T
        Indices: I, optional

    Types:
        T: bfloat16, float16, float32, float64, int8, uint8
        I: int64

    Opsets: 1, 8, 10, 11, 12, 22.
    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    kernel_shape: Attribute[tuple[int, ...]] = Attribute("kernel_shape")
    auto_pad: Attribute[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = Attribute(
        "auto_pad"
    )
    ceil_mode: Attribute[int] = Attribute("ceil_mode")
    dilations: Attribute[tuple[int, ...] | None] = Attribute("dilations")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    storage_order: Attribute[int] = Attribute("storage_order")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            kernel_shape: Iterable[SupportsIndex],
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] = "NOTSET",
            ceil_mode: bool | int = False,
            dilations: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            storage_order: SupportsIndex = 0,
            strides: Iterable[SupportsIndex] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            kernel_shape: Iterable[SupportsIndex] = ...,
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = ...,
            ceil_mode: bool | int | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            storage_order: SupportsIndex | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> MaxPool: ...


@final
class MaxRoiPool(Op, schema=schemas.MaxRoiPool):
    """Pools each region of interest to a fixed size, by its largest elements.

    Inputs:
        X: T
        rois: T

    Attributes:
        pooled_shape: ints
        spatial_scale: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html
    """

    __slots__ = ()
    __match_args__ = ("X", "rois")

    X = Operand(0)
    rois = Operand(1)
    pooled_shape: Attribute[tuple[int, ...]] = Attribute("pooled_shape")
    spatial_scale: Attribute[float] = Attribute("spatial_scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            rois: ValueLike,
            *,
            pooled_shape: Iterable[SupportsIndex],
            spatial_scale: SupportsFloat = 1.0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            rois: ValueLike = ...,
            pooled_shape: Iterable[SupportsIndex] = ...,
            spatial_scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> MaxRoiPool: ...


@final
class MaxUnpool(Op, schema=schemas.MaxUnpool):
    """Puts pooled values back where `MaxPool` found them.

    Inputs:
        X: T1
        I: T2
        output_shape: T2, optional

    Attributes:
        kernel_shape: ints
        pads: ints, optional
        strides: ints, optional

    Outputs:
        output: T1

    Types:
        T1: bfloat16, float16, float32, float64
        T2: int64

    Opsets: 9, 11, 22.
    https://onnx.ai/onnx/operators/onnx__MaxUnpool.html
    """

    __slots__ = ()
    __match_args__ = ("X", "I", "output_shape")

    X = Operand(0)
    I = Operand(1)
    output_shape = OptionalOperand(2)
    kernel_shape: Attribute[tuple[int, ...]] = Attribute("kernel_shape")
    pads: Attribute[tuple[int, ...] | None] = Attribute("pads")
    strides: Attribute[tuple[int, ...] | None] = Attribute("strides")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            I: ValueLike,
            output_shape: ValueLike | None = None,
            *,
            kernel_shape: Iterable[SupportsIndex],
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            I: ValueLike = ...,
            output_shape: ValueLike | None = ...,
            kernel_shape: Iterable[SupportsIndex] = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> MaxUnpool: ...


@final
class Mean(Op, schema=schemas.Mean):
    """The mean of the inputs at each place, with broadcasting.

    Inputs:
        data_0: T, any number

    Outputs:
        mean: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 8, 13.
    https://onnx.ai/onnx/operators/onnx__Mean.html
    """

    __slots__ = ()
    __match_args__ = ("data_0",)

    data_0 = Operands(0)

    if TYPE_CHECKING:

        def __init__(self, *data_0: ValueLike, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            data_0: Iterable[ValueLike] = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Mean: ...


@final
class MeanVarianceNormalization(Op, schema=schemas.MeanVarianceNormalization):
    """Standardizes over some axes, to mean 0 and variance 1.

    Inputs:
        X: T

    Attributes:
        axes: ints = (0, 2, 3)
        epsilon: float = 1e-09

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 9, 13, 29.
    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    axes: Attribute[tuple[int, ...]] = Attribute("axes")
    epsilon: Attribute[float] = Attribute("epsilon")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            axes: Iterable[SupportsIndex] = (0, 2, 3),
            epsilon: SupportsFloat = 1e-09,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            axes: Iterable[SupportsIndex] | None = ...,
            epsilon: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> MeanVarianceNormalization: ...


@final
class MelWeightMatrix(Op, schema=schemas.MelWeightMatrix):
    """The matrix that takes a linear spectrum to mel bands.

    Inputs:
        num_mel_bins: T1
        dft_length: T1
        sample_rate: T1
        lower_edge_hertz: T2
        upper_edge_hertz: T2

    Attributes:
        output_datatype: element type = 1

    Outputs:
        output: T3

    Types:
        T1: int32, int64
        T2: bfloat16, float16, float32, float64
        T3: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 17.
    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    __slots__ = ()
    __match_args__ = (
        "num_mel_bins",
        "dft_length",
        "sample_rate",
        "lower_edge_hertz",
        "upper_edge_hertz",
    )

    num_mel_bins = Operand(0)
    dft_length = Operand(1)
    sample_rate = Operand(2)
    lower_edge_hertz = Operand(3)
    upper_edge_hertz = Operand(4)
    output_datatype: Attribute[int] = Attribute("output_datatype")

    if TYPE_CHECKING:

        def __init__(
            self,
            num_mel_bins: ValueLike,
            dft_length: ValueLike,
            sample_rate: ValueLike,
            lower_edge_hertz: ValueLike,
            upper_edge_hertz: ValueLike,
            *,
            output_datatype: ElementType = 1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            num_mel_bins: ValueLike = ...,
            dft_length: ValueLike = ...,
            sample_rate: ValueLike = ...,
            lower_edge_hertz: ValueLike = ...,
            upper_edge_hertz: ValueLike = ...,
            output_datatype: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> MelWeightMatrix: ...


@final
class Min(Op, schema=schemas.Min):
    """The smallest of the inputs at each place, with broadcasting.

    Inputs:
        data_0: T, any number

    Outputs:
        min: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 6, 8, 12, 13.
    https://onnx.ai/onnx/operators/onnx__Min.html
    """

    __slots__ = ()
    __match_args__ = ("data_0",)

    data_0 = Operands(0)

    if TYPE_CHECKING:

        def __init__(self, *data_0: ValueLike, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            data_0: Iterable[ValueLike] = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Min: ...


@final
class Mish(Op, schema=schemas.Mish):
    """x * tanh(softplus(x)).

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 18, 22.
    https://onnx.ai/onnx/operators/onnx__Mish.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Mish: ...


@final
class Mod(Op, schema=schemas.Mod):
    """The remainder of A / B, with the sign of B, or of A if `fmod` is set.

    Inputs:
        A: T
        B: T

    Attributes:
        fmod: flag = False

    Outputs:
        C: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 10, 13, 28.
    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    fmod: Attribute[int] = Attribute("fmod")

    if TYPE_CHECKING:

        def __init__(
            self, A: ValueLike, B: ValueLike, *, fmod: bool | int = False, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            fmod: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Mod: ...


@final
class Momentum(Op, schema=schemas.Momentum):
    """One step of gradient descent with momentum.

    Inputs:
        R: T1
        T: T2
        inputs_: T3, any number

    Attributes:
        alpha: float
        beta: float
        mode: standard | nesterov
        norm_coefficient: float

    Outputs:
        outputs_: T3, any number

    Types:
        T1: float32, float64
        T2: int64
        T3: float32, float64

    Opsets of ai.onnx.preview.training: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Momentum.html
    """

    __slots__ = ()
    __match_args__ = ("R", "T", "inputs_")

    R = Operand(0)
    T = Operand(1)
    inputs_ = Operands(2)
    alpha: Attribute[float] = Attribute("alpha")
    beta: Attribute[float] = Attribute("beta")
    mode: Attribute[Literal["standard", "nesterov"]] = Attribute("mode")
    norm_coefficient: Attribute[float] = Attribute("norm_coefficient")

    if TYPE_CHECKING:

        def __init__(
            self,
            R: ValueLike,
            T: ValueLike,
            *inputs_: ValueLike,
            alpha: SupportsFloat,
            beta: SupportsFloat,
            mode: Literal["standard", "nesterov"],
            norm_coefficient: SupportsFloat,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            R: ValueLike = ...,
            T: ValueLike = ...,
            inputs_: Iterable[ValueLike] = ...,
            alpha: SupportsFloat = ...,
            beta: SupportsFloat = ...,
            mode: Literal["standard", "nesterov"] = ...,
            norm_coefficient: SupportsFloat = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Momentum: ...


@final
class Mul(Op, schema=schemas.Mul):
    """A * B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 7, 13, 14.
    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Mul: ...


@final
class Multinomial(Op, schema=schemas.Multinomial):
    """Draws classes by their log-probabilities.

    Inputs:
        input: T1

    Attributes:
        dtype: element type = 6
        sample_size: int = 1
        seed: float, optional

    Outputs:
        output: T2

    Types:
        T1: bfloat16, float16, float32, float64
        T2: int32, int64

    Opsets: 7, 22.
    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    dtype: Attribute[int] = Attribute("dtype")
    sample_size: Attribute[int] = Attribute("sample_size")
    seed: Attribute[float | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            dtype: ElementType = 6,
            sample_size: SupportsIndex = 1,
            seed: SupportsFloat | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            dtype: ElementType | None = ...,
            sample_size: SupportsIndex | None = ...,
            seed: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Multinomial: ...


@final
class Neg(Op, schema=schemas.Neg):
    """Each element with its sign changed.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Neg.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Neg: ...


@final
class NegativeLogLikelihoodLoss(Op, schema=schemas.NegativeLogLikelihoodLoss):
    """The loss of log-probabilities against the true classes.

    Inputs:
        input: T
        target: Tind
        weight: T, optional

    Attributes:
        ignore_index: int, optional
        reduction: none | sum | mean = 'mean'

    Outputs:
        loss: T

    Types:
        T: bfloat16, float16, float32, float64
        Tind: int32, int64

    Opsets: 12, 13, 22.
    https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html
    """

    __slots__ = ()
    __match_args__ = ("input", "target", "weight")

    input = Operand(0)
    target = Operand(1)
    weight = OptionalOperand(2)
    ignore_index: Attribute[int | None] = Attribute("ignore_index")
    reduction: Attribute[Literal["none", "sum", "mean"]] = Attribute("reduction")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            target: ValueLike,
            weight: ValueLike | None = None,
            *,
            ignore_index: SupportsIndex | None = None,
            reduction: Literal["none", "sum", "mean"] = "mean",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            target: ValueLike = ...,
            weight: ValueLike | None = ...,
            ignore_index: SupportsIndex | None = ...,
            reduction: Literal["none", "sum", "mean"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> NegativeLogLikelihoodLoss: ...


@final
class NonMaxSuppression(Op, schema=schemas.NonMaxSuppression):
    """Chooses the best boxes, and drops those that overlap them too much.

    Inputs:
        boxes: float32
        scores: float32
        max_output_boxes_per_class: int64, optional
        iou_threshold: float32, optional
        score_threshold: float32, optional

    Attributes:
        center_point_box: flag = False

    Outputs:
        selected_indices: int64

    Opsets: 10, 11.
    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    __slots__ = ()
    __match_args__ = (
        "boxes",
        "scores",
        "max_output_boxes_per_class",
        "iou_threshold",
        "score_threshold",
    )

    boxes = Operand(0)
    scores = Operand(1)
    max_output_boxes_per_class = OptionalOperand(2)
    iou_threshold = OptionalOperand(3)
    score_threshold = OptionalOperand(4)
    center_point_box: Attribute[int] = Attribute("center_point_box")

    if TYPE_CHECKING:

        def __init__(
            self,
            boxes: ValueLike,
            scores: ValueLike,
            max_output_boxes_per_class: ValueLike | None = None,
            iou_threshold: ValueLike | None = None,
            score_threshold: ValueLike | None = None,
            *,
            center_point_box: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            boxes: ValueLike = ...,
            scores: ValueLike = ...,
            max_output_boxes_per_class: ValueLike | None = ...,
            iou_threshold: ValueLike | None = ...,
            score_threshold: ValueLike | None = ...,
            center_point_box: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> NonMaxSuppression: ...


@final
class NonZero(Op, schema=schemas.NonZero):
    """The indices of the elements that are not zero.

    Inputs:
        X: T

    Outputs:
        Y: int64

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 9, 13.
    https://onnx.ai/onnx/operators/onnx__NonZero.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> NonZero: ...


@final
class Normalizer(Op, schema=schemas.Normalizer):
    """Divides each row by its largest element, its 1-norm or its 2-norm.

    Inputs:
        X: T

    Attributes:
        norm: MAX | L1 | L2 = 'MAX'

    Outputs:
        Y: float32

    Types:
        T: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    norm: Attribute[Literal["MAX", "L1", "L2"]] = Attribute("norm")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, norm: Literal["MAX", "L1", "L2"] = "MAX", name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            norm: Literal["MAX", "L1", "L2"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Normalizer: ...


@final
class Not(Op, schema=schemas.Not):
    """The opposite of each truth value.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bool

    Opsets: 1.
    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Not: ...


@final
class OneHot(Op, schema=schemas.OneHot):
    """Indices as vectors that are "on" at one place and "off" elsewhere.

    Inputs:
        indices: T1
        depth: T2
        values: T3

    Attributes:
        axis: int = -1

    Outputs:
        output: T3

    Types:
        T1: float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8
        T2: float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8
        T3: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 9, 11, 28.
    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    __match_args__ = ("indices", "depth", "values")

    indices = Operand(0)
    depth = Operand(1)
    values = Operand(2)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            indices: ValueLike,
            depth: ValueLike,
            values: ValueLike,
            *,
            axis: SupportsIndex = -1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            indices: ValueLike = ...,
            depth: ValueLike = ...,
            values: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> OneHot: ...


@final
class OneHotEncoder(Op, schema=schemas.OneHotEncoder):
    """Categories as vectors with a single 1.

    Inputs:
        X: T

    Attributes:
        cats_int64s: ints, optional
        cats_strings: strings, optional
        zeros: flag = True

    Outputs:
        Y: float32

    Types:
        T: float32, float64, int32, int64, string

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    cats_int64s: Attribute[tuple[int, ...] | None] = Attribute("cats_int64s")
    cats_strings: Attribute[tuple[str, ...] | None] = Attribute("cats_strings")
    zeros: Attribute[int] = Attribute("zeros")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            cats_int64s: Iterable[SupportsIndex] | None = None,
            cats_strings: Iterable[str] | None = None,
            zeros: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            cats_int64s: Iterable[SupportsIndex] | None = ...,
            cats_strings: Iterable[str] | None = ...,
            zeros: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> OneHotEncoder: ...


@final
class Optional(Op, schema=schemas.Optional):
    """An optional that holds the input, or an empty one of a given type.

    Inputs:
        input: V, optional

    Attributes:
        type: type_proto, optional

    Outputs:
        output: O

    Types:
        V: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64, float6e2m3,
            float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16,
            int2, int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8,
            sequences
        O: optionals

    Opsets: 15, 28.
    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = OptionalOperand(0)
    type: Attribute[TypeProto | None] = Attribute("type")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike | None = None,
            *,
            type: TypeProto | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike | None = ...,
            type: TypeProto | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Optional: ...


@final
class OptionalGetElement(Op, schema=schemas.OptionalGetElement):
    """What an optional holds.

    Inputs:
        input: O

    Outputs:
        output: V

    Types:
        O: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64, float6e2m3,
            float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16,
            int2, int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8,
            sequences, optionals
        V: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64, float6e2m3,
            float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16,
            int2, int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8,
            sequences

    Opsets: 15, 18, 28.
    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> OptionalGetElement: ...


@final
class OptionalHasElement(Op, schema=schemas.OptionalHasElement):
    """Whether an optional holds anything.

    Inputs:
        input: O, optional

    Outputs:
        output: B

    Types:
        O: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64, float6e2m3,
            float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16,
            int2, int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8,
            sequences, optionals
        B: bool

    Opsets: 15, 18, 28.
    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = OptionalOperand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike | None = None, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> OptionalHasElement: ...


@final
class Or(Op, schema=schemas.Or):
    """A or B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bool
        T1: bool

    Opsets: 7.
    https://onnx.ai/onnx/operators/onnx__Or.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Or: ...


@final
class PRelu(Op, schema=schemas.PRelu):
    """x if it is positive, and otherwise slope * x, where the slope is a tensor.

    Inputs:
        X: T
        slope: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 7, 9, 16.
    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    __match_args__ = ("X", "slope")

    X = Operand(0)
    slope = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, slope: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            slope: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> PRelu: ...


@final
class Pack(Op, schema=schemas.Pack):
    """Stores small unsigned codes densely in 8-bit or 32-bit words.

    Inputs:
        X: T

    Attributes:
        axis: int = -1
        bits: int, optional
        group_size: int, optional
        output_type: element type = 2
        radix: int, optional

    Outputs:
        Y: TStorage

    Types:
        T: uint8
        TStorage: uint32, uint8

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    axis: Attribute[int] = Attribute("axis")
    bits: Attribute[int | None] = Attribute("bits")
    group_size: Attribute[int | None] = Attribute("group_size")
    output_type: Attribute[int] = Attribute("output_type")
    radix: Attribute[int | None] = Attribute("radix")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            axis: SupportsIndex = -1,
            bits: SupportsIndex | None = None,
            group_size: SupportsIndex | None = None,
            output_type: ElementType = 2,
            radix: SupportsIndex | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            bits: SupportsIndex | None = ...,
            group_size: SupportsIndex | None = ...,
            output_type: ElementType | None = ...,
            radix: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Pack: ...


@final
class Pad(Op, schema=schemas.Pad):
    """Adds elements at the edges: a constant, or copies of the data.

    Inputs:
        data: T
        pads: int64
        constant_value: T, optional
        axes: Tind, optional

    Attributes:
        mode: constant | reflect | edge | wrap = 'constant'

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8
        Tind: int32, int64

    Opsets: 2, 11, 13, 18, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    __match_args__ = ("data", "pads", "constant_value", "axes")

    data = Operand(0)
    pads = Operand(1)
    constant_value = OptionalOperand(2)
    axes = OptionalOperand(3)
    mode: Attribute[Literal["constant", "reflect", "edge", "wrap"]] = Attribute("mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            pads: ValueLike,
            constant_value: ValueLike | None = None,
            axes: ValueLike | None = None,
            *,
            mode: Literal["constant", "reflect", "edge", "wrap"] = "constant",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            pads: ValueLike = ...,
            constant_value: ValueLike | None = ...,
            axes: ValueLike | None = ...,
            mode: Literal["constant", "reflect", "edge", "wrap"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Pad: ...


@final
class Pow(Op, schema=schemas.Pow):
    """X to the power of Y, with broadcasting.

    Inputs:
        X: T
        Y: T1

    Outputs:
        Z: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64
        T1: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 7, 12, 13, 15.
    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    __match_args__ = ("X", "Y")

    X = Operand(0)
    Y = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, Y: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            Y: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Pow: ...


@final
class QLinearConv(Op, schema=schemas.QLinearConv):
    """A convolution whose input, filters and result are quantized.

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
        auto_pad: NOTSET | SAME_UPPER | SAME_LOWER | VALID = 'NOTSET'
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

    Opsets: 10.
    https://onnx.ai/onnx/operators/onnx__QLinearConv.html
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
    auto_pad: Attribute[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = Attribute(
        "auto_pad"
    )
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
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] = "NOTSET",
            dilations: Iterable[SupportsIndex] | None = None,
            group: SupportsIndex = 1,
            kernel_shape: Iterable[SupportsIndex] | None = None,
            pads: Iterable[SupportsIndex] | None = None,
            strides: Iterable[SupportsIndex] | None = None,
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
            auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = ...,
            dilations: Iterable[SupportsIndex] | None = ...,
            group: SupportsIndex | None = ...,
            kernel_shape: Iterable[SupportsIndex] | None = ...,
            pads: Iterable[SupportsIndex] | None = ...,
            strides: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> QLinearConv: ...


@final
class QLinearMatMul(Op, schema=schemas.QLinearMatMul):
    """A matrix product whose inputs and result are quantized.

    Inputs:
        a: T1
        a_scale: TS
        a_zero_point: T1
        b: T2
        b_scale: TS
        b_zero_point: T2
        y_scale: TS
        y_zero_point: T3

    Outputs:
        y: T3

    Types:
        TS: bfloat16, float16, float32
        T1: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int8, uint8
        T2: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int8, uint8
        T3: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int8, uint8

    Opsets: 10, 21.
    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    __slots__ = ()
    __match_args__ = (
        "a",
        "a_scale",
        "a_zero_point",
        "b",
        "b_scale",
        "b_zero_point",
        "y_scale",
        "y_zero_point",
    )

    a = Operand(0)
    a_scale = Operand(1)
    a_zero_point = Operand(2)
    b = Operand(3)
    b_scale = Operand(4)
    b_zero_point = Operand(5)
    y_scale = Operand(6)
    y_zero_point = Operand(7)

    if TYPE_CHECKING:

        def __init__(
            self,
            a: ValueLike,
            a_scale: ValueLike,
            a_zero_point: ValueLike,
            b: ValueLike,
            b_scale: ValueLike,
            b_zero_point: ValueLike,
            y_scale: ValueLike,
            y_zero_point: ValueLike,
            *,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            a: ValueLike = ...,
            a_scale: ValueLike = ...,
            a_zero_point: ValueLike = ...,
            b: ValueLike = ...,
            b_scale: ValueLike = ...,
            b_zero_point: ValueLike = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> QLinearMatMul: ...


@final
class QuantizeLinear(Op, schema=schemas.QuantizeLinear):
    """x / y_scale + y_zero_point, rounded into a narrow type.

    Inputs:
        x: T1
        y_scale: T2
        y_zero_point: T3, optional

    Attributes:
        axis: int = 1
        block_size: int = 0
        output_dtype: element type = 0
        precision: element type = 0
        saturate: flag = True

    Outputs:
        y: T3

    Types:
        T1: bfloat16, float16, float32, int32
        T2: bfloat16, float16, float32, float8e8m0, int32
        T3: float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, int16, int2, int4, int8, uint16, uint2, uint4, uint8

    Opsets: 10, 13, 19, 21, 23, 24, 25, 28.
    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    __slots__ = ()
    __match_args__ = ("x", "y_scale", "y_zero_point")

    x = Operand(0)
    y_scale = Operand(1)
    y_zero_point = OptionalOperand(2)
    axis: Attribute[int] = Attribute("axis")
    block_size: Attribute[int] = Attribute("block_size")
    output_dtype: Attribute[int] = Attribute("output_dtype")
    precision: Attribute[int] = Attribute("precision")
    saturate: Attribute[int] = Attribute("saturate")

    if TYPE_CHECKING:

        def __init__(
            self,
            x: ValueLike,
            y_scale: ValueLike,
            y_zero_point: ValueLike | None = None,
            *,
            axis: SupportsIndex = 1,
            block_size: SupportsIndex = 0,
            output_dtype: ElementType = 0,
            precision: ElementType = 0,
            saturate: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            x: ValueLike = ...,
            y_scale: ValueLike = ...,
            y_zero_point: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            block_size: SupportsIndex | None = ...,
            output_dtype: ElementType | None = ...,
            precision: ElementType | None = ...,
            saturate: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> QuantizeLinear: ...


@final
class RMSNormalization(Op, schema=schemas.RMSNormalization):
    """Divides by the root mean square of the dimensions from `axis` on, then scales.

    Inputs:
        X: T
        scale: V

    Attributes:
        axis: int = -1
        epsilon: float = 1e-05
        stash_type: element type = 1

    Outputs:
        Y: V

    Types:
        T: bfloat16, float16, float32, float64
        V: bfloat16, float16, float32, float64

    Opsets: 23.
    https://onnx.ai/onnx/operators/onnx__RMSNormalization.html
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
            name: str | None = None,
        ) -> RMSNormalization: ...


@final
class RNN(Op, schema=schemas.RNN):
    """One plain recurrent layer.

    Inputs:
        X: T
        W: T
        R: T
        B: T, optional
        sequence_lens: T1, optional
        initial_h: T, optional

    Attributes:
        activation_alpha: floats, optional
        activation_beta: floats, optional
        activations: strings = ('Tanh', 'Tanh')
        clip: float, optional
        direction: forward | reverse | bidirectional = 'forward'
        hidden_size: int, optional
        layout: int = 0

    Outputs:
        Y: T, optional
        Y_h: T, optional

    Types:
        T: bfloat16, float16, float32, float64
        T1: int32

    Opsets: 7, 14, 22.
    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    __slots__ = ()
    __match_args__ = ("X", "W", "R", "B", "sequence_lens", "initial_h")

    X = Operand(0)
    W = Operand(1)
    R = Operand(2)
    B = OptionalOperand(3)
    sequence_lens = OptionalOperand(4)
    initial_h = OptionalOperand(5)
    activation_alpha: Attribute[tuple[float, ...] | None] = Attribute("activation_alpha")
    activation_beta: Attribute[tuple[float, ...] | None] = Attribute("activation_beta")
    activations: Attribute[tuple[str, ...]] = Attribute("activations")
    clip: Attribute[float | None] = Attribute("clip")
    direction: Attribute[Literal["forward", "reverse", "bidirectional"]] = Attribute("direction")
    hidden_size: Attribute[int | None] = Attribute("hidden_size")
    layout: Attribute[int] = Attribute("layout")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            W: ValueLike,
            R: ValueLike,
            B: ValueLike | None = None,
            sequence_lens: ValueLike | None = None,
            initial_h: ValueLike | None = None,
            *,
            activation_alpha: Iterable[SupportsFloat] | None = None,
            activation_beta: Iterable[SupportsFloat] | None = None,
            activations: Iterable[str] = ("Tanh", "Tanh"),
            clip: SupportsFloat | None = None,
            direction: Literal["forward", "reverse", "bidirectional"] = "forward",
            hidden_size: SupportsIndex | None = None,
            layout: SupportsIndex = 0,
            outputs: int | None = None,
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
            activation_alpha: Iterable[SupportsFloat] | None = ...,
            activation_beta: Iterable[SupportsFloat] | None = ...,
            activations: Iterable[str] | None = ...,
            clip: SupportsFloat | None = ...,
            direction: Literal["forward", "reverse", "bidirectional"] | None = ...,
            hidden_size: SupportsIndex | None = ...,
            layout: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> RNN: ...


@final
class RandomNormal(Op, schema=schemas.RandomNormal):
    """Draws a tensor from a normal distribution.

    Attributes:
        shape: ints
        dtype: element type = 1
        mean: float = 0.0
        scale: float = 1.0
        seed: float, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__RandomNormal.html
    """

    __slots__ = ()
    __match_args__ = ()

    shape: Attribute[tuple[int, ...]] = Attribute("shape")
    dtype: Attribute[int] = Attribute("dtype")
    mean: Attribute[float] = Attribute("mean")
    scale: Attribute[float] = Attribute("scale")
    seed: Attribute[float | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            shape: Iterable[SupportsIndex],
            dtype: ElementType = 1,
            mean: SupportsFloat = 0.0,
            scale: SupportsFloat = 1.0,
            seed: SupportsFloat | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            shape: Iterable[SupportsIndex] = ...,
            dtype: ElementType | None = ...,
            mean: SupportsFloat | None = ...,
            scale: SupportsFloat | None = ...,
            seed: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> RandomNormal: ...


@final
class RandomNormalLike(Op, schema=schemas.RandomNormalLike):
    """Draws a tensor of the input's shape from a normal distribution.

    Inputs:
        input: T1

    Attributes:
        dtype: element type, optional
        mean: float = 0.0
        scale: float = 1.0
        seed: float, optional

    Outputs:
        output: T2

    Types:
        T1: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        T2: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__RandomNormalLike.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    dtype: Attribute[int | None] = Attribute("dtype")
    mean: Attribute[float] = Attribute("mean")
    scale: Attribute[float] = Attribute("scale")
    seed: Attribute[float | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            dtype: ElementType | None = None,
            mean: SupportsFloat = 0.0,
            scale: SupportsFloat = 1.0,
            seed: SupportsFloat | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            dtype: ElementType | None = ...,
            mean: SupportsFloat | None = ...,
            scale: SupportsFloat | None = ...,
            seed: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> RandomNormalLike: ...


@final
class RandomUniform(Op, schema=schemas.RandomUniform):
    """Draws a tensor evenly between two bounds.

    Attributes:
        shape: ints
        dtype: element type = 1
        high: float = 1.0
        low: float = 0.0
        seed: float, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__RandomUniform.html
    """

    __slots__ = ()
    __match_args__ = ()

    shape: Attribute[tuple[int, ...]] = Attribute("shape")
    dtype: Attribute[int] = Attribute("dtype")
    high: Attribute[float] = Attribute("high")
    low: Attribute[float] = Attribute("low")
    seed: Attribute[float | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            shape: Iterable[SupportsIndex],
            dtype: ElementType = 1,
            high: SupportsFloat = 1.0,
            low: SupportsFloat = 0.0,
            seed: SupportsFloat | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            shape: Iterable[SupportsIndex] = ...,
            dtype: ElementType | None = ...,
            high: SupportsFloat | None = ...,
            low: SupportsFloat | None = ...,
            seed: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> RandomUniform: ...


@final
class RandomUniformLike(Op, schema=schemas.RandomUniformLike):
    """Draws a tensor of the input's shape evenly between two bounds.

    Inputs:
        input: T1

    Attributes:
        dtype: element type, optional
        high: float = 1.0
        low: float = 0.0
        seed: float, optional

    Outputs:
        output: T2

    Types:
        T1: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        T2: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    dtype: Attribute[int | None] = Attribute("dtype")
    high: Attribute[float] = Attribute("high")
    low: Attribute[float] = Attribute("low")
    seed: Attribute[float | None] = Attribute("seed")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            dtype: ElementType | None = None,
            high: SupportsFloat = 1.0,
            low: SupportsFloat = 0.0,
            seed: SupportsFloat | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            dtype: ElementType | None = ...,
            high: SupportsFloat | None = ...,
            low: SupportsFloat | None = ...,
            seed: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> RandomUniformLike: ...


@final
class Range(Op, schema=schemas.Range):
    """The numbers from `start` up to `limit`, in steps of `delta`.

    Inputs:
        start: T
        limit: T
        delta: T

    Attributes:
        stash_type: element type = 1

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64

    Opsets: 11, 27.
    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    __slots__ = ()
    __match_args__ = ("start", "limit", "delta")

    start = Operand(0)
    limit = Operand(1)
    delta = Operand(2)
    stash_type: Attribute[int] = Attribute("stash_type")

    if TYPE_CHECKING:

        def __init__(
            self,
            start: ValueLike,
            limit: ValueLike,
            delta: ValueLike,
            *,
            stash_type: ElementType = 1,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            start: ValueLike = ...,
            limit: ValueLike = ...,
            delta: ValueLike = ...,
            stash_type: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Range: ...


@final
class Reciprocal(Op, schema=schemas.Reciprocal):
    """1 / x.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Reciprocal.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Reciprocal: ...


@final
class ReduceL1(Op, schema=schemas.ReduceL1):
    """The sum of absolute values over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 1, 11, 13, 18.
    https://onnx.ai/onnx/operators/onnx__ReduceL1.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceL1: ...


@final
class ReduceL2(Op, schema=schemas.ReduceL2):
    """The square root of the sum of squares over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 1, 11, 13, 18.
    https://onnx.ai/onnx/operators/onnx__ReduceL2.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceL2: ...


@final
class ReduceLogSum(Op, schema=schemas.ReduceLogSum):
    """The logarithm of the sum over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 11, 13, 18, 28.
    https://onnx.ai/onnx/operators/onnx__ReduceLogSum.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceLogSum: ...


@final
class ReduceLogSumExp(Op, schema=schemas.ReduceLogSumExp):
    """The logarithm of the sum of exponentials over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 11, 13, 18, 28.
    https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceLogSumExp: ...


@final
class ReduceMax(Op, schema=schemas.ReduceMax):
    """The largest element over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, bool, float16, float32, float64, int32, int64, int8, uint32, uint64, uint8

    Opsets: 1, 11, 12, 13, 18, 20.
    https://onnx.ai/onnx/operators/onnx__ReduceMax.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceMax: ...


@final
class ReduceMean(Op, schema=schemas.ReduceMean):
    """The mean over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 1, 11, 13, 18.
    https://onnx.ai/onnx/operators/onnx__ReduceMean.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceMean: ...


@final
class ReduceMin(Op, schema=schemas.ReduceMin):
    """The smallest element over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, bool, float16, float32, float64, int32, int64, int8, uint32, uint64, uint8

    Opsets: 1, 11, 12, 13, 18, 20.
    https://onnx.ai/onnx/operators/onnx__ReduceMin.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceMin: ...


@final
class ReduceProd(Op, schema=schemas.ReduceProd):
    """The product over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 1, 11, 13, 18.
    https://onnx.ai/onnx/operators/onnx__ReduceProd.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceProd: ...


@final
class ReduceSum(Op, schema=schemas.ReduceSum):
    """The sum over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 1, 11, 13.
    https://onnx.ai/onnx/operators/onnx__ReduceSum.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceSum: ...


@final
class ReduceSumSquare(Op, schema=schemas.ReduceSumSquare):
    """The sum of squares over some axes.

    Inputs:
        data: T
        axes: int64, optional

    Attributes:
        keepdims: flag = True
        noop_with_empty_axes: flag = False

    Outputs:
        reduced: T

    Types:
        T: bfloat16, float16, float32, float64, int32, int64, uint32, uint64

    Opsets: 1, 11, 13, 18.
    https://onnx.ai/onnx/operators/onnx__ReduceSumSquare.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)
    keepdims: Attribute[int] = Attribute("keepdims")
    noop_with_empty_axes: Attribute[int] = Attribute("noop_with_empty_axes")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            axes: ValueLike | None = None,
            *,
            keepdims: bool | int = True,
            noop_with_empty_axes: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            keepdims: bool | int | None = ...,
            noop_with_empty_axes: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReduceSumSquare: ...


@final
class RegexFullMatch(Op, schema=schemas.RegexFullMatch):
    """Whether each whole string matches an RE2 pattern.

    Inputs:
        X: T1

    Attributes:
        pattern: string, optional

    Outputs:
        Y: T2

    Types:
        T1: string
        T2: bool

    Opsets: 20.
    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    pattern: Attribute[str | None] = Attribute("pattern")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, pattern: str | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            pattern: str | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> RegexFullMatch: ...


@final
class Relu(Op, schema=schemas.Relu):
    """x if it is positive, and otherwise 0.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8

    Opsets: 6, 13, 14.
    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Relu: ...


@final
class Reshape(Op, schema=schemas.Reshape):
    """The same elements in another shape.

    Inputs:
        data: T
        shape: int64

    Attributes:
        allowzero: flag = False

    Outputs:
        reshaped: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 5, 13, 14, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    __match_args__ = ("data", "shape")

    data = Operand(0)
    shape = Operand(1)
    allowzero: Attribute[int] = Attribute("allowzero")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            shape: ValueLike,
            *,
            allowzero: bool | int = False,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            shape: ValueLike = ...,
            allowzero: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Reshape: ...


@final
class Resize(Op, schema=schemas.Resize):
    """Interpolates a tensor to other sizes.

    Inputs:
        X: T1
        roi: T2, optional
        scales: float32, optional
        sizes: int64, optional

    Attributes:
        antialias: flag = False
        axes: ints, optional
        coordinate_transformation_mode: half_pixel | half_pixel_symmetric | pytorch_half_pixel |
            align_corners | asymmetric | tf_crop_and_resize = 'half_pixel'
        cubic_coeff_a: float = -0.75
        exclude_outside: flag = False
        extrapolation_value: float = 0.0
        keep_aspect_ratio_policy: stretch | not_larger | not_smaller = 'stretch'
        mode: nearest | linear | cubic = 'nearest'
        nearest_mode: round_prefer_floor | round_prefer_ceil | floor | ceil = 'round_prefer_floor'

    Outputs:
        Y: T1

    Types:
        T1: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        T2: float16, float32, float64

    Opsets: 10, 11, 13, 18, 19.
    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    __match_args__ = ("X", "roi", "scales", "sizes")

    X = Operand(0)
    roi = OptionalOperand(1)
    scales = OptionalOperand(2)
    sizes = OptionalOperand(3)
    antialias: Attribute[int] = Attribute("antialias")
    axes: Attribute[tuple[int, ...] | None] = Attribute("axes")
    coordinate_transformation_mode: Attribute[
        Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
        ]
    ] = Attribute("coordinate_transformation_mode")
    cubic_coeff_a: Attribute[float] = Attribute("cubic_coeff_a")
    exclude_outside: Attribute[int] = Attribute("exclude_outside")
    extrapolation_value: Attribute[float] = Attribute("extrapolation_value")
    keep_aspect_ratio_policy: Attribute[Literal["stretch", "not_larger", "not_smaller"]] = (
        Attribute("keep_aspect_ratio_policy")
    )
    mode: Attribute[Literal["nearest", "linear", "cubic"]] = Attribute("mode")
    nearest_mode: Attribute[Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]] = (
        Attribute("nearest_mode")
    )

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            roi: ValueLike | None = None,
            scales: ValueLike | None = None,
            sizes: ValueLike | None = None,
            *,
            antialias: bool | int = False,
            axes: Iterable[SupportsIndex] | None = None,
            coordinate_transformation_mode: Literal[
                "half_pixel",
                "half_pixel_symmetric",
                "pytorch_half_pixel",
                "align_corners",
                "asymmetric",
                "tf_crop_and_resize",
            ] = "half_pixel",
            cubic_coeff_a: SupportsFloat = -0.75,
            exclude_outside: bool | int = False,
            extrapolation_value: SupportsFloat = 0.0,
            keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"] = "stretch",
            mode: Literal["nearest", "linear", "cubic"] = "nearest",
            nearest_mode: Literal[
                "round_prefer_floor", "round_prefer_ceil", "floor", "ceil"
            ] = "round_prefer_floor",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            roi: ValueLike | None = ...,
            scales: ValueLike | None = ...,
            sizes: ValueLike | None = ...,
            antialias: bool | int | None = ...,
            axes: Iterable[SupportsIndex] | None = ...,
            coordinate_transformation_mode: Literal[
                "half_pixel",
                "half_pixel_symmetric",
                "pytorch_half_pixel",
                "align_corners",
                "asymmetric",
                "tf_crop_and_resize",
            ]
            | None = ...,
            cubic_coeff_a: SupportsFloat | None = ...,
            exclude_outside: bool | int | None = ...,
            extrapolation_value: SupportsFloat | None = ...,
            keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"] | None = ...,
            mode: Literal["nearest", "linear", "cubic"] | None = ...,
            nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
            | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Resize: ...


@final
class ReverseSequence(Op, schema=schemas.ReverseSequence):
    """Reverses the start of each sequence in a batch, up to its own length.

    Inputs:
        input: T
        sequence_lens: int64

    Attributes:
        batch_axis: int = 1
        time_axis: int = 0

    Outputs:
        Y: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 10, 28.
    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    __slots__ = ()
    __match_args__ = ("input", "sequence_lens")

    input = Operand(0)
    sequence_lens = Operand(1)
    batch_axis: Attribute[int] = Attribute("batch_axis")
    time_axis: Attribute[int] = Attribute("time_axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            sequence_lens: ValueLike,
            *,
            batch_axis: SupportsIndex = 1,
            time_axis: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            sequence_lens: ValueLike = ...,
            batch_axis: SupportsIndex | None = ...,
            time_axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ReverseSequence: ...


@final
class RoiAlign(Op, schema=schemas.RoiAlign):
    """Pools each region of interest to a fixed size, by interpolation.

    Inputs:
        X: T1
        rois: T1
        batch_indices: T2

    Attributes:
        coordinate_transformation_mode: half_pixel | output_half_pixel = 'half_pixel'
        mode: avg | max = 'avg'
        output_height: int = 1
        output_width: int = 1
        sampling_ratio: int = 0
        spatial_scale: float = 1.0

    Outputs:
        Y: T1

    Types:
        T1: bfloat16, float16, float32, float64
        T2: int64

    Opsets: 10, 16, 22.
    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    __slots__ = ()
    __match_args__ = ("X", "rois", "batch_indices")

    X = Operand(0)
    rois = Operand(1)
    batch_indices = Operand(2)
    coordinate_transformation_mode: Attribute[Literal["half_pixel", "output_half_pixel"]] = (
        Attribute("coordinate_transformation_mode")
    )
    mode: Attribute[Literal["avg", "max"]] = Attribute("mode")
    output_height: Attribute[int] = Attribute("output_height")
    output_width: Attribute[int] = Attribute("output_width")
    sampling_ratio: Attribute[int] = Attribute("sampling_ratio")
    spatial_scale: Attribute[float] = Attribute("spatial_scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            rois: ValueLike,
            batch_indices: ValueLike,
            *,
            coordinate_transformation_mode: Literal[
                "half_pixel", "output_half_pixel"
            ] = "half_pixel",
            mode: Literal["avg", "max"] = "avg",
            output_height: SupportsIndex = 1,
            output_width: SupportsIndex = 1,
            sampling_ratio: SupportsIndex = 0,
            spatial_scale: SupportsFloat = 1.0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            rois: ValueLike = ...,
            batch_indices: ValueLike = ...,
            coordinate_transformation_mode: Literal["half_pixel", "output_half_pixel"] | None = ...,
            mode: Literal["avg", "max"] | None = ...,
            output_height: SupportsIndex | None = ...,
            output_width: SupportsIndex | None = ...,
            sampling_ratio: SupportsIndex | None = ...,
            spatial_scale: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> RoiAlign: ...


@final
class RotaryEmbedding(Op, schema=schemas.RotaryEmbedding):
    """Encodes positions by rotating pairs of features.

    Inputs:
        X: T
        cos_cache: T
        sin_cache: T
        position_ids: M, optional

    Attributes:
        interleaved: flag = False
        num_heads: int, optional
        rotary_embedding_dim: int = 0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32
        M: int64

    Opsets: 23.
    https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html
    """

    __slots__ = ()
    __match_args__ = ("X", "cos_cache", "sin_cache", "position_ids")

    X = Operand(0)
    cos_cache = Operand(1)
    sin_cache = Operand(2)
    position_ids = OptionalOperand(3)
    interleaved: Attribute[int] = Attribute("interleaved")
    num_heads: Attribute[int | None] = Attribute("num_heads")
    rotary_embedding_dim: Attribute[int] = Attribute("rotary_embedding_dim")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            cos_cache: ValueLike,
            sin_cache: ValueLike,
            position_ids: ValueLike | None = None,
            *,
            interleaved: bool | int = False,
            num_heads: SupportsIndex | None = None,
            rotary_embedding_dim: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            cos_cache: ValueLike = ...,
            sin_cache: ValueLike = ...,
            position_ids: ValueLike | None = ...,
            interleaved: bool | int | None = ...,
            num_heads: SupportsIndex | None = ...,
            rotary_embedding_dim: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> RotaryEmbedding: ...


@final
class Round(Op, schema=schemas.Round):
    """The nearest whole number. Halves go to the even one.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 11, 22.
    https://onnx.ai/onnx/operators/onnx__Round.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Round: ...


@final
class STFT(Op, schema=schemas.STFT):
    """The Fourier transform of each sliding frame of a signal.

    Inputs:
        signal: T1
        frame_step: T2
        window: T1, optional
        frame_length: T2, optional

    Attributes:
        onesided: flag = True

    Outputs:
        output: T1

    Types:
        T1: bfloat16, float16, float32, float64
        T2: int32, int64

    Opsets: 17.
    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    __slots__ = ()
    __match_args__ = ("signal", "frame_step", "window", "frame_length")

    signal = Operand(0)
    frame_step = Operand(1)
    window = OptionalOperand(2)
    frame_length = OptionalOperand(3)
    onesided: Attribute[int] = Attribute("onesided")

    if TYPE_CHECKING:

        def __init__(
            self,
            signal: ValueLike,
            frame_step: ValueLike,
            window: ValueLike | None = None,
            frame_length: ValueLike | None = None,
            *,
            onesided: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            signal: ValueLike = ...,
            frame_step: ValueLike = ...,
            window: ValueLike | None = ...,
            frame_length: ValueLike | None = ...,
            onesided: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> STFT: ...


@final
class SVMClassifier(Op, schema=schemas.SVMClassifier):
    """Labels and scores from a support vector machine.

    Inputs:
        X: T1

    Attributes:
        classlabels_ints: ints, optional
        classlabels_strings: strings, optional
        coefficients: floats, optional
        kernel_params: floats, optional
        kernel_type: LINEAR | POLY | RBF | SIGMOID = 'LINEAR'
        post_transform: NONE | SOFTMAX | LOGISTIC | SOFTMAX_ZERO | PROBIT = 'NONE'
        prob_a: floats, optional
        prob_b: floats, optional
        rho: floats, optional
        support_vectors: floats, optional
        vectors_per_class: ints, optional

    Outputs:
        Y: T2
        Z: float32

    Types:
        T1: float32, float64, int32, int64
        T2: int64, string

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    classlabels_ints: Attribute[tuple[int, ...] | None] = Attribute("classlabels_ints")
    classlabels_strings: Attribute[tuple[str, ...] | None] = Attribute("classlabels_strings")
    coefficients: Attribute[tuple[float, ...] | None] = Attribute("coefficients")
    kernel_params: Attribute[tuple[float, ...] | None] = Attribute("kernel_params")
    kernel_type: Attribute[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = Attribute("kernel_type")
    post_transform: Attribute[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        Attribute("post_transform")
    )
    prob_a: Attribute[tuple[float, ...] | None] = Attribute("prob_a")
    prob_b: Attribute[tuple[float, ...] | None] = Attribute("prob_b")
    rho: Attribute[tuple[float, ...] | None] = Attribute("rho")
    support_vectors: Attribute[tuple[float, ...] | None] = Attribute("support_vectors")
    vectors_per_class: Attribute[tuple[int, ...] | None] = Attribute("vectors_per_class")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            classlabels_ints: Iterable[SupportsIndex] | None = None,
            classlabels_strings: Iterable[str] | None = None,
            coefficients: Iterable[SupportsFloat] | None = None,
            kernel_params: Iterable[SupportsFloat] | None = None,
            kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] = "LINEAR",
            post_transform: Literal[
                "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"
            ] = "NONE",
            prob_a: Iterable[SupportsFloat] | None = None,
            prob_b: Iterable[SupportsFloat] | None = None,
            rho: Iterable[SupportsFloat] | None = None,
            support_vectors: Iterable[SupportsFloat] | None = None,
            vectors_per_class: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            classlabels_ints: Iterable[SupportsIndex] | None = ...,
            classlabels_strings: Iterable[str] | None = ...,
            coefficients: Iterable[SupportsFloat] | None = ...,
            kernel_params: Iterable[SupportsFloat] | None = ...,
            kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = ...,
            post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
            | None = ...,
            prob_a: Iterable[SupportsFloat] | None = ...,
            prob_b: Iterable[SupportsFloat] | None = ...,
            rho: Iterable[SupportsFloat] | None = ...,
            support_vectors: Iterable[SupportsFloat] | None = ...,
            vectors_per_class: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SVMClassifier: ...


@final
class SVMRegressor(Op, schema=schemas.SVMRegressor):
    """Predictions from a support vector machine.

    Inputs:
        X: T

    Attributes:
        coefficients: floats, optional
        kernel_params: floats, optional
        kernel_type: LINEAR | POLY | RBF | SIGMOID = 'LINEAR'
        n_supports: int = 0
        one_class: flag = False
        post_transform: NONE | SOFTMAX | LOGISTIC | SOFTMAX_ZERO | PROBIT = 'NONE'
        rho: floats, optional
        support_vectors: floats, optional

    Outputs:
        Y: float32

    Types:
        T: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    coefficients: Attribute[tuple[float, ...] | None] = Attribute("coefficients")
    kernel_params: Attribute[tuple[float, ...] | None] = Attribute("kernel_params")
    kernel_type: Attribute[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = Attribute("kernel_type")
    n_supports: Attribute[int] = Attribute("n_supports")
    one_class: Attribute[int] = Attribute("one_class")
    post_transform: Attribute[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        Attribute("post_transform")
    )
    rho: Attribute[tuple[float, ...] | None] = Attribute("rho")
    support_vectors: Attribute[tuple[float, ...] | None] = Attribute("support_vectors")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            coefficients: Iterable[SupportsFloat] | None = None,
            kernel_params: Iterable[SupportsFloat] | None = None,
            kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] = "LINEAR",
            n_supports: SupportsIndex = 0,
            one_class: bool | int = False,
            post_transform: Literal[
                "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"
            ] = "NONE",
            rho: Iterable[SupportsFloat] | None = None,
            support_vectors: Iterable[SupportsFloat] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            coefficients: Iterable[SupportsFloat] | None = ...,
            kernel_params: Iterable[SupportsFloat] | None = ...,
            kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = ...,
            n_supports: SupportsIndex | None = ...,
            one_class: bool | int | None = ...,
            post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
            | None = ...,
            rho: Iterable[SupportsFloat] | None = ...,
            support_vectors: Iterable[SupportsFloat] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SVMRegressor: ...


@final
class Scaler(Op, schema=schemas.Scaler):
    """(X - offset) * scale.

    Inputs:
        X: T

    Attributes:
        offset: floats, optional
        scale: floats, optional

    Outputs:
        Y: float32

    Types:
        T: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    offset: Attribute[tuple[float, ...] | None] = Attribute("offset")
    scale: Attribute[tuple[float, ...] | None] = Attribute("scale")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            offset: Iterable[SupportsFloat] | None = None,
            scale: Iterable[SupportsFloat] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            offset: Iterable[SupportsFloat] | None = ...,
            scale: Iterable[SupportsFloat] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Scaler: ...


@final
class Scan(Op, schema=schemas.Scan):
    """Runs a graph on each slice of some tensors, carrying state along.

    The last `num_scan_inputs` inputs are sliced, and those before are the state. The body takes the
    state and the slices. It gives the next state, and then any results to stack. The outputs are
    the last state, and then those stacks.

    Inputs:
        initial_state_and_scan_inputs: V, any number

    Attributes:
        body: graph
        num_scan_inputs: int
        scan_input_axes: ints, optional
        scan_input_directions: ints, optional
        scan_output_axes: ints, optional
        scan_output_directions: ints, optional

    Outputs:
        final_state_and_scan_outputs: V, any number

    Types:
        V: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 8, 9, 11, 16, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    __slots__ = ()
    __match_args__ = ("initial_state_and_scan_inputs",)

    initial_state_and_scan_inputs = Operands(0)
    body: Attribute[Graph] = Attribute("body")
    num_scan_inputs: Attribute[int] = Attribute("num_scan_inputs")
    scan_input_axes: Attribute[tuple[int, ...] | None] = Attribute("scan_input_axes")
    scan_input_directions: Attribute[tuple[int, ...] | None] = Attribute("scan_input_directions")
    scan_output_axes: Attribute[tuple[int, ...] | None] = Attribute("scan_output_axes")
    scan_output_directions: Attribute[tuple[int, ...] | None] = Attribute("scan_output_directions")

    if TYPE_CHECKING:

        def __init__(
            self,
            *initial_state_and_scan_inputs: ValueLike,
            body: BodyLike,
            num_scan_inputs: SupportsIndex,
            scan_input_axes: Iterable[SupportsIndex] | None = None,
            scan_input_directions: Iterable[SupportsIndex] | None = None,
            scan_output_axes: Iterable[SupportsIndex] | None = None,
            scan_output_directions: Iterable[SupportsIndex] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            initial_state_and_scan_inputs: Iterable[ValueLike] = ...,
            body: BodyLike = ...,
            num_scan_inputs: SupportsIndex = ...,
            scan_input_axes: Iterable[SupportsIndex] | None = ...,
            scan_input_directions: Iterable[SupportsIndex] | None = ...,
            scan_output_axes: Iterable[SupportsIndex] | None = ...,
            scan_output_directions: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Scan: ...


@final
class Scatter(Op, schema=schemas.Scatter):
    """The old name of `ScatterElements`.

    Inputs:
        data: T
        indices: Tind
        updates: T

    Attributes:
        axis: int = 0

    Outputs:
        output: T

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 9, 11 (deprecated).
    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    __match_args__ = ("data", "indices", "updates")

    data = Operand(0)
    indices = Operand(1)
    updates = Operand(2)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            updates: ValueLike,
            *,
            axis: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            updates: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Scatter: ...


@final
class ScatterElements(Op, schema=schemas.ScatterElements):
    """A copy with single elements written along an axis, by index.

    Inputs:
        data: T
        indices: Tind
        updates: T

    Attributes:
        axis: int = 0
        reduction: none | add | mul | max | min | mean = 'none'

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 11, 13, 16, 18, 29.
    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    __match_args__ = ("data", "indices", "updates")

    data = Operand(0)
    indices = Operand(1)
    updates = Operand(2)
    axis: Attribute[int] = Attribute("axis")
    reduction: Attribute[Literal["none", "add", "mul", "max", "min", "mean"]] = Attribute(
        "reduction"
    )

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            updates: ValueLike,
            *,
            axis: SupportsIndex = 0,
            reduction: Literal["none", "add", "mul", "max", "min", "mean"] = "none",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            updates: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ScatterElements: ...


@final
class ScatterND(Op, schema=schemas.ScatterND):
    """A copy with slices written at tuples of indices.

    Inputs:
        data: T
        indices: Tind
        updates: T

    Attributes:
        reduction: none | add | mul | max | min | mean = 'none'

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 11, 13, 16, 18, 29.
    https://onnx.ai/onnx/operators/onnx__ScatterND.html
    """

    __slots__ = ()
    __match_args__ = ("data", "indices", "updates")

    data = Operand(0)
    indices = Operand(1)
    updates = Operand(2)
    reduction: Attribute[Literal["none", "add", "mul", "max", "min", "mean"]] = Attribute(
        "reduction"
    )

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            indices: ValueLike,
            updates: ValueLike,
            *,
            reduction: Literal["none", "add", "mul", "max", "min", "mean"] = "none",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            indices: ValueLike = ...,
            updates: ValueLike = ...,
            reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ScatterND: ...


@final
class Selu(Op, schema=schemas.Selu):
    """gamma times `Elu`, with constants that keep activations normalized.

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.6732632
        gamma: float = 1.050701

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 22.
    https://onnx.ai/onnx/operators/onnx__Selu.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")
    gamma: Attribute[float] = Attribute("gamma")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            alpha: SupportsFloat = 1.6732632,
            gamma: SupportsFloat = 1.050701,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            gamma: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Selu: ...


@final
class SequenceAt(Op, schema=schemas.SequenceAt):
    """The tensor at one position of a sequence.

    Inputs:
        input_sequence: S
        position: I

    Outputs:
        tensor: T

    Types:
        S: sequences
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        I: int32, int64

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    __slots__ = ()
    __match_args__ = ("input_sequence", "position")

    input_sequence = Operand(0)
    position = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self, input_sequence: ValueLike, position: ValueLike, *, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input_sequence: ValueLike = ...,
            position: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SequenceAt: ...


@final
class SequenceConstruct(Op, schema=schemas.SequenceConstruct):
    """A sequence of the given tensors.

    Inputs:
        inputs_: T, any number

    Outputs:
        output_sequence: S

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        S: sequences

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    __slots__ = ()
    __match_args__ = ("inputs_",)

    inputs_ = Operands(0)

    if TYPE_CHECKING:

        def __init__(self, *inputs_: ValueLike, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            inputs_: Iterable[ValueLike] = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SequenceConstruct: ...


@final
class SequenceEmpty(Op, schema=schemas.SequenceEmpty):
    """A sequence that holds nothing yet.

    Attributes:
        dtype: element type, optional

    Outputs:
        output: S

    Types:
        S: sequences

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    __slots__ = ()
    __match_args__ = ()

    dtype: Attribute[int | None] = Attribute("dtype")

    if TYPE_CHECKING:

        def __init__(
            self, *, dtype: ElementType | None = None, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            dtype: ElementType | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SequenceEmpty: ...


@final
class SequenceErase(Op, schema=schemas.SequenceErase):
    """A sequence less one tensor, by default the last.

    Inputs:
        input_sequence: S
        position: I, optional

    Outputs:
        output_sequence: S

    Types:
        S: sequences
        I: int32, int64

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__SequenceErase.html
    """

    __slots__ = ()
    __match_args__ = ("input_sequence", "position")

    input_sequence = Operand(0)
    position = OptionalOperand(1)

    if TYPE_CHECKING:

        def __init__(
            self,
            input_sequence: ValueLike,
            position: ValueLike | None = None,
            *,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_sequence: ValueLike = ...,
            position: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SequenceErase: ...


@final
class SequenceInsert(Op, schema=schemas.SequenceInsert):
    """A sequence with one more tensor, by default at the end.

    Inputs:
        input_sequence: S
        tensor: T
        position: I, optional

    Outputs:
        output_sequence: S

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8
        S: sequences
        I: int32, int64

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__SequenceInsert.html
    """

    __slots__ = ()
    __match_args__ = ("input_sequence", "tensor", "position")

    input_sequence = Operand(0)
    tensor = Operand(1)
    position = OptionalOperand(2)

    if TYPE_CHECKING:

        def __init__(
            self,
            input_sequence: ValueLike,
            tensor: ValueLike,
            position: ValueLike | None = None,
            *,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_sequence: ValueLike = ...,
            tensor: ValueLike = ...,
            position: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SequenceInsert: ...


@final
class SequenceLength(Op, schema=schemas.SequenceLength):
    """How many tensors a sequence holds.

    Inputs:
        input_sequence: S

    Outputs:
        length: I

    Types:
        S: sequences
        I: int64

    Opsets: 11.
    https://onnx.ai/onnx/operators/onnx__SequenceLength.html
    """

    __slots__ = ()
    __match_args__ = ("input_sequence",)

    input_sequence = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input_sequence: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input_sequence: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SequenceLength: ...


@final
class SequenceMap(Op, schema=schemas.SequenceMap):
    """Runs a graph on each tensor of a sequence.

    The body takes one item of each input, and gives one item of each output.

    Inputs:
        input_sequence: S
        additional_inputs: V, any number

    Attributes:
        body: graph

    Outputs:
        out_sequence: S, any number

    Types:
        S: sequences
        V: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8, sequences

    Opsets: 17.
    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    __slots__ = ()
    __match_args__ = ("input_sequence", "additional_inputs")

    input_sequence = Operand(0)
    additional_inputs = Operands(1)
    body: Attribute[Graph] = Attribute("body")

    if TYPE_CHECKING:

        def __init__(
            self,
            input_sequence: ValueLike,
            *additional_inputs: ValueLike,
            body: BodyLike,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input_sequence: ValueLike = ...,
            additional_inputs: Iterable[ValueLike] = ...,
            body: BodyLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> SequenceMap: ...


@final
class Shape(Op, schema=schemas.Shape):
    """A tensor's dimensions, as int64.

    Inputs:
        data: T

    Attributes:
        end: int, optional
        start: int = 0

    Outputs:
        shape: T1

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8
        T1: int64

    Opsets: 1, 13, 15, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    __match_args__ = ("data",)

    data = Operand(0)
    end: Attribute[int | None] = Attribute("end")
    start: Attribute[int] = Attribute("start")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            *,
            end: SupportsIndex | None = None,
            start: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            end: SupportsIndex | None = ...,
            start: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Shape: ...


@final
class Shrink(Op, schema=schemas.Shrink):
    """0 within `lambd` of zero, and otherwise x moved toward zero by `bias`.

    Inputs:
        input: T

    Attributes:
        bias: float = 0.0
        lambd: float = 0.5

    Outputs:
        output: T

    Types:
        T: float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8

    Opsets: 9.
    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    bias: Attribute[float] = Attribute("bias")
    lambd: Attribute[float] = Attribute("lambd")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            bias: SupportsFloat = 0.0,
            lambd: SupportsFloat = 0.5,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            bias: SupportsFloat | None = ...,
            lambd: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Shrink: ...


@final
class Sigmoid(Op, schema=schemas.Sigmoid):
    """1 / (1 + exp(-x)).

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Sigmoid.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Sigmoid: ...


@final
class Sign(Op, schema=schemas.Sign):
    """-1, 0 or 1, by the sign of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 9, 13.
    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Sign: ...


@final
class Sin(Op, schema=schemas.Sin):
    """The sine of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 7, 22.
    https://onnx.ai/onnx/operators/onnx__Sin.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Sin: ...


@final
class Sinh(Op, schema=schemas.Sinh):
    """The hyperbolic sine of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 9, 22.
    https://onnx.ai/onnx/operators/onnx__Sinh.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Sinh: ...


@final
class Size(Op, schema=schemas.Size):
    """How many elements a tensor has.

    Inputs:
        data: T

    Outputs:
        size: T1

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8
        T1: int64

    Opsets: 1, 13, 19, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    __match_args__ = ("data",)

    data = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, data: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Size: ...


@final
class Slice(Op, schema=schemas.Slice):
    """A part of a tensor, as `data[start:end:step]` on some axes.

    Inputs:
        data: T
        starts: Tind
        ends: Tind
        axes: Tind, optional
        steps: Tind, optional

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        Tind: int32, int64

    Opsets: 1, 10, 11, 13.
    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    __match_args__ = ("data", "starts", "ends", "axes", "steps")

    data = Operand(0)
    starts = Operand(1)
    ends = Operand(2)
    axes = OptionalOperand(3)
    steps = OptionalOperand(4)

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            starts: ValueLike,
            ends: ValueLike,
            axes: ValueLike | None = None,
            steps: ValueLike | None = None,
            *,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            starts: ValueLike = ...,
            ends: ValueLike = ...,
            axes: ValueLike | None = ...,
            steps: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Slice: ...


@final
class Softmax(Op, schema=schemas.Softmax):
    """Exponentials, scaled to sum to 1 along an axis.

    Inputs:
        input: T

    Attributes:
        axis: int = -1

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 11, 13.
    https://onnx.ai/onnx/operators/onnx__Softmax.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    axis: Attribute[int] = Attribute("axis")

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, *, axis: SupportsIndex = -1, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Softmax: ...


@final
class SoftmaxCrossEntropyLoss(Op, schema=schemas.SoftmaxCrossEntropyLoss):
    """The cross-entropy of raw scores against the true classes.

    Inputs:
        scores: T
        labels: Tind
        weights: T, optional

    Attributes:
        ignore_index: int, optional
        reduction: none | sum | mean = 'mean'

    Outputs:
        output: T
        log_prob: T, optional

    Types:
        T: bfloat16, float16, float32, float64
        Tind: int32, int64

    Opsets: 12, 13.
    https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html
    """

    __slots__ = ()
    __match_args__ = ("scores", "labels", "weights")

    scores = Operand(0)
    labels = Operand(1)
    weights = OptionalOperand(2)
    ignore_index: Attribute[int | None] = Attribute("ignore_index")
    reduction: Attribute[Literal["none", "sum", "mean"]] = Attribute("reduction")

    if TYPE_CHECKING:

        def __init__(
            self,
            scores: ValueLike,
            labels: ValueLike,
            weights: ValueLike | None = None,
            *,
            ignore_index: SupportsIndex | None = None,
            reduction: Literal["none", "sum", "mean"] = "mean",
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            scores: ValueLike = ...,
            labels: ValueLike = ...,
            weights: ValueLike | None = ...,
            ignore_index: SupportsIndex | None = ...,
            reduction: Literal["none", "sum", "mean"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> SoftmaxCrossEntropyLoss: ...


@final
class Softplus(Op, schema=schemas.Softplus):
    """log(1 + exp(x)).

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__Softplus.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Softplus: ...


@final
class Softsign(Op, schema=schemas.Softsign):
    """x / (1 + abs(x)).

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 1, 22.
    https://onnx.ai/onnx/operators/onnx__Softsign.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Softsign: ...


@final
class SpaceToDepth(Op, schema=schemas.SpaceToDepth):
    """Folds blocks of pixels into channels.

    Inputs:
        input: T

    Attributes:
        blocksize: int
        mode: DCR | CRD = 'DCR'

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 1, 13, 28.
    https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)
    blocksize: Attribute[int] = Attribute("blocksize")
    mode: Attribute[Literal["DCR", "CRD"]] = Attribute("mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            *,
            blocksize: SupportsIndex,
            mode: Literal["DCR", "CRD"] = "DCR",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            blocksize: SupportsIndex = ...,
            mode: Literal["DCR", "CRD"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SpaceToDepth: ...


@final
class Split(Op, schema=schemas.Split):
    """Cuts a tensor into parts along an axis.

    Inputs:
        input: T
        split: int64, optional

    Attributes:
        axis: int = 0
        num_outputs: int, optional

    Outputs:
        outputs_: T, any number

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 2, 11, 13, 18.
    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    __match_args__ = ("input", "split")

    input = Operand(0)
    split = OptionalOperand(1)
    axis: Attribute[int] = Attribute("axis")
    num_outputs: Attribute[int | None] = Attribute("num_outputs")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            split: ValueLike | None = None,
            *,
            axis: SupportsIndex = 0,
            num_outputs: SupportsIndex | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            split: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            num_outputs: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Split: ...


@final
class SplitToSequence(Op, schema=schemas.SplitToSequence):
    """Cuts a tensor along an axis, into a sequence.

    Inputs:
        input: T
        split: I, optional

    Attributes:
        axis: int = 0
        keepdims: flag = True

    Outputs:
        output_sequence: S

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        I: int32, int64
        S: sequences

    Opsets: 11, 24.
    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    __slots__ = ()
    __match_args__ = ("input", "split")

    input = Operand(0)
    split = OptionalOperand(1)
    axis: Attribute[int] = Attribute("axis")
    keepdims: Attribute[int] = Attribute("keepdims")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            split: ValueLike | None = None,
            *,
            axis: SupportsIndex = 0,
            keepdims: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            split: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            keepdims: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SplitToSequence: ...


@final
class Sqrt(Op, schema=schemas.Sqrt):
    """The square root of each element.

    Inputs:
        X: T

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Sqrt.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Sqrt: ...


@final
class Squeeze(Op, schema=schemas.Squeeze):
    """Removes dimensions of size 1.

    Inputs:
        data: T
        axes: int64, optional

    Outputs:
        squeezed: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 1, 11, 13, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = OptionalOperand(1)

    if TYPE_CHECKING:

        def __init__(
            self, data: ValueLike, axes: ValueLike | None = None, *, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Squeeze: ...


@final
class StringConcat(Op, schema=schemas.StringConcat):
    """Joins strings in pairs, with broadcasting.

    Inputs:
        X: T
        Y: T

    Outputs:
        Z: T

    Types:
        T: string

    Opsets: 20.
    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    __slots__ = ()
    __match_args__ = ("X", "Y")

    X = Operand(0)
    Y = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, X: ValueLike, Y: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            Y: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> StringConcat: ...


@final
class StringNormalizer(Op, schema=schemas.StringNormalizer):
    """Drops stop words, and changes case.

    Inputs:
        X: string

    Attributes:
        case_change_action: NONE | LOWER | UPPER = 'NONE'
        is_case_sensitive: flag = False
        locale: string, optional
        stopwords: strings, optional

    Outputs:
        Y: string

    Opsets: 10.
    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    case_change_action: Attribute[Literal["NONE", "LOWER", "UPPER"]] = Attribute(
        "case_change_action"
    )
    is_case_sensitive: Attribute[int] = Attribute("is_case_sensitive")
    locale: Attribute[str | None] = Attribute("locale")
    stopwords: Attribute[tuple[str, ...] | None] = Attribute("stopwords")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            case_change_action: Literal["NONE", "LOWER", "UPPER"] = "NONE",
            is_case_sensitive: bool | int = False,
            locale: str | None = None,
            stopwords: Iterable[str] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            case_change_action: Literal["NONE", "LOWER", "UPPER"] | None = ...,
            is_case_sensitive: bool | int | None = ...,
            locale: str | None = ...,
            stopwords: Iterable[str] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> StringNormalizer: ...


@final
class StringSplit(Op, schema=schemas.StringSplit):
    """Cuts each string at a delimiter, and counts the parts.

    Inputs:
        X: T1

    Attributes:
        delimiter: string, optional
        maxsplit: int, optional

    Outputs:
        Y: T2
        Z: T3

    Types:
        T1: string
        T2: string
        T3: int64

    Opsets: 20.
    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    delimiter: Attribute[str | None] = Attribute("delimiter")
    maxsplit: Attribute[int | None] = Attribute("maxsplit")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            delimiter: str | None = None,
            maxsplit: SupportsIndex | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            delimiter: str | None = ...,
            maxsplit: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> StringSplit: ...


@final
class Sub(Op, schema=schemas.Sub):
    """A - B, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8

    Opsets: 7, 13, 14.
    https://onnx.ai/onnx/operators/onnx__Sub.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Sub: ...


@final
class Sum(Op, schema=schemas.Sum):
    """The sum of the inputs at each place, with broadcasting.

    Inputs:
        data_0: T, any number

    Outputs:
        sum: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 8, 13.
    https://onnx.ai/onnx/operators/onnx__Sum.html
    """

    __slots__ = ()
    __match_args__ = ("data_0",)

    data_0 = Operands(0)

    if TYPE_CHECKING:

        def __init__(self, *data_0: ValueLike, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            data_0: Iterable[ValueLike] = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Sum: ...


@final
class SwiGLU(Op, schema=schemas.SwiGLU):
    """Swish(A) * B.

    Inputs:
        A: T
        B: T

    Attributes:
        alpha: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 28.
    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self, A: ValueLike, B: ValueLike, *, alpha: SupportsFloat = 1.0, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> SwiGLU: ...


@final
class Swish(Op, schema=schemas.Swish):
    """x * sigmoid(alpha * x).

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 24.
    https://onnx.ai/onnx/operators/onnx__Swish.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, alpha: SupportsFloat = 1.0, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Swish: ...


@final
class Tan(Op, schema=schemas.Tan):
    """The tangent of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 7, 22.
    https://onnx.ai/onnx/operators/onnx__Tan.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Tan: ...


@final
class Tanh(Op, schema=schemas.Tanh):
    """The hyperbolic tangent of each element.

    Inputs:
        input: T

    Outputs:
        output: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Tanh.html
    """

    __slots__ = ()
    __match_args__ = ("input",)

    input = Operand(0)

    if TYPE_CHECKING:

        def __init__(self, input: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Tanh: ...


@final
class TensorScatter(Op, schema=schemas.TensorScatter):
    """A cache with new entries written along its sequence axis.

    Inputs:
        past_cache: T
        update: T
        write_indices: int64, optional

    Attributes:
        axis: int = -2
        mode: linear | circular = 'linear'

    Outputs:
        present_cache: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int32,
            int4, int64, int8, string, uint16, uint32, uint4, uint64, uint8

    Opsets: 24.
    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    __slots__ = ()
    __match_args__ = ("past_cache", "update", "write_indices")

    past_cache = Operand(0)
    update = Operand(1)
    write_indices = OptionalOperand(2)
    axis: Attribute[int] = Attribute("axis")
    mode: Attribute[Literal["linear", "circular"]] = Attribute("mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            past_cache: ValueLike,
            update: ValueLike,
            write_indices: ValueLike | None = None,
            *,
            axis: SupportsIndex = -2,
            mode: Literal["linear", "circular"] = "linear",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            past_cache: ValueLike = ...,
            update: ValueLike = ...,
            write_indices: ValueLike | None = ...,
            axis: SupportsIndex | None = ...,
            mode: Literal["linear", "circular"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> TensorScatter: ...


@final
class TfIdfVectorizer(Op, schema=schemas.TfIdfVectorizer):
    """Counts n-grams, and weighs them.

    Inputs:
        X: T

    Attributes:
        max_gram_length: int
        max_skip_count: int
        min_gram_length: int
        mode: TF | IDF | TFIDF
        ngram_counts: ints
        ngram_indexes: ints
        pool_int64s: ints, optional
        pool_strings: strings, optional
        weights: floats, optional

    Outputs:
        Y: T1

    Types:
        T: int32, int64, string
        T1: float32

    Opsets: 9.
    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    max_gram_length: Attribute[int] = Attribute("max_gram_length")
    max_skip_count: Attribute[int] = Attribute("max_skip_count")
    min_gram_length: Attribute[int] = Attribute("min_gram_length")
    mode: Attribute[Literal["TF", "IDF", "TFIDF"]] = Attribute("mode")
    ngram_counts: Attribute[tuple[int, ...]] = Attribute("ngram_counts")
    ngram_indexes: Attribute[tuple[int, ...]] = Attribute("ngram_indexes")
    pool_int64s: Attribute[tuple[int, ...] | None] = Attribute("pool_int64s")
    pool_strings: Attribute[tuple[str, ...] | None] = Attribute("pool_strings")
    weights: Attribute[tuple[float, ...] | None] = Attribute("weights")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            max_gram_length: SupportsIndex,
            max_skip_count: SupportsIndex,
            min_gram_length: SupportsIndex,
            mode: Literal["TF", "IDF", "TFIDF"],
            ngram_counts: Iterable[SupportsIndex],
            ngram_indexes: Iterable[SupportsIndex],
            pool_int64s: Iterable[SupportsIndex] | None = None,
            pool_strings: Iterable[str] | None = None,
            weights: Iterable[SupportsFloat] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            max_gram_length: SupportsIndex = ...,
            max_skip_count: SupportsIndex = ...,
            min_gram_length: SupportsIndex = ...,
            mode: Literal["TF", "IDF", "TFIDF"] = ...,
            ngram_counts: Iterable[SupportsIndex] = ...,
            ngram_indexes: Iterable[SupportsIndex] = ...,
            pool_int64s: Iterable[SupportsIndex] | None = ...,
            pool_strings: Iterable[str] | None = ...,
            weights: Iterable[SupportsFloat] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> TfIdfVectorizer: ...


@final
class ThresholdedRelu(Op, schema=schemas.ThresholdedRelu):
    """x if it is above alpha, and otherwise 0.

    Inputs:
        X: T

    Attributes:
        alpha: float = 1.0

    Outputs:
        Y: T

    Types:
        T: bfloat16, float16, float32, float64

    Opsets: 10, 22.
    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    alpha: Attribute[float] = Attribute("alpha")

    if TYPE_CHECKING:

        def __init__(
            self, X: ValueLike, *, alpha: SupportsFloat = 1.0, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            alpha: SupportsFloat | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ThresholdedRelu: ...


@final
class Tile(Op, schema=schemas.Tile):
    """Repeats a tensor along each axis.

    Inputs:
        input: T
        repeats: T1

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8
        T1: int64

    Opsets: 6, 13.
    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    __slots__ = ()
    __match_args__ = ("input", "repeats")

    input = Operand(0)
    repeats = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self, input: ValueLike, repeats: ValueLike, *, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            repeats: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Tile: ...


@final
class TopK(Op, schema=schemas.TopK):
    """The K largest or smallest elements along an axis, and where they are.

    Inputs:
        X: T
        K: int64

    Attributes:
        axis: int = -1
        largest: flag = True
        sorted: flag = True

    Outputs:
        Values: T
        Indices: I

    Types:
        T: bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
            uint8
        I: int64

    Opsets: 1, 10, 11, 24.
    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    __match_args__ = ("X", "K")

    X = Operand(0)
    K = Operand(1)
    axis: Attribute[int] = Attribute("axis")
    largest: Attribute[int] = Attribute("largest")
    sorted: Attribute[int] = Attribute("sorted")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            K: ValueLike,
            *,
            axis: SupportsIndex = -1,
            largest: bool | int = True,
            sorted: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            K: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            largest: bool | int | None = ...,
            sorted: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> TopK: ...


@final
class Transpose(Op, schema=schemas.Transpose):
    """Puts the axes in another order, by default the reverse.

    Inputs:
        data: T

    Attributes:
        perm: ints, optional

    Outputs:
        transposed: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 1, 13, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Transpose.html
    """

    __slots__ = ()
    __match_args__ = ("data",)

    data = Operand(0)
    perm: Attribute[tuple[int, ...] | None] = Attribute("perm")

    if TYPE_CHECKING:

        def __init__(
            self,
            data: ValueLike,
            *,
            perm: Iterable[SupportsIndex] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            perm: Iterable[SupportsIndex] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Transpose: ...


@final
class TreeEnsemble(Op, schema=schemas.TreeEnsemble):
    """Predictions from a forest of decision trees.

    Inputs:
        X: T

    Attributes:
        leaf_targetids: ints
        leaf_weights: tensor
        nodes_falseleafs: ints
        nodes_falsenodeids: ints
        nodes_featureids: ints
        nodes_modes: tensor
        nodes_splits: tensor
        nodes_trueleafs: ints
        nodes_truenodeids: ints
        tree_roots: ints
        aggregate_function: int = 1
        membership_values: tensor, optional
        n_targets: int, optional
        nodes_hitrates: tensor, optional
        nodes_missing_value_tracks_true: ints, optional
        post_transform: int = 0

    Outputs:
        Y: T

    Types:
        T: float16, float32, float64

    Opsets of ai.onnx.ml: 5.
    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    leaf_targetids: Attribute[tuple[int, ...]] = Attribute("leaf_targetids")
    leaf_weights: Attribute[TensorProto] = Attribute("leaf_weights")
    nodes_falseleafs: Attribute[tuple[int, ...]] = Attribute("nodes_falseleafs")
    nodes_falsenodeids: Attribute[tuple[int, ...]] = Attribute("nodes_falsenodeids")
    nodes_featureids: Attribute[tuple[int, ...]] = Attribute("nodes_featureids")
    nodes_modes: Attribute[TensorProto] = Attribute("nodes_modes")
    nodes_splits: Attribute[TensorProto] = Attribute("nodes_splits")
    nodes_trueleafs: Attribute[tuple[int, ...]] = Attribute("nodes_trueleafs")
    nodes_truenodeids: Attribute[tuple[int, ...]] = Attribute("nodes_truenodeids")
    tree_roots: Attribute[tuple[int, ...]] = Attribute("tree_roots")
    aggregate_function: Attribute[int] = Attribute("aggregate_function")
    membership_values: Attribute[TensorProto | None] = Attribute("membership_values")
    n_targets: Attribute[int | None] = Attribute("n_targets")
    nodes_hitrates: Attribute[TensorProto | None] = Attribute("nodes_hitrates")
    nodes_missing_value_tracks_true: Attribute[tuple[int, ...] | None] = Attribute(
        "nodes_missing_value_tracks_true"
    )
    post_transform: Attribute[int] = Attribute("post_transform")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            leaf_targetids: Iterable[SupportsIndex],
            leaf_weights: TensorLike,
            nodes_falseleafs: Iterable[SupportsIndex],
            nodes_falsenodeids: Iterable[SupportsIndex],
            nodes_featureids: Iterable[SupportsIndex],
            nodes_modes: TensorLike,
            nodes_splits: TensorLike,
            nodes_trueleafs: Iterable[SupportsIndex],
            nodes_truenodeids: Iterable[SupportsIndex],
            tree_roots: Iterable[SupportsIndex],
            aggregate_function: SupportsIndex = 1,
            membership_values: TensorLike | None = None,
            n_targets: SupportsIndex | None = None,
            nodes_hitrates: TensorLike | None = None,
            nodes_missing_value_tracks_true: Iterable[SupportsIndex] | None = None,
            post_transform: SupportsIndex = 0,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            leaf_targetids: Iterable[SupportsIndex] = ...,
            leaf_weights: TensorLike = ...,
            nodes_falseleafs: Iterable[SupportsIndex] = ...,
            nodes_falsenodeids: Iterable[SupportsIndex] = ...,
            nodes_featureids: Iterable[SupportsIndex] = ...,
            nodes_modes: TensorLike = ...,
            nodes_splits: TensorLike = ...,
            nodes_trueleafs: Iterable[SupportsIndex] = ...,
            nodes_truenodeids: Iterable[SupportsIndex] = ...,
            tree_roots: Iterable[SupportsIndex] = ...,
            aggregate_function: SupportsIndex | None = ...,
            membership_values: TensorLike | None = ...,
            n_targets: SupportsIndex | None = ...,
            nodes_hitrates: TensorLike | None = ...,
            nodes_missing_value_tracks_true: Iterable[SupportsIndex] | None = ...,
            post_transform: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> TreeEnsemble: ...


@final
class TreeEnsembleClassifier(Op, schema=schemas.TreeEnsembleClassifier):
    """Labels and scores from a forest of decision trees.

    Inputs:
        X: T1

    Attributes:
        base_values: floats, optional
        base_values_as_tensor: tensor, optional
        class_ids: ints, optional
        class_nodeids: ints, optional
        class_treeids: ints, optional
        class_weights: floats, optional
        class_weights_as_tensor: tensor, optional
        classlabels_int64s: ints, optional
        classlabels_strings: strings, optional
        nodes_falsenodeids: ints, optional
        nodes_featureids: ints, optional
        nodes_hitrates: floats, optional
        nodes_hitrates_as_tensor: tensor, optional
        nodes_missing_value_tracks_true: ints, optional
        nodes_modes: strings, optional
        nodes_nodeids: ints, optional
        nodes_treeids: ints, optional
        nodes_truenodeids: ints, optional
        nodes_values: floats, optional
        nodes_values_as_tensor: tensor, optional
        post_transform: NONE | SOFTMAX | LOGISTIC | SOFTMAX_ZERO | PROBIT = 'NONE'

    Outputs:
        Y: T2
        Z: float32

    Types:
        T1: float32, float64, int32, int64
        T2: int64, string

    Opsets of ai.onnx.ml: 1, 3, 5 (deprecated).
    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    base_values: Attribute[tuple[float, ...] | None] = Attribute("base_values")
    base_values_as_tensor: Attribute[TensorProto | None] = Attribute("base_values_as_tensor")
    class_ids: Attribute[tuple[int, ...] | None] = Attribute("class_ids")
    class_nodeids: Attribute[tuple[int, ...] | None] = Attribute("class_nodeids")
    class_treeids: Attribute[tuple[int, ...] | None] = Attribute("class_treeids")
    class_weights: Attribute[tuple[float, ...] | None] = Attribute("class_weights")
    class_weights_as_tensor: Attribute[TensorProto | None] = Attribute("class_weights_as_tensor")
    classlabels_int64s: Attribute[tuple[int, ...] | None] = Attribute("classlabels_int64s")
    classlabels_strings: Attribute[tuple[str, ...] | None] = Attribute("classlabels_strings")
    nodes_falsenodeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_falsenodeids")
    nodes_featureids: Attribute[tuple[int, ...] | None] = Attribute("nodes_featureids")
    nodes_hitrates: Attribute[tuple[float, ...] | None] = Attribute("nodes_hitrates")
    nodes_hitrates_as_tensor: Attribute[TensorProto | None] = Attribute("nodes_hitrates_as_tensor")
    nodes_missing_value_tracks_true: Attribute[tuple[int, ...] | None] = Attribute(
        "nodes_missing_value_tracks_true"
    )
    nodes_modes: Attribute[tuple[str, ...] | None] = Attribute("nodes_modes")
    nodes_nodeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_nodeids")
    nodes_treeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_treeids")
    nodes_truenodeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_truenodeids")
    nodes_values: Attribute[tuple[float, ...] | None] = Attribute("nodes_values")
    nodes_values_as_tensor: Attribute[TensorProto | None] = Attribute("nodes_values_as_tensor")
    post_transform: Attribute[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        Attribute("post_transform")
    )

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            base_values: Iterable[SupportsFloat] | None = None,
            base_values_as_tensor: TensorLike | None = None,
            class_ids: Iterable[SupportsIndex] | None = None,
            class_nodeids: Iterable[SupportsIndex] | None = None,
            class_treeids: Iterable[SupportsIndex] | None = None,
            class_weights: Iterable[SupportsFloat] | None = None,
            class_weights_as_tensor: TensorLike | None = None,
            classlabels_int64s: Iterable[SupportsIndex] | None = None,
            classlabels_strings: Iterable[str] | None = None,
            nodes_falsenodeids: Iterable[SupportsIndex] | None = None,
            nodes_featureids: Iterable[SupportsIndex] | None = None,
            nodes_hitrates: Iterable[SupportsFloat] | None = None,
            nodes_hitrates_as_tensor: TensorLike | None = None,
            nodes_missing_value_tracks_true: Iterable[SupportsIndex] | None = None,
            nodes_modes: Iterable[str] | None = None,
            nodes_nodeids: Iterable[SupportsIndex] | None = None,
            nodes_treeids: Iterable[SupportsIndex] | None = None,
            nodes_truenodeids: Iterable[SupportsIndex] | None = None,
            nodes_values: Iterable[SupportsFloat] | None = None,
            nodes_values_as_tensor: TensorLike | None = None,
            post_transform: Literal[
                "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"
            ] = "NONE",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            base_values: Iterable[SupportsFloat] | None = ...,
            base_values_as_tensor: TensorLike | None = ...,
            class_ids: Iterable[SupportsIndex] | None = ...,
            class_nodeids: Iterable[SupportsIndex] | None = ...,
            class_treeids: Iterable[SupportsIndex] | None = ...,
            class_weights: Iterable[SupportsFloat] | None = ...,
            class_weights_as_tensor: TensorLike | None = ...,
            classlabels_int64s: Iterable[SupportsIndex] | None = ...,
            classlabels_strings: Iterable[str] | None = ...,
            nodes_falsenodeids: Iterable[SupportsIndex] | None = ...,
            nodes_featureids: Iterable[SupportsIndex] | None = ...,
            nodes_hitrates: Iterable[SupportsFloat] | None = ...,
            nodes_hitrates_as_tensor: TensorLike | None = ...,
            nodes_missing_value_tracks_true: Iterable[SupportsIndex] | None = ...,
            nodes_modes: Iterable[str] | None = ...,
            nodes_nodeids: Iterable[SupportsIndex] | None = ...,
            nodes_treeids: Iterable[SupportsIndex] | None = ...,
            nodes_truenodeids: Iterable[SupportsIndex] | None = ...,
            nodes_values: Iterable[SupportsFloat] | None = ...,
            nodes_values_as_tensor: TensorLike | None = ...,
            post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
            | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> TreeEnsembleClassifier: ...


@final
class TreeEnsembleRegressor(Op, schema=schemas.TreeEnsembleRegressor):
    """Numbers predicted by a forest of decision trees.

    Inputs:
        X: T

    Attributes:
        aggregate_function: SUM | AVERAGE | MIN | MAX = 'SUM'
        base_values: floats, optional
        base_values_as_tensor: tensor, optional
        n_targets: int, optional
        nodes_falsenodeids: ints, optional
        nodes_featureids: ints, optional
        nodes_hitrates: floats, optional
        nodes_hitrates_as_tensor: tensor, optional
        nodes_missing_value_tracks_true: ints, optional
        nodes_modes: strings, optional
        nodes_nodeids: ints, optional
        nodes_treeids: ints, optional
        nodes_truenodeids: ints, optional
        nodes_values: floats, optional
        nodes_values_as_tensor: tensor, optional
        post_transform: NONE | SOFTMAX | LOGISTIC | SOFTMAX_ZERO | PROBIT = 'NONE'
        target_ids: ints, optional
        target_nodeids: ints, optional
        target_treeids: ints, optional
        target_weights: floats, optional
        target_weights_as_tensor: tensor, optional

    Outputs:
        Y: float32

    Types:
        T: float32, float64, int32, int64

    Opsets of ai.onnx.ml: 1, 3, 5 (deprecated).
    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    aggregate_function: Attribute[Literal["SUM", "AVERAGE", "MIN", "MAX"]] = Attribute(
        "aggregate_function"
    )
    base_values: Attribute[tuple[float, ...] | None] = Attribute("base_values")
    base_values_as_tensor: Attribute[TensorProto | None] = Attribute("base_values_as_tensor")
    n_targets: Attribute[int | None] = Attribute("n_targets")
    nodes_falsenodeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_falsenodeids")
    nodes_featureids: Attribute[tuple[int, ...] | None] = Attribute("nodes_featureids")
    nodes_hitrates: Attribute[tuple[float, ...] | None] = Attribute("nodes_hitrates")
    nodes_hitrates_as_tensor: Attribute[TensorProto | None] = Attribute("nodes_hitrates_as_tensor")
    nodes_missing_value_tracks_true: Attribute[tuple[int, ...] | None] = Attribute(
        "nodes_missing_value_tracks_true"
    )
    nodes_modes: Attribute[tuple[str, ...] | None] = Attribute("nodes_modes")
    nodes_nodeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_nodeids")
    nodes_treeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_treeids")
    nodes_truenodeids: Attribute[tuple[int, ...] | None] = Attribute("nodes_truenodeids")
    nodes_values: Attribute[tuple[float, ...] | None] = Attribute("nodes_values")
    nodes_values_as_tensor: Attribute[TensorProto | None] = Attribute("nodes_values_as_tensor")
    post_transform: Attribute[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        Attribute("post_transform")
    )
    target_ids: Attribute[tuple[int, ...] | None] = Attribute("target_ids")
    target_nodeids: Attribute[tuple[int, ...] | None] = Attribute("target_nodeids")
    target_treeids: Attribute[tuple[int, ...] | None] = Attribute("target_treeids")
    target_weights: Attribute[tuple[float, ...] | None] = Attribute("target_weights")
    target_weights_as_tensor: Attribute[TensorProto | None] = Attribute("target_weights_as_tensor")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            aggregate_function: Literal["SUM", "AVERAGE", "MIN", "MAX"] = "SUM",
            base_values: Iterable[SupportsFloat] | None = None,
            base_values_as_tensor: TensorLike | None = None,
            n_targets: SupportsIndex | None = None,
            nodes_falsenodeids: Iterable[SupportsIndex] | None = None,
            nodes_featureids: Iterable[SupportsIndex] | None = None,
            nodes_hitrates: Iterable[SupportsFloat] | None = None,
            nodes_hitrates_as_tensor: TensorLike | None = None,
            nodes_missing_value_tracks_true: Iterable[SupportsIndex] | None = None,
            nodes_modes: Iterable[str] | None = None,
            nodes_nodeids: Iterable[SupportsIndex] | None = None,
            nodes_treeids: Iterable[SupportsIndex] | None = None,
            nodes_truenodeids: Iterable[SupportsIndex] | None = None,
            nodes_values: Iterable[SupportsFloat] | None = None,
            nodes_values_as_tensor: TensorLike | None = None,
            post_transform: Literal[
                "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"
            ] = "NONE",
            target_ids: Iterable[SupportsIndex] | None = None,
            target_nodeids: Iterable[SupportsIndex] | None = None,
            target_treeids: Iterable[SupportsIndex] | None = None,
            target_weights: Iterable[SupportsFloat] | None = None,
            target_weights_as_tensor: TensorLike | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            aggregate_function: Literal["SUM", "AVERAGE", "MIN", "MAX"] | None = ...,
            base_values: Iterable[SupportsFloat] | None = ...,
            base_values_as_tensor: TensorLike | None = ...,
            n_targets: SupportsIndex | None = ...,
            nodes_falsenodeids: Iterable[SupportsIndex] | None = ...,
            nodes_featureids: Iterable[SupportsIndex] | None = ...,
            nodes_hitrates: Iterable[SupportsFloat] | None = ...,
            nodes_hitrates_as_tensor: TensorLike | None = ...,
            nodes_missing_value_tracks_true: Iterable[SupportsIndex] | None = ...,
            nodes_modes: Iterable[str] | None = ...,
            nodes_nodeids: Iterable[SupportsIndex] | None = ...,
            nodes_treeids: Iterable[SupportsIndex] | None = ...,
            nodes_truenodeids: Iterable[SupportsIndex] | None = ...,
            nodes_values: Iterable[SupportsFloat] | None = ...,
            nodes_values_as_tensor: TensorLike | None = ...,
            post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
            | None = ...,
            target_ids: Iterable[SupportsIndex] | None = ...,
            target_nodeids: Iterable[SupportsIndex] | None = ...,
            target_treeids: Iterable[SupportsIndex] | None = ...,
            target_weights: Iterable[SupportsFloat] | None = ...,
            target_weights_as_tensor: TensorLike | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> TreeEnsembleRegressor: ...


@final
class Trilu(Op, schema=schemas.Trilu):
    """The upper or lower triangle of each matrix, with zeros elsewhere.

    Inputs:
        input: T
        k: int64, optional

    Attributes:
        upper: flag = True

    Outputs:
        output: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 14.
    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    __slots__ = ()
    __match_args__ = ("input", "k")

    input = Operand(0)
    k = OptionalOperand(1)
    upper: Attribute[int] = Attribute("upper")

    if TYPE_CHECKING:

        def __init__(
            self,
            input: ValueLike,
            k: ValueLike | None = None,
            *,
            upper: bool | int = True,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            input: ValueLike = ...,
            k: ValueLike | None = ...,
            upper: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Trilu: ...


@final
class Unique(Op, schema=schemas.Unique):
    """The distinct elements or slices, and if asked their places and counts.

    Inputs:
        X: T

    Attributes:
        axis: int, optional
        sorted: flag = True

    Outputs:
        Y: T
        indices: int64, optional
        inverse_indices: int64, optional
        counts: int64, optional

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 11, 28.
    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    axis: Attribute[int | None] = Attribute("axis")
    sorted: Attribute[int] = Attribute("sorted")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            axis: SupportsIndex | None = None,
            sorted: bool | int = True,
            outputs: int | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            sorted: bool | int | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            outputs: int | None = None,
            name: str | None = None,
        ) -> Unique: ...


@final
class Unpack(Op, schema=schemas.Unpack):
    """The codes that `Pack` stored.

    Inputs:
        X: TStorage
        count: int64

    Attributes:
        axis: int = -1
        bits: int, optional
        group_size: int, optional
        radix: int, optional

    Outputs:
        Y: T

    Types:
        T: uint8
        TStorage: uint32, uint8

    Opsets: 29.
    https://onnx.ai/onnx/operators/onnx__Unpack.html
    """

    __slots__ = ()
    __match_args__ = ("X", "count")

    X = Operand(0)
    count = Operand(1)
    axis: Attribute[int] = Attribute("axis")
    bits: Attribute[int | None] = Attribute("bits")
    group_size: Attribute[int | None] = Attribute("group_size")
    radix: Attribute[int | None] = Attribute("radix")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            count: ValueLike,
            *,
            axis: SupportsIndex = -1,
            bits: SupportsIndex | None = None,
            group_size: SupportsIndex | None = None,
            radix: SupportsIndex | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            count: ValueLike = ...,
            axis: SupportsIndex | None = ...,
            bits: SupportsIndex | None = ...,
            group_size: SupportsIndex | None = ...,
            radix: SupportsIndex | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Unpack: ...


@final
class Unsqueeze(Op, schema=schemas.Unsqueeze):
    """Inserts dimensions of size 1.

    Inputs:
        data: T
        axes: int64

    Outputs:
        expanded: T

    Types:
        T: bfloat16, bool, complex128, complex64, float16, float32, float4e2m1, float64,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2,
            int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64, uint8

    Opsets: 1, 11, 13, 21, 23, 24, 25.
    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    __match_args__ = ("data", "axes")

    data = Operand(0)
    axes = Operand(1)

    if TYPE_CHECKING:

        def __init__(
            self, data: ValueLike, axes: ValueLike, *, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            data: ValueLike = ...,
            axes: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Unsqueeze: ...


@final
class Upsample(Op, schema=schemas.Upsample):
    """Enlarges a tensor. `Resize` took its place.

    Inputs:
        X: T
        scales: float32

    Attributes:
        mode: nearest | linear = 'nearest'

    Outputs:
        Y: T

    Types:
        T: bool, complex128, complex64, float16, float32, float64, int16, int32, int64, int8,
            string, uint16, uint32, uint64, uint8

    Opsets: 7, 9, 10 (deprecated).
    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    __match_args__ = ("X", "scales")

    X = Operand(0)
    scales = Operand(1)
    mode: Attribute[Literal["nearest", "linear"]] = Attribute("mode")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            scales: ValueLike,
            *,
            mode: Literal["nearest", "linear"] = "nearest",
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            scales: ValueLike = ...,
            mode: Literal["nearest", "linear"] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Upsample: ...


@final
class Where(Op, schema=schemas.Where):
    """X where the condition is true, and Y elsewhere, with broadcasting.

    Inputs:
        condition: B
        X: T
        Y: T

    Outputs:
        output: T

    Types:
        B: bool
        T: bfloat16, bool, complex128, complex64, float16, float32, float64, int16, int32, int64,
            int8, string, uint16, uint32, uint64, uint8

    Opsets: 9, 16.
    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    __slots__ = ()
    __match_args__ = ("condition", "X", "Y")

    condition = Operand(0)
    X = Operand(1)
    Y = Operand(2)

    if TYPE_CHECKING:

        def __init__(
            self, condition: ValueLike, X: ValueLike, Y: ValueLike, *, name: str | None = None
        ) -> None: ...

        def copy(
            self,
            *,
            condition: ValueLike = ...,
            X: ValueLike = ...,
            Y: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Where: ...


@final
class Xor(Op, schema=schemas.Xor):
    """Whether just one of A and B is true, with broadcasting.

    Inputs:
        A: T
        B: T

    Outputs:
        C: T1

    Types:
        T: bool
        T1: bool

    Opsets: 7.
    https://onnx.ai/onnx/operators/onnx__Xor.html
    """

    __slots__ = ()
    __match_args__ = ("A", "B")

    A = Operand(0)
    B = Operand(1)

    if TYPE_CHECKING:

        def __init__(self, A: ValueLike, B: ValueLike, *, name: str | None = None) -> None: ...

        def copy(
            self,
            *,
            A: ValueLike = ...,
            B: ValueLike = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> Xor: ...


@final
class ZipMap(Op, schema=schemas.ZipMap):
    """Each row of scores as a map from label to score.

    Inputs:
        X: float32

    Attributes:
        classlabels_int64s: ints, optional
        classlabels_strings: strings, optional

    Outputs:
        Z: T

    Types:
        T: sequences

    Opsets of ai.onnx.ml: 1.
    https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html
    """

    __slots__ = ()
    __match_args__ = ("X",)

    X = Operand(0)
    classlabels_int64s: Attribute[tuple[int, ...] | None] = Attribute("classlabels_int64s")
    classlabels_strings: Attribute[tuple[str, ...] | None] = Attribute("classlabels_strings")

    if TYPE_CHECKING:

        def __init__(
            self,
            X: ValueLike,
            *,
            classlabels_int64s: Iterable[SupportsIndex] | None = None,
            classlabels_strings: Iterable[str] | None = None,
            name: str | None = None,
        ) -> None: ...

        def copy(
            self,
            *,
            X: ValueLike = ...,
            classlabels_int64s: Iterable[SupportsIndex] | None = ...,
            classlabels_strings: Iterable[str] | None = ...,
            inputs: Iterable[ValueLike | None] | None = None,
            attributes: Mapping[str, object] | None = None,
            name: str | None = None,
        ) -> ZipMap: ...
