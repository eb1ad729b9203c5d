"""import-linter holds the layers. These hold what it cannot see."""

import ast

import pytest

from support import ROOT

OWNERS = {
    "typedpb/_store/": {"_edits", "_source", "_wire"},
    "typedpb/_store/lists.py": {"_runs", "_ends"},
    "typedpb/payload.py": {"_buffer"},
}


@pytest.mark.parametrize("owner", OWNERS)
def test_only_its_owner_touches_a_state(owner):
    users = {
        path.relative_to(ROOT / "runtime").as_posix()
        for path in (ROOT / "runtime" / "typedpb").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in OWNERS[owner]
    }
    assert users and {user for user in users if not user.startswith(owner)} == set()
