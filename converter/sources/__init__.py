"""Reading a source in any of its formats, and tracing it to a graph and its weight matrices."""
