"""The options of a conversion, checked before anything is loaded."""

import os
import sys
from dataclasses import dataclass
from typing import Self, get_args

from pagecast.converter.evaluate.corpus import Corpus, read_corpus
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Recipe
from pagecast.manifests.weight_formats import WeightFormat

Location = str | os.PathLike[str]


@dataclass(frozen=True)
class ConversionOptions:
    weights: WeightFormat
    max_kl: float | None
    max_mb: float | None
    calibration: Corpus | None
    data_free: bool
    evaluation: Corpus | None
    check: bool
    text_only: bool = False
    draft_head: bool = True

    @property
    def searches(self) -> bool:
        """Whether to search for the smallest mix of widths that meets `max_kl`."""
        return self.max_kl is not None and self.max_mb is None and self.weights == "int4"

    @property
    def recipe(self) -> Recipe:
        return Recipe(weights=self.weights, max_kl=self.max_kl, max_mb=self.max_mb)

    def recipe_within(self, max_mb: float) -> Recipe:
        """The same recipe, at another size."""
        _check_limit("--max-mb", max_mb)
        return self.recipe.model_copy(update={"max_mb": max_mb})

    @classmethod
    def resolve(
        cls,
        *,
        weights: WeightFormat | None = None,
        max_kl: float | None = None,
        max_mb: float | None = None,
        calibration: Location | None = None,
        data_free: bool = False,
        evaluation: Location | None = None,
        check: bool = True,
        text_only: bool = False,
        draft_head: bool = True,
    ) -> Self:
        if weights is None:
            weights = "int8" if max_kl is None and max_mb is None and calibration is None else "int4"
        if weights not in (formats := list(get_args(WeightFormat))):
            raise ConversionError(f"weights cannot be {weights!r}. Choose from: {', '.join(formats)}.")
        for flag, limit in (("--max-kl", max_kl), ("--max-mb", max_mb)):
            _check_limit(flag, limit)
        if max_mb and weights != "int4":
            raise ConversionError(f"--max-mb chooses the widths itself. Drop it, or --weights {weights}.")
        if max_kl and not check:
            raise ConversionError("--max-kl needs the check that --no-check skips. Drop one of the two.")
        if evaluation and not check:
            raise ConversionError("--evaluation needs the check that --no-check skips. Drop one of them.")
        if calibration and data_free:
            raise ConversionError("--data-free uses no --calibration. Drop one of the two.")
        if calibration and weights != "int4":
            raise ConversionError(f"{weights} needs no --calibration. It is for --weights int4.")
        texts = [None if path is None else read_corpus(path) for path in (calibration, evaluation)]
        if texts[0] and texts[1] and texts[0].documents == texts[1].documents:
            raise ConversionError(
                "The calibration and evaluation texts are the same, which would flatter the result. "
                "Evaluate on other text."
            )
        return cls(weights, max_kl, max_mb, texts[0], data_free, texts[1], check, text_only, draft_head)


def _check_limit(flag: str, limit: object) -> None:
    if limit is not None and not (isinstance(limit, int | float) and 0 < limit < sys.float_info.max):
        raise ConversionError(f"{flag} cannot be {limit!r}. Give a number above 0.")
