"""The part of a checkpoint that reads images: its encoder, its projector and its processor."""
