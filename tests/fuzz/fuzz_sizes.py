"""Fuzzes the reading of declared sizes, for ten minutes unless told otherwise.

An input that takes over two seconds, or the process past 512 MB, is a finding. Arguments go to
libFuzzer: `python tests/fuzz/fuzz_sizes.py -max_total_time=60`. Findings are written to build/fuzz.
"""

import random
import sys
from pathlib import Path

import atheris

TESTS = Path(__file__).parent.parent
OUTPUT = TESTS.parent / "build" / "fuzz"
SEEDS = 400


def main():
    sys.path.insert(0, str(TESTS))
    with atheris.instrument_imports(include=["onnx_typed._shapes"]):
        import declared_sizes

    corpus = OUTPUT / "sizes"
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in range(SEEDS):
        text = declared_sizes.generate(random.Random(seed))
        (corpus / f"seed-{seed}").write_bytes(text.encode(errors="surrogateescape"))

    def test(case):
        declared_sizes.check(case.decode(errors="surrogateescape"))

    arguments = [
        "-max_total_time=600",
        "-max_len=10000",
        "-timeout=2",
        "-rss_limit_mb=512",
        "-print_final_stats=1",
        f"-artifact_prefix={OUTPUT}/",
        *sys.argv[1:],
    ]
    if all(argument.startswith("-") for argument in arguments):
        arguments.append(str(corpus))
    atheris.Setup([sys.argv[0], *arguments], test)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
