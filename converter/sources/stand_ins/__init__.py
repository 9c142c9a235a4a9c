"""What the tracer puts in place of transformers' shared interfaces and functions, a mechanism to a file."""
