"""What an artifact gives for fixed inputs, on whichever machine runs this. It imports no torch."""

import numpy as np
from PIL import Image

import pagecast
from pagecast.manifests.artifact import read_manifest
from tests.stepping import artifact_logprobs, random_tokens

PRECISIONS = ["exact", "auto"]
_TEXTS = ["Hello there, how are you doing today?", "It rains. " * 9]
_FIRST_TOKEN = {"temperature": 0, "max_tokens": 1, "ignore_eos": True, "logprobs": 20}


def outputs(case, precision):
    """`case` is a folder with an artifact, and perhaps an adapter. A decoder's last step is one token."""
    artifact, options = case / "artifact", {"precision": precision}
    manifest = read_manifest(artifact)
    if (case / "adapter").exists():
        options["adapters"] = {"a": case / "adapter"}
    elif not manifest.encoder and not manifest.vision:
        return artifact_logprobs(artifact, random_tokens(71, below=256), chunk=35, **options)
    with pagecast.load(artifact, **options) as llm:
        if manifest.encoder:
            return llm.embed(_TEXTS) if manifest.task == "embed" else llm.rerank("Hello", _TEXTS)
        if manifest.vision:
            image = Image.fromarray(np.random.default_rng(0).integers(0, 256, (41, 67, 3), np.uint8))
            parts = [{"type": "image", "image": image}, {"type": "text", "text": _TEXTS[0]}]
            result = llm.chat([{"role": "user", "content": parts}], **_FIRST_TOKEN)
        else:
            (result,) = llm.generate(_TEXTS[1:], adapter="a", **_FIRST_TOKEN)
        return np.array([*result.logprobs[0].top.values()])
