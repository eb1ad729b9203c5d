"""Operators and graphs."""

from onnx_ops import op as op

from .._graph.graph import Graph as Graph
from .._values.functions import function as function
from .._values.operator import CustomOp as CustomOp, Op as Op, Result as Result
from .._values.scope import scope as scope
from .._values.value import Const as Const, Input as Input, Value as Value, ValueLike as ValueLike
from ..operators import (
    op_to_model as op_to_model,
    op_to_node as op_to_node,
    op_to_onnx_bytes as op_to_onnx_bytes,
)
