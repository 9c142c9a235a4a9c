"""peft's LoraConfig: the base that it names, and which options are honoured, refused or need a merge."""

import re
from collections.abc import Mapping
from typing import Any

from pagecast.manifests.schema import Source

HONOURED = frozenset(
    {"r", "lora_alpha", "rank_pattern", "alpha_pattern", "use_rslora", "fan_in_fan_out", "bias", "lora_bias"}
    | {"target_modules", "exclude_modules", "target_parameters", "layers_to_transform", "layers_pattern"}
    | {"modules_to_save", "trainable_token_indices", "ensure_weight_tying", "init_lora_weights"}
    | {"use_dora", "use_bdlora", "kasa_config", "velora_config"}
)
"""Options that are passed to peft, because they shape the adapter's tensors or the merged weights."""

IGNORED = frozenset(
    {"peft_type", "peft_version", "task_type", "auto_mapping", "base_model_name_or_path", "revision"}
    | {"inference_mode", "runtime_config", "lora_dropout", "megatron_core", "qalora_group_size"}
    | {"eva_config", "corda_config", "astra_config", "lora_ga_config", "loftq_config", "monteclora_config"}
)
"""Ignored options: they describe the adapter, act only in training, or tune one that is checked itself."""

MERGE_IN_PEFT = "Merge it with peft's merge_and_unload(), and convert the saved result."
REFUSED = {
    "alora_invocation_tokens": "acts only after certain tokens, unlike merged weights. Train a plain LoRA.",
    "arrow_config": "routes each token among several adapters. Convert one of those adapters.",
    "layer_replication": "adds layers to its base. Save a base that has those layers, and remove the option.",
    "megatron_config": "is for Megatron's parallel layers. Export the model to transformers first.",
    "use_qalora": "is for a GPTQ base, and no adapter is merged into a quantised one. Train a plain LoRA.",
}

REPEATED_INITS = ("pissa", "olora")
"""Initialisations that subtract the initial adapter from the base, in a way that the merge can repeat."""
_PLAIN_INITS = ("gaussian", "eva", "orthogonal", "mica", "nora")
_SAVE_AS_LORA = "Save it with peft's path_initial_model_for_weight_conversion, which makes it a plain LoRA."
_REFUSED_INITS = {
    "pissa_niter_": f"changed its base by a randomised SVD, which cannot be repeated. {_SAVE_AS_LORA}",
    **dict.fromkeys(
        ("corda", "astra", "lora_ga"), f"changed its base using data that is not saved. {_SAVE_AS_LORA}"
    ),
    "loftq": "quantised its base. Name the saved quantised backbone as the base, and set the option to true.",
}
_OTHER_HEADS = ("SEQ_CLS", "TOKEN_CLS", "QUESTION_ANS")
_ONLY_MERGED = (
    *("use_dora", "bias", "lora_bias", "modules_to_save", "trainable_token_indices", "target_parameters"),
    *("use_bdlora", "kasa_config"),
)
_IN_HUB_CACHE = re.compile(r"models--([^/]+?)--([^/]+)/snapshots/")
# What publishers add to the name of the same model in another format.
_FORMAT = re.compile(
    r"[-_.](unsloth|bnb|[48]-?bit|awq|gptq|gguf|onnx|ov|openvino|hf|int[48]|b?fp?(8|16|32)|dynamic"
    r"|w\da\d+|i?q\d(_[a-z0-9]{1,3})*|\d{5}-of-\d{5})$"
)


def is_base(stated: str, source: Source) -> bool:
    """Whether an adapter's base_model_name_or_path names the source, or a mirror or quantised copy of it."""
    return _model_name(stated) == _model_name(source.hub_id or source.name)


def _model_name(location: str) -> str:
    path = location.replace("\\", "/").rstrip("/")
    name = (found[2] if (found := _IN_HUB_CACHE.search(path)) else path.rpartition("/")[2]).lower()
    while (shorter := _FORMAT.sub("", name)) != name:
        name = shorter
    return name


def refused_option(fields: Mapping[str, Any]) -> str | None:
    """The first option of an adapter_config.json that even a merge would get wrong, with why and the cure."""
    for option, value in ({"peft_type": None} | dict(fields)).items():
        if reason := _reason_to_refuse(option, value):
            return f"{option}={value!r:.60} {reason}"
    return None


def needs_merging(fields: Mapping[str, Any]) -> str | None:
    """The first option, with its value, that only a merge into the base can honour."""
    for option, value in fields.items():
        changes_base = option == "init_lora_weights" and str(value).lower() in REPEATED_INITS
        if changes_base or (option in _ONLY_MERGED and value and value != "none"):
            return f"{option}={value!r:.60}"
    return None


def _reason_to_refuse(option: str, value: object) -> str | None:
    if option == "peft_type" and value != "LORA":
        return f"is not a LoRA adapter. {MERGE_IN_PEFT}"
    if option == "task_type" and value in _OTHER_HEADS:
        return "has another head than a language model's. Choose an adapter for CAUSAL_LM."
    if value is False or value in (None, "", [], {}):  # 0 can be an index, so it counts as set
        return None
    if option == "init_lora_weights" and value is not True:
        init = str(value).lower()
        if init in (*_PLAIN_INITS, *REPEATED_INITS):
            return None
        unknown = f"is unknown to pagecast, and may have changed the base. {MERGE_IN_PEFT}"
        return next((why for prefix, why in _REFUSED_INITS.items() if init.startswith(prefix)), unknown)
    if option in HONOURED or option in IGNORED:
        return None
    return REFUSED.get(option, f"is an option that pagecast does not know. {MERGE_IN_PEFT}")
