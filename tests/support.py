"""Paths and inputs that several test files use."""

import itertools
import sys
import tracemalloc
import warnings
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SCHEMAS = ROOT / "tests" / "schemas"


def download(repository, name):
    """A file from Hugging Face, by way of its cache. Skips the test when offline."""
    from huggingface_hub import errors, hf_hub_download

    try:
        return Path(hf_hub_download(repository, name))
    except (errors.LocalEntryNotFoundError, errors.HfHubHTTPError) as error:
        pytest.skip(f"cannot download {repository}/{name}: {type(error).__name__}")


@cache
def onnx_node_cases():
    """The operator test cases of the onnx package."""
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return collect_testcases(None)


def calls_made(work):
    """How many functions, of Python or C, `work` calls: a measure of work that is not a time."""
    count = itertools.count()
    sys.setprofile(lambda frame, event, argument: event in ("call", "c_call") and next(count))
    try:
        work()
    finally:
        sys.setprofile(None)
    return next(count)


def peak_memory(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
