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
from pagecast.manifests.integrity import fingerprint_of
from pagecast.manifests.paths import user_path
from pagecast.storage.hub_calls import LATEST, HubId
from pagecast.storage.leftovers import abandoned_downloads, abandoned_workspaces, delete_if_unlocked, sweep
from pagecast.storage.packed import drop_stale_packs, packed_entries
from pagecast.storage.snapshot import known_listing, listing_path, repo_cache
from pagecast.storage.user_cache import cache_folder, conversion_prefix


@dataclass(frozen=True, kw_only=True)
class CacheEntry:
    name: str
    """The Hub id, or the name of the folder that was converted."""
    id: str
    """Tells the entries of one name apart: a commit, or the name of the entry's folder."""
    kind: Literal["converted", "pulled", "source", "packed", "unfinished"]
    """An automatic conversion, an artifact from the Hub, a checkpoint that was downloaded to convert, weights
    in the kernels' layout, or what a killed conversion, copy or download left."""
    revisions: tuple[str, ...] = ()
    """The Hub's branches and tags that lead here."""
    size: int
    modified: datetime
    folder: Path

    @property
    def short_id(self) -> str:
        return (self.id if self.kind in ("pulled", "source") else fingerprint_of(self.id))[:12]

    def has_id(self, text: str) -> bool:
        """Whether `text` names this very entry, and not the model that it belongs to."""
        ids = (self.id, self.short_id)
        return text in (*ids, *(f"{self.name}@{entry_id}" for entry_id in ids), str(self.folder))

    def has_name(self, name: str) -> bool:
        """Whether `name` is this entry's name, or the path that it was converted from."""
        return name == self.name or self._is_made_from(str(user_path(name).resolve()))

    def is_of(self, where: HubId) -> bool:
        """Whether it was downloaded or converted from exactly this revision, or this GGUF of it."""
        is_revision = where.repo == self.name and where.revision in self.revisions and not where.variant
        return is_revision or self._is_made_from(str(where))

    def _is_made_from(self, source: str) -> bool:
        return self.id.removeprefix(".").startswith(conversion_prefix(source))


def cache_entries() -> list[CacheEntry]:
    entries = [*_conversions(), *_downloads(), *_packs(), *_unfinished()]
    return sorted(entries, key=lambda entry: (entry.name.lower(), entry.modified))


def remove_entries(wanted: list[str]) -> tuple[list[CacheEntry], list[CacheEntry]]:
    """Delete what the names and ids stand for, or nothing if one of them stands for nothing to delete.

    Returns what was removed, and the checkpoints kept: other programs share them, so only an id removes one.
    """
    entries = cache_entries()
    named, to_delete = set[CacheEntry](), set[CacheEntry]()
    for name in wanted:
        if not (found := _find(entries, name)):
            raise OptionError(f"The caches hold nothing named {name}. `pagecast list` shows what they hold.")
        if not (deletable := {entry for entry in found if entry.kind != "source" or entry.has_id(name)}):
            raise OptionError(f"pagecast has nothing of its own named {name}. {how_to_remove(found)}")
        named.update(found)
        to_delete.update(deletable)
    # A repo's folder goes with its last revision, so what lies in it goes first.
    for entry in sorted(to_delete, key=lambda entry: entry.kind != "unfinished"):
        _delete(entry)
    drop_stale_packs()
    sweep()
    return [e for e in entries if e in to_delete], [e for e in entries if e in named - to_delete]


def how_to_remove(checkpoints: list[CacheEntry]) -> str:
    ids = " ".join(entry.short_id for entry in checkpoints)
    return f"The checkpoint stays, since transformers shares it. To delete it, run `pagecast remove {ids}`."


def _find(entries: list[CacheEntry], name: str) -> list[CacheEntry]:
    found = [entry for entry in entries if entry.has_id(name) or entry.has_name(name)]
    if (where := HubId.parse(name)) and not where.tag:
        return [entry for entry in entries if entry in found or entry.is_of(where)]
    if found or not where:
        return found
    revision = _find(entries, f"{where.repo}@{where.tag}")
    if where.tag == LATEST:
        return revision or _find(entries, where.repo)
    gguf = [entry for entry in entries if entry.is_of(where.tag_as_variant())]
    if revision and gguf:
        raise OptionError(f"{name} is both a revision and a GGUF. Name one by its id from `pagecast list`.")
    return revision or gguf


def _delete(entry: CacheEntry) -> None:
    if entry.kind in ("converted", "packed"):
        shutil.rmtree(entry.folder, ignore_errors=True)
    elif entry.kind == "unfinished":
        delete_if_unlocked(entry.folder)
    elif hub_cache := _scan_hub_cache():  # it keeps the files that other revisions share
        _remove_revision(hub_cache, entry)
    if entry.folder.exists():
        raise OptionError(f"{entry.folder} could not be deleted. Check its permissions.")


def _conversions() -> Iterator[CacheEntry]:
    for folder in cache_folder("converted").glob("[!.]*/"):
        try:
            name = read_manifest(folder).source.name
        except ArtifactError:
            name = "(damaged)"
        yield from _entry_at(folder, name, "converted")


def _packs() -> Iterator[CacheEntry]:
    for folder, record in packed_entries():
        yield from _entry_at(folder, record.name if record else "(damaged)", "packed")


def _unfinished() -> Iterator[CacheEntry]:
    for label, folder in abandoned_workspaces():
        yield from _entry_at(folder, label, "unfinished")
    for listings in cache_folder("listings").glob("models--*"):  # the repos that pagecast has used
        repo = listings.name.removeprefix("models--").replace("--", "/")
        for path in abandoned_downloads(repo_cache(repo)):
            yield from _entry_at(path, repo, "unfinished")


def _entry_at(
    path: Path, name: str, kind: Literal["converted", "packed", "unfinished"]
) -> Iterator[CacheEntry]:
    """The entry of a folder or a file, unless another process has just deleted it."""
    with contextlib.suppress(FileNotFoundError):
        yield CacheEntry(
            name=name,
            id=path.name,
            kind=kind,
            size=sum(file.lstat().st_size for file in (path, *path.rglob("*")) if not file.is_dir()),
            modified=datetime.fromtimestamp(path.stat().st_mtime, UTC),
            folder=path,
        )


def _downloads() -> Iterator[CacheEntry]:
    """The entries that pagecast put in the Hub's cache. Other programs' downloads are left out."""
    hub_cache = _scan_hub_cache()
    for repo in hub_cache.repos if hub_cache else ():
        for revision in repo.revisions if repo.repo_type == "model" else ():
            present = {str(file.file_path.relative_to(revision.snapshot_path)) for file in revision.files}
            listed = known_listing(repo.repo_id, revision.commit_hash)
            if listed or names.has_graph(present):
                yield CacheEntry(
                    name=repo.repo_id,
                    id=revision.commit_hash,
                    kind="pulled" if names.is_artifact(listed or present) else "source",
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
