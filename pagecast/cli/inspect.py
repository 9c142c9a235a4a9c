"""pagecast inspect"""

import math
import os
from collections import Counter
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from pagecast.cli.display import print_fields, print_json, size
from pagecast.cli.flags import engine_flags, json_flag, take_engine_options
from pagecast.cli.help import Command
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.card import describe_draft_head, describe_fallback, describe_quality, describe_vision
from pagecast.manifests.errors import ArtifactError, OptionError
from pagecast.manifests.geometry import LayerKV, LayerState
from pagecast.manifests.paths import user_path
from pagecast.manifests.schema import Architecture, Encoder
from pagecast.manifests.verdict import judge
from pagecast.resolve import manifest_of, names_checkpoint

if TYPE_CHECKING:
    from pagecast.runtime.options import EngineOptions

_DEFAULT_CONTEXT = 2048


@click.command(
    cls=Command, examples=["smol", "me/smol --users 8 --context 16384", "Qwen/Qwen3-30B-A3B --memory-gib 16"]
)
@click.argument("model")
@click.option(
    "--users", type=click.IntRange(min=1), default=1, show_default=True, help="Concurrent requests."
)
@click.option(
    "--context",
    type=click.IntRange(min=1),
    metavar="TOKENS",
    help=f"Each user's prompt and reply.  [default: {_DEFAULT_CONTEXT}, or the model's limit]",
)
@click.option(
    "--memory-gib",
    type=float,
    metavar="GIB",
    help="For a checkpoint, give the best conversion that fits in this.",
)
@json_flag
@engine_flags
def inspect(
    model: str, users: int, context: int | None, memory_gib: float | None, as_json: bool, **flags: Any
) -> None:
    """Show what an artifact is and the memory it needs, or what a checkpoint would convert to.

    Of a checkpoint, only the config and the headers are read.
    """
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    options = take_engine_options(flags)
    if memory_gib is not None and not 0 < memory_gib < math.inf:
        raise OptionError(f"--memory-gib cannot be {memory_gib}. Give a number above 0.")
    if names_checkpoint(model):
        _inspect_checkpoint(model, options, users, context, memory_gib, as_json)
        return
    artifact = Artifact(user_path(model), manifest_of(model))
    if memory_gib:
        raise OptionError(f"--memory-gib chooses a size for a checkpoint, and {model} is converted. Drop it.")
    _inspect_artifact(artifact, options, users, context, as_json)


def _context_for(architecture: Architecture, asked: int | None) -> int:
    limit = architecture.context_length
    if asked and asked > limit:
        raise OptionError(
            f"--context is {asked:,}, but this model's context holds {limit:,} tokens. Lower it."
        )
    return asked or min(_DEFAULT_CONTEXT, limit)


def _inspect_checkpoint(
    model: str,
    options: "EngineOptions",
    users: int,
    context: int | None,
    memory_gib: float | None,
    as_json: bool,
) -> None:
    from pagecast.cli.inspect_checkpoint import show_preview
    from pagecast.converter.preview.checkpoint_preview import preview_checkpoint
    from pagecast.converter.preview.footprints import Footprints

    outline = (preview := preview_checkpoint(model)).outline
    context = _context_for(outline.architecture, context) if outline else context or _DEFAULT_CONTEXT
    footprints = Footprints(outline, options, users=users, context=context) if outline else None
    show_preview(
        model, preview, footprints, users=users, context=context, memory_gib=memory_gib, as_json=as_json
    )


def _inspect_artifact(
    artifact: Artifact, options: "EngineOptions", users: int, context: int | None, as_json: bool
) -> None:
    from pagecast.host.hardware import this_cpu
    from pagecast.runtime.backends.memory import estimate_memory
    from pagecast.runtime.backends.policy import choose_policy

    manifest = artifact.manifest
    context = _context_for(manifest.architecture, context)
    policy = choose_policy(options, manifest, this_cpu())
    need = estimate_memory(manifest, options, policy, users=users, context=context)
    warning = judge(manifest.quality, manifest.recipe.max_kl).warning
    if as_json:
        memory = {"users": users, "context": context, **asdict(need), "total": need.total}
        report = manifest.model_dump(mode="json") | {"memory": memory, "warning": warning}
        print_json(report)
        return
    fields = _describe(artifact) | {
        "Warning": warning,
        "Written by": ", ".join(f"{tool} {version}" for tool, version in manifest.tools.items()),
        "Memory": f"{size(need.total)} for {users} user{'s' * (users > 1)} at {context:,} tokens",
        "  weights": size(need.weights),
        "  KV cache": None if manifest.encoder else f"{size(need.kv_cache)} ({policy.kv_precision})",
        "  recurrent state": size(need.state) if need.state else None,
        "  working": size(need.working),
    }
    print_fields(fields)


def _describe(artifact: Artifact) -> dict[str, str | None]:
    """Each line's text, by its label. A line that does not apply is empty."""
    manifest = artifact.manifest
    source, architecture = manifest.source, manifest.architecture
    origin = f"{source.hub_id} at {source.revision}" if source.hub_id else f"{source.name} (a local folder)"
    tensors = Counter(tensor.storage for tensor in manifest.all_tensors)
    layers = Counter(map(_geometry, manifest.kv.attention))
    states = Counter(_state(layer) for layer in manifest.kv.layers if isinstance(layer, LayerState))
    return {
        "Source": origin,
        "Model": f"{architecture.model_type}, {architecture.parameters:,} parameters, "
        f"vocabulary {architecture.vocab_size:,}, context {architecture.context_length:,}",
        **(_encoding(manifest.encoder) if manifest.encoder else _generation(artifact)),
        "Weights": f"{size(manifest.weights_bytes)}: "
        + "; ".join(f"{count} in {storage}" for storage, count in tensors.items()),
        "Fallback": describe_fallback(manifest.fallback) if manifest.fallback else None,
        "Attention": "; ".join(f"{count} layers of {geometry}" for geometry, count in layers.items()),
        "Recurrent": "; ".join(f"{count} layers of {state}" for state, count in states.items()),
        "Images": describe_vision(manifest.vision) if manifest.vision else None,
        "Draft head": describe_draft_head(manifest.draft_head) if manifest.draft_head else None,
        "Left out": ", ".join(source.left_out),
        "Quality": describe_quality(manifest.quality),
    }


def _generation(artifact: Artifact) -> dict[str, str]:
    try:
        sampling = ", ".join(f"{name} {value}" for name, value in artifact.sampling_defaults().items())
    except ArtifactError:  # they are in a file that is remote or unreadable
        sampling = "not recorded"
    files = artifact.manifest.files
    return {
        "Chat template": ("yes" if names.CHAT_TEMPLATE in files else "no")
        + (", with one for tools" if names.TOOL_CHAT_TEMPLATE in files else ""),
        "Sampling": sampling or "none stated",
    }


def _encoding(encoder: Encoder) -> dict[str, str]:
    vector = f"embeddings of {encoder.dimensions:,} values{', normalised' * encoder.normalized}"
    prompts = (f"{name}{' (default)' * (name == encoder.default_prompt)}" for name in encoder.prompts)
    return {
        "Gives": vector if encoder.task == "embed" else "a score for each query and document",
        "Pooling": " and ".join(encoder.pooling),
        "Prompts": ", ".join(prompts) or "none",
    }


def _state(layer: LayerState) -> str:
    return f"{layer.kind}, each {size(layer.size)} a sequence"


def _geometry(layer: LayerKV) -> str:
    if layer.is_indexer:
        return f"an indexer with keys of size {layer.key_head_size}"
    values = "" if layer.value_head_size == layer.key_head_size else f" (values {layer.value_head_size})"
    window = f", {'chunks of' if layer.is_chunked else 'window'} {layer.window:,}" if layer.window else ""
    sparse = f", the best {layer.sparsity.budget:,} tokens" if layer.sparsity else ""
    shared = "" if layer.shares is None else f", in layer {layer.shares}'s cache"
    return f"{layer.kv_heads} KV heads of size {layer.key_head_size}{values}{window}{sparse}{shared}"
