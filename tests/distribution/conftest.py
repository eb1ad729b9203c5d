"""The wheel, and environments that hold it and only what it requires."""

import sys
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest

from support import ROOT
from toolchain import run


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source distribution, as a release is."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def install(tmp_path_factory):
    """Installs a requirement in a new environment, with no network, and gives its Python."""

    def install(requirement, *others):
        folder = tmp_path_factory.mktemp("environment")
        venv.create(folder, symlinks=True)
        python = folder / "bin" / "python"
        site = next(folder.glob("lib/*/site-packages"))
        options = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
        pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "install"]
        run(*pip, *options, "--target", site, requirement)
        for dependency in map(distribution, ("protobuf", "numpy", "ml_dtypes", *others)):
            # Other distributions share the folder `google`.
            parts = [file.parts for file in dependency.files if file.parts[0] != ".."]
            for top in {Path(*p[: 2 if p[0] == "google" else 1]) for p in parts}:
                (site / top).parent.mkdir(exist_ok=True)
                (site / top).symlink_to(dependency.locate_file(top))
        return python

    return install


@pytest.fixture(scope="session")
def python(install, wheel):
    return install(wheel)
