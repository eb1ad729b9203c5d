"""One edit of a model: its drafts, and then the model that they give."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from onnx_messages.onnx import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    TensorProto,
)

from .. import _versions as versions
from ..traversal import iter_nodes
from . import late
from .assembly import assemble
from .draft import Draft
from .history import History
from .imports import (
    WEIGHTS_APART_FROM_INPUTS,
    FunctionId,
    Imports,
    called_by,
    domain_of,
    function_id,
)
from .naming import Naming
from .scope import Scope
from .source import Source
from .target import Target
from .values import Value, serials
from .view import View
from .writer import Writer, emptied


class Edit:
    """`choices` has the opsets to take for domains that the model does not import yet."""

    def __init__(self, source: Source, choices: Mapping[str, int]) -> None:
        self.source, view = source, source.view
        self.target = Target(view.imports.opsets, choices)
        self.functions = Functions(view.imports.functions, self.target)
        history = source.history
        self.root = Draft(view.scope, None, view.key, in_function=view.imports.function is not None)
        self.root.weights_listed = set(filter(view.is_weight, view.scope.inputs))
        self.writer = Writer(
            self.root,
            self.target,
            source.locate if history or source.outer else None,
            history.knows if history else _never,
            self.functions.add,
        )
        self.writer.existing[view.key] = self.root
        self._writers = {view.scope: self.writer}
        self.prunes = False

    def draft_of(self, view: View) -> tuple[Writer, Draft]:
        """The draft of the graph, of a function or of a body, and what writes into it."""
        if view.scope not in self._writers and view.outer is not None:
            writer, parent = self.draft_of(view.outer)
            draft = writer.existing[view.key] = parent.child(view.scope, view.key)
            return writer, draft
        if view.scope not in self._writers:
            draft = Draft(view.scope, None, view.key, in_function=True)
            opsets = _shared_opsets(view, self.target.opsets)
            target = Target(opsets, {**self.target.choices, **self.target.opsets})
            self._writers[view.scope] = Writer(draft, target, None, _never, self.functions.add)
            self._writers[view.scope].existing[view.key] = draft
        return self._writers[view.scope], self._writers[view.scope].root

    def all_drafts(self) -> list[Draft]:
        """One for each graph, body and function."""
        drafts = [self.draft_of(view)[1] for view in self.source.views()]
        for draft in drafts:
            for bodies in draft.scope.bodies.values():
                drafts += [draft.child(body) for _, body in bodies]
        return drafts

    def finish(self) -> tuple[Source, bool]:
        """The edited model, and whether its nodes now need sorting."""
        source, root, model = self.source, self.root, self.source.model
        pinned = _pinned(model, root.scope) if source.outer is None else set()
        root.sweep(filter(root.scope.defines, pinned))
        around = (*root.scope.free, *root.aliases.values()) if source.outer or source.bound else ()
        reserved = [name for name in (*pinned, *around) if not root.scope.defines(name)]
        graph, naming = assemble(root, reserved)
        for name in pinned.intersection(naming.used):
            raise ValueError(f"{name!r} must keep its name, which the model's training refers to")
        if pinned:
            _check_trained(model, graph)
        for writer in list(self._writers.values())[1:]:
            writer.root.sweep()
            self.functions.put(assemble(writer.root)[0], writer.target)

        drafts = [draft for writer in self._writers.values() for draft in writer.root.walk()]
        model = self._completed(model if graph is model.graph else model.with_graph(graph), drafts)
        is_disordered = any(draft.is_disordered for draft in drafts)
        was_sorted = all(isinstance(each.order, range) for each in root.scope.walk())
        history = History(
            source.history,
            source.view.key,
            frozenset(root.redirects),
            naming.defined,
            root.dead,
            root.placed,
            {view: keys for (draft, view), keys in self.writer.copies.items() if draft is root},
            root.names,
            next(serials),
        )
        for writer in self._writers.values():
            writer.root.release()
        is_sound = not is_disordered and (was_sorted or root.sorts)
        return Source(model, history, source.outer, self._bound(naming), is_sound), is_disordered

    def _bound(self, naming: Naming) -> dict[str, Value]:
        """The values that stay as they were made, so that `graph.inputs` gives them back."""
        gone = self.root.dead.union(naming.defined)
        bound = {name: value for name, value in self.source.bound.items() if name not in gone}
        for key, value in self.writer.made_inputs.items():
            if key not in gone and value._view is None and value._name == naming.names[key]:
                bound[value._name] = value
        return bound

    def _completed(self, model: ModelProto, drafts: list[Draft]) -> ModelProto:
        """With the functions, the opset imports and the IR version that it now needs."""
        before, opsets = self.source.model, dict(self.target.opsets)
        functions = self.functions.all
        removes = self.prunes or any(draft.dead for draft in drafts)
        if removes and (functions or len(opsets) > 1) and self.source.outer is None:
            used = _reached(model, functions)
            was_used = _reached(before, self.source.view.imports.functions)
            unused = set() if self.prunes else self.source.view.imports.functions.keys() - was_used
            used |= _reached(model, functions, unused)
            functions = {name: each for name, each in functions.items() if name in used}
            domains = {"", *(domain for domain, _, _ in used)}
            if not self.prunes:
                domains |= self.source.view.imports.opsets.keys() - {name[0] for name in was_used}
            opsets = {domain: version for domain, version in opsets.items() if domain in domains}

        changes: dict[str, Any] = {}
        if list(map(id, functions.values())) != list(map(id, before.functions)):
            changes["functions"] = functions.values()
        if (imports := _imports(before.opset_import, opsets)) != before.opset_import:
            changes["opset_import"] = imports
        settled = before.opset_import if before.ir_version else ()
        needs = [versions.for_opset(e.domain, e.version) for e in imports if e not in settled]
        needs += map(versions.for_function, self.functions.added)
        needs += [need for draft in drafts for need in _ir_versions(draft)]
        return versions.raise_ir_version(
            model.copy(**changes) if changes else model, max(needs, default=0)
        )


def _never(key: object) -> bool:
    return False


def _shared_opsets(function: View, model: Mapping[str, int]) -> dict[str, int]:
    """A function's opsets, raised or lowered to its model's where its nodes mean the same.

    ONNX needs each of its nodes to have one form in both, and so new ones too.
    """
    opsets = dict(function.imports.opsets)
    shared = {domain: model.get(domain, version) for domain, version in opsets.items()}
    for domain, op_type, _ in set(map(called_by, iter_nodes(function.scope.proto))):
        schema = getattr(late.operators.get((domain, op_type)), "_schema", None)
        if not schema or schema.form_at(opsets[domain]) is not schema.form_at(shared[domain]):
            shared[domain] = opsets[domain]
    return shared


def _pinned(model: ModelProto, scope: Scope) -> set[str]:
    """The names that training refers to, in ways that no edit follows."""
    names: set[str] = set()
    for info in model.training_info:
        algorithm = Scope(info.algorithm)
        names.update(algorithm.all_names, algorithm.free)
        for entry in (*info.initialization_binding, *info.update_binding):
            names.update((entry.key, entry.value))
    if "ai.onnx.preview.training" in scope.domains:
        for node in (each for each in scope.nodes if each.op_type == "Gradient"):
            texts = (text for each in node.attribute for text in (each.s, *each.strings))
            names.update(text.decode("utf-8", "surrogateescape") for text in texts if text)
    return names


def _check_trained(model: ModelProto, graph: GraphProto) -> None:
    lost = {each.name for each in model.graph.initializer}
    lost -= {each.name for each in graph.initializer}
    for info in model.training_info:
        for entry in (*info.initialization_binding, *info.update_binding):
            if entry.key in lost:
                raise ValueError(
                    f"{entry.key!r} must stay a weight, which the model's training sets"
                )


def _ir_versions(draft: Draft) -> Iterator[int]:
    weights = (each for key, each in draft.weights.items() if key not in draft.dead)
    for data_type in {(w if isinstance(w, TensorProto) else w.values).data_type for w in weights}:
        yield max(WEIGHTS_APART_FROM_INPUTS, versions.for_element(data_type))
    infos = [*draft.inputs.values(), *(info for info, _ in draft.outputs or ())]
    yield from (versions.for_type(info.type) for info in infos)
    for added in draft.added:
        if added.domain and added.attributes:
            yield versions.for_attributes(added.attributes)
    for _, body in draft.new_bodies():
        yield from _ir_versions(body)


def _imports(
    old: Iterable[OperatorSetIdProto], opsets: Mapping[str, int]
) -> tuple[OperatorSetIdProto, ...]:
    kept = [each for each in old if opsets.get(domain_of(each.domain)) == each.version]
    new = sorted(opsets.keys() - {domain_of(each.domain) for each in kept})
    return (*kept, *(OperatorSetIdProto(domain=name, version=opsets[name]) for name in new))


def _reached(
    model: ModelProto,
    functions: Mapping[FunctionId, FunctionProto],
    start: Iterable[FunctionId] | None = None,
) -> set[FunctionId]:
    """The operators that a model's graphs call, or else some functions, directly or not."""
    found = set(start or ())
    pending: list[Any] = [functions[name] for name in found]
    if start is None:
        pending.append(model.clear_functions())
    while pending:
        called = set(map(called_by, iter_nodes(pending.pop()))) - found
        found |= called
        pending += [functions[name] for name in called if name in functions]
    return found


class Functions:
    """A model's functions, while an edit adds those of other models."""

    def __init__(self, functions: Mapping[FunctionId, FunctionProto], target: Target) -> None:
        self.all, self._target = dict(functions), target
        self.added: list[FunctionProto] = []
        self._own = functions
        self._names: dict[tuple[int, FunctionId], tuple[str, object]] = {}
        """By the `id` of a model's functions and one's name: its name here; and those functions."""

    def put(self, function: FunctionProto, target: Target) -> None:
        """Keep an edited function."""
        opsets = {domain_of(each.domain): each.version for each in function.opset_import}
        opsets |= {domain: target.opsets[domain] for domain in target.used}
        imports = _imports(function.opset_import, opsets)
        if imports != function.opset_import:
            function = function.with_opset_import(imports)
            for domain, version in opsets.items():
                self._target.version(domain, version)
        self.all[function_id(function)] = function

    def add(self, imports: Imports, call: NodeProto) -> str:
        """Bring in the function that a node calls, and give the name that it has here."""
        # Not by the function alone: two models may share it, and differ in those that it calls.
        key = id(imports.functions), called_by(call)
        if imports.functions is self._own:
            return call.op_type
        if key not in self._names:
            function = imports.functions[key[1]]
            name = self._name(self._converted(imports.inside(function), function))
            self._names[key] = name, imports.functions
        return self._names[key][0]

    def _converted(self, imports: Imports, function: FunctionProto) -> FunctionProto:
        """The function in this model's opsets, calling others by the names that they have here."""
        view = View(Scope(function), imports)
        view.validate()
        calls = [node for node in iter_nodes(function) if called_by(node) in imports.functions]
        fits = [self.add(imports, node) == node.op_type for node in calls]
        fits += [self._target.version(*each) == each[1] for each in imports.opsets.items()]
        if all(fits):
            return function
        draft = Draft(Scope(emptied(function)), None, view.key, in_function=True)
        target = Target({}, self._target.opsets)
        writer = Writer(draft, target, None, _never, self.add)
        writer.run(writer.fill(draft, view.inputs, tuple(map(view.value, function.output))))
        converted: FunctionProto = assemble(draft)[0]
        return converted.with_opset_import(_imports((), target.opsets))

    def _name(self, function: FunctionProto) -> str:
        wish = function.name
        for number in count(1):
            other = self.all.setdefault(function_id(function), function)
            if other is function or other == function:
                break
            function = function.with_name(f"{wish}_{number}")
        self.added.append(function)
        return function.name


def shell(name: str, opsets: Mapping[str, int]) -> ModelProto:
    """A model with nothing in it, and so no IR version yet."""
    return ModelProto(
        opset_import=_imports((), opsets),
        producer_name="onnx-typed",
        graph=GraphProto(name=name),
    )
