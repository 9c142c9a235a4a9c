"""Finding a checkpoint, on disk or on the Hub, and reading its small files."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import huggingface_hub

from pagecast.converter.progress import Report
from pagecast.converter.support import check_supported
from pagecast.manifests import names
from pagecast.manifests.card import read_card
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.hub_calls import HubId, call_hub
from pagecast.manifests.schema import Source

_SMALL_FILES = ["*.json", "*.jinja", "merges.txt", "*.model", "LICENSE*", names.CARD]


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    source: Source

    def read_json(self, name: str) -> dict[str, Any]:
        """The file's object, or an empty one if there is no such file."""
        path = self.folder / name
        if not path.exists():
            return {}
        try:
            fields = json.loads(path.read_bytes())  # from bytes, json detects a BOM and UTF-16
        except ValueError as error:
            raise ConversionError(
                f"{path} is not valid JSON: {first_line(error)}. Restore the file."
            ) from None
        if not isinstance(fields, dict):
            raise ConversionError(f"{path} must hold a JSON object. Restore the file.")
        return fields


def open_checkpoint(source: str | os.PathLike[str], report: Report) -> Checkpoint:
    """`source` is a folder, or a Hub id with an optional `@revision`."""
    path = Path(source).expanduser()
    if path.is_dir():
        return _checked(Checkpoint(path, Source(name=path.resolve().name, **_licence(path))))
    if path.exists():
        raise ConversionError(f"{path} is a file. Name the folder that holds config.json and the weights.")

    if not (where := HubId.parse(os.fspath(source))):
        raise ConversionError(f"{source} is neither a folder nor a Hub id (user/name). Check the path.")
    report(f"Fetching {where.repo}")
    folder = _download(where, _SMALL_FILES)
    # The config decides on a refusal before any weights are downloaded.
    origin = Source(name=where.repo, hub_id=where.repo, revision=folder.name, **_licence(folder))
    checkpoint = _checked(Checkpoint(folder, origin))
    for pattern in names.CHECKPOINT_WEIGHTS:
        if any(_download(HubId(where.repo, folder.name), [pattern]).glob(pattern)):
            break
    return checkpoint


def _licence(folder: Path) -> dict[str, str]:
    try:
        metadata = huggingface_hub.RepoCard(read_card(folder) or "").data
    except Exception:  # a card that cannot be read is no reason to refuse the model
        return {}
    stated = {"licence": metadata.get("license"), "licence_name": metadata.get("license_name")}
    return {
        key: value
        for key, value in stated.items()
        if isinstance(value, str) and re.fullmatch(r"[a-z0-9.-]+", value)
    }


def _checked(checkpoint: Checkpoint) -> Checkpoint:
    name = checkpoint.source.name
    if (checkpoint.folder / names.PAGED_GRAPH).exists():
        raise ConversionError(f"{name} is a pagecast artifact already. Run it with `pagecast run`.")
    if not (config := checkpoint.read_json("config.json")):
        raise ConversionError(f"{name} has no config.json. Name a whole transformers checkpoint.")
    check_supported(config, name)
    return checkpoint


def _download(where: HubId, patterns: list[str]) -> Path:
    def download() -> str:
        return huggingface_hub.snapshot_download(
            where.repo, revision=where.revision, allow_patterns=patterns, ignore_patterns="*/*"
        )

    return Path(call_hub(where, download))
