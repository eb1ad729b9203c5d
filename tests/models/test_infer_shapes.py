"""`infer_shapes` writes what `dims` knows, in a form that onnx and onnxruntime take."""

import numpy as np
import onnx
import pytest

from onnx_models import run_python, session
from onnx_typed import (
    Graph,
    GraphProto,
    ModelProto,
    NodeProto,
    ValueInfoProto,
    from_numpy,
    infer_shapes,
    iter_tensors,
    load,
    make_value_info,
    save,
    to_onnx,
    transform,
)
from support import download, onnx_node_cases
from whole_models import heavy, parsed

HEADER = '<ir_version: 10, opset_import: ["": 21, "custom": 1]>'
REFUSALS = onnx.checker.ValidationError, onnx.shape_inference.InferenceError
F = np.float32


def declared(graph):
    return {each.name: each for each in (*graph.value_info, *graph.output)}


def without_declarations(model):
    return transform(model, GraphProto, lambda g: g.copy(value_info=None, output=None, input=None))


def test_computed_shapes_are_written():
    model = parsed(f"""{HEADER} g (float[b, s, 2, 3] x) => (float[] y) {{
      head = Shape<end = 2>(x)
      rest = Constant<value_ints = [6]>()
      target = Concat<axis = 0>(head, rest)
      flat = Reshape(x, target)
      y = Concat<axis = 1>(flat, flat)
    }}""")
    graph = infer_shapes(model).graph
    assert graph.value_info == (
        make_value_info("head", np.int64, [2]),
        make_value_info("rest", np.int64, [1]),
        make_value_info("target", np.int64, [3]),
        make_value_info("flat", F, ["b", "s", 6]),
    )
    assert graph.output == (make_value_info("y", F, ["b", "2*s", 6]),)


@pytest.mark.parametrize("output", [ValueInfoProto(name="y"), make_value_info("y", F, [None])])
def test_an_output_gains_what_it_leaves_out(output):
    model = parsed(f"{HEADER} g (float[2] x) => () {{ y = Relu(x) }}")
    graph = infer_shapes(model.update(lambda m: m.graph.output.append(output))).graph
    assert graph.output == (make_value_info("y", F, [2]),) and not graph.value_info


def test_true_declarations_keep_their_bytes():
    model = parsed(f"""{HEADER} g (float[a] x, float[b] z) => (float[n] y) <float[a] both> {{
      both = Concat<axis = 0>(x, z)
      y = custom.Mystery(both)
    }}""")
    spelt = make_value_info("both", F, ["b  +  a"])
    model = model.update(
        lambda m: m.graph.value_info.set([spelt, make_value_info("nothing", F, [1])])
    )
    assert infer_shapes(model).to_bytes() == model.to_bytes()


def test_a_false_declaration_is_mended_and_keeps_its_notes():
    model = parsed(f"""{HEADER} g (float[n, 3] x) => (int64[1, 3] y) <float[1, 3] t, float[5] w> {{
      t = Relu(x)
      y = Add(t, w)
    }}""")
    model = model.update(
        lambda m: m.graph.initializer.append(from_numpy(np.ones(3, F), "w")),
        lambda m: m.graph.value_info.append(make_value_info("t", F, [7])),
        lambda m: m.graph.output[0].doc_string.set("kept"),
        lambda m: m.graph.output[0].type.denotation.set("TENSOR"),
        lambda m: m.graph.output[0].type.tensor_type.shape.dim[0].denotation.set("DATA_BATCH"),
    )
    result = infer_shapes(model)
    onnx.checker.check_model(result.to_bytes(), full_check=True)
    t, w = make_value_info("t", F, ["n", 3]), make_value_info("w", F, [3])
    assert result.graph.value_info == (t, w, t)
    (y,) = result.graph.output
    batch = y.type.tensor_type.shape.dim[0]
    assert (y.doc_string, y.type.denotation) == ("kept", "TENSOR")
    assert (batch.dim_param, batch.denotation) == ("n", "DATA_BATCH")


def test_a_loops_body_is_declared_and_still_runs():
    model = parsed(f"""{HEADER} g (float[n] x, int64 count) => (float[] y, float[] grown) {{
      y, grown = Loop(count, , x, x) <body = b (int64 i, bool c, float[] s, float[] t)
                                               => (bool d, float[] s2, float[] t2) {{
        d = Identity(c)
        half = Add(s, x)
        s2 = Neg(half)
        t2 = Concat<axis = 0>(t, x)
      }}>
    }}""")
    result = infer_shapes(model)
    body = declared(result.graph.node[0].attribute[0].g)
    assert body["half"] == make_value_info("half", F, ["n"])
    assert body["t2"] == make_value_info("t2", F, [None])
    onnx.checker.check_model(result.to_bytes(), full_check=True)
    y, grown = session(result.to_bytes()).run(None, {"x": np.ones(2, F), "count": np.array(3)})
    assert (y.shape, grown.shape) == ((2,), (8,))


def test_weights_everywhere_are_shared_and_all_else_is_kept():
    unknown = NodeProto.parse_from(b"\xa0\x06\x07").unknown_fields
    model = heavy().update(
        lambda m: m.graph.node[3].modify(lambda node: node.with_unknown_fields(unknown)),
        lambda m: m.graph.modify(lambda graph: graph.with_unknown_fields(unknown)),
    )
    result = infer_shapes(model)
    assert result.graph.node[3].attribute[0].g.value_info == (make_value_info("u", F, ["n", 32]),)
    assert list(map(id, iter_tensors(result))) == list(map(id, iter_tensors(model)))
    assert without_declarations(result) == without_declarations(model)
    assert infer_shapes(result) == result


def test_converting_and_inferring_need_neither_onnx_nor_large_weights(tmp_path):
    save(heavy(), tmp_path / "m.onnx", external_data=True)
    program = """
import sys
sys.modules["onnx"] = None
from onnx_typed import convert_opset, infer_shapes, load
model = load(sys.argv[1])
open(sys.argv[1] + ".data", "w").close()
print(*[each.name for each in infer_shapes(convert_opset(model, 21)).graph.value_info])
"""
    assert run_python(program, tmp_path / "m.onnx").split() == ["a", "k", "b", "d"]


def test_strict_names_a_node_that_cannot_run():
    model = parsed(f"{HEADER} g (float[2] x, float[3] z) => (float[] y) {{ [sum] y = Add(x, z) }}")
    assert infer_shapes(model) == model
    with pytest.raises(ValueError, match=r"Add node 'sum' cannot run.*\[2\].*\[3\]"):
        infer_shapes(model, strict=True)


@pytest.mark.parametrize(("condition", "is_reached"), [("c", True), ("yes", True), ("no", False)])
def test_strict_passes_over_a_branch_that_is_never_taken(condition, is_reached):
    model = parsed(f"""{HEADER} g (float[2] x, float[3] z, bool c) => (float[] y)
        <bool yes = {{1}}, bool no = {{0}}> {{
      y = If({condition}) <then_branch = t () => (float[] a) {{ a = Add(x, z) }},
                           else_branch = e () => (float[] b) {{ b = Neg(x) }}>
    }}""")
    if is_reached:
        with pytest.raises(ValueError, match="Add node that gives 'a' cannot run"):
            infer_shapes(model, strict=True)
    else:
        assert infer_shapes(model, strict=True).graph.output == (make_value_info("y", F, [2]),)


def test_a_model_that_cannot_be_read_is_refused():
    model = parsed(f"{HEADER} g (float[2] x) => (float[] y) {{ y = Relu(nowhere) }}")
    with pytest.raises(ValueError, match="'nowhere', which is undefined"):
        infer_shapes(model)
    assert infer_shapes(ModelProto()) == ModelProto()
    with pytest.raises(TypeError, match=r"pass its `\.model`"):
        infer_shapes(Graph(model))


def is_valid(model):
    try:
        onnx.checker.check_model(model.to_bytes(), full_check=True)
    except REFUSALS:
        return False
    return True


def test_the_node_tests_stay_valid():
    models = {case.name: ModelProto.from_pb(case.model) for case in onnx_node_cases()}
    valid = {name: model for name, model in models.items() if is_valid(model)}
    assert len(valid) > 1000
    assert [name for name in valid if not is_valid(infer_shapes(valid[name], strict=True))] == []


@pytest.mark.download
def test_every_size_of_a_real_model_is_written():
    result = infer_shapes(load(download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")), strict=True)
    infos = declared(result.graph)
    for node in result.graph.node:
        tensor = infos[node.output[0]].type.tensor_type
        assert tensor.has_shape() and all(dim.value is not None for dim in tensor.shape.dim)
    onnx.checker.check_model(to_onnx(result), full_check=True)
    session(result.to_bytes())
