"""One family's part in the census."""

import re
import shutil
from pathlib import Path

import torch
import transformers
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

import pagecast
import pagecast.converter.pipeline  # once for all the families, and not in each one's process
from pagecast.converter.architectures.census import Family
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.patches import quiet
from pagecast.converter.sources.staging import require_known_model
from pagecast.manifests.schema import Source
from scripts.census.checkpoints import write_checkpoint
from scripts.census.comparing import compare, load_oracle
from scripts.census.configs import default_config, shrunk_config
from scripts.census.families import KNOWN_AT_LLAMA_3, NOT_TEXT_DECODERS

_MAX_PARAMETERS = 30_000_000
_REASON = re.compile(r"(?:cannot be converted: )?(?:it has )?(.*?)(?:, which pagecast lacks)?\.(?: |$)")


def list_families() -> list[str]:
    """Each causal language model, less the multimodal ones whose text model is listed by itself."""
    names = MODEL_FOR_CAUSAL_LM_MAPPING_NAMES
    return sorted(name for name in names if f"{name}_text" not in names)


def is_recent(name: str) -> bool:
    return name not in KNOWN_AT_LLAMA_3 and name not in NOT_TEXT_DECODERS


def survey(name: str, folder: Path) -> Family:
    try:
        return _survey(name, folder)
    except Exception as error:
        return failure(name, error)


def failure(name: str, error: Exception) -> Family:
    return Family(outcome="failed", is_recent=is_recent(name), reason=repr(error)[:300])


def _survey(name: str, folder: Path) -> Family:
    torch.set_num_threads(1)
    transformers.logging.disable_progress_bar()
    with quiet():
        if reason := _refusal(name, folder / "config"):
            return Family(outcome="refused", is_recent=is_recent(name), reason=reason)
        with torch.device("meta"):
            size = transformers.AutoModelForCausalLM.from_config(shrunk_config(name)).num_parameters()
        if size > _MAX_PARAMETERS:
            raise ValueError(f"It still has {size:,} parameters. Shrink it in scripts/census/families.py.")
        source = write_checkpoint(shrunk_config(name), folder / name)
        pagecast.convert(source, folder / "artifact", check=False)
        result = compare(load_oracle(source), folder / "artifact", threads=1)
    shutil.rmtree(folder)
    return Family(
        outcome="matches" if result.matches else "wrong",
        is_recent=is_recent(name),
        exact_error=float(f"{result.exact_error:.2g}"),
        default_error=float(f"{result.default_error:.2g}"),
    )


def _refusal(name: str, folder: Path) -> str | None:
    """Why a repo with this family's config would be refused before any download, if it would."""
    config = default_config(name)
    config.architectures = [MODEL_FOR_CAUSAL_LM_MAPPING_NAMES[name]]
    config.save_pretrained(folder)
    try:
        require_known_model(Checkpoint(folder, Source(name=""), folder))
    except pagecast.PagecastError as error:
        found = _REASON.match(str(error).strip())
        return found[1] if found else str(error)
    return None
