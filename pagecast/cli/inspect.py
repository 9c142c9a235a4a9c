"""pagecast inspect"""

import json
from collections import Counter
from dataclasses import asdict
from typing import Any

import click

from pagecast.cli.display import print_fields, size
from pagecast.cli.flags import engine_flags, json_flag, take_engine_options
from pagecast.manifests import names
from pagecast.manifests.card import describe_quality
from pagecast.manifests.errors import OptionError
from pagecast.manifests.schema import LayerKV, Manifest
from pagecast.models import manifest_of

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
    from pagecast.runtime.host import this_cpu
    from pagecast.runtime.memory import estimate_memory
    from pagecast.runtime.policy import choose_policy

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
        memory = {"users": users, "context": context, **asdict(need), "total": need.total}
        click.echo(json.dumps(manifest.model_dump(mode="json") | {"memory": memory}, indent=2))
        return
    print_fields(
        _describe(manifest)
        | {
            "Memory": f"{size(need.total)} for {users} user{'s' * (users > 1)} at {context:,} tokens",
            "  weights": size(need.weights),
            "  KV cache": f"{size(need.kv_cache)} ({policy.kv_precision})",
            "  working": size(need.working),
        }
    )


def _describe(manifest: Manifest) -> dict[str, str]:
    source, architecture = manifest.source, manifest.architecture
    tensors = Counter(tensor.storage for tensor in manifest.tensors)
    layers = Counter(map(_geometry, manifest.kv.layers))
    return {
        "Source": f"{source.hub_id} at {source.revision}"
        if source.hub_id
        else f"{source.name} (a local folder)",
        "Model": f"{architecture.model_type}, {architecture.parameters:,} parameters, "
        f"vocabulary {architecture.vocab_size:,}, context {architecture.context_length:,}",
        "Chat template": "yes" if names.CHAT_TEMPLATE in manifest.files else "no",
        "Weights": f"{size(manifest.files[names.WEIGHTS].size)}: "
        + "; ".join(f"{count} in {storage}" for storage, count in tensors.items()),
        "Attention": "; ".join(f"{count} layers of {geometry}" for geometry, count in layers.items()),
        "Quality": describe_quality(manifest.quality),
        "Written by": ", ".join(f"{tool} {version}" for tool, version in manifest.tools.items()),
    }


def _geometry(layer: LayerKV) -> str:
    window = f", window {layer.window:,}" if layer.window else ""
    return f"{layer.kv_heads} KV heads of size {layer.key_head_size}{window}"
