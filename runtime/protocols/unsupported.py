"""What other servers take and this one lacks, each with the words that refuse it.

Ignoring one of these fields would give a reply that only seems to be the one asked for. A field that tunes
another, as `mirostat_tau` does, is not listed: without the other it changes nothing.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import ValidationInfo


class Unsupported(NamedTuple):
    cure: str
    neutral: tuple[object, ...] = ()
    """The values at which it asks for nothing, and is accepted."""


Table = Mapping[str, Unsupported]
"""By a field's name. It is consulted only for names that a body does not declare."""

_MEDIA_CURES = {
    "audio": ("audio", "Send a transcript"),
    "screenshot": ("a computer tool's screenshot", "Give the tool as a function"),
    "video": ("a video", "Describe it in text, or leave it out"),
    "file": ("a PDF or another file", "Send its text"),
    "upload": ("a PDF or another file", "Send its text"),
}
READS_IMAGES = "reads_images"
"""The key, in pydantic's context, of whether the model does."""


def reads_images(info: ValidationInfo) -> bool:
    """Stored items are validated again with no context, and were let in already."""
    return not info.context or bool(info.context[READS_IMAGES])


def unreadable(kind: str, info: ValidationInfo) -> str:
    """Why a part of a message with this `type` is refused."""
    reads = f"this model reads only text{' and images' * reads_images(info)}"
    if "image" in kind and reads_images(info):
        return f"an image cannot go here as {kind!r:.40}. Put it in a message, in this API's own form"
    if "image" in kind:
        return f"{reads}, and this is an image. Describe it in text, or leave it out"
    for word, (what, cure) in _MEDIA_CURES.items():
        if word in kind:
            return f"{reads}, and this is {what}. {cure}"
    return f"{reads}, and cannot be given content of type {kind!r:.60}. Send it as text"


def _each(names: str, cure: str, *neutral: object) -> dict[str, Unsupported]:
    return dict.fromkeys(names.split(), Unsupported(cure, neutral))


_DROP = "Leave it out"
_FILTERS = "Use top_k, top_p or min_p"
_PENALTIES = "Use repetition_penalty or frequency_penalty, which count every token"
_CHAT_ONLY = "Send the request to /v1/chat/completions"

SAMPLERS: Table = {
    **_each("typical_p typ_p tfs_z", _FILTERS, 1),
    **_each("mirostat mirostat_mode top_a xtc_probability dynatemp_range smoothing_factor", _FILTERS, 0),
    **_each("epsilon_cutoff eta_cutoff", _FILTERS, 0),
    **_each("min_keep", _DROP, 0, 1),
    **_each("top_n_sigma adaptive_target", _FILTERS, 0, -1),
    **_each("samplers", _DROP),
    **_each("dry_multiplier no_repeat_ngram_size", _PENALTIES, 0),
    # llama.cpp and Ollama default to 64, so a client that sends it has chosen nothing.
    **_each("repeat_last_n", _PENALTIES, -1, 64),
    **_each("penalize_newline penalize_nl", _PENALTIES, True),
}
"""Those that Ollama's `options` may hold too."""

TEMPLATES: Table = {
    **_each("chat_template template", "Requests use the model's own template. Leave it out", ""),
    **_each("think thinking enable_thinking", 'Use chat_template_kwargs, as in {"enable_thinking": false}'),
    **_each("system instructions", "Give it as this API's system message", ""),
    **_each("images image", "This model reads only text. Leave it out", []),
    **_each("mcp_servers", "Call the server yourself, and give its tools as functions", []),
    **_each("container conversation context", "Send the whole conversation", []),
    **_each("compaction context_management", "Shorten the conversation yourself", []),
    **_each("truncate_prompt_tokens", "Shorten the prompt yourself"),
}
"""Those that change a prompt, and so its count of tokens too."""

GENERATION: Table = {
    **SAMPLERS,
    **TEMPLATES,
    # OpenAI's
    **_each("audio", "This model writes only text. Leave it out"),
    **_each("web_search_options", "Give the model a search function that you run"),
    **_each("moderation", "Check the text yourself"),
    # vLLM's
    **_each("use_beam_search", "Sample several choices with n", False),
    **_each("allowed_token_ids bad_words", "Use logit_bias or structured_outputs", []),
    **_each("logprob_token_ids", "Use logprobs", []),
    **_each("prompt_logprobs", "Use echo with logprobs, in /v1/completions"),
    **_each("prompt_embeds mm_payload logits_processors repetition_detection", _DROP, []),
    **_each("structural_tag guided_whitespace_pattern", "Use a grammar in structured_outputs"),
    **_each("include_stop_str_in_output return_token_ids return_tokens_as_token_ids", _DROP, False),
    **_each("return_prompt_text return_token_offsets watermarking", _DROP, False),
    **_each("skip_special_tokens spaces_between_special_tokens include_reasoning", _DROP, True),
    # llama.cpp's and Ollama's
    **_each("grammar", "Give it as structured_outputs.grammar", ""),
    **_each("json_schema format", "Give it as structured_outputs.json", ""),
    **_each("n_predict num_predict", "Use this API's limit on tokens, such as max_tokens", -1),
    **_each("reasoning_budget thinking_budget_tokens", "Use thinking_token_budget", -1),
    **_each("n_probs", "Use logprobs", 0),
    **_each("n_indent t_max_predict_ms", _DROP, 0, -1),
    **_each("post_sampling_probs return_tokens", _DROP, False),
    **_each("reasoning_format", _DROP, "auto", "deepseek"),
    **_each("lora", "Name the adapter as the model", []),
    **_each("raw", "Send the prompt to /v1/completions", False),
    # Those of one of this server's APIs, when they come to another.
    **_each("max_tokens max_completion_tokens max_new_tokens max_output_tokens", "Use this API's own limit"),
    **_each("stop stop_sequences", "Use stop in chat completions, and stop_sequences in Messages", []),
    **_each("reasoning reasoning_effort", "Use this API's own field for the effort", {}),
    **_each("response_format output_config output_format text", "Use structured_outputs", {"type": "text"}),
    **_each("messages input prompt previous_response_id", "Give the conversation in this API's own field"),
    **_each("tools functions documents", _CHAT_ONLY, []),
    **_each("tool_choice function_call", _CHAT_ONLY, "none", "auto"),
    **_each("logit_bias", _CHAT_ONLY, {}),
    **_each("logprobs top_logprobs continue_final_message", _CHAT_ONLY, False),
    **_each("n add_generation_prompt", _CHAT_ONLY, 1),
    **_each("best_of", "Send the request to /v1/completions", 1),
    **_each("echo suffix", "Send the request to /v1/completions", False, ""),
}

_SPECIAL_TOKENS = "Send token ids to /v1/completions, to which nothing is added"
CHAT: Table = {**GENERATION, **_each("add_special_tokens", _SPECIAL_TOKENS, False)}
COMPLETIONS: Table = {**GENERATION, **_each("add_special_tokens", _SPECIAL_TOKENS, True)}

TOKENIZE: Table = {
    **TEMPLATES,
    **_each("return_token_strs with_pieces", "Give each token to /detokenize", False),
    **_each("add_special", "Use add_special_tokens", True),
}

STRUCTURED_OUTPUTS: Table = {
    **_each("structural_tag whitespace_pattern", "Use a grammar"),
    **_each("disable_any_whitespace", "Use a grammar", False),
    **_each("disable_additional_properties", "Set additionalProperties to false in the schema", False),
}

ENCODERS: Table = {
    **_each("input_type task instruction", "Use prompt_name, or put the instruction in the text", ""),
    **_each("normalize use_activation add_special_tokens", "The model's files decide it. Leave it out", True),
    **_each("raw_scores late_chunking", _DROP, False),
    **_each("truncation", "Use truncate", False),
    **_each("truncation_side truncation_direction", "The model's files decide it. Leave it out"),
    **_each("output_dimension", "Use dimensions"),
    **_each("embed_dtype output_dtype embedding_type", "Convert the floats yourself", "float32", "float"),
    **_each("embedding_types", "Convert the floats yourself", ["float"]),
    **_each("endianness", "Convert the floats yourself", "little", "native"),
    **_each("top_k", "Use top_n"),
    **_each("rank_fields", "Join the fields into each document's text", ["text"]),
    **_each("max_chunks_per_doc", "Split the documents yourself", 1),
    **_each("max_tokens_per_query", "Shorten the query yourself", 0),
    **_each("relevant_spans", _DROP),
}
