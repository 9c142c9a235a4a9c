"""Converting sentence-transformers models and cross-encoders."""
