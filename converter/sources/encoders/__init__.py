"""sentence-transformers models and cross-encoders, as sources."""
