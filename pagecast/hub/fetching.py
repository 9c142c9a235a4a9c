"""Bringing one commit of an artifact into the Hub's own cache."""

import contextlib
import hashlib
import logging
import re
import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from huggingface_hub import HfApi, constants

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.errors import ArtifactError, HubError, HubUnreachable
from pagecast.manifests.hub_calls import HubId, call_hub
from pagecast.manifests.integrity import check_file
from pagecast.manifests.schema import Manifest

logger = logging.getLogger(__name__)

_COMMIT = re.compile(r"[0-9a-f]{40}")
_SECONDS_TO_ANSWER = 10


@dataclass(frozen=True)
class Snapshot:
    """One commit. Every file comes from it, whatever is pushed meanwhile."""

    where: HubId
    commit: str
    listing: frozenset[str] | None
    """The commit's files, or None when only the cache can be had."""

    @property
    def folder(self) -> Path:
        return _cache_of(self.where) / "snapshots" / self.commit

    def fetch(self, name: str, check: Callable[[Path], object] = lambda _: None) -> Path:
        """A cached file that fails `check` is downloaded again."""
        path = self.folder / name
        with contextlib.suppress(ArtifactError):
            if path.exists():
                check(path)
                return path
        if self.listing is None:
            raise HubUnreachable(
                f"{name} of {self.where} is missing or damaged in the cache, and the Hub cannot be reached. "
                "Go online, with HF_HUB_OFFLINE unset, and try again."
            )
        if not path.exists():
            self._download(name)
            with contextlib.suppress(ArtifactError):  # it may share a damaged blob with an older commit
                check(path)
                return path
        self._download(name, again=True)
        try:
            check(path)
        except ArtifactError:
            raise HubError(
                f"{name} on the Hub does not match the manifest of {self.where}. It must be published again."
            ) from None
        return path

    def manifest(self) -> Manifest:
        if self.listing is not None and not _is_intact(self.folder / names.MANIFEST):
            self._download(names.MANIFEST, again=True)
        self.fetch(names.MANIFEST)
        return read_manifest(self.folder)

    def artifact(self, *, rehash: bool = False) -> Artifact:
        manifest = self.manifest()
        if self.listing is not None:
            self._prepare_download(manifest, self.listing)
        for name, expected in manifest.files.items():
            self.fetch(name, partial(check_file, expected=expected, rehash=rehash))
        self.remember()
        return Artifact(self.folder, manifest)

    def remember(self) -> None:
        """Point the cache's revision here. Only a whole download does, so offline use is never partial."""
        if self.commit == _cached_commit(self.where):
            return
        with contextlib.suppress(OSError):
            ref = _cache_of(self.where) / "refs" / self.where.revision
            ref.parent.mkdir(parents=True, exist_ok=True)
            (draft := _cache_of(self.where) / f".ref-{secrets.token_hex(4)}").write_text(self.commit)
            draft.replace(ref)

    def _download(self, name: str, *, again: bool = False) -> None:
        download = partial(HfApi().hf_hub_download, self.where.repo, name, revision=self.commit)
        call_hub(self.where, partial(download, force_download=again))

    def _prepare_download(self, manifest: Manifest, listing: frozenset[str]) -> None:
        if absent := sorted(manifest.files.keys() - listing):
            raise HubError(f"{self.where} lacks {', '.join(absent)}. Its owner must publish it again.")
        blobs = _cache_of(self.where) / "blobs"
        wanted = [
            f
            for name, f in manifest.files.items()
            if not ((self.folder / name).exists() or (blobs / f.sha256).exists())
        ]
        if needed := sum(file.size for file in wanted):
            if needed > (free := shutil.disk_usage(self.folder).free):
                raise HubError(
                    f"{self.where} needs {needed / 1e6:,.0f} MB in {constants.HF_HUB_CACHE}, "
                    f"and {free / 1e6:,.0f} MB is free. Free some space, or set HF_HOME."
                )
            logger.info("Downloading %s (%s MB)...", self.where, f"{needed / 1e6:,.0f}")


def latest(where: HubId, api: HfApi) -> Snapshot:
    """Raises the Hub client's own errors."""
    info = api.model_info(where.repo, revision=where.revision, timeout=_SECONDS_TO_ANSWER)
    if not _COMMIT.fullmatch(info.sha or ""):
        raise HubError(f"The Hub names no commit for {where}. Check HF_ENDPOINT.")
    return Snapshot(where, str(info.sha), frozenset(sibling.rfilename for sibling in info.siblings or ()))


def resolve(where: HubId) -> Snapshot:
    """The revision's commit or, without the Hub, the last one that was downloaded whole."""
    cached = _cached_commit(where)
    try:
        return call_hub(where, partial(latest, where, HfApi()), retry=cached is None)
    except HubUnreachable:
        if cached is None:
            raise
        if not constants.HF_HUB_OFFLINE:
            logger.warning("The Hub cannot be reached, so the cached copy of %s is used.", where)
        return Snapshot(where, cached, None)


def _cache_of(where: HubId) -> Path:
    return Path(constants.HF_HUB_CACHE, "--".join(["models", *where.repo.split("/")]))


def _cached_commit(where: HubId) -> str | None:
    commit = where.revision
    with contextlib.suppress(OSError, ValueError):
        commit = (_cache_of(where) / "refs" / where.revision).read_text().strip()
    return (
        commit if _COMMIT.fullmatch(commit) and (_cache_of(where) / "snapshots" / commit).is_dir() else None
    )


def _is_intact(path: Path) -> bool:
    """Nothing lists the manifest's own hash, but the cache names its copy by its git hash."""
    if not path.exists():
        return True
    data = path.read_bytes()
    return (
        path.resolve().name
        == hashlib.sha1(b"blob %d\0" % len(data) + data, usedforsecurity=False).hexdigest()
    )
