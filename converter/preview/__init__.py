"""What a checkpoint would convert to, from its config and headers alone. None of this needs torch."""
