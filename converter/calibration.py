"""Data-aware int4: each matrix is compressed for the inputs that it really gets, and its harm is measured.

The source runs once over all the text. A matrix is compressed at the moment its inputs arrive, and goes to
disk, so memory depends on the model's width and not on its depth.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils.checkpoint import checkpoint

from pagecast.converter.compress import Compressed, checked_rows, gptq
from pagecast.converter.progress import Report
from pagecast.converter.recipe import Matrix
from pagecast.converter.sources.pytorch import TorchSource
from pagecast.converter.sources.widening import matrix_of
from pagecast.manifests.errors import ConversionError

SEQUENCE_TOKENS, MOST_TOKENS = 512, 16384
_SAMPLES, _HARM_SEQUENCES = 32, 4


@dataclass
class Calibration:
    folder: Path
    files: dict[str, Path] = field(default_factory=dict)
    harm: dict[str, float] = field(default_factory=dict)
    """The KL that each matrix adds in int4, up to a common factor."""

    def keep(self, name: str, compressed: Compressed) -> None:
        self.files[name] = self.folder / f"int4-{len(self.files)}.npz"
        np.savez(self.files[name], *compressed.parts)

    def compressed(self, name: str) -> Compressed:
        with np.load(self.files[name]) as parts:
            return Compressed(*parts.values())


def calibrate(
    source: TorchSource, groups: list[list[Matrix]], sequences: list[list[int]], folder: Path, report: Report
) -> Calibration:
    """Each of `groups` holds matrices that multiply the same input."""
    model, calibration = source.in_f32(attention=None), Calibration(folder)
    linear = {name: module for name, module in model.named_modules() if matrix_of(module) is not None}
    groups = [found for group in groups if (found := [m for m in group if m.name in linear and m.is_mixable])]
    ids = torch.tensor([tokens for tokens in sequences if len(tokens) == len(sequences[0])])

    def on_inputs(group: list[Matrix], _: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        report("Calibrating", len(calibration.files), sum(map(len, groups)))
        if group[0].name not in calibration.files and inputs[0].numel():  # an expert may get no token
            _compress(group, inputs[0].flatten(0, -2), calibration)

    hooks = [linear[group[0].name].register_forward_pre_hook(partial(on_inputs, group)) for group in groups]
    with torch.no_grad():
        model.base_model(ids, use_cache=False)
    for hook in hooks:
        hook.remove()
    matrices = [matrix for group in groups for matrix in group]
    _measure_harm(model, matrices, ids[:: -(-len(ids) // _HARM_SEQUENCES)], calibration, report)
    return calibration


def _compress(group: list[Matrix], inputs: torch.Tensor, calibration: Calibration) -> None:
    weight = torch.from_numpy(np.concatenate([checked_rows(matrix, slice(None)) for matrix in group]))
    hessian = inputs.T @ inputs / len(inputs)
    if not hessian.diag().isfinite().all():
        raise ConversionError(f"The inputs of {group[0].name} are not finite. Check the source.")
    # A few random mixtures have the covariance of all the inputs.
    mixtures = torch.randn(_SAMPLES, len(inputs), generator=torch.Generator().manual_seed(0))
    together, start = (
        gptq(weight, hessian, mixtures @ inputs / len(inputs) ** 0.5, group[0].scheme("int4")),
        0,
    )
    for matrix in group:
        calibration.keep(matrix.name, together[start : (start := start + matrix.stored.shape[0])])


def _measure_harm(
    model: Any, matrices: Sequence[Matrix], ids: torch.Tensor, calibration: Calibration, report: Report
) -> None:
    """The Fisher estimate: how far each matrix's error moves the log-likelihood of the model's own draws."""
    harm, generator = defaultdict[str, float](float), torch.Generator().manual_seed(0)

    def watch(matrix: Matrix, _: torch.nn.Module, inputs: tuple[torch.Tensor], output: torch.Tensor) -> None:
        if output.requires_grad:
            output.register_hook(partial(add_harm, matrix, inputs[0].detach()))

    def add_harm(matrix: Matrix, inputs: torch.Tensor, gradient: torch.Tensor) -> None:
        error = calibration.compressed(matrix.name).restored() - matrix.stored.rows(slice(None))
        harm[matrix.name] += float((inputs @ torch.from_numpy(error).T * gradient).sum(-1).square().sum())

    for matrix in (matrix for matrix in matrices if matrix.name in calibration.files):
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
    calibration.harm = {matrix.name: harm[matrix.name] for matrix in matrices}


def _recomputed_in_backward(forward: Any, hidden: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
    # The reentrant kind runs the first pass without gradients, so the hooks hold no layer's inputs.
    return checkpoint(lambda x: forward(x, *args, **kwargs), hidden, use_reentrant=True)
