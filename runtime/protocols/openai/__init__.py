"""OpenAI's chat completions, completions, Responses and embeddings."""
