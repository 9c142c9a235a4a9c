"""Giving a decoder's paged graph the inputs for images, and filling them for a step.

The stored graphs have none, so whatever runs a text model runs them. For text, the new ops change no value.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.manifests.schema import Manifest
from pagecast.runtime.core.batch import Floats, Integers, StepBatch
from pagecast.runtime.graph.nodes import GraphError, named_input, tensors_by_name

_IS_TEXT, _ROPE_OFFSETS = "is_text", "rope_offsets"


def add_image_inputs(model: ov.Model, manifest: Manifest, *, positions_only: bool = False) -> None:
    """Rewrite a whole model in place, before it is cut into stages. A draft head takes `positions_only`."""
    if not (vision := manifest.vision):
        return
    tensors = tensors_by_name(model)

    def new_input(name: str, width: int) -> ov.Node:
        model.add_parameters([node := named_input(name, [-1, 1, width], ov.Type.f32)])
        return node

    def change(name: str, build: Callable[[ov.Output], ov.Node]) -> None:
        if (old := tensors.get(name)) is None:
            raise GraphError(f"it has no tensor {name}")
        readers, new = old.get_target_inputs(), build(old).output(0)
        for port in readers:
            port.replace_source_output(new)
        old.set_names(old.get_names() - {name})
        new.set_names({name})

    width = manifest.architecture.hidden_size
    if not positions_only:
        first, *deep = (new_input(_features(index), width) for index in range(1 + vision.deep_layers))
        change(
            names.TOKEN_EMBEDDINGS, lambda text: ops.add(ops.multiply(text, new_input(_IS_TEXT, 1)), first)
        )
        for layer, features in enumerate(deep):
            change(names.layer_output(layer), partial(ops.add, features))
    if vision.position_axes:
        offsets = ops.gather(new_input(_ROPE_OFFSETS, 3), np.array(vision.position_axes), 2)
        change(names.ROPE_POSITIONS, partial(ops.add, offsets))
    model.validate_nodes_and_infer_types()


def image_inputs(batch: StepBatch, manifest: Manifest) -> dict[str, Floats | Integers]:
    """The values of those inputs, by name."""
    if not (vision := manifest.vision):
        return {}
    count, parts = len(batch.token_ids), 1 + vision.deep_layers
    features = np.zeros((parts, count, 1, manifest.architecture.hidden_size), np.float32)
    is_text, offsets = np.ones((count, 1, 1), np.float32), np.zeros((count, 1, 3), np.float32)
    inputs: dict[str, Floats | Integers] = {_IS_TEXT: is_text, _ROPE_OFFSETS: offsets}
    if images := batch.images:
        offsets[:, 0], is_text[images.has_features] = images.rope_offsets, 0
        if images.features:
            features[:, images.has_features, 0] = np.split(np.concatenate(images.features), parts, axis=1)
        if vision.lookup_id is not None:
            inputs[names.INPUT_IDS] = np.where(images.has_features, vision.lookup_id, batch.token_ids)
    return inputs | {_features(index): part for index, part in enumerate(features)}


def _features(index: int) -> str:
    return f"image_features.{index}"
