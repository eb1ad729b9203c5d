"""What nodes that are copied from another model need of the model that they go into."""

from __future__ import annotations

from collections.abc import Iterator

from onnx_messages.onnx import ModelProto, NodeProto

from .. import _versions as versions
from .._ir.module import Module
from .draft import Draft


def _new_messages(root: Draft) -> Iterator[NodeProto]:
    for draft in root.walk():
        yield from filter(None, (draft.block.node(key).message for key in draft.added))


def with_configurations(model: ModelProto, other: ModelProto, root: Draft) -> ModelProto:
    """The model with the device configurations of another that its new nodes name."""
    if not other.configuration:
        return model
    used = {e.configuration_id for node in _new_messages(root) for e in node.device_configurations}
    own = {each.name: each for each in model.configuration}
    for each in other.configuration:
        if each.name in used and own.setdefault(each.name, each) != each:
            raise ValueError(f"the two models have different device configurations {each.name!r}")
    return model if len(own) == len(model.configuration) else model.with_configuration(own.values())


def ir_version_of_copies(other: Module, at_least: int, root: Draft) -> int:
    if min(other.ir_version, versions.DEVICE_CONFIGURATIONS) <= at_least:
        return at_least
    nodes = list(_new_messages(root))
    if any(node.device_configurations for node in nodes):
        return versions.DEVICE_CONFIGURATIONS
    has_metadata = any(node.metadata_props for node in nodes)
    return max(at_least, versions.NODE_METADATA if has_metadata else 0)
