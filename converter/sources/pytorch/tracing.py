"""Tracing a transformers model to an OpenVINO graph, with optimum-intel's exporter."""

from pathlib import Path
from typing import Any

import openvino as ov
import transformers
from optimum.exporters.openvino import convert as exporter
from optimum.exporters.openvino import model_configs
from optimum.exporters.tasks import TasksManager

from pagecast.converter.architectures import conv1d
from pagecast.converter.patches import capturing_export
from pagecast.converter.sources.library_errors import library_errors
from pagecast.manifests.errors import ConversionError

_TASK = "text-generation-with-past"
_CURE = "Choose an architecture that it supports."


def trace(model: transformers.PreTrainedModel, name: str) -> ov.Model:
    """A stateful graph whose weight constants are views of the model's tensors, so nothing is copied.

    optimum-intel's own limits on the transformers version are not applied: an architecture is either
    tested here, or compared with transformers as it is converted.
    """
    transposed = conv1d.replace_with_linear(model)
    cause = f"optimum-intel cannot export {name} ({model.config.model_type})"
    with capturing_export(exporter) as graphs, library_errors(cause, _CURE):
        exporter.export_pytorch(
            model,
            _export_config(model, cause),
            Path("unwritten.xml"),
            input_shapes={"batch_size": 2, "sequence_length": 3},  # the tracer keeps every activation
            stateful=True,
            patch_16bit_model=True,  # with any precision, this keeps the tracer from reading the matrices
            library_name="transformers",
        )
    conv1d.restore_layout(graphs[0], transposed)
    return graphs[0]


def _export_config(model: transformers.PreTrainedModel, cause: str) -> Any:
    model_configs.init_model_configs()
    known = TasksManager._LIBRARY_TO_SUPPORTED_MODEL_TYPES["transformers"]
    # A config only makes the example inputs, and Llama's suit most models that come with their own code.
    by_task = known.get(model.config.model_type, {}).get("openvino") or known["llama"]["openvino"]
    if _TASK not in by_task:
        raise ConversionError(f"{cause}: it has no export with a KV cache. {_CURE}")
    config = by_task[_TASK](model.config)
    return type(config)(model.config, task=config.task, use_past=True, use_past_in_inputs=True)
