"""Data-aware int4: compressing each matrix for the inputs that it really gets, and finding its sensitivity.

The source runs once over all the text. A matrix is compressed at the moment its inputs arrive, and goes to
disk, so memory depends on the model's width and not on its depth.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils.checkpoint import checkpoint

from pagecast.converter.architectures.conv1d import matrix_of
from pagecast.converter.evaluate.corpus import Corpus
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.compress import Compressed, checked_rows, gptq
from pagecast.converter.quantize.formats import MatrixFormat, is_mixable, nearest_format, with_weights
from pagecast.converter.sources.model import LoadedSource
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.structure import Matrix, Structure
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.backends.graph.weights import sibling_groups

logger = logging.getLogger(__name__)

_SEQUENCE_TOKENS, _MOST_TOKENS = 512, 16384
_SAMPLES, _SENSITIVITY_SEQUENCES = 32, 4
Groups = list[list[Matrix]]


@dataclass(frozen=True, eq=False)
class Calibration:
    """What calibration found, by matrix name."""

    files: Mapping[str, Path]
    """Where each matrix's int4 form is saved."""
    sensitivity: Mapping[str, float]
    """The KL that each matrix adds in int4, up to a common factor."""

    def compressed(self, name: str) -> Compressed:
        return _load(self.files[name])


def calibration_sequences(corpus: Corpus, source: LoadedSource, folder: Path) -> list[list[int]]:
    """Tokenise the calibration text with the tokenizer in `folder`."""
    length = min(_SEQUENCE_TOKENS, source.model.architecture.context_length)
    sequences = corpus.sequences(folder, source.tokens, length=length, most=_MOST_TOKENS)
    if (count := sum(map(len, sequences))) < _MOST_TOKENS // 8:
        logger.warning("%s has only %d tokens, and calibration wants some thousands.", corpus.name, count)
    return sequences


def group_by_input(structure: Structure) -> Groups:
    """The matrices, in groups that multiply the same input. A stack counts as each expert's own."""
    _, weights = with_weights(structure, lambda _: MatrixFormat("fp16"))
    by_name = {matrix.name: matrix for matrix in structure.matrices}
    plain = [weight for weight in weights.values() if not weight.experts]
    groups = [[by_name[w.describe().name] for w in group] for group in sibling_groups(plain)]
    stacks = [matrix.experts for matrix in structure.matrices if matrix.experts]
    for gates, ups, downs in zip(stacks[::3], stacks[1::3], stacks[2::3], strict=True):
        groups += ([gate, up] for gate, up in zip(gates, ups, strict=True))
        groups += ([down] for down in downs)
    return groups


def calibrate(
    source: TorchSource, groups: Groups, sequences: list[list[int]], folder: Path, report: ProgressCallback
) -> Calibration:
    """Compress the matrices with GPTQ into `folder`. Those in each of `groups` multiply the same input."""
    model, files = source.in_f32(attention=None), dict[str, Path]()
    linear = {name: module for name, module in model.named_modules() if matrix_of(module) is not None}
    groups = [kept for group in groups if (kept := [m for m in group if m.name in linear and is_mixable(m)])]
    ids = torch.tensor([tokens for tokens in sequences if len(tokens) == len(sequences[0])])

    def on_inputs(group: list[Matrix], _: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        report("Calibrating", len(files), sum(map(len, groups)))
        if group[0].name not in files and inputs[0].numel():  # an expert may get no token
            for name, compressed in _compress(group, inputs[0].flatten(0, -2)):
                files[name] = folder / f"int4-{len(files)}.npz"
                np.savez(files[name], *compressed.parts)

    hooks = [linear[group[0].name].register_forward_pre_hook(partial(on_inputs, group)) for group in groups]
    with torch.no_grad():
        model.base_model(ids, use_cache=False)
    for hook in hooks:
        hook.remove()
    matrices = [matrix for group in groups for matrix in group]
    sample = ids[:: -(-len(ids) // _SENSITIVITY_SEQUENCES)]
    return Calibration(files, _measure_sensitivity(model, matrices, sample, files, report))


def _compress(group: list[Matrix], inputs: torch.Tensor) -> Iterator[tuple[str, Compressed]]:
    weight = torch.from_numpy(np.concatenate([checked_rows(matrix, slice(None)) for matrix in group]))
    hessian = inputs.T @ inputs / len(inputs)
    if not hessian.diag().isfinite().all():
        raise ConversionError(f"The inputs of {group[0].name} are not finite. Check the source.")
    # A few random mixtures have the covariance of all the inputs.
    mixtures = torch.randn(_SAMPLES, len(inputs), generator=torch.Generator().manual_seed(0))
    together = gptq(weight, hessian, mixtures @ inputs / len(inputs) ** 0.5, nearest_format(group[0], "int4"))
    start = 0
    for matrix in group:
        yield matrix.name, together[start : (start := start + matrix.stored.shape[0])]


def _load(path: Path) -> Compressed:
    with np.load(path) as parts:
        return Compressed(*parts.values())


def _measure_sensitivity(
    model: Any, matrices: list[Matrix], ids: torch.Tensor, files: dict[str, Path], report: ProgressCallback
) -> dict[str, float]:
    """The Fisher estimate: how far each matrix's error moves the log-likelihood of the model's own draws."""
    totals, generator = defaultdict[str, float](float), torch.Generator().manual_seed(0)

    def watch(matrix: Matrix, _: torch.nn.Module, inputs: tuple[torch.Tensor], output: torch.Tensor) -> None:
        if output.requires_grad:
            output.register_hook(partial(accumulate, matrix, inputs[0].detach()))

    def accumulate(matrix: Matrix, inputs: torch.Tensor, gradient: torch.Tensor) -> None:
        error = _load(files[matrix.name]).dequantised() - matrix.stored.rows(slice(None))
        totals[matrix.name] += float((inputs @ torch.from_numpy(error).T * gradient).sum(-1).square().sum())

    for matrix in (matrix for matrix in matrices if matrix.name in files):
        model.get_submodule(matrix.name).register_forward_hook(partial(watch, matrix))
    model.get_input_embeddings().register_forward_hook(lambda _, __, output: output.requires_grad_())
    layers = next(module for module in model.modules() if isinstance(module, torch.nn.ModuleList))
    for layer in layers:
        layer.forward = partial(_recomputed_in_backward, layer.forward)
    for done, tokens in enumerate(ids):
        report("Finding the sensitive matrices", done, len(ids))
        with torch.enable_grad():
            logits = model(tokens[None], use_cache=False).logits[0]
            drawn = torch.multinomial(logits.detach().softmax(-1), 1, generator=generator)[:, 0]
            torch.nn.functional.cross_entropy(logits, drawn, reduction="sum").backward()
    return {matrix.name: totals[matrix.name] for matrix in matrices}


def _recomputed_in_backward(forward: Any, hidden: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
    # The reentrant kind runs the first pass without gradients, so the hooks hold no layer's inputs.
    # Gemma 4 also hands each layer an embedding, whose graph the first layer to run backwards would free.
    args = tuple(own.detach() if isinstance(own, torch.Tensor) else own for own in args)
    return checkpoint(lambda x: forward(x, *args, **kwargs), hidden, use_reentrant=True)
