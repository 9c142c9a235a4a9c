"""The machine and its operating system: CPU features, cores, memory, and the calls that only Linux has."""
