"""A source's generation config and stop tokens, and where pagecast departs from transformers in them."""

import logging
from collections.abc import Mapping
from typing import Any

import transformers

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import ONNX_CONFIG
from pagecast.converter.sources.tokenizer.tokenizer_json import SourceTokenizer
from pagecast.manifests import names
from pagecast.manifests.schema import Sampling
from pagecast.runtime.text.chat.stop_tokens import EndOfTurnFinder, eos_ids

logger = logging.getLogger(__name__)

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


def find_stop_ids(
    checkpoint: Checkpoint, tokenizer: SourceTokenizer, rendered: Mapping[str, str], vocab_size: int
) -> tuple[int, ...]:
    """The ids that end a reply. `rendered` holds the sample chats as the templates write them, by name."""
    generation = checkpoint.read_json(names.GENERATION_CONFIG)
    stated = eos_ids(checkpoint.config, "config.json") | eos_ids(generation, names.GENERATION_CONFIG)
    if checkpoint.adapter:
        stated |= eos_ids(checkpoint.adapter.read_json(names.GENERATION_CONFIG), names.GENERATION_CONFIG)
    eos = tokenizer.special.get("eos_token", "")
    tokenizer.require_embeddings("The end of a reply", [eos], stated)
    if (eos_id := tokenizer.backend.token_to_id(eos)) is not None:
        stated.add(eos_id)
    stated = {i for i in stated if 0 <= i < vocab_size}
    stop_ids = stated | EndOfTurnFinder(tokenizer.backend, rendered).find(stated)
    _log_differences(stop_ids, stated, _transformers_ids(checkpoint), tokenizer)
    return tuple(sorted(stop_ids))


def _transformers_ids(checkpoint: Checkpoint) -> set[int]:
    """The ids at which transformers' `generate` stops: generation_config.json's, or else the config's."""
    if fields := checkpoint.read_json(names.GENERATION_CONFIG):
        return eos_ids(fields, names.GENERATION_CONFIG)
    config, default = checkpoint.config, None
    if (model_type := config.get("model_type")) in transformers.CONFIG_MAPPING:
        default = getattr(transformers.CONFIG_MAPPING[model_type], "eos_token_id", None)
    return eos_ids(config, "config.json", default)


def _log_differences(ours: set[int], stated: set[int], theirs: set[int], tokenizer: SourceTokenizer) -> None:
    for ids, why in (
        (stated - theirs, "config.json or the tokenizer calls it an end"),
        (ours - stated, "the chat template ends a turn with it"),
    ):
        if ids:
            shown = ", ".join(f"{tokenizer.backend.id_to_token(i)!r} (id {i})" for i in sorted(ids))
            logger.info("Replies stop at %s, where transformers may go on: %s.", shown, why)
    if unused := sorted(theirs - ours):
        logger.info(
            "Replies do not stop at id %s, as they do in transformers: the model has no such token, or no "
            "file of the source calls it an end.",
            ", ".join(map(str, unused)),
        )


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
