"""Convert a model to float16: python float16_weights.py MODEL OUTPUT [OPERATOR ...]

Its inputs and outputs stay float32, and its nodes and values keep their names. Each OPERATOR stays
in float32 too, as do those in LEFT_ALONE.
"""

import sys
from functools import cache

import numpy as np
from tqdm import tqdm

from onnx_typed import Const, CustomOp, Graph, Input, Op, TensorProto, Value, load, op, save

FLOAT, HALF = TensorProto.DataType.FLOAT, TensorProto.DataType.FLOAT16
LEFT_ALONE = {
    # These overflow, or lose too much.
    *("CumSum", "Exp", "Pow", "ReduceL1", "ReduceL2", "ReduceSum", "ReduceSumSquare"),
    # These take only float32, in some opset or for some input.
    *("Celu", "DequantizeLinear", "DynamicQuantizeLinear", "NonMaxSuppression", "QuantizeLinear"),
    *("QLinearConv", "QLinearMatMul", "Range", "Resize", "Upsample"),
    # onnxruntime 1.32 can crash while it optimizes this in float16.
    "LSTM",
    # These hand values on to others, which expect the old type. Their bodies are converted.
    *("If", "Loop", "Scan", "SequenceMap", "Optional", "SequenceConstruct", "SplitToSequence"),
    *sys.argv[3:],
}


@cache
def fits(weight: Const) -> bool:
    sizes, limits = np.abs(weight.array), np.finfo(np.float16)
    largest = sizes.max(initial=0, where=np.isfinite(sizes))
    return bool(largest == 0 or limits.tiny <= largest <= limits.max)


def spreads(value: Value) -> bool:
    """Float16 spreads from inputs and matrices, so arithmetic on sizes and masks stays exact."""
    match value:
        case op.Cast(source):
            return source.elem_type is HALF
        case Const():
            return sum(size > 1 for size in value.dims) > 1
        case _:
            return isinstance(value, Input)


@cache
def narrow(value: Value) -> Value:
    match value:
        case op.Cast(source, to=to) if to is FLOAT and source.elem_type is HALF:
            return source
        case _:
            return op.Cast(value, to=HALF) if value.elem_type is FLOAT else value


def compute_in_half(node: Op) -> list[Value] | None:
    """Puts casts around a copy. Those between two such copies cancel."""
    given = [each for each in node.inputs if each is not None]
    floats = [each for each in given if each.elem_type is FLOAT]
    if node.op_type in LEFT_ALONE or node.domain or isinstance(node, CustomOp):
        return None
    if any(each.elem_type is None for each in given) or not any(map(spreads, floats)):
        return None
    if not all(fits(each) for each in floats if isinstance(each, Const)):
        return None
    copy = node.copy(
        inputs=[None if each is None else narrow(each) for each in node.inputs],
        attributes={"to": HALF} if isinstance(node, op.Cast) and node.to is FLOAT else None,
    )
    return [
        op.Cast(new, to=FLOAT) if new.elem_type is HALF and old.elem_type is FLOAT else new
        for old, new in zip(node.outputs, copy.outputs, strict=True)
    ]


def store_as_half(node: Op) -> Value | None:
    match node:
        case op.Cast(Const() as weight, to=to) if to is HALF and weight.elem_type is FLOAT:
            # A weight that is still needed as float32 keeps its name itself.
            name = weight.name if len(graph.users(weight)) == 1 else None
            return Const.lazy(lambda: weight.array.astype(np.float16), HALF, weight.dims, name=name)
        case _:
            return None


graph = Graph(load(sys.argv[1])).inline().rewrite(compute_in_half, keep_shapes=True)
halved = graph.rewrite(store_as_half, keep_shapes=True)

with tqdm(desc="save", unit="B", unit_scale=True) as bar:

    def show(done: int, total: int) -> None:
        bar.total = total
        bar.update(done - bar.n)

    save(halved.model, sys.argv[2], progress=show)
