"""Scheduling and sampling. NumPy only: no I/O and no clock."""
