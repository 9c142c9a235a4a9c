"""Putting artifacts on the Hub, each in one commit."""

import json
import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, errors, get_token

from pagecast.converter.options import Location
from pagecast.converter.write.card import render_card
from pagecast.hub.comparison import CHART, Comparison
from pagecast.hub.scores import read_scores
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.card import card_state, read_card, seal
from pagecast.manifests.errors import ArtifactError, HubError
from pagecast.manifests.text import decode_text
from pagecast.manifests.verdict import judge
from pagecast.runtime.graph.reading import check_graph
from pagecast.storage.hub_calls import HubId, call_hub
from pagecast.storage.snapshot import Snapshot, list_revision
from pagecast.storage.verified import open_artifact

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Publication:
    url: str
    """Of the branch or, if one was opened, of the pull request."""
    commit: str | None
    """None after a dry run."""
    files: tuple[str, ...]
    """What was published. Those that the Hub had already were not sent again."""
    removed: tuple[str, ...]
    branches: tuple["Publication", ...] = ()
    """Of the artifacts after the first."""


def publish(
    folder: Location | Sequence[Location],
    repo_id: str,
    *,
    private: bool = False,
    revision: str | None = None,
    dry_run: bool = False,
    allow_unchecked: bool = False,
    create_pr: bool = False,
) -> Publication:
    """Verify an artifact, and put it on the Hub as user/name in one commit.

    `revision` names a branch. With `create_pr`, the commit is a pull request against that branch.
    Of several artifacts of one source, the first goes on main, and its card compares them all. Each other
    goes on a branch that is named for its recipe.
    """
    where = HubId.require(repo_id if revision is None else f"{repo_id}@{revision}")
    if where.tag or where.variant:
        raise HubError(
            f"{repo_id} has a tag, which publish does not take. Leave it out or, for a branch, "
            f"write {where.repo}@BRANCH."
        )
    folders = [folder] if isinstance(folder, str | os.PathLike) else list(folder)
    if not folders:
        raise HubError("There is nothing to publish. Name an artifact's folder.")
    if folders[1:] and (create_pr or where.revision != "main"):
        raise HubError(
            "Several artifacts go on main and on branches of their own. Drop the branch and --create-pr."
        )
    first, *others = artifacts = [_open_checked(folder, allow_unchecked) for folder in folders]
    comparison = Comparison.of(artifacts, where) if others else None
    if not (dry_run or get_token()):
        raise HubError("Publishing needs a token. Run `hf auth login` with a write token, or set HF_TOKEN.")

    def send(artifact: Artifact, to: HubId, comparison: Comparison | None = None) -> Publication:
        upload = _Upload(artifact, to, comparison, private, dry_run, create_pr)
        return call_hub(to, upload.attempt, writing=not dry_run)

    # Main goes last, so that its table never links to a branch that is not there.
    branches = tuple(send(other, replace(where, revision=other.manifest.recipe.name)) for other in others)
    return replace(send(first, where, comparison), branches=branches)


def _open_checked(folder: Location, allow_unchecked: bool) -> Artifact:
    artifact = open_artifact(folder, rehash=True)
    check_graph(artifact)
    _check_quality(artifact, allow_unchecked)
    read_scores(read_card(artifact.folder), artifact.folder)  # an unreadable card must not stop it midway
    return artifact


def _check_quality(artifact: Artifact, allow_unchecked: bool) -> None:
    """Refuse what is unmeasured, or past the warning limit, unless the publisher has accepted that."""
    manifest = artifact.manifest
    verdict = judge(manifest.quality, manifest.recipe.max_kl)
    if allow_unchecked or verdict.status in ("good", "accepted"):
        if verdict.warning:
            logger.warning("%s", verdict.warning)
        return
    if verdict.status == "unmeasured":
        fault, cure = "was never measured", "without --no-check"
    else:
        outcome = (
            "failed its check" if verdict.status == "failed" else "is noticeably worse than its source's"
        )
        fault = f"{outcome}: {verdict.reason}"
        cure = "with more precise --weights" if manifest.encoder else "with the --max-kl that you accept"
    raise ArtifactError(
        f"The quality of {artifact.folder} {fault}. Convert it again {cure}, or pass --allow-unchecked."
    )


@dataclass
class _Upload:
    artifact: Artifact
    where: HubId
    comparison: Comparison | None
    private: bool
    dry_run: bool
    create_pr: bool
    _has_sent: bool = False

    def attempt(self) -> Publication:
        """One try at publishing. It starts from what the Hub holds, so it can follow any failure."""
        api, artifact, where = HfApi(), self.artifact, self.where
        head = _head_if_any(api, where) if self.dry_run and not self.create_pr else self._head(api)
        files: dict[str, str | bytes] = {
            name: str(artifact.folder / name) for name in (*artifact.manifest.files, names.MANIFEST)
        }
        replaced = _listed_files(_remote_bytes(head, names.MANIFEST))
        if card := _card_to_send(artifact, where, self.comparison, _remote_bytes(head, names.CARD)):
            files[names.CARD] = card.encode()
            if self.comparison and self.comparison.chart:
                files[CHART] = self.comparison.chart.encode()
            elif CHART not in card:
                replaced.add(CHART)
        removed = sorted(head.files & replaced - files.keys()) if head else []
        url = f"{api.endpoint}/{where.repo}" + ("" if where.revision == "main" else f"/tree/{where.revision}")
        if self.dry_run or head is None:
            return Publication(url=url, commit=None, files=tuple(files), removed=tuple(removed))

        operations = [*map(CommitOperationAdd, files, files.values()), *map(CommitOperationDelete, removed)]
        revision, request_url = self._commit(api, head, operations)
        result = list_revision(HubId(where.repo, revision), api)
        if ignored := sorted(files.keys() - result.files):
            raise HubError(
                f"The Hub left out {', '.join(ignored)}. Edit the repo's .gitignore, and publish again."
            )
        if self.create_pr and not request_url:
            logger.warning("%s holds this artifact already, so no pull request was opened.", where)
        return Publication(
            url=request_url or url, commit=result.commit, files=tuple(files), removed=tuple(removed)
        )

    def _head(self, api: HfApi) -> Snapshot:
        """The branch's current commit. The repo and branch are created, unless this is a pull request."""
        where = self.where
        if not self.create_pr:
            api.create_repo(where.repo, private=self.private or None, exist_ok=True)
        if self.private and not api.model_info(where.repo).private:
            raise HubError(
                f"{where.repo} exists and is public. Make it private in its settings, or choose another name."
            )
        if where.revision != "main" and not self.create_pr:
            api.create_branch(where.repo, branch=where.revision, exist_ok=True)
        return list_revision(where, api)

    def _commit(self, api: HfApi, head: Snapshot, operations: list[Any]) -> tuple[str, str | None]:
        """Make the commit. Returns the revision that holds it, and the URL of any pull request."""
        manifest, repo = self.artifact.manifest, self.where.repo
        title = f"Publish the {manifest.recipe.name} artifact with pagecast"
        if self.create_pr:
            title += f" ({self.artifact.fingerprint[:12]})"
        # If only the answer was lost, sending again would open a second pull request.
        if self.create_pr and self._has_sent:
            for found in api.get_repo_discussions(
                repo, discussion_type="pull_request", discussion_status="open"
            ):
                if found.title == title:
                    return f"refs/pr/{found.num}", found.url
        self._has_sent = True
        commit = api.create_commit(
            repo,
            operations,
            commit_message=title,
            revision=self.where.revision,
            parent_commit=head.commit,
            create_pr=self.create_pr,
        )
        return commit.oid, commit.pr_url


def _head_if_any(api: HfApi, where: HubId) -> Snapshot | None:
    try:
        return list_revision(where, api)
    except errors.RevisionNotFoundError:  # the branch would start from main
        return list_revision(HubId(where.repo), api)
    except errors.RepositoryNotFoundError:
        return None


def _remote_bytes(head: Snapshot | None, name: str) -> bytes | None:
    return head.fetch(name).read_bytes() if head and name in head.files else None


def _listed_files(manifest: bytes | None) -> set[str]:
    """The files of the artifact that is being replaced, of any format version."""
    try:
        fields = json.loads(manifest or b"")
        return set(fields["files"]) - {names.CARD, ".gitattributes"} if "format_version" in fields else set()
    except (ValueError, KeyError, TypeError):
        return set()


def _card_to_send(
    artifact: Artifact, where: HubId, comparison: Comparison | None, remote: bytes | None
) -> str | None:
    """The README to upload, or None where that would replace a person's edits on the Hub."""
    local = read_card(artifact.folder)
    is_edited = local is not None and card_state(local) != "generated"
    state = "generated" if remote is None else card_state(decode_text(remote, "replace"))
    if state == "generated" or (state == "uploaded" and is_edited):
        section = comparison.section if comparison else []
        if local and is_edited:
            return seal("\n".join([local, *section]), "uploaded")
        return render_card(
            artifact.manifest, where, scores=read_scores(local, artifact.folder), comparison=section
        )
    logger.warning(
        "The card of %s was edited, so it is kept. Delete it on the Hub to have it replaced.", where
    )
    return None
