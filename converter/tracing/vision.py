"""Tracing a vision encoder and its projector to a graph for one tile."""

import torch

from pagecast.converter.architectures.multimodal import TEXT_ONLY
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.pytorch import own_tracing
from pagecast.converter.sources.vision.model import VisionSource
from pagecast.converter.tracing.structure import Structure, detach_matrices
from pagecast.runtime.graph.layers.tiles import TileGraph


def trace_vision(source: VisionSource) -> Structure:
    model, values = source.encoder(), 3 * source.vision.preprocessing.patch_size**2
    graph = TileGraph(values, model.frequencies)
    example = torch.zeros(3, values), torch.zeros(3, dtype=torch.int64), torch.ones(3, dtype=torch.int64)
    cause = f"The vision encoder of {source.name} cannot be traced"
    with library_errors(cause, TEXT_ONLY.capitalize()), torch.no_grad():
        traced = own_tracing.convert_with_stand_ins(model, model.stand_ins, example)
    inputs = graph.patches, graph.patch_rows, graph.patch_columns
    tile = graph.model(*own_tracing.replace_stand_ins(traced, model.stand_ins, graph, inputs))
    return Structure(tile, detach_matrices(tile, vocabulary=0), (), ())
