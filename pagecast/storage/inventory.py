"""What pagecast has converted or downloaded into the caches, and taking it out again."""

import contextlib
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from huggingface_hub import CacheNotFound, HFCacheInfo, constants, scan_cache_dir

from pagecast.manifests import names
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.errors import ArtifactError, OptionError
from pagecast.storage.snapshot import listing_path
from pagecast.storage.user_cache import cache_folder, conversion_prefix


@dataclass(frozen=True, kw_only=True)
class CacheEntry:
    name: str
    """The Hub id, or the name of the folder that was converted."""
    id: str
    """Tells the entries of one name apart: a commit, or a conversion's folder."""
    kind: Literal["converted", "pulled", "source"]
    """An automatic conversion, an artifact from the Hub, or a checkpoint that was downloaded to convert."""
    revisions: tuple[str, ...]
    """The Hub's branches and tags that lead here."""
    size: int
    modified: datetime
    folder: Path

    def answers_to(self, name: str) -> bool:
        repo, _, revision = name.partition("@")
        if repo == self.name and (not revision or revision in self.revisions or self.id == revision):
            return True
        sources = (name, str(Path(name).expanduser().resolve()))
        is_its_source = self.kind == "converted" and self.id.startswith(
            tuple(map(conversion_prefix, sources))
        )
        return is_its_source or name in (self.id, self.short_id, str(self.folder))

    @property
    def short_id(self) -> str:
        return self.id.replace("-", "")[4:16] if self.kind == "converted" else self.id[:12]


def cache_entries() -> list[CacheEntry]:
    return sorted([*_conversions(), *_downloads()], key=lambda entry: (entry.name.lower(), entry.modified))


def remove_entries(wanted: list[str]) -> list[CacheEntry]:
    """Delete every entry that answers to one of the names, or none if a name has no entry."""
    entries = cache_entries()
    for name in wanted:
        if not any(entry.answers_to(name) for entry in entries):
            raise OptionError(f"The caches hold nothing named {name}. `pagecast list` shows what they hold.")
    doomed = [entry for entry in entries if any(map(entry.answers_to, wanted))]
    for entry in doomed:
        if entry.kind == "converted":
            shutil.rmtree(entry.folder, ignore_errors=True)
        elif hub_cache := _scan_hub_cache():  # it keeps the files that other revisions share
            _remove_revision(hub_cache, entry)
        if entry.folder.exists():
            raise OptionError(f"{entry.folder} could not be deleted. Check its permissions.")
    return doomed


def _conversions() -> Iterator[CacheEntry]:
    for folder in cache_folder("converted").glob("[!.]*/"):
        try:
            name = read_manifest(folder).source.name
        except ArtifactError:
            name = "(damaged)"
        with contextlib.suppress(FileNotFoundError):  # another process has just replaced it
            yield CacheEntry(
                name=name,
                id=folder.name,
                kind="converted",
                revisions=(),
                size=sum(path.lstat().st_size for path in folder.iterdir()),
                modified=datetime.fromtimestamp(folder.stat().st_mtime, UTC),
                folder=folder,
            )


def _downloads() -> Iterator[CacheEntry]:
    """The entries that pagecast put in the Hub's cache. Other programs' downloads are left out."""
    for repo in hub_cache.repos if (hub_cache := _scan_hub_cache()) else ():
        for revision in repo.revisions if repo.repo_type == "model" else ():
            is_artifact = any(
                file.file_name in (names.PAGED_GRAPH, names.PACKED_GRAPH) for file in revision.files
            )
            if is_artifact or listing_path(repo.repo_id, revision.commit_hash).exists():
                is_artifact |= any(file.file_name == names.MANIFEST for file in revision.files)
                yield CacheEntry(
                    name=repo.repo_id,
                    id=revision.commit_hash,
                    kind="pulled" if is_artifact else "source",
                    revisions=tuple(sorted(revision.refs)),
                    size=revision.size_on_disk,
                    modified=datetime.fromtimestamp(revision.last_modified, UTC),
                    folder=revision.snapshot_path,
                )


def _scan_hub_cache() -> HFCacheInfo | None:
    try:
        return scan_cache_dir(constants.HF_HUB_CACHE)
    except CacheNotFound:
        return None


def _remove_revision(hub_cache: HFCacheInfo, entry: CacheEntry) -> None:
    # A fork has the same commits, so the client must see only this repo.
    repos = frozenset(repo for repo in hub_cache.repos if repo.repo_path in entry.folder.parents)
    replace(hub_cache, repos=repos).delete_revisions(entry.id).execute()
    with contextlib.suppress(OSError):
        listing_path(entry.name, entry.id).unlink()
