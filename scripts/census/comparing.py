"""Comparing an artifact with untouched transformers: chunked, batched, and again from the prefix cache."""

import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

import pagecast
from pagecast.converter.patches import breaking_ties_by_position
from pagecast.manifests.artifact import read_manifest

_PROMPT_TOKENS, _STEP_TOKENS, _NEW_TOKENS = (3, 45, 70, 150), 37, 12
"""The longer prompts pass every window, chunk and indexer's budget of a shrunk config."""
_ALTERNATIVES = 5
"""The likeliest token alone says little where its probability is near 1."""
MAX_EXACT_ERROR, MAX_DEFAULT_ERROR = 2e-3, 0.05


@dataclass(frozen=True)
class Comparison:
    exact_error: float
    """The largest error of a likely token's logprob, in nats, with f32 activations and an f32 cache."""
    default_error: float
    """The median error with the default int8 ones, whose rounding can send a token to another expert."""
    reused_tokens: int

    @property
    def matches(self) -> bool:
        is_close = self.exact_error <= MAX_EXACT_ERROR and self.default_error <= MAX_DEFAULT_ERROR
        return is_close and self.reused_tokens > 0


def load_oracle(source: Path) -> Any:
    options = {"attn_implementation": "eager", "experts_implementation": "eager"}
    return transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32, **options)


def compare(oracle: Any, artifact: Path, **options: Any) -> Comparison:
    """Both runs are on the native kernels. `options` are the engine's."""
    exact, reused = _errors(oracle, artifact, precision="exact", **options)
    default, _ = _errors(oracle, artifact, **options)
    return Comparison(float(np.max(exact)), float(np.median(default)), reused)


def _errors(oracle: Any, artifact: Path, **options: Any) -> tuple[list[float], int]:
    count = read_manifest(artifact).tokens.count
    prompts = [random.Random(length).choices(range(count), k=length) for length in _PROMPT_TOKENS]
    prompts[-1][100] = 2  # the end of a text, past which n-grams do not look
    settings: dict[str, Any] = {
        "max_tokens": _NEW_TOKENS,
        "temperature": 0,
        "ignore_eos": True,
        "logprobs": _ALTERNATIVES,
    }
    with pagecast.load(
        artifact, kernels="native", max_batch_tokens=_STEP_TOKENS, kv_cache_gib=0.5, **options
    ) as llm:
        results = llm.generate(prompts, **settings)
        results += llm.generate([prompts[-1] + results[-1].token_ids + [5, 6]], **settings)
    errors: list[float] = []
    for result in results:
        with torch.no_grad(), breaking_ties_by_position(oracle):
            tokens = torch.tensor([result.prompt_token_ids + result.token_ids[:-1]])
            logits = oracle(tokens, use_cache=False).logits[0, -_NEW_TOKENS:]
        for expected, found in zip(logits.log_softmax(-1), result.logprobs or (), strict=True):
            errors += (abs(float(expected[token]) - logprob) for token, logprob in found.top.items())
    return errors, results[-1].cached_tokens
