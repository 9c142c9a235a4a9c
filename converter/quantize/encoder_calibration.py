"""Rounding an encoder's int8 weights with GPTQ.

A text of a word or two is mostly special tokens, whose few large activations multiply any rounding error.
They are the same in every text, so a little calibration finds them, and halves the error of such texts.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

import torch

from pagecast.converter.evaluate.corpus import CALIBRATION_TEXT, built_in
from pagecast.converter.evaluate.encoder_samples import calibration_samples
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.compress import Compressed, checked_rows, compress_data_free
from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.quantize.gptq import GPTQFactors
from pagecast.converter.quantize.plan import QuantizationPlan
from pagecast.converter.quantize.rounding import round_to_int8
from pagecast.converter.sources.encoders.model import EncoderSource
from pagecast.converter.tracing.structure import Matrix

_MAX_COVARIANCE_BYTES = 1 << 30
"""Enough for BERT-base. A larger model is rounded to nearest."""


@dataclass(frozen=True)
class EncoderCalibration:
    covariances: Mapping[str, torch.Tensor]
    """Of each matrix's inputs, over `tokens` of them."""
    tokens: int
    rounded: dict[str, Compressed] = field(default_factory=dict)
    """Each matrix that was rounded already, for other plans."""

    def compress(self, matrix: Matrix, target: MatrixFormat) -> Iterator[Compressed]:
        covariance = self.covariances.get(matrix.name)
        if covariance is None or target.precision != "int8" or not target.group_size:
            yield from compress_data_free(matrix, target)
            return
        if matrix.name not in self.rounded:
            factors = GPTQFactors.of(covariance, self.tokens, target.group_size, rotates=False)
            self.rounded[matrix.name] = round_to_int8(checked_rows(matrix, slice(None)), target, factors)
        yield self.rounded[matrix.name]


def calibrate_encoder(
    plan: QuantizationPlan, source: EncoderSource, report: ProgressCallback
) -> QuantizationPlan:
    """The same formats, with what the source's matrices see of the built-in text."""
    modules = source.reference[0].model.named_modules(prefix="model")  # as the traced matrices are named
    layers = {name: m for name, m in modules if name in plan.formats and isinstance(m, torch.nn.Linear)}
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
    corpus = built_in(CALIBRATION_TEXT)
    source.results(calibration_samples(corpus, in_pairs=source.encoder.task == "rerank"))
    for hook in hooks:
        hook.remove()
    usable = {name: sums for name, sums in covariances.items() if sums.isfinite().all() and sums.any()}
    recipe = plan.recipe.model_copy(update={"calibration": str(corpus)})
    calibration = EncoderCalibration(usable, max(counts.values(), default=0))
    return QuantizationPlan(recipe, plan.formats, calibration.compress)
