"""Whole collections of schemas generate, work and are strictly typed."""

import ast
from importlib.metadata import distribution
from pathlib import Path

import onnx
import pytest

import typedpb
from support import ROOT, SCHEMAS
from toolchain import generate, importable, mypy, new_package, pyright, schemas_in

SOURCES = {
    "ours": (SCHEMAS, "**/*.proto"),
    "grpcio-tools": (distribution("grpcio-tools").locate_file("grpc_tools/_proto"), "**/*.proto"),
    "googleapis": (distribution("googleapis-common-protos").locate_file(""), "google/**/*.proto"),
}


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    packages = {name: new_package(folder) for name in SOURCES}
    for name, (include, pattern) in SOURCES.items():
        assert generate(include, packages[name], *schemas_in(Path(include), pattern)) == 0
    return packages


def stubs_in(package):
    """Each stub's path, by the name of the module whose upb classes it describes."""
    return {
        ".".join(path.relative_to(package).parts).removesuffix("_pb2.pyi"): path
        for path in package.rglob("*_pb2.pyi")
    }


@pytest.mark.parametrize("source", SOURCES)
def test_every_default_instance_survives_every_form(packages, source):
    with importable(packages[source]) as load:
        for module in stubs_in(packages[source]):
            load(module)
        types = load("_pool").POOL.types.values()
    messages = [cls() for cls in types if issubclass(cls, typedpb.Message)]
    assert len(messages) > 50
    for message in messages:
        for field in message.descriptor().fields:
            assert message.get_field(field) is not None
        assert message.from_pb(message.to_pb()) == message.to_builder().build_partial() == message
        if message.is_initialized():
            assert message.parse_from(message.to_bytes()) == message
            assert message.from_text(message.to_text()) == message


def declared_by(stub):
    for node in ast.parse(stub.read_bytes()).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.AnnAssign) and node.value is None:
            yield node.target.id
        elif isinstance(node, ast.ImportFrom):
            yield from (alias.name for alias in node.names if alias.asname == alias.name)


@pytest.mark.parametrize("source", SOURCES)
def test_upb_modules_export_what_their_stubs_declare(packages, source):
    with importable(packages[source]) as load:
        for module, stub in stubs_in(packages[source]).items():
            public = {name for name in declared_by(stub) if not name.startswith("_")}
            assert {"DESCRIPTOR"} <= public <= set(vars(load(f"{module}_pb2"))), module


def test_all_pass_strict_mypy(packages):
    assert mypy(packages["ours"].parent, *packages.values(), ROOT / "generated") == []


def test_the_test_schemas_pass_strict_pyright(packages):
    assert pyright(packages["ours"].parent, packages["ours"]) == []


@pytest.mark.parametrize("variant", ["", "-ml"])
def test_the_schemas_in_the_onnx_wheel_are_accepted_unchanged(tmp_path, variant):
    names = [f"onnx/onnx-operators{variant}.proto"] + ["onnx/onnx-data.proto"] * bool(variant)
    out = new_package(tmp_path)
    assert generate(Path(onnx.__file__).parent.parent, out, *names) == 0
    node = onnx.helper.make_node("Elu", ["x"], ["y"], alpha=0.5)
    with importable(out) as load:
        for module in stubs_in(out):
            load(module)
        ours = load(f"onnx.onnx{variant.replace('-', '_')}").NodeProto.from_pb(node)
    assert ours.attribute[0].f == 0.5
    assert ours.to_bytes() == node.SerializeToString()
