"""The interface that every format of source implements."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import openvino as ov

from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Architecture
from pagecast.runtime.core.batch import Floats


class SourceModel(ABC):
    architecture: Architecture
    config: Any = None
    """Its transformers config, if it has one. The paged graph must have the windows that it states."""
    is_tested = True
    """Whether the tests cover the architecture. If they do not, the conversion must check it."""
    stacks: Mapping[str, list[QuantizedMatrix]] = {}
    """The experts that the last `graph` has inputs for, by the inputs' names."""
    quantized: Mapping[int, QuantizedMatrix] = {}
    """The matrices that the last `graph` has only blank constants for, by those constants' addresses."""

    @abstractmethod
    def graph(self) -> ov.Model:
        """The model as a stateful graph of standard ops. Its matrices are views of the source's files."""

    @abstractmethod
    def logits(
        self, sequences: Sequence[Sequence[int]], last: int = 0, matrices: Artifact | None = None
    ) -> Iterator[Floats]:
        """The reference logits in f32, at every position of each sequence or at its `last` few.

        An untested architecture can be given an artifact's `matrices` in place of its own.
        """
