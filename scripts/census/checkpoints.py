"""Random checkpoints whose matrices int8 holds exactly, so that an artifact should be the very same model."""

import math
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers

_GROUP, _PEAK, _WIDE = 32, 128, 300


def write_checkpoint(config: Any, folder: Path) -> Path:
    """Save a model in bf16, as transformers saves it, with a tokenizer of bytes."""
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    with torch.no_grad():
        for name, tensor in model.named_parameters():
            if tensor.ndim > 1 and min(tensor.shape[-2:]) > 1 and "A_log" not in name:
                _fill_on_grid(tensor)
            else:  # the stock values leave norms at 1 and biases at 0, which hides faults
                tensor.add_(torch.randn(tensor.shape) * (0.3 if tensor.ndim == 3 else 0.1))
        for name, tensor in model.named_buffers():
            if "correction_bias" in name or "expert_bias" in name:
                tensor.normal_(0, 0.1)
    model.save_pretrained(folder)
    _tokenizer().save_pretrained(folder)
    return folder


def _fill_on_grid(matrices: torch.Tensor) -> None:
    """Whole steps of a power of two. Each run of `_GROUP`, along either axis, has int8's extreme value."""
    rows, columns = matrices.shape[-2:]
    step = 2.0 ** math.floor(math.log2(1 / (40 * math.sqrt(columns))))
    place_peaks = _scatter_peaks if min(rows, columns) > _WIDE else _align_peaks
    for matrix in matrices.view(-1, rows, columns):
        matrix.copy_(torch.randint(-62, 63, matrix.shape, dtype=torch.int8))
        place_peaks(matrix)
        matrix.mul_(step)


def _align_peaks(matrix: torch.Tensor) -> None:
    """On diagonals, which make a tiny model less sensitive to rounding than a wholly random one."""
    rows, columns = matrix.shape
    for row in range(min(rows, _GROUP)):
        matrix[row::_GROUP, row % min(columns, _GROUP) :: _GROUP] = _PEAK * (-1) ** row


def _scatter_peaks(matrix: torch.Tensor) -> None:
    """At random, and offset by the other values.

    In a wide matrix, diagonals or a mean outweigh the rest, until the output hardly depends on the input.
    """
    rows, columns = matrix.shape
    row, starts = torch.arange(rows), torch.arange(0, columns, _GROUP)
    shifts = torch.randint(_GROUP, (math.ceil(rows / _GROUP), len(starts)))[row // _GROUP]
    places = starts + (row[:, None] + shifts) % (columns - starts).clamp(max=_GROUP)
    matrix.add_(_PEAK // _GROUP).scatter_(1, places, -_PEAK)


def _tokenizer() -> Any:
    symbols = ["<s>", "<unk>", "</s>", *sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())]
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE({text: i for i, text in enumerate(symbols)}, []))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    return transformers.TokenizersBackend(tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>")
