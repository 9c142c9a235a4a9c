"""From a checkpoint to an artifact. `pipeline` shows the steps. Needs the `convert` extra."""
