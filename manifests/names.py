"""The names of an artifact's files and of its paged graph's ports."""

MANIFEST = "manifest.json"
PAGED_GRAPH = "paged_model.xml"
STANDARD_GRAPH = "openvino_model.xml"
WEIGHTS = "openvino_model.bin"
TOKENIZER = "tokenizer.json"
CHAT_TEMPLATE = "chat_template.jinja"
CARD = "README.md"
REQUIRED_FILES = (PAGED_GRAPH, STANDARD_GRAPH, WEIGHTS, TOKENIZER)
CHECKPOINT_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")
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
LOGITS = "logits"
HIDDEN_STATE = "hidden_state"
ROPE_LENGTH = "rope_length"
"""In a standard graph, the tensor by which longrope chooses its factors."""


def key_cache(layer: int) -> str:
    return f"key_cache.{layer}"


def value_cache(layer: int) -> str:
    return f"value_cache.{layer}"


def layer_output(layer: int) -> str:
    return f"layer_output.{layer}"
