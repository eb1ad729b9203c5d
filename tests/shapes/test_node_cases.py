"""ONNX's own test cases: their real shapes, and what the onnx package infers of them."""

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from shapes.random_calls import inferred, refusal
from shapes.real_runs import is_true
from support import onnx_node_cases


def _array(value):
    return numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else value


def _is_tensor(value):
    return isinstance(value, np.ndarray | np.generic)


def _as_it_is(model, inputs):
    return {}


def _with_constants(model, inputs):
    """Small integers and short vectors, such as axes and scales, become initializers."""
    for info, value in zip(list(model.graph.input), inputs, strict=False):
        if _is_tensor(value) and value.size <= 8 and value.dtype.kind in "iufb" and value.ndim < 2:
            model.graph.initializer.append(numpy_helper.from_array(np.asarray(value), info.name))
            model.graph.input.remove(info)
    model.ir_version = max(model.ir_version, 4)
    return {}


def _with_symbols(model, inputs):
    sizes = {}
    for info in model.graph.input:
        for dim in info.type.tensor_type.shape.dim:
            if dim.HasField("dim_value"):
                name = f"size{len(sizes)}"
                sizes[name], dim.dim_param = dim.dim_value, name
    return sizes


def _with_both(model, inputs):
    _with_constants(model, inputs)
    return _with_symbols(model, inputs)


def _undeclared(model):
    bare = onnx.ModelProto()
    bare.CopyFrom(model)
    bare.graph.ClearField("value_info")
    for info in bare.graph.output:
        info.ClearField("type")
    for body in [a.g for node in bare.graph.node for a in node.attribute if a.HasField("g")]:
        for info in [*body.input, *body.output]:
            if info.type.HasField("tensor_type"):
                info.type.tensor_type.ClearField("shape")
    return bare


def _by_onnx(model, sizes):
    """Each output's shape, with None for the sizes that onnx makes a name up for."""
    for info in onnx.shape_inference.infer_shapes(model, data_prop=True).graph.output:
        tensor = info.type.tensor_type
        dims = [d.dim_value if d.HasField("dim_value") else d.dim_param for d in tensor.shape.dim]
        known = [size if isinstance(size, int) or size in sizes else None for size in dims]
        yield known if tensor.HasField("shape") else None


def _knows_less(ours, theirs):
    if ours is None or theirs is None:
        return theirs is not None
    return any(a is None and b is not None for a, b in zip(ours, theirs, strict=True))


def _may_mislead_onnx(case, sizes):
    """Whether what onnx infers, though true of the case, is false at other sizes or when run."""
    if "dilations_same" in case.name and "pool" in case.name:
        return True  # onnxruntime gives a smaller size.
    if sizes and case.name.startswith("test_einsum_batch_matmul"):
        return True  # A batch of 1 broadcasts.
    # onnx forgets that a computed size of 0 makes Reshape copy a size.
    return bool(sizes) and "expanded" in case.name and "Reshape" in _op_types(case.model)


def _op_types(model):
    return {node.op_type for node in model.graph.node}


def _faults(case, vary):
    model = _undeclared(case.model)
    inputs, outputs = (list(map(_array, values)) for values in case.data_sets[0])
    sizes = vary(model, inputs)
    is_excused = _may_mislead_onnx(case, sizes)
    if reason := refusal(model):
        yield f"is refused: {reason}"
    results = zip(inferred(model), _by_onnx(model, sizes), outputs, strict=True)
    for (_, ours), theirs, real in results:
        if not _is_tensor(real):
            continue
        if not is_true(ours, sizes, real.shape):
            yield f"is false: {ours} is really {real.shape}"
        elif is_excused or not is_true(theirs, sizes, real.shape):
            continue
        elif _knows_less(ours, theirs):
            yield f"knows less: {ours}, where onnx has {theirs}"


@pytest.mark.parametrize("step", [7, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("vary", [_as_it_is, _with_constants, _with_symbols, _with_both])
def test_shapes_are_true_and_say_all_that_onnx_does(vary, step):
    cases = onnx_node_cases()[::step]
    assert len(cases) > 200
    assert [(case.name, fault) for case in cases for fault in _faults(case, vary)] == []
