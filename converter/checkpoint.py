"""Finding a checkpoint, on disk or on the Hub, and reading its small files."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import huggingface_hub
from huggingface_hub import errors as hub_errors

from pagecast.converter.progress import Report
from pagecast.converter.support import check_supported
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.schema import Source

_SMALL_FILES = ["*.json", "*.jinja", "merges.txt", "*.model", "LICENSE*"]
_WEIGHT_FILES = ("model*.safetensors", "pytorch_model*.bin")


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
        return _checked(Checkpoint(path, Source(name=path.resolve().name)))
    if path.exists():
        raise ConversionError(f"{path} is a file. Name the folder that holds config.json and the weights.")

    repo, _, revision = os.fspath(source).partition("@")
    report(f"Fetching {repo}")
    folder = _download(repo, revision or None, _SMALL_FILES)
    # The config decides on a refusal before any weights are downloaded.
    checkpoint = _checked(Checkpoint(folder, Source(name=repo, hub_id=repo, revision=folder.name)))
    for pattern in _WEIGHT_FILES:
        _download(repo, revision or None, [pattern], same_as=folder)
        if any(folder.glob(pattern)):
            break
    return checkpoint


def _checked(checkpoint: Checkpoint) -> Checkpoint:
    name = checkpoint.source.name
    if (checkpoint.folder / names.PAGED_GRAPH).exists():
        raise ConversionError(f"{name} is a pagecast artifact already. Run it with `pagecast run`.")
    if not (config := checkpoint.read_json("config.json")):
        raise ConversionError(f"{name} has no config.json. Name a whole transformers checkpoint.")
    check_supported(config, name)
    return checkpoint


def _download(repo: str, revision: str | None, patterns: list[str], same_as: Path | None = None) -> Path:
    try:
        folder = Path(
            huggingface_hub.snapshot_download(
                repo, revision=revision, allow_patterns=patterns, ignore_patterns="*/*"
            )
        )
    except hub_errors.HFValidationError:
        raise ConversionError(
            f"{repo} is neither a folder nor a Hub id (user/name). Check the path."
        ) from None
    except hub_errors.GatedRepoError:
        raise ConversionError(
            f"{repo} is gated. Accept its terms on the Hub, then run `hf auth login`."
        ) from None
    except hub_errors.RevisionNotFoundError:
        raise ConversionError(f"{repo} has no revision {revision!r}. Check the part after the @.") from None
    except hub_errors.RepositoryNotFoundError:
        raise ConversionError(
            f"{repo} is neither a folder nor a model on the Hub. Check the spelling; "
            "for a private model, run `hf auth login`."
        ) from None
    except Exception as error:  # the HTTP library's own errors come through too
        raise ConversionError(
            f"{repo} is not a folder, and fetching it from the Hub failed: {first_line(error)}. "
            "Check the spelling, the network and the free disk space."
        ) from None
    if same_as not in (None, folder):
        raise ConversionError(f"{repo} changed on the Hub during the download. Run the command again.")
    return folder
