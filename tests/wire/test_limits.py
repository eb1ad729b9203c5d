"""Far past each limit, a process with little memory and CPU time gets an error and lives."""

import os
import pickle
import subprocess
import sys
from textwrap import dedent

import pytest
from typed.kinds.edition2023 import Everything

from onnx_typed import DecodeError, EncodeError, GraphProto, TensorProto

PRELUDE = """
import io, pickle, resource, sys
from typed.google.protobuf.any import Any
from typed.google.protobuf.struct import Value
from typed.kinds.edition2023 import Everything
from typedpb import DecodeError, EncodeError
from wire_cases import record, tag, varint

resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

def refused(kind, words, function, *arguments):
    try:
        function(*arguments)
    except kind as error:
        assert words in str(error) and len(str(error)) < 300, error
    else:
        raise AssertionError(f"{function} did not fail")

def nest(count, wrap, message=Everything()):
    for _ in range(count):
        message = wrap(message)
    return message
"""


def run_capped(program, *arguments):
    if sys.platform != "linux":
        pytest.skip("only Linux enforces a cap on address space")
    environment = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-c", PRELUDE + dedent(program), *arguments]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-2000:]


def test_a_claimed_length_allocates_nothing(tmp_path):
    program = """
        for size in (2**31 - 100, 2**31, 2**40, 2**64 - 1):
            for number in (15, 42, 171, 172, 5000):
                data = tag(number, 2) + varint(size) + bytes(10_000)
                refused(DecodeError, "not a valid Everything", Everything.parse_from, data)
                with open(sys.argv[1], "w+b") as file:
                    file.write(data)
                    file.seek(0)
                    refused(DecodeError, "not a valid Everything", Everything.parse_from, file)

        for size, words in [(2**31 - 1, "ends 3 bytes into"), (2**31, "2 GiB"), (2**63, "2 GiB")]:
            with open(sys.argv[1], "w+b") as file:
                file.write(varint(size) + b"abc")
                file.seek(0)
                refused(DecodeError, words, Everything.parse_delimited_from, file)
    """
    run_capped(program, tmp_path / "claim")


def test_a_file_over_2_gib_is_refused_unread(tmp_path):
    program = """
        with open(sys.argv[1], "w+b") as file:
            file.truncate(2**31)
            refused(DecodeError, "2,147,483,648 bytes is over", Everything.parse_from, file)
    """
    run_capped(program, tmp_path / "sparse")


def test_the_size_limit_is_exact_when_writing():
    run_capped("""
        class Counter:
            total = 0
            def write(self, data):
                self.total += len(data)

        part = Everything(explicit_bytes=bytes(1 << 20))
        bulk = Everything(children=[part] * 2047)
        room = 2**31 - 1 - bulk.serialized_size - 4
        sink = Counter()
        bulk.with_explicit_bytes(bytes(room)).write_to(sink)
        assert sink.total == 2**31 - 1

        over, sink = bulk.with_explicit_bytes(bytes(room + 1)), Counter()
        assert over.serialized_size == 2**31
        refused(EncodeError, "2 GiB", over.write_to, sink)
        refused(EncodeError, "2 GiB", over.write_delimited_to, sink)
        assert sink.total == 0
    """)


@pytest.mark.parametrize(
    "wrap",
    [
        "Everything(children=[m, m])",
        "Everything(child=m, delimited_child=m)",
        "Everything(map_int32_everything={1: m, 2: m})",
    ],
)
def test_shared_parts_that_add_up_to_exabytes_are_refused(wrap):
    run_capped(f"""
        message = nest(45, lambda m: {wrap}, Everything(explicit_bytes=bytes(1 << 15)))
        assert message.serialized_size > 2**60
        assert len(repr(message)) < 5000
        for method in (message.to_bytes, message.to_text, message.to_json, message.to_pb):
            refused(EncodeError, "2 GiB", method)
        assert pickle.loads(pickle.dumps(message)).serialized_size == message.serialized_size
    """)


@pytest.mark.parametrize("field", ["child=m", "children=[m]", "map_int32_everything={1: m}"])
def test_a_message_100_000_deep_is_refused_and_freed(field):
    run_capped(f"""
        message = nest(100_000, lambda m: Everything({field}))
        for function in (Everything.to_bytes, Everything.to_text, hash, pickle.dumps):
            refused(EncodeError, "more than 100 deep", function, message)
        refused(EncodeError, "more than 100 deep", message.__eq__, Everything(child=message))
        refused((EncodeError, RecursionError), "", message.to_dict)
        assert len(repr(message)) < 5000
        del message
    """)


def test_merging_messages_100_000_deep_is_refused():
    run_capped("""
        message = nest(100_000, lambda m: Everything(child=m))
        refused((EncodeError, RecursionError), "", message.__add__, message)
    """)


def test_deep_input_is_refused():
    run_capped("""
        for n in (101, 200, 100_000):
            refused(DecodeError, "deep", Everything.from_text, "child {" * n + "}" * n)
            refused(DecodeError, "100 deep", Everything.from_json, '{"child":' * n + "{}" + "}" * n)
            refused(DecodeError, "deep", Value.from_json, "[" * n + "]" * n)
            refused(DecodeError, "deep", Everything.parse_from, tag(135, 3) * n + tag(135, 4) * n)
        data = nest(20_000, lambda inner: record(171, inner), b"")
        refused(DecodeError, "deep", Everything.parse_from, data)

        top = pb = Everything().to_pb()
        for _ in range(1000):
            pb = pb.children.add()
        refused((DecodeError, EncodeError), "deep", Everything.from_pb, top)
    """)


def test_any_nested_in_any_is_printed_unopened_or_refused():
    run_capped("""
        url, n = "type.googleapis.com/google.protobuf.Any", 2000
        message = nest(n, lambda m: Any(type_url=url, value=m.to_bytes()), Any())
        assert Any.from_text(message.to_text()) == message
        refused(EncodeError, "100 deep", message.to_json)
        refused(DecodeError, "100 deep", Any.from_text, f"[{url}] {{" * n + "}" * n)
        text = f'{{"@type":"{url}","value":' * n + "{}" + "}" * n
        refused(DecodeError, "100 deep", Any.from_json, text)
    """)


@pytest.mark.slow
def test_a_buffer_over_2_gib_and_an_endless_stream_are_refused():
    class Endless:
        def read(self, size):
            return bytes(size)

    for source in (bytes(2**31), Endless()):
        with pytest.raises(DecodeError, match="limit of 2 GiB"):
            GraphProto.parse_from(source)


@pytest.mark.slow
def test_large_tensors_over_2_gib_can_be_pickled():
    graph = GraphProto(initializer=[TensorProto(raw_data=b"w" * (1 << 28))] * 9)
    assert pickle.loads(pickle.dumps(graph)) == graph


@pytest.mark.slow
def test_a_map_over_2_gib_can_be_pickled():
    part = Everything(explicit_bytes=bytes(1 << 28))
    message = Everything(map_int32_everything=dict.fromkeys(range(9), part))
    assert pickle.loads(pickle.dumps(message)) == message


def test_a_protobuf_message_too_deep_for_upb_to_write_is_refused():
    program = """
        steps = [
            lambda pb: getattr(pb, single.name),
            lambda pb: getattr(pb, repeated.name).add(),
        ]
        own = Everything.descriptor()
        recursive = [field for field in own.fields if field.message_type is own]
        single = next(field for field in recursive if not field.is_repeated)
        repeated = next(field for field in recursive if field.is_repeated)
        for step in steps:
            levels = [Everything().to_pb()]
            for _ in range(50_000):
                levels.append(step(levels[-1]))
                levels[-1].SetInParent()
            refused(DecodeError, "100 deep", Everything.from_pb, levels[0])
            assert Everything.from_pb(levels[-101]).to_pb() == levels[-101]
            while levels:
                levels.pop()
    """
    run_capped(program)


@pytest.mark.slow
@pytest.mark.parametrize("field", ["string_data", "name"])
def test_a_constructor_cannot_pass_2_gib_unnoticed(field):
    half = "x" * (1100 << 20)
    fields = {"name": half, "doc_string": half} if field == "name" else {field: [half.encode()] * 2}
    tensor = TensorProto(**fields)
    for message in tensor, GraphProto(initializer=[tensor]):
        with pytest.raises(EncodeError, match="2 GiB"):
            message.to_bytes()
