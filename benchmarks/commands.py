"""The sides that are timed as whole processes: importing, and generating code."""

import re
import sys
from pathlib import Path
from tempfile import mkdtemp

from rows import OURS, Command, Side

PROTOC = (sys.executable, "-m", "grpc_tools.protoc")


def _import(module: str, serialize: str) -> Side:
    code = f"from {module} import NodeProto as N; n = N(op_type='Relu'); print({serialize})"
    return lambda _: Command([sys.executable, "-c", code])


IMPORT = {
    OURS: _import("onnx_typed", "n.to_bytes()"),
    "onnx": _import("onnx", "n.SerializeToString()"),
    "protobuf-py": _import("onnx_pb", "n.to_binary()"),
    "proto-plus": _import("onnx_plus", "N.serialize(n)"),
    "betterproto2": _import("onnx_better", "bytes(n)"),
    "protoc": _import("onnx_pb2", "n.SerializeToString()"),
}


def _generator(*argv: str, classes_in: str = "*.py") -> Side:
    def side(path: Path) -> Command:
        schemas = sorted(path.glob("*.proto")) if path.is_dir() else [path]
        out = Path(mkdtemp()) / "generated"
        out.mkdir()

        def classes(_: str) -> set[str]:
            code = "\n".join(file.read_text() for file in out.rglob(classes_in))
            return set(re.findall(r"^class (\w+)", code, re.MULTILINE))

        text = "\n".join(schema.read_text() for schema in schemas)
        messages = set(re.findall(r"^message (\w+)", text, re.MULTILINE))
        options = [argument.format(out=out) for argument in argv]
        return Command(
            [*options, f"-I{schemas[0].parent}", *(schema.name for schema in schemas)],
            lambda printed: sorted(messages & classes(printed)),
        )

    return side


GENERATE = {
    OURS: _generator(sys.executable, "-m", "typedpb_codegen", "generate", "--out={out}"),
    "protobuf-py": _generator(*PROTOC, "--py_out={out}"),
    "protoc": _generator(*PROTOC, "--python_out={out}", "--mypy_out={out}", classes_in="*.pyi"),
}
