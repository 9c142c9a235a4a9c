"""Putting an artifact on the Hub in one commit."""

import json
import logging
from dataclasses import dataclass
from functools import partial

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, errors, get_token

from pagecast.converter.card import render_card
from pagecast.hub.fetching import Snapshot, latest
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.card import card_state, read_card, seal
from pagecast.manifests.errors import ArtifactError, HubError
from pagecast.manifests.hub_calls import HubId, call_hub
from pagecast.manifests.schema import FAILING_KL
from pagecast.runtime.graph.reading import check_graph

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Publication:
    url: str
    commit: str | None
    """None after a dry run."""
    files: tuple[str, ...]
    """What was published. Those that the Hub had already were not sent again."""
    removed: tuple[str, ...]


def publish_artifact(
    artifact: Artifact, where: HubId, *, private: bool, dry_run: bool, allow_unchecked: bool
) -> Publication:
    check_graph(artifact)
    quality = artifact.manifest.quality
    if not allow_unchecked and (
        quality.status != "measured" or quality.kl is None or quality.kl > FAILING_KL
    ):
        fault = (
            "was never measured" if quality.kl is None else f"failed its check, with a KL of {quality.kl:.2f}"
        )
        raise ArtifactError(
            f"The quality of {artifact.folder} {fault}. "
            "Convert it again without --no-check, or pass --allow-unchecked."
        )
    if not (dry_run or get_token()):
        raise HubError("Publishing needs a token. Run `hf auth login` with a write token, or set HF_TOKEN.")
    return call_hub(where, partial(_attempt, artifact, where, private, dry_run), writing=not dry_run)


def _attempt(artifact: Artifact, where: HubId, private: bool, dry_run: bool) -> Publication:
    """Starts from what the Hub holds now, so it can be repeated after any failure."""
    api = HfApi()
    head = _look(api, where) if dry_run else _make_branch(api, where, private)
    present = (head and head.listing) or frozenset()
    files: dict[str, str | bytes] = {
        name: str(artifact.folder / name) for name in (*artifact.manifest.files, names.MANIFEST)
    }
    if card := _card_to_send(artifact, where, _remote_bytes(head, names.CARD)):
        files[names.CARD] = card.encode()
    removed = sorted(present & _listed_files(_remote_bytes(head, names.MANIFEST)) - files.keys())
    url = f"{api.endpoint}/{where.repo}" + ("" if where.revision == "main" else f"/tree/{where.revision}")
    if dry_run or head is None:
        return Publication(url=url, commit=None, files=tuple(files), removed=tuple(removed))

    commit = api.create_commit(
        where.repo,
        [
            *(CommitOperationAdd(name, source) for name, source in files.items()),
            *map(CommitOperationDelete, removed),
        ],
        commit_message=f"Publish the {artifact.manifest.recipe.weights} artifact with pagecast",
        revision=where.revision,
        parent_commit=head.commit,
    ).oid
    if ignored := sorted(files.keys() - (latest(HubId(where.repo, commit), api).listing or frozenset())):
        raise HubError(
            f"The Hub left out {', '.join(ignored)}. Edit the repo's .gitignore, and publish again."
        )
    return Publication(url=url, commit=commit, files=tuple(files), removed=tuple(removed))


def _make_branch(api: HfApi, where: HubId, private: bool) -> Snapshot:
    api.create_repo(where.repo, private=private or None, exist_ok=True)
    if private and not api.model_info(where.repo).private:
        raise HubError(
            f"{where.repo} exists and is public. Make it private in its settings, or choose another name."
        )
    if where.revision != "main":
        api.create_branch(where.repo, branch=where.revision, exist_ok=True)
    return latest(where, api)


def _look(api: HfApi, where: HubId) -> Snapshot | None:
    try:
        return latest(where, api)
    except errors.RevisionNotFoundError:  # the branch would start from main
        return latest(HubId(where.repo), api)
    except errors.RepositoryNotFoundError:
        return None


def _remote_bytes(head: Snapshot | None, name: str) -> bytes | None:
    return head.fetch(name).read_bytes() if head and name in (head.listing or ()) else None


def _listed_files(manifest: bytes | None) -> set[str]:
    """The files of the artifact that is being replaced, of any format version."""
    try:
        fields = json.loads(manifest or b"")
        return set(fields["files"]) - {names.CARD, ".gitattributes"} if "format_version" in fields else set()
    except (ValueError, KeyError, TypeError):
        return set()


def _card_to_send(artifact: Artifact, where: HubId, remote: bytes | None) -> str | None:
    """A user's words are never replaced by generated ones, nor an edit on the Hub by an older local one."""
    local = read_card(artifact.folder)
    is_edited = local is not None and card_state(local) != "generated"
    state = "generated" if remote is None else card_state(remote.decode(errors="replace"))
    if state == "generated" or (state == "uploaded" and is_edited):
        return seal(local, "uploaded") if local and is_edited else render_card(artifact.manifest, where)
    logger.warning(
        "The card of %s was edited, so it is kept. Delete it on the Hub to have it replaced.", where
    )
    return None
