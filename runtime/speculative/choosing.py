"""What the option `draft` names: a draft model, an assistant, or the artifact's own head."""

import json

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.manifests.text import decode_text
from pagecast.runtime.distributed.partition import stage_layers
from pagecast.runtime.graph.ov_core import is_forked
from pagecast.runtime.options import BUILT_IN_DRAFTS, EngineOptions
from pagecast.storage.verified import open_artifact


def find_draft(target: Artifact, options: EngineOptions) -> Artifact | None:
    """The artifact that drafts for `target`, which may be `target` itself. None if only lookup does."""
    if options.draft in BUILT_IN_DRAFTS and not (options.draft == "auto" and target.manifest.draft_head):
        return None
    has_stages = len(stage_layers(target.manifest, options)) > 1
    runs_here = not has_stages and options.executor in (None, "local") and not is_forked()
    if options.draft == "auto":
        return target if runs_here else None
    if has_stages:
        raise OptionError(
            "A draft model cannot go with pipeline stages. Use the draft 'lookup', or one stage."
        )
    draft = open_artifact(options.draft)
    name = draft.manifest.source.name
    if draft.manifest.encoder:
        raise OptionError(f"The draft {name} is {draft.manifest.purpose}. Choose a model that generates.")
    ours, theirs = (artifact.manifest.files[names.TOKENIZER] for artifact in (target, draft))
    if ours != theirs and _vocabulary(target) != _vocabulary(draft):
        raise OptionError(
            f"The draft {name} has another vocabulary than "
            f"{target.manifest.source.name}. Choose a smaller model of the same family."
        )
    if draft.manifest.is_assistant and not runs_here:
        raise OptionError(f"The assistant {name} reads the model's own cache. Use the executor 'local'.")
    return draft


def _vocabulary(artifact: Artifact) -> object:
    return json.loads(decode_text((artifact.folder / names.TOKENIZER).read_bytes()))["model"].get("vocab")
