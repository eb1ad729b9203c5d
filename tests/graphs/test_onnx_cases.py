"""ONNX's own test cases: read as operators, built again, and written at every opset."""

import warnings
from collections import Counter

import numpy as np
import onnx
import pytest
from onnx import numpy_helper
from onnx.reference import ReferenceEvaluator

from onnx_models import session
from onnx_typed import Const, CustomOp, Graph, Input, ModelProto, op
from support import onnx_node_cases

RANDOM = ("training_dropout", "bernoulli")
# Its kernels mask scores with the least float for -inf, and leave out the epsilon of the variance.
ONNXRUNTIME_DEPARTS = ("qk_matmul", "mvn_zero_variance")


def rebuilt(graph, values):
    """The graph's outputs, made by the constructors. `values` has its inputs and its captures."""
    values = dict(values)

    def new(value):
        if value is None:
            return None
        return Const(value.tensor) if isinstance(value, Const) else values[value]

    def body(inner):
        return lambda *given: rebuilt(inner, values | dict(zip(inner.inputs, given, strict=True)))

    for old in graph.ops:
        assert not isinstance(old, CustomOp)
        inputs = list(map(new, old.inputs))
        keywords = {k: body(v) if isinstance(v, Graph) else v for k, v in old.attributes.items()}
        if isinstance(old, op.Scan) and graph.opset == 8:
            # No newer Scan has a batch axis, so only a copy can mean the same.
            made = old.copy(initial_state_and_scan_inputs=inputs, body=keywords["body"])
        else:
            made = type(old)(*inputs, **keywords, outputs=len(old.outputs))
        values.update(zip(old.outputs, made.outputs, strict=True))
    return list(map(new, graph.outputs))


def outputs_of(case):
    graph = Graph(ModelProto.from_pb(case.model))
    inputs = [Input(info) for info in graph.model.graph.input]
    results = rebuilt(graph, zip(graph.inputs, inputs, strict=True))
    return graph, dict(zip(graph.model.graph.output, results, strict=True)), inputs


def as_fed(value):
    if isinstance(value, onnx.TensorProto):
        return numpy_helper.to_array(value)
    return np.asarray(value) if isinstance(value, np.generic) else value


def by_onnxruntime(model, feed):
    return session(model).run(None, feed)


def by_reference(model, feed):
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        return ReferenceEvaluator(onnx.load_from_string(model)).run(None, feed)


def attempt(runner, model, feed):
    try:
        return runner(model, feed)
    except Exception:
        return None


def assert_same(actual, expected):
    if isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_same(*pair)
    elif isinstance(expected, np.ndarray) and expected.dtype.kind not in "OU":
        # onnxruntime gives float8 as its bytes.
        actual = actual.view(expected.dtype) if "float8" in expected.dtype.name else actual
        assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
        # A runtime may have a kernel in one opset, and expand a function in the next.
        error = {"float16": 2e-3, "bfloat16": 2e-2}.get(expected.dtype.name, 1e-4)
        np.testing.assert_allclose(actual.astype(complex), expected.astype(complex), error, error)
    else:
        np.testing.assert_equal(actual, expected)


def feed_of(case):
    given = zip(case.model.graph.input, case.data_sets[0][0], strict=True)
    return {info.name: as_fed(value) for info, value in given}


def has_a_branch_that_cannot_run(case):
    """Its sizes rule that branch out, and its operators are refused when they are made."""
    return "affine_grid" in case.name and "expanded" in case.name


def check_rebuilt(case, counts):
    if has_a_branch_that_cannot_run(case):
        return
    graph, outputs, inputs = outputs_of(case)
    opsets = {each.domain: each.version for each in graph.model.opset_import}
    opsets[""] = max(opsets.get("", 21), 7)
    model = Graph.build(outputs, inputs=inputs, opset=opsets).model.to_bytes()
    onnx.checker.check_model(model)
    counts["rebuilt"] += 1
    feed = feed_of(case)
    for runner in (by_onnxruntime, by_reference):
        expected = attempt(runner, case.model.SerializeToString(), feed)
        if expected is not None:
            actual = runner(model, feed)
            if not any(word in case.name for word in RANDOM):
                assert_same(actual, expected)
            counts[runner.__name__] += 1


def with_constants(case, feed):
    """The case with its small inputs after the first as weights, which can become attributes."""
    graph = Graph(ModelProto.from_pb(case.model))
    small = {
        name: value
        for name, value in list(feed.items())[1:]
        if isinstance(value, np.ndarray) and value.size <= 8 and graph[name].elem_type
    }
    return graph.replace(small) if small else None


def check_every_opset(case, counts):
    if has_a_branch_that_cannot_run(case):
        return
    feed = feed_of(case)
    original = case.model.SerializeToString()
    # onnxruntime knows each opset's meaning, and the reference evaluator mostly just the newest.
    is_off = any(word in case.name for word in ONNXRUNTIME_DEPARTS)
    runners = [by_reference] if is_off else [by_onnxruntime, by_reference]
    expected = {runner: attempt(runner, original, feed) for runner in runners}
    graph = Graph(ModelProto.from_pb(case.model))
    for source in filter(None, [graph, with_constants(case, feed)]):
        inputs = [Input(info) for info in source.model.graph.input]
        results = rebuilt(source, zip(source.inputs, inputs, strict=True))
        outputs = dict(zip(graph.model.graph.output, results, strict=True))
        given = {each.name: feed[each.name] for each in inputs}
        for opset in range(7, onnx.defs.onnx_opset_version() + 1):
            try:
                model = Graph.build(outputs, inputs=inputs, opset=opset).model.to_bytes()
            except ValueError as error:
                assert f"opset {opset}" in str(error)
                counts["refused"] += 1
                continue
            try:
                # onnx's inference cannot read a Pad's constant axes if they are int32.
                onnx.checker.check_model(model, full_check=case.name != "test_negative_pad_axes")
                counts[compare(case, model, given, expected)] += 1
            except Exception as error:
                raise AssertionError(f"at opset {opset}: {error}") from None


def compare(case, model, feed, expected):
    if not any(expected.values()) or any(word in case.name for word in RANDOM):
        return "no numbers to compare with"
    for runner, own in expected.items():
        if (actual := attempt(runner, model, feed)) is not None:
            assert_same(actual, own or next(filter(None, expected.values())))
            return f"same numbers {runner.__name__}"
    return "not run"


def sweep(check, cases):
    failures, counts = {}, Counter()
    for case in cases:
        try:
            check(case, counts)
        except Exception as error:
            failures[case.name] = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    print(dict(counts), *(f"\n{name}: {text}" for name, text in failures.items()))
    assert not failures
    return counts


def one_node_cases():
    return [case for case in onnx_node_cases() if "expanded" not in case.name]


@pytest.mark.slow
def test_every_case_is_built_again_with_the_same_outputs():
    counts = sweep(check_rebuilt, onnx_node_cases())
    assert counts["by_onnxruntime"] > 1500 and counts["by_reference"] > 2000


@pytest.mark.slow
def test_every_case_gives_the_same_numbers_or_is_refused_at_every_opset():
    counts = sweep(check_every_opset, onnx_node_cases())
    assert counts["same numbers by_onnxruntime"] > 20_000


def test_a_sample_of_the_cases():
    assert sweep(check_rebuilt, onnx_node_cases()[::12])["by_reference"] > 150
    assert sweep(check_every_opset, one_node_cases()[::16])["same numbers by_onnxruntime"] > 800
