"""What a model's layers would keep between steps, as far as its config tells."""

from collections.abc import Mapping
from typing import Any

from pagecast.converter.architectures.support import RECURRENT_LAYERS, is_recurrent
from pagecast.manifests.geometry import LayerCache, LayerKV, LayerState

_USUAL_KERNEL = 4
_WINDOWED = ("sliding_attention", "chunked_attention", "hybrid_sliding")
_WITHOUT_ATTENTION = (RECURRENT_LAYERS | {"mlp", "moe"}) - {"hybrid"}


def expected_caches(config: Mapping[str, Any]) -> tuple[LayerCache, ...]:
    """Where the config leaves it open, a layer is taken to have full attention, which needs the most."""
    kinds, caches = _layer_kinds(config), list[LayerCache]()
    first_shared = len(kinds) - config.get("num_kv_shared_layers", 0)
    for index, kind in enumerate(kinds):
        if kind in RECURRENT_LAYERS:
            caches.append(_state(config))
        if kind not in _WITHOUT_ATTENTION:
            layer = _attention({**config, **config.get("per_layer_config", {}).get(str(index), {})}, kind)
            caches.append(layer if index < first_shared else layer.model_copy(update={"shares": 0}))
    return tuple(caches)


def _layer_kinds(config: Mapping[str, Any]) -> list[str]:
    if stated := config.get("layer_types") or config.get("layers_block_type"):
        return list(stated)
    layers = range(config["num_hidden_layers"])
    if "num_attention_heads" not in config:
        return ["mamba" for _ in layers]
    if (full := config.get("full_attn_idxs")) is not None:
        return ["full_attention" if index in full else "conv" for index in layers]
    for key, other in (
        ("full_attention_interval", "linear_attention"),
        ("sliding_window_pattern", _WINDOWED[0]),
    ):
        if isinstance(interval := config.get(key), int):
            return [other if (index + 1) % interval else "full_attention" for index in layers]
    if is_recurrent(config):
        return ["hybrid" for _ in layers]
    all_slide = config["model_type"] in ("mistral", "mixtral", "phi3", "starcoder2")
    return [_WINDOWED[0] if all_slide else "full_attention" for _ in layers]


def _attention(config: Mapping[str, Any], kind: str) -> LayerKV:
    if rank := config.get("kv_lora_rank"):  # latent attention caches one compressed head
        keys = rank + config.get("qk_rope_head_dim", 0)
        return LayerKV(kv_heads=1, key_head_size=keys, value_head_size=rank, window=None)
    heads = (
        1 if config.get("multi_query") else config.get("num_key_value_heads") or config["num_attention_heads"]
    )
    size = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
    window = None
    if kind in _WINDOWED:
        window = config.get("sliding_window") or config.get("attention_chunk_size")
    else:
        heads, size = config.get("num_global_key_value_heads") or heads, config.get("global_head_dim") or size
    values = config.get("v_head_dim") or size
    return LayerKV(kv_heads=heads, key_head_size=size, value_head_size=values, window=window)


def _state(config: Mapping[str, Any]) -> LayerState:
    if heads := config.get("linear_num_value_heads"):
        keys, values = config["linear_key_head_dim"], config["linear_value_head_dim"]
        channels = 2 * config["linear_num_key_heads"] * keys + heads * values
        return LayerState(kind="gated_delta_net", shapes=((channels, _USUAL_KERNEL), (heads, keys, values)))
    if delta := config.get("linear_attn_config"):
        return LayerState(kind="kimi_delta", shapes=((delta["num_heads"], *[delta["head_dim"]] * 2),))
    if states := next(filter(None, map(config.get, ("mamba_d_state", "ssm_state_size", "state_size"))), None):
        channels = config["hidden_size"] * int(config.get("mamba_expand") or config.get("expand") or 2)
        return LayerState(kind="mamba2", shapes=((channels, _USUAL_KERNEL), (channels, states)))
    return LayerState(
        kind="short_convolution", shapes=((config["hidden_size"], config.get("conv_L_cache", 3)),)
    )
