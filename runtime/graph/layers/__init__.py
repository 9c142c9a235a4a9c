"""Attention, recurrent and MoE layers as subgraphs, and their conversion to paged form."""
