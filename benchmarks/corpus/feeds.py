"""Valid inputs for each kind of model, at two or three sizes.

In at least one feed the dynamic sizes all differ, so that a mix-up of two axes shows.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Feed: TypeAlias = dict[str, NDArray[Any]]

TEXT_SIZES = [(1, 1), (2, 7), (3, 19)]
"""Batch size and sequence length."""


def _floats(rng: Generator, *shape: int) -> NDArray[np.float32]:
    return rng.uniform(-1, 1, shape).astype(np.float32)


def _tokens(rng: Generator, *shape: int, vocabulary: int = 30_000) -> NDArray[np.int64]:
    return rng.integers(1, vocabulary, shape, np.int64)


def _mask(batch: int, length: int) -> NDArray[np.int64]:
    """An attention mask in which each row has one more token of padding than the last."""
    return (np.arange(length) < length - np.arange(batch)[:, None]).astype(np.int64)


def text(rng: Generator) -> Iterator[Feed]:
    for size in TEXT_SIZES:
        yield {"input_ids": _tokens(rng, *size), "attention_mask": _mask(*size)}


def text_with_segments(rng: Generator) -> Iterator[Feed]:
    for feed in text(rng):
        yield {**feed, "token_type_ids": np.zeros_like(feed["input_ids"])}


def text_to_text(rng: Generator) -> Iterator[Feed]:
    for feed, length in zip(text(rng), [1, 4, 5], strict=True):
        yield {**feed, "decoder_input_ids": _tokens(rng, len(feed["input_ids"]), length)}


def _decoder(rng: Generator, layers: int, heads: int) -> Iterator[Feed]:
    """A prompt with an empty cache, then one token and several tokens with a filled one."""
    for batch, length, past in [(2, 7, 0), (4, 1, 5), (1, 6, 11)]:
        cache = {
            f"past_key_values.{layer}.{part}": _floats(rng, batch, heads, past, 64)
            for layer in range(layers)
            for part in ("key", "value")
        }
        yield {
            "input_ids": _tokens(rng, batch, length),
            "attention_mask": np.ones((batch, past + length), np.int64),
            **cache,
        }


def smollm(rng: Generator) -> Iterator[Feed]:
    return _decoder(rng, layers=30, heads=3)


def distilgpt2(rng: Generator) -> Iterator[Feed]:
    return _decoder(rng, layers=6, heads=12)


def images(rng: Generator) -> Iterator[Feed]:
    for batch, height, width in [(1, 224, 224), (2, 97, 130), (4, 45, 31)]:
        yield {"pixel_values": _floats(rng, batch, 3, height, width)}


def spectrograms(rng: Generator) -> Iterator[Feed]:
    for batch in 1, 2:
        yield {"input_features": _floats(rng, batch, 80, 3000)}


def sequences(rng: Generator) -> Iterator[Feed]:
    for size in TEXT_SIZES:
        yield {"input_ids": _tokens(rng, *size, vocabulary=1000)}


def kokoro(rng: Generator) -> Iterator[Feed]:
    for length in 5, 12:
        yield {
            "input_ids": _tokens(rng, 1, length, vocabulary=178),
            "style": _floats(rng, 1, 256) / 10,
            "speed": np.ones(1, np.float32),
        }


def piper(rng: Generator) -> Iterator[Feed]:
    for batch, length in [(1, 3), (1, 17), (2, 9)]:
        yield {
            "input": _tokens(rng, batch, length, vocabulary=130),
            "input_lengths": np.full(batch, length, np.int64),
            # The first and last scale the model's own noise. At 0, every run gives the same result.
            "scales": np.array([0, 1, 0], np.float32),
        }


def _silero(rng: Generator, batch: int, samples: int, rate: int) -> Feed:
    return {
        "input": _floats(rng, batch, samples),
        "state": _floats(rng, 2, batch, 128),
        "sr": np.array(rate, np.int64),
    }


def silero_16k(rng: Generator) -> Iterator[Feed]:
    yield _silero(rng, batch=1, samples=576, rate=16_000)
    yield _silero(rng, batch=3, samples=512, rate=16_000)


def silero(rng: Generator) -> Iterator[Feed]:
    """Both sample rates, since each has a branch of its own."""
    yield from silero_16k(rng)
    yield _silero(rng, batch=5, samples=288, rate=8_000)


def magika(rng: Generator) -> Iterator[Feed]:
    for batch in 1, 3:
        yield {"bytes": rng.integers(0, 257, (batch, 2048), np.int32)}


def basic_pitch(rng: Generator) -> Iterator[Feed]:
    for batch in 1, 3:
        yield {"serving_default_input_2:0": _floats(rng, batch, 43_844, 1)}


def pages(rng: Generator) -> Iterator[Feed]:
    """The text detector needs a height and a width that 32 divides."""
    for batch, height, width in [(1, 32, 32), (2, 96, 160), (1, 224, 128)]:
        yield {"x": _floats(rng, batch, 3, height, width)}


def text_lines(rng: Generator) -> Iterator[Feed]:
    for batch, width in [(1, 320), (2, 101), (4, 57)]:
        yield {"x": _floats(rng, batch, 3, 48, width)}
