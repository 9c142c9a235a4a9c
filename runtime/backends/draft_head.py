"""Compiling a model together with its draft head, or with an assistant."""

from collections.abc import Sequence
from dataclasses import replace

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.manifests.geometry import LayerKV
from pagecast.manifests.schema import DraftHead
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.backend import Backend, compile_backend, open_backend
from pagecast.runtime.backends.memory import CachePlan
from pagecast.runtime.backends.native.kv_cache import SharedCache
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.openvino.backend import OpenVINOBackend
from pagecast.runtime.backends.openvino.compiling import StageConfig
from pagecast.runtime.backends.passes.draft_ports import connect_head
from pagecast.runtime.backends.passes.image_inputs import add_image_inputs
from pagecast.runtime.graph.reading import PagedGraph, read_draft_graph, read_paged_graph
from pagecast.runtime.options import EngineOptions


def open_with_draft_head(
    target: Artifact, draft: Artifact, options: EngineOptions, adapters: Sequence[Adapter] = ()
) -> tuple[Backend, Backend]:
    """The model, which gives its `hidden_states` too, and the head of `draft`, which may be the same.

    The head's `forward` takes a hidden state for each token, and the model's block tables.
    """
    head = draft.manifest.draft_head
    assert head
    owners = _cache_owners(target, draft, head) if head.shares_cache else []
    model = open_backend(target, options, adapters=adapters, draft_head=head)
    assert isinstance(model, OpenVINOBackend)
    # An indexer's convolution needs a slot for each chunk, though nothing is kept in it.
    slots = max(options.max_batch_tokens, model.cache_config.num_states) if head.kv.state_bytes else 0
    cache_config = replace(model.cache_config, num_states=slots)
    if not owners:
        cache_config = replace(cache_config, num_blocks=cache_config.blocks_to_reserve(None), window=None)
    manifest = target.manifest.model_copy(update={"kv": head.kv, "ngrams": ()})
    config = StageConfig(
        replace(draft, manifest=manifest),
        range(head.kv.layer_count),
        model.policy,
        CachePlan(cache_config, dict(enumerate(head.kv.layers))),
        head.tensors,
        options.threads,
        token_count=manifest.tokens.count,
        shared_cache=_shared_cache(model, owners, draft) if owners else None,
        weights_of=(draft, target),
    )

    def read(repage: bool) -> PagedGraph:
        graph, table = read_draft_graph(draft, repage=repage), read_paged_graph(target, repage=repage)
        add_image_inputs(graph.model, manifest, positions_only=True)
        return replace(connect_head(graph, table, manifest), borrowed=table.mapping)

    return model, compile_backend(config, read)


def _cache_owners(target: Artifact, assistant: Artifact, head: DraftHead) -> list[int]:
    """For each of an assistant's layers, the index of the model's cache that it reads."""
    last = {
        layer.window: (index, layer)
        for index, layer in enumerate(target.manifest.kv.layers)
        if isinstance(layer, LayerKV) and layer.shares is None
    }
    ours, theirs = target.manifest.architecture, assistant.manifest.architecture
    fits = (ours.hidden_size, ours.vocab_size) == (head.hidden_size, theirs.vocab_size)
    owners = [last.get(layer.window, (-1, None)) for layer in head.kv.attention]
    if not fits or [layer for _, layer in owners] != head.kv.attention:
        raise OptionError(
            f"The assistant {assistant.manifest.source.name} was made for another model than "
            f"{target.manifest.source.name}. Choose the assistant of that model's size."
        )
    return [index for index, _ in owners]


def _shared_cache(model: OpenVINOBackend, owners: list[int], assistant: Artifact) -> SharedCache:
    if not isinstance(native := model.native, Lowering) or not native.cache:
        raise OptionError(
            f"The assistant {assistant.manifest.source.name} needs pagecast's native attention. "
            "Run it on the CPU, with the default kernels and kv_precision."
        )
    return SharedCache(native.cache, owners)
