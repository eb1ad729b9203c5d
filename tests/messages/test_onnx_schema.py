"""The schema in proto/ is the one in the onnx package."""

import onnx
import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from grpc_tools import protoc

import onnx_typed
from support import ROOT


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    out = tmp_path_factory.mktemp("schema") / "set.pb"
    names = [path.name for path in (ROOT / "proto").glob("*.proto")]
    assert protoc.main(["protoc", f"-I{ROOT / 'proto'}", f"-o{out}", *names]) == 0
    return {file.name: file for file in FileDescriptorSet.FromString(out.read_bytes()).file}


def facts(scope, path=""):
    """What a file or a message declares, in whatever order."""
    found = {}
    for enum in scope.enum_type:
        found[f"{path}{enum.name}"] = [(value.name, value.number) for value in enum.value]
    for message in getattr(scope, "message_type", None) or getattr(scope, "nested_type", ()):
        name = f"{path}{message.name}"
        reserved = {n for span in message.reserved_range for n in range(span.start, span.end)}
        found[name] = reserved, set(message.reserved_name)
        for field in message.field:
            in_oneof = field.HasField("oneof_index")
            found[f"{name}.{field.name}"] = (
                field.number,
                field.label,
                field.type,
                field.type_name,
                field.default_value,
                field.options.packed,
                message.oneof_decl[field.oneof_index].name if in_oneof else None,
            )
        found |= facts(message, f"{name}.")
    return found


@pytest.mark.parametrize("message", ["ModelProto", "MapProto", "OperatorSetProto"])
def test_each_file_declares_what_onnx_does(message, compiled):
    theirs = FileDescriptorProto.FromString(getattr(onnx, message).DESCRIPTOR.file.serialized_pb)
    file = getattr(onnx_typed, message).descriptor().file
    assert message in facts(theirs)
    for ours in (compiled[file.name], FileDescriptorProto.FromString(file.serialized_pb)):
        assert (ours.package, ours.syntax) == (theirs.package, theirs.syntax)
        assert facts(ours) == facts(theirs)
