"""The tokens that a mix of widths is calibrated on."""

import logging
from dataclasses import dataclass

from pagecast.converter.evaluate.corpus import CALIBRATION_TEXT, Corpus, built_in
from pagecast.converter.evaluate.self_samples import can_sample
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.manifests.schema import Architecture

logger = logging.getLogger(__name__)

_SEQUENCE_TOKENS, _MAX_TOKENS = 512, 16384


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
