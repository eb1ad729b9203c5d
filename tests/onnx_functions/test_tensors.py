import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from onnx_models import model_of, write
from onnx_typed import (
    SparseTensorProto,
    TensorProto,
    data_type_of,
    from_numpy,
    load,
    numpy_dtype,
    save,
    to_numpy,
)

Type = TensorProto.DataType
TYPES = [each for each in Type if each is not Type.UNDEFINED]
BITS = {
    **dict.fromkeys([Type.INT2, Type.UINT2], 2),
    **dict.fromkeys([Type.INT4, Type.UINT4, Type.FLOAT4E2M1], 4),
    **dict.fromkeys([Type.FLOAT6E2M3, Type.FLOAT6E3M2], 6),
    Type.BOOL: 1,
}
NUMBERS = [each for each in TYPES if each is not Type.STRING]
SHAPES = [(), (0,), (2, 0), (1,), (2,), (3,), (5, 1), (2, 3), (7,), (3, 5501)]


def each_of(types):
    return pytest.mark.parametrize("data_type", types, ids=lambda each: each.name)


def sample(data_type, shape):
    """Random bit patterns, NaNs among them."""
    count, random = int(np.prod(shape)), np.random.default_rng(data_type)
    if data_type is Type.STRING:
        return np.array([f"é{i}" for i in range(count)], object).reshape(shape)
    dtype = helper.tensor_dtype_to_np_dtype(data_type)
    codes = random.integers(2 ** BITS.get(data_type, 8), size=count * dtype.itemsize)
    return codes.astype(np.uint8).view(dtype).reshape(shape)


def typed_field(data_type, shape):
    with np.errstate(all="ignore"):
        return helper.make_tensor("w", data_type, shape, sample(data_type, shape))


def assert_same(ours, theirs):
    assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
    if ours.dtype == object:
        assert ours.tolist() == theirs.tolist()
    else:
        assert ours.tobytes() == theirs.tobytes()
    assert ours.flags.aligned and not ours.flags.writeable


def test_every_element_type_of_onnx_is_covered():
    assert set(TYPES) == set(helper.get_all_tensor_dtypes()) and len(TYPES) == 28


@each_of(TYPES)
def test_element_types_map_to_numpy_and_back(data_type):
    dtype = helper.tensor_dtype_to_np_dtype(data_type)
    assert numpy_dtype(data_type) == dtype
    for spelling in (dtype, dtype.type, dtype.name, int(data_type), np.int64(data_type)):
        assert data_type_of(spelling) is data_type


@each_of(TYPES)
def test_from_numpy_writes_what_onnx_writes(data_type):
    for shape in SHAPES:
        array = sample(data_type, shape)
        ours = from_numpy(array, "w")
        assert ours.to_bytes() == numpy_helper.from_array(array, "w").SerializeToString()
        assert_same(to_numpy(ours), array)


@each_of(TYPES)
def test_inline_tensors_read_as_in_onnx(data_type, tmp_path):
    for shape in SHAPES:
        raw = numpy_helper.from_array(sample(data_type, shape), "w")
        for theirs in (raw, typed_field(data_type, shape)):
            parsed = TensorProto.from_pb(theirs)
            loaded = load(write(tmp_path / "m.onnx", model_of(parsed))).graph.initializer[0]
            for ours in (parsed, loaded):
                assert_same(to_numpy(ours), numpy_helper.to_array(theirs))


@each_of(NUMBERS)
def test_external_tensors_that_onnx_wrote_are_read(data_type, tmp_path):
    arrays = [sample(data_type, shape) for shape in SHAPES]
    model = model_of(*(from_numpy(a, f"w{i}") for i, a in enumerate(arrays)))
    path = tmp_path / "m.onnx"
    onnx.save(model.to_pb(onnx.ModelProto), path, save_as_external_data=True, size_threshold=0)
    for tensor, array in zip(load(path).graph.initializer, arrays, strict=True):
        assert not (array.size and tensor.raw_data_payload.is_in_memory)
        assert_same(to_numpy(tensor), array)


@each_of(TYPES)
def test_onnx_reads_the_side_file_that_we_wrote(data_type, tmp_path):
    shape, path = (2, *SHAPES[-1]), tmp_path / "m.onnx"
    sources = [numpy_helper.from_array(sample(data_type, shape)), typed_field(data_type, shape)]
    save(model_of(*map(TensorProto.from_pb, sources)), path, external_data=True)
    both = zip(load(path).graph.initializer, onnx.load(path).graph.initializer, strict=True)
    for source, (ours, theirs) in zip(sources, both, strict=True):
        assert ours.raw_data_payload.is_in_memory == (data_type is Type.STRING)
        assert_same(to_numpy(ours), numpy_helper.to_array(source))
        assert_same(to_numpy(ours), numpy_helper.to_array(theirs))


@each_of(TYPES)
@pytest.mark.parametrize("count", [0, 3, 4999])
def test_sparse_tensors_become_dense(data_type, count):
    dims, places = (3, 5000), np.arange(count, dtype=np.int64) * 3
    raw = numpy_helper.from_array(sample(data_type, (count,)))
    for values in (raw, typed_field(data_type, (count,))):
        array = numpy_helper.to_array(values)
        expected = np.full(dims, "", object) if array.dtype == object else None
        expected = np.zeros(dims, array.dtype) if expected is None else expected
        expected.reshape(-1)[places] = array
        for indices in (places, np.stack(np.unravel_index(places, dims), axis=1)):
            sparse = SparseTensorProto(
                values=TensorProto.from_pb(values), indices=from_numpy(indices), dims=dims
            )
            assert_same(to_numpy(sparse), expected)


@pytest.mark.parametrize(
    ("indices", "dims"),
    [
        ([0, 6], [2, 3]),
        ([-1, 0], [2, 3]),
        ([[0, 0], [0, 3]], [2, 3]),
        ([0], [2, 3]),
        ([0.0, 1.0], [2, 3]),
        ([0, 1], [-2, -3]),
        ([0, 1], [2**40, 2**40]),
    ],
)
def test_a_bad_sparse_tensor_is_named(indices, dims):
    values = from_numpy([1.0, 2.0], "w")
    with pytest.raises(ValueError, match="'w'"):
        to_numpy(SparseTensorProto(values=values, indices=from_numpy(indices), dims=dims))


@each_of([each for each in NUMBERS if BITS.get(each, 1) == 1])
def test_large_arrays_are_views_on_the_model(data_type, tmp_path):
    built = from_numpy(sample(data_type, (5001,)), "odd")
    fields = {"raw_data": built}
    if (field := helper.tensor_dtype_to_field(data_type)) in ("float_data", "double_data"):
        fields[field] = TensorProto.from_pb(typed_field(data_type, (5001,)))
    model = load(write(tmp_path / "m.onnx", model_of(*fields.values())))
    for field, tensor in [("raw_data", built), *zip(fields, model.graph.initializer, strict=True)]:
        array = to_numpy(tensor.with_name("renamed"))
        assert np.shares_memory(array, np.frombuffer(getattr(tensor, f"{field}_view"), np.uint8))
        assert array.flags.aligned
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.setflags(write=True)


def test_data_parsed_at_any_offset_is_aligned():
    array = sample(Type.DOUBLE, (1000,))
    for length in range(1, 9):
        tensor = TensorProto.parse_from(from_numpy(array, "w" * length).to_bytes())
        assert_same(to_numpy(tensor), array)


@pytest.mark.parametrize(
    ("array", "raw", "entries"),
    [
        (np.array([1], ml_dtypes.bfloat16), "80 3F", [0x3F80]),
        (np.array([1], np.float16), "00 3C", [0x3C00]),
        (np.array([-4, -4, 1], ml_dtypes.int4), "CC 01", [0xCC, 0x01]),
        (np.array([1, 2, 3, 0, 3], ml_dtypes.uint2), "39 03", [0x39, 0x03]),
        (np.array([1, 2, 3, 4], np.uint8).view(ml_dtypes.float6_e2m3fn), "81 30 10", [1, 2, 3, 4]),
    ],
)
def test_narrow_types_are_stored_as_bits_with_the_low_ones_first(array, raw, entries):
    tensor = from_numpy(array)
    assert tensor.raw_data == bytes.fromhex(raw)
    assert_same(to_numpy(tensor), array)
    assert_same(to_numpy(tensor.copy(raw_data=None, int32_data=entries)), array)


@each_of(TYPES)
def test_the_layout_of_an_array_does_not_matter(data_type):
    array = sample(data_type, (4, 6))
    for view in (array.T, array[::-1, ::2], array[0, ::2], np.broadcast_to(array[0, :1], (5,))):
        assert_same(to_numpy(from_numpy(view)), view.copy())


@pytest.mark.parametrize("code", ["i2", "u4", "i8", "f2", "f4", "f8", "c8", "c16"])
def test_big_endian_arrays_keep_their_values(code):
    assert_same(to_numpy(from_numpy(np.array([1, 2], f">{code}"))), np.array([1, 2], code))


@pytest.mark.parametrize("size", [3, 5000])
def test_changing_an_array_leaves_its_tensor_alone(size):
    array = np.ones(size)
    view = array[:]
    view.setflags(write=False)
    tensors = [from_numpy(array), from_numpy(view)]
    array[:] = 2
    assert all((to_numpy(tensor) == 1).all() for tensor in tensors)


def test_strings_lose_nothing():
    stored = (b"nul\0", b"\x80\xff", b"", "é".encode())
    tensor = TensorProto(dims=[4], data_type=Type.STRING, string_data=stored)
    assert to_numpy(tensor).tolist() == ["nul\0", "\udc80\udcff", "", "é"]
    for given in (to_numpy(tensor), to_numpy(tensor).tolist(), list(stored)):
        assert from_numpy(given) == tensor
    assert from_numpy(np.array(["a", "bc"])).string_data == (b"a", b"bc")


@each_of(TYPES)
@pytest.mark.parametrize("dims", [[4], [12], [0], [2**40, 2**40], [-1, -8]])
def test_data_that_does_not_fit_the_shape_is_named(data_type, dims):
    typed = TensorProto.from_pb(typed_field(data_type, (8,)))
    for tensor in (from_numpy(sample(data_type, (8,)), "w"), typed):
        with pytest.raises(ValueError, match="tensor 'w'"):
            to_numpy(tensor.with_dims(dims))


@pytest.mark.parametrize(
    "fields",
    [
        {"raw_data": None},
        {"data_type": 99},
        {"data_type": None},
        {"data_type": Type.STRING},
        {"segment": TensorProto.Segment(begin=0, end=1)},
        {"raw_data": None, "dims": [0, 2**62, 2**62]},
    ],
)
def test_an_unreadable_tensor_is_named(fields):
    with pytest.raises(ValueError, match="tensor 'w'"):
        to_numpy(from_numpy([1.0], "w").copy(**fields))


@pytest.mark.parametrize("value", [np.array([1], "M8[s]"), np.zeros(1, "i4,i4"), [None], ["a", 1]])
def test_values_that_onnx_cannot_hold_are_refused(value):
    with pytest.raises(TypeError):
        from_numpy(value)


def test_a_tensor_of_the_onnx_package_gets_a_hint():
    with pytest.raises(TypeError, match="from_pb"):
        to_numpy(onnx.TensorProto())
