"""Speculative decoding: guessing tokens ahead, so that one step can check several."""
