"""Turning a loaded source into a graph without weights, and a list of its matrices."""
