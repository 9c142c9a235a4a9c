"""The README.md inside an artifact."""

import json
import re

from pagecast.manifests.schema import Manifest, Quality


def describe_quality(quality: Quality) -> str:
    if quality.status == "unmeasured":
        return "not measured"
    return (
        f"KL {quality.kl:.4f} nats, top-1 agreement {quality.top1_agreement:.1%}, "
        f"perplexity {quality.perplexity:.2f} (source {quality.source_perplexity:.2f})"
    )


def render_card(manifest: Manifest) -> str:
    source, architecture = manifest.source, manifest.architecture
    name = re.sub(r"[^\w./ -]", "_", source.name)  # a folder's name must not become markup
    metadata = ["library_name: pagecast", "pipeline_tag: text-generation", "tags: [openvino, pagecast]"]
    if source.hub_id:
        metadata += [f"base_model: {json.dumps(source.hub_id)}", "base_model_relation: quantized"]
    lines = [
        "---",
        *metadata,
        "---",
        "",
        f"# `{name}`, {manifest.recipe.weights}",
        "",
        "An OpenVINO artifact with paged attention, made by pagecast. The source model's licence applies.",
        "",
        f"- Parameters: {architecture.parameters:,}",
        f"- Context: {architecture.context_length:,} tokens",
        f"- Quality against the source: {describe_quality(manifest.quality)}",
        "",
        "```sh",
        'pagecast run THIS_FOLDER "Hello"',
        "```",
    ]
    return "\n".join(lines) + "\n"
