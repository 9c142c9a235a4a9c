"""Writing an artifact: its graphs, weights, tokenizer files and model card."""
