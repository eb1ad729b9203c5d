"""Calls the rules of a `rewrite`, and checks what they return."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from onnx_messages.onnx import TensorProto
from typedpb.errors import wrong_type

from .._edits.rewriting import Decide
from .._ir.frame import Frame
from .._ir.made import Made
from .._ir.node import Node
from .._ir.ref import Ref
from .._values.literals import like
from .._values.operator import Op, value_at
from .._values.value import Value, element_of, ref_of

_new = tuple.__new__


def deciding_by(rules: Sequence[Callable[[Op], object]]) -> Decide:
    for rule in rules:
        if not callable(rule):
            raise wrong_type("rewrite", "functions, each as an argument of its own", rule)

    def decide(frame: Frame, node: Node) -> Sequence[Ref | None] | None:
        op: Op = value_at(_new(Ref, (frame, node.outputs[0])))  # type: ignore[assignment]
        for rule in rules:
            try:
                result = rule(op)
                if result is not None and result is not op:
                    outputs = op.outputs
                    return list(map(_replacement, outputs, _one_each(frame, op, outputs, result)))
            except Exception as error:
                label = getattr(rule, "__name__", rule)
                error.add_note(f"in the rule {label}, at {frame.block.describe(node)}")
                raise
        return None

    return decide


def _one_each(frame: Frame, op: Op, outputs: Sequence[Value], result: object) -> Sequence[object]:
    block, count = frame.block, 1
    if isinstance(result, list | tuple):
        if len(result) == len(outputs):
            return result
        count = len(result)
    else:
        others = [ref_of(each).id for each in outputs[1:]]
        if not any(block.users[id] or id in block.output_ids for id in others):
            return [result]
        is_copy = type(result) is type(op) and isinstance(ref_of(result).source, Made)
        if is_copy and isinstance(result, Op) and len(result.outputs) == len(outputs):
            return result.outputs
    raise ValueError(
        f"{block.describe(ref_of(op).node)} has {len(outputs)} outputs, but the rule gave {count};"
        " None keeps one"
    )


def _replacement(old: Value, given: object) -> Ref | None:
    ref = ref_of(old)
    if given is None or not ref.name:
        return None
    if not isinstance(given, Value | TensorProto) and not hasattr(given, "dtype"):
        expected = "None, a value, or a list with one for each output"
        raise TypeError(
            f"a rule must return {expected}, not {type(given).__name__}, for {ref.describe()}"
        )
    if isinstance(given, Value) and element_of(given) == element_of(old):
        return ref_of(given)
    return ref_of(like(old, given, f"the replacement of {ref.describe()}"))
