"""Computing a step: from a run of an artifact's layers and a batch to logits."""
