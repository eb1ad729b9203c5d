"""Files, tensors, attributes and traversal."""

from ..attributes import (
    AttributeLike as AttributeLike,
    AttributeValue as AttributeValue,
    attribute_value as attribute_value,
    make_attribute as make_attribute,
)
from ..elements import data_type_of as data_type_of, numpy_dtype as numpy_dtype
from ..interop import to_onnx as to_onnx
from .._files.loading import load as load, load_tensor as load_tensor
from .._files.saving import save as save
from ..tensors import from_numpy as from_numpy, to_numpy as to_numpy
from ..traversal import iter_nodes as iter_nodes, iter_tensors as iter_tensors
from ..values import add_input_to_graph as add_input_to_graph, make_value_info as make_value_info
