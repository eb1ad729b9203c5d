"""`check` on operators that are not ONNX's, and on calls of local functions."""

import pytest

from onnx_models import run_python, session
from onnx_typed import CustomOp, Value, check
from whole_models import parsed

IMPORTS = '"": 16, "com.microsoft": 1, "test.checked": 1, "mine": 1'
FUNCTION = f'<domain: "mine", opset_import: [{IMPORTS}]> Block <k> (x, b) => (y) {{{{ y = {{}} }}}}'


class Swish(CustomOp, domain="test.checked"):
    x: Value
    beta: float


def model_with(node, functions="", infos=""):
    return parsed(f"""
        <ir_version: 10, opset_import: [{IMPORTS}]>
        g (float[n,4] x, float[4] b, float[3,3] w, bool c) => (float[n,4] y) {infos} {{
            t = {node}
            y = Neg(t)
        }}
        {functions}
    """)


def in_a_branch(node):
    branch = f"g () => (float[n,4] r) {{ r = {node} }}"
    return f"If(c) <then_branch = {branch}, else_branch = h () => (float[n,4] s) {{ s = Neg(x) }}>"


@pytest.mark.parametrize("place", [str, in_a_branch])
@pytest.mark.parametrize(
    "node",
    ["com.microsoft.Gelu(x)", "SimplifiedLayerNormalization(x, b)", "LayerNormalization(x, b)"],
)
def test_what_onnxruntime_loads_passes(node, place):
    model = model_with(place(node))
    session(model.to_bytes())
    check(model)


@pytest.mark.parametrize("place", [str, in_a_branch])
@pytest.mark.parametrize(
    ("node", "cause"),
    [
        ("com.microsoft.Gleu(x)", r"did you mean 'Gelu'.*newer.*class Gleu\(CustomOp, domain="),
        ("com.microsoft.QuickGelu<alhpa = 1.0>(x)", "did you mean 'alpha'"),
        ("com.microsoft.QuickGelu<alpha = 1>(x)", "alpha must be FLOAT, not INT"),
        ("com.microsoft.MultiHeadAttention(x)", "lacks its attribute num_heads"),
        ("com.microsoft.BiasGelu(x)", "lacks its input B"),
        ("com.microsoft.Gelu(x, x)", "2 inputs"),
        ("com.microsoft.Gelu(c)", "input X cannot be bool"),
        ("SimplifiedLayerNormalisation(x, b)", "did you mean 'SimplifiedLayerNormalization'"),
        ("SimplifiedLayerNormalization(x)", "lacks its input scale"),
    ],
)
def test_what_onnxruntime_refuses_is_named(node, cause, place):
    model = model_with(place(node))
    with pytest.raises(ValueError, match=f"node that gives '[tr]'.*{cause}"):
        check(model)
    with pytest.raises(Exception, match="ONNXRuntimeError"):
        session(model.to_bytes())


@pytest.mark.parametrize(
    "node", ["com.microsoft.FusedMatMul(x, w)", "com.microsoft.Gelu(x) u = MatMul(t, w)"]
)
def test_shapes_are_checked_in_and_after_them(node):
    with pytest.raises(ValueError, match=r"MatMul node .* cannot run: .*4 is not 3"):
        check(model_with(node))


def test_only_a_model_for_onnxruntime_alone_may_have_a_false_hint():
    def hinted(node):
        return model_with(f"Neg(x) u = {node}", infos="<float[1] t>")

    session(hinted("SimplifiedLayerNormalization(x, b)").to_bytes())
    check(hinted("SimplifiedLayerNormalization(x, b)"))
    with pytest.raises(ValueError, match="differ in rank"):
        check(hinted("com.microsoft.Gelu(x)"))


def test_declared_operators_are_checked_and_others_of_their_domain_pass():
    check(model_with("test.checked.Swish<beta = 1.0>(x)"))
    check(model_with("test.checked.Mish(x)"))
    with pytest.raises(ValueError, match="lacks its attribute beta"):
        check(model_with("test.checked.Swish(x)"))
    with pytest.raises(ValueError, match="did you mean 'Swish'"):
        check(model_with("test.checked.Swsh<beta = 1.0>(x)"))


def test_a_declaration_lets_newer_operators_pass():
    """In a process of its own, as it takes the place of contrib's class."""
    printed = run_python("""
from onnx_typed import CustomOp, Graph, Input, Value, check

class Gelu(CustomOp, domain="com.microsoft"):
    x: Value
    newer: int

class Newer(CustomOp, domain="com.microsoft"):
    x: Value

x = Input("x", "float32", [2])
print(check(Graph.build({"y": Newer(Gelu(x, 1), outputs=[x])}).model))
""")
    assert printed.strip() == "None"


def test_functions_are_checked_inside():
    call = "mine.Block<k = 1.0>(x, b)"
    check(model_with(call, FUNCTION.format("SimplifiedLayerNormalization(x, b)")))
    check(model_with(call, FUNCTION.format("com.microsoft.QuickGelu<alpha: float = @k>(x)")))
    outer = FUNCTION.format("mine.Block<k = 1.0>(x, b)").replace("Block <", "Outer <")
    nested = model_with("mine.Outer(x, b)", FUNCTION.format("com.microsoft.Gelu(x)") + outer)
    session(nested.to_bytes())
    check(nested)
    with pytest.raises(ValueError, match="in function 'Block': onnxruntime has no such operator"):
        check(model_with(call, FUNCTION.format("com.microsoft.Gleu(x)")))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("mine.Blok(x, b)", "no function 'Blok' in 'mine'; did you mean 'Block'"),
        ("mine.Block:other(x, b)", "no function 'Block' with the overload 'other'"),
    ],
)
def test_a_call_of_a_missing_function_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        check(model_with(call, FUNCTION.format("Neg(x)")))
