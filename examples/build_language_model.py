"""Build SmolLM2 from its safetensors file: python build_language_model.py OUTPUT

Each weight is read only while it is saved. generate_text.py runs the result.
"""

import json
import sys
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (It gives NumPy the file's bfloat16.)
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open

from onnx_typed import Const, Graph, Input, Value, contrib, op, save, scope

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHECKPOINT = hf_hub_download(REPOSITORY, "model.safetensors")
CONFIG = json.loads(Path(hf_hub_download(REPOSITORY, "config.json")).read_text())
HEADS, CACHE_HEADS = CONFIG["num_attention_heads"], CONFIG["num_key_value_heads"]
HEAD_SIZE = CONFIG["hidden_size"] // HEADS

with safe_open(CHECKPOINT, "numpy") as file:
    SHAPES = {key: file.get_slice(key).get_shape() for key in file.offset_keys()}


def weight(name: str, *, transposed: bool = False) -> Const:
    key = f"model.{name}.weight"

    def read() -> NDArray[Any]:
        # A file that stayed open would keep in memory all that had been read from it.
        with safe_open(CHECKPOINT, "numpy") as file:
            values = file.get_tensor(key)
        return np.asarray(values.T if transposed else values, np.float32, order="C")

    return Const.lazy(read, np.float32, SHAPES[key][::-1] if transposed else SHAPES[key], key)


def linear(x: Value, name: str) -> Value:
    with scope(name.rpartition(".")[2]):
        return x @ weight(name, transposed=True)


def norm(x: Value, name: str) -> Value:
    return contrib.SimplifiedLayerNormalization(x, weight(name), epsilon=CONFIG["rms_norm_eps"])


tokens = Input("input_ids", np.int64, ["batch", "new"])
mask = Input("attention_mask", np.int64, ["batch", "total"])
last_positions = op.Cast(op.ReduceSum(mask, axes=[1], keepdims=False) - 1, to=np.int32)
total_length = op.Cast(op.Gather(op.Shape(mask), 1), to=np.int32)

frequencies = CONFIG["rope_theta"] ** -(np.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)
angles = np.outer(np.arange(CONFIG["max_position_embeddings"]), frequencies)
cos = Const(np.cos(angles).astype(np.float32), "cos")
sin = Const(np.sin(angles).astype(np.float32), "sin")


def attention(x: Value, layer: int) -> tuple[Value, ...]:
    """The result, and the cache's keys and values with the new tokens in them."""
    name, shape = f"layers.{layer}.self_attn", ("batch", CACHE_HEADS, "past", HEAD_SIZE)
    attended, *cache = contrib.GroupQueryAttention(
        linear(x, f"{name}.q_proj"),
        linear(x, f"{name}.k_proj"),
        linear(x, f"{name}.v_proj"),
        past_key=Input(f"past_key_values.{layer}.key", np.float32, shape),
        past_value=Input(f"past_key_values.{layer}.value", np.float32, shape),
        seqlens_k=last_positions,
        total_sequence_length=total_length,
        cos_cache=cos,
        sin_cache=sin,
        num_heads=HEADS,
        kv_num_heads=CACHE_HEADS,
        do_rotary=1,
        outputs=3,
    ).outputs
    return linear(attended, f"{name}.o_proj"), *cache


def feed_forward(x: Value, name: str) -> Value:
    gate = linear(x, f"{name}.gate_proj")
    return linear(gate * op.Sigmoid(gate) * linear(x, f"{name}.up_proj"), f"{name}.down_proj")


embeddings = weight("embed_tokens")
hidden: Value = op.Gather(embeddings, tokens)
present: dict[str, Value] = {}
for layer in range(CONFIG["num_hidden_layers"]):
    with scope(name := f"layers.{layer}"):
        attended, keys, values = attention(norm(hidden, f"{name}.input_layernorm"), layer)
        present |= {f"present.{layer}.key": keys, f"present.{layer}.value": values}
        hidden += attended
        hidden += feed_forward(norm(hidden, f"{name}.post_attention_layernorm"), f"{name}.mlp")

logits = norm(hidden, "norm") @ op.Transpose(embeddings)
save(Graph.build({"logits": logits, **present}).model, sys.argv[1], external_data=True)
