"""The names of a source's config files."""

CONFIG, ONNX_CONFIG = "config.json", "genai_config.json"
