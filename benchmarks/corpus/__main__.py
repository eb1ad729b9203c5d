"""Write the corpus to FOLDER/NAME.onnx, skipping the models that are already there."""

import argparse
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import onnxruntime

from corpus.catalog import MODELS
from corpus.recipes import DERIVED, ORIGINALS


def make(name: str, folder: Path) -> Path:
    path = folder / f"{name}.onnx"
    if path.exists():
        return path
    if name in DERIVED:
        source, convert = DERIVED[name]
        write = partial(convert, make(source, folder))
    else:
        write = partial(ORIGINALS[name])

    print(f"Making {name}", flush=True)
    with TemporaryDirectory(dir=folder, prefix=".") as scratch:
        draft = Path(scratch, path.name)
        write(draft)
        run_feeds(name, draft)
        # The model moves last, so that one that is there is whole.
        for side_file in draft.parent.glob(f"{path.name}.data"):
            side_file.replace(folder / side_file.name)
        draft.replace(path)
    return path


def run_feeds(name: str, path: Path) -> None:
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    for feed in MODELS[name].feeds():
        session.run(None, feed)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m corpus", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"by default, all of: {', '.join(MODELS)}"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in MODELS]:
        parser.error(f"no model is called {', '.join(unknown)}; --help lists them")

    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or MODELS:
        make(name, arguments.folder)


if __name__ == "__main__":
    main()
