"""Fuzzers for pagecast's own parsers. They need atheris, and do not run in CI."""
