"""The shapes of onnxruntime's own operators, where random calls do not reach."""

import subprocess
import sys

import numpy as np
import pytest
from onnxruntime import OrtValue

from onnx_typed import CustomOp, Graph, Input
from shapes.random_calls import floats
from shapes.real_runs import evaluated, session_as_written


def tensor(*shape, name="x", dtype=np.float32):
    return Input(name, dtype, shape)


def test_the_rules_for_onnxruntimes_operators_are_imported_only_for_them():
    program = """if True:
        import sys
        from onnx_typed import CustomOp, Input, op
        x = Input("x", "float32", ["n"])
        chosen = op.If(True, then_branch=lambda: [x + 1], else_branch=lambda: [x])
        assert chosen.dims == ("n",) and "onnx_typed._shapes.contrib" not in sys.modules
        assert CustomOp("Gelu", x, domain="com.microsoft").dims == ("n",)
    """
    subprocess.run([sys.executable, "-c", program], check=True)


def contrib(op_type, *inputs, outputs, **attributes):
    return CustomOp(
        op_type, *inputs, domain="com.microsoft", attributes=attributes, outputs=outputs
    )


def run_with_one_buffer(node, feed):
    """The shapes of the results, when the present cache is written over the past."""
    names = ["y", "keys", "values"]
    graph = Graph.build(dict(zip(names, node.outputs, strict=True)))
    session = session_as_written(graph.model.to_bytes())
    binding = session.io_binding()
    held = {name: OrtValue.ortvalue_from_numpy(array) for name, array in feed.items()}
    for name, value in held.items():
        binding.bind_ortvalue_input(name, value)
    binding.bind_output("y")
    for name in names[1:]:
        binding.bind_ortvalue_output(name, held[f"past_{name}"])
    session.run_with_iobinding(binding)
    return [tuple(each.shape()) for each in binding.get_outputs()]


@pytest.mark.parametrize("op_type", ["GroupQueryAttention", "SparseAttention"])
def test_a_cache_that_is_shared_keeps_its_size(op_type):
    caches = [tensor(1, 1, "room", 8, name=name) for name in ("past_keys", "past_values")]
    inputs = [tensor(1, "s", 32), None, None, *caches]
    total, heads = np.array(3, np.int32), {"num_heads": 2, "kv_num_heads": 1}
    if op_type == "SparseAttention":
        blocks = [np.array([[0, 1]], np.int32), np.zeros((1, 1), np.int32)]
        inputs += [*blocks, total, total.reshape(1)]
        heads["sparse_block_size"] = 16
    else:
        inputs += [total.reshape(1) - 1, total]
    node = contrib(op_type, *inputs, outputs=3, **heads)
    feed = {"x": floats(1, 3, 32)} | {each.name: floats(1, 1, 16, 8) for each in caches}
    ours = [evaluated(each.dims, {"s": 3, "room": 16}) for each in node.outputs]
    assert ours == run_with_one_buffer(node, feed) == [(1, 3, 16), (1, 1, 16, 8), (1, 1, 16, 8)]


def test_a_rule_gives_the_element_type_that_a_schema_leaves_open():
    data = tensor("b", "s", 8)
    node = contrib("MultiHeadAttention", data, data, data, outputs=4, num_heads=2)
    scores = node.outputs[3]
    assert scores.elem_type == data.elem_type and scores.dims == ("b", 2, "s", "s")
    # onnxruntime needs this output to be declared.
    graph = Graph.build({f"y{at}": each for at, each in enumerate(node.outputs)})
    results = session_as_written(graph.model.to_bytes()).run(None, {"x": floats(1, 3, 8)})
    assert results[3].shape == (1, 2, 3, 3)
