"""Models exported from PyTorch, with every size dynamic that the model allows."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor, nn

SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"

BATCH = {0: "batch"}
TEXT = {0: "batch", 1: "sequence"}
IMAGES = {0: "batch", 2: "height", 3: "width"}


@dataclass(frozen=True)
class Input:
    example: Tensor
    """No dynamic size of it is 0 or 1, or equal to another: the exporter would assume so."""
    axes: dict[int, str]


@dataclass(frozen=True)
class Network:
    module: nn.Module
    """It takes the inputs in order, and returns the outputs in order."""
    inputs: dict[str, Input]
    outputs: dict[str, dict[int, str]]
    """Each output's dynamic axes, which the TorchScript exporter has to be told."""

    def export(self, target: Path, **options: Any) -> None:
        torch.onnx.export(
            self.module.eval(),
            tuple(value.example for value in self.inputs.values()),
            target,
            input_names=list(self.inputs),
            output_names=list(self.outputs),
            **options,
        )


def with_dynamo(load: Callable[[], Network], target: Path, *, optimize: bool = True) -> None:
    network = load()
    axes = tuple(value.axes for value in network.inputs.values())
    # The shapes are nested because each module's `forward` has one parameter, `*inputs`.
    network.export(target, dynamo=True, dynamic_shapes=(axes,), optimize=optimize)


def with_torchscript(load: Callable[[], Network], target: Path) -> None:
    network = load()
    axes = {name: value.axes for name, value in network.inputs.items()} | network.outputs
    network.export(target, dynamo=False, dynamic_axes=axes, opset_version=17)


class _ByPosition(nn.Module):
    """A transformers model, with tuples in place of its keywords and its record of results."""

    def __init__(self, model: nn.Module, inputs: list[str], outputs: list[str]) -> None:
        super().__init__()
        self.model = model
        self.inputs = inputs
        self.outputs = outputs

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        results = self.model(**dict(zip(self.inputs, inputs, strict=True)))
        return tuple(results[name] for name in self.outputs)


class _WithCache(nn.Module):
    """A decoder that takes and returns each layer's keys and values as tensors."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        tokens, mask, *past = inputs
        cache = transformers.DynamicCache(zip(past[::2], past[1::2], strict=True))
        results = self.model(input_ids=tokens, attention_mask=mask, past_key_values=cache)
        layers = results.past_key_values.layers
        present = (part for layer in layers for part in (layer.keys, layer.values))
        return results.logits, *present


class _Tagger(nn.Module):
    """A bidirectional LSTM of two layers, which labels each token."""

    def __init__(self) -> None:
        super().__init__()
        self.embed = nn.Embedding(1000, 48)
        self.lstm = nn.LSTM(48, 64, num_layers=2, bidirectional=True, batch_first=True)
        self.label = nn.Linear(128, 10)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        [tokens] = inputs
        states, (last, _) = self.lstm(self.embed(tokens))
        return self.label(states).log_softmax(-1), last


def _network(
    model: nn.Module, inputs: dict[str, Input], outputs: dict[str, dict[int, str]]
) -> Network:
    return Network(_ByPosition(model, list(inputs), list(outputs)), inputs, outputs)


def _tokens(length: int, axis: str = "sequence") -> Input:
    return Input(torch.ones(2, length, dtype=torch.int64), {0: "batch", 1: axis})


def _decoder(repository: str, heads: int) -> Network:
    model = transformers.AutoModelForCausalLM.from_pretrained(
        repository, dtype=torch.float32, attn_implementation="eager"
    )
    inputs = {"input_ids": _tokens(5), "attention_mask": _tokens(9, "total_sequence")}
    outputs = {"logits": TEXT}
    for layer in range(model.config.num_hidden_layers):
        for part in "key", "value":
            past = Input(torch.zeros(2, heads, 4, 64), {0: "batch", 2: "past_sequence"})
            inputs[f"past_key_values.{layer}.{part}"] = past
            outputs[f"present.{layer}.{part}"] = {0: "batch", 2: "total_sequence"}
    return Network(_WithCache(model), inputs, outputs)


def smollm() -> Network:
    return _decoder(SMOLLM, heads=3)


def distilgpt2() -> Network:
    return _decoder("distilbert/distilgpt2", heads=12)


def t5() -> Network:
    # With its default attention, the dynamo exporter fails on a view.
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(
        "google-t5/t5-small", use_cache=False, attn_implementation="eager"
    )
    inputs = {
        "input_ids": _tokens(9),
        "attention_mask": _tokens(9),
        "decoder_input_ids": _tokens(5, "target_sequence"),
    }
    return _network(model, inputs, {"logits": {0: "batch", 1: "target_sequence"}})


def resnet() -> Network:
    model = transformers.AutoModelForImageClassification.from_pretrained("microsoft/resnet-50")
    inputs = {"pixel_values": Input(torch.zeros(2, 3, 224, 192), IMAGES)}
    return _network(model, inputs, {"logits": BATCH})


def dinov2() -> Network:
    model = transformers.AutoModel.from_pretrained("facebook/dinov2-small")
    inputs = {"pixel_values": Input(torch.zeros(2, 3, 224, 196), IMAGES)}
    outputs = {"last_hidden_state": {0: "batch", 1: "patches"}, "pooler_output": BATCH}
    return _network(model, inputs, outputs)


def whisper_encoder() -> Network:
    model = transformers.AutoModel.from_pretrained("openai/whisper-tiny").encoder
    inputs = {"input_features": Input(torch.zeros(2, 80, 3000), BATCH)}
    return _network(model, inputs, {"last_hidden_state": BATCH})


def lstm() -> Network:
    with torch.random.fork_rng():
        torch.manual_seed(0)
        tagger = _Tagger()
    return Network(tagger, {"input_ids": _tokens(9)}, {"labels": TEXT, "state": {1: "batch"}})
