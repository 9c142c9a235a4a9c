"""What differs between converting a model that generates, and one that embeds or reranks."""
