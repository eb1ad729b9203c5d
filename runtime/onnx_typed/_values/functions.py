"""`@function`: a Python function that is written as a function of the model."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextvars import ContextVar
from functools import wraps
from inspect import BoundArguments, Parameter
from types import FunctionType
from typing import NamedTuple, ParamSpec, TypeAlias, TypeVar, cast

from onnx_messages.onnx import FunctionProto
from typedpb.errors import wrong_type

from .._edits.defining import define
from .._edits.library import call_kind
from .._ir.made import PLACE
from .._ir.node import Kind
from .._ir.ref import Ref
from .._ops.catalog import NEWEST_OPSETS, domain_of
from .._ops.schema import NOTHING
from .._shapes.types import Type
from .bodies import trace
from .making import make_custom
from .operator import value_at
from .tracing import are_unchanged, keyword_key, parameter_type, variables_of
from .value import Value, ValueLike, as_value, checked_name, ref_of

P = ParamSpec("P")
R = TypeVar("R", bound=Value | Sequence[Value])

_Variables: TypeAlias = dict[FunctionType, Mapping[str, object]]
_Pack: TypeAlias = Callable[[Sequence[Value]], object]

_MOST_TRACES = 1024
"""How many are kept for one function."""
_PYTHON_TYPES = (bool, int, float, str, "bool", "int", "float", "str")


def function(domain: str, *, name: str | None = None) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Make a Python function an operator, which a model holds as a local function.

    Positional parameters are its inputs. Keyword-only ones are Python values, fixed in its body.
    It runs once for each distinct set of input types and keywords. What it captures becomes a
    further input.

    Args:
        domain: Your own, such as `mine`.
        name: By default that of the Python function. Bodies that differ get a number after it.
    """
    if not isinstance(domain, str):
        raise wrong_type("function", 'a domain, as in @function(domain="mine")', domain)
    if domain_of(domain) in NEWEST_OPSETS:
        raise ValueError(f"function: the domain {domain!r} is ONNX's; give one of your own")

    def decorate(python: Callable[P, R]) -> Callable[P, R]:
        definition = _Definition(python, domain, name)

        @wraps(python)
        def call(*inputs: P.args, **keywords: P.kwargs) -> R:
            return cast(R, definition.call(inputs, keywords))

        return call

    return decorate


class _Traced(NamedTuple):
    kind: Kind
    outputs: int
    captured: Sequence[Ref]
    pack: _Pack
    """Gives a call's outputs the form in which the Python function returned them."""
    variables: _Variables
    """Its own, and those of the functions that it called."""


_UNDER_WAY: ContextVar[tuple[tuple[_Definition, _Variables], ...]] = ContextVar(
    "UNDER_WAY", default=()
)


class _Definition:
    def __init__(self, python: Callable[..., object], domain: str, name: str | None) -> None:
        # Another decorator may have wrapped it.
        innermost = inspect.unwrap(getattr(python, "__func__", python))
        if not isinstance(innermost, FunctionType):
            raise wrong_type("function", "a Python function", python)
        self.name = checked_name(python.__name__ if name is None else name, "function")
        if name is None and not self.name.isidentifier():
            raise ValueError("function: a lambda has no name of its own, so give `name`")
        self._python, self._innermost = python, innermost
        self._header = FunctionProto(
            name=self.name, domain=domain, doc_string=inspect.getdoc(python)
        )
        self._signature = inspect.signature(python)
        self._traces: dict[Hashable, _Traced] = {}
        for each in self._signature.parameters.values():
            if each.kind < Parameter.KEYWORD_ONLY and each.annotation in _PYTHON_TYPES:
                raise TypeError(
                    f"{self.name}: {each.name} is positional, and so is an input and a Value; put"
                    " it after a * to keep it a Python value"
                )

    def call(self, inputs: Sequence[object], keywords: Mapping[str, object]) -> object:
        try:
            bound = self._signature.bind(*inputs, **keywords)
        except TypeError as error:
            raise TypeError(f"{self.name}: {error}") from None
        bound.apply_defaults()
        arguments = self._arguments(bound)
        types = {name: ref and parameter_type(ref.type) for name, ref in arguments.items()}
        fixed = bound.kwargs
        keys = [(name, keyword_key(f"{self.name}: {name}", fixed[name])) for name in fixed]
        key = *types.items(), *keys

        traced = self._traces.get(key)
        if traced is None or not are_unchanged(traced.variables):
            traced = self._trace(types, fixed)
            if len(self._traces) >= _MOST_TRACES:
                self._traces.clear()
            self._traces[key] = traced
        for _, variables in _UNDER_WAY.get()[-1:]:
            variables.update(traced.variables)

        given: list[Ref | None] = [*filter(None, arguments.values()), *traced.captured]
        source, _ = first = make_custom(traced.kind, given, NOTHING, traced.outputs, None)
        return traced.pack([value_at(Ref(source, id)) for id in first.node.outputs])

    def _arguments(self, bound: BoundArguments) -> dict[str, Ref | None]:
        """Each positional argument, by the name of its input."""
        given: dict[str, object] = {}
        for name, value in bound.arguments.items():
            kind = self._signature.parameters[name].kind
            if kind is Parameter.VAR_POSITIONAL:
                given.update({f"{name}.{number}": each for number, each in enumerate(value)})
            elif kind < Parameter.KEYWORD_ONLY:
                given[name] = value
        return {
            name: None if each is None else self._ref(f"input {name}", each)
            for name, each in given.items()
        }

    def _ref(self, what: str, given: object) -> Ref:
        try:
            return ref_of(as_value(cast("ValueLike", given)))
        except (TypeError, ValueError) as error:
            cls = TypeError if isinstance(error, TypeError) else ValueError
            raise cls(f"{self.name}: {what}: {error}") from None

    def _trace(self, types: Mapping[str, Type | None], keywords: Mapping[str, object]) -> _Traced:
        """An input whose type is None is left out."""
        outer, variables = _UNDER_WAY.get(), _Variables()
        callers = [definition for definition, _ in outer]
        if self in callers:
            circle = " -> ".join(each.name for each in (*callers[callers.index(self) :], self))
            raise ValueError(
                f"{self.name} calls itself ({circle}), which ONNX's functions cannot; repeat with"
                " op.Loop, or in a plain Python function"
            )
        returned: list[object] = []

        def run(*parameters: Value) -> list[Ref]:
            # Its nodes have the same names in whichever scope it is first called.
            PLACE.set(PLACE.get()._replace(prefix=""))
            left = iter(parameters)
            returned.append(self._python(*[t and next(left) for t in types.values()], **keywords))
            return self._results(returned[0])

        token = _UNDER_WAY.set((*outer, (self, variables)))
        try:
            found = trace(self.name, run, [(name, type) for name, type in types.items() if type])
        except ValueError as error:
            error.add_note(f"in the function {self.name}")
            raise
        finally:
            _UNDER_WAY.reset(token)
        results = cast("list[Ref]", found.results)
        defined, captured = define(self._header, found.parameters, results, found.home)
        variables[self._innermost] = variables_of(self._innermost)
        kind, pack = call_kind(defined, None), _packer(returned[0])
        return _Traced(kind, len(results), captured, pack, variables)

    def _results(self, returned: object) -> list[Ref]:
        results = [returned] if isinstance(returned, Value) else returned
        if not isinstance(results, list | tuple) or not results:
            raise TypeError(
                f"{self.name} must return a value, or a tuple or a list of them, not {returned!r}"
            )
        return [self._ref(f"result {number}", each) for number, each in enumerate(results)]


def _packer(returned: object) -> _Pack:
    if isinstance(returned, Value):
        return lambda outputs: outputs[0]
    # A NamedTuple takes its fields one by one.
    return cast(_Pack, getattr(type(returned), "_make", type(returned)))
