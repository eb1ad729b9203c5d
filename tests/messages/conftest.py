import os

import pytest

from random_messages import lower_thresholds


@pytest.fixture(params=["default", "lowered"])
def thresholds(request, monkeypatch):
    if request.param == "lowered":
        lower_thresholds(monkeypatch)


@pytest.fixture
def seeds():
    """`seeds(n)` gives n seeds, times SEED_FACTOR, printing each for the report of a failure."""

    def each(count):
        for seed in range(count * int(os.environ.get("SEED_FACTOR", "1"))):
            print("seed", seed)
            yield seed

    return each
