"""GGUFs with an importance matrix, from llama.cpp's and ik_llama.cpp's own tools, in their default mixes."""

import os
import struct
import subprocess
import sys
from pathlib import Path

import gguf
import numpy as np

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.evaluate.corpus import CALIBRATION_TEXT, built_in
from pagecast.host.hardware import default_threads
from scripts.bench.ik_llama import build_folder
from scripts.bench.models import Entry

MAKERS = {
    **dict.fromkeys(["IQ2_M", "IQ3_M", "IQ4_XS", "Q4_K_M", "Q5_K_M"], "llama.cpp"),
    **dict.fromkeys(["IQ2_KL", "IQ3_K", "IQ4_KS"], "ik_llama.cpp"),
}
"""The engine that makes and runs each type."""


def make_gguf(entry: Entry, checkpoint: Checkpoint, llama_cpp: Path, tools: Path) -> None:
    """A model's types all start from one f16 file, and one importance matrix from our built-in text."""
    full, text, importance = (entry.path.with_suffix(end) for end in (".f16", ".txt", ".imatrix.gguf"))
    if not importance.exists():
        converter = sys.executable, "-m", "scripts.bench.text_only", "convert_hf_to_gguf"
        _run(*converter, checkpoint.folder, "--outtype", "f16", "--outfile", full, modules=llama_cpp)
        text.write_text(_calibration_text(checkpoint), encoding="utf-8")
        options = "--parse-special", "--no-ppl", "-t", default_threads()
        partial = importance.with_suffix(".partial.gguf")  # it is saved many times on the way
        _run(tools / "llama-imatrix", "-m", full, "-f", text, "-o", partial, *options)
        partial.rename(importance)
    if entry.engine == "ik_llama.cpp":
        tools, importance = build_folder() / "bin", _in_older_format(importance)
    draft = entry.path.with_suffix(".draft")
    _run(tools / "llama-quantize", "--imatrix", importance, full, draft, entry.weights, default_threads())
    draft.rename(entry.path)


def tensor_megabytes(entry: Entry) -> float:
    """Without the header and its tokenizer. That is the f16 file's: `gguf` reads no ik_llama.cpp type."""
    return entry.megabytes - int(gguf.GGUFReader(entry.path.with_suffix(".f16")).data_offset) / 1e6


def _in_older_format(importance: Path) -> Path:
    """The importance matrix as ik_llama.cpp reads it. Its own script for this cannot take experts' counts."""
    tensors = {tensor.name: tensor.data for tensor in gguf.GGUFReader(importance).tensors}
    names = [name.removesuffix(".counts") for name in tensors if name.endswith(".counts")]
    with (older := importance.with_suffix(".dat")).open("wb") as file:
        file.write(struct.pack("<i", len(names)))
        for name in names:
            counts = tensors[f"{name}.counts"].reshape(-1, 1)
            means = tensors[f"{name}.in_sum2"].reshape(len(counts), -1) / np.maximum(counts, 1)
            file.write(struct.pack(f"<i{len(name)}sii", len(name), name.encode(), 1, means.size))
            file.write(np.where(counts > 0, means, 1).astype("<f4").tobytes())
        file.write(struct.pack("<i", 0))
    return older


def _run(*command: object, modules: Path | None = None) -> None:
    environment = os.environ | ({"PYTHONPATH": str(modules)} if modules else {})
    if (done := subprocess.run(list(map(str, command)), env=environment, capture_output=True)).returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr[-2000:].decode(errors='replace')}")


def _calibration_text(checkpoint: Checkpoint) -> str:
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(checkpoint.folder)
    return "\n\n".join(
        document if isinstance(document, str) else tokenizer.apply_chat_template(document, tokenize=False)
        for document in built_in(CALIBRATION_TEXT).documents.values()
    )
