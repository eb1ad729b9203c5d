"""The opsets that operators are written for, and the error when one has no form in them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from onnx_messages.onnx import AttributeProto

from . import late, opsets
from .operator import CustomOp, Op
from .quirks import Unwritable
from .schema import NEWEST_OPSETS, OLDEST_OPSET, Form, Schema
from .values import Value, describe

T = TypeVar("T")
Written = tuple[Sequence[Value | None], tuple[AttributeProto, ...], int]

DEFAULT_OPSETS = {"": 21, "ai.onnx.ml": 3}
"""The oldest that a new model takes unasked. onnxruntime has run them since 1.20."""


PASS_ONE, CONVERT = "pass such an `opset`", "use convert_opset on the model first"
_WAY_OUT = "<which depends on the caller>"


class Refusal(ValueError):
    """An operator that cannot be written in an opset."""

    def __init__(self, message: str, domain: str, possible: Sequence[int]) -> None:
        super().__init__(message)
        self.domain, self.possible = domain, possible


def known_opsets(domain: str) -> range:
    return range(1 if domain else OLDEST_OPSET, NEWEST_OPSETS.get(domain, 1) + 1)


def with_suitable_opsets(
    fixed: Mapping[str, int], work: Callable[[dict[str, int]], T], way_out: str = PASS_ONE
) -> T:
    """Do `work` with the first opsets that it can be done with, for the domains not yet fixed."""
    choices = {}
    for domain in NEWEST_OPSETS.keys() - fixed.keys():
        known = known_opsets(domain)
        split = known.index(DEFAULT_OPSETS.get(domain, 1))
        choices[domain] = [*known[split:], *reversed(known[:split])]
    while True:
        try:
            return work({domain: left[0] for domain, left in choices.items()})
        except Refusal as refusal:
            left = [
                each for each in choices.get(refusal.domain, [])[1:] if each in refusal.possible
            ]
            if not left:
                raise ValueError(str(refusal).replace(_WAY_OUT, way_out)) from None
            choices[refusal.domain] = left


class Target:
    """The opsets of a model or a function that is being edited.

    Args:
        imported: Those that it has. Others are added as they are needed.
        choices: The versions to take for those.
    """

    def __init__(self, imported: Mapping[str, int], choices: Mapping[str, int]) -> None:
        self.opsets, self.choices = dict(imported), choices
        self.used: set[str] = set()
        self._forms: dict[Schema, Form | None] = {}

    def version(self, domain: str, wanted: int = 1) -> int:
        self.used.add(domain)
        if domain not in self.opsets:
            self.opsets[domain] = self.choices.get(domain, wanted)
        return self.opsets[domain]

    def form(self, schema: Schema) -> Form | None:
        if schema not in self._forms:
            version = self.version(schema.domain)
            is_known = version <= NEWEST_OPSETS[schema.domain]
            self._forms[schema] = schema.form_at(version) if is_known else None
        return self._forms[schema]

    def write(self, op: Op, schema: Schema) -> Written:
        """An operator's inputs, attributes and number of outputs in this opset."""
        form = self.form(schema)
        if form is op._form is schema.newest and op._view is None and not form.deprecated:
            return op._inputs or (), tuple(op._attributes.values()), len(op._types)
        try:
            return _write(op, schema, form)
        except Unwritable as error:
            raise _refusal(op, schema, self.opsets[schema.domain], str(error)) from None

    def admit(self, op: CustomOp) -> None:
        """Raise ValueError unless an operator that has no class means the same here."""
        domain, theirs = op.domain, op._version
        ours, is_read = self.version(domain, theirs), op._like is not None
        # One that was made takes the model's version, unless it names another.
        if ours == theirs or (not is_read and (theirs == 1 or domain in NEWEST_OPSETS)):
            return
        schema = getattr(late.operators.get((domain, op.op_type)), "_schema", None)
        old, new = (schema.form_at(theirs), self.form(schema)) if schema else (None, None)
        if not (old and new and (old is new or (old.is_current and ours > theirs))):
            raise Refusal(
                f"{describe(op)} is of opset {theirs} of {domain or 'ai.onnx'}, and cannot be"
                f" written in {ours}: give both the same, as convert_opset does",
                domain,
                [theirs],
            )


def refuse_future(imported: Mapping[str, int], op: Op) -> None:
    for domain, newest in NEWEST_OPSETS.items():
        if imported.get(domain, 0) > newest:
            raise ValueError(
                f"{describe(op)} is from a model of opset {imported[domain]}, whose operators"
                f" may mean something new: the newest that onnx-typed knows is {newest}"
            )


def _write(op: Op, schema: Schema, form: Form | None) -> Written:
    if form is None:
        raise Unwritable("that opset does not have it")
    call = op._call(schema)
    outputs = op._types if op._view is None else op._view.used_types(op)
    opsets.write(call, op._form or form, form, outputs, lambda: op._excused(form))
    return call.inputs, tuple(call.attributes.values()), call.count


def _refusal(op: Op, schema: Schema, opset: int, reason: str) -> Refusal:
    def takes(form: Form | None) -> bool:
        try:
            return (op._view is not None and form is op._form) or bool(_write(op, schema, form))
        except Unwritable:
            return False

    known = known_opsets(schema.domain)
    if opset > known[-1]:
        reason = f"the newest that onnx-typed knows is {known[-1]}"
    possible = [each for each in known if takes(schema.form_at(each))]
    span = ("opsets " if possible[1:] else "opset ") + " to ".join(
        map(str, sorted({*possible[:1], *possible[-1:]}))
    )
    if not possible:
        way_out = "No opset can take it"
    elif op._view is not None:
        way_out = (
            f"It was read from a model, and fits {span}: use convert_opset on that model first"
        )
    else:
        way_out = f"It fits {span}: {_WAY_OUT}"
    if schema.op_type == "CastLike":
        way_out += ". A number beside a value of unknown type needs CastLike; an array does not"
    where = f"opset {opset}" + f" of {schema.domain}" * bool(schema.domain)
    return Refusal(
        f"{describe(op)} cannot be written in {where}: {reason}. {way_out}.",
        schema.domain,
        possible,
    )
