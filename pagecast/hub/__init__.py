"""Artifacts on the Hugging Face Hub."""
