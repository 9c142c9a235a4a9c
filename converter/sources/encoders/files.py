"""A copy of an encoder's folder that sentence-transformers can read, however its settings were saved."""

from pathlib import Path

from pagecast.converter.architectures.encoders import MODULES
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import CONFIG
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.text import read_json_value, read_text

_TEXTS = (".json", ".jinja", ".txt")
_HAVE_SETTINGS = ("Dense", "LayerNorm", "Pooling")


def readable_copy(checkpoint: Checkpoint, copy: Path) -> Path:
    """Text files are written as plain UTF-8, and the rest are links. Raises if a module's are missing."""
    folder = checkpoint.folder
    for module in {Path(), *_module_folders(folder)}:
        (copy / module).mkdir(parents=True, exist_ok=True)
        for path in filter(Path.is_file, (folder / module).glob("*")):
            if path.suffix not in _TEXTS:
                (copy / module / path.name).symlink_to(path.resolve())
                continue
            if path.suffix == ".json":
                read_json_value(path)
            (copy / module / path.name).write_text(read_text(path), encoding="utf-8")
    return copy


def _module_folders(folder: Path) -> list[Path]:
    folders = []
    listed = read_json_value(folder / MODULES) if (folder / MODULES).is_file() else []
    for module in listed if isinstance(listed, list) else [None]:
        match module:
            case {"path": str(path), "type": str(kind)} if not path.startswith("/") and ".." not in path:
                if not kind.startswith("sentence_transformers."):
                    raise ConversionError(
                        f"{folder / MODULES} names code of its own, {kind:.100}. Choose another model."
                    )
                if kind.endswith(_HAVE_SETTINGS) and not (folder / path / CONFIG).is_file():
                    raise ConversionError(
                        f"{folder / path / CONFIG} is missing. Download or save the model again."
                    )
                folders.append(Path(path))
            case _:
                raise ConversionError(
                    f"{folder / MODULES} must list each module's path and type. Restore the file."
                )
    return folders
