"""The shapes that onnxruntime really gives, and whether inferred ones are true of them."""

import faulthandler
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

import onnxruntime


def session_as_written(model):
    """A session that runs each node of the model, given as bytes or a path, with no rewriting."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _results(model, feed):
    # Ends this process if onnxruntime hangs.
    faulthandler.dump_traceback_later(10, exit=True)
    try:
        results = session_as_written(model).run(None, feed)
    except Exception as error:
        return str(error)
    finally:
        faulthandler.cancel_dump_traceback_later()
    return [(each.dtype, each.shape) if hasattr(each, "shape") else None for each in results]


class Runtime:
    """onnxruntime in another process, since some nonsense makes it crash or hang."""

    def __enter__(self):
        self._pool = ProcessPoolExecutor(1, get_context("spawn"))
        return self

    def __exit__(self, *error):
        self._pool.shutdown()

    def run(self, model, feed):
        """Each output's dtype and shape, or None if it is no tensor. A failure is its text."""
        try:
            return self._pool.submit(_results, model.SerializeToString(), feed).result()
        except BrokenProcessPool:
            self.__exit__()
            self.__enter__()
            return "crashed"


def evaluated(dims, sizes):
    """`dims` with numbers for its symbols."""
    names = {"__builtins__": {}, "min": min, "max": max, **sizes}
    return tuple(eval(each, names) if isinstance(each, str) else each for each in dims)


def is_true(dims, sizes, shape):
    if dims is None:
        return True
    known = evaluated(dims, sizes)
    return len(known) == len(shape) and all(
        size in (None, real) for size, real in zip(known, shape, strict=True)
    )
