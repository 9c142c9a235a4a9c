"""Staging a source in any of its formats, reading it, and tracing it to a graph and its weight matrices."""
