"""What an attention layer of transformers says about itself."""

from typing import Any


def masked_window(layer: Any) -> int | None:
    """A layer's sliding window, if its model applies one through the mask alone. Some ignore the config's."""
    config = layer.config
    if kinds := getattr(config, "layer_types", None):
        return config.sliding_window if kinds[layer.layer_idx] == "sliding_attention" else None
    return config.sliding_window if hasattr(type(config), "sliding_window") else None
