"""Whether a checkpoint can be converted, what it takes to download, and its outline."""

from dataclasses import dataclass, replace
from typing import Literal

from pagecast.converter.architectures.census import INSTALL_LATEST, read_census
from pagecast.converter.architectures.support import OWN_ATTENTION, TESTED_MODEL_TYPES
from pagecast.converter.checkpoints import layout
from pagecast.converter.checkpoints.adapter_base import base_location, join_to_base
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.finding import Located, Location, checked, locate
from pagecast.converter.patches import quiet
from pagecast.converter.preview.outline import Outline
from pagecast.converter.preview.shapes import read_shapes
from pagecast.converter.progress import silent
from pagecast.manifests.errors import ConversionError
from pagecast.storage.hub_calls import HubId

_FINDS_OUT = "`pagecast convert` finds out, and compares the result with the source."


@dataclass(frozen=True)
class Convertibility:
    answer: Literal["yes", "no", "unknown"]
    reason: str


@dataclass(frozen=True)
class Preview:
    name: str
    model_type: str | None
    convertible: Convertibility
    download: int
    """The bytes of the weights on the Hub, with an adapter's base. It is 0 for a folder."""
    outline: Outline | None = None
    """None for an assistant, for what cannot be converted, and where the config does not tell enough."""
    has_headers: bool = False
    """Whether the outline is from the tensors' real shapes, and not from the config alone."""


def preview_checkpoint(source: Location) -> Preview:
    """Reads the configs, and the headers of safetensors files. No weights are downloaded."""
    located = _locate(source)
    name, download = located.checkpoint.source.name, _download(located)
    if located.checkpoint.save.kind == "gguf":
        return Preview(name, None, Convertibility("unknown", f"A GGUF has no config. {_FINDS_OUT}"), download)
    try:
        checkpoint = checked(located.checkpoint, located.files)
        if checkpoint.save.kind == "adapter":
            located = _locate(base_location(checkpoint.folder, name))
            checkpoint = join_to_base(checkpoint, checked(located.checkpoint, located.files))
            download += _download(located)
    except ConversionError as error:
        return Preview(name, None, Convertibility("no", str(error)), download)
    preview = Preview(name, checkpoint.config.get("model_type"), _judge(checkpoint), download)
    if preview.convertible.answer == "no" or checkpoint.is_assistant:
        return preview
    files = checkpoint.save.files
    shapes = read_shapes(located) if files and all(f.endswith(".safetensors") for f in files) else None
    return replace(preview, outline=Outline.of(checkpoint, shapes), has_headers=bool(shapes))


def _locate(source: Location | HubId) -> Located:
    with quiet():
        return locate(source, silent, layout.is_config_file)


def _download(located: Located) -> int:
    sizes = located.snapshot.sizes() if located.snapshot else {}
    return sum(sizes.get(located.prefix + name, 0) for name in located.checkpoint.save.files)


def _judge(checkpoint: Checkpoint) -> Convertibility:
    """For a checkpoint whose config has passed the converter's first checks."""
    model_type, census = str(checkpoint.config.get("model_type")), read_census()
    family = census.families.get(model_type)
    if checkpoint.save.kind != "transformers":
        return Convertibility("unknown", f"That depends on the exported graph. {_FINDS_OUT}")
    if checkpoint.is_encoder or model_type in TESTED_MODEL_TYPES:
        return Convertibility("yes", f"The tests compare {model_type} with its source.")
    if checkpoint.is_assistant or (family and family.outcome == "matches"):
        return Convertibility(
            "yes",
            f"In the census, {model_type} converts with transformers {census.transformers}. "
            f"If yours is too old for it, {INSTALL_LATEST}.",
        )
    if not family:
        return Convertibility("unknown", f"{model_type} is not in the census. {_FINDS_OUT}")
    if family.reason == OWN_ATTENTION:
        return Convertibility("unknown", f"{model_type} needs optimum-intel's exporter. {_FINDS_OUT}")
    return Convertibility("no", f"The census found {model_type} {family.outcome}: {family.reason}.")
