"""Models that another tool has already exported as a graph, as sources."""
