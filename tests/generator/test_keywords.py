"""Every Python keyword, in each place where the stubs would write it."""

import ast
import keyword

import pytest

from toolchain import generate, importable, mypy, new_package, pyright, write_files


def each(template, names=keyword.kwlist):
    return "\n".join(template.format(k=name, n=number) for number, name in enumerate(names, 1))


FIELDS = 'optional {type} {{k}} = {{n}} [json_name = "{{n}}", deprecated = true];'
BODIES = {
    "outer": each(
        "message {k} {{ enum E {{ Z = 0; }} optional E e = 1; map<string, E> m = 2;"
        " message Inner {{ enum F {{ Y = 0; }} optional F f = 1; }} }}"
    ),
    "inner": "message M {"
    + each("message {k} {{ enum E {{ Z = 0; }} optional E e = 1; }}")
    + each("optional .inner.M.{k}.E f{n} = {n};")
    + "}",
    "enums": each("enum {k} {{ V{n} = 0; }}")
    + f"message M {{ {each('enum {k} {{ W{n} = 0; }} optional .enums.M.{k} f{n} = {n};')} }}",
    "values": f"enum E {{ {each('{k} = {n} [deprecated = true];')} }}",
    "fields": f"message M {{ {each(FIELDS.format(type='int32'))} }}",
    "groups": "message M {"
    + each("optional group {k} = {n} {{ enum E {{ Z = 0; }} }}", ["None", "True", "False"])
    + "}",
    "extensions": 'import "outer.proto"; message M { extensions 1 to 99; }'
    + f"extend M {{ {each('optional .outer.{k}.E {k} = {n};')} }}",
    "extended": each(
        "message {k} {{ extensions 1; extend .extended.{k} {{ optional bool {k} = 1; }} }}"
    ),
    "users": 'import "outer.proto"; import "keywords/in/package.proto"; message M {'
    + each("optional .outer.{k}.Inner.F f{n} = {n};")
    + "optional .from.class.None.E packaged = 99; }",
    **{
        f"public_{name}": f'import public "{name}.proto";'
        for name in ("outer", "enums", "values", "extensions")
    },
    "selves": 'message M { optional int32 self = 1; optional int32 self_ = 2 [json_name = "2"]; }',
}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keywords")
    files = {f"{name}.proto": f"package {name}; {body}" for name, body in BODIES.items()}
    files["keywords/in/package.proto"] = "package from.class; message None { enum E { Z = 0; } }"
    files = {name: f'syntax = "proto2"; {text}' for name, text in files.items()}
    out = new_package(folder)
    assert generate(write_files(folder / "proto", files), out) == 0
    return out


@pytest.mark.parametrize("place", BODIES)
def test_the_stub_is_python(package, place):
    stub = package / f"{place}_pb2.pyi"
    compile(ast.parse(stub.read_bytes()), stub, "exec")


def test_the_classes_work(package):
    with importable(package) as load:
        cls = load("outer").from_
    message = cls(e=cls.E.Z, m={"key": cls.E.Z})
    assert cls.from_pb(message.to_pb()) == message != cls()


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_type_checkers_read_the_stubs(package, checker):
    program = f"from {package.name}.users import M\nname: str = M().to_pb().packaged\n"
    write_files(package.parent, {"program.py": program})
    stubs = [path.relative_to(package.parent) for path in package.rglob("*.pyi")]
    errors = checker(package.parent, "program.py", *stubs)
    assert [(file, line) for file, line, _ in errors] == [("program.py", 2)]
