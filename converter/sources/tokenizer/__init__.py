"""A source's tokenizer, chat templates and stop tokens, checked against transformers."""
