"""The edits that change a graph's interface or its names, or tidy it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index
from typing import Any, TypeAlias

from onnx_messages.onnx import TensorShapeProto, ValueInfoProto
from typedpb import transform
from typedpb.errors import wrong_type

from ..values import make_value_info
from .edit import Edit, shell
from .imports import domain_of
from .literals import as_type, like
from .naming import taken
from .schema import NEWEST_OPSETS
from .shapes import Comparison
from .signatures import Home, Traced
from .source import Source
from .spelling import nearest
from .target import CONVERT, PASS_ONE, known_opsets, with_suitable_opsets
from .types import type_in, with_size
from .values import (
    HOME,
    Const,
    Input,
    Value,
    ValueLike,
    as_value,
    checked_name,
    declaration,
    describe,
    serials,
    type_of,
)
from .view import View
from .writer import identity

Output: TypeAlias = tuple[ValueInfoProto, Value]


def edited(source: Source, change: Callable[[Edit], object]) -> Source:
    fixed = source.view.imports.with_implied()

    def attempt(choices: Mapping[str, int]) -> Source:
        edit = Edit(source, {**choices, **fixed})
        change(edit)
        result, is_disordered = edit.finish()
        return sort(result) if is_disordered else result

    is_new = not source.model.graph.output
    return with_suitable_opsets(fixed, attempt, PASS_ONE if is_new else CONVERT)


def listed(given: Any, label: str) -> list[Any]:
    if isinstance(given, str | Value):
        return [given]
    if not isinstance(given, Iterable):
        raise wrong_type(label, "a list of values", given)
    return list(given)


def as_outputs(source: Source | None, given: Any) -> list[Output]:
    """Each output's declaration and value."""
    pairs = (
        given.items()
        if isinstance(given, Mapping)
        else [(None, v) for v in listed(given, "outputs")]
    )
    outputs = []
    for label, each in pairs:
        if isinstance(each, str) and source is None:
            raise TypeError(f"an output must be a value, not the name {each!r}")
        if (
            isinstance(label, ValueInfoProto)
            and type_in(label.type)
            and not isinstance(each, Value | str)
        ):
            each = as_type(each, type_in(label.type), f"the output {label.name!r}")
        value = source.named(each) if source and isinstance(each, str) else as_value(each)
        if source and (located := source.locate(value)):
            value = source.named(located)
        if label is None and not value._name:
            raise ValueError(f"an output needs a name: pass {{name: value}} for {describe(value)}")
        if isinstance(label, ValueInfoProto):
            info, declared, actual = label, type_in(label.type), type_of(value)
            checked_name(info.name, "an output")
            if declared and actual and declared != actual:
                raise TypeError(
                    f"the output {info.name!r} is {actual}, but is declared as {declared}"
                )
        else:
            info, name = declaration(value), value._name if label is None else label
            info = info if info.name == name else info.with_name(checked_name(name, "an output"))
        outputs.append((info, value))
    if not outputs:
        raise ValueError("a graph needs an output")
    return outputs


def _set_outputs(edit: Edit, outputs: Sequence[Output]) -> None:
    root, writer = edit.root, edit.writer
    root.outputs, root.anchor = [], len(root.scope.nodes) - 1
    names = set()
    for info, value in outputs:
        if info.name in names:
            raise ValueError(f"there are two outputs named {info.name!r}")
        names.add(info.name)
        key = writer.place(value, root)
        if root.aliases.get(key) != info.name or not root.scope.defines(info.name):
            if not root.owns(key) or root.claims.get(key, info.name) != info.name:
                key = writer.place(identity(value, root), root)
            root.claims[key] = info.name
        root.outputs.append((info, key))


def with_outputs(source: Source, outputs: Sequence[Output]) -> Source:
    return edited(source, lambda edit: _set_outputs(edit, outputs))


def build(given: Any, inputs: Any, opset: int | Mapping[str, int] | None, name: str) -> Source:
    outputs = as_outputs(None, given)
    order = None if inputs is None else listed(inputs, "inputs")
    for each in order or ():
        if not isinstance(each, Input):
            raise wrong_type("inputs", "a list of Inputs", each)

    def change(edit: Edit) -> None:
        root, writer = edit.root, edit.writer
        edit.target.version("")
        root.input_order = [writer.place(each, root) for each in order or ()]
        _set_outputs(edit, outputs)
        if order is None:
            made = writer.made_inputs
            root.input_order += sorted(made, key=lambda key: _age(made[key]))
        for domain in edit.target.opsets.keys() - edit.target.used - NEWEST_OPSETS.keys():
            hint = nearest(domain, {"ai.onnx", *NEWEST_OPSETS, *edit.target.used})
            raise ValueError(f"`opset` names the domain {domain!r}, which nothing uses{hint}")
        given = set(root.input_order)
        for key, value in writer.made_inputs.items():
            if key not in given and value._default is None:
                raise ValueError(f"the outputs need the input {value.name!r}, which `inputs` lacks")

    return edited(Source(shell(checked_name(name, "Graph.build"), _opsets(opset))), change)


def _age(value: Input) -> tuple[Any, int]:
    view = value._view
    if isinstance(view, View):
        return view.scope.token, view.scope.inputs[value.name]
    return value._edge, 0


def _opsets(given: int | Mapping[str, int] | None) -> dict[str, int]:
    pairs = given.items() if isinstance(given, Mapping) else [] if given is None else [("", given)]
    opsets = {}
    for name, version in pairs:
        if not hasattr(version, "__index__"):
            raise wrong_type("opset", "a version, or a mapping from domains to versions", version)
        domain = domain_of(name)
        known = known_opsets(domain) if domain in NEWEST_OPSETS else range(1, 1 << 63)
        if version not in known:
            span = f"from {known[0]} to {known[-1]}"
            raise ValueError(f"the opset of {name or 'ai.onnx'} must be {span}, not {version}")
        opsets[domain] = index(version)
    return opsets


def of_function(body: Traced) -> Source:
    """What a function made, as a graph of its own that captures all else."""
    captured: dict[str, Value] = {each.name: each for each in body.inputs}
    names: dict[Value, str] = {}

    def capture(value: Value) -> str | None:
        op = getattr(value, "_op", value)
        home = value._view.home if isinstance(value._view, View) else getattr(op, "_home", None)
        is_outer = not isinstance(home, Home) or home.serial < body.home.serial
        if isinstance(value, Const) or not is_outer:
            return None
        if value not in names:
            name = value._name or "captured"
            names[value] = name if name not in captured else f"{name}_{next(serials)}"
            captured[names[value]] = value
        return names[value]

    def change(edit: Edit) -> None:
        edit.target.version("")
        edit.root.home, edit.writer.locate = body.home, capture
        edit.writer.run(edit.writer.fill(edit.root, body.inputs, body.outputs))
        edit.root.input_order = list(edit.root.inputs)

    result = edited(Source(shell("body", {}), bound=captured), change)
    return Source(result.model, result.history, None, captured, is_sound=True)


def extract(source: Source, inputs: Any, outputs: Sequence[Output]) -> Source:
    view = source.view
    cuts: dict[str, ValueInfoProto] = {}
    ranks = Comparison(source.own, trusts=False)
    for each in listed(inputs, "inputs"):
        where, name = source.place_of(each)
        if where is not view or name in cuts:
            cause = "is given twice" if where is view else "is inside a body or a function"
            raise ValueError(f"the input {name!r} {cause}")
        value = view.value(name)
        if not declaration(value).has_type():
            raise ValueError(
                f"the type of {name!r} is not known; call infer_shapes on the model first"
            )
        cuts[name] = declaration(value)
        # ONNX's checker wants each input to have a rank.
        if value.dims is None and value.elem_type and (rank := ranks.known_rank(value)) is not None:
            cuts[name] = make_value_info(name, value.elem_type, [None] * rank)

    def change(edit: Edit) -> None:
        root = edit.root
        _prune(edit)
        root.input_order = []
        for name in cuts:
            if name in view.scope.inputs and name not in view.scope.weights:
                root.input_order.append(name)
            else:
                key = root.redirects[name] = edit.writer.switched[root, name] = root.new_key(name)
                root.claims[key], root.inputs[key] = name, cuts[name]
                root.input_order.append(key)
        _set_outputs(edit, outputs)

    result = edited(source, change)
    weights = {each.name for each in result.model.graph.initializer}
    for info in result.model.graph.input[len(cuts) :]:
        if info.name not in weights and info.name in view.scope.inputs:
            raise ValueError(f"the outputs need the input {info.name!r}, which `inputs` lacks")
    return result


def rename(source: Source, names: object) -> Source:
    if not isinstance(names, Mapping):
        raise wrong_type("rename", "a mapping from values to their new names", names)

    def change(edit: Edit) -> None:
        for old, new in names.items():
            view, name = source.definition_of(old)
            draft = edit.root if view is source.view else edit.draft_of(view)[1]
            draft.renames[name] = new if type(new) is str and new else checked_name(new, "rename")
            around = view.outer if draft.parent else None
            while around is not None:
                if around.scope.defines(new):
                    raise taken(new)
                around = around.outer

    return edited(source, change)


def _prune(edit: Edit) -> None:
    edit.prunes = True
    for draft in edit.all_drafts():
        draft.prunes = True


def prune(source: Source) -> Source:
    return edited(source, _prune)


def sort(source: Source) -> Source:
    def change(edit: Edit) -> None:
        for draft in edit.all_drafts():
            draft.sorts = True

    return edited(source, change)


def with_dims(source: Source, sizes: Mapping[str, int | str]) -> Source:
    if not isinstance(sizes, Mapping):
        raise wrong_type("with_dims", "a mapping from symbols to sizes or symbols", sizes)
    for symbol, size in sizes.items():
        if isinstance(size, str):
            checked_name(size, f"with_dims: {symbol!r}")
        elif not hasattr(size, "__index__"):
            raise wrong_type(f"with_dims: {symbol!r}", "a size or a symbol", size)
        elif size < 0:
            raise ValueError(f"with_dims: {symbol!r} cannot be {size}")
    seen = set()

    def fixed(dimension: TensorShapeProto.Dimension) -> TensorShapeProto.Dimension:
        seen.add(symbol := dimension.dim_param)
        return with_size(dimension, sizes[symbol]) if symbol and symbol in sizes else dimension

    model = transform(source.model, TensorShapeProto.Dimension, fixed)
    for symbol in sizes:
        if not symbol or symbol not in seen:
            raise ValueError(f"the model has no dimension {symbol!r}{nearest(str(symbol), seen)}")
    same = edited(source, lambda edit: None)
    bound = {n: v for n, v in same.bound.items() if sizes.keys().isdisjoint(v.dims or ())}
    return Source(model, same.history, same.outer, bound, same.is_sound)


def apply(source: Source, arguments: Mapping[str, ValueLike]) -> dict[str, Value]:
    own = source.view
    view = View(own.scope, own.imports, own.outer)
    view.call, view.home = next(serials), HOME.get()
    view.key = view.call, own.scope.token
    inputs = {each.name: each for each in own.inputs}
    view.bound = {name: value for name, value in own.bound.items() if name not in inputs}
    symbols: dict[str, int | str | None] = {}
    for name in arguments:
        if name not in inputs:
            raise TypeError(f"{own.scope} has no input {name!r}{nearest(name, inputs)}")
    for name, wanted in inputs.items():
        if name not in arguments and wanted.default is None:
            raise TypeError(f"{own.scope} needs its input {name!r}")
        given = arguments.get(name, wanted.default)
        value = view.bound[name] = like(wanted, given, f"the input {name!r} of {own.scope}")
        _match_dims(wanted, value, symbols)
    view.symbols = symbols
    return {name: view.value(name) for name in own.scope.output_names}


def _match_dims(wanted: Input, given: Value, symbols: dict[str, int | str | None]) -> None:
    expected, dims = wanted.dims, given.dims
    if expected is None or dims is None:
        return
    fits = len(expected) == len(dims)
    for size, actual in zip(expected, dims, strict=False):
        if isinstance(size, str):
            symbols[size] = symbols.get(size) or actual
        elif isinstance(actual, int) and size is not None:
            fits &= size == actual or min(size, actual) < 0
    if not fits:
        raise ValueError(
            f"the input {wanted.name!r} has the shape {list(expected)}, not {list(dims)}"
        )
