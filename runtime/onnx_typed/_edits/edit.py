"""One edit of a model: its drafts, and then the graph that they give."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from types import TracebackType
from typing import NamedTuple, Self

from .. import _versions as versions
from .._ir.calls import Typing
from .._ir.frame import Context, Frame
from .._ir.lineage import Lineage
from .._ir.module import Function, Module
from .._ir.node import Kind
from .._ir.reading import FunctionId
from .declarations import forget_sizes
from .devices import ir_version_of_copies, with_configurations
from .draft import Draft, Session, kinds_in
from .library import Library, call_kind, callees_of, reached, shared_opsets
from .lowering import Lowering
from .naming import name_all
from .retyping import Retyping
from .substitution import Substitution
from .target import CONVERT, Target, with_suitable_opsets
from .training import Pinned


class Part(NamedTuple):
    """The main graph or a function, with what works on it."""

    root: Draft
    substitution: Substitution
    retyping: Retyping


class _Plan(NamedTuple):
    library: Library
    main: Lowering
    functions: Mapping[FunctionId, Lowering]


class Edit:
    """Use it in a `with`, so that the old graph is freed without the garbage collector.

    Args:
        changes_meaning: Whether a value that stays may come to compute something else.
        keeps_shapes: Whether the caller has promised that replacements have the old shapes.
        substitution: Makes what places values in the main graph and in each function.
    """

    def __init__(
        self,
        source: Frame,
        *,
        changes_meaning: bool = False,
        keeps_shapes: bool = False,
        substitution: Callable[[Draft], Substitution] = Substitution,
    ) -> None:
        self.source, self.module = source, source.context.module
        self.session = Session(
            Lineage(source.lineage) if changes_meaning else source.lineage.fork()
        )
        self._substitution, self._keeps_shapes = substitution, keeps_shapes
        self.main = self._part(source)
        self.root = self.main.root
        self._functions: dict[FunctionId, Part] = {}
        self._pinned = Pinned(self.root)
        self.prunes = False
        """Whether functions and imports go that were unused before the edit too."""
        self.opsets: Mapping[str, int] | None = None
        """The opsets to write every node in, if those are to change. Others are chosen to suit."""
        self.imports_main_domain = False
        self.way_out = CONVERT
        self.before_naming: Callable[[], None] | None = None
        self.used_domains: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: type[BaseException] | BaseException | TracebackType | None) -> None:
        for part in (self.main, *self._functions.values()):
            part.root.release()
        self.before_naming = None

    @property
    def _writes_all(self) -> bool:
        return self.opsets is not None

    def _part(self, frame: Frame) -> Part:
        root = Draft(frame, self.session)
        return Part(root, self._substitution(root), Retyping(root, self._keeps_shapes))

    def function(self, name: FunctionId) -> Part:
        if name not in self._functions:
            self._functions[name] = self._part(self.source.function(self.module.functions[name]))
        return self._functions[name]

    def parts(self) -> Iterator[Part]:
        """The main graph, and every function. A body is edited without them."""
        yield self.main
        yield from map(self.function, self.module.functions if self.source.is_closed else ())

    def draft_of(self, frame: Frame) -> tuple[Part, Draft]:
        """The draft of one of the graph's frames: its own, or that of a body or a function."""
        if frame.block is self.source.block:
            return self.main, self.root
        if frame.site is None:
            assert frame.context.function is not None
            part = self.function(frame.context.function.id)
            return part, part.root
        part, parent = self.draft_of(frame.site.frame)
        return part, parent.child(frame.site.key, frame.site.number)

    def reserved_names(self) -> frozenset[str]:
        return self._pinned.reserved_names()

    def finish(self) -> Frame:
        """The edited graph; or the old one itself, if nothing has changed."""
        edited = self._settle_functions()
        self._settle(self.main, edited)
        if not (self.root.is_changed or edited or self.prunes or self._writes_all):
            return self.source
        fixed = self.module.implied_opsets() if self.opsets is None else self.opsets
        if self.source.context.function is not None:
            fixed = {**fixed, **self.source.context.opsets}
        plan = with_suitable_opsets(
            fixed, lambda choices: self._plan(choices, edited), self.way_out
        )
        for name, lowering in plan.functions.items():
            _write(self._functions[name], lowering, ())
            _complete(edited[name], lowering.target, plan.library.target)
        plan.main.apply()
        if self.before_naming is not None:
            self.before_naming()
        _write(self.main, None, self._pinned.reserved_names())
        self._pinned.check()
        self.used_domains = plan.library.target.used
        module = self._module(plan)
        if not self.root.is_changed and module == self.source.context.module:
            return self.source
        context = self.source.context._replace(module=module, lineage=self.session.lineage)
        outer = None if self.source.is_closed else self.source.outer
        return Frame(self.root.block, context, outer, None, self.root.typing)

    def _settle_functions(self) -> dict[FunctionId, Function]:
        """The functions that have changed, or call one that has. Their blocks are still drafts."""
        edited: dict[FunctionId, Function] = {}
        if not self._functions and not self._writes_all:
            return edited
        for function in self.module.callees_first():
            name = function.id
            is_touched = name in self._functions and self._functions[name].root.is_changed
            if is_touched or self._writes_all or not edited.keys().isdisjoint(function.callees):
                part = self.function(name)
                part.root.open()
                self._settle(part, edited)
                edited[name] = Function(part.root.block, function.opsets, {})
        return edited

    def _settle(self, part: Part, edited: Mapping[FunctionId, Function]) -> None:
        if edited:
            _relink(part, edited, self.session.lineage.stamp != self.source.lineage.stamp)
        settle(part)

    def _plan(self, choices: Mapping[str, int], edited: Mapping[FunctionId, Function]) -> _Plan:
        imported = {**self.module.opsets, **self.source.context.opsets}
        target = Target(imported if self.opsets is None else self.opsets, choices)
        library = Library({**self.module.functions, **edited}, target, self._converted, edited)
        lowerings = {}
        for name, function in edited.items():
            old = self.module.functions[name]
            library.alias(old, function)
        for name in edited:
            old = self.module.functions[name]
            opsets = {} if self._writes_all else shared_opsets(old, target.opsets)
            own = Target(opsets, {**choices, **target.opsets})
            lowerings[name] = Lowering(own, library, keeps_custom=self._writes_all)
            _plan(self._functions[name], lowerings[name], everything=self._writes_all)
        main = Lowering(target, library, keeps_custom=self._writes_all)
        if self.imports_main_domain:
            target.version("")
        _plan(self.main, main, everything=self._writes_all)
        return _Plan(library, main, lowerings)

    def _converted(self, function: Function, library: Library) -> Function:
        context = Context(self.module, Lineage(), function)
        typing = Typing(frozenset(), function.traced_for)
        part = self._part(Frame(function.block, context, typing=typing))
        try:
            if not function.is_written:
                reopen(part.root)
                settle(part)
            target = Target({}, {**library.target.choices, **library.target.opsets})
            lowering = Lowering(target, library)
            _plan(part, lowering, everything=True)
            _write(part, lowering, ())
            if not function.is_written:
                forget_sizes(part.root)
            converted = Function(part.root.block, {}, {})
            _complete(converted, target, library.target)
            return converted
        finally:
            part.root.release()

    def _module(self, plan: _Plan) -> Module:
        """With the functions, the opset imports and the IR version that the model now needs."""
        old, functions, opsets = self.module, plan.library.functions, plan.library.target.opsets
        has_lost = any(kind.domain or kind.function for kind in self.session.removed_kinds)
        if (has_lost or self.prunes) and (functions or len(opsets) > 1) and self.source.is_closed:
            functions, opsets = self._used(functions, opsets)
        needs = [old.ir_version, plan.main.ir_version]
        needs += [each.ir_version for each in plan.functions.values()]
        needs += [versions.for_function(each.message) for each in plan.library.added]
        for domain, version in opsets.items():
            if not old.ir_version or old.opsets.get(domain) != version:
                needs.append(versions.for_opset(domain, version))
        if self.root.block.output_infos is not self.source.block.output_infos:
            needs += [versions.for_type(info.type) for info in self.root.block.output_infos]
        shell = old.shell
        for other in self.main.substitution.modules.values():
            shell = with_configurations(shell, other.shell, self.root)
            needs.append(ir_version_of_copies(other, max(needs), self.root))
        return Module(shell, opsets, functions, max(needs))

    def _used(
        self, functions: Mapping[FunctionId, Function], opsets: Mapping[str, int]
    ) -> tuple[dict[FunctionId, Function], dict[str, int]]:
        """Without the functions and imports that the edit has left unused."""
        kinds = kinds_in(self.root.block) | self._pinned.kinds(self.module)
        unused_domains: set[str] = set()
        if not self.prunes:
            was_called, were_used = reached(kinds_in(self.source.block), self.module.functions)
            spare = self.module.functions.keys() - was_called
            kinds.update(call_kind(functions[name], None) for name in spare)
            unused_domains = self.module.opsets.keys() - were_used
        called, domains = reached(kinds, functions)
        domains.update(["", *unused_domains])
        return (
            {name: each for name, each in functions.items() if name in called},
            {domain: version for domain, version in opsets.items() if domain in domains},
        )


def settle(part: Part) -> None:
    """Carry out what has been asked of a part's drafts, and infer the types that have changed."""
    arrange(part.root)
    part.retyping.settle_all(part.root)
    part.retyping.raise_faults()


def arrange(root: Draft) -> None:
    """Remove what is unused, and put each node after those that it reads."""
    root.close()
    for draft in root.walk():
        draft.restore_order()


def reopen(root: Draft) -> None:
    """Take up a block that was traced: its nodes are still to be named, declared and lowered."""
    for draft in root.walk_all():
        block = draft.open()
        for node in (*block.leaves, *block.nodes):
            if block.unnamed[node.key] is not None:
                draft.added[node.key] = None
                draft.unsettled.add(node.key)
        for id in (*block.inputs, *block.outputs):
            block.doubted[id] = True


def _plan(part: Part, lowering: Lowering, *, everything: bool) -> None:
    for draft in part.root.walk_all() if everything else part.root.walk():
        keys = dict.fromkeys(node.key for node in draft.block.nodes) if everything else {}
        lowering.plan(draft, keys | draft.added if keys else draft.added)


def _write(part: Part, lowering: Lowering | None, reserved: frozenset[str] | tuple[()]) -> None:
    if lowering is not None:
        lowering.apply()
    if part.root.is_changed:
        if part.root.children or part.root.suspects or part.root.unsettled:
            settle(part)
        name_all(part.root, reserved)


def _complete(function: Function, target: Target, model: Target) -> None:
    """Give an edited function the imports and the callees that it now has."""
    opsets = {**function.opsets, **{domain: target.opsets[domain] for domain in target.used}}
    function.opsets, function.callees = opsets, callees_of(function.block)
    function.is_written = True
    for domain in target.used:
        model.version(domain, opsets[domain])


def _relink(part: Part, edited: Mapping[FunctionId, Function], may_differ: bool) -> None:
    """Let the calls of functions that have been edited be calls of the new ones."""
    kinds: dict[Kind, Kind] = {}
    for kind in kinds_in(part.root.block):
        if kind.function is not None and kind.function.id in edited:
            kinds[kind] = call_kind(edited[kind.function.id], kind.version)
    if not kinds:
        return
    part.root.close()
    if may_differ:
        part.root.source.complete_types()
    for draft in list(part.root.walk_all()):
        calls = [n for n in draft.block.nodes if n.kind in kinds and n.key not in draft.added]
        for node in calls:
            draft.put(node._replace(kind=kinds[node.kind]))
        if may_differ and calls:
            keys = [node.key for node in calls]
            part.retyping.doubt(draft, keys, keeps_hints=bool(draft.session.keeps_hints))
