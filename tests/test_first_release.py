"""What earlier versions stored or generated still works. They are run, from git's history."""

import io
import os
import pickle
import subprocess
import sys
import tarfile

import numpy as np
import pytest

from graph_tools import numbers, op_types
from onnx_models import number_of, numbered
from onnx_typed import GraphProto, NodeProto, UnknownField, from_numpy, load, op, save, to_numpy
from support import ROOT

FIRST_RELEASE, WITH_GRAPHS = "cf9273c", "749804e"
WRITE = """
import pickle, numpy as np
from onnx_messages.onnx import GraphProto
from onnx_models import numbered
from onnx_typed import *
from typedpb.maps import FrozenMap

def store(name, value):
    with open(name + ".pickle", "wb") as file:
        pickle.dump(value, file)

for name in ("inline.onnx", "external.onnx", "external.json", "replaced.onnx", "changed.onnx"):
    save(numbered(1), name, external_data=name != "inline.onnx")
    store(name, load(name))
model = load("external.onnx")
store("tensor", model.graph.initializer[1].with_name("renamed"))
store("builder", model.to_builder())
store("deep", NodeProto(attribute=[make_attribute("a", [GraphProto(), model.graph])]))
store("long", GraphProto(initializer=[from_numpy(0)] * 999 + [model.graph.initializer[0]]))
model = load("replaced.onnx")
save(numbered(2), "replaced.onnx", external_data=True)
store("replaced.onnx", model)
unknown = NodeProto.parse_from(b"\\xf8\\x07\\x01").unknown_fields
store("others", [unknown, FrozenMap({1: 2}), DecodeError("x"), TensorProto.DataType.FLOAT])
"""


WRITE_GRAPHS = """
import pickle, numpy as np
from onnx_typed import Graph, Input, load, op, save

x, flag = Input("x", np.float32, ["n"]), Input("flag", bool, [])
scaled = op.Mul(x, np.full(2048, 2, np.float32), name="scaled")
built = Graph.build({"y": op.If(flag, then_branch=lambda: [-scaled], else_branch=lambda: [x])})
save(built.model, "graph.onnx", external_data=True)
loaded = Graph(load("graph.onnx"))
edited = loaded.replace({"scaled": loaded["scaled"] + 1})
with open("graphs.pickle", "wb") as file:
    pickle.dump([built, loaded, edited, loaded["y"].then_branch, op.If], file)
"""


def checked_out(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("needs a clone with its history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="module", params=[FIRST_RELEASE, WITH_GRAPHS])
def release(request, tmp_path_factory):
    return checked_out(request.param, tmp_path_factory.mktemp("release"))


def run(code, folder, *paths):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    subprocess.run([sys.executable, "-c", code], cwd=folder, env=environment, check=True)


@pytest.fixture(scope="module")
def stored(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    run(WRITE, folder, release / "runtime", release / "generated", release / "tests")
    return folder


def unpickle(folder, name):
    return pickle.loads((folder / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", ["inline.onnx", "external.onnx", "external.json"])
def test_its_files_load(stored, name):
    assert load(stored / name) == numbered(1)


@pytest.mark.parametrize("name", ["inline.onnx", "external.onnx", "external.json", "replaced.onnx"])
def test_its_pickled_models_open_with_their_weights(stored, name, tmp_path):
    model = unpickle(stored, name)
    assert model == numbered(1) == pickle.loads(pickle.dumps(model))
    save(model, tmp_path / "m.onnx")
    assert number_of(load(tmp_path / "m.onnx")) == 1


def test_its_pickled_weights_open_wherever_they_stand(stored):
    graph = numbered(1).graph
    assert unpickle(stored, "tensor") == graph.initializer[1].with_name("renamed")
    assert unpickle(stored, "builder").build() == numbered(1)
    assert unpickle(stored, "deep").attribute[0].graphs == (GraphProto(), graph)
    assert unpickle(stored, "long").initializer[-2:] == (from_numpy(0), graph.initializer[0])


def test_its_pickles_still_notice_a_changed_file(stored):
    (stored / "changed.onnx.data").write_bytes(np.zeros(9999).tobytes())
    with pytest.raises(ValueError, match="changed since"):
        to_numpy(unpickle(stored, "changed.onnx").graph.initializer[0])


def test_its_other_pickled_values_open(stored):
    unknown, mapping, error, enum = unpickle(stored, "others")
    assert unknown == {127: (UnknownField(0, 1),)} and mapping == {1: 2} and enum == 1
    assert NodeProto(unknown_fields=unknown).to_bytes() == b"\xf8\x07\x01" and error.args == ("x",)


def test_pickled_graphs_open_and_can_be_edited(tmp_path):
    release = checked_out(WITH_GRAPHS, tmp_path / "release")
    run(WRITE_GRAPHS, tmp_path, release / "runtime", release / "generated")
    built, loaded, edited, branch, cls = unpickle(tmp_path, "graphs")
    assert built == loaded and cls is op.If and op_types(branch) == ["Neg"]
    negated = edited.with_outputs({"z": -edited["y"]})
    assert set(numbers(negated, x=[1], flag=True)["z"]) == {3}


def test_a_package_that_it_generated_runs(release, tmp_path):
    code = """
from old_messages.onnx import GraphProto, TensorProto, TensorShapeProto
builder = GraphProto.new_builder().add_initializer(TensorProto(raw_data=b"w" * 5000, dims=[1]))
builder.add_node_builder().set_op_type("Relu").add_input("x")
graph = GraphProto.parse_from(builder.build().to_bytes()).update(lambda g: g.node[0].name.set("n"))
assert graph.node[0].has_name() and graph.node_count == builder.node_count == 1
assert graph.initializer[0].raw_data_view == b"w" * 5000
assert GraphProto.from_json(graph.to_json()) == graph == GraphProto.from_pb(graph.to_pb())
assert TensorShapeProto.Dimension(dim_value=1).value_case == 1
"""
    (tmp_path / "old_messages").symlink_to(release / "generated" / "onnx_messages")
    run(code, tmp_path, ROOT / "runtime")
