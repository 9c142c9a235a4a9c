"""A GGUF file, read as the transformers checkpoint that it was made from."""
