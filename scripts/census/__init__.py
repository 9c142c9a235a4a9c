"""The census: every causal language model of the installed transformers, shrunk, converted and compared."""

from pagecast.converter.patches import hide_broken_torchvision

hide_broken_torchvision()
