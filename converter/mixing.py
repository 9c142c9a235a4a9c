"""Choosing a mix of widths: calibrate, tabulate each matrix's choices, and take the best for the budget."""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.fingerprint import checkpoint_fingerprint
from pagecast.converter.evaluate.corpus import built_in
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.allocation import Frontier, tabulate
from pagecast.converter.quantize.calibration import Calibration, calibrate, group_by_input
from pagecast.converter.quantize.compress import checked_rows, slabs
from pagecast.converter.quantize.fallback import Measure
from pagecast.converter.quantize.formats import nearest_format, stored_bytes
from pagecast.converter.quantize.recipe import QuantizationPlan, smallest_within, uniform_plan
from pagecast.converter.quantize.saved import Saved
from pagecast.converter.quantize.self_samples import can_sample, sample_sequences
from pagecast.converter.sources.model import LoadedSource
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.tracing.structure import Structure
from pagecast.converter.version import code_fingerprint, libraries_fingerprint
from pagecast.converter.write.artifact_writer import max_other_bytes
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Estimate, Manifest, Recipe
from pagecast.manifests.staging import RESUMABLE
from pagecast.runtime.host.hardware import release_freed_memory

logger = logging.getLogger(__name__)

_SEQUENCE_TOKENS, _MAX_TOKENS = 512, 16384
_NEARBY = (0.9, 0.95, 1.05, 1.1)
_MAX_SEARCHES, _LONG_MARGIN = 3, 0.95
"""A mix that misses --max-kl on the long passage is searched for again, aiming at this share of the limit."""


@dataclass
class BitAllocator:
    """Plans the artifact in `folder`. `write` writes any plan there, for trials and for sampling.

    Making one runs the calibration, if the source and the options allow it.
    """

    checkpoint: Checkpoint
    source: LoadedSource
    structure: Structure
    options: ConversionOptions
    folder: Path
    scratch: Path
    write: Callable[[QuantizationPlan], Artifact]
    report: ProgressCallback

    def __post_init__(self) -> None:
        self._other_bytes = max_other_bytes(self.structure)
        self._frontier, self._plans = self._tabulate(None), dict[int, QuantizationPlan]()
        if self.options.max_mb and self._budget() < self._frontier.smallest:
            least = math.ceil((self._frontier.smallest + self._other_bytes) / 1e4) / 100
            raise ConversionError(
                f"{self.source.origin.name} does not fit in {self.options.max_mb:g} MB: in 3 bits its "
                f"weights take {least:.2f} MB. Raise --max-mb, or choose a smaller model."
            )
        self._check_weights()
        self._calibrate()

    def _calibrate(self) -> None:
        model, options = self.source.model, self.options
        corpus = (
            (options.calibration or built_in("calibration.jsonl"))
            if calibrates(self.source, options)
            else None
        )
        self._recipe = options.recipe.model_copy(update={"calibration": corpus and str(corpus)})
        self._saved = Saved(self.folder.with_name(RESUMABLE), self._job())
        if corpus is None:
            return
        assert isinstance(model, TorchSource)
        length = min(_SEQUENCE_TOKENS, model.architecture.context_length)
        sequences = corpus.sequences(self.folder, self.source.tokens, length=length, most=_MAX_TOKENS)
        if (count := sum(map(len, sequences))) < _MAX_TOKENS // 8:
            logger.warning("%s has only %d tokens, and calibration wants some thousands.", corpus.name, count)
        if not options.calibration and count + length < _MAX_TOKENS and can_sample(model.architecture):
            sequences += self._own_text(_MAX_TOKENS - count, length)
            self._recipe = self._recipe.model_copy(
                update={"calibration": f"{corpus} and the model's own text"}
            )
        groups = group_by_input(self.structure)
        self._frontier = self._tabulate(
            calibrate(model, groups, sequences, self._saved, self.scratch, self.report)
        )
        release_freed_memory()

    def plan(self, measure: Measure) -> QuantizationPlan:
        """The best mix within the size or, for a KL limit, the smallest that meets it. Failing that, int8.

        Trials run the short windows. The long passage costs several times as much, so only a result runs it.
        """
        if not self.options.searches:
            return self._mix(self._budget())

        def short_kl(size: int) -> float:
            self.report(f"Trying {(size + self._other_bytes) / 1e6:.4g} MB")
            return measure(self._mix(size), with_long=False).kl or 0

        assert self.options.max_kl
        short_limit = limit = self.options.max_kl
        for _ in range(_MAX_SEARCHES):
            if not (size := smallest_within(short_limit, self._frontier, short_kl)):
                break
            quality = measure(self._mix(size), with_long=True)
            if (worst := quality.worst_kl or 0) <= limit:
                return self._mix(size)
            short_limit = (quality.kl or 0) * limit / worst * _LONG_MARGIN
        return uniform_plan(self._recipe.model_copy(update={"weights": "int8"}), self.structure.matrices)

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

    def _mix(self, size: int) -> QuantizationPlan:
        """The same plan each time, so that the last trial need not be written again."""
        plan = QuantizationPlan(self._recipe, self._frontier.formats(size), self._saved)
        return self._plans.setdefault(size, plan)

    def _tabulate(self, calibration: Calibration | None) -> Frontier:
        keeps_4_bits = not (self.options.max_mb or self.options.max_kl)
        return Frontier(tabulate(self.structure.matrices, calibration, keeps_4_bits))

    def _budget(self) -> int:
        """The matrices' bytes: what --max-mb leaves them, or else what they take in plain int4."""
        if self.options.max_mb:
            return int(min(self.options.max_mb * 1e6, 2**62)) - self._other_bytes
        return sum(stored_bytes(matrix, nearest_format(matrix, "int4")) for matrix in self.structure.matrices)

    def _own_text(self, tokens: int, length: int) -> list[list[int]]:
        if "text" not in self._saved:
            draft = self.write(uniform_plan(Recipe(weights="int8"), self.structure.matrices))
            self._saved["text"] = {
                str(i): own for i, own in enumerate(sample_sequences(draft, tokens, length, self.report))
            }
            release_freed_memory()
        return [sequence.tolist() for sequence in self._saved["text"].values()]

    def _job(self) -> str:
        """What saved work depends on. The budget is no part of it, so a new attempt may change that."""
        source = checkpoint_fingerprint(self.checkpoint)
        return repr((source, code_fingerprint(), libraries_fingerprint(), self._recipe.calibration))

    def _check_weights(self) -> None:
        """Refuse damaged weights by name, before a calibration has spent its time on them."""
        for done, matrix in enumerate(self.structure.matrices):
            self.report("Checking the weights", done, len(self.structure.matrices))
            for rows in slabs(matrix):
                checked_rows(matrix, rows)


def calibrates(source: LoadedSource, options: ConversionOptions) -> bool:
    return options.weights == "int4" and not options.data_free and isinstance(source.model, TorchSource)
