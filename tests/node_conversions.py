"""ONNX's node tests, converted to other opsets and run."""

import warnings
from functools import cache

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from onnx_models import session
from onnx_typed import ModelProto, convert_opset
from support import onnx_node_cases

RANDOM = {"Bernoulli", "RandomUniformLike"}


@cache
def cases():
    """Those of the main domain, but for the copies in which an operator is already written out."""
    return [
        case
        for case in onnx_node_cases()
        if "_expanded" not in case.name
        and case.model.opset_import[0].domain == ""
        and not RANDOM & {node.op_type for node in case.model.graph.node}
    ]


def by_us(model, version):
    try:
        return onnx.load_from_string(convert_opset(ModelProto.from_pb(model), version).to_bytes())
    except ValueError as error:
        assert f"cannot convert to opset {version}" in str(error)
        return None


def by_onnx(model, version):
    try:
        return onnx.version_converter.convert_version(model, version)
    except Exception:
        return None


def as_arrays(value):
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    if isinstance(value, list):
        return list(map(as_arrays, value))
    return value if value is None else np.asarray(value)


def are_close(found, expected):
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(are_close, found, expected))
    if found is None or expected is None:
        return found is expected
    found = np.asarray(found)
    if found.shape != expected.shape:
        return False
    if expected.dtype.kind in "OUSb":
        return bool((found == expected).all())
    tolerance = 2e-2 if expected.dtype.itemsize == 2 and expected.dtype.kind not in "iu" else 1e-3
    wide = found.astype(np.float64), expected.astype(np.float64)
    return found.dtype == expected.dtype and np.allclose(*wide, tolerance, tolerance / 10, True)


def in_onnxruntime(model, feed):
    return session(model.SerializeToString()).run(None, feed)


def in_reference(model, feed):
    return ReferenceEvaluator(model).run(None, feed)


def agrees(case, model, run):
    """Whether it gives the case's outputs. None if it cannot be run."""
    inputs, expected = map(as_arrays, map(list, case.data_sets[0]))
    feed = dict(zip([each.name for each in case.model.graph.input], inputs, strict=True))
    try:
        with warnings.catch_warnings(action="ignore"):
            found = run(model, feed)
    except Exception:
        return None
    return are_close(list(found), expected)


def verdict(case, model):
    """`refused`, `invalid`, `right`, `different`, or `not run` if no runtime can judge it."""
    if model is None:
        return "refused"
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return "invalid"
    for run in in_onnxruntime, in_reference:
        outcome = agrees(case, model, run)
        if outcome:
            return "right"
        # A runtime that gets the original wrong is no judge.
        if outcome is False and agrees(case, case.model, run) is not False:
            return "different"
    return "not run"
