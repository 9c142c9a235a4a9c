"""What some model families need in order to be traced, and which models are refused."""
