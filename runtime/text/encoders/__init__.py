"""An encoder's inputs: texts and pairs of texts, tokenised and truncated as sentence-transformers does."""
