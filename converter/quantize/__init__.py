"""Choosing a weight format for each matrix, and compressing the matrix to it."""
