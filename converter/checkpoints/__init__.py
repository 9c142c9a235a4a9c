"""Finding a checkpoint and choosing its files, without torch and without loading its weights."""
