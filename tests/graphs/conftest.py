import pytest

from graph_tools import TEXT, parse


@pytest.fixture
def graph():
    return parse(TEXT)
