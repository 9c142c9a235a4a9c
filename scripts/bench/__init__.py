"""Benchmarks against OpenVINO GenAI and llama.cpp. docs/benchmarks.md says how to run them."""
