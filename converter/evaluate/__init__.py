"""Comparing an artifact with its source, and the texts that are used for it."""
