"""The constants that ONNX's Java bindings have, and the classes and fields of its Kotlin ones."""

from operator import attrgetter

import pytest

import onnx_typed
from typedpb import Enum, Message, UnknownField

FIELD_NUMBERS = {
    "AttributeProto": (
        "name=1 f=2 i=3 s=4 t=5 g=6 floats=7 ints=8 strings=9 tensors=10 graphs=11 "
        "doc_string=13 tp=14 type_protos=15 type=20 ref_attr_name=21 sparse_tensor=22 "
        "sparse_tensors=23"
    ),
    "TensorShapeProto.Dimension": "dim_value=1 dim_param=2 denotation=3",
    "FunctionProto": (
        "name=1 input=4 output=5 attribute=6 node=7 doc_string=8 opset_import=9 domain=10 "
        "attribute_proto=11 value_info=12 overload=13 metadata_props=14"
    ),
    "GraphProto": (
        "node=1 name=2 initializer=5 doc_string=10 input=11 output=12 value_info=13 "
        "quantization_annotation=14 sparse_initializer=15 metadata_props=16"
    ),
    "MapProto": "name=1 key_type=2 keys=3 string_keys=4 values=5",
    "ModelProto": (
        "ir_version=1 producer_name=2 producer_version=3 domain=4 model_version=5 doc_string=6 "
        "graph=7 opset_import=8 metadata_props=14 training_info=20 functions=25"
    ),
    "NodeProto": (
        "input=1 output=2 name=3 op_type=4 attribute=5 doc_string=6 domain=7 overload=8 "
        "metadata_props=9"
    ),
    "OperatorProto": "op_type=1 since_version=2 status=3 doc_string=10",
    "OperatorSetIdProto": "domain=1 version=2",
    "OperatorSetProto": (
        "magic=1 ir_version=2 ir_version_prerelease=3 domain=4 opset_version=5 doc_string=6 "
        "ir_build_metadata=7 operator=8 functions=9"
    ),
    "OptionalProto": (
        "name=1 elem_type=2 tensor_value=3 sparse_tensor_value=4 sequence_value=5 map_value=6 "
        "optional_value=7"
    ),
    "SequenceProto": (
        "name=1 elem_type=2 tensor_values=3 sparse_tensor_values=4 sequence_values=5 "
        "map_values=6 optional_values=7"
    ),
    "SparseTensorProto": "values=1 indices=2 dims=3",
    "StringStringEntryProto": "key=1 value=2",
    "TensorAnnotation": "tensor_name=1 quant_parameter_tensor_names=2",
    "TensorProto": (
        "dims=1 data_type=2 segment=3 float_data=4 int32_data=5 string_data=6 int64_data=7 "
        "name=8 raw_data=9 double_data=10 uint64_data=11 doc_string=12 external_data=13 "
        "data_location=14 metadata_props=16"
    ),
    "TensorProto.Segment": "begin=1 end=2",
    "TensorShapeProto": "dim=1",
    "TrainingInfoProto": "initialization=1 algorithm=2 initialization_binding=3 update_binding=4",
    "TypeProto": (
        "tensor_type=1 sequence_type=4 map_type=5 denotation=6 opaque_type=7 "
        "sparse_tensor_type=8 optional_type=9"
    ),
    "TypeProto.Map": "key_type=1 value_type=2",
    "TypeProto.Opaque": "domain=1 name=2",
    "TypeProto.Optional": "elem_type=1",
    "TypeProto.Sequence": "elem_type=1",
    "TypeProto.SparseTensor": "elem_type=1 shape=2",
    "TypeProto.Tensor": "elem_type=1 shape=2",
    "ValueInfoProto": "name=1 type=2 doc_string=3 metadata_props=4",
}

ONEOF_CASES = {
    "TensorShapeProto.Dimension.ValueCase": "VALUE_NOT_SET=0 DIM_VALUE=1 DIM_PARAM=2",
    "TypeProto.ValueCase": (
        "VALUE_NOT_SET=0 TENSOR_TYPE=1 SEQUENCE_TYPE=4 MAP_TYPE=5 OPAQUE_TYPE=7 "
        "SPARSE_TENSOR_TYPE=8 OPTIONAL_TYPE=9"
    ),
}

# The Java bindings are of ONNX 1.17, whose IR_VERSION was 10.
ENUM_VALUES = {
    "Version": (
        "_START_VERSION=0 IR_VERSION_2017_10_10=1 IR_VERSION_2017_10_30=2 "
        "IR_VERSION_2017_11_3=3 IR_VERSION_2019_1_22=4 IR_VERSION_2019_3_18=5 "
        "IR_VERSION_2019_9_19=6 IR_VERSION_2020_5_8=7 IR_VERSION_2021_7_30=8 "
        "IR_VERSION_2023_5_5=9 IR_VERSION=14"
    ),
    "AttributeProto.AttributeType": (
        "UNDEFINED=0 FLOAT=1 INT=2 STRING=3 TENSOR=4 GRAPH=5 FLOATS=6 INTS=7 STRINGS=8 "
        "TENSORS=9 GRAPHS=10 SPARSE_TENSOR=11 SPARSE_TENSORS=12 TYPE_PROTO=13 TYPE_PROTOS=14"
    ),
    "OperatorStatus": "EXPERIMENTAL=0 STABLE=1",
    "OptionalProto.DataType": "UNDEFINED=0 TENSOR=1 SPARSE_TENSOR=2 SEQUENCE=3 MAP=4 OPTIONAL=5",
    "SequenceProto.DataType": "UNDEFINED=0 TENSOR=1 SPARSE_TENSOR=2 SEQUENCE=3 MAP=4 OPTIONAL=5",
    "TensorProto.DataLocation": "DEFAULT=0 EXTERNAL=1",
    "TensorProto.DataType": (
        "UNDEFINED=0 FLOAT=1 UINT8=2 INT8=3 UINT16=4 INT16=5 INT32=6 INT64=7 STRING=8 BOOL=9 "
        "FLOAT16=10 DOUBLE=11 UINT32=12 UINT64=13 COMPLEX64=14 COMPLEX128=15 BFLOAT16=16 "
        "FLOAT8E4M3FN=17 FLOAT8E4M3FNUZ=18 FLOAT8E5M2=19 FLOAT8E5M2FNUZ=20 UINT4=21 INT4=22"
    ),
}

# `*` marks a repeated field, and `|` a oneof.
FIELD_TYPES = {
    "AttributeProto": (
        "name=str ref_attr_name=str doc_string=str type=AttributeProto.AttributeType f=float "
        "i=int s=bytes t=TensorProto g=GraphProto sparse_tensor=SparseTensorProto tp=TypeProto "
        "floats=float* ints=int* strings=bytes* tensors=TensorProto* graphs=GraphProto* "
        "sparse_tensors=SparseTensorProto* type_protos=TypeProto*"
    ),
    "DeviceConfigurationProto": "name=str num_devices=int device=str*",
    "FunctionProto": (
        "name=str input=str* output=str* attribute=str* attribute_proto=AttributeProto* "
        "node=NodeProto* doc_string=str opset_import=OperatorSetIdProto* domain=str "
        "overload=str value_info=ValueInfoProto* metadata_props=StringStringEntryProto*"
    ),
    "GraphProto": (
        "node=NodeProto* name=str initializer=TensorProto* "
        "sparse_initializer=SparseTensorProto* doc_string=str input=ValueInfoProto* "
        "output=ValueInfoProto* value_info=ValueInfoProto* "
        "quantization_annotation=TensorAnnotation* metadata_props=StringStringEntryProto*"
    ),
    "IntIntListEntryProto": "key=int value=int*",
    "ModelProto": (
        "ir_version=int opset_import=OperatorSetIdProto* producer_name=str producer_version=str "
        "domain=str model_version=int doc_string=str graph=GraphProto "
        "metadata_props=StringStringEntryProto* training_info=TrainingInfoProto* "
        "functions=FunctionProto* configuration=DeviceConfigurationProto*"
    ),
    "NodeDeviceConfigurationProto": (
        "configuration_id=str sharding_spec=ShardingSpecProto* pipeline_stage=int"
    ),
    "NodeProto": (
        "input=str* output=str* name=str op_type=str domain=str overload=str "
        "attribute=AttributeProto* doc_string=str metadata_props=StringStringEntryProto* "
        "device_configurations=NodeDeviceConfigurationProto*"
    ),
    "OperatorSetIdProto": "domain=str version=int",
    "ShardedDimProto": "axis=int simple_sharding=SimpleShardedDimProto*",
    "ShardingSpecProto": (
        "tensor_name=str device=int* index_to_device_group_map=IntIntListEntryProto* "
        "sharded_dim=ShardedDimProto*"
    ),
    "SimpleShardedDimProto": "num_shards=int dim=SimpleShardedDimProto.Dim|",
    "SparseTensorProto": "values=TensorProto indices=TensorProto dims=int*",
    "StringStringEntryProto": "key=str value=str",
    "TensorAnnotation": "tensor_name=str quant_parameter_tensor_names=StringStringEntryProto*",
    "TensorProto": (
        "dims=int* data_type=int segment=TensorProto.Segment float_data=float* int32_data=int* "
        "string_data=bytes* int64_data=int* name=str doc_string=str raw_data=bytes "
        "external_data=StringStringEntryProto* data_location=TensorProto.DataLocation "
        "double_data=float* uint64_data=int* metadata_props=StringStringEntryProto*"
    ),
    "TensorShapeProto": "dim=TensorShapeProto.Dimension*",
    "TrainingInfoProto": (
        "initialization=GraphProto algorithm=GraphProto "
        "initialization_binding=StringStringEntryProto* update_binding=StringStringEntryProto*"
    ),
    "TypeProto": "denotation=str value=TypeProto.Value|",
    "ValueInfoProto": (
        "name=str type=TypeProto doc_string=str metadata_props=StringStringEntryProto*"
    ),
}

SCALARS = {"str": "a", "int": 3, "float": 0.5, "bytes": b"a"}


def facts(table):
    return [(owner, *pair.split("=")) for owner, row in table.items() for pair in row.split()]


def find(name):
    return attrgetter(name)(onnx_typed)


def test_the_tables_are_whole():
    assert len(facts(FIELD_NUMBERS) + facts(ONEOF_CASES) + facts(ENUM_VALUES)) == 222
    assert (len(FIELD_TYPES), len(facts(FIELD_TYPES))) == (20, 113)


def test_field_number_constants():
    for owner, name, number in facts(FIELD_NUMBERS):
        assert find(f"{owner}.{name.upper()}_FIELD_NUMBER") == int(number), (owner, name)


def test_oneof_cases_are_numbered_by_field():
    for owner, name, number in facts(ONEOF_CASES):
        assert find(owner)[name] == int(number), (owner, name)


def test_enum_values():
    for owner, name, number in facts(ENUM_VALUES):
        assert find(owner).from_name(name) is find(f"{owner}.{name}")
        assert find(owner).from_name(name) == int(number), (owner, name)


def example(kind):
    """A value of the type, and what an unset field of it reads as."""
    if kind.endswith("*"):
        return (example(kind[:-1])[0],), ()
    if kind.endswith("|"):
        cases = find(kind[:-1])
        if hasattr(cases, "DimValue"):
            return cases.DimValue(3), None
        return cases.TensorType(onnx_typed.TypeProto.Tensor()), None
    if kind in SCALARS:
        return SCALARS[kind], type(SCALARS[kind])()
    cls = find(kind)
    if issubclass(cls, Enum):
        return cls.from_value(1), cls.from_value(0)
    return cls(unknown_fields={999: [UnknownField(0, 1)]}), cls()


@pytest.mark.parametrize("owner", FIELD_TYPES)
def test_each_field_has_its_default_and_can_be_given_copied_and_compared(owner):
    cls = find(owner)
    assert issubclass(cls, Message)
    assert cls().unknown_fields == {}
    for _, name, kind in facts({owner: FIELD_TYPES[owner]}):
        value, default = example(kind)
        message = cls(**{name: value})
        read = getattr(cls.parse_from(message.to_bytes()), name)
        assert (type(read), read) == (type(value), value), name
        assert getattr(cls(), name) == default, name
        assert cls().copy(**{name: value}) == message != cls(), name
        assert message.copy(**{name: None}) == cls(), name


def test_every_public_name_can_be_imported():
    names = {}
    exec("from onnx_typed import *", names)
    assert names.keys() - {"__builtins__"} == set(dir(onnx_typed))
    assert not hasattr(onnx_typed, "laod")
