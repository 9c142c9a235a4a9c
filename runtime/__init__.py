"""From an artifact to tokens, without torch."""
