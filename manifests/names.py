"""The names of an artifact's files and its graphs' ports, and what a checkpoint's names mean."""

import fnmatch
import re
from collections.abc import Collection
from pathlib import Path

MANIFEST = "manifest.json"
PAGED_GRAPH = "paged_model.xml"
PACKED_GRAPH = "packed_model.xml"
"""An encoder's only graph."""
STANDARD_GRAPH = "openvino_model.xml"
STATEFUL_GRAPH = "stateful_model.xml"
"""The standard graph's name where OpenVINO GenAI would run it wrongly, and so must not find it."""
WEIGHTS = "openvino_model.bin"
VISION_GRAPH = "vision_model.xml"
VISION_WEIGHTS = "vision_model.bin"
DRAFT_GRAPH = "draft_paged_model.xml"
DRAFT_STANDARD_GRAPH = "draft_stateful_model.xml"
DRAFT_WEIGHTS = "draft_model.bin"
TOKENIZER = "tokenizer.json"
CHAT_TEMPLATE = "chat_template.jinja"
TOOL_CHAT_TEMPLATE = "chat_template.tool_use.jinja"
"""The template for chats with tools, if the source has one named `tool_use`."""
GENERATION_CONFIG = "generation_config.json"
CARD = "README.md"
CHECKPOINT_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = ("adapter_model.safetensors", "adapter_model.bin")

INPUT_IDS = "input_ids"
POSITION_IDS = "position_ids"
PAST_LENS = "past_lens"
SUBSEQUENCE_BEGINS = "subsequence_begins"
BLOCK_INDICES = "block_indices"
BLOCK_INDICES_BEGINS = "block_indices_begins"
MAX_CONTEXT_LEN = "max_context_len"
LOGIT_ROWS = "logit_rows"
SEQUENCE_LENS = "sequence_lens"
STATE_INDICES = "la.block_indices"
STATE_INDICES_BEGINS = "la.block_indices_begins"
STATE_PAST_LENS = "la.past_lens"
STATE_INTERVAL = "la.cache_interval"
WINDOWED = "window."
"""Starts the names of the block tables that layers with a sliding window get at load."""
ADAPTER_INPUTS = ("token_adapters", "logit_row_adapters")
"""The adapter of each token, and of each row of logits. They are added at load."""
TOKEN_TYPE_IDS = "token_type_ids"
TEXT_IDS = "text_ids"
TOKEN_INDICES = "token_indices"
"""In an encoder's graph: the text that each token belongs to, and its index in that text."""
POOLING_MASK = "pooling_mask"
POOLED = "pooled"
LOGITS = "logits"
HIDDEN_STATE = "hidden_state"
ROPE_LENGTH = "rope_length"
"""In a standard graph, the tensor by which longrope chooses its factors."""
TOKEN_EMBEDDINGS = "token_embeddings"
ROPE_POSITIONS = "rope_positions"
"""In the graphs of a model that reads images, the two tensors that an image changes."""
NEXT_HIDDEN_STATE = "next_hidden_state"
"""A draft head's inputs are `hidden_state` and `token_embeddings`. This is its second result."""
PATCHES = "patches"
PATCH_ROWS = "patch_rows"
PATCH_COLUMNS = "patch_columns"
"""A vision encoder's inputs: the pixels of each patch of a tile, and its place there."""
UNUSED_VISION_HEAD = "vision_tower.head."
"""Starts the names of SigLIP's pooling head, which some checkpoints keep and no decoder calls."""
_TEXT_TENSOR = re.compile(
    r"(?:model\.)?(?:language_model\.)?(lm_head\..*)|(?:model\.)?(?:language|text)_model\.(?:model\.)*(.*)"
)
_VISION_TENSOR = re.compile(
    r"(?:base_model\.model\.)?(?:model\.)?"
    r"((?:visual|vision_tower|vision_model|multi_modal_projector|connector|embed_vision)\..*)"
)


def has_weights(files: Collection[str]) -> bool:
    """Whether a folder or a repo with these files holds a checkpoint's or an adapter's weights."""
    return any(fnmatch.filter(files, pattern) for pattern in (*CHECKPOINT_WEIGHTS, *ADAPTER_WEIGHTS))


def is_gguf(path: Path) -> bool:
    """Whether this is a GGUF file, by its name or, as some caches name files by hash, by how it starts."""
    try:
        if not path.is_file() or path.suffix.lower() == ".gguf":
            return path.is_file()
        with path.open("rb") as file:
            return file.read(4) == b"GGUF"
    except OSError:
        return False


def has_graph(files: Collection[str]) -> bool:
    """Whether these files include a graph that only pagecast writes."""
    return any(graph in files for graph in (PAGED_GRAPH, PACKED_GRAPH, DRAFT_GRAPH))


def is_artifact(files: Collection[str]) -> bool:
    """Whether a folder or a repo with these files is meant as an artifact, whole or not."""
    return has_graph(files) or (MANIFEST in files and not has_weights(files))


def text_name(tensor: str) -> str | None:
    """A multimodal model's tensor by its text model's name for it, or None if it is not that model's."""
    found = _TEXT_TENSOR.fullmatch(tensor)
    return None if found is None else found[1] or f"model.{found[2]}"


def vision_name(tensor: str) -> str | None:
    """The one name for a tensor of a vision encoder or its projector, however it was saved. Else None."""
    found = _VISION_TENSOR.fullmatch(tensor)
    return None if found is None else found[1].replace("vision_tower.vision_model.", "vision_tower.")


def is_router_module(module: str) -> bool:
    """Whether transformers gives this name to the linear layer that chooses an MoE layer's experts."""
    return module.endswith((".gate", ".router", ".router.layer", ".router.proj"))


def key_cache(layer: int) -> str:
    return f"key_cache.{layer}"


def value_cache(layer: int) -> str:
    return f"value_cache.{layer}"


def state_table(layer: int, index: int) -> str:
    return f"state.{layer}.{index}"


def ngram_ids(table: int) -> str:
    return f"ngram_ids.{table}"


def layer_output(layer: int) -> str:
    return f"layer_output.{layer}"
