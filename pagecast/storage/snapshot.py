"""One commit of a repo, in the Hub client's own cache. Sources, artifacts and drafts all come this way.

A revision is listed once, and every file is then fetched at that commit, whatever is pushed meanwhile.
"""

import contextlib
import hashlib
import json
import logging
import re
import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from huggingface_hub import HfApi, RepoFile, constants
from huggingface_hub.errors import HfHubHTTPError

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.errors import ArtifactError, HubError, HubUnreachable
from pagecast.manifests.schema import FileInfo, Manifest
from pagecast.storage.gguf_files import filter_by_quantization, gguf_models, has_gguf_suffix
from pagecast.storage.hub_calls import HubId, call_hub
from pagecast.storage.user_cache import cache_folder
from pagecast.storage.verified import check_file

logger = logging.getLogger(__name__)

_COMMIT = re.compile(r"[0-9a-f]{40}")
_SECONDS_TO_ANSWER = 10


@dataclass(frozen=True)
class Snapshot:
    where: HubId
    commit: str
    files: frozenset[str]
    is_listed: bool = True
    """False if the Hub was out of reach and never listed the commit, so `files` are just the cached ones."""

    @property
    def folder(self) -> Path:
        return repo_cache(self.where.repo) / "snapshots" / self.commit

    @property
    def is_artifact(self) -> bool:
        return names.is_artifact(self.files) and not self.where.variant

    def require_artifact(self) -> None:
        if not self.is_artifact:
            raise ArtifactError(
                f"{self.where} is not an artifact. "
                f"For a checkpoint, run `pagecast convert {self.where} -o DIR`."
            )

    def refuse_variant(self, wanted: str) -> None:
        """Raise if a GGUF was named where only `wanted`, such as "an adapter", will do."""
        if variant := self.where.variant:
            raise HubError(f"{self.where} names a GGUF, but {wanted} is needed here. Leave out :{variant}.")

    def fetch(self, name: str, check: Callable[[Path], object] = lambda _: None) -> Path:
        """The file's path in the cache. A cached file that fails `check` is downloaded again."""
        path = self.folder / name
        with contextlib.suppress(ArtifactError):
            if path.exists():
                check(path)
                return path
        if constants.HF_HUB_OFFLINE or not self.is_listed:
            raise HubUnreachable(
                f"{name} of {self.where} is missing or damaged in the cache, and the Hub cannot be reached. "
                "Go online, with HF_HUB_OFFLINE unset, and try again."
            )
        if not path.exists():
            self._download(name)
            with contextlib.suppress(ArtifactError):  # it may share a damaged blob with an older commit
                check(path)
                return path
        self._download(name, force=True)
        try:
            check(path)
        except ArtifactError:
            raise HubError(
                f"{name} on the Hub does not match the manifest of {self.where}. It must be published again."
            ) from None
        return path

    def sizes(self) -> dict[str, int]:
        """The bytes of each file, as the Hub lists them. Offline, those of the cached ones."""
        if constants.HF_HUB_OFFLINE or not self.is_listed:
            return {name: path.stat().st_size for name in self.files if (path := self.folder / name).exists()}
        tree = partial(HfApi().list_repo_tree, self.where.repo, recursive=True, revision=self.commit)
        entries = call_hub(self.where, lambda: list(tree()))
        return {entry.path: entry.size for entry in entries if isinstance(entry, RepoFile)}

    def manifest(self) -> Manifest:
        """The artifact's manifest, without downloading its weights."""
        self.require_artifact()
        if not constants.HF_HUB_OFFLINE and not _is_intact(self.folder / names.MANIFEST):
            self._download(names.MANIFEST, force=True)
        self.fetch(names.MANIFEST)
        return read_manifest(self.folder)

    def artifact(self, *, rehash: bool = False, layers: range | None = None) -> Artifact:
        """With `layers`, the files that only other layers need stay on the Hub."""
        manifest = self.manifest()
        files = manifest.files_for(layers)
        if self.is_listed and not constants.HF_HUB_OFFLINE:
            self._prepare_download(files)
        for name, expected in files.items():
            self.fetch(name, partial(check_file, expected=expected, rehash=rehash))
        if files == manifest.files:
            self.remember()
        return Artifact(self.folder, manifest)

    def remember(self, *, only_if_new: bool = False) -> None:
        """Point the cache's revision here. Only a whole download does, so offline use is never partial."""
        if (cached := _cached_commit(self.where)) != self.commit and not (cached and only_if_new):
            _write_if_possible(repo_cache(self.where.repo) / "refs" / self.where.revision, self.commit)

    def _download(self, name: str, *, force: bool = False) -> None:
        download = partial(HfApi().hf_hub_download, self.where.repo, name, revision=self.commit)
        call_hub(self.where, partial(download, force_download=force))

    def _prepare_download(self, files: dict[str, FileInfo]) -> None:
        if absent := sorted(files.keys() - self.files):
            raise HubError(f"{self.where} lacks {', '.join(absent)}. Its owner must publish it again.")
        blobs = repo_cache(self.where.repo) / "blobs"
        unlinked = [file for name, file in files.items() if not (self.folder / name).exists()]
        if needed := sum(file.size for file in unlinked if not (blobs / file.sha256).exists()):
            if needed > (free := shutil.disk_usage(self.folder).free):
                raise HubError(
                    f"{self.where} needs {needed / 1e6:,.0f} MB in {constants.HF_HUB_CACHE}, "
                    f"and {free / 1e6:,.0f} MB is free. Free some space, or set HF_HOME."
                )
            logger.info("Downloading %s (%s MB)...", self.where, f"{needed / 1e6:,.0f}")


def list_revision(where: HubId, api: HfApi) -> Snapshot:
    """Ask the Hub what the revision holds now. Raises the Hub client's own errors."""
    info = api.model_info(where.repo, revision=where.revision, timeout=_SECONDS_TO_ANSWER)
    if not _COMMIT.fullmatch(info.sha or ""):
        raise HubError(f"The Hub names no commit for {where}. Check HF_ENDPOINT.")
    paths = [PurePosixPath(sibling.rfilename) for sibling in info.siblings or ()]
    inside = (str(path) for path in paths if not path.is_absolute() and ".." not in path.parts)
    return Snapshot(where, str(info.sha), frozenset(inside))


def open_snapshot(where: HubId, *, patient: bool = False) -> Snapshot:
    """The revision's commit or, without the Hub, the last one that was downloaded whole.

    Where there is such a copy, a failed call is retried only if `patient`. The result has no tag: that
    has become its revision or its variant.
    """
    snapshot = _find(where, patient)
    if where.variant and snapshot.is_listed and not any(map(has_gguf_suffix, snapshot.files)):
        raise HubError(f"{where} names a GGUF, and that revision holds none. Leave out :{where.variant}.")
    return snapshot


def _find(where: HubId, patient: bool) -> Snapshot:
    if _COMMIT.fullmatch(where.revision) and (files := known_listing(where.repo, where.revision)):
        return Snapshot(where, where.revision, files)
    candidates = (where.tag_as_revision(), where.tag_as_variant()) if where.tag else (where,)
    retry = patient or not any(map(_cached_commit, candidates))
    try:
        snapshot = call_hub(where, partial(_from_hub, where), retry=retry)
    except HubUnreachable as outage:
        if not (cached := _resolve_tag(where, _from_cache) if where.tag else _from_cache(where)):
            raise
        if not constants.HF_HUB_OFFLINE:
            logger.warning("The cached copy of %s is used. %s", where, outage)
        return cached
    if not (path := listing_path(where.repo, snapshot.commit)).exists():
        _write_if_possible(path, json.dumps(sorted(snapshot.files)))
    return snapshot


def _from_hub(where: HubId) -> Snapshot:
    def look_up(candidate: HubId) -> Snapshot | None:
        try:
            return list_revision(candidate, HfApi())
        except HfHubHTTPError as error:
            # A mirror may not say what it lacks. If that is the whole repo, the look-up of main says so.
            if error.response.status_code == 404 and candidate.revision == where.tag != "main":
                return None
            raise

    if snapshot := _resolve_tag(where, look_up) if where.tag else list_revision(where, HfApi()):
        return snapshot
    raise HubError(
        f"{where.repo} has no revision {where.tag!r}, and no such GGUF. Check the part after the colon."
    )


def _from_cache(where: HubId) -> Snapshot | None:
    if not (commit := _cached_commit(where)):
        return None
    if files := known_listing(where.repo, commit):
        return Snapshot(where, commit, files)
    folder = repo_cache(where.repo) / "snapshots" / commit
    present = frozenset(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())
    return Snapshot(where, commit, present, is_listed=False)


def _resolve_tag(where: HubId, look_up: Callable[[HubId], Snapshot | None]) -> Snapshot | None:
    """The revision that the tag names, or else main, with the tag as its choice of GGUF. None if neither."""
    revision, main = look_up(where.tag_as_revision()), look_up(where.tag_as_variant())
    if not (main and main.where.variant):
        return revision or main
    models, repo, tag = gguf_models(main.files), where.repo, where.tag
    if revision and filter_by_quantization(models, tag):
        raise HubError(
            f"{where} is ambiguous: {repo} has both a revision and a GGUF named {tag}. "
            f"Write {repo}@{tag} for the revision, or {repo}@main:{tag} for the GGUF."
        )
    # Whoever chooses among the GGUFs refuses a variant that none has, and lists those that there are.
    return revision or (main if models else None)


def repo_cache(repo: str) -> Path:
    """The repo's folder in the Hub client's cache."""
    return Path(constants.HF_HUB_CACHE, "--".join(["models", *repo.split("/")]))


def listing_path(repo: str, commit: str) -> Path:
    """Where pagecast keeps a commit's list of files, which also marks the commit as one that it has used."""
    return cache_folder("listings") / repo_cache(repo).name / f"{commit}.json"


def known_listing(repo: str, commit: str) -> frozenset[str] | None:
    """The commit's files, if pagecast has ever used it."""
    try:
        return frozenset(json.loads(listing_path(repo, commit).read_bytes()))
    except (OSError, ValueError):
        return None


def _write_if_possible(path: Path, text: str) -> None:
    """Write a cache file atomically. If that fails, the only cost is a call to the Hub next time."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        (draft := path.parent.with_name(f".draft-{secrets.token_hex(4)}")).write_text(text)
        draft.replace(path)


def _cached_commit(where: HubId) -> str | None:
    commit, cache = where.revision, repo_cache(where.repo)
    with contextlib.suppress(OSError, ValueError):
        commit = (cache / "refs" / where.revision).read_text().strip()
    return commit if _COMMIT.fullmatch(commit) and (cache / "snapshots" / commit).is_dir() else None


def _is_intact(path: Path) -> bool:
    """Whether a cached manifest matches the git hash by which the Hub's cache names it."""
    if not path.exists():
        return True
    data = path.read_bytes()
    git_hash = hashlib.sha1(b"blob %d\0" % len(data) + data, usedforsecurity=False)
    return path.resolve().name == git_hash.hexdigest()
