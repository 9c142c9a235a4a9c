"""The interface that every format of source implements."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import openvino as ov

from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Architecture, NgramHash
from pagecast.runtime.core.batch import Floats


@dataclass(frozen=True)
class InputMatrix:
    """Weights that a traced graph has an input for, because no constant could be a view of them."""

    name: str
    kind: Literal["experts", "heads", "table"]
    parts: Sequence[QuantizedMatrix]
    """A matrix for each expert or head, or the one table."""

    @property
    def shape(self) -> list[int]:
        return list(self.parts[0].shape) if self.kind == "table" else [len(self.parts), *self.parts[0].shape]


class Traceable(ABC):
    """A decoder that can be had as a graph."""

    architecture: Architecture
    config: Any = None
    """Its transformers config, if it has one. The paged graph must have the windows that it states."""
    inputs: Sequence[InputMatrix] = ()
    """The weights that the last `graph` has inputs for."""
    ngrams: Sequence[NgramHash] = ()
    """What the last `graph` needs in each of its `ngram_ids` inputs."""
    quantized: Mapping[int, QuantizedMatrix] = {}
    """The matrices that the last `graph` has only blank constants for, by those constants' addresses."""

    @abstractmethod
    def graph(self) -> ov.Model:
        """The model as a stateful graph of standard ops. Its matrices are views of the source's files."""


class SourceModel(Traceable):
    is_tested = True
    """Whether the tests cover the architecture. If they do not, the conversion must check it."""

    @abstractmethod
    def logits(
        self, sequences: Sequence[Sequence[int]], last: int = 0, matrices: Artifact | None = None
    ) -> Iterator[Floats]:
        """The reference logits in f32, at every position of each sequence or at its `last` few.

        An untested architecture can be given an artifact's `matrices` in place of its own.
        """
