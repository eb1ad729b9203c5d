"""The messages that ONNX keeps outside a model."""

from onnx_messages.onnx_data import (
    MapProto as MapProto,
    OptionalProto as OptionalProto,
    SequenceProto as SequenceProto,
)
from onnx_messages.onnx_operators import (
    OperatorProto as OperatorProto,
    OperatorSetProto as OperatorSetProto,
)
