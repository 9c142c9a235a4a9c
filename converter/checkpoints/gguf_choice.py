"""Choosing one GGUF, with all its parts, among the files of a folder or a repo. Only names are needed."""

from collections.abc import Collection

from pagecast.converter.checkpoints.saved_weights import SavedWeights
from pagecast.manifests.errors import ConversionError
from pagecast.storage.gguf_files import gguf_models, gguf_parts, has_gguf_suffix, of_quantization


def gguf_save(name: str, files: Collection[str], owner: str) -> SavedWeights:
    """The file of this name or, if it is a part of a split GGUF, all the parts."""
    save = SavedWeights("gguf", name, gguf_parts(name))
    if missing := save.missing_from(files):
        raise ConversionError(f"{owner} is incomplete: {missing[0]} is missing. Download all its parts.")
    return save


def choose_gguf(files: Collection[str], wanted: str, owner: str, *, is_repo: bool) -> SavedWeights | None:
    """The only model among the GGUF files, or the one that `wanted` names as a file or a quantisation."""
    if wanted in files and has_gguf_suffix(wanted):
        return gguf_save(wanted, files, owner)
    if not (models := gguf_models(files)):
        if wanted:
            raise ConversionError(f"{owner} holds no GGUF of a model. Leave out :{wanted}.")
        return None
    if len(found := of_quantization(models, wanted) if wanted else models) == 1:
        return gguf_save(found[0], files, owner)
    if not found:
        problem = f"has no GGUF of {wanted}"
    else:
        problem = f"holds several GGUF files of {wanted}" if wanted else "holds several GGUF files"
    listed = found or models
    file = next(iter(of_quantization(listed, "Q8_0")), listed[0])
    how = f"{owner}:{file}, or by its quantisation alone after the colon" if is_repo else f"{owner}/{file}"
    raise ConversionError(f"{owner} {problem}. It has {', '.join(listed)}. Name one, as in {how}.")
