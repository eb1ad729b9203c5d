"""`with_dims` and `with_shapes`."""

from __future__ import annotations

from collections.abc import Mapping

from onnx_messages.onnx import TensorShapeProto, ValueInfoProto
from typedpb import transform

from .._ir.frame import Frame
from .._shapes.expressions import parse
from .._shapes.protos import input_symbols, of_proto
from .._shapes.sizes import Size, differ, shown, substitute, symbols_in
from .._shapes.types import shape_text
from .._spelling import nearest
from .declarations import map_declarations
from .draft import Draft
from .edit import Edit

Dimension = TensorShapeProto.Dimension


class _Fixing:
    """Puts sizes in place of symbols, and notes the symbols that it meets."""

    def __init__(self, sizes: Mapping[str, int | str], symbols: frozenset[str]) -> None:
        self._sizes, self._symbols = sizes, symbols
        self._parsed: dict[str, Size | None] = {
            name: size if isinstance(size, int) else parse(size, symbols)
            for name, size in sizes.items()
        }
        self.seen: set[str] = set()

    def info(self, info: ValueInfoProto) -> ValueInfoProto:
        return transform(info, Dimension, self.dimension)

    def dimension(self, dimension: Dimension) -> Dimension:
        text = dimension.dim_param
        declared = parse(text, self._symbols)
        self.seen.update([text], symbols_in(declared))
        size: int | str | None
        if text and text in self._sizes:
            size = self._sizes[text]
        elif declared is None or symbols_in(declared).isdisjoint(self._sizes):
            return dimension
        else:
            size = shown(substitute(declared, self._parsed))
        if isinstance(size, str):
            return dimension.with_dim_param(size)
        return (
            dimension.clear_value() if size is None or size < 0 else dimension.with_dim_value(size)
        )


def with_dims(source: Frame, sizes: Mapping[str, int | str]) -> Frame:
    with Edit(source, changes_meaning=True) as edit:
        seen = _fix(edit, sizes)
        for symbol in sizes:
            if not symbol or symbol not in seen:
                raise ValueError(
                    f"the model has no dimension {symbol!r}{nearest(str(symbol), seen)}"
                )
        _work_out(edit, is_special_case=True)
        return edit.finish()


def with_shapes(source: Frame, infos: Mapping[int, ValueInfoProto]) -> Frame:
    """`infos` has the new declarations of some inputs."""
    with Edit(source, changes_meaning=True) as edit:
        sizes = _special_case(source, infos)
        if sizes:
            _fix(edit, sizes)
        block = edit.root.open()
        block.inputs.update(infos)
        pairs = zip(block.outputs, block.output_infos, strict=True)
        outputs = [info.with_type(infos[id].type) if id in infos else info for id, info in pairs]
        edit.root.set_outputs(block.outputs, outputs)
        for id, info in infos.items():
            if entry := block.infos[id]:
                edit.root.declare(id, entry.info.with_type(info.type))
        _work_out(edit, is_special_case=sizes is not None)
        return edit.finish()


def _special_case(
    source: Frame, infos: Mapping[int, ValueInfoProto]
) -> dict[str, int | str] | None:
    """The sizes of the symbols, if the new shapes are among those that the old ones allow."""
    symbols, sizes = source.typing.symbols, dict[str, int | str]()
    expressions = []
    for id, info in infos.items():
        old, new = (of_proto(each.type, symbols).shape for each in (source.block.inputs[id], info))
        if old is None:
            continue
        if new is None or len(old) != len(new):
            return None
        for before, after in zip(old, new, strict=True):
            name, size = shown(before), shown(after)
            if not isinstance(name, str) or symbols_in(before) != {name}:
                expressions.append((before, after))
            elif size is None or sizes.setdefault(name, size) != size:
                return None
    parsed = {
        name: each if isinstance(each, int) else parse(each, symbols)
        for name, each in sizes.items()
    }
    if any(a is not None and substitute(a, parsed) != b for a, b in expressions):
        return None
    return {name: size for name, size in sizes.items() if size != name}


def _fix(edit: Edit, sizes: Mapping[str, int | str]) -> set[str]:
    """Gives the symbols that the model declares."""
    source = edit.source
    source.complete_types()
    fixing = _Fixing(sizes, source.typing.symbols)
    for part in edit.parts():
        if part is edit.main or any(each.infos.flat() for each in part.root.block.walk()):
            map_declarations(part.root, fixing.info)
    if (shell := edit.module.shell).training_info:
        training = [transform(each, Dimension, fixing.dimension) for each in shell.training_info]
        edit.module = edit.module._replace(shell=shell.with_training_info(training))
    return fixing.seen


def _check_defaults(root: Draft) -> None:
    for id, info in root.block.inputs.items():
        stored = root.block.node(id).stored
        if stored is None or info is root.source.block.inputs[id]:
            continue
        shape = root.frame.type_of(id).shape
        if shape is None:
            continue
        pairs = zip(shape, stored.dims, strict=False)
        if len(shape) != len(stored.dims) or any(a is not None and differ(a, b) for a, b in pairs):
            raise ValueError(
                f"the input {root.block.name_of(id)!r} cannot be {shape_text(shape)}, as its"
                f" default is {list(stored.dims)}; replace it with an Input that has none"
            )


def _work_out(edit: Edit, *, is_special_case: bool) -> None:
    """Infer all again. What was declared for more sizes than are now allowed still holds."""
    root, retyping = edit.root, edit.main.retyping
    retyping.refreshes, retyping.trusts_declarations = True, is_special_case
    block, edit.session.changes_types = root.open(), True
    root.typing.symbols |= input_symbols(block.inputs.values())
    root.typing.types.update(dict.fromkeys(block.inputs))
    _check_defaults(root)
    if is_special_case:
        retyping.doubt(root, [node.key for node in block.nodes])
    else:
        old = edit.source.block.inputs
        changed = [id for id, info in block.inputs.items() if info is not old[id]]
        retyping.doubt(root, [key for id in changed for key in block.users[id] or ()])
