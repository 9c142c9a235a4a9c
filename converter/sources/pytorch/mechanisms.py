"""Which tracer suits a model, and refusing one from its config if it has a mechanism that pagecast lacks."""

import contextlib
import inspect
import sys
from collections.abc import Iterator
from typing import Any

import torch
import transformers

from pagecast.converter.architectures import experts
from pagecast.converter.architectures.census import cure_for
from pagecast.converter.architectures.support import (
    COUNTED_POSITIONS,
    OTHER_RECURRENCE,
    OWN_ATTENTION,
    MissingMechanism,
    foreign_layers,
    missing_mechanism_error,
    unknown_layers,
)
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.dependencies import has_exporter
from pagecast.converter.sources import configs
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.stand_ins.installing import install
from pagecast.manifests.errors import PagecastError

_OWN_EXPERTS = "experts outside transformers' experts interface"


class NeedsExporter(MissingMechanism):
    """optimum-intel might trace the model, but it is not installed."""


def needs_exporter(model: Any) -> bool:
    """Whether optimum-intel is to trace the model, whose experts are split. Raises if nothing can."""
    config, obstacle = model.config.to_dict(), _outside_the_interfaces(model)
    has_experts = any(isinstance(module, experts.Experts) for module in model.modules())
    has_attention = "num_attention_heads" in config | model.config.attribute_map
    foreign = foreign_layers(config) if has_attention else OTHER_RECURRENCE
    # optimum-intel would run all the experts, and drop a soft cap.
    suits_exporter = not (foreign or has_experts or config.get("attn_logit_softcapping"))
    if obstacle and not suits_exporter:
        raise MissingMechanism(foreign if foreign and obstacle != _OWN_EXPERTS else obstacle)
    if obstacle and not has_exporter():
        raise NeedsExporter(obstacle)
    is_remote = not type(model).__module__.startswith("transformers.")
    return bool(obstacle or (is_remote and suits_exporter and has_exporter()))


def _outside_the_interfaces(model: Any) -> str | None:
    """What the model does in code of its own that a stand-in would have to do, if anything."""
    for module in model.modules():
        if "Expert" in type(module).__name__ and next(module.parameters(recurse=False), None) is not None:
            return _OWN_EXPERTS
    names = {
        name for module in {type(m).__module__ for m in model.modules()} for name in vars(sys.modules[module])
    }
    if names & {"mamba2_chunk_scan", "mamba_selective_scan"}:
        return None
    if "ALL_ATTENTION_FUNCTIONS" not in names:
        return OWN_ATTENTION
    return None if "position_ids" in inspect.signature(model.forward).parameters else COUNTED_POSITIONS


def dry_run(checkpoint: Checkpoint) -> list[str] | None:
    """Run the model without weights, on torch's meta device, so that the stand-ins refuse what they lack.

    Returns the names of the linear layers that were not called, whose weights the model may read itself. None
    if it did not run to its end, or is for optimum-intel.
    """
    name, config = checkpoint.source.name, configs.load_config(checkpoint)
    kind = configs.model_class(checkpoint, config)
    with naming_the_model(checkpoint):
        if parts := sorted(name for name, part in config.sub_configs.items() if _is_a_model(part)):
            raise MissingMechanism(f"several models in one ({', '.join(parts)})")
        with (
            library_errors(f"transformers cannot build {name}", "Check its config.json."),
            torch.device("meta"),
        ):
            model = kind(config).float().eval()
        experts.split(model, {}, name)
        if needs_exporter(model):
            return None
        install(model)
        linears = {layer: path for path, layer in model.named_modules() if type(layer) is torch.nn.Linear}
        called: set[torch.nn.Module] = set()
        for layer in linears:
            layer.register_forward_pre_hook(lambda module, _: called.add(module))
        try:
            with torch.no_grad():
                model(*torch.zeros(2, 2, 3, dtype=torch.int64, device="meta"))
        except PagecastError:
            raise
        except Exception:  # some code cannot run without values, and then the real trace decides
            if unknown := unknown_layers(config.to_dict()):
                raise MissingMechanism(unknown) from None
            return None
    return [path for layer, path in linears.items() if layer not in called]


def _is_a_model(config_class: Any) -> bool:
    """A part of a config may also just group some settings, as MPT's does those of attention."""
    return config_class is transformers.AutoConfig or hasattr(config_class, "num_hidden_layers")


@contextlib.contextmanager
def naming_the_model(checkpoint: Checkpoint) -> Iterator[None]:
    """Turn a MissingMechanism into a whole message."""
    try:
        yield
    except MissingMechanism as mechanism:
        cure = cure_for(checkpoint.config["model_type"])
        if isinstance(mechanism, NeedsExporter):
            cure = "optimum-intel may trace it: pip install '.[convert]' in pagecast's source folder."
        raise missing_mechanism_error(checkpoint.source.name, mechanism, cure) from None
