"""Finding a source's generation config."""

from typing import Any

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.small_files import ONNX_CONFIG
from pagecast.manifests import names
from pagecast.manifests.schema import Sampling

_OFF_AT_ONE = ("num_beams", "typical_p", "guidance_scale", "encoder_repetition_penalty")
_OFF_WHEN_FALSY = (
    *("suppress_tokens", "begin_suppress_tokens", "bad_words_ids", "sequence_bias", "stop_strings"),
    *("no_repeat_ngram_size", "presence_penalty", "frequency_penalty", "penalty_alpha", "dola_layers"),
    *("min_length", "min_new_tokens", "exponential_decay_length_penalty", "watermarking_config"),
    *("forced_bos_token_id", "forced_eos_token_id", "top_h", "epsilon_cutoff", "eta_cutoff"),
)


def unapplied_settings(stated: dict[str, Any]) -> list[str]:
    """The keys of a generation config that would change the tokens, and that pagecast does not apply."""
    changed = [key for key in _OFF_AT_ONE if stated.get(key) not in (None, 1)]
    return changed + [key for key in _OFF_WHEN_FALSY if stated.get(key)]


def generation_config(checkpoint: Checkpoint) -> dict[str, Any]:
    """The source's generation_config.json, or its adapter's if that states sampling settings."""
    of_adapter = checkpoint.adapter.read_json(names.GENERATION_CONFIG) if checkpoint.adapter else {}
    if Sampling.from_generation_config(of_adapter) != Sampling():
        return of_adapter
    return checkpoint.read_json(names.GENERATION_CONFIG) or _onnx_search(checkpoint)


def _onnx_search(checkpoint: Checkpoint) -> dict[str, Any]:
    """The sampling settings that ONNX Runtime GenAI keeps under `search`, by the same names."""
    search = checkpoint.read_json(ONNX_CONFIG).get("search") if checkpoint.save.kind == "onnx" else None
    if not isinstance(search, dict):
        return {}
    stated = {key: search[key] for key in ("do_sample", *Sampling.model_fields) if key in search}
    if stated.get("top_k") == 1:  # it means greedy, and as a default would defeat a request's temperature
        del stated["top_k"]
        stated["do_sample"] = False
    return stated
