"""The integers of a quantised source's matrix, where a weight format can hold them unchanged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from pagecast.manifests.weight_formats import StoredFormat


@dataclass(frozen=True)
class SourceIntegers:
    """A matrix that is stored as `precision` already, in groups of `group_size` columns."""

    precision: StoredFormat
    group_size: int
    """A multiple of 32 that divides the columns."""
    parts: Callable[[slice], tuple[NDArray[Any], ...]]
    """Reads some rows, unpacked: the values as [rows, groups, group_size], and the scales and any zero points
    as [rows, groups, 1]. int8 has int8 values and f16 scales. int4 has uint8 values, f16 scales and uint8
    zero points. MXFP4 has uint8 codes and uint8 exponents."""
