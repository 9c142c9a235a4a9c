"""Writing the model card. It needs no torch, so a base install can renew it when publishing."""

import json
import math
import re
from collections.abc import Sequence

from pagecast.host.hardware import GIB, Cpu
from pagecast.host.isa import KERNEL_FEATURES
from pagecast.manifests import names
from pagecast.manifests.card import (
    MODEL_INDEX,
    describe_draft_head,
    describe_fallback,
    describe_quality,
    describe_vision,
    seal,
)
from pagecast.manifests.schema import Manifest
from pagecast.manifests.verdict import WARNING_KL, judge
from pagecast.runtime.backends.memory import estimate_memory
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.options import EngineOptions
from pagecast.storage.hub_calls import HubId

_PLATFORMS = "Linux on x86-64 with AVX2, or on 64-bit ARM with the dot product"
_IN_PROSE = "(),;:'"
_ANY_CPU = Cpu("x86", frozenset(KERNEL_FEATURES["avx2"]))
_PIPELINE_TAGS = {"generate": "text-generation", "embed": "sentence-similarity", "rerank": "text-ranking"}


def render_card(
    manifest: Manifest,
    published_as: HubId | None = None,
    *,
    scores: object = None,
    comparison: Sequence[str] = (),
) -> str:
    """`scores` is the Hub's model index. `comparison` has the lines of a section on the repo's branches."""
    form = f"of {manifest.purpose}" if manifest.encoder or manifest.is_assistant else "with paged attention"
    warning = judge(manifest.quality, manifest.recipe.max_kl).warning
    metadata = _metadata(manifest) | {MODEL_INDEX: scores}
    paragraphs = [
        ["---", *(f"{key}: {json.dumps(value)}" for key, value in metadata.items() if value), "---"],
        [f"# {as_code(manifest.source.name)}, {manifest.recipe.name}"],
        [f"An OpenVINO artifact {form}, made by pagecast. The source model's licence applies."],
        [f"**Warning:** {warning}"] if warning else [],
        _facts(manifest),
        _running(manifest, str(published_as or "THIS_FOLDER")),
        [] if manifest.is_assistant else _quality(manifest),
        comparison,
    ]
    return seal("\n\n".join("\n".join(lines) for lines in paragraphs if lines), "generated")


def memory_gib(manifest: Manifest, users: int) -> float:
    """At `card_context`, with the default engine options."""
    policy = choose_policy(EngineOptions(), manifest, _ANY_CPU)
    return (
        estimate_memory(manifest, EngineOptions(), policy, users=users, context=card_context(manifest)).total
        / GIB
    )


def card_context(manifest: Manifest) -> int:
    return min(2048, manifest.architecture.context_length)


def bits_per_weight(manifest: Manifest) -> float:
    """With the scales."""
    weights = sum(tensor.rows * tensor.columns * (tensor.experts or 1) for tensor in manifest.all_tensors)
    return 8 * sum(tensor.size for tensor in manifest.all_tensors) / max(weights, 1)


def as_code(text: str, also: str = "") -> str:
    """The text as Markdown code, so that it cannot become markup. It keeps names' characters, and `also`."""
    return "`" + re.sub(rf"[^\w./ {re.escape(also)}-]", "_", text) + "`"


def _facts(manifest: Manifest) -> list[str]:
    architecture, left_out, text = (
        manifest.architecture,
        manifest.source.left_out,
        manifest.recipe.calibration,
    )
    download = sum(file.size for file in manifest.files.values())
    one, many = (memory_gib(manifest, users) for users in (1, 16))
    memory = f"about {one:.2f} GiB for one user, and {many:.2f} GiB for 16"
    facts = {
        "Model": f"{as_code(architecture.model_type)}, {architecture.parameters:,} parameters, "
        f"context {architecture.context_length:,}",
        "Left out": ", ".join(map(as_code, left_out)),
        "Images": manifest.vision and describe_vision(manifest.vision),
        "Draft head": manifest.draft_head and describe_draft_head(manifest.draft_head),
        "Size": f"{download / 1e6:,.1f} MB to download. The weights take "
        f"{manifest.weights_bytes / 1e6:,.1f} MB, at {bits_per_weight(manifest):.2f} bits each",
        f"Memory at {card_context(manifest):,} tokens": memory,
        "Recipe": "; ".join(sorted({tensor.storage for tensor in manifest.all_tensors})),
        "Fallback": manifest.fallback and describe_fallback(manifest.fallback),
        "Calibrated": f"yes, on {as_code(text, _IN_PROSE)}" if text else "no. No text guided the rounding",
    }
    return [f"- {label}: {fact}" for label, fact in facts.items() if fact]


def _running(manifest: Manifest, model: str) -> list[str]:
    model = f"MODEL --draft {model}" if manifest.is_assistant else model
    genai = " OpenVINO GenAI loads its text model too." * (names.STANDARD_GRAPH in manifest.files)
    return [
        "## Running it",
        "",
        f"It runs on the CPU with pagecast, on {_PLATFORMS}, with Python 3.11 or later. It needs no GPU "
        f"and no torch.{genai} transformers and llama.cpp cannot load it.",
        "",
        "```sh",
        "pip install .    # in pagecast's source folder",
        *([] if manifest.encoder else [f'pagecast run {model} "Hello"']),
        *([f'pagecast run {model} --image scan.png "What does this say?"'] if manifest.vision else []),
        f"pagecast serve {model}",
        "```",
    ]


def _quality(manifest: Manifest) -> list[str]:
    quality = manifest.quality
    methods = [part.method for part in (quality, quality.long, quality.images) if part and part.method]
    lines = ["## Quality", "", f"- Against the source: {describe_quality(quality)}"]
    lines += (f"- Measured on: {as_code(method, _IN_PROSE)}" for method in methods)
    if quality.kl is not None and quality.top1_agreement is not None:
        lines += (
            "",
            "KL divergence says how far this artifact's probabilities for the next token are from the "
            f"source's, and 0 means that they are the same. At {quality.kl:.4f} nats, each token that the "
            f"source would write is on average {-math.expm1(-max(quality.kl, 0)):.2%} less likely here. The "
            f"two agree on the likeliest token {quality.top1_agreement:.1%} of the time. Above {WARNING_KL} "
            "nats, the loss is noticeable. KL is no task score, and two figures compare only if they were "
            "measured on the same text.",
        )
    elif quality.cosine is not None:
        lines += "", "A cosine of 1 means that an embedding points the same way as the source's."
    return lines


def _metadata(manifest: Manifest) -> dict[str, object]:
    source = manifest.source
    licence_file = next((name for name in manifest.files if re.search("LICEN[CS]E", name.upper())), None)
    return {
        "library_name": "pagecast",
        "pipeline_tag": "image-text-to-text" if manifest.vision else _PIPELINE_TAGS[manifest.task],
        "tags": ["openvino", "pagecast", manifest.recipe.weights],
        "base_model": source.hub_id,
        "base_model_relation": source.hub_id and "quantized",
        "license": source.licence,
        "license_name": source.licence_name,
        "license_link": licence_file,
    }
