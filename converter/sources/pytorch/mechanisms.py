"""Which tracer suits a model, and refusing one from its config if it has a mechanism that pagecast lacks."""

import contextlib
import importlib.util
import inspect
import sys
from collections.abc import Iterator
from typing import Any

import torch

from pagecast.converter.architectures import experts
from pagecast.converter.architectures.census import cure_for
from pagecast.converter.architectures.support import MissingMechanism, foreign_layers, missing_mechanism_error
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources import configs
from pagecast.converter.sources.stand_ins.installing import install
from pagecast.manifests.errors import ConversionError, PagecastError


def needs_exporter(model: Any, name: str) -> bool:
    """Whether only optimum-intel can trace the model, whose experts are split. Raises if nothing can."""
    files = [vars(sys.modules[file]) for file in {type(module).__module__ for module in model.modules()}]
    has_attention = any("ALL_ATTENTION_FUNCTIONS" in file for file in files)
    has_positions = "position_ids" in inspect.signature(model.forward).parameters
    has_scan = any("mamba2_chunk_scan" in file or "mamba_selective_scan" in file for file in files)
    is_traceable = (has_attention and has_positions) or has_scan
    foreign = foreign_layers(model.config.to_dict())
    # optimum-intel would run all the experts, and drop a soft cap.
    is_beyond_exporter = foreign or getattr(model.config, "attn_logit_softcapping", None)
    has_experts = any(isinstance(module, experts.Experts) for module in model.modules())
    has_exporter = importlib.util.find_spec("optimum") is not None
    is_built_in = type(model).__module__.startswith("transformers.")
    if is_traceable and (is_built_in or is_beyond_exporter or has_experts or not has_exporter):
        return False
    if is_beyond_exporter or has_experts:
        raise MissingMechanism(foreign or "attention code of its own, with experts or a soft cap")
    if not has_exporter:
        raise ConversionError(
            f"{name} cannot be converted here: it has attention or positions of its own, outside transformers' "
            "shared interfaces, and so needs optimum-intel. Install that in another environment: "
            "pip install '.[convert]' in pagecast's source folder."
        )
    return True


def check_mechanisms(checkpoint: Checkpoint) -> None:
    """Run the model without weights, on torch's meta device, to see what its layers ask of the stand-ins."""
    name, config = checkpoint.source.name, configs.load_config(checkpoint)
    kind = configs.model_class(checkpoint, config)
    with naming_the_model(checkpoint), _inconclusive(), torch.no_grad():
        with torch.device("meta"):
            model = kind(config).float().eval()
        experts.split(model, {}, name)
        if not needs_exporter(model, name):
            install(model)
            model(*torch.zeros(2, 2, 3, dtype=torch.int64, device="meta"))


@contextlib.contextmanager
def naming_the_model(checkpoint: Checkpoint) -> Iterator[None]:
    """Turn a MissingMechanism into a whole message."""
    try:
        yield
    except MissingMechanism as mechanism:
        cure = cure_for(checkpoint.config["model_type"])
        raise missing_mechanism_error(checkpoint.source.name, mechanism, cure) from None


@contextlib.contextmanager
def _inconclusive() -> Iterator[None]:
    """Some code cannot run without values. The real trace then decides."""
    try:
        yield
    except PagecastError:
        raise
    except Exception:
        return
