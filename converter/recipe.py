"""Which compression each tensor gets."""

from dataclasses import dataclass

from pagecast.manifests.schema import WeightFormat

_GROUP_SIZES = (64, 32)


@dataclass(frozen=True)
class Scheme:
    precision: WeightFormat
    group_size: int | None = None
    """None is one scale per row."""


def choose_scheme(weights: WeightFormat, name: str, columns: int, *, is_vocabulary: bool) -> Scheme:
    """`is_vocabulary` marks the embeddings and the LM head, which lose too much in 4 bits."""
    if weights == "fp16":
        return Scheme("fp16")
    # The value projections are a few percent of the weights, and in 4 bits a quarter of the error.
    is_sensitive = is_vocabulary or name.endswith(".v_proj")
    for group_size in _GROUP_SIZES:
        if columns % group_size == 0:
            return Scheme("int8" if is_sensitive else weights, group_size)
    return Scheme("int8")
