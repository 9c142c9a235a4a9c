"""Our own kernels: a library for each instruction set, and the backend that puts them into a graph."""
