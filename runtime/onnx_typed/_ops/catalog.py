"""The operators and opsets that are known, by domain and name."""

from __future__ import annotations

from functools import cache
from types import ModuleType

from onnx_ops import _schemas

from .schema import Form, Schema

NEWEST_OPSETS = _schemas.NEWEST_OPSETS
"""For each of ONNX's own domains, the newest opset that the schemas cover."""
OLDEST_OPSET = 7
DEFAULT_OPSETS = {"": 21, "ai.onnx.ml": 3}
"""The oldest that a new model takes unasked. onnxruntime has run them since 1.20."""

CONTRIB_DOMAINS = frozenset(["", "com.microsoft", "com.microsoft.nchwc"])
"""Those in which onnxruntime has operators of its own."""


def _schemas_in(module: ModuleType) -> dict[tuple[str, str], Schema]:
    schemas = [each for each in vars(module).values() if isinstance(each, Schema)]
    return {(each.domain, each.op_type): each for each in schemas}


SCHEMAS = _schemas_in(_schemas)
"""ONNX's own."""
_declared: dict[tuple[str, str], dict[int, Form]] = {}
"""Users' own, each by its version."""


@cache
def contrib_schemas() -> dict[tuple[str, str], Schema]:
    """onnxruntime's own, which most programs never need."""
    from onnx_ops import _contrib_schemas

    return _schemas_in(_contrib_schemas)


def declare(schema: Schema) -> None:
    """Add a user's operator. It takes the place of any other with its domain, name and version."""
    name, form = (schema.domain, schema.op_type), schema.newest
    _declared[name] = {**_declared.get(name, {}), form.since: form}


def custom_form(domain: str, op_type: str, opset: int) -> Form | None:
    """The definition in an opset of an operator that is not ONNX's: a user's, or onnxruntime's."""
    versions = _declared.get((domain, op_type))
    if versions and (since := max((each for each in versions if each <= opset), default=0)):
        return versions[since]
    schema = contrib_schemas().get((domain, op_type)) if domain in CONTRIB_DOMAINS else None
    return None if schema is None else schema.form_at(opset)


def custom_names(domain: str) -> list[str]:
    """Those of a domain's operators that are users' or onnxruntime's."""
    return [name for owner, name in (*_declared, *contrib_schemas()) if owner == domain]


def domain_of(name: str) -> str:
    """The main domain has two spellings."""
    return "" if name == "ai.onnx" else name


def known_opsets(domain: str) -> range:
    return range(1 if domain else OLDEST_OPSET, NEWEST_OPSETS.get(domain, 1) + 1)
