"""Rewrites of an artifact's graph that a backend applies at load."""
