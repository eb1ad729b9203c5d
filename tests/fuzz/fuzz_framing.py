"""Fuzzes the framing code against upb, for ten minutes unless told otherwise.

Arguments go to libFuzzer: `make fuzz ARGS=-max_total_time=60`. Findings are written to
build/fuzz, and `make fuzz ARGS=build/fuzz/crash-...` runs one again.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import atheris

TESTS = Path(__file__).parent.parent
OUTPUT = TESTS.parent / "build" / "fuzz"
SEEDS = 400
REPORT_EVERY = 10_000


def generate_test_schemas():
    from typedpb_codegen.cli import main as typedpb

    schemas = [f"kinds/{name}.proto" for name in ("proto2", "proto3", "edition2023")]
    out = OUTPUT / "typed"
    if typedpb(["generate", f"-I{TESTS / 'schemas'}", f"--out={out}", *schemas]):
        sys.exit("the test schemas could not be generated")
    sys.path[:0] = [str(OUTPUT), str(TESTS)]


def main():
    watched = ("_wire", "_store.parsing", "_store.writing", "_formats.streams")
    with atheris.instrument_imports(include=[f"typedpb.{name}" for name in watched]):
        import typedpb  # noqa: F401
    generate_test_schemas()
    import wire_cases

    corpus = OUTPUT / "corpus"
    corpus.mkdir(exist_ok=True)
    for seed in range(SEEDS):
        (corpus / f"seed-{seed}").write_bytes(wire_cases.generate(random.Random(seed)))
    outcomes = Counter()

    def mutate(case, max_size, seed):
        def scramble(data):
            return atheris.Mutate(data, len(data) + 8)

        rng = random.Random(seed)
        if len(case) < 2 or rng.random() < 0.2:
            return wire_cases.generate(rng)[:max_size]
        return wire_cases.mutate(rng, case, scramble)[:max_size]

    def test(case):
        if len(case) >= 2:
            outcomes[wire_cases.check(case, file)] += 1
            if (total := outcomes.total()) % REPORT_EVERY == 0:
                shares = ", ".join(f"{n / total:.1%} {name}" for name, n in outcomes.items())
                print(f"{total:,} inputs: {shares}", file=sys.stderr)

    arguments = [
        "-max_total_time=600",
        "-max_len=4096",
        "-timeout=20",
        "-print_final_stats=1",
        f"-artifact_prefix={OUTPUT}/",
        *sys.argv[1:],
    ]
    if all(argument.startswith("-") for argument in arguments):
        arguments.append(str(corpus))
    with tempfile.TemporaryFile() as file:
        atheris.Setup([sys.argv[0], *arguments], test, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
