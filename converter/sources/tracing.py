"""Tracing a model's structure with optimum-intel. This file holds every reach into its internals."""

from pathlib import Path
from typing import Any
from unittest import mock

import openvino as ov
import openvino.opset13 as ops
import torch
import transformers
from optimum.exporters.openvino import convert as exporter
from optimum.exporters.openvino import model_configs
from optimum.exporters.tasks import TasksManager
from transformers.pytorch_utils import Conv1D

from pagecast.converter.sources.tensors import frozen
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.runtime.graph.nodes import kind, reroute
from pagecast.runtime.graph.weights import raw_constant

_TASK = "text-generation-with-past"


def trace(model: transformers.PreTrainedModel, name: str) -> ov.Model:
    """A stateful graph whose weight constants are views of the model's tensors, so nothing is copied.

    optimum-intel's own limits on the transformers version are not applied: an architecture is either
    tested here, or compared with transformers as it is converted.
    """
    graphs: list[ov.Model] = []
    disguised, model_type = _disguise_conv1d(model), model.config.model_type
    with (
        # The exporter would write every uncompressed weight to disk.
        mock.patch.object(exporter, "_save_model", lambda graph, *_, **__: graphs.append(graph)),
        # Its check traces everything a second time; comparing with the source is the stronger test.
        mock.patch.object(exporter, "allow_skip_tracing_check", return_value=True),
    ):
        try:
            exporter.export_pytorch(
                model,
                _export_config(model),
                Path("unwritten.xml"),
                input_shapes={"batch_size": 2, "sequence_length": 3},  # the tracer keeps every activation
                stateful=True,
                patch_16bit_model=True,  # with any precision, this keeps the tracer from reading the matrices
                library_name="transformers",
            )
        except Exception as error:  # tracing runs the architecture's own code
            raise ConversionError(
                f"optimum-intel cannot export {name} ({model_type}): {first_line(error)}. "
                "Choose an architecture that it supports."
            ) from None
    for node in graphs[0].get_ops():
        if kind(node) == "Constant" and len(node.shape) == 2 and node.data.ctypes.data in disguised:
            true = raw_constant(node.data, list(node.shape)[::-1], ov.Type.f32, copy=False)
            true.set_friendly_name(node.get_friendly_name())
            reroute(node.output(0), ops.transpose(true, [1, 0]).output(0))
    return graphs[0]


def _disguise_conv1d(model: transformers.PreTrainedModel) -> set[int]:
    """OpenVINO would transpose these into copies, so each poses as a Linear over the same memory."""
    addresses = set()
    for name, module in list(model.named_modules()):
        if type(module) is Conv1D and module.weight.dtype == torch.float32 and module.weight.is_contiguous():
            linear = torch.nn.Linear(*module.weight.shape, device="meta")
            linear.weight = frozen(module.weight.view(module.weight.shape[::-1]))
            linear.bias = module.bias
            model.set_submodule(name, linear)
            addresses.add(linear.weight.data_ptr())
    return addresses


def _export_config(model: transformers.PreTrainedModel) -> Any:
    model_configs.init_model_configs()
    known = TasksManager._LIBRARY_TO_SUPPORTED_MODEL_TYPES["transformers"]
    if model.config.model_type == "granitemoehybrid":
        # It gets this far only if every layer is attention. Its own export takes no position_ids.
        model.config.model_type, model.model._update_mamba_mask = "llama", lambda *_: None
    # A config only makes the example inputs, and Llama's suit most models that come with their own code.
    by_task = known.get(model.config.model_type, {}).get("openvino") or known["llama"]["openvino"]
    if _TASK not in by_task:
        raise ValueError("it has no export with a KV cache")
    if model.config.model_type == "qwen3_moe":  # its config may leave out what the exporter insists on
        model.config.head_dim = model.model.layers[0].self_attn.head_dim
    config = by_task[_TASK](model.config)
    return type(config)(model.config, task=config.task, use_past=True, use_past_in_inputs=True)
