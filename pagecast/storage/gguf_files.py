"""What the names of GGUF files say: which are parts of one model, and which quantisation each holds."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

_PART = re.compile(r"(.*)-\d{5}-of-(\d{5})(\.gguf)", re.IGNORECASE)
_NO_MODEL = re.compile(r"mmproj|^(.*[._-])?imatrix\.gguf$|^mtp-", re.IGNORECASE)
_VARIANTS = "UD|i1|imat|imatrix"
"""What publishers put before a quantisation's name: Unsloth Dynamic, or the use of an importance matrix."""


def has_gguf_suffix(name: str) -> bool:
    return name.lower().endswith(".gguf")


def gguf_models(files: Collection[str]) -> list[str]:
    """The first part of each model among the files. Projectors and importance matrices are no models."""
    ggufs = filter(has_gguf_suffix, files)
    return sorted({gguf_parts(name)[0] for name in ggufs if not _NO_MODEL.search(PurePosixPath(name).name)})


def filter_by_quantization(models: list[str], quantization: str) -> list[str]:
    """The models whose names end in it. So Q4_K is not Q4_K_M, and F16 is not BF16.

    A variant such as UD-Q4_K_M counts as Q4_K_M only if the same model has no plain one.
    """
    ending = re.compile(
        rf"(?:^|[./_-])(?P<variant>(?:(?:{_VARIANTS})[._-])*){re.escape(quantization)}"
        r"(?:-\d{5}-of-\d{5})?(?:\.gguf)?$",
        re.IGNORECASE,
    )
    matches = {name: found for name in models if (found := ending.search(name))}
    stems = {name: name[: found.start()].rpartition("/")[2] for name, found in matches.items()}
    plain = {stems[name] for name, found in matches.items() if not found["variant"]}
    return [name for name, found in matches.items() if not found["variant"] or stems[name] not in plain]


def gguf_parts(name: str) -> tuple[str, ...]:
    """All the parts of the split GGUF that this file is one of, or else the file alone."""
    if not (found := _PART.fullmatch(name)) or not (count := int(found[2])):
        return (name,)
    return tuple(f"{found[1]}-{number:05}-of-{count:05}{found[3]}" for number in range(1, count + 1))
