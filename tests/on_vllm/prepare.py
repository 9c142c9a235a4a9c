"""Make what the vLLM tests read. It runs in the converter's environment, which vLLM cannot share."""

import json
import sys
from pathlib import Path

import huggingface_hub

import pagecast
from pagecast.converter.patches import hide_broken_torchvision

hide_broken_torchvision()  # before transformers is imported

from scripts.census.checkpoints import write_checkpoint  # noqa: E402
from scripts.census.configs import shrunk_config  # noqa: E402
from tests.checkpoints import HYBRIDS, SMOL, source_greedy, write_tiny_checkpoint  # noqa: E402
from tests.stepping import random_tokens  # noqa: E402
from tests.vision_models import write_vision_checkpoint  # noqa: E402

folder = Path(sys.argv[1])
for weights in ("fp16", "int8"):
    pagecast.convert(SMOL, folder / weights, weights=weights, check=False, force=True)
smol = huggingface_hub.snapshot_download(
    SMOL, allow_patterns=["*.json", "*.safetensors"], ignore_patterns="*/*"
)
gemma = write_tiny_checkpoint("gemma3_text", folder / "gemma", vocab_size=380)
cases = {}
for name, source in (("smol", smol), ("gemma", str(gemma))):
    prompts = [random_tokens(length, seed=length) for length in (1, 30, 70)]
    cases[name] = source, prompts, [source_greedy(source, prompt, 24) for prompt in prompts]
for name in ("gemma2", "gemma4_text", "gpt_oss", "ministral3", "qwen3_moe", *HYBRIDS):
    tiny = write_tiny_checkpoint(name, folder / f"{name}.source")
    pagecast.convert(tiny, folder / name, weights="fp16", check=False, force=True)
for name in ("glm4_moe_lite", "llama4_text"):
    tiny = write_checkpoint(shrunk_config(name), folder / f"{name}.source")
    pagecast.convert(tiny, folder / name, weights="fp16", check=False, force=True)
for name in ("gemma3", "gemma4", "idefics3", "mistral3", "qwen3_vl"):
    tiny = write_vision_checkpoint(name, folder / f"{name}.vision.source")
    pagecast.convert(tiny, folder / f"{name}.vision", weights="fp16", check=False, force=True)
(folder / "eager.json").write_text(json.dumps(cases))
