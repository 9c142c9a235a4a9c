"""The arrays that a calibration has finished, on disk. A conversion that was killed resumes from them."""

import hashlib
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]


class ArrayStore:
    """Named sets of arrays, each whole or absent. What another `job` left in the folder is deleted."""

    def __init__(self, folder: Path, job: str) -> None:
        self._folder = folder / _file_name(job)
        self._folder.mkdir(parents=True, exist_ok=True)
        for other in set(folder.iterdir()) - {self._folder}:
            shutil.rmtree(other)

    def __contains__(self, key: str) -> bool:
        return self._path(key).exists()

    def __getitem__(self, key: str) -> Arrays:
        with np.load(self._path(key)) as arrays:
            return dict(arrays)

    def __setitem__(self, key: str, arrays: Arrays) -> None:
        with (draft := self._folder / "draft").open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)
        draft.replace(self._path(key))

    def _path(self, key: str) -> Path:
        return self._folder / _file_name(key)


def _file_name(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
