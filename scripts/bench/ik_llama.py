"""ik_llama.cpp, from a build with shared libraries in the folder that IK_LLAMA_BUILD names."""

import ctypes
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import POINTER, c_float, c_void_p
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pagecast.host.hardware import default_threads
from pagecast.runtime.benchmark import Timing, Workload
from pagecast.runtime.core.batch import Floats
from scripts.bench.ggml_timer import ROOM_TO_DECODE, make_timer
from scripts.bench.models import Entry

_LIBRARY = "src/libllama.so"
_CACHE_TYPES = {"f16": 1, "q8_0": 8, "bf16": 30}


class Setting(NamedTuple):
    flash_attention: bool
    cache: str


class Contender:
    def __init__(self, entry: Entry) -> None:
        self._library = _load_library()
        self._model = c_void_p(self._library.open_model(bytes(entry.path)))
        self._vocabulary = self._library.llama_n_vocab(self._model)

    def settings(self, workload: Workload) -> list[Setting]:
        floats = "bf16" if self._library.ggml_cpu_has_avx512_bf16() else "f16"
        return [Setting(True, floats), Setting(True, "q8_0"), Setting(False, "f16")]

    @contextmanager
    def timer(self, workload: Workload, setting: Setting) -> Iterator[Callable[[], Timing]]:
        def advance(sequences: list[list[int]], position: int) -> list[int]:
            if not position:
                self._library.llama_kv_cache_seq_rm(context, -1, -1, -1)
            self._decode(context, sequences, position, all_logits=False)
            rows = [(stream + 1) * len(sequences[0]) - 1 for stream in range(len(sequences))]
            if workload.top_p:
                return [self._library.sample_top_p(context, row, c_float(workload.top_p)) for row in rows]
            return [int(self._logits(context, row).argmax()) for row in rows]

        with self._context(workload.prompt_tokens + ROOM_TO_DECODE, workload.streams, setting) as context:
            yield make_timer(workload, advance)

    def logits(self, chunks: list[list[int]]) -> Iterator[Floats]:
        with self._context(sum(map(len, chunks)), 1, Setting(True, "f16")) as context:
            past = 0
            for tokens in chunks:
                self._decode(context, [tokens], past, all_logits=True)
                yield np.stack([self._logits(context, row) for row in range(len(tokens))])
                past += len(tokens)

    @contextmanager
    def _context(self, tokens: int, streams: int, setting: Setting) -> Iterator[c_void_p]:
        library, model, cache = self._library, self._model, _CACHE_TYPES[setting.cache]
        context = c_void_p(
            library.open_context(model, tokens, streams, default_threads(), setting.flash_attention, cache)
        )
        yield context
        library.llama_free(context)

    def _decode(
        self, context: c_void_p, sequences: list[list[int]], position: int, *, all_logits: bool
    ) -> None:
        tokens = np.array(sequences, np.int32)
        if status := self._library.decode(context, tokens.ctypes, *tokens.shape, position, all_logits):
            raise RuntimeError(f"llama_decode returned {status}; use fewer rounds")

    def _logits(self, context: c_void_p, row: int) -> Floats:
        return np.ctypeslib.as_array(self._library.llama_get_logits_ith(context, row), (self._vocabulary,))


def build_folder() -> Path:
    build = Path(os.environ.get("IK_LLAMA_BUILD", "")).absolute()
    if not (build / _LIBRARY).is_file():
        sys.exit("Set IK_LLAMA_BUILD to a CMake build of ik_llama.cpp with BUILD_SHARED_LIBS=ON.")
    return build


def _load_library() -> ctypes.CDLL:
    build = build_folder()
    llama = build / _LIBRARY
    (source,) = re.findall("CMAKE_HOME_DIRECTORY:INTERNAL=(.*)", (build / "CMakeCache.txt").read_text())
    with tempfile.TemporaryDirectory() as scratch:
        flags = [
            "-O2",
            "-shared",
            "-fPIC",
            f"-I{source}/include",
            f"-I{source}/ggml/include",
            f"-Wl,-rpath,{llama.parent}",
        ]
        output = Path(scratch, "ik_llama.so")
        subprocess.run(["g++", *flags, Path(__file__).with_suffix(".cpp"), llama, "-o", output], check=True)
        library = ctypes.CDLL(str(output))
    library.open_model.restype = library.open_context.restype = c_void_p
    library.llama_get_logits_ith.restype = POINTER(c_float)
    return library
