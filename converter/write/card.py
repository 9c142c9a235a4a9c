"""Writing the model card. It needs no torch, so a base install can renew it when publishing."""

import json
import re

from pagecast.manifests.card import (
    describe_draft_head,
    describe_fallback,
    describe_quality,
    describe_vision,
    seal,
)
from pagecast.manifests.schema import Manifest
from pagecast.manifests.verdict import judge
from pagecast.runtime.backends.memory import estimate_memory
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.host.hardware import GIB, Cpu
from pagecast.runtime.host.isa import KERNEL_FEATURES
from pagecast.runtime.options import EngineOptions
from pagecast.storage.hub_calls import HubId

_ANY_CPU = Cpu("x86", frozenset(KERNEL_FEATURES["avx2"]))
_PIPELINE_TAGS = {"generate": "text-generation", "embed": "sentence-similarity", "rerank": "text-ranking"}


def render_card(manifest: Manifest, published_as: HubId | None = None) -> str:
    architecture, model = manifest.architecture, str(published_as or "THIS_FOLDER")
    context = min(2048, architecture.context_length)
    policy = choose_policy(EngineOptions(), manifest, _ANY_CPU)
    one, many = (
        estimate_memory(manifest, EngineOptions(), policy, users=n, context=context).total / GIB
        for n in (1, 16)
    )
    form = f"of {manifest.purpose}" if manifest.encoder or manifest.is_assistant else "with paged attention"
    model = f"MODEL --draft {model}" if manifest.is_assistant else model
    left_out = manifest.source.left_out
    storage = sorted({tensor.storage for tensor in manifest.all_tensors})
    warning = judge(manifest.quality, manifest.recipe.max_kl).warning
    lines = [
        "---",
        *(f"{key}: {json.dumps(value)}" for key, value in _metadata(manifest).items() if value),
        "---",
        "",
        f"# {_as_code(manifest.source.name)}, {manifest.recipe.weights}",
        "",
        f"An OpenVINO artifact {form}, made by pagecast. The source model's licence applies.",
        "",
        *([f"**Warning:** {warning}", ""] if warning else []),
        f"- Model: {_as_code(architecture.model_type)}, {architecture.parameters:,} parameters, "
        f"context {architecture.context_length:,}",
        *([f"- Left out: {', '.join(map(_as_code, left_out))}"] if left_out else []),
        *([f"- Images: {describe_vision(manifest.vision)}"] if manifest.vision else []),
        *([f"- Draft head: {describe_draft_head(manifest.draft_head)}"] if manifest.draft_head else []),
        f"- Recipe: {'; '.join(storage)}",
        *([f"- {describe_fallback(manifest.fallback)}"] if manifest.fallback else []),
        f"- Quality against the source: {describe_quality(manifest.quality)}",
        f"- Memory at {context:,} tokens: about {one:.2f} GiB for one user, and {many:.2f} GiB for 16",
        "",
        "```sh",
        *([] if manifest.encoder else [f'pagecast run {model} "Hello"']),
        *([f'pagecast run {model} --image scan.png "What does this say?"'] if manifest.vision else []),
        f"pagecast serve {model}",
        "```",
    ]
    return seal("\n".join(lines), "generated")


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


def _as_code(text: str) -> str:
    """The text as Markdown code, so that a name from the source cannot become markup."""
    return "`" + re.sub(r"[^\w./ -]", "_", text) + "`"
