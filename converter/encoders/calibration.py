"""Rounding an encoder's int8 weights with GPTQ's feedback.

A text of a word or two is mostly special tokens, whose few large activations multiply any rounding error.
They are the same in every text, so a little calibration finds them, and halves the error of such texts.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import torch

from pagecast.converter.encoders.samples import calibration_samples
from pagecast.converter.encoders.source import EncoderSource
from pagecast.converter.evaluate.corpus import built_in
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.compress import Compressed, checked_rows
from pagecast.converter.quantize.feedback import ColumnFeedback
from pagecast.converter.quantize.recipe import QuantizationPlan
from pagecast.converter.tracing.structure import Matrix

_MAX_COVARIANCE_BYTES = 1 << 30
"""Enough for BERT-base. A larger model is rounded plainly."""


@dataclass(frozen=True, eq=False)
class CalibratedPlan(QuantizationPlan):
    covariances: Mapping[str, torch.Tensor] = field(default_factory=dict)
    """Of each matrix's inputs, over `tokens` of them."""
    tokens: int = 0
    rounded: dict[str, Compressed] = field(default_factory=dict)
    """Each matrix that was rounded already. Plans that are made from this one share it."""

    def compress(self, matrix: Matrix) -> Iterator[Compressed]:
        target, covariance = self.format_of(matrix), self.covariances.get(matrix.name)
        if covariance is None or target.precision != "int8" or not target.group_size:
            yield from super().compress(matrix)
            return
        if matrix.name not in self.rounded:
            feedback = ColumnFeedback.of(covariance, self.tokens, target.group_size, rotates=False)
            weight = torch.tensor(checked_rows(matrix, slice(None)))
            self.rounded[matrix.name] = _rounded(weight, feedback, target.group_size)
        yield self.rounded[matrix.name]


def calibrated(plan: QuantizationPlan, source: EncoderSource, report: ProgressCallback) -> QuantizationPlan:
    """The same formats, with what the source's matrices see of the built-in text."""
    modules = source.reference[0].model.named_modules(prefix="model")  # as the traced matrices are named
    layers = {name: own for name, own in modules if name in plan.formats and isinstance(own, torch.nn.Linear)}
    if sum(4 * layer.in_features**2 for layer in layers.values()) > _MAX_COVARIANCE_BYTES:
        return plan
    report("Calibrating")
    covariances = {name: torch.zeros(layer.in_features, layer.in_features) for name, layer in layers.items()}
    counts = dict.fromkeys(layers, 0)

    def record(name: str, _: object, inputs: tuple[torch.Tensor]) -> None:
        rows = inputs[0].flatten(0, -2)
        covariances[name].addmm_(rows.T, rows, alpha=1 / len(rows))  # so that a short text counts as much
        counts[name] += len(rows)

    hooks = [layer.register_forward_pre_hook(partial(record, name)) for name, layer in layers.items()]
    corpus = built_in("calibration.jsonl")
    source.results(calibration_samples(corpus, in_pairs=source.encoder.task == "rerank"))
    for hook in hooks:
        hook.remove()
    usable = {name: own for name, own in covariances.items() if own.isfinite().all() and own.any()}
    recipe = plan.recipe.model_copy(update={"calibration": str(corpus)})
    return CalibratedPlan(recipe, plan.formats, covariances=usable, tokens=max(counts.values(), default=0))


def _rounded(weight: torch.Tensor, feedback: ColumnFeedback, group_size: int) -> Compressed:
    """Each column makes up for the errors of those that were rounded before it."""
    columns = weight[:, feedback.order].T.contiguous()
    values, errors, scales = torch.empty_like(columns), torch.empty_like(columns), []
    for start in range(0, len(columns), group_size):
        group = slice(start, start + group_size)
        aims = columns[group].addmm(feedback.weights[:start, group].T, errors[:start])
        scales.append(scale := (aims.abs().amax(0) / 127).clamp(min=2**-24).half().float())
        for index, aim in enumerate(aims, start):
            aim.addmv_(errors[start:index].T, feedback.weights[start:index, index])
            values[index] = (aim / scale).round().clamp(-127, 127)
            errors[index] = columns[index] - values[index] * scale
    in_order = values[feedback.order.argsort()].T.numpy().astype(np.int8)
    by_group = torch.stack(scales)[feedback.order[::group_size].argsort()].T.half().numpy()
    return Compressed(in_order.reshape(len(weight), -1, group_size), by_group[..., None])
