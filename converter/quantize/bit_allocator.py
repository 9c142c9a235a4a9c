"""Mixed-precision bit allocation: the best mix of widths for a size, or the smallest for a KL limit."""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.fingerprint import checkpoint_fingerprint
from pagecast.converter.dependencies import code_fingerprint, libraries_fingerprint
from pagecast.converter.evaluate.corpus import CALIBRATION_TEXT, Corpus, built_in
from pagecast.converter.evaluate.self_samples import can_sample
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.allocation import ParetoFrontier, tabulate
from pagecast.converter.quantize.array_store import ArrayStore
from pagecast.converter.quantize.calibration import Calibration, calibrate, group_by_input
from pagecast.converter.quantize.compress import checked_rows, slabs
from pagecast.converter.quantize.formats import nearest_format, stored_bytes
from pagecast.converter.quantize.plan import QuantizationPlan, Trial, Trials, uniform_plan
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.tracing.structure import Structure
from pagecast.host.hardware import release_freed_memory
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Architecture, Estimate, Manifest, Recipe

logger = logging.getLogger(__name__)

_SEQUENCE_TOKENS, _MAX_TOKENS = 512, 16384
_NEARBY = (0.9, 0.95, 1.05, 1.1)
_MAX_SEARCHES, _LONG_MARGIN = 3, 0.95
"""A mix that misses --max-kl on the long passage is searched for again, aiming at this share of the limit."""
_NEAR_KL, _NEAR_SIZE = 0.95, 0.995
"""A search ends within this share of the KL limit, or of a size that misses it."""


@dataclass(frozen=True)
class CalibrationText:
    description: str
    sequences: list[list[int]]
    sequence_length: int
    tokens_to_sample: int = 0
    """How many more the model is to generate itself."""


def read_calibration_text(
    user_corpus: Corpus | None, tokenizer: TokenizerFiles, architecture: Architecture
) -> CalibrationText:
    corpus = user_corpus or built_in(CALIBRATION_TEXT)
    length = min(_SEQUENCE_TOKENS, architecture.context_length)
    sequences = corpus.sequences(tokenizer, length=length, max_tokens=_MAX_TOKENS)
    count = sum(map(len, sequences))
    if count < _MAX_TOKENS // 8:
        logger.warning("%s has only %d tokens, and calibration wants some thousands.", corpus.name, count)
    if user_corpus or count + length >= _MAX_TOKENS or not can_sample(architecture):
        return CalibrationText(str(corpus), sequences, length)
    return CalibrationText(f"{corpus} and the model's own text", sequences, length, _MAX_TOKENS - count)


class BitAllocator:
    """Until `calibrate` is called, it guesses each matrix's sensitivity and rounds to the nearest code.

    `other_bytes` is what the weights files hold besides the matrices. Finished work is kept in `resumable`.
    """

    def __init__(
        self,
        checkpoint: Checkpoint,
        structure: Structure,
        options: ConversionOptions,
        other_bytes: int,
        resumable: Path,
        report: ProgressCallback,
    ) -> None:
        self._structure, self._options, self._report = structure, options, report
        self._other_bytes = other_bytes
        self._calibration_text: str | None = None
        self._frontier = self._tabulate(None)
        self._check_budget(checkpoint.source.name)
        self._check_weights()
        # The budget is no part of the job, so a new attempt may change it.
        text = options.data_free, str(options.calibration)
        job = checkpoint_fingerprint(checkpoint), code_fingerprint(), libraries_fingerprint(), text
        self.store = ArrayStore(resumable, repr(job))

    def calibrate(self, model: TorchSource, sequences: list[list[int]], text: str, scratch: Path) -> None:
        """Measure the sensitivities and Hessians on `sequences`, which the manifest describes as `text`."""
        groups = group_by_input(self._structure)
        calibration = calibrate(model, groups, sequences, self.store, scratch, self._report)
        self._frontier = self._tabulate(calibration)
        self._calibration_text = text
        release_freed_memory()

    def trials(self, recipe: Recipe) -> Trials[None]:
        """The best mix within the size or, for a KL limit, the smallest that meets it. Failing that, int8."""
        recipe = recipe.model_copy(update={"calibration": self._calibration_text})
        if not self._options.searches:
            yield Trial(self._mix(recipe, self._budget(recipe.max_mb)), with_long=True)
            return
        assert self._options.max_kl
        short_limit = limit = self._options.max_kl
        for _ in range(_MAX_SEARCHES):
            size = yield from smallest_within(short_limit, self._frontier, partial(self._short_kl, recipe))
            if not size:
                break
            quality = yield Trial(self._mix(recipe, size), with_long=True)
            if (worst := quality.worst_kl or 0) <= limit:
                return
            short_limit = (quality.kl or 0) * limit / worst * _LONG_MARGIN
        int8 = recipe.model_copy(update={"weights": "int8"})
        yield Trial(uniform_plan(int8, self._structure.matrices), with_long=True)

    def nearby(self, manifest: Manifest) -> tuple[Estimate, ...]:
        """What other sizes would give: the table's estimates, scaled to agree with the short windows' KL."""
        frontier, size = self._frontier, sum(tensor.size for tensor in manifest.tensors)
        if not manifest.quality.kl or not frontier.kl(size):
            return ()
        return tuple(
            Estimate(
                mb=(other + self._other_bytes) / 1e6,
                kl=manifest.quality.kl * frontier.kl(other) / frontier.kl(size),
            )
            for share in _NEARBY
            if frontier.smallest <= (other := round(size * share)) <= frontier.largest
        )

    def _short_kl(self, recipe: Recipe, size: int) -> Trials[float]:
        self._report(f"Trying {(size + self._other_bytes) / 1e6:.4g} MB")
        quality = yield Trial(self._mix(recipe, size), with_long=False)
        return quality.kl or 0

    def _mix(self, recipe: Recipe, size: int) -> QuantizationPlan:
        return QuantizationPlan(recipe, self._frontier.formats(size), Calibration(self.store).compress)

    def _tabulate(self, calibration: Calibration | None) -> ParetoFrontier:
        keeps_4_bits = not (self._options.max_mb or self._options.max_kl)
        return ParetoFrontier(tabulate(self._structure.matrices, calibration, keeps_4_bits))

    def _budget(self, max_mb: float | None) -> int:
        """The matrices' bytes: what --max-mb leaves them, or else what they take in plain int4."""
        if max_mb:
            return int(min(max_mb * 1e6, 2**62)) - self._other_bytes
        matrices = self._structure.matrices
        return sum(stored_bytes(matrix, nearest_format(matrix, "int4")) for matrix in matrices)

    def _check_budget(self, name: str) -> None:
        if self._options.max_mb and self._budget(self._options.max_mb) < self._frontier.smallest:
            min_mb = math.ceil((self._frontier.smallest + self._other_bytes) / 1e4) / 100
            parts = {"--text-only": self._structure.vision, "--no-draft-head": self._structure.draft_head}
            flags = " or ".join(filter(parts.get, parts))
            cure = f"pass {flags}" if flags else "choose a smaller model"
            raise ConversionError(
                f"{name} does not fit in {self._options.max_mb:g} MB: in 2 bits its "
                f"weights take {min_mb:.2f} MB. Raise --max-mb, or {cure}."
            )

    def _check_weights(self) -> None:
        """Refuse damaged weights by name, before a calibration has spent its time on them."""
        for done, matrix in enumerate(self._structure.matrices):
            self._report("Checking the weights", done, len(self._structure.matrices))
            for rows in slabs(matrix):
                checked_rows(matrix, rows)


def smallest_within(
    limit: float, frontier: ParetoFrontier, measure: Callable[[int], Trials[float]]
) -> Trials[int | None]:
    """About the least size for which `measure`, the real KL of its mix, meets `limit`. None if none does.

    Each measurement corrects the estimates, so the next size to try is seldom far off.
    """
    missed, met, bias = frontier.smallest - 1, None, 1.0
    while (missed < frontier.largest) if met is None else (frontier.smallest < met > missed / _NEAR_SIZE):
        size = frontier.size_for(limit * (1 + _NEAR_KL) / 2 / bias)
        # Whatever the estimates say, each trial leaves a tenth less to search.
        end = frontier.largest if met is None else met - 1
        margin = (end - missed) // 10
        size = min(max(size, missed + 1 + margin * (missed >= frontier.smallest)), end - margin * bool(met))
        kl = yield from measure(size)
        if kl > limit:
            missed = size
        elif kl >= _NEAR_KL * limit:
            return size
        else:
            met = size
        if met == missed + 1:
            break
        bias = max(kl, 1e-12) / max(frontier.kl(size), 1e-12)
    return met
