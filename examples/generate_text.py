"""Ask SmolLM2, as build_language_model.py writes it: python generate_text.py MODEL QUESTION"""

import sys

import numpy as np
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

MOST_TOKENS = 60

tokenizer = Tokenizer.from_file(
    hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", "tokenizer.json")
)
session = InferenceSession(sys.argv[1])
cache = {
    each.name: np.zeros([1, each.shape[1], 0, each.shape[3]], np.float32)
    for each in session.get_inputs()[2:]
}

prompt = tokenizer.encode(f"<|im_start|>user\n{sys.argv[2]}<|im_end|>\n<|im_start|>assistant\n").ids
answer: list[int] = []
while len(answer) < MOST_TOKENS and tokenizer.token_to_id("<|im_end|>") not in answer:
    # The cache stands for all the tokens that the model has seen.
    unseen = np.array([answer[-1:] or prompt], np.int64)
    mask = np.ones([1, len(prompt) + len(answer)], np.int64)
    logits, *present = session.run(None, {"input_ids": unseen, "attention_mask": mask, **cache})
    cache = dict(zip(cache, present, strict=True))
    answer.append(int(logits[0, -1].argmax()))
print(tokenizer.decode(answer))
