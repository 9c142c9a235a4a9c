"""Choosing one GGUF, with all its parts, among the files of a folder or a repo. Only names are needed."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

from pagecast.converter.sources.saved_weights import SavedWeights
from pagecast.manifests.errors import ConversionError

_PART = re.compile(r"(.*)-\d{5}-of-(\d{5})(\.gguf)", re.IGNORECASE)
_NO_MODEL = re.compile(r"mmproj|^(.*[._-])?imatrix\.gguf$|^mtp-", re.IGNORECASE)


def gguf_save(name: str, files: Collection[str], owner: str) -> SavedWeights:
    """The file of this name or, if it is a part of a split GGUF, all the parts."""
    save = SavedWeights("gguf", name, _parts(name))
    if missing := save.missing_from(files):
        raise ConversionError(f"{owner} is incomplete: {missing[0]} is missing. Download all its parts.")
    return save


def choose_gguf(files: Collection[str], wanted: str, owner: str, *, is_repo: bool) -> SavedWeights | None:
    """The only model among the GGUF files, or the one that `wanted` names as a file or a quantisation."""
    ggufs = sorted(name for name in files if name.lower().endswith(".gguf"))
    if wanted in ggufs:
        return gguf_save(wanted, files, owner)
    models = sorted({_parts(name)[0] for name in ggufs if not _NO_MODEL.search(PurePosixPath(name).name)})
    if not models:
        if wanted:
            raise ConversionError(f"{owner} holds no GGUF of a model. Leave out :{wanted}.")
        return None
    if len(found := _matching(models, wanted) if wanted else models) == 1:
        return gguf_save(found[0], files, owner)
    problem = (
        "holds several GGUF files" + f" of {wanted}" * bool(wanted) if found else f"has no GGUF of {wanted}"
    )
    listed = found or models
    example = next(iter(_matching(listed, "Q8_0")), listed[0])
    how = (
        f"{owner}:{example}, or by its quantisation alone after the colon"
        if is_repo
        else f"{owner}/{example}"
    )
    raise ConversionError(f"{owner} {problem}. It has {', '.join(listed)}. Name one, as in {how}.")


def _matching(models: list[str], quantisation: str) -> list[str]:
    """Those whose names end in it. So Q4_K is not Q4_K_M, and F16 is not BF16."""
    ending = re.compile(
        rf"(^|[./_-]){re.escape(quantisation)}(-\d{{5}}-of-\d{{5}})?(\.gguf)?$", re.IGNORECASE
    )
    return [name for name in models if ending.search(name)]


def _parts(name: str) -> tuple[str, ...]:
    if not (found := _PART.fullmatch(name)) or not (count := int(found[2])):
        return (name,)
    return tuple(f"{found[1]}-{number:05}-of-{count:05}{found[3]}" for number in range(1, count + 1))
