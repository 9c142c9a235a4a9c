"""Reading and writing an artifact folder's manifest."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from pagecast.manifests import names
from pagecast.manifests.errors import ArtifactError, first_line, printable
from pagecast.manifests.integrity import RESTORE, fingerprint_of, refuse_lfs_pointer
from pagecast.manifests.schema import FORMAT_VERSION, Manifest, Sampling
from pagecast.manifests.text import decode_text

_PROVENANCE = {"source", "tools", "recipe", "quality", "nearby", "fallback"}
"""The manifest's fields that say how an artifact was made and how it measured. None changes a result."""


@dataclass(frozen=True)
class Artifact:
    """A folder whose files match its manifest."""

    folder: Path
    manifest: Manifest
    fetch: "Callable[..., Artifact] | None" = field(default=None, compare=False)
    """If it came from the Hub, how another machine gets it, or its files for `layers`. It can be pickled."""

    @cached_property
    def fingerprint(self) -> str:
        """A SHA-256, in hex, of all that decides the artifact's results: its files and how they are run.

        Fields at their defaults are left out, so that a release which adds one gives the same fingerprint.
        """
        return fingerprint_of(
            self.manifest.model_dump(mode="json", exclude=_PROVENANCE, exclude_defaults=True)
        )

    def sampling_defaults(self) -> dict[str, float | int]:
        """The sampling settings that the model's authors chose, by their names in SamplingParams."""
        sampling = self.manifest.sampling or Sampling.from_generation_config(self._generation_config())
        return sampling.model_dump(exclude_none=True)

    def _generation_config(self) -> dict[str, object]:
        if names.GENERATION_CONFIG not in self.manifest.files:
            return {}
        path = self.folder / names.GENERATION_CONFIG
        try:
            fields = json.loads(decode_text(path.read_bytes()))
        except (OSError, ValueError, RecursionError) as error:
            raise ArtifactError(f"{path} cannot be read: {first_line(error)}. {RESTORE}") from None
        return fields if isinstance(fields, dict) else {}


def read_manifest(folder: Path) -> Manifest:
    path = folder / names.MANIFEST
    try:
        refuse_lfs_pointer(path)
        fields = json.loads(decode_text(path.read_bytes()))
        json.dumps(fields, ensure_ascii=False).encode()  # an escape can spell half a character
    except (FileNotFoundError, NotADirectoryError):
        raise ArtifactError(_explain_no_manifest(folder)) from None
    except OSError as error:
        raise ArtifactError(f"{path} cannot be read: {error.strerror}. Check its permissions.") from None
    except (ValueError, RecursionError) as error:
        raise ArtifactError(f"{path} is not valid JSON: {first_line(error)}. {RESTORE}") from None

    version = fields.get("format_version") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise ArtifactError(
            f"{path} has format version {version}, and this pagecast reads up to {FORMAT_VERSION}. "
            "Upgrade pagecast."
        )
    try:
        return Manifest.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        where = printable(".".join(map(str, fault["loc"]))) or "the top level"
        why = "not a plain file name inside the folder" if "[key]" in fault["loc"] else fault["msg"]
        raise ArtifactError(f"{path} is invalid at {where}: {why}. {RESTORE}") from None


def write_manifest(folder: Path, manifest: Manifest) -> None:
    (folder / names.MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")


def _explain_no_manifest(folder: Path) -> str:
    convert = f"`pagecast convert {folder} -o DIR`"
    if not folder.exists():
        return f"There is no folder {folder}. Check the path, or name a model on the Hub as user/name."
    if not folder.is_dir():
        return f"{folder} is a file. Name the artifact's folder instead."
    if names.has_graph([path.name for path in folder.glob("*.xml")]):
        return f"{folder / names.MANIFEST} is missing. {RESTORE}"
    return f"{folder} has no {names.MANIFEST}, so it is no artifact. For a checkpoint, run {convert} first."
