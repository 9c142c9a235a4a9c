"""The census: every causal language model of the installed transformers, shrunk, converted and compared."""
