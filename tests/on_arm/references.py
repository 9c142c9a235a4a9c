"""Convert the models that these tests run into the folder that is given, and record x86's results.

The other tests hold x86 to transformers. Artifacts that the folder already has are kept.
"""

import shutil
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import transformers

import pagecast
from pagecast.converter.evaluate.corpus import built_in
from scripts.census.checkpoints import write_checkpoint
from scripts.census.configs import shrunk_config
from tests import encoders, vision_models
from tests.adapters import write_adapter
from tests.checkpoints import ARCHITECTURES, SMOL, source_logprobs, write_tiny_checkpoint
from tests.on_arm.outputs import PRECISIONS, outputs
from tests.stepping import artifact_logprobs, mean_kl

_MECHANISMS = "deepseek_v2", "glm4_moe_lite", "nemotron_h", "falcon_h1", "olmo_hybrid", "llama4_text", "mamba"
_WRITERS = {
    **{name: partial(write_tiny_checkpoint, name) for name in ARCHITECTURES},
    **{name: lambda folder, name=name: write_checkpoint(shrunk_config(name), folder) for name in _MECHANISMS},
    **{
        f"vision-{name}": partial(vision_models.write_vision_checkpoint, name)
        for name in vision_models.FAMILIES
    },
    "embedder": encoders.write_embedder,
    "reranker": encoders.write_reranker,
    "adapted": partial(write_tiny_checkpoint, "llama"),
}
_ALSO_IN_FP16 = (
    "llama",
    "bloom",
    "qwen3_moe",
    "gpt_oss",
    "qwen3_next",
    "granitemoehybrid",
    "mamba",
    "embedder",
)
_REAL = {"int8": {}, "mix": {"max_mb": 80}}


def record_tiny(folder):
    for name, weights in [
        *((name, "int8") for name in _WRITERS),
        *((name, "fp16") for name in _ALSO_IN_FP16),
    ]:
        if (case := folder / f"{name}-{weights}").exists():
            continue
        with TemporaryDirectory() as scratch:
            _WRITERS[name](source := Path(scratch, name))
            pagecast.convert(source, Path(scratch, "case/artifact"), weights=weights, check=False)
            if name == "adapted":
                write_adapter(source, Path(scratch, "case/adapter"))
            shutil.move(Path(scratch, "case"), case)
    for sample in (Path(__file__).parents[1] / "formats").iterdir():
        shutil.copytree(sample, folder / f"format-{sample.name}/artifact", dirs_exist_ok=True)
    for case in folder.iterdir():
        np.savez(case / "x86.npz", **{precision: outputs(case, precision) for precision in PRECISIONS})


def record_real(folder):
    text = "\n\n".join(built_in("evaluation.txt").documents.values())
    tokens = transformers.AutoTokenizer.from_pretrained(SMOL).encode(text)[:1024]
    source, x86_kls = source_logprobs(SMOL, tokens), {}
    for name, recipe in _REAL.items():
        if not (folder / name).exists():
            pagecast.convert(SMOL, folder / name, **recipe)
        x86_kls[name] = mean_kl(source, artifact_logprobs(folder / name, tokens))
    np.savez(folder / "references.npz", tokens=tokens, source=source, **x86_kls)


if __name__ == "__main__":
    for name, record in {"tiny": record_tiny, "real": record_real}.items():
        (folder := Path(sys.argv[1], name)).mkdir(parents=True, exist_ok=True)
        record(folder)
