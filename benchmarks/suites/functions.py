"""Inlining local functions, from bytes to bytes."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import onnx
import onnx.parser

from onnx_typed import Graph, ModelProto
from rows import BUILD, OURS, Row, Side, Size, Suite, Work

_IMPORTS = 'opset_import: ["": 21, "local": 1]'
_FUNCTIONS = [
    """Norm <eps: float = 1e-5> (x, gain) => (y) {
        tiny = Constant<value_float: float = @eps>()
        axes = Constant<value_ints = [-1]>()
        square = Mul(x, x)
        mean = ReduceMean(square, axes)
        safe = Add(mean, tiny)
        root = Sqrt(safe)
        unit = Div(x, root)
        y = Mul(unit, gain)
    }""",
    """Attend (x, w) => (y) {
        q = MatMul(x, w)
        k = Transpose<perm = [0, 2, 1]>(q)
        scores = MatMul(q, k)
        shares = Softmax<axis = -1>(scores)
        y = MatMul(shares, x)
    }""",
    """Feed <slope> (x, w) => (y) {
        up = MatMul(x, w)
        gate = LeakyRelu<alpha: float = @slope>(up)
        mixed = Mul(up, gate)
        y = MatMul(mixed, w)
    }""",
    """Layer <slope> (x, gain, w) => (y) {
        a = local.Norm(x, gain)
        b = local.Attend(a, w)
        c = Add(x, b)
        d = local.Norm<eps = 1e-6>(c, gain)
        e = local.Feed<slope: float = @slope>(d, w)
        y = Add(c, e)
    }""",
]
NODES_IN_A_LAYER = 27
_OWN_NAMES = re.compile(
    r"\b(Norm|Attend|Feed|Layer|tiny|axes|square|mean|safe|root|unit|scores|shares|up|gate|mixed"
    r"|[a-ekqy])\b"
)


def shared(nodes: int) -> Path:
    """A transformer whose layers are calls of one function, which makes calls of its own."""
    return transformer(f"shared-{nodes}", ["Layer"] * (nodes // NODES_IN_A_LAYER), _FUNCTIONS)


def distinct(nodes: int) -> Path:
    """The same with functions for each layer, in which no name is that of another layer's."""
    numbers = range(nodes // NODES_IN_A_LAYER)
    functions = [_OWN_NAMES.sub(rf"\g<0>_{n}", each) for n in numbers for each in _FUNCTIONS]
    return transformer(f"distinct-{nodes}", [f"Layer_{n}" for n in numbers], functions)


def transformer(label: str, layers: list[str], functions: list[str]) -> Path:
    path, count = BUILD / f"functions-{label}.onnx", len(layers)
    calls = [
        f"[layer{n}] x{n + 1} = local.{name}<slope = 0.1>(x{n}, g, w)"
        for n, name in enumerate(layers)
    ]
    text = [
        f"<ir_version: 10, {_IMPORTS}>",
        f"main (float[b, s, 8] x0, float[8] g, float[8, 8] w) => (float[b, s, 8] x{count})",
        *("{", *calls, "}"),
        *(f'<domain: "local", {_IMPORTS}> {each}' for each in functions),
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    onnx.save(onnx.parser.parse_model("\n".join(text)), path)
    return path


Inline = Callable[[bytes], bytes]


def ours() -> Inline:
    return lambda data: Graph(ModelProto.parse_from(data)).inline().model.to_bytes()


def with_ir() -> Inline:
    import onnx_ir
    from onnx_ir.passes.common import InlinePass

    def inline(data: bytes) -> bytes:
        model = InlinePass()(onnx_ir.from_proto(onnx.load_from_string(data))).model
        return onnx_ir.to_proto(model).SerializeToString()

    return inline


def with_onnx() -> Inline:
    from onnx.inliner import inline_local_functions

    return lambda data: inline_local_functions(onnx.load_from_string(data)).SerializeToString()


def side(library: Callable[[], Inline]) -> Side:
    def set_up(path: Path) -> Work:
        inline, data = library(), path.read_bytes()
        return lambda: inline(data)

    return set_up


def operators(data: bytes) -> object:
    """We store a function's constants once, and the peers once for each call."""
    counts = Counter(node.op_type for node in onnx.load_from_string(data).graph.node)
    del counts["Constant"]
    return sorted(counts.items())


SIDES = {OURS: side(ours), "onnx-ir": side(with_ir), "onnx": side(with_onnx)}
_SMALL = Size(810, loops=5, warm_up=True)
# onnx-ir's time grows with the square of the number of calls of one function.
_SHARED_SIZES = [_SMALL, Size(2_700), Size(54_000, without=("onnx-ir",))]
SUITE = Suite(
    "Functions",
    [
        Row("inline many calls of four functions", shared, _SHARED_SIZES, SIDES, operators),
        Row("inline a function for each call", distinct, [_SMALL, Size(10_800)], SIDES, operators),
    ],
)
