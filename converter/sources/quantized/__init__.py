"""Quantised matrices, read a few rows at a time, and the checkpoints that hold them in safetensors."""
