"""Names that Python, protobuf or the generated code uses, in each place where a schema has one."""

import pickle

import pytest

import typedpb
from toolchain import generate, importable, mypy, new_package, pyright, write_files

NAMES = [
    *("from", "None", "match", "self", "cls", "value", "values", "index", "key", "name", "mro"),
    *("type", "object", "map", "final", "overload", "annotations", "TYPE_CHECKING", "IntEnum"),
    *("typedpb", "POOL", "DESCRIPTOR", "Case", "Builder", "sys", "_pb2", "_messages"),
    *("_", "__x", "_y_", "_Values__z", "__init__", "__debug__", "__slots__", "_bind", "_given"),
    *("HasField", "DiscardUnknownFields", "SerializeToString", "FromString", "ListFields"),
]
NUMBERED = list(enumerate(NAMES, 1))


def each(template):
    # Numbers stand in for JSON names, which would clash.
    json = '[json_name = "{number}"]'
    return "\n".join(
        template.replace("JSON", json).format(number=number, name=name) for number, name in NUMBERED
    )


def schema(package, body):
    return f'syntax = "proto2";\npackage {package};\n{body}\n'


BODIES = {
    "strings": f"message M {{ {each('optional string {name} = {number} JSON;')} }}",
    "lists": f"message M {{ {each('repeated float {name} = {number} [packed = true];')} }}",
    "children": f"message M {{ {each('optional .children.M {name} = {number} JSON;')} }}",
    "members": f"message M {{ oneof o {{ {each('string {name} = {number} JSON;')} }} }}",
    "oneofs": f"message M {{ {each('oneof {name} {{ string s{number} = {number}; }}')} }}",
    "messages": each("message {name} {{}}")
    + f"message M {{ {each('optional .messages.{name} f{number} = {number};')} }}",
    "nested": f"message M {{ {each('message {name} {{}}')}"
    + f"{each('optional .nested.M.{name} f{number} = {number};')} }}",
    "enums": each("enum {name} {{ V{number} = 1; }}")
    + f"message M {{ {each('optional .enums.{name} f{number} = {number};')} }}",
    "values": f"enum Values {{ {each('{name} = {number};')} }}"
    + "message M { optional Values f = 1; }",
    "forwarded": 'import public "messages.proto"; message Other {}',
    "forwarded_values": 'import public "values.proto";',
    "extensions": "message M { extensions 1 to 99; }"
    + f"extend M {{ {each('optional int32 {name} = {number};')} }}",
}
FILES = ["from", "typedpb", "annotations", "_pool", "__init__", "a", "a_pb2", "a/b", "class/1.x"]
BODIES["modules"] = (
    "".join(f'import "{name}.proto";' for name in FILES)
    + f"message M {{ {' '.join(f'optional f{n}.M f{n} = {n + 1};' for n in range(len(FILES)))} }}"
)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    files = {f"{name}.proto": schema(name, body) for name, body in BODIES.items()}
    files |= {f"{name}.proto": schema(f"f{n}", "message M {}") for n, name in enumerate(FILES)}
    out = new_package(folder)
    assert generate(write_files(folder / "proto", files), out) == 0
    return out


def sample(cls, field):
    default = cls().get_field(field)
    if isinstance(default, typedpb.Enum):
        return list(type(default))[-1]
    return {str: "text", tuple: (1.5, 2.5)}.get(type(default), default)


@pytest.mark.parametrize("place", sorted(BODIES.keys() - {"forwarded_values", "extensions"}))
def test_every_field_can_be_written_and_read(package, place):
    with importable(package) as load:
        cls = load(place).M
    for field, name in zip(cls.descriptor().fields, cls.__slots__, strict=False):
        value = sample(cls, field)
        message = cls(**{name: value})
        parsed = cls.parse_from(message.to_bytes())
        assert getattr(parsed, name) == getattr(parsed.to_builder(), name) == value
        assert parsed == message != cls()
        assert cls().update(lambda m, n=name, v=value: getattr(m, n).set(v)) == message
        assert parsed.copy(**{name: None}).to_bytes() == b""
        assert list(parsed.to_dict()) == [field.name]
        assert f"{name}=" in repr(parsed)
        assert pickle.loads(pickle.dumps(parsed)) == message
        if field.is_repeated:
            assert parsed._view(name).cast("f").tolist() == [1.5, 2.5]


def test_every_enum_value_is_a_member(package):
    with importable(package) as load:
        values = load("values").Values
    assert [values.from_name(name) for name in NAMES] == list(values) == [n for n, _ in NUMBERED]


def test_module_names_follow_the_rule(package):
    expected = ["from_", "typedpb", "annotations", "_pool_", "_init__", "a_", "a_pb2", "a.b"]
    with importable(package) as load:
        found = [load(name).DESCRIPTOR.name for name in [*expected, "class_._1_x"]]
    assert found == [f"{name}.proto" for name in FILES]


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_the_code_is_strictly_typed(package, checker):
    assert checker(package.parent, package.name) == []
