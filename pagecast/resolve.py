"""From what a user calls MODEL, a folder or a Hub id of an artifact or a checkpoint, to an artifact."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.errors import OptionError, PagecastError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.adapters import lora
from pagecast.runtime.host.platforms import require_supported_platform
from pagecast.runtime.options import EngineOptions
from pagecast.storage.gguf_files import has_gguf_suffix
from pagecast.storage.hub_calls import HubId
from pagecast.storage.verified import open_artifact

if TYPE_CHECKING:
    from pagecast.storage.snapshot import Snapshot

Model = str | os.PathLike[str]


def open_model(
    model: Model, *, convert: bool = True, rehash: bool = False, layers: range | None = None
) -> Artifact:
    """The checked artifact, ready to run. With `convert`, a plain checkpoint is converted once and cached.

    With `layers`, a large model's other layers are not downloaded.
    """
    require_supported_platform()
    from pagecast.conversions import converted_path, converted_snapshot

    if snapshot := _snapshot(model):
        if convert and not snapshot.is_artifact:
            return converted_snapshot(snapshot)
        return _pinned(snapshot, rehash, layers)
    folder = Path(model).expanduser()
    if convert and names.is_gguf(folder):
        return converted_path(folder)
    files = _names_in(folder)
    has_model = names.has_weights(files) or any(map(has_gguf_suffix, files))
    if convert and not names.is_artifact(files) and (has_model or _has_model_inside(folder)):
        return converted_path(folder)
    return open_artifact(folder, rehash=rehash)


def open_to_run(model: Model, options: EngineOptions) -> Artifact:
    """`open_model`, for the process that drives the stages. On Ray, each fetches its own layers."""
    return open_model(model, layers=range(0) if options.executor == "ray" else None)


def with_local_draft(options: EngineOptions) -> EngineOptions:
    """The options with a draft model, named in any way that MODEL may be, as an artifact's folder."""
    # With stages the engine refuses any draft model, so none is fetched.
    if options.draft in ("lookup", "off") or (options.stages or 1) > 1 or "," in (options.stage_layers or ""):
        return options
    try:
        return options.model_copy(update={"draft": str(open_model(options.draft).folder.absolute())})
    except PagecastError as error:
        raise OptionError(f"draft must be 'lookup', 'off' or an artifact or checkpoint. {error}") from None


def open_adapters(adapters: Mapping[str, Model], bases: Sequence[Artifact]) -> list[tuple[lora.Adapter, ...]]:
    """Read adapters, named by folders or Hub ids, and give each to the first of `bases` that it names."""
    loaded: list[tuple[lora.Adapter, ...]] = [()] * len(bases)
    decoders = [index for index, base in enumerate(bases) if not base.manifest.encoder]
    if not isinstance(adapters, Mapping) or not all(map(_is_adapter_entry, adapters, adapters.values())):
        raise OptionError("adapters must map each adapter's name to its folder or Hub id.")
    for name, location in adapters.items():
        if not decoders:
            raise OptionError(
                f"The adapter {name} needs a model that generates. For an encoder, merge it with peft's "
                "merge_and_unload(), and convert the saved result."
            )
        adapter = lora.AdapterFolder(name, _adapter_folder(location), os.fspath(location))
        index = next((index for index in decoders if adapter.fits(bases[index])), decoders[0])
        loaded[index] += (adapter.load(bases[index]),)
    return loaded


def _is_adapter_entry(name: object, location: object) -> bool:
    return isinstance(name, str) and name != "" and isinstance(location, str | os.PathLike)


def _adapter_folder(location: Model) -> Path:
    if not (snapshot := _snapshot(location)):
        return Path(location).expanduser()
    snapshot.refuse_variant("a peft adapter")
    for name in snapshot.files.intersection(lora.FILES):
        snapshot.fetch(name)
    snapshot.remember()
    return snapshot.folder


def find_artifact(model: Model) -> Artifact | None:
    """The checked artifact that `model` names, or None if it names a plain checkpoint."""
    require_supported_platform()
    if snapshot := _snapshot(model):
        return _pinned(snapshot, rehash=False) if snapshot.is_artifact else None
    return open_artifact(model) if names.is_artifact(_names_in(Path(model).expanduser())) else None


def manifest_of(model: Model) -> Manifest:
    """The model's manifest, without downloading its weights."""
    snapshot = _snapshot(model)
    return snapshot.manifest() if snapshot else read_manifest(Path(model).expanduser())


def short_name(model: str) -> str:
    return model if _hub_id(model) else Path(model).expanduser().resolve().name


def _hub_id(model: Model) -> HubId | None:
    """The Hub repo that `model` names, or None. A folder wins over a repo of the same name."""
    where = HubId.parse(model) if isinstance(model, str) and not Path(model).exists() else None
    return where if where and "/" in where.repo else None


def _snapshot(model: Model) -> "Snapshot | None":
    if not (where := _hub_id(model)):
        return None
    from pagecast.storage.snapshot import open_snapshot  # the Hub's client is slow to import

    return open_snapshot(where)


def _pinned(snapshot: "Snapshot", rehash: bool, layers: range | None = None) -> Artifact:
    """The artifact, with the means for another machine to fetch the very same commit."""
    fetch = partial(open_model, f"{snapshot.where.repo}@{snapshot.commit}", convert=False)
    return replace(snapshot.artifact(rehash=rehash, layers=layers), fetch=fetch)


def _has_model_inside(folder: Path) -> bool:
    """Whether a sub-folder, such as a trainer's checkpoint-500, holds a checkpoint."""
    return any(names.has_weights(_names_in(child)) for child in folder.glob("*/"))


def _names_in(folder: Path) -> list[str]:
    return [path.name for path in folder.glob("*")]
