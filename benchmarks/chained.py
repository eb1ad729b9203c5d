"""Edit a model over and over, and compare memory and speed at the start and at the end."""

import sys
import time
from statistics import median

import memory
import report
from onnx_typed import ModelProto, load

EDITS = 100_000
NAME = f"{EDITS:,} chained edits"
READS = 25


class Chain:
    """Renames the nodes in turn, each time in the result of the last edit."""

    def __init__(self, model: ModelProto) -> None:
        self.model = model
        self.names = [node.name for node in model.graph.node]
        self.edits = 0

    def edit(self) -> None:
        index = self.edits % len(self.names)
        name = self.names[index] = f"node_{self.edits:06}"
        self.model = self.model.update(lambda m: m.graph.node[index].name.set(name))
        self.edits += 1

    def read(self) -> float:
        """Seconds to read every name. An edit comes first, so that it is a first read."""
        self.edit()
        start = time.perf_counter()
        names = [node.name for node in self.model.graph.node]
        seconds = time.perf_counter() - start
        if names != self.names:
            raise AssertionError("the model lost an edit")
        return seconds

    def figures(self) -> tuple[float, float, float]:
        """Seconds an edit over one round of the nodes, then seconds a read, then bytes in use."""
        start = time.perf_counter()
        for _ in self.names:
            self.edit()
        edit = (time.perf_counter() - start) / len(self.names)
        return edit, median(self.read() for _ in range(READS)), memory.baseline()


def main(path: str) -> None:
    chain = Chain(load(path))
    first = chain.figures()
    while chain.edits < EDITS:
        chain.edit()
    last = chain.figures()

    kinds = [
        ("One edit", report.duration, report.GROWTH_LIMIT),
        ("Read every node's name", report.duration, report.GROWTH_LIMIT),
        ("Resident memory", report.megabytes, 1.1),
    ]
    lines = [
        [name, show(a), show(b), f"{b / a:.2f}", str(limit), report.verdict(b <= a * limit)]
        for (name, show, limit), a, b in zip(kinds, first, last, strict=True)
    ]
    print(report.table([NAME, "At the start", "At the end", "Ratio", "Limit", "Met"], lines))


if __name__ == "__main__":
    main(sys.argv[1])
