"""Real models from several exporters, on which shapes, operators and passes are measured.

`python -m corpus FOLDER` makes them, with the tools in requirements/corpus.txt. Importing this
package needs only NumPy:

    for name, model in corpus.MODELS.items():
        session = onnxruntime.InferenceSession(f"{folder}/{name}.onnx")
        for feed in model.feeds():
            session.run(None, feed)
"""

from corpus.catalog import MODELS, Model
from corpus.feeds import Feed

__all__ = ["MODELS", "Feed", "Model"]
