"""Runs the protoc that ships in grpcio-tools."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from grpc_tools import protoc

from .errors import GenerateError


def compile_schemas(includes: Sequence[str], schemas: Sequence[str]) -> list[FileDescriptorProto]:
    """The schemas and all that they import. protoc prints its own errors, with file and line."""
    well_known = Path(protoc.__file__).with_name("_proto")
    with tempfile.TemporaryDirectory() as folder:
        descriptors = Path(folder, "descriptors")
        arguments = [
            "protoc",
            *(f"--proto_path={include}" for include in (*includes, well_known)),
            "--include_imports",
            "--include_source_info",
            f"--descriptor_set_out={descriptors}",
            *schemas,
        ]
        if protoc.main(arguments):
            raise GenerateError("protoc rejected the schemas; nothing was written")
        return list(FileDescriptorSet.FromString(descriptors.read_bytes()).file)
