"""What a paged graph shows of a model's layers, and whether that agrees with its config."""

import openvino as ov

from pagecast.converter.sources.configs import stated_windows
from pagecast.converter.sources.model import Traceable
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.geometry import LayerCache, LayerKV
from pagecast.runtime.graph.layers.boundaries import caches_by_layer
from pagecast.runtime.graph.nodes import (
    tensors_by_name,
)
from pagecast.runtime.graph.patterns import row_shape


def count_caches(
    paged: ov.Model, boundaries: tuple[str, ...], caches: tuple[LayerCache, ...]
) -> tuple[int, ...]:
    """How many caches each layer has. Empty if more than a row of hidden state passes between the layers."""
    tensors = tensors_by_name(paged)
    if not boundaries or not all(name in tensors and row_shape(tensors[name]) for name in boundaries):
        return ()
    counts, done = [], 0
    for needed in caches_by_layer(paged, boundaries):
        own = [caches[index] for index in needed if index >= done]
        shares = any(isinstance(cache, LayerKV) and cache.shares is not None for cache in own)
        if len(own) < len(needed) and not shares:
            return ()
        counts.append(len(own))
        done += len(own)
    return tuple(counts) if done == len(caches) else ()


def check_windows(model: Traceable, layers: tuple[LayerCache, ...], name: str) -> None:
    """Hold an exporter's windows to the config. Paging drops unknown masks, and KL misses a wide one."""
    context = model.architecture.context_length
    windows = stated_windows(model.config) if model.config else []
    for index, (layer, window) in enumerate(zip(layers, windows, strict=False)):
        if not isinstance(layer, LayerKV):
            continue
        configured, traced = window or context, layer.window or context
        if min(configured, context) != min(traced, context):
            raise ConversionError(
                f"{name} cannot be converted: its config gives layer {index} a window of "
                f"{configured} tokens, and its graph one of {traced}. If "
                "sliding_window is a leftover that the model does not use, take it out of config.json."
            )
