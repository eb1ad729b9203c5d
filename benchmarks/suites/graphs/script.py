from onnxscript.rewriter import pattern

from .ir import read, write


def fuse(data: bytes, blocks: int) -> bytes:
    rule = pattern.RewriteRule(
        lambda op, a, w, b: op.Add(op.MatMul(a, w), b),
        lambda op, a, w, b: op.Gemm(a, w, b),
        lambda context, a, w, b: w.is_initializer() and b.is_initializer(),
    )
    model = read(data)
    rule.apply_to_model(model)
    return write(model)
