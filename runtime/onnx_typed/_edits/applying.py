"""Blocks that read values from outside: a graph that is called, and a body that was traced."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from onnx_messages.onnx import FunctionProto, GraphProto, ValueInfoProto

from .._ir.block import Block
from .._ir.calls import Typing
from .._ir.frame import Context, Frame
from .._ir.lineage import Lineage
from .._ir.made import PLACE, Made
from .._ir.module import new_module
from .._ir.node import INPUT, SKIPPED, new_id
from .._ir.ref import Home, Ref
from .._ir.table import Table
from .._shapes.protos import of_proto
from .._shapes.sizes import Size, differ, shown, symbols_in
from .._shapes.types import Type, dims_of, implies, substituted
from .copying import add_input, set_results
from .declarations import map_declarations
from .draft import Draft, Session, emptied, empty_block
from .edit import Edit, reopen
from .retyping import with_type
from .substitution import Substitution, is_shared


def scratch(
    message: GraphProto | FunctionProto, context: Context, captures: Mapping[int, Ref]
) -> Draft:
    """The draft of an empty block that is in no model."""
    context = context._replace(lineage=Lineage())
    draft = Draft(Frame(empty_block(message), context, captures.get), Session(context.lineage))
    draft.place_last()
    return draft


def apply(source: Frame, arguments: Mapping[int, Ref]) -> list[Ref]:
    """A graph's outputs, in a copy of it that reads other values for its inputs."""
    block, place = source.block, PLACE.get()
    sizes, conforms = _sizes_of_symbols(source, arguments)
    captures: dict[int, Ref] = {}
    done = {SKIPPED: SKIPPED}
    for id, ref in (*arguments.items(), *((id, source.resolve(id)) for id in block.free)):
        done[id] = new_id()
        captures[done[id]] = ref
    draft = scratch(emptied(block.message), source.context._replace(home=place.home), captures)
    try:
        every = [*block.leaves, *block.order]
        Substitution(draft).copy_nodes(
            source, every, done, draft, keeps_ids=False, is_trusted=conforms
        )
        symbols = source.typing.symbols
        if conforms:
            map_declarations(draft, lambda info: _with_sizes(info, symbols, sizes))
        for each in draft.walk():
            _seal(each, place.prefix)
        inner = frozenset().union(*map(symbols_in, sizes.values()))
        frame = Frame(draft.block, draft.source.context, captures.get, None, Typing(inner))
    finally:
        draft.release()
    return [frame.resolve(done[id]) for id in block.outputs]


def _sizes_of_symbols(source: Frame, arguments: Mapping[int, Ref]) -> tuple[dict[str, Size], bool]:
    """What the inputs' symbols are in a call, and whether each argument is surely as declared."""
    sizes: dict[str, Size] = {}
    pairs = []
    for id, ref in arguments.items():
        wanted = of_proto(source.block.inputs[id].type, source.typing.symbols)
        given = ref.type
        pairs.append((given, Type(None, wanted.shape)))
        if wanted.shape is None or given.shape is None:
            continue
        fits = len(wanted.shape) == len(given.shape)
        for size, actual in zip(wanted.shape, given.shape, strict=False):
            if size is None or actual is None:
                continue
            if isinstance(name := shown(size), str) and symbols_in(size) == {name}:
                sizes.setdefault(name, actual)
            elif isinstance(size, int):
                fits = fits and not differ(size, actual)
        if not fits:
            raise ValueError(
                f"the input {source.name_of(id)!r} has the shape {list(dims_of(wanted) or ())},"
                f" not {list(dims_of(given) or ())}"
            )
    return sizes, all(implies(given, substituted(wanted, sizes)) for given, wanted in pairs)


def _with_sizes(
    info: ValueInfoProto, symbols: frozenset[str], sizes: Mapping[str, Size]
) -> ValueInfoProto:
    """Any other symbol is unknown, as it would mean another size in each call."""
    declared = of_proto(info.type, symbols)
    names = frozenset().union(*map(symbols_in, declared.shape or ()))
    found = substituted(declared, {name: sizes.get(name) for name in names}) if names else declared
    return info if found == declared else with_type(info, found)


def _seal(draft: Draft, prefix: str) -> None:
    """Its values keep the names that they had."""
    block = draft.open()
    if prefix:
        for node in block.nodes:
            block.labels[node.key] = f"{prefix}/{block.label_of(node) or node.kind.op_type}"
    block.unnamed, block.is_written = Table(), True
    block.forget("ids", "label_counts", "inner_names", "inner_labels")


class _Collecting(Substitution):
    """Takes in what was made during a trace, and captures all else."""

    def __init__(self, root: Draft, home: Home, captures: dict[int, Ref]) -> None:
        super().__init__(root)
        self.home, self._captures = home, captures
        self._ids = {ref: id for id, ref in captures.items()}

    def existing(self, ref: Ref, draft: Draft) -> int:
        if not self._is_outside(ref):
            owner = draft.owner_of(ref.id)
            is_there = owner is not None and ref.tensor is not None
            return ref.id if is_there else 0
        if ref not in self._ids:
            # Two graphs can each have a value of one id.
            is_taken = ref.id in self._captures or draft.owner_of(ref.id) is not None
            self._ids[ref] = new_id() if is_taken else ref.id
            self._captures[self._ids[ref]] = ref
        return self._ids[ref]

    def _is_outside(self, ref: Ref) -> bool:
        source = ref.source
        if ref.node.kind is INPUT:
            return True
        if isinstance(source, Made) and ref.node.is_leaf:
            return is_shared(ref)
        if source.home is self.home:
            return ref.tensor is not None and is_shared(ref)
        return source.home is None or source.home.is_open


def collect(
    message: GraphProto | FunctionProto,
    parameters: Sequence[Ref],
    results: Sequence[Ref],
    home: Home,
    captures: dict[int, Ref],
) -> Block:
    """The block of what a function made of its parameters. Its nodes are yet to be written.

    Args:
        captures: Gains the values that the block reads from outside.
    """
    draft = scratch(message, Context(new_module({}), Lineage()), captures)
    try:
        for ref in parameters:
            add_input(draft, ref.id, ref.source.declaration_of(ref.id), ref)
            draft.block.names[ref.id], draft.placed[ref] = ref.name, ref.id
        substitution = _Collecting(draft, home, captures)
        placed = ((substitution.place(ref, draft), ref) for ref in results)
        set_results(draft, placed, [ValueInfoProto()] * len(results))
        draft.block.is_written = False
        return draft.block
    finally:
        draft.release()


def written(body: Frame) -> Frame:
    """A body as a graph of its own, also if it is new or a rule is just changing it."""
    is_in_model = body.site is not None
    if is_in_model and all(each.is_written for each in body.block.walk()):
        return body
    with Edit(body) as edit:
        if not is_in_model:
            edit.opsets, edit.imports_main_domain = {}, True
        reopen(edit.root)
        return edit.finish()
