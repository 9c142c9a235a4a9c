"""pagecast inspect"""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from pagecast.cli.display import print_fields, size
from pagecast.cli.flags import engine_flags, json_flag, take_engine_options
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.card import describe_fallback, describe_quality
from pagecast.manifests.errors import ArtifactError, OptionError
from pagecast.manifests.schema import Encoder, LayerKV, LayerState, Manifest
from pagecast.manifests.verdict import judge
from pagecast.resolve import manifest_of

_USUAL_CONTEXT = 2048


@click.command()
@click.argument("model")
@click.option(
    "--users", type=click.IntRange(min=1), default=1, show_default=True, help="Concurrent requests."
)
@click.option(
    "--context",
    type=click.IntRange(min=1),
    metavar="TOKENS",
    help=f"Each user's prompt and reply.  [default: {_USUAL_CONTEXT}, or the model's limit]",
)
@json_flag
@engine_flags
def inspect(model: str, users: int, context: int | None, as_json: bool, **flags: Any) -> None:
    """Show what an artifact is, where it came from, and the memory it needs."""
    from pagecast.runtime.backends.memory import estimate_memory
    from pagecast.runtime.backends.policy import choose_policy
    from pagecast.runtime.host.hardware import this_cpu

    options = take_engine_options(flags)
    manifest = manifest_of(model)
    longest = manifest.architecture.context_length
    context = context or min(_USUAL_CONTEXT, longest)
    if context > longest:
        raise OptionError(
            f"--context is {context:,}, but this model's context holds {longest:,} tokens. Lower it."
        )
    policy = choose_policy(options, manifest, this_cpu())
    need = estimate_memory(manifest, options, policy, users=users, context=context)
    if as_json:
        warning = judge(manifest.quality, manifest.recipe.max_kl).warning
        memory = {"users": users, "context": context, **asdict(need), "total": need.total}
        click.echo(
            json.dumps(manifest.model_dump(mode="json") | {"memory": memory, "warning": warning}, indent=2)
        )
        return
    print_fields(
        _describe(manifest, _sampling(Artifact(Path(model).expanduser(), manifest)))
        | {
            "Memory": f"{size(need.total)} for {users} user{'s' * (users > 1)} at {context:,} tokens",
            "  weights": size(need.weights),
            **({} if manifest.encoder else {"  KV cache": f"{size(need.kv_cache)} ({policy.kv_precision})"}),
            **({"  recurrent state": size(need.state)} if need.state else {}),
            "  working": size(need.working),
        }
    )


def _sampling(artifact: Artifact) -> dict[str, float | int] | None:
    """The model's sampling defaults, or None if they are in a file that is remote or unreadable."""
    try:
        return artifact.sampling_defaults()
    except ArtifactError:
        return None


def _describe(manifest: Manifest, sampling: dict[str, float | int] | None) -> dict[str, str]:
    source, architecture = manifest.source, manifest.architecture
    tensors = Counter(tensor.storage for tensor in manifest.tensors)
    layers = Counter(map(_geometry, manifest.kv.attention))
    states = Counter(layer for layer in manifest.kv.layers if isinstance(layer, LayerState))
    recurrent = (
        f"{count} layers of {own.kind}, each {size(own.size)} a sequence" for own, count in states.items()
    )
    warning = judge(manifest.quality, manifest.recipe.max_kl).warning
    return {
        "Source": f"{source.hub_id} at {source.revision}"
        if source.hub_id
        else f"{source.name} (a local folder)",
        "Model": f"{architecture.model_type}, {architecture.parameters:,} parameters, "
        f"vocabulary {architecture.vocab_size:,}, context {architecture.context_length:,}",
        **(_encoding(manifest.encoder) if manifest.encoder else _generation(manifest, sampling)),
        "Weights": f"{size(sum(manifest.files[name].size for name in manifest.weights_files))}: "
        + "; ".join(f"{count} in {storage}" for storage, count in tensors.items()),
        **({"Fallback": describe_fallback(manifest.fallback)} if manifest.fallback else {}),
        "Attention": "; ".join(f"{count} layers of {geometry}" for geometry, count in layers.items()),
        **({"Recurrent": "; ".join(recurrent)} if states else {}),
        **({"Left out": ", ".join(source.left_out)} if source.left_out else {}),
        "Quality": describe_quality(manifest.quality),
        **({"Warning": warning} if warning else {}),
        "Written by": ", ".join(f"{tool} {version}" for tool, version in manifest.tools.items()),
    }


def _generation(manifest: Manifest, sampling: dict[str, float | int] | None) -> dict[str, str]:
    return {
        "Chat template": ("yes" if names.CHAT_TEMPLATE in manifest.files else "no")
        + (", with one for tools" if names.TOOL_CHAT_TEMPLATE in manifest.files else ""),
        "Sampling": "not recorded"
        if sampling is None
        else ", ".join(f"{name} {value}" for name, value in sampling.items()) or "none stated",
    }


def _encoding(encoder: Encoder) -> dict[str, str]:
    vector = f"embeddings of {encoder.dimensions:,} values{', normalised' * encoder.normalized}"
    prompts = (f"{name}{' (default)' * (name == encoder.default_prompt)}" for name in encoder.prompts)
    return {
        "Gives": vector if encoder.task == "embed" else "a score for each query and document",
        "Pooling": " and ".join(encoder.pooling),
        "Prompts": ", ".join(prompts) or "none",
    }


def _geometry(layer: LayerKV) -> str:
    window = f", window {layer.window:,}" if layer.window else ""
    shared = "" if layer.shares is None else f", in layer {layer.shares}'s cache"
    return f"{layer.kv_heads} KV heads of size {layer.key_head_size}{window}{shared}"
