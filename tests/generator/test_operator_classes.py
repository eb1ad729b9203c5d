"""The generator of the operator classes, on ONNX's schemas and on those of a made-up release."""

import pytest
from onnx import defs
from onnx.defs import OpSchema
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

from onnx_ops_codegen import facts
from onnx_ops_codegen.contrib import translate_contrib
from onnx_ops_codegen.render import render_contrib, render_package
from onnx_ops_codegen.translate import NotCovered, translate
from support import ROOT

SCHEMAS = defs.get_all_schemas_with_history()
Kind = OpSchema.AttrType


def successor(name, *attributes, types=(), doc=None, new_name=None):
    old = defs.get_schema(name)
    return OpSchema(
        new_name or name,
        "",
        30,
        doc or old.doc,
        inputs=old.inputs,
        outputs=old.outputs,
        attributes=[*(each for each in old.attributes.values()), *attributes],
        type_constraints=[
            (each.type_param_str, [*each.allowed_type_strs, *types], "")
            for each in old.type_constraints
        ],
    )


def test_the_committed_files_come_out_in_any_order_of_the_schemas():
    for name, text in render_package(translate(reversed(SCHEMAS))).items():
        assert (ROOT / "generated" / "onnx_ops" / name).read_text("utf-8") == text


def test_the_committed_contrib_comes_out_in_any_order_of_the_schemas():
    operators = translate_contrib(reversed(get_all_operator_schema()), SCHEMAS)
    for name, text in render_contrib(operators).items():
        assert (ROOT / "generated" / "onnx_ops" / name).read_text("utf-8") == text


def test_more_types_need_no_review():
    operators = translate([*SCHEMAS, successor("Relu", types=["tensor(uint8)"])])
    relu = next(each for each in operators if each.name == "Relu")
    assert "uint8" in relu.forms[-1].types["T"] - relu.forms[-2].types["T"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: successor("Relu", doc="Other."), "Relu: opset 30 changes its description"),
        (
            lambda: successor("Relu", OpSchema.Attribute("cap", Kind.FLOAT, "", required=False)),
            "Relu: opset 30 changes attribute cap",
        ),
        (lambda: successor("Relu", new_name="Novel"), "Novel: it is new in opset 30"),
    ],
)
def test_a_new_release_fails_and_names_its_changes(make, cause):
    with pytest.raises(NotCovered, match=cause):
        translate([*SCHEMAS, make()])


def test_a_reviewed_change_must_still_be_in_the_table(monkeypatch):
    monkeypatch.setitem(facts.REVIEWED, "", 30)
    with pytest.raises(NotCovered, match="Relu: the strings that how can be"):
        translate(
            [
                *SCHEMAS,
                successor("Relu", OpSchema.Attribute("how", Kind.STRING, "", required=False)),
            ]
        )
    monkeypatch.setattr(
        facts, "CHANGES", [each for each in facts.CHANGES if each.operators != "Pad"]
    )
    with pytest.raises(NotCovered, match="Pad: value differs in opset 2"):
        translate(SCHEMAS)


def test_the_table_names_only_real_operators_and_strings():
    newest = {each.name: each for each in defs.get_all_schemas()}
    named = " ".join(each.operators for each in facts.CHANGES).split()
    tables = [facts.OUTPUT_TYPES, facts.ALIKE, facts.UNROUNDED]
    tables += [facts.VECTORS, facts.COUNTING_OUTPUTS, facts.ONE_OF]
    assert set(named).union(*tables) <= newest.keys()
    for operator in translate(SCHEMAS):
        schema = newest[operator.name]
        for each in operator.attributes:
            text = schema.doc + schema.attributes[each.name].description
            assert all(choice in text for choice in each.choices)
            assert not each.choices or each.default in (None, *each.choices)
