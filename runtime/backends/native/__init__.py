"""The native kernels: a library for each instruction set, and the lowering that puts them into a graph."""
