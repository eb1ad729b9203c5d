"""From what a caller gives a `Graph`, such as names and arrays, to what the edits take."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from operator import index
from typing import TYPE_CHECKING, SupportsIndex, cast

from onnx_messages.onnx import ValueInfoProto
from typedpb.errors import wrong_type

from .._edits.interface import Output
from .._edits.substitution import stale_error
from .._ir.frame import Frame
from .._ir.made import Made
from .._ir.node import INPUT
from .._ir.ref import Ref
from .._ops.catalog import NEWEST_OPSETS, domain_of, known_opsets
from .._shapes.protos import of_proto
from .._spelling import nearest
from .._values.literals import as_type, like
from .._values.operator import Op, value_at
from .._values.value import Input, Value, as_value, checked_name, element_of, ref_of
from ..values import make_value_info

if TYPE_CHECKING:
    from .._values.value import ValueLike


class NoSuchValue(ValueError, KeyError):
    """A name that a graph does not have."""

    __str__ = ValueError.__str__


def named(frame: Frame, name: str) -> Ref:
    if id := frame.block.ids[name]:
        return Ref(frame, id)
    for id, captured in frame.captured_names.items():
        if captured == name:
            return frame.resolve(id)
    hint = nearest(name, frame.block.ids.flat())
    raise NoSuchValue(f"{frame.block} has no value {name!r}{hint}")


def located(frame: Frame, given: object) -> Ref:
    """A value as the graph, one of its bodies or one of its functions has it."""
    if isinstance(given, str):
        return named(frame, given)
    if not isinstance(given, Value):
        raise wrong_type("a Graph", "a Value or its name", given)
    ref = ref_of(given)
    if frame.lineage.has_replaced(ref.id, ref.source.lineage) and ref.tensor is None:
        raise stale_error(ref)
    found = frame.locate(ref)
    if found is None:
        raise ValueError(f"{ref.describe()} is not a value of this graph")
    return found


def is_inside(frame: Frame, ref: Ref) -> bool:
    """Whether a value that has been located is the graph's own, and not from around it."""
    return frame.is_closed or frame.outer(ref.id) is None


def defined(frame: Frame, given: object) -> Ref:
    """As `located`, for a value that an edit of this graph can change."""
    ref = located(frame, given)
    if not is_inside(frame, ref):
        raise ValueError(f"{ref.name or ref.title!r} belongs to the graph around this one")
    return ref


def listed(given: object, label: str) -> list[object]:
    if isinstance(given, str | Value):
        return [given]
    if not isinstance(given, Iterable):
        raise wrong_type(label, "a list of values", given)
    return list(given)


def as_outputs(frame: Frame | None, given: object) -> list[Output]:
    pairs: Iterable[tuple[object, object]]
    if isinstance(given, Mapping):
        pairs = given.items()
    else:
        pairs = [(None, each) for each in listed(given, "outputs")]
    outputs = [_output(frame, label, each) for label, each in pairs]
    if not outputs:
        raise ValueError("a graph needs an output")
    return outputs


def _output(frame: Frame | None, label: object, given: object) -> Output:
    info = label if isinstance(label, ValueInfoProto) else None
    element = info and of_proto(info.type, frozenset()).element
    if isinstance(given, str):
        if frame is None:
            raise TypeError(f"an output must be a value, not the name {given!r}")
        ref = named(frame, given)
    elif info and element and not isinstance(given, Value):
        ref = ref_of(as_type(given, element, f"the output {info.name!r}"))
    else:
        ref = ref_of(as_value(cast("ValueLike", given)))
    if label is not None:
        return Output(ref, checked_name(label if info is None else info.name, "an output"), info)
    # It goes by the name that its edge has now.
    own = frame and frame.lineage.owns(ref.id, ref.source.lineage) and frame.name_of(ref.id)
    if name := own or value_at(ref).name:
        return Output(ref, name)
    raise ValueError(f"an output needs a name: pass {{name: value}} for {ref.describe()}")


def as_inputs(given: object) -> list[Ref]:
    inputs = []
    for each in listed(given, "inputs"):
        if not isinstance(each, Input):
            raise wrong_type("inputs", "a list of Inputs", each)
        inputs.append(ref_of(each))
    return inputs


def as_opsets(given: int | Mapping[str, int] | None) -> dict[str, int]:
    pairs = given.items() if isinstance(given, Mapping) else [] if given is None else [("", given)]
    opsets = {}
    for name, version in pairs:
        if not hasattr(version, "__index__"):
            raise wrong_type("opset", "a version, or a mapping from domains to versions", version)
        domain = domain_of(name)
        known = known_opsets(domain) if domain in NEWEST_OPSETS else range(1, 1 << 63)
        if index(version) not in known:
            span = f"from {known[0]} to {known[-1]}"
            raise ValueError(f"the opset of {name or 'ai.onnx'} must be {span}, not {version}")
        opsets[domain] = index(version)
    return opsets


def as_cuts(frame: Frame, given: object) -> list[int]:
    cuts: dict[int, None] = {}
    for each in listed(given, "inputs"):
        ref = defined(frame, each)
        if ref.source is not frame or ref.id in cuts:
            cause = "is given twice" if ref.source is frame else "is inside a body or a function"
            raise ValueError(f"the input {ref.name!r} {cause}")
        cuts[ref.id] = None
    return list(cuts)


def as_names(frame: Frame, given: object) -> dict[Frame, dict[int, str]]:
    if not isinstance(given, Mapping):
        raise wrong_type("rename", "a mapping from values to their new names", given)
    own: dict[int, str] = {}
    names, frames, ids = {frame: own}, {frame.block: frame}, frame.block.ids
    for old, new in given.items():
        name = new if type(new) is str and new else checked_name(new, "rename")
        if type(old) is str and (id := ids[old]):
            own[id] = name
        else:
            source, id = defined(frame, old)
            assert isinstance(source, Frame)
            names.setdefault(frames.setdefault(source.block, source), {})[id] = name
    return {each: some for each, some in names.items() if some}


def as_replacements(frame: Frame, given: object) -> list[tuple[Ref, Ref]]:
    if not isinstance(given, Mapping):
        raise wrong_type("replace", "a mapping from old values to new ones", given)
    found: dict[int, tuple[Ref, Ref]] = {}
    for key, new in _through_holders(frame, given):
        old = defined(frame, key)
        if old.id in found:
            raise ValueError(f"{old.name!r} is replaced twice")
        value = value_at(old)
        if isinstance(new, str) and (element_of(value) != "string" or frame.block.ids[new]):
            new = value_at(named(frame, new))
        found[old.id] = old, ref_of(like(value, new, f"the replacement of {old.name!r}"))
    return list(found.values())


def holder_of(value: object) -> tuple[Ref, str] | None:
    """For a constant that an attribute holds: the operator, and the name of its input."""
    source = ref_of(value).source if isinstance(value, Value) else None
    return source.rare.holder if isinstance(source, Made) else None


def _through_holders(
    frame: Frame, changes: Mapping[object, object]
) -> Iterator[tuple[object, object]]:
    """The changes, but that a constant in an attribute is replaced by copying its operator."""
    copies: dict[Value, dict[str, object]] = {}
    for old, new in changes.items():
        if held := holder_of(old):
            copies.setdefault(value_at(located(frame, value_at(held[0]))), {})[held[1]] = new
        else:
            yield old, new
    for op, inputs in copies.items():
        assert isinstance(op, Op)
        yield from zip(op.outputs, op.__replace__(**inputs).outputs, strict=True)


def as_arguments(frame: Frame, given: Mapping[str, ValueLike]) -> dict[int, Ref]:
    """Those of a call of the graph."""
    block = frame.block
    inputs = {block.name_of(id): id for id in block.inputs if block.node(id).kind is INPUT}
    for name in given:
        if name not in inputs:
            raise TypeError(f"{block} has no input {name!r}{nearest(name, inputs)}")
    arguments = {}
    for name, id in inputs.items():
        wanted = cast(Input, value_at(Ref(frame, id)))
        argument = given.get(name, wanted.default)
        if name not in given and argument is None:
            raise TypeError(f"{block} needs its input {name!r}")
        arguments[id] = ref_of(like(wanted, argument, f"the input {name!r} of {block}"))
    return arguments


def as_sizes(given: object) -> dict[str, int | str]:
    if not isinstance(given, Mapping):
        raise wrong_type("with_dims", "a mapping from symbols to sizes or symbols", given)
    return {symbol: _size(f"with_dims: {symbol!r}", size) for symbol, size in given.items()}


def _size(label: str, size: object) -> int | str:
    if isinstance(size, str):
        return checked_name(size, label)
    if not hasattr(size, "__index__") or isinstance(size, bool):
        raise wrong_type(label, "a size or a symbol", size)
    number = index(cast(SupportsIndex, size))
    if number < 0:
        raise ValueError(f"{label} cannot be {number}")
    return number


def as_shapes(frame: Frame, given: object) -> dict[int, ValueInfoProto]:
    """The declarations that give inputs other shapes."""
    if not isinstance(given, Mapping):
        raise wrong_type("with_shapes", "a mapping from inputs to their shapes", given)
    infos = {}
    for key, shape in given.items():
        ref = defined(frame, key)
        label = f"with_shapes: {ref.name!r}"
        if ref.source is not frame or ref.node.kind is not INPUT:
            raise ValueError(f"{label} is not an input of {frame.block}")
        element, info = value_at(ref).elem_type, frame.block.inputs[ref.id]
        if element is None:
            raise ValueError(f"{label} is not declared as a tensor")
        if isinstance(shape, str) or not isinstance(shape, Iterable):
            raise wrong_type(label, "a list of sizes", shape)
        sizes = [None if each is None else _size(f"{label}: a size", each) for each in shape]
        infos[ref.id] = info.with_type(make_value_info("", element, sizes).type)
    return infos
