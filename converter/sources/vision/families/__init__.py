"""One file for each family of vision encoder. `multimodal.VISION_FAMILIES` says which a model type has."""
