"""A transformers checkpoint or LoRA adapter: loading, merging, tracing and running it."""
