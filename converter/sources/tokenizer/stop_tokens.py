"""A source's stop tokens, and how they differ from those at which transformers stops."""

import logging
from collections.abc import Mapping

import transformers

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.tokenizer.tokenizer_json import SourceTokenizer
from pagecast.manifests import names
from pagecast.runtime.text.chat.stop_tokens import TemplateEnds, eos_ids

logger = logging.getLogger(__name__)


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
    stop_ids = stated | TemplateEnds(tokenizer.backend, rendered).find(stated)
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
