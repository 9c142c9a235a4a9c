"""From what a user calls MODEL, a folder or a Hub id of an artifact or a checkpoint, to an artifact."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pagecast.host.platforms import require_supported_platform
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.errors import OptionError, PagecastError
from pagecast.manifests.paths import user_path
from pagecast.manifests.schema import Manifest
from pagecast.runtime.adapters import lora
from pagecast.runtime.options import BUILT_IN_DRAFTS, EngineOptions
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
    source = _locate(model)
    if convert and _is_checkpoint(source):
        from pagecast.conversions import converted  # it imports the Hub's client, which is slow

        return converted(source)
    return _open(source, rehash, layers)


def open_to_run(model: Model, options: EngineOptions) -> Artifact:
    """`open_model`, for the process that drives the stages. On Ray, each fetches its own layers."""
    return open_model(model, layers=range(0) if options.executor == "ray" else None)


def with_local_draft(options: EngineOptions) -> EngineOptions:
    """The options with a draft model, named in any way that MODEL may be, as an artifact's folder."""
    # With stages the engine refuses any draft model, so none is fetched.
    if options.draft in BUILT_IN_DRAFTS or options.has_several_stages:
        return options
    try:
        return options.model_copy(update={"draft": str(open_model(options.draft).folder.absolute())})
    except PagecastError as error:
        raise OptionError(
            f"draft must be 'auto', 'lookup', 'off' or an artifact or checkpoint. {error}"
        ) from None


def open_adapters(adapters: Mapping[str, Model], bases: Sequence[Artifact]) -> list[tuple[lora.Adapter, ...]]:
    """Read adapters, named by folders or Hub ids, and give each to the first of `bases` that it names."""
    loaded = []
    decoders = [base for base in bases if not base.manifest.encoder]
    if not isinstance(adapters, Mapping) or not all(map(_is_adapter_entry, adapters, adapters.values())):
        raise OptionError("adapters must map each adapter's name to its folder or Hub id.")
    for name, location in adapters.items():
        if not decoders:
            raise OptionError(
                f"The adapter {name} needs a model that generates. For an encoder, merge it with peft's "
                "merge_and_unload(), and convert the saved result."
            )
        loaded.append(lora.load_adapter(name, _adapter_folder(location), os.fspath(location), decoders))
    return [tuple(adapter for owner, adapter in loaded if owner is base) for base in bases]


def _is_adapter_entry(name: object, location: object) -> bool:
    return isinstance(name, str) and name != "" and isinstance(location, str | os.PathLike)


def _adapter_folder(location: Model) -> Path:
    if isinstance(source := _locate(location), Path):
        return source
    source.refuse_variant("a peft adapter")
    for name in source.files.intersection(lora.FILES):
        source.fetch(name)
    source.remember()
    return source.folder


def find_artifact(model: Model) -> Artifact | None:
    """The checked artifact that `model` names, or None if it names a plain checkpoint."""
    require_supported_platform()
    source = _locate(model)
    return _open(source) if _is_artifact(source) else None


def manifest_of(model: Model) -> Manifest:
    """The model's manifest, without downloading its weights."""
    source = _locate(model)
    return read_manifest(source) if isinstance(source, Path) else source.manifest()


def names_checkpoint(model: Model) -> bool:
    """Whether `model` is a checkpoint, or a folder with only a checkpoint's config."""
    source = _locate(model)
    has_config = isinstance(source, Path) and "config.json" in _names_in(source)
    return _is_checkpoint(source) or (has_config and not _is_artifact(source))


def short_name(model: str) -> str:
    return model if _hub_id(model) else user_path(model).resolve().name


def _hub_id(model: Model) -> HubId | None:
    """The Hub repo that `model` names, or None. A folder wins over a repo of the same name."""
    where = HubId.parse(model) if isinstance(model, str) and not Path(model).exists() else None
    return where if where and "/" in where.repo else None


def _locate(model: Model) -> "Path | Snapshot":
    if not (where := _hub_id(model)):
        return user_path(model)
    from pagecast.storage.snapshot import open_snapshot  # the Hub's client is slow to import

    return open_snapshot(where)


def _open(source: "Path | Snapshot", rehash: bool = False, layers: range | None = None) -> Artifact:
    """An artifact from the Hub comes with the means for another machine to fetch the very same commit."""
    if isinstance(source, Path):
        return open_artifact(source, rehash=rehash)
    fetch = partial(open_model, f"{source.where.repo}@{source.commit}", convert=False)
    return replace(source.artifact(rehash=rehash, layers=layers), fetch=fetch)


def _is_artifact(source: "Path | Snapshot") -> bool:
    return names.is_artifact(_names_in(source)) if isinstance(source, Path) else source.is_artifact


def _is_checkpoint(source: "Path | Snapshot") -> bool:
    if _is_artifact(source):
        return False
    if not isinstance(source, Path) or names.is_gguf(source) or any(map(has_gguf_suffix, _names_in(source))):
        return True
    # A sub-folder, such as a trainer's checkpoint-500, may hold it.
    return any(names.has_weights(_names_in(folder)) for folder in (source, *source.glob("*/")))


def _names_in(folder: Path) -> list[str]:
    return [path.name for path in folder.glob("*")]
