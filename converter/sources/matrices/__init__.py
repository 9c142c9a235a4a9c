"""A source's weight matrices, read a few rows at a time."""
