"""A source's licences, notices and use policies, which must be copied into everything made from it."""

import filecmp
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

import huggingface_hub
import yaml

from pagecast.manifests.card import read_card
from pagecast.manifests.errors import ArtifactError

_LEGAL_WORD = re.compile(
    r"(?<![a-z])(licen[cs]es?|copying|notices?|terms"
    r"|(use|usage)[-_ ]?polic(y|ies)|acceptable[-_ ]use)(?![a-z])"
)
LICENCE_ID = re.compile(r"[a-z0-9.-]+")
_NOT_PROSE = re.compile(r"^\.|\.(py|ipynb|sh|jsonl?|bin|safetensors|pt|png|jpg|csv)\Z")


def is_legal_file(name: str) -> bool:
    """Whether a file's name makes it a licence, a NOTICE or a use policy."""
    return bool(_LEGAL_WORD.search(name.lower())) and not _NOT_PROSE.search(name.lower())


def copy_legal_files(sources: Iterable[Path], folder: Path) -> None:
    """Copy each source's legal files into `folder`. If two differ under one name, the later is prefixed."""
    for source in sources:
        for path in sorted(path for path in source.iterdir() if path.is_file() and is_legal_file(path.name)):
            copy = folder / re.sub(r"^-|[^A-Za-z0-9_.-]", "_", path.name)  # as the manifest allows
            while copy.exists() and not filecmp.cmp(path, copy, shallow=False):
                copy = copy.with_name(f"ADAPTER_{copy.name}")
            shutil.copyfile(path, copy)


def stated_licence(folder: Path) -> dict[str, str]:
    """The manifest's `licence` and `licence_name`, as far as the folder's model card gives them."""
    try:
        metadata = huggingface_hub.RepoCard(read_card(folder) or "").data
    except (ArtifactError, yaml.YAMLError, ValueError, TypeError):  # no reason to refuse the model
        return {}
    stated = {"licence": metadata.get("license"), "licence_name": metadata.get("license_name")}
    return {key: text for key, text in stated.items() if isinstance(text, str) and LICENCE_ID.fullmatch(text)}
