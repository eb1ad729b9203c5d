"""A model, or a body in one, with its indexes. `Graph` is its public face."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from onnx_messages.onnx import ModelProto
from typedpb.errors import wrong_type

from .history import History
from .imports import FunctionId, Imports, function_id
from .schema import NOTHING
from .scope import Scope
from .spelling import nearest
from .values import Value, describe
from .view import View


class Source:
    """Indexes a model when it is first asked to.

    Args:
        history: The edits that led to it.
        outer: The view around it, if its graph is a body.
        bound: The values that some of its inputs and captures were made as.
        is_sound: Whether its names are known to be defined, once each and in order.
    """

    def __init__(
        self,
        model: ModelProto,
        history: History | None = None,
        outer: View | None = None,
        bound: Mapping[str, Value] = NOTHING,
        is_sound: bool = False,
    ) -> None:
        self.model, self.history, self.outer = model, history, outer
        self.bound, self.is_sound = bound, is_sound

    @classmethod
    def of(cls, view: View) -> Source:
        """That of a body which was read."""
        model = view.imports.model
        if (function := view.imports.function) is not None:
            model = model.with_opset_import(function.opset_import)
        bound = {name: value for name, value in view.bound.items() if view.inner is None}
        source = cls(model.with_graph(view.scope.proto), None, view.outer, bound)  # type: ignore[arg-type]
        source.view = view
        return source

    @cached_property
    def view(self) -> View:
        imports = Imports(self.model)
        imports.function = self.outer.imports.function if self.outer else None
        view = View(Scope(self.model.graph, is_sound=self.is_sound), imports, self.outer)
        view.bound = dict(self.bound)
        if not self.is_sound:
            view.validate()
        # Threads that race must end with one view, as its key is part of each value.
        return vars(self).setdefault("view", view)  # type: ignore[no-any-return]

    @cached_property
    def functions(self) -> Mapping[FunctionId, View]:
        """Their views. A body is edited without them."""
        views = {}
        for name, function in () if self.outer else self.view.imports.functions.items():
            views[name] = View(Scope(function), self.view.imports.inside(function))
            views[name].validate()
        return vars(self).setdefault("functions", views)  # type: ignore[no-any-return]

    def views(self) -> Iterator[View]:
        yield self.view
        yield from self.functions.values()

    def locate(self, value: Value) -> str | None:
        """The name that the graph has for a value of its own, of an earlier graph, or around it."""
        view, name = self.view, value._name
        if name is not None and self.bound.get(name) is value:
            return name
        around: View | None = view
        while around is not None and name is not None:
            if getattr(value._view, "key", None) == around.key:
                if around is not view and view.scope.defines(name):
                    raise ValueError(
                        f"{view.scope} has its own {name!r}, which hides the outer one"
                    )
                return name
            around = around.outer
        return self.history and self.history.locate(value)

    def named(self, name: str) -> Value:
        view = self.view
        if not view.scope.defines(name) and name not in view.scope.free:
            scope = view.scope
            hint = nearest(name, [*scope.inputs, *scope.weights, *scope.producers])
            raise NoSuchValue(f"{scope} has no value {name!r}{hint}")
        return view.value(name)

    def own(self, value: Value | str) -> Value | None:
        """A value as this graph, one of its bodies or one of its functions has it."""
        if isinstance(value, str):
            return self.named(value)
        if not isinstance(value, Value):
            raise wrong_type("a Graph", "a Value or its name", value)
        if name := self.locate(value):
            return self.view.value(name)
        view = value._view
        while isinstance(view, View) and view.call is None:
            function = view.imports.function
            top = (
                self.functions.get(function_id(function))
                if function and not self.outer
                else self.view
            )
            if top is not None and view.scope is top.scope:
                return value
            view = view.outer
        return None

    def latest(self, value: Value) -> Value:
        """A value as this graph has it, if it does."""
        own = self.own(value)
        return value if own is None else own

    def definition_of(self, given: Value | str) -> tuple[View, str]:
        """As `place_of`, for a value that an edit of this graph can change."""
        if isinstance(given, str) and self.view.scope.defines(given):
            return self.view, given
        view, name = self.place_of(given)
        if not view.scope.defines(name):
            raise ValueError(f"{name!r} belongs to the graph around this one")
        return view, name

    def place_of(self, given: Value | str) -> tuple[View, str]:
        """The view that has a value, and its name there."""
        value = self.own(given)
        if value is None or not value._name:
            assert isinstance(given, Value)
            raise ValueError(f"{describe(given)} is not a value of this graph")
        is_ours = value._view is None or self.locate(value)
        return self.view if is_ours else value._view, value._name  # type: ignore[return-value]


class NoSuchValue(ValueError, KeyError):
    """A name that a graph does not have."""

    __str__ = ValueError.__str__
