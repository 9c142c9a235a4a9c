"""What an artifact is: its schema, its files, and how they are written and checked."""

__version__ = "0.1.0"
