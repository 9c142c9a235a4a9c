"""Our own matmul ops: a small OpenVINO extension, and the pass that puts it into a graph."""
