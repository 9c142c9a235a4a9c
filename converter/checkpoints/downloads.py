"""Downloading only those files of a Hub repo that a conversion reads. A `prefix` names a sub-folder."""

import fnmatch
from dataclasses import replace
from pathlib import Path

from pagecast.converter.checkpoints.layout import NAMED_TEMPLATE_FILES, files_under, is_small_file
from pagecast.converter.checkpoints.saved_weights import SavedWeights
from pagecast.storage.snapshot import Snapshot


def fetch_small_files(snapshot: Snapshot, prefix: str = "", *, with_code: bool) -> None:
    for name in sorted(files_under(prefix, snapshot.files)):
        is_small = is_small_file(name, with_code=with_code)
        if (is_small and "/" not in name) or fnmatch.fnmatch(name, NAMED_TEMPLATE_FILES):
            snapshot.fetch(prefix + name)


def fetch_modules(snapshot: Snapshot, prefix: str) -> None:
    """Download the folders of sentence-transformers' modules, such as 1_Pooling and 2_Dense."""
    for name in fnmatch.filter(sorted(snapshot.files), f"{prefix}[0-9]*_*/*"):
        if not (name.endswith(".bin") and f"{Path(name).parent}/model.safetensors" in snapshot.files):
            snapshot.fetch(name)


def fetch_weights(snapshot: Snapshot, save: SavedWeights, prefix: str = "") -> SavedWeights:
    """Download the weights, and return them with only the duplicates that were downloaded too.

    Many repos publish the same weights as safetensors and as pickles, so the other format is left there.
    """
    suffixes = {Path(name).suffix for name in save.files}
    duplicates = tuple(other for other in save.duplicates if Path(other.files[0]).suffix in suffixes)
    save = replace(save, duplicates=duplicates)
    for name in save.all_files:
        snapshot.fetch(prefix + name)
    snapshot.remember()
    return save
