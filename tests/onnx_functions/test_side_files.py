"""What goes in a side file, and when `save` leaves one alone."""

import json
import os
import shutil
import time

import numpy as np
import onnx
import pytest

from onnx_models import WEIGHTS, files_in, model_of, number_of, numbered, places, session
from onnx_typed import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    TensorProto,
    from_numpy,
    load,
    make_attribute,
    make_value_info,
    save,
    to_numpy,
    to_onnx,
    transform,
)
from onnx_typed._files import neighbours, regions
from onnx_typed._files.regions import DataFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "m.onnx"


def identity(path):
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


GRAPH_EDITS = {
    "doc string": lambda m: m.with_doc_string("new"),
    "order": lambda m: m.update(lambda m: m.graph.initializer.modify(lambda ts: ts[::-1])),
    "name": lambda m: m.update(lambda m: m.graph.initializer[0].name.set("renamed")),
    "constant": lambda m: m.update(lambda m: m.graph.initializer.append(from_numpy(WEIGHTS, "c"))),
}


@pytest.mark.parametrize("edit", GRAPH_EDITS.values(), ids=GRAPH_EDITS)
@pytest.mark.parametrize("writer", ["ours", "onnx", "onnx, as exporters", "onnx, a file for each"])
def test_a_graph_edit_neither_reads_nor_writes_the_side_file(edit, writer, path, monkeypatch):
    model = numbered(1, 100_000)
    if writer == "ours":
        save(model, path, external_data=True)
    else:
        location = "weights" if writer == "onnx" else "m.onnx_data"
        options = {"location": location, "all_tensors_to_one_file": "each" not in writer}
        onnx.save(to_onnx(model), path, save_as_external_data=True, **options)
    backup = path.with_name("backup.onnx")
    if writer in ("ours", "onnx, as exporters"):  # The side file's name says whose it is.
        shutil.copy(path, backup)
    before = {file: identity(file) for file in path.parent.iterdir() if file != path}
    sizes, read = [], DataFile.read
    monkeypatch.setattr(DataFile, "read", lambda *a: sizes.append(a[2]) or read(*a))
    save(edit(load(path)), path)
    assert sum(sizes) < 10_000
    assert {file: identity(file) for file in path.parent.iterdir() if file != path} == before
    assert load(path) == edit(model)
    assert not backup.exists() or load(backup) == model


@pytest.mark.parametrize(
    "edit",
    [
        lambda m: m.update(lambda m: m.graph.initializer[0].clear()),
        lambda m: m.update(lambda m: m.graph.initializer[0].set(from_numpy(-WEIGHTS, "a"))),
        lambda m: m.update(lambda m: m.graph.initializer.append(from_numpy(-WEIGHTS, "d"))),
    ],
)
def test_other_weights_get_a_side_file_with_nothing_else_in_it(edit, path):
    save(numbered(1), path, external_data=True)
    save(edit(load(path)), path)
    assert load(path) == (model := edit(numbered(1))) and len(files_in(path.parent)) == 2
    assert len(files_in(path.parent)["m.onnx.data"]) == model.graph.initializer_count * 8192


def test_a_graph_edit_is_not_saved_over_weights_that_have_gone(path):
    save(numbered(1), path, external_data=True)
    os.truncate(f"{path}.data", 100)
    with pytest.raises(ValueError, match="too short"):
        save(load(path).with_doc_string("new"), path)
    assert not load(path).doc_string


@pytest.mark.parametrize("keep", [shutil.copy, shutil.move])
@pytest.mark.parametrize(
    ("name", "backup"), [("m.onnx", "b.onnx"), ("m.onnx", "m.onnx~"), ("m.json", "b")]
)
def test_a_side_file_that_another_model_names_is_left_alone(keep, name, backup, tmp_path):
    path, backup = tmp_path / name, tmp_path / backup
    save(numbered(1), path, external_data=True)
    keep(path, backup)
    for number in (2, 3):
        save(numbered(number), path, external_data=True)
        assert number_of(load(path)) == number == onnx.load(path).model_version
        assert len(files_in(tmp_path)) == 4
    backup = backup.rename(tmp_path / f"old_{name}")
    assert number_of(load(backup)) == 1

    backup.unlink()
    save(numbered(4), path, external_data=True)
    assert files_in(tmp_path).keys() == {name, f"{name}.data"}


def test_a_side_file_that_a_person_named_is_never_removed(path):
    path.with_name("m.onnx.20270102.data").write_bytes(b"kept")
    for number in range(3):
        save(numbered(number), path, external_data=True)
    assert files_in(path.parent)["m.onnx.20270102.data"] == b"kept"


def test_a_neighbour_that_may_not_be_read_is_taken_to_need_the_side_file(path, monkeypatch):
    save(numbered(1), path, external_data=True)
    backup, locations_in = shutil.copy(path, path.with_name("backup.onnx")), neighbours.locations_in

    def refuse(name):
        if os.path.basename(name) == "backup.onnx":
            raise PermissionError
        return locations_in(name)

    monkeypatch.setattr(neighbours, "locations_in", refuse)
    for number in (2, 3):
        time.sleep(0.02)  # One tick of the clock that stamps files.
        save(numbered(number), path, external_data=True)
    assert number_of(load(backup)) == 1 and len(files_in(path.parent)) == 4


def test_json_in_any_order_is_known_as_a_neighbour(tmp_path):
    save(numbered(1), path := tmp_path / "m.json", external_data=True)
    (backup := tmp_path / "b.json").write_text(
        json.dumps(json.loads(path.read_text()), sort_keys=True)
    )
    save(numbered(2), path, external_data=True)
    assert number_of(load(backup)) == 1


def test_a_replaced_side_file_is_kept_only_for_a_model_that_reads_it(path, monkeypatch):
    save(numbered(1), path, external_data=True)
    monkeypatch.setattr(regions, "Replaced", lambda name: pytest.fail(f"{name} was kept"))
    save(numbered(2), path, external_data=True)
    assert number_of(load(path)) == 2


@pytest.mark.skipif(os.name == "nt", reason="paths are shorter there")
def test_a_long_name_can_be_saved_over(tmp_path):
    for number in (1, 2):
        save(numbered(number), path := tmp_path / ("m" * 245 + ".onnx"), external_data=True)
    assert number_of(load(path)) == 2


def test_each_of_several_backups_keeps_its_weights(path):
    for number in range(4):
        save(numbered(number), path, external_data=True)
        shutil.copy(path, path.with_name(f"{number}.onnx"))
    save(numbered(9), path)
    assert [number_of(load(path.with_name(f"{n}.onnx"))) for n in range(4)] == [0, 1, 2, 3]


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_link_to_the_model_is_not_another_model(path):
    save(numbered(1), path, external_data=True)
    path.with_name("latest.onnx").symlink_to(path.name)
    save(numbered(2), path, external_data=True)
    assert number_of(load(path.with_name("latest.onnx"))) == 2 and len(files_in(path.parent)) == 3


def test_a_neighbours_inline_weights_are_not_read(path, monkeypatch):
    save(numbered(1), path, external_data=True)
    save(numbered(1, 1_000_000), path.with_name("large.onnx"))
    sizes, read = [], DataFile.read
    monkeypatch.setattr(DataFile, "read", lambda *a: sizes.append(a[2]) or read(*a))
    save(numbered(2), path, external_data=True)
    assert 0 < sum(sizes) < 500_000


def test_numbers_in_typed_fields_stay_there_unless_a_side_file_is_asked_for(path):
    typed = from_numpy(WEIGHTS, "t").copy(raw_data=None, float_data=WEIGHTS)
    save(numbered(1), path, external_data=True)
    model = load(path).update(lambda m: m.graph.initializer.append(typed))
    save(model, other := path.with_name("other.onnx"))
    assert load(other) == model
    save(model, other, external_data=True)
    assert places(other)["t"]


def node(op_type, inputs, outputs, **attributes):
    made = [make_attribute(name, value) for name, value in attributes.items()]
    return NodeProto(op_type=op_type, input=inputs.split(), output=outputs.split(), attribute=made)


def floats(name, *shape):
    return make_value_info(name, np.float32, shape)


W = from_numpy(WEIGHTS, "w")
SIZES = from_numpy(np.array([1] * 149 + [2048 - 149]), "sizes")
PARTS = " ".join(f"p{i}" for i in range(149)) + " y"
BRANCH = GraphProto(
    name="b", initializer=[W], node=[node("Neg", "w", "z")], output=[floats("z", 2048)]
)
BRANCHING = [
    node("Constant", "", "c", value=np.array(True)),
    node("If", "c", "y", then_branch=BRANCH, else_branch=BRANCH),
]
FROM_CALLER = AttributeProto(
    name="value", type=AttributeProto.AttributeType.TENSOR, ref_attr_name="v"
)
DEFAULTED = node("Constant", "", "y").add_attribute(FROM_CALLER)


def graph(*nodes, weights=(), shape=(2048,)):
    return model_of(*weights, node=nodes, output=[floats("y", *shape)])


def calling(*nodes, default=None, **attributes):
    function = FunctionProto(
        name="F",
        domain="local",
        output=["y"],
        node=nodes,
        attribute=list(attributes),
        attribute_proto=[make_attribute("v", default)] if default else [],
        opset_import=[OperatorSetIdProto(version=21)],
    )
    model = graph(node("F", "", "y", **attributes).with_domain("local")).add_functions(function)
    return model.add_opset_import(OperatorSetIdProto(domain="local", version=1))


def one_hot(body, *functions):
    """At opset 10, shape inference reads the indices `i`, which `body` passes on as `j`."""
    ones = ", ".join("1" * 400)
    imports = 'opset_import: ["": 10, "local": 1]'
    text = f"""
        <ir_version: 10, {imports}> g () => (float[20, 20, 3] y)
        <int64[20, 20] i = {{ONES}}, int64 depth = {{3}}, float[2] values = {{0, 1}},
         int64 zero = {{0}}, bool yes = {{1}}, int64[1] start = {{0}},
         int64[1] end = {{9223372036854775807}}, int64[2] shape = {{20, 20}}>
        {{ {body} }}
    """ + "".join(f'<domain: "local", {imports}> {function}' for function in functions)
    model = ModelProto.from_pb(onnx.parser.parse_model(text.replace("ONES", ones)))
    return transform(model, TensorProto, lambda tensor: from_numpy(to_numpy(tensor), tensor.name))


HOT = " y = OneHot(j, depth, values)"
ONE_HOT = "F (a, b, c) => (d) { d = OneHot(a, b, c) }"
PASSING_BRANCH = "b () => (int64[20, 20] k) { k = Identity(i) }"
INDICES = {
    "function's input": one_hot("y = local.F(i, depth, values)", ONE_HOT),
    "inner function's input": one_hot(
        "y = local.G(values, depth, i)", ONE_HOT, "G (p, q, r) => (s) { s = local.F(r, q, p) }"
    ),
    "function's output": one_hot(
        "j = local.F()" + HOT, "F () => (k) { k = Constant<value = int64[20, 20] {ONES}>() }"
    ),
    "identity": one_hot("k = Identity(i) j = Identity(k)" + HOT),
    "cast": one_hot("j = Cast<to = 7>(i)" + HOT),
    "sum": one_hot("j = Add(zero, i)" + HOT),
    "slice": one_hot("j = Slice(i, start, end)" + HOT),
    "expansion": one_hot("j = Expand(i, shape)" + HOT),
    "reshape": one_hot("j = Reshape(i, shape)" + HOT),
    "branch": one_hot(
        f"j = If<then_branch = {PASSING_BRANCH}, else_branch = {PASSING_BRANCH}>(yes)" + HOT
    ),
}
RUNNABLE = {
    **{f"indices by {way}": model for way, model in INDICES.items()},
    "shape": graph(
        node("Reshape", "w s", "y"), weights=[W, from_numpy([2, 1024], "s")], shape=(2, 1024)
    ),
    "sizes": graph(node("Split", "w sizes", PARTS), weights=[W, SIZES], shape=[1899]),
    "constant sizes": graph(
        node("Constant", "", "s", value=SIZES),
        node("Split", "w s", PARTS),
        weights=[W],
        shape=[1899],
    ),
    "indices": graph(
        node("OneHot", "i depth values", "y"),
        weights=[
            from_numpy(np.ones((20, 20), np.int64), "i"),
            from_numpy(3, "depth"),
            from_numpy(WEIGHTS[:2], "values"),
        ],
        shape=(20, 20, 3),
    ).with_opset_import([OperatorSetIdProto(version=10)]),
    "constant": graph(node("Constant", "", "y", value=W)),
    "branch": graph(*BRANCHING),
    "function's constant": calling(node("Constant", "", "y", value=W)),
    "function's branch": calling(*BRANCHING),
    "function's default": calling(DEFAULTED, default=W),
    "function's argument": calling(DEFAULTED, v=W),
    "ml attribute": graph(
        node(
            "LabelEncoder", "w", "y", keys_tensor=W, values_tensor=W, default_tensor=WEIGHTS[:1]
        ).with_domain("ai.onnx.ml"),
        weights=[W],
    ).add_opset_import(OperatorSetIdProto(domain="ai.onnx.ml", version=4)),
}


@pytest.mark.parametrize("model", RUNNABLE.values(), ids=RUNNABLE)
@pytest.mark.parametrize("source", ["memory", "all external"])
def test_what_runs_inline_runs_external(model, source, path):
    (expected,) = session(model.to_bytes()).run(None, {})
    if source == "memory":
        save(model, path, external_data=True)
    else:
        options = {"size_threshold": 0, "convert_attribute": True}
        onnx.save(to_onnx(model), path, save_as_external_data=True, **options)
        save(load(path), path)
    assert np.array_equal(session(path).run(None, {})[0], expected)
    assert np.array_equal(session(onnx.load(path).SerializeToString()).run(None, {})[0], expected)
    onnx.checker.check_model(path, full_check=True)
    assert load(path) == model
