"""Tracing a model's structure with optimum-intel. This file holds every reach into its internals."""

import tempfile
from unittest import mock

import openvino as ov
import torch
import transformers
from optimum.exporters.openvino import convert as exporter

from pagecast.manifests.errors import ConversionError, first_line


def trace(model: transformers.PreTrainedModel, name: str) -> ov.Model:
    """A stateful graph whose weight constants are views of the model's tensors, so nothing is copied."""
    graphs: list[ov.Model] = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        # The exporter would write every uncompressed weight to disk.
        mock.patch.object(exporter, "_save_model", lambda graph, *_, **__: graphs.append(graph)),
        # Its check traces everything a second time; comparing with the source is the stronger test.
        mock.patch.object(exporter, "allow_skip_tracing_check", return_value=True),
    ):
        try:
            exporter.export_from_model(
                model,
                scratch,
                task="text-generation-with-past",
                patch_16bit_model=model.dtype in (torch.float16, torch.bfloat16),
            )
        except OSError:
            raise
        except Exception as error:  # tracing runs the architecture's own code
            raise ConversionError(
                f"optimum-intel cannot export {name} ({model.config.model_type}): {first_line(error)}. "
                "Choose an architecture that it supports."
            ) from None
    # OpenVINO GenAI reads this on GPUs, where f16 activations would otherwise overflow.
    graphs[0].set_rt_info("8.0", ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"])
    return graphs[0]
