"""Checks that hold for every chat template: the tests run them on small ones, and the sweep on real ones."""
