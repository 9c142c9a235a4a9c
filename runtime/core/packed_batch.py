"""An encoder's step: whole texts, end to end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.manifests.schema import Encoder
from pagecast.runtime.core.batch import Integers, StepBatch


@dataclass(frozen=True, slots=True)
class EncodedText:
    """A text, or a query with a document, as an encoder's tokens."""

    token_ids: NDArray[np.int32]
    type_ids: NDArray[np.int8]
    unpooled: int = 0
    """How many leading tokens are a prompt that pooling leaves out."""

    @property
    def is_short(self) -> bool:
        """Whether it needs 16-bit activations, having too few tokens for rounding errors to even out."""
        return len(self.token_ids) <= 8


@dataclass(frozen=True, slots=True)
class PackedBatch(StepBatch):
    """Each text is a sequence with no past, and has one of `logit_rows`: its first or last token."""

    inputs: dict[str, Integers] = field(default_factory=dict)
    """The inputs that only an encoder's graph has, and the positions as it counts them."""

    def graph_inputs(self) -> dict[str, Integers]:
        return StepBatch.graph_inputs(self) | self.inputs  # slots=True breaks a bare super()

    @classmethod
    def from_texts(cls, texts: Sequence[EncodedText], encoder: Encoder, block_size: int) -> Self:
        lengths = np.array([len(text.token_ids) for text in texts])
        unpooled = np.minimum([text.unpooled for text in texts], lengths - 1)
        begins = np.append(0, lengths.cumsum())
        block_begins = np.append(0, (-(-lengths // block_size)).cumsum())
        token_ids = np.concatenate([text.token_ids for text in texts], dtype=np.int64)
        starts = begins[:-1].repeat(lengths)
        positions = indices = np.arange(len(token_ids)) - starts
        if encoder.unpositioned_id is not None:
            is_counted = token_ids != encoder.unpositioned_id
            counts = np.append(0, is_counted.cumsum())
            positions = (counts[1:] - counts[starts]) * is_counted - 1
        return cls(
            token_ids=token_ids,
            past_lens=np.zeros_like(lengths),
            subsequence_begins=begins,
            block_indices=np.arange(block_begins[-1]),
            block_indices_begins=block_begins,
            logit_rows=begins[1:] - 1 if "lasttoken" in encoder.pooling else begins[:-1] + unpooled,
            sequence_lens=lengths,
            precise_activations=all(text.is_short for text in texts),
            inputs={
                names.POSITION_IDS: positions,
                names.TOKEN_INDICES: indices,
                names.TOKEN_TYPE_IDS: np.concatenate([text.type_ids for text in texts], dtype=np.int64),
                names.TEXT_IDS: np.arange(len(texts)).repeat(lengths),
                names.POOLING_MASK: (indices >= unpooled.repeat(lengths)).astype(np.int64),
            },
        )
