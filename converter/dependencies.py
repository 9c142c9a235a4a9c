"""Making the converter's heavy dependencies present, importable and quiet."""

import contextlib
import importlib
import importlib.metadata
import importlib.util
import logging
import sys
import warnings
from collections.abc import Iterator

from pagecast.manifests.errors import ConversionError

_MODULES = ("torch", "transformers", "optimum", "nncf", "openvino_tokenizers", "peft", "onnx", "onnxruntime")
_TOOLS = ("openvino", "openvino-tokenizers", "optimum-intel", "nncf", "transformers", "torch")


def require_convert_extra(what: str = "This") -> None:
    if missing := [name for name in _MODULES if importlib.util.find_spec(name) is None]:
        raise ConversionError(
            f"{what} needs {', '.join(missing)}, which the base install leaves out. "
            "Install pagecast with its `convert` extra: pip install '.[convert]' in its source folder."
        )


def tool_versions() -> dict[str, str]:
    return {name: importlib.metadata.version(name) for name in _TOOLS}


def hide_broken_torchvision() -> None:
    """optimum-intel installs torchvision, and transformers imports it, though text models never use it.

    One built for another torch fails to import, and would take transformers down with it.
    """
    try:
        importlib.import_module("torchvision")
    except Exception:  # a mismatch shows up as almost any error
        sys.modules["torchvision"] = None  # type: ignore[assignment]


@contextlib.contextmanager
def quiet() -> Iterator[None]:
    """Silence warnings and log records below CRITICAL. What matters to the user is raised instead."""
    # optimum-intel resets logging.disable in mid-export, so records are demoted where they are made.
    make_record = logging.getLogRecordFactory()

    def demoted(*args: object, **kwargs: object) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        if not (record.name or "").startswith("pagecast") and record.levelno < logging.CRITICAL:
            record.levelno = -1
        return record

    logging.setLogRecordFactory(demoted)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            warnings.showwarning = lambda *_, **__: None  # some imports switch their own warnings back on
            yield
    finally:
        logging.setLogRecordFactory(make_record)
