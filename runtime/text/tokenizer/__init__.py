"""Encoding text as tokens, and decoding tokens as text."""
