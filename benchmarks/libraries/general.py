"""The work as done with a general protobuf library, which has classes but no ONNX functions."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from inputs import Spec

from . import walking

_DTYPES = {1: "float32", 6: "int32", 7: "int64", 10: "float16", 11: "float64"}
_DATA_TYPES = {np.dtype(name): number for number, name in _DTYPES.items()}


def copy_path(model: Any, index: int) -> Any:
    """Copy only what leads to one node. The rest is shared, and still mutable."""
    model = copy(model)
    graph = model.graph = copy(model.graph)
    nodes = graph.node = list(graph.node)
    nodes[index] = copy(nodes[index])
    return model


@dataclass
class Library:
    classes: Any
    kinds: Any
    parse: Callable[[bytes], Any]
    serialize: Callable[[Any], bytes]
    tensor_type: Callable[[int, tuple[int, ...]], Any]
    copy_for_edit: Callable[[Any, int], Any] = copy_path
    records: Callable[[Any], Any] = walking.of_values

    names = staticmethod(walking.names)

    def __post_init__(self) -> None:
        kinds = self.kinds
        self._kinds = kinds.INT, kinds.INTS, kinds.FLOAT, kinds.STRING

    def load(self, path: Path) -> Any:
        return self.parse(path.read_bytes())

    def save(self, model: Any, path: Path) -> None:
        path.write_bytes(self.serialize(model))

    def weights(self, path: Path) -> object:
        return {
            t.name: np.frombuffer(t.raw_data, _DTYPES[t.data_type]).reshape(t.dims[:])
            for t in self.load(path).graph.initializer
        }

    def renamed(self, model: Any, index: int, name: str) -> Any:
        return self.edit(self.copy_for_edit(model, index), index, name)

    def edit(self, model: Any, index: int, name: str) -> Any:
        model.graph.node[index].name = name
        return model

    def build(self, specs: list[Spec]) -> bytes:
        nodes = [self._node(*spec) for spec in specs]
        return self._model(self.classes.GraphProto(name="main", node=nodes))

    def one_operator(self, spec: Spec) -> bytes:
        name, op_type, arrays, outputs, attributes = spec
        slots = list("ABC"[: len(arrays)])
        value = self.classes.ValueInfoProto
        graph = self.classes.GraphProto(
            name=name,
            node=[self._node(name, op_type, slots, outputs, attributes)],
            input=[
                value(name=slot, type=self.tensor_type(_DATA_TYPES[array.dtype], array.shape))
                for slot, array in zip(slots, arrays, strict=True)
            ],
            output=[value(name=output) for output in outputs],
        )
        return self._model(graph, producer_name="onnx-typed")

    def _model(self, graph: Any, **fields: Any) -> bytes:
        opsets = [self.classes.OperatorSetIdProto(domain="", version=20)]
        return self.serialize(
            self.classes.ModelProto(ir_version=9, opset_import=opsets, graph=graph, **fields)
        )

    def _node(
        self, name: str, op_type: str, inputs: list[str], outputs: list[str], values: dict[str, Any]
    ) -> Any:
        attribute = self.classes.AttributeProto
        int_kind, ints_kind, float_kind, string_kind = self._kinds
        attributes = []
        for key, value in values.items():
            if isinstance(value, int):
                attributes.append(attribute(name=key, type=int_kind, i=value))
            elif isinstance(value, list):
                attributes.append(attribute(name=key, type=ints_kind, ints=value))
            elif isinstance(value, float):
                attributes.append(attribute(name=key, type=float_kind, f=value))
            else:
                attributes.append(attribute(name=key, type=string_kind, s=value.encode()))
        return self.classes.NodeProto(
            name=name, op_type=op_type, input=inputs, output=outputs, attribute=attributes
        )


def protobuf_py() -> Library:
    import onnx_pb as pb
    import protobuf_ext  # noqa: F401 (without it, protobuf-py falls back to pure Python)
    from protobuf import Oneof

    def tensor_type(data_type: int, shape: tuple[int, ...]) -> Any:
        dims = [pb.TensorShapeProto.Dimension(value=Oneof("dim_value", size)) for size in shape]
        tensor = pb.TypeProto.Tensor(elem_type=data_type, shape=pb.TensorShapeProto(dim=dims))
        return pb.TypeProto(value=Oneof("tensor_type", tensor))

    model = pb.ModelProto
    kinds = pb.AttributeProto.AttributeType
    return Library(pb, kinds, model.from_binary, model.to_binary, tensor_type)


def proto_plus() -> Library:
    import onnx_plus as pb

    def tensor_type(data_type: int, shape: tuple[int, ...]) -> Any:
        dims = [{"dim_value": size} for size in shape]
        return pb.TypeProto(tensor_type={"elem_type": data_type, "shape": {"dim": dims}})

    def copy_all(original: Any, _: int) -> Any:
        duplicate = model()
        model.pb(duplicate).CopyFrom(model.pb(original))
        return duplicate

    model = pb.ModelProto
    kinds = pb.AttributeProto.AttributeType
    return Library(
        pb, kinds, model.deserialize, model.serialize, tensor_type, copy_all, walking.of_views
    )


def betterproto() -> Library:
    import onnx_better as pb

    def tensor_type(data_type: int, shape: tuple[int, ...]) -> Any:
        dims = [pb.TensorShapeProtoDimension(dim_value=size) for size in shape]
        tensor = pb.TypeProtoTensor(elem_type=data_type, shape=pb.TensorShapeProto(dim=dims))
        return pb.TypeProto(tensor_type=tensor)

    return Library(pb, pb.AttributeProtoAttributeType, pb.ModelProto.parse, bytes, tensor_type)
