"""From a checkpoint to an artifact. Needs the `convert` extra."""
